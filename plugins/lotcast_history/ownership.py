"""What becomes of a player's matches when an account is exported, merged or deleted."""

from collections.abc import Awaitable, Callable
from contextlib import aclosing
from typing import Any

from msgspec import msgpack

from lotcast.features import Desk, Document
from lotcast.hosting import Server, Store
from lotcast.records import Batch
from lotcast_history import reading, records
from lotcast_history.calls import described
from lotcast_history.records import Match, Seat

MATCHES_PER_STEP = 100
STEPS_AT_ONCE = 10
DELETED_OWNER = "history/deleted"
"""Its keys are the users who were deleted lately, and its values say when."""
SWEEP_SECONDS, SWEPT_FOR_SECONDS = 20, 86_400
USERS_PER_SWEEP = 1000
DELETED_NAME = "Deleted player"


async def export(desk: Desk, user: str, after: str | None) -> tuple[list[dict[str, Any]], str | None]:
    async with aclosing(reading.pages(desk.store, user, after, MATCHES_PER_STEP)) as pages:
        page: list[Match] = await anext(pages, [])
    following = reading.cursor(page[-1]) if len(page) == MATCHES_PER_STEP else None
    return [described(each) for each in page], following


async def merge(desk: Desk, guest: str, user: str) -> None:
    """Nothing moves, so the guest's unfinished matches will count, and a room can still be deleted.

    Tables opened later do not count, since someone else may go on playing as that guest.
    """
    store, writes = desk.store, []
    for each, bound in (await reading.identities(store, guest)).items():
        if each != user and (await store.count(records.owner(each)) or await store.open_seats(each)):
            bound = min(bound, records.key_after(desk.now))
            writes.append(Document(records.merged_owner(user), each, bound.encode()))
    await desk.save(*writes, *(Document(records.merged_owner(guest), it.key, None) for it in writes))


async def delete(desk: Desk, user: str) -> None:
    """`sweep` takes the rest of a long history, and the matches that end because the account has gone."""
    await desk.save(Document(DELETED_OWNER, user, msgpack.encode(desk.now)))
    await _erase(desk.store, desk.save, user)


async def sweep(server: Server) -> None:
    store = server.store
    for user, since in await store.page(DELETED_OWNER, None, None, USERS_PER_SWEEP, reverse=False):
        if not await store.sessions(user):  # Or the deletion has failed, and the account lives on.
            await _erase(store, lambda *writes: server.journal.write(Batch(writes)), user)
        if server.clock.now() > msgpack.decode(since) + SWEPT_FOR_SECONDS:
            await server.journal.write(Document(DELETED_OWNER, user, None))


async def _erase(store: Store, save: Callable[..., Awaitable[None]], user: str) -> None:
    """Opponents keep their matches, without this player's name."""
    for each, bound in (await reading.identities(store, user)).items():
        owner = records.owner(each)
        for _ in range(STEPS_AT_ONCE):
            if not (rows := await store.page(owner, None, bound, MATCHES_PER_STEP, reverse=True)):
                if each != user:
                    await save(Document(records.merged_owner(user), each, None))
                break
            writes = [Document(owner, key, None) for key, _ in rows]
            for _, value in rows:
                writes += await _unnamed(store, records.decode(value))
            await save(*writes)


async def _unnamed(store: Store, match: Match) -> list[Document]:
    writes = []
    for at, seat in enumerate(match.seats):
        if at == match.seat or not seat.user:
            continue
        owner, key = records.owner(seat.user), records.key(match.created, match.room, at)
        if stored := (await store.get(owner, [key]))[0]:
            theirs = records.decode(stored)
            theirs.seats[match.seat] = Seat(DELETED_NAME, team=match.seats[match.seat].team)
            writes.append(Document(owner, key, msgpack.encode(theirs), expected=stored))
    return writes
