import json

from lotcast import hookimpl
from lotcast_client import history
from lotcast_history import reading
from lotcast_protocol.errors import Code
from lotcast_protocol.requests import BotSeat
from tests.history.support import play, rooms, with_history
from tests.support.play import refusal


async def test_a_match_is_listed_for_both_players_as_it_ends(host):
    ann, bob = await host.client("Ann"), await host.client("Bob")
    await ann.create("lots", "Waiting: Finn")
    room = await play(host, ann, bob, options={"format": "open"})
    [hers], [his] = [[each async for each in history.matches(client)] for client in (ann, bob)]
    assert [(each["name"], each["user"], each["team"]) for each in hers["players"]] == [
        ("Ann", ann.welcome.user, "Rey"),
        ("Bob", bob.welcome.user, "Jabba"),
    ]
    fields = "room", "format", "seat", "deck", "result", "reason"
    assert [hers[each] for each in fields] == [room.id, "open", 0, "Aggro", "won", "conceded"]
    assert [his[each] for each in fields] == [room.id, "open", 1, "Mill", "lost", "conceded"]
    assert ("Mill" in json.dumps(hers), (await ann.replay(hers["replay"])).info.room) == (False, room.id)


async def test_filters_narrow_the_list_and_the_record_alike(host):
    ann, bob, cy = [await host.client(name) for name in ("Ann", "Bob", "Cy Ö")]
    first = await play(host, ann, bob)
    second = await play(host, cy, ann, ("Big: Vader", "Aggro: Rey"), options={"format": "open"})
    host.time.seconds += 1
    third = await ann.create("lots", "Slow: Yoda", bots=[BotSeat("random", "Any: Jabba")])
    await host.server.rooms.run(third.id, lambda room: room.close("closed"))
    for where, expected in [
        ({}, [third, second, first]),
        ({"format": "open"}, [second]),
        ({"game": "duel"}, []),
        ({"result": "no_result"}, [third]),
        ({"deck": "Aggro", "result": "lost"}, [second]),
        ({"team": "Yoda"}, [third]),
        ({"against": "Jabba"}, [third, first]),
        ({"against": "Jabba", "bots": False}, [first]),
        ({"search": "ö  VAD"}, [second]),
        ({"search": "rey"}, []),
    ]:
        assert await rooms(ann, **where) == [each.id for each in expected], where
        assert sum((await history.record(ann, **where))["total"].values()) == len(expected)
    record = await history.record(ann)
    assert [list(each.values()) for each in record["decks"]] == [
        ["Aggro", "Rey", 1, 1, 0],
        ["Slow", "Yoda", 0, 0, 1],
    ]
    assert [list(each.values()) for each in record["against"]] == [["Jabba", 1, 0, 1], ["Vader", 0, 1, 0]]
    assert await refusal(history.record(ann, colour="red")) is Code.MALFORMED


async def test_others_learn_nothing_of_private_matches_or_of_decks_names(host):
    ann, bob, eve = [await host.client(name) for name in ("Ann", "Bob", "Eve")]
    user, public = ann.welcome.user, await play(host, ann, bob)
    private = await play(host, ann, bob, ("Secret: Snoke", "Mill: Maul"), private=True)
    unwatched = await play(host, ann, bob, ("Secret: Snoke", "Mill: Maul"), table={"spectators": False})
    assert await rooms(ann) == [unwatched.id, private.id, public.id]
    for other in eve, bob:
        shown = json.dumps(
            [await other.call(f"history.{name}", player=user) for name in ("matches", "record")]
        )
        hidden = private.id, unwatched.id, "Aggro", "Secret", "Snoke", "Maul"
        assert (public.id in shown, [each for each in hidden if each in shown]) == (True, [])
        assert (await history.record(other, user))["total"]["won"] == 1
        assert [await rooms(other, user, **where) for where in ({"deck": "Aggro"}, {"team": "Snoke"})] == [
            [],
            [],
        ]
    assert await refusal(eve.replay(private.id)) is Code.NOT_FOUND


async def test_pages_skip_and_repeat_nothing(host, monkeypatch):
    monkeypatch.setattr(history, "MATCHES_PER_CALL", 2)
    monkeypatch.setattr(reading, "MATCHES_PER_READ", 2)
    ann, bob = await host.client(), await host.client()
    played = [(await play(host, *((ann, bob) if at % 3 else (bob, ann)))).id for at in range(7)]
    assert (await rooms(ann), await rooms(ann, result="lost")) == (played[::-1], played[::-3])


async def test_a_player_is_found_by_a_name_that_a_plugin_knows_and_no_name_hides_an_id(host):
    class Names:
        @hookimpl
        def history_finders(self):
            async def find(store, name):
                return {"ann": ann.welcome.user, bob.welcome.user: ann.welcome.user}.get(name)

            return [find]

    await host.start(with_history(names=Names()))
    ann, bob, eve = [await host.client(name) for name in ("Ann", "Bob", "Eve")]
    found = [(await history.record(eve, each))["player"]["name"] for each in ("ann", bob.welcome.user)]
    assert (found, await refusal(history.record(eve, "nobody"))) == (["Ann", "Bob"], Code.NOT_FOUND)


async def test_the_terminal_lists_a_players_matches(host, shell):
    ann, bob = await host.client("Ann"), await host.client("[b]Bob")
    room = await play(host, ann, bob)
    await play(host, bob, ann)
    status, out, _ = await shell.run("history", ann.welcome.user, "--url", host.url, "--result", "won")
    expected = "Ann: 1 won, 0 lost", "Won against [b]Bob", "Rey v Jabba", f"lotcast replay {room.id}"
    assert (status, [each for each in expected if each not in out]) == (0, [])
