import pytest

from tests.accounts.support import BEHIND_A_PROXY, hurry, with_accounts
from tests.support.hosting import Host, Time


@pytest.fixture
async def here(tmp_path, monkeypatch):
    hurry(monkeypatch)
    host = Host(tmp_path / "store")
    host.settings, host.time = BEHIND_A_PROXY, Time()
    await host.start(with_accounts())
    yield host
    await host.close()


@pytest.fixture
def there(here):
    """In `tests/cluster/test_accounts.py` it is another node."""
    return here
