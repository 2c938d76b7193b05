"""Finds cards by the names that people type."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from lotcast_duel.data.faces import first_printing
from lotcast_duel.data.printed import Printed
from lotcast_duel.decks.pool import CardPool

_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """Letters and digits only, so that case, spacing, quotes and accents make no difference."""
    return _NOT_ALPHANUMERIC.sub("", unicodedata.normalize("NFKD", name).casefold())


def full_name(card: Printed) -> str:
    """A line that a player can paste into a list to get exactly this card."""
    return f"{card.name}{', ' + card.subtitle if card.subtitle else ''} ({card.set} #{card.position})"


def distinct(cards: Iterable[Printed]) -> list[Printed]:
    """One printing of each card: the first, if it is among them."""
    chosen: dict[str, Printed] = {}
    for card in cards:
        if not card.reprint_of or card.reprint_of not in chosen:
            chosen[first_printing(card)] = card
    return list(chosen.values())


class Names:
    """The installed cards by code, by folded name and by set and number."""

    def __init__(self, pool: CardPool) -> None:
        self.codes: dict[str, Printed] = {}
        self.named: dict[str, list[Printed]] = {}
        self.placed: dict[tuple[str, int], list[Printed]] = {}
        for code, card in sorted(pool.printed.items()):
            self.codes[code.casefold()] = card
            self.placed.setdefault((card.set, card.position), []).append(card)
            for key in dict.fromkeys((fold(card.name), fold(card.name + card.subtitle))):
                self.named.setdefault(key, []).append(card)
        self.sets = {fold(name): code for code, name in pool.sets.items()}
        self.sets |= {fold(code): code for code, _ in self.placed}
        self.subtypes = {fold(subtype) for card in self.codes.values() for subtype in card.subtypes}


@lru_cache(maxsize=4)
def names_of(pool: CardPool) -> Names:
    return Names(pool)
