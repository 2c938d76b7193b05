"""Command-line options that any plugin's subcommands may share."""

from pathlib import Path
from typing import Annotated

import msgspec
import platformdirs
import typer

CardsOption = Annotated[
    Path | None,
    typer.Option("--cards", envvar="LOTCAST_CARDS", metavar="DIR", help="A folder of card data."),
]
"""`--cards`, as a parameter's annotation."""
DataDirOption = Annotated[
    Path | None,
    typer.Option(
        envvar="LOTCAST_DATA_DIR",
        metavar="DIR",
        show_default="your user data folder",
        help="Where the server keeps its data.",
    ),
]
"""`--data-dir`."""
DatabaseOption = Annotated[
    str | None,
    typer.Option(envvar="LOTCAST_DATABASE", metavar="URL", help="A database, in place of --data-dir."),
]
"""`--database`."""
DisableOption = Annotated[
    list[str] | None,
    typer.Option(
        "--disable-plugin",
        envvar="LOTCAST_DISABLE_PLUGINS",
        metavar="NAME",
        help="Turn a plugin off. Repeat it, or separate names with spaces in the variable.",
    ),
]
"""`--disable-plugin`."""
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON value on standard output.")]
"""`--json`."""


def print_json(value: object) -> None:
    """Print the one value that `--json` promises."""
    typer.echo(msgspec.json.encode(value))  # As bytes, it is UTF-8 whatever the console's encoding.


def data_folder(given: Path | None) -> Path:
    """What `--data-dir` comes to."""
    return given or platformdirs.user_data_path("lotcast")
