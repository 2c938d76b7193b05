"""The keywords of Star Wars: Destiny and its fan sets, those sets' dice, and Flying, Trample and Lifelink."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lotcast_duel import hookimpl

if TYPE_CHECKING:
    from lotcast_duel.api import DieCost, Keyword, Symbol


@hookimpl(optionalhook=True)
def duel_keywords() -> list[Keyword]:
    from lotcast_keywords import extra, fan, official

    return [*official.KEYWORDS, *fan.KEYWORDS, *extra.KEYWORDS]


@hookimpl(optionalhook=True)
def duel_symbols() -> list[Symbol]:
    from lotcast_keywords import fan

    return list(fan.SYMBOLS)


@hookimpl(optionalhook=True)
def duel_die_costs() -> list[DieCost]:
    from lotcast_keywords import fan

    return list(fan.DIE_COSTS)
