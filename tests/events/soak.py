"""A whole event under `lotcast load`, through kills or the loss of a node.

python -m tests.events.soak [PLAYERS]             20 kills of a server with default settings
python -m tests.events.soak [PLAYERS] --cluster   three nodes, of which the event's is killed twice

It plays a short game. With --duel it plays duels.
"""

import asyncio
import json
import sys
from functools import partial
from random import Random

from lotcast_events.settings import Settings
from tests.cluster.fleet import nginx, start_nodes
from tests.cluster.postgres import running_postgres
from tests.events.support import recount
from tests.soak.rig import DUEL, Rig, main

POLL_SECONDS = 0.02


def plugins_for(game):
    return ("accounts", "events", "tables", *((*DUEL, "duel-competition") if game == "duel" else ()))


async def load(shell, url, players, game, pace):
    flags = "--event", "swiss", "--players", players, "--game", game, "--pace", pace, "--json"
    _, out, err = await shell.run("load", "--url", url, *flags)
    assert out, err
    return json.loads(out), err


def complaints(rig):
    """But for the traceback that Python prints from a worker whose server is killed while starting it."""
    logged = [each for each in rig.complaints() if each.startswith("{")]
    printed = "\n".join(each for each in rig.complaints() if each not in logged).split("Traceback")
    return logged + [each for each in printed if each and "spawn_main" not in each]


def judged(report, players, problems):
    """The figures, and whether they are those of a whole event with nothing lost, doubled or miscounted."""
    plan, pairs = Settings().plan(players), [sorted(it["players"]) for each in report["swiss"] for it in each]
    checks = {
        "standings equal an independent count": report["standings"]
        == recount(report["swiss"], report["lots"]),
        "everyone played every round once": [
            sorted(player for match in each for player in match["players"]) for each in report["swiss"]
        ]
        == [sorted(report["lots"])] * plan.rounds,
        "no rematch or second bye": len(pairs) == len(set(map(tuple, pairs))),
        "one table for each match": report["finished"]
        == report["matches"]
        == plan.rounds * (players // 2) + max(0, plan.cut - 1),
    }
    figures = {name: value for name, value in report.items() if not isinstance(value, list)}
    passed = all(checks.values()) and not (report["lost"] or report["errors"] or problems)
    return figures | checks | {"problems": problems[:5], "passed": passed}


async def through_kills(shell, players, kills=20, at_least=20, game="lots", pace=0.02):
    """The kills are spread over the Swiss rounds. Every other one aims at the moment of pairing."""
    rig, rng, done, finished = Rig(shell, plugins_for(game)), Random(0), 0, 0
    await rig.start()
    loading = asyncio.create_task(load(shell, rig.url, players, game, pace))
    tables, rounds = players // 2, Settings().plan(players).rounds
    marks = [tables * (1 + at % rounds) for at in range(kills // 2)]
    marks += [rng.randrange(tables * (rounds - 1)) for _ in range(kills - len(marks))]
    for mark in sorted(marks):
        while not loading.done() and (finished + await rig.metric("lotcast_finished_total")) < max(1, mark):
            await asyncio.sleep(POLL_SECONDS)
        await asyncio.sleep(rng.uniform(0, 0.5) if players > 16 else 0)
        if loading.done():
            break
        finished += await rig.metric("lotcast_finished_total")
        await rig.kill()
        done += 1
        await rig.start()
    report, err = await loading
    problems = [*err.splitlines(), *complaints(rig), *["It ended before the last kill."] * (done < at_least)]
    return {"kills": done} | judged(report, players, problems)


async def through_failover(postgres, shell, players, kills=2, game="lots", pace=0.02, lease=4):
    url = postgres.new_database()
    nodes = await start_nodes(shell, 3, plugins_for(game), "--database", url, "--lease-seconds", lease)

    async def ask(query):
        return await asyncio.to_thread(postgres.query, url, query)

    async with nginx(shell.folder, nodes) as port:
        loading = asyncio.create_task(load(shell, f"ws://127.0.0.1:{port}/ws", players, game, pace))
        for kill in range(kills):
            # First as a round ends, and then in the middle of one.
            mark = players // 2 + kill * (players * 3 // 4)
            while int(await ask("SELECT count(*) FROM rooms WHERE status = 'finished'")) < mark:
                assert not loading.done(), loading.result()
                await asyncio.sleep(POLL_SECONDS)
            holder = await ask("SELECT node FROM heads JOIN rooms ON id = room WHERE game = 'tournament'")
            [node] = [each for each in nodes if holder.strip() in each._log.read_text()]
            await node.kill()
        report, err = await loading
    problems = [*err.splitlines(), *(line for node in nodes for line in complaints(node))]
    return {"nodes killed": kills} | judged(report, players, problems)


if __name__ == "__main__":
    flags = {each for each in sys.argv if each.startswith("--")}
    sys.argv = [each for each in sys.argv if each not in flags]
    played = "duel" if "--duel" in flags else "lots"
    if "--cluster" in flags:
        with running_postgres(durable=True) as server:
            main(partial(through_failover, server, game=played), 128)
    main(partial(through_kills, game=played), 128)
