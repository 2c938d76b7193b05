"""What a plugin implements in order to add something, such as a clock, to the rooms of any game."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Protocol, Self, TypeVar

from msgspec import Raw, Struct

from lotcast.engine.game import Audience, GameType
from lotcast.plugins.calls import Function
from lotcast.records import Document, JournalEntry, Letter, Member, RoomRecord
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Create
from lotcast_protocol.updates import Narration, Result

F = TypeVar("F", bound="Feature")


class Caller(NamedTuple):
    """Who makes a call in a room."""

    user: str
    name: str
    seat: int | None
    """None for a spectator."""
    roles: tuple[str, ...] = ()
    badge: str = ""

    def require_seat(self) -> int:
        """The caller's seat. A spectator is refused."""
        if self.seat is None:
            raise Refused(Code.FORBIDDEN, "A spectator cannot do that.")
        return self.seat


class Checkpoint(Struct, frozen=True, array_like=True):
    """A game as saved between two actions, which it can go back to. It holds secrets."""

    entry: int
    state: bytes
    version: int
    counters: dict[str, int]
    absent: int
    """How many seats had forfeited."""


class Move(NamedTuple):
    """An input that the public will see, and what came of it. It is about to become entry `number`."""

    number: int
    entry: JournalEntry
    began: Checkpoint | None
    """Where the action that took the input began. The game's start has none."""
    ends_action: bool
    ends_game: bool
    result: Result | None = None
    """How the game has ended, if it has: the seats in `winners`, and a `reason`."""


class RoomContext(Protocol):
    """What a feature may read of its room, and do to it. Use it only within the method that was given it."""

    @property
    def record(self) -> RoomRecord:
        """With what the move in hand changes, such as the seating, but for its `ending`."""

    @property
    def game(self) -> GameType:
        """The room's kind of game."""

    @property
    def now(self) -> float:
        """Seconds since 1970. While the room is in memory, no step of the system's clock affects it."""

    @property
    def present(self) -> Collection[str]:
        """The users who are connected to their seats."""

    @property
    def waiting(self) -> list[int]:
        """The seats that hold prompts."""

    @property
    def absent(self) -> Collection[int]:
        """The seats that have forfeited a game that goes on."""

    @property
    def live(self) -> bool:
        """Whether the game has begun, and is not over, parked, paused or voting on a fault."""

    @property
    def counters(self) -> Mapping[str, int]:
        """The game's counts, such as `roll` and `reveal`. None of them ever goes back."""

    def feature(self, kind: type[F]) -> F | None:
        """Another feature of this room, if the room has it."""

    def check_entry(self, entry: Any) -> Any:
        """What the game makes of an entry for this table, or `Refused`."""

    def shown(self, seats: Audience = ()) -> Any:
        """A running game's view, for the public or for one seat. Do not change it."""

    async def updates(self, audience: int, after: int, limit: int) -> list[Raw]:
        """An audience's stored updates, from its number `after` + 1."""

    async def forfeit(self, seat: int, reason: str) -> None:
        """Take a seat out of the game. Like `close` and `rewind`, it is stored at once, with all fields."""

    async def close(self, reason: str) -> None:
        """End a running game with no result, or remove a room whose game has not begun."""

    async def rewind(self, to: Checkpoint, notice: Narration) -> None:
        """Go back to a checkpoint since the latest forfeit. What came after it is marked void."""

    async def command(self, name: str, arguments: Mapping[str, Any]) -> None:
        """Run one of the game's `letters`, and store it at once."""

    async def amend(self, **changes: Any) -> None:
        """Store at once a new `paused`, or before the game begins, new `members`."""

    def write(self, *writes: Document | Letter) -> None:
        """Store these in this room's next commit."""

    async def require_spare_seat(self, user: str) -> None:
        """Raise `Refused` if the user has as many unfinished rooms as the server allows."""

    def open_room(self, like: Create, members: Sequence[Member], carrying: "Feature") -> RoomRecord:
        """Open a room for those members in this room's next commit, with `like`'s game and settings."""

    def open_sequel(self, members: Sequence[Member], carrying: "Feature") -> RoomRecord:
        """Open a room like this one, with fresh secrets, in this room's next commit."""


class Feature(Struct):
    """An addition to rooms. Its fields are its state in one room, committed with whatever changed them.

    A room has it from the start if `create.table` names it, or else from the first of its calls. Until then
    it costs nothing. If `moved`, `attended`, `restored`, `closing`, `alarm` or `ring` fails, the feature is
    switched off in that room, and the game goes on.
    """

    name: ClassVar[str]
    """Its key in `create.table`, in `feature` messages and in the store."""
    version: ClassVar[int] = 1
    """Raise it, and write `migrate`, when stored fields would no longer fit. A field with a default fits."""
    setting: ClassVar[Any] = None
    """The type of its value in `create.table`, if it takes one."""
    on_demand: ClassVar[bool] = False
    """True if its calls work without a setting. Its fields then need defaults."""
    sees_all: ClassVar[bool] = False
    """True if it needs the updates of `RoomRecord.full_audience` to be stored."""
    keeps_seats: ClassVar[bool] = False
    """True if `leave` gives up no seat, even before the game has begun."""
    calls: ClassVar[Sequence[Function]] = ()
    """Methods that take a `RoomContext`, a `Caller` and keyword-only arguments, and return JSON.
    A client calls one as `FEATURE.METHOD`. If it raises `Refused`, its changes to fields are dropped."""

    @classmethod
    def migrate(cls, fields: Any, version: int) -> Any:
        """Turn the fields that an earlier `version` stored, as a plain dict, into today's."""
        return fields

    @classmethod
    def suits(cls, game: GameType) -> bool:
        """Whether that game's rooms may have it."""
        return not game.drop_in

    @classmethod
    def open(cls, setting: Any, record: RoomRecord) -> Self | None:
        """Its state in a new room, or None if the setting turns it off. It may raise `Refused`."""
        return cls()

    @classmethod
    def begins(cls, room: RoomContext) -> bool:
        """Whether a room that lacks this `on_demand` feature gets it now that `room.present` has changed."""
        return False

    def view(self, room: RoomContext, user: str | None) -> Any:
        """The JSON that a viewer is sent, or None. `user` is None for a spectator who is not singled out."""

    def singles_out(self, user: str) -> bool:
        """Whether this spectator's view differs from the rest."""
        return False

    def admit(self, room: RoomContext, user: str, to_seat: bool) -> None:
        """Raise `Refused` to keep a newcomer from a seat, or from watching."""

    def moved(self, room: RoomContext, move: Move) -> None:
        """Called before a move is stored, and as the game starts.

        A private declaration is no move until it is shown.
        """

    def attended(self, room: RoomContext) -> None:
        """Called when `room.present` changes, and when the room is amended."""

    def restored(self, room: RoomContext) -> None:
        """Called when the room comes back into memory. The server may have been down meanwhile."""

    def closing(self, room: RoomContext, reason: str) -> None:
        """Called before `close` removes a room that has no running game, which is no move."""

    async def receive(self, room: RoomContext, letter: Mapping[str, Any]) -> None:
        """Take a `Letter`'s arguments. It counts once, with the first commit. `Refused` drops it."""

    def alarm(self) -> float | None:
        """When to call `ring`. A room with an alarm stays in memory."""
        return None

    async def ring(self, room: RoomContext) -> None:
        """It must move or clear the alarm."""
