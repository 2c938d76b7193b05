"""Writes a sample store of the present format: `python -m tests.stored NAME`.

It is a data folder, or a dump of a database if the name ends in `postgres`.
Run it once for each format that is released, and never change a sample afterwards.
"""

import asyncio
import json
import sys
import tarfile
import time
from contextlib import nullcontext
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from lotcast import Plugins
from tests.cluster.nodes import NodeHost
from tests.cluster.postgres import running_postgres
from tests.support.hosting import Host

TABLE = {"clock": {"reserve": 1500, "grace": 60}, "undo": True}


async def begin(first, second, table):
    hosted = await first.create("duel", "Moth Court", table=table)
    joined = await second.join(hosted.invitation, "Lantern Watch")
    await hosted.until(lambda: hosted.seq)
    return hosted, joined


async def play(rooms, rng, done):
    while not done():
        for room in rooms:
            if room.prompt and not done():
                await room.answer(room.prompt, room.prompt.random(rng))
        await asyncio.sleep(0.001)


async def main(name, postgres):
    rng, seats = Random(1), []
    with TemporaryDirectory() as scratch:
        host = NodeHost(url := postgres.new_database()) if postgres else Host(Path(scratch) / "store")
        await host.start(Plugins())
        ann, bob = await host.client("Ann"), await host.client("Bob")
        live, over = await begin(ann, bob, TABLE), await begin(ann, bob, None)
        await play(
            live, rng, lambda: live[0].view["status"]["round"] > 1 and live[0].view["queue"]["resolving"]
        )
        await play(over, rng, lambda: over[0].view["status"]["round"] > 0)
        await over[0].concede()
        await asyncio.sleep(0.2)
        for client, room in zip((ann, bob) * 2, (*live, *over), strict=True):
            token = client.welcome.token
            updates = len([update async for update in room.history()])
            seats.append({"token": token, "room": room.id, "view": room.view, "updates": updates})
        await host.close()
        if postgres:
            (Path(scratch) / "store.sql").write_text(postgres.dump(url))
        (Path(scratch) / "expected.json").write_text(json.dumps({"time": time.time(), "seats": seats}))
        with tarfile.open(Path(__file__).with_name(f"{name}.tar.xz"), "w:xz") as archive:
            for path in sorted(each for each in Path(scratch).rglob("*") if each.is_file()):
                entry = tarfile.TarInfo(path.relative_to(scratch).as_posix())
                entry.size = path.stat().st_size
                with path.open("rb") as content:
                    archive.addfile(entry, content)


if __name__ == "__main__":
    with running_postgres() if sys.argv[1].endswith("postgres") else nullcontext() as server:
        asyncio.run(main(sys.argv[1], server))
