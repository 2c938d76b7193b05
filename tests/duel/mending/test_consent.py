"""Mending at a real table, through the SDK."""

from copy import deepcopy

import orjson
import pytest

from lotcast.records import Letter
from lotcast_duel.replay_faces import check_faces
from lotcast_protocol import patches
from lotcast_protocol.errors import Code, Refused
from tests.duel.mending.tables import act, caught_up, in_action, to_action
from tests.support.play import refusal

GIFT = {"kind": "resources", "seat": 0, "amount": 3}


def wealth(room):
    return room.view["players"]["0"]["resources"]


async def mend(asker, *others, changes=(GIFT,)):
    number = await asker.call("mending.propose", changes=changes)
    for room in others:
        await room.call("mending.answer", proposal=number, agree=True)
    await caught_up([asker, *others])


async def test_a_proposal_survives_a_restart_and_its_mend_is_in_the_replay(host, plugins):
    ann, bob = await in_action(host)
    eve = await (await host.client()).watch(ann.invitation)
    held, die = next(iter(ann.view["secrets"]["0"]["hand"])), next(iter(ann.view["dice"]))
    changes = [GIFT, {"kind": "move", "card": held, "to": "deck_top"}, {"kind": "roll", "die": die}]
    assert await ann.call("mending.propose", changes=changes) == 1
    await host.start(plugins)
    await caught_up([ann, bob, eve])
    proposal = bob.features["mending"]["proposal"]
    assert proposal["changes"][:2] == [
        "Give Ann 3 resources, making 5.",
        "Move a card from Ann's hand to the top of Ann's deck.",
    ]
    assert (proposal["waiting"], eve.features["mending"]["proposal"], wealth(ann)) == ([1], proposal, 2)
    assert held.encode() not in orjson.dumps(bob.features)
    assert await refusal(eve.call("mending.answer", proposal=1, agree=True)) is Code.FORBIDDEN
    await bob.call("mending.answer", proposal=1, agree=True)
    assert await refusal(bob.call("mending.answer", proposal=1, agree=True)) is Code.LATE
    assert (wealth(bob), bob.features["mending"]["last"]["outcome"]) == (5, "made")
    turn = {"kind": "turn", "die": die, "up": (bob.view["dice"][die]["up"] + 1) % 6}
    await mend(bob, ann, changes=[turn])
    await host.start(plugins)
    await caught_up([ann, bob, eve])
    await ann.concede()
    assert await refusal(bob.call("mending.propose", changes=[GIFT])) is Code.FINISHED
    replay, view = await (await host.client()).replay(ann.invitation), None
    for update in replay.updates:
        view = patches.apply(view, deepcopy(update.ops))
    told = [event["text"] for update in replay.updates for event in update.events]
    assert (told.count("The board is mended by Ann and Bob."), view["players"]["0"]["resources"]) == (2, 5)
    assert check_faces(replay).problems == []


async def test_a_refusal_a_withdrawal_or_a_move_ends_a_proposal(host):
    rooms = ann, bob = await in_action(host)
    await ann.call("mending.propose", changes=[GIFT])
    assert await refusal(bob.call("mending.propose", changes=[GIFT])) is Code.ILLEGAL
    await bob.call("mending.answer", proposal=1, agree=False)
    assert bob.features["mending"]["last"] == {"number": 1, "seat": 0, "outcome": "refused", "by": 1}
    await ann.call("mending.propose", changes=[GIFT])
    await ann.call("mending.answer", proposal=2, agree=False)
    assert ann.features["mending"]["last"]["outcome"] == "withdrawn"
    await ann.call("mending.propose", changes=[GIFT])
    assert await refusal(bob.call("mending.answer", proposal=2, agree=True)) is Code.LATE
    await act(await to_action(rooms), "pass")
    assert await refusal(bob.call("mending.answer", proposal=3, agree=True)) is Code.LATE
    assert (bob.features["mending"]["last"]["outcome"], wealth(bob)) == ("lapsed", 2)
    held = next(iter(ann.view["secrets"]["0"]["hand"]))
    with pytest.raises(Refused, match="no such card in sight"):
        await bob.call("mending.propose", changes=[{"kind": "move", "card": held, "to": "discard"}])
    assert await refusal(bob.call("mending.propose", changes=[GIFT] * 21)) is Code.MALFORMED
    assert await refusal(bob.command("mend", changes=[GIFT], by="Bob")) is Code.NOT_FOUND


async def test_bots_and_players_who_are_out_need_not_agree(host):
    first, second, third = await in_action(host, players=3, bots=1)
    team = [
        {"kind": "move", "card": name, "to": "aside"}
        for name, card in first.view["cards"].items()
        if card.get("type") == "character" and card["controller"] == third.seat
    ]
    await mend(first, second, changes=team)
    assert first.features["mending"]["proposal"]["waiting"] == [third.seat]
    await third.call("mending.answer", proposal=1, agree=True)
    await to_action([first, second])
    assert first.view["players"][str(third.seat)]["out"]
    gift = GIFT | {"seat": first.seat}
    assert await refusal(third.call("mending.propose", changes=[gift])) is Code.FORBIDDEN
    await mend(first, second, changes=[gift])
    assert first.features["mending"]["last"] == {
        "number": 2,
        "seat": first.seat,
        "outcome": "made",
        "by": None,
    }


async def test_an_undo_of_an_earlier_action_takes_a_mend_back_and_the_clock_runs_on(host):
    rooms = await in_action(host, undo=True, clock={"reserve": 100})
    actor = await to_action(rooms)
    other = rooms[1 - actor.seat]
    await act(actor, "pass")
    host.time.seconds += 30
    await mend(actor, other)
    assert wealth(actor) == 5
    await actor.call("undo.ask")
    await other.call("undo.answer", agree=True)
    assert (wealth(other), other.waiting, other.features["clock"]["left"][other.seat]) == (
        2,
        [actor.seat],
        70,
    )


async def test_while_a_room_is_paused_only_a_judge_mends_it(host):
    ann, bob = await in_action(host)

    async def pause(why):
        await host.server.rooms.run(ann.id, lambda room: room.context().amend(paused=why))

    await ann.call("mending.propose", changes=[GIFT])
    await pause("A judge is coming.")
    with pytest.raises(Refused, match="A judge is coming"):
        await bob.call("mending.answer", proposal=1, agree=True)
    body = {"command": "mend", "arguments": {"changes": [GIFT | {"amount": 1}], "by": "judge Jo"}}
    await host.server.journal.write(Letter(0, "", ann.id, body))
    await ann.until(lambda: wealth(ann) == 3)
    await pause(None)
    await mend(bob, ann)
    assert (wealth(ann), "The board is mended by judge Jo." in [each["text"] for each in ann.events]) == (
        6,
        True,
    )
