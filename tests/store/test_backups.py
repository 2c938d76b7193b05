"""Backups, their checks and their return, in each database."""

import asyncio

import pytest
from msgspec.structs import replace

from lotcast.hosting import StoreError
from lotcast.records import Ban, Session
from lotcast_sqlite import packing
from lotcast_sqlite.folder import Folder
from lotcast_sqlite.store import SqliteStore
from tests.store.samples import append, stored, write_history, write_match


async def fill(store):
    """A live room, a packed one with a later entry, and one that waits to be packed."""
    await asyncio.gather(write_history(store, "live", 40), write_match(store, "packed", [[0, 2]] * 9))
    await store.compact()
    await store.write([append("packed", 10), Session(b"t", "u", "Ann", 1), Ban("u", True)])
    await write_match(store, "waiting", [[1]] * 9)


async def contents(store):
    rooms = "live", "packed", "waiting"
    return [
        [(await store.read(room)).record for room in rooms],
        [await store.entries(room, 0, 99) for room in rooms],
        [await store.updates(room, audience, 1, 99) for room in rooms for audience in range(3)],
        await store.session(b"t"),
    ]


async def test_a_backup_is_a_packed_data_folder_that_can_be_played_on(store, opener, tmp_path):
    await fill(store)
    await opener.backup(tmp_path / "copy")
    await Folder(str(tmp_path / "copy")).check()
    assert [path.name for path in (tmp_path / "copy").iterdir()] == ["lotcast.sqlite3"]
    copy = await SqliteStore.open(tmp_path / "copy")
    for each in store, copy:
        assert await stored(each, append("live", 41), append("packed", 11)) == [True, True]
    assert await contents(copy) == await contents(store)
    assert await copy.read("live") == replace(await store.read("live"), restored=True)
    assert await copy.run(lambda sql: sql("SELECT * FROM entries WHERE room = 'waiting'")) == []
    await copy.close()


async def test_a_backup_goes_back_into_either_database(opener, tmp_path):
    original = await SqliteStore.open(tmp_path / "original")
    await fill(original)
    await packing.step(original.run, "waiting")
    await Folder(str(tmp_path / "original")).backup(tmp_path / "copy")
    assert await opener.restore(tmp_path / "copy", accept_loss=False) is None
    store = await opener.visit()
    assert await contents(store) == await contents(original)
    assert await store.run(lambda sql: sql("SELECT * FROM backlog")) == []
    await opener.check()
    await store.close()
    await original.close()


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        ("DELETE FROM entries WHERE room = 'live' AND seq = 7", "live lacks some of its entries"),
        ("DELETE FROM packs", "packed lacks some of its entries"),
        ("UPDATE packs SET entries = substr(entries, 1, 40)", "packed cannot be read"),
        ("UPDATE rooms SET record = info WHERE id = 'live'", "live cannot be read"),
        ("DELETE FROM boundaries WHERE room = 'live'", "live lacks its saved state"),
        ("DELETE FROM rooms WHERE id = 'live'", "live has no record"),
    ],
)
async def test_damage_fails_the_check_and_leaves_no_backup(store, opener, tmp_path, spoil, problem):
    await fill(store)
    await opener.check()
    await store.run(lambda sql: sql(spoil), atomic=True)
    for attempt in opener.check, lambda: opener.backup(tmp_path / "backups" / "copy"):
        with pytest.raises(StoreError, match=problem):
            await attempt()
    assert list((tmp_path / "backups").iterdir()) == []
