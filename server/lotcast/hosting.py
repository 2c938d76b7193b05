"""Lotcast's public API for plugins that run a server, serve within one, or provide its store."""

from lotcast.app import Database, Server, serving
from lotcast.net.addresses import origin_of
from lotcast.net.connection import Connection
from lotcast.net.frames import text_frame
from lotcast.plugins.guard import Guard
from lotcast.plugins.offload import Pool
from lotcast.rooms.followers import Follower
from lotcast.rooms.registry import RoomRegistry
from lotcast.rooms.room import Room
from lotcast.runtime.locks import Locks
from lotcast.runtime.settings import Limits, Settings
from lotcast.runtime.shares import Account, Accounts, payer
from lotcast.sessions.auth import new_session, pairing
from lotcast.sessions.peer import Peer, Router
from lotcast.store.interface import Store, StoreError, survey

__all__ = [
    "Account",
    "Accounts",
    "Connection",
    "Database",
    "Follower",
    "Guard",
    "Limits",
    "Locks",
    "Peer",
    "Pool",
    "Room",
    "RoomRegistry",
    "Router",
    "Server",
    "Settings",
    "Store",
    "StoreError",
    "new_session",
    "origin_of",
    "pairing",
    "payer",
    "serving",
    "survey",
    "text_frame",
]
