"""Finds one seat's secrets reaching another, in a game of which it knows nothing.

The game's `redeal` says what a seat has not seen. Whatever that replaces must make no difference to what the
seat, or a spectator, is sent.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import zip_longest
from random import Random
from typing import Any, NamedTuple

import orjson
from msgspec.structs import replace

from lotcast import Audience, Game
from lotcast.testing import Output, Runner, SavedTable, Setup
from lotcast_authoring.audit import Auditor, Broken, difference
from lotcast_authoring.moves import Move, loading
from lotcast_protocol.errors import Refused
from lotcast_protocol.patches import as_sent, diff

ADVICE = (
    "If it is secret, keep it out of that view, or tell it with `only=`. "
    "If it may be known, keep it in the state and have `redeal` leave it alone."
)


@dataclass
class Evidence:
    """How much there was to keep secret, and how much of it `redeal` brought under the check."""

    can_redeal: bool
    draws: bool = False
    """The game called `table.sample`."""
    private_views: bool = False
    """What a seat saw beyond the public view changed during the game."""
    redeals: int = 0
    """How often `redeal` changed the state."""
    changed_views: int = 0
    """How often it changed another seat's view."""


class _Action(NamedTuple):
    """An action's checkpoint, and the moves since."""

    setup: Setup
    state: bytes
    table: SavedTable
    moves: tuple[Move, ...] = ()


class SecrecyAuditor(Auditor):
    """It must be given every move."""

    def __init__(self, runner: Runner, every: int = 1) -> None:
        super().__init__(runner, every)
        self.evidence = Evidence(type(runner.game).redeal is not Game.redeal)
        self._rng = Random(runner.setup.seeds[0])
        self._action = self._ended = _Action(runner.setup, runner.state, runner.saved_table)
        """The open action, and the one that the latest move was made in."""
        self._frames: Sequence[bytes | None] = ()
        self._words: list[set[str]] = []
        self._earlier_words: set[str] = set()
        self._private: dict[Audience, Any] = {}

    def observe(self, output: Output, move: Move | None) -> None:
        runner = self.runner
        if move:
            self._action = self._ended = self._action._replace(moves=(*self._action.moves, move))
        if output.state is not None:
            self._action = _Action(runner.setup, runner.state, runner.saved_table)
        self._frames, self._earlier_words = output.frames, set().union(*self._words)
        self._words = [set(_strings(view)) for view in self.views]

    def inspect(self) -> None:
        runner = self.runner
        self.evidence.draws |= any(name.startswith("draw") for name in runner.table.counters)
        seats = [audience[0] for _, audience in self.followed() if len(audience) == 1]
        for seat in seats:
            private = diff(self.views[0], self.views[seat + 1])
            self.evidence.private_views |= self._private.setdefault((seat,), as_sent(private)) != private
        # A game may show everything once it is over.
        if self.evidence.can_redeal and runner.result is None:
            for seat in seats:
                self._check_view(seat, self._check_output(seat))

    def _check_output(self, seat: int) -> bytes:
        """Play the action again, really and redealt. Gives what the seat is sent when it is redealt."""
        action, told = self._ended, b""
        if seat >= len(action.setup.names):
            return told
        (real, outputs), (guess, guessed) = self._replay(action), self._replay(action, seat)
        for mine, its in zip(outputs, guessed, strict=False):
            told += its.frames[seat + 1] or b""
            for at in seat + 1, 0:
                if mine.frames[at] == its.frames[at]:
                    continue
                sent, otherwise = (orjson.loads(each.frames[at] or "{}") for each in (mine, its))
                over = real.result is not None or guess.result is not None
                seen, instead = (as_sent(it.game.view(action.setup.audiences[at])) for it in (real, guess))
                if over or _reordered(sent, otherwise, seen):
                    return told
                if _known(real.game, seat) == _known(guess.game, seat):
                    if diff(instead, seen):
                        raise self._leak(seat, at, "has in its view", difference(instead, seen))
                    raise self._leak(seat, at, "is sent", _telling_part(sent, otherwise))
                return told
        return told

    def _check_view(self, seat: int, told_anyway: bytes) -> None:
        runner, outputs = self._replay(self._action)
        for _ in outputs:
            pass
        game, audiences = runner.game, runner.setup.audiences
        saved, before = game.save(), [as_sent(game.view(each)) for each in audiences]
        known = _known(game, seat)
        game.redeal(seat, self._rng)
        after = [as_sent(game.view(each)) for each in audiences]
        self.evidence.redeals += game.save() != saved
        for at in seat + 1, 0:
            if before[at] != after[at]:
                raise self._leak(seat, at, "has in its view", difference(after[at], before[at]))
        if _known(game, seat) != known:
            raise Broken(
                f"What `redeal` gives seat {seat} depends on the secrets that it replaces. "
                "Sort the unseen things before you shuffle them, and use only the `rng` that is given."
            )
        self.evidence.changed_views += before != after
        # No redeal leaves a deal's own outcome alone, so look for newly dealt things by name.
        hidden = set(_strings(before)) - set(_strings(after[:1] + after[seat + 1 : seat + 2]))
        moved = {
            word
            for old, new in zip(before, after, strict=True)
            for word in {*_strings(old)} - {*_strings(new)}
        }
        for word in sorted(hidden & moved - self._earlier_words - set(runner.table.names)):
            named = re.compile(rf"(?<!\w){re.escape(word)}(?!\w)")
            for at in seat + 1, 0:
                update = orjson.loads(self._frames[at] or "{}")
                found = next(
                    filter(named.search, _strings([update.get("events"), update.get("prompt")])), None
                )
                if found and len(word) > 1 and not word.isdigit() and not named.search(told_anyway.decode()):
                    raise self._leak(seat, at, "is told", f"{word!r}, in {found!r}")

    def _replay(self, action: _Action, guessing: int | None = None) -> tuple[Runner, Iterator[Output]]:
        """A copy at the action's start, and its outputs, which it plays as they are asked for."""
        kind, setup, then = self.runner.kind, action.setup, action.table

        def prepare(game: Game) -> None:
            game.table.counters, game.table.absent = dict(then.counters), then.absent
            if guessing is not None:
                game.redeal(guessing, self._rng)

        if guessing is not None:
            kept = 0, guessing + 1
            seeds = [it if at in kept else sha256(it).digest() for at, it in enumerate(setup.seeds)]
            setup = replace(setup, seeds=seeds)
        runner, first = Runner.start(loading(kind, action.state, prepare), setup, {}, (), then.now)

        def outputs() -> Iterator[Output]:
            yield first
            for move in action.moves:
                if move.kind == "answer" and move.seat not in runner.prompts:
                    return
                try:
                    output = move.make(runner, self.documents)
                except Refused:  # With other secrets, the move may be illegal.
                    return
                if output.faults:
                    return
                yield output

        return runner, outputs()

    def _leak(self, seat: int, at: int, verb: str, what: str) -> Broken:
        who = self.describe(self.runner.setup.audiences[at])
        return Broken(
            f"A secret leaks: {who} {verb} {what}, which `redeal` says seat {seat} has not seen. {ADVICE}"
        )


def _known(game: Game, seat: int) -> bytes:
    """The same for any two games that the seat cannot tell apart. It spoils the game."""
    game.redeal(seat, Random(0))
    return game.save()


def _reordered(sent: Any, otherwise: Any, view: Any) -> bool:
    """Whether two updates differ only in the order of things in view, as when two deals are alike."""
    one, other, shown = (re.findall(r"\w+", str(each)) for each in (sent, otherwise, view))
    moved = {word for word, instead in zip(one, other, strict=False) if word != instead}
    return bool(moved) and sorted(one) == sorted(other) and moved <= set(shown)


def _telling_part(sent: Any, otherwise: Any) -> str:
    for event, instead in zip_longest(sent.get("events", ()), otherwise.get("events", ())):
        if event != instead:
            return f"the event {event!r:.200} (with other secrets, {instead!r:.200})"
    return difference(otherwise, sent)


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings(each)
