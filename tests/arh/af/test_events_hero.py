"""Awaiting Fate: hero events."""

import pytest

from lotcast_duel.testing import pick, side
from tests.swd.dummies import blue, event, holding, red, support, upgrade, yellow


@pytest.mark.parametrize(("rolls", "choices"), [("- 1RD", ["Blue"]), ("- 1R", [])])
def test_anakin_skywalkers_teachings(duel, rolls, choices):
    a, b = duel(holding("24049", red("Red", upgrade()), support(), pool="3RD"), side(blue(shields=1)))
    a.play("Anakin Skywalker's Teachings", pick("Red", among=["Red"]), *choices, rolls=rolls)
    assert (b.damage, b.to_act) == ([len(choices)], True)


def test_clarity_of_purpose(duel):
    a, _ = duel(holding("24050", pool="- 1R 1F"), side(pool="3RD"))
    a.play("Clarity Of Purpose", pick(["-", "1R"], among="- 1R 1F"))
    assert (a.pool, a.to_act) == ("1Sh 1Sh 1F", True)


@pytest.mark.parametrize(("die", "shields"), [("3RD", 1), ("1R", 0)])
def test_shielding_stance(duel, die, shields):
    a, b = duel(holding("24051", blue(), red()), side(pool="3RD 1R"))
    a.play("Shielding Stance", pick("Blue", among=["Blue"]), die)
    assert (a.shields, len(b.player.pool)) == ([shields, 0], 1)


def test_shielding_stance_needs_the_activation(duel):
    a, b = duel(holding("24051", blue(exhausted=True)), side(pool="3RD"))
    a.play("Shielding Stance")
    assert b.pool == "3RD"


@pytest.mark.parametrize(("rolls", "choices"), [("1F 1R", ["Red"]), ("1F -", [])])
def test_stay_together_renewed(duel, rolls, choices):
    a, b = duel(
        side(red("Red", upgrade(pool="2R"), pool="-"), discard="24052", resources=1), side(pool="3RD")
    )
    a.play("Stay Together", pick("-", among="-"), pick("3RD", among="2R 3RD"), *choices, rolls=rolls)
    assert (a.shields, a.resources, a.aside, b.to_act) == ([len(choices)], 0, ["Stay Together"], True)


@pytest.mark.parametrize(
    ("ally", "damage"),
    [(red("Ally", damage=2), 1), (blue("Ally", subtypes="spy", damage=2), 1), (blue("Ally", damage=2), 2)],
)
def test_bacta_spray(duel, ally, damage):
    a, _ = duel(holding("24061", red(subtypes="spy", damage=2), ally))
    a.play("Bacta Spray", "Red", *([pick("Ally", among=["Ally", "Dummy"])] if damage == 1 else []))
    assert a.damage == [1, damage]


@pytest.mark.parametrize(("mode", "outcome"), [("Remove", ("", [0])), ("indirect", ("3RD", [3]))])
def test_opportunistic_offense(duel, mode, outcome):
    a, b = duel(side(hand=["24062", upgrade(cost=3), support()], resources=4), side(pool="3RD"))
    a.play("Opportunistic Offense", pick("Upgrade", among=["Upgrade"]), mode)
    assert (a.resources, (b.pool, b.damage)) == (0, outcome)


def test_opportunistic_offense_needs_the_upgrade(duel):
    a, b = duel(side(hand=["24062", upgrade(cost=3)], resources=3), side(pool="3RD"))
    a.play("Opportunistic Offense")
    assert (b.pool, b.to_act) == ("3RD", True)


@pytest.mark.parametrize(("kind", "shields"), [("Supports", 1), ("Upgrades", 2)])
def test_battle_confidence(duel, kind, shields):
    a, _ = duel(holding("24073", red("Red", upgrade(), upgrade()), support()), side(support()))
    a.play("Battle Confidence", kind, "Red")
    assert (a.shields, a.to_act) == ([shields], True)


def test_digging_for_answers(duel):
    a, _ = duel(side(hand=["24074", event()], deck=[event(each) for each in ("One", "Two", "Six", "Ten")]))
    a.play("Digging For Answers", pick("One", among=["One", "Two", "Six"]), ["Six", "Two"], "Event")
    assert (a.hand, a.deck) == (["Six"], ["Two", "Ten", "One"])


def test_honor_and_loyalty_resolves_your_own_die(duel):
    a, b = duel(holding("24075", red(pool="-"), red("Ally")), side(pool="3RD"))
    a.play("Honor And Loyalty", "3RD", "-", "2R", "2R")
    assert (a.resources, a.pool, b.pool) == (6, "", "")


def test_honor_and_loyalty_only_turns_an_opponents(duel):
    a, b = duel(holding("24075"), side(pool="3RD 2RD"))
    a.play("Honor And Loyalty", "3RD", "2RD", "1R")
    assert (b.pool, b.to_act) == ("1R", True)


def test_honor_and_loyalty_needs_one_color(duel):
    a, _ = duel(holding("24075", red(), blue()))
    assert not a.can("play")


@pytest.mark.parametrize(("theirs", "own", "left"), [(9, "1R", "3RD"), (15, "", ""), (12, "1R", "")])
def test_walking_carpet(duel, theirs, own, left):
    a, b = duel(
        holding("24076", red(points=(12,)), blue(points=(8,))), side(yellow(points=(theirs,), pool="3RD"))
    )
    a.play("Walking Carpet", *([] if left else ["3RD"]), rolls=own)
    assert ([die.name for die in a.player.pool], b.pool) == (["Red"] if own else [], left)
