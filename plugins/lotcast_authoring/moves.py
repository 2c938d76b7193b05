"""Starts a game with no server, and gives it inputs that can be repeated on a copy."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from typing import Any, Literal, NamedTuple

from lotcast import Game, GameType, Table
from lotcast.testing import Output, Runner, Setup, derive_seeds

Documents = dict[tuple[str, str], bytes | None]
"""What a game has put in `Table.writes`, by shelf and key."""


class Move(NamedTuple):
    """One input. `value` is the answer, a command's name and arguments, or a newcomer's name and entry."""

    kind: Literal["answer", "command", "forfeit", "admit"]
    seat: int
    value: Any = None
    now: float = 0.0

    def make(self, runner: Runner, documents: Documents) -> Output:
        """Give it to the runner. The caller stores what the output writes."""
        kind, seat, value, now = self
        if kind == "answer":
            return runner.answer(seat, runner.prompts[seat].id, value, now)
        if kind == "forfeit":
            return runner.forfeit(seat, "conceded", now)
        if kind == "admit":
            seed = derive_seeds(runner.setup.seeds[0].hex(), seat + 1)[-1]
            return runner.admit(value[0], seed, value[1], now)
        loaded = runner.table.loaded = {}
        while missing := set(runner.needs(seat, *value)) - loaded.keys():
            loaded.update({each: documents.get(each) for each in missing})
        return runner.command(seat, value[0], value[1], now)


def start(
    kind: GameType,
    names: Sequence[str],
    options: Mapping[str, Any],
    entries: Sequence[Any],
    seed: int,
    caster: bool = False,
) -> tuple[Runner, Output, list[Move]]:
    """A drop-in room starts with its creator alone, so the moves that admit the others are given too."""
    seats = range(1 if kind.drop_in else len(names))
    audiences = [(), *((seat,) for seat in seats)]
    if caster and len(seats) > 1:
        audiences.append(tuple(seats))
    setup = Setup("simulation", list(names[: len(seats)]), derive_seeds(str(seed), len(seats)), audiences)
    later = [Move("admit", seat, (names[seat], entries[seat])) for seat in range(len(seats), len(names))]
    return *Runner.start(kind, setup, options, entries[: len(seats)]), later


def loading(kind: GameType, state: bytes, prepare: Callable[[Game], None] = lambda game: None) -> GameType:
    """The same kind, except that its games start from a saved state."""

    def load(table: Table, *_: object) -> Game:
        prepare(game := kind.load(table, state, kind.version))
        return game

    vars(changed := copy(kind))["start"] = load
    return changed
