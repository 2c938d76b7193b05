"""Tides, a card set for Lotcast."""

from pathlib import Path

from lotcast_duel import card_sets_in, hookimpl
from lotcast_duel.api import CardSet, Icon, Keyword, Symbol

LOTCAST_API = 1

HERE = Path(__file__).parent


@hookimpl
def duel_card_files() -> list[Path]:
    return [HERE / "cards.json"]


@hookimpl
def duel_card_sets() -> list[CardSet]:
    return card_sets_in(__name__)


@hookimpl
def duel_keywords() -> list[Keyword]:
    from lotcast_tides.keywords import KEYWORDS

    return KEYWORDS


@hookimpl
def duel_symbols() -> list[Symbol]:
    from lotcast_tides.keywords import SYMBOLS

    return SYMBOLS


@hookimpl
def duel_icons() -> list[Icon]:
    return [Icon("tide", HERE / "icons" / "tide.svg")]


@hookimpl
def duel_decks() -> list[Path]:
    return sorted((HERE / "decks").glob("*.txt"))
