"""A server as one node of a cluster. Losing the lease stops it, and it starts again as a new node."""

import asyncio
import secrets
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import structlog

from lotcast import Plugins
from lotcast.hosting import Server, Settings, Store, StoreError, serving
from lotcast_cluster import transfer
from lotcast_cluster.holding import NodeStore
from lotcast_cluster.lease import Lease, NodeInfo
from lotcast_cluster.links import Links
from lotcast_cluster.monitor import ClusterMonitor
from lotcast_cluster.remote import RemotePeers
from lotcast_cluster.routing import NodeRouter, Surroundings
from lotcast_cluster.settings import NodeSettings
from lotcast_cluster.store import PostgresStore
from lotcast_sqlite.api import audit

REJOIN_SECONDS = 0.5

log = structlog.get_logger()


@dataclass
class Node:
    """A server for the length of one lease."""

    server: Server
    lease: Lease
    store: NodeStore
    lapsed: asyncio.Task[None]


class Cluster:
    """The `Database` of a `postgresql://` URL."""

    def __init__(self, url: str) -> None:
        self._url = url

    def __str__(self) -> str:
        return "PostgreSQL"

    async def visit(self) -> Store:
        return await PostgresStore.visit(self._url)

    async def check(self) -> None:
        store = await PostgresStore.visit(self._url)
        try:
            await audit.check(store.run)
        finally:
            await store.close()

    async def backup(self, folder: Path) -> None:
        await transfer.to_sqlite(self._url, folder)

    async def restore(self, folder: Path, *, accept_loss: bool) -> None:
        await transfer.from_sqlite(folder, self._url, accept_loss=accept_loss)

    async def serve(
        self, plugins: Plugins, settings: Settings, stop: asyncio.Event, started: Callable[[Server], None]
    ) -> None:
        """Only a failure to join the first time is raised."""
        stopping, joined = asyncio.create_task(stop.wait()), False
        while not stop.is_set():
            try:
                async with one_lease(plugins, settings, self._url, plugins.setting(NodeSettings)) as node:
                    started(node.server)
                    settings, joined = replace(settings, port=node.server.port), True
                    await asyncio.wait([stopping, node.lapsed], return_when=asyncio.FIRST_COMPLETED)
            except (StoreError, OSError) as error:
                if not joined:
                    raise
                log.warning("cannot rejoin yet", error=str(error))
                await asyncio.wait([stopping], timeout=REJOIN_SECONDS)


@asynccontextmanager
async def one_lease(plugins: Plugins, settings: Settings, url: str, own: NodeSettings) -> AsyncIterator[Node]:
    """Nothing in memory outlives the lease. At the block's end, the rooms are free for other nodes."""
    async with AsyncExitStack() as stack:
        host, port = own.place
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        relay = stack.enter_context(socket.create_server((host, port), family=family))
        loaded = [name for name, info in plugins.registry.plugins.items() if info.error is None]
        name, port = f"lotcast-{secrets.token_hex(8)}", relay.getsockname()[1]
        lease = Lease(url, NodeInfo(name, host, port, secrets.token_bytes(32), loaded), own.lease_seconds)
        store = NodeStore(lease)
        await store.connect(url, migrate=True)
        stack.push_async_callback(store.close)
        stack.push_async_callback(lease.give_up)
        await lease.take()

        # The lease is kept until the rooms have stored their last moves.
        renewals = await stack.enter_async_context(AsyncExitStack())
        around = Surroundings(lease, store, Links(name, settings.limits.total_unsent_bytes))
        server = await stack.enter_async_context(
            serving(plugins, store, settings, partial(NodeRouter, around))
        )
        remote = RemotePeers(server, lease)
        monitor = ClusterMonitor(server, around, remote)
        lapsed = asyncio.create_task(lease.keep(monitor.look))
        renewals.push_async_callback(_end, lapsed)
        monitor.start()
        listener = await asyncio.start_server(
            partial(server.guard.background, remote.serve), sock=relay.dup()
        )
        relay.close()
        stack.callback(listener.close)
        log.info("joined the cluster", node=name, host=host, port=port)
        yield Node(server, lease, store, lapsed)


async def _end(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.wait([task])
    if not task.cancelled():
        task.result()
