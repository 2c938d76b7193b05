"""What a client may ask of the duel outside a match."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.draft import Question, UnreadableDeck
from lotcast_duel.decks.exporting import Export, Form, Unexportable, export
from lotcast_duel.decks.fitting import Fit, Totals, fit, totals
from lotcast_duel.decks.formats import ALL
from lotcast_duel.decks.legality import check_deck, legal_formats, size_problems
from lotcast_duel.decks.pool import CardPool
from lotcast_duel.decks.reading import read, read_deck
from lotcast_duel.decks.share_links import is_share_link
from lotcast_duel.library import Library
from lotcast_duel.suggestions import suggest
from lotcast_protocol.errors import Code, Refused

Document = dict[str, Any]
"""A deck as JSON, such as a report's `deck`."""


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
    totals: Totals | None = None


class ExportQuery(Struct, forbid_unknown_fields=True):
    """Writes a deck out, legal or not."""

    deck: Document
    form: Form
    format: str | None = None


class FitQuery(Struct, forbid_unknown_fields=True):
    """Asks which cards could be added to a deck."""

    format: str
    deck: Document | None = None


class FormatsQuery(Struct, forbid_unknown_fields=True):
    """Gives, for each deck, the codes of the formats that take it."""

    decks: Annotated[list[Document], Meta(max_length=25)]


class SuggestQuery(Struct, forbid_unknown_fields=True):
    """Gives legal decks, each with another team. There may be fewer than `count`."""

    format: str
    seed: int = 0
    count: Annotated[int, Meta(ge=1, le=4)] = 1
    against: Document | None = None
    """The deck that they will face, whose team they never have."""


BuilderQuery = ExportQuery | FitQuery | FormatsQuery | SuggestQuery
QUERIES: dict[str, type[Struct]] = {
    "deck": DeckQuery,
    "export": ExportQuery,
    "fit": FitQuery,
    "formats": FormatsQuery,
    "suggest": SuggestQuery,
}


async def judge_deck(query: DeckQuery, report: Callable[[DeckQuery], Awaitable[DeckReport]]) -> DeckReport:
    """Follows a link, which is the only I/O, and then has the rest reported on."""
    from lotcast_duel.decks import links  # httpx is slow to import

    if isinstance(query.source, str) and links.is_link(query.source) and not is_share_link(query.source):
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
        None if any(size_problems(reading.deck)) else totals(reading.deck, format or ALL, pool),
    )


def answer(query: BuilderQuery, library: Library) -> Export | Fit | list[list[str]] | list[Deck]:
    """A pure function. The format must be the library's."""
    try:
        match query:
            case ExportQuery(deck, form, code):
                return export(read_deck(deck, library), form, library.formats.get(code or ""), library)
            case FitQuery(code, deck):
                built = Deck() if deck is None else read_deck(deck, library)
                return fit(Deck() if any(size_problems(built)) else built, library.formats[code], library)
            case FormatsQuery(decks):
                readings = (read(each, library).deck or Deck() for each in decks)
                return [[each.code for each in legal_formats(deck, library)] for deck in readings]
            case SuggestQuery(code, seed, count, against):
                rival = None if against is None else read_deck(against, library)
                return suggest(library, library.formats[code], seed, count, rival)
    except (UnreadableDeck, Unexportable) as error:
        raise Refused(Code.ILLEGAL, str(error)) from None
