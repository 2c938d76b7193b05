"""Seeking Answers: battlefields."""

import pytest

from lotcast_duel.testing import NO, YES, pick, side
from tests.swd.dummies import blue, event, red, support


@pytest.mark.parametrize(
    ("choices", "after"), [(["Support"], (0, [], [0])), ([NO, "Red"], (1, ["Support"], [1]))]
)
def test_monastery(duel, choices, after):
    a, _ = duel(side(red(), deck=[support(cost=1), "Filler"], resources=1), battlefield="21088")
    a.use("21088", *choices)
    assert (a.resources, a.discard, a.shields) == after


@pytest.mark.parametrize(("junk", "gained"), [(support(), 1), (event(), 0)])
def test_death_star_ii_wreckage(duel, junk, gained):
    a, b = duel(side(), side(discard=[junk]), battlefield="21094")
    a.claim(YES)
    assert (a.resources, len(b.aside)) == (gained, gained)


def test_the_dune_sea_counts_each_opponent(duel):
    a, b, c = duel(side(hand=2), side(hand=4), side(hand=4), battlefield="21101")
    a.reroll([], "Filler")
    for each in (b, c):
        each.reroll([], "Filler")
        a.choose(YES)
        each.choose("Filler")
    a.passes()
    b.reroll([], "Filler")
    assert (len(a.hand), len(b.hand), len(c.hand), c.to_act) == (1, 1, 2, True)


@pytest.mark.parametrize(
    ("rolls", "choices", "damage"),
    [
        ("1R 2R", [], ([0], [1])),
        ("2R -", [], ([1], [0])),
        ("1R 1F", [pick("Blue", among=["Red", "Blue"])], ([0], [1])),
    ],
)
def test_substrata(duel, rolls, choices, damage):
    a, b = duel(side(red(pool="-")), side(blue(pool="-"), support(pool="-")), battlefield="21113")
    a.use("21113", *choices, rolls=rolls)
    assert (a.damage, b.damage) == damage
