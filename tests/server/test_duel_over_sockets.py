import json
from functools import partial
from random import Random

import httpx
import msgspec
import pytest

from lotcast import Plugins
from lotcast_duel.decks import links
from lotcast_protocol.prompts import Prompt
from lotcast_tables.verify import check
from tests.support.hosting import bundled

TABLE = {"clock": {}, "undo": True, "caster": {}}


@pytest.fixture
def starters(shared):
    return [shared / "decks" / "samples" / f"{name}-starter.json" for name in ("rey", "kylo")]


async def play_and_compare(host, decks, table):
    """After every move, each audience's patched view must be what a fresh snapshot gives."""
    ann, bob, eve = [await host.wire(name) for name in ("Ann", "Bob", "Eve")]
    room = (await ann.ask("create", game="duel", entry=decks[0], options={"format": "open"}, table=table))[
        "room"
    ]
    await bob.ask("join", room=room, entry=decks[1])
    await eve.ask("watch", room=room)
    for wire in bob, ann:
        await wire.ask("ready", room=room)
    await bob.catch_up()
    entrances, rng, moves = {ann: "resume", bob: "resume", eve: "watch"}, Random(0), 0
    for wire in entrances:
        wire.validating = False
    while "result" not in ann.latest:
        mover, other = (ann, bob) if "prompt" in ann.latest else (bob, ann)
        prompt, moves = msgspec.convert(mover.latest["prompt"], Prompt), moves + 1
        if table and moves == 30:
            await mover.ask("call", room=room, name="undo.ask")
            await other.ask("call", room=room, name="undo.answer", arguments={"agree": True})
        elif prompt.cancellable and rng.random() < 0.2:
            assert (await mover.ask("cancel", room=room, prompt=prompt.id))["type"] == "update"
        else:
            reply = await mover.ask("answer", room=room, prompt=prompt.id, answer=prompt.random(rng))
            assert reply["type"] == "update"
        held = {}
        for wire in entrances:
            await wire.ask("leave" if moves % 10 == 0 else "look", room=room)
            held[wire] = wire.view, wire.latest["seq"], wire.latest.get("prompt")
        for wire, entrance in entrances.items():
            await wire.ask(entrance, room=room)
            assert held[wire] == (wire.view, wire.latest["seq"], wire.latest.get("prompt"))
    replay = await (await host.client()).replay(room)
    verdict = check(replay)
    assert (verdict.problems, verdict.rolls > 0, bool(replay.printed["cards"])) == ([], True, True)
    assert bool(replay.voided) == bool(table)


async def test_the_bundled_decks_with_every_comfort(host):
    await host.start(bundled())
    await play_and_compare(host, [None, None], TABLE)


async def test_the_starters(host, shell, real_cards, starters):
    await host.start(Plugins(cards=real_cards))
    await play_and_compare(host, [json.loads(path.read_text()) for path in starters], {})
    decks = [part for path in starters for part in ("--deck", path)]
    status, out, err = await shell.run(
        "load", "--url", host.url, "--matches", 2, "--spectators", 1, *decks, "--json"
    )
    assert status == 0, err
    assert [json.loads(out)[key] for key in ("finished", "errors", "lost")] == [2, 0, 0]


async def test_a_deck_is_read_and_judged_from_a_name_its_own_json_or_a_link(host, monkeypatch):
    await host.start(bundled())
    client = await host.client()
    judge = partial(client.query, "duel", "deck")
    ready = (await client.catalogue("duel"))["decks"][0]
    report = await judge(source=ready["name"], format="open")
    assert (report["legal"], report["deck"]["cards"]) == (True, ready["cards"])
    assert (await client.create("duel", report["deck"], options={"format": "open"})).seat == 0
    site = httpx.MockTransport(lambda request: httpx.Response(200, json=report["deck"]))
    monkeypatch.setattr(links, "fetch_link", partial(links.fetch_link, transport=site))
    assert await judge(source="https://swdestinydb.com/decklist/view/1/any", format="open") == report
    leaderless = await judge(source=report["deck"] | {"characters": []})
    assert "The team has no character." in leaderless["problems"]
    assert [(await judge(source=" "))[key] for key in ("deck", "problems")] == [None, ["The deck is empty."]]
