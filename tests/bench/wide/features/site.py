"""Loading the browser client, and drawing a table."""

import re
from pathlib import Path
from statistics import median, quantiles

import httpx

from tests.bench.wide.features.costs import BROWSER, HTTP, Cost, Rows, cost
from tests.bench.wide.features.hosting import served
from tests.bench.wide.features.tab import tab
from tests.web import frames
from tests.web.staging import staged

TABLES, VISITS = 10, 2


async def loading(folder: Path, scale: int) -> Rows:
    async with served(folder) as server, httpx.AsyncClient(base_url=server.home, trust_env=False) as http:

        async def fetch() -> None:
            for _ in range(visits):
                for address in re.findall(r'"(/bundles/[^"]+)"', (await http.get("/")).text):
                    async with http.stream("GET", address) as response:
                        assert [each async for each in response.raise_for_status().aiter_raw()]

        visits, size = 1, f"{TABLES * scale} tables"
        await fetch()  # The first visitor has the bundles made.
        visits = VISITS * scale
        yield "The page and its bundles", HTTP, f"{visits} visits", await cost(fetch, 3)
        for _ in range(TABLES * scale):
            await (await server.client()).create("duel")
        async with tab(server.port, loaded=False) as own:
            yield "A first visit to the lobby", BROWSER, size, await cost(own.load, 1)
            await own.page.goto("about:blank")
            yield "A return to it", BROWSER, size, await cost(own.load, 1)


async def table(folder: Path, scale: int) -> Rows:
    """By the method of `tests.web.frames`, which counts only the page's main thread."""
    players, samples = 2 if scale == 1 else 4, []
    async with staged() as stage:
        while len(samples) < frames.PATCHES / 2:
            samples += frames.timings((await frames.trace_late_game(stage, players))[0])
    cpu, elapsed = zip(*samples, strict=True)
    for title, pick in ("median", median), ("p95", lambda times: quantiles(times, n=20)[-1]):
        yield f"Drawing a late move, {title}", BROWSER, f"{players} players", Cost(pick(elapsed), pick(cpu))
