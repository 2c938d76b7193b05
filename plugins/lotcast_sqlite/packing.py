"""Packs a finished room. A commit swaps one run of entries for its pack, so a reader always finds them."""

import asyncio
from functools import partial

from lotcast.hosting import StoreError
from lotcast_sqlite import history, packs
from lotcast_sqlite.sql import Run, Sql, insert

PACK_BYTES = 256 * 1024
"""Before compression. Twice this saves 7% of a duel, and doubles what a short page costs."""
PACK_ENTRIES = 1024
ENTRIES_PER_READ = 64


async def step(run: Run, room: str) -> bool:
    """Store one more pack. True once the room needs no more."""
    packed, length = await run(lambda sql: history.extent(sql, room))
    if loose := await _next_entries(run, room, packed, length):
        pack = await asyncio.to_thread(packs.pack, loose)
        await run(partial(_swap, room, packed, len(loose), pack), atomic=True)
    if packed + len(loose) < length:
        return False
    query = "SELECT record FROM rooms WHERE id = ?1 AND status = 'finished'"
    for (record,) in await run(lambda sql: sql(query, room)):
        smaller = await asyncio.to_thread(packs.pack_record, record)
        await run(partial(_finish, room, record, smaller), atomic=True)
    return True


async def _next_entries(run: Run, room: str, packed: int, length: int) -> list[bytes]:
    found, size = list[bytes](), 0
    while (after := packed + len(found)) < length:
        rows = await run(partial(_loose, room, after))
        if not rows:
            raise StoreError(f"Room {room} lacks entry {after + 1}.")
        for entry in rows:
            found.append(entry)
            size += len(entry)
            if size >= PACK_BYTES or len(found) == PACK_ENTRIES:
                return found
    return found


async def _loose(room: str, after: int, sql: Sql) -> list[bytes]:
    rows = await sql.entries(room, after, ENTRIES_PER_READ)
    return [entry for expected, (seq, entry) in enumerate(rows, after + 1) if seq == expected]


async def _swap(room: str, after: int, count: int, pack: packs.Pack, sql: Sql) -> None:
    if await sql.drop_entries(room, after, count) != count:
        raise StoreError(f"Another node has packed or removed room {room}.")
    await sql("INSERT INTO packs VALUES (?1, ?2, ?3)", room, after + count, pack.entries)
    await insert(sql, "pack_updates", [(room, *each, after + count) for each in pack.latest.items()])


async def _finish(room: str, record: bytes, smaller: bytes, sql: Sql) -> None:
    """A record that has changed meanwhile stays in the backlog. The game's state is never loaded again."""
    query = "UPDATE rooms SET record = ?3 WHERE id = ?1 AND record = ?2 RETURNING number"
    for (number,) in await sql(query, room, record, smaller):
        await sql("UPDATE boundaries SET state = NULL WHERE room = ?1", room)
        await sql("UPDATE heads SET progress = NULL WHERE room = ?1", room)
        await sql("DELETE FROM backlog WHERE number = ?1", number)
