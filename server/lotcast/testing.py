"""Lotcast's public API for playing a game with no server, as tests, simulations and checks do."""

from lotcast.engine.chance import derive_seeds, draw, mix
from lotcast.engine.records import Output, Setup
from lotcast.engine.runner import Runner
from lotcast.engine.watchdog import watchdog

__all__ = ["Output", "Runner", "Setup", "derive_seeds", "draw", "mix", "watchdog"]
