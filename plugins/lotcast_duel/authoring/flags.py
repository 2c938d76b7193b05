"""The duel's flags of `lotcast simulate`."""

from dataclasses import dataclass
from typing import Annotated

import typer


@dataclass(frozen=True)
class DuelFlags:
    """Which decks play."""

    deck: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FILE_OR_NAME", help="For the duel: a file, link or ready deck. Repeat it for more."
        ),
    ] = None
    sets: Annotated[
        str | None, typer.Option(help="For the duel: build random legal decks from these sets, as in AW,SoR.")
    ] = None
    format: Annotated[str, typer.Option(help="For the duel: the format that the decks must be legal in.")] = (
        "open"
    )
    mirror: Annotated[bool, typer.Option(help="For the duel: give every player the same deck.")] = False
