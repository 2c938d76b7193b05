import asyncio
import sqlite3
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest
from msgspec.structs import replace

from lotcast import Plugins, Unavailable, hookimpl
from lotcast.engine.records import Input
from lotcast.store.interface import StoreError
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import BotSeat
from lotcast_sqlite.store import SqliteStore
from tests.support.hosting import GAMES, Offer, bundled, only
from tests.support.lots import LotsType
from tests.support.play import play_out, reach_interrupt, say
from tests.support.wire import seated


async def test_a_restart_brings_a_match_back_inside_its_interrupt(host):
    ann, bob = await host.match()
    await reach_interrupt(ann, bob)
    prompt, seq = bob.prompt, bob.seq
    assert bob.view["queue"]["resolving"] == [{"name": "Block"}]
    await host.start()
    assert host.server.rooms.rooms == {}
    assert await bob.answer(prompt, [0])
    assert bob.seq == seq + 1
    await play_out(ann, bob)
    assert ann.result == bob.result is not None


async def test_an_upgrade_refreshes_the_view_and_changed_rules_restart_the_action(host):
    ann, bob = await host.match()
    await reach_interrupt(ann, bob)
    prompt, seq = bob.prompt, bob.seq
    upgraded = only(games=GAMES)
    upgraded.info["games"].version = "2"
    await host.start(upgraded)
    await bob.until(lambda: bob.seq > seq)
    assert (bob.prompt, (await host.store.read(bob.id)).record.plugins) == (prompt, {"games": "2"})
    reworded = LotsType()
    reworded.wording = "Act."
    await host.start(only(games=Offer(reworded)))
    await ann.until(lambda: ann.prompt)
    assert (ann.prompt.text, ann.events[-1]["type"]) == ("Act.", "restarted")


class WithoutCards(LotsType):
    def load(self, table, state, version):
        raise Unavailable("The cards are missing.")


class Failing:
    @hookimpl
    def lotcast_games(self):
        raise FileNotFoundError(__file__)


@pytest.mark.parametrize(
    ("left", "reason"),
    [
        ({"expansion": Offer()}, "The game 'lots' is not installed."),
        ({"games": GAMES}, "The plugin 'expansion' is not installed."),
        (
            {"games": GAMES, "expansion": SimpleNamespace(LOTCAST_API=0)},
            "The plugin 'expansion' is not loaded.",
        ),
        ({"games": GAMES, "expansion": Failing()}, "The plugin 'expansion' is not loaded."),
        ({"games": Offer(WithoutCards()), "expansion": Offer()}, "The cards are missing."),
    ],
)
async def test_a_match_is_parked_while_what_it_needs_is_missing(host, left, reason):
    await host.start(only(games=GAMES, expansion=Offer()))
    ann = await (await host.client()).create("lots", "expansion")
    bob = await (await host.client()).join(ann.invitation)
    await reach_interrupt(ann, bob)
    await host.start(only(**left))
    with pytest.raises(Refused) as raised:
        await say(bob, "No")
    assert (raised.value.code, raised.value.message, bob.info.parked) == (Code.UNAVAILABLE, reason, reason)
    await host.start(only(games=GAMES, expansion=Offer()))
    await play_out(ann, bob)
    assert (bob.info.parked, bob.info.status) == (None, "finished")


async def test_a_plugins_error_that_the_release_stored_is_not_listed(host):
    client = await host.client()
    room = await client.create("lots")

    async def park(room):
        stored = "The plugin 'duel' is not loaded. Its hook failed: DataError('/srv/cards')"
        await room.save(Input("restore", None, 0), replace(room.record, parked=stored))

    await host.server.rooms.run(room.id, park)
    assert [info.parked async for info in client.rooms()] == ["The plugin 'duel' is not loaded."]


async def test_a_duel_that_has_lost_a_card_is_parked_with_the_cards_name(host):
    await host.start(bundled())
    ann, bob = await host.match("duel")
    entry = (await host.store.read(ann.id)).record.members[0].entry
    lacking = Plugins()
    library = lacking.registry.games["duel"].library
    code = next(code for code in entry["cards"] if library.printed[code].text)
    del library.scripts[code]
    await host.start(lacking)
    await ann.until(lambda: ann.info.parked)
    assert library.printed[code].name in ann.info.parked
    await host.start(bundled())
    await bob.concede()
    assert (await ann.finished()).winners == [0]


async def test_clients_keep_their_rooms_while_the_store_cannot_load_them(host, monkeypatch):
    ann, bob = await host.match()
    with monkeypatch.context() as full:
        full.setattr(SqliteStore, "claim", AsyncMock(side_effect=StoreError("The disk is full.")))
        await host.start()
        while ann.attached or bob.attached:
            await asyncio.sleep(0.01)
    await play_out(ann, bob)
    assert ann.result.reason == "goal"


async def test_start_up_and_recovery_do_not_read_finished_matches(host, monkeypatch):
    steps, connect = [], sqlite3.connect

    def counting(*arguments, **options):
        database = connect(*arguments, **options)
        database.set_progress_handler(lambda: steps.append(1), 1)
        return database

    async def work_to_recover():
        ann, _, room = await seated(host)
        await host.stop()
        steps.clear()
        await host.start()
        await (await host.wire(token=ann.welcome["token"])).ask("resume", room=room)
        return len(steps)

    monkeypatch.setattr(sqlite3, "connect", counting)
    at_first = await work_to_recover()
    client = await host.client()
    for _ in range(60):
        await (await client.create("lots", bots=[BotSeat("random")])).concede()
    await client.__aexit__()
    assert 0 < await work_to_recover() < at_first + 60


async def test_a_finished_match_needs_no_plugin(host):
    ann, bob = await host.match()
    await play_out(ann, bob)
    seen = await (await host.client()).watch(ann.invitation)
    await host.start(only())
    later = await (await host.client()).watch(ann.invitation)
    assert (later.view, later.result, later.info.parked) == (seen.view, ann.result, None)
    assert len([update async for update in later.history()]) == seen.seq


async def test_a_match_ends_even_if_its_printed_data_cannot_be_had(host):
    kind = LotsType()
    kind.printed = lambda output: 1 / 0
    await host.start(only(games=Offer(kind)))
    ann, _ = await host.match()
    await ann.concede()
    assert ann.result.winners == [1]


async def test_nothing_is_shown_before_it_is_stored(host, monkeypatch):
    ann, bob, room = await seated(host)
    eve, write = await host.wire("Eve"), host.store.write
    arrived, release = asyncio.Event(), asyncio.Event()

    async def slow_write(batch):
        arrived.set()
        await release.wait()
        return await write(batch)

    monkeypatch.setattr(host.store, "write", slow_write)
    await ann.send("answer", room=room, prompt=1, answer=1)
    await arrived.wait()
    await ann.send("answer", room=room, prompt=1, answer=1)
    await eve.send("watch", room=room)
    for wire in ann, bob, eve:
        count = len(wire.received)
        await wire.catch_up()
        assert len(wire.received) == count + 1
    release.set()
    assert ((await ann.next())["answered"], (await ann.next())["code"]) == (1, "late")
    assert [await eve.next(), await eve.next()][1]["waiting"] == [1]


def fail_once(host, *, stored):
    write = host.store.write

    async def failing_write(batch):
        host.store.write = write
        if stored:
            await write(batch)
        raise StoreError("The disk is full.")

    host.store.write = failing_write


async def test_a_move_that_cannot_be_stored_is_refused_and_can_be_made_again(host):
    ann, bob = await host.match()
    await reach_interrupt(ann, bob)
    seq = bob.seq
    fail_once(host, stored=False)
    with pytest.raises(Refused) as raised:
        await say(bob, "Yes")
    assert (raised.value.code, bob.seq) == (Code.UNAVAILABLE, seq)
    await say(bob, "No")
    assert bob.seq == seq + 1


async def test_after_an_uncertain_commit_everyone_learns_what_was_stored(host):
    ann, bob = await host.match()
    await reach_interrupt(ann, bob)
    fail_once(host, stored=True)
    await say(bob, "No")
    await ann.until(lambda: ann.view["seats"]["0"]["score"])
    await play_out(ann, bob)
    answered = [update.answered async for update in bob.history() if update.answered]
    assert answered == sorted(set(answered))


async def test_a_room_that_lost_its_claim_cannot_append(host):
    ann, _, room = await seated(host)
    claimed = await host.store.claim(room)
    await ann.send("answer", room=room, prompt=1, answer=1)
    await ann.socket.wait_closed()
    assert (ann.socket.close_code, await host.store.read(room)) == (1012, claimed)
