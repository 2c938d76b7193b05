"""What matches and floods cost on disk, and what packing costs others: python -m tests.soak.disk [DUELS]"""

import asyncio
import json
import sqlite3
import time
from collections import Counter
from contextlib import closing
from secrets import token_hex
from statistics import median
from types import SimpleNamespace

import pytest

from lotcast_client import Client
from lotcast_ops.disk import MB
from lotcast_protocol.errors import Refused
from lotcast_sqlite.schema import FILE
from tests.soak.fairness import WORST_MS, moves
from tests.soak.hog import long_match
from tests.soak.rig import DUEL, Rig, main
from tests.stored.test_released_formats import extract
from tests.support.wire import Wire

MOST_KB_A_DUEL = 50
LOG_MB = 3
PLUGINS = (*DUEL, "bots", "ops", "projects")


def rig_for(shell, part, *flags):
    rig = Rig(shell, PLUGINS, "--data-dir", shell.folder / part, *flags)
    rig.store = shell.folder / part
    return rig


def backlog(rig):
    with closing(sqlite3.connect(rig.store / FILE)) as database:
        return database.execute("SELECT count(*) FROM backlog").fetchone()[0]


def megabytes(folder):
    return sum(path.stat().st_size for path in folder.iterdir()) / MB


async def beside_packing(rig):
    """Another duel's moves until nothing is left to pack."""
    began, done = time.monotonic(), False
    playing = asyncio.create_task(moves(rig.url, lambda: done))
    while not done:
        await asyncio.sleep(0.2)
        done = not backlog(rig)
    seconds, taken = time.monotonic() - began, await playing or [0]
    return round(seconds, 1), [round(taken[int(share * (len(taken) - 1))], 1) for share in (0.5, 0.99, 1)]


async def duels(shell, count):
    """Measured from after a first duel, which stores the card data for all."""
    rig, sizes = rig_for(shell, "duels"), []
    await rig.start()
    for matches in 1, count:
        _, figures, _ = await shell.run("load", "--url", rig.url, "--matches", matches, "--json")
        assert json.loads(figures)["finished"] == matches
        to = shell.folder / f"backup{len(sizes)}"
        status, _, error = await shell.run("admin", "backup", to, "--data-dir", rig.store)
        assert not status, error
        sizes.append(megabytes(to) * 1000)
    seconds, _ = await beside_packing(rig)
    await rig.kill()
    each = (sizes[1] - sizes[0]) / count
    return {
        "KB with the first duel": round(sizes[0]),
        "KB more a duel": round(each, 1),
        "seconds more until the server had packed all": seconds,
        "passed": each <= MOST_KB_A_DUEL and not rig.complaints(),
    }


async def long_history(shell, updates):
    """Its player declares and cancels, of which spectators hear nothing."""
    rig = rig_for(shell, "long")
    await rig.start()
    async with Client(rig.url) as client:
        guest = SimpleNamespace(url=rig.url, token=client.welcome.token, asked=Counter())
        room = await long_match(guest, updates)
    wire = await Wire.open(rig.url)
    wire.validating = False
    await wire.ask("hello", protocol=1, token=guest.token)
    live = await pages(wire, room.id, updates)
    await room.concede()
    seconds, others = await beside_packing(rig)
    packed = await pages(wire, room.id, updates)
    await wire.socket.close()
    await rig.kill()
    return {
        "ms a page, live": {name: ms for name, (ms, _) in live.items()},
        "ms a page, packed": {name: ms for name, (ms, _) in packed.items()},
        "seconds to pack": seconds,
        "another duel's ms meanwhile: median, p99, worst": others,
        "passed": others[-1] < WORST_MS
        and all(packed[name][1][: len(shown)] == shown for name, (_, shown) in live.items()),
    }


async def pages(wire, room, updates):
    found = {}
    for name, way, after in ("first", "resume", 0), ("late", "resume", updates - 200), ("public", "watch", 0):
        await wire.ask(way, room=room)
        taken = []
        for _ in range(9):
            began = time.perf_counter()
            page = await wire.ask("history", room=room, after=after, limit=200)
            taken.append(time.perf_counter() - began)
        found[name] = round(median(taken) * 1000, 1), page["updates"]
    return found


async def flood(shell, quota):
    """Guest after guest at one address adjusts chronicles until refused."""
    limits = f"--limit=daily_mb_per_user={quota}", f"--limit=daily_mb_per_address={quota * 2.5:.0f}"
    rig, sizes = rig_for(shell, "flood", *limits), []
    await rig.start()

    async def adjust(client):
        with pytest.raises(Refused, match="stored a lot"):
            room = await client.create("chronicle")

            def command(verb, **arguments):
                return room.command(verb, once=token_hex(8), **arguments)

            await command("add_character", name="Iris")
            await command("declare_project", character=next(iter(room.view["characters"])), title="Moon")
            while True:
                await command("adjust", subject=next(iter(room.view["projects"])), amount=1, why="x" * 300)
                room.events.clear()

    for _ in range(4):
        async with Client(rig.url) as client:
            await asyncio.gather(*(adjust(client) for _ in range(8)))
        sizes.append(round(megabytes(rig.store), 1))
    await rig.kill()
    most = quota * 2.5 * 1.5 + LOG_MB
    return {"limits": limits, "MB after each guest": sizes, "passed": sizes[2] == sizes[3] < most}


async def migration(shell, copies):
    """The released sample, with its finished duel stored that many times over."""
    room = extract("format-1", shell.folder / "released")["seats"][-1]["room"]
    rig = rig_for(shell, "released/store")
    with closing(sqlite3.connect(rig.store / FILE)) as database, database:
        [(end,)] = database.execute("SELECT max(id) FROM entries")
        for at in range(1, copies + 1):
            for table, columns, key in COPIED:
                statement = f"INSERT INTO {table} SELECT {columns} FROM {table} WHERE {key}"
                database.execute(
                    statement, {"room": room, "copy": f"copy{at}", "shift": at * end, "end": end}
                )
    size, start = megabytes(rig.store), await rig.start()
    seconds, others = await beside_packing(rig)
    await rig.kill()
    return {
        "MB": round(size),
        "seconds to start": start,
        "seconds to pack": seconds,
        "another duel's ms meanwhile: median, p99, worst": others,
        "passed": others[-1] < WORST_MS and not rig.complaints(),
    }


COPIED = [
    ("rooms", "NULL, :copy, game, status, listed, info, record", "id = :room"),
    ("heads", ":copy, owner, seq, touched, latest + :shift, progress", "room = :room"),
    ("boundaries", ":copy, seq, state", "room = :room"),
    ("entries", "id + :shift, previous + :shift, :copy, seq, entry", "id <= :end AND room = :room"),
]


async def soak(shell, count):
    parts = {
        "duels": await duels(shell, count),
        "a long match": await long_history(shell, 130 * count),
        "migration": await migration(shell, 20 * count),
        "flood": await flood(shell, max(2, count // 5)),
    }
    return {**parts, "passed": all(each["passed"] for each in parts.values())}


if __name__ == "__main__":
    main(soak, 100)
