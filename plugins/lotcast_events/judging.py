"""Judges at an event's table. The players are told of every act, and the event logs it."""

import zlib
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from lotcast.features import PUBLIC, Caller, Checkpoint, Feature, Move, RoomContext, rate_limited
from lotcast_events import letters
from lotcast_events.table import EventTable
from lotcast_events.typed_text import Remark, said
from lotcast_events.wording import wording_of
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Count
from lotcast_tables.clock import Clock
from lotcast_tables.undo import events_in

ACTIONS_KEPT = 12
NOTICES_KEPT = 30
MEND = "mend"
"""The letter by which a game lets its board be put right."""

Seat = Literal[0, 1]


class Notice(Struct):
    """What the table is told."""

    id: int
    text: str


class Point(Struct):
    """The start of an action, with its state compressed, and the first thing that it told the table."""

    checkpoint: Checkpoint
    text: str = ""

    @property
    def label(self) -> str:
        return self.text or "A choice that shows nothing."


class Judging(Feature):
    """An open call for a judge, what judges have done, and where they could rewind to."""

    name = "judge"
    on_demand = True

    wanted: str | None = None
    notices: list[Notice] = field(default_factory=list)
    points: list[Point] = field(default_factory=list)

    @classmethod
    def begins(cls, room: RoomContext) -> bool:
        return room.feature(EventTable) is not None

    def view(self, room: RoomContext, user: str | None) -> dict[str, Any]:
        return {"wanted": self.wanted, "notices": self.notices}

    def moved(self, room: RoomContext, move: Move) -> None:
        entry, began = move.entry, move.began
        if move.ends_game:
            self.points, self.wanted = [], None
        elif entry.void_after is not None:
            self.points = [each for each in self.points if each.checkpoint.entry < entry.void_after]
        elif began is not None:
            if not (self.points and self.points[-1].checkpoint.entry == began.entry):
                point = Point(replace(began, state=zlib.compress(began.state, 1)))
                self.points = [*self.points, point][-ACTIONS_KEPT:]
            if not self.points[-1].text:
                events = events_in(entry.frames[PUBLIC] or b"")
                self.points[-1].text = events[0]["text"] if events else ""

    @rate_limited(per_minute=6)
    async def call(self, room: RoomContext, caller: Caller, *, text: Remark = "") -> None:
        name, _ = room.record.members[caller.require_seat()].name, _table(room)
        _require_unfinished(room)
        if self.wanted is None:
            self.wanted = f"{name} calls a judge" + (f": {said(caller, text)}" if text.strip() else ".")
            self._tell(room, self.wanted)

    async def done(self, room: RoomContext, caller: Caller) -> None:
        """Close the call. A player may too, unless a judge is needed to end a pause."""
        who = _judge(room, caller) if caller.seat is None or room.record.paused else caller.name
        if self.wanted is not None:
            self.wanted = None
            self._tell(room, f"{who} closes the call.")

    @rate_limited(per_minute=30)
    async def say(self, room: RoomContext, caller: Caller, *, text: Remark) -> None:
        self._tell(room, f"{_judge(room, caller)} says: {said(caller, text)}")

    async def pause(self, room: RoomContext, caller: Caller, *, paused: bool = True) -> None:
        judge = _judge(room, caller)
        if paused != bool(room.record.paused):
            self._tell(room, f"{judge} {'pauses' if paused else 'resumes'} the game.")
            await room.amend(paused="A judge has paused this game." if paused else None)

    async def add_time(
        self,
        room: RoomContext,
        caller: Caller,
        *,
        minutes: Annotated[float, Meta(gt=0, le=120)],
        seat: Seat | None = None,
    ) -> None:
        judge, table, clock = _judge(room, caller), _table(room), room.feature(Clock)
        if seat is None:
            table.add_time(room, 60 * minutes)
        elif clock is None:
            raise Refused(Code.UNAVAILABLE, "This table's clocks are not working.")
        else:
            clock.add(room.now, seat, 60 * minutes)
        to = "the round" if seat is None else f"{room.record.members[seat].name}'s clock"
        self._tell(room, f"{judge} adds {minutes:g} minute{'s' * (minutes != 1)} to {to}.")

    async def actions(self, room: RoomContext, caller: Caller) -> list[dict[str, Any]]:
        """Those that `rewind` can take back, latest first."""
        _judge(room, caller)
        return [{"entry": each.checkpoint.entry, "text": each.label} for each in reversed(self.points)]

    async def rewind(self, room: RoomContext, caller: Caller, *, entry: Count) -> None:
        judge = _judge(room, caller)
        point = next((each for each in self.points if each.checkpoint.entry == entry), None)
        if point is None:
            raise Refused(Code.LATE, "The game can no longer go back to that action.")
        self._tell(room, text := f"{judge} rewinds the game to before: {point.label}")
        checkpoint = replace(point.checkpoint, state=zlib.decompress(point.checkpoint.state))
        await room.rewind(checkpoint, {"type": "undone", "text": text})

    async def mend(self, room: RoomContext, caller: Caller, *, changes: list[Any]) -> None:
        judge = _judge(room, caller)
        if MEND not in room.game.letters:
            raise Refused(Code.UNSUPPORTED, f"{room.game.title} has no way to mend a board.")
        self._tell(room, f"{judge} mends the board. The game's log lists the changes.")
        await room.command(MEND, {"changes": changes, "by": judge})

    async def award(self, room: RoomContext, caller: Caller, *, seat: Seat) -> None:
        self._tell(room, f"{_judge(room, caller)} awards the game to {room.record.members[seat].name}.")
        await _table(room).end(room, 1 - seat, "awarded")

    @rate_limited(per_minute=10)
    async def look(self, room: RoomContext, caller: Caller, *, seat: Seat) -> list[str]:
        """The notice is stored and sent before the judge gets the reply."""
        judge = _judge(room, caller)
        if not _table(room).judges[caller.user]:
            raise Refused(Code.FORBIDDEN, "A judge who plays in the event cannot see a hand.")
        lines = wording_of(room.game).hand_lines(room.game, room.shown(), room.shown((seat,)), seat)
        self._tell(room, f"{judge} looks at {room.record.members[seat].name}'s hand.")
        return lines

    calls = (call, done, say, pause, add_time, actions, rewind, mend, award, look)

    def _tell(self, room: RoomContext, text: str) -> None:
        at, number = _table(room).placement, self.notices[-1].id + 1 if self.notices else 1
        self.notices = [*self.notices, Notice(number, text)][-NOTICES_KEPT:]
        letters.to_event(room, at.event, letters.Note(at.round, at.table, room.record.id, text, self.wanted))


def _table(room: RoomContext) -> EventTable:
    if (table := room.feature(EventTable)) is None:
        raise Refused(Code.ILLEGAL, "Only an event's tables have judges.")
    return table


def _require_unfinished(room: RoomContext) -> None:
    if room.record.ending is not None:
        raise Refused(Code.FINISHED, "The game is over. A judge can correct its result on the event's page.")


def _judge(room: RoomContext, caller: Caller) -> str:
    """What the table calls the caller, if they may act at it."""
    if caller.user not in _table(room).judges:
        raise Refused(Code.FORBIDDEN, "Only one of the event's judges can do that.")
    if room.record.seat_of(caller.user) is not None:
        raise Refused(Code.FORBIDDEN, "A judge cannot rule on their own game.")
    _require_unfinished(room)
    return f"Judge {caller.name}"
