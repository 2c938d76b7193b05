"""Times a long history: `python -m tests.history.speed [MATCHES]`."""

import asyncio
import logging
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import Any

import structlog
from msgspec.structs import replace

from lotcast import Plugins, app
from lotcast.engine.records import Input
from lotcast.hosting import Limits, Settings
from lotcast.records import Append, Batch, JournalEntry, RoomRecord
from lotcast_history import indexing
from lotcast_protocol.updates import Result
from tests.support.hosting import Host


async def copies(host: Any, record: RoomRecord, count: int) -> None:
    """Stores that many finished rooms like this one, with other decks, as a release without history would."""
    assert record.ending is not None
    rng, duel = Random(1), host.server.plugins.registry.games["duel"]
    decks = [duel.check_entry(name, record.options) for name in duel.library.ready_decks]
    for start in range(0, count, 500):
        writes = []
        for at in range(start, min(count, start + 500)):
            members = [replace(each, entry=rng.choice(decks)) for each in record.members]
            ending = replace(record.ending, result=Result([rng.randrange(2)], "defeated"))
            room = replace(
                record,
                id=f"copy{at}",
                created=record.created - 3600 * (at + 1),
                members=members,
                ending=ending,
            )
            writes.append(Append(room.id, 0, 1, JournalEntry(Input("create", None, room.created), []), room))
        await host.server.journal.write(Batch(writes))


async def report(name: str, work: Callable[[], Awaitable[Any]], times: int = 7) -> None:
    taken = []
    for _ in range(times):
        began = process_time(), perf_counter()
        await work()
        taken.append((process_time() - began[0], perf_counter() - began[1]))
    cpu, elapsed = (median(each) * 1000 for each in zip(*taken, strict=True))
    print(f"{name}: {cpu:.1f} ms of CPU, {elapsed:.1f} ms elapsed")


async def main(folder: Path, count: int) -> None:
    indexing.POLL_SECONDS = app.COMPACT_SECONDS = 3600
    host: Any = Host(folder)  # type: ignore[no-untyped-call]
    host.settings = Settings(limits=Limits().without_rates())
    await host.start(Plugins())
    ann, bob = await host.client("Ann"), await host.client("Bob")
    room = await ann.create("duel")
    await (await bob.join(room.id)).concede()
    await copies(host, (await host.store.read(room.id)).record, count - 1)
    await report("Catching up", host.server.services[indexing.Indexer].catch_up, times=1)
    assert sum((await ann.call("history.record"))["total"].values()) == count
    await report("The first page", partial(ann.call, "history.matches"))
    await report(
        "A filtered page", partial(ann.call, "history.matches", where={"deck": "Moth Court", "result": "won"})
    )
    await report("A search that finds nothing", partial(ann.call, "history.matches", where={"search": "zzz"}))
    await report("The record", partial(ann.call, "history.record"))
    await report("The lobby's unfinished games", lambda: anext(ann.rooms(mine=True, status="waiting"), None))
    await host.close()


if __name__ == "__main__":
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING))
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 10_000))
