"""Redemption: hero events."""

import pytest

from lotcast_duel.testing import NO, card, dummy, pick, side
from tests.swd.dummies import blue, holding, red, support, typed, yellow


@pytest.mark.parametrize(("ally", "choices", "resources"), [(blue, ["2R"], 2), (red, [], 0)])
def test_force_mirage(duel, ally, choices, resources):
    a, _ = duel(side(blue(pool="2Sh 1F"), ally(), hand="15042"))
    a.play("15042", *choices)
    assert a.resources == resources


def test_force_reflexes(duel):
    a, b = duel(holding("15043", blue(pool="2R"), red(pool="5R")), side(pool="1MD 2MD 3MD 4MD"))
    a.play("15043")
    with pytest.raises(Exception, match="3"):
        a.choose(["1MD", "3MD"])
    a.choose(pick(["1MD", "2MD"], among="2R 1MD 2MD 3MD"))
    assert (a.pool, b.pool) == ("2R 5R", "3MD 4MD")


@pytest.mark.parametrize(
    ("points", "choices", "after"),
    [
        (17, ["Exhaust", pick("Support", among=["Support", "Empty Field"])], (True, "1R 2R")),
        (17, ["Remove"], (False, "1R")),
        (16, [], (False, "1R 2R")),
    ],
)
def test_move_along(duel, points, choices, after):
    a, b = duel(
        holding("15044", blue(unique=True, points=(points,))),
        side(red(unique=True, pool="1R"), support(), pool="2R"),
    )
    a.play("15044", *choices)
    assert (b["Support"].exhausted, b.pool) == after


@pytest.mark.parametrize(("subtype", "shields"), [("apprentice", 3), ("jedi", 0)])
def test_you_will_go_to_the_dagobah_system(duel, subtype, shields):
    a, _ = duel(holding("15045", typed(subtype)), side(typed("apprentice")))
    a.play("15045")
    assert (a.shields, a["Jedi Trials"].in_play) == ([shields], True)


def test_lets_make_a_deal(duel):
    a, b = duel(
        holding("15069", red(), red(pool="1MD")), holding("15069", red(pool="1ID 2RD 3MD 2MD 1R"), blue())
    )
    a.play("15069", pick(["1ID", "2RD", "3MD"], among="1ID 2RD 3MD 2MD"))
    assert (a.resources, b.resources, b.pool, b.can("play", "15069")) == (4, 7, "2MD 1R", False)


def test_lets_make_a_deal_needs_a_resource_to_give(duel):
    a, b = duel(holding("15069", resources=1), side(pool="3MD"))
    a.play("15069")
    assert b.pool == "3MD"


def test_rallying_cry(duel):
    a, b = duel(side(pool="1ID 2MD 3MD"), holding("15070", yellow(shields=1, pool="1R")))
    a.resolve("1ID")
    b.play("15070", pick("2MD", among="2MD"))
    assert a.pool == "3MD"


def test_rallying_cry_needs_damage_to_your_character(duel):
    a, b = duel(side(pool="1MD"), holding("15070", yellow()))
    a.resolve("1MD", "Dummy")
    assert not b.can("play", "15070")


@pytest.mark.parametrize("guard", ["15037", "Royal Guard"])
def test_heroic_protector(duel, guard):
    a, b = duel(holding("15055", guard, dummy("Ally")), side(dummy("Foe"), support(pool="3MD")))
    a.play("15055", "3MD", "Foe")
    assert (a.damage, b.damage, b.pool) == ([3, 0], [3], "")


def test_heroic_protector_hits_back_for_a_guard_who_falls(duel):
    a, b = duel(
        holding("15055", card("15004A", damage=5), dummy("Ally")), side(dummy("Foe"), support(pool="9MD"))
    )
    a.play("15055", "9MD", "Foe")
    assert (a.in_play, b.damage, b.pool) == (["Ally"], [9], "")


def test_heroic_protector_ignores_other_guardians(duel):
    a, b = duel(holding("15055", "15037", "Royal Guard"), side(pool="3MD"))
    a.play("15055", "Jaro Tapal", NO)
    b.passes()
    a.activate("Royal Guard", "3MD")
    assert b.damage == [0]
