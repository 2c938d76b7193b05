"""A game whose dice land as a test says, and which notes the choices that were made for a player."""

from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from msgspec import Struct

from lotcast import Table
from lotcast.testing import Setup, derive_seeds
from lotcast_duel.library import Library
from lotcast_duel.rules.referee import Referee
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import Die
from lotcast_duel.testing.matching import Offer, offers
from lotcast_duel.vocabulary.context import Context
from lotcast_protocol.prompts import Distribute, Prompt

MAX_ROLLS = 1_000
NAMES = "ABCD"


class Forced(NamedTuple):
    """A choice that had one legal answer. A test may state it, or leave it out."""

    seat: int
    options: list[Offer]
    shares: list[int] | None


@dataclass
class Staging:
    """What a test has arranged. It outlives the game, which is loaded again at each audit and cancel."""

    library: Library
    rolls: deque[str] = field(default_factory=deque)
    rolled: dict[int, int] = field(default_factory=dict)
    """The side that each roll gave, by the roll's number."""


class Step(Struct):
    """A moment at which a scenario waited for a player, from which a preview can play on."""

    seats: int
    state: bytes
    progress: bytes
    rolled: dict[int, int]
    events: list[dict[str, Any]]
    """What everyone was told since the scenario's last step."""
    first: bool


def kit_setup(seats: int, seed: str = "kit") -> Setup:
    return Setup("kit", list(NAMES[:seats]), derive_seeds(seed, seats), [(), *((s,) for s in range(seats))])


class StagedState(GameState[Context]):
    """Rolls what the test asked for, or else the die's last side."""

    def __init__(self, table: Table, staging: Staging) -> None:
        super().__init__(table, staging.library, Referee)
        self.staging = staging
        self.forced: list[Forced] = []

    def ask(self, prompt: Prompt, forced: bool = False) -> Awaitable[Any]:
        if forced:
            self.forced.append(forced_choice(self, prompt))
        return super().ask(prompt, forced)

    def skip(self, prompt: Callable[[], Prompt]) -> None:
        self.forced.append(forced_choice(self, prompt()))
        super().skip(prompt)

    def roll(self, die: Die) -> int:
        super().roll(die)
        counter, rolls, rolled = self.table.counters["roll"], self.staging.rolls, self.staging.rolled
        if counter not in rolled:
            if counter > MAX_ROLLS:
                raise AssertionError("The dice go on rolling. If a roll-off ties, state its rolls.")
            rolled[counter] = side_index(die, rolls.popleft()) if rolls else len(die.design.sides) - 1
        return rolled[counter]


def forced_choice(game: GameState[Context], prompt: Prompt) -> Forced:
    shares = prompt.default if isinstance(prompt, Distribute) else None
    return Forced(prompt.seat, offers(game, getattr(prompt, "options", [])), shares)


def side_index(die: Die, side: str) -> int:
    printed = die.design.printed
    if side not in printed.sides:
        raise LookupError(f"{printed.name}'s die has no side {side}. It has {' '.join(printed.sides)}.")
    return printed.sides.index(side)
