"""Awaiting Fate: neutral characters."""

import pytest

from lotcast_duel.testing import card, dummy, pick, side
from tests.swd.dummies import blue, event, red, support, upgrade, yellow


def test_senate_guard_leaves_shields(duel):
    a, b = duel(side(pool="1RD"), side(card("24090", damage=6), red()))
    a.resolve("1RD", "Senate Guard")
    b.choose(pick("Red", among=["Red", "Dummy"]))
    assert b.shields == [2]


@pytest.mark.parametrize(("elite", "dice"), [(True, ["Stun Baton"]), (False, [])])
def test_senate_guard_rolls_a_baton(duel, elite, dice):
    a, _ = duel(side(card("24090", elite=elite)))
    a.activate("Senate Guard", *([["Guardian", "Stun Baton"]] if elite else []))
    assert [die.name for die in a.player.pool] == dice


def test_merrin_shields_for_the_first_odd_card(duel):
    held = [event("Even", cost=2), event("Odd", cost=1), event("Later", cost=3)]
    a, b = duel(side("24097", support(), dummy("Plot", type="plot"), hand=held, resources=6))
    a.play("Even")
    b.passes()
    a.play("Odd", pick("Support", among=["Merrin", "Support", "Dummy", "Empty Field"]))
    b.passes()
    a.play("Later")
    assert (a["Support"].shields, b.to_act) == (1, True)


def test_merrin_turns_a_die_to_nothing(duel):
    foes = red(affiliation="hero", pool="3RD"), blue(affiliation="villain", pool="2MD"), yellow(pool="1R")
    a, b = duel(side(card("24097", shields=1)), side(*foes))
    a.use("Merrin", pick("3RD", among="3RD 2MD"))
    assert (b.pool, a.shields) == ("- 2MD 1R", [0])


def test_mok_shaizs_majordomo(duel):
    a, _, c = duel(side("24098"), side(hand=1), side(red(tokens={"charm": 2}), hand=[event(), upgrade()]))
    a.use("Mok Shaiz's Majordomo")
    c.choose("Upgrade", "Mok Shaiz's Majordomo")
    assert (c.hand, a.damage, c["Red"].count("charm")) == (["Event"], [1], 1)


def test_mok_shaizs_majordomo_is_safe_from_an_empty_hand(duel):
    a, b = duel(side("24098"), side(red(tokens={"charm": 1})))
    a.use("Mok Shaiz's Majordomo")
    assert b.to_act
