"""Runs a stated position through the real runner, and audits every input."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import orjson

from lotcast import Table
from lotcast.testing import Output, Runner
from lotcast_duel.audit import Auditor
from lotcast_duel.decks.build import Build
from lotcast_duel.decks.building import deck_problems, team_problems
from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.tournament import format_problems
from lotcast_duel.game import Duel
from lotcast_duel.game_type import DuelType
from lotcast_duel.library import Library
from lotcast_duel.state import saving
from lotcast_duel.testing import laying, position
from lotcast_duel.testing.position import EMPTY_FIELD, Side, Spec
from lotcast_duel.testing.seat import Seat, is_forced
from lotcast_duel.testing.staged import Forced, StagedState, Staging, Step, forced_choice, kit_setup


class _StagedType(DuelType):
    def __init__(self, staging: Staging) -> None:
        self.library = staging.library
        self.staging = staging
        self.opening = b""

    def new_state(self, table: Table) -> StagedState:
        return StagedState(table, self.staging)

    def start(self, table: Table, options: Mapping[str, Any], entries: Sequence[Any]) -> Duel:
        if isinstance(entries[0], Deck):
            return super().start(table, options, entries)
        game = self.new_state(table)
        saving.begin(game)
        laying.lay_out(game, entries, options["battlefield"], options["control"])
        game.state.arh_rules = self.library.formats[options["format"]].arh_rules
        if options["round"] == 0:
            game.flow.phase = "setup_end"
            return Duel(game)
        game.flow.phase, game.flow.round = "action", options["round"]
        players = game.state.players
        game.flow.passers = tuple(game.around(players[options["turn"]])[::-1][: options["passes"]])
        game.state.claimers = tuple(players[seat] for seat in options["claimed"])
        game.new_turn(players[options["turn"]])
        game.turn.prepared = options["prepared"]
        if options["extras"]:
            game.turn.acted = game.turn.eventful = True
            game.turn.extras = tuple(players[seat] for seat in options["extras"])
        self.opening = game.store.save()
        return Duel(game)


class Scenario:
    """Unpack it for the players: `a, b = duel(...)`."""

    def __init__(self, library: Library, entries: Sequence[Side | Deck], options: Mapping[str, Any]) -> None:
        seats = range(len(entries))
        self.staging = Staging(library)
        self.log: list[str] = []
        """What everyone has been told, a sentence an event."""
        self.forced: list[Forced] = []
        self.seats = [Seat(self, seat) for seat in seats]
        self.steps: list[Step] = []
        self._events: list[dict[str, Any]] = []
        setup = kit_setup(len(seats))
        self.runner, output = Runner.start(kind := _StagedType(self.staging), setup, options, entries)
        self.opening = kind.opening
        """A position in the action phase as it was laid out and saved, before anything happened."""
        self._auditor = Auditor(self.runner)
        self.take(output)

    def __iter__(self) -> Iterator[Seat]:
        return iter(self.seats)

    @property
    def game(self) -> StagedState:
        duel = self.runner.game
        assert isinstance(duel, Duel) and isinstance(duel.game_state, StagedState)
        return duel.game_state

    def take(self, output: Output) -> None:
        for fault in output.faults:
            raise fault
        if frame := output.frames[0]:
            events = orjson.loads(frame)["events"]
            self._events += events
            self.log += [event["text"] for event in events]
        self.forced += self.game.forced
        self.game.forced = []
        self._auditor.check(output)
        for seat, prompt in self.runner.prompts.items():
            if is_forced(prompt):
                self.forced.append(forced_choice(self.game, prompt))
                return self.answer(seat, prompt.default)
        saved = self.runner.state, self.runner.progress(), dict(self.staging.rolled)
        self.steps.append(Step(len(self.seats), *saved, self._events, first=not self.steps))
        self._events = []
        return None

    def answer(self, seat: int, answer: Any) -> None:
        self.take(self.runner.answer(seat, self.runner.prompts[seat].id, answer))

    def stop_resolving(self) -> None:
        for seat, prompt in list(self.runner.prompts.items()):
            if prompt.purpose == "resolve_more":
                self.answer(seat, [])

    def finish(self) -> None:
        self.stop_resolving()
        for seat, prompt in self.runner.prompts.items():
            if prompt.purpose != "action":
                raise AssertionError(
                    f"The test left a prompt unanswered. {self.seats[seat].describe_prompt()}"
                )
        if self.staging.rolls:
            raise AssertionError(f"These rolls were never made: {' '.join(self.staging.rolls)}")


class Scenarios:
    """The `duel` fixture."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.started: list[Scenario] = []

    def __call__(
        self,
        *sides: Side,
        battlefield: Spec = EMPTY_FIELD,
        control: int = 0,
        turn: int = 0,
        round: int = 2,
        passes: int = 0,
        format: str = "all",
        claimed: Sequence[int] = (),
        extras: Sequence[int] = (),
        prepared: bool = False,
    ) -> Scenario:
        """A position in the action phase. `control` and `turn` are seats, and `passes` were just made.

        With `round=0`, setup is about to end. `claimed` lists the seats that have claimed. With `extras`, the
        turn's own action is over and those seats have extra ones. If the action is `prepared`, abilities
        that come before it have had their chance.
        """
        everyone = [*sides, *[position.side()] * (2 - len(sides))]
        options = {
            "battlefield": battlefield,
            "control": control,
            "turn": turn,
            "round": round,
            "passes": passes,
            "format": format,
            "claimed": claimed,
            "extras": extras,
            "prepared": prepared,
        }
        self.started.append(Scenario(self.library, everyone, options))
        return self.started[-1]

    def new_game(self, *decks: Deck) -> Scenario:
        """From the start of setup. Make the decks with `deck`."""
        self.started.append(Scenario(self.library, decks, {}))
        return self.started[-1]

    def deck(
        self,
        *team: Spec,
        cards: Sequence[Spec] = (),
        battlefield: Spec = EMPTY_FIELD,
        outside: Sequence[Spec] = (),
    ) -> Deck:
        """Characters and plots, with the cards given or 10 Fillers."""
        return laying.deck(self.library, team, cards or [position.FILLER] * 10, battlefield, outside)

    def problems(
        self, *team: Spec, cards: Sequence[Spec] = (), outside: Sequence[Spec] = (), format: str = "all"
    ) -> list[str]:
        """What is illegal about a team and any cards with it. The deck need not be finished."""
        build = self._build(team, cards, outside, format)
        everything = [*(each.card for each in build.team), *(each for each, _ in build.cards + build.outside)]
        return [
            *team_problems(build),
            *deck_problems(build, build.deck_size, build.battlefield_count),
            *format_problems(everything, build.format, self.library),
        ]

    def points(self, *team: Spec, format: str = "all") -> int:
        """What a team costs, with its discounts."""
        return self._build(team, (), (), format).points

    def _build(
        self, team: Sequence[Spec], cards: Sequence[Spec], outside: Sequence[Spec], format: str
    ) -> Build:
        deck = laying.deck(self.library, team, cards, None, outside)
        return Build(deck, self.library.formats[format], self.library)
