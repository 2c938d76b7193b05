"""High Stakes: battlefields."""

import pytest

from lotcast_duel.testing import NO, YES, dummy, pick, side
from tests.swd.dummies import blue, event, red, support, upgrade, yellow


def test_forest_clearing(duel):
    a, b = duel(
        side(blue(), blue(), red(), resources=1), side(blue("Foe"), yellow()), battlefield="Forest Clearing"
    )
    a.claim(YES, YES, pick("Red", among=["Red", "Yellow"]))
    assert (a.shields, b.shields, a.resources, a.discard) == ([1, 1, 1], [0, 0], 0, ["Filler"])


def test_forest_clearing_needs_a_deck(duel):
    a, _ = duel(side(blue(), red(), resources=1, deck=0), side(hand=1), battlefield="Forest Clearing")
    a.claim(YES)
    assert a.shields == [0, 0]


def test_hangar_3_5(duel):
    a, b = duel(
        side(dummy("Host", upgrade(), tokens={"resource": 1})),
        side(support(tokens={"resource": 2}), hand=1),
        battlefield="Hangar 3-5",
    )
    a.claim(
        YES,
        pick("Upgrade", among=["Upgrade", "Support", "Hangar 3-5"]),
        pick("Support", among=["Upgrade", "Support"]),
    )
    assert (a["Upgrade"].count("resource"), b["Support"].count("resource")) == (1, 1)


@pytest.mark.parametrize(
    ("resources", "answers", "left", "damage"), [(1, [YES], 0, 0), (1, [NO], 1, 2), (0, [], 0, 2)]
)
def test_krayt_dragon_lair(duel, resources, answers, left, damage):
    a, b = duel(side(), side(resources=resources), battlefield="Krayt Dragon Lair")
    a.claim(YES)
    b.choose(*answers)
    assert (b.resources, b.damage) == (left, [damage])


def test_mandalorian_covert(duel):
    a, b = duel(
        side(discard=1), side(deck=[event("Top")], discard=event("Old")), battlefield="Mandalorian Covert"
    )
    a.claim(YES, pick("Old", among=["Top", "Old"]))
    assert (b.deck, b.discard) == (["Old"], ["Top"])
    assert a.saw("B shuffles")


def test_mandalorian_covert_with_an_empty_deck(duel):
    a, b = duel(side(), side(deck=0, discard=event("Old")), battlefield="Mandalorian Covert")
    a.claim(YES)
    assert b.discard == ["Old"]
