"""Kills a server at random moments of a busy season: python -m tests.ladders.kills [KILLS]"""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack
from random import Random

from lotcast_client import Client
from lotcast_protocol.errors import Code, Refused
from tests.ladders.race import STEP, WIN
from tests.soak.rig import Rig, main

PLAYERS = 12


async def play_on(client, season, rng, wanted, finished):
    """Plays rated matches, and notes the winner of each by its room."""
    while True:
        try:
            asked = "ladder.seek" if wanted() else "ladder.cancel"
            if found := (await client.call(asked, season=season))["room"]:
                room = await client.resume(found)
                async for prompt in room.prompts():
                    await room.answer(prompt, WIN if rng.random() < 0.3 else STEP)
                finished[found] = room.info.players[room.result.winners[0]].name
            elif asked == "ladder.cancel":
                return
        except Refused as refusal:
            if refusal.code not in (Code.UNAVAILABLE, Code.FINISHED):
                raise
        except ConnectionError:
            pass
        await asyncio.sleep(0.05)


async def miscounts(client, season):
    """Where the ladder differs from the server's own list of finished rooms."""
    wins, played = Counter(), Counter()
    async for info in client.rooms(status="finished"):
        await client.call("ladder.result", season=season, room=info.room)
        wins[info.players[info.result.winners[0]].name] += 1
        played.update(each.name for each in info.players)
    board = (await client.call("ladder.board", season=season))["items"]
    counted = {each["name"]: (each["wins"], each["wins"] + each["losses"]) for each in board}
    wrong = [name for name in {*played, *counted} if counted.get(name) != (wins[name], played[name])]
    for row in board:
        page = await client.call("ladder.matches", season=season, user=row["user"])
        changes = sum(each["sides"][0]["change"] for each in page["items"])
        wrong += [row["name"]] if not page["next"] and row["rating"] != 1000 + changes else []
    return wrong, wins.total()


async def soak(shell, kills):
    with (shell.folder / "site/test_games-1.0.dist-info/entry_points.txt").open("a") as points:
        points.write("race = tests.ladders.race\n")
    rig = Rig(shell, ("ladders", "tables"), "--limit", "call_rate_percent=100000")
    await rig.start()
    rng, finished, killing = Random(0), {}, True
    async with AsyncExitStack() as stack:
        names = ["Organiser Olga", *(f"Player {at}" for at in range(PLAYERS + kills))]
        olga, *players = [await stack.enter_async_context(Client(rig.url, name)) for name in names]
        season = (await olga.call("ladder.open", title="Spring", game="race"))["season"]
        async with asyncio.TaskGroup() as group:
            for each in players:
                group.create_task(play_on(each, season, rng, lambda: killing, finished))
            for _ in range(kills):
                goal = len(finished) + rng.randint(2, 8)
                while len(finished) < goal:
                    await asyncio.sleep(0.005)
                await rig.kill()
                await rig.start()
            killing = False
    async with Client(rig.url) as auditor:
        wrong, matches = await miscounts(auditor, season)
        unfinished = [each.room async for each in auditor.rooms(status=["waiting", "playing"])]
    complaints = rig.complaints()
    passed = matches >= len(finished) > 0 and not (wrong or unfinished or complaints)
    figures = {"kills": kills, "matches": matches, "miscounted": wrong, "unfinished": unfinished}
    return figures | {"logged errors": complaints[:5], "passed": passed}


if __name__ == "__main__":
    main(soak, 20)
