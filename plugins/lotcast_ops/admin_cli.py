"""The `lotcast admin` commands. Each imports what it needs when it runs, to keep `--help` quick."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from lotcast import Plugins
from lotcast_ops.api import on_database, on_store
from lotcast_ops.options import CardsOption, DatabaseOption, DataDirOption, JsonOption, print_json

RoomId = Annotated[str, typer.Argument(help="A room's id, from `lotcast admin rooms`.")]
UserId = Annotated[str, typer.Argument(help="A user's id, from `lotcast admin rooms` or the log.")]

commands = typer.Typer(name="admin", help="Look after a server's rooms, users and store.")


@commands.command()
def rooms(
    finished: Annotated[bool, typer.Option("--finished", help="List finished rooms instead.")] = False,
    limit: Annotated[int, typer.Option(min=1)] = 100,
    data_dir: DataDirOption = None,
    database: DatabaseOption = None,
    cards: CardsOption = None,
    json: JsonOption = False,
) -> None:
    """List the unfinished rooms, private ones too, newest first."""
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    from lotcast_ops import admin

    games = Plugins(cards=cards).registry.games if json else {}  # Only teams need them, and they load slowly.
    found = on_store(
        data_dir,
        database,
        lambda store: admin.rooms(store, ["finished"] if finished else ["waiting", "playing"], limit, games),
    )
    if json:
        print_json(found)
        return
    table = Table(
        Column("Room", no_wrap=True), "Game", "Last used", Column("Seats", overflow="fold"), box=None
    )
    for room in found:
        won = dict.fromkeys(room["winners"] or (), " (won)")
        seats = (
            f"{it['seat']} {it['user'] or 'bot'} {it['name']}{won.get(it['seat'], '')}"
            for it in room["players"]
        )
        game = ", ".join(filter(None, [room["game"], room["format"], room["parked"] or room["status"]]))
        table.add_row(room["room"], Text(game), room["touched"][:16], Text("\n".join(seats)))
    Console().print(table)


@commands.command()
def close(room: RoomId, data_dir: DataDirOption = None, database: DatabaseOption = None) -> None:
    """End a running match with no result, or remove any other room."""
    from lotcast_ops import admin

    done = on_store(data_dir, database, lambda store: admin.close(store, room))
    typer.echo("Closed." if done else "No server has answered. The room closes as soon as one runs.")


@commands.command()
def ban(
    user: UserId,
    lift: Annotated[bool, typer.Option("--lift", help="Let them back in.")] = False,
    data_dir: DataDirOption = None,
    database: DatabaseOption = None,
) -> None:
    """Disconnect a user, and refuse their tokens."""
    from lotcast_ops import admin

    done = on_store(data_dir, database, lambda store: admin.ban(store, user, banned=not lift))
    typer.echo("The ban is lifted." if lift else "Banned." if done else "Banned. No server has answered.")


@commands.command()
def reissue(
    room: RoomId,
    seat: Annotated[int, typer.Argument(min=0)],
    data_dir: DataDirOption = None,
    database: DatabaseOption = None,
) -> None:
    """Sign a seat's player out everywhere, and print a code that signs one device in as them."""
    from lotcast_ops import admin

    typer.echo(on_store(data_dir, database, lambda store: admin.reissue(store, room, seat)))
    hint = f"Within a day, enter it in the browser as a device code, or run: lotcast play {room} --code CODE"
    typer.echo(hint, err=True)


@commands.command()
def backup(
    destination: Annotated[Path, typer.Argument(help="A new folder, which can serve as a --data-dir.")],
    data_dir: DataDirOption = None,
    database: DatabaseOption = None,
) -> None:
    """Copy the store as it is at one moment, while the server runs, and check the copy."""
    on_database(data_dir, database, lambda found: found.backup(destination))
    typer.echo(f"Backed up to {destination}.")


@commands.command()
def check(data_dir: DataDirOption = None, database: DatabaseOption = None) -> None:
    """Read all of a store or a backup, and exit with 1 if it is damaged."""
    on_database(data_dir, database, lambda found: found.check())
    typer.echo("No damage found.")


@commands.command()
def restore(
    source: Annotated[Path, typer.Argument(help="A folder from `lotcast admin backup`.")],
    accept_loss: Annotated[
        bool, typer.Option("--accept-loss", help="Take a folder that has lost its latest moves.")
    ] = False,
    data_dir: DataDirOption = None,
    database: DatabaseOption = None,
) -> None:
    """Check a backup, and put it in a stopped server's folder or an empty database."""
    aside = on_database(data_dir, database, lambda found: found.restore(source, accept_loss=accept_loss))
    typer.echo(f"Restored {source}." + (f" The files that it replaced are in {aside}." if aside else ""))
