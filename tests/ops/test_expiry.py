from dataclasses import replace

import pytest

from lotcast.app import tidy
from lotcast.hosting import Limits
from lotcast_ops.expiry import DAY, expire
from lotcast_ops.retention import remove_old
from lotcast_protocol.errors import Code
from tests.support.board import BoardType
from tests.support.hosting import Offer, Time, only, with_tables
from tests.support.lots import LotsType
from tests.support.play import play_out, reach_interrupt, refusal, say


@pytest.fixture
async def host(host):
    host.time = Time()
    await host.start(with_tables())
    return host


async def after(host, seconds, chore=expire):
    host.time.seconds += seconds
    await chore(host.server)


async def statuses(host, *rooms):
    """A closed room is soon deleted."""
    return [found.record.status if (found := await host.store.read(each.id)) else "closed" for each in rooms]


async def test_an_idle_game_leaves_memory_and_its_followers_notice_nothing(host):
    ann, bob = await host.match(table={"undo": True})
    timed, _ = await host.match(table={"clock": {}})
    eve = await (await host.client()).watch(ann.id)
    await reach_interrupt(ann, bob)
    await ann.call("chat.say", text="Take your time.")
    rooms = host.server.rooms.rooms
    await after(host, 299, tidy)
    assert rooms[ann.id].runner is not None
    await after(host, 2, tidy)
    assert (rooms[ann.id].runner, rooms[timed.id].runner is None) == (None, False)
    await play_out(ann, bob)
    assert (await eve.finished(), len(eve.features["chat"]["lines"])) == (ann.result, 1)


async def test_abandoned_rooms_expire_and_a_match_keeps_its_replay(host):
    client = await host.client()
    attended, waiting = await client.create("lots"), await host.wire("Di")
    await waiting.ask("create", game="lots")
    waiting.id = waiting.room["info"]["room"]
    await waiting.ask("watch", room=waiting.id)
    ann, bob = await host.match()
    await after(host, DAY - 1)
    await say(ann, 9)
    await ann.leave(), await bob.leave()
    assert await statuses(host, attended, waiting, ann) == ["waiting", "waiting", "playing"]
    await after(host, 30 * DAY - 1)
    assert await statuses(host, attended, waiting, ann) == ["waiting", "closed", "playing"]
    assert (await waiting.ask("watch", room=waiting.id))["code"] == "not_found"
    await after(host, 2)
    result = (await client.replay(ann.id)).updates[-1].result
    assert (result.winners, result.reason) == ([], "abandoned")


async def test_a_room_that_never_expires_or_is_parked_is_kept(host):
    lasting = BoardType()
    lasting.expires = False
    games = Offer(LotsType(), lasting)
    await host.start(only(games=games, expansion=Offer()))
    client = await host.client()
    board, parked = await client.create("board"), await client.create("lots", "expansion")
    await client.__aexit__()
    await host.start(only(games=games))
    await after(host, 1000 * DAY)
    assert await statuses(host, board, parked) == ["playing", "waiting"]
    assert (await host.client(token=client.welcome.token)).welcome.user == client.welcome.user


async def test_unused_sessions_expire_and_empty_ones_sooner(host):
    empty, returning, collector = [await host.client() for _ in range(3)]
    await collector.save("deck", 1)
    await after(host, 20 * DAY)
    await host.client(token=returning.welcome.token)
    await after(host, 20 * DAY)
    assert await refusal(host.client(token=empty.welcome.token)) is Code.UNAUTHORIZED
    await host.client(token=returning.welcome.token)
    assert await (await host.client(token=collector.welcome.token)).documents() == {"deck": 1}
    await after(host, 366 * DAY)
    assert await refusal(host.client(token=collector.welcome.token)) is Code.UNAUTHORIZED
    assert await host.store.get(collector.welcome.user, ["deck"]) == [None]


async def test_finished_matches_are_kept_unless_the_operator_sets_a_time(host):
    old, recent, watched, abandoned = [await host.match() for _ in range(4)]
    for ann, bob in old, recent, watched:
        await play_out(ann, bob)
    await after(host, 9_000 * DAY, remove_old)
    await recent[0].call("chat.say", text="Do you remember?")
    for room in *old, *recent, *abandoned:
        await room.leave()
    await expire(host.server)
    rooms = [ann for ann, _ in (old, recent, watched, abandoned)]
    assert await statuses(host, *rooms) == ["finished"] * 4
    host.server.settings = replace(host.settings, limits=Limits(finished_room_days=7))
    await after(host, 6 * DAY, remove_old)
    assert await statuses(host, *rooms) == ["closed", "finished", "finished", "finished"]
    await after(host, 2 * DAY, remove_old)
    assert await statuses(host, *rooms) == ["closed", "closed", "finished", "closed"]
