"""Signing up and in, and the lobby's chat, among many accounts."""

import asyncio
from functools import partial
from itertools import count
from pathlib import Path

from lotcast_accounts import directory
from lotcast_accounts.service import Community
from lotcast_accounts.storage import Transaction
from tests.accounts.support import PASSWORD
from tests.bench.wide.features.costs import SDK, Rows, cost
from tests.bench.wide.features.hosting import filling, served

ACCOUNTS, CONNECTED, PER_COMMIT = 500, 50, 100


async def measure(folder: Path, scale: int) -> Rows:
    numbers = count()

    async def make(transaction: Transaction) -> None:
        for _, number in zip(range(PER_COMMIT), numbers, strict=False):
            made = await directory.create(transaction, f"user{number}", f"Player {number}", "")
            directory.save(transaction, made)

    async with filling(folder) as host:
        for _ in range(ACCOUNTS * scale // PER_COMMIT):
            await host.server.services[Community].commit(make)
    async with served(folder) as server:
        crowd = [await server.client() for _ in range(CONNECTED * scale)]
        await asyncio.gather(*(each.lobby.follow() for each in crowd))
        ann, guests, size = crowd[0], iter(crowd), f"{ACCOUNTS * scale:,} accounts"

        async def say() -> None:
            await ann.lobby.say(text := f"Line {next(numbers)}")
            for each in crowd:
                await each.lobby.until(lambda it=each.lobby: it.lines and it.lines[-1].text == text)

        names = iter(["Ann", "Bob", "Cy"])
        yield "Connecting as a guest", SDK, size, await cost(server.client)
        yield (
            "Signing up",
            SDK,
            size,
            await cost(lambda: next(guests).account.claim(next(names), PASSWORD), 3),
        )
        yield "Signing in", SDK, size, await cost(lambda: next(guests).account.sign_in("Bob", PASSWORD), 3)
        yield "Blocking someone by name", SDK, size, await cost(partial(ann.account.block, "Player 7"))
        yield "A line of chat reaches the lobby", SDK, f"{len(crowd)} there", await cost(say)
