"""Resurgence: villain events."""

import pytest

from lotcast_duel.testing import YES, pick, side
from tests.swd.dummies import blue, event, holding, red, support, typed, upgrade, yellow


def test_anger_and_power_counts_damage_taken(duel):
    a, b = duel(
        holding("23006", red("Red", upgrade(pool="-"), shields=1, pool="- 1R"), support(pool="-")), side()
    )
    a.play("Anger And Power", 3, pick("Red:-", among=["Red:-", "Upgrade:-"]), "Dummy")
    assert (a.damage, b.damage) == ([2], [2])


def test_dark_forces_on_your_own_die(duel):
    a, b = duel(holding("23007", blue(pool="1R")), side(pool="3MD 2R 3R"))
    a.play("Dark Forces", YES, "1R", pick("2R", among="2R"))
    assert (a.resources, a.pool, b.pool) == (4, "-", "3R")


def test_dark_forces_without_a_blue_character(duel):
    a, b = duel(holding("23007"), side(pool="3MD 2R"))
    a.play("Dark Forces", YES, "2R")
    assert (b.pool, b.to_act) == ("3MD -", True)


def test_just_reward(duel):
    a, b = duel(holding("23008", blue(pool="1F")), side(pool="3R1 4MD"))
    a.play("Just Reward", pick("3R1", among="1F 3R1"), "Dummy")
    assert (b.resources, b.damage, b.pool) == (3, [3], "4MD")


def test_just_reward_needs_a_blue_character(duel):
    a, _ = duel(holding("23008"), side(blue()))
    assert not a.can("play")


def test_effective_intelligence(duel):
    a, b = duel(
        holding("23019"), side(hand=[event("One", cost=1), event("Uno", cost=1), event("Two", cost=2)])
    )
    a.play("Effective Intelligence")
    b.choose(pick("Uno", among=["One", "Uno"]))
    assert (b.discard, a.seen) == (["Uno"], ["One", "Two", "Uno"])


def test_reserve_attack(duel):
    a, b = duel(holding(["23020", event()]), side(red()))
    assert not a.can("play", "Reserve Attack")
    a.play("Event")
    b.passes()
    a.play("Reserve Attack", "Red")
    assert (b.damage, a.to_act) == ([2], True)


def test_reserve_attack_after_a_claim(duel):
    a, b = duel(holding("23020"), side(), turn=1)
    b.claim()
    assert not a.can("play")


def test_uncharted_tactics(duel):
    a, b = duel(holding("23021", red(), deck=[event(cost=2)]), side(pool="1R 2RD 3MD"))
    a.play("Uncharted Tactics", pick("2RD", among="1R 2RD"))
    assert (a.deck, b.pool) == ([], "1R 3MD")


@pytest.mark.parametrize(("theirs", "damage"), [("Red", ([3], [3])), ("Dummy", ([0], [3]))])
def test_raise_the_stakes(duel, theirs, damage):
    a, b = duel(holding("23035", red()), side(pool="1R"))
    a.play("Raise The Stakes", "Dummy")
    b.choose(theirs, rolls="3MD")
    assert ((a.damage, b.damage), b.pool) == (damage, "")


@pytest.mark.parametrize(
    ("discard", "choices", "pool"),
    [(["23036"], ["Filler", pick("2R", among="2R 1RD")], "3R"), ([], [], "2R 3R")],
)
def test_scum_and_villainy(duel, discard, choices, pool):
    a, b = duel(
        holding(["23036", "Filler"], typed("scoundrel", pool="1RD"), discard=discard), side(pool="3MD 2R 3R")
    )
    a.play("Scum And Villainy", *choices)
    assert b.pool == pool


@pytest.mark.parametrize(
    ("holder", "damage"), [(yellow(pool="-"), 2), (red(pool="-"), 0), (yellow(pool="1R"), 0)]
)
def test_unlucky_for_some(duel, holder, damage):
    a, b = duel(holding("23037", holder), side())
    a.play("Unlucky For Some")
    assert b.damage == [damage]


def test_deceit(duel):
    a, b = duel(holding("23044", pool="1Dc 2Dc 3Dc 1R"), side(hand=1))
    a.play("Deceit", pick("3ID", among="1ID 2ID 3ID"), "2ID")
    assert (b.damage, b.hand, a.pool) == ([5], ["Filler"], "1Dc 1R")
