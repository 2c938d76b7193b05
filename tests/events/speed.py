"""Times pairing, and what an event costs the event loop: python -m tests.events.speed [PLAYERS]"""

import asyncio
import gc
import json
import sys
import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from websockets.asyncio.client import connect

from lotcast import Plugins
from lotcast.engine.records import Input
from lotcast.hosting import Limits, Settings
from lotcast.net import connection
from lotcast.plugins import guard
from lotcast.runtime.shares import Account
from lotcast_events import pairing
from tests.events.support import Evening
from tests.support.hosting import Host

RESULTS_TIMED = 20


class Stopwatch:
    """The CPU time of each stretch that one of the server's tasks runs for without waiting."""

    def __init__(self):
        self.stretches = []
        charge_since = Account.charge_since

        def timed_start():
            self._began = time.thread_time()
            return time.monotonic()

        def timed_stop(account, began):
            self.stretches.append(1000 * (time.thread_time() - self._began))
            charge_since(account, began)

        guard.monotonic = connection.monotonic = timed_start
        Account.charge_since = timed_stop


async def follow(url, name, invitation, received):
    """It only counts what it is sent, since hundreds of clients that applied it would take minutes."""
    socket = await connect(url, max_size=None, ping_interval=None)
    room, code = invitation.split("/")
    for request in (
        {"type": "hello", "protocol": 1, "name": name, "feature_patches": True},
        {"type": "watch", "room": room, "code": code},
        *({"type": "call", "room": room, "name": f"entry.{it}"} for it in ("register", "check_in")),
    ):
        await socket.send(json.dumps(request))
    async for message in socket:
        received[name] = len(message)


async def decide_all(room):
    """A round's results in one commit, to reach the last round quickly."""
    event, rng = room.features.active["tournament"], Random(0)
    for match in event.rounds[-1].matches:
        match.end(rng.choice(match.players))
        for game in match.games:
            game.winner, game.reason = match.winner, "defeated"
    room.features.active["rounds"].take_break(room.context())
    await room.save_features(Input("call", None, room.now()))


async def award(room):
    await room.features.active["event"].end(room.context(), 0, "awarded")


async def measure(host, players):
    """An Advanced event of duels, which every entrant follows."""
    stopwatch, received, pairings = Stopwatch(), {}, []
    evening = await Evening.open(host, game="duel", structure="advanced", break_minutes=60)
    invitation = evening.room.watch_invitation
    followers = [
        asyncio.create_task(follow(host.url, f"P{at}", invitation, received)) for at in range(players)
    ]
    await evening.until(
        lambda: sum("checked_in" in it for it in evening.state["entrants"].values()) == players
    )
    await evening.begin()
    pairing.swiss(dict.fromkeys("ab", 0), [], "")  # The first call imports the library.
    for _ in range(evening.state["plan"]["rounds"] - 1):
        await host.server.rooms.run(evening.room.id, decide_all)
        event = host.server.rooms.rooms[evening.room.id].features.active["tournament"]
        before = time.thread_time()
        await event.next_round()
        pairings.append(1000 * (time.thread_time() - before))
        stopwatch.stretches.clear()
        await evening.go_on()
    print(f"Pairing, in a worker: at most {max(pairings):.0f} ms")
    print(f"Opening the last round holds the loop for at most {max(stopwatch.stretches):.0f} ms at a time")
    stopwatch.stretches.clear()
    for table in range(1, RESULTS_TIMED + 1):
        await host.server.rooms.run(evening.match(table)["games"][0]["room"], award)
        await evening.until(lambda table=table: evening.match(table).get("over"))
    print(
        f"A result in it costs {sum(stopwatch.stretches) / RESULTS_TIMED:.0f} ms, and holds the loop", end=" "
    )
    print(f"for at most {max(stopwatch.stretches):.0f} ms. Each is sent {median(received.values())} bytes.")
    for task in followers:
        task.cancel()


async def main(players):
    with TemporaryDirectory() as folder:
        host = Host(Path(folder))
        host.settings = Settings(limits=Limits().without_rates())
        await host.start(Plugins())
        gc.freeze()  # As `lotcast serve` does, which also keeps full collections out of requests.
        gc.set_threshold(50_000, 10**6, 10**6)
        try:
            await measure(host, players)
        finally:
            await host.close()


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 256))
