import pytest

from lotcast.hosting import Limits, Settings
from lotcast_history import indexing
from tests.history.support import with_history
from tests.support.hosting import Time


@pytest.fixture
async def host(host, monkeypatch):
    """A server whose time stands still, and whose history catches up only when a test says so."""
    monkeypatch.setattr(indexing, "POLL_SECONDS", 3600)
    host.time, host.settings = Time(), Settings(limits=Limits().without_rates())
    await host.start(with_history())
    return host
