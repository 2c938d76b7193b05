"""Galactic Struggle: villain events."""

import pytest

from lotcast_duel.testing import NO, dummy, pick, side
from tests.swd.dummies import holding, mod, support, typed, upgrade


def test_fully_operational(duel):
    guns = [support(name, color="red") for name in ("One", "Two")]
    team = (
        typed("leader"),
        support("Three", mod(), color="red"),
        support("Old", color="red", pool="3MD"),
        support(),
    )
    a, b = duel(holding("19009", *guns, *team))
    three = ["One", "Two", "Three"]
    a.play("19009", pick(three, among=three), three, pick("1ID", among="1ID 2RD"), NO, rolls="1ID 2RD 1R 1MD")
    assert (b.damage, a.pool) == ([1], "3MD 2RD 1R 1MD")


def test_i_have_been_expecting_you(duel):
    a, b = duel(holding("19012", pool="1MD"), side(pool="2MD 3MD 1F"))
    a.play("19012", pick(["2MD", "3MD"], among="2MD 3MD 1F"), rolls="1R 2R")
    b.choose(pick("1R", among="1R 2R"))
    assert (b.resources, b.pool) == (1, "1F")


@pytest.mark.parametrize(("pool", "rolls"), [("2MD 3MD", "- -"), ("2MD", "1R")])
def test_i_have_been_expecting_you_removes_what_is_not_resolved(duel, pool, rolls):
    a, b = duel(holding("19012"), side(pool=pool))
    a.play("19012", rolls=rolls)
    assert (b.resources, b.pool) == (0, "")


@pytest.mark.parametrize(("roll", "choices", "after"), [("-", ["Foe"], ("", [1])), ("1R", [], ("1R", [0]))])
def test_i_have_foreseen_it(duel, roll, choices, after):
    a, b = duel(holding("19013", pool="1F"), side(dummy("Foe"), support(pool="3MD")))
    a.play("19013", 0, pick("3MD", among="3MD"), *choices, rolls=roll)
    assert (b.pool, b.damage) == after


def test_i_am_unarmed(duel):
    a, b = duel(holding("19014", pool="1R 2R 1Dr 1Sh", resources=1), holding("19014", pool="+1MD"))
    a.play("19014", "1R", "1Dr", "2R")
    assert (a.resources, a.pool, b.resources, b.can("play", "19014")) == (3, "1Sh", 5, False)


def test_strike_me_down(duel):
    a, b = duel(holding("19015"), side(dummy("Foe", upgrade(pool="3MD"), pool="1ID 1R"), pool="2RD"))
    a.play("19015")
    b.choose(pick("1ID", among="1ID 2RD"))
    assert (a.damage, b.pool) == ([1], "- - 2RD")


def test_strike_me_down_needs_a_resolved_die(duel):
    a, b = duel(holding("19015"), side(pool="3MD1 1R"))
    a.play("19015")
    assert b.pool == "3MD1 1R"


def test_lack_of_vision(duel):
    a, b = duel(holding("19016", pool="1F"), side(pool="2MD 3MD"))
    a.play("19016", pick("2MD", among="1F 2MD 3MD"), "3MD", "1F", rolls="- - 1R")
    assert (a.pool, b.pool, b.to_act) == ("1R", "- -", True)


def test_it_is_your_destiny(duel):
    a, b = duel(holding("19017", pool="-"), side(dummy(pool="1R", sides="1R 1MD 1ID -")))
    a.play("19017", pick("1R", among="1R"), pick("1ID", among="1MD 1ID"), pick("-", among="-"), "3MD")
    assert (a.pool, b.pool) == ("3MD", "1ID")
