"""What a player can do on their turn (ROUND-3)."""

from dataclasses import dataclass
from typing import Any, Literal

ActionKind = Literal["play", "activate", "resolve", "reroll", "use", "claim", "pass"]


@dataclass(slots=True)
class Action:
    """One action on offer."""

    kind: ActionKind
    subject: Any = None
    """The card or die."""
    detail: Any = None
    """The ability to use, the side to resolve, or the terms for playing a card from outside the hand."""
