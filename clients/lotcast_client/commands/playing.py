"""`play`, `watch` and `replay`."""

from pathlib import Path
from typing import Annotated

import typer

from lotcast_client.commands.running import LOCAL_URL, GameName, Name, Url, run_client

commands = typer.Typer()


@commands.command()
def play(
    invitation: Annotated[str | None, typer.Argument(help="Join this table, or return to it.")] = None,
    host: Annotated[bool, typer.Option("--host", help="Open a table and wait for friends.")] = False,
    public: Annotated[bool, typer.Option("--public", help="List the table, so anyone can come.")] = False,
    deck: Annotated[str | None, typer.Option(help="A file, link or ready deck's name.")] = None,
    bot: Annotated[str | None, typer.Option(show_default="standard, if the game has it")] = None,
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
    run_client(match.play(url, name, wishes, code))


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
    run_client(viewing.cast(url, name, invitation) if cast and invitation else match.watch(url, invitation))


@commands.command()
def replay(
    source: Annotated[str, typer.Argument(help="A finished match's invitation, your ticket, or a file.")],
    seat: Annotated[int | None, typer.Option(min=0, help="A seat that has been released.")] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Write it to a file.")] = None,
    url: Url = LOCAL_URL,
) -> None:
    """Show a finished match, or save its replay."""
    from lotcast_client.terminal import viewing

    run_client(viewing.replay(url, source, seat, save))
