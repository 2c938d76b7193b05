"""The store in one SQLite file. One thread writes and another reads, so no read delays a commit."""

import asyncio
import sqlite3
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path
from time import thread_time
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from lotcast.hosting import StoreError, payer
from lotcast.records import StoredRoom, Write
from lotcast_sqlite import reads, schema, writes
from lotcast_sqlite.sql import ROWS_PER_STATEMENT, Sql
from lotcast_sqlite.sql_store import SqlStore, Work

P = ParamSpec("P")
T = TypeVar("T")


def _off_loop(
    method: Callable[Concatenate["SqliteStore", P], T],
) -> Callable[Concatenate["SqliteStore", P], Coroutine[Any, Any, T]]:
    async def call(store: "SqliteStore", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await _in_thread(store._thread, partial(method, store, *args, **kwargs))

    return call


async def _in_thread(thread: ThreadPoolExecutor, work: Callable[[], T]) -> T:
    try:
        return await asyncio.get_running_loop().run_in_executor(thread, work)
    except (sqlite3.Error, OSError) as error:
        raise StoreError(str(error)) from error


class SqliteStore(SqlStore):
    """`open` is for the one server of a folder, and `visit` for anyone else."""

    _lock: sqlite3.Connection | None = None
    _db: sqlite3.Connection
    _reader: sqlite3.Connection

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._reading = ThreadPoolExecutor(1, "sqlite-reader")

    @classmethod
    async def open(cls, folder: Path) -> Self:
        store = cls()
        await store._connect(folder)
        return store

    @classmethod
    async def visit(cls, folder: Path) -> Self:
        """Open a store that a server may be using."""
        store = cls()
        await store._attach(folder)
        return store

    @_off_loop
    def _attach(self, folder: Path) -> None:
        self._db = schema.connect(folder, migrate=False)
        self._reader = schema.reader(folder)

    @_off_loop
    def _connect(self, folder: Path) -> None:
        self._lock = schema.lock(folder)
        try:
            self._db = schema.connect(folder)
            self._reader = schema.reader(folder)
        except Exception:
            self._lock.close()
            raise

    @_off_loop
    def close(self) -> None:
        self._reading.submit(self._reader.close).result()
        self._db.close()
        if self._lock is not None:
            self._lock.close()

    @_off_loop
    def backup(self, folder: Path) -> None:
        schema.copy(self._db, folder)

    async def run(self, work: Work[T], *, atomic: bool = False) -> T:
        if atomic:
            return await _in_thread(self._thread, partial(_perform, self._db, "BEGIN IMMEDIATE", work))

        def read() -> tuple[T, float]:
            began = thread_time()
            return _perform(self._reader, "BEGIN", work), thread_time() - began

        value, seconds = await _in_thread(self._reading, read)
        payer.get().charge(seconds)
        return value

    @_off_loop
    def write(self, batch: Sequence[Write]) -> Sequence[StoreError | None]:
        if len(batch) > 1 and self._commit(batch) is None:
            return [None] * len(batch)
        # One by one, so that one room's failure is not every room's.
        return [self._commit([write]) for write in batch]

    @_off_loop
    def claim(self, room: str) -> StoredRoom | None:
        stored = _perform(self._db, "BEGIN", lambda sql: reads.read(sql, room))
        if stored is not None and stored.record.status in ("waiting", "playing"):
            stored.owner += 1
            # It need not wait for the disk: a crash that loses it ends its owner, and an append flushes it.
            self._db.execute("PRAGMA synchronous = NORMAL")
            try:
                self._db.execute("UPDATE heads SET owner = ? WHERE room = ?", (stored.owner, room))
            finally:
                self._db.execute("PRAGMA synchronous = FULL")
        return stored

    def _commit(self, batch: Sequence[Write]) -> StoreError | None:
        try:
            _perform(self._db, "BEGIN IMMEDIATE", partial(self._transaction, batch))
        except Exception as error:
            return StoreError(str(error))
        return None

    async def _transaction(self, batch: Sequence[Write], sql: Sql) -> None:
        appends = await writes.all_but_moves(sql, batch)
        # A failure rolls the whole transaction back, so `OR FAIL` spares SQLite a copy of each changed page.
        self._insert("INSERT OR FAIL INTO appends", list(map(writes.move_row, appends)))
        states = [(each.room, *state) for each in appends for state in each.features.items()]
        self._insert("REPLACE INTO features", states)

    def _insert(self, into: str, rows: Sequence[tuple[Any, ...]]) -> None:
        for start in range(0, len(rows), ROWS_PER_STATEMENT):
            some = rows[start : start + ROWS_PER_STATEMENT]
            marks = ",".join([f"({','.join('?' * len(some[0]))})"] * len(some))
            self._db.execute(f"{into} VALUES {marks}", list(chain.from_iterable(some)))


def _perform(database: sqlite3.Connection, begin: str, work: Work[T]) -> T:
    with database:
        database.execute(begin)
        try:
            work(_Statements(database)).send(None)
        except StopIteration as finished:
            value: T = finished.value
            return value
        raise RuntimeError("A store's work may wait only on its statements.")


class _Statements:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    async def __call__(self, statement: str, *arguments: Any) -> Sequence[Any]:
        return self._database.execute(statement, arguments).fetchall()

    async def entries(self, room: str, after: int, limit: int) -> Sequence[tuple[bytes]]:
        span = {"room": room, "first": after + 1, "last": after + limit}
        return self._database.execute(schema.ENTRIES, span).fetchall()

    async def lock(self, name: str) -> None:
        """A transaction holds the whole file already."""
