"""Display of Power: neutral events."""

import pytest

from lotcast_duel.testing import dummy, pick, side
from tests.swd.dummies import blue, downgrade, event, holding, red, support, typed, upgrade, vehicle


@pytest.mark.parametrize(("supports", "choices", "shields"), [(2, ["Red"], 2), (1, [], 0)])
def test_balance_the_force(duel, supports, choices, shields):
    a, b = duel(holding("22084", red()), holding("22084", *[support()] * supports, pool="1R"))
    a.play("22084", *choices)
    assert (a.shields, b.pool, b.can("play")) == ([shields], "", False)


@pytest.mark.parametrize(("choices", "damage"), [(["2RD", "Dummy"], 1), (["1R"], 0)])
def test_lightsaber_reflection(duel, choices, damage):
    a, b = duel(holding("22085", red("Red", upgrade("Old lightsaber"), upgrade())), side(pool="2RD 1R"))
    a.play("22085", *choices)
    assert (b.damage, len(b.player.pool), a["Old lightsaber"].exhausted) == ([damage], 1, True)


@pytest.mark.parametrize("exhausted", [True, False])
def test_suppress_your_fears(duel, exhausted):
    a, b = duel(
        holding("22086", blue("Blue", upgrade(exhausted=exhausted))),
        side(dummy(pool="2MD 1R", sides="2MD 1RD 1R -")),
    )
    a.play("22086", pick("-", among="1R -"))
    assert (b.pool, a.to_act) == ("- 1R", exhausted)


def test_battle_tactic(duel):
    a, b, _ = duel(holding("22092", pool="1F"), side(pool="1R 2R 1F"), side(pool="1F"))
    a.play("22092", pick("2R", among="1R 2R"))
    assert (b.pool, a.to_act) == ("1R 1F", True)


def test_name_the_system(duel):
    a, _ = duel(holding("22093", typed("leader", pool="-"), support(pool="1R")), side(hand=[event(cost=3)]))
    a.play("22093", pick("3RD", among="3MD 3RD"))
    assert a.pool == "3RD 1R"


def test_dejarik(duel):
    a, b = duel(holding("22103", pool="1R 1F 2MD"), side(pool="2R"))
    a.play("22103", "Resolve", pick("1R", among="1R 1F 2MD"))
    b.choose("Force")
    a.choose(pick("1F", among="1F 2MD"))
    assert (a.resources, a.pool, b.pool) == (8, "2MD", "2R")


def test_guarded(duel):
    a, b = duel(holding("22109", typed("guard"), red()), side(pool="1R 1F"))
    a.play("22109", "1R", rolls="1MD 3MD")
    assert (a.pool, b.pool) == ("1MD", "1F")


def test_mimic(duel):
    theirs = typed("jedi", pool="1R"), typed("sith", pool="2R"), vehicle(pool="1F")
    a, b = duel(holding("22110", typed("jedi"), vehicle()), side(*theirs))
    a.play("22110", pick("Vehicle", among=["Jedi", "Vehicle"]))
    assert (b.pool, a.to_act) == ("1R 2R", True)


@pytest.mark.parametrize(("activated", "freed"), [("Red", True), ("Blue", False)])
def test_outwit(duel, activated, freed):
    a, b = duel(holding("22111", red("Red", downgrade()), blue()))
    a.play("22111", activated)
    assert (a.pool, len(b.discard), a.to_act) == ("-", freed, freed)
