"""What a new room starts with: its table's settings, its features, and a seat within its creator's limit."""

from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import Any

import msgspec
from msgspec.structs import replace

from lotcast.engine.arguments import checked
from lotcast.engine.game import GameType
from lotcast.engine.records import Input
from lotcast.plugins.feature import Feature
from lotcast.plugins.registry import Registry
from lotcast.records import Append, JournalEntry, Member, RoomRecord
from lotcast.rooms import seeds
from lotcast.rooms.features import encoded, with_versions
from lotcast.rooms.versions import versions_for
from lotcast.runtime.locks import Locks
from lotcast.store.interface import Store
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Create


def _checked_table(wishes: Mapping[str, Any], game: GameType, registry: Registry) -> dict[str, Any]:
    """A table's settings, with their defaults filled in."""
    table = {}
    for name in sorted(wishes):
        if not registry.suits(name, game.name) or (setting := registry.features[name].setting) is None:
            raise Refused(Code.NOT_FOUND, f"{game.title} has no table setting {name!r:.40} on this server.")
        table[name] = msgspec.to_builtins(checked(wishes[name], setting, f"The setting {name} is wrong"))
    return table


def opened(
    room: str, request: Create, members: list[Member], now: float, registry: Registry
) -> tuple[RoomRecord, list[Feature]]:
    """A new room's record and features. The request's options have been checked."""
    kind, seats = registry.game(request.game), request.seats or len(members)
    record = RoomRecord(
        id=room,
        game=kind.name,
        created=now,
        options=request.options,
        seats=seats,
        members=members,
        secrets=[seeds.new_secret() for _ in range(1 + (1 if kind.drop_in else seats))],
        code=seeds.new_id() if request.private else None,
        table=(table := _checked_table(request.table, kind, registry)),
    )
    kinds = [each for name, each in registry.features.items() if name in table]
    begun = (each.open(checked(table[each.name], each.setting), record) for each in kinds)
    features = [each for each in begun if each is not None]
    full_audience = seats + 1 if any(each.sees_all for each in features) else None
    return replace(record, full_audience=full_audience, plugins=versions_for(record, registry)), features


def new_room(
    like: Create, members: Sequence[Member], carrying: Feature, now: float, registry: Registry
) -> tuple[Append, RoomRecord]:
    """The write that opens a room for others, and the room's record."""
    record, features = opened(seeds.new_id(), like, list(members), now, registry)
    record = with_versions(record, features := [*features, carrying])
    entry = JournalEntry(Input("create", None, record.created), [])
    states = {each.name: encoded(each) for each in features}
    return Append(record.id, 0, 1, entry, record, features=states), record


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
