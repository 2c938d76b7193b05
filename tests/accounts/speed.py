"""What accounts cost, with the server and its clients in one process: python -m tests.accounts.speed"""

import asyncio
import tempfile
import time
from pathlib import Path

import structlog

from lotcast.hosting import Limits, Settings
from lotcast_accounts import directory
from lotcast_accounts.service import Community
from tests.accounts.support import claimed, signed_in, with_accounts
from tests.support.hosting import Host, with_tables


async def measure(what, work, times=1):
    began, loop = time.process_time(), time.thread_time()
    for number in range(times):
        await work(number)
    spent = [1000 * each / times for each in (time.process_time() - began, time.thread_time() - loop)]
    print(f"{what}: {spent[0]:.2f} ms of CPU, {spent[1]:.2f} of them on the event loop")


async def community(host, accounts, listeners):
    async def make(transaction):
        for _ in range(100):
            name = f"Player {next(numbers)}"
            directory.save(transaction, await directory.create(transaction, name.replace(" ", ""), name, ""))

    await host.start(with_accounts())
    service, numbers = host.server.services[Community], iter(range(accounts))
    for _ in range(accounts // 100):
        await service.commit(make)
    print(f"With {accounts} accounts:")
    ann, crowd = await claimed(host, "Ann"), []

    async def arrive(_):
        crowd.append(await host.client())

    async def say(number):
        await ann.lobby.say(text := f"line {number}")
        for each in crowd:
            await each.lobby.until(lambda lobby=each.lobby: lobby.lines and lobby.lines[-1].text == text)

    await measure("A new guest", arrive, listeners)
    await measure("A sign-in", lambda _: signed_in(host, "Ann"), 3)
    await measure("A rename", lambda number: ann.rename(f"Ann {number}"), 20)
    await asyncio.gather(*(each.lobby.follow() for each in crowd))
    await measure(f"A line to {listeners} in the lobby", say, 10)
    await measure("A look at the log of changes", lambda _: service.catch_up(), 100)
    await measure("A count of who is online", lambda _: service.take_count(), 100)


async def without(host):
    await host.start(with_tables())
    print("With the plugin off:")
    await measure("A new guest", lambda _: host.client(), 100)


async def main():
    structlog.configure(logger_factory=structlog.ReturnLoggerFactory())
    for work in without, lambda it: community(it, 1000, 100), lambda it: community(it, 10_000, 1000):
        with tempfile.TemporaryDirectory() as folder:
            host = Host(Path(folder) / "store")
            host.settings = Settings(limits=Limits().without_rates())
            await work(host)
            await host.close()


if __name__ == "__main__":
    asyncio.run(main())
