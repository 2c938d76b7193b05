"""Downloads the community's card data, and swaps it in only once it loads."""

import re
import time
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from lotcast_duel.data.loader import CardData, DataError, load_folder, load_records

MAX_DOWNLOAD = 500 * 2**20
"""The archive holds the deck site's whole repository."""
MAX_DATA = 50 * 2**20
STALL_SECONDS = 30
TOTAL_SECONDS = 30 * 60

# Names come from the match alone, so an archive cannot write outside the folder.
_DATA_FILE = re.compile(
    r"(?:[^/]+/)??(?:dbJSON/)?(set/[\w-]+\.json|sets\.json|formats\.json|starterPacks\.json)", re.ASCII
)
_OWN_FILES = {"set", "sets.json", "formats.json", "starterPacks.json"}

Progress = Callable[[int, int | None], None]
"""Takes the bytes received, and the total if the server states one."""


def fetch_cards(url: str, folder: Path, progress: Progress) -> tuple[CardData, list[str]]:
    """Gives the data, and why any set was left out. Or raises `DataError`, and leaves `folder` as it was."""
    try:
        folder = folder.resolve()
        _check_replaceable(folder)
        folder.parent.mkdir(parents=True, exist_ok=True)
        # Beside the folder, so that the swap is two renames on one file system.
        with TemporaryDirectory(dir=folder.parent, prefix=".fetch-") as scratch:
            archive, fresh, old = (Path(scratch, name) for name in ("cards.zip", "download", "old"))
            _download(url, archive, progress)
            _unpack(archive, fresh)
            left_out = _drop_unreadable_new_sets(fresh, folder)
            data = load_folder(fresh)
            if not data.cards:
                raise DataError("The download holds no cards.")
            try:
                if folder.exists():
                    folder.rename(old)
                fresh.rename(folder)
            finally:
                if old.exists() and not folder.exists():
                    old.rename(folder)
            return data, left_out
    except httpx.HTTPStatusError as error:
        raise DataError(f"{url} answered with status {error.response.status_code}.") from None
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise DataError(f"Could not download {url}: {str(error) or type(error).__name__}") from None
    except (zipfile.BadZipFile, zlib.error) as error:
        raise DataError(f"{url} is not a sound zip archive: {error}.") from None
    except OSError as error:
        raise DataError(f"Could not write the card data: {error}") from None


def _check_replaceable(folder: Path) -> None:
    names = {path.name for path in folder.iterdir() if path.name != ".DS_Store"} if folder.exists() else set()
    if others := names - _OWN_FILES:
        raise DataError(
            f"{folder} holds {min(others)}, which a download would delete. Choose another folder."
        )


def _drop_unreadable_new_sets(fresh: Path, folder: Path) -> list[str]:
    """A later set may bring a new type of card, which must not cost the host every other set."""
    files, problems = sorted((fresh / "set").iterdir()), {}
    for path in files:
        try:
            load_records(path)
        except DataError as error:
            problems[path] = str(error).replace(str(path), path.name)
    for path, problem in problems.items():
        if len(problems) == len(files) or (folder / "set" / path.name).exists():
            raise DataError(f"The download is faulty. {problem}")
        path.unlink()
    return list(problems.values())


def _download(url: str, archive: Path, progress: Progress) -> None:
    deadline = time.monotonic() + TOTAL_SECONDS
    with (
        httpx.stream("GET", url, follow_redirects=True, timeout=STALL_SECONDS) as response,
        archive.open("wb") as file,
    ):
        response.raise_for_status()
        stated = response.headers.get("Content-Length", "")
        total = int(stated) if stated.isdecimal() else None
        for chunk in response.iter_bytes():
            file.write(chunk)
            if max(file.tell(), total or 0) > MAX_DOWNLOAD:
                raise DataError(f"The download is larger than {MAX_DOWNLOAD // 2**20} MB.")
            if time.monotonic() > deadline:
                raise DataError(f"The download took more than {TOTAL_SECONDS // 60} minutes.")
            progress(response.num_bytes_downloaded, total)


def _unpack(archive: Path, folder: Path) -> None:
    with zipfile.ZipFile(archive) as source:
        files = {
            match[1]: each for each in source.infolist() if (match := _DATA_FILE.fullmatch(each.filename))
        }
        if not any(name.startswith("set/") for name in files):
            raise DataError("The archive holds no card data: expected set/*.json or dbJSON/set/*.json in it.")
        if sum(each.file_size for each in files.values()) > MAX_DATA:
            raise DataError(f"The card data unpacks to more than {MAX_DATA // 2**20} MB.")
        (folder / "set").mkdir(parents=True)
        for name, each in files.items():
            with source.open(each) as member:
                (folder / name).write_bytes(member.read(each.file_size + 1))
