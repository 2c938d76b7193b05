"""What a player can do on their turn (ROUND-3)."""

from typing import Any, Literal

from msgspec import Struct

ActionKind = Literal["play", "activate", "resolve", "reroll", "use", "claim", "pass"]


class Action(Struct):
    """One action on offer."""

    kind: ActionKind
    subject: Any = None
    """The card or die."""
    detail: Any = None
    """The ability to use, the side to resolve, or the terms for playing a card from outside the hand."""
