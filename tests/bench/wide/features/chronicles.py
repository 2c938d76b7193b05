"""A chronicle's overview, and reversing an early entry."""

from functools import partial
from itertools import count
from pathlib import Path

from lotcast_projects.transfer import import_chronicle
from tests.bench.wide.features.costs import SDK, Rows, cost
from tests.bench.wide.features.hosting import served
from tests.projects.speed import grown

ENTRIES, FIRST_AWARD = 500, 8


async def measure(folder: Path, scale: int) -> Rows:
    async with served(folder) as server:
        room, size = await (await server.client()).create("chronicle"), f"{ENTRIES * scale:,} entries"
        await import_chronicle(room, grown(ENTRIES * scale))
        yield "A chronicle's overview", SDK, size, await cost(partial(room.query, "picture"))
        entries = count(FIRST_AWARD)
        reversal = await cost(lambda: room.command("reverse", entry=next(entries), why="A slip."), 3)
        yield "Reversing an early entry", SDK, size, reversal
