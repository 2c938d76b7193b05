from lotcast_protocol.errors import Code
from lotcast_protocol.requests import BotSeat
from lotcast_tables import plugin as tables
from tests.authoring.games import teams_game
from tests.support.hosting import only
from tests.support.play import refusal


def teams(room):
    names = [each.name for each in room.info.players]
    return set(names[::2]), set(names[1::2])


async def test_players_choose_teams_and_keep_them_for_a_rematch(host):
    await host.start(only(frost=teams_game(), tables=tables))
    clients = [await host.client(name) for name in ("Ann", "Bob", "Cat", "Dan")]
    ann = await clients[0].create("frost", seats=4, table={"seats": True}, ready=False)
    rooms = [ann, *[await each.join(ann.invitation, ready=False) for each in clients[1:]]]
    _, bob, cat, dan = rooms
    eve = await (await host.client("Eve")).watch(ann.invitation)
    for room, name in (ann, "Snow"), (cat, "Snow"), (cat, None), (bob, "Snow"), (bob, "Snow"):
        await room.call("seats.choose", name=name)
    assert await refusal(dan.call("seats.choose", name="Snow")) is Code.FULL
    assert await refusal(dan.call("seats.choose", name="Hail")) is Code.NOT_FOUND
    assert await refusal(eve.call("seats.choose", name="Ice")) is Code.FORBIDDEN
    await eve.until(lambda: eve.features["seats"]["chosen"] == ["Snow", "Snow", None, None])

    await host.start(only(frost=teams_game(), tables=tables))
    for room in rooms:
        await room.ready()
    for room in rooms:
        await room.until(lambda room=room: room.seq)
    assert teams(ann) == ({"Cat", "Dan"}, {"Ann", "Bob"})
    assert [list(room.view["hands"]) for room in rooms] == [[str(room.seat)] for room in rooms]
    assert await refusal(ann.call("seats.choose", name="Ice")) is Code.LATE

    for room in rooms[:3]:
        await room.concede()
    for room in rooms:
        await room.call("series.again")
    again, *_ = [await client.sequel(room) for client, room in zip(clients, rooms, strict=True)]
    await again.until(lambda: again.seq)
    assert teams(again) == teams(ann)


async def test_of_two_players_either_may_take_the_first_seat(host):
    await host.start(only(frost=teams_game(), tables=tables))
    bots = [BotSeat("random")]
    ann = await (await host.client("Ann")).create("frost", bots=bots, table={"seats": True}, ready=False)
    await ann.call("seats.choose", name="Snow")
    await ann.ready()
    await ann.until(lambda: ann.seq)
    assert (ann.seat, list(ann.view["hands"])) == (1, ["1"])


async def test_a_game_that_names_no_seats_offers_no_choice(host):
    assert await refusal((await host.client()).create("lots", table={"seats": True})) is Code.NOT_FOUND
