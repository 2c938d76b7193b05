"""Unlikely Heroes: plots."""

import pytest

from lotcast_duel.testing import NO, card, pick, side
from tests.swd.dummies import blue, bounty, event, holding, red, typed, vehicle
from tests.swd.games import started


def test_crucial_intel_counts_card_effects(duel):
    a, b = duel(holding("Deserted", "Crucial Intel", pool="1Dc"), side(hand=4))
    a.resolve("1Dc")
    b.reroll([], "Filler")
    assert a["Crucial Intel"].count("resource") == 0
    a.play("Deserted")
    b.choose("Discard")
    assert a["Crucial Intel"].count("resource") == 2


@pytest.mark.parametrize(("tokens", "actions"), [(3, 2), (2, 0)])
def test_crucial_intel(duel, tokens, actions):
    a, b = duel(side(card("Crucial Intel", tokens={"resource": tokens}), red(), red(), red()), side())
    a.use("Crucial Intel")
    for _ in range(actions):
        a.activate("Red")
    assert b.to_act


def test_hunt_and_eliminate(duel):
    a, b = duel(
        side("Hunt And Eliminate", pool="1RD 2RD 3RD"),
        side(red("Prey", bounty()), blue(), hand=[event("X"), event("Y")]),
    )
    a.resolve("1RD", "Blue")
    a.resolve("2RD", "Prey")
    b.choose(pick("Y", among=["X", "Y"]))
    a.resolve("3RD", "Prey")
    assert (b.hand, a["Hunt And Eliminate"].exhausted) == (["X"], True)


def test_path_to_mastery(duel):
    a, _ = started(
        duel, "Path To Mastery", blue(), outside=["Ataru Training", "Makashi Training", "Ataru Mastery"]
    )
    a.choose(pick("Ataru Training", among=["Ataru Training", "Makashi Training"]))
    assert (a["Ataru Training"].host.name, a.resources, "Path To Mastery" in a.aside) == ("Blue", 1, True)


def test_ace_pilots(duel):
    fleet = vehicle("Ace", unique=True, cost=2), vehicle("Dear", unique=True, cost=4), vehicle()
    a, b = duel(side("Ace Pilots", *fleet, resources=3), side(vehicle("Foe", unique=True)))
    a.use("Ace Pilots", pick("Ace", among=["Ace", "Foe"]))
    b.passes()
    a.activate("Ace", rolls="1R 2RD")
    assert (a.resources, a.aside, a.pool) == (1, ["Ace Pilots"], "1R 2RD")


def test_the_mission_that_never_ends(duel):
    a, b = duel(
        side(pool="1RD"), side("The Mission That Never Ends", typed("trooper", health=1, elite=True), red())
    )
    a.resolve("1RD", "Trooper", rolls="2R 1F")
    b.choose(pick("2R", among="2R 1F"), NO)
    assert (b.resources, b.pool, b.aside) == (2, "", ["The Mission That Never Ends", "Trooper"])


def test_the_mission_that_never_ends_is_for_troopers(duel):
    a, b = duel(side(pool="1RD"), side("The Mission That Never Ends", typed("trooper"), red(health=1)))
    a.resolve("1RD", "Red")
    assert b.aside == ["Red"]
