"""Times a young and an old chronicle on a real server: `python -m tests.projects.speed`."""

import asyncio
import json
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import msgspec
import structlog

from lotcast.hosting import Limits
from lotcast_projects import plugin
from lotcast_projects.transfer import export_chronicle, import_chronicle
from tests.projects.campaign import Party
from tests.support.hosting import Host, only

ROUNDS = 60
AGES = {"young": (100, 0), "usual": (1_000, 30), "old": (10_000, 300)}
"""Entries, and players who have come and gone."""


def grown(entries):
    """The export of a table that has repeated one evening's awards, spending and Miracle to that length."""
    t = Party()
    start = t.view["entries"]
    for _ in range(3):
        t.hg.award(
            kind="AWARD-2", project=t.moon, mp={t.iris: 1, t.jude: 2}, why="They fell from the ladder."
        )
    t.speak()
    t.give(t.jude, 1, pool="aspect")
    t.bob.spend_mp(character=t.jude, pool="aspect", amount=1)
    file = json.loads(t.hg.export())
    ledger, evening = file["ledger"], file["ledger"][start:]
    subjects = {each["id"]: each for each in file["characters"] + file["projects"]}
    for number in range(len(ledger) + 1, entries + 1):
        ledger.append(evening[(number - start - 1) % len(evening)] | {"number": number})
        for each in ledger[-1]["postings"]:
            subjects[each["subject"]][each["account"]] += each["amount"]
    return json.dumps(file | {"entries": entries})


async def milliseconds(work):
    start = time.perf_counter()
    await work
    return (time.perf_counter() - start) * 1000


def count_bytes(store):
    """Gives a list that gains the size of each batch that the server hands to the store."""
    sizes, write = [], store.write

    async def counted(batch):
        sizes.append(len(msgspec.msgpack.encode(batch)))
        return await write(batch)

    store.write = counted
    return sizes


async def come_and_go(client, room):
    await (await client.join(f"{room.id}/{room.view['you']['codes']['invitation']}")).concede()


async def measure(host):
    rooms, figures, written = {}, {}, count_bytes(host.store)
    client, visitor = await host.client("Hana"), await host.client("Eve")

    def note(what, age, figure):
        figures.setdefault(what, {}).setdefault(age, []).append(figure)

    async def timed(what, age, work):
        note(f"{what}, ms", age, await milliseconds(work))

    await import_chronicle(await client.create("chronicle"), grown(100))  # The first pays for starting up.
    for age, (entries, departures) in AGES.items():
        room = await client.create("chronicle")
        await timed("import", age, import_chronicle(room, grown(entries)))
        await timed("export as JSON", age, export_chronicle(room, "json"))
        await timed("the overview", age, room.query("picture"))
        for _ in range(departures):
            await come_and_go(visitor, room)
        rooms[age] = room.id
        await room.leave()
    for turn in range(ROUNDS):
        for age, room_id in rooms.items():
            await timed("join, loading the room", age, client.resume(room_id))
            room = await client.resume(room_id)
            await timed("a player joins and leaves", age, come_and_go(visitor, room))
            project = next(iter(room.view["projects"]))
            await timed("award", age, room.command("award", kind="AWARD-4", project=project, once=f"a{turn}"))
            await timed("reverse an early entry", age, room.command("reverse", entry=turn + 8, why="Slip."))
            await timed("a page of the ledger", age, room.query("ledger"))
            written.clear()
            await room.command("adjust", subject=project, amount=1, why="Forgotten.", once=f"b{turn}")
            note("one adjustment, bytes", age, sum(written))
            await room.leave()
    print(f"{'Median':32}" + "".join(f"{age:>10}" for age in AGES))
    for what, by_age in figures.items():
        print(f"{what:32}" + "".join(f"{median(each):10.1f}" for each in by_age.values()))


async def main():
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger("warning"))
    with TemporaryDirectory() as folder:
        host = Host(Path(folder))
        await host.limit(only(projects=plugin), **vars(Limits().without_rates()))
        try:
            await measure(host)
        finally:
            await host.close()


if __name__ == "__main__":
    asyncio.run(main())
