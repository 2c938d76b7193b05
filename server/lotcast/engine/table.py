"""Everything outside its own state that a game may touch: players, chance, time and other rooms."""

from collections.abc import Generator, Mapping, Sequence
from types import coroutine
from typing import Any, NoReturn, TypeVar

from lotcast.engine.chance import draw
from lotcast_protocol.prompts import Prompt
from lotcast_protocol.updates import Narration, Result

T = TypeVar("T")


def placed(items: Sequence[T], at: int, item: T) -> list[T]:
    """A copy with the item at that position, which may be just past the end."""
    return [*items[:at], item, *items[at + 1 :]]


class GameOver(BaseException):
    """Unwinds every open effect. It is no `Exception`, so that a card cannot catch it by accident."""

    def __init__(self, result: Result) -> None:
        self.result = result


class Table:
    """A game's only way to its players, to chance and time, and to other rooms."""

    def __init__(self, names: Sequence[str], seeds: Sequence[bytes]) -> None:
        self.names = list(names)
        self.room = ""
        """This room's id, which is its address for letters."""
        self.now = 0.0
        """The time of the input being handled, in seconds since the epoch."""
        self.counters: dict[str, int] = {}
        self.absent: Mapping[int, str] = {}
        """Seats that have forfeited, and why. Their prompts get the default answer."""
        self.disabled: frozenset[str] = frozenset()
        """Abilities that the players switched off after repeated faults."""
        self.declaring: int | None = None
        """While this seat alone is prompted, output is held back and the seat may cancel.
        It has no effect once anything after the action's first prompt has been shown."""
        self.events: list[tuple[int | None, Narration]] = []
        self.rolls: list[tuple[int, int, int]] = []
        self.letters: list[tuple[str, Any]] = []
        self.revealed = False
        self.writes: dict[tuple[str, str], bytes | None] = {}
        """Documents to store with this move, by shelf and key. None deletes one. No rollback takes them
        back, so they are for rooms that only take commands."""
        self.loaded: dict[tuple[str, str], bytes | None] = {}
        """The documents that `Game.needs` named for the command in hand."""
        self.observing: list[tuple[str, int, str]] = []
        self.code: str | None = None
        """During `Game.admit`, the invitation code that the newcomer gave."""
        self.renew_code = False
        """Set it to give a private room a new invitation code with this move, and drop its spectators."""
        self.listed: bool | None = None
        """Set it to list the room with this move, or to make it private and drop its spectators."""
        self.reopen = False
        """A command may set it while the open action has changed nothing, to begin a new `step`."""
        self._seeds = list(seeds)

    def fill_seat(self, seat: int, name: str, seed: bytes) -> None:
        self.names, self._seeds = placed(self.names, seat, name), placed(self._seeds, seat + 1, seed)
        self.absent = {at: reason for at, reason in self.absent.items() if at != seat}

    @coroutine
    def ask(self, prompt: Prompt) -> Generator[Sequence[Prompt], list[Any], Any]:
        """Pause until the prompt's seat has given a legal answer."""
        return (yield (prompt,))[0]

    @coroutine
    def ask_all(self, prompts: Sequence[Prompt]) -> Generator[Sequence[Prompt], list[Any], list[Any]]:
        """Ask several seats at once, one prompt each. Nobody learns an answer until all are in."""
        return (yield prompts)

    def tell(self, event: Narration, only: int | None = None) -> None:
        """Narrate to everyone, or to the audiences that see one seat's secrets."""
        self.events.append((only, event))

    def send(self, room: str, letter: Any) -> None:
        """Post `{"command": name, "arguments": {...}}` to another room. It leaves when its action ends."""
        self.letters.append((room, letter))

    def observe(self, room: str, seat: int, reference: str) -> None:
        """From a command, ask to be told how a match ends. The seat's user must be waiting for it to begin.

        The letters `observing` and then `observed` come back, or at any point `unobserved`.
        """
        self.observing.append((room, seat, reference))

    def dismiss(self, seat: int, reason: str) -> None:
        """Mark a seat as absent. In a drop-in room, that ends its membership."""
        self.absent = {**self.absent, seat: reason}

    def count(self, counter: str) -> int:
        """The next number, from 1, of a series that no undo or rollback rewinds."""
        number = self.counters[counter] = self.counters.get(counter, 0) + 1
        return number

    def reveal(self) -> None:
        """Note that someone has learnt something new, so the action can no longer be cancelled."""
        self.declaring = None
        self.revealed = True
        self.count("reveal")

    def roll(self, size: int, what: str = "") -> int:
        """A public, verifiable number from 0 to `size` - 1.

        `what` names the thing rolled, such as one die. Imagined alternatives then give it the same luck.
        """
        self.declaring = None
        counter = self.count("roll")
        result = draw(self._seeds[0], counter, size)
        self.rolls.append((counter, size, result))
        return result

    def sample(self, seat: int, items: Sequence[T], count: int | None = None) -> list[T]:
        """Some or all of the items in random order, from that seat's secret stream."""
        self.reveal()
        rest, seed, stream = list(items), self._seeds[seat + 1], f"draw{seat}"
        wanted = len(rest) if count is None else min(count, len(rest))
        return [rest.pop(draw(seed, self.count(stream), len(rest))) for _ in range(wanted)]

    def finish(self, result: Result) -> NoReturn:
        raise GameOver(result)
