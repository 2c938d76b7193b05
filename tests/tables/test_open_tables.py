import asyncio

from lotcast_protocol.errors import Code
from lotcast_tables import series
from tests.support.play import refusal


async def open_tables(client):
    return [info.room async for info in client.rooms(status="waiting")]


async def hang_up(host, wire):
    """Returns once the server has seen it."""
    room = host.server.rooms.rooms[wire.room["info"]["room"]]
    await wire.socket.close()
    while room.queued or wire.welcome["user"] in room.features.present:
        await asyncio.sleep(0.01)


async def test_a_table_is_listed_while_its_host_sits_there_or_waits_to_be_called(host):
    ann, eve = await host.wire("Ann"), await host.client()
    room = (await ann.ask("create", game="lots"))["room"]
    assert await open_tables(eve) == [room]
    await eve.watch(room)
    await hang_up(host, ann)
    assert (await open_tables(eve), [info async for info in eve.rooms()]) == ([], [])
    back = await host.client(token=ann.welcome["token"])
    assert [info.room async for info in back.rooms(mine=True)] == [room]
    await back.watch(room)
    assert await open_tables(eve) == [room]


async def test_pages_are_filled_past_deserted_tables_and_skip_nothing(host):
    ann, bob, eve = [await host.wire(name) for name in ("Ann", "Bob", "Eve")]
    attended = []
    for at in range(12):
        room = (await (bob if at % 3 == 1 or at > 8 else ann).ask("create", game="lots"))["room"]
        attended[:0] = [] if at % 3 == 1 or at > 8 else [room]
    for each in list(host.server.rooms.rooms.keys() - attended):
        await bob.ask("watch", room=each)
        await bob.ask("leave", room=each)
    first = await eve.ask("list", status="waiting", limit=4)
    second = await eve.ask("list", status="waiting", limit=4, before=first["next"])
    pages = [[info["room"] for info in page["rooms"]] for page in (first, second)]
    assert (pages, second.get("next")) == ([attended[:4], attended[4:]], None)


async def test_asking_for_a_quick_match_again_plays_the_new_deck(host):
    ann, bob = await host.client("Ann"), await host.client("Bob")
    old = await ann.quick_match("lots", "Red")
    assert (await ann.quick_match("lots", "Red")).id == old.id
    assert await refusal(ann.quick_match("lots", "bad")) is Code.ILLEGAL
    new = await ann.quick_match("lots", "Blue")
    assert (await bob.quick_match("lots", "Red")).id == new.id != old.id
    await old.until(lambda: old.info.status == "closed")
    members = (await host.store.read(new.id)).record.members
    assert {each.name: each.entry for each in members} == {"Ann": "Blue", "Bob": "Red"}


async def test_a_player_who_was_passed_over_and_came_back_is_still_in_the_queue(host):
    ann, bob, cy, di = [await host.client() for _ in range(4)]
    first = await ann.quick_match("lots")
    await ann.watch(first.id)
    second = await bob.quick_match("lots")
    await ann.resume(first.id)
    assert [(await each.quick_match("lots")).id for each in (cy, di)] == [first.id, second.id]


async def test_a_second_join_with_another_deck_is_refused(host):
    ann = await host.client()
    room = await ann.create("lots", "Red")
    assert (await ann.join(room.id, "Red")).seat == 0
    assert await refusal(ann.join(room.id, "Blue")) is Code.ILLEGAL


async def test_only_its_owner_is_told_of_an_entry(host, monkeypatch):
    game = host.server.plugins.registry.games["lots"]
    monkeypatch.setattr(game, "summary", lambda entry: {"name": entry})
    ann, eve = await host.client(), await host.client()
    room = await ann.create("lots", "Blue")
    assert await ann.call("presence.entry", room=room.id) == {"name": "Blue"}
    assert await refusal(eve.call("presence.entry", room=room.id)) is Code.FORBIDDEN


async def test_a_series_is_unfinished_between_games_until_it_is_won_declined_or_lapsed(host):
    clients = await host.client("Ann"), await host.client("Bob")

    async def between():
        return [[each["info"]["room"] for each in await client.call("series.between")] for client in clients]

    async def after_one_game():
        ann = await clients[0].create("lots", table={"series": {}})
        await (bob := await clients[1].join(ann.id)).concede()
        assert await between() == [[ann.id]] * 2
        return ann, bob

    ann, bob = await after_one_game()
    for name in "series.again", "series.withdraw":
        await ann.call(name)
    await bob.call("series.again")
    [listed] = await clients[1].call("series.between")
    assert (listed["seat"], listed["series"]["wins"], listed["series"]["agreed"]) == (1, [1, 0], [1])
    await ann.call("series.again")
    assert await between() == [[], []]
    await clients[0].sequel(ann)
    await (await clients[1].sequel(bob)).concede()
    assert await between() == [[], []]

    await (await after_one_game())[0].call("series.decline")
    assert await between() == [[], []]
    await after_one_game()
    host.time.seconds += series.LAPSE_SECONDS + 1
    assert await between() == [[], []]
    assert await host.store.count(f"tables/series/{clients[0].welcome.user}") == 0
