"""An event's table: it waits for its players, keeps the round's time, and reports how the game ends."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct

from lotcast.features import Feature, Move, RoomContext
from lotcast_events import letters
from lotcast_events.timer import Timer
from lotcast_protocol.errors import Code, Refused
from lotcast_tables.clock import Clock

CALL_TIME = "call_time"
"""The letter by which a game is told to end itself, by its own tiebreakers."""
OVERTIME_SECONDS = 120
"""What is left to each player at time, in a game that has no such letter."""
RETURN_SECONDS = 30
"""After a restart, nobody is a no-show before they could have reconnected."""


class Placement(Struct):
    """Where a table stands in its event. `wins` in this match and `records` before it are by seat."""

    event: str
    code: str | None
    title: str
    round_name: str
    round: int
    table: int
    best_of: int
    wins: list[int]
    records: list[str]
    teams: list[str]


class EventTable(Feature):
    """Its report is posted in the commit that ends the game, so no result is lost or counted twice."""

    name = "event"
    keeps_seats = True

    placement: Placement
    judges: dict[str, bool]
    """Whether each may see a hand."""
    arrival: Timer
    time: Timer | None
    """None in a game that is played on the players' own clocks alone."""
    time_called: bool | None = None
    """None if it never has been, and False once a judge has added more."""
    untold: bool = False
    """The game may not know `time_called`, as after going back to before it was told."""
    telling: bool = False
    """That is so, and it can be told now."""
    outcome: str = ""
    """Why a table closes before its game has begun."""

    def view(self, room: RoomContext, user: str | None) -> dict[str, Any]:
        return msgspec.structs.asdict(self.placement) | {
            "judges": self.judges,
            "arrival": self.arrival.view(room.now),
            "time": self.time and self.time.view(room.now),
            "time_called": bool(self.time_called),
            "tiebreaks": CALL_TIME in room.game.letters,
            "rematch": False,
            "outcome": self.outcome,
        }

    def admit(self, room: RoomContext, user: str, to_seat: bool) -> None:
        if to_seat:
            raise Refused(Code.FULL, "These seats are kept for an event's players.")

    def moved(self, room: RoomContext, move: Move) -> None:
        self.untold |= move.entry.void_after is not None and self.time_called is not None
        self._follow(room)
        if move.result is not None:
            winners = move.result.winners
            self._report(room, winners[0] if len(winners) == 1 else None, move.result.reason)

    def attended(self, room: RoomContext) -> None:
        self._follow(room)

    def restored(self, room: RoomContext) -> None:
        if self.arrival.since is not None:
            self.arrival.left = max(self.arrival.left, RETURN_SECONDS)
        for timer in self._timers():
            timer.restore(room.now)
        self._follow(room)

    def closing(self, room: RoomContext, reason: str) -> None:
        if not self.outcome and room.record.ending is None:
            self.outcome = "This table has been closed."
            self._report(room, None, reason)

    async def receive(self, room: RoomContext, letter: Mapping[str, Any]) -> None:
        order = msgspec.convert(letter, letters.Judges | letters.Stop)
        if isinstance(order, letters.Judges):
            self.judges = order.judges
        elif room.record.ending is None:
            await self.end(room, room.record.seat_of(order.loser) if order.loser else None, order.reason)

    def alarm(self) -> float | None:
        if self.telling:
            return 0
        return min(filter(None, (each.alarm() for each in self._timers())), default=None)

    async def ring(self, room: RoomContext) -> None:
        for timer in self._timers():
            timer.charge(room.now)
        if self.time and not self.time.left and not self.time_called:
            self.time_called = self.untold = True
        self._follow(room)
        if self.telling:
            await self._tell_game(room)
        elif room.record.status == "waiting" and not self.arrival.left:
            await self._no_show(room)

    def add_time(self, room: RoomContext, seconds: float) -> None:
        """To the round and, while the table waits, to the time for coming."""
        for timer in self._timers():
            timer.charge(room.now)
            timer.left += seconds
        if self.time_called:
            self.time_called, self.untold = False, True
        self._follow(room)

    async def end(self, room: RoomContext, loser: int | None, reason: str) -> None:
        """Against a seat, or with no result."""
        if room.record.status == "waiting":
            winner = None if loser is None else 1 - loser
            won = "" if winner is None else f" {room.record.members[winner].name} wins."
            self.outcome = (self.outcome or "The game will not be played.") + won
            self._report(room, winner, reason)
            await room.close(reason)
        elif loser is None:
            await room.close(reason)
        else:
            await room.forfeit(loser, reason)

    def _timers(self) -> list[Timer]:
        return [self.arrival, self.time] if self.time else [self.arrival]

    def _follow(self, room: RoomContext) -> None:
        record = room.record
        waiting = record.status == "waiting" and not (record.paused or record.parked)
        self.arrival.run(room.now, waiting)
        self.telling = self.untold and room.live
        if self.time:
            # A match's time stands still between its games.
            self.time.run(room.now, room.live or (waiting and not any(self.placement.wins)))

    async def _tell_game(self, room: RoomContext) -> None:
        self.untold = self.telling = False
        if CALL_TIME in room.game.letters:
            await room.command(CALL_TIME, {"called": bool(self.time_called)})
        elif self.time_called and (clock := room.feature(Clock)):
            clock.cap(room.now, OVERTIME_SECONDS)

    async def _no_show(self, room: RoomContext) -> None:
        """Being ready and being connected each count, so a dropped connection is not a no-show."""
        members = room.record.members
        came = [each.ready + (each.user in room.present) for each in members]
        if came[0] == came[1]:
            loser, self.outcome = None, "The game did not begin in time, so both players lose."
        else:
            loser = came.index(min(came))
            self.outcome = f"{members[loser].name} did not come."
        await self.end(room, loser, "no_show")

    def _report(self, room: RoomContext, winner: int | None, reason: str) -> None:
        at, record = self.placement, room.record
        left = (self.time and self.time.at(room.now)) or None
        user = None if winner is None else record.members[winner].user
        report = letters.Report(at.round, at.table, record.id, user, reason, left, bool(self.outcome))
        letters.to_event(room, at.event, report)
