"""Resurgence: battlefields."""

import pytest

from lotcast_duel.testing import YES, pick, side
from tests.swd.dummies import blue, event, red, upgrade


def test_the_tower(duel):
    hand = [event("Two", cost=2), event("Three", cost=3), event("Again", cost=3)]
    a, b = duel(side(), side(hand=hand, resources=9), battlefield="23093")
    a.end_round(3)
    a.activate("Dummy", rolls="1R")
    b.play("Two")
    a.passes()
    b.play("Three")
    a.choose(pick("3MD", among="3MD 3RD"))
    a.passes()
    b.play("Again")
    assert (a.pool, a.to_act) == ("3MD", True)


def test_the_tower_counts_each_opponent_apart(duel):
    a, b, c = duel(side(), side(hand=event(cost=1)), side(hand=event(cost=1)), battlefield="23093")
    a.end_round(1)
    a.activate("Dummy", rolls="-")
    b.play("Event")
    a.choose("1R")
    c.play("Event")
    a.choose("1F")
    assert a.pool == "1F"


def test_imperial_prison_complex(duel):
    a, b = duel(
        side(pool="1R 2R"), side(red(pool="-"), blue("Blue", upgrade(pool="1R"))), battlefield="23101"
    )
    a.claim(YES)
    assert (a.damage, b.damage) == ([1], [1, 0])


@pytest.mark.parametrize(
    ("rolls", "choices", "pool"),
    [("3MD", [pick("1F", among="1F"), pick("2MD", among="1MD 2MD")], "3MD 2MD"), ("3RD", [], "3RD 1F")],
)
def test_garsas_sanctuary(duel, rolls, choices, pool):
    a, _ = duel(side(pool="1R 1F"), side(), battlefield="23109")
    a.use("Garsa's Sanctuary", "Melee", "1R", *choices, rolls=rolls)
    assert a.pool == pool


def test_rix_road(duel):
    a, b, c = duel(*[side(pool="1R", hand=1)] * 3, battlefield="23118")
    a.claim(YES)
    b.choose("Remove")
    c.choose("Discard")
    assert [(each.pool, len(each.hand)) for each in (a, b, c)] == [("1R", 1), ("", 1), ("1R", 0)]
