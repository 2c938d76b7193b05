"""Packs a finished room. A commit swaps one run of entries for its pack, so a reader always finds them."""

import asyncio
from functools import partial
from typing import NamedTuple

from lotcast.hosting import StoreError
from lotcast_sqlite import history, packs
from lotcast_sqlite.sql import Run, Sql, insert

PACK_BYTES = 512 * 1024
"""Before compression. Most duels fit, and a short page pays for no more than this."""
PACK_ENTRIES = 512
ENTRIES_PER_READ = 64


class _Part(NamedTuple):
    after: int
    entries: list[bytes]
    record: bytes | None
    """It comes with the last part."""


async def step(run: Run, room: str) -> bool:
    """Store one more pack. True once the room needs no more."""
    if (part := await run(partial(_next_part, room))) is None:
        return True
    pack, record = await asyncio.to_thread(_compress, part)
    await run(partial(_swap, room, part, pack, record), atomic=True)
    return record is not None


async def _next_part(room: str, sql: Sql) -> _Part | None:
    """None if the room has been closed meanwhile."""
    (packed, length), entries, size = await history.extent(sql, room), list[bytes](), 0
    while (after := packed + len(entries)) < length:
        rows = await sql.entries(room, after, ENTRIES_PER_READ)
        if not rows or rows[-1][0] != after + len(rows):
            raise StoreError(f"Room {room} lacks an entry after {after}.")
        for _, entry in rows:
            if size >= PACK_BYTES or len(entries) == PACK_ENTRIES:
                return _Part(packed, entries, None)
            entries.append(entry)
            size += len(entry)
    found = await sql("SELECT record FROM rooms WHERE id = ?1 AND status = 'finished'", room)
    return _Part(packed, entries, found[0][0]) if found else None


def _compress(part: _Part) -> tuple[packs.Pack, bytes | None]:
    return packs.pack(part.entries), part.record and packs.pack_record(part.record)


async def _swap(room: str, part: _Part, pack: packs.Pack, record: bytes | None, sql: Sql) -> None:
    if record is not None:
        # A record that has changed meanwhile stays in the backlog.
        query = "UPDATE rooms SET record = ?3 WHERE id = ?1 AND record = ?2 RETURNING number"
        for (number,) in await sql(query, room, part.record, record):
            await sql("DELETE FROM backlog WHERE number = ?1", number)
        # A finished game is never loaded again.
        await sql("UPDATE heads SET progress = NULL WHERE room = ?1", room)
        await sql("UPDATE boundaries SET state = NULL WHERE room = ?1", room)
    if count := len(part.entries):
        if await sql.drop_entries(room, part.after, count) != count:
            raise StoreError(f"Another node has packed or removed room {room}.")
        last = part.after + count
        await sql("INSERT INTO packs VALUES (?1, ?2, ?3)", room, last, pack.entries)
        await insert(sql, "pack_updates", [(room, *each, last) for each in pack.latest.items()])
