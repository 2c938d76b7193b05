"""Formats: which cards and sizes a table accepts (BUILD-10)."""

from collections.abc import Iterable

from msgspec.structs import asdict

from lotcast_duel.data.card_lists import CardLists
from lotcast_duel.data.loader import CardData


class Format(CardLists, frozen=True, kw_only=True):
    """A format's lists of cards, and the sizes that it asks of a deck."""

    deck_size: int = 30
    team_points: int = 30
    checks_building: bool = True
    """When false, a deck only has to be playable."""
    admitted: frozenset[str] = frozenset()
    """Cards that are legal only where a format asks for them."""
    arh_rules: bool = False
    """Every card follows A Renewed Hope's rules where they differ from FFG's, as for Guardian."""


OPEN = Format(code="open", name="Open", checks_building=False)
STARTER = Format(code="starter", name="Starter", deck_size=20)
ALL = Format(code="all", name="All sets")
BUILT_IN_FORMATS = (OPEN, STARTER, ALL)
_ARH_FORMATS = ("ARHS", "INF")
"""The data does not say whose rules a format follows."""


class FormatError(ValueError):
    """A format that does not exist or cannot be made. The message is written for the host."""


def format_code(typed: str, codes: Iterable[str]) -> str:
    """The code that was meant, whatever its capitals."""
    known = list(codes)
    for code in (*(each for each in known if each == typed), *known):
        if code.casefold() == typed.strip().casefold():
            return code
    raise FormatError(f"There is no format {typed!r}. Formats: {', '.join(known)}.")


def formats_of(data: CardData) -> dict[str, Format]:
    """The built-in formats and the data's own, by code."""
    listed = (Format(**asdict(each), arh_rules=each.code in _ARH_FORMATS) for each in data.formats)
    return {each.code: each for each in (*BUILT_IN_FORMATS, *listed)}
