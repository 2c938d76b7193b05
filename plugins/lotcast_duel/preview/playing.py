"""Plays an author's moves from a position. Nothing is kept, so after a reload they meet the new scripts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec import Raw, Struct

from lotcast import Table
from lotcast.testing import Output, Runner
from lotcast_duel.game_type import DuelType
from lotcast_duel.library import Library
from lotcast_duel.preview.positions import Recording
from lotcast_duel.rules.referee import Referee
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import Die
from lotcast_duel.testing.staged import kit_setup
from lotcast_duel.vocabulary.context import Context
from lotcast_protocol.errors import Refused


class Move(Struct):
    """A seat's answer to its open prompt. With none, its action is cancelled."""

    seat: int
    answer: Any = None
    turns: int = 0
    """Each die that this move rolls lands so many sides further on, so that an author can try them all."""


class Shown(Struct):
    """The table as one seat sees it."""

    seat: int
    snapshot: Raw
    log: list[dict[str, Any]]
    printed: dict[str, Any]
    played: int
    """How many of the moves were legal."""
    rolled: bool
    """Whether the last of them rolled a die."""
    fault: str
    """Why a script failed, if one did in any of them."""
    step: int
    steps: int


@dataclass
class _Dice:
    """It outlives the game, which is loaded again at each cancel."""

    rolled: dict[int, int]
    turns: int = 0


class _PreviewState(GameState[Context]):
    """The rolls that a test stated come up again. Later ones follow the seed."""

    def __init__(self, table: Table, library: Library, dice: _Dice) -> None:
        super().__init__(table, library, Referee)
        self._preview_dice = dice

    def roll(self, die: Die) -> int:
        side = (super().roll(die) + self._preview_dice.turns) % len(die.design.sides)
        return self._preview_dice.rolled.setdefault(self.table.counters["roll"], side)


class _PreviewType(DuelType):
    def __init__(self, library: Library, dice: _Dice) -> None:
        super().__init__(library, "preview")
        self.dice = dice

    def new_state(self, table: Table) -> GameState[Context]:
        return _PreviewState(table, self.library, self.dice)


@dataclass
class Position:
    """A game that waits for its author. It is played once."""

    kind: _PreviewType
    runner: Runner
    log: list[dict[str, Any]]
    step: int = 1
    steps: int = 1

    def play(self, moves: Sequence[Move], seat: int | None, explain: Callable[[Exception], str]) -> Shown:
        """Stops at a move that is not legal. With no `seat`, it shows whoever must act."""
        runner, outputs = self.runner, list[Output]()
        for move in moves:
            if (output := self._make(move)) is None:
                break
            outputs.append(output)
        if seat is None or seat >= len(runner.setup.names):
            seat = min(runner.prompts, default=0)
        log = [*self.log, *(event for each in outputs for event in _events(each))]
        snapshot = runner.snapshot((seat,))
        printed = self.kind.printed(snapshot + msgspec.json.encode(log))
        rolled = bool(outputs and outputs[-1].rolls)
        fault = next((explain(error) for each in outputs[::-1] for error in each.faults), "")
        return Shown(seat, Raw(snapshot), log, printed, len(outputs), rolled, fault, self.step, self.steps)

    def _make(self, move: Move) -> Output | None:
        if (prompt := self.runner.prompts.get(move.seat)) is None:
            return None
        self.kind.dice.turns = move.turns
        try:
            if move.answer is None:
                return self.runner.cancel(prompt.seat, prompt.id)
            return self.runner.answer(prompt.seat, prompt.id, move.answer)
        except Refused:
            return None


def from_recording(library: Library, recording: Recording, number: int) -> Position:
    """Steps count from 1. A number past the end is the last."""
    steps = recording.steps[:number]
    step, opening = steps[-1], max(at for at, each in enumerate(steps) if each.first)
    # A prompt may list every title or subtype, so the game must have the cards that the test had.
    absent = () if recording.host_data else library.data.cards
    printed = {code: each for code, each in library.printed.items() if code not in absent} | recording.made_up
    kind = _PreviewType(library.with_printed(printed), _Dice(dict(step.rolled)))
    runner, output = Runner.resume(kind, kit_setup(step.seats), step.state, step.progress)
    log = [event for each in steps[opening:] for event in each.events]
    return Position(kind, runner, log + (_events(output) if output else []), len(steps), len(recording.steps))


def from_deck(library: Library, name: str, seed: str) -> Position:
    """Both seats play the ready deck, whether or not it is legal yet."""
    kind, options = _PreviewType(library, _Dice({})), {"format": "open"}
    runner, output = Runner.start(kind, kit_setup(2, seed), options, [kind.check_entry(name, options)] * 2)
    return Position(kind, runner, _events(output))


def _events(output: Output) -> list[dict[str, Any]]:
    return msgspec.json.decode(frame)["events"] if (frame := output.frames[0]) else []
