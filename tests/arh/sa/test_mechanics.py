"""The set's cards that lead a mechanic of their own."""

import pytest

from lotcast_duel.testing import YES, card, dummy, pick, side

TRICK = dummy("Trick", type="event")
VETERAN = dummy("Veteran", points=(18,))


@pytest.mark.parametrize("elite", [False, True])
def test_snoke_returns_as_a_support_and_then_as_himself(duel, elite):
    a, b = duel(
        side(card("21005A", damage=10, elite=elite, exhausted=True), dummy()), side(pool="1MD"), turn=1
    )
    b.resolve("1MD", "Snoke")
    lab = a["Sith Citadel Laboratory"]
    assert (lab.type, lab.exhausted, len(lab.dice), lab.count("resource")) == ("support", False, 1 + elite, 2)
    a.end_round()
    assert a["Sith Citadel Laboratory"].count("resource") == 1
    a.end_round()
    assert (a["Snoke"].damage, len(a["Snoke"].dice)) == (5, 1 + elite)


def test_snoke_does_not_save_a_team_that_he_was_the_last_of(duel):
    a, _ = duel(side(pool="1MD"), side(card("21005A", damage=10)))
    a.resolve("1MD", "Snoke")
    assert a.won


def test_snoke_hurts_himself_to_roll_an_ability(duel):
    power, gun = dummy("Power", type="upgrade", subtypes="ability"), dummy("Gun", type="upgrade")
    a, _ = duel(side(card("21005A", power, gun)))
    a.use("Snoke", pick("Power", among=["Power"]), rolls="2MD")
    assert (a.damage, a.pool) == ([1], "2MD")


@pytest.mark.parametrize(("subtype", "dice"), [("jedi", 2), ("apprentice", 2), ("sith", 1)])
def test_jedi_temple_guards_come_in_pairs_for_a_jedi(duel, subtype, dice):
    a, _ = duel(side(dummy(subtypes=subtype), hand="21053", resources=3))
    a.play("Jedi Temple Guards")
    assert (len(a["Jedi Temple Guards"].dice), a.pool) == (dice, "")


def test_jedi_temple_guards_reroll_any_die(duel):
    a, b = duel(side("21053", pool="1R"), side(pool="3RD"))
    a.use("Jedi Temple Guards", pick("3RD", among="1R 3RD"), rolls="-")
    assert b.pool == "-"


def test_kallus_lets_each_player_play_the_other_s_event(duel):
    mine = dummy("Mine", type="event", cost=1)
    a, b = duel(side("21059", hand=[mine]), side(hand=[TRICK, dummy("Tank", type="support")], resources=1))
    a.use("Kallus", pick("Trick", among=["Trick"]))
    b.choose(pick("Mine", among=["Mine"]))
    assert (a.discard, b.discard, b.resources, b.damage) == (["Mine"], ["Trick"], 0, [1])


def test_kallus_counts_detecting_as_revealing(duel):
    a, b = duel(side("21059", "14014"), side(hand=2))
    a.activate("ISB Agent")
    assert b.damage == [1]


def test_kallus_needs_a_card_to_reveal(duel):
    a, b = duel(side("21059", hand=[dummy("Tank", type="support")]))
    a.use("Kallus")
    assert b.damage == [0]


def test_anticipation_rolls_a_die_of_a_costly_character(duel):
    a, _ = duel(side(VETERAN, dummy(points=(17,)), hand="Anticipation", resources=1), side(VETERAN))
    a.play("Anticipation", pick("A/Veteran", among=["A/Veteran"]), rolls="2MD")
    assert a.pool == "2MD"


@pytest.mark.parametrize("threat", [lambda a: a.resolve("1Dc"), lambda a: a.activate("ISB Agent")])
def test_anticipation_is_played_free_as_it_is_discarded_or_revealed(duel, threat):
    a, b = duel(side("14014", pool="1Dc"), side(VETERAN, hand="Anticipation"))
    threat(a)
    b.choose("Anticipation", rolls="2MD")
    assert (b.pool, b.discard, b.detected) == ("2MD", ["Anticipation"], [])


def test_a_random_card_that_leaves_before_it_is_revealed_is_not_revealed(duel):
    a, b = duel(side("04001"), side(VETERAN, hand="Anticipation"))
    a.activate("Kylo Ren", YES, "Gray")
    b.choose("Anticipation", rolls="2MD")
    assert (b.damage, b.discard, b.to_act) == ([0], ["Anticipation"], True)


def test_anticipation_ignores_your_own_discard(duel):
    a, b = duel(side(VETERAN, hand="Anticipation"))
    a.reroll([], "Anticipation")
    assert (a.pool, b.to_act) == ("", True)
