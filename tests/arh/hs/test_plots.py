"""High Stakes: plots."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import blue, red
from tests.swd.games import started


def test_stay_ahead(duel):
    a, b = duel(side("Stay Ahead", pool="1R -"), side(red(pool="2RD")))
    a.claim(YES, pick("-", among="1R -"), "Red")
    assert (a.pool, b.damage) == ("1R", [2])


def test_stay_ahead_ignores_an_opponents_claim(duel):
    a, b = duel(side("Stay Ahead", pool="1R"), side(), turn=1)
    b.claim()
    assert a.to_act


@pytest.mark.parametrize(
    ("roll", "choices", "damage"), [("2MD", ["2MD", "Dummy"], 4), ("2MD", [NO], 0), ("2RD", [], 0)]
)
def test_lightsaber_ignition(duel, roll, choices, damage):
    a, b = duel(side("Lightsaber Ignition", blue(pool="-"), red(pool="1MD")), side())
    a.use("Lightsaber Ignition", *choices, rolls=roll)
    assert (b.damage, a.aside) == ([damage], ["Lightsaber Ignition"])


def test_fortified_position(duel):
    a, _ = started(duel, "Fortified Position", red())
    a.choose(pick("Red", among=["Red", "High Roller", "Dummy"]))
    assert a.shields == [1, 0]


def test_high_stakes(duel):
    a, b = started(duel, "High Stakes")
    assert (a.resources, b.resources) == (3, 3)


@pytest.mark.parametrize(
    ("die", "damage", "shields"), [("3MD", [0, 2, 0], [0, 1, 0]), ("2MD", [0, 2, 0], [1, 1, 0])]
)
def test_protect_the_child(duel, die, damage, shields):
    a, b = duel(
        side(red("Host", card("Beskar Spear", pool="2MD"), pool="3MD")),
        side("Protect The Child", dummy("Grogu", shields=1), red(shields=1), blue()),
    )
    a.resolve(die, "Grogu")
    b.choose(YES, pick("Red", among=["Red", "Blue"]))
    assert (b.damage, b.shields, b["Protect The Child"].exhausted) == (damage, shields, True)


def test_protect_the_child_waits_for_damage_to_get_through(duel):
    a, b = duel(side(pool="1MD"), side("Protect The Child", dummy("Grogu", shields=1), red()))
    a.resolve("1MD", "Grogu")
    assert b.to_act
