"""An event from registration to its end, over sockets."""

import asyncio
import csv
import io
from hashlib import sha256

from lotcast_protocol.errors import Code
from tests.events.support import Evening, delivered, play_sticks, ring, with_events
from tests.support.play import refusal, say


async def test_results_come_from_the_games_and_the_seed_is_published_at_the_end(host):
    """TOUR-27."""
    evening = await Evening.start(host, 3)
    state = evening.state
    assert (state["plan"], state["seed"]) == ({"pairing": "round_robin", "rounds": 3, "cut": 0}, None)
    first, second = await evening.sit()
    await play_sticks(first, second)
    await evening.until(lambda: evening.match().get("over"))
    assert evening.name(evening.match()["winner"]) == second.info.players[1].name
    await evening.wait(59)
    assert evening.state["round"]["name"] == "Round 1"
    await evening.wait(1)
    assert evening.state["round"]["name"] == "Round 2"
    for _ in range(2):
        await evening.finish_round()
        await evening.go_on()
    assert sha256(evening.state["seed"].encode()).hexdigest() == state["commitment"]
    assert evening.room.info.options["progress"]["winner"] == evening.name(evening.state["places"][0])
    assert sum(each["points"] for each in evening.state["standings"]) == 6
    [mine] = await evening.players["Ann"].call("events.mine")
    assert (mine["info"]["status"], mine["code"]) == ("finished", evening.room.watch_code)


async def test_a_set_start_takes_those_who_checked_in_and_nobody_joins_later(host):
    """TOUR-7, TOUR-12."""
    evening = await Evening.open(host, starts=host.time() + 7200, most_players=3)
    pages = [await (await host.client("Kim")).watch(evening.room.watch_invitation) for _ in range(4)]
    for page in pages[:3]:
        await page.call("entry.register")
    assert await refusal(pages[3].call("entry.register")) is Code.FULL
    assert await refusal(pages[0].call("entry.check_in")) is Code.OUT_OF_TURN
    assert await refusal(pages[0].call("staff.start")) is Code.FORBIDDEN
    assert await refusal(evening.room.call("staff.start")) is Code.ILLEGAL
    await evening.room.call("staff.configure", settings={"round_minutes": 20})
    await evening.wait(3600)
    for page in pages[1:3]:
        await page.call("entry.check_in")
    await evening.wait(3600)
    await evening.until(lambda: evening.state["round"])
    assert (sorted(evening.names()), evening.state["round"]["minutes"]) == (["Kim (2)", "Kim (3)"], 20)
    assert await refusal(pages[3].call("entry.register")) is Code.OUT_OF_TURN
    assert await refusal(evening.room.call("staff.configure", settings={"cut": 2})) is Code.OUT_OF_TURN


async def test_bad_settings_are_refused_with_their_cause(host):
    client = await host.client()
    for options, code in [
        ({"game": "sticks", "rounds": 11}, Code.MALFORMED),
        ({"game": "sticks", "title": " "}, Code.ILLEGAL),
        ({"game": "sticks", "starts": 5}, Code.ILLEGAL),
        ({"game": "sticks", "options": {"format": "x"}}, Code.ILLEGAL),
        ({"game": "tournament"}, Code.ILLEGAL),
        ({"game": "chess"}, Code.NOT_FOUND),
    ]:
        assert await refusal(client.create("tournament", options=options)) is code


async def test_a_no_show_loses_and_is_dropped_unless_they_ask_to_stay(host):
    """TOUR-12."""
    evening = await Evening.start(host, 4, structure="round_robin")
    (came, late), (one, other) = evening.names(1), evening.names(2)
    await evening.come(came)
    await evening.wait(299)
    assert not evening.match().get("over")
    await evening.wait(1)
    assert [evening.name(evening.match(at).get("winner")) for at in (1, 2)] == [came, None]
    await evening.pages[late].call("entry.stay")
    await evening.go_on()
    assert [sorted(evening.names(at)) for at in evening.state["round"]["matches"]] in (
        [sorted([came, late])],
        [[came], [late]],
    )
    assert {it["name"] for it in evening.state["entrants"].values() if it.get("dropped")} == {one, other}
    assert await refusal(evening.pages[one].call("entry.stay")) is Code.LATE


async def test_a_drop_concedes_the_match_in_progress_and_stays_in_the_tiebreakers(host):
    """TOUR-12."""
    evening = await Evening.start(host, 4, structure="round_robin")
    rooms, (winner, leaver), (stays, early) = await evening.sit(), evening.names(1), evening.names(2)
    await evening.pages[leaver].call("entry.drop")
    await evening.room.call("staff.remove", player=evening.user(early))
    assert (await rooms[0].finished()).reason == "dropped"
    await evening.until(lambda: evening.state["standings"][0]["points"])
    assert [evening.name(evening.match(at)["winner"]) for at in (1, 2)] == [winner, stays]
    assert {evening.name(it["player"]): it["extended"] for it in evening.state["standings"]}[winner] == 1


async def test_a_seat_is_kept_for_its_player(host):
    """TOUR-1."""
    evening = await Evening.start(host, 2, private=False)
    for name in evening.names():
        await (await evening.come(name)).leave()
    assert await refusal((await evening.come("Ann")).call("presence.free", seat=1)) is Code.FORBIDDEN
    assert await refusal(evening.organiser.join(evening.invitation())) is Code.FULL
    await evening.win(1, "Ann")
    assert evening.name(evening.match()["winner"]) == "Ann"


async def test_a_best_of_three_is_won_by_two_games_at_new_tables(host):
    """TOUR-24."""
    evening = await Evening.start(host, 2, best_of=3)
    seats = []
    for name in "Ann", "Bob", "Ann":
        assert not evening.match().get("over")
        seats.append((await evening.come("Ann")).seat)
        await evening.win(1, name)
    assert evening.name(evening.match()["winner"]) == "Ann"
    assert len({each["room"] for each in evening.match()["games"]}) == 3
    assert seats in ([0, 1, 0], [1, 0, 1])


async def test_at_time_the_leader_takes_a_best_of_three_and_a_tie_plays_on_by_the_clocks(host):
    """TOUR-25."""
    evening = await Evening.start(host, 4, best_of=3, round_minutes=10, clock_minutes=60)
    await evening.sit(1)
    await evening.win(2, evening.names(2)[0])
    await evening.sit(2)
    await evening.wait(600)
    for table in 1, 2:
        await evening.win(table, evening.names(table)[1])
    assert (evening.name(evening.match(1)["winner"]), evening.match(2).get("over")) == (
        evening.names(1)[1],
        None,
    )
    assert (await evening.sit(2))[0].features["event"]["time"] is None


async def test_a_game_with_no_tiebreak_ends_by_the_players_own_clocks(host):
    """TOUR-21."""
    evening = await Evening.start(host, 2, round_minutes=7, clock_minutes=8)
    first, second = await evening.sit()
    await evening.wait(420)
    await first.until(lambda: first.features["clock"]["left"] == [60, 120])
    await say(first, 1)
    await evening.wait(120)
    assert ((await second.finished()).winners, second.result.reason) == ([0], "time")


async def test_downtime_is_charged_to_nobody_and_the_event_wakes_by_itself(host):
    """TOUR-21."""
    evening = await Evening.start(host, 4)
    first, _ = await evening.sit(1)
    await evening.wait(60)
    await host.stop()
    host.time.seconds += 86_400
    await host.start(with_events())
    watcher = await host.client()
    await evening.log()
    page, *tables = [
        await watcher.watch(it) for it in (evening.room.invitation, *map(evening.invitation, (1, 2)))
    ]
    assert (
        page.features["rounds"]["timer"]
        == tables[0].features["event"]["time"]
        == {"left": 2040, "running": True}
    )
    assert tables[1].features["event"]["arrival"] == {"left": 240, "running": True}
    assert first.result is None


async def test_an_event_goes_on_after_a_restart_though_nobody_comes_back(host):
    evening = await Evening.start(host, 2)
    table = evening.match()["games"][0]["room"]
    for client in evening.organiser, *evening.players.values():
        await client.__aexit__()
    await host.start(with_events())
    while table not in host.server.rooms.rooms:
        await asyncio.sleep(0.01)
    await host.server.rooms.wake(table)
    host.time.seconds += 300
    await ring(host)
    await delivered(host)
    page = await (await host.client()).watch(evening.room.invitation)
    assert page.features["tournament"]["round"]["matches"]["1"]["games"][0]["reason"] == "no_show"


async def test_a_failure_to_pair_only_delays_the_round(host, monkeypatch):
    async def lost(*arguments):
        raise RuntimeError("A worker process ended.")

    evening = await Evening.start(host, 5)
    await evening.finish_round()
    with monkeypatch.context() as patch:
        patch.setattr("lotcast_events.tournament.offload", lost)
        await evening.wait(60)
    assert (evening.state["round"]["name"], evening.room.info.failed) == ("Round 1", [])
    await evening.wait(2)
    assert evening.state["round"]["name"] == "Round 2"


async def test_cancelling_closes_the_tables(host):
    evening = await Evening.start(host, 4)
    first, _ = await evening.sit(1)
    assert await refusal(evening.room.concede()) is Code.ILLEGAL
    await evening.room.call("staff.cancel")
    assert ((await first.finished()).winners, first.result.reason) == ([], "cancelled")
    await delivered(host)
    assert await refusal(evening.come(evening.names(2)[0], 2)) is Code.NOT_FOUND
    assert (
        await refusal(evening.pages["Ann"].call("entry.read", player=evening.user("Bob"))) is Code.FORBIDDEN
    )
    assert await host.store.count("events/awake") == 0


async def test_exports_keep_players_text_as_text(host):
    evening = await Evening.open(host)
    names = ['=HYPERLINK("x","y")', "007", 'Zoë, "Z"', "\uff0b1"]
    for name in names:
        await evening.enter(await host.client(name))
    await evening.begin()
    await evening.finish_round()
    sheets = [await evening.room.call("export.csv", sheet=each) for each in ("standings", "pairings")]
    ranks, pairs = (list(csv.DictReader(io.StringIO(each.removeprefix("\ufeff")))) for each in sheets)
    written = {f"'{names[0]}", "'007", names[2], f"'{names[3]}"}
    assert (
        {row["player"] for row in ranks}
        == {row[it] for row in pairs for it in ("player", "opponent")}
        == written
    )
    assert [row["points"] for row in ranks] == ["1", "1", "0", "0"]
    whole = await evening.room.call("export.json")
    assert ({each["player"] for each in whole["standings"]}, whole["lists"], whole["seed"]) == (
        set(names),
        {},
        None,
    )
    stranger = await host.client()
    assert await refusal(stranger.call("events.log", room=evening.room.id)) is Code.NOT_FOUND
