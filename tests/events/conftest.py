import pytest

from lotcast.hosting import Limits, Settings
from tests.events.support import with_events
from tests.support.hosting import Host, Time


@pytest.fixture
async def host(tmp_path):
    """A server with tournaments and the test games, whose time stands still."""
    host = Host(tmp_path / "store")
    host.time, host.settings = Time(), Settings(limits=Limits().without_rates())
    await host.start(with_events())
    yield host
    await host.close()
