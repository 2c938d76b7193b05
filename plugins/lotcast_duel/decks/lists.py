"""Reads a deck from text: the sites' export, or a list typed by hand."""

import re
from itertools import pairwise

from lotcast_duel.data.packs import MAX_COPIES
from lotcast_duel.data.printed import DECK_TYPES, Printed
from lotcast_duel.decks.build import Build
from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.formats import ALL
from lotcast_duel.decks.legality import MAX_CHARACTERS
from lotcast_duel.decks.lines import Line, distinct, read_line
from lotcast_duel.decks.names import Names, UnreadableDeck, candidates, fold, names_of
from lotcast_duel.decks.outside import with_outside_cards
from lotcast_duel.decks.pool import CardPool
from lotcast_duel.decks.slots import Entry, assemble, counts_dice, spread

MAX_LINES = 200
MAX_LINE_LENGTH = 200
MAX_COMPLAINTS = 10
_MAX_TITLE_LINES = 4

_OUTSIDE = "outside"
_AFFILIATIONS = ("hero", "villain", "neutral")
_SECTIONS = {
    **{
        word: type
        for type in (*DECK_TYPES, "character", "plot", "battlefield")
        for word in (type, f"{type}s")
    },
    **dict.fromkeys(("outside", "outsidethedeck", "setaside"), _OUTSIDE),
    **dict.fromkeys(("team", "deck", "drawdeck", "cards", *_AFFILIATIONS), ""),
}
_COLORS = re.compile("(force|command|rogue|general)+")
_HEADING = re.compile(
    r"\W*+([a-z]++(?: [a-z]++)*+)(?:[^\w:]|\d)*+(?:cards?[^\w:]*+)?(?::(.*))?", re.IGNORECASE
)
_NAMED = re.compile(r"(?:deck name|name|title) ?: ?(.+)", re.IGNORECASE)
_COMMENT = re.compile(r"#|//|(sets|total|format) ?:", re.IGNORECASE)
_BULLET = re.compile(r"^[-*>•\u2013] ")
_UNDERLINE = re.compile(r"[-=_\u2013\u2014 ]+")


def read_list(text: str, pool: CardPool) -> Deck:
    rows = _rows(text)
    names = names_of(pool)
    name, rows = _without_export_header(rows, names)
    underlined = {number for (number, _), (_, below) in pairwise(rows) if _UNDERLINE.fullmatch(below)}
    found: list[tuple[Line, bool]] = []
    shorthand: list[tuple[int, str]] = []
    complaints: list[str] = []
    section = ""

    def take(number: int, row: str, line: Line) -> None:
        if len(line.cards) == 1 and (line.reading.quantity or 0) <= MAX_COPIES:
            found.append((line, section == _OUTSIDE))
            return
        complaints.append(f"Line {number}: {_complaint(row, line, names)}")
        if len(complaints) == MAX_COMPLAINTS:
            raise UnreadableDeck("\n".join([*complaints, "Later lines were not read."]))

    for index, (number, row) in enumerate(rows):
        heading = _HEADING.fullmatch(row)
        if heading and fold(heading[1]) in _SECTIONS and not (row[0].isdigit() or _is_card(row, names)):
            section, row = _SECTIONS[fold(heading[1])], (heading[2] or "").strip()
            if fold(heading[1]) == "deck" and not found and row and not read_line(row, names).cards:
                name, row = row, ""
            if row.isdigit():
                continue
        if named := _NAMED.fullmatch(row):
            name = named[1]
        if named or not fold(row) or _COMMENT.match(row):
            continue
        line = read_line(row, names, section)
        if line.cards or line.numbered:
            take(number, row, line)
        elif "/" in row and all(_is_teammate(part, names) for part in row.split("/", MAX_CHARACTERS)):
            shorthand.append((number, row))
        elif number in underlined and line.reading.quantity is None:
            name, section = name or ("" if found else row), ""
        elif index < _MAX_TITLE_LINES and not (found or section or complaints) and _is_title(line, names):
            name = name or row
        else:
            take(number, row, line)

    # "eOne/Other" is the team, unless the characters are listed too: then it is the deck's name.
    section = ""
    team_listed = any(line.cards[0].type == "character" for line, _ in found)
    for number, row in shorthand:
        name = name or row
        for part in [] if team_listed else row.split("/", MAX_CHARACTERS):
            take(number, part.strip(), read_line(part.strip(), names, "character"))
    if complaints:
        raise UnreadableDeck("\n".join(complaints))
    if not found:
        raise UnreadableDeck(
            f"This lists no cards, and is not a ready deck: {', '.join(pool.ready_decks) or 'none'}."
        )
    return with_outside_cards(_deck(name, found, pool), pool)


def _rows(text: str) -> list[tuple[int, str]]:
    """Numbered lines, less blank ones, bullets, and the quotes and separators that spreadsheets add."""
    rows = []
    for number, raw in enumerate(text.splitlines(), start=1):
        if not raw or not (row := " ".join(raw.replace("\t", ", ").split()).strip('",; ')):
            continue
        if len(row) > MAX_LINE_LENGTH:
            raise UnreadableDeck(f"Line {number} is longer than {MAX_LINE_LENGTH} characters.")
        rows.append((number, _BULLET.sub("", re.sub(r"(?<=\d[xX]),", "", row))))
        if len(rows) > MAX_LINES:
            raise UnreadableDeck(f"A deck list may have at most {MAX_LINES} lines.")
    return rows


def _without_export_header(rows: list[tuple[int, str]], names: Names) -> tuple[str, list[tuple[int, str]]]:
    """An export opens with its name, affiliation, colors and sets. Some read like cards' names."""
    texts = [row for _, row in rows]
    for index, (row, below) in enumerate(pairwise(texts[: _MAX_TITLE_LINES + 3])):
        english = fold(row) in _AFFILIATIONS and _COLORS.fullmatch(fold(below))
        if english or _is_translated_header(texts[index : index + 6], names):
            return texts[index - 1] if index else "", rows[index + (2 if english else 3) :]
    return "", rows


def _is_translated_header(rows: list[str], names: Names) -> bool:
    """Goes by shape: an affiliation, colors, "Sets: ...", an underlined heading and a numbered card."""
    if len(rows) < 6 or ":" not in rows[2] or not _UNDERLINE.fullmatch(rows[4]):
        return False
    return read_line(rows[5], names).numbered and not read_line(rows[0], names).cards


def _is_card(row: str, names: Names) -> bool:
    return fold(row) in names.named


def _is_teammate(part: str, names: Names) -> bool:
    line = read_line(part.strip(), names)
    return any(card.points for card in line.cards) or bool(names.nicknamed(line.reading.key))


def _is_title(line: Line, names: Names) -> bool:
    """A misspelt card or a character's short name at the top of a list must not pass for its title."""
    quantity, key, _ = line.reading
    if quantity is not None and quantity <= MAX_COPIES:
        return False
    return not (names.nicknamed(key) or names.similar(key, at_least=0.8))


def _complaint(row: str, line: Line, names: Names) -> str:
    if len(line.cards) > 1:
        return f"{row!r} could be several cards. Write one of: {candidates(line.cards)}."
    if line.cards:
        return f"{row!r} asks for more than {MAX_COPIES} copies."
    key = line.reading.key
    similar = distinct(names.nicknamed(key) + names.similar(key))
    return f"no card matches {row!r}." + (f" Did you mean: {candidates(similar)}?" if similar else "")


def _deck(name: str, found: list[tuple[Line, bool]], pool: CardPool) -> Deck:
    entries: list[Entry] = []
    undecided: list[tuple[Printed, int]] = []
    codes = [line.cards[0].code for line, _ in found]
    for line, outside in found:
        card = line.cards[0]
        count = 1 if line.reading.quantity is None else line.reading.quantity
        if not count:
            continue
        if outside:
            entries.append(Entry(card, count, outside=True))
        elif counts_dice(card):
            entries.append(Entry(card, dice=max(count, 1 + line.reading.elite)))
        elif card.type != "character" or len(card.points) < 2 or not line.numbered or line.reading.elite:
            entries.append(Entry(card, count, dice=1 + line.reading.elite))
        elif codes.count(card.code) > 1:  # SWDestinyDB: a line for each copy, counting its dice
            entries.append(Entry(card, dice=count))
        else:
            undecided.append((card, count))
    return assemble(name, entries + _share_dice(undecided, entries, pool))


def _share_dice(undecided: list[tuple[Printed, int]], entries: list[Entry], pool: CardPool) -> list[Entry]:
    """An export's "2x" on a non-unique character may be two copies or one elite.

    They are separate copies if the team can pay for that; otherwise as few as possible become elite.
    """
    copies = [dice for _, dice in undecided]
    while True:
        shared = [
            entry
            for (card, dice), count in zip(undecided, copies, strict=True)
            for entry in spread(card, count, dice)
        ]
        mergeable = [index for index, (_, dice) in enumerate(undecided) if 2 * (copies[index] - 1) >= dice]
        if not mergeable or len(shared) > ALL.team_points:
            return shared
        deck = assemble("", entries + shared)
        if len(deck.characters) > ALL.team_points or Build(deck, ALL, pool).points <= ALL.team_points:
            return shared
        copies[mergeable[0]] -= 1
