"""Galactic Struggle: upgrades."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import blue, holding, red, typed, upgrade, vehicle


def test_emperor_is_crowned(duel):
    team = [
        dummy(each, color=each.lower(), unique=True, subtypes="leader") for each in ("Red", "Blue", "Yellow")
    ]
    a, _ = duel(holding("19003", *team, red("Common", subtypes="leader"), red("Star", unique=True)))
    a.play("19003", pick("Blue", among=["Red", "Blue"]))
    assert a.shields == [0, 3, 0, 0, 0]


def test_emperor(duel):
    a, b = duel(side(dummy("Host", card("19003", pool="2R"), pool="1R")))
    a.resolve("1R", YES)
    a.resolve("2R")
    assert (a.resources, b.damage) == (3, [2])


def test_devious(duel):
    a, b = duel(
        side(dummy("Host", card("19007", pool="Sp"))),
        side(dummy("Foe", upgrade(pool="1R"), pool="3MD"), pool="1F"),
    )
    a.resolve("Sp", "Foe", pick("3MD", among="3MD"), "-")
    assert (b.damage, b.pool) == ([1, 0], "- 1R 1F")


@pytest.mark.parametrize(("choices", "after"), [(["Deal", "Foe"], ([2], 0)), (["Gain"], ([0], 1))])
def test_lando_calrissians_blaster(duel, choices, after):
    a, b = duel(side(dummy("Host", card("19024", pool="Sp"))), side(dummy("Foe", shields=2)))
    a.resolve("Sp", *choices)
    assert (b.damage, a.resources) == after


@pytest.mark.parametrize(("host", "redeploys"), [(red, True), (blue, False)])
def test_dh17_blaster_pistol(duel, host, redeploys):
    a, _ = duel(side(host("Host", "19025")))
    assert ("Redeploy" in a["DH-17 Blaster Pistol"].keywords) is redeploys


def test_co_pilot(duel):
    a, b = duel(holding("19026", typed("pilot"), dummy("New"), dummy(), vehicle()), holding("19026"))
    a.play("19026", "New")
    assert ([each.health for each in a.player.characters], b.can("play", "19026")) == ([21, 21, 20], False)
    b.passes()
    a.activate("New", "Vehicle")
    assert a["Vehicle"].exhausted


@pytest.mark.parametrize(("answer", "hand"), [(YES, ["Filler"]), (NO, [])])
def test_lavish_cape(duel, answer, hand):
    a, _ = duel(holding("19027"))
    a.play("19027", answer)
    assert (a.shields, a.hand) == ([1], hand)
