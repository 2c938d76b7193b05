"""Sorts listed cards into a deck, and interprets the sites' `slots`."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from lotcast_duel.data.packs import Slot
from lotcast_duel.data.printed import DECK_TYPES, Printed
from lotcast_duel.decks.deck import Deck, Member


class Entry(NamedTuple):
    """Copies of one card, as a list gives them."""

    card: Printed
    copies: int = 1
    dice: int = 1
    """For each copy of a character or plot."""
    outside: bool = False


def counts_dice(card: Printed) -> bool:
    """A team holds one of these, so lists use the quantity to say that it is elite."""
    return card.type == "plot" or (card.type == "character" and card.unique)


def spread(copies: int, dice: int) -> tuple[int, ...]:
    """Shares dice evenly among the copies of a non-unique character."""
    each, spare = divmod(max(dice, copies), copies)
    return tuple(each + (index < spare) for index in range(copies))


def slot_entries(card: Printed, slot: Slot) -> list[Entry]:
    if not slot.quantity:
        return []
    if card.type not in ("character", "plot"):
        return [Entry(card, slot.quantity)]
    if slot.dices:
        return [Entry(card, dice=max(int(dice), 1)) for dice in slot.dices.split(",")]
    if counts_dice(card):
        return [Entry(card, dice=max(slot.quantity, slot.dice or 0))]
    return [Entry(card, dice=dice) for dice in spread(slot.quantity, slot.dice or 0)]


def assemble(name: str, entries: Iterable[Entry]) -> Deck:
    """The order of the entries makes no difference to the deck."""
    characters: list[Member] = []
    plots: list[Member] = []
    battlefields: list[str] = []
    cards: Counter[str] = Counter()
    outside: Counter[str] = Counter()
    for entry in sorted(entries, key=lambda entry: (entry.card.code, -entry.dice)):
        card = entry.card
        if entry.outside:
            outside[card.code] += entry.copies
        elif card.type in DECK_TYPES:
            cards[card.code] += entry.copies
        elif card.type == "battlefield":
            battlefields += [card.code] * entry.copies
        else:
            (plots if card.type == "plot" else characters).extend(
                [Member(card.code, entry.dice)] * entry.copies
            )
    return Deck(
        name=name,
        characters=tuple(characters),
        plots=tuple(plots),
        battlefields=tuple(battlefields),
        cards=dict(+cards),
        outside=dict(+outside),
    )
