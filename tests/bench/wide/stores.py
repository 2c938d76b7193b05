"""Servers that hold very many rooms."""

import asyncio
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from random import Random
from time import perf_counter

from msgspec.structs import replace

from lotcast.records import Append
from lotcast.rooms.seeds import new_id
from lotcast_client import Client, Room
from lotcast_sqlite.store import SqliteStore
from tests.bench import duels, servers
from tests.bench.wide.histories import play_on
from tests.bench.wide.timing import Timings, drained, since, timed

OPEN_ROOMS = 5_000
FINISHED_MATCHES = 100_000
COPIES_PER_COMMIT = 1_000
PLAYERS, MATCHES_PER_PAIR, DECISIONS = 200, 20, 12


async def _copy(folder: Path, room: str, copies: int) -> None:
    """Store a room's record and first entry again and again, which is far quicker than playing."""
    store = await SqliteStore.open(folder)
    stored, [entry] = await store.read(room), await store.entries(room, 0, 1)
    assert stored
    for _ in range(copies // COPIES_PER_COMMIT):
        records = [replace(stored.record, id=new_id()) for _ in range(COPIES_PER_COMMIT)]
        assert not any(await store.write([Append(each.id, 0, 1, entry, each) for each in records]))
    await store.close()


async def lobby() -> Timings:
    with servers.scratch() as folder:
        with servers.lotcast(folder) as server:
            async with Client(server.url) as ann, Client(server.url) as bob:
                waiting, finished = await bob.create("duel"), await ann.create("relay")
                await bob.join(finished.invitation)
                await finished.concede()
        await _copy(folder, waiting.id, OPEN_ROOMS)
        await _copy(folder, finished.id, FINISHED_MATCHES)
        began = perf_counter()
        with servers.lotcast(folder) as server:
            yield (
                f"Starting with {FINISHED_MATCHES:,} finished matches and {OPEN_ROOMS:,} open rooms",
                since(began),
            )
            async with Client(server.url, token=ann.welcome.token) as ann, Client(server.url) as bob:

                async def first_page(**which: object) -> None:
                    await anext(ann.rooms(**which), None)  # type: ignore[arg-type]

                async def open_a_match() -> None:
                    room = await ann.create("relay")
                    await play_on([room, await bob.join(room.invitation)], 1, Random(1))

                yield (
                    "The lobby's first page",
                    await timed(partial(first_page, status=["waiting", "playing"])),
                )
                yield "Every page of open rooms", await timed(lambda: drained(ann.rooms(status="waiting")))
                yield "Listing a game that has no rooms", await timed(partial(first_page, game="chronicle"))
                yield (
                    "The first page of a user who played them all",
                    await timed(partial(first_page, mine=True)),
                )
                yield "Opening a match and making a move", await timed(open_a_match)


async def _play_some(host: Client, guest: Client, rng: Random) -> list[list[Room]]:
    matches = []
    for _ in range(MATCHES_PER_PAIR):
        first, second = rng.sample(duels.community_decks(), 2)
        room = await host.create("duel", first, options={"format": "open"})
        matches.append([room, await guest.join(room.invitation, second)])
        await play_on(matches[-1], DECISIONS, rng)
    return matches


async def _connect(stack: AsyncExitStack, url: str, tokens: list[str | None]) -> list[Client]:
    return await asyncio.gather(*(stack.enter_async_context(Client(url, token=each)) for each in tokens))


async def recovery() -> Timings:
    with servers.scratch() as folder:
        with servers.lotcast(folder) as server:
            async with AsyncExitStack() as stack:
                clients = await _connect(stack, server.url, [None] * PLAYERS)
                pairs = [(clients[at], clients[at + 1], Random(at)) for at in range(0, PLAYERS, 2)]
                played = await asyncio.gather(*(_play_some(*pair) for pair in pairs))
        began = perf_counter()
        with servers.lotcast(folder) as server:
            async with AsyncExitStack() as stack:
                clients = await _connect(stack, server.url, [each.welcome.token for each in clients])

                async def come_back(client: Client, rooms: list[Room]) -> None:
                    for room in rooms:
                        resumed = await client.resume(room.id)
                        assert resumed.seq and room.seq and resumed.seq >= room.seq

                seats = [[match[seat] for match in matches] for matches in played for seat in (0, 1)]
                await asyncio.gather(*map(come_back, clients, seats))
                count = PLAYERS // 2 * MATCHES_PER_PAIR
                yield (
                    f"After a kill, from the start until all seats of {count:,} duels have resumed",
                    since(began),
                )
