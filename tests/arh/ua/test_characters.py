"""Uncharted Alliances: characters."""

import pytest

from lotcast_duel.testing import YES, card, dummy, pick, side
from tests.swd.dummies import blue, bounty, curse, red, support, typed, upgrade, vehicle


def test_seventh_sister(duel):
    a, b = duel(side(card("25001", upgrade(pool="1RD"), pool="2MD 1R", damage=3)), side(pool="3MD"))
    assert a.pool == "2MD 1R 1RD"
    a.use("Seventh Sister", pick("B/3MD", among=["A/3MD", "1R", "B/3MD"]))
    assert (a.pool, b.pool) == ("3MD 1R 1RD", "-")


def test_general_veers(duel):
    squad = support("Squad", subtypes="trooper", pool="1R")
    a, b = duel(side("25005", vehicle(pool="2R"), squad, support(pool="3R", damage=1)), side())
    a.use("General Veers", pick("Vehicle", among=["Vehicle", "Squad"]))
    b.passes()
    a.resolve("1R")
    a.resolve("3R")
    a.resolve("2R", "Dummy")
    assert b.damage == [1]


def test_boba_fett_heals(duel):
    a, _ = duel(
        side(card("25009", damage=5, pool="2RD")),
        side(red("Red", bounty(), bounty(), curse(), health=2), blue()),
    )
    a.resolve("2RD", "Red")
    assert a.damage == [3]


@pytest.mark.parametrize(("discard", "pool"), [([bounty()], "2RD"), ([curse()], "")])
def test_boba_fett_posts_a_bounty(duel, discard, pool):
    a, _ = duel(side("25009", discard=discard), side())
    a.use("Boba Fett", rolls=pool)
    assert a.pool == pool


def test_ezra_bridger(duel):
    a, b = duel(side(card("25015", damage=1), "Porg", support()), side(dummy(shields=1), "Porg"))
    a.activate("Ezra Bridger", YES, "creature", pick("Move", among=["Move", "Reroll"]))
    assert (a["Porg"].exhausted, a.damage, b.damage) == (True, [0], [1])


def test_leia_organa_focuses_with_a_one(duel):
    a, _ = duel(side(card("25019", pool="1R 2RD")), side())
    assert not a.can("resolve", "2F")
    a.resolve("1F", "2RD", "1RD")
    assert (a.pool, a.resources) == ("1RD", 0)


def test_leia_organa_keeps_a_die(duel):
    a, _ = duel(side("25019", red(pool="1R 2R 1F"), pool="1Sh"), side())
    a.use("Leia Organa", pick("1R", among="1R 1F"))
    assert (a.resources, a.pool) == (1, "1R 2R 1F 1Sh")


@pytest.mark.parametrize(("tokens", "damage"), [(1, 2), (4, 4)])
def test_saw_gerrera(duel, tokens, damage):
    a, b = duel(side(card("25023", tokens={"resource": tokens}), typed("partisan"), red()), side())
    a.activate("Saw Gerrera", YES, rolls="Sp")
    b.passes()
    a.resolve("Sp", YES, rolls="2RD")
    assert (b.damage, a.pool, a["Saw Gerrera"].count("resource")) == ([damage], "2RD", tokens - 1)
