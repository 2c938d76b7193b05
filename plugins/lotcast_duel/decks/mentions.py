"""Understands the mention of one card, such as "2x Name (Set #7)", "eName" or "Name (2 dice)"."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from lotcast_duel.data.faces import is_back
from lotcast_duel.data.printed import Printed
from lotcast_duel.decks.names import Names, distinct, fold

_COUNTS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?P<count>\d+) ?[x\u00d7*] (?P<name>.+)",
        r"(?P<count>\d+)[ ,;]+(?P<name>.+)",
        r"(?P<count>\d+) ?[x\u00d7*](?P<name>.+)",
        r"[x\u00d7] ?(?P<count>\d+) (?P<name>.+)",
        r"(?P<name>.+?)[(\[]?[x\u00d7] ?(?P<count>\d+)[)\]]?",
        r"(?P<name>.+) [(\[]?(?P<count>\d+) ?(?:[x\u00d7]|cop(?:y|ies)|cards?)[)\]]?",
        r"(?P<name>.+)(?:[,;:]| [-\u2013]) ?(?P<count>\d+)",
    )
]
_DIGIT = re.compile(r"\d")
_STRAY_COUNT = re.compile(r"\d ?[x\u00d7] |^\W+\d|\b[x\u00d7] ?\d+\b", re.IGNORECASE)
_ELITE_MARK = re.compile(r"\be[A-Z]|\b(?i:elite)\b")
_ELITE_PREFIX = re.compile(r"^e(lite)? ?(?=\d)")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_SET_AND_POSITION = re.compile(r"(\D*|.*\D)(\d+)")
_POINTS = re.compile(r"(?<![\w/])(-?\d{1,2}) ?(?:p|pts?|points?)\b\.?", re.IGNORECASE)
_DICE = re.compile(r"\b(\d{1,2}) ?(?:dice|die)\b", re.IGNORECASE)
_BARE_NUMBER = re.compile(r"(.+)[(\[] ?(-?\d{1,2}) ?[)\]]")
_SEPARATOR = re.compile(r"[,;/]| [+&] ")
_MAX_CUTS = 3
"""Within one mention, as in "2, Name, Subtitle, 12 points"."""
_EMPTY_BRACKETS = re.compile(r"[(\[][ ,;/]*[)\]]")


class Mention(NamedTuple):
    """What a piece of a list says. A number that it does not give is None."""

    key: str
    """The folded name."""
    copies: int | None = None
    elite: bool = False
    dice: int | None = None
    points: int | None = None
    bracketed: int | None = None
    """A number alone in brackets, which may be copies or points."""
    cards: tuple[Printed, ...] = ()
    """Empty if no card matches; several if the name is ambiguous."""
    numbered: bool = False
    """Whether it gives a set and a position, as the sites' exports do."""
    misnamed: bool = False
    """The set and position found the card, and the name is not that card's."""


def read_mention(text: str, names: Names, section: str = "") -> Mention:
    """`section` is the type of card that the heading above calls for."""
    text, set_code, position = _without_reference(text, names)
    bare, facts = _without_facts(text)
    numbered = position is not None
    readings = _readings(bare, facts)
    if facts.points or facts.dice:  # A title may itself hold what looks like points or dice.
        readings = chain(readings, _readings(text, Mention("")))
    for reading in readings:
        cards = [
            card
            for card in names.named.get(reading.key, ())
            if set_code in ("", card.set)
            and position in (None, card.position)
            and (not reading.elite or card.type in ("character", "plot"))
        ]
        if cards:
            return reading._replace(cards=_narrow(cards, section), numbered=numbered)
    # With no name to go by, a count that is written out is likelier than a name that starts with a digit.
    count, name = next(((count, name) for count, name in _counted(bare) if count is not None), (None, bare))
    unknown = facts._replace(key=fold(name), copies=count, numbered=numbered)
    placed = names.placed.get((set_code, position or 0), [])
    # The name is translated or mistyped. Trust the number, unless a count may be hiding in the name.
    if placed and not _STRAY_COUNT.search(name):
        elite = _says_elite(name, unknown.key, placed[0])
        return unknown._replace(cards=tuple(placed), elite=elite, misnamed=True)
    for count, code in _counted(bare):
        if card := names.codes.get(code := code.strip().casefold()):
            return facts._replace(copies=count, cards=(card,))
        if (card := names.codes.get(_ELITE_PREFIX.sub("", code))) and card.points:
            return facts._replace(copies=count, elite=True, cards=(card,))
    return unknown._replace(elite=bool(_ELITE_MARK.search(name)))


def split_mentions(text: str, names: Names, section: str = "") -> list[tuple[str, Mention]]:
    """Cuts at commas and the like. Names hold commas too, so the longest known mention is taken each time."""
    cuts = [each.span() for each in _SEPARATOR.finditer(_BRACKETS.sub(lambda held: "#" * len(held[0]), text))]
    starts, ends = [0, *(end for _, end in cuts)], [*(start for start, _ in cuts), len(text)]
    found = []
    first = unknown = 0
    while first < len(starts):
        # Prose has many commas and no cards. After a few misses, what is left stays in one piece.
        tries = (
            range(first, min(first + _MAX_CUTS + 1, len(ends))) if unknown < _MAX_CUTS else [len(ends) - 1]
        )
        for last in reversed(tries):
            part = text[starts[first] : ends[last]].strip()
            mention = read_mention(part, names, section)
            if mention.cards and not mention.misnamed:
                break
        else:
            unknown += 1
        if fold(part):
            found.append((part, mention))
        first = last + 1
    return found


def _says_elite(name: str, key: str, card: Printed) -> bool:
    printed = fold(card.name + card.subtitle)
    marked = _ELITE_MARK.search(name) or (key.startswith("e") and key not in printed and key[1:] in printed)
    return len(card.points) > 1 and bool(marked)


def _narrow(cards: list[Printed], section: str) -> tuple[Printed, ...]:
    cards = [card for card in cards if card.type == section] or cards
    return tuple(distinct([card for card in cards if card.points or not is_back(card)] or cards))


def _without_reference(text: str, names: Names) -> tuple[str, str, int | None]:
    """Takes "(Set #7)" or "(Set)" out. A set in another language leaves just its position."""
    for brackets in reversed(list(_BRACKETS.finditer(text))):
        rest = f"{text[: brackets.start()]} {text[brackets.end() :]}".strip()
        inside = brackets[1].strip()
        if "#" not in inside and (set_code := names.sets.get(fold(inside))):
            return rest, set_code, None
        if numbered := _SET_AND_POSITION.fullmatch(inside):
            set_code = names.sets.get(fold(numbered[1]), "")
            if set_code or "#" in inside:
                return rest, set_code, int(numbered[2])
    return text, "", None


def _without_facts(text: str) -> tuple[str, Mention]:
    """Takes "(8 pts)", "- 2 dice" or "(2)" out."""
    if not _DIGIT.search(text):
        return text, Mention("")
    points, dice = _POINTS.search(text), _DICE.search(text)
    if points or dice:
        text = _EMPTY_BRACKETS.sub("", _DICE.sub("", _POINTS.sub("", text, 1), 1)).strip(" ,;:-\u2013")
    bare = _BARE_NUMBER.fullmatch(text)
    facts = Mention(
        "",
        dice=int(dice[1]) if dice else None,
        points=int(points[1]) if points else None,
        bracketed=int(bare[2]) if bare else None,
    )
    return bare[1].strip() if bare else text, facts


def _counted(text: str) -> Iterator[tuple[int | None, str]]:
    yield None, text
    for pattern in _COUNTS if _DIGIT.search(text) else ():
        if match := pattern.fullmatch(text):
            yield int(match["count"]), match["name"]


def _readings(bare: str, facts: Mention) -> Iterator[Mention]:
    """Names can start with "e" or a digit, so the plainest readings come first."""
    plain = []
    for count, name in _counted(bare):
        plain.append(Mention(fold(name), count, False, facts.dice, facts.points, facts.bracketed))
        yield plain[-1]
    for reading in plain:
        key = reading.key
        for name in (key.removeprefix("elite"), key.removesuffix("elite"), key.removeprefix("e")):
            if name != key:
                yield reading._replace(key=name, elite=True)
