"""Work is charged by its CPU time, and whoever is over their share waits."""

import asyncio
import inspect
import time
from typing import get_args

from lotcast import hookimpl
from lotcast.runtime import shares
from lotcast.runtime.clock import Clock
from lotcast_protocol import requests
from tests.soak import hog
from tests.support.hosting import GAMES, only, with_tables
from tests.support.play import say


class Costly:
    def __init__(self):
        self.began, self.finish = [], asyncio.Event()

    @hookimpl
    def lotcast_calls(self):
        async def compute(desk, *, label: str, seconds: float = 0):
            self.began.append(label)
            until = time.thread_time() + seconds
            while time.thread_time() < until:
                pass

        async def wait(desk, *, label: str):
            self.began.append(label)
            await self.finish.wait()

        return [("compute", compute), ("wait", wait)]


async def test_a_user_in_debt_waits_on_every_connection_and_nobody_else_does(host):
    await host.limit(only(costly=(costly := Costly())), cpu_percent_per_user=1)
    ann, bob = await host.wire("Ann"), await host.client()
    again = await host.wire(token=ann.welcome["token"])
    await ann.ask("call", name="compute", arguments={"label": "dear", "seconds": 0.2})
    for wire in ann, again:
        await wire.send("call", name="compute", arguments={"label": "owing"})
    for _ in range(3):
        await bob.call("compute", label="other")
    assert costly.began == ["dear", "other", "other", "other"]


async def test_new_sessions_are_no_way_round_an_addresss_share(host):
    await host.limit(only(costly=(costly := Costly())), cpu_percent_per_address=1)
    ann, bob = await host.wire("Ann"), await host.wire("Bob")
    await ann.ask("call", name="compute", arguments={"label": "dear", "seconds": 0.2})
    await bob.send("call", name="compute", arguments={"label": "owing"})
    await asyncio.sleep(0.1)
    assert costly.began == ["dear"]


async def test_few_of_a_users_requests_are_under_way_and_they_keep_their_order(host):
    await host.start(only(costly=(costly := Costly())))
    ann, bob, labels = await host.client(), await host.client(), list(map(str, range(40)))
    calls = asyncio.gather(*(ann.call("wait", label=label) for label in labels))
    while len(costly.began) < shares.OPEN_PER_USER:
        await asyncio.sleep(0.01)
    await bob.call("compute", label="other")
    costly.finish.set()
    await calls
    assert costly.began == [*labels[: shares.OPEN_PER_USER], "other", *labels[shares.OPEN_PER_USER :]]


async def test_a_large_message_is_read_elsewhere_and_is_not_overtaken(host):
    ann = await host.wire("Ann")
    room = (await ann.ask("create", game="board"))["room"]
    for text in "x" * 100_000, "small":
        await ann.send("command", room=room, name="note", arguments={"text": text})
    refused = await ann.ask("command", room=room, name="note", arguments={"text": "x" * 100_000, "n": 2**60})
    await ann.ask("look", room=room)
    assert (refused["code"], list(map(len, ann.view["notes"]["0"]))) == ("malformed", [100_000, 5])


async def test_a_request_sent_just_before_hanging_up_is_served(host):
    ann, bob = await host.match()
    wire = await host.wire(token=ann._link.welcome.token)
    await wire.send("resume", room=ann.id)
    await wire.ask("look", room=ann.id)
    await wire.send("concede", room=ann.id)
    await wire.socket.close()
    assert (await bob.finished()).winners == [bob.seat]


async def test_a_users_oldest_connection_makes_way(host):
    await host.limit(only(games=GAMES), connections_per_user=2)
    first = await host.wire("Ann")
    later = [await host.wire(token=first.welcome["token"]) for _ in range(2)]
    await first.socket.wait_closed()
    assert [(await wire.ask("list"))["type"] for wire in later] == ["rooms"] * 2


async def test_a_step_of_the_system_clock_decides_nothing(host):
    await host.start(with_tables())
    date = Clock().now
    ann, bob = await host.match(table={"clock": {"reserve": 30, "grace": 0}, "caster": {"actions": 1}})
    eve = await (await host.client()).watch(ann.id)
    await eve.call("caster.ask")
    for room in ann, bob:
        await room.call("caster.approve", user=eve._link.welcome.user)
    await asyncio.gather(say(ann, 9), say(bob, 0))
    for step in 120, -3600, 7200:
        host.server.clock.now = lambda step=step: date() + step
        await say(ann, "Pass")
        await say(bob, "Pass")
    assert (ann.result, min(ann.features["clock"]["left"]) > 0) == (None, True)
    assert eve.features["caster"]["shown"] == 0


def test_the_soak_tries_every_request():
    source, types = (
        inspect.getsource(hog),
        {kind.__struct_config__.tag for kind in get_args(requests.Request)},
    )
    assert [name for name in types if f'"{name}"' not in source and f".{name}(" not in source] == []
