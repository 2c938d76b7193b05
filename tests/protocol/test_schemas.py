"""Real frames against the published schemas and the protocol's page, with no field left undeclared."""

import asyncio
import json
import re
from contextlib import suppress
from random import Random

import httpx
import msgspec
import pytest
from jsonschema import Draft202012Validator, ValidationError

from lotcast import Plugins
from lotcast.hosting import Limits
from lotcast_duel.view import schema as duel_schema
from lotcast_protocol import patches
from lotcast_protocol.errors import Refused
from lotcast_protocol.prompts import Prompt
from lotcast_protocol.requests import Malformed, parse
from tests.duel.random_games import decks_of, start
from tests.projects.campaign import Party
from tests.projects.test_histories import moves
from tests.server.test_transcripts import PAGE
from tests.support.hosting import bundled
from tests.support.process import ROOT
from tests.support.wire import seated

DUEL = PAGE.partition("## The duel")[2].partition("\n## ")[0]
EVENT_FIELDS = {
    kind: {"type", "text", *re.findall(r"`(\w+)`", fields)}
    for kinds, fields in re.findall(r"^\|(.*?)\|(.*?)\|", DUEL.partition("| Event |")[2], re.MULTILINE)
    for kind in re.findall(r"`(\w+)`", kinds)
}
EVERY_FEATURE = {"clock": {}, "undo": True, "series": {}, "caster": {"actions": 1, "seconds": 0}}


def closed(schema):
    """The published schemas let a later release add fields. These do not."""
    if isinstance(schema, list):
        return list(map(closed, schema))
    if not isinstance(schema, dict):
        return schema
    shut = (
        {"additionalProperties": False} if schema.get("type") == "object" and "properties" in schema else {}
    )
    return shut | {key: closed(value) for key, value in schema.items()}


class Strict:
    """One game's `view` and `event` schemas. It checks each distinct thing once, to be quick."""

    def __init__(self, schemas):
        self.view, self.event = (Draft202012Validator(closed(schemas[name])) for name in ("view", "event"))
        self.kinds, self._seen = set(), set()

    def check(self, view, events):
        for validator, value in [(self.view, view), *((self.event, each) for each in events)]:
            if (shape := shape_of(value)) not in self._seen:
                self._seen.add(shape)
                validator.validate(value)
        self.kinds |= {each["type"] for each in events}


def shape_of(value):
    """The same for values that differ only in their ids, numbers and sentences."""
    if isinstance(value, dict):
        return frozenset(
            (re.sub(r"\d+", "", key), each if key in ("zone", "phase", "role") else shape_of(each))
            for key, each in value.items()
        )
    return frozenset(map(shape_of, value)) if isinstance(value, list) else type(value)


async def published(host, game):
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{host.port}") as http:
        return [
            (await http.get(path)).json() for path in ("/protocol.schema.json", f"/games/{game}/schemas.json")
        ]


def check_frames(frames, protocol, strict):
    """One connection's, in one room. Gives the types among them."""
    definitions, view, seen = closed(protocol["$defs"]), {}, set()
    for frame in map(json.loads, frames):
        if (shape := shape_of(frame)) not in seen:
            seen.add(shape)
            name = definitions["Message"]["discriminator"]["mapping"][frame["type"]]
            Draft202012Validator({"$ref": name, "$defs": definitions}).validate(frame)
        if frame["type"] in ("snapshot", "update") and frame["seq"]:
            view = frame["view"] if "view" in frame else patches.apply(view, frame["ops"])
            strict.check(view, frame.get("events", ()))
    return {json.loads(frame)["type"] for frame in frames}


async def test_a_duel_with_every_feature(host):
    await host.limit(bundled(), **vars(Limits().without_rates()))
    ann, bob, room = await seated(host, "duel", table=EVERY_FEATURE, private=True)
    eve, rng = await host.wire("Eve", feature_patches=True), Random(0)

    async def call(wire, name, **arguments):
        reply = await wire.ask("call", room=room, name=name, arguments=arguments)
        assert reply["type"] == "result", reply
        return reply.get("value")

    for wire in ann, bob, eve:
        wire.validating = False
    await eve.ask("watch", room=room, code=ann.room["watch_code"])
    await call(eve, "caster.ask")
    for wire in ann, bob:
        await call(wire, "caster.approve", user=eve.welcome["user"])
        for _ in range(4):
            await call(wire, "chat.say", text="Good luck! " * 25)
    undone = False
    for move in range(10_000):
        if "result" in ann.latest:
            break
        mover, other = (ann, bob) if "prompt" in ann.latest else (bob, ann)
        prompt = msgspec.convert(mover.latest["prompt"], Prompt)
        if move > 30 and not undone and prompt.seat in mover.features["undo"]["possible"]:
            undone = True
            await call(mover, "undo.ask")
            await call(other, "undo.answer", agree=True)
        elif prompt.cancellable and rng.random() < 0.2:
            await mover.ask("cancel", room=room, prompt=prompt.id)
        else:
            await mover.ask("answer", room=room, prompt=prompt.id, answer=prompt.random(rng))
        for wire in ann, bob:
            await wire.catch_up()
    await call(ann, "replay.release")
    for wire in ann, bob:
        await call(wire, "series.again")
    feed = [json.dumps(each) for each in (await call(eve, "caster.feed"))["updates"]]
    await eve.ask("call", name="lobby.follow")
    for request in "history", "concede", "leave":
        await eve.ask(request, room=room)
    protocol, schemas = await published(host, "duel")
    strict = Strict(schemas)
    types = set().union(
        *(check_frames(it, protocol, strict) for it in (ann.texts, bob.texts, eve.texts, feed))
    )
    assert types == set(protocol["$defs"]["Message"]["discriminator"]["mapping"])
    assert {"undone", "won"} <= strict.kinds and set(EVERY_FEATURE) | {"chat", "replay"} <= set(ann.features)

    event, card = {"type": "won", "text": "Ann wins."}, next(iter(ann.view["cards"].values()))
    for view, events in (
        (ann.view, [event | {"new": 1}]),
        (ann.view | {"cards": {"c1": card | {"new": 1}}}, []),
    ):
        with pytest.raises(ValidationError, match="'new'"):
            strict.check(view, events)
    with pytest.raises(ValidationError, match="'new'"):
        check_frames([json.dumps(ann.room | {"new": 1})], protocol, strict)


def test_duels_of_real_cards_at_every_size_of_table(real_cards):
    kind = Plugins(cards=real_cards).registry.games["duel"]
    strict = Strict(kind.schemas())
    for seed in range(6):
        rng, view = Random(seed), {}
        runner, output = start(kind, decks_of(kind.library, rng, 2 + seed % 3), seed)
        while True:
            update = json.loads(output.frames[1] or '{"ops": [], "events": []}')
            view = patches.apply(view, update["ops"])
            if update["events"]:
                strict.check(view, update["events"])
            assert [it for it in update["events"] if not it.keys() <= EVENT_FIELDS[it["type"]]] == []
            if runner.result is not None:
                break
            seat, prompt = next(iter(runner.prompts.items()))
            output = runner.answer(seat, prompt.id, prompt.random(rng))
    assert len(strict.kinds) > 0.6 * len(EVENT_FIELDS)


async def test_a_chronicle(host):
    await host.limit(bundled(), **vars(Limits().without_rates()))
    hg, ann, eve = [await host.wire(name) for name in ("Hana", "Ann", "Eve")]
    room = (await hg.ask("create", game="chronicle", private=True))["room"]
    await ann.ask("join", room=room, code=hg.view["you"]["codes"]["invitation"])
    await eve.ask("watch", room=room, code=hg.room["watch_code"])
    await ann.ask("command", room=room, name="add_character", arguments={"name": "Iris"})
    await hg.ask("command", room=room, name="write_note", arguments={"text": "A secret."})
    protocol, schemas = await published(host, "chronicle")
    strict = Strict(schemas)
    for wire in hg, ann, eve:
        await wire.ask("history", room=room)
        assert "update" in check_frames(wire.texts, protocol, strict)

    party, rng = Party(), Random(0)
    for _ in range(400):
        choices = moves(party, rng, [party.moon, party.sea])
        _, name, arguments, _ = rng.choices(choices, [each[0] for each in choices])[0]
        with suppress(Refused):
            party.send(rng.randrange(2), name, arguments)
    for person in party.people:
        check_frames(re.split(rb'(?=\{"type":"update")', person.received)[1:], protocol, strict)
    assert strict.kinds == {"entry", "notice"}


def test_the_page_names_every_field_and_event_of_the_duel():
    source = "".join(path.read_text() for path in (ROOT / "plugins" / "lotcast_duel").rglob("*.py"))
    from_the_server = {"fault", "restarted", "updated", "undone"}
    assert set(re.findall(r'\.tell\(\s*"(\w+)"', source)) == EVENT_FIELDS.keys() - from_the_server
    shapes = [each for each in vars(duel_schema).values() if hasattr(each, "__required_keys__")]
    assert {name for each in shapes for name in each.__annotations__} - set(
        re.findall(r"`(\w+)`", DUEL)
    ) == set()
    assert set().union(*EVENT_FIELDS.values()) == set(duel_schema.DuelNarration.__annotations__)


@pytest.mark.parametrize(
    "frame", ['{"type":"save","key":"k","value":%s}', '{"type":"join","room":"r","entry":%s}']
)
def test_32_levels_of_nesting_are_taken_and_33_are_not(frame):
    parse((frame % ("[" * 32 + "]" * 32)).encode())
    with pytest.raises(Malformed, match="nesting"):
        parse((frame % ("[" * 33 + "]" * 33)).encode())


async def test_a_seq_ahead_of_the_servers_gets_a_snapshot(host):
    ann, _, room = await seated(host)
    await ann.ask("resume", room=room, seq=ann.latest["seq"] + 1)
    assert (ann.latest["type"], ann.latest["seq"]) == ("snapshot", 1)


async def test_the_sdk_takes_the_largest_documents(host):
    client, largest = await host.client(), "x" * (16 * 1024 - 2)
    await asyncio.gather(*(client.save(str(key), largest) for key in range(100)))
    assert list((await client.documents()).values()) == [largest] * 100
