import asyncio
from contextlib import suppress

import pytest

from tests.cluster.postgres import MISSING

pytest.importorskip("asyncpg", reason=MISSING)

from websockets.exceptions import ConnectionClosed

from lotcast.store.interface import StoreError
from lotcast_cluster import lease, monitor, wire
from lotcast_ops import admin
from lotcast_protocol.errors import Code
from lotcast_protocol.requests import BotSeat
from tests.cluster.nodes import LEASE_SECONDS, eventually
from tests.support.hosting import Time, only
from tests.support.play import play_out, reach_interrupt, refusal, say


async def match_across(first, second, game="lots", **create):
    """Ann's node holds the room, and Bob's relays."""
    ann = await (await first.client("Ann")).create(game, **create)
    bob_client = await second.client("Bob")
    bob = await bob_client.join(ann.invitation)
    await ann.until(lambda: ann.seq)
    return ann, bob, bob_client


async def close_code(wire):
    with suppress(ConnectionClosed):
        while True:
            await wire.next()
    return wire.socket.close_code


async def test_a_private_match_is_played_chatted_in_and_replayed_across_nodes(nodes):
    one, two = await nodes.add(), await nodes.add()
    ann, bob, client = await match_across(one, two, private=True)
    assert await refusal((await two.client()).watch(ann.id)) is Code.NOT_FOUND
    assert [info.room async for info in client.rooms(mine=True)] == [ann.id]
    await bob.call("chat.say", text="Hello")
    await ann.until(lambda: "Hello" in str(ann.features.get("chat")))
    await play_out(ann, bob)
    assert not two.server.rooms.rooms
    assert (await client.replay(bob.invitation)).updates[-1].result == ann.result


async def test_requests_sent_before_the_holder_is_found_keep_their_order(nodes):
    one, two = await nodes.add(), await nodes.add()
    ann, bob = await (await one.client()).create("sticks"), await two.wire("Bob")
    for number, kind in enumerate(["join", "leave"] * 40 + ["join", "ready"]):
        await bob.send(kind, id=1000 + number, room=ann.id)
    while (await bob.next()).get("id") != 1081:
        pass
    replies = [(each["type"], each["id"]) for each in bob.received if each.get("id", 0) >= 1000]
    assert replies == [("ok", number) for number in range(1000, 1082)]


async def test_an_update_crosses_once_for_all_of_a_nodes_spectators(nodes, monkeypatch):
    one, two = await nodes.add(), await nodes.add()
    ann, _ = await one.match("sticks")
    watchers = [await (await two.client()).watch(ann.id) for _ in range(12)]
    crossed, send = [], wire.Wire.send
    monkeypatch.setattr(wire.Wire, "send", lambda self, note: (crossed.append(note), send(self, note)))
    await say(ann, 1)
    for each in watchers:
        await each.until(lambda each=each: each.view == {"sticks": 2})
    assert [len(note.channels) for note in crossed] == [12]


async def test_a_link_needs_the_nodes_secret(nodes):
    member = (await nodes.add()).node.lease.node
    for secret, reply in (bytes(32), b""), (member.secret, wire.WELCOME):
        reader, writer = await asyncio.open_connection(member.host, member.port)
        writer.write(b"caller".ljust(32) + secret)
        assert await reader.read(1) == reply
        writer.close()


async def test_a_drained_nodes_room_goes_on_at_the_same_prompt(nodes):
    one, two = await nodes.add(), await nodes.add()
    ann, bob, client = await match_across(one, two)
    await reach_interrupt(ann, bob)
    prompt = bob.prompt
    await one.stop()
    assert await bob.answer(prompt, prompt.default)
    assert client.reconnects and ann.id in two.store.held


async def test_a_node_that_does_not_know_it_was_expelled_can_commit_and_show_nothing(nodes):
    one, two = await nodes.add(), await nodes.add()
    ann = await one.wire("Ann")
    room = (await ann.ask("create", game="sticks"))["room"]
    await ann.ask("ready", room=room)
    bob = await one.wire("Bob")  # A relayed player would be cut off, and the room would fail to store that.
    for request in "join", "ready":
        await bob.ask(request, room=room)
    await ann.catch_up()
    await nodes.freeze(one)
    elsewhere = await (await two.client(token=ann.welcome["token"])).resume(room)
    await ann.send("answer", room=room, prompt=1, answer=2)
    assert await close_code(ann) == 1012
    assert ann.view == {"sticks": 3}
    await say(elsewhere, 1)
    assert elsewhere.view == {"sticks": 2}


async def test_a_node_that_froze_in_a_transaction_does_not_keep_the_room_locked(nodes):
    one, two = await nodes.add(), await nodes.add()
    ann, *_ = await match_across(one, two, "sticks")
    locked, thaw = asyncio.Event(), asyncio.Event()

    async def stall(sql):
        await sql("SET idle_in_transaction_session_timeout = 0")
        await sql("UPDATE heads SET seq = seq + 1")
        locked.set()
        await thaw.wait()

    frozen = asyncio.create_task(one.store.run(stall, atomic=True))
    await locked.wait()
    await nodes.freeze(one)
    await eventually(lambda: ann.id in two.store.held)
    thaw.set()
    with pytest.raises(StoreError, match=r"closed|released"):
        await frozen


async def test_a_commit_whose_reply_is_lost_counts_once(nodes, monkeypatch):
    one, two = await nodes.add(), await nodes.add()
    ann, bob, _ = await match_across(one, two, "sticks")
    await say(ann, 1)
    write = one.store.write

    async def unsure(batch):
        monkeypatch.undo()
        await write(batch)
        raise StoreError("The connection dropped.")

    monkeypatch.setattr(one.store, "write", unsure)
    await bob.until(lambda: bob.prompt)
    await bob.answer(bob.prompt, 1)
    await ann.until(lambda: ann.prompt)
    assert ann.view == {"sticks": 1}
    assert [update.answered async for update in bob.history()] == [None, None, 1]


async def test_a_room_that_nobody_returns_to_is_adopted_and_its_clock_charges_no_gap(nodes, monkeypatch):
    monkeypatch.setattr(monitor, "ADOPTION_LEASES", 0.1 / LEASE_SECONDS)
    one, two = await nodes.add(time=Time()), await nodes.add(time=Time())
    ann, _ = await one.match("sticks", table={"clock": {"reserve": 100, "grace": 0}})
    two.time.seconds += 5_000
    await one.stop()
    rooms = two.server.rooms.rooms
    await eventually(lambda: ann.id in rooms and rooms[ann.id].runner)
    assert rooms[ann.id].features.active["clock"].alarm() == two.time.seconds + 100


async def test_a_room_that_left_memory_is_free_and_one_in_use_is_not(nodes):
    one, two = await nodes.add(), await nodes.add()
    used, _ = await one.match()
    left, other = await one.match()
    await left.leave()
    await other.leave()
    await one.store.release(keep=one.server.rooms.rooms)
    assert await two.store.locate(left.id) is None
    assert await two.store.locate(used.id) == one.node.lease.node


async def test_a_room_goes_only_to_a_node_with_its_plugins_and_waits_for_one(nodes):
    able, bare, spare = await nodes.add(), await nodes.add(only()), await nodes.add()
    ann, bob, _ = await match_across(able, bare)
    await able.stop()
    await eventually(lambda: ann.id in spare.store.held)
    await say(bob, 0)
    assert not bob.info.parked
    await spare.stop()
    await bob.until(lambda: bob.info.parked)
    late = await nodes.add()
    await bob.until(lambda: not bob.info.parked)
    assert ann.id in late.store.held


async def test_quick_match_pairs_everyone_across_nodes(nodes):
    hosts = [await nodes.add(), await nodes.add()]
    clients = [await hosts[at % 2].client() for at in range(6)]
    rooms = await asyncio.gather(*(each.quick_match("sticks") for each in clients[:2]))
    rooms += [await each.quick_match("sticks") for each in clients[2:]]
    await play_out(*rooms)
    assert [each.id for each in rooms[::2]] == [each.id for each in rooms[1::2]]


@pytest.mark.parametrize("notified", [True, False])
async def test_a_stake_hears_of_a_match_on_another_node(nodes, monkeypatch, notified):
    if not notified:
        monkeypatch.setattr(lease, "BEATS_PER_LEASE", LEASE_SECONDS * 10)
    one, two = await nodes.add(), await nodes.add()
    if not notified:
        await nodes.sql("DROP TRIGGER announce ON letters")
    home = await one.client("Ann")
    ledger = await home.create("ledger")
    ann = await (await two.client(token=home.welcome.token)).create("sticks")
    await ledger.command("stake", room=ann.id)
    await ledger.until(lambda: ledger.view["log"])
    await play_out(ann, await (await one.client("Bob")).join(ann.id))
    await ledger.until(lambda: ledger.view["log"][-1]["result"])
    assert [bool(each["result"]) for each in ledger.view["log"]] == [False, True]


async def test_the_operator_reaches_every_node(nodes, shell):
    one, two = await nodes.add(), await nodes.add()
    ann, bob, _ = await match_across(one, two)
    here = await one.wire("Eve")
    there = await two.wire(token=here.welcome["token"])
    await admin.ban(one.store, here.welcome["user"], banned=True)
    assert [await close_code(here), await close_code(there)] == [1008, 1008]
    shell.use_only_test_games()
    status, _, err = await shell.run("admin", "close", ann.id, "--database", nodes.database)
    assert (status, (await bob.finished()).reason) == (0, "closed"), err


async def test_a_sqlite_store_is_transferred_with_a_match_in_mid_action(nodes, host, shell):
    shell.use_only_test_games()
    command = "admin", "transfer", "--data-dir", host.folder, "--database", nodes.database
    clients = await host.client("Ann"), await host.client("Bob")
    ann = await clients[0].create("lots")
    bob = await clients[1].join(ann.id)
    await reach_interrupt(ann, bob)
    assert "Another server" in (await shell.run(*command))[2]
    await host.stop()
    assert (await shell.run(*command))[0] == 0
    assert "holds a store already" in (await shell.run(*command))[2]
    node = await nodes.add()
    again = [await (await node.client(token=each.welcome.token)).resume(ann.id) for each in clients]
    assert (again[1].prompt, again[1].view) == (bob.prompt, bob.view)
    await play_out(*again)
    await play_out(*await node.match())


async def test_an_answer_that_follows_a_refused_resume_is_sent_again(nodes, monkeypatch):
    node = await nodes.add()
    ann = await (await node.client()).create("sticks", bots=[BotSeat("random")])
    await ann.until(lambda: ann.prompt)

    async def fail_once(room):
        monkeypatch.undo()
        raise StoreError("The database is starting.")

    monkeypatch.setattr(node.store, "claim", fail_once)
    for connection in list(node.server.listener.connections):
        connection.abort()
    assert await ann.answer(ann.prompt, 1)
