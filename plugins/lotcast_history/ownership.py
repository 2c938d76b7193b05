"""What becomes of a player's matches when an account is exported, merged or deleted."""

from contextlib import aclosing
from typing import Any

from msgspec import msgpack

from lotcast.features import Desk, Document
from lotcast_history import reading, records
from lotcast_history.calls import described
from lotcast_history.records import Match, Seat

MATCHES_PER_STEP = 100
DELETED = "Deleted player"


async def export(desk: Desk, user: str, after: str | None) -> tuple[list[dict[str, Any]], str | None]:
    async with aclosing(reading.pages(desk.store, user, after, MATCHES_PER_STEP)) as pages:
        page: list[Match] = await anext(pages, [])
    return [described(each) for each in page], reading.cursor(page[-1]) if len(
        page
    ) == MATCHES_PER_STEP else None


async def merge(desk: Desk, guest: str, user: str) -> None:
    """Nothing moves, so the guest's unfinished matches will count, and a room can still be deleted."""
    store, writes = desk.store, []
    for each in await reading.identities(store, guest):
        if each != user and (await store.count(records.owner(each)) or await store.open_seats(each)):
            writes.append(Document(records.merged_owner(user), each, b"1"))
    gone = [Document(records.merged_owner(guest), it.key, None) for it in writes]
    await desk.save(*writes, *gone)


async def delete(desk: Desk, user: str) -> None:
    """Opponents keep their matches, without this player's name."""
    for each in await reading.identities(desk.store, user):
        owner = records.owner(each)
        while rows := await desk.store.page(owner, None, None, MATCHES_PER_STEP, reverse=False):
            writes = [Document(owner, key, None) for key, _ in rows]
            for _, value in rows:
                writes += await _unnamed(desk, records.decode(value))
            await desk.save(*writes)
        await desk.save(Document(records.merged_owner(user), each, None))


async def _unnamed(desk: Desk, match: Match) -> list[Document]:
    writes = []
    for at, seat in enumerate(match.seats):
        if at == match.seat or not seat.user:
            continue
        place = records.owner(seat.user), records.key(match.created, match.room, at)
        if stored := await desk.document(*place):
            theirs = records.decode(stored)
            theirs.seats[match.seat] = Seat(DELETED, team=match.seats[match.seat].team)
            writes.append(Document(*place, msgpack.encode(theirs), expected=stored))
    return writes
