"""One connected client: takes its messages in order, has each served, and replies."""

import asyncio
from collections import deque
from collections.abc import Awaitable
from typing import Protocol

from lotcast.engine.outbox import encode
from lotcast.plugins.guard import Guard
from lotcast.plugins.offload import offload
from lotcast.rooms.followers import NOBODY, Follower, Sender
from lotcast.runtime.metrics import Metrics
from lotcast.sessions.requests import Handlers
from lotcast_protocol.messages import Error, Reply
from lotcast_protocol.requests import Join, Malformed, Request, parse

LARGE_BYTES = 32 * 1024
"""A larger message is read in a worker."""


class Router(Protocol):
    """Has another server serve one client's requests for the rooms that are there."""

    async def forward(self, request: Request) -> bool:
        """True once the other server has replied to the client. False if the request is this server's."""

    async def join(self, request: Join) -> bool:
        """The same for a join that a plugin makes for the client, who gets no reply. It may be `Refused`."""

    def close(self) -> None:
        """The client has gone."""


class Peer:
    """Each request gets a task. Tasks start in order and rooms give turns in order, so none overtakes."""

    def __init__(self, sender: Sender, handlers: Handlers, guard: Guard, metrics: Metrics) -> None:
        self.follower = Follower(sender)
        """Its session and its rooms."""
        self.router: Router | None = None
        self._sender, self._handlers, self._guard, self._metrics = sender, handlers, guard, metrics
        self._unread: deque[bytes | None] = deque()
        """None stands for the end of the connection."""
        self._starting = self._held = False

    def receive(self, message: bytes | None) -> None:
        """Take a message from the client."""
        self._unread.append(message)
        self.read()

    def disconnected(self) -> None:
        """The client leaves its rooms after the requests that it has sent."""
        self.receive(None)

    def read(self) -> None:
        """Start the next request, unless the client has yet to read its replies. Any others wait unread."""
        if self._unread and not (self._starting or self._sender.lagging or self._guard.closing):
            self._starting = True
            self._guard.request(self._sender.account, self._take)
        if self._held != (len(self._unread) > 1):
            self._held = not self._held
            self._sender.hold(self._held)

    async def serve(self, message: bytes) -> None:
        """Serve one request, and send its reply. It must run in a task of `Guard.request`."""
        request, reply = None, None
        try:
            request = await offload(parse, message) if len(message) > LARGE_BYTES else parse(message)
            if self.router is None or not await self.router.forward(request):
                reply = await self._handlers.serve(self.follower, request, self.join)
        except Exception as error:
            reply = self._error(error, request)
        if reply is not None:
            reply.id = request.id if request else reply.id
            self._sender.send(encode(reply))

    async def join(self, request: Join) -> None:
        """Seat the client for a plugin, wherever the room is."""
        if self.router is None or not await self.router.join(request):
            await self._handlers.join(self.follower, request)

    def _take(self) -> Awaitable[None]:
        if self._sender.lagging:
            self._starting = False
            return asyncio.sleep(0)
        message = self._unread.popleft()
        if message is None or self.follower.session is NOBODY or len(message) > LARGE_BYTES:
            return self._take_alone(message)
        self._starting = False
        if self._unread:
            self.read()
        return self.serve(message)

    async def _take_alone(self, message: bytes | None) -> None:
        """What follows `hello` needs its session, and what follows a large message must not overtake it."""
        if message is not None:
            await self.serve(message)
            self._starting = False
            self.read()
        else:
            if self.router is not None:
                self.router.close()
            await self._handlers.release(self.follower)

    def _error(self, error: Exception, request: Request | None) -> Reply:
        refusal = self._guard.refusal(error)
        self._metrics.refusals.labels(refusal.code).inc()
        request_id = error.request_id if isinstance(error, Malformed) else None
        return Error(refusal.code, refusal.message, getattr(request, "room", None), id=request_id)
