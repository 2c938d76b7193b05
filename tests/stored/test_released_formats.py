"""A data folder and a PostgreSQL database of each released format opens whole."""

import json
import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from msgspec import msgpack

from lotcast import Plugins
from lotcast.hosting import Limits
from lotcast.records import JournalEntry
from lotcast_sqlite.folder import Folder
from lotcast_sqlite.schema import FILE
from tests.cluster.conftest import database as database
from tests.cluster.conftest import postgres as postgres
from tests.stored.__main__ import play
from tests.support.hosting import Host, Time


def extract(name, folder):
    with tarfile.open(Path(__file__).with_name(f"{name}.tar.xz")) as archive:
        archive.extractall(folder, filter="data")
    return json.loads((folder / "expected.json").read_text())


def includes(new, old):
    """A later release may add to a view."""
    if isinstance(old, dict):
        return isinstance(new, dict) and all(
            key in new and includes(new[key], value) for key, value in old.items()
        )
    return new == old


@pytest.mark.parametrize("name", ["format-1", "format-1-postgres"])
async def test_its_matches_come_back_and_can_be_finished(tmp_path, request, name):
    expected, host = extract(name, tmp_path), Host(tmp_path / "store")
    if name.endswith("postgres"):
        from tests.cluster.nodes import NodeHost

        host = NodeHost(url := request.getfixturevalue("database"))
        request.getfixturevalue("postgres").load(url, (tmp_path / "store.sql").read_text())
    host.time = Time()
    host.time.seconds = expected["time"]
    await host.limit(Plugins(), **vars(Limits().without_rates()))
    try:
        rooms = []
        await host.store.compact()
        assert len(await host.store.run(lambda sql: sql("SELECT DISTINCT room FROM packs"))) == 1
        for seat in expected["seats"]:
            rooms.append(room := await (await host.client(token=seat["token"])).resume(seat["room"]))
            assert len([update async for update in room.history()]) >= seat["updates"]
            assert (await host.store.read(room.id)).restored
            restarted = any(event["type"] == "restarted" for event in room.events)
            assert restarted or includes(room.view, seat["view"])
        live, over = rooms[:2], rooms[2:]
        assert [room.result.winners for room in over] == [[over[1].seat]] * 2
        await play(live, Random(1), lambda: live[0].result)
        assert live[0].result.reason in ("defeated", "out_of_cards")
        points = (await (await host.client()).call("replay.chances", room=live[0].id))["points"]
        # The first of these updates were stored by the release.
        stored = [each["chances"] for each in points if each["step"] < expected["seats"][0]["updates"] / 2]
        assert len(set(map(tuple, stored))) > 1 and all(0 < first < 1 for first, _ in stored)
        assert points[-1]["chances"][live[0].result.winners[0]] == 1
    finally:
        await host.close()


async def test_a_released_backup_is_checked_and_restored_byte_for_byte_and_left_as_it_is(tmp_path):
    room = extract("format-1", tmp_path)["seats"][-1]["room"]
    with closing(sqlite3.connect(tmp_path / "store" / FILE)) as released:
        rows = released.execute("SELECT entry FROM entries WHERE room = ? ORDER BY seq", (room,)).fetchall()
    entries = [msgpack.decode(entry, type=JournalEntry) for (entry,) in rows]
    before, restored = (tmp_path / "store" / FILE).read_bytes(), Folder(str(tmp_path / "restored"))
    await Folder(str(tmp_path / "store")).check()
    await restored.restore(tmp_path / "store", accept_loss=False)
    store = await restored.visit()
    await store.compact()
    assert await store.entries(room, 0, 999) == entries
    for audience in range(3):
        frames = [each.frames[audience] for each in entries if each.frames and each.frames[audience]]
        assert await store.updates(room, audience, 0, 999) == frames != []
    await store.close()
    assert (tmp_path / "store" / FILE).read_bytes() == before
