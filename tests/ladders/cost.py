"""Milliseconds of CPU, with the client's, for each part of ladders: python -m tests.ladders.cost"""

import asyncio
import logging
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

import structlog

from lotcast import Plugins
from lotcast_ladders import leaderboard, results
from lotcast_ladders.ratings import Skill
from lotcast_ladders.records import Outcome, Player
from lotcast_ladders.storage import OUTCOMES, Seasons
from tests.ladders.support import Ladder, play_a_round, with_ladders
from tests.support.hosting import Host, Time


async def timed(what, work, before=None, times=25):
    taken = []
    for _ in range(times):
        await before() if before else None
        began = process_time()
        await work()
        taken.append(1000 * (process_time() - began))
    print(f"{what}: {median(taken):.1f}")


async def season(host, size):
    ladder, seasons, rng = await Ladder.open(host, title=str(size)), host.server.services[Seasons], Random(0)
    users, rooms, [ann] = [f"user{at}" for at in range(size)], count(), await ladder.players("Ann")
    ranked = [Player(it, Skill(rng.gauss(25, 7), 3), games=9, opponents=9, matches=9) for it in users]
    await seasons.change(ladder.id, lambda it: leaderboard.update(it, *((Player(p.user), p) for p in ranked)))

    async def end_a_match():
        pair, room = rng.sample(users, 2), str(next(rooms))
        outcome = Outcome(ladder.id, room, 0, {each: f"Team {each}" for each in pair}, (pair[0],))
        await host.server.journal.write(OUTCOMES.put(room, outcome))

    await timed(f"{size} players, a result", lambda: results.sweep(host.server), end_a_match)
    await timed(f"{size} players, a page of the board", lambda: ladder.call("board"))
    await timed(f"{size} players, a rank", lambda: ladder.call("player", user=users[-1]))
    await timed(f"{size} players, a seek", lambda: ladder.seek(ann))


async def watch(host):
    eve, rooms = await host.client("Eve"), []

    async def later():
        host.time.seconds += 10

    for size in 100, 1000:
        while len(rooms) < size:
            ann, bob = await host.client("Ann"), await host.client("Bob")
            for _ in range(100):
                rooms.append((mine := await ann.create("duel"), await bob.join(mine.invitation)))
        await timed(f"{size} duels, the live list", lambda: eve.call("watch.live"), later, 9)
    await timed("the live list, asked again", lambda: eve.call("watch.live"))
    for pair in rooms[:100]:
        await play_a_round(*pair)
    await timed("100 replays, at first", lambda: eve.call("watch.replays"), later, 1)
    await timed("100 replays, later", lambda: eve.call("watch.replays"), later)


async def main():
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING))
    with TemporaryDirectory() as folder:
        host = Host(Path(folder))
        host.time = Time()
        try:
            await host.limit(with_ladders(), **vars(host.settings.limits.without_rates()))
            for size in 50, 5_000, 50_000:
                await season(host, size)
            await host.start(Plugins())
            await watch(host)
        finally:
            await host.close()


if __name__ == "__main__":
    asyncio.run(main())
