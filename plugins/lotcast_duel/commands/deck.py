"""`lotcast deck check`, `lotcast deck export` and `lotcast deck test`."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple

import typer

from lotcast_duel.settings import DuelSettings, FormatFilesOption
from lotcast_ops.options import CardsOption, DisableOption, JsonOption, print_json

if TYPE_CHECKING:
    from lotcast_duel.decks.deck import Deck
    from lotcast_duel.decks.pool import CardPool
    from lotcast_duel.queries import DeckReport

NO_CARD_DATA = "No Star Wars: Destiny card data is installed. Run `lotcast cards fetch`, or pass --cards DIR."

app = typer.Typer(name="deck", help="Check, export and test decks.")

SourceArgument = Annotated[
    str, typer.Argument(metavar="DECK", help="A file, a link to a deck, or a ready deck's name.")
]
FormatOption = Annotated[
    str | None, typer.Option("--format", metavar="CODE", help="The format to judge by.", show_default="all")
]
ChooseOption = Annotated[
    list[str] | None, typer.Option(metavar="QUESTION=OPTION", help="Say what a doubtful line means.")
]


class _Found(NamedTuple):
    deck: Deck
    report: DeckReport
    format: str | None
    pool: CardPool


@app.command()
def check(
    source: SourceArgument,
    format_typed: FormatOption = None,
    choose: ChooseOption = None,
    format_files: FormatFilesOption = None,
    cards: CardsOption = None,
    disabled: DisableOption = None,
    json: JsonOption = False,
) -> None:
    """List every problem with a deck. Exits with 0 if it is legal, 1 if illegal and 2 if unreadable."""
    deck, report, code, pool = _read(source, format_typed, choose, format_files, cards, disabled, json)
    if json:
        print_json(report)
    else:
        typer.echo("\n".join([_summary(deck, pool), *_remarks(report), *_verdict(report, code, pool)]))
    raise typer.Exit(0 if report.legal else 1)


@app.command()
def export(
    source: SourceArgument,
    form: Annotated[
        Literal["text", "json", "tts", "link"],
        typer.Option(
            "--as", help="The deck sites' text or JSON, Tabletop Simulator's JSON, or a share link."
        ),
    ] = "text",
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", show_default="standard output")
    ] = None,
    url: Annotated[str, typer.Option(help="The server that a link opens on.")] = "http://127.0.0.1:8765",
    format_typed: FormatOption = None,
    choose: ChooseOption = None,
    format_files: FormatFilesOption = None,
    cards: CardsOption = None,
    disabled: DisableOption = None,
) -> None:
    """Write a deck in another form, legal or not. Exits with 2 if it cannot be read or written."""
    from lotcast_duel.decks import exporting

    deck, report, code, pool = _read(source, format_typed, choose, format_files, cards, disabled, False)
    for remark in _remarks(report):
        typer.echo(remark, err=True)
    try:
        text = exporting.export(deck, form, pool.formats.get(code or ""), pool).text
        content = (f"{url.rstrip('/')}/{text}\n" if form == "link" else text).encode()
        if output:
            output.write_bytes(content)
        else:
            typer.echo(content, nl=False)
    except (exporting.Unexportable, OSError) as error:
        typer.echo(f"Cannot export the deck: {error}", err=True)
        raise typer.Exit(2) from None


@app.command()
def test(
    mine: Annotated[str, typer.Argument(help="The deck to test: a file, a link or a ready deck's name.")],
    others: Annotated[list[str], typer.Argument(metavar="OTHER...", help="The decks that it plays against.")],
    games: Annotated[
        int, typer.Option(min=1, max=100_000, help="How many games to play against each.")
    ] = 200,
    bot: Annotated[str, typer.Option(help="The bot that plays both sides.")] = "standard",
    format_typed: Annotated[
        str,
        typer.Option(
            "--format", metavar="CODE", help="The decks must be legal in it, and play by its rules."
        ),
    ] = "open",
    seed: Annotated[
        int, typer.Option(min=0, help="The first game's seed. Each next game's is one more.")
    ] = 1,
    jobs: Annotated[int, typer.Option(min=0, help="How many processes to use; 0 for every core.")] = 0,
    format_files: FormatFilesOption = None,
    cards: CardsOption = None,
    disabled: DisableOption = None,
    json: JsonOption = False,
) -> None:
    """Have bots play a deck against others, and print its win rates. Exits with 1 if a card failed."""
    from lotcast_authoring.api import Installation
    from lotcast_duel.commands import deck_testing

    installation = Installation(cards, disabled or (), [DuelSettings(format_files=format_files)])
    report = deck_testing.run(mine, others, format_typed, bot, range(seed, seed + games), installation, jobs)
    if json:
        print_json(report)
    else:
        deck_testing.show(report)
    raise typer.Exit(1 if report["overall"]["errors"] else 0)


def _read(
    source: str,
    format_typed: str | None,
    choose: list[str] | None,
    format_files: list[Path] | None,
    cards: Path | None,
    disabled: list[str] | None,
    json: bool,
) -> _Found:
    """Says why and exits, if the deck cannot be read."""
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
    if report.deck is not None:
        return _Found(report.deck, report, code, pool)
    if cards is None and not default_folder().is_dir():
        report.problems.append(NO_CARD_DATA)
    if json:
        print_json(report)
    asked = tuple(each.text for each in report.questions)  # Each is listed below, with its options.
    problems = [each for each in report.problems if not each.startswith(asked)]
    typer.echo("\n".join([*problems, *_remarks(report)]), err=True)
    raise typer.Exit(2)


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
