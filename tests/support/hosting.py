"""A real server on a loopback port, which a test can stop and start again."""

from contextlib import AsyncExitStack
from dataclasses import replace
from importlib.metadata import entry_points

from lotcast import Plugins
from lotcast.hosting import Limits, Settings, serving
from lotcast_client import Client
from lotcast_sqlite.store import SqliteStore
from lotcast_tables import plugin as tables
from tests.support.games import GAMES
from tests.support.games import Offer as Offer
from tests.support.wire import Wire

BASICS = ("bots", "cluster", "documents", "pages", "sqlite", "workers")
INSTALLED = [point.name for point in entry_points(group="lotcast") if point.name not in BASICS]
"""The plugins that a test turns off unless it needs them."""
REAL_SETS = [name for name in INSTALLED if name.startswith(("swd-", "arh-"))]
"""Without card data, each worker process would load their scripts and never use them."""


def all_but(*plugins):
    return {*BASICS, *INSTALLED} - set(plugins)


def only(**plugins):
    return Plugins(disabled=INSTALLED, extra=plugins)


def bundled(**plugins):
    return Plugins(disabled=REAL_SETS, extra=plugins)


def with_tables():
    return only(games=GAMES, tables=tables)


class Time:
    """A server's clock that moves only when a test says so."""

    def __init__(self):
        self.seconds = 1_000_000.0

    def __call__(self):
        return self.seconds


class Host:
    def __init__(self, folder):
        self.folder = folder
        self.port = 0
        self.time = None
        self.settings = Settings()
        self._running, self._guests = AsyncExitStack(), AsyncExitStack()

    async def start(self, plugins=None):
        """Stop the server if it is running, and start one on the same port and folder."""
        await self.stop()
        self.store = await SqliteStore.open(self.folder)
        self._running.push_async_callback(self.store.close)
        server = serving(plugins or only(games=GAMES), self.store, replace(self.settings, port=self.port))
        self.server = await self._running.enter_async_context(server)
        self.use_time()
        self.port, self.url = self.server.port, self.server.url

    def use_time(self):
        if self.time:
            self.server.clock.now = self.server.clock.steady = self.time

    async def limit(self, plugins=None, **limits):
        """Start again with those limits."""
        self.settings = replace(self.settings, limits=Limits(**limits))
        await self.start(plugins)

    async def stop(self):
        await self._running.aclose()

    async def close(self):
        await self._guests.aclose()
        await self.stop()

    async def client(self, name="Guest", **options):
        return await self._guests.enter_async_context(Client(self.url, name, **options))

    async def wire(self, name=None, **hello):
        """A bare connection. Given a name or a token, it has said hello."""
        wire = await Wire.open(self.url)
        self._guests.callback(wire.socket.transport.abort)
        if name or hello:
            wire.welcome = await wire.ask("hello", protocol=1, name=name or "Guest", **hello)
        return wire

    async def match(self, game="lots", table=None, **options):
        """Two SDK players in a match that has begun."""
        ann = await (await self.client("Ann")).create(game, options=options, table=table)
        bob = await (await self.client("Bob")).join(ann.invitation)
        await ann.until(lambda: ann.seq)
        return ann, bob
