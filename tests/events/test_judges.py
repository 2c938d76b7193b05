"""Judges, at the tables and on the event's page."""

from lotcast import hookimpl
from lotcast_protocol.errors import Code
from tests.events.support import Evening, delivered, play_sticks, with_events
from tests.support.play import refusal, say


def notices(room):
    return [each["text"] for each in room.features["judge"]["notices"]]


async def test_a_judge_answers_a_call_and_every_act_is_told_and_logged(host):
    evening = await Evening.start(host, 2)
    first, second = await evening.sit()
    one, two = (each.name for each in first.info.players)
    await evening.judge(jo := await host.client("Jo"))
    await first.call("judge.call", text="Is that legal?")
    await evening.until(lambda: evening.match().get("call"))
    table = await jo.watch(evening.invitation())
    await say(first, 2)
    await table.call("judge.pause")
    assert await refusal(second.answer(second.prompt, 1)) is Code.OUT_OF_TURN
    await evening.wait(3600)
    await table.call("judge.add_time", minutes=2)
    await table.call("judge.add_time", minutes=1, seat=1)
    assert (table.features["event"]["time"]["left"], table.features["clock"]["left"]) == (2220, [1200, 1260])
    [action] = await table.call("judge.actions")
    await table.call("judge.rewind", entry=action["entry"])
    assert (table.view, await refusal(table.call("judge.rewind", entry=action["entry"]))) == (
        {"sticks": 3},
        Code.LATE,
    )
    await table.call("judge.pause", paused=False)
    await table.call("judge.done")
    await evening.until(lambda: not evening.match().get("call"))
    await table.call("judge.award", seat=1)
    await evening.until(lambda: evening.match().get("over"))
    await second.finished()
    await second.until(lambda: len(notices(second)) == 8)
    assert notices(second) == [
        f"{one} calls a judge: Is that legal?",
        "Judge Jo pauses the game.",
        "Judge Jo adds 2 minutes to the round.",
        f"Judge Jo adds 1 minute to {two}'s clock.",
        f"Judge Jo rewinds the game to before: {one} takes 2.",
        "Judge Jo resumes the game.",
        "Judge Jo closes the call.",
        f"Judge Jo awards the game to {two}.",
    ]
    told = [*notices(second), f"{two} beats {one} (awarded)."]
    assert (await evening.log())[-9:] == [f"Round 1, table 1: {each}" for each in told]


async def test_a_hand_is_seen_only_by_an_announced_act_of_a_judge_who_does_not_play(host):
    """TOUR-28."""
    evening = await Evening.start(host, 3, game="lots")
    first, second = await evening.sit()
    [idle], seated = evening.names(2), first.info.players[0].name
    table = await evening.players[idle].watch(evening.invitation())
    assert await refusal(table.call("judge.look", seat=0)) is Code.FORBIDDEN
    assert await refusal(table.call("caster.ask")) is Code.ILLEGAL
    for name in idle, seated:
        await evening.judge(evening.players[name])
    await table.call("judge.say", text="Play on.")
    assert await refusal(table.call("judge.look", seat=0)) is Code.FORBIDDEN
    assert await refusal(first.call("judge.award", seat=0)) is Code.FORBIDDEN
    await evening.room.call("staff.dismiss", judge=evening.user(idle))
    await delivered(host)
    assert await refusal(table.call("judge.pause")) is Code.FORBIDDEN
    lines = await (await evening.organiser.watch(evening.invitation())).call("judge.look", seat=0)
    assert lines
    assert first.view != table.view
    await second.until(lambda: len(notices(second)) == 2)
    assert notices(second)[1] == f"Judge Org looks at {seated}'s hand."


async def test_a_game_words_its_own_hands(host):
    class Words:
        @hookimpl
        def events_game_wordings(self):
            return [("sticks", {"hand_lines": lambda game, public, private, seat: [f"{game.title} {seat}"]})]

    class Misspelt:
        @hookimpl
        def events_game_wordings(self):
            return [("lots", {"hand": print})]

    await host.start(plugins := with_events(words=Words(), misspelt=Misspelt()))
    assert "hand" in plugins.info["misspelt"].error
    evening = await Evening.start(host, 2)
    await evening.sit()
    table = await evening.organiser.watch(evening.invitation())
    assert await table.call("judge.look", seat=1) == ["Sticks 1"]
    assert await refusal(table.call("judge.mend", changes=[{}])) is Code.UNSUPPORTED


async def test_a_take_back_needs_the_opponents_consent(host):
    """TOUR-28."""
    first, second = await (await Evening.start(host, 2)).sit()
    await say(first, 1)
    await first.call("undo.ask")
    assert first.view == {"sticks": 2}
    await second.call("undo.answer", agree=True)
    assert second.view == {"sticks": 3}


async def test_a_result_can_be_corrected_for_all_to_see_until_the_next_pairing(host):
    """TOUR-27."""
    evening = await Evening.start(host, 4, structure="round_robin")
    await play_sticks(*(rooms := await evening.sit(1)))
    loser, winner = (each.name for each in rooms[0].info.players)
    await evening.until(lambda: evening.match().get("over"))
    page, unfinished = await evening.judge(evening.players[loser]), await evening.sit(2)
    correction = {"round": 1, "table": 1, "winner": evening.user(loser)}
    assert await refusal(page.call("staff.correct", **correction)) is Code.FORBIDDEN
    assert await refusal(evening.pages[winner].call("staff.correct", **correction)) is Code.FORBIDDEN
    await evening.room.call("staff.hold")
    await page.call("staff.correct", round=1, table=2, winner=None)
    assert (await unfinished[0].finished()).winners == []
    await evening.wait(3600)
    await evening.room.call("staff.correct", **correction)
    assert [(evening.name(it["player"]), it["points"]) for it in evening.state["standings"][:1]] == [
        (loser, 1)
    ]
    assert evening.state["standings"][1]["points"] == 0
    await page.until(lambda: len(page.features["tournament"]["notable"]) == 2)
    shown = page.features["tournament"]["notable"][1]["text"]
    assert shown == f"Round 1, table 1: Org corrects the result, and {loser} wins."
    await evening.go_on()
    assert await refusal(evening.room.call("staff.correct", **correction)) is Code.LATE


async def test_a_table_that_the_host_closes_waits_for_a_judge(host):
    evening = await Evening.start(host, 2)
    first, _ = await evening.sit()
    await host.server.rooms.run(first.id, lambda room: room.close("abandoned"))
    await evening.until(lambda: len(evening.match()["games"]) == 2)
    first, _ = await evening.sit()
    await host.server.rooms.run(first.id, lambda room: room.close("closed"))
    await evening.until(lambda: evening.match().get("call"))
    assert len(evening.match()["games"]) == 2


async def test_a_table_that_is_closed_before_its_game_begins_is_not_waited_for(host):
    evening = await Evening.start(host, 2)
    for reason in "abandoned", "closed":
        seat, game = await evening.come("Ann"), len(evening.match()["games"]) - 1
        await host.server.rooms.run(seat.id, lambda room, reason=reason: room.close(reason))
        await delivered(host)
        await evening.log()
        assert evening.match()["games"][game].items() >= {"reason": reason, "unplayed": True}.items()
    assert (len(evening.match()["games"]), "a judge must decide" in evening.match()["call"]) == (2, True)


async def test_an_ordinary_table_has_no_judges(host):
    ann, _ = await host.match("sticks")
    assert await refusal(ann.call("judge.call")) is Code.ILLEGAL
    assert "judge" not in (await host.store.read(ann.id)).features
