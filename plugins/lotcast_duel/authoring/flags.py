"""The duel's flags of `lotcast simulate`."""

from dataclasses import dataclass
from typing import Annotated

import typer

PANEL = "For the duel"


@dataclass(frozen=True)
class DuelFlags:
    """Which decks play."""

    deck: Annotated[
        list[str] | None,
        typer.Option(help="A file, link or ready deck. Repeat it for more.", rich_help_panel=PANEL),
    ] = None
    sets: Annotated[
        str | None,
        typer.Option(help="Build random legal decks from these sets: AW,SoR.", rich_help_panel=PANEL),
    ] = None
    format: Annotated[
        str, typer.Option(help="The format that the decks given must be legal in.", rich_help_panel=PANEL)
    ] = "open"
    mirror: Annotated[bool, typer.Option(help="Give every player the same deck.", rich_help_panel=PANEL)] = (
        False
    )
