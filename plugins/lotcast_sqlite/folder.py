"""A data folder, as the `Database` of one server."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from lotcast import Plugins
from lotcast.hosting import Server, Settings, Store, serving
from lotcast_sqlite import backups
from lotcast_sqlite.store import SqliteStore


class Folder:
    """Only one server at a time may use it."""

    def __init__(self, url: str) -> None:
        self.path = Path(url.removeprefix("sqlite://"))

    def __str__(self) -> str:
        return str(self.path)

    async def visit(self) -> Store:
        return await SqliteStore.visit(self.path)

    async def check(self) -> None:
        await backups.check(self.path)

    async def backup(self, folder: Path) -> None:
        await backups.backup(self.path, folder)

    async def restore(self, folder: Path, *, accept_loss: bool) -> Path | None:
        return await backups.restore(folder, self.path, accept_loss=accept_loss)

    async def serve(
        self, plugins: Plugins, settings: Settings, stop: asyncio.Event, started: Callable[[Server], None]
    ) -> None:
        store = await SqliteStore.open(self.path)
        try:
            async with serving(plugins, store, settings) as server:
                started(server)
                await stop.wait()
        finally:
            await store.close()
