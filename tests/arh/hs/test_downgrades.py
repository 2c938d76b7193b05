"""High Stakes: downgrades."""

import pytest

from lotcast_duel.testing import NO, YES, dummy, pick, side
from tests.swd.dummies import blue, holding, red, typed


@pytest.mark.parametrize(("subtype", "playable"), [("inquisitor", True), ("sith", False)])
def test_no_second_chances_needs_an_inquisitor(duel, subtype, playable):
    a, _ = duel(holding("No Second Chances", typed(subtype)), side(typed("inquisitor")))
    assert a.can("play", "No Second Chances") is playable


def test_no_second_chances_adds_to_each_hit(duel):
    a, b = duel(side(pool="1RD 2RD"), side(dummy("Marked", "No Second Chances", shields=1), dummy("Other")))
    a.resolve("1RD", "Marked")
    a.resolve("2RD", "Other")
    assert b.damage == [1, 2]


@pytest.mark.parametrize(
    ("answer", "damage", "discard"), [(YES, [5, 0], ["No Second Chances"]), (NO, [0, 0], [])]
)
def test_no_second_chances_can_be_thrown_off(duel, answer, damage, discard):
    a, b = duel(side(typed("inquisitor"), red()), side(typed("inquisitor", "No Second Chances")))
    b.end_round(answer)
    assert (a.damage, a.discard, b.damage) == (damage, discard, [0])


@pytest.mark.parametrize("unique", [True, False])
def test_now_its_personal_needs_a_unique_loss(duel, unique):
    a, _ = duel(holding("Now It's Personal", fallen=red(unique=unique)), side(fallen=blue(unique=True)))
    assert a.can("play", "Now It's Personal") is unique


def test_now_its_personal(duel):
    a, _ = duel(
        side(typed("bounty-hunter", pool="1RD"), red(exhausted=True)),
        side(dummy("Prey", "Now It's Personal", health=1), blue()),
    )
    a.resolve("1RD", "Prey", pick("Bounty-Hunter", among=["Bounty-Hunter"]))
    assert not a["Bounty-Hunter"].exhausted
