import pytest

from lotcast import Plugins
from tests.projects.browsing import Guest
from tests.projects.campaign import Party
from tests.web.browsing import PHONE, chromium, skip_without_chromium


@pytest.fixture
def t():
    """A table with two players."""
    return Party()


@pytest.fixture
async def visit(host):
    """Opens the client in a new browser profile, on a server with every plugin. A console error fails."""
    skip_without_chromium()
    await host.start(Plugins())
    guests = []
    async with chromium() as browser:

        async def arrive(address="", screen=PHONE, token=None):
            guests.append(guest := await Guest.create(browser))
            await guest.open(host.port, address, screen, token)
            return guest

        yield arrive
    assert [error for guest in guests for error in guest.errors] == []
