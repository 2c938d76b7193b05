"""A team and its deck, by card code."""

from msgspec import Struct


class Member(Struct, frozen=True):
    """One copy of a character or plot. `dice` is the price paid: 1 for normal, 2 for elite."""

    code: str
    dice: int = 1


class Deck(Struct, frozen=True, kw_only=True):
    """All that a player brings to a match."""

    name: str = ""
    characters: tuple[Member, ...] = ()
    plots: tuple[Member, ...] = ()
    battlefields: tuple[str, ...] = ()
    cards: dict[str, int] = {}
    """Copies by code."""
    outside: dict[str, int] = {}
    """Cards brought beside the deck, for a card that allows them."""
