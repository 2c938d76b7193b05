"""What a host sets for the duel."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

ARCHIVE_URL = "https://api.github.com/repos/swdrenewedhope/Star-Wars-Destiny-A-Renewed-Hope-db/zipball"
PRINTED_CARDS_URL = "https://db.swdrenewedhope.com/bundles/app/images/cards/en/{folder}/{code}.jpg"
_IMAGE_ADDRESS = re.compile(r"(https?://[\w.-]+(:\d+)?)?/(?!/)([^{}\s]|\{folder\}|\{code\})*", re.ASCII)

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
    printed_cards: Annotated[
        str,
        typer.Option(
            envvar="LOTCAST_PRINTED_CARDS",
            metavar="URL|off",
            help="Where players who choose to can see whole printed cards.",
            show_default="A Renewed Hope's site",
        ),
    ] = PRINTED_CARDS_URL

    def __post_init__(self) -> None:
        address = self.printed_cards
        if address != "off" and not (_IMAGE_ADDRESS.fullmatch(address) and "{code}" in address):
            problem = "give `off`, or an address such as https://host/cards/{folder}/{code}.jpg"
            raise typer.BadParameter(problem, param_hint="--printed-cards")
