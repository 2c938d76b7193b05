"""Redemption: battlefields."""

import pytest

from lotcast_duel.testing import YES, dummy, side
from tests.swd.dummies import blue, event, red, support, typed


@pytest.mark.parametrize(("pool", "choices", "shields"), [("-", ["Hero"], 2), ("", [], 0)])
def test_defensive_perimeter(duel, pool, choices, shields):
    a, _ = duel(side(dummy("Hero"), support(pool=pool)), side(pool="1R"), battlefield="15073")
    a.use("Defensive Perimeter", *choices)
    assert (a.pool, a.shields) == ("", [shields])


@pytest.mark.parametrize(
    ("subtype", "answers", "hand"), [("pilot", [YES], ["Dear", "Filler"]), ("spy", [], ["Dear", "Free"])]
)
def test_cloud_city(duel, subtype, answers, hand):
    a, b = duel(side(typed(subtype)), side(hand=[event("Free"), event("Dear", cost=1)]), battlefield="15098")
    a.use("Cloud City")
    b.choose(*answers)
    assert (a.seen, b.hand) == (["Dear", "Free"], hand)


def test_cyber_center(duel):
    a, b = duel(side(dummy("Hurt", damage=2)), battlefield="15099")
    a.claim(YES, "Hurt")
    a.end_round()
    assert (a.damage, len(a.hand), len(b.hand), a.player.hand_size) == ([1], 6, 5, 5)


def test_perimeter_outpost(duel):
    a, b = duel(side(red(), blue()), battlefield="15100")
    a.use("Perimeter Outpost")
    a.activate("Red")
    a.activate("Blue")
    assert (b.player.has_battlefield, b.to_act) == (True, True)
