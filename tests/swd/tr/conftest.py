import pytest

from lotcast_duel.api import CardSet, downgrades, one, supports
from lotcast_duel.state.abilities import Script
from lotcast_duel.testing import dummy


@pytest.fixture
def recall(library, monkeypatch):
    """An event that sends any support or downgrade to its owner's hand, which no real card can do."""
    cards = CardSet()

    @cards.event("kit-recall")
    async def send_back(do):
        await do.to_hand(one(supports | downgrades))

    monkeypatch.setitem(library.scripts, "kit-recall", Script(cards.abilities))
    return dummy("Recall", type="event", code="kit-recall")
