import asyncio

from tests.support.hosting import with_tables
from tests.support.play import say
from tests.support.wire import seated

CLOCK = {"clock": {"reserve": 100, "grace": 10}}


async def clock_of(host, room):
    eve = await host.wire("Eve")
    await eve.ask("watch", room=room)
    return eve.features["clock"]


async def test_only_those_who_are_waited_for_are_charged(host):
    ann, bob = await host.match(table=CLOCK)
    host.time.seconds += 5
    await say(ann, 9)
    host.time.seconds += 7
    await say(bob, 0)
    host.time.seconds += 1
    assert await clock_of(host, ann.id) == {"left": [94, 88], "grace": [10, 10], "running": [0], "away": []}


async def test_grace_is_spent_first_while_away_and_is_not_given_back(host):
    ann, _, room = await seated(host, table=CLOCK)
    for away, grace, left in (6, 4, 100), (6, 0, 98):
        await ann.ask("leave", room=room)
        host.time.seconds += away
        await ann.ask("resume", room=room)
        assert (ann.features["clock"]["grace"][0], ann.features["clock"]["left"][0]) == (grace, left)


async def test_downtime_is_not_charged(host):
    ann, _, room = await seated(host, table=CLOCK)
    host.time.seconds += 5
    await ann.ask("answer", room=room, prompt=1, answer=0)
    await host.stop()
    host.time.seconds += 3600
    await host.start(with_tables())
    assert await clock_of(host, room) == {"left": [95, 95], "grace": [10, 10], "running": [1], "away": [0, 1]}


async def test_an_empty_reserve_loses_even_if_nobody_is_there(host):
    host.time = None
    await host.start(with_tables())
    ann, bob, room = await seated(host, table={"clock": {"reserve": 0.5, "grace": 0}})
    await ann.ask("answer", room=room, prompt=1, answer=0)
    for wire in ann, bob:
        await wire.ask("leave", room=room)
    while host.server.rooms.rooms:
        await asyncio.sleep(0.02)
    assert (await ann.ask("look", room=room))["value"]["result"] == {"winners": [0], "reason": "time"}


async def test_the_clocks_stop_for_a_vote_on_a_fault(host):
    ann, bob = await host.match(table=CLOCK, traps=["Break"])
    for room, answer in (ann, 9), (bob, 0), (ann, "Break"), (ann, "Break"):
        await say(room, answer)
    host.time.seconds += 500
    for room in ann, bob:
        await say(room, "Switch it off for this match")
    assert await clock_of(host, ann.id) == {"left": [100, 100], "grace": [10, 10], "running": [0], "away": []}


async def test_a_declaration_does_not_show_through_any_feature(host):
    ann, bob, room = await seated(host, table=CLOCK | {"undo": True, "caster": {}})
    for wire, bid in (ann, 9), (bob, 0):
        await wire.ask("answer", room=room, prompt=1, answer=bid)
    await bob.catch_up()
    heard = len(bob.received)
    host.time.seconds += 3
    await ann.ask("answer", room=room, prompt=2, answer=[0])
    host.time.seconds += 3
    assert (await ann.ask("cancel", room=room, prompt=3))["answered"] == 3
    await bob.catch_up()
    assert [each["type"] for each in bob.received[heard:]] == ["rooms"]
    assert (await clock_of(host, room))["left"] == [94, 100]
