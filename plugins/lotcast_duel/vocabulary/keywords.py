"""Keywords, which a plugin defines."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from lotcast_duel.state.abilities import Ability
from lotcast_duel.state.objects import PLAY, Die
from lotcast_duel.vocabulary.card_set import CardSet
from lotcast_duel.vocabulary.context import Context

P = ParamSpec("P")
R = TypeVar("R")


def _shared(
    method: Callable[Concatenate[CardSet, str, P], R], labelled: bool = False
) -> Callable[Concatenate[Keyword, P], R]:
    """A `CardSet`'s own method, with the keyword's name for the card's code and perhaps as the label."""

    @wraps(method, assigned=("__name__", "__doc__"))
    def for_keyword(keyword: Keyword, /, *arguments: P.args, **terms: P.kwargs) -> R:
        if labelled:
            terms.setdefault("label", keyword.name)
        return method(keyword.script, keyword.name, *arguments, **terms)

    return for_keyword


class Keyword:
    """Its triggers belong to every card that has the keyword, printed or granted.

    They read the number after it with `do.this.number(name)`.
    """

    def __init__(self, name: str, reminder: str) -> None:
        self.name = name
        self.reminder = reminder
        self.script = CardSet()
        self.expand: Callable[[CardSet, str, Any], None] | None = None
        self.removal_limit: Callable[[Context, Die], bool] | None = None

    before = _shared(CardSet.before, labelled=True)
    would_be = _shared(CardSet.would_be, labelled=True)
    after = _shared(CardSet.after, labelled=True)
    later = _shared(CardSet.later)
    lasting = _shared(CardSet.lasting)
    remembers = _shared(CardSet.remembers)

    def printed(self, expand: Callable[[CardSet, str, Any], None]) -> Callable[[CardSet, str, Any], None]:
        """Run `expand(cards, code, argument)` for each card that prints the keyword, to script that card."""
        self.expand = expand
        return expand

    def limits_removal(self, test: Callable[[Context, Die], bool]) -> Callable[[Context, Die], bool]:
        """Of a bearer's dice that pass `test(do, die)`, only one counts toward "remove 2 dice"."""
        self.removal_limit = test
        return test


def own_abilities(keyword: Keyword) -> list[Ability]:
    """Those that stay with the keyword, whose bearers are found as an event happens."""
    return [each for each in keyword.script.abilities if each.zone == PLAY]


def implied_abilities(keyword: Keyword, code: str, argument: object) -> list[Ability]:
    """What it adds to a card that prints it. Out of play, only a card's own triggers are listened to."""
    added = CardSet()
    if keyword.expand:
        keyword.expand(added, code, argument)
    away = [each for each in keyword.script.abilities if each.zone != PLAY]
    added.abilities += [replace(each, id=f"{code}:{each.id}", code=code) for each in away]
    return [replace(each, implied=True) for each in added.abilities]
