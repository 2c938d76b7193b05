"""Finished rooms are packed and closed ones deleted, in each database."""

import asyncio
from random import Random

import pytest
from msgspec import msgpack
from msgspec.structs import replace

from lotcast.engine.records import Input
from lotcast.records import Document, JournalEntry
from lotcast_sqlite import history, packing, removal
from lotcast_sqlite.entries import abridged, entry_from
from tests.store.samples import append, finishing, record, stored, write_history, write_match

TABLES = "rooms members heads boundaries entries packs pack_updates features documents backlog"


@pytest.fixture(autouse=True)
def small_packs(monkeypatch):
    monkeypatch.setattr(packing, "PACK_BYTES", 8_000)


async def rows(store):
    async def count(sql):
        return {table: (await sql(f"SELECT count(*) FROM {table}"))[0][0] for table in TABLES.split()}

    return {table: number for table, number in (await store.run(count)).items() if number}


async def test_every_page_is_the_same_at_each_step_of_packing(store):
    rng = Random(1)
    heard = [[at for at in range(3) if rng.random() < (0.05, 0.5, 0.9)[at]] for _ in range(150)]
    frames, _ = await asyncio.gather(write_match(store, "a", heard), write_history(store, "b", 40))
    entries, before = await store.entries("a", 0, 999), await store.read("a")
    steps, done = 0, False
    while not done:
        steps, done = steps + 1, await packing.step(store.run, "a")
        for _ in range(12):
            after, limit, at = rng.randrange(160), rng.choice([0, 1, 7, 200]), rng.randrange(3)
            assert await store.entries("a", after, limit) == entries[after:][:limit]
            after %= len(frames[at]) + 2
            assert await store.updates("a", at, after, limit) == frames[at][after:][:limit]
    assert steps > 3
    assert await store.read("a") == replace(before, state=None, progress=None)
    assert ((await rows(store))["entries"], len(await store.entries("b", 0, 99))) == (40, 40)


async def test_a_packed_room_takes_more_entries_and_never_shows_another_rooms(store):
    frames = await write_match(store, "a", [[0]] * 40)
    await store.compact()
    await write_history(store, "b", 50)  # In SQLite, these take the ids that were freed.
    assert [each.input.kind for each in await store.entries("a", 0, 99)] == ["answer"] * 40
    for seq in range(41, 80):
        assert await stored(store, append("a", seq, features={"chat": b"%d" % seq})) == [True]
    assert [each.input.now for each in await store.entries("a", 30, 99)] == list(range(31, 80))
    assert await stored(store, finishing("a", 80)) == [True]
    await store.compact()
    assert [each.input.now for each in await store.entries("a", 0, 99)] == list(range(1, 81))
    assert await store.updates("a", 0, 0, 99) == frames[0]
    assert ((await rows(store))["entries"], (await store.read("a")).features) == (50, {"chat": b"79"})


async def test_readers_and_writers_may_race_the_packer(store):
    frames = await write_match(store, "a", [[0, 1]] * 120)
    compacting, seq = asyncio.create_task(store.compact()), 120
    while not compacting.done():
        assert await stored(store, append("a", seq := seq + 1)) == [True]
        assert await store.updates("a", 1, 0, 100) == frames[1][:100]
        assert [each.input.now for each in await store.entries("a", 0, 999)] == list(range(1, seq + 1))
    assert "backlog" not in await rows(store)


async def test_a_page_costs_a_page_however_long_its_audience_heard_nothing(store, monkeypatch):
    decoded = []
    monkeypatch.setattr(history, "entry_from", lambda raw: decoded.append(1) or entry_from(raw))
    silence = [[1]] * 600
    frames = await write_match(store, "a", [[0, 1], *silence, [0, 1], *silence])
    for _ in "loose", "packed":
        for audience, after, limit in (0, 0, 20), (0, 2, 20), (1, 900, 20), (2, 0, 20):
            decoded.clear()
            assert await store.updates("a", audience, after, limit) == frames[audience][after:][:limit]
            assert len(decoded) < 120
        await store.compact()


@pytest.mark.parametrize("packing_steps", [0, 2, 99])
async def test_nothing_is_left_of_a_closed_room(store, monkeypatch, packing_steps):
    monkeypatch.setattr(removal, "PACKS_PER_STEP", 2)
    monkeypatch.setattr(removal, "DOCUMENTS_PER_STEP", 2)
    await write_history(store, "ab", 5)
    await store.write([Document(owner, "k", b"v") for owner in ("a", "ab/shelf", "a-/shelf")])
    others = await rows(store)
    await write_match(store, "a", [[0]] * 300)
    for _ in range(packing_steps):
        if await packing.step(store.run, "a"):
            break
    documents = [Document("a/shelf", str(at), b"v") for at in range(9)]
    await store.write([append("a", 301, features={"chat": b"hello"}, also=documents)])
    await store.write([finishing("a", 302, status="closed")])
    await store.compact()
    assert (await rows(store), await store.read("a")) == (others, None)
    assert (await store.entries("a", 0, 9), await store.updates("a", 0, 0, 9)) == ([], [])
    assert await stored(store, append("a", 303, record=record("a"))) == [False]


async def test_a_damaged_room_is_left_as_it_is_and_keeps_no_other_waiting(store):
    for room in "ab":
        await write_match(store, room, [[0]] * 3)
    spoil = "UPDATE entries SET entry = ?1 WHERE room = 'b' AND seq = 2"
    await store.run(lambda sql: sql(spoil, b"\xc1"), atomic=True)
    for _ in range(2):
        await store.compact()
    assert {"entries": 3, "packs": 1, "backlog": 1}.items() <= (await rows(store)).items()


@pytest.mark.parametrize(
    "first", [b'{"seq":9,"ops":[1,2],"events":[]}', b'{"ops":[],"events":[]}', b"{}", None]
)
def test_an_entry_stores_its_shared_patch_once_and_reads_back_whole(first):
    frames = [first, b'{"seq":10,"ops":[1,2,3],"events":["ops"]}', None, b'{"ops":[7],"events":[]}']
    entry = JournalEntry(Input("answer", 0, 0), [1, 2, 3, 4], frames)
    stored = msgpack.encode(abridged(entry))
    assert entry_from(stored) == entry
    assert stored.count(b"1,2") == 1


def test_an_entry_stores_its_shared_events_once_and_reads_back_whole():
    told = [b'"rolled"', b'"rolled"', b'"rolled","secret"', b'"secret"', b""]
    frames = [b'{"ops":[%d],"events":[%b],"waiting":[0]}' % each for each in enumerate(told)]
    entry = JournalEntry(Input("answer", 0, 0), [1] * len(frames), frames)
    stored = msgpack.encode(abridged(entry))
    assert entry_from(stored) == entry
    assert stored.count(b"rolled") == 1
