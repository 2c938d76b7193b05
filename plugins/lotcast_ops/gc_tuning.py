"""Decides when Python's cycle collector runs.

Left alone it goes by objects made, and so keeps walking thousands of live games that hold no garbage.
"""

import asyncio
import gc
import sys
from collections.abc import Iterator, Sized
from time import thread_time

YOUNG_SECONDS = 0.1
"""Often enough that the objects made since are few, and the pause is short."""
FRUITLESS_SHARE = 0.005
"""Of the time, for young collections that find nothing."""
MOST_SKIPPED = 20
ROUNDS_PER_CENSUS = 10
YOUNG_OBJECTS = 50_000
GROWTH = 2
USUAL_BLOCKS = 1_000
"""Well above what a duel and its connections hold, each. Only a heap beyond this suggests garbage."""
SMALL_LOAD = 100
"""Added to every load, so that a few rooms more or less on a quiet server change little."""
NEVER = 2**30


async def collect_garbage(*load: Sized) -> None:
    """A full collection waits until the heap has doubled for each thing in `load`, such as each room.

    So a server that is only filling up is not held up by one.
    """
    gc.freeze()  # Cards and modules live for good, so no young collection need visit them.
    gc.set_threshold(YOUNG_OBJECTS, NEVER, NEVER)
    frozen = sys.getallocatedblocks()

    def blocks_each() -> float:
        return max(0, sys.getallocatedblocks() - frozen) / (SMALL_LOAD + sum(map(len, load)))

    settled, rounds = 0.0, young_rounds()
    while True:
        for _ in range(ROUNDS_PER_CENSUS):
            await asyncio.sleep(YOUNG_SECONDS)
            next(rounds)
        if blocks_each() > max(USUAL_BLOCKS, settled * GROWTH):
            gc.unfreeze()
            gc.collect()
            settled = blocks_each()


def young_rounds() -> Iterator[None]:
    """Play makes no garbage, and looking for some in 5,000 duels takes a tenth of the core.

    So after a costly look that finds none, a few rounds' objects are frozen unseen, which costs nothing.
    """
    while True:
        began = thread_time()
        found = gc.collect(1)
        skipped = int((thread_time() - began) / (YOUNG_SECONDS * FRUITLESS_SHARE))
        yield
        for _ in range(0 if found else min(skipped, MOST_SKIPPED)):
            gc.freeze()
            yield
