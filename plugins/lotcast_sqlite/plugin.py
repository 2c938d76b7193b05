"""The entry point. `--data-dir PATH` is the database `sqlite://PATH`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from lotcast import hookimpl

if TYPE_CHECKING:
    from lotcast.hosting import Database


@hookimpl
def lotcast_databases() -> list[tuple[str, Callable[[str], Database]]]:
    from lotcast_sqlite.folder import Folder

    return [("sqlite", Folder)]
