"""Three nodes under `lotcast load`, through each kind of fault: python -m tests.cluster.failover [ROUNDS]"""

import asyncio
import json
import signal
import sys
import time
from collections import Counter
from functools import partial
from random import Random

from tests.cluster.fleet import nginx, start_nodes
from tests.cluster.postgres import running_postgres
from tests.cluster.tap import Tap
from tests.soak.rig import DUEL, main


class Faults:
    def __init__(self, postgres, url, nodes, lease):
        self._postgres, self._url, self._nodes, self._lease = postgres, url, nodes, lease
        self.database_away = []

    async def kill(self):
        node = await self._busiest()
        await node.kill()
        await self._members(lambda count: count < len(self._nodes))
        await node.start()

    async def freeze(self):
        """It wakes while its rooms are in play elsewhere, with requests for them still in its sockets."""
        node = await self._busiest()
        node.process.send_signal(signal.SIGSTOP)
        try:
            await self._members(lambda count: count < len(self._nodes))
            await asyncio.sleep(self._lease * 1.5)
        finally:
            node.process.send_signal(signal.SIGCONT)

    async def short_freeze(self):
        node = await self._busiest()
        node.process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(self._lease / 4)
        node.process.send_signal(signal.SIGCONT)

    async def rolling_restart(self):
        for node in self._nodes:
            node.process.terminate()
            await node.process.communicate()
            assert node.process.returncode == 0, node.complaints()[-3:]
            await node.start()

    async def database_restart(self, away=0):
        began = time.monotonic()
        await asyncio.to_thread(self._postgres.crash)
        await asyncio.sleep(away)
        await asyncio.to_thread(self._postgres.start)
        self.database_away.append(round(time.monotonic() - began, 2))

    async def database_outage(self):
        await self.database_restart(away=self._lease * 1.5)

    async def healed(self):
        await self._members(lambda count: count == len(self._nodes), "WHERE expires > now()")

    async def _busiest(self):
        games = [await node.metric("lotcast_games") for node in self._nodes]
        assert max(games), "No match is in play."
        return self._nodes[games.index(max(games))]

    async def _members(self, enough, where=""):
        query = f"SELECT count(*) FROM nodes {where}"
        while not enough(int(await asyncio.to_thread(self._postgres.query, self._url, query))):
            await asyncio.sleep(0.1)


EVERY_FAULT = ("kill", "freeze", "short_freeze", "rolling_restart", "database_restart", "database_outage")


async def soak(postgres, shell, rounds, game="duel", matches=20, pace=0.05, lease=4, kinds=EVERY_FAULT):
    from lotcast_cluster.store import PostgresStore

    totals, stalls, contradictions, rng = Counter(), {kind: [] for kind in kinds}, [], Random(0)
    load = "--game", game, "--matches", matches, "--spectators", 1, "--pace", pace, "--json"

    async def strike(kind):
        tap = Tap(port)
        async with await asyncio.start_server(tap.serve, "127.0.0.1", 0) as listener:
            address = f"ws://127.0.0.1:{listener.sockets[0].getsockname()[1]}/ws"
            loading = asyncio.create_task(shell.run("load", "--url", address, *load))
            while len(tap.moments) < matches and not loading.done():
                await asyncio.sleep(0.01)
            await asyncio.sleep(rng.uniform(0, 2 * pace))
            assert not loading.done(), loading.result()
            await getattr(faults, kind)()
            _, out, err = await loading
        assert out, err
        print(kind, tap.longest_stall(), out.strip(), err, file=sys.stderr)
        totals.update({name: count for name, count in json.loads(out).items() if name != "seconds"})
        totals["frames checked"] += sum(map(len, tap.shown.values()))
        stalls[kind].append(tap.longest_stall())
        await faults.healed()
        store = await PostgresStore.visit(url)
        contradictions.extend(await tap.contradictions(store))
        await store.close()

    url, plugins = postgres.new_database(), DUEL if game == "duel" else ()
    nodes = await start_nodes(shell, 3, plugins, "--database", url, "--lease-seconds", lease)
    faults = Faults(postgres, url, nodes, lease)
    async with nginx(shell.folder, nodes) as port:
        for kind in kinds * rounds:
            await strike(kind)
    bugs = [line for node in nodes for line in node.complaints() if not _is_expected(line)]
    whole = totals["finished"] == totals["matches"] and totals["reconnects"] and totals["frames checked"]
    return {
        **totals,
        "frames that contradict the journal": contradictions,
        "longest stall in seconds": stalls,
        "seconds that the database was away": faults.database_away,
        "unexpected errors logged": bugs[:5],
        "passed": bool(whole) and not (totals["lost"] or totals["errors"] or contradictions or bugs),
    }


def _is_expected(line):
    """Only the store may fail."""
    events = "not stored", "store failed", "reload failed", "letters delayed", "upkeep delayed"
    return line.startswith("{") and json.loads(line)["event"] in events


if __name__ == "__main__":
    with running_postgres(durable=True) as server:
        main(partial(soak, server), 2, most_seconds=1800)
