"""`lotcast cards fetch`, and the offer to do so when a server first starts."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lotcast import Plugins
from lotcast_duel.data.location import default_folder
from lotcast_duel.settings import ARCHIVE_URL, DuelSettings
from lotcast_ops.options import CardsOption, JsonOption, print_json

if TYPE_CHECKING:
    from lotcast_duel.data.loader import CardData

CREDIT = (
    "The data is compiled by the SWDestinyDB and A Renewed Hope communities. "
    "The card text belongs to Fantasy Flight Games and A Renewed Hope."
)
LATER = "Starting with the bundled set. To add the real cards later, run `lotcast cards fetch`."

app = typer.Typer(name="cards", help="Get and inspect card data.")


@app.command()
def fetch(
    url: Annotated[
        str,
        typer.Option(
            envvar="LOTCAST_CARDS_URL",
            help="A zip archive of card data.",
            show_default="A Renewed Hope's repository",
        ),
    ] = ARCHIVE_URL,
    cards: CardsOption = None,
    json: JsonOption = False,
) -> None:
    """Download the community's card data, into --cards or else your user data folder."""
    from lotcast_duel.data.loader import DataError

    folder = cards or default_folder()
    try:
        data = _download(url, folder)
    except DataError as error:
        typer.echo(f"{error}\nNothing was changed.", err=True)
        raise typer.Exit(1) from None
    if json:
        print_json({"folder": str(folder), "cards": len(data.cards), "sets": len(data.sets)})
    else:
        typer.echo(_saved(data, folder))


def offer_download(plugins: Plugins) -> None:
    """Asks once, and only a host who is at a terminal and has no card data."""
    from lotcast_duel.data.loader import DataError

    folder, url = default_folder(), plugins.setting(DuelSettings).cards_url
    offered = folder.with_name("cards-offered")
    if plugins.cards or folder.is_dir() or offered.exists() or not _at_terminal():
        return
    typer.echo(f"The Star Wars: Destiny cards are not installed. Their data, a few MB, is at\n{url}")
    wanted = typer.confirm("Download it now?", default=True)
    with suppress(OSError):  # On a read-only disk the question comes again, and the server still starts.
        offered.parent.mkdir(parents=True, exist_ok=True)
        offered.touch()
    try:
        typer.echo(_saved(_download(url, folder), folder) if wanted else LATER)
    except DataError as error:
        typer.echo(f"{error}\n{LATER}")
    typer.echo()


def _at_terminal() -> bool:
    """A job in the background has the terminal too, and reading from it would stop the job."""
    try:
        ours = sys.platform == "win32" or os.tcgetpgrp(0) == os.getpgrp()
    except OSError:
        return False
    return ours and os.isatty(0) and os.isatty(1)


def _download(url: str, folder: Path) -> CardData:
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TransferSpeedColumn

    from lotcast_duel.data.download import fetch_cards

    columns = ("Downloading cards", BarColumn(), DownloadColumn(), TransferSpeedColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=None)
        data, left_out = fetch_cards(
            url, folder, lambda done, total: bar.update(task, completed=done, total=total)
        )
    for problem in left_out:
        typer.echo(f"A new set was left out, since this release cannot read it. {problem}", err=True)
    return data


def _saved(data: CardData, folder: Path) -> str:
    return f"Saved {len(data.cards):,} cards from {len(data.sets)} sets in {folder}.\n{CREDIT}"
