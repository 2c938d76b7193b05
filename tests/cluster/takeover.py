"""One of two nodes is killed while it holds many clocked rooms: python -m tests.cluster.takeover [ROOMS]"""

import asyncio
import json
import time
from collections import Counter
from random import Random

from websockets.exceptions import ConnectionClosed

from tests.cluster.fleet import start_nodes
from tests.cluster.postgres import running_postgres
from tests.soak.rig import main
from tests.support.wire import Wire

ROOMS_PER_PAIR = 10


class Viewless(Wire):
    """It keeps no view, and so can follow many rooms."""

    async def next(self):
        return json.loads(await self.socket.recv())


async def enter(node, token=None):
    wire = await Viewless.open(node.url)
    wire.token = (await wire.ask("hello", protocol=1, token=token))["token"]
    return wire


async def open_rooms(node):
    ann, bob, rooms = await enter(node), await enter(node), []
    for _ in range(ROOMS_PER_PAIR):
        rooms.append(room := (await ann.ask("create", game="sticks", table={"clock": {}}))["room"])
        await bob.ask("join", room=room)
        for wire in ann, bob:
            await wire.ask("ready", room=room)
    return [ann.token, bob.token], rooms


async def come_back(node, token, rooms, wait, replies):
    await asyncio.sleep(wait)
    wire = await enter(node, token)
    for room in rooms:
        await wire.send("resume", id=0, room=room)
    try:
        for _ in rooms:
            while (reply := await wire.next()).get("id") != 0:
                pass
            replies[reply.get("code", "ok")] += 1
    except ConnectionClosed:
        replies["disconnected"] += 1
    return wire


async def soak(postgres, shell, count, lease=4):
    """Half of the players return, at moments on either side of the survivor's own adoption of the rooms."""
    flags = "--database", postgres.new_database(), "--lease-seconds", lease
    victim, survivor = await start_nodes(shell, 2, ("ops", "tables"), *flags)
    pairs = await asyncio.gather(*(open_rooms(victim) for _ in range(count // ROOMS_PER_PAIR)))
    await victim.kill()
    killed, first, rng, replies = time.monotonic(), None, Random(1), Counter()
    returning = asyncio.gather(
        *(
            come_back(survivor, token, rooms, rng.uniform(0, 2.5 * lease), replies)
            for tokens, rooms in pairs[::2]
            for token in tokens
        )
    )
    while await survivor.metric("lotcast_games") < count and time.monotonic() < killed + 40:
        await asyncio.sleep(0.05)
        first = first or (await survivor.metric("lotcast_games") and time.monotonic())
    loaded, done = await survivor.metric("lotcast_games"), time.monotonic()
    for wire in await returning:
        wire.socket.transport.abort()
    moves = Counter(await asyncio.gather(*(move(survivor, tokens[0], rooms) for tokens, rooms in pairs)))
    complaints = survivor.complaints()
    return {
        "rooms": count,
        "loaded by the survivor": loaded,
        "seconds until the first and the last": [round(each - killed, 1) for each in (first or done, done)],
        "resumes": replies,
        "errors logged": len(complaints),
        "first errors": complaints[:3],
        "passed": (loaded, set(replies), set(moves), complaints) == (count, {"ok"}, {True}, []),
    }


async def move(node, token, rooms):
    """Whether every room takes one."""
    wire = await enter(node, token)
    for room in rooms:
        await wire.ask("resume", room=room)
        if (await wire.ask("answer", room=room, prompt=1, answer=1))["type"] != "update":
            return False
    wire.socket.transport.abort()
    return True


async def _with_postgres(shell, count):
    with running_postgres(durable=True) as postgres:
        return await soak(postgres, shell, count)


if __name__ == "__main__":
    main(_with_postgres, 1_000)
