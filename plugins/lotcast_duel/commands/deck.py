"""`lotcast deck check`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from lotcast.options import CardsOption, DisableOption, JsonOption, print_json
from lotcast_duel.settings import DuelSettings, FormatFilesOption

if TYPE_CHECKING:
    from lotcast_duel.decks.deck import Deck
    from lotcast_duel.decks.pool import CardPool
    from lotcast_duel.queries import DeckReport

NO_CARD_DATA = "No Star Wars: Destiny card data is installed. Run `lotcast cards fetch`, or pass --cards DIR."

app = typer.Typer(name="deck", help="Check decks.")


@app.command()
def check(
    source: Annotated[
        str, typer.Argument(metavar="DECK", help="A file, a link to a deck site, or a ready deck's name.")
    ],
    format_typed: Annotated[
        str | None,
        typer.Option("--format", metavar="CODE", help="The format to judge by.", show_default="all"),
    ] = None,
    choose: Annotated[
        list[str] | None, typer.Option(metavar="QUESTION=OPTION", help="Say what a doubtful line means.")
    ] = None,
    format_files: FormatFilesOption = None,
    cards: CardsOption = None,
    disabled: DisableOption = None,
    json: JsonOption = False,
) -> None:
    """List every problem with a deck. Exits with 0 if it is legal, 1 if illegal and 2 if unreadable."""
    from lotcast import Plugins
    from lotcast_duel.data.loader import DataError
    from lotcast_duel.data.location import default_folder
    from lotcast_duel.decks.files import deck_source
    from lotcast_duel.decks.formats import FormatError, format_code
    from lotcast_duel.decks.reading import UnreadableDeck
    from lotcast_duel.library import Library
    from lotcast_duel.queries import DeckQuery, DeckReport, deck_report

    answers = {asked: answer for asked, _, answer in (each.partition("=") for each in choose or ())}
    try:
        settings = [DuelSettings(format_files=format_files)]
        pool = Library(Plugins(cards=cards, disabled=disabled or (), settings=settings))
        for problem in pool.left_out():
            typer.echo(problem, err=True)
        code = None if format_typed is None else format_code(format_typed, pool.formats)
        report = deck_report(DeckQuery(deck_source(source, pool), code, answers), pool)
    except (DataError, FormatError, UnreadableDeck) as error:
        report = DeckReport(None, False, str(error).splitlines())
    if report.deck is None and cards is None and not default_folder().is_dir():
        report.problems.append(NO_CARD_DATA)
    if json:
        print_json(report)
    if report.deck is None:
        asked = tuple(each.text for each in report.questions)  # Each is listed below, with its options.
        problems = [each for each in report.problems if not each.startswith(asked)]
        typer.echo("\n".join([*problems, *_remarks(report)]), err=True)
        raise typer.Exit(2)
    if not json:
        typer.echo("\n".join([_summary(report.deck, pool), *_remarks(report), *_verdict(report, code, pool)]))
    raise typer.Exit(0 if report.legal else 1)


def _remarks(report: DeckReport) -> Iterator[str]:
    yield from report.notes
    for question in report.questions:
        yield question.text
        for option in question.options:
            yield f"  --choose {question.id}={option.id}  {option.label}" + " (taken)" * (
                option.id == question.taken
            )


def _verdict(report: DeckReport, code: str | None, pool: CardPool) -> Iterator[str]:
    name = pool.formats[code or "all"].name
    yield f"Legal in {name}." if report.legal else f"Not legal in {name}:"
    yield from (f"- {problem}" for problem in report.problems)
    others = [
        f"{pool.formats[each].name} (--format {each})" for each in report.legal_in if each != (code or "all")
    ]
    if others and (code is None or not report.legal):
        yield f"It is {'also ' * report.legal}legal in: {', '.join(others)}."


def _summary(deck: Deck, pool: CardPool) -> str:
    """Shows how the team was understood, since lists leave room for doubt about dice."""
    team = [
        {1: "", 2: "elite "}.get(each.dice, f"{each.dice}-dice ") + pool.printed[each.code].name
        for each in (*deck.characters, *deck.plots)
        if each.code in pool.printed
    ]
    summary = f"{deck.name or 'Deck'}: {', '.join(team) or 'no team'}; {sum(deck.cards.values())} cards"
    outside = [pool.printed[code].name for code in deck.outside if code in pool.printed]
    return f"{summary}; outside the deck: {', '.join(outside)}." if outside else f"{summary}."
