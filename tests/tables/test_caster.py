import pytest

from lotcast_protocol import patches
from lotcast_protocol.errors import Code
from tests.support.play import refusal, say


@pytest.fixture
async def table(host):
    """Ann is to act, and Cy has asked to cast with a delay of two actions and a minute."""
    ann, bob = await host.match(table={"caster": {"actions": 2, "seconds": 60}, "undo": True})
    client = await host.client("Cy")
    cy = await client.watch(ann.invitation)
    await cy.call("caster.ask")
    for room, answer in (ann, 9), (bob, 0):
        await say(room, answer)
    return ann, bob, cy, client.welcome.user


async def shown(caster):
    return [update["seq"] for update in (await caster.call("caster.feed"))["updates"]]


async def test_the_feed_needs_every_approval_and_can_be_revoked(table):
    ann, bob, cy, user = table
    assert await refusal(cy.call("caster.approve", user=user)) is Code.FORBIDDEN
    assert await refusal(ann.call("caster.ask")) is Code.FORBIDDEN
    for player in ann, bob:
        assert await refusal(shown(cy)) is Code.FORBIDDEN
        await player.call("caster.approve", user=user)
    assert await shown(cy) == []
    assert await refusal(shown(ann)) is Code.FORBIDDEN
    await bob.concede()
    view = {}
    async for update in cy.feed():
        view = patches.apply(view, update.ops)
    assert [len(each["hand"]) for each in view["seats"].values()] == [2, 2]
    await ann.call("caster.approve", user=user, approved=False)
    assert await refusal(shown(cy)) is Code.FORBIDDEN


async def test_a_refusal_reaches_the_asker_who_can_ask_again_a_minute_later(host, table):
    _, bob, cy, user = table
    await bob.call("caster.approve", user=user, approved=False)
    assert await refusal(cy.call("caster.ask")) is Code.LIMITED
    assert cy.features["caster"] == {"casters": [], "refused": [{"user": user, "by": 1}], "shown": 0}
    host.time.seconds += 60
    await cy.call("caster.ask")
    assert (len(cy.features["caster"]["casters"]), cy.features["caster"]["refused"]) == (1, [])


async def test_the_feed_waits_for_both_actions_and_playing_time(host, table):
    ann, bob, cy, user = table
    for player in ann, bob:
        await player.call("caster.approve", user=user)
    for player in ann, bob, ann, bob:
        await say(player, "Pass")
    assert await shown(cy) == []
    host.time.seconds += 60
    await say(ann, "Pass")
    assert (await shown(cy))[-1] == cy.seq - 2


async def test_an_undo_cannot_cross_what_a_caster_has_been_shown(host):
    first = await (await host.client()).create(
        "lots", table={"caster": {"actions": 1, "seconds": 0}, "undo": True}
    )
    second, client = await (await host.client()).join(first.id), await host.client()
    cy = await client.watch(first.id)
    await cy.call("caster.ask")
    for room, answer in (first, 9), (second, 0), (first, "Pass"), (second, "Pass"):
        await say(room, answer)
    await first.call("undo.ask")
    for room in first, second:
        await room.call("caster.approve", user=client.welcome.user)
    assert await refusal(second.call("undo.answer", agree=True)) is Code.ILLEGAL
    await second.call("undo.answer", agree=False)
    await second.call("undo.ask")
    await first.call("undo.answer", agree=True)
    assert first.events[-1]["type"] == "undone"
