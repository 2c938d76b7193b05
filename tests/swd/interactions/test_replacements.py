"""Replacements, with forced choices, borrowed dice, prohibitions and cards that leave play."""

import pytest

from lotcast_duel.testing import YES, card, side
from tests.swd.dummies import ally, blue, foe, red, yellow


def test_with_forced_damage(duel):
    a, b = duel(
        side(hand="Let The Wookiee Win", resources=1), side(foe(exhausted=True), yellow(card("Decoy")))
    )
    a.play("Let The Wookiee Win")
    b.choose("Deal 2", YES)
    assert b.damage == [0, 2]


def test_with_a_forced_defeat_that_an_opponent_cannot_heal(duel):
    victim = yellow(card("Second Chance"), health=6, damage=5, exhausted=True)
    a, b = duel(side(hand="Let The Wookiee Win", resources=1), side("Relentless", victim))
    a.play("Let The Wookiee Win")
    b.choose("Deal 2")
    assert b.damage == [1]


def test_with_a_borrowed_die_that_is_rerolled_instead(duel):
    a, b = duel(
        side(red(subtypes="scoundrel"), hand="Conveyex Robbery", resources=3),
        side(card("Black One 01032", pool="Sp"), foe()),
    )
    a.play("Conveyex Robbery", "Foe", rolls="3RD")
    assert (a.pool, b.pool, b.damage) == ("", "3RD", [1])


def test_with_a_borrowed_special_that_discards_its_card(duel):
    thief = red(subtypes="bounty-hunter scoundrel")
    a, b = duel(
        side(thief, "Impound", hand="Conveyex Robbery", resources=3),
        side(foe(card("Thermal Detonator 01067", pool="Sp"))),
    )
    a.play("Conveyex Robbery", YES)
    assert (b.damage, b.pool, a.pool, a["Thermal Detonator"].host) == ([3], "", "", a["Red"])


@pytest.mark.parametrize("copies", [1, 2])
def test_with_healing_forbidden(duel, copies):
    a, b = duel(
        side("Relentless", pool="2MD"), side(yellow(*[card("Second Chance")] * copies, health=2), ally())
    )
    a.resolve("2MD", "Yellow")
    assert (b.aside, b.discard) == (["Yellow"], ["Second Chance"] * copies)


def test_with_a_magnaguard_blanked_after_its_defeat_was_put_off(duel):
    a, b = duel(
        side(pool="2MD", hand="Mind Extraction", resources=2), side(card("MagnaGuard", damage=7), ally())
    )
    a.resolve("2MD", "MagnaGuard")
    b.passes()
    a.play("Mind Extraction", "MagnaGuard")
    assert b.damage == [8, 0]
    a.end_round()
    assert b.aside == ["MagnaGuard"]


def test_with_redeploy_onto_a_character_that_is_falling_too(duel):
    a, b = duel(
        side(yellow(card("Thermal Detonator 01067", pool="Sp"))),
        side(red(card("Holdout Blaster"), health=3), blue(health=3), ally()),
    )
    a.resolve("Sp", ["Red", "Blue"])
    b.choose("Blue", "Ally")
    assert (b.aside, b["Holdout Blaster"].host) == (["Blue", "Red"], b["Ally"])


def test_with_the_decoy_defeated_in_the_middle_of_an_event(duel):
    a, b = duel(
        side(pool="2MD", hand="Decisive Blow", resources=3),
        side(foe(pool="2RD"), yellow(card("Decoy"), health=2)),
    )
    a.play("Decisive Blow", "Foe")
    b.choose(YES)
    assert (b.aside, b.pool) == (["Yellow"], "")
