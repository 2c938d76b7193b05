import asyncio
import json
from hashlib import sha256

import pytest
from structlog.testing import capture_logs

from lotcast.engine.chance import draw
from lotcast.engine.watchdog import watchdog
from tests.support.play import play_out, reach_interrupt, say
from tests.support.wire import seated


async def test_stock_patches_match_a_fresh_snapshot_after_every_move_for_every_audience(host):
    ann, bob, room = await seated(host)
    eve = await host.wire("Eve")
    await eve.ask("watch", room=room)
    wires = {ann: "resume", bob: "resume", eve: "watch"}
    twins = {wire: await host.wire(token=wire.welcome["token"]) for wire in wires}
    while "result" not in ann.latest:
        mover = ann if "prompt" in ann.latest else bob
        prompt = mover.latest["prompt"]
        await mover.ask("answer", room=room, prompt=prompt["id"], answer=prompt["default"])
        for wire, entering in wires.items():
            await wire.catch_up()
            await twins[wire].ask(entering, room=room)
            fresh = twins[wire].latest
            assert (fresh["type"], fresh["view"]) == ("snapshot", wire.view)
            for field in "seq", "prompt", "waiting", "result":
                assert fresh.get(field) == wire.latest.get(field)
    for wire, own in (ann, ["secret0"]), (bob, ["secret1"]), (eve, []):
        heard = json.dumps([wire.received, twins[wire].received, await wire.ask("history", room=room)])
        assert [each for each in ("secret0", "secret1") if each in heard] == own


async def test_bad_messages_get_their_codes_and_change_nothing(host):
    ann, _, room = await seated(host)
    eve, stranger, nobody = await host.wire("Eve"), await host.wire("Stranger"), await host.wire()
    await eve.ask("watch", room=room)
    before = await host.store.read(room)
    for wire, kind, fields, code in [
        (ann, "answer", {"prompt": 1, "answer": 10}, "illegal"),
        (ann, "answer", {"prompt": 2, "answer": 1}, "out_of_turn"),
        (ann, "answer", {"prompt": 1, "answer": 1, "seat": 1}, "malformed"),
        (ann, "cancel", {"prompt": 1}, "illegal"),
        (ann, "command", {"name": "cheat"}, "not_found"),
        (ann, "command", {"name": "shout", "arguments": {"times": 13}}, "fault"),
        (eve, "answer", {"prompt": 1, "answer": 1}, "forbidden"),
        (eve, "concede", {}, "forbidden"),
        (eve, "resume", {}, "forbidden"),
        (eve, "join", {}, "full"),
        (stranger, "history", {}, "forbidden"),
        (nobody, "watch", {}, "unauthorized"),
    ]:
        reply = await wire.ask(kind, room=room, **fields)
        assert (reply["type"], reply["code"], reply["message"][-1]) == ("error", code, ".")
    assert await host.store.read(room) == before
    assert (await ann.ask("answer", room=room, prompt=1.0, answer=3.0))["answered"] == 1
    assert (await ann.ask("answer", room=room, prompt=1, answer=3))["code"] == "late"


async def test_a_player_who_watches_is_a_spectator_on_that_connection(host):
    ann, _, room = await seated(host)
    stream = await host.wire(token=ann.welcome["token"])
    await stream.ask("watch", room=room)
    assert (await stream.ask("answer", room=room, prompt=1, answer=1))["code"] == "forbidden"
    assert "secret" not in json.dumps(stream.received)


async def test_resuming_sends_just_the_missed_updates_or_else_a_snapshot(host):
    ann, bob, room = await seated(host)
    back = await host.wire(token=bob.welcome["token"])
    back.latest, back.view = bob.latest, bob.view
    await ann.ask("answer", room=room, prompt=1, answer=5)
    await bob.ask("answer", room=room, prompt=1, answer=0)
    await back.ask("resume", room=room, seq=1)
    assert [each["type"] for each in back.received] == ["welcome", "room", "update", "update", "ok"]
    assert back.received[2:4] == bob.received[-2:]
    await back.ask("resume", room=room, seq=99)
    assert back.latest["type"] == "snapshot"


async def test_history_is_paged_by_each_audiences_own_numbers(host):
    ann, bob = await host.match()
    await reach_interrupt(ann, bob)
    await play_out(ann, bob)
    eve = await host.wire("Eve")
    await eve.ask("watch", room=ann.id)
    whole = await eve.ask("history", room=ann.id)
    assert [each["seq"] for each in whole["updates"]] == list(range(1, eve.latest["seq"] + 1))
    assert whole["printed"] == {"hands": []}
    assert eve.latest["seq"] < ann.seq
    for after in range(eve.latest["seq"] + 1):
        page = await eve.ask("history", room=ann.id, after=after, limit=2)
        assert page["updates"] == whole["updates"][after : after + 2]


async def test_each_stored_roll_follows_from_the_commitment_and_the_players_randomness(host):
    ann, bob, room = await seated(host)
    first_shown = next(each for each in ann.received if each["type"] == "room")["info"]["commitments"]
    players = [await host.client(token=each.welcome["token"]) for each in (ann, bob)]
    await play_out(*[await each.resume(room) for each in players])
    secrets = (await host.store.read(room)).record.secrets
    assert [sha256(each).hexdigest() for each in secrets] == first_shown
    assert len(set(secrets)) == 3
    shares = sorted(sha256(each).digest() for each in (b"from Ann", b"from Bob"))
    seed = sha256(secrets[0] + b"".join(shares)).digest()
    rolls = [roll for entry in await host.store.entries(room, 0, 1000) for roll in entry.rolls]
    assert rolls == [(counter, 3, draw(seed, counter, 3)) for counter in range(1, len(rolls) + 1)] != []


@pytest.mark.parametrize(("trap", "blame"), [("Break", ("tests", "Broken Card")), ("Loop", (None, None))])
async def test_a_fault_is_logged_journalled_and_told_and_play_goes_on(host, trap, blame):
    ann, bob = await host.match(traps=[trap])
    await asyncio.gather(say(ann, 9), say(bob, 0))
    checkpoint = (await host.store.read(ann.id)).checkpoint
    with watchdog(0.05), capture_logs() as logs:
        await say(ann, trap)
    assert [(each["room"], each.get("plugin"), each.get("card")) for each in logs] == [(ann.id, *blame)]
    [entry] = await host.store.entries(ann.id, checkpoint, 10)
    assert (len(entry.faults), entry.void_after) == (1, checkpoint)
    await say(ann, "Pass")
    await bob.until(lambda: bob.prompt)
    assert bob.events[-1]["type"] == "fault"
