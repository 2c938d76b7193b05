"""Quick match. The store names the one room that is waiting, for each game and set of options."""

import asyncio
from typing import Any, Self

import msgspec

from lotcast.features import Desk, Document, Feature, Move, RoomContext, RoomRecord
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Create, Join, Word

OWNER = "tables/quick"
TABLE = {"quick": True, "clock": {}}
ATTEMPTS = 5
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
    waiting = await desk.document(OWNER, key) or b""
    record = await desk.record(waiting.decode()) if waiting else None
    if record is not None and record.status == "waiting":
        try:
            await desk.join(Join(room=record.id, entry=request.entry))
            return record.id
        except Refused as refusal:
            if refusal.code not in TAKEN:
                raise
    return await desk.create(request, lambda room: Document(OWNER, key, room.encode(), expected=waiting))
