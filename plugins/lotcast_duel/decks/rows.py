"""Cuts a deck list into rows, and finds the header that the sites' exports open with."""

import re
from itertools import islice, pairwise
from typing import NamedTuple

from lotcast_duel.decks.draft import UnreadableDeck
from lotcast_duel.decks.headings import AFFILIATIONS
from lotcast_duel.decks.mentions import read_mention
from lotcast_duel.decks.names import Names, fold

MAX_LINES = 200
MAX_LINE_LENGTH = 400
_HEADER_WITHIN = 8

_BULLET = re.compile(r"^[-*>•\u2013] ")
_CELL_BREAK = re.compile(r'\t|"[,;]"')
_TAB_AFTER_COUNT = re.compile(r"(?<=\d[xX]),")
_UNDERLINE = re.compile(r"[-=_\u2013\u2014 ]+")
_COLORS = re.compile("(force|command|rogue|general)+")


class Row(NamedTuple):
    """A line that holds a letter or a digit."""

    number: int
    text: str
    underlined: bool = False


class Header(NamedTuple):
    """An export's affiliation, colors and sets. The deck's name is on the row above."""

    rows: range
    """Positions among the rows."""
    translated: bool = False


def rows_of(text: str) -> list[Row]:
    """Without bullets, or the quotes and separators that spreadsheets add."""
    filled = ((number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip())
    lines = list(islice(filled, MAX_LINES + 1))
    if len(lines) > MAX_LINES:
        raise UnreadableDeck(f"A deck list may have at most {MAX_LINES} lines.")
    tidy = [(number, " ".join(_CELL_BREAK.sub(", ", line).split()).strip('",; ')) for number, line in lines]
    rows = []
    for (number, line), (_, below) in pairwise([*(each for each in tidy if each[1]), (0, "")]):
        if len(line) > MAX_LINE_LENGTH:
            raise UnreadableDeck(f"Line {number} is longer than {MAX_LINE_LENGTH} characters.")
        if fold(line):
            line = _BULLET.sub("", _TAB_AFTER_COUNT.sub("", line))
            rows.append(Row(number, line, bool(_UNDERLINE.fullmatch(below))))
    return rows


def export_header(rows: list[Row], names: Names) -> Header:
    """Some of its lines read like cards' names, so it is found before the cards are."""
    for at, (first, second) in enumerate(pairwise(rows[:_HEADER_WITHIN])):
        if fold(first.text) in AFFILIATIONS and _COLORS.fullmatch(fold(second.text)):
            has_sets = at + 2 < len(rows) and rows[at + 2].text.casefold().startswith("sets")
            if has_sets or fold(second.text) not in names.named or _opens_sections(rows[at + 2 :], names):
                return Header(range(at, at + 2 + has_sets))
        elif _is_translated(rows[at:], names):
            return Header(range(at, at + 3), translated=True)
    return Header(range(0))


def _is_translated(rows: list[Row], names: Names) -> bool:
    """Goes by shape: an affiliation, colors and "Sets: ..."."""
    return (
        len(rows) > 3
        and ":" in rows[2].text
        and _opens_sections(rows[3:], names)
        and not any(read_mention(row.text, names).cards for row in (rows[0], rows[2]))
        and not any(card.points for card in read_mention(rows[1].text, names).cards)
    )


def _opens_sections(rows: list[Row], names: Names) -> bool:
    return len(rows) > 1 and rows[0].underlined and read_mention(rows[1].text, names).numbered
