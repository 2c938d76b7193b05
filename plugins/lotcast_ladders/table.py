"""A rated table. Only the queue opens one: no setting or call gives a room this feature."""

from typing import Any

from msgspec import Struct

from lotcast.features import Feature, Move, RoomContext
from lotcast_ladders.records import Outcome
from lotcast_ladders.storage import OUTCOMES
from lotcast_protocol.errors import Code, Refused

ARRIVAL_SECONDS = 60
FEWEST_MOVES = 3
"""In any game, a forfeit before each player has made this many is trivial."""


class Seat(Struct):
    """A player's rating before the match, and their moves up to `FEWEST_MOVES`."""

    rating: int
    team: str
    moves: int = 0


class Rated(Feature):
    """It stores its outcome in the commit that ends the game, so no result is lost."""

    name = "rated"
    keeps_seats = True

    season: str
    title: str
    seats: dict[str, Seat]
    """By user, since seats move as the game starts."""
    closes: float | None = None

    def view(self, room: RoomContext, user: str | None) -> dict[str, Any]:
        ratings = [seat.rating for seat in self._seated(room).values()]
        return {"season": self.season, "title": self.title, "ratings": ratings, "rematch": False}

    def admit(self, room: RoomContext, user: str, to_seat: bool) -> None:
        if to_seat:
            raise Refused(Code.FULL, "These seats are kept for a rated match's players.")

    def restored(self, room: RoomContext) -> None:
        # The wait begins again, since the server may have been down.
        self.closes = room.now + ARRIVAL_SECONDS if room.record.status == "waiting" else None

    def moved(self, room: RoomContext, move: Move) -> None:
        self.closes, received, seats = None, move.entry.input, self._seated(room)
        users = list(seats)
        if received.kind == "answer" and received.seat is not None:
            mover = seats[users[received.seat]]
            mover.moves = min(mover.moves + 1, FEWEST_MOVES)
        if (result := move.result) is not None:
            early = bool(room.absent) and any(each.moves < FEWEST_MOVES for each in seats.values())
            self._report(
                room, winners=tuple(users[at] for at in result.winners), trivial=result.trivial or early
            )

    def alarm(self) -> float | None:
        return self.closes

    async def ring(self, room: RoomContext) -> None:
        self.closes = None
        there = {each.user for each in room.record.members if each.ready and each.user in room.present}
        self._report(room, no_shows=tuple(user for user in self.seats if user not in there))
        await room.close("no_show")

    def _seated(self, room: RoomContext) -> dict[str, Seat]:
        return {each.user: self.seats[each.user] for each in room.record.members if each.user}

    def _report(self, room: RoomContext, **ending: Any) -> None:
        teams = {user: seat.team for user, seat in self._seated(room).items()}
        room.write(
            OUTCOMES.put(room.record.id, Outcome(self.season, room.record.id, room.now, teams, **ending))
        )
