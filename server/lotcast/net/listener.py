"""All the connections of one server: who gets in, and one timer for all their time-outs."""

import asyncio
from collections import Counter, deque
from collections.abc import Callable
from http import HTTPStatus
from itertools import count, takewhile
from time import monotonic

from websockets.datastructures import Headers
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from lotcast.engine.watchdog import watched
from lotcast.net import addresses
from lotcast.net.connection import Connection, Receiver
from lotcast.plugins.guard import Guard
from lotcast.runtime.metrics import Metrics
from lotcast.runtime.settings import Settings
from lotcast.runtime.shares import Accounts

TICK_SECONDS = 0.25
KEEPALIVE_TICKS = 79
"""A prime, so that connections spread evenly over the ticks by their hashes."""
WRITES_AT_ONCE = 8
"""Work that writes to more connections without pausing has a crowd, which no other room should wait for."""
CROWD_SECONDS = 0.001
"""What crowds get of each turn of the event loop."""


class Listener:
    """Counts connections against the limits, and drops those that pass one."""

    def __init__(
        self,
        settings: Settings,
        metrics: Metrics,
        accounts: Accounts,
        guard: Guard,
        accept: Callable[[Connection], Receiver],
    ) -> None:
        self.limits = settings.limits
        self.accept, self.request = accept, guard.request
        self.respond: Callable[[Request], Response] = lambda _: Response(404, "Not Found", Headers())
        self.connections: set[Connection] = set()
        """All that are open."""
        self.deadlines: dict[Connection, float] = {}
        """When to drop each connection that has no session yet or is closing, soonest first."""
        self.throttled: set[Connection] = set()
        self.lagging: set[Connection] = set()
        self._settings, self._metrics, self._accounts = settings, metrics, accounts
        self._by_address: Counter[str] = Counter()
        self._by_user: dict[str | None, list[Connection]] = {}
        self._by_tick = [set[Connection]() for _ in range(KEEPALIVE_TICKS)]
        self._queued = 0
        self._sending: list[Connection] = []
        self._backlog: deque[Connection] = deque()
        self._writer: object = None
        self._crowd_from = 0
        metrics.connections.set_function(lambda: len(self.connections))

    def enter(self, connection: Connection) -> None:
        self.connections.add(connection)
        self._by_tick[hash(connection) % KEEPALIVE_TICKS].add(connection)
        self.set_deadline(connection)
        address = _far_end(connection)
        if address is None:
            connection.abort()
        elif len(self.connections) > self.limits.connections:
            self.drop(connection, "connections")
        elif addresses.is_proxy(address, self._settings):
            connection.account = self._accounts.of(address=f"proxy {address}")
        elif not self._count(connection, address):
            connection.abort()

    def objection(self, connection: Connection, request: Request) -> tuple[HTTPStatus, str] | None:
        """Why a connection may not become a WebSocket."""
        if not addresses.origin_allowed(request.headers, self._settings):
            self.note("origin")
            return HTTPStatus.FORBIDDEN, "That origin is not allowed. See --public-url.\n"
        if not connection.address:
            proxy = _far_end(connection)
            client = proxy and addresses.forwarded(proxy, request.headers, self._settings)
            if client is None or not self._count(connection, client):
                return HTTPStatus.TOO_MANY_REQUESTS, "There are too many connections from your address.\n"
        return None

    def signed_in(self, connection: Connection, user: str) -> None:
        """Beyond their limit, a user's oldest connection goes, so that nobody is locked out."""
        if connection in self.connections:
            connection.account = self._accounts.of(user, connection.address)
            self.deadlines.pop(connection, None)
            (own := self._by_user.setdefault(user, [])).append(connection)
            for oldest in own[: -self.limits.connections_per_user]:
                self.drop(oldest, "connections_per_user")

    def dismiss(self, user: str) -> None:
        """Close a user's connections, and tell their clients that the operator did."""
        for connection in self._by_user.get(user, ()):
            connection.close("The operator ended this session.", CloseCode.POLICY_VIOLATION)

    def leave(self, connection: Connection) -> None:
        checked = self._by_tick[hash(connection) % KEEPALIVE_TICKS]
        for group in self.connections, self.throttled, self.lagging, checked:
            group.discard(connection)
        self.deadlines.pop(connection, None)
        if own := self._by_user.get(connection.account.user):
            own.remove(connection)
            if not own:
                del self._by_user[connection.account.user]
        if connection.address:
            self._by_address[connection.address] -= 1
            if not self._by_address[connection.address]:
                del self._by_address[connection.address]

    def send_soon(self, connection: Connection) -> None:
        """System calls cost less in a row than amid the rooms' work, and one takes several messages."""
        if not self._sending and not self._backlog:
            asyncio.get_running_loop().call_soon(self._send)
        if watched[0] is not self._writer or not self._sending:
            self._writer, self._crowd_from = watched[0], len(self._sending) + WRITES_AT_ONCE
        (self._sending if len(self._sending) < self._crowd_from else self._backlog).append(connection)

    def may_queue(self, connection: Connection, size: int) -> bool:
        """For a reader that is already behind. If not, it has been dropped."""
        self._queued += size
        if connection.transport.get_write_buffer_size() > self.limits.unsent_bytes:
            self.drop(connection, "unsent_bytes")
        elif self._queued > self.limits.total_unsent_bytes // 8:
            self._shed_unsent()
        return connection.is_open

    def set_deadline(self, connection: Connection) -> None:
        self.deadlines.setdefault(connection, monotonic() + self.limits.handshake_seconds)

    def drop(self, connection: Connection, limit: str) -> None:
        self.note(limit)
        self.lagging.discard(connection)
        connection.abort()

    def note(self, limit: str) -> None:
        self._metrics.limited.labels(limit).inc()

    async def run(self) -> None:
        for tick in count(1):
            await asyncio.sleep(TICK_SECONDS)
            self._drop_overdue()
            self._shed_unsent()
            for connection in list(self.throttled):
                connection.refill()
            for connection in list(self._by_tick[tick % KEEPALIVE_TICKS]):
                connection.check_alive()

    async def close(self) -> None:
        for connection in list(self.connections):
            connection.close("The server is stopping.")
        while True:
            # Accepted sockets may still be on their way in, and the closing frames on their way out.
            await asyncio.sleep(0.005)
            if not self.connections:
                return
            for connection in list(self.connections):
                connection.abort()

    def _send(self) -> None:
        sending, self._sending = self._sending, []
        for connection in sending:
            connection.send_now()
        until = monotonic() + CROWD_SECONDS
        while self._backlog:
            self._backlog.popleft().send_now()
            if self._backlog and monotonic() > until:
                asyncio.get_running_loop().call_soon(self._send)
                return

    def _count(self, connection: Connection, address: addresses.Address) -> bool:
        key = addresses.subscriber(address)
        if self._by_address[key] >= self.limits.connections_per_address:
            self.note("connections_per_address")
            return False
        self._by_address[key] += 1
        connection.address, connection.account = key, self._accounts.of(address=key)
        return True

    def _drop_overdue(self) -> None:
        now = monotonic()
        for connection, _ in list(takewhile(lambda due: due[1] <= now, self.deadlines.items())):
            self.drop(connection, "handshake_seconds")

    def _shed_unsent(self) -> None:
        """Many readers, each within its own limit, could still fill memory. The furthest behind go first."""
        total = self._queued = 0
        for connection in sorted(self.lagging, key=lambda each: each.transport.get_write_buffer_size()):
            total += connection.transport.get_write_buffer_size()
            if total > self.limits.total_unsent_bytes:
                self.drop(connection, "total_unsent_bytes")


def _far_end(connection: Connection) -> addresses.Address | None:
    """None if it has hung up already."""
    name = connection.transport.get_extra_info("peername")
    return addresses.read_address(name[0]) if name else None
