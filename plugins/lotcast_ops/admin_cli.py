"""The `lotcast admin` commands. Each imports what it needs when it runs, to keep `--help` quick."""

from __future__ import annotations

import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from lotcast import Plugins
from lotcast.options import DatabaseOption, DataDirOption, JsonOption, print_json
from lotcast_protocol.errors import Refused

if TYPE_CHECKING:
    from lotcast.hosting import Store

T = TypeVar("T")
RoomId = Annotated[str, typer.Argument(help="A room's id, from `lotcast admin rooms`.")]
UserId = Annotated[str, typer.Argument(help="A user's id, from `lotcast admin rooms` or the log.")]

commands = typer.Typer(name="admin", help="Look after a server's rooms, users and store.")


@commands.command()
def rooms(
    finished: Annotated[bool, typer.Option("--finished", help="List finished rooms instead.")] = False,
    limit: Annotated[int, typer.Option(min=1)] = 100,
    data_dir: DataDirOption = None,
    database: DatabaseOption = None,
    json: JsonOption = False,
) -> None:
    """List the unfinished rooms, private ones too, newest first."""
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    from lotcast_ops import admin

    found = _on(
        data_dir,
        database,
        lambda store: admin.rooms(store, ["finished"] if finished else ["waiting", "playing"], limit),
    )
    if json:
        print_json(found)
        return
    table = Table(
        Column("Room", no_wrap=True), "Game", "Last used", Column("Seats", overflow="fold"), box=None
    )
    for room in found:
        seats = (f"{each['seat']} {each['user'] or 'bot'} {each['name']}" for each in room["players"])
        game = f"{room['game']}, {room['parked'] or room['status']}"
        table.add_row(room["room"], Text(game), room["touched"][:16], Text("\n".join(seats)))
    Console().print(table)


@commands.command()
def close(room: RoomId, data_dir: DataDirOption = None, database: DatabaseOption = None) -> None:
    """End a running match with no result, or remove any other room."""
    from lotcast_ops import admin

    done = _on(data_dir, database, lambda store: admin.close(store, room))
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

    done = _on(data_dir, database, lambda store: admin.ban(store, user, banned=not lift))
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

    typer.echo(_on(data_dir, database, lambda store: admin.reissue(store, room, seat)))
    hint = f"Within a day, enter it in the browser as a device code, or run: lotcast play {room} --code CODE"
    typer.echo(hint, err=True)


@commands.command()
def backup(
    destination: Annotated[Path, typer.Argument(help="A new folder, which can serve as a --data-dir.")],
    data_dir: DataDirOption = None,
    database: DatabaseOption = None,
) -> None:
    """Copy the store as it is at one moment, while the server runs."""
    _on(data_dir, database, lambda store: store.backup(destination))
    typer.echo(f"Backed up to {destination}.")


def _on(data_dir: Path | None, database: str | None, work: Callable[[Store], Awaitable[T]]) -> T:
    import asyncio

    from lotcast.hosting import StoreError
    from lotcast_ops.databases import find_database

    async def run() -> T:
        store = await find_database(Plugins(), data_dir, database).visit()
        try:
            return await work(store)
        finally:
            await store.close()

    try:
        return asyncio.run(run())
    except (StoreError, Refused) as error:
        sys.exit(str(error))
