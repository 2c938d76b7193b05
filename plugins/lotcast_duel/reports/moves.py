"""States an action of a match in the words of the test kit."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import orjson
from msgspec.structs import replace

from lotcast import Table
from lotcast.testing import Runner
from lotcast_duel.game import Duel
from lotcast_duel.game_type import DuelType
from lotcast_duel.library import Library
from lotcast_duel.reports.rerunning import Action
from lotcast_duel.reports.source import Call, Word
from lotcast_duel.rules.referee import Referee
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import Card, Die
from lotcast_duel.testing.matching import offers
from lotcast_duel.testing.seat import is_forced
from lotcast_duel.testing.staged import NAMES
from lotcast_duel.vocabulary.context import Context
from lotcast_protocol import prompts
from lotcast_protocol.prompts import Option, Prompt


class _RollNoter(DuelType):
    """Its games note the side that each roll gives."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.rolled: list[str] = []

    def new_state(self, table: Table) -> GameState[Context]:
        rolled = self.rolled

        class Noting(GameState[Context]):
            def roll(self, die: Die) -> int:
                up = super().roll(die)
                rolled.append(die.design.printed.sides[up])
                return up

        return Noting(table, self.library, Referee)


class Moves:
    """Plays the action again between A, B, C and D. If it was broken off, default answers finish it."""

    def __init__(self, library: Library, action: Action) -> None:
        self.calls: list[Call] = []
        self.log: list[str] = []
        self.unfinished = False
        kind = _RollNoter(library)
        setup = replace(action.setup, names=list(NAMES[: len(action.setup.names)]))
        self._runner = runner = Runner.resume(kind, setup, action.state, action.progress)[0]
        for seat, answer in action.answers:
            self._answer(seat, answer)
        while asked := [each for each in runner.prompts.values() if each.purpose not in ("action", "fault")]:
            self.unfinished = True
            self._answer(asked[0].seat, asked[0].default)
        if kind.rolled:
            self.calls[0].keywords["rolls"] = " ".join(kind.rolled)

    @property
    def game(self) -> GameState[Context]:
        duel = self._runner.game
        assert isinstance(duel, Duel)
        return duel.game_state

    def _answer(self, seat: int, answer: Any) -> None:
        prompt = self._runner.prompts[seat]
        if not is_forced(prompt):
            self._write(prompt, prompt.check(answer))
        if frame := self._runner.answer(seat, prompt.id, answer).frames[0]:
            self.log += [event["text"] for event in orjson.loads(frame)["events"]]

    def _write(self, prompt: Prompt, answer: Any) -> None:
        player, options = NAMES[prompt.seat].lower(), getattr(prompt, "options", [])
        if prompt.purpose == "action":
            chosen = options[answer[0]]
            verb, alike = chosen["kind"], [each for each in options if each["kind"] == chosen["kind"]]
            subject = (
                self._names([alike.index(chosen)], alike) if verb not in ("reroll", "claim", "pass") else []
            )
            dice: list[Any] = [[]] if verb == "reroll" else []
            self.calls.append(Call(f"{player}.{'passes' if verb == 'pass' else verb}", *subject, *dice))
            return
        latest = self.calls[-1]
        if prompt.purpose == "reroll" and latest.name == f"{player}.reroll" and latest.arguments == [[]]:
            latest.arguments[0] = self._names(answer, options)
        elif prompt.purpose in ("resolve_more", "resolve") and answer:
            self.calls.append(Call(f"{player}.resolve", *self._names(answer, options)))
        elif (
            prompt.purpose == "modifiers"
            and latest.name == f"{player}.resolve"
            and len(latest.arguments) == 1
        ):
            if answer:
                latest.arguments[0] = [latest.arguments[0], *self._names(answer, options)]
        elif latest.name.startswith(f"{player}.") and not latest.name.endswith("passes"):
            latest.arguments.append(self._choice(prompt, answer))
        else:
            self.calls.append(Call(f"{player}.choose", self._choice(prompt, answer)))

    def _choice(self, prompt: Prompt, answer: Any) -> Any:
        if isinstance(prompt, prompts.Number | prompts.Text):
            return answer
        if isinstance(prompt, prompts.Distribute):
            given = [at for at, share in enumerate(answer) if share]
            return dict(zip(self._names(given, prompt.options), (answer[at] for at in given), strict=True))
        if prompt.purpose == "may" or not answer:
            return Word("YES" if answer == [0] else "NO")
        names = self._names(answer, prompt.options)
        return names[0] if len(names) == 1 else names

    def _names(self, picked: Sequence[int], options: Sequence[Option]) -> list[str]:
        """For each, the plainest name that fits no different option: the kit may order them otherwise."""
        spelt = [{it for it in each.spellings if isinstance(it, str)} for each in offers(self.game, options)]

        def name_of(at: int) -> str:
            names = self._spellings(options[at])
            clear = (it for it in names if all(each == spelt[at] for each in spelt if it.casefold() in each))
            return next(clear, names[-1])

        return list(map(name_of, picked))

    def _spellings(self, option: Option) -> list[str]:
        things = (each for each in self.game.store.objects.values() if isinstance(each, Card | Die))
        thing = next((each for each in things if each.id and each.id == option.get("object")), None)
        if thing is None:
            return [option["label"]]
        names = [thing.name, thing.lettered] if isinstance(thing, Card) else [thing.name]
        if isinstance(thing, Die) and thing.pool:
            side = option.get("detail") or str(thing.side)
            names = [side, f"{thing.name}:{side}", f"{thing.card.lettered}:{side}"]
        elif ":" in option.get("detail", ""):
            names.append(option["label"])
        return [each for name in names for each in (name, f"{thing.controller.name}/{name}")]
