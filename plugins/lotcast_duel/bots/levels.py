"""The three levels that the lobby offers."""

from functools import partial

from lotcast import Bot
from lotcast_duel.bots.answers import answer, answer_loosely
from lotcast_duel.bots.careful import Careful
from lotcast_duel.bots.expert.bot import Expert
from lotcast_duel.bots.handbook import Handbook
from lotcast_duel.library import Library


def levels(library: Library) -> dict[str, Bot]:
    """By name, the weakest first. They keep no state, so each serves every room."""
    handbook = Handbook(library.printed, library.symbols, library.die_costs)
    return {
        "beginner": Careful(partial(answer_loosely, handbook)),
        "standard": Careful(partial(answer, handbook)),
        "expert": Expert(handbook),
    }
