"""Finds the plugin for a `--database` or a `--data-dir`."""

from pathlib import Path

import typer

from lotcast import Plugins
from lotcast.hosting import Database
from lotcast_ops.options import data_folder


def find_database(plugins: Plugins, data_dir: Path | None, url: str | None) -> Database:
    url = url or f"sqlite://{data_folder(data_dir)}"
    openers = dict(pair for _, pair in plugins.collect("lotcast_databases"))
    if (opener := openers.get(url.partition("://")[0])) is None:
        known = ", ".join(f"{scheme}://" for scheme in openers) or "nothing"
        problem = f"no loaded plugin provides that kind of database. They provide: {known}"
        raise typer.BadParameter(problem, param_hint="--database")
    database: Database = opener(url)
    return database
