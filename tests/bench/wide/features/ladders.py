"""A season of rated duels, and the Watch page."""

from functools import partial
from pathlib import Path
from random import Random

from lotcast_client import Client
from lotcast_ladders import leaderboard
from lotcast_ladders.ratings import Skill
from lotcast_ladders.records import Player
from lotcast_ladders.storage import Seasons
from tests.accounts.support import account
from tests.bench.wide.features.costs import BROWSER, SDK, Rows, cost
from tests.bench.wide.features.hosting import filling, served
from tests.bench.wide.features.tab import tab

PLAYERS, LIVE_DUELS, DUELS_PER_PAIR = 500, 50, 50
DECK = "Moth Court"


async def _rated_match(season: str, ann: Client, bob: Client) -> None:
    await ann.call("ladder.seek", season=season, entry=DECK)
    table = (await bob.call("ladder.seek", season=season, entry=DECK))["room"]
    room, _ = await ann.resume(table), await bob.resume(table)
    await room.until(lambda: room.seq)
    await room.concede()
    assert await ann.call("ladder.result", season=season, room=table)


async def measure(folder: Path, scale: int) -> Rows:
    rng = Random(1)
    ranked = [
        Player(f"user{at}", Skill(rng.gauss(25, 7), 3), games=9, opponents=9, matches=9)
        for at in range(PLAYERS * scale)
    ]
    async with filling(folder) as host:
        people = [
            await account(host, name, "organiser") for name in ("Ann", "Bob", "Cy", "Dee", "Eve", "Flo")
        ]
        season = (await people[0].call("ladder.open", title="Spring", game="duel"))["season"]
        await host.server.services[Seasons].change(
            season, lambda change: leaderboard.update(change, *((Player(it.user), it) for it in ranked))
        )
    async with served(folder) as server:
        people = [await server.client(token=each.welcome.token) for each in people]
        ann, waiting = people[0], iter(people)
        size, watched = f"{len(ranked):,} players", f"{LIVE_DUELS * scale} duels"
        yield "A page of a ladder", SDK, size, await cost(partial(ann.call, "ladder.board", season=season))
        rated = await cost(lambda: _rated_match(season, next(waiting), next(waiting)), len(people) // 2)
        yield "A rated match: found, conceded and counted", SDK, size, rated
        for _ in range(LIVE_DUELS * scale // DUELS_PER_PAIR):
            first, second = await server.client(), await server.client()
            for _ in range(DUELS_PER_PAIR):
                await second.join((await first.create("duel")).invitation)
        yield "The list of live matches", SDK, watched, await cost(partial(ann.call, "watch.live"), 1)
        async with tab(server.port, ann.welcome.token) as own:
            yield "The Ladder page", BROWSER, size, await own.opening(f"#/ladder/{season}", "td.rating")
            yield "The Watch page", BROWSER, watched, await own.opening("#/live", ".live-match")
