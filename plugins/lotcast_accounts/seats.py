"""Who may take a seat, and what becomes of a user's seats when they are renamed or deleted."""

from collections.abc import AsyncIterator, Collection, Mapping
from typing import Any

from msgspec.structs import replace

from lotcast import GameType
from lotcast.features import Feature, Letter, RoomContext, RoomRecord, Session
from lotcast.hosting import Store
from lotcast_accounts.records import BLOCKS
from lotcast_accounts.storage import Records, Transaction
from lotcast_protocol.accounts import Requirement
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import ListRooms, Status


async def check(
    store: Store, requires: Collection[Requirement], record: RoomRecord, session: Session
) -> None:
    if "public" in requires and record.code is None and "account" not in session.roles:
        raise Refused(
            Code.FORBIDDEN, "You need an account to play in public here. Private tables are open to all."
        )
    others = {each.user for each in record.members if each.user and each.user != session.user}
    # One member's block keeps nobody from a lasting room, such as an event.
    if record.status != "waiting" or not others:
        return
    records = Records(store)
    await records.load(*map(BLOCKS.key, [session.user, *others]))
    # `full` makes quick match look for another table.
    if any(each.user in others for each in await records.get(BLOCKS, session.user) or ()):
        raise Refused(Code.FULL, "You have blocked someone at that table.")
    for other in others:
        if any(each.user == session.user for each in await records.get(BLOCKS, other) or ()):
            raise Refused(Code.FULL, "That table has no seat for you.")


async def rename(transaction: Transaction, user: str, name: str, badge: str) -> None:
    async for room in _rooms(transaction.store, user, ["waiting"]):
        transaction.writes.append(_letter(room, user, name=name, badge=badge))


async def give_up(transaction: Transaction, user: str, features: Mapping[str, type[Feature]]) -> None:
    """But for a waiting seat that a feature keeps, as an event does. To that, the user is a no-show."""
    keepers = {name for name, kind in features.items() if kind.keeps_seats}
    async for room in _rooms(transaction.store, user, ["waiting", "playing"]):
        stored = await transaction.store.read(room)
        if stored and (stored.record.status == "playing" or keepers.isdisjoint(stored.features)):
            transaction.writes.append(_letter(room, user))


def _letter(room: str, user: str, **changes: str) -> Letter:
    return Letter(0, "", room, {"feature": Seats.name, "arguments": {"user": user, "changes": changes}})


async def _rooms(store: Store, user: str, statuses: list[Status]) -> AsyncIterator[str]:
    query = ListRooms(mine=True, status=statuses, limit=100)
    while True:
        page = await store.rooms(query, user)
        for info in page.rooms:
            yield info.room
        if page.next is None:
            return
        query.before = page.next


class Seats(Feature):
    """Takes those letters in the room, on whichever node holds it. One with no changes gives the seat up."""

    name = "accounts"
    on_demand = True

    @classmethod
    def suits(cls, game: GameType) -> bool:
        return False  # It has nothing for a client to use.

    async def receive(self, room: RoomContext, letter: Mapping[str, Any]) -> None:
        record, changes = room.record, letter["changes"]
        if (seat := record.seat_of(letter["user"])) is None:
            return
        if record.status == "waiting":
            members = list(record.members)
            members[seat : seat + 1] = [replace(members[seat], **changes)] if changes else []
            await (room.amend(members=members) if any(it.user for it in members) else room.close("abandoned"))
        elif record.status == "playing" and not changes and seat not in room.absent:
            await room.forfeit(seat, "conceded")
