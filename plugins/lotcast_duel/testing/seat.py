"""One player in a test: what they do, and what is on their side of the table."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from lotcast.testing import Output, Runner
from lotcast_duel.state.objects import Card, Die, Player
from lotcast_duel.testing.matching import Name, NoSuchOption, Offer, locate, offers
from lotcast_duel.testing.staged import Forced, StagedState, Staging
from lotcast_protocol import prompts
from lotcast_protocol.errors import Refused
from lotcast_protocol.prompts import Prompt

YES, NO = True, False


class RunningScenario(Protocol):
    """The scenario, as far as a seat needs it."""

    runner: Runner
    staging: Staging
    log: list[str]
    forced: list[Forced]

    @property
    def game(self) -> StagedState: ...

    @property
    def seats(self) -> Sequence[Seat]: ...

    def take(self, output: Output) -> None: ...

    def answer(self, seat: int, answer: Any) -> None: ...

    def stop_resolving(self) -> None: ...


@dataclass(frozen=True)
class Checked:
    """A choice, with the exact options that must be on offer."""

    choice: Choice
    among: Sequence[Name]


Choice = Name | Sequence[Name] | Mapping[Name, int] | Checked | bool | int
"""A name or a list of names; `YES` or `NO`; a number or text; or shares by name. `NO` also picks nothing."""


def pick(choice: Choice, *, among: Sequence[Name] | str) -> Checked:
    """A choice that also asserts the exact options. As one string, `among` lists sides: `"2RD 1F"`."""
    return Checked(choice, among.split() if isinstance(among, str) else among)


def is_forced(prompt: Prompt) -> bool:
    """Asked only so that a hidden zone keeps its secrets."""
    if not isinstance(prompt, prompts.Pick) or prompt.purpose == "action":
        return False
    return prompt.max == 0 or prompt.min == len(prompt.options)


class Seat:
    """Each action takes the player's choices in order, and `rolls="2RD -"` for the next dice rolled."""

    def __init__(self, scenario: RunningScenario, seat: int) -> None:
        self.scenario = scenario
        self.seat = seat

    def play(self, card: Name, *choices: Choice, rolls: str = "") -> None:
        """For an upgrade, the first choice is its host, or the upgrade that it replaces."""
        self._act("play", card, choices, rolls)

    def activate(self, card: Name, *choices: Choice, rolls: str = "") -> None:
        self._act("activate", card, choices, rolls)

    def use(self, ability: Name, *choices: Choice, rolls: str = "") -> None:
        """A card's action, by the card or by part of the action's label."""
        self._act("use", ability, choices, rolls)

    def resolve(self, dice: Name | Sequence[Name], *choices: Choice, rolls: str = "") -> None:
        """A die and its modifiers, as `"1RD +2RD"` or a list. Called again, it goes on with the action."""
        split = isinstance(dice, str) and ":" not in dice and "+" in dice
        lead, *modifiers = dice.split() if isinstance(dice, str) and split else _as_list(dice)
        if self._prompt_is("resolve_more", "resolve"):
            self.choose(lead, rolls=rolls)
        else:
            self._act("resolve", lead, (), rolls)
        if modifiers or self._prompt_is("modifiers"):
            self._answer(modifiers)
        self.choose(*choices)

    def reroll(self, dice: Sequence[Name] | Name, *choices: Choice, rolls: str = "") -> None:
        """The next choice is the card to discard."""
        self._act("reroll", None, (dice, *choices) if self.player.pool else choices, rolls)

    def claim(self, *choices: Choice, rolls: str = "") -> None:
        """If the battlefield has a claim ability, the first choice is `YES` or `NO`."""
        self._act("claim", None, choices, rolls)

    def passes(self) -> None:
        """Also declines an extra action."""
        self._act("pass", None, (), "")

    def cancel(self) -> None:
        self.scenario.take(self.scenario.runner.cancel(self.seat, self._prompt().id))

    def end_round(self, *choices: Choice, rolls: str = "") -> None:
        """Everyone passes and keeps their hand, until the next round or any other question."""
        scenario = self.scenario
        scenario.stop_resolving()
        scenario.forced.clear()
        scenario.staging.rolls += rolls.split()
        started, left = scenario.game.flow.round, list(choices)
        while scenario.runner.prompts and (scenario.game.flow.round == started or left):
            seat, prompt = next(iter(scenario.runner.prompts.items()))
            if prompt.purpose in ("action", "upkeep") and scenario.game.flow.round == started:
                scenario.answer(seat, prompt.default)
            elif left:
                self._answer(left.pop(0))
            else:
                break

    def skip(self) -> None:
        """Everyone gives default answers, until an action is on offer."""
        runner = self.scenario.runner
        while asked := [each for each in runner.prompts.values() if each.purpose != "action"]:
            self.scenario.answer(asked[0].seat, asked[0].default)

    def choose(self, *choices: Choice, rolls: str = "") -> None:
        self.scenario.staging.rolls += rolls.split()
        for at, choice in enumerate(choices):
            # A choice that fits both is for the open prompt, unless the next choice could answer that.
            needed = self._fits(choice) and not any(map(self._fits, choices[at + 1 : at + 2]))
            if needed or not self._was_forced(choice):
                self._answer(choice)

    def can(self, kind: str, name: Name | None = None) -> bool:
        """Whether `play`, `activate`, `resolve`, `use`, `reroll`, `claim` or `pass` is on offer."""
        try:
            self._action(kind, name)
        except NoSuchOption:
            return False
        return True

    def saw(self, *fragments: str) -> bool:
        """Whether the public log holds these in this order."""
        lines = iter(self.scenario.log)
        if not all(any(fragment in line for line in lines) for fragment in fragments):
            raise AssertionError(f"Expected {fragments} in order, in:\n" + "\n".join(self.scenario.log))
        return True

    def __getitem__(self, name: str) -> Card:
        """This player's card of that title: the first in play, or else in a public pile."""
        for card in (*self.cards(name), *self.player.aside, *self.player.discard):
            if card.name.casefold() == name.casefold():
                return card
        raise LookupError(f"{self.player.name} has no {name}. In play: {self.in_play}.")

    def cards(self, name: str) -> list[Card]:
        """All of that title that this player controls."""
        in_play = self.scenario.game.state.in_play
        return [
            card
            for card in in_play
            if card.controller is self.player and card.name.casefold() == name.casefold()
        ]

    @property
    def player(self) -> Player:
        return self.scenario.game.state.players[self.seat]

    @property
    def resources(self) -> int:
        return self.player.resources

    @property
    def hand(self) -> list[str]:
        return _titles(self.player.hand)

    @property
    def detected(self) -> list[str]:
        return _titles(self.player.detected)

    @property
    def discard(self) -> list[str]:
        return _titles(self.player.discard)

    @property
    def aside(self) -> list[str]:
        return _titles(self.player.aside)

    @property
    def in_play(self) -> list[str]:
        """Apart from the battlefield."""
        cards = self.scenario.game.state.in_play
        return _titles(
            [card for card in cards if card.controller is self.player and card.type != "battlefield"]
        )

    @property
    def deck(self) -> list[str]:
        """Top first. The other piles are in alphabetical order."""
        return [card.name for card in self.player.deck]

    @property
    def pool(self) -> str:
        """In the order that the dice arrived: `"2RD -"`."""
        return " ".join(str(die.side) for die in self.player.pool)

    @property
    def damage(self) -> list[int]:
        """On each character in play, in the order listed."""
        return [card.damage for card in self.player.characters]

    @property
    def shields(self) -> list[int]:
        return [card.shields for card in self.player.characters]

    @property
    def seen(self) -> list[str]:
        """The hidden cards that this player has been shown."""
        game = self.scenario.game
        entries = [entry for turn in game.flow.turns for entry in turn.seen if entry[0] in (None, self.seat)]
        return sorted(game.library.design(code).printed.name for _, code, _, _ in entries)

    @property
    def options(self) -> list[str]:
        return [each.shown for each in self._offers()]

    @property
    def to_act(self) -> bool:
        self.scenario.stop_resolving()
        return self._prompt_is("action")

    @property
    def won(self) -> bool:
        result = self.scenario.runner.result
        return result is not None and self.seat in result.winners

    def describe_prompt(self) -> str:
        return f"{self.player.name} is asked: {self._prompt().text} {self.options}"

    def _prompt(self) -> Prompt:
        asked = self.scenario.runner.prompts
        if self.seat not in asked:
            others = (
                " ".join(self.scenario.seats[seat].describe_prompt() for seat in asked) or "The game is over."
            )
            raise AssertionError(f"{self.player.name} has no prompt. {others}")
        return asked[self.seat]

    def _prompt_is(self, *purposes: str) -> bool:
        prompt = self.scenario.runner.prompts.get(self.seat)
        return prompt is not None and prompt.purpose in purposes

    def _action(self, kind: str, name: Name | None) -> int:
        self.scenario.stop_resolving()
        prompt = self._prompt()
        if not isinstance(prompt, prompts.Pick) or prompt.purpose != "action":
            raise AssertionError(f"It is not time for an action. {self.describe_prompt()}")
        places = [at for at, option in enumerate(prompt.options) if option["kind"] == kind]
        if not places:
            raise NoSuchOption(f"No {kind} action is on offer. {self.describe_prompt()}")
        offered = offers(self.scenario.game, [prompt.options[at] for at in places])
        return places[0 if name is None else locate([name], offered)[0]]

    def _act(self, kind: str, name: Name | None, choices: Sequence[Choice], rolls: str) -> None:
        at = self._action(kind, name)
        self.scenario.forced.clear()
        self.scenario.staging.rolls += rolls.split()
        self.scenario.answer(self.seat, [at])
        self.choose(*choices)

    def _was_forced(self, choice: Choice) -> bool:
        wanted = choice.choice if isinstance(choice, Checked) else choice
        if isinstance(wanted, int):
            return False
        forced = self.scenario.forced
        for at, entry in enumerate(forced):
            if entry.seat == self.seat and isinstance(wanted, Mapping) == (entry.shares is not None):
                try:
                    _check_options(choice, entry.options)
                    given = _shares(wanted, entry.options) if isinstance(wanted, Mapping) else None
                    named = entry.options if given else locate(_as_list(wanted), entry.options)
                except NoSuchOption:
                    continue
                if given == entry.shares and len(named) == len(entry.options):
                    del forced[at]
                    return True
        return False

    def _fits(self, choice: Choice) -> bool:
        """Whether it would answer the open prompt."""
        if not self.scenario.forced or self._prompt_is("resolve_more"):
            return False
        try:
            self._prompt().check(self._as_answer(choice))
        except (AssertionError, Refused):
            return False
        return True

    def _answer(self, choice: Choice) -> None:
        self.scenario.answer(self.seat, self._as_answer(choice))

    def _as_answer(self, choice: Choice) -> Any:
        prompt = self._prompt()
        if prompt.purpose == "action":
            raise AssertionError(
                f"Nothing was asked that {choice!r} could answer. Forced choices: {self._forced_labels()}"
            )
        options = self._offers()
        _check_options(choice, options)
        wanted: Any = choice.choice if isinstance(choice, Checked) else choice
        if isinstance(wanted, bool):
            if wanted and prompt.purpose != "may":
                raise AssertionError(f"This is no yes-or-no question. {self.describe_prompt()}")
            wanted = [0 if wanted else 1] if prompt.purpose == "may" else []
        elif isinstance(wanted, Mapping):
            if not isinstance(prompt, prompts.Distribute):
                raise AssertionError(f"Nothing is being shared out. {self.describe_prompt()}")
            wanted = _shares(wanted, options)
        elif not isinstance(prompt, prompts.Number | prompts.Text) and not isinstance(wanted, int):
            wanted = locate(_as_list(wanted), options)
        return wanted

    def _offers(self) -> list[Offer]:
        return offers(self.scenario.game, getattr(self._prompt(), "options", []))

    def _forced_labels(self) -> list[list[str]]:
        return [[each.shown for each in entry.options] for entry in self.scenario.forced]


def _check_options(choice: Choice, options: list[Offer]) -> None:
    if isinstance(choice, Checked):
        locate(choice.among, options)
        if len(choice.among) != len(options):
            raise NoSuchOption(f"The options are {[each.shown for each in options]}, not {choice.among}.")


def _shares(shares: Mapping[Name, int], options: list[Offer]) -> list[int]:
    given = dict(zip(locate(list(shares), options), shares.values(), strict=True))
    return [given.get(at, 0) for at in range(len(options))]


def _as_list(names: Any) -> list[Name]:
    return [names] if isinstance(names, str | Card | Die) else list(names)


def _titles(cards: Sequence[Card]) -> list[str]:
    return sorted(card.name for card in cards)
