import pytest

from tests.projects.campaign import Party


@pytest.fixture
def t():
    """A table with two players."""
    return Party()
