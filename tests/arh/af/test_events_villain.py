"""Awaiting Fate: villain events."""

import pytest

from lotcast_duel.testing import YES, pick, side
from tests.swd.dummies import blue, event, holding, red, upgrade


def test_emergence(duel):
    a, b = duel(holding("24006", deck=[event(f"Top {cost}", cost=cost) for cost in (1, 2, 3, 5)]))
    a.play("Emergence")
    assert (b.damage, b.seen) == ([2], ["Top 1", "Top 2", "Top 3"])


def test_exploit_weakness(duel):
    a, b, c = duel(holding("24007", pool="1Sh"), side(pool="3RD 2RD 1R"), side(pool="1MD"))
    a.play("Exploit Weakness", "B", pick(["3RD", "2RD"], among="3RD 2RD 1R"), pick("1MD", among="1Sh 1MD"))
    a.choose(pick("1Sh", among="1Sh"), "3MD")
    assert (a.pool, b.pool, c.pool) == ("3MD", "- - 1R", "")


def test_exploit_weakness_needs_both_turns(duel):
    a, b = duel(holding("24007", pool="1R"), side(pool="3RD"))
    a.play("Exploit Weakness", "B")
    assert (b.pool, b.to_act) == ("-", True)


def test_the_chosen_one(duel):
    a, _ = duel(holding("24008", blue("Blue", upgrade(color="blue", pool="1F"), pool="1R"), pool="2R"))
    a.play("The Chosen One")
    assert (a.resources, a.pool) == (8, "1F 2R")


@pytest.mark.parametrize("pool", ["", "1R 1R"])
def test_the_chosen_one_needs_exactly_one(duel, pool):
    a, _ = duel(holding("24008", blue(pool=pool)))
    assert not a.can("play")


@pytest.mark.parametrize(("color", "choices", "damage"), [("Red", ["Dummy"], 2), ("Gray", [], 0)])
def test_your_thoughts_betray_you(duel, color, choices, damage):
    a, b = duel(holding("24009", blue()), side(hand=event(color="red")))
    a.play("Your Thoughts Betray You", color, pick("B", among=["A", "B"]), *choices)
    assert (b.hand, b.damage) == ([], [damage])


@pytest.mark.parametrize(("leader", "left"), [(red(), 2), (blue(), 4)])
def test_assume_i_know_everything(duel, leader, left):
    a, b = duel(holding("24020", leader, pool="1RD 2RD 1ID 1R"), side(hand=4, pool="1MD"))
    a.play("Assume I Know Everything")
    assert len(b.hand) == left


@pytest.mark.parametrize(
    ("mode", "price", "die", "left"),
    [("an event", "Event", "1R", "3RD"), ("another", "Upgrade", "3RD", "1R")],
)
def test_long_live_the_empire(duel, mode, price, die, left):
    a, b = duel(side(hand=["24021", event(), upgrade()]), side(pool="3RD 1R"))
    a.play("Long Live The Empire", mode, pick(price, among=[price]), pick(die, among=die))
    assert (b.pool, price in a.discard) == (left, True)


def test_long_live_the_empire_without_the_card(duel):
    a, b = duel(side(hand=["24021", upgrade()]), side(pool="1R"))
    a.play("Long Live The Empire", "an event")
    assert b.pool == "1R"


@pytest.mark.parametrize(("cost", "funds", "most"), [(5, 6, 2), (1, 6, 1), (5, 1, 1)])
def test_imperial_security(duel, cost, funds, most):
    a, b = duel(holding("24022", resources=funds), side(pool="1R 2R 1F", deck=event(cost=cost)))
    a.play("Imperial Security", "B")
    assert a.scenario.runner.prompts[0].max == most
    a.choose(most, ["1R", "2R"][:most])
    assert (a.resources, len(b.player.pool)) == (funds - most, 3 - most)


@pytest.mark.parametrize(("held", "choices"), [(event(), ["B/Dummy"]), (upgrade(), [])])
def test_oppress_freedom(duel, held, choices):
    a, b = duel(holding("24023"), side(pool="3RD 2RD -", hand=held))
    a.play("Oppress Freedom", pick("2RD", among="2RD -"), YES, *choices)
    assert (b.pool, b.hand, b.damage, b.player.has_battlefield) == ("3RD -", [], [len(choices)], True)


@pytest.mark.parametrize(("pool", "control"), [("3RD", 0), ("2RD", 1)])
def test_oppress_freedom_needs_a_removal_and_the_battlefield(duel, pool, control):
    a, b = duel(holding("24023"), side(pool=pool, hand=1), control=control, turn=0)
    a.play("Oppress Freedom")
    assert (len(b.hand), b.to_act) == (1, True)


def test_detonation(duel):
    a, b = duel(holding("24034", pool="2R 3MD 1F"), side(pool="1R"))
    a.play("Detonation", pick("2ID", among="2ID 3ID 1ID"), "3ID")
    assert (b.damage, a.pool) == ([5], "1F")


@pytest.mark.parametrize(
    ("choices", "outcome"),
    [(["Deal", "Red"], ([1], "3RD", 0)), (["Turn", "3RD", "-"], ([0], "-", 0)), (["Draw"], ([0], "3RD", 1))],
)
def test_influenced(duel, choices, outcome):
    a, b = duel(holding("24035", deck=2), side(red(pool="3RD")))
    a.play("Influenced", *choices)
    assert (a.damage, (b.damage, b.pool, len(a.hand))) == ([1], outcome)


def test_thrifty(duel):
    a, b = duel(holding("24036", pool="2Ri1 1R"), side(pool="3RD1"))
    a.play("Thrifty", pick("2Ri1", among="2Ri1"), pick("3RD1", among="1R 3RD1"))
    assert (a.resources, a.damage, b.pool) == (8, [1], "")


def test_thrifty_with_a_cost_that_cannot_be_paid(duel):
    a, b = duel(holding("24036", pool="3RD1", resources=0), side(pool="1R"))
    a.play("Thrifty")
    assert (a.pool, b.pool) == ("3RD1", "1R")
