"""Redemption: neutral events."""

import pytest

from lotcast_duel.testing import NO, card, dummy, pick, side
from tests.swd.dummies import blue, holding, red, typed, upgrade, yellow


@pytest.mark.parametrize(("choices", "after"), [(["Sp", "Gain"], ("1R", 1)), ([NO], ("1R Sp", 0))])
def test_harness_the_force(duel, choices, after):
    a, _ = duel(holding("15074", blue("Blue", card("15094", pool="-"), pool="1R"), resources=1))
    a.play("15074", pick("Sp", among="Sp"), *choices)
    assert (a.pool, a.resources) == after


@pytest.mark.parametrize(("weapons", "rolls", "left"), [(2, "2R 1R", "2R"), (1, "", "2MD 3MD")])
def test_rising_whirlwind(duel, weapons, rolls, left):
    a, b = duel(
        holding("15075", blue("Blue", *[upgrade(subtypes="weapon")] * weapons, upgrade())),
        side(pool="2MD 3MD"),
    )
    a.play("15075", rolls=rolls)
    assert b.pool == left


@pytest.mark.parametrize(
    ("ally", "choices", "left"),
    [("ewok spy", [pick("1RD", among="1RD -")], "3MD 2RD -"), ("spy", [], "3MD 2RD 1RD -")],
)
def test_power_of_the_tribe(duel, ally, choices, left):
    a, b = duel(holding("15080", typed("ewok"), typed(ally)), side(pool="2MD 3MD 2RD 1RD -"))
    a.play("15080", "2MD", *choices)
    assert b.pool == left


def test_small_battles_won(duel):
    a, _ = duel(side(red(pool="1R 2R"), pool="1F", hand="15081"))
    a.play("15081", pick("1R", among="1R"))
    assert (a.resources, a.pool) == (1, "1R 2R 1F")


@pytest.mark.parametrize(
    ("control", "choices", "shields"), [(0, [{"Blue": 1, "Red": 1}], [1, 0, 1]), (1, [], [0, 0, 0])]
)
def test_tactical_retreat(duel, control, choices, shields):
    a, b = duel(holding("15082", red(), red(), blue()), side(red()), control=control)
    a.play("15082", *choices)
    assert (a.shields, b.player.has_battlefield) == (shields, True)


@pytest.mark.parametrize(("theirs", "after"), [(5, (4, 1)), (0, (0, 1))])
def test_unfair_trade(duel, theirs, after):
    a, b, c = duel(holding("15091", pool="1Dr 1R", resources=1), side(resources=9), side(resources=theirs))
    a.play("15091", "C")
    assert (a.resources, c.resources, b.resources) == (*after, 9)


@pytest.mark.parametrize(("elite", "left"), [(True, ""), (False, "3MD")])
def test_fury(duel, elite, left):
    a, b = duel(
        holding("15096", dummy(points=(16, 17), elite=elite), pool="1R"),
        side(dummy(points=(20,), pool="3MD")),
    )
    a.play("15096")
    assert b.pool == left


def test_headstrong(duel):
    a, b = duel(holding("15090", yellow()), side(red("Red", upgrade(), elite=True), pool="1F"), turn=1)
    b.activate("Red", rolls="1R 2R 3MD")
    a.play("15090", pick(["2R", "3MD"], among="1R 2R 3MD"))
    assert b.pool == "1F 1R"


def test_headstrong_ignores_rerolls_and_older_rolls(duel):
    a, b = duel(holding("15090", yellow()), side(red(), hand=1), turn=1)
    b.activate("Red")
    a.activate("Yellow")
    b.reroll("-", "Filler", rolls="3MD")
    a.play("15090")
    assert (a.pool, b.pool) == ("-", "3MD")


def test_unfair_trade_switches_nothing_if_its_die_is_resolved_as_damage(duel):
    a, b = duel(
        side(dummy(color="yellow", pool="1Dr"), "14084", hand="15091", resources=1), side(resources=9)
    )

    a.play("15091", "1MD")
    assert (a.resources, b.resources) == (1, 9)
