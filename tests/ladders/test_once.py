"""Each result counts exactly once."""

import asyncio

import pytest

from lotcast.hosting import StoreError
from lotcast_ladders import results
from lotcast_ladders.storage import OUTCOMES
from lotcast_protocol.errors import Code
from tests.ladders import kills
from tests.ladders.support import finish, with_ladders
from tests.support.play import refusal

ONE_MATCH = [("Ann", 1086, 1, 0), ("Bob", 954, 0, 1)]


@pytest.fixture(autouse=True)
def no_sweeps(monkeypatch):
    monkeypatch.setattr(results, "SWEEP_SECONDS", 1000)


def fail_next_commit(host, stored):
    write = host.store.write

    async def failing(batch):
        host.store.write = write
        await write(batch) if stored else None
        return [StoreError("The connection was lost.")] * len(batch)

    host.store.write = failing


@pytest.mark.parametrize("stored", [False, True])
async def test_a_commit_that_seems_to_fail_doubles_no_table_and_no_result(host, ladder, stored):
    ann, bob = await ladder.players("Ann", "Bob")

    async def attempt(request):
        fail_next_commit(host, stored)
        assert await request if stored else await refusal(request) is Code.UNAVAILABLE

    await ladder.seek(ann)
    await attempt(ladder.seek(bob))
    rooms = await ladder.begin(ann, bob)
    assert [each.room async for each in ann.rooms(mine=True)] == [rooms[0].id]
    await finish(*rooms)
    await attempt(ladder.call("result", room=rooms[0].id))
    await asyncio.gather(
        results.sweep(host.server), ladder.seek(ann), ladder.call("result", room=rooms[0].id)
    )
    assert await ladder.board("name", "rating", "wins", "losses") == ONE_MATCH


async def test_a_result_outlives_the_server_and_is_counted_though_nobody_asks(host, ladder, monkeypatch):
    await finish(*await ladder.begin(*await ladder.players("Ann", "Bob")))
    assert await ladder.board() == []
    monkeypatch.setattr(results, "SWEEP_SECONDS", 0.01)
    await host.start(with_ladders())
    while await OUTCOMES.page(host.store, 1):
        await asyncio.sleep(0.01)
    ladder.organiser = await host.client("Eve")
    assert await ladder.board("name", "rating", "wins", "losses") == ONE_MATCH


async def test_kills_lose_and_double_nothing(shell):
    figures = await kills.soak(shell, 2)
    assert figures["passed"], figures
