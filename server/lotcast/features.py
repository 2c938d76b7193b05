"""Lotcast's public API for plugins that add to the rooms or the lobby of any game."""

from lotcast.plugins.calls import Function, rate_limited
from lotcast.plugins.feature import Caller, Checkpoint, Feature, Move, RoomContext
from lotcast.records import Document, JournalEntry, Letter, Member, RoomRecord, Session
from lotcast.rooms.followers import PUBLIC
from lotcast.sessions.desk import Desk

__all__ = [
    "PUBLIC",
    "Caller",
    "Checkpoint",
    "Desk",
    "Document",
    "Feature",
    "Function",
    "JournalEntry",
    "Letter",
    "Member",
    "Move",
    "RoomContext",
    "RoomRecord",
    "Session",
    "rate_limited",
]
