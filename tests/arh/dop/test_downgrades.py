"""Display of Power: downgrades."""

import pytest

from lotcast_duel.testing import YES, pick, side
from tests.swd.dummies import blue, event, holding, red, typed, yellow


@pytest.mark.parametrize(
    ("code", "spotted"), [("22005", blue()), ("22035", yellow()), ("22102", typed("bounty-hunter"))]
)
def test_play_restrictions(duel, code, spotted):
    a, b = duel(holding(code, spotted), holding(code))
    a.play(code)
    assert (len(b["Dummy"].downgrades), b.can("play")) == (1, False)


def test_weak_mind(duel):
    a, b, c = duel(holding("22005", blue(pool="1R")), side(red(), yellow(pool="2R")), side(pool="1MD"))
    a.play("22005", "Red")
    b.activate("Red", rolls="3MD 1F")
    c.passes()
    a.resolve("1F", pick(["3MD"], among="3MD 2R"), "-")
    assert b.pool == "2R -"


def test_no_witnesses(duel):
    a, _ = duel(side(pool="1MD 1R"), side(red("Red", "22035", health=1), blue(pool="2R")))
    a.resolve("1MD", "Red", pick("1R", among="1R"))
    assert a.resources == 3


@pytest.mark.parametrize(
    ("affiliation", "choices", "after"), [("neutral", [YES], ([2], "")), ("hero", [], ([0], "-"))]
)
def test_public_enemy(duel, affiliation, choices, after):
    a, b = duel(side(red("Red", "22102"), hand=[event(affiliation=affiliation)]), side(pool="-"))
    a.play("Event")
    b.choose(*choices)
    assert (a.damage, b.pool) == after
