"""What a player is made to do, with borrowed dice, prohibitions and cards that leave play."""

import pytest

from lotcast_duel.testing import YES, card, pick, side
from tests.swd.dummies import ally, blue, foe, gun, red


def test_a_die_that_its_own_player_is_made_to_resolve_is_not_borrowed(duel):
    a, b = duel(side(red(), hand=["Confidence", "Filler"]), side(card("Launch Bay", pool="XRD"), hand=4))
    a.play("Confidence")
    b.choose("Red")
    assert a.damage == [4]


@pytest.mark.parametrize(("event", "damage"), [("Anger", 0), ("Confidence", 2)])
def test_only_its_own_player_triggers_a_dies_card(duel, event, damage):
    a, b = duel(side(red(pool="- -"), hand=event), side(card("Palpatine 02011", pool="2RD")))
    a.play(event, "2RD")
    (a if event == "Anger" else b).choose("Palpatine")
    assert (a.damage, b.damage) == ([damage], [2])


def test_protection_from_opponents_does_not_bind_the_dies_own_player(duel):
    a, b = duel(side(hand="Free Fall", resources=1), side(card("TIE Pilot", pool="+1RD"), pool="3RD"))
    a.play("Free Fall")
    b.choose(pick("3RD", among="+1RD 3RD"))
    assert b.pool == "+1RD"


def test_protection_from_opponents_binds_one_who_is_made_to_remove(duel):
    a, b = duel(side(card("TIE Pilot", pool="+1RD"), pool="3RD 1F", hand="Loth-Cat and Mouse"), side())
    a.play("Loth-Cat and Mouse")
    b.choose(pick("1F", among="+1RD 1F"))
    assert a.pool == "+1RD 3RD"


def test_protection_from_an_opponents_events_holds_whoever_removes(duel):
    a, b = duel(side(blue(), hand="Krayt Dragon Howl"), side(card("Watto", pool="2Dr")))
    a.play("Krayt Dragon Howl")
    b.choose("Remove")
    assert b.pool == "2Dr"


def test_a_player_who_cannot_turn_dice_cannot_be_made_to(duel):
    a, b = duel(side("Vigilance", pool="1R 2R", hand="Reposition"), side())
    a.play("Reposition")
    assert (a.pool, b.to_act) == ("1R 2R", True)


def test_dice_leave_with_a_character_that_a_forced_die_defeats(duel):
    a, b = duel(
        side(hand="Anticipate", resources=2), side(foe(gun(pool="1RD"), pool="3MD", health=3), ally())
    )
    a.play("Anticipate")
    b.choose("3MD", "Foe")
    assert (b.aside, b.pool, b.to_act) == (["Foe"], "", True)


def test_nothing_more_is_dealt_to_a_character_that_forced_damage_defeats(duel):
    a, b = duel(side(red(card("Thermal Paint"))), side(foe(health=1), ally()))
    a.activate("Red")
    b.choose("Foe")
    a.choose(YES)
    assert (b.aside, b.damage) == (["Foe"], [0])
