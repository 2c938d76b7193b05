"""`load`."""

from enum import StrEnum
from typing import Annotated

import typer

from lotcast_client.commands.running import LOCAL_URL, GameName, Url, run_client

commands = typer.Typer()


class Event(StrEnum):
    """The tournaments that `load` can play."""

    SWISS = "swiss"
    ADVANCED = "advanced"
    ROUND_ROBIN = "round-robin"


@commands.command()
def load(
    url: Url = LOCAL_URL,
    matches: Annotated[int, typer.Option(min=1, help="How many matches, all at once.")] = 10,
    spectators: Annotated[int, typer.Option(min=0, help="For each match, or of the event's page.")] = 0,
    event: Annotated[
        Event | None, typer.Option(help="Play a whole tournament instead. Swiss has the Basic structure.")
    ] = None,
    players: Annotated[int, typer.Option(min=2, help="In the tournament.")] = 16,
    deck: Annotated[
        list[str] | None, typer.Option(metavar="FILE_OR_NAME", show_default="the ready decks")
    ] = None,
    format: Annotated[str, typer.Option(metavar="CODE")] = "open",
    pace: Annotated[float, typer.Option(min=0, metavar="SECONDS", help="Mean wait before an answer.")] = 0,
    game: GameName = "duel",
    json: Annotated[bool, typer.Option("--json", help="Print one JSON value on standard output.")] = False,
) -> None:
    """Play many random matches or a tournament on a server, and check that it kept every answer."""
    import msgspec

    from lotcast_client.entries import read_deck
    from lotcast_client.event_load import EventLoad, EventReport
    from lotcast_client.load import Load, Plan, Report

    async def run() -> Report:
        decks = [read_deck(each) for each in deck or ()]
        plan = Plan(url, game, matches, spectators, decks, format, pace)
        if event is None:
            return await Load(plan).run()
        structure = "basic" if event is Event.SWISS else event.replace("-", "_")
        return await EventLoad(plan, structure, players).run()

    report = run_client(run())
    if json:
        typer.echo(msgspec.json.encode(report).decode())
    else:
        typer.echo(
            f"{report.finished} of {report.matches} matches finished in {report.seconds:.1f} s: "
            f"{report.decisions} decisions, {report.errors} errors, {report.reconnects} reconnects, "
            f"{report.lost} answers lost."
        )
        if isinstance(report, EventReport) and report.places:
            typer.echo(f"{report.places[0]} won the event.")
    raise typer.Exit(1 if report.errors or report.lost else 0)
