"""Recognises the lines of a deck list that say what the next cards are."""

import re
from typing import NamedTuple

from lotcast_duel.data.printed import DECK_TYPES
from lotcast_duel.decks.names import Names, fold

OUTSIDE = "outside"
AFFILIATIONS = ("hero", "villain", "neutral")

_TYPES = (*DECK_TYPES, "character", "plot", "battlefield")
_SECTIONS = {
    **{word: type for type in _TYPES for word in (type, f"{type}s")},
    **dict.fromkeys(("outside", "outsidedeck", "outsidethedeck", "setaside", "sideboard"), OUTSIDE),
    **dict.fromkeys(("team", "deck", "drawdeck", "maindeck", "cards", *AFFILIATIONS), ""),
}
_QUALIFIERS = frozenset({"red", "blue", "yellow", "gray", "grey", "and", "card", *AFFILIATIONS})
_TOTAL = re.compile(r"(?<![a-z])x?\d+ ?(?:cards?|dice|die|points?|pts?|total|x)?\b", re.IGNORECASE)
_WORD = re.compile(r"[^\W_]+")


class Heading(NamedTuple):
    """A heading, and what follows its colon."""

    section: str
    """A type of card, `OUTSIDE`, or nothing in particular."""
    rest: str
    certain: bool
    """False for one such as "Droids", which might have been meant as cards."""


def read_heading(row: str, names: Names) -> Heading | None:
    """One made of known words: "Upgrades (2 cards, 2 dice):", "Blue events", "Weapons: Name"."""
    label, colon, rest = row.partition(":")
    words = [fold(word) for word in _WORD.findall(_TOTAL.sub(" ", label))]
    rest = rest.strip() if fold(_TOTAL.sub("", rest)) not in ("", "none") else ""
    if (section := _SECTIONS.get("".join(words))) is not None:
        return Heading(section, rest, True)
    kinds = [word for word in words if word not in _QUALIFIERS]
    types = [word for word in kinds if word in _SECTIONS]
    subtypes = {"".join(word for word in kinds if word not in types).removesuffix("s")} - {""}
    if not subtypes <= names.subtypes:
        subtypes = {word.removesuffix("s") for word in kinds if word not in types}
    if not words or not subtypes <= names.subtypes or (subtypes and not types and row[0].isdigit()):
        return None
    if subtypes and not (colon or types or words[-1].endswith("s")):
        return None
    return Heading(_SECTIONS[types[0]] if len(types) == 1 else "", rest, bool(colon or types))
