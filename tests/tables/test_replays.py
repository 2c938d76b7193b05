import asyncio
import json
from copy import deepcopy
from hashlib import sha256

import msgspec
import pytest
from typer.testing import CliRunner

from lotcast.features import Desk, Document
from lotcast_protocol.errors import Code
from lotcast_protocol.replays import Replay
from lotcast_tables import plugin, replay_digests, replays, verify
from tests.stored.test_released_formats import extract
from tests.support.hosting import only, with_tables
from tests.support.play import play_out, refusal


@pytest.fixture
async def played(host):
    client = await host.client("Ann")
    ann = await client.create("lots", options={"goal": 12}, private=True)
    await play_out(ann, await (await host.client("Bob")).join(ann.invitation))
    return client, ann


async def test_a_replay_is_the_stored_output_of_one_view_and_needs_no_game(host, played, monkeypatch):
    client, ann = played
    history = [update async for update in ann.history()]
    monkeypatch.setattr(replays, "UPDATES_PER_PAGE", 7)
    await host.start(only(comforts=plugin))
    own, eve = await (await host.client(token=client.welcome.token)).replay(ann.id, 0), await host.client()
    assert (own.updates, own.printed, own.secrets[1:]) == (history, {"hands": [0]}, [None, None])
    public = await eve.replay(ann.invitation)
    assert b"secret0" not in msgspec.json.encode(public)
    assert verify.check(own).verified and verify.check(public).verified
    assert await refusal(eve.replay(ann.id)) is Code.NOT_FOUND
    assert (
        await refusal(eve.call("replay.more", room=ann.id, code=ann.code, seat=0, after=0)) is Code.FORBIDDEN
    )


async def test_a_views_digest_is_worked_out_once_in_pages_and_is_that_of_the_whole_file(
    host, played, monkeypatch
):
    client, ann = played
    monkeypatch.setattr(replay_digests, "UPDATES_PER_STEP", 3)
    monkeypatch.setattr(replays, "UPDATES_PER_PAGE", 4)
    read, updates = [], Desk.updates

    async def counted(*arguments):
        read.append(len(page := await updates(*arguments)))
        return page

    monkeypatch.setattr(Desk, "updates", counted)
    await asyncio.gather(*(client.call("replay.get", room=ann.id) for _ in range(5)))
    first, read[:] = list(read), []
    await host.start(only(comforts=plugin))
    monkeypatch.delattr(Desk, "entries")
    it = await (await host.client()).replay(ann.invitation)
    assert (max(first), sum(first), sum(read)) == (5, len(it.updates) + 5 * 5, len(it.updates) + 1)
    content = msgspec.to_builtins([it.info, it.seat, it.printed, it.randomness, it.voided, it.updates])
    whole = json.dumps(content, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    assert it.digest == sha256(whole.encode()).hexdigest()


def sights(it):
    updates = [it["replay"]["updates"][count - 1] for count in it["moments"]]
    return [(each["waiting"], each.get("rolls"), each.get("result")) for each in updates]


async def test_a_moment_is_the_same_in_every_view_even_where_a_release_stored_the_digest(host, played):
    client, ann = played
    await client.call("replay.get", room=ann.id, seat=0)
    owner = f"{ann.id}/replay digests"
    released = json.loads((await host.store.get(owner, ["1"]))[0])
    del released["moments"]
    await host.server.journal.write(Document(owner, "1", json.dumps(released).encode()))
    own, public = [await client.call("replay.get", room=ann.id, seat=seat) for seat in (0, None)]
    assert sights(own) == sights(public)
    assert len(own["replay"]["updates"]) > len(public["replay"]["updates"]) == len(public["moments"])
    assert own["replay"]["digest"] == released["digest"]


async def test_verify_finds_tampering_and_gaps_even_under_a_fresh_digest(played):
    client, ann = played
    honest = await client.replay(ann.id)
    at = next(at for at, update in enumerate(honest.updates) if update.rolls)
    [(counter, size, result)] = honest.updates[at].rolls
    for problem, tamper in [
        (
            "Roll 1 does not follow",
            lambda it: setattr(it.updates[at], "rolls", [(counter, size, result ^ 1)]),
        ),
        ("Roll 2 stands where 1", lambda it: it.updates[at].rolls.clear()),
        ("Update 2 stands where 1", lambda it: it.updates.pop(0)),
        ("stops before the end", lambda it: it.updates.pop()),
        ("for the dice is not the one", lambda it: setattr(it, "secrets", ["00" * 32, None, None])),
        ("for seat 1 is not the one", lambda it: setattr(it, "secrets", [*it.secrets[:2], "00"])),
        ("dice is missing", lambda it: setattr(it, "secrets", [None] * 3)),
    ]:
        forged = deepcopy(honest)
        tamper(forged)
        forged.digest = forged.fingerprint()
        assert problem in " ".join(verify.check(forged).problems)


async def test_the_command_tells_sound_from_changed_from_unreadable(played, tmp_path):
    client, ann = played
    text = json.dumps(json.loads(msgspec.json.encode(await client.replay(ann.id))), indent=1, sort_keys=True)
    assert msgspec.json.decode(text, type=Replay).info.result == ann.result
    for content, status in (text, 0), (text.replace("Ann plays", "Bob plays"), 1), (text[:-9], 2):
        (tmp_path / "replay.json").write_text(content)
        outcome = CliRunner().invoke(verify.command(with_tables()), [str(tmp_path / "replay.json"), "--json"])
        assert (outcome.exit_code, json.loads(outcome.stdout)["verified"]) == (status, status == 0)


async def test_a_replay_that_the_release_stored_has_the_same_moments_in_each_view(host, tmp_path):
    seat = extract("format-1", tmp_path / "released")["seats"][-1]
    host.folder = tmp_path / "released" / "store"
    await host.start(only(comforts=plugin))
    client = await host.client(token=seat["token"])
    public = await client.call("replay.get", room=seat["room"])
    own = await client.call("replay.get", room=seat["room"], seat=public["replay"]["seats"][0])
    assert sights(own) == sights(public) != []
