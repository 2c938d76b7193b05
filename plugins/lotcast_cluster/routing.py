"""A client of this node. Its requests for rooms that are held elsewhere are relayed there."""

import asyncio
from collections import deque
from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

import msgspec

from lotcast.hosting import Connection, Peer, Server, StoreError
from lotcast_cluster.holding import NodeStore
from lotcast_cluster.lease import Lease
from lotcast_cluster.links import Link, Links
from lotcast_cluster.wire import Ask, Joined, Standing
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Join, Request, Watch

LEASES_OF_PATIENCE = 3

_encode = msgspec.json.Encoder().encode


class Surroundings(NamedTuple):
    """What one node knows of the cluster."""

    lease: Lease
    store: NodeStore
    links: Links


class NodeRouter:
    """One client's `Router`."""

    def __init__(self, around: Surroundings, server: Server, connection: Connection, peer: Peer) -> None:
        self._around, self._server, self._connection = around, server, connection
        self._follower = peer.follower
        self._routes: dict[str, _Route] = {}

    async def forward(self, request: Request) -> bool:
        if not self._around.lease.held:
            # After a pause, what is in memory may be behind what another node has shown.
            self._connection.close("This node has lost its lease.")
            return True
        route = self._route_for(request)
        return route is not None and await self._relay(route, request, for_desk=False)

    async def join(self, request: Join) -> bool:
        route = self._route_for(request)
        return route is not None and await self._relay(route, request, for_desk=True)

    def close(self) -> None:
        for route in list(self._routes.values()):
            route.end()

    def _route_for(self, request: Request) -> "_Route | None":
        room: str | None = getattr(request, "room", None)
        user, limits = self._follower.session.user, self._server.settings.limits
        if room is None or not user:
            return None
        if room not in self._routes and room not in self._around.store.held:
            self._server.rates.spend("rooms to find", user, limits.requests_per_minute)
            followed = len(self._follower.following) + len(self._routes)
            if isinstance(request, Watch) and followed >= limits.rooms_per_user:
                raise Refused(Code.FULL, "This connection follows too many rooms. Leave one first.")
            self._routes[room] = _Route(room, self._connection, self._routes)
        return self._routes.get(room)

    async def _relay(self, route: "_Route", request: Request, *, for_desk: bool) -> bool:
        route.requests += 1
        try:
            async with route.in_order:
                if not route.found:
                    route.attach(await self._link_to_holder(route.room))
                if not self._connection.is_open:
                    raise _closed()
                if route.link is None:
                    return False
                session, patches = self._follower.session, self._follower.takes_patches
                who = session.user, session.name, self._connection.address
                standing = patches, session.roles, session.badge
                reply = route.ask(Ask(route.channel, *who, _encode(request), for_desk, *standing))
            if refusal := await reply:
                raise refusal
            return True
        finally:
            route.requests -= 1
            route.end_if_unused()

    async def _link_to_holder(self, room: str) -> Link | None:
        """None if it is here. A holder that has died keeps its rooms until its lease ends, so this waits."""
        lease, store, links = self._around
        deadline = monotonic() + LEASES_OF_PATIENCE * lease.seconds
        try:
            while self._connection.is_open and monotonic() < deadline:
                holder = await store.locate(room)
                if holder is None:
                    return None
                if link := await links.to(holder, self._server.guard):
                    return link
        except StoreError:
            pass
        raise Refused(Code.UNAVAILABLE, "That room cannot be reached just now. Try again.")


def _closed() -> Refused:
    """Not `unavailable`, on which a plugin would try again for a client that has gone."""
    return Refused(Code.FORBIDDEN, "The connection has closed.")


class _Route:
    """Lasts while the client follows the room or has requests open in it, and keeps those in order."""

    def __init__(self, room: str, connection: Connection, routes: dict[str, "_Route"]) -> None:
        self.room = room
        self.write: Callable[[bytes], None] = connection.write
        self.in_order = asyncio.Lock()
        self.found = False
        self.link: Link | None = None
        self.channel = self.requests = 0
        self._connection, self._routes = connection, routes
        self._following = False
        self._replies: deque[asyncio.Future[Refused | None]] = deque()
        self._joins: deque[asyncio.Future[Refused | None]] = deque()

    def attach(self, link: Link | None) -> None:
        self.found = True
        if link is not None and self._connection.is_open:
            self.link, self.channel = link, link.attach(self)

    def ask(self, ask: Ask) -> asyncio.Future[Refused | None]:
        assert self.link is not None
        self.link.wire.send(ask)
        reply: asyncio.Future[Refused | None] = asyncio.get_running_loop().create_future()
        (self._joins if ask.for_desk else self._replies).append(reply)
        return reply

    def hear(self, note: Standing | Joined) -> None:
        if isinstance(note, Joined):
            self._following |= note.refusal is None
            _settle(self._joins, Refused(*note.refusal) if note.refusal else None)
            return
        self._following = note.following
        if note.answered:
            _settle(self._replies, None)
        self.end_if_unused()

    def broken(self) -> None:
        """What was under way may or may not be done. Resuming is how every client finds out."""
        self._connection.close("The room has moved.")
        self.end()

    def end_if_unused(self) -> None:
        if not self.requests and not self._following:
            self.end()

    def end(self) -> None:
        if self._routes.get(self.room) is self:
            del self._routes[self.room]
        if self.link is not None:
            self.link.detach(self.channel)
        for waiting in self._joins, self._replies:
            while waiting:
                _settle(waiting, _closed())


def _settle(waiting: deque[asyncio.Future[Refused | None]], outcome: Refused | None) -> None:
    if not (reply := waiting.popleft()).done():
        reply.set_result(outcome)
