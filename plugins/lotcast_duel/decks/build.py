"""A deck under construction, and the ways in which a rule can change how it is judged (BUILD-9)."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from lotcast_duel.data.faces import first_printing
from lotcast_duel.data.printed import Printed
from lotcast_duel.decks.deck import Deck, Member
from lotcast_duel.decks.formats import Format
from lotcast_duel.decks.kinds import Kind, title


@dataclass(frozen=True, eq=False)
class Teammate:
    """One copy of a character or plot."""

    card: Printed
    dice: int
    points: int
    """Its price in the format, before discounts."""


@dataclass(frozen=True)
class Source:
    """The card that a rule is printed on. Both fields are None for a rule that applies to every deck."""

    card: Printed | None = None
    teammate: Teammate | None = None


@dataclass(frozen=True)
class Allowance:
    """Room for cards that could not be there otherwise."""

    kind: Kind
    up_to: int | None = None
    different: bool = False
    """One copy of each title."""
    lifts: frozenset[str] = frozenset()
    """Which of "color" and "affiliation" it waives."""


@dataclass(frozen=True, kw_only=True)
class BuildRule:
    """A change to deck building. `lotcast_duel.decks.rules` has constructors that read like card text."""

    team_check: Callable[[Build, Source], Iterable[str]] | None = None
    """Yields what is wrong with the team. The deck may still be empty."""
    deck_check: Callable[[Build, Source], Iterable[str]] | None = None
    discount: Callable[[Build, Source, Teammate], int] | None = None
    """Points off one teammate."""
    ignores_affiliation: Callable[[Build, Source, Teammate], bool] | None = None
    """Whether a character is exempt from BUILD-2."""
    allows: Allowance | None = None
    forbids: Kind | None = None
    brings: Allowance | None = None
    must_bring: str = ""
    own_copies: int = 0
    max_copies: int = 0
    extra_copies: int = 0
    """How many titles may each have one copy too many."""
    extra_cards: int = 0
    extra_plots: int = 0
    extra_battlefields: int = 0
    max_sets: int = 0


class BuildPool(Protocol):
    """The installed cards, with the deck-building rules that they and the server bring."""

    @property
    def printed(self) -> Mapping[str, Printed]: ...

    @property
    def general_rules(self) -> Sequence[BuildRule]: ...

    def build_rules(self, code: str) -> Sequence[BuildRule]: ...


class Build:
    """A deck with its printed cards looked up. Codes that the pool does not know are left out."""

    def __init__(self, deck: Deck, format: Format, pool: BuildPool) -> None:
        self.format = format
        self.pool = pool
        printed = pool.printed
        self.characters = [self._teammate(each) for each in deck.characters if each.code in printed]
        self.plots = [self._teammate(each) for each in deck.plots if each.code in printed]
        self.team = self.characters + self.plots
        self.battlefields = [printed[code] for code in deck.battlefields if code in printed]
        self.cards = [(printed[code], copies) for code, copies in deck.cards.items() if code in printed]
        self.outside = [(printed[code], copies) for code, copies in deck.outside.items() if code in printed]
        self.colors = {"gray", *(each.card.color for each in self.characters)}
        self.affiliations = {"neutral", *(each.card.affiliation for each in self.characters)}
        self.rules = [(Source(), rule) for rule in pool.general_rules]
        for each in self.team:
            self.rules += [(Source(each.card, each), rule) for rule in pool.build_rules(each.card.code)]
        for card in (*self.battlefields, *(card for card, _ in self.cards)):
            self.rules += [(Source(card), rule) for rule in pool.build_rules(card.code)]

    @property
    def points(self) -> int:
        return sum(self.points_of(each) for each in self.team)

    @property
    def deck_size(self) -> int:
        return self.format.deck_size + sum(rule.extra_cards for _, rule in self.rules)

    @property
    def battlefield_count(self) -> int:
        return 1 + sum(rule.extra_battlefields for _, rule in self.rules)

    def points_of(self, teammate: Teammate) -> int:
        discounts = (rule.discount(self, source, teammate) for source, rule in self.rules if rule.discount)
        return teammate.points - sum(discounts)

    def lacks(self, card: Printed) -> set[str]:
        """Which of "color" and "affiliation" no character shares with the card."""
        lacking = set()
        if card.color not in self.colors:
            lacking.add("color")
        if card.affiliation not in self.affiliations:
            lacking.add("affiliation")
        return lacking

    def copy_limit(self, card: Printed) -> int:
        limit = card.deck_limit
        for source, rule in self.rules:
            if rule.own_copies and source.card and title(source.card) == title(card):
                limit = rule.own_copies
        return limit

    def _teammate(self, member: Member) -> Teammate:
        card = self.pool.printed[member.code]
        prices = prices_in(self.format, card, self.pool.printed) or (0,)
        return Teammate(card, member.dice, prices[max(1, min(member.dice, len(prices))) - 1])


def prices_in(format: Format, card: Printed, printed: Mapping[str, Printed]) -> tuple[int, ...]:
    """A character's or plot's point values, as the format adjusts them."""
    if card.code in format.balance:
        return format.balance[card.code]
    # Formats list one printing; a reprint at the same printed price is no way round the change.
    for code, prices in format.balance.items():
        listed = printed.get(code)
        if listed and first_printing(listed) == first_printing(card) and listed.points == card.points:
            return prices
    return card.points
