"""Times pairing, and what an event costs the event loop: python -m tests.events.speed [PLAYERS]"""

import asyncio
import json
import sys
import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from websockets.asyncio.client import connect

from lotcast import Plugins
from lotcast.hosting import Limits, Settings
from lotcast.runtime.shares import Account
from lotcast_events import pairing
from tests.events.support import Evening, delivered
from tests.support.hosting import Host


async def measure(players):
    """Every entrant follows the event. The server's own tasks are timed, in CPU time, between their waits."""
    stretches, rng = [], Random(0)
    start, stop = Account.start, Account.stop
    began = [0.0]

    def timed_start(self):
        began[0] = time.thread_time()
        return start(self)

    def timed_stop(self, since):
        stretches.append(time.thread_time() - began[0])
        stop(self, since)

    Account.start, Account.stop = timed_start, timed_stop
    figures = {"pairing in a worker": [], "longest stretch as a round opens": [], "a result": []}
    longest_for_a_result, received = [], [0]

    async def follow(name, invitation):
        """It only counts what it is sent, since hundreds of clients that apply it would take minutes."""
        socket = await connect(host.url, max_size=None)
        room, code = invitation.split("/")
        for request in (
            {"type": "hello", "protocol": 1, "name": name, "feature_patches": True},
            {"type": "watch", "room": room, "code": code},
            *({"type": "call", "room": room, "name": f"entry.{it}"} for it in ("register", "check_in")),
        ):
            await socket.send(json.dumps(request))
        async for message in socket:
            received[0] += len(message)

    with TemporaryDirectory() as folder:
        host = Host(Path(folder))
        host.settings = Settings(limits=Limits().without_rates())
        await host.start(Plugins())
        evening = await Evening.open(host, game="duel", structure="advanced", cut=0, break_minutes=60)
        followers = [asyncio.create_task(follow(f"P{at}", evening.room.watch_invitation)) for at in range(players)]
        await evening.until(lambda: sum("checked_in" in it for it in evening.state["entrants"].values()) == players)
        for number in range(evening.state["plan"]["rounds"]):
            if number:
                points = {each["player"]: each["points"] for each in evening.state["standings"]}
                met = [match["players"] for each in evening.state["rounds"] for match in each["matches"]]
                met += [match["players"] for match in evening.state["round"]["matches"].values()]
                pairing.swiss(dict.fromkeys("ab", 0), [], "")  # The first call imports the library.
                before = time.thread_time()
                pairing.swiss(points, met, "")
                figures["pairing in a worker"].append(time.thread_time() - before)
            stretches.clear()
            await (evening.go_on() if number else evening.begin())
            figures["longest stretch as a round opens"].append(max(stretches))
            stretches.clear()
            await asyncio.sleep(0.5)
            received[0], tables = 0, players // 2
            for table in range(1, tables + 1):
                loser = rng.randrange(2)

                async def end(room, loser=loser):
                    await room.features.active["event"].end(room.context(), loser, "awarded")

                await host.server.rooms.run(evening.match(table)["games"][0]["room"], end)
                await delivered(host)
            await evening.log()
            figures["a result"].append(sum(stretches) / tables)
            longest_for_a_result.append(max(stretches))
        sent = received[0] / players / tables
        for task in followers:
            task.cancel()
        await host.close()
    figures["longest stretch for a result"] = longest_for_a_result
    for name, seconds in figures.items():
        print(f"{name}: median {median(seconds) * 1000:.1f} ms, worst round {max(seconds) * 1000:.1f} ms")
    print(f"sent to each follower for a result, with the round's standings: {sent:.0f} bytes")


if __name__ == "__main__":
    asyncio.run(measure(int(sys.argv[1]) if sys.argv[1:] else 256))
