"""Galactic Struggle: supports."""

import pytest

from lotcast_duel.testing import YES, card, dummy, pick, side
from tests.swd.dummies import blue, holding, mod, red, support, typed, vehicle


def test_tie_fighter_squadron_resolved(duel):
    a, b = duel(side(card("19004", pool="2ID"), hand=1))
    a.resolve("2ID", YES, rolls="2ID")
    assert (b.damage, a.pool, a.hand, b.to_act) == ([2], "2ID", [], True)


def test_tie_fighter_squadron_removed(duel):
    a, b = duel(holding("19031", typed("pilot")), side(card("19004", pool="2ID"), hand=1))
    a.play("19031")
    b.choose(YES, rolls="1RD")
    assert (a.pool, b.pool, b.hand) == ("", "1RD", [])


def test_xx9_heavy_turbolaser(duel):
    a, b = duel(
        side(card("19005", pool="Sp"), support(pool="1ID")),
        side(vehicle(pool="3RD"), support(pool="1R"), pool="2MD"),
    )
    a.resolve("Sp", pick("3RD", among="1ID 3RD"))
    assert b.pool == "1R 2MD"


@pytest.mark.parametrize(
    ("first", "choices", "damage"), [(["19002", "TIE Interceptor"], [YES], 3), (["TIE Interceptor"], [], 2)]
)
def test_tie_interceptor(duel, first, choices, damage):
    a, b = duel(side("19002", "19006"))
    a.activate(*first, rolls="- 2RD" if choices else "2RD")
    b.passes()
    a.resolve("2RD", *choices, "Dummy")
    assert b.damage == [damage]


def test_resupply(duel):
    a, _ = duel(side("19008", pool="1R +2R 1F"), side(pool="2R"))
    a.use("Resupply", pick("1R", among="1R"))
    assert (a.resources, a["Resupply"].exhausted) == (2, True)


def test_millennium_falcon(duel):
    a, b = duel(side(card("19021", pool="Sp"), support(shields=1)), side(dummy("Foe", shields=1)))
    a.resolve("Sp", pick("Foe", among=["Support", "Foe"]), pick("3RD", among="2RD 3RD 2Sh 1R"), "Foe")
    assert b.damage == [3]


def test_millennium_falcon_needs_a_shield(duel):
    a, b = duel(side(card("19021", pool="Sp")))
    a.resolve("Sp")
    assert b.to_act


def test_t65_x_wing(duel):
    a, _ = duel(side(card("19022", mod(), pool="1RD")))
    a.use("T-65 X-Wing")
    assert (a.hand, a.discard, a.resources, a.pool) == (["T-65 X-Wing"], ["Mod"], 1, "")


def test_y_wing(duel):
    a, b, c = duel(side(card("19023", pool="Sp")), side(), side(red(), blue()))
    a.resolve("Sp", pick("C", among=["B", "C"]))
    assert (b.damage, c.damage) == ([0], [1, 1])
