"""Each of a private match's links gives what its label says, and no more."""

from contextlib import suppress

from lotcast_protocol.errors import Refused


async def opens(host, link):
    client, opened = await host.client(), set()
    for name in "look", "watch", "replay", "join":
        with suppress(Refused):
            await getattr(client, name)(link)
            opened.add(name)
    return opened


async def test_an_invitation_seats_a_watch_link_watches_and_a_replay_link_replays(host):
    hosting, watcher = await host.client("Ann"), await host.client("Eve")
    ann = await hosting.create("lots", table={"series": {}}, private=True)
    eve = await watcher.watch(ann.invitation)
    assert eve.watch_invitation == ann.watch_invitation != ann.invitation
    assert await opens(host, ann.id) == set()
    assert await opens(host, ann.watch_invitation) == {"look", "watch"}
    bob = await (await host.client("Bob")).join(ann.invitation)
    await bob.until(lambda: bob.seq)
    await bob.concede()
    link = (await watcher.call("replay.get", room=ann.id, code=ann.code))["invitation"]
    assert await opens(host, ann.id) == set()
    assert await opens(host, link) == {"replay"}
    assert await opens(host, ann.watch_invitation) == {"look", "watch", "replay"}
    for room in ann, bob:
        await room.call("series.again")
    second, following = await hosting.sequel(ann), await watcher.sequel(eve)
    assert following.invitation == second.watch_invitation
    assert await opens(host, f"{second.id}/{link.partition('/')[2]}") == set()


async def test_a_replay_link_does_not_get_round_a_table_that_refuses_spectators(host):
    hosting = await host.client("Ann")
    ann = await hosting.create("lots", table={"spectators": False}, private=True)
    bob = await (await host.client("Bob")).join(ann.invitation)
    await bob.until(lambda: bob.seq)
    await bob.concede()
    assert await opens(host, (await hosting.call("replay.get", room=ann.id))["invitation"]) == set()
    for room in ann, bob:
        await room.call("replay.share")
    assert await opens(host, ann.id) == {"replay"}
