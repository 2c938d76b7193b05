"""The public names for looking ahead in any game."""

from lotcast_bots.imagination import Imagination, Moment, Unimaginable, play_at_random
from lotcast_bots.imagined import ImaginedGame, Policy
from lotcast_bots.searching import Effort, Searcher, bot_answer

__all__ = [
    "Effort",
    "Imagination",
    "ImaginedGame",
    "Moment",
    "Policy",
    "Searcher",
    "Unimaginable",
    "bot_answer",
    "play_at_random",
]
