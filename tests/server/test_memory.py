import asyncio
import gc
import sys
import weakref
from itertools import count, repeat
from types import SimpleNamespace

import pytest

from lotcast_ops import gc_tuning
from tests.support.lots import Lots
from tests.support.play import reach_interrupt, say


class Knot:
    def __init__(self):
        self.me = self


@pytest.fixture
async def heap(monkeypatch):
    """A collector at work on a heap of made-up size, which has the usual blocks for each thing."""
    thresholds, heap = gc.get_threshold(), SimpleNamespace(blocks=0, rooms=[], clock=repeat(0))
    monkeypatch.setattr(gc_tuning, "YOUNG_SECONDS", 0.001)
    monkeypatch.setattr(gc_tuning, "thread_time", lambda: next(heap.clock))
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: heap.blocks)
    task = asyncio.create_task(gc_tuning.collect_garbage(heap.rooms))
    await asyncio.sleep(0)
    heap.blocks = gc_tuning.USUAL_BLOCKS * gc_tuning.SMALL_LOAD
    await two_censuses()
    yield heap
    task.cancel()
    gc.unfreeze()
    gc.set_threshold(*thresholds)


async def two_censuses():
    """Counted by the young cycles that are freed."""
    for _ in range(2 * gc_tuning.ROUNDS_PER_CENSUS):
        young = weakref.ref(Knot())
        while young() is not None:
            await asyncio.sleep(0.001)


async def test_an_old_cycle_goes_only_when_the_heap_outgrows_the_load(heap):
    knot = Knot()
    old = weakref.ref(knot)
    await two_censuses()
    del knot
    heap.rooms += range(1000)
    heap.blocks += gc_tuning.USUAL_BLOCKS * 1000
    await two_censuses()
    assert old() is not None
    heap.rooms.clear()
    await two_censuses()
    assert old() is None


def is_freed_in_a_round(rounds):
    young = weakref.ref(Knot())
    next(rounds)
    return young() is None


async def test_only_a_costly_look_that_finds_nothing_has_rounds_skipped(heap):
    rounds = gc_tuning.young_rounds()
    next(rounds), next(rounds)
    heap.clock = count()
    assert all(is_freed_in_a_round(rounds) for _ in range(3))
    next(rounds)
    freed = [is_freed_in_a_round(rounds) for _ in range(gc_tuning.MOST_SKIPPED + 1)]
    assert freed == [False] * gc_tuning.MOST_SKIPPED + [True]
    heap.clock = repeat(0)


async def test_a_cycle_that_was_frozen_unseen_goes_in_a_full_collection(heap):
    unseen = weakref.ref(Knot())
    gc.freeze()
    heap.blocks *= 2
    await two_censuses()
    assert unseen() is None


@pytest.mark.parametrize("way", ["finishing", "leaving", "unloading", "cancelling"])
async def test_a_game_is_released_once_the_server_is_done_with_it(host, monkeypatch, way):
    released = []
    monkeypatch.setattr(Lots, "release", lambda game: released.append(game))
    ann, bob = await host.match()
    room = host.server.rooms.rooms[ann.id]
    game = room.runner.game
    if way == "cancelling":
        for seat, answer in (ann, 9), (bob, 0), (ann, "Play"):
            await say(seat, answer)
        await ann.cancel(ann.prompt)
    else:
        await reach_interrupt(ann, bob)
        assert released == []
    if way == "finishing":
        await ann.concede()
    elif way == "leaving":
        await asyncio.gather(ann.leave(), bob.leave())
    elif way == "unloading":
        await host.server.rooms.unload_unused(0)
    assert released == [game]
