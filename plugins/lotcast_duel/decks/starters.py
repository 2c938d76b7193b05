"""The playable decks in `starterPacks.json`."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from lotcast_duel.data.packs import StarterPack
from lotcast_duel.data.printed import Printed
from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.formats import STARTER
from lotcast_duel.decks.slots import assemble, slot_entries


def starter_decks(pack: StarterPack, cards: Mapping[str, Printed]) -> Iterator[Deck]:
    """Draft packs, and packs of cards that are not installed, give no deck."""
    if not pack.slots.keys() <= cards.keys():
        return
    boxed = sorted((cards[code] for code in pack.slots), key=lambda card: card.position)
    # A box of several decks numbers them one after another, each ending with its battlefield.
    ends = [index + 1 for index, card in enumerate(boxed) if card.type == "battlefield"]
    for start, end in zip([0, *ends[:-1]], [*ends[:-1], len(boxed)], strict=True):
        entries = [entry for card in boxed[start:end] for entry in slot_entries(card, pack.slots[card.code])]
        deck = assemble(pack.name, entries)
        if deck.characters and deck.battlefields and sum(deck.cards.values()) == STARTER.deck_size:
            leader = cards[deck.characters[0].code].name
            yield replace(deck, name=f"{pack.name}: {leader}") if len(ends) > 1 else deck
