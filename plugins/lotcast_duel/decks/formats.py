"""Formats: which cards and sizes a table accepts (BUILD-10)."""

from msgspec.structs import asdict

from lotcast_duel.data.card_lists import CardLists
from lotcast_duel.data.loader import CardData


class Format(CardLists, frozen=True, kw_only=True):
    """A format's lists of cards, and the sizes that it asks of a deck."""

    deck_size: int = 30
    team_points: int = 30
    checks_building: bool = True
    """When false, a deck only has to be playable."""


OPEN = Format(code="open", name="Open", checks_building=False)
STARTER = Format(code="starter", name="Starter", deck_size=20)
ALL = Format(code="all", name="All sets")
BUILT_IN_FORMATS = (OPEN, STARTER, ALL)


def formats_of(data: CardData) -> dict[str, Format]:
    """The built-in formats and the data's own, by code."""
    return {each.code: each for each in (*BUILT_IN_FORMATS, *(Format(**asdict(it)) for it in data.formats))}
