from copy import deepcopy

from lotcast_protocol.errors import Code
from lotcast_protocol.requests import BotSeat
from tests.support.hosting import with_tables
from tests.support.lots import Lots
from tests.support.play import play_out, reach_interrupt, refusal, say

UNDO = {"undo": True}


async def test_an_agreed_undo_goes_back_past_a_roll_and_says_so(host):
    ann, bob = await host.match(table=UNDO)
    for room, answer in (ann, 9), (bob, 0):
        await say(room, answer)
    await ann.until(lambda: ann.prompt)
    await bob.until(lambda: bob.waiting == [0])
    before, told = deepcopy(ann.view), len(bob.events)
    for room, answer in (ann, "Play"), (ann, [0]), (bob, "No"):
        await say(room, answer)
    await ann.call("undo.ask")
    await host.start(with_tables())
    await bob.until(lambda: bob.features["undo"]["request"])
    lines = [each["text"] for each in list(bob.events)[told:]]
    request = {"seat": 0, "agreed": [0], "roll": True, "reveal": True, "lines": lines}
    assert (bob.features["undo"]["request"], bob.features["undo"]["waiting"]) == (request, [1])
    assert ann.view != before
    await anext(bob.history())  # Waits for the reconnection, since a call is not sent twice.
    await bob.call("undo.answer", agree=True)
    await ann.until(lambda: ann.prompt)
    assert (ann.view, ann.events[-1]["text"]) == (
        before,
        "Ann takes an action back, past a roll and a reveal.",
    )
    assert ann.events[-1]["lines"] == lines != []
    assert ann.features["undo"]["denial"] is None
    await play_out(ann, bob)
    replay = await (await host.client()).replay(ann.invitation)
    [(first, last)] = replay.voided
    void = [update for update in replay.updates if first <= update.seq <= last]
    assert [roll[0] for update in void for roll in update.rolls] == [1]
    assert (void[0].events[0]["type"], replay.updates[last].events[0]["type"]) == ("playing", "undone")
    assert await refusal(ann.call("undo.ask")) is Code.FINISHED


async def test_a_request_ends_with_a_refusal_or_a_move(host):
    ann, bob = await host.match(table=UNDO)
    await reach_interrupt(ann, bob)
    for answer in "No", "Pass":
        await say(bob, answer)
    await bob.call("undo.ask")
    assert [bob.features["undo"]["request"][each] for each in ("seat", "roll", "reveal")] == [1, False, False]
    eve = await (await host.client()).watch(ann.invitation)
    assert await refusal(eve.call("undo.answer", agree=True)) is Code.FORBIDDEN
    await ann.call("undo.answer", agree=False)
    await bob.until(lambda: bob.features["undo"]["denial"] == {"seat": 1, "by": 0, "refused": True})
    assert await refusal(ann.call("undo.answer", agree=True)) is Code.LATE
    await bob.call("undo.ask")
    await say(ann, "Pass")
    assert await refusal(ann.call("undo.answer", agree=True)) is Code.LATE
    await bob.until(lambda: bob.features["undo"]["denial"] == {"seat": 1, "by": 0, "refused": False})
    await say(bob, "Pass")
    await bob.until(lambda: bob.features["undo"]["denial"] is None)


async def test_a_bot_agrees_and_a_plain_table_has_no_undo(host):
    client = await host.client()
    ann = await client.create("lots", bots=[BotSeat("random")], table=UNDO, options={"goal": 99})
    for answer in 9, "Play", [0]:
        await say(ann, answer)
    await ann.call("undo.ask")
    assert (ann.prompt.text, len(ann.view["seats"]["0"]["hand"])) == ("Your action.", 2)
    assert "undone" in [each["type"] for each in ann.events]
    plain = await client.create("lots", bots=[BotSeat("random")])
    await say(plain, 9)
    assert await refusal(plain.call("undo.ask")) is Code.ILLEGAL


async def test_an_undo_cannot_bring_back_a_player_who_conceded(host):
    first = await (await host.client()).create("lots", seats=3, table=UNDO)
    ann, bob, cy = first, *[await (await host.client()).join(first.id) for _ in range(2)]
    await say(ann, 9)
    await cy.concede()
    await say(bob, 0)
    assert [await refusal(each.call("undo.ask")) for each in (ann, bob)] == [Code.ILLEGAL] * 2


async def test_an_undo_lists_others_moves_but_not_what_was_taken_back_before(host):
    ann, bob = await host.match(table=UNDO, goal=99)
    await reach_interrupt(ann, bob)
    await say(bob, "No")
    for room, answer in (bob, "Play"), (bob, [0]):
        await say(room, answer)
    await ann.call("undo.ask")
    assert ann.features["undo"]["request"]["lines"] == ["Ann plays a card.", "Bob plays a card."]
    await ann.call("undo.answer", agree=False)
    assert ann.features["undo"]["denial"] is None
    for asker, other in (bob, ann), (ann, bob):
        await asker.call("undo.ask")
        await other.call("undo.answer", agree=True)
    assert [each["lines"] for each in bob.events if each["type"] == "undone"] == [
        ["Bob plays a card."],
        ["Ann plays a card."],
    ]


async def test_a_player_who_is_out_need_not_agree(host, monkeypatch):
    def knock_out(game, trap, seat):
        game.state.left.append(out := game.after(seat))
        game.table.tell({"type": "eliminated", "text": "Out.", "seat": out})

    monkeypatch.setattr(Lots, "spring", knock_out)
    first = await (await host.client()).create("lots", seats=3, table=UNDO, options={"traps": ["Strike"]})
    rooms = [first, *[await (await host.client()).join(first.id) for _ in range(2)]]
    for room in rooms:
        await room.until(lambda room=room: room.prompt)
    ann, bob, cy = sorted(rooms, key=lambda room: room.seat)
    for room, answer in (ann, 9), (bob, 0), (cy, 0), (ann, "Strike"):
        await say(room, answer)
    await ann.call("undo.ask")
    assert ann.features["undo"]["waiting"] == [2]
    assert await refusal(bob.call("undo.answer", agree=False)) is Code.LATE
    await cy.call("undo.answer", agree=True)
    await say(ann, "Pass")
    await ann.call("undo.ask")
    assert ann.features["undo"]["waiting"] == [1, 2]
