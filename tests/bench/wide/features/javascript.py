"""A Node program on the JavaScript SDK."""

from functools import partial
from pathlib import Path

from tests.bench.wide.features.costs import NODE, Rows, cost, run
from tests.bench.wide.features.hosting import served

DUELS = 3
PROGRAM = Path(__file__).with_name("duels.mjs")


async def measure(folder: Path, scale: int) -> Rows:
    async with served(folder) as server:
        play = partial(run, "node", PROGRAM, server.url, DUELS * scale)
        yield "Random duels, from Node's start", NODE, f"{DUELS * scale} at once", await cost(play, 1)
