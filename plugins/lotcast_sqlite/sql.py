"""How the statements that SQLite and PostgreSQL share reach either."""

from collections.abc import Callable, Coroutine, Sequence
from itertools import chain
from typing import Any, Protocol, TypeVar

T = TypeVar("T")

ROWS_PER_STATEMENT = 128


class Sql(Protocol):
    """One connection. Statements are in SQLite's spelling, with `?1` for the first argument."""

    async def __call__(self, statement: str, *arguments: Any) -> Sequence[Any]: ...

    async def entries(self, room: str, after: int, limit: int) -> Sequence[tuple[int, bytes]]:
        """The loose entries among those numbers, with them. Each database lays them out in its own way."""

    async def drop_entries(self, room: str, after: int, limit: int) -> int:
        """Delete the same, and count them. They must be the first loose ones, or all after a 32nd."""

    async def lock(self, name: str) -> None:
        """Wait for any other transaction that has locked this name."""


Work = Callable[[Sql], Coroutine[Any, Any, T]]
"""It may wait only on its `Sql`, since SQLite runs it in a thread with no event loop."""


class Run(Protocol):
    """A store's `run`."""

    async def __call__(self, work: Work[T], *, atomic: bool = False) -> T: ...


def marks(count: int, first: int = 1) -> str:
    return ", ".join(f"?{at}" for at in range(first, first + count))


async def insert(sql: Sql, into: str, rows: Sequence[tuple[Any, ...]]) -> None:
    for start in range(0, len(rows), ROWS_PER_STATEMENT):
        some = rows[start : start + ROWS_PER_STATEMENT]
        values = ", ".join(f"({marks(len(row), 1 + at * len(row))})" for at, row in enumerate(some))
        await sql(f"INSERT INTO {into} VALUES {values}", *chain.from_iterable(some))
