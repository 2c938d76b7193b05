"""Nodes in the test's own process. Their leases are long, so that only the test ends one."""

import asyncio
from contextlib import AsyncExitStack

import asyncpg

from lotcast_cluster.node import one_lease
from lotcast_cluster.settings import NodeSettings
from lotcast_ops import plugin as ops
from lotcast_tables import plugin as tables
from tests.support.games import GAMES, STICKS, Offer
from tests.support.hosting import Host, only
from tests.support.ledger import LedgerType

LEASE_SECONDS = 400


class NodeHost(Host):
    def __init__(self, database):
        super().__init__(None)
        self.database = database

    async def start(self, plugins=None):
        joining = one_lease(
            plugins or only(games=GAMES, sticks=STICKS, ledger=Offer(LedgerType()), tables=tables, ops=ops),
            self.settings,
            self.database,
            NodeSettings(lease_seconds=LEASE_SECONDS),
        )
        self.node = await self._running.enter_async_context(joining)
        self.server, self.store, self.url = self.node.server, self.node.store, self.node.server.url
        self.use_time()


class Nodes:
    def __init__(self, database):
        self.database = database
        self._hosts = AsyncExitStack()

    async def add(self, plugins=None, time=None):
        host = NodeHost(self.database)
        host.time = time
        self._hosts.push_async_callback(host.close)
        await host.start(plugins)
        return host

    async def sql(self, statement, *arguments):
        connection = await asyncpg.connect(self.database)
        try:
            return await connection.fetchval(statement, *arguments)
        finally:
            await connection.close()

    async def freeze(self, host):
        """It stops renewing and does not notice. Then its lease runs out, and the others look."""
        host.node.lapsed.cancel()
        await asyncio.wait([host.node.lapsed])
        await self.sql("UPDATE nodes SET expires = now() WHERE id = $1", host.store.node)
        await self.sql("NOTIFY lotcast")
        while await self.sql("SELECT count(*) FROM nodes WHERE id = $1", host.store.node):
            await asyncio.sleep(0.02)

    async def close(self):
        await self._hosts.aclose()


async def eventually(condition):
    while not condition():
        await asyncio.sleep(0.02)
