"""Opens the library for a command."""

from collections.abc import Collection
from pathlib import Path

import typer

from lotcast import Plugins
from lotcast_duel.data.loader import DataError
from lotcast_duel.library import Library


def open_library(
    cards: Path | None, disabled: Collection[str] | None, settings: Collection[object] = ()
) -> Library:
    try:
        library = Library(Plugins(cards=cards, disabled=disabled or (), settings=settings))
    except DataError as error:
        raise typer.BadParameter(str(error), param_hint="--cards") from None
    for problem in library.left_out():
        typer.echo(problem, err=True)
    return library
