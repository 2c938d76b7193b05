"""Seeking Answers: downgrades."""

from lotcast_duel.testing import YES, side
from tests.swd.dummies import blue, holding, red, typed, upgrade


def test_poison_dart(duel):
    a, b = duel(
        side(red("Red", "21006", upgrade(pool="2R"), pool="1R 1MD")), side(typed("witch", health=1), blue())
    )
    a.resolve("1R")
    a.resolve("2R")
    assert a.damage == [1]
    b.passes()
    a.resolve("1MD", "Witch")
    assert b.discard == ["Poison Dart"]


def test_most_wanted(duel):
    a, b = duel(holding("21033", typed("bounty-hunter")), side(hand=["21033", "Filler"], resources=1))
    a.play("21033")
    assert not b.can("play", "21033")
    b.activate("Dummy")
    a.choose(YES)
    b.choose("Filler")
    assert b.discard == ["Filler"]
