"""Sorts the rows of a deck list into cards, headings and the rest. No row is passed over without a note."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from lotcast_duel.decks.draft import Remark, UnreadableDeck
from lotcast_duel.decks.headings import OUTSIDE, read_heading
from lotcast_duel.decks.legality import MAX_CHARACTERS
from lotcast_duel.decks.mentions import Mention, read_mention, split_mentions
from lotcast_duel.decks.names import Names, fold
from lotcast_duel.decks.rows import Row, export_header
from lotcast_duel.decks.spelling import spelling_of

MAX_MENTIONS = 200
MAX_UNKNOWN = 10
_MAX_TITLE_ROWS = 4

_NAMED = re.compile(r"(?:deck ?name|name|title) ?: ?(.+)", re.IGNORECASE)
_COMMENT = re.compile(r"#|//|(sets|total|format|points|affiliation|author) ?:", re.IGNORECASE)


class Piece(NamedTuple):
    """The text of one mention, and where it stands."""

    line: int
    text: str
    mention: Mention
    section: str = ""

    def remark(self, what: str = "") -> Remark:
        return Remark(self.line, f"Line {self.line}: {self.text!r}{what and f' {what}.'}")


@dataclass
class Outline:
    """A list's rows, by what they seem to be."""

    cards: list[Piece] = field(default_factory=list)
    """Known or not."""
    named: list[Piece] = field(default_factory=list)
    """What follows "Name:"."""
    exported: list[Piece] = field(default_factory=list)
    """The name above an export's header."""
    titles: list[Piece] = field(default_factory=list)
    """Rows at the top that match no card. Each may be the deck's name, or a card that is misspelt."""
    labels: list[Piece] = field(default_factory=list)
    """Rows that are set out as headings, in words that are not known."""
    teams: list[tuple[Piece, list[Piece]]] = field(default_factory=list)
    """Rows such as "eOne/Other", with their members."""
    notes: list[Remark] = field(default_factory=list)
    lists_outside: bool = False
    stopped_at: int | None = None
    """The first line that was not read, after too many that match no card."""


def outline_of(rows: list[Row], names: Names) -> Outline:
    return _Sorter(names).sort(rows)


class _Sorter:
    def __init__(self, names: Names) -> None:
        self._names = names
        self._outline = Outline()
        self._section = ""
        self._unknown = 0

    def sort(self, rows: list[Row]) -> Outline:
        outline, header = self._outline, export_header(rows, self._names)
        for at, row in enumerate(rows):
            if self._unknown >= MAX_UNKNOWN:
                outline.stopped_at = row.number
                break
            piece = self._piece(row.number, row.text)
            if at in header.rows:
                if header.translated:
                    outline.notes.append(piece.remark("was taken as part of the export's header"))
            elif at + 1 == header.rows.start and len(header.rows) == 3:
                outline.exported.append(piece)
            elif header.translated and row.underlined and not piece.mention.cards:
                outline.notes.append(piece.remark("was taken as a heading"))
            else:
                self._row(piece, at, row.underlined)
        return outline

    def _piece(self, line: int, text: str) -> Piece:
        return Piece(
            line, text.strip(), read_mention(text.strip(), self._names, self._section), self._section
        )

    def _row(self, piece: Piece, at: int, underlined: bool) -> None:
        outline, line, text = self._outline, piece.line, piece.text
        heading = (
            None if piece.mention.cards and not piece.mention.misnamed else read_heading(text, self._names)
        )
        if named := _NAMED.fullmatch(text):
            outline.named.append(piece._replace(text=named[1]))
        elif heading and (heading.certain or at):  # "Scavengers" on the first row is a name.
            self._section = heading.section
            outline.lists_outside |= heading.section == OUTSIDE
            if not heading.certain:
                outline.notes.append(piece.remark("was taken as a heading"))
            if heading.rest and fold(text.partition(":")[0]) == "deck" and not outline.cards:
                self._cards_or_other(self._piece(line, heading.rest), at_top=True, underlined=False)
            elif heading.rest:
                self._cards(self._piece(line, heading.rest))
        elif _COMMENT.match(text):
            outline.notes.append(piece.remark("is a comment, and was not read"))
        else:
            self._cards_or_other(
                piece, at < _MAX_TITLE_ROWS and not (outline.cards or self._section), underlined
            )

    def _cards_or_other(self, piece: Piece, at_top: bool, underlined: bool) -> None:
        line, text = piece.line, piece.text
        label, _, rest = text.partition(":")
        if piece.mention.cards:
            self._cards(piece)
        elif team := self._team(piece):
            self._count(len(team))
            self._outline.teams.append((piece, team))
        elif rest and _all_known(self._split(self._piece(line, rest))):
            self._label(self._piece(line, label))
            self._cards(self._piece(line, rest))
        elif _all_known(parts := self._split(piece)):
            self._take(piece, parts)
        elif at_top and not text.endswith(":"):
            self._outline.titles.append(piece)
        elif underlined or text.endswith(":"):
            self._label(piece)
        else:
            self._cards(piece, parts)

    def _label(self, piece: Piece) -> None:
        self._section = ""
        if piece.mention.cards or len(self._outline.labels) == MAX_UNKNOWN:
            self._take(piece, [piece])
        else:
            self._outline.labels.append(piece)

    def _team(self, piece: Piece) -> list[Piece]:
        texts = [each.strip() for each in piece.text.split("/", MAX_CHARACTERS)]
        team = []
        for text in texts if len(texts) > 1 else ():
            mention = read_mention(text, self._names, "character")
            if not (
                any(card.points for card in mention.cards) or spelling_of(self._names).nicknamed(mention.key)
            ):
                return []
            team.append(Piece(piece.line, text, mention))
        return team

    def _cards(self, piece: Piece, parts: list[Piece] | None = None) -> None:
        """One card, or several. A row with an unknown card among counted ones is cut up too, to name it."""
        whole = piece.mention
        parts = [piece] if whole.cards and not whole.misnamed else parts or self._split(piece)
        counted = any(each.mention.cards and each.mention.copies is not None for each in parts)
        apart = _all_known(parts) or (counted and not whole.cards and not whole.numbered)
        self._take(piece, parts if apart else [piece])

    def _split(self, piece: Piece) -> list[Piece]:
        found = split_mentions(piece.text, self._names, self._section)
        return [Piece(piece.line, text, mention, self._section) for text, mention in found]

    def _take(self, row: Piece, parts: list[Piece]) -> None:
        self._count(len(parts))
        self._outline.cards += parts
        self._unknown += sum(not each.mention.cards for each in parts)
        if any(each.mention.copies is None for each in parts[1:]):  # It might have been a subtitle.
            self._outline.notes.append(row.remark(f"was read as {len(parts)} cards"))

    def _count(self, more: int) -> None:
        outline = self._outline
        if len(outline.cards) + sum(len(team) for _, team in outline.teams) + more > MAX_MENTIONS:
            raise UnreadableDeck(f"A deck list may name at most {MAX_MENTIONS} cards.")


def _all_known(parts: list[Piece]) -> bool:
    return bool(parts) and all(each.mention.cards and not each.mention.misnamed for each in parts)
