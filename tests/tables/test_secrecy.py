"""Two matches that differ only in Ann's secrets must send Bob and a spectator the same bytes."""

import json
from hashlib import sha256
from itertools import count
from random import Random

import msgspec
import pytest

from lotcast.rooms import registry, seeds
from lotcast_protocol.prompts import Prompt
from tests.support.hosting import Time, with_tables
from tests.support.wire import seated

TABLE = {"clock": {}, "undo": True, "caster": {}, "series": {}}


async def transcripts(host, monkeypatch, seed, world):
    """`world` decides Ann's draws, her deck, which card she plays, and what she declares and cancels."""
    secrets = iter([b"dice%d" % seed, b"ann%d" % world, b"bob"])
    monkeypatch.setattr(seeds, "new_secret", lambda: next(secrets))
    monkeypatch.setattr(registry, "new_id", lambda: "room")
    host.folder, host.time = host.folder.with_name(f"world{world}"), Time()
    await host.start(with_tables())
    ann, bob, room = await seated(host, table=TABLE, entry=f"deck {world}", options={"goal": 6})
    eve, open_rng, secret_rng = await host.wire("Eve"), Random(seed), Random(world)
    await eve.ask("watch", room=room)

    for wire in ann, bob, eve:
        wire.validating = seed == 0 == world

    async def answer(wire, value):
        reply = await wire.ask("answer", room=room, prompt=wire.latest["prompt"]["id"], answer=value)
        assert reply["type"] == "update"

    for step in count():
        for wire in ann, bob, eve:
            await wire.catch_up()
        if "result" in ann.latest:
            break
        host.time.seconds += open_rng.randint(1, 5)
        mover = ann if "prompt" in ann.latest else bob
        prompt = msgspec.convert(mover.latest["prompt"], Prompt)
        if mover is ann and prompt.text == "Your action.":
            for _ in range(world):
                await answer(ann, [0])
                await ann.ask("cancel", room=room, prompt=ann.latest["prompt"]["id"])
        for wire, kind in (bob, "resume"), (eve, "watch"):
            await wire.ask("answer", room=room, prompt=50 + step, answer=[0])
            await wire.ask("call", room=room, name="caster.feed")
            if open_rng.random() < 0.3:
                await wire.ask(kind, room=room)
                await wire.ask(kind, room=room, seq=wire.latest["seq"])
        chooser = Random(open_rng.random())
        await answer(mover, prompt.random(secret_rng if mover is ann and prompt.cancellable else chooser))
        await bob.catch_up()
        if open_rng.random() < 0.1 and "code" not in await bob.ask("call", room=room, name="undo.ask"):
            await ann.ask("call", room=room, name="undo.answer", arguments={"agree": True})
    for wire in bob, eve:
        await wire.ask("history", room=room)
        for seat in None, 0, 1:
            await wire.ask("call", name="replay.get", arguments={"room": room, "seat": seat})
    commitment = sha256(b"ann%d" % world).hexdigest()
    return [masked(wire, commitment) for wire in (ann, bob, eve)]


def masked(wire, commitment):
    """All but the greeting, the hash of Ann's secret, and the digests that cover that hash."""
    texts = [text.replace(commitment, "") for text in wire.texts[1:]]
    for at, text in enumerate(texts):
        if replay := (json.loads(text).get("value") or {}).get("replay"):
            texts[at] = text.replace(replay["digest"], "")
    return texts


@pytest.mark.parametrize("seed", range(3))
async def test_nothing_that_bob_or_a_spectator_gets_depends_on_anns_secrets(host, monkeypatch, seed):
    ann, *others = await transcripts(host, monkeypatch, seed, 0)
    other_ann, *same_others = await transcripts(host, monkeypatch, seed, 1)
    assert ann != other_ann
    assert [sum('"digest"' in text for text in each) for each in others] == [2, 1]
    assert others == same_others
    kinds = {json.loads(text)["type"] for text in others[0]}
    assert kinds >= {"snapshot", "update", "error", "feature", "history", "result"}
