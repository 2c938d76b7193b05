"""How a game's lists and hands are put into words. A game that supplies none gets JSON."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

import msgspec

from lotcast import GameType
from lotcast_protocol.patches import diff


def _entry_as_json(game: GameType, entry: Any) -> list[str]:
    return [] if entry is None else msgspec.json.format(msgspec.json.encode(entry).decode()).splitlines()


def _beyond_the_public(game: GameType, public: Any, private: Any, seat: int) -> list[str]:
    return [f"{op['path']}: {msgspec.json.encode(op.get('value')).decode()}" for op in diff(public, private)]


@dataclass(frozen=True)
class Wording:
    """Each takes the game first, and gives lines of text."""

    list_lines: Callable[[GameType, Any], list[str]] = _entry_as_json
    """Of a checked entry."""
    hand_lines: Callable[[GameType, Any, Any, int], list[str]] = _beyond_the_public
    """Of what a seat holds, from the public's view, its own and its number."""


supplied: WeakKeyDictionary[GameType, Wording] = WeakKeyDictionary()
"""A feature is given its room's game but not the plugins, so each server notes its games' wordings here."""


def wording_of(game: GameType) -> Wording:
    return supplied.get(game) or Wording()
