import asyncio

from lotcast_ladders import table
from lotcast_ladders.queue import TICKET_SECONDS, Queue
from lotcast_ladders.records import DAY
from lotcast_ladders.results import NO_SHOW_SECONDS
from lotcast_ladders.storage import shelves
from lotcast_protocol.errors import Code
from lotcast_protocol.requests import BotSeat
from tests.ladders.support import finish, step
from tests.support.play import refusal


async def test_two_accounts_get_one_table_with_what_they_brought(ladder):
    ann, bob, cat, guest = await ladder.players("Ann", "Bob", "Cat", "Guest Gus")
    assert await refusal(ladder.seek(guest)) is Code.FORBIDDEN
    assert await refusal(ladder.seek(ann, "bad")) is Code.ILLEGAL
    alone = await asyncio.gather(ladder.seek(ann, "Owls"), ladder.seek(ann, "Foxes"))
    assert [(each["room"], each["others"]) for each in alone] == [(None, 0)] * 2
    found = await asyncio.gather(ladder.seek(bob), ladder.seek(bob))
    room = (await ladder.seek(ann, "Foxes"))["room"]
    assert room and [each["room"] for each in found] == [room] * 2
    assert (await ladder.call("cancel", ann))["room"] == room
    assert (await ladder.seek(cat))["others"] == 0
    assert await refusal(cat.join(room)) is Code.FULL
    assert await refusal(ann.join(room, "Owls")) is Code.ILLEGAL
    await (await ann.resume(room, ready=False)).leave()
    mine, theirs = await ann.resume(room), await bob.resume(room)
    await finish(mine, theirs)
    sides = (await ladder.call("result", room=room))["sides"]
    assert (sides[mine.seat]["team"], sides[mine.seat]["result"]) == ("Foxes", "won")
    assert mine.features["rated"]["ratings"] == [1000, 1000]


async def test_the_search_widens_with_the_wait(host, ladder):
    ann, bob, cat, dan = await ladder.players("Ann", "Bob", "Cat", "Dan")
    for loser in bob, cat, dan:
        await ladder.play(ann, loser)
    await ladder.play(dan, bob)
    ratings = dict(await ladder.board("name", "rating"))
    gap = ratings["Ann"] - ratings["Bob"]
    assert gap > 200
    reaches = []
    while not (search := await ladder.seek(ann))["room"] and not (await ladder.seek(bob))["room"]:
        reaches.append(search["reach"])
        host.time.seconds += 1
    assert reaches == list(range(150, gap, 10))


async def test_whoever_has_gone_is_not_paired(host, ladder):
    ann, bob = await ladder.players("Ann", "Bob")

    async def bob_is_alone():
        search = await ladder.seek(bob)
        await ladder.call("cancel", bob)
        return (search["room"], search["others"]) == (None, 0)

    await asyncio.gather(ladder.seek(ann), ladder.call("cancel", ann))
    assert await bob_is_alone()
    await ladder.seek(ann)
    host.time.seconds += TICKET_SECONDS
    assert await bob_is_alone()
    await ladder.seek(ann)
    connections = len(host.server.listener.connections)
    await ann.__aexit__()
    while len(host.server.listener.connections) == connections:
        await asyncio.sleep(0.01)
    assert await bob_is_alone()
    await host.server.services[Queue].withdraw_the_gone()
    assert await shelves(ladder.id).queue.page(host.store, 10) == {}


async def test_a_no_show_changes_no_rating_and_waits_before_the_next_search(host, ladder, monkeypatch):
    monkeypatch.setattr(table, "ARRIVAL_SECONDS", 0.02)
    ann, bob, cat = await ladder.players("Ann", "Bob", "Cat")
    room = await ladder.pair(ann, bob)
    mine, _ = await ann.resume(room), await bob.resume(room, ready=False)
    host.time.seconds += 1
    await mine.until(lambda: mine.info.status == "closed")
    assert await refusal(ladder.seek(bob)) is Code.OUT_OF_TURN
    assert await ladder.pair(ann, cat) != room
    assert await ladder.board() == []
    host.time.seconds += NO_SHOW_SECONDS
    assert (await ladder.seek(bob))["room"] is None


async def test_an_early_concession_costs_the_loser_and_earns_nothing(ladder):
    ann, bob = await ladder.players("Ann", "Bob")
    changes = []
    for steps in 5, 6:
        mine, theirs = await ladder.begin(ann, bob)
        await step([mine, theirs], steps)
        await theirs.concede()
        match = await ladder.call("result", room=mine.id)
        changes.append((match["trivial"], *(match["sides"][each.seat]["change"] for each in (mine, theirs))))
    assert changes[0] == (True, 0, -66) and changes[1][0] is False and changes[1][1] > 0 > changes[1][2]
    assert await ladder.board("wins", "losses", "needs") == [
        (1, 0, {"games": 4, "opponents": 2}),
        (0, 2, {"games": 4, "opponents": 2}),
    ]
    assert (await ladder.call("teams"))["items"] == [{"team": "Hares", "wins": 1, "losses": 1, "draws": 0}]


async def test_only_a_finished_match_from_the_queue_is_rated(host, ladder):
    ann, bob = await ladder.players("Ann", "Bob")
    assert await refusal(ann.create("race", table={"rated": {}}, bots=[BotSeat("random")])) is Code.NOT_FOUND
    rooms = await ladder.begin(ann, bob)
    await step(rooms, 8)
    assert await refusal(rooms[0].call("presence.end")) is Code.FORBIDDEN
    await host.server.rooms.run(rooms[0].id, lambda room: room.close("closed"))
    for each in rooms:
        await each.call("series.again")
    rematch = [await client.sequel(room) for client, room in zip((ann, bob), rooms, strict=True)]
    await finish(*rematch)
    assert [await ladder.call("result", room=each[0].id) for each in (rooms, rematch)] == [None, None]
    assert await ladder.board() == []
    assert await ladder.pair(ann, bob) not in (rooms[0].id, rematch[0].id)


async def test_two_players_cannot_keep_meeting(host, ladder):
    ann, bob, cat = await ladder.players("Ann", "Bob", "Cat")

    async def kept_apart():
        for _ in range(12):
            searches = [await ladder.seek(each) for each in (ann, bob)]
            host.time.seconds += 5
        for each in ann, bob:
            await ladder.call("cancel", each)
        return [(each["room"], each["overplayed"]) for each in searches] == [(None, 1)] * 2

    for _ in range(3):
        await ladder.play(ann, bob)
    host.time.seconds += DAY
    assert await kept_apart()
    for player in ann, ann, bob, bob:
        await ladder.play(player, cat)
    assert await ladder.play(bob, ann)


async def test_early_concessions_count_toward_a_days_meetings(host, ladder):
    ann, bob = await ladder.players("Ann", "Bob")
    for _ in range(3):
        await (await ladder.begin(ann, bob))[1].concede()
    for _ in range(12):
        assert [(await ladder.seek(each))["room"] for each in (ann, bob)] == [None, None]
        host.time.seconds += 5
    host.time.seconds += DAY
    assert await ladder.pair(ann, bob)
