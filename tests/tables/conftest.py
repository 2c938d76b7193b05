import pytest

from lotcast.hosting import Limits, Settings
from tests.support.hosting import Time, with_tables


@pytest.fixture
async def host(host):
    """A server with the test games and the tables plugin, whose time stands still."""
    host.time = Time()
    host.settings = Settings(limits=Limits().without_rates())
    await host.start(with_tables())
    return host
