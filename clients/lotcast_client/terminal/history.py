"""A player's history in the terminal."""

from datetime import datetime
from typing import Any

import msgspec
import typer
from rich.console import Console
from rich.table import Column, Table

from lotcast_client import history
from lotcast_client.client import Client
from lotcast_client.terminal import seats
from lotcast_client.terminal.text import marked, plain
from lotcast_protocol.errors import Code, Refused

GROUPS_SHOWN = 10
COLOURS = {"won": "green", "lost": "red", "no_result": "dim"}


async def show(url: str, player: str | None, where: dict[str, Any], limit: int, *, as_json: bool) -> None:
    if token := player and seats.recall(url, player):
        player = None
    token = token or seats.signed_in(url)
    if not (token or player):
        raise Refused(Code.ILLEGAL, "Name a player, give the ticket of a match of yours, or sign in first.")
    async with Client(url, token=token) as client:
        record, matches = await history.record(client, player, **where), []
        async for match in history.matches(client, player, **where):
            matches.append(match)
            if len(matches) == limit:
                break
    if as_json:
        typer.echo(msgspec.json.encode(record | {"matches": matches}))
        return
    console, total = Console(), record["total"]
    score = f"{total['won']} won, {total['lost']} lost, {total['no_result']} with no result"
    console.print(plain(f"{record['player']['name']}: {score}", "bold"))
    for title, groups in ("By deck", record["decks"]), ("By opposing team", record["against"]):
        if groups:
            console.print("", _groups(title, groups[:GROUPS_SHOWN]))
    for match in matches:
        _match(match, console)


def _groups(title: str, groups: list[dict[str, Any]]) -> Table:
    table = Table(
        title, Column("Won", justify="right"), Column("Lost", justify="right"), box=None, pad_edge=False
    )
    for group in groups:
        name = f"{group['deck']} ({group['team']})" if group.get("deck") else group["team"]
        table.add_row(plain(name), str(group["won"]), str(group["lost"]))
    return table


def _match(match: dict[str, Any], console: Console) -> None:
    players = [match["players"][match["seat"]], *match["players"]]
    del players[match["seat"] + 1]
    date = datetime.fromtimestamp(match["created"]).strftime("%Y-%m-%d %H:%M")
    result = plain(match["result"].replace("_", " ").capitalize(), COLOURS[match["result"]])
    opponents = ", ".join(marked(each["name"], each["badge"]) for each in players[1:])
    about = filter(None, [match["game"], match["format"], match["reason"].replace("_", " "), date])
    console.print()
    console.print(result, plain(f"against {opponents}: {', '.join(about)}"))
    if teams := " v ".join(each["team"] for each in players if each["team"]):
        console.print(plain(f"  {teams}"))
    console.print(plain(f"  lotcast replay {match['replay']}", "dim"), soft_wrap=True)
