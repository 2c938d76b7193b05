"""Awaiting Fate: battlefields."""

import pytest

from lotcast_duel.testing import NO, YES, pick, side
from tests.swd.dummies import blue, event, red, upgrade


def test_astral_henge(duel):
    a, b = duel(
        side(red("Red", upgrade(pool="1F"), pool="-")),
        side(blue("Blue", upgrade(pool="2R"), pool="3RD")),
        battlefield="24089",
    )
    a.use("Astral Henge", pick("3RD", among="3RD"), "1R", pick("-", among="-"))
    assert (a.pool, b.pool) == ("1R 1F", "1R 2R")


def test_astral_henge_with_no_match(duel):
    a, b = duel(side(red(sides="2RD -", pool="2RD")), side(pool="3RD"), battlefield="24089")
    a.use("Astral Henge", "1RD")
    assert (a.pool, b.pool) == ("2RD", "1RD")


@pytest.mark.parametrize(("held", "choices"), [(1, ["Red"]), (2, [])])
def test_remnant_headquarters(duel, held, choices):
    a, _, c = duel(side(pool="-"), side(), side(red(), hand=held), battlefield="24096")
    a.claim(YES, "C", *choices)
    assert (a.pool, len(c.hand), c.damage) == ("", held - 1, [len(choices)])


@pytest.mark.parametrize(("die", "damage"), [("1RD", 1), ("1R", 2)])
def test_boba_fetts_bacta_chamber(duel, die, damage):
    a, _ = duel(side(red("Red", upgrade(pool="2RD"), pool="1RD 1R", damage=3)), battlefield="24104")
    a.use("Boba Fett's Bacta Chamber", pick(die, among="1RD 1R"))
    assert (a.damage, len(a.player.pool)) == ([damage], 2)


@pytest.mark.parametrize("exhausted", [False, True])
def test_great_forge(duel, exhausted):
    a, b = duel(
        side(red("Red", upgrade("Own"))),
        side(blue("Blue", upgrade(exhausted=exhausted))),
        battlefield="24114",
    )
    a.use("Great Forge", pick("Upgrade", among=["Own", "Upgrade"]))
    assert b["Upgrade"].exhausted != exhausted


@pytest.mark.parametrize(
    ("choices", "own", "theirs"), [([YES, NO], "One", "Two"), ([NO, YES, YES], "Two", "One")]
)
def test_outlands(duel, choices, own, theirs):
    deck = [event("One"), event("Two")]
    a, b = duel(side(deck=deck), side(deck=deck), battlefield="24115")
    a.use("Outlands", *choices)
    assert (a.deck[0], b.deck[0]) == (own, theirs)
