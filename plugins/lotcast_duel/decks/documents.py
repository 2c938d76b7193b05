"""Reads a deck from JSON: the sites' API, Tabletop Simulator, or Lotcast's own."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from lotcast_duel.data.packs import Slot
from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.names import Names, UnreadableDeck, candidates, fold, names_of
from lotcast_duel.decks.outside import with_outside_cards
from lotcast_duel.decks.pool import CardPool
from lotcast_duel.decks.slots import Entry, assemble, slot_entries

MAX_ENTRIES = 200
_TABLETOP_CARD = re.compile(r"(elite )?(\S{1,40}) (\d{1,6})", re.IGNORECASE)


class _SiteDeck(Struct):
    slots: Annotated[dict[str, dict[str, Any] | int], Meta(max_length=MAX_ENTRIES)]
    name: str | None = None


class _TabletopObject(Struct, rename="pascal"):
    name: str = ""
    nickname: str = ""
    description: str = ""
    contained_objects: list["_TabletopObject"] = []


def read_document(document: Mapping[str, Any], pool: CardPool) -> Deck:
    fields = _lower_keys(document)
    try:
        if "slots" in fields:
            return with_outside_cards(_site_deck(msgspec.convert(fields, _SiteDeck), names_of(pool)), pool)
        if "objectstates" in fields:
            objects = msgspec.convert(fields["objectstates"], list[_TabletopObject])
            return with_outside_cards(_tabletop_deck(objects, names_of(pool)), pool)
        if fields.keys() & {"characters", "cards"}:
            return _own_deck(msgspec.convert(fields, Deck, strict=False))
    except msgspec.ValidationError as error:
        raise UnreadableDeck(f"This JSON is not a deck: {error}.") from None
    raise UnreadableDeck('This JSON is not a deck: it has no "slots", "ObjectStates" or "characters".')


def _own_deck(deck: Deck) -> Deck:
    codes = [
        *(each.code for each in (*deck.characters, *deck.plots)),
        *deck.battlefields,
        *deck.cards,
        *deck.outside,
    ]
    if len(codes) > MAX_ENTRIES or any(len(code) > 100 for code in codes):
        raise UnreadableDeck(
            f"A deck may list at most {MAX_ENTRIES} cards, with codes of up to 100 characters."
        )
    return deck


def _site_deck(deck: _SiteDeck, names: Names) -> Deck:
    entries: list[Entry] = []
    unknown = []
    for code, fields in deck.slots.items():
        try:
            slot = msgspec.convert(
                {"quantity": fields} if isinstance(fields, int) else _lower_keys(fields), Slot, strict=False
            )
        except msgspec.ValidationError as error:
            raise UnreadableDeck(f"The slot for card {code[:40]!r} is wrong: {error}.") from None
        if card := names.codes.get(code.strip().casefold()):
            entries += slot_entries(card, slot)
        else:
            unknown.append(repr(code[:40]))
    if unknown:
        raise UnreadableDeck(f"No installed card has these codes: {', '.join(unknown)}.")
    return assemble(deck.name or "", entries)


def _tabletop_deck(objects: list[_TabletopObject], names: Names) -> Deck:
    entries = []
    for each in _tabletop_cards(objects):
        place = _TABLETOP_CARD.fullmatch(" ".join(each.description.split()))
        cards = names.placed.get((names.sets.get(fold(place[2]), ""), int(place[3])), []) if place else []
        cards = [card for card in cards if card in names.named.get(fold(each.nickname[:200]), ())] or cards
        if not place or len(cards) != 1:
            raise UnreadableDeck(
                f"The card {each.nickname[:80]!r} is described as {each.description[:80]!r}, "
                + (
                    f"which could be: {candidates(cards)}."
                    if cards
                    else "which is no installed set and number."
                )
            )
        entries.append(Entry(cards[0], dice=2 if place[1] else 1))
        if len(entries) > MAX_ENTRIES:
            raise UnreadableDeck(f"A deck may list at most {MAX_ENTRIES} cards.")
    if not entries:
        raise UnreadableDeck("This Tabletop Simulator file holds no cards.")
    return assemble(objects[0].nickname, entries)


def _tabletop_cards(objects: list[_TabletopObject]) -> Iterator[_TabletopObject]:
    for each in objects:
        if each.name.startswith("Card"):
            yield each
        yield from _tabletop_cards(each.contained_objects)


def _lower_keys(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {str(key).strip().casefold(): value for key, value in fields.items()}
