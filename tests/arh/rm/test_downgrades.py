"""Redemption: downgrades."""

from lotcast_duel.testing import YES, dummy, pick, side
from tests.swd.dummies import holding, mod, support, typed, vehicle


def test_the_haunted(duel):
    a, b = duel(
        holding("15006", typed("witch", pool="1MD")), holding("15006", dummy("Foe", health=1), dummy())
    )
    a.play("15006", "Foe")
    assert not b.can("play", "15006")
    b.passes()
    a.resolve("1MD", "Foe")
    assert a.in_play == ["Nightsister Zombie", "Witch"]


def test_grand_theft_speeder(duel):
    a, b = duel(
        holding("15068", vehicle("Mine"), resources=1), side(vehicle("Ship", mod()), support(), pool="1F")
    )
    a.play("15068", pick("Ship", among=["Ship"]))
    b.activate("Ship", rolls="1R 2R")
    a.choose(YES, pick("2R", among="1R 2R"))
    assert (a.resources, b.pool, a.discard) == (2, "1F 1R", ["Grand Theft Speeder"])


def test_dark_memories(duel):
    a, b = duel(side(dummy("Old", "15089", health=2), dummy("Heir")), side(pool="1MD"))
    a.activate("Old", rolls="- 1Dc")
    assert (a.damage, b.pool) == ([1, 0], "1MD 1Dc")
    b.resolve("1MD", "Old", pick("Heir", among=["Heir"]))
    assert b["Dark Memories"].host is a["Heir"]
