"""Uncharted Alliances: supports."""

import pytest

from lotcast_duel.testing import YES, card, pick, side
from tests.swd.dummies import blue, bounty, event, holding, red, support, typed, upgrade, yellow


@pytest.mark.parametrize(("control", "damage"), [(0, 0), (1, 1)])
def test_fyrnock(duel, control, damage):
    a, _ = duel(holding("25003"), side(), control=control, turn=0)
    a.play("Fyrnock")
    a.activate("Fyrnock")
    assert a.damage == [damage]


@pytest.mark.parametrize(("marked", "damage"), [("AT-ST", 3), ("Support", 2)])
def test_at_st(duel, marked, damage):
    a, b = duel(holding("25007"), side(red(), blue(), support()))
    a.play("25007")
    b.passes()
    a.activate("AT-ST", rolls="Sp")
    b.passes()
    a.resolve("Sp", marked)
    assert (a.damage, b.damage) == ([0], [damage, damage])


def test_wampa(duel):
    a, b = duel(side("25008", pool="1R"), side(red(pool="-"), blue("Blue", upgrade(pool="1R"))))
    a.activate("Wampa", pick("Red", among=["Dummy", "Red"]))
    assert b.damage == [1, 0]


def test_rancor_feeds(duel):
    a, _ = duel(side(card("25012", pool="3MD")), side(red(health=3), blue()))
    a.resolve("3MD", "Red", YES)
    assert not a["Rancor"].exhausted


@pytest.mark.parametrize(("rolls", "choices", "damage"), [("4MD1", ["Red"], 2), ("1R", [], 0)])
def test_rancor_rerolls(duel, rolls, choices, damage):
    a, b = duel(side(card("25012", pool="-")), side(red()))
    a.use("Rancor", *choices, rolls=rolls)
    assert (a.pool, b.damage) == (rolls, [damage])


@pytest.mark.parametrize(
    ("pilot", "choices", "pools"),
    [("Jango Fett", [["1R", "3MD"]], ("-", "- -")), ("Bossk", [], ("1R", "- 3MD"))],
)
def test_slave_i(duel, pilot, choices, pools):
    a, b = duel(side("25013", yellow(pilot)), side(red("Red", bounty(sides="")), blue()), turn=1)
    b.activate("Blue")
    a.passes()
    b.activate("Red", rolls="3MD")
    a.choose("Slave I", *choices, rolls="1R")
    assert (a.pool, b.pool) == pools


def test_krykna(duel):
    a, b = duel(holding("25014", "25014"), side("25014"))
    a.play("Krykna", YES)
    assert (b.damage, a.to_act) == ([2], True)


def test_the_droids_work_together(duel):
    a, b = duel(side("25018", "25021", red()), side(blue()))
    a.activate("C-3PO", ["C-3PO", "R2-D2"], pick("Blue", among=["Blue"]), "1R", YES, "Blue")
    assert (a.pool, a.shields, b.shields) == ("1R -", [1], [0])


@pytest.mark.parametrize("code", ["25018", "25021"])
def test_each_droid_needs_the_other(duel, code):
    a, b = duel(side(code), side(blue(shields=1)))
    a.activate(code)
    assert (b.shields, b.to_act) == ([1], True)


@pytest.mark.parametrize(("shown", "choices", "damage"), [("1Sh", ["Red"], 1), ("2Sh", [], 2)])
def test_tauntaun(duel, shown, choices, damage):
    a, b = duel(side("25022", red(damage=2)), side())
    a.activate("Tauntaun", pick("Red", among=["Red"]), rolls=f"{shown} -")
    b.passes()
    a.resolve(shown, "Red", *choices)
    assert (a.pool, a.damage) == ("-", [damage])


def test_insurgent_spy_changes_hands(duel):
    _, b = duel(side("25025"), side(resources=2), turn=1)
    b.use("take it")
    assert (b.in_play, b.resources) == (["Dummy", "Insurgent Spy"], 0)


@pytest.mark.parametrize(("cost", "aside", "damage"), [(1, ["Event", "One"], 3), (2, [], 0)])
def test_insurgent_spy_needs_a_pair_in_one_pile(duel, cost, aside, damage):
    a, b = duel(
        side("25025", hand=event(cost=cost), discard=event("One", cost=1)), side(discard=event(cost=2))
    )
    a.use("Discard a card", "Event")
    assert (a.aside, b.damage) == (aside, [damage])


def test_moroff_answers_the_claimer(duel):
    a, b, c = duel(side("25026"), side(), side(), turn=2)
    c.claim()
    a.choose(YES)
    assert (a.discard, b.damage, c.damage) == (["Moroff"], [0], [2])


def test_moroff_special(duel):
    a, b = duel(side(card("25026", pool="Sp"), typed("partisan")), side(typed("partisan")))
    a.resolve("Sp", 2)
    assert b.damage == [2]


@pytest.mark.parametrize(
    ("friend", "healed", "damage"), [("Porg", ["Red", "Blue"], [1, 1]), (support(), "Red", [1, 2])]
)
def test_porg(duel, friend, healed, damage):
    a, _ = duel(side("Porg", friend, red(damage=2), blue(damage=2)), side())
    a.use("Porg", healed)
    assert (a.damage, a.discard) == (damage, ["Porg"])


@pytest.mark.parametrize(("ones", "damage"), [("1F", 2), ("1F 1F 1F 1F 1F", 5)])
def test_rebel_airspeeder(duel, ones, damage):
    a, b = duel(side("25028", pool=ones), side(red(), blue()), turn=1)
    b.activate("Blue", rolls="2R")
    a.passes()
    b.activate("Red", rolls="1R")
    a.choose(YES, rolls="Sp")
    a.resolve("Sp")
    b.choose({"Red": damage})
    assert b.damage == [damage, 0]


@pytest.mark.parametrize(("turn", "pool"), [(0, ""), (1, "-")])
def test_bendu_returns_only_from_an_opponents_removal(duel, turn, pool):
    a, b = duel(holding("Nature", card("25029", pool="3ID")), holding("Nature", "Porg"), turn=turn)
    (a, b)[turn].play("Nature")
    assert a.pool == pool


def test_the_zillo_beast_grows_to_three_dice(duel):
    a, _ = duel(side("25032", resources=2), side())
    counts = []
    for _round in range(3):
        a.use("The Zillo Beast")
        counts.append(len(a["The Zillo Beast"].dice))
        a.end_round()
    a.activate("The Zillo Beast", rolls="3MD 4ID 1R")
    assert (counts, a.pool) == ([2, 3, 3], "3MD 4ID 1R")


def test_krayt_dragon(duel):
    a, b = duel(side("25033"), holding("Nature", "Porg"))
    a.activate("Krayt Dragon", rolls="5R2")
    assert b.damage == [3]
    b.play("Nature")
    assert b.damage == [6]
