"""Sends bad messages beside an ordinary duel: python -m tests.soak.garbage [MESSAGES]"""

import asyncio
import json
import sqlite3
from collections import Counter
from contextlib import closing, suppress
from random import Random

from lotcast_client import Client
from tests.soak.bad_messages import bad_bytes, bad_message
from tests.soak.rig import DUEL, Rig, main
from tests.support.play import play_out
from tests.support.wire import Wire

BATCH = 100
TABLE = {"undo": True, "caster": {}, "series": {}}


def contents(rig, apart_from):
    """Every row of the store that mentions none of those ids, apart from the store's own bookkeeping."""
    apart_from = [*apart_from, '"backlog"', '"origin"']
    with closing(sqlite3.connect(rig.store / "lotcast.sqlite3")) as database:
        return [row for row in database.iterdump() if not any(each in row for each in apart_from)]


async def enter(rig, token=None, way=None, room=None):
    wire = await Wire.open(rig.url)
    wire.validating = False
    wire.token = (await wire.ask("hello", protocol=1, token=token))["token"]
    if way:
        await wire.ask(way, room=room)
    return wire


async def send_batch(wire, messages, replies):
    for message in messages:
        await wire.socket.send(message)
    for _ in messages:
        reply = json.loads(await wire.socket.recv())
        replies[reply.get("code", "accepted")] += 1


async def send_bytes(rig, data):
    reader, writer = await asyncio.open_connection("127.0.0.1", rig.port)
    writer.write(data)
    writer.write_eof()
    with suppress(ConnectionError):
        await reader.read()
    writer.close()


async def soak(shell, count):
    # With rate limits on, most of the messages would be refused before they reached anything.
    rig, rng, replies = Rig(shell, (*DUEL, "web"), "--no-rate-limits"), Random(0), Counter()
    await rig.start()
    async with Client(rig.url) as ann, Client(rig.url) as bob, Client(rig.url) as cy, Client(rig.url) as di:
        private = await cy.create("duel", private=True)
        target = await ann.create("duel", table=TABLE)
        await bob.join(target.id)
        player = await enter(rig, ann.welcome.token, "resume", target.id)
        rival = await enter(rig, bob.welcome.token, "resume", target.id)
        senders = [player, rival, await enter(rig, None, "watch", target.id), await enter(rig)]
        prompt = (player.latest.get("prompt") or rival.latest["prompt"])["id"]
        ordinary = [di.welcome.user]
        async with Client(rig.url) as ed:
            ordinary.append(ed.welcome.user)
            before, finished, sending = contents(rig, ordinary), 0, True

            async def keep_playing():
                nonlocal finished
                while sending:
                    room = await di.create("duel")
                    ordinary.append(room.id)
                    await play_out(room, await ed.join(room.id), seed=finished)
                    finished += 1

            async with asyncio.TaskGroup() as group:
                group.create_task(keep_playing())
                for batch in range(count // BATCH):
                    messages = [bad_message(rng, target.id, private.id, prompt) for _ in range(BATCH)]
                    if batch % 5 < len(senders):
                        await send_batch(senders[batch % 5], messages, replies)
                    else:
                        nobody = await Wire.open(rig.url)
                        await send_batch(nobody, messages, replies)
                        await nobody.socket.close()
                    await send_bytes(rig, bad_bytes(rng))
                sending = False
        changed = set(before) ^ set(contents(rig, ordinary))
        seen = player.latest
        await player.ask("resume", room=target.id)
        same_game = player.latest == seen
    for wire in senders:
        await wire.socket.close()
    complaints = rig.complaints()
    harmless = same_game and not (changed or complaints or replies["accepted"] or replies["fault"])
    return {
        "messages": replies.total(),
        "broken requests and frames": count // BATCH,
        "replies": replies,
        "rows changed": len(changed),
        "logged errors": complaints[:5],
        "duels finished meanwhile": finished,
        "passed": harmless and finished > 0 and rig.process.returncode is None,
    }


if __name__ == "__main__":
    main(soak, 100_000)
