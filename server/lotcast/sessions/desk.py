"""What a plugin's call may do outside any room."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from typing import Any, TypeVar, cast

from msgspec import Raw

from lotcast.engine.game import GameType, Unavailable
from lotcast.plugins.feature import Feature
from lotcast.plugins.registry import Registry
from lotcast.records import Batch, Document, JournalEntry, Member, RoomRecord, Write
from lotcast.rooms.features import decoded
from lotcast.rooms.followers import Follower, no_such_room
from lotcast.rooms.opening import new_room
from lotcast.rooms.registry import RoomRegistry
from lotcast.rooms.room import Room
from lotcast.rooms.seating import Seating
from lotcast.runtime.clock import Clock
from lotcast.store.interface import Store
from lotcast.store.journal import Journal
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Create, Join

ENTRIES_PER_READ = 500

T = TypeVar("T")
F = TypeVar("F", bound=Feature)


class Desk:
    """The server, for one call outside any room. All that lasts is in the store, so any node can serve it."""

    def __init__(
        self,
        registry: Registry,
        store: Store,
        journal: Journal,
        rooms: RoomRegistry,
        seating: Seating,
        clock: Clock,
        services: Mapping[type, Any],
        follower: Follower,
        join: Callable[[Join], Awaitable[None]],
    ) -> None:
        self.user = follower.session.user
        """The caller."""
        self.follower = follower
        """The caller's connection, with their `session` and their `sender.address`."""
        self.store = store
        """For reading, as with `page(owner, after, before, limit, reverse)`. Write with `save`."""
        self.has_seated = False
        self._registry, self._rooms, self._seating = registry, rooms, seating
        self._journal, self._clock, self._services, self._join = journal, clock, services, join

    @property
    def now(self) -> float:
        """Seconds since 1970."""
        return self._clock.now()

    def game(self, name: str) -> GameType:
        """That game, or `Refused`."""
        return self._registry.game(name)

    def service(self, kind: type[T]) -> T:
        """What one of `lotcast_services` gave as this server started, by its class."""
        return cast(T, self._services[kind])

    async def record(self, room: str) -> RoomRecord | None:
        """Any room's record, secrets and all."""
        stored = await self.store.read(room)
        return stored.record if stored else None

    async def find(self, room: str, code: str | None) -> RoomRecord:
        """The record of a room that the caller has a seat in, or the invitation to."""
        record = await self.record(room)
        if record and record.code and record.ending and record.ending.staked is None:
            await self._rooms.wake(room, loaded=True)  # Loading it may replace the code.
            record = await self.record(room)
        if record is None or record.status == "closed" or not record.invites(self.user, code):
            raise no_such_room()
        return record

    async def feature(self, room: str, kind: type[F]) -> F | None:
        """A copy of a room's feature as it is stored, if the room has it."""
        stored = await self.store.read(room)
        if stored is None or kind.name not in stored.features:
            return None
        try:
            return decoded(kind, stored.features[kind.name], stored.record)
        except Unavailable as problem:
            raise Refused(Code.UNAVAILABLE, str(problem)) from None

    async def entries(self, room: str) -> AsyncIterator[JournalEntry]:
        """A room's whole journal, secrets and all."""
        after = 0
        while entries := await self.store.entries(room, after, ENTRIES_PER_READ):
            after += len(entries)
            for entry in entries:
                yield entry

    async def updates(self, room: str, audience: int, after: int, limit: int) -> list[Raw]:
        """An audience's stored updates, from its number `after` + 1."""
        return [Raw(frame) for frame in await self.store.updates(room, audience, after, limit)]

    async def document(self, owner: str, key: str) -> bytes | None:
        """A stored `Document`'s value."""
        return (await self.store.get(owner, [key]))[0]

    async def save(self, *writes: Write) -> None:
        """Store some `Document`s or `Letter`s, all or none. `StoreError` if one's condition fails."""
        await self._journal.write(Batch(writes))

    async def create(self, request: Create, also: Callable[[str], Document] | None = None) -> str:
        """Seat the caller in a new room, stored only together with the document made from its id."""

        async def create(room: Room) -> None:
            room.journal.extra_writes += [also(room.id)] if also else []
            await self._seating.create(self.follower, request, room)

        room = await self._rooms.create(create)
        self.has_seated = True
        return room

    def new_room(
        self, like: Create, members: Sequence[Member], carrying: Feature
    ) -> tuple[Write, RoomRecord]:
        """As `RoomContext.open_room`, but the room exists only once you `save` the write."""
        return new_room(like, members, carrying, self.now, self._registry)

    async def join(self, request: Join) -> None:
        """Seat the caller in a room."""
        await self._join(request)
        self.has_seated = True
