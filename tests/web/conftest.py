from collections import defaultdict
from pathlib import Path

import pytest
import pytest_asyncio

from tests.support.board import BoardType
from tests.support.hosting import Host, Offer, bundled
from tests.support.sticks import SticksType
from tests.web.browsing import Visitor, chromium, skip_without_chromium
from tests.web.quiz import Quiz

SCALE = 0.25
"""Layout is the same at any scale, and there is no graphics card to fill the pixels."""


@pytest.fixture(scope="session")
def plugins(tmp_path_factory):
    skip_without_chromium()
    return bundled(quiz=Quiz(tmp_path_factory.mktemp("cards")), toys=Offer(SticksType(), BoardType()))


def pytest_collection_modifyitems(items):
    """The browser belongs to one event loop, so the tests that share it run in that loop."""
    for item in items:
        if pytest_asyncio.is_async_test(item) and item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


@pytest_asyncio.fixture(loop_scope="session")
async def site(tmp_path, plugins):
    """A server with the bundled plugins, the quiz cards, and two games that have no view."""
    host = Host(tmp_path / "store")
    await host.start(plugins)
    yield host
    await host.close()


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser(plugins):
    async with chromium(lean=True) as browser:
        yield browser


@pytest.fixture(scope="session")
def idle_visitors():
    return defaultdict(list)


@pytest_asyncio.fixture(loop_scope="session")
async def visit(site, browser, idle_visitors):
    """Opens the client in an empty browser profile. An error in its console fails the test."""
    visitors = []

    async def arrive(*arguments, kind=Visitor, **options):
        if not (idle := idle_visitors[kind]):
            idle.append(await kind.create(browser, device_scale_factor=SCALE, has_touch=True))
        visitors.append(visitor := idle.pop())
        await visitor.open(site.port, *arguments, **options)
        return visitor

    yield arrive
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        await visitor.forget()
        idle_visitors[type(visitor)].append(visitor)
    assert errors == []
