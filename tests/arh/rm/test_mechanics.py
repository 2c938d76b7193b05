"""The set's cards that lead a mechanic of their own."""

import pytest

from lotcast_duel.testing import card, dummy, pick, side


def test_darth_zannah_hurts_a_sith_to_roll_its_die(duel):
    a, _ = duel(side("Darth Zannah", dummy("Bane", subtypes="sith"), dummy()), side(dummy(subtypes="sith")))
    a.activate("Darth Zannah", pick("Bane", among=["Bane"]), rolls="2MD")
    assert (a.damage, a.pool, a["Bane"].exhausted) == ([0, 1, 0], "2MD", False)


def test_darth_zannah_inherits_from_every_sith(duel):
    bane = dummy("Bane", subtypes="sith", health=1, elite=True, sides="4MD -", color="red")
    maul = dummy("Maul", subtypes="sith", health=1, sides="4RD -")
    a, b = duel(side("Darth Zannah", bane, maul, dummy(health=1)), side(pool="1MD 1MD 1MD"), turn=1)
    for name in ("Bane", "A/Dummy", "Maul"):
        b.resolve("1MD", name)
    a.activate("Darth Zannah", rolls="4MD 4MD 4RD")
    assert a.pool == "4MD 4MD 4RD"
    assert {(die.name, die.color, "sith" in die.subtypes) for die in a.player.pool} == {
        ("Darth Zannah", "blue", True)
    }


def test_watch_your_career_counts_the_dice_that_you_turn_or_remove(duel):
    a, b = duel(side("15010A", "01030", pool="1F -"), side(pool="1RD 1F -"))
    a.resolve("1F", "-", "1R")
    b.resolve("1F", "-", "1R")
    a.activate("Rebel Trooper", "1RD")
    assert a["Watch Your Career With Great Interest"].count("resource") == 2


@pytest.mark.parametrize("elite", [False, True])
def test_watch_your_career_becomes_vader_with_the_dice_of_the_fallen(duel, elite):
    pupil = dummy("Pupil", subtypes="apprentice", elite=elite)
    a, _ = duel(side(card("15010A", tokens={"resource": 6}), pupil, dummy()))
    a.use("Rise", pick("Pupil", among=["Pupil"]))
    vader = a["Darth Vader"]
    assert (a.aside, vader.type, len(vader.dice), vader.tokens) == (["Pupil"], "character", 1 + elite, {})


def test_watch_your_career_needs_six_resources(duel):
    a, _ = duel(side(card("15010A", tokens={"resource": 5}), dummy(subtypes="sith"), dummy()))
    a.use("Rise")
    assert a.aside == []


def test_darth_vader_plays_an_ability_and_rolls_it(duel):
    held, spent = (dummy(name, type="upgrade", subtypes="ability", cost=3) for name in ("Held", "Spent"))
    a, _ = duel(side(card("15010B", pool="Sp"), hand=[held, "Filler"], discard=[spent], resources=1))
    a.resolve("Sp", pick("Spent", among=["Held", "Spent"]), rolls="2MD")
    assert (a.resources, a.pool) == (0, "2MD")


WOOKIEE = dummy("Friend", subtypes="wookiee", points=(5, 8))


@pytest.mark.parametrize(("price", "dice", "points"), [("Non-elite", 1, 5), ("Elite", 2, 8)])
def test_wullffwarro_adds_a_wookiee_at_its_price_in_damage(duel, price, dice, points):
    a, _ = duel(side("Wullffwarro", dummy("Kin", subtypes="wookiee"), face_down=[WOOKIEE]), round=0)
    a.choose("Friend", price, {"Kin": points})
    assert (len(a["Friend"].dice), a.damage) == (dice, [0, points, 0])


def test_wullffwarro_needs_another_wookiee(duel):
    a, _ = duel(side("Wullffwarro", face_down=[WOOKIEE]), side(dummy(subtypes="wookiee")), round=0)
    assert (a.to_act, a.in_play) == (True, ["Wullffwarro"])
