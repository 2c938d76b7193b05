"""The entry point. Nothing here imports asyncpg, which is an extra, until a database is asked for."""

from __future__ import annotations

import sys
from collections.abc import Callable
from importlib.util import find_spec
from typing import TYPE_CHECKING

import typer

from lotcast import hookimpl
from lotcast_cluster.settings import NodeSettings
from lotcast_ops.options import DatabaseOption, DataDirOption, data_folder

if TYPE_CHECKING:
    from lotcast.hosting import Database

SCHEMES = ("postgresql", "postgres")

commands = typer.Typer(name="admin")


@hookimpl
def lotcast_databases() -> list[tuple[str, Callable[[str], Database]]]:
    return [(scheme, _cluster) for scheme in SCHEMES]


@hookimpl
def lotcast_settings() -> list[type]:
    return [NodeSettings]


@hookimpl
def lotcast_commands() -> list[typer.Typer]:
    return [commands]


@commands.command()
def transfer(data_dir: DataDirOption = None, database: DatabaseOption = None) -> None:
    """Copy a stopped server's store, with its live matches, into an empty PostgreSQL database."""
    if not database or database.partition("://")[0] not in SCHEMES:
        raise typer.BadParameter(
            "say where to copy it: postgresql://USER@HOST/DATABASE", param_hint="--database"
        )
    _require_extra()
    import asyncio

    from lotcast.hosting import StoreError
    from lotcast_cluster.transfer import from_sqlite

    try:
        rows = asyncio.run(from_sqlite(data_folder(data_dir), database))
    except StoreError as error:
        sys.exit(str(error))
    typer.echo(f"Copied rooms: {rows['rooms']}. Sessions: {rows['sessions']}. Now serve with --database.")


def _cluster(url: str) -> Database:
    _require_extra()
    from lotcast_cluster.node import Cluster

    return Cluster(url)


def _require_extra() -> None:
    if find_spec("asyncpg") is None:
        problem = "PostgreSQL needs an extra. In Lotcast's folder: pip install '.[postgres]'"
        raise typer.BadParameter(problem, param_hint="--database")
