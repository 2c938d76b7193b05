"""A format's own limits: sets, bans, restricted lists, pairs and reworded cards (BUILD-10)."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from lotcast_duel.data.faces import first_printing
from lotcast_duel.data.printed import Printed
from lotcast_duel.decks.build import prices_in
from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.formats import Format
from lotcast_duel.decks.kinds import label
from lotcast_duel.decks.pool import CardPool


def format_problems(cards: list[Printed], format: Format, pool: CardPool) -> Iterator[str]:
    for card in cards:
        if card.code in format.banned:
            yield f"{label(card)} is banned in {format.name}."
        elif format.sets is not None and card.set not in format.sets:
            in_format = [each for each in printings(card, pool) if each.set in format.sets]
            if not in_format:
                set_name = pool.sets.get(card.set, card.set)
                yield f"{label(card)} is from {set_name}, which is not in {format.name}."
            elif all(each.code in format.banned for each in in_format):
                yield f"{label(card)} is banned in {format.name}."

    def original(code: str) -> str:
        return first_printing(pool.printed[code]) if code in pool.printed else code

    used = {first_printing(card): label(card) for card in cards}
    restricted = sorted(used[code] for code in used.keys() & map(original, format.restricted))
    if len(restricted) > 1:
        yield f"{format.name} allows only one of these restricted cards: {', '.join(restricted)}."
    for pair in format.pairs:
        first, second = sorted(map(original, pair))
        if first in used and second in used:
            yield f"{format.name} does not allow {used[first]} together with {used[second]}."


def as_worded(deck: Deck, format: Format, pool: CardPool) -> Deck:
    """A legal deck, with each card that the format rewords swapped for the printing that reads that way."""
    swaps: dict[str, str] = {}
    for card in filter(None, map(pool.printed.get, format.reworded)):
        family = printings(card, pool)
        legal = [each for each in family if format.sets is None or each.set in format.sets]
        if legal and pool.playable(newest := legal[-1].code) and newest not in format.banned:
            swaps |= {each.code: newest for each in family}

    def swapped(copies: dict[str, int]) -> dict[str, int]:
        return dict(Counter(swaps.get(code, code) for code in Counter(copies).elements()))

    return replace(
        deck,
        characters=tuple(replace(each, code=swaps.get(each.code, each.code)) for each in deck.characters),
        plots=tuple(replace(each, code=swaps.get(each.code, each.code)) for each in deck.plots),
        battlefields=tuple(swaps.get(code, code) for code in deck.battlefields),
        cards=swapped(deck.cards),
        outside=swapped(deck.outside),
    )


def adjusted_points(format: Format, pool: CardPool) -> dict[str, tuple[int, ...]]:
    """By code, for every printing whose point values the format changes."""
    cards = (
        each for card in filter(None, map(pool.printed.get, format.balance)) for each in printings(card, pool)
    )
    return {
        card.code: prices
        for card in cards
        if (prices := prices_in(format, card, pool.printed)) != card.points
    }


def printings(card: Printed, pool: CardPool) -> list[Printed]:
    """The card's first printing and every reprint, in order of code."""
    return _printings(pool)[first_printing(card)]


@lru_cache(maxsize=4)
def _printings(pool: CardPool) -> dict[str, list[Printed]]:
    families = defaultdict(list)
    for card in pool.printed.values():
        families[first_printing(card)].append(card)
    return families
