"""A store that is filled directly, which is far quicker than playing, and the real server on it."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache
from pathlib import Path
from typing import Any

from lotcast import Plugins
from lotcast.hosting import Limits, Settings
from lotcast_client import Client
from tests.bench import duels, servers
from tests.support.hosting import Host

OPEN = {"format": "open"}


@cache
def _plugins() -> Plugins:
    return Plugins(cards=duels.cards())


@asynccontextmanager
async def filling(folder: Path) -> AsyncIterator[Any]:
    """A `Host` in this process."""
    host = Host(folder)
    host.settings = Settings(limits=Limits().without_rates())
    await host.start(_plugins())
    try:
        yield host
    finally:
        await host.close()


class Served:
    """`lotcast serve` in a process of its own, and the clients that are closed with it."""

    def __init__(self, running: servers.Running, stack: AsyncExitStack) -> None:
        self.url, self.port, self._stack = running.url, running.port, stack
        self.home = f"http://127.0.0.1:{running.port}"

    async def client(self, name: str = "Guest", token: str | None = None) -> Client:
        return await self._stack.enter_async_context(Client(self.url, name, token=token))


@asynccontextmanager
async def served(folder: Path) -> AsyncIterator[Served]:
    with servers.lotcast(folder) as running:
        async with AsyncExitStack() as stack:
            yield Served(running, stack)
