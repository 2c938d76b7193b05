"""Redemption: villain events."""

import pytest

from lotcast_duel.testing import card, dummy, pick, side
from tests.swd.dummies import blue, downgrade, holding, red, typed


def test_chant_of_resurrection(duel):
    a, _ = duel(holding("15007", typed("witch"), card("11004", exhausted=True)))
    old = a["Nightsister Zombie"]
    a.play("15007")
    assert (len(a.cards("Nightsister Zombie")), a["Witch"].exhausted) == (4, True)
    a.end_round()
    assert a.cards("Nightsister Zombie") == [old]


@pytest.mark.parametrize(("gear", "health", "after"), [([], 3, (2, [1, 6])), ([downgrade()], 4, (3, [6, 6]))])
def test_force_drain(duel, gear, health, after):
    a, _ = duel(
        holding("15008", blue(damage=6), red(damage=6)), side(dummy("Foe", *gear, health=health), dummy())
    )
    a.play("15008", pick("Foe", among=["Foe", "Dummy"]))
    assert (a.resources, a.damage, a["Blue"].exhausted) == (*after, True)


def test_your_powers_are_weak(duel):
    a, b = duel(holding("15009", typed("sith", pool="1MD")), side(pool="1R 2R 1F 3MD"))
    a.play("15009", "Melee", pick(["1R", "2R", "1F"], among="1R 2R 1F 3MD"), rolls="1MD 1RD 2MD")
    assert b.pool == "- 3MD"


def test_enfilading_fire(duel):
    team = red(pool="1RD 2MD"), red("Star", unique=True, pool="3RD"), blue(pool="3MD")
    a, b, c = duel(holding("15017", *team), side(), side(red(), blue()))
    a.play("15017", 2, pick("1RD", among="1RD 2MD"), "C")
    assert (a.resources, b.damage, c.damage) == (4, [0], [3, 3])


@pytest.mark.parametrize(("color", "pool"), [("red", "-"), ("blue", "")])
def test_offensive_position(duel, color, pool):
    a, b = duel(holding("15096", dummy(points=(17,))), holding("15018", dummy(color=color, pool="3MD")))
    a.play("15096")
    b.play("15018")
    assert (b.pool, b.player.has_battlefield) == (pool, True)


def test_reckless_charge(duel):
    team = (
        red("One", exhausted=True),
        red("Two", exhausted=True, health=3),
        red("Three", exhausted=True),
        red(unique=True),
        blue(),
    )
    a, _ = duel(holding("15019", *team), side(red()))
    a.play("15019", pick(["One", "Two"], among=["One", "Two", "Three"]))
    assert (a.damage, a["One"].exhausted, a["Three"].exhausted) == ([3, 0, 0, 0], False, True)


@pytest.mark.parametrize(("troops", "resources"), [(2, 2), (1, 0)])
def test_salvage_the_assault(duel, troops, resources):
    a, _ = duel(side(*[red()] * troops, red("Star", unique=True), hand="15020"))
    a.play("15020")
    assert (a.resources, a["Red"].exhausted, a["Star"].exhausted) == (resources, True, False)


@pytest.mark.parametrize(("resources", "choices", "damage"), [(1, ["C"], 3), (0, [], 0)])
def test_everybody_profits(duel, resources, choices, damage):
    a, _, c = duel(holding("15030", resources=resources), side(), side())
    a.play("15030", *choices)
    assert (a.resources, c.resources, c.damage) == (0, resources, [damage])


@pytest.mark.parametrize(
    ("subtype", "theirs", "left"), [("pirate", 0, "3MD"), ("scoundrel", 1, "3MD"), ("spy", 1, "2MD 3MD")]
)
def test_salvage_run(duel, subtype, theirs, left):
    a, b = duel(
        holding("15031", typed(subtype, pool="1R"), resources=2), side(pool="2MD 3MD", resources=theirs)
    )
    a.play("15031")
    assert (a.resources, b.resources, b.pool) == (theirs, 0, left)


def test_triple_dark_attack(duel):
    a, b = duel(holding("15032", typed("pirate"), dummy()), side(red(), blue()))
    a.play("15032", pick("Red", among=["Red", "Blue"]), pick("Pirate", among=["Pirate"]), rolls="1R 2R")
    assert (b.pool, a.pool, a.to_act) == ("1R", "2R", True)


def test_triple_dark_attack_needs_a_ready_opponent(duel):
    a, _ = duel(holding("15032", typed("pirate")), side(red(exhausted=True)))
    a.play("15032")
    assert (a.pool, a.to_act) == ("", True)
