"""Decides when Python's cycle collector runs.

Left alone it goes by objects made, and so keeps walking thousands of live games that hold no garbage.
"""

import asyncio
import gc
import sys
from collections.abc import Sized

YOUNG_SECONDS = 0.25
"""Often enough that the objects made since are few, and the pause is short."""
YOUNG_ROUNDS_PER_CENSUS = 4
YOUNG_OBJECTS = 50_000
GROWTH = 2
USUAL_BLOCKS = 1_000
"""Well above what a duel and its connections hold, each. Only a heap beyond this suggests garbage."""
SMALL_LOAD = 100
"""Added to every load, so that a few rooms more or less on a quiet server change little."""
NEVER = 2**30


def start_quickly() -> None:
    """Loading the cards makes many objects and almost no garbage."""
    gc.set_threshold(YOUNG_OBJECTS, NEVER, NEVER)


async def collect_garbage(*load: Sized) -> None:
    """A full collection waits until the heap has doubled for each thing in `load`, such as each room.

    So a server that is only filling up is not held up by one.
    """
    gc.freeze()  # Cards and modules live for good, so no collection need visit them.
    gc.set_threshold(YOUNG_OBJECTS, NEVER, NEVER)
    frozen = sys.getallocatedblocks()

    def blocks_each() -> float:
        return max(0, sys.getallocatedblocks() - frozen) / (SMALL_LOAD + sum(map(len, load)))

    settled = 0.0
    while True:
        for _ in range(YOUNG_ROUNDS_PER_CENSUS):
            await asyncio.sleep(YOUNG_SECONDS)
            gc.collect(1)
        if blocks_each() > max(USUAL_BLOCKS, settled * GROWTH):
            gc.collect()
            settled = blocks_each()
