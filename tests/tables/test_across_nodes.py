import pytest

from lotcast_tables import lobby
from tests.cluster.conftest import database as database
from tests.cluster.conftest import nodes as nodes
from tests.cluster.conftest import postgres as postgres
from tests.support.hosting import Time


@pytest.fixture(autouse=True)
def only_the_test_publishes(monkeypatch):
    monkeypatch.setattr(lobby, "PUBLISH_SECONDS", 3600)


async def test_a_table_is_offered_called_and_claimed_across_nodes(nodes):
    time = Time()
    one, two = await nodes.add(time=time), await nodes.add(time=time)
    host, guest = await one.client("Ann"), await two.client("Bob")

    async def offered():
        await one.server.services[lobby.OpenTables].publish(one.server)
        return [info.room async for info in guest.rooms(status="waiting")]

    ann = await host.create("lots")
    assert await offered() == [ann.id]
    elsewhere = await two.client(token=host.welcome.token)
    await host.watch(ann.id)
    await ann.leave()
    assert await offered() == []
    ann = await host.watch(ann.id)
    assert await offered() == [ann.id]
    bob = await guest.join(ann.id)
    await ann.until(lambda: ann.called)
    await (await elsewhere.resume(ann.id)).leave()
    await bob.until(lambda: bob.prompt and bob.away)
    time.seconds += 180
    await bob.claim_win()
    assert (await bob.finished()).winners == [bob.seat]


async def test_the_tables_of_a_node_that_has_gone_stop_being_offered(nodes):
    time = Time()
    one, two = await nodes.add(time=time), await nodes.add(time=time)
    ann, bob = await one.wire("Ann"), await two.client("Bob")
    await ann.ask("create", game="lots")
    await one.server.services[lobby.OpenTables].publish(one.server)
    await one.stop()
    time.seconds += lobby.LEASE_SECONDS
    assert [info async for info in bob.rooms(status="waiting")] == []
