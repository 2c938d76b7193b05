"""What a game plugin implements."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Protocol

from msgspec import Struct

from lotcast.engine.table import Table
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.patches import Op, diff
from lotcast_protocol.prompts import Prompt
from lotcast_protocol.updates import Result

Audience = tuple[int, ...]
"""The seats whose secrets a viewer may see: none for a spectator, one for a player."""


class Fault(Exception):
    """Raised from a plugin's own exception, to name the ability that is to blame."""

    def __init__(self, ability: str, name: str, plugin: str) -> None:
        super().__init__(f"{name} ({ability}, plugin {plugin})")
        self.ability = ability
        self.name = name
        self.plugin = plugin


class Unavailable(Exception):
    """A saved game needs something that is not installed. The message tells its players what.

    From a hook, it tells the operator what to put right, and `lotcast serve` does not start.
    """


class Shelves(Protocol):
    """Reads the documents that a game has put in `Table.writes`."""

    async def get(self, shelf: str, keys: Sequence[str]) -> list[bytes | None]: ...

    async def page(
        self,
        shelf: str,
        after: str | None = None,
        before: str | None = None,
        limit: int = 100,
        reverse: bool = False,
    ) -> list[tuple[str, bytes]]:
        """In order of key, between two exclusive bounds. `reverse` starts from the high end."""


class Game(ABC):
    """The state and rules of one room. It does no I/O, and takes time and chance from its table."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._shown: dict[Audience, Any] = {}

    stepping: ClassVar[bool] = True
    """False for a room that only takes commands."""

    async def step(self) -> None:
        """Play one action. The game is saved before each, so nothing may live on in local variables."""
        raise NotImplementedError

    @abstractmethod
    def save(self) -> bytes:
        """The whole state between two actions."""

    @abstractmethod
    def view(self, audience: Audience) -> Any:
        """What the audience may see, as JSON that shares no mutable part with the state."""

    def shown(self, audience: Audience) -> Any:
        """The view as of the last call to `patches`."""
        if audience not in self._shown:
            self._shown[audience] = self.view(audience)
        return self._shown[audience]

    def patches(self, audiences: Sequence[Audience]) -> list[list[Op]]:
        """Each audience's changes since the last call. Override it and `shown` to avoid diffing."""
        patches = []
        for audience in audiences:
            view = self.view(audience)
            patches.append(diff(self.shown(audience), view))
            self._shown[audience] = view
        return patches

    async def command(self, seat: int | None, command: Any) -> None:
        """Carry out a seat's command, or a letter with no seat. It may raise `Refused`, but not prompt."""
        raise Refused(Code.ILLEGAL, "This game takes no commands.")

    def needs(self, seat: int | None, command: Any) -> Iterable[tuple[str, str]]:
        """The shelf and key of each document that the command reads. It is asked until all are `loaded`."""
        return ()

    async def query(self, audience: Audience, query: Any, shelves: Shelves) -> Any:
        """Answer one of `GameType.room_queries` with JSON, or raise `Refused`. It must change nothing."""
        raise NotImplementedError

    def release(self) -> None:  # noqa: B027
        """The server is done with this object. Break its reference cycles, if it has many.

        Otherwise its memory waits for a full collection, which holds up every room.
        """

    def redeal(self, seat: int, rng: Random) -> None:
        """Replace all that the seat has not seen with a guess, in place, so that bots can look ahead.

        It is called on a copy, possibly in mid-action. The guess must owe nothing to what it replaces.
        """
        raise NotImplementedError

    def skip_save(self) -> None:  # noqa: B027
        """An imagined game is never saved, and gets this call before each action instead."""

    def knows_code(self, code: str) -> bool:
        """Whether this is one of the game's own invitation codes, which serve in place of the room's."""
        return False

    def seat_for(self, code: str) -> str | None:
        """If that is a code which gives a member their seat back, their name. It lets nobody watch."""
        return None

    def changed_names(self) -> Mapping[int, str]:
        """What a `GameType.drop_in` room now calls its seats' holders, for the lobby to list."""
        return {}

    def changed_options(self) -> Mapping[str, Any]:
        """The options of a `GameType.drop_in` room that have changed, for the lobby to list."""
        return {}

    def admit(self, seat: int, entry: Any) -> None:
        """Take in a newcomer to a `GameType.drop_in` room, or raise `Refused`."""
        raise Refused(Code.FULL, "This room takes no more members.")

    def forfeit(self, seat: int, reason: str) -> None:
        """React to a seat joining `table.absent`, possibly in mid-action."""
        present = [each for each in range(len(self.table.names)) if each not in self.table.absent]
        if self.stepping and len(present) <= 1:
            self.table.finish(Result(present, reason))


class Bot(Protocol):
    """A player that the server runs, in a worker process. It should keep no state between calls."""

    def __call__(self, prompt: Prompt, view: Callable[[], Any], rng: Random) -> Any:
        """Answer the prompt. `view()` gives what its seat may see."""


def random_bot(prompt: Prompt, view: Callable[[], Any], rng: Random) -> Any:
    """The bot that every game has. It gives any legal answer."""
    return prompt.random(rng)


class GameType(ABC):
    """A kind of room."""

    name: str
    title: str
    version = 1
    """The version of the format that `Game.save` writes."""
    min_seats = 2
    max_seats = 2
    drop_in = False
    """True if the room starts with its creator alone, and people join at any time, up to `max_seats`.
    Its game must not be `stepping`. Whoever is absent from its table is no longer a member."""
    reuses_seats = False
    """True if a newcomer to a `drop_in` room takes an absent member's seat, so that departures cost nothing.
    The newcomer cannot read what that seat was sent before, so its first patch should replace the view."""
    expires = True
    """False if its rooms are kept however long nobody uses them."""
    commands: Mapping[str, type[Struct]] = {}
    """What a seat may send, by name."""
    letters: Mapping[str, type[Struct]] = {}
    """The commands that only another room or the server may send."""
    queries: Mapping[str, type[Struct]] = {}
    """What anyone may ask outside a room, by name."""
    room_queries: Mapping[str, type[Struct]] = {}
    """What whoever follows a room may ask of its game, by name."""
    bots: Mapping[str, Bot] = {"random": random_bot}
    browser_view: Path | None = None
    """A folder of ES modules that draws this game in the browser, starting from `view.js`."""
    edition = ""
    """Names the reference data that it plays with, if that can change. A room's record keeps it."""
    revisions: Mapping[str, str] = {}
    """By plugin, anything that changes with its code. Tables are told of that as of a new version."""

    def check_options(self, options: Mapping[str, Any]) -> dict[str, Any]:
        """A table's options with defaults filled in, or `Refused`."""
        if options:
            raise Refused(Code.ILLEGAL, f"{self.title} has no options.")
        return {}

    def check_entry(self, entry: Any, options: Mapping[str, Any]) -> Any:
        """What a player brings to a seat, such as a deck, as plain JSON; or `Refused`. It is secret."""
        return None

    async def read_entry(self, entry: Any, options: Mapping[str, Any]) -> Any:
        """How the server calls `check_entry`. Where that is heavy work, `offload` it from here."""
        return self.check_entry(entry, options)

    def seat_names(self, seats: int, options: Mapping[str, Any]) -> Sequence[str]:
        """A name for each seat, if players may choose among them. Seats of one name are a team."""
        return ()

    def summary(self, entry: Any) -> dict[str, str]:
        """Words for a checked entry: its `team`, public once a game begins, and its owner's `name` for it."""
        return {}

    async def query(self, query: Any) -> Any:
        """Answer one of `queries` with JSON, or raise `Refused`. It runs on the event loop and may do I/O."""
        raise NotImplementedError

    @abstractmethod
    def start(self, table: Table, options: Mapping[str, Any], entries: Sequence[Any]) -> Game:
        """A new game, before its first step."""

    @abstractmethod
    def load(self, table: Table, state: bytes, version: int) -> Game:
        """A game saved in this or any earlier format version, or `Unavailable`."""

    async def pin(self, edition: str, store: Any) -> "GameType":
        """The kind that plays with that edition or, given none, with the present one.

        It is asked before a game starts or loads, and keeps each edition once, as a document in the `Store`.
        """
        return self

    def plugins_used(self, entries: Sequence[Any]) -> set[str]:
        """The other plugins that a game with these entries depends on."""
        return set()

    def catalogue(self) -> dict[str, Any]:
        """Public, cacheable reference data for clients."""
        return {}

    def printed(self, output: bytes) -> dict[str, Any]:
        """The part of the catalogue that this stored output mentions, to be kept with its replay."""
        return {}

    def schemas(self) -> dict[str, Any]:
        """JSON Schemas by name: `view`, `event`, `options` and `entry`."""
        return {}
