"""Taking an action back, with the other players' consent."""

from typing import Any, Self

from msgspec import Struct, field

from lotcast.features import Caller, Checkpoint, Feature, Move, RoomContext, RoomRecord, rate_limited
from lotcast_protocol.errors import Code, Refused
from lotcast_tables.caster import Caster


class Request(Struct):
    """Who asks, who agrees, and whether it would go back past a roll or a reveal."""

    seat: int
    agreed: list[int]
    roll: bool
    reveal: bool


class Undo(Feature):
    """Where each seat could go back to, and any open request."""

    name = "undo"
    setting = bool

    points: dict[int, Checkpoint] = field(default_factory=dict)
    """For each seat, the start of the action in which it last answered."""
    request: Request | None = None

    @classmethod
    def open(cls, setting: bool, record: RoomRecord) -> Self | None:
        return cls() if setting else None

    def view(self, room: RoomContext, user: str | None) -> dict[str, Any]:
        return {"possible": sorted(self.points), "request": self.request}

    def moved(self, room: RoomContext, move: Move) -> None:
        received, void_after = move.entry.input, move.entry.void_after
        self.request = None
        if received.kind == "forfeit" or not room.live:
            self.points = {}
        elif void_after is not None:
            self.points = {seat: point for seat, point in self.points.items() if point.entry < void_after}
        elif received.kind == "answer" and received.seat is not None and move.began is not None:
            human = room.record.members[received.seat].user is not None
            # A checkpoint from before a forfeit would bring the seat that left back into the game.
            if human and move.began.absent == len(room.absent):
                self.points[received.seat] = move.began
        # The caster's feed has moved first, since features are called in order of name.
        if caster := room.feature(Caster):
            self.points = {seat: at for seat, at in self.points.items() if at.entry >= caster.shown.entry}

    @rate_limited(per_minute=10)
    async def ask(self, room: RoomContext, caller: Caller) -> None:
        seat = caller.require_seat()
        if self.request is not None:
            raise Refused(Code.ILLEGAL, "An undo has been asked for already.")
        then, now = self._point(room, seat).counters, room.counters
        self.request = Request(seat, [], *(now.get(what) != then.get(what) for what in ("roll", "reveal")))
        await self.answer(room, caller, agree=True)

    async def answer(self, room: RoomContext, caller: Caller, *, agree: bool) -> None:
        seat, request, members = caller.require_seat(), self.request, room.record.members
        if request is None or seat in room.absent:
            raise Refused(Code.LATE, "You are not being asked to agree to an undo.")
        if not agree:
            self.request = None
            return
        request.agreed = sorted({*request.agreed, seat})
        if all(at in request.agreed or at in room.absent or each.bot for at, each in enumerate(members)):
            passed = [what for what, so in (("a roll", request.roll), ("a reveal", request.reveal)) if so]
            past = f", past {' and '.join(passed)}" if passed else ""
            text = f"{members[request.seat].name} takes an action back{past}."
            notice = {"type": "undone", "text": text, "seat": request.seat}
            await room.rewind(self._point(room, request.seat), notice)

    def _point(self, room: RoomContext, seat: int) -> Checkpoint:
        if room.record.ending is not None:
            raise Refused(Code.FINISHED, "A finished match cannot be undone.")
        if seat not in self.points or not room.live:
            raise Refused(Code.ILLEGAL, "You have no action that can be taken back.")
        if (caster := room.feature(Caster)) and self.points[seat].entry < caster.shown.entry:
            raise Refused(Code.ILLEGAL, "A caster has already been shown that action.")
        return self.points[seat]

    calls = (ask, answer)
