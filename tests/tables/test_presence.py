import asyncio

import pytest

from lotcast_protocol.errors import Code
from lotcast_protocol.requests import BotSeat
from lotcast_tables import plugin, presence
from tests.support.hosting import only, with_tables
from tests.support.play import play_out, refusal, say


async def bob_walks_away(host, table=None):
    """Ann has bid, and the match waits for Bob. Gives her room and his client."""
    ann, client = await (await host.client("Ann")).create("lots", table=table), await host.client("Bob")
    bob = await client.join(ann.id)
    await say(ann, 9)
    await bob.leave()
    await ann.until(lambda: ann.away)
    return ann, client


async def state(host, room):
    return (await (await host.client()).watch(room.id)).features["presence"]


async def test_a_table_where_all_stay_never_has_the_feature(host):
    ann, bob = await host.match()
    await play_out(ann, bob)
    await bob.leave()
    board = await (await host.client()).create("board")
    await board.leave()
    assert [(await host.store.read(each.id)).features for each in (ann, board)] == [{}, {}]


async def test_a_start_without_the_game_does_not_cost_a_room_the_feature(host):
    ann, bob = await host.match()
    await host.start(only(tables=plugin))
    await ann.until(lambda: ann.info.parked)
    await host.start(with_tables())
    await ann.until(lambda: not ann.info.parked)
    await bob.until(lambda: not bob.info.parked)
    assert ann.info.failed == []
    await bob.leave()
    await ann.until(lambda: ann.away == [1])


@pytest.mark.parametrize(
    ("act", "winners", "reason"), [("claim_win", [0], "away"), ("end_with_no_result", [], "abandoned")]
)
async def test_after_three_minutes_the_other_player_has_two_ways_out(host, act, winners, reason):
    ann, _ = await bob_walks_away(host)
    eve = await (await host.client()).watch(ann.id)
    host.time.seconds += 179
    assert await state(host, ann) == {
        "away": [1],
        "left": [None, 1],
        "counting": [1],
        "overdue": [],
        "ending": [],
        "called": False,
    }
    assert await refusal(getattr(ann, act)()) is Code.OUT_OF_TURN
    host.time.seconds += 1
    assert await refusal(getattr(eve, act)()) is Code.FORBIDDEN
    await getattr(ann, act)()
    assert (ann.result.winners, ann.result.reason, ann.away) == (winners, reason, [])
    assert await refusal(getattr(ann, act)()) is Code.FINISHED


async def test_the_table_is_told_when_the_time_is_up(host, monkeypatch):
    monkeypatch.setattr(presence, "RECONNECT_SECONDS", 2**-6)
    ann, _ = await bob_walks_away(host)
    host.time.seconds += 180
    await ann.leave()
    ann = await (await host.client(token=ann._link.welcome.token)).resume(ann.id)
    await ann.until(lambda: ann.features["presence"]["counting"])
    assert ann.features["presence"]["overdue"] == []
    host.time.seconds += 1
    await ann.until(lambda: ann.features["presence"]["overdue"] == [1])


async def test_coming_back_wipes_the_slate(host):
    ann, client = await bob_walks_away(host)
    host.time.seconds += 500
    bob = await client.resume(ann.id)
    assert await refusal(ann.claim_win()) is Code.OUT_OF_TURN
    await bob.leave()
    assert (await state(host, ann))["left"] == [None, 180]


async def test_time_counts_only_while_the_absent_player_is_waited_for(host):
    ann, bob = await host.match()
    await say(bob, 0)
    await bob.leave()
    host.time.seconds += 500
    assert await refusal(ann.claim_win()) is Code.OUT_OF_TURN
    assert [(await state(host, ann))[key] for key in ("away", "counting")] == [[1], []]


async def test_time_with_nobody_there_or_the_server_down_is_not_counted(host):
    ann, _ = await bob_walks_away(host)
    token = ann._link.welcome.token
    host.time.seconds += 60
    await ann.leave()
    host.time.seconds += 3600
    ann = await (await host.client(token=token)).resume(ann.id)
    assert (await state(host, ann))["left"][1] == 120
    await host.stop()
    host.time.seconds += 3600
    await host.start(with_tables())
    ann = await (await host.client(token=token)).resume(ann.id)
    assert (await state(host, ann))["left"][1] == 120


async def test_whoever_is_back_first_after_a_restart_cannot_claim_at_once(host):
    ann, _ = await bob_walks_away(host)
    host.time.seconds += 500
    await ann.leave()
    await host.start(with_tables())
    ann = await (await host.client(token=ann._link.welcome.token)).resume(ann.id)
    assert await refusal(ann.claim_win()) is Code.OUT_OF_TURN
    host.time.seconds += 30
    await ann.claim_win()


async def test_the_opener_sets_the_time_and_can_switch_each_way_out_off(host):
    client = await host.client()
    assert await refusal(client.create("lots", table={"presence": {"seconds": 1}})) is Code.MALFORMED
    ann, _ = await bob_walks_away(host, {"presence": {"seconds": 60, "no_result": False}})
    cy, _ = await bob_walks_away(host, {"presence": {"seconds": 60, "claim": False}})
    host.time.seconds += 60
    assert [await refusal(each) for each in (ann.end_with_no_result(), cy.claim_win())] == [
        Code.FORBIDDEN
    ] * 2
    await asyncio.gather(ann.claim_win(), cy.end_with_no_result())


@pytest.mark.parametrize("claims", [True, False])
async def test_among_three_a_claim_removes_one_and_no_result_needs_both_others(host, claims):
    ann = await (await host.client()).create("lots", seats=3)
    bob, cy = [await (await host.client()).join(ann.id) for _ in range(2)]
    await cy.leave()
    host.time.seconds += 180
    await ann.end_with_no_result()
    assert (ann.result, ann.features["presence"]["ending"]) == (None, [ann.seat])
    await (bob.claim_win() if claims else bob.end_with_no_result())
    assert (bob.result is None, bob.away, bob.features["presence"]["ending"]) == (claims, [], [])


async def test_a_host_who_steps_away_is_called_and_the_match_waits_for_them(host):
    client = await host.client("Ann")
    ann = await client.create("lots", table={"clock": {"reserve": 1, "grace": 0}})
    await client.watch(ann.id)
    await ann.until(lambda: ann.away)
    assert not ann.called
    bob = await (await host.client("Bob")).join(ann.id)
    await ann.until(lambda: ann.called)
    assert (bob.info.status, bob.away, bob.called) == ("waiting", [0], False)
    eve = await host.wire("Eve")
    await eve.ask("watch", room=ann.id)
    await client.resume(ann.id)
    await eve.catch_up()
    states = [each["state"] for each in eve.received if each.get("name") == "presence"]
    assert [(each["away"], each["counting"]) for each in states] == [([0], []), ([], [])]
    await bob.until(lambda: bob.prompt)


async def test_only_the_host_frees_a_seat_and_only_one_that_holds_things_up(host):
    ann = await (await host.client()).create("lots", seats=4, bots=[BotSeat("random")])
    bob = await (await host.client("Bob")).join(ann.id)
    cy = await (await host.client("Cy")).join(ann.id, ready=False)
    refused = [
        await refusal(room.free_seat(seat))
        for room, seat in ((bob, 3), (ann, 0), (ann, 1), (ann, 2), (ann, 4))
    ]
    assert refused == [Code.FORBIDDEN, Code.NOT_FOUND, Code.ILLEGAL, Code.ILLEGAL, Code.NOT_FOUND]
    await ann.free_seat(3)
    assert await refusal(cy.finished()) is Code.FORBIDDEN
    await bob._link.close()
    await ann.until(lambda: ann.away == [2])
    await ann.free_seat(2)
    for name in "Di", "Ed":
        await (await host.client(name)).join(ann.id)
    await ann.until(lambda: ann.prompt)
    assert await refusal(ann.free_seat(2)) is Code.LATE


async def test_seats_are_kept_at_an_event_and_within_a_series_but_not_for_a_rematch(host):
    client = await host.client()
    kept = await client.create("lots", table={"presence": {"free_seats": False}})
    await (await host.client()).join(kept.id, ready=False)
    assert await refusal(kept.free_seat(1)) is Code.FORBIDDEN
    sequels = []
    for best_of in 3, 1:
        ann = await client.create("lots", table={"series": {"best_of": best_of}})
        bob = await (await host.client()).join(ann.id)
        await bob.concede()
        await asyncio.gather(ann.call("series.again"), bob.call("series.again"))
        sequels.append(await client.sequel(ann))
    assert await refusal(sequels[0].free_seat(1)) is Code.FORBIDDEN
    await sequels[1].free_seat(1)
    assert (await (await host.client()).join(sequels[1].id)).info.status == "playing"
