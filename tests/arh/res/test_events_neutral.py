"""Resurgence: neutral events."""

import pytest

from lotcast_duel.testing import YES, pick, side
from tests.swd.dummies import bounty, downgrade, event, holding, mod, red, support, typed, upgrade, vehicle


def test_force_advantage(duel):
    ability = upgrade(subtypes="ability", color="blue", cost=2)
    a, b = duel(holding("23089", red("Red", ability)), side(hand=1), turn=1)
    b.activate("Dummy")
    assert not a.can("play")
    a.activate("Red", rolls="3MD 1R")
    b.reroll("-", "Filler", rolls="2RD")
    a.play("Force Advantage", pick("2RD", among="1R 2RD"))
    assert (b.pool, a["Upgrade"].exhausted) == ("", True)


def test_cost_of_war(duel):
    a, b = duel(holding("23094", pool="2RD1 2IDi1 +1MD 1R"), side(pool="3MD1"))
    a.play("Cost Of War", pick("2IDi1", among="2RD1 2IDi1 +1MD"))
    assert (a.pool, b.pool, a.damage) == ("2RD1 +1MD 1R", "", [0])


def test_tactical_sacrifice(duel):
    a, b = duel(
        holding("23095", support("Small", color="red", cost=2), support("Big", color="red", cost=4)),
        side(red("Red", upgrade(cost=2), downgrade(cost=1)), support(cost=3)),
    )
    a.play(
        "Tactical Sacrifice", pick("Small", among=["Small"]), pick("Upgrade", among=["Upgrade", "Downgrade"])
    )
    assert (a.discard, b.discard) == (["Small", "Tactical Sacrifice"], ["Upgrade"])


@pytest.mark.parametrize(("shown", "choices", "resources"), [("2R", ["Event"], 5), ("-", [], 6)])
def test_the_long_game(duel, shown, choices, resources):
    a, _ = duel(
        holding(["23096", event(cost=2)], typed("trooper", pool="1R"), vehicle(pool=shown), pool="1F"), side()
    )
    a.play("The Long Game", *choices)
    assert (a.pool, a.resources) == ("- - 1F", resources)


def test_asteroid_field(duel):
    a, b, c = duel(holding("23103", vehicle(pool="-"), pool="1R"), side(pool="- - - - -"), side(pool="1R"))
    a.play("Asteroid Field")
    assert (a.damage, b.damage, c.damage) == ([1], [4], [0])


def test_asteroid_field_needs_your_vehicle_die(duel):
    a, _ = duel(holding("23103", vehicle(), pool="-"), side(vehicle(pool="-")))
    assert not a.can("play")


@pytest.mark.parametrize(("attached", "pool"), [([bounty()], "2RD"), ([], "")])
def test_as_you_wish(duel, attached, pool):
    a, _ = duel(holding("23104", typed("bounty-hunter"), red()), side(red("Red", *attached)))
    a.play("As You Wish", rolls=pool)
    assert a.pool == pool


@pytest.mark.parametrize(("affiliation", "name"), [("villain", "Greedo"), ("hero", "Han Solo")])
def test_going_somewhere_solo(duel, affiliation, name):
    a, b = duel(holding("23105", typed("scoundrel", affiliation=affiliation)), side(pool="1R 2RD"))
    a.play("Going Somewhere, Solo?", pick(name, among=[name]), rolls="2RD")
    assert (b.pool, [die.name for die in a.player.pool]) == ("2RD", [name])


@pytest.mark.parametrize(
    ("twileks", "choices", "pool", "resources"), [(0, [], "2RD", 5), (1, [], "", 5), (2, [YES], "", 6)]
)
def test_lekku_warning(duel, twileks, choices, pool, resources):
    a, b = duel(holding("23110", *[typed("twilek")] * twileks), side(pool="2RD"))
    a.play("Lekku Warning", *choices)
    assert (b.pool, a.resources) == (pool, resources)


def test_mechanical_efficiency(duel):
    a, _ = duel(holding("23111", typed("droid", mod(pool="1R"), pool="1F"), pool="2R"), side())
    a.play("Mechanical Efficiency", pick("1R", among="1F 1R"))
    assert a.resources == 8


@pytest.mark.parametrize(("charms", "choices", "damage"), [(3, ["Red"], 2), (1, [], 0)])
def test_suspicion(duel, charms, choices, damage):
    a, b = duel(holding("23112"), side(red(tokens={"charm": charms})))
    a.play("Suspicion", "Red", *choices)
    assert (b["Red"].count("charm"), b.damage) == (0, [damage])
