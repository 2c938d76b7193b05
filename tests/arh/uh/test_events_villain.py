"""Unlikely Heroes: villain events."""

import pytest

from lotcast_duel.testing import NO, pick, side
from tests.swd.dummies import blue, event, holding, red, support, typed, upgrade, yellow


@pytest.mark.parametrize(
    ("own", "pools"),
    [(blue(pool="- 1R"), ("1R", "")), (blue(pool="1R"), ("1R", "2RD")), (red(pool="-"), ("-", "2RD"))],
)
def test_expunge_weakness(duel, own, pools):
    a, b = duel(holding("Expunge Weakness", own), side(pool="2RD"))
    a.play("Expunge Weakness")
    assert (a.pool, b.pool) == pools


def test_through_power_gain_strength(duel):
    a, b = duel(holding("Through Power, Gain Strength", pool="1ID 1R"), side(pool="2RD 3MD"))
    a.play("Through Power, Gain Strength", pick("3MD", among="1ID 1R 2RD 3MD"), pick("1ID", among="1ID"))
    assert (b.pool, b.damage) == ("2RD", [3])


@pytest.mark.parametrize(
    ("team", "choices", "pool"),
    [
        ([yellow(), blue()], [pick("1R", among="1R"), pick("2RD", among="2RD")], "-"),
        ([yellow()], ["1R"], "2RD"),
        ([blue()], ["2RD"], "1R -"),
        ([blue()], [NO], "1R 2RD"),
    ],
)
def test_vile_machinations(duel, team, choices, pool):
    a, b = duel(holding("Vile Machinations", *team), side(pool="1R 2RD"))
    a.play("Vile Machinations", *choices)
    assert b.pool == pool


def test_at_all_costs(duel):
    a, _ = duel(holding("At All Costs", red(pool="-", sides="1R 3MD1 3RDi1 -"), pool="1F"), side())
    a.play("At All Costs", pick("Red", among=["Red"]), pick("3RDi1", among="3MD1 3RDi1"))
    assert a.pool == "3RDi1 1F"


def test_casualties_of_war(duel):
    a, b = duel(
        holding("Casualties Of War", discard=event("Own")), side(pool="1R 2RD 2MD", discard=event(cost=2))
    )
    a.play("Casualties Of War", pick("Event", among=["Own", "Event"]), pick("2RD", among="2RD 2MD"))
    assert (b.pool, b.aside) == ("1R 2MD", ["Event"])


@pytest.mark.parametrize(("reds", "most"), [(1, 1), (3, 2)])
def test_defensive_effort(duel, reds, most):
    a, b = duel(holding("Defensive Effort", blue(), *[red()] * reds), side(pool="1MD 2RD 3RD 1R"))
    a.play("Defensive Effort")
    assert a.scenario.runner.prompts[0].max == most
    a.choose(pick("3RD", among="1MD 2RD 3RD"))
    assert (b.pool, b.player.has_battlefield) == ("1MD 2RD 1R", True)


def test_defensive_effort_needs_the_battlefield(duel):
    a, b = duel(holding("Defensive Effort", red()), side(pool="2RD"), control=1, turn=0)
    a.play("Defensive Effort")
    assert b.pool == "2RD"


@pytest.mark.parametrize(
    ("friend", "die", "choices", "gain"), [(blue, "-", ["2R"], 2), (red, "-", [], 0), (blue, "3RD", [], 0)]
)
def test_good_soldiers_follow_orders(duel, friend, die, choices, gain):
    a, _ = duel(
        holding("Good Soldiers Follow Orders", friend(pool="1F"), typed("trooper", pool="-"), resources=1),
        side(typed("trooper", pool="3RD")),
    )
    a.play("Good Soldiers Follow Orders", pick(die, among="- 3RD"), "2R", *choices)
    assert a.resources == gain


@pytest.mark.parametrize(
    ("subtype", "own", "theirs", "damage"),
    [("bounty-hunter", 1, 4, 3), ("bounty-hunter", 3, 1, 2), ("bounty-hunter", 0, 7, 5), ("spy", 0, 4, 0)],
)
def test_alternative_methods(duel, subtype, own, theirs, damage):
    a, b = duel(
        side(typed(subtype), resources=1, hand=["Alternative Methods", *["Filler"] * own]), side(hand=theirs)
    )
    a.play("Alternative Methods")
    assert b.damage == [damage]


def test_for_mandalore(duel):
    a, b = duel(
        holding("For Mandalore!", red("Elite", upgrade(), elite=True), blue()),
        side(support(pool="3RD"), pool="2RD"),
    )
    a.play("For Mandalore!", pick("Upgrade", among=["Elite", "Elite", "Upgrade"]), rolls="1R")
    assert (a.pool, b.pool) == ("1R", "3RD")


def test_lawless(duel):
    a, b = duel(holding("Lawless", yellow(pool="1Sh")), side(pool="1R 2R 1F 1MD 2MD 3MD"))
    a.play("Lawless", pick("3MD", among="1R 2R 1F 1MD 2MD 3MD"))
    b.choose("1R", "1F")
    assert b.pool == "2R 1MD 2MD"


def test_lawless_needs_a_yellow_character(duel):
    a, b = duel(holding("Lawless"), side(pool="1R"))
    a.play("Lawless")
    assert b.pool == "1R"


def test_trick(duel):
    a, b = duel(
        side(yellow(pool="2R"), hand=["Trick", event(cost=2), support(cost=1)]), side(pool="1R 2RD 2MD")
    )
    a.play("Trick", pick("Event", among=["Event", "Support"]))
    b.choose(pick("2MD", among="2RD 2MD"))
    assert (b.pool, b.seen, a.hand) == ("1R 2RD", ["Event"], ["Event", "Support"])


@pytest.mark.parametrize(("own", "hand"), [(red(), ["Trick", event()]), (yellow(), ["Trick"])])
def test_trick_needs_both_costs(duel, own, hand):
    a, b = duel(side(own, hand=hand), side(pool="-"))
    a.play("Trick")
    assert (b.pool, b.seen) == ("-", [])


@pytest.mark.parametrize(("die", "resources", "damage"), [("2R1", 3, 0), ("2Ri2", 5, 2)])
def test_vicious_tactics(duel, die, resources, damage):
    a, _ = duel(holding("Vicious Tactics", pool="2R1 2Ri2 1R", resources=1), side())
    a.play("Vicious Tactics", pick(die, among="2R1 2Ri2"))
    assert (a.resources, a.damage) == (resources, [damage])
