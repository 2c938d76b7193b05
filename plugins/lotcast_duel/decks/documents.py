"""Reads a deck from JSON: the sites' API, Tabletop Simulator, or Lotcast's own."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, field

from lotcast_duel.data.packs import Slot
from lotcast_duel.data.printed import Printed
from lotcast_duel.decks.deck import Deck, Member
from lotcast_duel.decks.draft import Doubt, Draft, Reading, Remark, UnreadableDeck, team_meaning
from lotcast_duel.decks.legality import MAX_CHARACTERS
from lotcast_duel.decks.names import Names, fold, full_name, names_of
from lotcast_duel.decks.pool import CardPool
from lotcast_duel.decks.slots import Entry, slot_entries, spread

MAX_ENTRIES = 200
_TABLETOP_CARD = re.compile(r"(elite )?(\S{1,40}) (\d{1,6})", re.IGNORECASE)
_TABLETOP_DICE = re.compile(r"dice ([1-9])")
OUTSIDE_BAG = "Outside the deck"

_Slots = Annotated[dict[str, dict[str, Any] | int], Meta(max_length=MAX_ENTRIES)]


class _SiteDeck(Struct):
    slots: _Slots
    name: str | None = None
    outside: _Slots | None = None
    """Only Lotcast writes it."""


class _TabletopObject(Struct, rename="pascal"):
    name: str = ""
    nickname: str = ""
    description: str = ""
    notes: str = field(default="", name="GMNotes")
    card_id: Any = field(default=None, name="CardID")
    contained_objects: list["_TabletopObject"] = []


def read_document(document: Mapping[str, Any], pool: CardPool) -> Draft | Reading:
    """Lotcast's own JSON is taken as written, so it needs no settling."""
    fields = _lower_keys(document)
    try:
        if "slots" in fields:
            return _site_deck(msgspec.convert(fields, _SiteDeck), names_of(pool))
        if "objectstates" in fields:
            objects = msgspec.convert(fields["objectstates"], list[_TabletopObject])
            return _tabletop_deck(objects, names_of(pool))
        if fields.keys() & {"characters", "cards"}:
            return _own_deck(fields)
    except msgspec.ValidationError as error:
        raise UnreadableDeck(f"This JSON is not a deck: {error}.") from None
    raise UnreadableDeck('This JSON is not a deck: it has no "slots", "ObjectStates" or "characters".')


def _own_deck(fields: dict[str, Any]) -> Reading:
    deck = msgspec.convert(fields, Deck, strict=False)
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
    unread = fields.keys() - {*Deck.__struct_fields__, "formats"}  # The catalogue's decks have formats.
    for member in (*fields.get("characters", ()), *fields.get("plots", ())):
        unread |= member.keys() - set(Member.__struct_fields__)
    named = ", ".join(repr(each[:40]) for each in sorted(unread)[:10])
    return Reading(deck, notes=[f"These fields were not read: {named}."] * bool(unread))


def _site_deck(deck: _SiteDeck, names: Names) -> Draft:
    draft = Draft(deck.name or "", lists_outside=deck.outside is not None)
    unknown = []
    places = (deck.slots, False), (deck.outside or {}, True)
    for code, fields, outside in ((*each, outside) for slots, outside in places for each in slots.items()):
        try:
            slot = msgspec.convert(
                {"quantity": fields} if isinstance(fields, int) else _lower_keys(fields), Slot, strict=False
            )
        except msgspec.ValidationError as error:
            raise UnreadableDeck(f"The slot for card {code[:40]!r} is wrong: {error}.") from None
        if not (card := names.codes.get(code.strip().casefold())):
            unknown.append(repr(code[:40]))
        elif outside:
            draft.entries.append(Entry(card, slot.quantity, outside=True))
        elif _leaves_dice_open(card, slot):
            totals = range(slot.quantity, slot.quantity * len(card.points) + 1)
            _doubt(
                draft, card, f"{card.name}, listed with no dice,", [spread(slot.quantity, n) for n in totals]
            )
        else:
            draft.entries += slot_entries(card, slot)
    if unknown:
        raise UnreadableDeck(f"No installed card has these codes: {', '.join(unknown)}.")
    return draft


def _leaves_dice_open(card: Printed, slot: Slot) -> bool:
    """The quantity of a non-unique character counts its copies, and does not say which are elite."""
    return (
        card.type == "character"
        and not card.unique
        and len(card.points) > 1
        and 0 < slot.quantity <= MAX_CHARACTERS
        and not (slot.dice or slot.dices)
    )


def _doubt(draft: Draft, card: Printed, subject: str, options: list[tuple[int, ...]]) -> None:
    meanings = [team_meaning(card, dice) for dice in options]
    draft.add(Doubt(card.code, "export", Remark(0, subject), meanings))


def _tabletop_deck(objects: list[_TabletopObject], names: Names) -> Draft:
    found = list(_tabletop_cards(objects))
    if not found:
        raise UnreadableDeck("This Tabletop Simulator file holds no cards.")
    if len(found) > MAX_ENTRIES:
        raise UnreadableDeck(f"A deck may list at most {MAX_ENTRIES} cards.")
    bags = [each for each in objects[0].contained_objects if each.nickname == OUTSIDE_BAG]
    outside = set(map(id, _tabletop_cards(bags)))
    draft = Draft(objects[0].nickname, lists_outside=bool(bags))
    for each in found:
        place = _TABLETOP_CARD.fullmatch(" ".join(each.description.split()))
        placed = names.placed.get((names.sets.get(fold(place[2]), ""), int(place[3])), []) if place else []
        named = [card for card in placed if card in names.named.get(fold(each.nickname[:200]), ())]
        subject = f"The card {each.nickname[:80]!r}"
        if not place or len(named or placed) != 1:
            could_be = f"could be: {'; '.join(map(full_name, placed))}"
            why = could_be if placed else "is no installed set and number"
            raise UnreadableDeck(f"{subject} is described as {each.description[:80]!r}, which {why}.")
        card = (named or placed)[0]
        note = Remark(0, f"{subject} was taken by its set and number, as {full_name(card)}.")
        if not named and note not in draft.notes:
            draft.notes.append(note)
        if id(each) in outside:
            draft.entries.append(Entry(card, outside=True))
        elif dice := _TABLETOP_DICE.fullmatch(each.notes):
            draft.entries.append(Entry(card, dice=int(dice[1])))
        elif card.type == "plot" and len(card.points) > 1 and not place[1]:
            _doubt(draft, card, f"The plot {card.name}", [(dice + 1,) for dice in range(len(card.points))])
        elif len(card.points) > 2 and place[1]:
            _doubt(draft, card, f"Elite {card.name}", [(dice + 1,) for dice in range(1, len(card.points))])
        else:
            draft.entries.append(Entry(card, dice=2 if place[1] else 1))
    return draft


def _tabletop_cards(objects: list[_TabletopObject]) -> Iterator[_TabletopObject]:
    for each in objects:
        if fold(each.name[:40]).startswith("card") or (each.card_id and not each.contained_objects):
            yield each
        yield from _tabletop_cards(each.contained_objects)


def _lower_keys(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {str(key).strip().casefold(): value for key, value in fields.items()}
