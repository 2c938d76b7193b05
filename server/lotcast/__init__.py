"""Lotcast's public API for game plugins."""

from lotcast.engine.game import Audience, Bot, Fault, Game, GameType, Shelves, Unavailable, random_bot
from lotcast.engine.queue import Event, Pending, Queue, Runaway
from lotcast.engine.table import Table
from lotcast.plugins.hooks import API_VERSION, hookimpl, hookspec
from lotcast.plugins.manager import Plugins
from lotcast.plugins.offload import offload

__all__ = [
    "API_VERSION",
    "Audience",
    "Bot",
    "Event",
    "Fault",
    "Game",
    "GameType",
    "Pending",
    "Plugins",
    "Queue",
    "Runaway",
    "Shelves",
    "Table",
    "Unavailable",
    "hookimpl",
    "hookspec",
    "offload",
    "random_bot",
]
