"""Limits, with each of the other general mechanisms."""

from lotcast_duel.testing import YES, card, dummy, pick, side
from tests.swd.dummies import ally, bounty, foe, gun, power, red, upgrade, yellow

FULL = [dummy(name, type="upgrade") for name in ("One", "Two", "Three")]


def test_with_a_replacement_that_needs_a_card_effect(duel):
    a, _ = duel(side(red(card("Ammo Belt"), gun(), upgrade()), hand=power()))
    a.play("Power", "Red", "Gun")
    assert (a.discard, "Ammo Belt" in a.in_play) == (["Gun"], True)


def test_with_a_replacement_that_fills_another_limit(duel):
    hunter = dummy("Hunter", *FULL, subtypes="bounty-hunter")
    a, b = duel(side(red(gun(), upgrade(), upgrade()), hand=power()), side(hunter, "Impound"))
    a.play("Power", "Red", "Gun")
    b.choose(YES, "One")
    assert (len(a["Red"].upgrades), a.discard) == (3, [])
    assert (b["Gun"].host, b.discard) == (b["Hunter"], ["Impound", "One"])


def test_with_a_replaced_defeat_from_lower_health(duel):
    a, b = duel(side(hand="Wounded", resources=1), side(yellow(card("Second Chance"), health=8, damage=7)))
    a.play("Wounded")
    assert (b.damage, b.discard) == ([2], ["Second Chance"])


def test_with_an_opponents_choice(duel):
    a, _ = duel(side(red(*FULL), pool="1MD"), side(foe(card("Death Star Plans"))))
    a.resolve("1MD", "Foe", "Red", pick("One", among=["One", "Two", "Three", "Death Star Plans"]))
    assert (a["Death Star Plans"].host, a.discard) == (a["Red"], ["One"])


def test_with_a_borrowed_die(duel):
    a, _ = duel(
        side(red(subtypes="scoundrel"), hand=["Conveyex Robbery", *["Filler"] * 4], resources=3),
        side(card("Launch Bay", pool="XSh"), hand=1),
    )
    a.play("Conveyex Robbery", "Red")
    assert a.shields == [3]


def test_with_a_prohibition_on_playing(duel):
    laden = foe(card("Protective Suit"), bounty(), bounty(), bounty())
    a, b = duel(side(hand=["Wounded", "Chancellor's Edict"], resources=1), side(laden))
    assert not a.can("play", "Wounded")
    a.play("Chancellor's Edict")
    b.choose("Bounty")
    assert (len(b["Foe"].downgrades), a.discard) == (3, ["Bounty"])


def test_with_the_ability_that_raised_it_blanked(duel):
    palpatine = card("Palpatine 09002", power(), *FULL)
    a, b = duel(side(hand="Mind Extraction", resources=2), side(palpatine))
    a.play("Mind Extraction")
    b.choose("One")
    assert (b.discard, b["Palpatine"].health) == (["One"], 10)


def test_with_the_host_defeated_by_the_discard(duel):
    own = red(card("Plastoid Armor"), upgrade(), upgrade(), health=5, damage=5)
    a, b = duel(side(own, ally(), hand="DL-44 Heavy Blaster Pistol 01051", resources=3), side(pool="3MD"))
    a.play("DL-44 Heavy Blaster Pistol", "Red", "Plastoid Armor")
    assert (a.aside, b.pool, a.to_act) == (["Red"], "", True)


def test_with_one_armor_replacing_another(duel):
    a, _ = duel(side(red(card("Plastoid Armor"), health=5, damage=5), hand="Plastoid Armor"))
    a.play("Plastoid Armor", "Replace Plastoid Armor on Red")
    assert (a.damage, a.discard) == ([5], ["Plastoid Armor"])


def test_with_training_leaving_while_both_dice_are_in_the_pool(duel):
    trooper = card("Rebel Trooper 01030", "Training", pool="1RD 2RD")
    a, b = duel(side(hand="Confiscation", resources=2), side(trooper))
    a.play("Confiscation")
    b.choose("1RD")
    assert (b.pool, b["Rebel Trooper"].elite, b.hand) == ("2RD", False, ["Training"])
