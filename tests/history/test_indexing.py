import pytest

from lotcast.hosting import StoreError
from lotcast_client import history
from lotcast_history import indexing
from tests.cluster.conftest import database as database
from tests.cluster.conftest import nodes as nodes
from tests.cluster.conftest import postgres as postgres
from tests.history.support import Teams, catch_up, play, remove, rooms, with_history
from tests.stored.test_released_formats import extract
from tests.support.hosting import Offer, bundled, only


def without_history():
    return only(games=Offer(Teams()))


async def again(host, *clients):
    return [await host.client(token=each.welcome.token) for each in clients]


async def test_the_matches_of_the_release_are_found(host, tmp_path):
    seats = extract("format-1", tmp_path / "released")["seats"]
    host.folder = tmp_path / "released" / "store"
    await host.start(bundled())
    await catch_up(host)
    found = []
    for seat in seats[2:]:
        client = await host.client(token=seat["token"])
        [match] = [each async for each in history.matches(client)]
        assert (await client.replay(match["replay"])).info.room == seat["room"]
        assert match["deck"] and all(each["team"] for each in match["players"])
        found.append(match["result"])
    assert found == ["lost", "won"]


async def test_catching_up_resumes_and_finds_what_ended_while_the_plugin_was_off(host, monkeypatch):
    monkeypatch.setattr(indexing, "ROOMS_PER_READ", 2)
    await host.start(without_history())
    ann, bob = await host.client(), await host.client()
    slow = await ann.create("lots", "Slow: Yoda")
    await bob.join(slow.id, "Slow: Yoda")
    played = [(await play(host, ann, bob)).id for _ in range(5)]
    await host.start(with_history())
    oldest, asked = host.store.oldest, []

    async def failing_once(status, after, limit):
        asked.append(after)
        if len(asked) == 2:
            raise StoreError("Away.")
        return await oldest(status, after, limit)

    monkeypatch.setattr(host.store, "oldest", failing_once)
    with pytest.raises(StoreError):
        await catch_up(host)
    await catch_up(host)
    [ann] = await again(host, ann)
    assert (await rooms(ann), asked) == (played[::-1], [0, 3, 3, 5, 6])

    await host.start(without_history())
    await (await (await again(host, ann))[0].resume(slow.id)).concede()
    await host.start(with_history())
    await catch_up(host)
    assert await rooms(*await again(host, ann)) == [*played[::-1], slow.id]


async def test_deleting_a_room_deletes_it_from_both_histories_even_while_catching_up(host, monkeypatch):
    await host.start(without_history())
    ann, bob = await host.client(), await host.client()
    old = await play(host, ann, bob)
    await host.start(with_history())
    ann, bob = await again(host, ann, bob)
    await remove(host, (await play(host, ann, bob)).id)
    get = host.store.get

    async def closing_meanwhile(owner, keys):
        found = await get(owner, keys)
        if owner.startswith(old.id):
            await host.server.rooms.run(old.id, lambda it: it.close("closed"))
        return found

    monkeypatch.setattr(host.store, "get", closing_meanwhile)
    with pytest.raises(StoreError):
        await catch_up(host)
    assert [await rooms(each) for each in (ann, bob)] == [[], []]


async def test_a_lasting_room_is_no_match_and_a_faulty_summary_stops_none(host, monkeypatch):
    ann, bob = await host.client(), await host.client()
    await host.server.rooms.run((await ann.create("board")).id, lambda it: it.close("closed"))
    monkeypatch.setattr(Teams, "summary", lambda self, entry: 1 / 0)
    room = await play(host, ann, bob)
    assert (room.result.winners, await rooms(ann)) == ([0], [])
    monkeypatch.undo()
    await catch_up(host)
    assert await rooms(ann) == [room.id]


async def test_every_node_has_the_history_and_catching_up_twice_adds_nothing(host, nodes):
    one, two = await nodes.add(without_history(), host.time), await nodes.add(with_history(), host.time)
    ann, bob = await one.client("Ann"), await two.client("Bob")
    missed, indexed = await play(host, ann, bob), await play(host, bob, ann)
    assert await rooms(bob) == [indexed.id]
    three = await nodes.add(with_history(), host.time)
    for node in two, three:
        await catch_up(node)
    assert await rooms(*await again(three, ann)) == [indexed.id, missed.id]
