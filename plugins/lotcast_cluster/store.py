"""The store in a PostgreSQL database, which any number of processes may use at once."""

import asyncio
import re
from collections.abc import Sequence
from functools import lru_cache, partial
from math import inf
from typing import Any, Self, TypeVar

import asyncpg

from lotcast.hosting import StoreError
from lotcast.records import Append, Ban, SignOut, StoredRoom, Write
from lotcast_cluster import schema
from lotcast_cluster.schema import PATIENCE_SECONDS, failures
from lotcast_sqlite.api import Sql, SqlStore, Work, reads, writes

CONNECTIONS = 6
MOVED_ON = "The room has another owner or has moved on."

# One round trip stores a batch of moves. The update of `heads` is the fence: all else follows from its rows.
MOVES = """
    WITH moved AS (
        UPDATE heads SET seq = move.seq, progress = coalesce(move.progress, heads.progress),
            touched = coalesce(move.touched, heads.touched),
            node = CASE WHEN move.seq = 1 THEN $11 ELSE heads.node END
        FROM unnest($1::text[], $2::int8[], $3::int8[], $4::bytea[], $5::bytea[], $6::bytea[], $7::float8[])
            WITH ORDINALITY AS move (room, owner, seq, entry, progress, state, touched, place)
        WHERE heads.room = move.room AND heads.owner = move.owner AND heads.seq = move.seq - 1
        RETURNING move.room, move.seq, move.entry, move.state, move.place
    ), entered AS (
        INSERT INTO entries SELECT room, seq, entry FROM moved
    ), bounded AS (
        UPDATE boundaries SET seq = moved.seq, state = moved.state
        FROM moved WHERE boundaries.room = moved.room AND moved.state IS NOT NULL
    ), featured AS (
        INSERT INTO features SELECT room, name, feature.state
        FROM unnest($8::int8[], $9::text[], $10::bytea[]) AS feature (place, name, state)
            JOIN moved USING (place)
        ON CONFLICT (room, name) DO UPDATE SET state = excluded.state
    )
    SELECT place FROM moved
"""
SIZE = "SELECT pg_database_size(current_database())"

T = TypeVar("T")


class PostgresStore(SqlStore):
    """`open` is for a server, and `visit` for anyone else."""

    node: str | None = None
    """Who holds the rooms that are made through this store."""
    _pool: asyncpg.Pool

    @classmethod
    async def open(cls, url: str) -> Self:
        store = cls()
        await store.connect(url, migrate=True)
        return store

    @classmethod
    async def visit(cls, url: str) -> Self:
        """Open a store that servers have made, and leave its format alone."""
        store = cls()
        await store.connect(url, migrate=False)
        return store

    async def connect(self, url: str, *, migrate: bool) -> None:
        name = self.node or "lotcast"
        with failures():
            connection = await schema.connect(url, name, patience=None)
            try:
                await (schema.migrate if migrate else schema.require_current)(connection)
            finally:
                connection.terminate()
            self._pool = await asyncpg.create_pool(
                min_size=0,
                max_size=CONNECTIONS,
                connect=lambda *_, **__: schema.connect(url, name),
                reset=_leave_as_is,
            )

    async def close(self) -> None:
        self._pool.terminate()

    async def space(self) -> tuple[float, float, float]:
        """SQL cannot ask how full the database's disk is."""
        [(used,)] = await self.run(lambda sql: sql(SIZE))
        return used, inf, inf

    async def run(self, work: Work[T], *, atomic: bool = False) -> T:
        with failures():
            async with asyncio.timeout(PATIENCE_SECONDS), self._pool.acquire() as connection:
                if not atomic:
                    return await work(_Statements(connection))
                async with connection.transaction():
                    return await work(_Statements(connection))

    async def claim(self, room: str) -> StoredRoom | None:
        async def take(sql: Sql) -> StoredRoom | None:
            await sql("UPDATE heads SET owner = owner + 1 WHERE room = ?1", room)
            return await reads.read(sql, room)

        return await self.run(take, atomic=True)

    async def write(self, batch: Sequence[Write]) -> Sequence[StoreError | None]:
        moves = [each for each in batch if isinstance(each, Append) and writes.is_move(each)]
        moving = set(map(id, moves))
        rest = [each for each in batch if id(each) not in moving]
        errors = dict(zip(map(id, moves), await self._write_moves(moves), strict=True)) if moves else {}
        errors.update(zip(map(id, rest), await self._write_rest(rest), strict=True) if rest else ())
        return [errors[id(each)] for each in batch]

    async def _write_moves(self, moves: Sequence[Append]) -> list[StoreError | None]:
        try:
            stored = await self.run(partial(self._move, moves))
        except StoreError as error:
            return [StoreError(str(error)) for _ in moves]
        return [None if each else StoreError(MOVED_ON) for each in stored]

    async def _write_rest(self, batch: Sequence[Write]) -> list[StoreError | None]:
        try:
            await self.run(partial(self._transaction, batch), atomic=True)
        except StoreError as error:
            if len(batch) == 1 or not _rolled_back(error):
                return [StoreError(str(error)) for _ in batch]
            # One by one, so that one room's failure is not every room's.
            return [(await self._write_rest([each]))[0] for each in batch]
        return [None] * len(batch)

    async def _transaction(self, batch: Sequence[Write], sql: Sql) -> None:
        appends = await writes.all_but_moves(sql, batch)
        if appends and not all(await self._move(appends, sql)):
            raise StoreError(MOVED_ON)
        for write in writes.flattened(batch):
            if isinstance(write, SignOut) or (isinstance(write, Ban) and write.banned):
                user = write.leaving.user if isinstance(write, SignOut) else write.user
                await sql("DELETE FROM dismissals WHERE at < now() - interval '1 day'")
                await sql('INSERT INTO dismissals ("user") VALUES (?1)', user)

    async def _move(self, moves: Sequence[Append], sql: Sql) -> list[bool]:
        states = [(place, *each) for place, move in enumerate(moves, 1) for each in move.features.items()]
        columns = *zip(*map(writes.move_row, moves), strict=True), *zip(*states, strict=True)
        rows = await sql(MOVES, *columns, *([] if states else [(), (), ()]), self.node)
        stored = {place for (place,) in rows}
        return [place in stored for place in range(1, len(moves) + 1)]


class _Statements:
    def __init__(self, connection: "asyncpg.pool.PoolConnectionProxy[asyncpg.Record]") -> None:
        self._connection = connection

    async def __call__(self, statement: str, *arguments: Any) -> Sequence[Any]:
        return await self._connection.fetch(_respelled(statement), *arguments)

    async def entries(self, room: str, after: int, limit: int) -> Sequence[tuple[int, bytes]]:
        query = "SELECT seq, entry FROM entries WHERE room = ?1 AND seq > ?2 AND seq <= ?3 ORDER BY seq"
        return await self(query, room, after, after + limit)

    async def drop_entries(self, room: str, after: int, limit: int) -> int:
        statement = "DELETE FROM entries WHERE room = $1 AND seq > $2 AND seq <= $3"
        status = await self._connection.execute(statement, room, after, after + limit)
        return int(status.removeprefix("DELETE "))

    async def lock(self, name: str) -> None:
        await self("SELECT pg_advisory_xact_lock(hashtextextended(?1, 0))", name)


@lru_cache(maxsize=512)
def _respelled(statement: str) -> str:
    return re.sub(r" INDEXED BY \w+", "", statement).replace("?", "$")


def _rolled_back(error: StoreError) -> bool:
    """Whether some write was refused, as against the database being away and the outcome unknown."""
    cause = error.__cause__
    refusals = asyncpg.IntegrityConstraintViolationError, asyncpg.TransactionRollbackError
    bad_values = asyncpg.DataError, asyncpg.ProgramLimitExceededError
    return cause is None or isinstance(cause, (*refusals, *bad_values))


async def _leave_as_is(connection: object) -> None:
    """The pool's own reset is a round trip after every use, and nothing here changes a session."""
