"""How the statements that SQLite and PostgreSQL share reach either."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, Protocol

ROWS_PER_STATEMENT = 128


class Sql(Protocol):
    """One connection. Statements are in SQLite's spelling, with `?1` for the first argument."""

    async def __call__(self, statement: str, *arguments: Any) -> Sequence[Any]: ...

    async def entries(self, room: str, after: int, limit: int) -> Sequence[tuple[bytes]]:
        """Each database lays the journal out in its own way."""

    async def lock(self, name: str) -> None:
        """Wait for any other transaction that has locked this name."""


def marks(count: int, first: int = 1) -> str:
    return ", ".join(f"?{at}" for at in range(first, first + count))


async def insert(sql: Sql, into: str, rows: Sequence[tuple[Any, ...]]) -> None:
    for start in range(0, len(rows), ROWS_PER_STATEMENT):
        some = rows[start : start + ROWS_PER_STATEMENT]
        values = ", ".join(f"({marks(len(row), 1 + at * len(row))})" for at, row in enumerate(some))
        await sql(f"INSERT INTO {into} VALUES {values}", *chain.from_iterable(some))
