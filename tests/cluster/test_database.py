"""What a node assumes of PostgreSQL, of a pooler, and of its fellow nodes' releases."""

import asyncio
import shutil
import socket
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import Mock

import pytest

from tests.cluster.postgres import MISSING

pytest.importorskip("asyncpg", reason=MISSING)

from lotcast_cluster import monitor
from lotcast_cluster.node import Cluster
from lotcast_cluster.store import PostgresStore
from tests.cluster.nodes import LEASE_SECONDS, eventually
from tests.cluster.postgres import ACCOUNT, free_port
from tests.store.samples import append, write_match
from tests.support.play import play_out, say

PGBOUNCER = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
SETTINGS = (
    "SELECT current_setting('synchronous_commit'), current_setting('idle_in_transaction_session_timeout')"
)


@pytest.fixture
def pooled(postgres, database):
    """The database's URL through PgBouncer, with its default settings."""
    if PGBOUNCER is None:
        pytest.skip("This needs PgBouncer: `apt install pgbouncer`.")
    port = free_port()
    with TemporaryDirectory(prefix="lotcast-pgbouncer-") as scratch:
        (folder := Path(scratch)).chmod(0o755)
        (folder / "users").write_text('"lotcast" ""\n')
        (folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n[pgbouncer]\npool_mode = session\n"
            f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = trust\nauth_file = users\n"
        )
        with subprocess.Popen([PGBOUNCER, "-q", "pgbouncer.ini"], cwd=folder, user=ACCOUNT) as process:
            while not _listens(port):
                assert process.poll() is None
                time.sleep(0.02)
            yield database.replace(f":{postgres.port}/", f":{port}/")
            process.kill()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


async def test_nodes_play_expel_and_back_up_through_pgbouncer(pooled, nodes, tmp_path):
    nodes.database = pooled
    one, two = await nodes.add(), await nodes.add()
    assert tuple((await one.store.run(lambda sql: sql(SETTINGS)))[0]) == ("on", "10s")
    ann = await (await one.client()).create("lots")
    await play_out(ann, await (await two.client()).join(ann.id))
    query = "SELECT array_agg(pid) FROM pg_stat_activity WHERE application_name = $1"
    sessions = set(await nodes.sql(query, one.store.node))
    await nodes.freeze(one)
    while sessions & set(await nodes.sql("SELECT array_agg(pid) FROM pg_stat_activity")):
        await asyncio.sleep(0.02)
    assert (await (await two.client()).watch(ann.id)).result == ann.result
    await Cluster(pooled).backup(tmp_path / "backup")


@pytest.mark.parametrize(("given", "used"), [("off", "on"), ("local", "on"), ("remote_apply",) * 2])
async def test_commits_are_made_durable_and_never_weaker(postgres, database, given, used):
    postgres.query(database, f"ALTER ROLE lotcast SET synchronous_commit = {given}")
    try:
        store = await PostgresStore.open(database)
        assert (await store.run(lambda sql: sql(SETTINGS)))[0][0] == used
        await store.close()
    finally:
        postgres.query(database, "ALTER ROLE lotcast RESET synchronous_commit")


async def test_a_restored_dump_or_a_recovery_is_noticed_by_an_ordinary_role(postgres, database):
    async def restored(new_room):
        store = await PostgresStore.open(url)
        await store.write([append(new_room, 1)])
        found = [each.restored for room in "abcd" if (each := await store.read(room))]
        await store.close()
        return found

    postgres.query(database, "CREATE ROLE ordinary LOGIN; GRANT ALL ON SCHEMA public TO ordinary")
    url = database.replace("lotcast@", "ordinary@")
    assert [await restored("a"), await restored("b")] == [[False], [False, False]]
    dump = postgres.dump(url)
    postgres.query(postgres.emptied_database(), "GRANT ALL ON SCHEMA public TO ordinary")
    postgres.load(url, dump)
    assert await restored("c") == [True, True, False]
    postgres.crash()
    postgres.start()
    assert await restored("d") == [True, True, True, False]


async def test_nothing_is_packed_while_a_node_of_the_last_release_would_miss_it(nodes):
    node = await nodes.add()
    await nodes.sql("INSERT INTO nodes VALUES ('old', 'host', 1, '', '{}', now() + interval '1 hour')")
    await write_match(node.store, "a", [[0]] * 3)
    await node.store.compact()
    assert await nodes.sql("SELECT count(*) FROM packs") == 0
    await nodes.sql("DELETE FROM nodes WHERE id = 'old'")
    while not await nodes.sql("SELECT count(*) FROM packs"):
        await asyncio.sleep(0.05)


async def test_looking_for_a_room_that_has_just_been_loaded_does_not_fence_it(nodes):
    one, two = await nodes.add(), await nodes.add()
    ann = await (await one.client()).create("sticks")
    await (await two.client()).join(ann.id)
    await one.store.run(lambda sql: one.store._settle(ann.id, sql), atomic=True)
    await say(ann, 1)
    assert ann.view == {"sticks": 2}


async def test_a_room_that_was_given_to_a_node_and_never_asked_for_is_loaded(nodes, monkeypatch):
    monkeypatch.setattr(monitor, "ADOPTION_LEASES", 0.1 / LEASE_SECONDS)
    one = await nodes.add()
    ann, _ = await one.match("sticks", table={"clock": {}})
    await one.close()
    two = await nodes.add()
    assert await two.store.locate(ann.id) is None  # For a client that then went away.
    await eventually(lambda: ann.id in two.server.rooms.rooms)


async def test_a_node_may_join_while_a_room_is_being_made(nodes):
    one, release = await nodes.add(), asyncio.Event()
    making = asyncio.create_task(one.server.rooms.create(lambda room: release.wait()))
    await asyncio.sleep(0)
    changed = one.server.journal.posted = Mock(wraps=one.server.journal.posted)
    await nodes.add()
    await eventually(lambda: changed.set.called or one.node.lapsed.done())
    assert not one.node.lapsed.done()
    release.set()
    await making
