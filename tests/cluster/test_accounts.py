"""The tests of `tests/accounts/test_community.py`, with `here` and `there` on two nodes."""

from contextlib import asynccontextmanager

import pytest

from tests.accounts import test_community
from tests.accounts.support import BEHIND_A_PROXY, hurry, with_accounts
from tests.support.hosting import Time

globals().update({name: test for name, test in vars(test_community).items() if name.startswith("test_")})


@pytest.fixture
async def here(database, monkeypatch):
    hurry(monkeypatch)
    async with node(database, Time()) as host:
        yield host


@pytest.fixture
async def there(database, here):
    async with node(database, here.time) as host:
        yield host


@asynccontextmanager
async def node(database, time):
    from tests.cluster.nodes import NodeHost

    host = NodeHost(database)
    host.settings, host.time = BEHIND_A_PROXY, time
    await host.start(with_accounts())
    yield host
    await host.close()
