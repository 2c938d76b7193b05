"""Worked cases R01 to R20, on abilities and the queue."""

import pytest

from lotcast_duel.decks.deck import Deck, Member
from lotcast_duel.decks.legality import check_deck
from lotcast_duel.testing import NO, YES, card, pick, side
from lotcast_protocol.errors import Refused

TROOPER = "First Order Stormtrooper"


def test_r01_finn_ignores_a_weapons_restriction(duel):
    """ABIL-1, ABIL-5, GEN-1, PLAY-2. Variant a: Hired Gun is not offered."""
    a, _ = duel(side("Finn", "Hired Gun", resources=3, hand="Luke Skywalker's Lightsaber"), side(TROOPER))
    a.play("Luke Skywalker's Lightsaber", pick("Finn", among=["Finn"]))
    saber = a["Luke Skywalker's Lightsaber"]
    assert (a.resources, saber.host, len(saber.dice), a.pool) == (0, a["Finn"], 1, "")


def test_r01b_finn_lets_in_red_villain_weapons_and_vehicles(library):
    """BUILD-6, BUILD-9."""
    deck = Deck(characters=(Member("01045"), Member("01030")), cards={"01008": 1, "01006": 1, "01072": 1})
    problems = " ".join(check_deck(deck, library.formats["all"], library).problems)
    assert "Probe" in problems
    assert "F-11D" not in problems and "TIE" not in problems


def test_r02_damage_passes_through_an_empty_queue(duel):
    """QUEUE-1, SYM-1, DICE-9, RESOLVE-1."""
    a, b = game = duel(side(card(TROOPER, pool="2RD")), side("Hired Gun"))
    a.resolve("2RD", pick("Hired Gun", among=["Hired Gun", TROOPER]))
    assert (b.damage, a.pool, b.to_act) == ([2], "", True)
    assert game.runner.game.shown(())["queue"] == {"resolving": [], "waiting": []}


def test_r03_squad_tactics_guardian_redeploy_and_an_after_ability(duel):
    """QUEUE-2, QUEUE-3, QUEUE-4, KEY-4, KEY-6, ACTIV-4, ACTIV-6, DEFEAT-1, DICE-10."""
    guard = card("Gamorrean Guard", "Gaffi Stick", damage=9)
    a, b = game = duel(
        side(guard, "Tusken Raider", hand=["Squad Tactics", "Filler"]), side(card("Han Solo", pool="2RD"))
    )
    a.play("Squad Tactics", ["Gamorrean Guard", "Tusken Raider"], "2RD")
    assert [each["label"] for each in game.runner.game.shown(())["queue"]["resolving"]] == [
        "Playing",
        "Guardian",
        "Redeploy",
    ]
    a.choose("Tusken Raider", rolls="1MD +2MD")
    assert a.discard == ["Squad Tactics"]
    a.choose(YES, "Filler", pick("1MD", among="1MD"), "Han Solo")
    assert a.saw(
        "2 ranged is removed",
        "Guard is dealt 2",
        "Stick moves to",
        "Guard is defeated",
        "activates Tusken",
        "Solo is dealt 1",
    )
    assert (b.damage, a.pool, a.aside) == ([1], "+2MD", ["Gamorrean Guard"])


def test_r04_an_action_ability(duel):
    """ABIL-4, CARDACT-1, CARD-7, EFFECT-7, ACTIV-3. Variant a: it cannot be activated."""
    a, b = duel(side("Tusken Raider", "Underworld Connections"), side("Hired Gun"))
    assert not a.can("activate", "Underworld Connections")
    a.use("Underworld Connections")
    assert (a.resources, a["Underworld Connections"].exhausted) == (1, True)
    b.activate("Hired Gun", rolls="-")
    a.use("Underworld Connections")
    assert a.resources == 1


@pytest.mark.parametrize("others", [[], ["Captain Phasma"]], ids=["main", "a"])
def test_r05_an_ongoing_ability_grants_a_keyword(duel, others):
    """ABIL-5, KEY-1, KEY-4, KEY-5, ACTIV-4."""
    a, b = duel(side(card(TROOPER, "Personal Escort"), *others), side(card("Han Solo", pool="3RD1 2RD")))
    a.activate(TROOPER, pick("3RD1", among="3RD1 2RD"), rolls="1R")
    assert a.saw("is removed", "is dealt 3", "activates", "rolls 1 resource")
    assert (a[TROOPER].damage, a.pool, b.pool, b.to_act) == (3, "1R", "2RD", True)


def test_r05b_no_guardian_without_the_escort(duel):
    a, b = duel(side(TROOPER), side(card("Han Solo", pool="3RD1 2RD")))
    a.activate(TROOPER)
    assert (b.pool, b.to_act) == ("3RD1 2RD", True)


def test_r06_a_die_of_a_discarded_card_keeps_its_inherent_ability(duel):
    """INH-1, INH-2, SYM-3, SYM-8."""
    a, _ = duel(side(card("Poe Dameron", pool="Sp"), "Hired Gun", hand="Diplomatic Immunity"), side(TROOPER))
    a.resolve("Sp", "4Sh", {"Poe Dameron": 2, "Hired Gun": 2})
    assert (a.shields, a.discard, a.pool) == ([2, 2], ["Diplomatic Immunity"], "")


def test_r07_launch_bays_x(duel):
    """INH-1, INH-2, INH-3, DICE-8."""
    a, b = duel(side("Poe Dameron", card("Launch Bay", pool="XRD"), hand=4), side("Darth Vader"))
    a.resolve("XRD", "Darth Vader")
    assert b.damage == [4]


def test_r07a_x_is_counted_after_the_discard(duel):
    a, b = duel(
        side(card("Poe Dameron", pool="Sp"), hand=["Launch Bay", *["Filler"] * 3]), side("Darth Vader")
    )
    a.resolve("Sp", "Launch Bay", "3RD", "Darth Vader")
    assert b.damage == [3]


def kylo_with_lure(duel, shown):
    return duel(side(card("Kylo Ren", card("Lure of Power", pool="+2*"), pool=shown)), side("Hired Gun"))


def test_r08_lure_of_power_modifies_any_symbol(duel):
    """INH-2, DICE-3, DICE-5, DICE-7. Variant b: it cannot be resolved alone."""
    a, _ = kylo_with_lure(duel, "1R")
    assert not a.can("resolve", "+2*")
    a.resolve("1R +2*")
    assert a.resources == 3


def test_r08a_lure_of_power_adds_to_damage(duel):
    a, b = kylo_with_lure(duel, "1MD")
    a.resolve("1MD +2*", "Hired Gun")
    assert b.damage == [3]


def test_r08c_lure_of_power_does_not_modify_a_special(duel):
    a, b = kylo_with_lure(duel, "Sp")
    a.resolve("Sp")
    assert (a.pool, b.to_act) == ("+2*", True)


def test_r09_x_falls_as_the_dice_leave(duel):
    """INH-1, INH-2, DICE-8, DICE-9, RESOLVE-2, ZONE-7."""
    a, b = duel(side(card("Seventh Sister", "ID9 Seeker Droid")), side("Hired Gun"))
    a.activate("Seventh Sister", YES, rolls="1R XMD XMD")
    b.passes()
    extra = a.player.pool[-1]
    a.resolve("XMD", "Hired Gun")
    a.resolve("XMD", "Hired Gun")
    assert a.saw("is dealt 2", "is dealt 1")
    assert (b.damage, a.pool, len(a["ID9 Seeker Droid"].dice), extra.id) == ([3], "1R", 1, "")


def remote_and_three_dice(duel):
    luke = card("Luke Skywalker", card("Lightsaber", pool="1Sh"), pool="2MD")
    return duel(
        side(luke, card("Hired Gun", pool="1R"), card("Training Remote", pool="+1*")), side("Darth Vader")
    )


def test_r10_training_remote_modifies_a_blue_character_die(duel):
    """INH-2, DICE-1, DICE-5, DICE-7."""
    a, b = remote_and_three_dice(duel)
    a.resolve("2MD +1*", "Darth Vader")
    assert b.damage == [3]


@pytest.mark.parametrize("die", ["1Sh", "1R"], ids=["a", "b"])
def test_r10_training_remote_modifies_no_other_die(duel, die):
    a, _ = game = remote_and_three_dice(duel)
    game.answer(0, [a.options.index(next(each for each in a.options if each.endswith(die)))])
    assert all(prompt.purpose != "modifiers" for prompt in game.runner.prompts.values())
    a.choose(*["Hired Gun"] * (die == "1Sh"))
    assert "+1*" in a.pool


def test_r11_x_with_the_card_out_of_play(duel):
    """INH-1, INH-2, INH-6, DICE-8, SYM-2."""
    team = side("Bala-Tik", "Tusken Raider", TROOPER, hand=["Ace in the Hole", "Gang Up"])
    a, b = duel(team, side("Hired Gun", "Rebel Trooper"))
    a.play("Ace in the Hole", "Gang Up", rolls="XID")
    b.passes()
    die = a.player.pool[0]
    a.resolve("XID")
    b.choose({"Hired Gun": 1, "Rebel Trooper": 1})
    assert (b.damage, a.pool, die.id) == ([1, 1], "", "")


def raider_with_knife(duel, knife, *more):
    raider = card("Tusken Raider", card("Vibroknife", pool=knife), *more, pool="1MD")
    return duel(side(raider), side(card("Hired Gun", shields=2)))


def test_r12_vibroknife_makes_its_combination_unblockable(duel):
    """INH-2, INH-4, DMG-5, DMG-6, DICE-5."""
    a, b = raider_with_knife(duel, "+2MD")
    a.resolve("1MD +2MD", "Hired Gun")
    assert (b.damage, b.shields) == ([3], [2])


def test_r12a_only_the_knife_is_unblockable(duel):
    a, b = raider_with_knife(duel, "1MD")
    a.resolve("Vibroknife", "Hired Gun")
    a.resolve("Tusken Raider", "Hired Gun")
    assert (b.damage, b.shields) == ([1], [1])


def test_r12b_what_modifies_the_knife_is_unblockable(duel):
    a, b = raider_with_knife(duel, "1MD", card("Gaffi Stick", pool="+2MD"))
    a.resolve(["Vibroknife", "Gaffi Stick"], "Hired Gun")
    assert (b.damage, b.shields) == ([3], [2])


@pytest.mark.parametrize("shields", [1, 3], ids=["main", "b"])
def test_r13_qui_gon_acts_before_the_shield_arrives(duel, shields):
    """TRIG-1, TRIG-2, QUEUE-3, SHIELD-1, EFFECT-7."""
    a, b = duel(side(card("Qui-Gon Jinn", shields=shields), hand="Take Cover"), side(TROOPER))
    a.play("Take Cover", "Qui-Gon Jinn", YES, TROOPER)
    assert a.saw("loses 1 shield", "is dealt 1", "gains 1 shield")
    assert (a.shields, b.damage) == ([shields], [1])


def test_r13a_with_no_shield_he_deals_nothing(duel):
    a, b = duel(side("Qui-Gon Jinn", hand="Take Cover"), side(TROOPER))
    a.play("Take Cover", "Qui-Gon Jinn")
    assert (a.shields, b.damage) == ([1], [0])


def defeat_the_padawan(duel, pool):
    padawan = card("Padawan", card("One With The Force", pool=pool), damage=6, exhausted=True)
    a, b = duel(side(padawan, "Hired Gun"), side(card(TROOPER, pool="1RD")), turn=1)
    b.resolve("1RD", "Padawan")
    return a


def test_r14_one_with_the_force_outlives_its_character(duel):
    """TRIG-2, QUEUE-3, DEFEAT-1, CARD-9, ABIL-3."""
    a = defeat_the_padawan(duel, "3RD")
    assert a.saw("is dealt 1", "becomes a support", "Padawan is defeated")
    force = a["One With The Force"]
    assert (force.type, force.exhausted, a.pool, a.aside) == ("support", False, "3RD", ["Padawan"])


def test_r14a_the_support_can_be_activated(duel):
    a = defeat_the_padawan(duel, "")
    a.activate("One With The Force", rolls="3RD")
    assert a.pool == "3RD"


def test_r15_comlink_triggers_once_it_has_been_played(duel):
    """PLAY-1, PLAY-6, TRIG-2, QUEUE-2, UPG-1. Variant a: the dice must be one player's."""
    a, b = duel(
        side(card("Tusken Raider", pool="-"), resources=2, hand="Comlink"),
        side(card("Han Solo", pool="2RD 3RD1")),
    )
    a.play("Comlink")
    assert (a.resources, a["Comlink"].host, a.pool) == (0, a["Tusken Raider"], "-")
    with pytest.raises(Refused, match="one group"):
        a.choose(["-", "2RD"])
    a.choose(["2RD", "3RD1"], rolls="1R -")
    assert (b.pool, b.to_act) == ("1R -", True)


def both_with_fast_hands(duel, control):
    raider, jango = card("Tusken Raider", "Fast Hands"), card("Jango Fett", "Fast Hands")
    a, b = duel(side(raider, hand=1), side(jango), control=control)
    a.activate("Tusken Raider", rolls="1RD")
    return a, b


def test_r16_simultaneous_after_abilities_of_both_players(duel):
    """SIM-1, SIM-2, QUEUE-1, QUEUE-2, BF-1, TRIG-5."""
    a, b = both_with_fast_hands(duel, 0)
    a.choose(["A", "B"], ["Fast Hands", "Tusken Raider"], "1RD", "Jango Fett", NO)
    b.choose(YES, "2RD", "Tusken Raider", rolls="2RD")
    assert a.saw("Jango Fett is dealt 1", "activates Jango", "Raider is dealt 2")
    assert b.to_act


def test_r16a_the_battlefields_controller_decides(duel):
    a, b = both_with_fast_hands(duel, 1)
    b.choose(["B", "A"])
    a.choose(["Fast Hands", "Tusken Raider"])
    b.choose(YES, rolls="2RD")
    a.choose("1RD", "Jango Fett", NO)
    b.choose("2RD", "Tusken Raider")
    assert a.saw("activates Jango", "Jango Fett is dealt 1", "Raider is dealt 2")


def jabba_and_luke(duel, resources):
    jabba = card("Jabba the Hutt", card("Crime Lord", pool="Sp"), damage=10, exhausted=True)
    luke = card("Luke Skywalker", pool="2MD", shields=3)
    return duel(side(jabba, "Tusken Raider", resources=resources), side(luke, "Hired Gun"))


def test_r17_crime_lords_delayed_defeat(duel):
    """EFFECT-1, EFFECT-7, EFFECT-8, UPKEEP-4."""
    a, b = jabba_and_luke(duel, 5)
    a.resolve("Sp", "Luke Skywalker")
    b.resolve("2MD", "Jabba the Hutt")
    assert (a.discard, b.in_play) == (["Crime Lord"], ["Hired Gun", "Luke Skywalker"])
    a.end_round()
    assert a.saw("upkeep", "B draws", "Luke Skywalker is defeated", "Round 3")
    assert b.in_play == ["Hired Gun"]


def test_r17a_four_resources_are_not_spent(duel):
    a, b = jabba_and_luke(duel, 4)
    a.resolve("Sp")
    assert (a.resources, b.to_act) == (4, True)


def test_r18_second_chance_replaces_a_defeat(duel):
    """REPL-1, DMG-1, DMG-3, DEFEAT-1, WIN-1."""
    vader = card("Darth Vader", card("Kylo Ren's Lightsaber", pool="+3MD"), pool="3MD")
    a, b = duel(side(vader, card("Bala-Tik", exhausted=True)), side(card("Finn", "Second Chance", damage=9)))
    a.resolve("3MD +3MD", "Finn")
    assert a.saw("is dealt 6 damage and takes 1", "heals 5", "Second Chance is discarded")
    assert (b.damage, a["Bala-Tik"].exhausted, b.to_act) == ([5], True, True)


def grievous_strikes_han(duel, *upgrades):
    han = card("Han Solo", *upgrades, "DL-44 Heavy Blaster Pistol", damage=8)
    a, b = duel(side(card("General Grievous", pool="2MD")), side(han, "Hired Gun"))
    a.resolve("2MD", "Han Solo")
    return a, b


def test_r19_would_be_comes_ahead_of_other_before_abilities(duel):
    """REPL-1, REPL-2, DEFEAT-1."""
    _, b = grievous_strikes_han(duel, "Second Chance")
    assert (b.damage, b["DL-44 Heavy Blaster Pistol"].host, b.to_act) == ([5, 0], b["Han Solo"], True)


def test_r19a_without_the_replacement_grievous_takes_the_pistol(duel):
    a, b = grievous_strikes_han(duel)
    a.choose("DL-44 Heavy Blaster Pistol")
    assert (a["DL-44 Heavy Blaster Pistol"].host, b.aside) == (a["General Grievous"], ["Han Solo"])


def test_r20_then_needs_the_first_part_in_full(duel):
    """EFFECT-5, ABIL-3, ZONE-11, WIN-2. Variant b needs no real card, so it is in tests/duel/rules."""
    a, b = duel(side("Hired Gun", hand="Scavenge", deck=2, discard="Holdout Blaster"), side(TROOPER))
    a.play("Scavenge")
    assert (a.hand, a.deck, b.to_act) == ([], [], True)


def test_r20a_three_cards_are_enough(duel):
    a, _ = duel(side("Hired Gun", hand="Scavenge", deck=3, discard="Holdout Blaster"), side(TROOPER))
    a.play("Scavenge", "Holdout Blaster")
    assert (a.hand, a.deck) == (["Holdout Blaster"], [])
