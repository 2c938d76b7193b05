"""Kills the server at random moments under `lotcast load`: python -m tests.soak.kills [KILLS]"""

import asyncio
import json
from collections import Counter
from random import Random

from tests.soak.rig import DUEL, Rig, main

WRITES_FIRST = 10
"""A kill in play waits for this many writes, so that it never finds the server idle."""


async def soak(shell, kills, game="duel", matches=20):
    rig, rng, totals = Rig(shell, DUEL if game == "duel" else ()), Random(0), Counter()
    start_seconds = await rig.start()
    killing, failures = True, []

    async def keep_loading():
        while killing:
            flags = "--game", game, "--matches", matches, "--spectators", 1, "--pace", 0.02, "--json"
            _, out, err = await shell.run("load", "--url", rig.url, *flags)
            if not out and "There is no Lotcast server" in err:
                continue  # It began between a kill and the restart, and so played nothing.
            assert out, err
            failures.extend(err.splitlines())
            totals.update({name: count for name, count in json.loads(out).items() if name != "seconds"})

    async with asyncio.TaskGroup() as group:
        group.create_task(keep_loading())
        for kill in range(1, kills + 1):
            while await rig.metric("lotcast_writes_total") < WRITES_FIRST:
                await asyncio.sleep(0.05)
            await asyncio.sleep(rng.uniform(0, 0.4))
            await rig.kill()
            totals["kills"] += 1
            killing = kill < kills
            if rng.random() < 0.1:
                await rig.launch()
                await asyncio.sleep(rng.uniform(0, start_seconds))
                await rig.kill()
                totals["further kills during start-up"] += 1
            await rig.start()
    complaints = rig.complaints()
    whole = totals["finished"] == totals["matches"] and totals["reconnects"] > 0
    passed = whole and not (totals["lost"] or totals["errors"] or complaints)
    return {**totals, "failures": failures[:5], "logged errors": complaints[:5], "passed": passed}


if __name__ == "__main__":
    main(soak, 200)
