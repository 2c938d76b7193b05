"""The rooms in memory. Each comes in when asked for, does one thing at a time, and goes when unused."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from lotcast.engine.records import Input
from lotcast.plugins.guard import Guard
from lotcast.plugins.registry import Registry
from lotcast.rooms.followers import Follower
from lotcast.rooms.loading import load
from lotcast.rooms.room import Room
from lotcast.rooms.seeds import new_id
from lotcast.store.interface import Store
from lotcast_protocol.errors import Code, Refused

T = TypeVar("T")

PARTLY_DONE = "That failed after a part of it was stored. The room shows how things stand."


class RoomRegistry:
    """Gives out each room's turn, in the order asked."""

    def __init__(self, make: Callable[[str], Room], store: Store, registry: Registry, guard: Guard) -> None:
        self.rooms: dict[str, Room] = {}
        """Those that are in memory, by id."""
        self.on_idle: list[Callable[[Room], bool]] = []
        """Told of a room that has no more work. If any answers True, it stays though nobody follows it."""
        self._make, self._store, self._registry, self._guard = make, store, registry, guard

    async def run(
        self, room_id: str, work: Callable[..., Awaitable[T]], *arguments: Any, loaded: bool = True
    ) -> T:
        """Do `work(*arguments, room)` in the room's turn.

        Any failure comes out as `Refused`, with the room as it is stored.
        Work may itself raise `Refused` only before it changes anything.
        """
        if (room := self.rooms.get(room_id)) is None:
            room = self.rooms[room_id] = self._make(room_id)
        room.queued += 1
        try:
            await room.turn.acquire()
            try:
                if loaded and not room.loaded:
                    await self._attempt(room, self._load)
                value = await self._attempt(room, work, arguments)
                if room.followers.changed or room.features.failed:
                    await self._take_attendance(room)
                return value
            finally:
                room.turns += 1
                room.turn.release()
        finally:
            room.queued -= 1
            if not room.queued:
                self._idle(room)

    async def create(self, work: Callable[[Room], Awaitable[None]]) -> str:
        """Do the work that stores a new room's first entry. Gives the room's id."""
        room = self._make(new_id())
        self.rooms[room.id], room.loaded = room, True
        await self.run(room.id, work)
        return room.id

    async def wake(self, room_id: str, *, loaded: bool = False) -> None:
        """Have a room see whether it has anything to do, or can go."""
        await self.run(room_id, _nothing, loaded=loaded)

    async def release(self, follower: Follower) -> None:
        """Take a client whose connection has ended out of its rooms."""

        async def remove(room: Room) -> None:
            room.followers.remove(follower)

        for room_id in list(follower.following):
            await self.run(room_id, remove, loaded=False)

    async def unload_unused(self, seconds: float) -> None:
        """Free the games that have had no work for that long, unless they wait for an alarm."""

        async def unload(room: Room) -> None:
            if room.loaded and not room.features.alarms():
                room.unload()

        for room in list(self.rooms.values()):
            if room.runner and not room.queued and room.used < room.now() - seconds:
                await self.run(room.id, unload, loaded=False)

    async def _load(self, room: Room) -> None:
        await load(room, await self._store.claim(room.id), self._registry)

    async def _attempt(
        self, room: Room, work: Callable[..., Awaitable[T]], arguments: tuple[Any, ...] = ()
    ) -> T:
        before, room.used = room.journal.seq, room.now()
        try:
            value = await work(*arguments, room)
            if room.unsure:
                raise RuntimeError("A plugin ignored the failure of a commit.")
            return value
        except Exception as error:
            refusal = self._guard.refusal(error, room.id)
            if refusal.code is Code.FAULT and room.loaded and room.journal.seq != before:
                refusal = Refused(Code.FAULT, PARTLY_DONE)
            room.journal.extra_writes.clear()
            if room.unsure or not isinstance(error, Refused):
                await self._reload(room)
            raise refusal from None
        except BaseException:  # Whoever asked has been cancelled, perhaps in the middle of a commit.
            room.unload()
            room.followers.disconnect()
            raise

    async def _reload(self, room: Room) -> None:
        """Memory may be ahead of the journal, or behind it after an uncertain commit. The journal wins."""
        room.unload()
        try:
            if (stored := await room.journal.read_again()) is not None:
                await load(room, stored, self._registry)
        except Exception as error:
            self._guard.refusal(error, room.id)
            room.unload()
        finally:
            if not room.loaded:
                room.followers.disconnect()

    async def _take_attendance(self, room: Room) -> None:
        """Tell the features who is there. It follows work that has succeeded, and so never fails it."""

        async def attend(room: Room) -> None:
            room.followers.changed, features = False, room.features
            if (present := room.followers.seated()) != features.present:
                features.attend(present, room.context())
            await room.save_features(Input("attendance", None, room.now()))

        if room.loaded and not self._guard.closing:
            with suppress(Refused):
                await self._attempt(room, attend)

    def _idle(self, room: Room) -> None:
        wanted = False
        for listener in self.on_idle:
            try:
                wanted |= listener(room)
            except Exception as error:  # The work that has just ended is stored, and must not seem to fail.
                room.report(error)
        if not wanted and not room.followers.audiences:
            del self.rooms[room.id]
            room.drop_runner()


async def _nothing(room: Room) -> None:
    pass
