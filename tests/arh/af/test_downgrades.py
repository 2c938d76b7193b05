"""Awaiting Fate: downgrades."""

from lotcast_duel.testing import YES, card, pick, side
from tests.swd.dummies import blue, event, red, support, typed, upgrade, yellow


def test_no_escape_resolves_a_hunters_die(duel):
    a, b = duel(side(typed("bounty-hunter", pool="1ID"), pool="2RD"), side(red("Red", "24033")), turn=1)
    b.activate("Red")
    a.choose(YES, pick("1ID", among="1ID"))
    assert (b.damage, a["No Escape"].exhausted) == ([1], True)


def test_no_escape_rolls_one_after_the_kill(duel):
    a, _ = duel(
        side(typed("bounty-hunter"), "24039", yellow(), pool="1RD"),
        side(red("Red", "24033", health=1), blue()),
    )
    a.resolve("1RD", "Red", pick("Zuckuss", among=["Zuckuss", "Bounty-Hunter"]), rolls="1Dc")
    assert a.pool == "1Dc"


def test_new_republic_bureaucracy_counts_character_dice(duel):
    a, b = duel(
        side(hand="24093", resources=2),
        side(red("Red", "24060", upgrade(pool="2R"), pool="1R 3RD")),
    )
    a.play("Stand Down!", "3RD")
    b.resolve("1R")
    b.resolve("2R")
    assert a["New Republic Bureaucracy"].count("resource") == 2


def test_new_republic_bureaucracy_discounts(duel):
    a, _ = duel(
        side(hand=[support(color="red", cost=2), event()], resources=1),
        side(red("Red", card("24060", tokens={"resource": 3}))),
    )
    a.use("New Republic Bureaucracy", pick("Support", among=["Support"]))
    used = a["New Republic Bureaucracy"]
    assert (a.resources, a["Support"].in_play, used.exhausted, used.count("resource")) == (0, True, True, 1)
