"""Taking an action back, with the other players' consent."""

from typing import Any, Self

import msgspec
from msgspec import Raw, Struct, field

from lotcast.features import PUBLIC, Caller, Checkpoint, Feature, Move, RoomContext, RoomRecord, rate_limited
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.updates import Narration
from lotcast_tables.caster import Caster

MAX_UPDATES = 200
"""How far back an undo may go."""
_NOTICES = ("fault", "restarted", "updated")


class Request(Struct):
    """Who asks, who agrees, and what would be taken back."""

    seat: int
    agreed: list[int]
    roll: bool
    reveal: bool
    lines: list[str] = []
    """The text of each public event."""


class Denial(Struct):
    """Why a seat's request came to nothing."""

    seat: int
    by: int | None
    refused: bool
    """Otherwise a move ended it."""


class _Told(Struct):
    events: list[Narration]


class Undo(Feature):
    """Where each seat could go back to, and any open request."""

    name = "undo"
    setting = bool

    points: dict[int, Checkpoint] = field(default_factory=dict)
    """For each seat, the start of the action in which it last answered."""
    request: Request | None = None
    denial: Denial | None = None
    """It stands until its seat moves, or anyone asks again."""
    seqs: dict[int, int] = field(default_factory=dict)
    """By a checkpoint's entry, the last public update before its action."""
    out: dict[int, int] = field(default_factory=dict)
    """The seats that the game has said are `eliminated`, with the entry in which it did."""

    @classmethod
    def open(cls, setting: bool, record: RoomRecord) -> Self | None:
        return cls() if setting else None

    def view(self, room: RoomContext, user: str | None) -> dict[str, Any]:
        state = {"possible": sorted(self.points), "request": self.request, "denial": self.denial}
        return state | {"waiting": self._waiting(room)}

    def moved(self, room: RoomContext, move: Move) -> None:
        received, void_after = move.entry.input, move.entry.void_after
        if self.request is not None and received.seat != self.request.seat:
            self.denial = Denial(self.request.seat, received.seat, refused=False)
        if move.ends_game or (self.denial and self.denial.seat == received.seat):
            self.denial = None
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
        self._follow(move)

    @rate_limited(per_minute=10)
    async def ask(self, room: RoomContext, caller: Caller) -> None:
        seat = caller.require_seat()
        if self.request is not None:
            raise Refused(Code.ILLEGAL, "An undo has been asked for already.")
        point = self._point(room, seat)
        roll, reveal = (room.counters.get(what) != point.counters.get(what) for what in ("roll", "reveal"))
        self.request, self.denial = Request(seat, [], roll, reveal, await self._lines(room, point)), None
        await self.answer(room, caller, agree=True)

    async def answer(self, room: RoomContext, caller: Caller, *, agree: bool) -> None:
        seat, request = caller.require_seat(), self.request
        if request is None or seat not in (*request.agreed, *self._waiting(room), request.seat):
            raise Refused(Code.LATE, "You are not being asked to agree to an undo.")
        if not agree:
            self.request = None
            self.denial = None if seat == request.seat else Denial(request.seat, seat, refused=True)
            return
        request.agreed = sorted({*request.agreed, seat})
        if not self._waiting(room):
            passed = [what for what, so in (("a roll", request.roll), ("a reveal", request.reveal)) if so]
            past = f", past {' and '.join(passed)}" if passed else ""
            text = f"{room.record.members[request.seat].name} takes an action back{past}."
            notice = {"type": "undone", "text": text, "seat": request.seat, "lines": request.lines}
            point, self.request = self._point(room, request.seat), None
            await room.rewind(point, notice)

    def _waiting(self, room: RoomContext) -> list[int]:
        """The seats that have yet to agree."""
        if self.request is None:
            return []
        excused = {*self.request.agreed, *room.absent, *self.out}
        return [at for at, each in enumerate(room.record.members) if at not in excused and not each.bot]

    def _point(self, room: RoomContext, seat: int) -> Checkpoint:
        if room.record.ending is not None:
            raise Refused(Code.FINISHED, "A finished match cannot be undone.")
        if seat not in self.points or not room.live or seat in room.absent:
            raise Refused(Code.ILLEGAL, "You have no action that can be taken back.")
        if (caster := room.feature(Caster)) and self.points[seat].entry < caster.shown.entry:
            raise Refused(Code.ILLEGAL, "A caster has already been shown that action.")
        return self.points[seat]

    def _follow(self, move: Move) -> None:
        """Note where the move's action began in the public updates, and whom it has eliminated."""
        entry, kept = move.entry, {point.entry for point in self.points.values()}
        if move.began is not None:
            kept.add(move.began.entry)
            self.seqs.setdefault(move.began.entry, entry.seqs[PUBLIC] - 1)
        self.seqs = {at: seq for at, seq in self.seqs.items() if at in kept}
        if entry.void_after is not None:
            self.out = {seat: at for seat, at in self.out.items() if at <= entry.void_after}
        if (frame := entry.frames[PUBLIC]) and b'"eliminated"' in frame:
            told = [each for each in events_in(frame) if each["type"] == "eliminated" and "seat" in each]
            self.out |= {each["seat"]: move.number for each in told}

    async def _lines(self, room: RoomContext, point: Checkpoint) -> list[str]:
        """What has been told since, and still stands. Release 0.1 did not note where an action began."""
        if point.entry not in self.seqs:
            return []
        frames = await room.updates(PUBLIC, self.seqs[point.entry], MAX_UPDATES + 1)
        if len(frames) > MAX_UPDATES:
            raise Refused(Code.ILLEGAL, "Too much has happened since your last action to take it back.")
        lines: list[str] = []
        for event in (event for frame in frames for event in events_in(frame)):
            if event["type"] == "undone":
                del lines[len(lines) - len(event.get("lines", ())) :]
            elif event["type"] not in _NOTICES:
                lines.append(event["text"])
        return lines

    calls = (ask, answer)


def events_in(frame: bytes | Raw) -> list[Narration]:
    return msgspec.json.decode(frame, type=_Told).events
