"""Best of three, and rematches. Each game is a room of its own, with fresh seeds."""

from typing import Any, Literal, Self

from msgspec import Struct, field
from msgspec.structs import replace

from lotcast.features import Caller, Desk, Document, Feature, Member, Move, RoomContext, RoomRecord
from lotcast_protocol.errors import Code, Refused

LAPSE_SECONDS = 86_400
"""A series is over if the next game has not been agreed within this time."""
MOST_LISTED = 50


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
    names: dict[int, tuple[str, str]] = field(default_factory=dict)
    """Each seat's name and badge as it agreed, which may have changed since it sat down."""

    @classmethod
    def open(cls, setting: Setting, record: RoomRecord) -> Self:
        if setting.best_of > 1 and record.seats != 2:
            raise Refused(Code.ILLEGAL, "A series is for two players.")
        return cls(setting.best_of)

    def view(self, room: RoomContext, user: str | None) -> dict[str, Any]:
        return self.standing(room.record, room.now)

    def standing(self, record: RoomRecord, now: float) -> dict[str, Any]:
        winners = self._winners(record)
        return {
            "best_of": self.best_of,
            "game": self.game,
            "wins": [winners.count(_player(record, seat)) for seat in range(len(record.members))],
            "over": self.ends_with(record, now),
            "agreed": sorted(self.agreed),
            "declined": self.declined,
            "next": self.next,
        }

    def admit(self, room: RoomContext, user: str, to_seat: bool) -> None:
        if to_seat and self.players and user not in self.players:
            raise Refused(Code.FULL, "These seats are kept for the players of the last game.")

    def moved(self, room: RoomContext, move: Move) -> None:
        if move.result is not None:
            self.lapses = room.now + LAPSE_SECONDS
            winners = [_player(room.record, seat) for seat in move.result.winners]
            if not self._decided([*self.earlier_winners, *winners]):
                self._list(room, listed=True)

    def ends_with(self, record: RoomRecord, now: float) -> bool:
        """Whether the series is over, as far as this game knows."""
        decided = self._decided(self._winners(record))
        lapsed = self.lapses is not None and self.lapses < now
        return record.ending is not None and (decided or lapsed or bool(self.declined))

    async def again(self, room: RoomContext, caller: Caller, *, entry: Any = None) -> None:
        seat, record = self._deciding(room, caller), room.record
        if self.declined:
            raise Refused(Code.FINISHED, "A player has declined another game.")
        await room.require_spare_seat(caller.user)
        own = record.members[seat].entry
        self.agreed[seat] = own if entry is None else await room.game.read_entry(entry, record.options)
        self.names[seat] = caller.name, caller.badge
        if all(each.bot or at in self.agreed for at, each in enumerate(record.members)):
            members = [
                self._returning(at, each) if each.user else each for at, each in enumerate(record.members)
            ]
            carried = Series(self.best_of, players=[each.user for each in members if each.user])
            if not self.ends_with(record, room.now):
                self.lapses = None
                carried.game, carried.earlier_winners = self.game + 1, self._winners(record)
            sequel = room.open_sequel(members, carried)
            self.next = Sequel(sequel.id, sequel.watch_code)
            self._list(room, listed=False)

    async def withdraw(self, room: RoomContext, caller: Caller) -> None:
        """Take back `again`. Unlike `decline`, it ends nothing."""
        self.agreed.pop(self._deciding(room, caller), None)

    async def decline(self, room: RoomContext, caller: Caller) -> None:
        self.declined = sorted({*self.declined, self._deciding(room, caller)})
        self.agreed = {}
        self._list(room, listed=False)

    def _returning(self, seat: int, member: Member) -> Member:
        name, badge = self.names.get(seat, (member.name, member.badge))
        return replace(member, name=name, badge=badge, entry=self.agreed[seat], ready=False, randomness="")

    def _decided(self, winners: list[str]) -> bool:
        return self.best_of == 1 or any(winners.count(each) > self.best_of // 2 for each in winners)

    def _list(self, room: RoomContext, *, listed: bool) -> None:
        """The room has finished, so only these documents put it among its players' unfinished games."""
        record, value = room.record, b"1" if listed else None
        if self.best_of > 1:
            room.write(
                *(Document(_owner(each.user), record.id, value) for each in record.members if each.user)
            )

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

    calls = (again, withdraw, decline)


def _player(record: RoomRecord, seat: int) -> str:
    """Seats can change between games, so wins are counted by user."""
    return record.members[seat].user or f"bot {seat}"


def _owner(user: str) -> str:
    return f"tables/series/{user}"


async def between(desk: Desk) -> list[dict[str, Any]]:
    """The caller's series that wait for their next game to be agreed. Lapsed ones are forgotten."""
    owner, found = _owner(desk.user), []
    for room, _ in await desk.store.page(owner, None, None, MOST_LISTED, reverse=False):
        record, series = await desk.record(room), await desk.feature(room, Series)
        if record and series and record.status == "finished" and not series.ends_with(record, desk.now):
            standing = series.standing(record, desk.now)
            found.append({"info": record.info(), "seat": record.seat_of(desk.user), "series": standing})
        else:
            await desk.save(Document(owner, room, None))
    return found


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
