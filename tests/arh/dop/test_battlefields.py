"""Display of Power: battlefields."""

import pytest

from lotcast_duel.testing import YES, pick, side
from tests.swd.dummies import event, holding, red


def test_jedi_temple(duel):
    a, b = duel(holding([event(cost=2)], red()), side(pool="1MD 2MD 3MD"), battlefield="22091")
    a.use("22091", "Event", ["2MD", "3MD"], "Red", rolls="- -")
    assert (a.resources, a.shields, b.pool) == (4, [1], "1MD - -")


def test_hangar_bay(duel):
    a, b, c = duel(side(), side(), side(), battlefield="22099")
    a.activate("Dummy", YES, "C")
    assert (b.damage, c.damage, c.player.has_battlefield) == ([0], [1], True)


def test_daiyu_city(duel):
    a, b = duel(side(pool="1F", hand=[event(cost=2), "Filler"]), side(pool="3MD"), battlefield="22107")
    a.use("22107", "Event", pick("2R", among="2MD 2RD 2R"))
    assert (b.pool, b.seen) == ("2R", ["Event"])


@pytest.mark.parametrize(("roll", "resources"), [("1R", (1, 2)), ("-", (1, 1)), ("2RD1", (1, 1))])
def test_jawa_trade_route(duel, roll, resources):
    a, b = duel(side(), side(resources=2), battlefield="22116")
    a.claim(YES, rolls=roll)
    assert (a.resources, b.resources, a.pool) == (*resources, "")
