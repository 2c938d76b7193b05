"""A support that is dealt damage as if it were a character still has a support's die (DICE-1, FCARD-5)."""

import pytest

from lotcast_duel.testing import card, side
from tests.swd.dummies import blue, holding, red

GUARD = "25011"


@pytest.mark.parametrize("code", ["01013", "19007"])
def test_a_special_turns_no_support_die(duel, code):
    a, b = duel(side(blue("Blue", card(code, pool="Sp")), red()), side(card(GUARD, pool="3MD1")))
    a.resolve("Sp", GUARD)
    assert (b["Gamorrean Guard"].damage, b.pool, b.to_act) == (1, "3MD1", True)


@pytest.mark.parametrize(
    ("kind", "code"), [("use", "07004"), ("use", "12013"), ("play", "07009"), ("play", "16024")]
)
def test_hurting_your_own_support_earns_nothing(duel, kind, code):
    team = [blue(), blue("Other"), red(unique=True), card(GUARD, pool="1MD")]
    a, b = duel(side(code, *team) if kind == "use" else holding(code, *team))
    getattr(a, kind)(code, GUARD)
    assert (a["Gamorrean Guard"].damage, a.pool, b.to_act) == (1, "1MD", True)


def test_sure_shot_removes_no_support_die(duel):
    a, b = duel(holding("09098", pool="1RD"), side(card(GUARD, pool="3MD1")))
    a.play("09098", GUARD)
    assert (b["Gamorrean Guard"].damage, b.pool) == (1, "3MD1")


def test_enfys_nest_finds_no_character_die(duel):
    a, b = duel(side(card("23072", pool="Sp")), side(card(GUARD, pool="3MD1")))
    a.resolve("Sp", GUARD)
    assert b.discard == ["Gamorrean Guard"]


def test_malice_ignores_a_support_with_a_blank(duel):
    a, b = duel(side(blue("Blue", card("09015", pool="Sp"))), side(card(GUARD, pool="-"), red(pool="-")))
    a.resolve("Sp")
    assert a.options == ["Red"]
    a.choose("Red")
    assert b.damage == [1]
