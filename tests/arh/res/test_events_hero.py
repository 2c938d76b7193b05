"""Resurgence: hero events."""

import pytest

from lotcast_duel.testing import YES, dummy, pick, side
from tests.swd.dummies import blue, holding, red, support, typed, upgrade


@pytest.mark.parametrize(("hero", "damage", "pool"), [(blue(), 1, "4ID"), (red(), 0, "")])
def test_desperate_power(duel, hero, damage, pool):
    a, _ = duel(holding("23049", hero), side(blue()))
    a.play("Desperate Power", *["A/Blue"] * damage, rolls=pool)
    assert (a.damage, a.pool) == ([damage], pool)


@pytest.mark.parametrize(("damage", "pool"), [(1, "1R"), (0, "2RD 1R")])
def test_healing_touch_renewed(duel, damage, pool):
    a, b = duel(
        side(blue(), discard="23050", resources=1),
        side(red("Red", upgrade(pool="1R"), pool="2RD", damage=damage)),
    )
    a.play("Healing Touch")
    assert (b.damage, b.pool, a.resources, a.aside) == ([0], pool, 0, ["Healing Touch"])


def test_sanctuary_renewed(duel):
    a, b = duel(side(red(), discard="23051", resources=3), side(pool="2RD"))
    a.play("Sanctuary", "Red")
    assert (a.shields, b.pool, a.resources) == ([2], "", 0)


def test_endure(duel):
    a, b = duel(holding("23062", red()), side(pool="2RD +3RD 3MD1 3IDi1 1R"))
    a.play("Endure", pick(["2RD", "+3RD"], among="2RD +3RD"))
    b.choose(["+3RD"], "Red")
    assert (a.damage, b.pool) == ([3], "3MD1 3IDi1 1R")


def test_resurgence_after_healing(duel):
    a, b = duel(side(dummy(damage=1, pool="1R"), "25027", hand="23063"), side(red(pool="2RD")))
    a.use("Porg", "Dummy", "Resurgence")
    a.choose(pick("3MD", among="1MD 2MD 3MD 1RD 2RD 3RD 1ID"), pick("-", among="1Sh 1R 2R 1Dr 1Dc 1F -"))
    assert (a.pool, b.pool, a.hand) == ("3MD", "-", [])


@pytest.mark.parametrize(("more", "damage"), [(0, 2), (2, 3)])
def test_troopers_advance(duel, more, damage):
    squads = [support(subtypes="trooper")] * more
    a, b = duel(
        holding("23064", typed("trooper", pool="1ID 1R"), *squads, pool="2RD"), side(typed("trooper"))
    )
    a.play("Troopers' Advance")
    assert b.damage == [damage]


@pytest.mark.parametrize(("own", "lowest", "left"), [("3MD", "1F", "2RD"), ("-", "-", "1F 2RD")])
def test_for_the_greater_good(duel, own, lowest, left):
    a, b = duel(holding("23075", pool="1R"), side(pool="3MD 3RD"))
    a.play("For The Greater Good", pick(lowest, among=lowest), rolls=f"{own} 1F 2RD")
    assert b.pool == left


def test_nobodys_listening(duel):
    a, b = duel(holding("23076", red(damage=2, pool="1R"), support()), side(pool="2RD"))
    a.play("Nobody's Listening!", YES, "Red", "Support")
    assert (b.pool, a.hand, a.damage, a["Support"].count("resource")) == ("", ["Filler"], [1], 1)


def test_the_axe_forgets_punishes_the_attacker(duel):
    a, b, c = duel(holding("23077", red()), side(pool="1RD", hand=1), side(hand=1))
    assert not a.can("play")
    a.passes()
    b.resolve("1RD", "Red")
    c.passes()
    a.play("The Axe Forgets")
    assert (b.hand, len(b.deck), c.discard) == ([], 9, [])
