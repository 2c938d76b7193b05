"""Quick match. The store names the rooms that are waiting, for each game and set of options."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Self

import msgspec

from lotcast.features import Desk, Document, Feature, Letter, Move, RoomContext, RoomRecord
from lotcast.hosting import StoreError
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.patches import same_json
from lotcast_protocol.requests import Create, Join, Word

OWNER = "tables/quick"
TABLE = {"quick": True, "clock": {}}
ATTEMPTS = 6
LONGEST_QUEUE = 16
RETURN_SECONDS = 10
"""How long a room waits for a player whose connection has dropped."""
TAKEN = (Code.FULL, Code.FINISHED, Code.NOT_FOUND, Code.UNAVAILABLE)


class Quick(Feature):
    """Keeps a newcomer from being paired with someone who has gone, and closes the room that they left."""

    name = "quick"
    setting = bool

    closes: float | None = None

    @classmethod
    def open(cls, setting: bool, record: RoomRecord) -> Self | None:
        return cls() if setting else None

    def admit(self, room: RoomContext, user: str, to_seat: bool) -> None:
        if to_seat and _deserted(room):
            raise Refused(Code.FULL, "The player who was waiting here has gone.")

    def attended(self, room: RoomContext) -> None:
        if room.record.status != "waiting" or not _deserted(room):
            self.closes = None
        elif self.closes is None:
            self.closes = room.now + RETURN_SECONDS

    def restored(self, room: RoomContext) -> None:
        self.closes = None
        self.attended(room)

    def moved(self, room: RoomContext, move: Move) -> None:
        self.closes = None

    async def receive(self, room: RoomContext, letter: Mapping[str, Any]) -> None:
        """One of its players has asked again, with another entry."""
        if room.record.status == "waiting":
            await room.close("withdrawn")

    def alarm(self) -> float | None:
        return self.closes

    async def ring(self, room: RoomContext) -> None:
        self.closes = None
        if _deserted(room):
            await room.close("abandoned")


def _deserted(room: RoomContext) -> bool:
    return any(each.user not in room.present for each in room.record.members if each.user)


class Matcher:
    """Seats each caller with whoever is waiting, or opens a room for them to wait in."""

    def __init__(self) -> None:
        # It only spares retries. Between nodes, the conditional write decides.
        self._one_at_a_time = asyncio.Lock()

    async def match(
        self, desk: Desk, *, game: Word, options: dict[str, Any] | None = None, entry: Any = None
    ) -> dict[str, str]:
        kind = desk.game(game)
        request = Create(game=game, entry=entry, options=kind.check_options(options or {}), table=TABLE)
        async with self._one_at_a_time:
            for _ in range(ATTEMPTS):
                try:
                    return {"room": await _seat(desk, request)}
                except Refused as refusal:
                    if refusal.code is not Code.UNAVAILABLE:
                        raise
        raise Refused(Code.UNAVAILABLE, "No match could be made just now. Try again.")


async def _seat(desk: Desk, request: Create) -> str:
    key = msgspec.json.encode([request.game, request.options], order="sorted").decode()
    stored = await desk.document(OWNER, key) or b""
    records = [await desk.record(room) for room in stored.decode().split()]
    # A room that is full or deserted stays in the queue, since it may be open again in a moment.
    queue = [record for record in records if record and record.status == "waiting"]

    def queued(*rooms: str) -> Document:
        return Document(
            OWNER, key, " ".join([*(each.id for each in queue), *rooms]).encode(), expected=stored
        )

    for record in queue:
        if (seat := record.seat_of(desk.user)) is None:
            continue
        entry = await desk.game(record.game).read_entry(request.entry, record.options)
        if same_json(entry, record.members[seat].entry):
            await desk.join(Join(room=record.id))
            return record.id
        queue.remove(record)
        # If the queue has changed, the write fails and the room stays as it is.
        with suppress(StoreError):
            await desk.save(queued(), Letter(0, "", record.id, {"feature": Quick.name}))
        raise Refused(Code.UNAVAILABLE, "The queue has changed.")
    for record in queue:
        if len(record.members) < record.seats:
            try:
                await desk.join(Join(room=record.id, entry=request.entry))
                return record.id
            except Refused as refusal:
                if refusal.code not in TAKEN:
                    raise
    del queue[:-LONGEST_QUEUE]
    return await desk.create(request, queued)
