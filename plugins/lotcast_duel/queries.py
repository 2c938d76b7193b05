"""What a client may ask of the duel outside a match."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.draft import Question, UnreadableDeck
from lotcast_duel.decks.formats import ALL
from lotcast_duel.decks.legality import check_deck, legal_formats
from lotcast_duel.decks.pool import CardPool
from lotcast_duel.decks.reading import read


class DeckQuery(Struct, forbid_unknown_fields=True):
    """Reads a deck and judges it."""

    source: str | dict[str, Any]
    """A ready deck's name, a deck list, a deck site's JSON, or a link to a deck."""
    format: str | None = None
    """Left out, the deck is judged by `all`, and any format may settle its doubts."""
    answers: Annotated[dict[str, str], Meta(max_length=200)] = {}
    """An option's id by its question's id, from an earlier report on the same source."""


class DeckReport(Struct):
    """How a deck was read, and whether it is legal."""

    deck: Deck | None
    """None if the source cannot be read. Otherwise it serves as a seat's entry."""
    legal: bool
    problems: list[str]
    unscripted: list[str] = []
    cards: dict[str, int] = {}
    legal_in: list[str] = []
    """The codes of the formats that take it."""
    notes: list[str] = []
    """Each guess, and each line that gave no card."""
    questions: list[Question] = []


async def judge_deck(query: DeckQuery, report: Callable[[DeckQuery], Awaitable[DeckReport]]) -> DeckReport:
    """Follows a link, which is the only I/O, and then has the rest reported on."""
    from lotcast_duel.decks import links  # httpx is slow to import

    if isinstance(query.source, str) and links.is_link(query.source):
        try:
            query = replace(query, source=await links.fetch_link(query.source))
        except UnreadableDeck as error:
            return DeckReport(None, False, [str(error)])
    return await report(query)


def deck_report(query: DeckQuery, pool: CardPool) -> DeckReport:
    """A pure function. The format must be the pool's, and the source no link."""
    format = None if query.format is None else pool.formats[query.format]
    reading = read(query.source, pool, format, query.answers)
    if reading.deck is None:
        return DeckReport(None, False, reading.problems, notes=reading.notes, questions=reading.questions)
    verdict = check_deck(reading.deck, format or ALL, pool)
    legal_in = [each.code for each in legal_formats(reading.deck, pool)]
    return DeckReport(
        *(reading.deck, verdict.legal, verdict.problems, verdict.unscripted, verdict.cards),
        *(legal_in, reading.notes, reading.questions),
    )
