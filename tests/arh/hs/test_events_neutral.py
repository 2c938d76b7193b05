"""High Stakes: neutral events."""

import pytest

from lotcast_duel.testing import NO, dummy, pick, side
from tests.swd.dummies import blue, bounty, curse, event, holding, red, support, typed, upgrade


def _after_losing_two_dice(duel, duelist):
    a, b = duel(holding("Contentious Opportunity", duelist, red(pool="1F")), holding("Deserted"), turn=1)
    b.play("Deserted")
    a.choose("dice")
    return a, b


@pytest.mark.parametrize(
    ("form", "choices", "pool"), [("Makashi Training", [], "2R"), ("Makashi Mastery", ["2R"], "")]
)
def test_contentious_opportunity(duel, form, choices, pool):
    a, _ = _after_losing_two_dice(duel, blue("Duelist", form, upgrade(pool="1R")))
    a.play("Contentious Opportunity", pick("Upgrade", among=["Upgrade"]), *choices, rolls="2R")
    assert a.pool == pool


def test_contentious_opportunity_needs_a_removal(duel):
    a, _ = duel(holding("Contentious Opportunity", blue()), side())
    a.play("Contentious Opportunity")
    assert a.pool == ""


def test_kyber_quest(duel):
    held = [
        "Kyber Quest",
        upgrade("X", color="blue", cost=3),
        upgrade("Y", color="blue", cost=4),
        upgrade("Z"),
    ]
    a, _ = duel(side(blue("Elite", elite=True), blue(), red(elite=True), hand=held), side())
    a.play("Kyber Quest", pick("Elite", among=["Elite"]), pick("X", among=["X"]))
    assert (a["X"].host.name, a["Elite"].exhausted) == ("Elite", True)


@pytest.mark.parametrize(("form", "shields"), [("Makashi Mastery", 2), ("Makashi Training", 0)])
def test_makashi_riposte(duel, form, shields):
    a, b = duel(
        holding(
            "Makashi Riposte", blue("Duelist", form, upgrade(pool="2MD"), pool="1MD 1RD"), red(pool="3MD")
        ),
        side(dummy(shields=1)),
    )
    a.play("Makashi Riposte", pick("2MD", among="1MD 2MD"), "Dummy")
    assert (a.shields, b.damage, b.shields) == ([shields, 0], [2], [1])


def test_makashi_riposte_renews(duel):
    a, _ = duel(side(discard="Makashi Riposte", resources=1), side())
    a.play("Makashi Riposte")
    assert (a.resources, a.aside) == (0, ["Makashi Riposte"])


@pytest.mark.parametrize(("exhausted", "resources"), [(False, 3), (True, 0)])
def test_come_to_aid(duel, exhausted, resources):
    a, _ = duel(
        holding(
            "Come To Aid",
            red(exhausted=exhausted),
            blue(unique=True, pool="2R"),
            support(pool="2R"),
            pool="1R",
            resources=1,
        ),
        side(),
    )
    a.play("Come To Aid")
    assert (a.resources, a["Red"].exhausted) == (resources, True)


@pytest.mark.parametrize(("troopers", "resources"), [(2, 3), (3, 2)])
def test_military_prowess(duel, troopers, resources):
    a, b = duel(
        holding("Military Prowess", *[typed("trooper")] * troopers, resources=resources),
        side(pool="1R 2RD 3MD"),
    )
    a.play("Military Prowess")
    assert a.scenario.runner.prompts[0].max == 2
    a.choose(2, ["2RD", "3MD"])
    assert (a.resources, b.pool) == (resources - 2, "1R")


def test_plan_ahead(duel):
    a, _ = duel(holding("Plan Ahead", red(pool="1R 2R 1Dr 1Dc 1ID"), pool="1F", resources=0), side())
    a.play("Plan Ahead", pick("2R", among="1R 2R 1Dr 1Dc 1ID"), pick("1Dr", among="1Dr 1Dc 1ID"), "1Dc")
    assert (a.resources, a.pool) == (2, "1R 1ID 1F")


@pytest.mark.parametrize(("other", "left"), [(red(), 1), (blue(), 3)])
def test_target_their_supplies(duel, other, left):
    a, b = duel(holding("Target Their Supplies", red(pool="2RD 1R"), other), side(resources=3))
    a.play("Target Their Supplies")
    assert (b.resources, b.damage) == (left, [0])


@pytest.mark.parametrize(("subtype", "pool"), [("spy", ""), ("leader", "2RD")])
def test_boring_conversation_anyway(duel, subtype, pool):
    a, b = duel(holding("Boring Conversation Anyway", typed(subtype)), side(typed("spy", pool="2RD")))
    a.play("Boring Conversation Anyway")
    assert b.pool == pool


def test_fake_your_own_death(duel):
    team = red("Wanted Man", bounty(), bounty(), curse(), pool="1MD 2RD 1ID"), blue("Other", bounty("Kept"))
    a, b = duel(holding("Fake Your Own Death", *team), side())
    a.play(
        "Fake Your Own Death", pick("1MD", among="1MD 2RD"), pick("Wanted Man", among=["Wanted Man", "Other"])
    )
    assert (a.damage, b.discard, a.hand) == ([1, 0], ["Bounty", "Bounty"], ["Filler"])


def test_fake_your_own_death_needs_a_die(duel):
    a, b = duel(holding("Fake Your Own Death", red("Wanted Man", bounty())), side())
    a.play("Fake Your Own Death")
    assert (b.discard, a.hand) == ([], [])


def test_rally_the_covert(duel):
    a, b = duel(holding("Rally The Covert", red()), side(pool="2MD 1R 1F 3RD"))
    a.play(
        "Rally The Covert",
        pick("1RD", among="1RD 2RD 1MD"),
        "Dummy",
        NO,
        pick("2MD", among="2MD"),
        pick("1F", among="1R 1F"),
        rolls="1RD 2RD 1MD -",
    )
    assert (a.pool, a["Red"].exhausted, b.damage, b.pool) == ("", True, [1], "1R 3RD")


def test_slice(duel):
    a, b = duel(holding("Slice", pool="1R 2RD"), side(hand=[event("X"), event("Y")], pool="1F"))
    a.play("Slice")
    b.choose(pick("2RD", among="1R 2RD"))
    a.choose(pick("Y", among=["X", "Y"]))
    assert (a.pool, b.detected) == ("1R", ["Y"])


def test_slice_needs_a_die(duel):
    a, _ = duel(holding("Slice"), side(hand=event()))
    a.play("Slice")
    assert a.seen == []
