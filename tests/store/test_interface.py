"""What `Store` promises, in each database."""

import asyncio

from lotcast.engine.records import Input
from lotcast.records import Ban, Discard, Document, JournalEntry, Renaming, Session, Sighting, SignOut
from lotcast.store.interface import survey
from lotcast_protocol.requests import ListRooms
from tests.store.samples import append, record, stored, write_history


async def test_an_append_needs_the_rooms_owner_and_next_number_and_fails_alone(store):
    assert await stored(store, *(append(room, 1) for room in "abcde")) == [True] * 5
    await store.claim("c")
    lost = {"state": b"lost", "features": {"f": b"lost"}}
    good, skipping = append("a", 2, state=b"new"), append("b", 3, letters=[("a", "hello")])
    batch = good, skipping, append("c", 2, **lost), append("d", 1), append("e", 2, record=record("e"))
    assert await stored(store, *batch) == [True, False, False, False, True]
    assert [(await store.read(room)).seq for room in "abcde"] == [2, 1, 1, 1, 2]
    fenced = await store.read("c")
    assert (fenced.state, fenced.features, len(await store.entries("c", 0, 9))) == (None, {}, 1)
    assert await store.letters(0, 10) == []
    assert await stored(store, append("c", 2, owner=1), append("a", 3)) == [True, True]
    assert ((await store.read("a")).checkpoint, (await store.read("a")).state) == (2, b"new")
    assert (await store.read("z"), await store.claim("z"), await store.read("\0")) == (None, None, None)


async def test_a_move_keeps_what_it_does_not_replace(store):
    await store.write([append("a", 1, state=b"s", progress=b"p", features={"f": b"1", "g": b"1"})])
    await store.write(
        [append("a", 2, entry=JournalEntry(Input("answer", 0, 50.5), []), features={"f": b"2"})]
    )
    await store.write([append("a", 3)])
    room = await store.read("a")
    assert (room.state, room.progress, room.touched) == (b"s", b"p", 50.5)
    assert room.features == {"f": b"2", "g": b"1"}


async def test_what_goes_with_an_append_is_stored_with_it_or_not_at_all(store):
    await store.write([append("a", 1)])
    also = [append("sequel", 1), Document("a/shelf", "k", b"v")]
    for owner, kept in (7, False), (0, True):
        assert await stored(store, append("a", 2, owner, also=also)) == [kept]
        assert (await store.read("sequel") is not None) == kept
        assert await store.get("a/shelf", ["k"]) == [b"v" if kept else None]


async def test_a_letter_is_consumed_or_discarded_only_once(store):
    await store.write([append("a", 1, letters=[("b", "hello"), ("b", "again")]), append("b", 1)])
    first, second = await store.letters(0, 10)
    assert (first.body, await store.letters(first.id, 10)) == ("hello", [second])
    assert await stored(store, append("b", 2, consumes=first.id)) == [True]
    assert await stored(store, append("b", 3, consumes=first.id)) == [False]
    await store.write([Discard(second.id, [("a", "no")])] * 2)
    assert [(each.receiver, each.body) for each in await store.letters(0, 10)] == [("a", "no")]


async def test_any_stretch_of_history_reads_back_in_order(store):
    await asyncio.gather(write_history(store, "a", 70), write_history(store, "b", 40))
    for after in 0, 1, 22, 31, 32, 65, 70, 99:
        for limit in 0, 1, 20, 100:
            moments = [each.input.now for each in await store.entries("a", after, limit)]
            assert moments == list(range(1, 71))[after:][:limit]
            for audience, label, count in (0, b"p", 23), (1, b"s", 66):
                frames = [b"%s%d" % (label, at) for at in range(1, count + 1)]
                assert await store.updates("a", audience, after, limit) == frames[after:][:limit]


async def test_documents_are_ordered_by_their_bytes_whatever_is_in_the_key(store):
    keys = ["", "\0", "\0z", "\1", "\1\1", "\2", "Z", "a", "a\0", "a b", "é", "\U0001f3b2"]
    await store.write([Document("u", key, key.encode() + b"!") for key in reversed(keys)])
    assert await store.page("u", None, None, 99, False) == [(key, key.encode() + b"!") for key in keys]
    assert [key for key, _ in await store.page("u", "\0", "a", 3, True)] == ["Z", "\2", "\1\1"]
    assert await store.get("u", [*map(str, range(300)), "\0"]) == [None] * 300 + [b"\0!"]
    assert await store.get("u", []) == []


async def test_of_writers_who_race_only_those_within_the_condition_win(store):
    async def winners(*documents):
        return sum(won for [won] in await asyncio.gather(*(stored(store, each) for each in documents)))

    assert await winners(*(Document("q", "k", b"%d" % at, expected=b"") for at in range(6))) == 1
    [value] = await store.get("q", ["k"])
    assert await winners(*(Document("q", "k", b"next", expected=value) for _ in range(6))) == 1
    assert await winners(*(Document("u", str(at), b"v", most=2) for at in range(6))) == 2


async def test_rooms_are_listed_newest_first_by_page_and_filter(store):
    facts = {"a": {}, "b": {"code": "x"}, "c": {"game": "h"}, "d": {"status": "finished"}, "e": {}}
    for room, rest in facts.items():
        await store.write([append(room, 1, record=record(room, "bob" if room == "e" else "ann", **rest))])

    async def listed(**query):
        page = await store.rooms(ListRooms(limit=2, **query), "ann")
        rest = await listed(**query | {"before": page.next}) if page.next else ""
        return "".join(each.room for each in page.rooms) + rest

    assert (await listed(), await listed(mine=True), await listed(game="h")) == ("edca", "dcba", "c")
    assert await listed(mine=True, game="g", status=["waiting", "playing"]) == "ba"
    assert await store.open_seats("ann") == 3
    assert [each.record.id async for each in survey(store, ["waiting"])] == list("ecba")


async def test_sessions_are_paired_renamed_banned_and_withdrawn(store):
    await store.write([Session(b"t", "u", "Ann", 1), Session(b"code", "u", "Ann", 1, expires=9)])
    second, third = (Session(token, "u", "Ann", 2, replaces=b"code") for token in (b"2", b"3"))
    assert await stored(store, Ban("u", True), Ban("nobody", True), second, third) == [
        True,
        False,
        True,
        False,
    ]
    await store.write([Renaming("u", "Anne"), Sighting(b"2", 5)])
    assert await store.session(b"2") == Session(b"2", "u", "Anne", 5, banned=True)
    await store.write([SignOut(Session(b"new", "u", "Anne", 6, expires=9))])
    assert [await store.session(each) is not None for each in (b"t", b"2", b"new")] == [False, False, True]


async def test_only_sessions_with_nothing_to_return_to_expire(store):
    seen = {"fresh": 30, "empty": 15, "saver": 15, "old saver": 5, "old player": 5}
    await store.write([Session(user.encode(), user, "N", at) for user, at in seen.items()])
    await store.write([Document(user, "k", b"v") for user in ("saver", "old saver")])
    await store.write([append("a", 1, record=record("a", "old player"))])
    await store.expire_sessions(20, 10)
    assert [user for user in seen if await store.session(user.encode())] == ["fresh", "saver", "old player"]
    assert [await store.get(user, ["k"]) for user in ("saver", "old saver")] == [[b"v"], [None]]
