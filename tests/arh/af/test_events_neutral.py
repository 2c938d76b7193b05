"""Awaiting Fate: neutral events."""

import pytest

from lotcast_duel.testing import NO, YES, dummy, pick, side
from tests.swd.dummies import blue, holding, red, support, typed, upgrade, vehicle


def test_agility(duel):
    a, b = duel(holding("24083", pool="1R -"), side(pool="3RD"))
    a.play("Agility", pick("1R", among="1R"), pick("3RD", among="3RD"), "1F")
    assert (a.pool, b.pool, a.to_act) == ("- -", "1F", True)


def test_agility_needs_your_own_turn(duel):
    a, b = duel(holding("24083", pool="-"), side(pool="3RD"))
    a.play("Agility")
    assert b.pool == "3RD"


def test_collateral_damage(duel):
    a, _ = duel(holding("24091", red("Red", upgrade(pool="2R"), pool="1R", shields=1)))
    a.play("Collateral Damage", pick("1R", among="1R"))
    assert (a.shields, a.resources) == ([0], 8)


@pytest.mark.parametrize(
    ("mode", "given", "among"),
    [("Defeat", "Blue", ["Red", "Blue"]), ("Discard", "Support", ["Support", "Upgrade"])],
)
def test_last_resort(duel, mode, given, among):
    a, b = duel(holding("24092", red("Red", upgrade(), damage=2), blue(), support()), side(pool="3RD"))
    a.play("Last Resort", mode, pick(given, among=among), "3RD", "Red")
    assert (a[given].in_play, b.pool, a.damage[0]) == (False, "", 1)


def test_last_resort_with_nothing_to_discard(duel):
    a, b = duel(holding("24092"), side(pool="3RD"))
    a.play("Last Resort", "Discard")
    assert b.pool == "3RD"


@pytest.mark.parametrize(("pool", "left"), [("1R", 4), ("1RD 2RD", 5), ("1RD 1MD 1ID", 6)])
def test_stand_down(duel, pool, left):
    a, b = duel(holding("24093", pool=pool), side(pool="3MD"))
    a.play("Stand Down!", "3MD")
    assert (a.resources, b.pool) == (left, "")


@pytest.mark.parametrize(("control", "outcome"), [(0, ([1], [0])), (1, ([0], [1]))])
def test_tides_of_battle(duel, control, outcome):
    a, b = duel(holding("24094"), side(red()), control=control, turn=0)
    a.play("Tides Of Battle", "Red")
    assert ((b.damage, b.shields), a.to_act) == (outcome, True)


@pytest.mark.parametrize(("roll", "hits"), [("1RD", True), ("2R", True), ("1R", False)])
def test_long_shot(duel, roll, hits):
    a, b = duel(holding("24099", pool="-"), side(pool="3RD"))
    a.play("Long Shot", "Ranged", 2, "-", *([YES, pick("3RD", among="3RD")] if hits else []), rolls=roll)
    assert (a.resources, b.pool) == ((5, "") if hits else (6, "3RD"))


def test_outmaneuver(duel):
    a, b = duel(holding("24100", red("Red", upgrade(pool="2RD"), pool="1ID 1R")), side(pool="3RD"))
    a.play("Outmaneuver", pick("1ID", among="1ID"), "3RD")
    assert (b.damage, b.pool, a.to_act) == ([1], "", True)


@pytest.mark.parametrize(("last", "outcome"), [(["1Sh", "Red", "Red"], (2, 1)), ([NO], (0, 3))])
def test_prospering_galaxy(duel, last, outcome):
    a, _ = duel(holding("24101", red(damage=3), pool="1R 2R +1R 1ID 1Dr 1Dc 1Sh -", deck=5))
    a.play("Prospering Galaxy", "1R", pick("1ID", among="1ID 1Dr 1Dc 1Sh"), "1Dr", "1Dc", *last)
    assert (len(a.hand), a.damage[0]) == outcome


def test_smugglers_run(duel):
    crew = typed("scoundrel", pool="1R 1F"), typed("pilot", pool="1R"), vehicle(pool="2R"), red(pool="1R")
    a, _ = duel(holding("24102", *crew))
    a.play("Smuggler's Run", pick("2R", among="1R 1R 2R"), rolls="3RD")
    assert (a.resources, a.pool, a.to_act) == (8, "1R 1F 1R 3RD 1R", True)


def test_jawa_reclaim(duel):
    held = ["24105", support("New", cost=4), support("Dear", cost=6), upgrade()]
    a, _ = duel(side(support(cost=3), hand=held, resources=3))
    a.play("Jawa Reclaim", "Support", pick("New", among=["New"]))
    assert (a.resources, a.in_play) == (1, ["Dummy", "New"])


def test_neutralize(duel):
    a, b = duel(
        holding("24106", red("Red", upgrade(), upgrade("Spent", exhausted=True))),
        side(blue("Blue", upgrade("Theirs"), pool="3RD")),
    )
    a.play("Neutralize", pick("Upgrade", among=["Upgrade"]), "3RD")
    assert (a["Upgrade"].exhausted, b.pool, a.to_act) == (True, "", True)


@pytest.mark.parametrize(("own", "left"), [([dummy("Plot", type="plot")], ""), ([], "3RD")])
def test_plan_b(duel, own, left):
    a, b = duel(holding("24107", *own), side(dummy("Plot", type="plot"), pool="3RD"))
    a.play("Plan B")
    assert b.pool == left


@pytest.mark.parametrize(("discard", "damage"), [([], 0), (["24108"], 2)])
def test_pretty_gutsy_move_kid(duel, discard, damage):
    a, b = duel(
        holding("24108", red(sides="+2RD -", pool="-"), pool="1R", discard=discard), side(pool="+1MD")
    )
    a.play("Pretty Gutsy Move, Kid!", "Turn", pick("-", among="-"))
    assert (a.pool, b.damage) == ("+2RD 1R", [damage])


@pytest.mark.parametrize(
    ("choices", "outcome"),
    [(["Gain"], (7, 0)), (["Place", pick("Red", among=["Red", "Dummy", "Empty Field"])], (6, 1))],
)
def test_what_do_you_sacrifice(duel, choices, outcome):
    stocked = {"resource": 1}
    a, b = duel(
        holding("24109", red(), dummy("Plot", type="plot", tokens=stocked)), side(support(tokens=stocked))
    )
    a.play("What Do You Sacrifice?", pick("Support", among=["Support"]), *choices)
    assert ((a.resources, a["Red"].count("resource")), b["Support"].count("resource")) == (outcome, 0)
