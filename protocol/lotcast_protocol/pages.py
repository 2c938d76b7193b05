"""What a plugin gives the server to answer HTTP GETs with. It is here so that a client can use it."""

import mimetypes
from collections.abc import Callable, Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

# Python's own table, since the system's may give a script a type that browsers refuse to run.
_types = mimetypes.MimeTypes()


class Page(NamedTuple):
    """The answer to a GET."""

    body: bytes
    content_type: str
    headers: Mapping[str, str] = {}
    etag: str | None = None
    """With its quotes. Left out, it is a hash of the body."""


Handler = Callable[[str], Page | None]
"""Takes the decoded path after its prefix. None leaves the request to a shorter prefix."""
Route = tuple[str, Handler]


def etag_of(body: bytes) -> str:
    return f'"{sha256(body).hexdigest()[:32]}"'


def files(folder: Path, headers: Mapping[str, str] | None = None) -> Handler:
    """Serves the files that a folder holds now, and `index.html` as its root. No request becomes a path."""
    known = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}

    def page(name: str) -> Page | None:
        if (path := known.get(name or "index.html")) is None:
            return None
        kind = _types.guess_type(path.name)[0] or "application/octet-stream"
        return Page(path.read_bytes(), kind + "; charset=utf-8" * kind.startswith("text/"), headers or {})

    return page
