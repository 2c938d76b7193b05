"""Resurgence: downgrades."""

from lotcast_duel.testing import YES, pick, side
from tests.swd.dummies import blue, red, typed, upgrade


def test_life_drain(duel):
    a, b = duel(
        side(typed("witch", damage=2), red(damage=2)),
        side(blue("Blue", "23005", upgrade(pool="1R")), pool="2R 3R"),
        turn=1,
    )
    b.resolve("1R")
    b.resolve("2R")
    b.resolve("3R")
    a.choose(YES)
    assert (a.damage, b.damage, a["Life Drain"].exhausted) == ([1, 2], [1, 0], True)


def test_clear_target(duel):
    a, b = duel(side(typed("bounty-hunter", pool="2R 1F 3MD"), pool="1R"), side(red(), blue("Blue", "23034")))
    a.use("Clear Target", pick("2R", among="2R 1F"))
    assert (a.resources, b.damage) == (0, [0, 2])
