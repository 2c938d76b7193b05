"""Builds a server from its parts, and puts it behind a listening socket."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from lotcast.net.connection import Connection
from lotcast.net.listener import Listener
from lotcast.plugins.guard import Guard
from lotcast.plugins.manager import Plugins
from lotcast.rooms.alarms import Alarms
from lotcast.rooms.context import FeatureContext
from lotcast.rooms.features import Features
from lotcast.rooms.followers import Sender
from lotcast.rooms.journal import RoomJournal
from lotcast.rooms.letters import LetterDelivery
from lotcast.rooms.opening import SeatLimit
from lotcast.rooms.registry import RoomRegistry
from lotcast.rooms.room import Room
from lotcast.rooms.seating import Seating
from lotcast.runtime.clock import Clock
from lotcast.runtime.metrics import Metrics
from lotcast.runtime.rates import Rates
from lotcast.runtime.settings import Settings
from lotcast.runtime.shares import Accounts
from lotcast.sessions.auth import Sessions
from lotcast.sessions.desk import Desk
from lotcast.sessions.peer import Peer, Router
from lotcast.sessions.requests import Handlers
from lotcast.store.interface import Store
from lotcast.store.journal import Journal

BACKLOG = 1024
TIDY_SECONDS = 30
COMPACT_SECONDS = 0.5
EVERY_INTERFACE = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}


class Server:
    """The parts of a running server. Each is handed what it needs, and none looks anything up here.

    A plugin may use `plugins`, `settings`, `port`, `store`, `rooms`, `guard` and `accounts`; the
    date from `clock.now()`; `rates.spend(what, who, per_minute)`; `await journal.write(record)`;
    `journal.posted.set()`, to have letters looked for; `listener.connections` and `listener.dismiss(user)`;
    `listener.respond`, which answers HTTP; `handlers`, by the class of request that each serves;
    `request_checks`, which take a request and its session, `seat_checks`, which take nothing, and the async
    `seating.checks`, which take a record and whose session would sit there, any of which may raise `Refused`,
    and which a plugin that seats people itself should call;
    `journal.on_write`, which may add to an `Append.also`; and
    `seating.takes_bots`, which says that it plays bots' seats.
    """

    def __init__(self, plugins: Plugins, store: Store, settings: Settings) -> None:
        self.plugins, self.store, self.settings = plugins, store, settings
        self.port = settings.port
        self.is_node = False
        """Whether other servers may hold some of the store's rooms."""
        registry, limits = plugins.registry, settings.limits
        self.clock, self.metrics, self.rates = Clock(), Metrics(), Rates()
        self.accounts = Accounts(limits)
        self.guard = Guard(self.metrics)
        self.journal = Journal(store, self.metrics)
        self.rooms = RoomRegistry(self._new_room, store, registry, self.guard)
        self.alarms = Alarms(self.rooms, self.guard)
        self.rooms.on_idle.append(self.alarms.set_timer)
        seats = SeatLimit(store, limits.rooms_per_user)
        self.seating, games = Seating(registry, seats), list(registry.descriptions.values())
        self._context = partial(FeatureContext, registry, seats)
        self.services: dict[type, Any] = {}
        """What each of `lotcast_services` gave, by its class."""
        desk = partial(
            Desk, registry, store, self.journal, self.rooms, self.seating, self.clock, self.services
        )
        self._handlers = Handlers(
            registry=registry,
            rooms=self.rooms,
            seating=self.seating,
            sessions=Sessions(store, self.journal, self.rates, self.clock, settings, games),
            desk=desk,
            store=store,
            rates=self.rates,
            limits=limits,
        )
        self.handlers, self.request_checks = self._handlers.table, self._handlers.checks
        self.seat_checks = seats.checks
        self.listener = Listener(settings, self.metrics, self.accounts, self.guard, self.peer)
        in_memory = self.rooms.rooms.values()
        self.metrics.rooms.set_function(lambda: len(in_memory))
        self.metrics.games.set_function(lambda: sum(room.runner is not None for room in in_memory))

    @property
    def local_url(self) -> str:
        """Where a browser on this machine finds it."""
        host = EVERY_INTERFACE.get(self.settings.host, self.settings.host)
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"

    @property
    def url(self) -> str:
        """Its WebSocket, from this machine."""
        return f"{self.local_url.replace('http', 'ws', 1)}/ws"

    def peer(self, sender: Sender) -> Peer:
        """A new client of this server's rooms."""
        return Peer(sender, self._handlers, self.guard, self.metrics)

    def every(self, seconds: float, chore: Callable[["Server"], Awaitable[None]]) -> None:
        """Do some background work at intervals, whether or not it failed the last time."""

        async def repeat() -> None:
            while True:
                await asyncio.sleep(seconds)
                try:
                    await chore(self)
                except Exception as error:
                    self.guard.refusal(error)

        self.guard.background(repeat)

    def _new_room(self, room_id: str) -> Room:
        report = partial(self.guard.report, room=room_id)
        journal = RoomJournal(room_id, self.store, self.journal)
        features = Features(self.plugins.registry.features, report)
        return Room(room_id, journal, features, self.clock.stopwatch(), report, self._context)


@asynccontextmanager
async def serving(
    plugins: Plugins,
    store: Store,
    settings: Settings,
    router: Callable[[Server, Connection, Peer], Router] | None = None,
) -> AsyncIterator[Server]:
    """Serve for the length of the block, with a `router` for each client if given.

    At the block's end, the moves already taken are stored.
    """
    server = Server(plugins, store, settings)
    guard, listener, server.is_node = server.guard, server.listener, router is not None

    def accept(connection: Connection) -> Peer:
        peer = server.peer(connection)
        peer.router = router(server, connection, peer) if router else None
        return peer

    listener.accept = accept
    try:
        socket = await asyncio.get_running_loop().create_server(
            partial(Connection, listener), settings.host, settings.port, backlog=BACKLOG
        )
        server.port = socket.sockets[0].getsockname()[1]
        try:
            guard.background(listener.run)
            guard.background(LetterDelivery(server.rooms, store, server.journal, plugins.registry).run)
            server.every(TIDY_SECONDS, tidy)
            server.every(COMPACT_SECONDS, lambda _: store.compact())
            for start in plugins.registry.services:
                service = start(server)
                server.services[type(service)] = service
            yield server
        finally:
            socket.close()
            guard.closing = True
            await listener.close()
    finally:
        server.alarms.close()
        await guard.close()
        await server.journal.close()


async def tidy(server: Server) -> None:
    """Free the memory of what has fallen idle."""
    server.rates.forget_idle()
    await server.rooms.unload_unused(server.settings.limits.idle_room_seconds)


class Database(Protocol):
    """What `lotcast_databases` makes of a URL. Its `str` is for the operator, and holds no password."""

    async def visit(self) -> Store:
        """Open the store for a command, beside any servers that are using it."""

    async def check(self) -> None:
        """Read all of the store, beside any servers. `StoreError` says what is damaged."""

    async def backup(self, folder: Path) -> None:
        """Copy everything, as of one moment, to a folder that does not exist yet, and check the copy."""

    async def restore(self, folder: Path, *, accept_loss: bool) -> Path | None:
        """Check a backup and make it the store. Gives the place of any files that it replaced."""

    async def serve(
        self, plugins: Plugins, settings: Settings, stop: asyncio.Event, started: Callable[[Server], None]
    ) -> None:
        """Run servers, with `serving`, until told to stop. Each is passed to `started`."""
