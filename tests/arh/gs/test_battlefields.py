"""Galactic Struggle: battlefields."""

import pytest

from lotcast_duel.testing import YES, pick, side
from tests.swd.dummies import support, vehicle


@pytest.mark.parametrize(("mine", "theirs"), [("1R", "-"), ("-", "3MD")])
def test_emperors_tower(duel, mine, theirs):
    a, b = duel(side(pool=mine), side(pool="3MD"), battlefield="19018")
    a.use("Emperor's Tower")
    assert (a.pool, b.pool) == ("-", theirs)


def test_reactor_shaft(duel):
    a, b = duel(
        side(vehicle("Small", cost=3), vehicle("Tiny"), vehicle(cost=4), support()),
        side(vehicle()),
        battlefield="19036",
    )
    a.claim(YES, pick("Small", among=["Small", "Tiny"]), rolls="1ID")
    assert (a.damage, b.damage, a.pool, a["Small"].exhausted) == ([1], [1], "", False)


def test_reactor_shaft_resolves_a_die_that_is_already_rolled(duel):
    a, _ = duel(side(vehicle(pool="2R")), battlefield="19036")
    a.claim(YES)
    assert (a.damage, a.resources) == ([1], 2)
