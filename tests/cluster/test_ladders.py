import asyncio
from random import Random

import pytest

from tests.cluster.postgres import MISSING

pytest.importorskip("asyncpg", reason=MISSING)

from lotcast_ladders import live, results
from lotcast_ladders.live import LiveMatches
from lotcast_ladders.queue import Queue
from lotcast_ladders.storage import shelves
from tests.ladders.kills import miscounts, play_on
from tests.ladders.support import Ladder, finish, with_ladders
from tests.support.hosting import Time


async def test_nodes_that_race_pair_each_player_once_and_count_each_result_once(nodes, monkeypatch):
    monkeypatch.setattr(results, "SWEEP_SECONDS", 0.01)
    hosts = [await nodes.add(with_ladders()) for _ in range(3)]
    for host in hosts:
        host.server.rates.spend = lambda *_: None
    ladder, finished = await Ladder.open(hosts[0]), {}
    players = [await hosts[at % 3].client(f"Player {at}") for at in range(10)]
    await asyncio.gather(
        *(play_on(it, ladder.id, Random(0), lambda: len(finished) < 12, finished) for it in players)
    )
    assert await miscounts(ladder.organiser, ladder.id) == ([], len(finished))
    assert [each async for each in ladder.organiser.rooms(status=["waiting", "playing"])] == []


async def test_a_result_outlives_its_node_and_a_closed_tab_leaves_no_ticket(nodes, monkeypatch):
    monkeypatch.setattr(results, "SWEEP_SECONDS", 1000)
    one, two = [await nodes.add(with_ladders()) for _ in range(2)]
    ladder = await Ladder.open(two)
    await ladder.seek(gone := await one.client("Cat"))
    await gone.__aexit__()
    while await shelves(ladder.id).queue.page(two.store, 1):
        await one.server.services[Queue].withdraw_the_gone()
    await finish(*await ladder.begin(await one.client("Ann"), await one.client("Bob")))
    await nodes.freeze(one)
    await results.sweep(two.server)
    assert await ladder.board("name", "wins", "losses") == [("Ann", 1, 0), ("Bob", 0, 1)]


async def test_each_node_shows_all_live_matches_and_an_idle_one_writes_nothing(nodes, monkeypatch):
    monkeypatch.setattr(live, "SHARE_SECONDS", 1000)
    time = Time()
    one, two = [await nodes.add(with_ladders(), time) for _ in range(2)]
    eve, writes = await two.client("Eve"), []

    async def seen(seconds=live.FRESH_SECONDS):
        time.seconds += seconds
        return [(each["room"], each["audience"]) for each in (await eve.call("watch.live"))["matches"]]

    ann, _ = await one.match()
    await one.match(table={"spectators": False})
    await eve.watch(ann.id)
    two.server.journal.on_write.append(writes.append)
    for host in one, two:
        await host.server.services[LiveMatches].share()
    assert (await seen(), writes) == ([(ann.id, 1)], [])
    assert await seen(live.LAPSE_SECONDS) == []
    await ann.concede()
    await one.server.services[LiveMatches].share()
    assert await live.NODES.page(two.store, 10) == {}
