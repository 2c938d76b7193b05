import asyncio

import pytest

from lotcast.store.interface import StoreError
from tests.cluster.postgres import free_port


async def test_nodes_may_migrate_at_once_and_a_newer_format_is_refused(database, monkeypatch):
    from lotcast_cluster import schema
    from lotcast_cluster.store import PostgresStore

    with pytest.raises(StoreError, match="no store in that database"):
        await PostgresStore.visit(database)
    with monkeypatch.context() as future:
        future.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "CREATE TABLE later ()"])
        for store in await asyncio.gather(*(PostgresStore.open(database) for _ in range(3))):
            await store.close()
    with pytest.raises(StoreError, match="this server reads up to"):
        await PostgresStore.open(database)


async def test_a_database_out_of_reach_is_reported_without_its_password(postgres, shell):
    shell.use_only_test_games()
    url = f"postgresql://lotcast:swordfish@127.0.0.1:{free_port()}/lotcast"
    status, out, err = await shell.run("serve", "--port", 0, "--database", url)
    assert status == 1 and "The server cannot start: PostgreSQL" in err
    assert "swordfish" not in out + err
