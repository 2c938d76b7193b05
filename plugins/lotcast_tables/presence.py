"""Who is away from a table, and what those who are there can do about it."""

from math import ceil
from typing import Annotated, Any

from msgspec import Meta, Struct, convert, field

from lotcast.features import Caller, Feature, Move, RoomContext, RoomRecord
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Count
from lotcast_tables.series import Series

RECONNECT_SECONDS = 30
"""What an absent player always has left when a room comes back, since the server may have been down."""


class Setting(Struct, forbid_unknown_fields=True):
    """How long the player to act may be away, and what the others may then do."""

    seconds: Annotated[float, Meta(ge=60, le=86_400)] = 180
    claim: bool = True
    no_result: bool = True
    free_seats: bool = True


class Presence(Feature):
    """A room has it once a player has been away. Players are named by user, since seats move at the start."""

    name = "presence"
    setting = Setting
    on_demand = True

    away: list[str] = field(default_factory=list)
    waited: dict[str, float] = field(default_factory=dict)
    """For how long each has kept the table waiting since they left, up to `since`."""
    counting: list[str] = field(default_factory=list)
    since: float = 0.0
    due: float | None = None
    """When the next of them runs out of time."""
    ending: list[int] = field(default_factory=list)
    """The seats that have asked to end with no result."""

    @classmethod
    def begins(cls, room: RoomContext) -> bool:
        return cls.suits(room.game) and bool(_away(room))

    def view(self, room: RoomContext, user: str | None) -> dict[str, Any]:
        record, left = room.record, self._left(room)
        return {
            "away": _seats(record, self.away),
            "left": [ceil(left[each.user]) if each.user in left else None for each in record.members],
            "counting": _seats(record, self.counting),
            "overdue": self._overdue(room),
            "ending": self.ending,
            "called": record.status == "waiting"
            and len(record.members) == record.seats
            and user in self.away,
        }

    def moved(self, room: RoomContext, move: Move) -> None:
        if self.away:
            # A game starts only with everyone there, though `present` has yet to count the last to come.
            starts = move.entry.input.kind in ("join", "ready")
            self._follow(room, [] if starts or move.ends_game else _away(room))

    def attended(self, room: RoomContext) -> None:
        self._follow(room, _away(room))

    def restored(self, room: RoomContext) -> None:
        # Nobody knows when the server went down, so the time since the last change is not counted.
        self.counting = []
        if not room.present:
            most = _setting(room.record).seconds - RECONNECT_SECONDS
            self.waited = {user: min(seconds, most) for user, seconds in self.waited.items()}
        self.attended(room)

    def alarm(self) -> float | None:
        return self.due

    async def ring(self, room: RoomContext) -> None:
        self._settle(room)

    async def claim(self, room: RoomContext, caller: Caller) -> None:
        """Take out of the game whoever has kept it waiting for too long."""
        if not _setting(room.record).claim:
            raise Refused(Code.FORBIDDEN, "At this table, a win cannot be claimed from a player who is away.")
        await room.forfeit(self._require_overdue(room, caller)[0], "away")

    async def end(self, room: RoomContext, caller: Caller) -> None:
        """End with no result, once every player who is there has asked."""
        if not _setting(room.record).no_result:
            raise Refused(Code.FORBIDDEN, "At this table, a match cannot end with no result.")
        self._require_overdue(room, caller)
        self.ending = sorted({*self.ending, caller.require_seat()})
        if set(_there(room)) <= set(self.ending):
            await room.close("abandoned")

    async def free(self, room: RoomContext, caller: Caller, *, seat: Count) -> None:
        """For the host of a waiting table, to remove a player who holds up its start."""
        record, series = room.record, room.feature(Series)
        if record.status != "waiting":
            raise Refused(Code.LATE, "The match has begun.")
        if not _setting(record).free_seats or (series and series.game > 1):
            raise Refused(Code.FORBIDDEN, "The seats at this table are kept for their players.")
        if caller.require_seat() != next(at for at, each in enumerate(record.members) if each.user):
            raise Refused(Code.FORBIDDEN, "Only the table's host can free a seat.")
        if seat == caller.seat or seat >= len(record.members):
            raise Refused(Code.NOT_FOUND, "No other player holds that seat.")
        holder = record.members[seat]
        if holder.ready and holder.user not in _away(room):
            raise Refused(Code.ILLEGAL, f"{holder.name} is here and ready.")
        if series:
            series.players = []  # Or nobody else could take the seat at a rematch.
        await room.amend(members=record.members[:seat] + record.members[seat + 1 :])

    calls = (claim, end, free)

    def _require_overdue(self, room: RoomContext, caller: Caller) -> list[int]:
        if room.record.ending is not None:
            raise Refused(Code.FINISHED, "The game is over.")
        if caller.require_seat() in room.absent:
            raise Refused(Code.FORBIDDEN, "You are out of this game.")
        if overdue := self._overdue(room):
            return overdue
        left = self._left(room)
        if soonest := min((left[user] for user in self.counting), default=None):
            raise Refused(Code.OUT_OF_TURN, f"They have {ceil(soonest)} more seconds to come back.")
        raise Refused(Code.OUT_OF_TURN, "The match is not waiting for anyone who is away.")

    def _overdue(self, room: RoomContext) -> list[int]:
        left = self._left(room)
        return _seats(room.record, [user for user in self.counting if not left[user]])

    def _waited(self, now: float) -> dict[str, float]:
        elapsed = max(0.0, now - self.since)
        return self.waited | {user: self.waited.get(user, 0.0) + elapsed for user in self.counting}

    def _left(self, room: RoomContext) -> dict[str | None, float]:
        allowed = _setting(room.record).seconds
        return {user: max(0.0, allowed - seconds) for user, seconds in self._waited(room.now).items()}

    def _follow(self, room: RoomContext, away: list[str]) -> None:
        # Time counts only while someone sits waiting, so a match that both have put aside is safe.
        awaited = [] if room.record.paused or not _there(room) else room.waiting
        counting = [user for user in away if room.record.seat_of(user) in awaited]
        if (away, counting) != (self.away, self.counting):
            self.waited = {user: seconds for user, seconds in self._waited(room.now).items() if user in away}
            self.away, self.counting, self.since = away, counting, room.now
            self._settle(room)

    def _settle(self, room: RoomContext) -> None:
        left = self._left(room)
        self.due = min((room.now + left[user] for user in self.counting if left[user]), default=None)
        if not self._overdue(room):
            self.ending = []


def _setting(record: RoomRecord) -> Setting:
    return convert(record.table.get(Presence.name, {}), Setting)


def _away(room: RoomContext) -> list[str]:
    if room.record.ending is not None:
        return []
    playing = (each.user for seat, each in enumerate(room.record.members) if seat not in room.absent)
    return [user for user in playing if user and user not in room.present]


def _there(room: RoomContext) -> list[int]:
    members = enumerate(room.record.members)
    return [seat for seat, each in members if each.user in room.present and seat not in room.absent]


def _seats(record: RoomRecord, users: list[str]) -> list[int]:
    return [seat for seat, each in enumerate(record.members) if each.user in users]
