"""Galactic Struggle: hero events."""

import pytest

from lotcast_duel.testing import dummy, pick, side
from tests.swd.dummies import blue, holding, mod, red, support, vehicle, yellow


@pytest.mark.parametrize(
    ("pool", "choices", "after"), [("2Sh", ["Hero"], ([2], "")), ("+2Sh", [], ([0], "3MD"))]
)
def test_divert(duel, pool, choices, after):
    a, b = duel(holding("19028", dummy("Hero"), support(pool=pool)), side(pool="3MD"))
    a.play("19028", *choices)
    assert (a.shields, b.pool) == after


def test_break_off_the_attack(duel):
    a, b = duel(holding("19029", pool="2R"), side(pool="3MD 2MD -"))
    a.play("19029", pick("2MD", among="2MD -"))
    assert (a.pool, b.pool) == ("", "3MD -")


@pytest.mark.parametrize(
    ("rolls", "choices", "left"), [("1R 2RD", [pick("3MD", among="1R 2RD 3MD")], ""), ("1ID -", [], "3MD")]
)
def test_fastest_hunk_o_junk(duel, rolls, choices, left):
    a, b = duel(holding("19034", vehicle("Ship", mod()), support()), side(vehicle(), pool="3MD"))
    a.play("19034", *choices, rolls=rolls)
    assert (a.pool, b.pool) == (rolls, left)


def test_rebel_alliance(duel):
    a, b = duel(holding("19035", red(damage=2), yellow(damage=2), dummy(damage=2)), side(blue(damage=2)))
    a.play("19035")
    assert (a.damage, b.damage) == ([1, 1, 2], [1])
