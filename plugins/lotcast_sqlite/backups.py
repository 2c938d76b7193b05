"""Makes, checks and restores backups. All work is on a copy, which gets its name only once it has passed."""

import os
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, nullcontext
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from lotcast.hosting import StoreError
from lotcast_sqlite import audit, damage, schema
from lotcast_sqlite.backlog import Backlog
from lotcast_sqlite.schema import FILE, LOG
from lotcast_sqlite.statements import run_on
from lotcast_sqlite.witness import WITNESS

BACKUP_PAGE_BYTES = 4096
"""Small pages are left less empty, which saves a tenth. Restoring gives the server its own size again."""


async def check(folder: Path) -> None:
    """A store in an older format is checked by migrating a copy."""
    with schema.failures():
        damage.inspect_if_unused(folder)
        with closing(schema.reader(folder)) as database:
            current = schema.format_of(database, folder) == len(schema.MIGRATIONS)
        damage.scan(folder)
        with nullcontext(folder) if current else _scratch(None) as checked:
            if not current:
                _copy_pages(folder, checked)
            await _audit(checked)


async def backup(source: Path, destination: Path) -> None:
    with schema.failures():
        damage.inspect_if_unused(source)
    async with new_backup(destination) as scratch:
        _copy_pages(source, scratch)


@asynccontextmanager
async def new_backup(destination: Path) -> AsyncIterator[Path]:
    """The block puts a store in the folder given. That is then compacted and checked, as `destination`."""
    with schema.failures():
        if destination.exists():
            raise StoreError(f"{destination} exists already.")
        destination.parent.mkdir(parents=True, exist_ok=True)
        with _scratch(destination.parent) as scratch:
            yield scratch
            with closing(schema.connect(scratch)) as database:
                database.execute("PRAGMA synchronous = OFF")
                await Backlog(run_on(database)).clear(gently=False)
            (whole := scratch / "whole").mkdir(mode=0o700)
            await _seal(scratch, whole, BACKUP_PAGE_BYTES)
            whole.rename(destination)
            _sync(destination.parent)


async def restore(source: Path, folder: Path, *, accept_loss: bool) -> Path | None:
    """Whatever the folder held is moved aside, and never deleted."""
    with schema.failures():
        if not damage.has_store(source):
            raise StoreError(f"There is no backup in {source}. Give the folder that `admin backup` made.")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        async with checked_copy(source, folder, accept_loss=accept_loss) as copy:
            with closing(schema.lock(folder)):
                return _replace(folder, copy)


@asynccontextmanager
async def checked_copy(source: Path, within: Path | None, *, accept_loss: bool) -> AsyncIterator[Path]:
    """A folder with a stopped store's contents, in one sound file of the current format."""
    with schema.failures(), _scratch(within) as scratch:
        damage.require_store(source)
        with damage.unused(source):
            damage.inspect(source, accept_loss=accept_loss)
            _copy_pages(source, scratch)
        (whole := scratch / "whole").mkdir()
        await _seal(scratch, whole, schema.PAGE_BYTES)
        yield whole


def _replace(folder: Path, copy: Path) -> Path | None:
    aside = None
    if damage.has_store(folder):
        aside = Path(mkdtemp(prefix=f"replaced-{datetime.now(UTC):%Y%m%d}-", dir=folder))
        _move([FILE, LOG, f"{FILE}-shm"], folder, aside)
    _move([FILE], copy, folder)
    if aside:  # Last, so that a folder that is left with no database does not pass for a new one.
        _move([WITNESS], folder, aside)
    _sync(folder)
    return aside


def _copy_pages(source: Path, folder: Path) -> None:
    """One read transaction, which holds up no writer."""
    (folder / FILE).touch(mode=0o600)
    with closing(schema.reader(source)) as database, closing(sqlite3.connect(folder / FILE)) as target:
        database.backup(target)
    try:
        damage.scan(folder)
    except StoreError:
        damage.scan(source)  # For a message that names the store.
        raise
    schema.connect(folder).close()


async def _seal(scratch: Path, folder: Path, page_bytes: int) -> None:
    """Write a store out with no free pages and no log, and check what was written."""
    (folder / FILE).touch(mode=0o600)
    with closing(schema.connect(scratch)) as database:
        database.executescript(
            f"PRAGMA user_version = 0; PRAGMA journal_mode = OFF; PRAGMA page_size = {page_bytes}"
        )
        database.execute("VACUUM INTO ?", (str((folder / FILE).absolute()),))
    _sync(folder / FILE)
    _sync(folder)
    damage.scan(folder)
    await _audit(folder)


async def _audit(folder: Path) -> None:
    with closing(schema.reader(folder)) as database:
        await audit.check(run_on(database))


@contextmanager
def _scratch(within: Path | None) -> Iterator[Path]:
    with TemporaryDirectory(prefix="lotcast-", suffix=".partial", dir=within) as folder:
        yield Path(folder)


def _move(names: list[str], source: Path, target: Path) -> None:
    for name in names:
        if (source / name).exists():
            (source / name).rename(target / name)


def _sync(path: Path) -> None:
    if os.name == "nt" and path.is_dir():  # Windows cannot open a folder.
        return
    handle = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)
