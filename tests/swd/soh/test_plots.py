"""Spark of Hope: plots."""

import pytest

from lotcast_duel.testing import YES, dummy, side
from tests.swd.building import problems
from tests.swd.dummies import bounty, typed
from tests.swd.games import started


def test_order_66(duel):
    a, b = started(duel, "Order 66", first=[4])
    assert (a.deck + a.hand).count("Execute Order 66") == 4
    assert (a["High Roller"].subtypes, b["Dummy"].subtypes) == (set(), {"jedi"})


@pytest.mark.parametrize(("friends", "payment"), [(["R2-D2", "C-3PO"], ["Spot"]), (["R2-D2"], [])])
def test_fateful_companions(duel, friends, payment):
    a, b = duel(side("Fateful Companions", "Ewok Warrior", *map(dummy, friends), resources=1))
    a.activate("Ewok Warrior", ["Ewok Warrior", "Fateful Companions"], YES, YES, *payment, YES)
    assert (b.damage, a.resources, a["Fateful Companions"].exhausted) == ([2], len(payment), True)


def test_temporary_truce(library):
    team = "11002 11057 11119"
    assert problems(library, team, ["11010", "11067"]) == []
    assert problems(library, team, ["11154"], about="Inflict Pain")
    assert problems(library, "11002 11001 11119", about="Temporary Truce")


@pytest.mark.parametrize(("count", "damage"), [(2, 1), (3, 2)])
def test_any_means_necessary(duel, count, damage):
    a, b = duel(
        side("Any Means Necessary", typed("bounty-hunter", pool="-"), pool="1R"),
        side(dummy("Foe", *[bounty()] * count, shields=1)),
    )
    a.use("Any Means Necessary", "Foe")
    assert (b.damage, a.pool, a["Any Means Necessary"].exhausted) == ([damage], "1R", True)
