"""Quotas, and a disk that is filling."""

import asyncio
import shutil
from types import SimpleNamespace

import pytest

from lotcast_ops import disk, plugin, quotas
from lotcast_ops.expiry import DAY
from lotcast_protocol.errors import Code, Refused
from lotcast_tables import plugin as tables
from tests.support.hosting import GAMES, Time, only
from tests.support.play import play_out, refusal

NOTE = "x" * 100_000


@pytest.fixture
def plugins(monkeypatch):
    monkeypatch.setattr(disk, "POLL_SECONDS", 0.01)
    monkeypatch.setattr(quotas, "REFILL_SECONDS", 0.01)
    return only(games=GAMES, ops=plugin, tables=tables)


async def notes_until_refused(client, code=Code.LIMITED):
    """A board has each note in its input and in its update, and in a save of its state."""
    taken = 0
    with pytest.raises(Refused) as refused:
        for _ in range(99):
            await (await client.create("board")).command("note", text=NOTE)
            taken += 1
    assert refused.value.code is code
    return taken


async def until(code, attempt):
    """Until the server has looked again. None stands for success."""
    while True:
        try:
            await attempt()
            found = None
        except Refused as refused:
            found = refused.code
        if found is code:
            return
        await asyncio.sleep(0.01)


async def test_a_user_over_quota_can_finish_and_read_but_start_nothing_until_it_refills(host, plugins):
    host.time = Time()
    await host.limit(plugins, daily_mb_per_user=1)
    client, other = await host.client(), await host.client()
    board, ann = await client.create("board"), await client.create("lots")
    bob, waiting = await other.join(ann.id), await other.create("lots")
    await client.save("old", 1)
    assert await notes_until_refused(client) == 5
    for attempt in (
        board.command("note", text="a"),
        client.save("k", 1),
        client.join(waiting.id),
        client.pair(),
    ):
        assert await refusal(attempt) is Code.LIMITED
    await client.save("old", None)
    await play_out(ann, bob)
    assert (await client.replay(ann.id)).updates[-1].result == ann.result
    assert await refusal(ann.call("series.again")) is Code.LIMITED
    await other.create("board")
    host.time.seconds += DAY / 2
    await until(None, lambda: board.command("note", text="a"))


async def test_new_guests_do_not_get_round_the_quota_of_their_address(host, plugins):
    await host.limit(plugins, daily_mb_per_user=1, daily_mb_per_address=2)
    assert [await notes_until_refused(await host.client()) for _ in range(3)] == [5, 5, 0]


async def test_moves_alone_stop_too_and_conceding_never_does(host, plugins, monkeypatch):
    monkeypatch.setattr(quotas, "MB", 20_000)
    await host.limit(plugins, daily_mb_per_address=1)
    ann, bob = await host.match(goal=10**6)
    with pytest.raises(Refused) as refused:
        await play_out(ann, bob)
    assert (refused.value.code, 10 < ann.seq < 100) == (Code.LIMITED, True)
    await ann.concede()
    await (await host.client()).create("lots")  # The match is now packed, and counts for a tenth.


async def test_a_filling_disk_refuses_new_rooms_then_commands_and_lets_matches_finish(
    host, plugins, monkeypatch
):
    usage = SimpleNamespace(total=10**12, free=10**9)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    await host.start(plugins)
    client, (ann, bob) = await host.client(), await host.match()
    board = await client.create("board")
    usage.free = 400 * disk.MB
    await until(Code.FULL, lambda: client.create("lots"))
    assert await refusal(client.quick_match("lots")) is Code.FULL
    await board.command("note", text="Still room for this.")
    usage.free = 200 * disk.MB
    await until(Code.FULL, lambda: board.command("note", text="a"))
    assert await refusal(client.save("k", 1)) is Code.FULL
    await play_out(ann, bob)
    usage.total = 1000 * disk.MB  # A small disk keeps only a tenth spare.
    await until(None, lambda: client.create("lots"))


async def test_a_store_stops_growing_at_the_size_that_it_is_given(host, plugins):
    await host.limit(plugins, store_mb=3)
    client = await host.client()

    async def add_a_note():
        await (await client.create("board")).command("note", text=NOTE)

    await until(Code.FULL, add_a_note)
    assert 2.7 < (await host.store.space())[0] / disk.MB < 4
