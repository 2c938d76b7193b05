"""Keeps deserted tables out of the lobby's lists, and tells a waiting player what they brought."""

import secrets
from typing import cast

from msgspec import Struct, msgpack
from msgspec.structs import replace

from lotcast.features import Desk, Document
from lotcast.hosting import Follower, Room, Server
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.messages import RoomInfo, RoomList
from lotcast_protocol.requests import ListRooms, Word
from lotcast_tables.quick import Quick

OWNER = "tables/attended"
PUBLISH_SECONDS = 0.5
LEASE_SECONDS = 20
MOST_NODES = 500
ROOMS_PER_READ = 100
MOST_READS = 20


class Attended(Struct):
    """One node's waiting tables that have a player. Other nodes believe it only `until` then."""

    until: float
    rooms: list[str]


class OpenTables:
    """Only the node that holds a room knows who is connected to it, so each tells the others."""

    def __init__(self, server: Server) -> None:
        self._server, self._list = server, server.handlers[ListRooms]
        self._node = secrets.token_hex(8)
        self._waiting: set[str] = set()
        self._published = Attended(0, [])
        server.handlers[ListRooms] = self.list_rooms
        if server.is_node:
            server.rooms.on_idle.append(self._note)
            server.every(PUBLISH_SECONDS, self.publish)

    async def list_rooms(self, follower: Follower, request: ListRooms) -> RoomList:
        """Serves `list`. A page can be short and yet have a `next`."""
        statuses = [request.status] if isinstance(request.status, str) else request.status or ["waiting"]
        if request.mine or "waiting" not in statuses:
            return await self._page(follower, request)
        in_memory, others = self._server.rooms.rooms, await self._others() if self._server.is_node else {}
        elsewhere = {room for each in others.values() if self._holds(each) for room in each.rooms}

        def shown(info: RoomInfo) -> bool:
            if info.status != "waiting":
                return True
            room = in_memory.get(info.room)
            return _is_attended(room) if room and room.loaded else info.room in elsewhere

        rooms: list[RoomInfo] = []
        before, size = request.before, request.limit
        for _ in range(MOST_READS):
            page = await self._page(follower, replace(request, before=before, limit=size))
            kept, wanted = (
                [at for at, info in enumerate(page.rooms) if shown(info)],
                request.limit - len(rooms),
            )
            if len(kept) > wanted:
                size = kept[wanted]  # Only the store knows the `next` of a shorter page.
                continue
            rooms += [page.rooms[at] for at in kept]
            before, size = page.next, ROOMS_PER_READ
            if before is None or len(rooms) == request.limit:
                break
        return RoomList(rooms, before)

    async def publish(self, server: Server) -> None:
        in_memory, now, last = server.rooms.rooms, server.clock.now(), self._published
        self._waiting = {
            each for each in self._waiting if each in in_memory and _is_attended(in_memory[each])
        }
        rooms = sorted(self._waiting)
        if rooms != last.rooms or (rooms and last.until - now < LEASE_SECONDS / 2):
            fresh, others = Attended(now + LEASE_SECONDS, rooms), await self._others()
            lapsed = [Document(OWNER, node, None) for node, each in others.items() if not self._holds(each)]
            for document in Document(OWNER, self._node, msgpack.encode(fresh) if rooms else None), *lapsed:
                await server.journal.write(document)
            self._published = fresh

    def _note(self, room: Room) -> bool:
        if room.runner is None and _is_attended(room):
            self._waiting.add(room.id)
        return False

    def _holds(self, attended: Attended) -> bool:
        return attended.until > self._server.clock.now()

    async def _others(self) -> dict[str, Attended]:
        page = await self._server.store.page(OWNER, None, None, MOST_NODES, reverse=False)
        return {node: msgpack.decode(value, type=Attended) for node, value in page if node != self._node}

    async def _page(self, follower: Follower, request: ListRooms) -> RoomList:
        return cast(RoomList, await self._list(follower, request))


def _is_attended(room: Room) -> bool:
    """Whether it is a public waiting table with a player who sits there, or watches it to be called."""
    if not (room.loaded and room.followers.audiences):
        return False
    record, followers = room.record, room.followers
    if record.status != "waiting" or record.code is not None:
        return False
    if record.table.get(Quick.name):  # Nobody is called to a quick match.
        return bool(followers.seated())
    return any(record.seat_of(each.session.user) is not None for each in followers.audiences)


async def entry(desk: Desk, *, room: Word) -> dict[str, str]:
    """The game's words for what the caller brought to a room."""
    record = await desk.find(room, None)
    if (seat := record.seat_of(desk.user)) is None:
        raise Refused(Code.FORBIDDEN, "You have no seat in that room.")
    return desk.game(record.game).summary(record.members[seat].entry)
