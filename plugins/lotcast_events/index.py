"""The documents by which events are found: each user's, and those that must be awake."""

from typing import Any

from lotcast.features import Desk, Document, RoomContext
from lotcast_protocol.messages import RoomInfo

AWAKE = "events/awake"
"""The owner of a document for each event that has a start to keep or rounds to run."""
PAGE = 50


def _owner(user: str) -> str:
    return f"events/of/{user}"


def keep_awake(room: RoomContext, awake: bool) -> None:
    room.write(Document(AWAKE, room.record.id, b"1" if awake else None))


def note_part(room: RoomContext, user: str, takes_part: bool) -> None:
    """That a user plays or judges in the event, or no longer does."""
    record = room.record
    room.write(Document(_owner(user), f"{int(record.created):011} {record.id}", b"1" if takes_part else None))


async def mine(desk: Desk) -> list[dict[str, RoomInfo | str | None]]:
    """The latest events that the caller has entered or judged."""
    found = await desk.store.page(_owner(desk.user), None, None, PAGE, True)
    records = [await desk.record(key.partition(" ")[2]) for key, _ in found]
    return [{"info": each.info(), "code": each.watch_code} for each in records if each]


async def export(desk: Desk, user: str, after: str | None) -> tuple[list[Any], str | None]:
    found = await desk.store.page(_owner(user), after, None, PAGE, False)
    return [key.partition(" ")[2] for key, _ in found], found[-1][0] if len(found) == PAGE else None


async def move(desk: Desk, user: str, heir: str | None = None) -> None:
    """Give one user's list of events to another, or to nobody."""
    while found := await desk.store.page(_owner(user), None, None, PAGE, False):
        inherited = [Document(_owner(heir), key, value) for key, value in found] if heir else []
        await desk.save(*inherited, *(Document(_owner(user), key, None) for key, _ in found))
