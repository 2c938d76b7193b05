"""Takes the pictures in `docs/images`: `python -m tests.web.picture [NAME]...`."""

import asyncio
import os
import re
import subprocess
import sys
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.events.support import Evening
from tests.support.process import ROOT
from tests.web.browsing import DESKTOP, Visitor
from tests.web.staging import PLAYERS, staged

ENTRANTS = "Ann", "Bob", "Cy", "Dee", "Ed", "Flo", "Gus", "Hal"


def is_lively(room):
    if room.prompt is None or room.prompt.purpose != "action":
        return False
    pools = [die.get("pool") for die in room.view["dice"].values()]
    cards = room.view["cards"].values()
    return (
        room.view["status"]["round"] <= 3
        and min(pools.count(0), pools.count(1)) >= 2
        and pools.count(room.seat) >= 3
        and sum("health" in card for card in cards) >= 4
        and sum("health" in card and "exhausted" not in card for card in cards) >= 2
        and sum("host" in card for card in cards) >= 3
        and room.view["players"][str(room.seat)]["hand"] >= 3
    )


async def table(stage):
    await stage.deal(2, undo=True, clock={"reserve": 1500})
    while not is_lively(stage.room):
        if not await stage.step():
            await stage.deal(2, undo=True, clock={"reserve": 1500})
    await take(await stage.sit_down(), "table")


async def workshop(stage):
    visitor = await stage.visit("#/decks/new?from=Kite+Pirates", await stage.host.client("Ann"))
    await visitor.sees("This deck is legal")
    await take(visitor, "workshop")


async def event(stage):
    """The second round of a Swiss event, with one result in."""
    evening = await Evening.open(stage.host, game="duel", title="Friday night", rounds=3, cut=2)
    await evening.organiser.rename("Olga")
    for name, (_, deck) in zip(ENTRANTS, cycle(PLAYERS)):
        await evening.enter(await stage.host.client(name), deck)
    await evening.begin()
    await evening.finish_round()
    await evening.go_on()
    await evening.win(2, evening.names(2)[0])
    for number in 1, 3, 4:
        await evening.sit(number)
    visitor = await stage.visit(f"#/events/{evening.room.id}", evening.organiser)
    await visitor.page.locator(".ev-match").first.wait_for()
    await take(visitor, "event", height=600)


async def preview(stage):
    lotcast, example = Path(sys.executable).with_name("lotcast"), ROOT / "plugins/examples/lotcast-tides"
    command = [lotcast, "cards", "preview", example, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            port = int(re.search(r":(\d+)/", process.stdout.readline())[1])
            next(line for line in process.stdout if line.startswith("Serving"))
            visitor = await Visitor.arrive(stage.browser, port, "#/preview")
            await visitor.sees("0 failed.")
            await take(visitor, "preview", height=712)
        finally:
            process.terminate()


async def take(visitor, name, height=DESKTOP["height"]):
    await visitor.page.set_viewport_size(DESKTOP | {"height": height})
    await visitor.page.wait_for_load_state("networkidle")
    await visitor.page.screenshot(path=ROOT / f"docs/images/{name}.jpg", quality=80)


async def main(names):
    scenes = {scene.__name__: scene for scene in (table, workshop, event, preview)}
    async with staged() as stage:
        for name in names or scenes:
            await scenes[name](stage)


if __name__ == "__main__":
    with TemporaryDirectory() as empty:
        # The real cards must stay out of the pictures, wherever they are installed.
        os.environ.pop("LOTCAST_CARDS", None)
        os.environ["XDG_DATA_HOME"] = empty
        asyncio.run(main(sys.argv[1:]))
