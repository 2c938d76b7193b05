"""Best of three, and rematches. Each game is a room of its own, with fresh seeds."""

from typing import Any, Literal, Self

from msgspec import Struct, field
from msgspec.structs import replace

from lotcast.features import Caller, Desk, Feature, Move, RoomContext, RoomRecord
from lotcast_protocol.errors import Code, Refused

LAPSE_SECONDS = 86_400
"""A series is over if the next game has not been agreed within this time."""


class Setting(Struct, forbid_unknown_fields=True):
    """How many games a series may take."""

    best_of: Literal[1, 3, 5] = 3


class Sequel(Struct):
    """The room of the next game."""

    room: str
    code: str | None


class Series(Feature):
    """The score so far, and who wants another game."""

    name = "series"
    setting = Setting
    on_demand = True

    best_of: int = 1
    game: int = 1
    earlier_winners: list[str] = field(default_factory=list)
    players: list[str] = field(default_factory=list)
    """The users that a later game's seats are kept for."""
    agreed: dict[int, Any] = field(default_factory=dict)
    """What each seat that wants another game will bring to it. It is secret."""
    declined: list[int] = field(default_factory=list)
    next: Sequel | None = None
    lapses: float | None = None

    @classmethod
    def open(cls, setting: Setting, record: RoomRecord) -> Self:
        if setting.best_of > 1 and record.seats != 2:
            raise Refused(Code.ILLEGAL, "A series is for two players.")
        return cls(setting.best_of)

    def view(self, room: RoomContext, user: str | None) -> dict[str, Any]:
        record = room.record
        winners = self._winners(record)
        return {
            "best_of": self.best_of,
            "game": self.game,
            "wins": [winners.count(_player(record, seat)) for seat in range(len(record.members))],
            "over": self.ends_with(record, room.now),
            "agreed": sorted(self.agreed),
            "declined": self.declined,
            "next": self.next,
        }

    def admit(self, room: RoomContext, user: str, to_seat: bool) -> None:
        if to_seat and self.players and user not in self.players:
            raise Refused(Code.FULL, "These seats are kept for the players of the last game.")

    def moved(self, room: RoomContext, move: Move) -> None:
        if move.ends_game:
            self.lapses = room.now + LAPSE_SECONDS

    def ends_with(self, record: RoomRecord, now: float) -> bool:
        """Whether the series is over, as far as this game knows."""
        winners = self._winners(record)
        decided = self.best_of == 1 or any(winners.count(each) > self.best_of // 2 for each in winners)
        lapsed = self.lapses is not None and self.lapses < now
        return record.ending is not None and (decided or lapsed or bool(self.declined))

    async def again(self, room: RoomContext, caller: Caller, *, entry: Any = None) -> None:
        seat, record = self._deciding(room, caller), room.record
        if self.declined:
            raise Refused(Code.FINISHED, "A player has declined another game.")
        await room.require_spare_seat(caller.user)
        own = record.members[seat].entry
        self.agreed[seat] = own if entry is None else await room.game.read_entry(entry, record.options)
        if all(each.bot or at in self.agreed for at, each in enumerate(record.members)):
            members = [
                replace(each, entry=self.agreed[at], ready=False, randomness="") if each.user else each
                for at, each in enumerate(record.members)
            ]
            carried = Series(self.best_of, players=[each.user for each in members if each.user])
            if not self.ends_with(record, room.now):
                self.lapses = None
                carried.game, carried.earlier_winners = self.game + 1, self._winners(record)
            sequel = room.open_sequel(members, carried)
            self.next = Sequel(sequel.id, sequel.watch_code)

    async def decline(self, room: RoomContext, caller: Caller) -> None:
        self.declined = sorted({*self.declined, self._deciding(room, caller)})
        self.agreed = {}

    def _deciding(self, room: RoomContext, caller: Caller) -> int:
        seat = caller.require_seat()
        if room.record.ending is None:
            raise Refused(Code.OUT_OF_TURN, "This game is not over.")
        if self.next is not None:
            raise Refused(Code.LATE, "The next game has been opened.")
        return seat

    def _winners(self, record: RoomRecord) -> list[str]:
        seats = record.ending.result.winners if record.ending else []
        return [*self.earlier_winners, *(_player(record, seat) for seat in seats)]

    calls = (again, decline)


def _player(record: RoomRecord, seat: int) -> str:
    """Seats can change between games, so wins are counted by user."""
    return record.members[seat].user or f"bot {seat}"


async def is_over(desk: Desk, record: RoomRecord) -> bool:
    """Whether the series that a room belongs to has ended, in that game or a later one."""
    while record.status == "finished":
        series = await desk.feature(record.id, Series)
        if series is None or series.ends_with(record, desk.now):
            return True
        if series.next is None or (later := await desk.record(series.next.room)) is None:
            return series.next is not None  # The next game's room was closed, and has been deleted.
        record = later
    return record.status == "closed"
