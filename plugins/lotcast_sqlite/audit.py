"""Reads every room in either database, to find what is missing or unreadable."""

from collections.abc import AsyncIterator
from functools import partial

from msgspec import msgpack

from lotcast.hosting import StoreError
from lotcast_protocol.messages import RoomInfo
from lotcast_sqlite import history, reads
from lotcast_sqlite.packs import UNREADABLE
from lotcast_sqlite.sql import Run, Sql

ROOMS_PER_READ = 100
ENTRIES_PER_READ = 512
MOST_PROBLEMS = 10


async def check(run: Run) -> None:
    found = []
    async for problem in _problems(run):
        found.append(problem)
        if len(found) == MOST_PROBLEMS:
            break
    if found:
        raise StoreError("\n".join(["The store is damaged.", *found]))


async def _problems(run: Run) -> AsyncIterator[str]:
    lost = "SELECT room FROM heads WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE id = room) LIMIT ?1"
    for (room,) in await run(lambda sql: sql(lost, MOST_PROBLEMS)):
        yield f"Room {room} has no record."
    query, after = "SELECT number, id FROM rooms WHERE number > ?1 ORDER BY number LIMIT ?2", 0
    while rows := await run(lambda sql: sql(query, after, ROOMS_PER_READ)):  # noqa: B023
        after = rows[-1][0]
        for _, room in rows:
            try:
                problem = await _problem(run, room)
            except UNREADABLE as error:
                problem = f"cannot be read: {error}"
            # A server may be deleting it just now.
            if problem is not None and (await run(partial(_info, room))) is not None:
                yield f"Room {room} {problem}."


async def _problem(run: Run, room: str) -> str | None:
    if (info := await run(partial(_info, room))) is None:
        return None
    msgpack.decode(info, type=RoomInfo)
    stored = await run(lambda sql: reads.read(sql, room))
    if stored is None or (stored.record.status == "playing" and not (stored.state and stored.progress)):
        return "lacks its saved state"
    for after in range(0, stored.seq, ENTRIES_PER_READ):
        wanted = min(ENTRIES_PER_READ, stored.seq - after)
        if len(await run(partial(history.entries, room=room, after=after, limit=wanted))) != wanted:
            return f"lacks some of its entries {after + 1} to {after + wanted}"
    return None


async def _info(room: str, sql: Sql) -> bytes | None:
    rows = await sql("SELECT info FROM rooms WHERE id = ?1 AND status != 'closed'", room)
    return rows[0][0] if rows else None
