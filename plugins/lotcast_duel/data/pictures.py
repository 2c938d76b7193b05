"""The picture files that a plugin ships: its cards' art, and icons."""

import re
from hashlib import sha256
from pathlib import Path, PureWindowsPath
from typing import NamedTuple
from xml.etree import ElementTree

from lotcast_protocol.pages import Page

MAX_BYTES = 1_000_000
PREFIX = "/games/duel/art/"

_SVG = "image/svg+xml"
TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".webp": "image/webp",
    ".svg": _SVG,
}
_RASTER = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)
"""A browser goes by these, and so shows a JPEG that is named as a PNG."""
_HEADERS = {
    "Cache-Control": "public, max-age=31536000, immutable",
    # An <img> runs no script. This is for an SVG that is opened as a page.
    "Content-Security-Policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:",
}


class Icon(NamedTuple):
    """The picture for a token or a die symbol, by its name. Card text draws it for `[name]`."""

    name: str
    file: Path


class Picture(NamedTuple):
    """A checked file. Its name is a digest of its content, so no request ever becomes a path."""

    name: str
    path: Path

    @property
    def address(self) -> str:
        return PREFIX + self.name

    def page(self) -> Page | None:
        """None if the file has changed or gone since the server started."""
        try:
            body = _read(self.path)
        except ValueError:
            return None
        if _name(body, self.path) != self.name:
            return None
        return Page(body, TYPES[self.path.suffix.lower()], _HEADERS, f'"{self.name}"')


def card_picture(folder: Path, image: object) -> Picture:
    """For an `image` field, which names a file in its card file's folder or below it."""
    if (
        not image
        or not isinstance(image, str)
        or "://" in image
        or "\\" in image
        or PureWindowsPath(image).anchor
    ):
        raise ValueError('give a path from the card file\'s folder, as in "art/ranger.png".')
    if ".." in Path(image).parts or not (folder / image).resolve().is_relative_to(folder.resolve()):
        raise ValueError(f"{image} is outside the card file's folder.")
    return picture(folder / image)


def picture(path: Path) -> Picture:
    """Raises `ValueError` for a file that a browser could not show, or should not have to load."""
    if (kind := TYPES.get(path.suffix.lower())) is None:
        raise ValueError(f"{path.name} must end in one of {', '.join(TYPES)}.")
    body = _read(path)
    if kind == _SVG:
        _check_svg(body, path.name)
    elif not _RASTER.match(body):
        raise ValueError(f"{path.name} does not hold a PNG, JPEG or WebP picture.")
    return Picture(_name(body, path), path)


def _name(body: bytes, path: Path) -> str:
    return sha256(body).hexdigest()[:20] + path.suffix.lower()


def _read(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise ValueError(f"there is no file {path}.")
        if (size := path.stat().st_size) > MAX_BYTES:
            raise ValueError(f"{path.name} has {size:,} bytes, and a picture may have {MAX_BYTES:,}.")
        return path.read_bytes()
    except OSError as error:
        raise ValueError(f"{path} cannot be read: {error.strerror}.") from None


def _check_svg(body: bytes, name: str) -> None:
    try:
        root = ElementTree.fromstring(body)
    except (ElementTree.ParseError, LookupError) as error:
        raise ValueError(f"{name} is not an SVG picture: {error}.") from None
    if root.tag != "{http://www.w3.org/2000/svg}svg":
        raise ValueError(f'{name} must begin with <svg xmlns="http://www.w3.org/2000/svg">.')
