"""One player's finished matches."""

import asyncio
from functools import partial
from pathlib import Path

from tests.bench.wide.features.costs import BROWSER, CLI, SDK, Rows, command, cost
from tests.bench.wide.features.hosting import OPEN, filling, served
from tests.bench.wide.features.tab import tab
from tests.history.speed import copies

MATCHES = 300


async def measure(folder: Path, scale: int) -> Rows:
    async with filling(folder) as host:
        ann, bob = await host.client("Ann"), await host.client("Bob")
        room = await ann.create("duel", options=OPEN)
        await (await bob.join(room.id)).concede()
        await copies(host, (await host.store.read(room.id)).record, MATCHES * scale - 1)
    async with served(folder) as server:
        ann, size = await server.client(token=ann.welcome.token), f"{MATCHES * scale:,} matches"
        while sum((await ann.call("history.record"))["total"].values()) < MATCHES * scale:
            await asyncio.sleep(0.2)  # The server is indexing the copies.
        search = partial(ann.call, "history.matches", where={"search": "zzz"})
        yield "A page of history", SDK, size, await cost(partial(ann.call, "history.matches"))
        yield "A search of it that finds nothing", SDK, size, await cost(search)
        yield "Exporting an account", SDK, size, await cost(ann.account.export, 3)
        listed = await command("history", ann.welcome.user, "--url", server.url, XDG_STATE_HOME=str(folder))
        yield "`history`", CLI, size, listed
        async with tab(server.port, ann.welcome.token) as own:
            yield "The History page", BROWSER, size, await own.opening("#/history", ".history-match")
