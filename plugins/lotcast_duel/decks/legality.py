"""Judges a deck against a format, and lists every problem at once."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from lotcast_duel.data.faces import is_back
from lotcast_duel.data.printed import DECK_TYPES, Printed
from lotcast_duel.decks.build import Build
from lotcast_duel.decks.building import deck_problems, team_problems
from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.formats import OPEN, Format
from lotcast_duel.decks.kinds import label
from lotcast_duel.decks.pool import CardPool
from lotcast_duel.decks.tournament import format_problems

# These hold in every format. They bound the work that one deck can cause.
MAX_CHARACTERS = 12
MAX_PLOTS = 4
MAX_BATTLEFIELDS = 4
MAX_CARDS = 100
MAX_OUTSIDE = 20


class Verdict(Struct, frozen=True):
    """Whether a deck is legal in one format, and why not."""

    legal: bool
    problems: list[str]
    unscripted: list[str]
    """Codes of cards with text and no script. `problems` names them too."""
    cards: dict[str, int]
    """Copies by code, with the team, the battlefield and cards outside the deck."""


def check_deck(deck: Deck, format: Format, pool: CardPool) -> Verdict:
    copies = copies_in(deck)
    known = [pool.printed[code] for code in sorted(copies) if code in pool.printed]
    # A card can flip in play, so its other faces need their scripts too.
    faces = sorted({code for card in known for code in (card.code, *card.other_faces)} & pool.printed.keys())
    unscripted = [code for code in faces if not pool.playable(code)]
    problems = list(size_problems(deck))
    if not problems:
        problems += (
            f"No installed card has the code {code!r}." for code in copies if code not in pool.printed
        )
        problems += _shape_problems(deck, pool)
        if format.checks_building:
            problems += _building_problems(deck, format, pool)
        problems += format_problems(known, format, pool)
        problems += (
            f"{label(pool.printed[code])} has no script, so it cannot be played." for code in unscripted
        )
    return Verdict(not problems, list(dict.fromkeys(problems)), unscripted, dict(sorted(copies.items())))


def legal_formats(deck: Deck, pool: CardPool) -> list[Format]:
    """Agrees with `check_deck`, but stops at each format's first problem."""
    if not check_deck(deck, OPEN, pool).legal:
        return []
    cards = [pool.printed[code] for code in copies_in(deck)]
    return [
        format
        for format in pool.formats.values()
        if not any(format_problems(cards, format, pool))
        and not (format.checks_building and any(_building_problems(deck, format, pool)))
    ]


def could_hold(deck: Deck, codes: Iterable[str], format: Format, pool: CardPool) -> tuple[str, ...]:
    """Those of the cards that an opponent, who sees only the team and the battlefield, cannot rule out."""
    build = Build(replace(deck, cards={}), format, pool)
    bends = not format.checks_building or any(rule.allows for source, rule in build.rules if source.card)
    return tuple(
        code
        for code in codes
        if code in pool.printed
        and (bends or not build.lacks(pool.printed[code]))
        and not any(format_problems([pool.printed[code]], format, pool))
    )


def may_start(card: Printed) -> bool:
    """FLIP-1: a back may start face up only if it has a point value."""
    return bool(card.points) if card.type in ("character", "plot") else not is_back(card)


def copies_in(deck: Deck) -> Counter[str]:
    copies = Counter([*(each.code for each in (*deck.characters, *deck.plots)), *deck.battlefields])
    copies.update(deck.cards)
    copies.update(deck.outside)
    return copies


def _building_problems(deck: Deck, format: Format, pool: CardPool) -> Iterator[str]:
    build = Build(deck, format, pool)
    yield from team_problems(build)
    yield from deck_problems(build, sum(deck.cards.values()), len(deck.battlefields))


def size_problems(deck: Deck) -> Iterator[str]:
    for count, limit, what in (
        (len(deck.characters), MAX_CHARACTERS, "characters"),
        (len(deck.plots), MAX_PLOTS, "plots"),
        (len(deck.battlefields), MAX_BATTLEFIELDS, "battlefields"),
        (sum(deck.cards.values()), MAX_CARDS, "cards in the deck"),
        (sum(deck.outside.values()), MAX_OUTSIDE, "cards outside the deck"),
    ):
        if count > limit:
            yield f"There are {count} {what}; no format takes more than {limit}."
    if any(copies < 1 for copies in (*deck.cards.values(), *deck.outside.values())):
        yield "Each listed card needs at least 1 copy."


def _shape_problems(deck: Deck, pool: CardPool) -> Iterator[str]:
    if not deck.characters:
        yield "The team has no character."
    if not deck.battlefields:
        yield "The deck has no battlefield."
    if not deck.cards:
        yield "The deck has no cards."
    places: list[tuple[Iterable[str], tuple[str, ...], str]] = [
        ([each.code for each in deck.characters], ("character",), "be used as a character"),
        ([each.code for each in deck.plots], ("plot",), "be used as a plot"),
        (deck.battlefields, ("battlefield",), "be used as a battlefield"),
        (deck.cards, DECK_TYPES, "go in the deck"),
    ]
    for codes, types, use in places:
        for card in filter(None, map(pool.printed.get, codes)):
            if card.type not in types:
                yield f"{label(card)} cannot {use}: its type is {card.type}."
            elif not may_start(card):
                why = "is the back of a card; list its front" if is_back(card) else "has no point value"
                yield f"{label(card)} {why}."
    for card in filter(None, map(pool.printed.get, deck.outside)):
        if is_back(card) and not card.points:
            yield f"{label(card)} is the back of a card; list its front."
    for member in (*deck.characters, *deck.plots):
        teammate = pool.printed.get(member.code)
        if teammate and teammate.points and not 1 <= member.dice <= len(teammate.points):
            yield f"{label(teammate)} has no point value for {member.dice} dice."
