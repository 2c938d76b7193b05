"""`history`."""

from enum import StrEnum
from typing import Annotated

import typer

from lotcast_client.commands.running import LOCAL_URL, Url, run_client

commands = typer.Typer()


class Outcome(StrEnum):
    """How a match ended for the player."""

    WON = "won"
    LOST = "lost"
    NO_RESULT = "no_result"


@commands.command()
def history(
    player: Annotated[
        str | None, typer.Argument(help="An account's name, a user's id, or your ticket.", show_default="you")
    ] = None,
    format: Annotated[str | None, typer.Option(metavar="CODE")] = None,
    result: Annotated[Outcome | None, typer.Option()] = None,
    deck: Annotated[str | None, typer.Option(metavar="NAME", help="One of your own decks.")] = None,
    team: Annotated[str | None, typer.Option(help="The player's team, as listed.")] = None,
    against: Annotated[str | None, typer.Option(metavar="TEAM", help="An opposing team, as listed.")] = None,
    search: Annotated[str | None, typer.Option(help="Words in an opponent's name or team.")] = None,
    bots: Annotated[bool | None, typer.Option(help="Only matches with bots, or only those without.")] = None,
    game: Annotated[str | None, typer.Option(show_default="every game")] = None,
    limit: Annotated[int, typer.Option(min=1, help="How many matches to list.")] = 20,
    json: Annotated[bool, typer.Option("--json", help="Print one JSON value on standard output.")] = False,
    url: Url = LOCAL_URL,
) -> None:
    """List a player's finished matches, and their record by deck and by opposing team."""
    from lotcast_client.terminal.history import show

    where = {"game": game, "format": format, "result": result, "bots": bots}
    where |= {"deck": deck, "team": team, "against": against, "search": search}
    run_client(show(url, player, where, limit, as_json=json))
