import pytest

from tests.ladders.support import Ladder, with_ladders
from tests.support.hosting import Host, Time


@pytest.fixture
async def host(tmp_path):
    """A server whose clock stands still, and so has no limits on rates."""
    host = Host(tmp_path / "store")
    host.time = Time()
    await host.limit(with_ladders(), **vars(host.settings.limits.without_rates()))
    yield host
    await host.close()


@pytest.fixture
async def ladder(host):
    return await Ladder.open(host)
