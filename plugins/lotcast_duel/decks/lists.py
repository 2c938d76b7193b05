"""Reads a deck from text: the sites' export, or a list typed by hand."""

from collections import Counter

from lotcast_duel.data.packs import MAX_COPIES
from lotcast_duel.data.printed import Printed
from lotcast_duel.decks.counts import meanings
from lotcast_duel.decks.draft import Doubt, Draft, Meaning, Remark, UnreadableDeck
from lotcast_duel.decks.headings import OUTSIDE
from lotcast_duel.decks.kinds import title
from lotcast_duel.decks.mentions import Mention
from lotcast_duel.decks.names import distinct, full_name, names_of
from lotcast_duel.decks.outline import MAX_MENTIONS, MAX_UNKNOWN, Outline, Piece, outline_of
from lotcast_duel.decks.pool import CardPool
from lotcast_duel.decks.rows import rows_of
from lotcast_duel.decks.spelling import spelling_of
from lotcast_duel.decks.titles import looks_like_a_card, missing_teammates

MAX_SUGGESTIONS = 8
MAX_DOUBTS = 30


def read_list(text: str, pool: CardPool) -> Draft:
    return _Drafter(pool).draft(outline_of(rows_of(text), names_of(pool)))


class _Drafter:
    """Turns an outline's pieces into entries, doubts, notes and problems."""

    def __init__(self, pool: CardPool) -> None:
        self._pool, self._names = pool, names_of(pool)
        self._draft = Draft()
        self._pieces_on: Counter[int] = Counter()
        self._unknown = 0

    def draft(self, outline: Outline) -> Draft:
        draft = self._draft
        draft.notes += outline.notes
        draft.lists_outside = outline.lists_outside
        if outline.stopped_at:
            draft.problems.append(Remark(outline.stopped_at, "Later lines were not read."))
        cards, titles = list(outline.cards), list[Piece]()
        for row, team in outline.teams:
            lacking = self._unlisted(team, outline.cards)
            cards += lacking
            titles += [row] * (len(lacking) < len(team))
        lines_for = Counter(each.mention.cards for each in cards if each.mention.numbered)
        for piece in cards:
            self._add(piece, repeated=lines_for[piece.mention.cards] > 1)
        for piece in outline.labels:
            if looks_like_a_card(piece.mention, self._names):
                self._suggest(piece, [], Meaning("heading", "a heading"))
            else:
                draft.notes.append(piece.remark("was taken as a heading"))
        for piece in outline.titles:
            hinted = missing_teammates(piece.text, draft, self._names) if cards else []
            if hinted or looks_like_a_card(piece.mention, self._names):
                self._suggest(piece, hinted, Meaning("name", "the deck's name", name=piece.text))
            else:
                titles.append(piece)
        if not (cards or draft.doubts or draft.problems):
            ready = ", ".join(self._pool.ready_decks) or "none"
            raise UnreadableDeck(f"This lists no cards, and is not a ready deck: {ready}.")
        self._name(outline, titles)
        return draft

    def _unlisted(self, team: list[Piece], cards: list[Piece]) -> list[Piece]:
        """The row "eOne/Other" is the team. If its members are listed as well, it is the deck's name."""
        listed = {title(card) for each in cards for card in each.mention.cards}

        def is_listed(mention: Mention) -> bool:
            meant = mention.cards or spelling_of(self._names).nicknamed(mention.key)
            return any(title(card) in listed for card in meant)

        return [each for each in team if not is_listed(each.mention)]

    def _name(self, outline: Outline, titles: list[Piece]) -> None:
        draft = self._draft
        names = outline.named + outline.exported + sorted(titles, key=lambda each: each.line)
        if not names:
            draft.name = outline.teams[0][0].text if outline.teams else ""
            return
        first, *others = names
        draft.name = first.text
        if not outline.named:
            draft.notes.append(first.remark("was taken as the deck's name"))
        draft.notes += [
            each.remark("was not read: it is no card, and the deck has a name") for each in others
        ]

    def _add(self, piece: Piece, repeated: bool) -> None:
        mention, draft = piece.mention, self._draft
        if mention.copies == 0:
            draft.notes.append(piece.remark("asks for no copies"))
        elif not mention.cards:
            self._suggest(piece, [])
        elif found := self._meanings(piece, list(mention.cards), repeated):
            exported = mention.numbered and len(mention.cards) == 1
            self._doubt(Doubt(self._id(piece), "export" if exported else "ambiguous", piece.remark(), found))
            if exported and mention.misnamed:
                draft.notes.append(piece.remark(f"was taken by its number, as {full_name(mention.cards[0])}"))
        else:
            draft.problems.append(piece.remark(_misfit(mention)))

    def _meanings(self, piece: Piece, cards: list[Printed], repeated: bool = False) -> list[Meaning]:
        outside = piece.section == OUTSIDE
        return [
            each
            for card in cards
            for each in meanings(piece.mention, card, self._pool, outside=outside, repeated=repeated)
        ]

    def _suggest(self, piece: Piece, hinted: list[Printed], *others: Meaning) -> None:
        """Offers the cards that an unknown name may stand for."""
        self._unknown += 1
        mention = piece.mention
        key = mention.key
        if mention.elite:
            key = key.removeprefix("elite").removesuffix("elite").removeprefix("e")
        near = spelling_of(self._names).suggestions(key) if self._unknown <= MAX_UNKNOWN else []
        cards = [card for card in distinct(hinted + near) if len(card.points) > 1 or not mention.elite]
        cards.sort(key=lambda card: not self._pool.playable(card.code))
        if found := [*self._meanings(piece, cards)[:MAX_SUGGESTIONS], *others]:
            self._doubt(Doubt(self._id(piece), "misspelt", piece.remark(), found))
        else:
            self._draft.problems.append(piece.remark("matches no card"))

    def _doubt(self, doubt: Doubt) -> None:
        self._draft.add(doubt)
        if len(self._draft.entries) > MAX_MENTIONS:
            raise UnreadableDeck(f"A deck list may name at most {MAX_MENTIONS} cards.")
        if len(self._draft.doubts) > MAX_DOUBTS:
            raise UnreadableDeck(
                f"More than {MAX_DOUBTS} names could be several cards. Give sets and numbers."
            )

    def _id(self, piece: Piece) -> str:
        self._pieces_on[piece.line] += 1
        place = self._pieces_on[piece.line]
        return f"line{piece.line}" + f".{place}" * (place > 1)


def _misfit(mention: Mention) -> str:
    if (mention.copies or 0) > MAX_COPIES:
        return f"asks for more than {MAX_COPIES} copies"
    prices = [
        f"{full_name(card)} costs {'/'.join(map(str, card.points))}" for card in mention.cards if card.points
    ]
    if prices and (mention.points, mention.bracketed) != (None, None):
        return f"does not fit the card: {'; '.join(prices)}"
    return "has numbers that do not fit the card or each other. Give just the copies, as in '2x Name'"
