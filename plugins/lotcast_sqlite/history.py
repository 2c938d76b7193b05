"""Reads a room's journal. Its first entries may be in packs, and the rest are loose."""

from collections.abc import Iterable

from lotcast.records import JournalEntry
from lotcast_sqlite.entries import entry_from
from lotcast_sqlite.packs import unpack
from lotcast_sqlite.sql import Sql

FEWEST_PER_READ = 16
SPARSE = 8
"""Where an audience has a frame in fewer than one entry of this many, seeking is cheaper than reading on."""


async def entries(sql: Sql, room: str, after: int, limit: int) -> list[JournalEntry]:
    # The loose first, since entries only ever move from there to a pack.
    loose = await sql.entries(room, after, limit)
    end, found = loose[0][0] - 1 if loose else after + limit, list[JournalEntry]()
    query = "SELECT seq, entries FROM packs WHERE room = ?1 AND seq > ?2 ORDER BY seq LIMIT 1"
    while after < end and (rows := await sql(query, room, after)):
        [(last, packed)] = rows
        found += map(entry_from, unpack(packed)[after - last :][: end - after])
        after = last
    return found + [entry_from(entry) for _, entry in loose]


async def updates(sql: Sql, room: str, audience: int, after: int, limit: int) -> list[bytes]:
    page = _Page(audience, after, limit)
    packed, length = await extent(sql, room)
    query = """SELECT entries FROM packs WHERE room = ?1 AND seq = (
        SELECT seq FROM pack_updates WHERE room = ?1 AND audience = ?2 AND latest > ?3 ORDER BY latest LIMIT 1
    )"""
    while packed and page.wanted and (rows := await sql(query, room, audience, page.after)):
        if not page.take(map(entry_from, unpack(rows[0][0]))):
            break
    read, span, sparse = packed, limit, True
    while page.wanted and read < length:
        if sparse:
            read = await _seek(sql, room, page, read, length)
        span = max(min(span, page.wanted), FEWEST_PER_READ)
        taken = page.take(await entries(sql, room, read, span))
        read, span, sparse = read + span, taken * SPARSE, taken * SPARSE < span
    return page.frames


async def extent(sql: Sql, room: str) -> tuple[int, int]:
    """How many entries a room has in packs, and how many in all."""
    query = "SELECT (SELECT coalesce(max(seq), 0) FROM packs WHERE room = ?1), seq FROM heads WHERE room = ?1"
    for packed, length in await sql(query, room):
        return packed, length
    return 0, 0


class _Page:
    """An audience's frames from its update `after` + 1, as they are found."""

    def __init__(self, audience: int, after: int, limit: int) -> None:
        self.audience, self.after, self.wanted = audience, after, limit
        self.frames: list[bytes] = []

    def is_before(self, entry: JournalEntry) -> bool:
        return self.audience < len(entry.seqs) and entry.seqs[self.audience] > self.after

    def take(self, some: Iterable[JournalEntry]) -> int:
        had, audience = len(self.frames), self.audience
        for entry in some:
            if self.is_before(entry) and entry.frames[audience:] and (frame := entry.frames[audience]):
                self.frames.append(frame)
                self.after, self.wanted = entry.seqs[audience], self.wanted - 1
                if not self.wanted:
                    break
        return len(self.frames) - had


async def _seek(sql: Sql, room: str, page: _Page, low: int, high: int) -> int:
    """How many entries hold nothing for the page, by bisection."""
    while low < high:
        middle = (low + high) // 2
        if any(map(page.is_before, await entries(sql, room, middle, 1))):
            high = middle
        else:
            low = middle + 1
    return low
