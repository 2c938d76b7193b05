"""The part of `Store` that is the same in both databases."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine
from typing import Any, Concatenate, ParamSpec, TypeVar

from lotcast_sqlite import history, reads
from lotcast_sqlite.backlog import Backlog
from lotcast_sqlite.sessions import expire, find, of_user
from lotcast_sqlite.sql import Sql, Work

P = ParamSpec("P")
T = TypeVar("T")


def _method(
    function: Callable[Concatenate[Sql, P], Coroutine[Any, Any, T]], *, atomic: bool = False
) -> Callable[Concatenate["SqlStore", P], Coroutine[Any, Any, T]]:
    async def call(store: "SqlStore", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await store.run(lambda sql: function(sql, *args, **kwargs), atomic=atomic)

    return call


class SqlStore(ABC):
    """The reads and the compaction of `Store`, for any database that speaks `Sql`."""

    def __init__(self) -> None:
        self.backlog = Backlog(self.run)

    async def compact(self) -> None:
        await self.backlog.clear(gently=True)

    @abstractmethod
    async def run(self, work: Work[T], *, atomic: bool = False) -> T:
        """Lend `work` a connection: to write in one transaction if `atomic`, or else only to read."""

    session = _method(find)
    sessions = _method(of_user)
    expire_sessions = _method(expire, atomic=True)
    get = _method(reads.get)
    page = _method(reads.page)
    count = _method(reads.count)
    read = _method(reads.read)
    rooms = _method(reads.rooms)
    open_seats = _method(reads.open_seats)
    records = _method(reads.records)
    oldest = _method(reads.oldest)
    entries = _method(history.entries)
    updates = _method(history.updates)
    letters = _method(reads.letters)
