"""`load`."""

from typing import Annotated

import typer

from lotcast_client.commands.running import LOCAL_URL, GameName, Url, run_client

commands = typer.Typer()


@commands.command()
def load(
    url: Url = LOCAL_URL,
    matches: Annotated[int, typer.Option(min=1, help="How many matches, all at once.")] = 10,
    spectators: Annotated[int, typer.Option(min=0, help="For each match.")] = 0,
    deck: Annotated[
        list[str] | None, typer.Option(metavar="FILE_OR_NAME", show_default="the ready decks")
    ] = None,
    format: Annotated[str, typer.Option(metavar="CODE")] = "open",
    pace: Annotated[float, typer.Option(min=0, metavar="SECONDS", help="Mean wait before an answer.")] = 0,
    game: GameName = "duel",
    json: Annotated[bool, typer.Option("--json", help="Print one JSON value on standard output.")] = False,
) -> None:
    """Play many random matches on a server, and check that it kept every answer."""
    import msgspec

    from lotcast_client.entries import read_deck
    from lotcast_client.load import Load, Plan, Report

    async def run() -> Report:
        decks = [read_deck(each) for each in deck or ()]
        return await Load(Plan(url, game, matches, spectators, decks, format, pace)).run()

    report = run_client(run())
    if json:
        typer.echo(msgspec.json.encode(report).decode())
    else:
        typer.echo(
            f"{report.finished} of {report.matches} matches finished in {report.seconds:.1f} s: "
            f"{report.decisions} decisions, {report.errors} errors, {report.reconnects} reconnects, "
            f"{report.lost} answers lost."
        )
    raise typer.Exit(1 if report.errors or report.lost else 0)
