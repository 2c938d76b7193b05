"""Display of Power: hero events."""

import pytest

from lotcast_duel.testing import dummy, pick, side
from tests.swd.dummies import blue, holding, red, support, typed, upgrade, vehicle, yellow


def test_binary_force(duel):
    a, _ = duel(side(blue(), support(pool="1MD"), discard="22048", resources=1), side(pool="1R"))
    a.play("22048", "Blue", "3RD", pick("2R", among="1R 2R"), rolls="3RD")
    assert (a.pool, a.resources, a.aside) == ("1MD 2R", 0, ["Binary Force"])


def test_may_the_force_be_with_you(duel):
    a, b = duel(holding("22049", pool="2Re"), side(pool="1MD 2MD 3MD"))
    a.play("22049", ["2MD", "3MD"], pick("3RD", among="3RD -"), rolls="3RD -")
    assert b.pool == "1MD -"


def test_wield_the_force(duel):
    a, b = duel(holding("22050", red()), side(pool="-"))
    a.play("22050", "Red", rolls="2R")
    assert (a.shields, b.pool, a.to_act) == ([2], "2R", True)


def test_reckless_advance(duel):
    a, b = duel(holding("22061", red("Red", upgrade(), upgrade()), blue(pool="1R")), side(hand=3))
    a.play("22061", "Resource", pick("Red", among=["Red", "Upgrade"]), "Upgrade", rolls="1R 2R 1F")
    b.play("Filler")
    b.play("Filler")
    assert (a.resources, a.pool, a.to_act) == (9, "1R 1F", True)


def test_this_is_our_rebellion(duel):
    a, b = duel(holding("22062", red(pool="1R 1MD"), blue(pool="2R")), side(pool="1R 2R 1F"))
    a.play("22062", pick(["1R", "2R"], among="1R 2R"))
    assert (a.pool, b.pool) == ("1MD 2R", "1F")


@pytest.mark.parametrize(("pile", "choices", "damage"), [(["22063"], ["Red"], 1), ([], [], 3)])
def test_vision_of_hope(duel, pile, choices, damage):
    a, b = duel(holding("22063", red(damage=3), discard=pile), holding("22063", pool="1R"))
    a.play("22063", *choices)
    assert (a.damage, b.pool, b.can("play")) == ([damage], "", False)


@pytest.mark.parametrize(
    ("pool", "choices", "after"), [("2R1", [], (7, [0])), ("2Ri1", ["Red"], (6, [1])), ("1R", [], (6, [0]))]
)
def test_a_step_ahead(duel, pool, choices, after):
    a, _ = duel(holding("22073", red(pool=pool)), side(pool="2R1 2Ri1"))
    a.play("22073", *choices)
    assert (a.resources, a.shields) == after


def test_asteroid_sanctuary(duel):
    a, _ = duel(holding("22074", red(damage=3, pool="1R"), vehicle(pool="-")), side(dummy(damage=1)))
    a.play("22074", pick("Red", among=["Red"]))
    assert (a.damage, a.pool, a.to_act) == ([1], "1R", True)


@pytest.mark.parametrize(("resources", "choices", "damage"), [(1, ["-", "4MD1", "Dummy"], 4), (0, [], 0)])
def test_fight_for_the_cause(duel, resources, choices, damage):
    a, b = duel(
        holding("22075", yellow(subtypes="leader", pool="-", sides="4MD1 1RD 1R -"), resources=resources)
    )
    a.play("22075", *choices)
    assert (b.damage, b.resources) == ([damage], resources)


@pytest.mark.parametrize("victim", ["Scoundrel", "Red"])
def test_quite_the_mercenary(duel, victim):
    team = typed("scoundrel", pool="-"), yellow(subtypes="scoundrel", damage=1), red(pool="1R")
    a, b = duel(holding("22076", *team), side(pool="3MD"), turn=1)
    b.resolve("3MD", victim)
    assert a.can("play") == (victim == "Scoundrel")
    if a.can("play"):
        a.play("22076", "2R")
        assert (a.damage, a.pool) == ([1, 1, 0], "2R 1R")
