"""What a deck builder shows beside a deck: its totals, and the cards that could be added."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from lotcast_duel.data.printed import Printed
from lotcast_duel.decks.build import Build
from lotcast_duel.decks.building import admits, missing_outside, offers_outside, team_problems
from lotcast_duel.decks.deck import Deck, Member
from lotcast_duel.decks.formats import Format
from lotcast_duel.decks.legality import may_start
from lotcast_duel.decks.pool import CardPool
from lotcast_duel.decks.tournament import format_problems


class Totals(Struct):
    """A deck's numbers in one format, as its cards' own rules change them."""

    points: int
    discount: int
    """What cards take off the format's point values. `points` has it already."""
    deck_size: int
    battlefields: int
    """How many the deck must come with."""
    outside: list[str]
    """A sentence for each card that has room outside the deck."""
    missing: list[str]
    """The codes of cards that must be brought outside the deck, and are not."""


class Fit(Struct):
    """The codes of the cards that could be added to a deck."""

    format: list[str]
    """Those that the format takes."""
    team: list[str]
    """Of those, the ones that the team allows or that could join it."""
    outside: list[str]
    """Those that a card has room for outside the deck."""


def totals(deck: Deck, format: Format, pool: CardPool) -> Totals:
    build = Build(deck, format, pool)
    points = build.points
    return Totals(
        points=points,
        discount=sum(each.points for each in build.team) - points,
        deck_size=build.deck_size,
        battlefields=build.battlefield_count,
        outside=[f"{each}." for each in offers_outside(build)],
        missing=[code for _, code in missing_outside(build)],
    )


def fit(deck: Deck, format: Format, pool: CardPool) -> Fit:
    cards, build = cards_of(format.code, pool), Build(deck, format, pool)
    rooms = [rule.brings.kind for _, rule in build.rules if rule.brings]
    outside = [card for card in cards if any(kind.matches(card) for kind in rooms)]
    team = _for_team(cards, deck, format, pool) if format.checks_building and deck.characters else cards
    return Fit(*([card.code for card in each] for each in (cards, team, outside)))


@lru_cache(maxsize=32)
def cards_of(code: str, pool: CardPool) -> list[Printed]:
    """Those that a deck of the format may list, whatever its team."""
    format = pool.formats[code]
    return [
        card
        for _, card in sorted(pool.printed.items())
        if may_start(card) and not any(format_problems([card], format, pool))
    ]


def _for_team(cards: list[Printed], deck: Deck, format: Format, pool: CardPool) -> list[Printed]:
    bare = Deck(characters=deck.characters, plots=deck.plots)
    build = Build(bare, format, pool)
    wrong = set(team_problems(build))
    allowances = [rule.allows for _, rule in build.rules if rule.allows]
    forbidden = [rule.forbids for _, rule in build.rules if rule.forbids]

    def adds_no_problem(trial: Deck) -> bool:
        return all(each in wrong for each in team_problems(Build(trial, format, pool)))

    def fits(card: Printed) -> bool:
        if card.type == "character":
            return adds_no_problem(replace(bare, characters=(*bare.characters, Member(card.code))))
        if card.type == "plot":
            return adds_no_problem(replace(bare, plots=(*bare.plots, Member(card.code))))
        if card.type == "battlefield":
            return adds_no_problem(replace(bare, battlefields=(card.code,)))
        return (
            (not build.lacks(card) or any(admits(build, each, card) for each in allowances))
            and not any(kind.matches(card) for kind in forbidden)
            and (not pool.build_rules(card.code) or adds_no_problem(replace(bare, cards={card.code: 1})))
        )

    return list(filter(fits, cards))
