"""Unlikely Heroes: battlefields."""

import pytest

from lotcast_duel.testing import NO, YES, card, pick, side
from tests.swd.dummies import blue, event, red, upgrade, yellow


def test_palace_of_the_jedi(duel):
    a, b = duel(side(red(damage=2)), side(blue(), yellow()), battlefield="Palace Of The Jedi")
    a.use("Palace Of The Jedi", rolls="Sp")
    b.passes()
    a.resolve("Sp", pick("Red", among=["Red"]), pick("Blue", among=["Blue", "Yellow"]))
    assert (a.damage, b.damage) == ([1], [1, 0])


@pytest.mark.parametrize(("turn", "pool"), [(0, "1R"), (1, "")])
def test_palace_of_the_jedi_changes_hands(duel, turn, pool):
    seats = [*duel(side(), side(), battlefield=card("Palace Of The Jedi", pool="1R"), turn=turn)]
    seats[turn].claim()
    assert seats[0].pool == pool


@pytest.mark.parametrize(("answer", "gain"), [("2R", 2), (NO, 0)])
def test_tipoca_city(duel, answer, gain):
    a, _ = duel(side(pool="-"), side(pool="1F"), battlefield="Tipoca City")
    a.use("Tipoca City", answer, rolls="2R")
    assert a.resources == gain


@pytest.mark.parametrize(
    ("roll", "choices", "pool", "gain"), [("1R", ["1R"], "", 1), ("1R", [NO], "1R", 0), ("-", [], "-", 0)]
)
def test_tipoca_city_claimed(duel, roll, choices, pool, gain):
    a, b = duel(side(pool="1F"), side(pool="3RD", hand=1), battlefield="Tipoca City")
    a.claim(YES, *choices, rolls=roll)
    assert (b.pool, b.resources, a.resources) == (pool, gain, 0)


def test_undercity(duel):
    a, _ = duel(side(hand=event("Old"), deck=[event("New"), event("Next")]), side(), battlefield="Undercity")
    a.use("Undercity", pick("Old", among=["Old", "New"]))
    assert (a.hand, a.deck) == (["New"], ["Next", "Old"])


def test_undercity_with_an_empty_deck(duel):
    a, _ = duel(side(hand=event("Old"), deck=0), side(), battlefield="Undercity")
    a.use("Undercity")
    assert a.hand == ["Old"]


def test_undercity_claimed(duel):
    a, _ = duel(side(), side(), battlefield="Undercity")
    a.claim(YES)
    assert a.hand == ["Filler"]


def test_high_valley(duel):
    a, _ = duel(
        side(red("Grunt", upgrade(pool="2R"), pool="1R 1F"), blue(unique=True, pool="2R")),
        side(),
        battlefield="High Valley",
    )
    a.use("High Valley", pick("1R", among="1R 1F"))
    assert a.resources == 2
