import sqlite3
from contextlib import closing

import pytest

from lotcast.engine.records import Input
from lotcast.records import Append, JournalEntry, RoomRecord
from lotcast.store.interface import StoreError
from lotcast_sqlite.api import sqlite_schema
from lotcast_sqlite.store import SqliteStore


@pytest.fixture
async def store(tmp_path):
    store = await SqliteStore.open(tmp_path)
    yield store
    await store.close()


def append(room, seq, owner=0, **rest):
    record = RoomRecord(id=room, game="g", created=0, options={}, seats=2, members=[], secrets=[], code=None)
    return Append(
        room, owner, seq, JournalEntry(Input("call", None, 0), []), record if seq == 1 else None, **rest
    )


async def test_a_second_server_is_kept_out_but_a_backup_is_not(store, tmp_path):
    await store.write([append("a", 1)])
    with pytest.raises(StoreError, match="Another server"):
        await SqliteStore.open(tmp_path)
    with closing(sqlite3.connect(tmp_path / "lotcast.sqlite3")) as reader:
        assert reader.execute("SELECT id FROM rooms").fetchall() == [("a",)]


async def test_commits_still_wait_for_the_disk_after_a_claim(store):
    await store.write([append("a", 1)])
    await store.claim("a")
    assert store._thread.submit(lambda: store._db.execute("PRAGMA synchronous").fetchone()).result() == (2,)


def test_commits_wait_for_the_disk(tmp_path):
    sqlite_schema.create(tmp_path)
    with closing(sqlite_schema.connect(tmp_path)) as database:
        settings = [database.execute(f"PRAGMA {each}").fetchone() for each in ("journal_mode", "synchronous")]
    assert settings == [("wal",), (2,)]


async def test_an_older_format_is_migrated_and_a_newer_one_refused(tmp_path, monkeypatch):
    await (await SqliteStore.open(tmp_path)).close()
    with monkeypatch.context() as future:
        future.setattr(sqlite_schema, "MIGRATIONS", [*sqlite_schema.MIGRATIONS, "CREATE TABLE later (x)"])
        with closing(sqlite_schema.connect(tmp_path)) as database:
            assert database.execute("SELECT * FROM later").fetchall() == []
    with pytest.raises(StoreError, match="this server reads up to"):
        await SqliteStore.open(tmp_path)
