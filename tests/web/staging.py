"""Matches that the SDK plays while a browser sits in one of the seats, for pictures and timings."""

import asyncio
import random
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from lotcast import Plugins
from tests.support.hosting import Host
from tests.web.browsing import Visitor, chromium

PLAYERS = [
    ("Ann", "Lantern Watch"),
    ("Bob", "Kite Pirates"),
    ("Cy", "Bramble Stampede"),
    ("Dee", "Moth Court"),
]


class Stage:
    def __init__(self, host, browser, seed=None):
        self.host, self.browser, self.rng = host, browser, random.Random(seed)

    async def deal(self, players, **table):
        (name, deck), *others = PLAYERS[:players]
        self.client = await self.host.client(name)
        self.room = await self.client.create("duel", deck, seats=players, table=table)
        self.rooms = [self.room]
        for name, deck in others:
            self.rooms.append(await (await self.host.client(name)).join(self.room.invitation, deck))
        await self.room.until(lambda: self.room.seq)

    async def step(self):
        """One answer, which builds up the board where it can. False once the match is over."""
        while not (room := next((each for each in self.rooms if each.prompt), None)):
            if self.room.result:
                return False
            await asyncio.sleep(0.001)
        prompt = room.prompt
        options = enumerate(prompt.options if prompt.purpose == "action" else ())
        building = [at for at, option in options if option["kind"] in ("play", "activate")]
        await room.answer(prompt, [self.rng.choice(building)] if building else prompt.random(self.rng))
        return True

    async def visit(self, address, client, **options):
        visitor = await Visitor.create(self.browser, **options)
        await visitor.open(self.host.port, address, token=client.welcome.token)
        return visitor

    async def sit_down(self, **options):
        visitor = await self.visit(f"#/table/{self.room.id}", self.client, **options)
        await visitor.page.locator(".log p").first.wait_for(state="attached")
        return visitor


@asynccontextmanager
async def staged(plugins=None):
    with TemporaryDirectory() as folder:
        host = Host(Path(folder))
        await host.start(plugins or Plugins())
        try:
            async with chromium() as browser:
                yield Stage(host, browser)
        finally:
            await host.close()
