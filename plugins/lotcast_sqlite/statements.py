"""`Sql` on a SQLite connection. Nothing here waits, so its work needs no event loop."""

import sqlite3
from collections.abc import Sequence
from typing import Any, TypeVar

from lotcast_sqlite import schema
from lotcast_sqlite.sql import Run, Work

T = TypeVar("T")


def perform(database: sqlite3.Connection, work: Work[T], *, atomic: bool = False) -> T:
    with database:
        database.execute("BEGIN IMMEDIATE" if atomic else "BEGIN")
        try:
            work(_Statements(database)).send(None)
        except StopIteration as finished:
            value: T = finished.value
            return value
        raise RuntimeError("A store's work may wait only on its statements.")


def run_on(database: sqlite3.Connection) -> Run:
    """For a command, which has nothing else to do meanwhile."""

    async def run(work: Work[T], *, atomic: bool = False) -> T:
        with schema.failures():
            return perform(database, work, atomic=atomic)

    return run


class _Statements:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    async def __call__(self, statement: str, *arguments: Any) -> Sequence[Any]:
        return self._database.execute(statement, arguments).fetchall()

    async def entries(self, room: str, after: int, limit: int) -> Sequence[tuple[int, bytes]]:
        span = {"room": room, "first": after + 1, "last": after + limit}
        return self._database.execute(schema.ENTRIES, span).fetchall()

    async def drop_entries(self, room: str, after: int, limit: int) -> int:
        before = self._database.total_changes
        self._database.execute(schema.DROP_ENTRIES, {"room": room, "first": after + 1, "last": after + limit})
        dropped = self._database.total_changes - before
        # The id of a deleted last entry may be given to another room's.
        await self("UPDATE heads SET latest = NULL WHERE room = ?1 AND seq <= ?2", room, after + limit)
        return dropped

    async def lock(self, name: str) -> None:
        """A transaction holds the whole file already."""
