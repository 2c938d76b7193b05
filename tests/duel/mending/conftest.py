import pytest

from lotcast import Plugins
from lotcast.hosting import Limits, Settings
from tests.duel.rules.made_up import cards, duel
from tests.support.hosting import INSTALLED, Host, Time

__all__ = ["cards", "duel"]


@pytest.fixture(scope="session")
def plugins():
    needed = ("duel", "keywords", "starter", "tables")
    return Plugins(disabled=[name for name in INSTALLED if name not in needed])


@pytest.fixture
async def host(tmp_path, plugins):
    """A server with the duel and its bundled cards, whose time stands still."""
    host = Host(tmp_path / "store")
    host.time, host.settings = Time(), Settings(limits=Limits().without_rates())
    await host.start(plugins)
    yield host
    await host.close()
