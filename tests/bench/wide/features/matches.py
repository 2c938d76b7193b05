"""A duel's table, mends, hints and replay."""

import asyncio
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random

from lotcast_client import Client, Room
from lotcast_protocol.requests import BotSeat
from tests.bench import duels
from tests.bench.wide.features.costs import BROWSER, CLI, SDK, Rows, command, cost
from tests.bench.wide.features.hosting import OPEN, served
from tests.bench.wide.features.tab import LOBBY, tab
from tests.bench.wide.histories import play_on
from tests.duel.mending.tables import to_action

STEPS, FOUGHT, CHANGES = 300, 100, 2


async def played(ann: Client, bob: Client, steps: int) -> list[Room]:
    """No real duel is ten times as long as usual, so the players pass for whole rounds before they fight."""
    first, second = Random(1).sample(duels.community_decks(), 2)
    room = await ann.create("duel", first, options=OPEN)
    seats = [room, await bob.join(room.invitation, second)]
    mover = await to_action(seats)
    while (mover.seq or 0) < steps - FOUGHT:
        mover = seats[mover.waiting[0]]
        await mover.until(lambda mover=mover: mover.prompt)
        await mover.answer(mover.prompt, mover.prompt.default)
    await to_action(seats)
    await play_on(seats, FOUGHT, Random(1))
    return seats


async def _mend(ann: Room, bob: Room, count: int) -> None:
    card = next(
        id for id, it in ann.view["cards"].items() if (it["zone"], it["type"]) == ("play", "character")
    )
    changes = [
        {"kind": "tokens", "card": card, "token": "resource", "amount": (-1) ** at} for at in range(count)
    ]
    number = await ann.call("mending.propose", changes=changes)
    await bob.call("mending.answer", proposal=number, agree=True)
    await ann.until(lambda: (ann.features["mending"]["last"] or {}).get("number") == number)


async def measure(folder: Path, scale: int) -> Rows:
    async with served(folder) as server:
        ann, bob, size = await server.client("Ann"), await server.client("Bob"), f"{STEPS * scale:,} steps"
        room, other = seats = await played(ann, bob, STEPS * scale)
        await to_action(seats)
        mend = partial(_mend, room, other, CHANGES * scale)
        yield "A mend, proposed and agreed", SDK, f"{CHANGES * scale} changes", await cost(mend)
        report = partial(ann.call, "duel.report", room=room.id, text="A card is wrong.")
        yield "Reporting a problem", SDK, size, await cost(report, 1)
        async with tab(server.port, ann.welcome.token) as own:
            yield "Returning to a table", BROWSER, size, await own.opening(f"#/table/{room.id}", ".log p")
            yield (
                "A mend on it",
                BROWSER,
                size,
                await cost(partial(own.after, partial(_mend, room, other, 2))),
            )
            await own.go("#/", LOBBY)
            await room.concede()
            yield "Fetching a replay", SDK, size, await cost(partial(ann.replay, room.id), 3)
            yield "Its chances", SDK, size, await cost(partial(ann.call, "replay.chances", room=room.id), 3)
            yield "Opening it", BROWSER, size, await own.opening(f"#/replay/{room.id}", ".transport")
            await own.painted(".chances polygon")
            steps = cycle(STEPS * scale - back for back in (90, 10, 70, 30, 50))
            jump = await cost(lambda: own.enter(".transport [type=range]", next(steps)))
            yield "A jump in it, with the graph open", BROWSER, size, jump
        file, state = folder / "replay.json", {"XDG_STATE_HOME": str(folder)}
        yield (
            "`replay --save`",
            CLI,
            size,
            await command("replay", room.id, "--save", file, "--url", server.url, **state),
        )
        yield "`verify`", CLI, size, await command("verify", file)


async def hints(folder: Path, scale: int) -> Rows:
    async with served(folder) as server:
        rooms = []
        for _ in range(scale + 1):
            room = await (await server.client()).create("duel", "Moth Court", bots=[BotSeat("random")])
            rooms.append(await to_action([room]))
        first, *others = rooms
        await first.hint(first.prompt)  # It starts a worker.
        asked = await cost(lambda: asyncio.gather(*(each.hint(each.prompt) for each in others)), 1)
        yield "Hints from the expert", SDK, f"{scale} at once", asked
