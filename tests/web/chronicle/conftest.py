from functools import partial

import pytest

from tests.web.browsing import PHONE
from tests.web.chronicle.guests import Guest


@pytest.fixture
def host(site):
    return site


@pytest.fixture
def visit(visit):
    return partial(visit, kind=Guest, screen=PHONE)
