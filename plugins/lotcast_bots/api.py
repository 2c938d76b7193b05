"""The public names for looking ahead in any game."""

from lotcast_bots.imagination import Imagination, Moment, play_at_random
from lotcast_bots.imagined import ImaginedGame, Policy, Unimaginable
from lotcast_bots.playouts import PlayoutBot
from lotcast_bots.searching import FULL_EFFORT, Effort, Searcher, bot_answer, bot_job

__all__ = [
    "FULL_EFFORT",
    "Effort",
    "Imagination",
    "ImaginedGame",
    "Moment",
    "PlayoutBot",
    "Policy",
    "Searcher",
    "Unimaginable",
    "bot_answer",
    "bot_job",
    "play_at_random",
]
