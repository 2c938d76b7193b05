"""Seeking Answers: neutral events."""

import pytest

from lotcast_duel.testing import pick, side
from tests.swd.dummies import blue, event, holding, red, support, typed, yellow


@pytest.mark.parametrize(
    ("choices", "after"), [(["under your deck"], ("Blue Milk", [1])), (["Heal", "Red"], ("Filler", [0]))]
)
def test_blue_milk(duel, choices, after):
    a, b, c = duel(side(red(damage=1), hand="21083"), side(), side())
    a.play("21083", *choices)
    assert (a.deck[-1], a.damage, a.resources, b.resources, c.resources) == (*after, 1, 1, 1)


def test_lightsaber_feint(duel):
    a, _ = duel(holding("21084", typed("jedi", pool="-"), typed("sith", pool="1F"), blue(), red(pool="1R")))
    a.play("21084", pick("-", among="- 1F"), pick("Blue", among=["Blue"]), rolls="2MD")
    assert (a.pool, a.to_act) == ("1F 1R 2MD", True)


@pytest.mark.parametrize(("pool", "left"), [("1R 1MD", "1F"), ("- 1MD", "2MD 1F")])
def test_methodical(duel, pool, left):
    a, b = duel(holding("21085", blue(pool=pool), red(pool="2R")), side(pool="2MD 1F"))
    a.play("21085")
    assert b.pool == left


@pytest.mark.parametrize(("subtype", "left"), [("capital-ship", ""), ("vehicle", "1R")])
def test_presence(duel, subtype, left):
    a, b = duel(holding("21089", support(subtypes=subtype)), side(pool="1R"))
    a.play("21089")
    assert b.pool == left


def test_war_is_inevitable(duel):
    a, b = duel(holding("21090", red(pool="1RD 1F")), holding("21090", pool="1RD"))
    a.play("21090", "A/1RD", "3RD", "Dummy")
    assert (a.pool, b.damage, b.can("play")) == ("3RD 1F", [1], False)


def test_cheap_shot(duel):
    a, b = duel(holding("21097", red(pool="1R 2R"), blue(pool="1F +1MD")))
    a.play("21097", pick("Red", among=["Red", "Blue"]), "Dummy")
    assert (b.damage, a.resources, a.to_act) == ([1], 6, True)


@pytest.mark.parametrize(
    ("costs", "won"), [((7, 8, 7), [2, 0, 2]), ((0, 8, 1), [0, 0, 2]), ((8, 9, 8), [0, 0, 0])]
)
def test_sabacc(duel, costs, won):
    a, b, c = duel(
        *(side(hand="21098", deck=["Filler", "Filler", event(cost=n), event(cost=9)]) for n in costs)
    )
    a.play("21098")
    assert [each.resources for each in (a, b, c)] == won


@pytest.mark.parametrize(("charms", "left"), [(1, "1R"), (0, "2MD 1R")])
def test_charm_offensive(duel, charms, left):
    a, b = duel(holding("21104", red(tokens={"charm": charms})), side(blue(pool="2MD"), support(pool="1R")))
    a.play("21104")
    assert (b.pool, a["Red"].count("charm")) == (left, 0)


def test_dank_farrik(duel):
    a, b = duel(side(pool="1F -", discard="21105"), holding("21078", pool="3MD"))
    assert not a.can("play")
    a.passes()
    b.play("21078", "1F")
    a.play("21105", rolls="1R 2R")
    assert (a.pool, b.pool, a.aside) == ("1R", "2R", ["Dank Farrik"])


def test_harvest(duel):
    a, b = duel(holding("21106", red(), support(subtypes="location"), resources=1), turn=1)
    b.claim()
    a.play("21106")
    assert a.saw("B claims", "A claims", "A gains 2", "upkeep") and a.player.has_battlefield


def test_mad_about_me(duel):
    a, b = duel(holding("21107", typed("musician")))
    a.play("21107", pick("Dummy", among=["Musician", "Dummy"]))
    assert (b["Dummy"].count("charm"), a.to_act) == (1, True)


@pytest.mark.parametrize(
    ("health", "choices", "left"), [(20, [pick("1R", among="1R")], "1MD"), (21, [], "1MD 1R")]
)
def test_solitary(duel, health, choices, left):
    a, b = duel(
        holding("21108", red(health=health)), holding("21108", blue(pool="3MD 1MD"), yellow(pool="1R"))
    )
    a.play("21108", "3MD", *choices)
    assert (b.pool, b.can("play")) == (left, False)
