"""What a host sets for the duel."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

ARCHIVE_URL = "https://api.github.com/repos/swdrenewedhope/Star-Wars-Destiny-A-Renewed-Hope-db/zipball"

FormatFilesOption = Annotated[
    list[Path] | None,
    typer.Option(
        "--format-file", envvar="LOTCAST_FORMAT_FILES", metavar="FILE", help="A format or ban list, in TOML."
    ),
]


@dataclass(frozen=True)
class DuelSettings:
    """The duel's flags of `lotcast serve`."""

    default_format: Annotated[
        str, typer.Option(envvar="LOTCAST_DEFAULT_FORMAT", metavar="CODE", help="For a duel that names none.")
    ] = "all"
    format_files: FormatFilesOption = None
    cards_url: Annotated[
        str,
        typer.Option(
            envvar="LOTCAST_CARDS_URL",
            metavar="URL",
            help="The card data that a first start offers.",
            show_default="A Renewed Hope's repository",
        ),
    ] = ARCHIVE_URL
