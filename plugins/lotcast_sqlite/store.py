"""The store in one SQLite file. One thread writes and another reads, so no read delays a commit."""

import asyncio
import shutil
import sqlite3
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from itertools import chain
from pathlib import Path
from time import thread_time
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from lotcast.hosting import StoreError, payer
from lotcast.records import Append, StoredRoom, Write
from lotcast_sqlite import damage, reads, schema, witness, writes
from lotcast_sqlite.entries import abridged
from lotcast_sqlite.sql import ROWS_PER_STATEMENT, Sql, Work
from lotcast_sqlite.sql_store import SqlStore
from lotcast_sqlite.statements import perform
from lotcast_sqlite.witness import Witness

P = ParamSpec("P")
T = TypeVar("T")


def _off_loop(
    method: Callable[Concatenate["SqliteStore", P], T],
) -> Callable[Concatenate["SqliteStore", P], Coroutine[Any, Any, T]]:
    def call(store: "SqliteStore", /, *args: P.args, **kwargs: P.kwargs) -> Coroutine[Any, Any, T]:
        return _in_thread(store._thread, partial(method, store, *args, **kwargs))

    return call


async def _in_thread(thread: ThreadPoolExecutor, work: Callable[[], T]) -> T:
    try:
        return await asyncio.get_running_loop().run_in_executor(thread, work)
    except (sqlite3.Error, OSError) as error:
        raise StoreError(str(error)) from error


class SqliteStore(SqlStore):
    """`open` is for the one server of a folder, and `visit` for anyone else."""

    _db: sqlite3.Connection
    _reader: sqlite3.Connection
    _opened: ExitStack
    _witness: Witness | None = None

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._reading = ThreadPoolExecutor(1, "sqlite-reader")

    @classmethod
    async def open(cls, folder: Path) -> Self:
        store = cls(folder)
        await store._connect()
        return store

    @classmethod
    async def visit(cls, folder: Path) -> Self:
        """Open a store that a server may be using."""
        store = cls(folder)
        await store._attach()
        return store

    @_off_loop
    def _attach(self) -> None:
        damage.inspect_if_unused(self._folder)
        with ExitStack() as stack:
            self._db = stack.enter_context(closing(schema.connect(self._folder, migrate=False)))
            self._reader = stack.enter_context(closing(schema.reader(self._folder)))
            self._opened = stack.pop_all()

    @_off_loop
    def _connect(self) -> None:
        with ExitStack() as stack:
            stack.enter_context(closing(schema.lock(folder := self._folder)))
            if not damage.has_store(folder):
                schema.create(folder)
            original = damage.inspect(folder)
            self._db = stack.enter_context(closing(schema.connect(folder)))
            if not (original and witness.is_latest(folder)):
                self._db.execute(schema.MARK_RESTORED)
            self._witness = stack.enter_context(closing(Witness(folder, self._db)))
            self._reader = stack.enter_context(closing(schema.reader(folder)))
            self._opened = stack.pop_all()

    @_off_loop
    def close(self) -> None:
        self._reading.submit(self._reader.close).result()
        self._opened.close()

    async def run(self, work: Work[T], *, atomic: bool = False) -> T:
        if atomic:
            return await _in_thread(self._thread, partial(self._counted, work))

        def read() -> tuple[T, float]:
            began = thread_time()
            return perform(self._reader, work), thread_time() - began

        value, seconds = await _in_thread(self._reading, read)
        payer.get().charge(seconds)
        return value

    async def space(self) -> tuple[float, float, float]:
        """The file never shrinks, but its free pages are used again, so long as the log has room."""

        async def measure(sql: Sql) -> tuple[float, float, float]:
            [(used, spare)] = await sql(
                """SELECT (page_count - freelist_count) * page_size, freelist_count * page_size
                FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
            )
            disk = shutil.disk_usage(self._folder)
            return used, disk.free + (spare if disk.free > schema.LOG_BYTES else 0), disk.total

        return await self.run(measure)

    @_off_loop
    def write(self, batch: Sequence[Write]) -> Sequence[StoreError | None]:
        if len(batch) > 1 and self._commit(batch) is None:
            return [None] * len(batch)
        # One by one, so that one room's failure is not every room's.
        return [self._commit([write]) for write in batch]

    @_off_loop
    def claim(self, room: str) -> StoredRoom | None:
        stored = perform(self._db, lambda sql: reads.read(sql, room))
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
        appends = [each for each in batch if type(each) is Append]
        plain = [each for each in appends if not each.features and writes.is_move(each)]
        try:
            if not appends:
                self._counted(partial(self._transaction, batch))
                return None
            if len(plain) == len(batch) <= ROWS_PER_STATEMENT:
                self._append(plain)  # One statement is a transaction.
            else:
                perform(self._db, partial(self._transaction, batch), atomic=True)
        except Exception as error:
            return StoreError(str(error))
        if self._witness is not None:
            self._witness.saw(self._witness.note.commits, appends[-1].room, appends[-1].seq)
        return None

    def _counted(self, work: Work[T]) -> T:
        """A transaction that has no append for the witness to know it by."""
        if self._witness is None:
            return perform(self._db, work, atomic=True)
        commits = self._witness.note.commits + 1

        async def counting(sql: Sql) -> T:
            await sql("UPDATE origin SET commits = ?1", commits)
            return await work(sql)

        value = perform(self._db, counting, atomic=True)
        self._witness.saw(commits)
        return value

    async def _transaction(self, batch: Sequence[Write], sql: Sql) -> None:
        self._append(appends := await writes.all_but_moves(sql, batch))
        states = [(each.room, *state) for each in appends for state in each.features.items()]
        self._insert("REPLACE INTO features", states)

    def _append(self, appends: Sequence[Append]) -> None:
        # A failure undoes the whole transaction, which spares SQLite a copy of each changed page.
        self._insert(
            "INSERT OR ROLLBACK INTO appends", [writes.move_row(it, abridged(it.entry)) for it in appends]
        )

    def _insert(self, into: str, rows: Sequence[tuple[Any, ...]]) -> None:
        for start in range(0, len(rows), ROWS_PER_STATEMENT):
            some = rows[start : start + ROWS_PER_STATEMENT]
            marks = ",".join([f"({','.join('?' * len(some[0]))})"] * len(some))
            self._db.execute(f"{into} VALUES {marks}", list(chain.from_iterable(some)))
