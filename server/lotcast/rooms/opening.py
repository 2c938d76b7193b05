"""What a new room starts with: its table's settings, its features, and a seat within its creator's limit."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from typing import Any

import msgspec

from lotcast.engine.arguments import checked
from lotcast.engine.game import GameType
from lotcast.plugins.feature import Feature
from lotcast.plugins.registry import Registry
from lotcast.records import RoomRecord
from lotcast.runtime.locks import Locks
from lotcast.store.interface import Store
from lotcast_protocol.errors import Code, Refused


def check_table(wishes: Mapping[str, Any], game: GameType, registry: Registry) -> dict[str, Any]:
    """A table's settings, with their defaults filled in."""
    table = {}
    for name in sorted(wishes):
        if not registry.suits(name, game.name) or (setting := registry.features[name].setting) is None:
            raise Refused(Code.NOT_FOUND, f"{game.title} has no table setting {name!r:.40} on this server.")
        table[name] = msgspec.to_builtins(checked(wishes[name], setting, f"The setting {name} is wrong"))
    return table


def features_of(record: RoomRecord, registry: Registry) -> list[Feature]:
    kinds = [kind for name, kind in registry.features.items() if name in record.table]
    opened = (kind.open(checked(record.table[kind.name], kind.setting), record) for kind in kinds)
    return [each for each in opened if each is not None]


class SeatLimit:
    """How many unfinished rooms one user may sit in."""

    def __init__(self, store: Store, most: int) -> None:
        self._store, self._most, self._users = store, most, Locks()
        self.checks: list[Callable[[], None]] = []
        """Each may raise `Refused` before anyone takes a new seat, in any room."""

    @asynccontextmanager
    async def one_more(self, user: str) -> AsyncIterator[None]:
        """Store the new seat within the block, so that the user's next request counts it."""
        async with self._users[user]:
            if await self._store.open_seats(user) >= self._most:
                raise Refused(
                    Code.FULL, f"You have {self._most} unfinished rooms. Finish or leave one first."
                )
            for check in self.checks:
                check()
            yield
