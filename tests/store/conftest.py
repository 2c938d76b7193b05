import pytest

from lotcast_sqlite.folder import Folder
from lotcast_sqlite.store import SqliteStore
from tests.cluster.conftest import database as database
from tests.cluster.conftest import postgres as postgres


@pytest.fixture(params=["sqlite", "postgres"])
def url(request):
    return request.getfixturevalue("database") if request.param == "postgres" else None


@pytest.fixture
def opener(url, tmp_path):
    """The `Database` that `store` is in."""
    if url:
        from lotcast_cluster.node import Cluster

    return Cluster(url) if url else Folder(str(tmp_path / "store"))


@pytest.fixture
async def store(url, tmp_path):
    if url:
        from lotcast_cluster.store import PostgresStore

    store = await (PostgresStore.open(url) if url else SqliteStore.open(tmp_path / "store"))
    yield store
    await store.close()
