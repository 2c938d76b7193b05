"""Faltering Allegiances: villain events."""

import pytest

from lotcast_duel.testing import NO, dummy, pick, side
from tests.swd.dummies import blue, bounty, event, holding, red, support, typed, upgrade, vehicle


@pytest.mark.parametrize(("subtype", "shields"), [("sith", 0), ("inquisitor", 0), ("jedi", 2)])
def test_peace_is_a_lie(duel, subtype, shields):
    a, b = duel(holding("14005", blue(subtypes=subtype, shields=2)), side(dummy(shields=2)))
    a.play("14005")
    assert a.shields == b.shields == [shields]


def test_peace_is_a_lie_needs_a_blue_team(duel):
    a, _ = duel(holding("14005", blue(subtypes="sith"), red()))
    assert not a.can("play", "14005")


@pytest.mark.parametrize(("mine", "theirs", "gained"), [("1R", "- -", 1), ("1R", "-", 0), ("", "- -", 0)])
def test_siphoning_anger(duel, mine, theirs, gained):
    a, *_ = duel(side(hand="14006", pool=mine), side(pool="-"), side(pool=theirs))
    a.play("14006")
    assert (a.resources, a.pool) == (gained, mine and "-")


@pytest.mark.parametrize(("pool", "damage"), [("3MD", 1), ("3MD - -", 2)])
def test_unending_hate(duel, pool, damage):
    a, b = duel(holding("14007", typed("sith", pool="- 1R")), side(pool=pool))
    a.play("14007", pick("3MD", among="3MD"), "Sith")
    assert (set(b.pool.split()), a.damage) == ({"-"}, [damage])


@pytest.mark.parametrize(("team", "pool"), [("jedi", "3MD -"), ("sith", "-")])
def test_unending_hate_needs_a_spot_and_a_turn(duel, team, pool):
    a, b = duel(holding("14007", typed(team)), side(pool=pool))
    a.play("14007")
    assert (b.pool, b.damage) == (pool, [0])


def test_vicious_rebuttal(duel):
    a, b = duel(holding("14008", dummy("Mine", pool="1MD"), resources=2), side(pool="3MD1 1R"))
    a.play("14008", pick("3MD1", among="3MD1"))
    b.choose("3MD1", "Mine")
    a.choose("3MD1", "Dummy")
    assert (a.damage, b.damage, a.resources, b.pool) == ([3], [3], 0, "1R")


def test_vicious_rebuttal_can_be_declined_by_both(duel):
    a, b = duel(holding("14008"), side(pool="3MD"))
    a.play("14008")
    b.choose(NO)
    a.choose(NO)
    assert b.pool == "3MD"


@pytest.mark.parametrize(
    ("color", "choices", "gone"), [("blue", [pick("Two", among=["One", "Two"])], ["Two"]), ("red", [], [])]
)
def test_exposing_disloyalty(duel, color, choices, gone):
    a, b = duel(holding("14016"), side(hand=[event("One", color="red"), event("Two", color=color)]))
    a.play("14016", *choices)
    assert (a.seen, b.discard) == (["One", "Two"], gone)


def test_exposing_disloyalty_needs_two_cards(duel):
    a, b = duel(holding("14016"), side(hand=1))
    a.play("14016")
    assert (a.seen, b.hand) == (["Filler"], ["Filler"])


@pytest.mark.parametrize(
    ("subtypes", "after"), [("trooper leader", ([3], 2)), ("trooper", ([3], 0)), ("leader", ([0], 0))]
)
def test_extermination_order(duel, subtypes, after):
    a, b = duel(holding("14017", red(subtypes=subtypes), blue(subtypes="trooper leader"), resources=3))
    a.play("14017")
    assert (b.damage, a.resources) == after


def test_raze(duel):
    gear = upgrade(exhausted=True)
    a, b, c = duel(holding("14018", red("Red", gear)), side(support()), side(vehicle(cost=5, exhausted=True)))
    a.play("14018", pick("Vehicle", among=["Upgrade", "Vehicle"]))
    assert (b.damage, c.damage, c.discard) == ([0], [2], ["Vehicle"])


def test_bounty_averted(duel):
    quarry = dummy(
        "Quarry", bounty("One"), bounty("Two"), bounty("Three"), upgrade(pool="1R"), pool="2MD 3MD"
    )
    a, b = duel(holding("14027", typed("bounty-hunter")), side(quarry, pool="1F"))
    a.play(
        "14027", pick(["One", "Two"], among=["One", "Two", "Three"]), pick(["1R", "3MD"], among="2MD 3MD 1R")
    )
    assert (b.pool, a.discard) == ("2MD 1F", ["Bounty Averted", "One", "Two"])


@pytest.mark.parametrize(
    ("choice", "mine", "theirs"), [("Play Shown", "Shown", "Secret"), ("hidden", "Secret", "Shown")]
)
def test_rotten_deal(duel, choice, mine, theirs):
    a, b = duel(
        holding("14028", resources=2),
        side(deck=[support("Secret", cost=5), support("Shown", cost=5), "Filler"]),
    )
    a.play("14028")
    b.choose(pick("Shown", among=["Secret", "Shown"]))
    assert a.seen == ["Shown"]
    a.choose(choice)
    b.choose(pick(theirs, among=[theirs]))
    assert (a.in_play, b.in_play, b.deck) == (["Dummy", mine], ["Dummy", theirs], ["Filler"])


def test_rotten_deal_shows_the_hidden_card_before_asking_where_it_goes(duel):
    a, b = duel(holding("14028", red(), blue()), side(deck=[upgrade("Secret"), support("Shown")]))
    a.play("14028")
    b.choose("Shown")
    a.choose("hidden")
    assert "Secret" in a.seen
    a.choose("Red")
    b.choose(NO)


def test_rotten_deal_declined(duel):
    a, b = duel(holding("14028"), side(deck=[support("Secret"), support("Shown")]))
    a.play("14028")
    b.choose("Shown")
    a.choose("neither")
    assert b.deck == ["Secret", "Shown"]


def test_rotten_deal_plays_the_last_card_of_a_deck(duel):
    a, b = duel(holding("14028"), side(deck=[support("Last", cost=5)]))
    a.play("14028", "hidden")
    assert (a.in_play, b.deck) == (["Dummy", "Last"], [])


def test_discord(duel):
    a, b = duel(
        holding(
            "14030", red("One", shields=1, pool="-"), red("Two", pool="1F", sides="1F 1R 2R 1Sh 1Dc"), blue()
        ),
        side(red()),
    )
    a.play("14030", pick("One", among=["One", "Two"]), ["-", "1F"], "2R", pick("1Sh", among="1Sh 1Dc"))
    assert (a.damage, a.shields, a.pool) == ([1, 1, 0], [1, 0, 0], "2R 1Sh")
    b.activate("Red")
    assert b.to_act


def test_discord_needs_a_pair(duel):
    a, _ = duel(holding("14030", red(pool="-"), blue()))
    a.play("14030")
    assert (a.damage, a.pool) == ([0, 0], "-")


def test_booby_trap(duel):
    a, b, c = duel(holding("14026"), side(detected=1), side(detected=event(cost=3), hand=support()))
    a.play("14026", pick("Event", among=["Filler", "Event"]))
    assert (b.damage, c.damage, c.discard) == ([0], [3], ["Event"])
