"""Seeking Answers: upgrades."""

import pytest

from lotcast_duel.testing import YES, card, dummy, pick, side
from tests.swd.dummies import blue, event, holding, red, support, upgrade, yellow


@pytest.mark.parametrize(
    ("code", "fitting"),
    [("21012", {"subtypes": "witch"}), ("21055", {"subtypes": "jedi"}), ("21100", {"color": "yellow"})],
)
def test_redeploy_depends_on_the_host(duel, code, fitting):
    a, _ = duel(side(dummy("Fits", code, **fitting), dummy("Other", code)))
    assert ["Redeploy" in each.upgrades[0].keywords for each in a.player.characters] == [True, False]


@pytest.mark.parametrize(
    ("code", "fitting"),
    [("21028", {"subtypes": "leader"}), ("21056", {"color": "blue"}), ("21087", {"color": "blue"})],
)
def test_play_restrictions(duel, code, fitting):
    a, _ = duel(holding(code, dummy("Fits", **fitting), dummy("Other")))
    a.play(code, pick("Fits", among=["Fits"]))
    assert len(a["Fits"].upgrades) == 1


def test_ichor_sword(duel):
    a, _ = duel(side(hand=["21012", event(cost=3), support(cost=2)], resources=3))
    a.play("21012", YES, pick("Event", among=["Event"]), rolls="3MD")
    assert (a.pool, a.hand) == ("3MD", ["Support"])


def test_sith_dagger_goes_to_a_hero(duel):
    a, _ = duel(
        side(red(affiliation="hero", pool="1MD"), yellow()), side(blue("Blue", "21013", health=1), dummy())
    )
    a.resolve("1MD", "Blue", pick("Red", among=["Red"]))
    assert a["Sith Dagger"].host.name == "Red"


def test_sith_dagger_cannot_be_replaced(duel):
    a, _ = duel(side(red("Red", "21013"), hand=[upgrade(cost=1)]))
    assert not a.can("play")


@pytest.mark.parametrize(("choices", "after"), [(["Discard 2"], (2, [0])), (["Deal 3", "Dummy"], (0, [3]))])
def test_architect_of_war(duel, choices, after):
    a, b = duel(side(red("Red", card("21028", pool="Sp"))))
    a.resolve("Sp", *choices)
    assert (len(b.discard), b.damage) == after


@pytest.mark.parametrize(("target", "may_resolve"), [("Dummy", False), ("Red", True)])
def test_vibroknuckle_duster(duel, target, may_resolve):
    a, b = duel(side(red("Red", card("21042", pool="+2MD"), pool="1MD"), hand=1), side(pool="1R"))
    a.resolve("1MD +2MD", target)
    assert b.can("resolve") == may_resolve
    b.passes()
    a.play("Filler")
    assert b.can("resolve")


def test_legacy_lightsaber(duel):
    a, b = duel(side(red("Red", card("21055", pool="2MD"), shields=1)), side(dummy(shields=1)))
    a.resolve("2MD", YES, pick("Dummy", among=["Red", "Dummy"]), "Dummy")
    assert (a.shields, b.damage) == ([1], [3])


@pytest.mark.parametrize(("shields", "choices", "after"), [(3, [YES], ([3], [1])), (0, [], ([1], [0]))])
def test_qui_gon_jinns_teachings(duel, shields, choices, after):
    a, b = duel(side(blue("Blue", "21056", pool="1Sh", shields=shields)))
    a.resolve("1Sh", "Blue", *choices)
    assert (a.shields, b.damage) == after


@pytest.mark.parametrize(
    ("team", "again"), [([dummy("Finn")], True), ([red(), red()], True), ([red()], False)]
)
def test_finns_glie44_blaster_pistol(duel, team, again):
    a, b = duel(side(blue("Blue", card("21070", pool="-")), *team), side(pool="3MD"))
    a.use("21070", "3MD", *[YES] * again, rolls="1R" + " 3RD" * again)
    assert (a.pool, b.pool) == ("3RD" * again, "1R")


@pytest.mark.parametrize(("owner", "choices", "elite"), [("Sabine Wren", [YES], True), ("Other", [], False)])
def test_sabines_westar(duel, owner, choices, elite):
    a, _ = duel(holding("21081", dummy(owner), resources=3))
    a.play("21081", *choices)
    assert (a["Sabine's Westar"].elite, a.resources) == (elite, 1 - elite)


def test_force_assistance_turns_a_die(duel):
    a, _ = duel(side(blue("Blue", "21087", pool="-")))
    a.use("21087", "-", pick("3RD", among="1RD 2RD 3RD"), rolls="0RD")
    assert (a.pool, a["Force Assistance"].exhausted) == ("3RD 0RD", True)


def test_force_assistance(duel):
    a, _ = duel(side(blue("Blue", card("21087", pool="Sp"))))
    a.resolve("Sp", "Blue")
    assert a.shields == [1]


def test_special_operative(duel):
    a, b = duel(side(red("Red", card("21092", pool="1RD"))), side(pool="1RD 2RD 1MD"))
    a.use("21092")
    assert (a.pool, b.pool) == ("", "2RD 1MD")


def test_standard_issue_blaster(duel):
    a, b = duel(holding("21093", red(health=1), blue()), side(pool="1MD"))
    a.play("21093", "Red", YES, rolls="1R")
    assert a.pool == "1R"
    b.resolve("1MD", "Red")
    a.choose("Blue", YES, rolls="2ID")
    assert a.pool == "2ID"


def test_gaderffii(duel):
    a, b = duel(side(red("Red", card("21100", pool="Sp"), pool="1F")), side(pool="1R 2R"))
    a.resolve("Sp", pick("2R", among="1R 2R"))
    assert b.pool == "1R"


def test_ib94_blaster_pistol(duel):
    a, _ = duel(holding("21112"))
    a.play("21112")
    a.use("21112")
    assert (a.shields, a["IB-94 Blaster Pistol"].exhausted) == ([1], True)
