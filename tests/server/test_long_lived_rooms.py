import pytest

from lotcast_protocol.errors import Code
from tests.support.hosting import Offer, only
from tests.support.ledger import LedgerType
from tests.support.lots import LotsType
from tests.support.play import refusal


def plugins():
    return only(games=Offer(LedgerType(), LotsType()))


@pytest.fixture
async def ann(host):
    await host.start(plugins())
    return await host.client("Ann")


async def test_shelves_are_stored_with_their_command_and_paged(host, ann):
    room = await ann.create("ledger")
    await room.command("write", lines={"a": "c", "b": "2", "c": "found", "d": "4"})
    await room.command("write", lines={"b": None})
    assert await refusal(room.command("write", lines={"e": "5", "forbidden": "6"})) is Code.ILLEGAL
    await room.command("follow", key="a")
    assert room.view["log"] == ["found"]
    await host.start(plugins())
    assert await room.query("read") == {"audience": [0], "keys": "acd"}
    eve = await (await host.client()).watch(room.invitation)
    assert await eve.query("read", after="a", before="d") == {"audience": [], "keys": "c"}
    assert (await eve.query("read", reverse=True, limit=2))["keys"] == "dc"
    assert (await (await ann.create("ledger")).query("read"))["keys"] == ""


async def test_a_room_is_told_once_how_a_match_ends(host, ann):
    ledger, match = await ann.create("ledger"), await ann.create("lots")
    await ledger.command("stake", room=match.id)
    await ledger.until(lambda: ledger.view["log"])
    await host.start(plugins())
    bob = await (await host.client()).join(match.invitation)
    await bob.until(lambda: bob.seq)  # It waits for Ann to reconnect.
    await bob.concede()
    await ledger.until(lambda: len(ledger.view["log"]) == 2)
    report = ledger.view["log"][1]
    assert (report["seat"], report["result"]["winners"], report["absent"]) == (0, [0], {"1": "conceded"})
    assert await host.store.letters(0, 10) == []


async def test_a_room_is_told_why_it_will_not_hear_of_a_match(host, ann):
    ledger, begun, left = await ann.create("ledger"), await ann.create("lots"), await ann.create("lots")
    bob = await host.client()
    await bob.join(begun.invitation)
    for room in "nowhere", (await bob.create("lots", private=True)).id, begun.id, left.id:
        count = len(ledger.view["log"])
        await ledger.command("stake", room=room)
        await ledger.until(lambda count=count: len(ledger.view["log"]) > count)
    await left.leave()
    await ledger.until(lambda: len(ledger.view["log"]) == 5)
    missing, foreign, late, accepted, gone = (each["reason"] for each in ledger.view["log"])
    assert (foreign, late, accepted) == (missing, "That match has already begun.", None)
    assert "left" in gone


async def test_a_game_has_codes_of_its_own_and_can_renew_the_rooms(host, ann):
    room, bob, eve = await ann.create("ledger", private=True), await host.client(), await host.client()
    assert await refusal(bob.look(f"{room.id}/guess")) is Code.NOT_FOUND
    assert (await bob.look(f"{room.id}/sesame")).game == "ledger"
    assert (await bob.join(f"{room.id}/sesame")).view["log"] == ["sesame"]
    old = room.invitation
    watching = await eve.watch(old)
    await room.command("renew")
    assert await refusal(watching.finished()) is Code.FORBIDDEN
    assert await refusal(eve.watch(old)) is Code.NOT_FOUND
    assert (await eve.watch(room.invitation)).id == room.id
