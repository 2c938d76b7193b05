"""The lists of cards that define a format, as `formats.json` gives them."""

from msgspec import Struct


class CardLists(Struct, frozen=True, kw_only=True):
    """Which cards a format takes, and at what price."""

    code: str
    name: str
    sets: frozenset[str] | None = None
    """Legal set codes; None for every installed set."""
    balance: dict[str, tuple[int, ...]] = {}
    """Point values that replace the printed ones."""
    banned: frozenset[str] = frozenset()
    restricted: frozenset[str] = frozenset()
    """A deck and its team may use only one of these."""
    pairs: tuple[tuple[str, str], ...] = ()
    """Cards that may not be used together."""
    reworded: frozenset[str] = frozenset()
    """Cards that play as their newest printing in the format's sets."""
