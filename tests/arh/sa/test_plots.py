"""Seeking Answers: plots."""

import pytest

from lotcast_duel.testing import YES, card, pick, side
from tests.swd.dummies import blue, event, red, support, typed


def test_no_room_for_failure(duel):
    a, b = duel(side("21010", red(pool="2MD -"), support(pool="1RD"), hand=1))
    a.use("21010", pick("2MD", among="2MD"), "Dummy")
    b.passes()
    a.reroll(pick(["1RD"], among="1RD"), "Filler", rolls="1R")
    assert (b.damage, a.pool) == ([3], "- 1R")


def test_no_room_for_failure_lets_no_die_stay_to_be_rerolled(duel):
    """DICE-20."""
    a, _ = duel(side("21010", card("21003", pool="1R")), side())
    a.use("21003")
    assert (a.resources, a.pool) == (1, "")


@pytest.mark.parametrize(("health", "wins"), [(1, True), (2, False)])
def test_losing_the_war(duel, health, wins):
    a, _, _ = duel(side("21023"), side(red(damage=18)), side(blue(health=health)))
    if a.can("use"):
        a.use("21023")
    assert a.won == wins


def test_underworld(duel):
    a, _ = duel(side("21037", pool="-", hand=[support(color="yellow", cost=1), "Filler"]))
    a.use("21037", pick("Support", among=["Support"]))
    assert (a.pool, a["Support"].in_play, a["Underworld"].exhausted) == ("", True, True)


def test_insurgent_group(duel):
    a, b = duel(side("21082", typed("partisan"), red()), side(typed("partisan")))
    assert (a["Partisan"].health, a["Red"].health, b["Partisan"].health) == (21, 20, 20)


def test_strategic_discipline(duel):
    a, b = duel(side("21091", hand=[event(), support()]))
    a.play("Event", YES)
    assert (a.hand, a["Strategic Discipline"].exhausted) == (["Filler", "Support"], True)
    b.passes()
    a.play("Support", YES)
    assert not a["Strategic Discipline"].exhausted
