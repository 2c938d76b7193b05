"""Adds `play`, `watch`, `replay` and `load` to `lotcast`. Each imports what it needs when it runs."""

import sys
from collections.abc import Coroutine
from pathlib import Path
from typing import Annotated, Any, TypeVar

import pluggy
import typer

from lotcast_protocol.errors import Code, Refused

LOCAL_URL = "ws://127.0.0.1:8765/ws"

T = TypeVar("T")
Url = Annotated[str, typer.Option(envvar="LOTCAST_URL", help="The server's WebSocket address.")]
GameName = Annotated[str, typer.Option(help="Which of the server's games.")]
Name = Annotated[str, typer.Option(envvar="LOTCAST_NAME", help="What others see you as.")]

hookimpl = pluggy.HookimplMarker("lotcast")
commands = typer.Typer()


@hookimpl
def lotcast_commands() -> list[typer.Typer]:
    return [commands]


@commands.command()
def play(
    invitation: Annotated[str | None, typer.Argument(help="Join this table, or return to it.")] = None,
    host: Annotated[bool, typer.Option("--host", help="Open a table and wait for friends.")] = False,
    public: Annotated[bool, typer.Option("--public", help="List the table, so anyone can come.")] = False,
    deck: Annotated[str | None, typer.Option(help="A file, link or ready deck's name.")] = None,
    bot: Annotated[str | None, typer.Option(show_default="the best there is")] = None,
    bot_deck: Annotated[str | None, typer.Option(metavar="FILE_OR_NAME", show_default="a ready deck")] = None,
    format: Annotated[str | None, typer.Option(metavar="CODE", help="The deck-building rules.")] = None,
    players: Annotated[int, typer.Option(min=1, help="Seats at the table.")] = 2,
    quick: Annotated[bool, typer.Option("--quick", help="Play whoever else wants this format.")] = False,
    clock: Annotated[float | None, typer.Option(metavar="MINUTES", help="Each player's reserve.")] = None,
    best_of: Annotated[int, typer.Option(help="1, 3 or 5 games.")] = 1,
    undo: Annotated[bool, typer.Option("--undo", help="Let players agree to take actions back.")] = False,
    casters: Annotated[
        bool, typer.Option("--casters", help="Let spectators ask for a caster's feed.")
    ] = False,
    spectators: Annotated[bool, typer.Option(help="Whether others may watch.")] = True,
    code: Annotated[str | None, typer.Option(help="A pairing code, to return to your seat.")] = None,
    name: Name = "Guest",
    game: GameName = "duel",
    url: Url = LOCAL_URL,
) -> None:
    """Play in the terminal: against the bot, as a host, or by invitation."""
    from lotcast_client.terminal import match

    settings = {
        "clock": None if clock is None else {"reserve": clock * 60},
        "series": None if best_of == 1 else {"best_of": best_of},
        "undo": undo or None,
        "caster": {} if casters else None,
        "spectators": None if spectators else False,
    }
    table = {name: setting for name, setting in settings.items() if setting is not None}
    wishes = match.Wishes(game, invitation, host, public, deck, bot, bot_deck, format, players, quick, table)
    _run(match.play(url, name, wishes, code))


@commands.command()
def watch(
    invitation: Annotated[str | None, typer.Argument(help="Leave it out to pick a public match.")] = None,
    cast: Annotated[bool, typer.Option("--cast", help="Ask the players for the caster's feed.")] = False,
    name: Name = "Guest",
    url: Url = LOCAL_URL,
) -> None:
    """Watch a match in the terminal."""
    from lotcast_client.terminal import match, viewing

    if cast and invitation is None:
        raise typer.BadParameter("--cast needs an invitation.")
    _run(viewing.cast(url, name, invitation) if cast and invitation else match.watch(url, invitation))


@commands.command()
def replay(
    source: Annotated[str, typer.Argument(help="A finished match's invitation, your ticket, or a file.")],
    seat: Annotated[int | None, typer.Option(min=0, help="A seat that has been released.")] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Write it to a file.")] = None,
    url: Url = LOCAL_URL,
) -> None:
    """Show a finished match, or save its replay."""
    from lotcast_client.terminal import viewing

    _run(viewing.replay(url, source, seat, save))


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

    report = _run(run())
    if json:
        typer.echo(msgspec.json.encode(report).decode())
    else:
        typer.echo(
            f"{report.finished} of {report.matches} matches finished in {report.seconds:.1f} s: "
            f"{report.decisions} decisions, {report.errors} errors, {report.reconnects} reconnects, "
            f"{report.lost} answers lost."
        )
    raise typer.Exit(1 if report.errors or report.lost else 0)


def _run(main: Coroutine[Any, Any, T]) -> T:
    if sys.platform == "win32":
        from asyncio import run
    else:
        from uvloop import run
    from lotcast_client.terminal.text import printable

    try:
        return run(main)
    except (Refused, OSError, UnicodeDecodeError) as error:
        locked = isinstance(error, Refused) and error.code is Code.PASSWORD
        sys.exit(printable(f"{error} Put it in LOTCAST_PASSWORD." if locked else str(error)))
