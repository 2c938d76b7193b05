"""Uncharted Alliances: events."""

import pytest

from lotcast_duel.testing import NO, pick, side
from tests.swd.dummies import blue, event, holding, red, support, typed


def test_bend_to_my_power(duel):
    a, b = duel(holding("25002", blue(damage=3), blue(damage=1), red(damage=9)), side(pool="1R 2RD 3MD"))
    a.play("Bend To My Power", pick("2RD", among="1R 2RD"))
    assert b.pool == "1R 3MD"


def test_surface_attack(duel):
    a, b = duel(holding("25006", pool="1R 2R"), side(pool="1F 1Sh 1Dr"))
    a.play("Surface Attack", rolls="3MD - 1ID 2RD 1R")
    assert (a.damage, b.damage) == ([1], [2])


def test_surface_attack_can_fell_both_teams_at_once(duel):
    a, b = duel(holding("25006", red(pool="1R", health=1)), side(blue(pool="1F", health=1)))
    a.play("Surface Attack", rolls="1MD 1MD")
    assert (a.won, b.aside) == (True, ["Blue"])


@pytest.mark.parametrize(("answer", "pool", "damage"), [("3MD", "1R", 0), (NO, "3MD", 3)])
def test_there_will_be_no_bargain(duel, answer, pool, damage):
    a, b = duel(holding("25010"), side(pool="3MD 1R"))
    a.play("There Will Be No Bargain", "3MD")
    b.choose(answer)
    assert (b.pool, b.damage) == (pool, [damage])


@pytest.mark.parametrize(
    ("hero", "choices", "pool"),
    [(blue(pool="-"), ["2R", "3MD"], "3MD 2R"), (red(pool="-"), ["3MD"], "3MD -")],
)
def test_uncharted_alliances(duel, hero, choices, pool):
    a, _ = duel(holding("25016", hero, support(subtypes="creature", pool="-")), side())
    a.play("Uncharted Alliances", *choices)
    assert a.pool == pool


def test_one_for_one(duel):
    a, b = duel(holding("25020", red(pool="1R")), side(pool="1RD 2RD"))
    a.play("One for One", pick("1RD", among="1R 1RD"))
    assert b.pool == "2RD"


def test_one_for_one_needs_your_red_one(duel):
    a, _ = duel(holding("25020", red(pool="2R"), pool="1R"), side(red(pool="1R")))
    assert not a.can("play")


def test_save_the_rebellion(duel):
    a, _ = duel(
        holding("25024", typed("partisan", pool="3R", sides="3R 2R 1F -", tokens={"resource": 1})), side()
    )
    a.play("Save The Rebellion", pick("2R", among="2R 1F"))
    assert (a.resources, a.pool, a["Partisan"].count("resource")) == (8, "", 0)


@pytest.mark.parametrize(("friend", "pool"), [("Porg", ""), (support(), "2RD")])
def test_nature(duel, friend, pool):
    a, b = duel(holding("25034", friend), side("Porg", pool="2RD"))
    a.play("Nature")
    assert b.pool == pool


def test_forage(duel):
    deck = [event("One", cost=1), event("Two"), event("Dear", cost=7), event("Four"), event("Five")]
    a, _ = duel(holding("25035", typed("scavenger"), deck=deck), side())
    a.play("Forage", pick("One", among=["One", "Two", "Four"]), ["Dear"], ["Four", "Two"])
    assert (a.resources, a.deck) == (5, ["Four", "Two", "Five", "Dear"])
