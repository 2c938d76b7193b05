"""A data folder whose files were lost, cut, mixed or copied."""

import os
import shutil
import sqlite3

import pytest

from lotcast.hosting import StoreError
from lotcast.records import Session
from lotcast_sqlite import witness
from lotcast_sqlite.folder import Folder
from lotcast_sqlite.schema import FILE, LOG
from lotcast_sqlite.store import SqliteStore
from tests.store.samples import append, write_history


@pytest.fixture
async def crashed(tmp_path):
    """The files as a kill at entry 24 leaves them. Beside them is a backup from entry 5."""
    store = await SqliteStore.open(tmp_path / "running")
    await write_history(store, "a", 5)
    await Folder(str(tmp_path / "running")).backup(tmp_path / "backup")
    for seq in range(6, 25):
        await store.write([append("a", seq)])
    shutil.copytree(tmp_path / "running", tmp_path / "crashed")
    await store.close()
    return tmp_path / "crashed"


async def opened(folder):
    store = await SqliteStore.open(folder)
    try:
        return await store.read("a")
    finally:
        await store.close()


def cut(path, by):
    os.truncate(path, path.stat().st_size - by)


def overwrite(path, at):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(b"\xff" * 64)


def keep_only_the_database(folder):
    for path in folder.iterdir():
        if path.name != FILE:
            path.unlink()


def put_another_database(folder):
    keep_only_the_database(folder)
    (folder / FILE).unlink()
    sqlite3.connect(folder / FILE).execute("CREATE TABLE other (x)").connection.close()


FAULTS = {
    "empty": lambda folder: os.truncate(folder / FILE, 0),
    "missing": lambda folder: (folder / FILE).unlink(),
    "not a database": lambda folder: overwrite(folder / FILE, 0),
    "no such table": put_another_database,
    "wal is missing": lambda folder: (folder / LOG).unlink(),
    "cut short": lambda folder: cut(folder / LOG, 1),
    "players have seen": lambda folder: overwrite(folder / LOG, (folder / LOG).stat().st_size // 2),
    "without its log": keep_only_the_database,
    "over a crashed store": lambda folder: shutil.copyfile(folder.with_name("backup") / FILE, folder / FILE),
}


@pytest.mark.parametrize("problem", FAULTS)
async def test_damage_is_refused_with_advice_and_a_backup_mends_it(crashed, tmp_path, problem):
    FAULTS[problem](crashed)
    files = {path: path.read_bytes() for path in (crashed / FILE, crashed / LOG) if path.exists()}
    folder = Folder(str(crashed))
    for attempt in lambda: opened(crashed), folder.visit, folder.check, lambda: folder.backup(tmp_path / "b"):
        with pytest.raises(StoreError, match=f"(?s)is damaged.*{problem}.*lotcast admin restore"):
            await attempt()
    assert {path: path.read_bytes() for path in files} == files
    aside = await folder.restore(tmp_path / "backup", accept_loss=False)
    assert {path: (aside / path.name).read_bytes() for path in files} == files
    room = await opened(crashed)
    assert (room.seq, room.restored) == (5, True)


async def test_a_whole_crashed_folder_opens_and_a_loss_can_be_accepted(crashed, tmp_path):
    assert (await opened(shutil.copytree(crashed, tmp_path / "whole"))).seq == 24
    cut(crashed / LOG, 1)
    with pytest.raises(StoreError, match="--accept-loss"):
        await Folder(str(tmp_path / "new")).restore(crashed, accept_loss=False)
    await Folder(str(crashed)).restore(crashed, accept_loss=True)
    assert (await opened(crashed)).seq == 23


async def test_a_lost_commit_with_no_move_in_it_is_noticed_too(tmp_path):
    store = await SqliteStore.open(tmp_path / "running")
    await store.write([append("a", 1)])
    await store.write([Session(b"t", "u", "Ann", 1)])
    cut(shutil.copytree(tmp_path / "running", tmp_path / "crashed") / LOG, 1)
    await store.close()
    with pytest.raises(StoreError, match="cut short"):
        await opened(tmp_path / "crashed")


@pytest.mark.parametrize("spoil", [lambda path: cut(path, 8192), lambda path: overwrite(path, 3 * 8192)])
async def test_a_spoilt_page_is_found_in_a_stopped_store_and_in_a_backup(crashed, tmp_path, spoil):
    for folder in tmp_path / "running", tmp_path / "backup":
        spoil(folder / FILE)
        with pytest.raises(StoreError, match="is damaged"):
            await opened(folder)
    with pytest.raises(StoreError, match="is damaged"):
        await Folder(str(crashed)).restore(tmp_path / "backup", accept_loss=True)
    assert (await opened(crashed)).seq == 24


async def test_a_backup_of_a_running_store_with_a_spoilt_page_fails(tmp_path):
    store = await SqliteStore.open(tmp_path / "store")
    overwrite(tmp_path / "store" / FILE, 3 * 8192)
    with pytest.raises(StoreError, match=f"{tmp_path / 'store'} is damaged"):
        await Folder(str(tmp_path / "store")).backup(tmp_path / "copy")
    await store.close()
    assert [path.name for path in tmp_path.iterdir()] == ["store"]


async def test_a_copy_is_known_for_one_and_a_restart_is_not(crashed, tmp_path):
    folder = tmp_path / "running"
    await (await Folder(str(folder)).visit()).close()
    await Folder(str(folder)).check()
    assert not (await opened(folder)).restored
    copy = shutil.copytree(folder, tmp_path / "copy")
    assert not (await opened(folder)).restored
    assert (await opened(shutil.copytree(copy, tmp_path / "moved"))).restored
    shutil.copytree(copy, folder, dirs_exist_ok=True)  # The files keep their inodes.
    store = await SqliteStore.open(folder)
    await store.write([append("new", 1)])
    assert [(await store.read(room)).restored for room in ("a", "new")] == [True, False]
    await store.close()
    assert (await opened(folder)).restored


@pytest.mark.parametrize("stopped", [True, False])
async def test_a_disk_that_is_rolled_back_whole_is_noticed(tmp_path, monkeypatch, stopped):
    monkeypatch.setattr(witness, "identity", lambda folder, run: [])  # A snapshot keeps inodes and times.
    folder = tmp_path / "store"
    store = await SqliteStore.open(folder)
    await store.write([append("a", 1)])
    if stopped:
        await store.close()
        assert not (await opened(folder)).restored
    snapshot = shutil.copytree(folder, tmp_path / "snapshot")
    store = await SqliteStore.open(folder) if stopped else store
    await store.write([append("a", 2)])
    await store.close()
    shutil.rmtree(folder)
    shutil.copytree(snapshot, folder)
    room = await opened(folder)
    assert (room.seq, room.restored) == (1, True)


async def test_a_running_server_is_not_restored_over(crashed, tmp_path):
    store = await SqliteStore.open(crashed)
    with pytest.raises(StoreError, match="Another server"):
        await Folder(str(crashed)).restore(tmp_path / "backup", accept_loss=False)
    assert (await store.read("a")).seq == 24
    await store.close()


async def test_an_old_sqlite_is_refused_before_anything_is_stored(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(StoreError, match=r"needs SQLite 3\.35"):
        await SqliteStore.open(tmp_path)
    assert not (tmp_path / FILE).exists()
