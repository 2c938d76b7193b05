import asyncio

from lotcast_protocol.errors import Code
from lotcast_protocol.requests import BotSeat
from lotcast_tables import quick, series
from tests.support.hosting import GAMES, only
from tests.support.play import refusal


async def test_best_of_three_keeps_score_and_seats_are_released_only_after_it(host):
    clients = [await host.client(name) for name in ("Ann", "Bob", "Eve")]
    ann = first = await clients[0].create("lots", table={"series": {"best_of": 3}}, private=True)
    rooms = [ann, await clients[1].join(ann.invitation), await clients[2].watch(ann.invitation)]
    await ann.call("replay.release")
    assert await refusal(ann.call("series.again")) is Code.OUT_OF_TURN
    commitments, scores = set(), []
    for loser in 0, 1, 0:
        assert await refusal(clients[2].replay(first.invitation, 0)) in (Code.FORBIDDEN, Code.OUT_OF_TURN)
        commitments.update(rooms[0].info.commitments)
        await rooms[loser].concede()
        assert await refusal(rooms[0].call("series.again", entry="bad")) is Code.ILLEGAL
        scores.append([rooms[0].features["series"][key] for key in ("game", "wins", "over")])
        for room in rooms[:2]:
            await room.call("series.again")
        rooms = [await client.sequel(room) for client, room in zip(clients, rooms, strict=True)]
    assert scores == [[1, [0, 1], False], [2, [1, 1], False], [3, [1, 2], True]]
    assert (len(commitments), rooms[2].features["series"]["wins"]) == (9, [0, 0])
    replay = await clients[2].replay(first.invitation, 0)
    assert ([each is not None for each in replay.secrets], replay.seats) == ([True, True, False], [0])
    assert await refusal(clients[2].replay(first.invitation, 1)) is Code.FORBIDDEN


async def test_a_series_that_nobody_continues_is_over_after_a_day_and_stays_so(host):
    ann, bob = await host.match(table={"series": {}})
    eve = await host.client()
    await ann.call("replay.release")
    await ann.concede()
    assert (await eve.replay(ann.id)).seats == []
    host.time.seconds += series.LAPSE_SECONDS + 1
    assert (await eve.replay(ann.id)).seats == [0]
    for room in ann, bob:
        await room.call("series.again")
    rematch = await eve.watch(bob.features["series"]["next"]["room"])
    assert (rematch.features["series"]["wins"], (await eve.replay(ann.id)).seats) == ([0, 0], [0])


async def test_any_table_has_a_rematch_unless_a_player_declines(host):
    client = await host.client()
    room = await client.create("lots", bots=[BotSeat("random")])
    await room.concede()
    await room.call("series.again")
    again = await client.sequel(room)
    assert (again.info.status, again.info.players[1].bot) == ("playing", True)
    await again.concede()
    await again.call("series.decline")
    assert await client.sequel(again) is None


async def test_quick_match_pairs_by_options_even_when_nodes_race(host, monkeypatch):
    async def unlocked(desk, arguments):
        return await quick.Matcher().match(desk, **arguments)

    call = host.server.plugins.registry.calls["quick.match"]
    monkeypatch.setattr(call, "run", lambda arguments, desk: unlocked(desk, arguments))
    clients = [await host.client() for _ in range(6)]
    goals = [5, 5, 5, 5, 6, 6]
    asks = (
        each.quick_match("lots", options={"goal": goal}) for each, goal in zip(clients, goals, strict=True)
    )
    rooms = await asyncio.gather(*asks)
    for room in rooms:
        await room.until(lambda room=room: room.prompt)
    assert ([room.info.options["goal"] for room in rooms], len({room.id for room in rooms})) == (goals, 3)
    assert (await clients[5].quick_match("lots", options={"goal": 6})).id != rooms[5].id


async def test_quick_match_passes_over_a_player_who_has_gone(host):
    gone = await host.wire("Ann")
    room = (await gone.ask("call", name="quick.match", arguments={"game": "lots"}))["value"]["room"]
    await gone.socket.close()
    bob = await host.client()
    assert await refusal(bob.quick_match("lots", "bad")) is Code.ILLEGAL
    assert (await bob.quick_match("lots")).id != room


async def test_a_deserted_quick_match_closes_and_one_whose_player_returns_does_not(host, monkeypatch):
    monkeypatch.setattr(quick, "RETURN_SECONDS", 0.05)
    ann, bob, eve = [await host.wire(name) for name in ("Ann", "Bob", "Eve")]
    for goal, wire in enumerate((ann, bob)):
        await wire.ask("call", name="quick.match", arguments={"game": "lots", "options": {"goal": goal}})
        await wire.socket.close()
    kept = bob.room["info"]["room"]
    await (await host.wire(token=bob.welcome["token"])).ask("resume", room=kept)
    while (await eve.ask("look", room=ann.room["info"]["room"]))["type"] != "error":
        host.time.seconds += 1
        await asyncio.sleep(0.02)
    assert [each["room"] for each in (await eve.ask("list"))["rooms"]] == [kept]


async def test_with_the_plugin_off_a_table_that_uses_it_is_parked_and_stays_shut(host):
    ann, _ = await host.match(table={"spectators": False})
    await host.start(only(games=GAMES))
    await ann.until(lambda: ann.info.parked)
    eve = await host.client()
    assert await refusal(eve.watch(ann.id)) is Code.UNAVAILABLE
    assert await refusal(eve.create("lots", table={"undo": True})) is Code.NOT_FOUND
