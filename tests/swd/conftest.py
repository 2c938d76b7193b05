import pytest

from lotcast import Plugins
from lotcast_duel.library import Library


@pytest.fixture(scope="session")
def library(real_cards):
    """Not `real_library`, since the cards that these tests make up would stay in it."""
    return Library(Plugins(cards=real_cards))
