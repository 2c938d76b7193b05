"""Lotcast's public API for playing a game with no server, as tests, simulations and checks do."""

from lotcast.engine.chance import derive_seeds, draw, mix
from lotcast.engine.records import Input, Output, SavedTable, Setup
from lotcast.engine.runner import Runner
from lotcast.engine.table import GameOver
from lotcast.engine.watchdog import watchdog

__all__ = [
    "GameOver",
    "Input",
    "Output",
    "Runner",
    "SavedTable",
    "Setup",
    "derive_seeds",
    "draw",
    "mix",
    "watchdog",
]
