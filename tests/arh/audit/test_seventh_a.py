"""A random sample of the fan sets, tested from the printed text alone."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import blue, event, holding, mod, red, support, typed, upgrade, vehicle, yellow


def ability(name="Ability", **traits):
    return upgrade(name, **{"color": "blue", "subtypes": "ability"} | traits)


def weapon(name="Weapon", **traits):
    return upgrade(name, subtypes="weapon", **traits)


def test_second_sister_copies_the_symbol_of_her_own_die_only(duel):
    a, b = duel(side(card("14003", upgrade())), side(pool="3MD"))
    a.activate("14003", pick("1R", among="1R 2R"), rolls="1R 1Sh")
    assert b.pool == "1R"


@pytest.mark.parametrize(("theirs", "dealt"), [("+1MD", 5), ("1RD", 4)])
def test_second_sister_adds_two_for_any_opponents_symbol(duel, theirs, dealt):
    mine = side(card("14003", upgrade(pool="1R"), pool="Sp"), red(pool="-"))
    a, b, _ = duel(mine, side(blue()), side(pool=theirs))
    a.resolve("Sp", "3MD", "Blue")
    assert (b.damage, a.pool) == ([dealt], "1R")


def test_second_sister_alone_has_no_other_die(duel):
    a, b = duel(side(card("14003", pool="Sp")), side(pool="1MD"))
    a.resolve("Sp")
    assert (a.pool, b.pool, b.to_act) == ("", "1MD", True)


def test_second_sister_turns_her_other_die(duel):
    a, _ = duel(side(card("14003", pool="Sp -")))
    a.resolve("Sp", "1R")
    assert (a.resources, a.pool) == (2, "")


def test_inquisitor_lightsaber_is_rerolled_by_an_opponent_and_saved_by_its_owner(duel):
    a, b = duel(side(hand=1), side(typed("inquisitor", card("14011", pool="+3MD")), hand=1))
    a.use("14011", rolls="- 1R")
    b.choose(YES)
    assert (a.hand, b.hand, b.pool, b["Inquisitor Lightsaber"].exhausted) == ([], ["Filler"], "1R", True)


def test_inquisitor_lightsaber_keeps_its_blank_on_another_character(duel):
    a, b = duel(side(blue("Blue", "14011"), typed("inquisitor")))
    a.activate("Blue", rolls="1R -")
    assert (a.pool, b.to_act) == ("1R -", True)


def test_isb_agent_switches_a_reroll_discard(duel):
    a, b = duel(side(pool="-", hand=event("Junk"), detected=event("Prize")), side("14014"))
    a.reroll("-", "Junk")
    b.choose(YES)
    assert (a.hand, a.discard, a.detected, b.seen) == (["Junk"], ["Prize"], [], [])


def test_isb_agent_leaves_a_detected_discard_alone(duel):
    a, b = duel(side(pool="-", detected=[event("One"), event("Two")]), side("14014"))
    a.reroll("-", "One")
    assert (a.discard, b.to_act) == (["One"], True)


def test_isb_agent_cannot_switch_with_a_card_that_is_discarded_too(duel):
    a, b = duel(side("14014", pool="2Dc"), side(hand=event("Junk"), detected=event("Prize")))
    a.resolve("2Dc")
    a.skip()
    assert b.discard == ["Junk", "Prize"]


def test_extort_cooperation_banks_a_modifier_too(duel):
    a, _ = duel(side(pool="+1R", resources=1), side(red("Red", card("14025", pool="2R1"))))
    a.resolve("2R1 +1R")
    assert (a.resources, a["Extort Cooperation"].tokens) == (0, {"resource": 3})


def test_extort_cooperation_needs_the_elite_points(duel):
    victim = red("Red", card("14025", tokens={"resource": 8}), points=(8, 11), elite=True)
    a, b = duel(side(), side(victim, blue()))
    a.use("14025")
    assert (b.in_play, a["Extort Cooperation"].tokens) == (["Blue", "Red"], {"resource": 8})


def test_extort_cooperation_wins_by_taking_the_last_character(duel):
    a, _ = duel(side(), side(red("Red", card("14025", tokens={"resource": 8}), points=(8,))))
    a.use("14025")
    assert a.won


def test_booby_trap_hits_the_owner_of_the_detected_card(duel):
    a, b, c = duel(
        holding("14026"), side(detected=event("One", cost=1)), side(detected=event("Big", cost=4), hand=1)
    )
    a.play("14026", pick("Big", among=["One", "Big"]))
    assert (b.damage, c.damage, c.discard) == ([0], [4], ["Big"])


def test_booby_trap_must_take_its_own_players_detected_card(duel):
    a, b = duel(holding("14026", detected=event("Mine", cost=2)), side(hand=2))
    a.play("14026")
    assert (a.damage, b.damage, a.hand) == ([2], [0], [])


def test_sifo_dyas_must_discard_a_card_that_is_not_blue(duel):
    a, b = duel(side("14032", deck=[event("Top", color="red"), event()]))
    a.activate("14032", YES)
    assert (a.discard, b.seen) == (["Top"], ["Top"])


def test_sifo_dyas_may_leave_a_blue_card(duel):
    a, _ = duel(side("14032", deck=[event("Top", color="blue")]))
    a.activate("14032", YES, NO)
    assert (a.deck, a.hand) == (["Top"], [])


def test_bd_1_moves_to_its_players_other_jedi_and_takes_its_die(duel):
    host = dummy("Host", card("14036", pool="1MD"), subtypes="jedi")
    a, b = duel(side(host, typed("jedi", damage=3), red()), side(dummy("Theirs", subtypes="jedi")))
    a.use("14036")
    assert a.pool == ""
    b.passes()
    a.activate("Jedi", rolls="- Sp")
    b.passes()
    a.resolve("Sp")
    assert a.damage == [0, 1, 0]


def test_jyn_erso_bars_only_the_detected_copy_and_only_for_opponents(duel):
    a, b = duel(
        side("14042", detected=event("Mine")),
        side(hand=event("Twin"), detected=[event("Twin"), event("Seen")]),
    )
    a.play("Mine")
    assert not b.can("play", "Seen")
    b.play("Twin")
    assert b.detected == ["Seen", "Twin"]


def test_jyn_erso_needs_a_card_to_discard(duel):
    a, b = duel(side("14042"), side(detected=event("Seen")))
    a.use("14042")
    assert b.hand == ["Seen"]


def test_jyn_erso_bars_a_play_by_an_effect(duel):
    a, b = duel(side("16059", detected=weapon(), resources=3), side("14042"))
    a.use("16059")
    assert (a.hand, b.to_act) == (["Weapon"], True)


def test_rebel_schemes_detects_only_the_chosen_card(duel):
    a, b, c = duel(holding("14044", "14014", red()), side(hand=[event("One"), event("Two")]), side(hand=1))
    a.play("14044", "B", "Two", rolls="1R")
    assert (b.detected, c.detected, set(c.seen), a.pool) == (["Two"], [], {"One", "Two"}, "1R")


def test_rebel_schemes_shows_nothing_without_an_activation(duel):
    a, b = duel(holding("14044", card("14014", exhausted=True), red()), side(hand=2))
    a.play("14044")
    assert (b.detected, a.seen) == ([], [])


def test_secret_mission_hides_a_card_that_stays_playable(duel):
    mine = side(resources=3, hand="14045", deck=[support("Plan", cost=2), event("Other"), event()])
    a, b = duel(mine, side(detected=2, hand=1))
    a.play("14045", "Plan")
    assert (a.hand, b.seen) == (["Other"], [])
    a.end_round()
    a.play("Plan")
    assert (a.in_play, a.resources) == (["Dummy", "Plan"], 2)


def test_secret_mission_sets_nothing_aside_after_an_empty_deck(duel):
    a, b = duel(side(resources=1, hand=["14045", event()], deck=0), side(detected=2))
    a.play("14045")
    assert (a.hand, b.to_act) == (["Event"], True)


def test_secret_missions_card_can_be_played_by_an_effect(duel):
    a, b = duel(side("16059", resources=1, hand="14045", deck=[weapon(cost=1), event()]), side(detected=1))
    a.play("14045")
    b.passes()
    a.use("16059")
    assert "Weapon" in a.in_play


def test_shii_cho_training_finds_the_mastery_without_a_die_to_turn(duel):
    a, _ = duel(side(blue("Blue", card("14070", pool="Sp")), blue("Other"), discard="14069"))
    a.resolve("Sp", YES)
    a.skip()
    assert (a.discard, a["Shii-Cho Mastery"].host.name) == (["Shii-Cho Training"], "Blue")


def test_shii_cho_training_turns_away_from_all_damage(duel):
    a, b = duel(
        side(blue("Blue", card("14070", pool="Sp"))), side(dummy(pool="2RD", sides="2RD 1ID +1MD 1R -"))
    )
    a.resolve("Sp", pick("-", among="1R -"), NO)
    assert (b.pool, a.discard) == ("-", [])


def test_kamino_counts_a_red_modifier(duel):
    a, _ = duel(side("14072", red(pool="1R +1R")))
    a.resolve("1R +1R", YES, YES)
    assert a["Kamino Cloning Facility"].tokens == {"resource": 2}


def test_kamino_adds_only_a_matching_plain_trooper(duel):
    def trooper(name, affiliation, unique=False):
        return dummy(name, subtypes="trooper", affiliation=affiliation, unique=unique)

    aside = [trooper("Clone", "hero"), trooper("Storm", "villain"), trooper("Rex", "hero", True)]
    a, _ = duel(
        side(card("14072", tokens={"resource": 11}), red(affiliation="hero"), resources=2, face_down=aside)
    )
    a.use("14072", pick("Clone", among=["Clone"]))
    assert (a.in_play, a.resources) == (["Clone", "Red"], 0)


def test_kamino_stays_without_the_two_resources(duel):
    a, _ = duel(side(card("14072", tokens={"resource": 11}), resources=1, face_down=typed("trooper")))
    a.use("14072")
    assert (a.in_play, a.resources) == (["Dummy", "Kamino Cloning Facility"], 1)


def test_burned_can_be_bought_off_by_a_third_player(duel):
    title = upgrade("Title", subtypes="title")
    a, b, c = duel(holding("14076", resources=1), side(red("Red", title), resources=1), side(resources=2))
    a.play("14076", "Red")
    c.choose(YES)
    assert (a.discard, b.in_play, c.resources) == (["Burned"], ["Red", "Title"], 0)


def test_burned_discards_a_later_title(duel):
    a, _ = duel(holding(upgrade("Title", subtypes="title"), red("Red", "14076")))
    a.play("Title")
    assert a.discard == ["Title"]


def test_faltering_allegiances_must_hit_its_own_side(duel):
    a, b = duel(holding("14079", yellow()), side(red()))
    a.play("14079")
    assert (a.damage, b.damage) == ([1], [1])


def test_trash_to_treasure_counts_a_yellow_scavenger_once(duel):
    mine = holding(
        "14082", yellow(subtypes="scavenger"), support(subtypes="scavenger"), discard=vehicle("Mine")
    )
    junk = [vehicle(cost=4), upgrade("Bike", subtypes="vehicle"), support("Gun", subtypes="weapon")]
    a, b = duel(mine, side(yellow("Theirs"), discard=junk))
    a.play("14082", pick("Vehicle", among=["Vehicle"]))
    assert (a.resources, "Vehicle" in a.in_play, b.discard) == (3, True, ["Bike", "Gun"])


def test_stolen_datapad_saves_one_die_of_several(duel):
    a, b = duel(holding("01155"), side(typed("spy", "14090"), pool="1RD 2RD"))
    a.play("01155")
    a.skip()
    assert (len(b.pool.split()), b.discard) == (1, ["Stolen Datapad"])


@pytest.mark.parametrize(("pool", "spent"), [("1RD", 1), ("1RD 2RD", 2)])
def test_two_stolen_datapads_save_a_die_each(duel, pool, spent):
    a, b = duel(holding("01155"), side(typed("spy", "14090", "14090"), pool=pool))
    a.play("01155")
    a.skip()
    assert (b.pool, len(b.discard)) == (pool, spent)


def test_stolen_datapad_ignores_its_own_players_removal(duel):
    a, _ = duel(holding("16097", typed("spy", "14090", pool="-")))
    a.play("16097")
    assert (a.pool, "Stolen Datapad" in a.in_play) == ("", True)


def test_stolen_datapad_stops_what_follows_then(duel):
    a, b = duel(
        holding("23110", typed("twilek"), dummy("Two", subtypes="twilek")),
        side(typed("spy", "14090", pool="1R")),
    )
    a.play("23110")
    assert (b.pool, a.resources, b.to_act) == ("1R", 5, True)


def test_zannah_must_hurt_her_master(duel):
    a, _ = duel(side("15001", typed("sith", shields=1)), side(dummy("Theirs", subtypes="sith")))
    a.activate("15001", rolls="3MD")
    assert (a.shields, a.pool) == ([0, 0], "3MD")


def test_zannah_inherits_both_dice(duel):
    a, _ = duel(side("15001", typed("sith", elite=True, damage=19)))
    a.activate("15001")
    assert (a.in_play, a.pool) == (["Darth Zannah"], "")
    a.end_round()
    a.activate("15001", rolls="1MD 2MD")
    assert (a.pool, a.damage) == ("1MD 2MD", [0])


def test_zannah_inherits_nothing_from_an_opponent(duel):
    a, b = duel(side("15001", pool="1MD"), side(typed("sith", damage=19), red()))
    a.resolve("1MD", "Sith")
    b.passes()
    a.activate("15001")
    assert a.pool == ""


def test_chant_of_resurrection_defeats_only_its_own_zombies(duel):
    a, _ = duel(holding("15007", typed("witch"), card("11004", exhausted=True)))
    a.play("15007")
    assert len(a.damage) == 5
    a.end_round()
    a.skip()
    assert a.in_play == ["Nightsister Zombie", "Witch"]


def test_chant_of_resurrection_needs_a_ready_witch_character(duel):
    a, _ = duel(holding("15007", typed("witch", exhausted=True), "24011"))
    a.play("15007")
    a.skip()
    assert len(a.damage) == 1


def test_snowtrooper_falls_when_the_fight_leaves_hoth(duel):
    field = dummy("Elsewhere", type="battlefield")
    a, b, c = duel(
        side(card("15024", pool="Sp"), aside=field),
        side(card("15015", damage=8), red()),
        side(),
        battlefield="01166",
    )
    a.resolve("Sp", "C")
    assert (b.in_play, c.cards("Elsewhere") != []) == (["Red"], True)


def test_xj9_gives_nothing_away_without_another_battlefield(duel):
    a, b = duel(side(card("15024", pool="Sp")))
    a.resolve("Sp")
    assert (a.cards("Empty Field") != [], b.to_act) == (True, True)


def test_501st_may_give_the_battlefield_away_without_the_e_web(duel):
    a, b = duel(side("15022"))
    a.activate("15022", NO, YES)
    assert (a.in_play, b.cards("Empty Field") != []) == (["501st Assault Team", "Dummy"], True)


def test_501st_plays_its_e_web(duel):
    a, _ = duel(side("15022", "24011", dummy(damage=1)))
    a.activate("15022", YES, NO, YES, "A/Dummy")
    assert ("E-Web Emplacement" in a.in_play, a.resources, a.damage) == (True, 0, [0])


def test_leia_shields_anyone_by_the_revealed_cost(duel):
    a, b = duel(side("15039", deck=[event("Top", cost=5)]))
    a.activate("15039", ["Guardian", "Reveal"], "B/Dummy")
    assert (b.shields, b.seen, a.deck) == ([3], ["Top"], ["Top"])


def test_leia_with_no_deck_gives_nothing(duel):
    a, b = duel(side("15039", deck=0))
    a.activate("15039", ["Guardian", "Reveal"])
    assert (a.shields, b.to_act) == ([0], True)


def test_dagobah_adds_the_trials_without_an_apprentice(duel):
    a, b = duel(holding("15045"), side(typed("apprentice")))
    a.play("15045")
    assert ("Jedi Trials" in a.in_play, b.shields) == (True, [0])


@pytest.mark.parametrize("elite", [False, True])
def test_ackbar_starts_with_an_x_wing_only_if_elite(duel, elite):
    a, _ = duel(side(card("15049", elite=elite)), round=0)
    a.choose(*[YES] * elite)
    assert ("X-Wing" in a.in_play) == elite


def test_ackbar_adds_an_x_wing_without_playing_it(duel):
    a, _ = duel(side("15049", card("23061", pool="2RD")))
    a.end_round(YES)
    assert (a.in_play.count("X-Wing"), a.resources) == (1, 2)


def test_chewbacca_punishes_an_opponents_die_for_any_guardian(duel):
    a, b = duel(side("15051", "15039", deck=0), side(red(pool="2RD")))
    a.activate("15039", ["Guardian", "Reveal"], "2RD")
    assert (a.damage, b.damage) == ([0, 2], [1])


def test_chewbacca_ignores_an_upgrade_die(duel):
    a, b = duel(side("15051"), side(red("Red", upgrade(pool="2RD"))))
    a.activate("15051", "2RD")
    assert (a.damage, b.damage, b.pool) == ([2], [0], "")


def test_chewbacca_ignores_the_removal_of_his_own_teams_die(duel):
    a, b = duel(side("15051"), side("15051", red(pool="2RD")))
    a.activate("A/15051", "2RD")
    assert (a.damage, b.damage) == ([2], [0, 1])


def test_chewbacca_finds_no_character_for_a_set_aside_die(duel):
    a, b = duel(side("15051"), side("22033"), turn=1)
    b.activate("22033", rolls="2RD")
    a.activate("15051", "2RD")
    assert (a.damage, b.damage, b.pool) == ([2], [0], "")


def test_chewbacca_moves_damage_past_shields(duel):
    a, b = duel(side(card("15051", damage=3), red(shields=2)), side(dummy(damage=2)))
    a.use("15051")
    a.skip()
    assert (a.damage, a.shields, b.damage) == ([1, 2], [0, 2], [2])


@pytest.mark.parametrize(("unique", "pool"), [(True, "1R"), (False, "2RD")])
def test_rogue_two_needs_a_unique_red_character(duel, unique, pool):
    a, _ = duel(side("15059", red(unique=unique)), side(red("Theirs", unique=True)))
    a.activate("15059", rolls="2RD 1R" if unique else "2RD")
    assert a.pool == pool


def test_grand_theft_speeder_resolves_a_mod_die_as_its_own(duel):
    a, b = duel(side(vehicle("Vehicle", mod(), "15068"), pool="3MD"))
    a.activate("Vehicle", rolls="1R 2R")
    b.choose(YES, pick("2R", among="1R 2R"))
    assert (a.resources, b.resources, a.pool, b.discard) == (0, 2, "3MD 1R", ["Grand Theft Speeder"])


def test_grand_theft_speeder_needs_an_opponents_vehicle_support(duel):
    a, _ = duel(holding("15068", vehicle()), side(support(), red("Red", upgrade(subtypes="vehicle"))))
    assert not a.can("play", "15068")


def test_quilloned_lightsaber_strikes_when_redeployed(duel):
    a, b = duel(side(pool="1MD"), side(red("Red", "15079", damage=19), blue(affiliation="villain")))
    a.resolve("1MD", "Red")
    b.choose("Blue")
    assert a.damage == [1]


def test_quilloned_lightsaber_heals_once_when_played(duel):
    a, _ = duel(holding("15079", blue(affiliation="hero", damage=3)))
    a.play("15079")
    assert a.damage == [2]


def test_quilloned_lightsaber_does_nothing_on_a_neutral(duel):
    a, b = duel(holding("15079", red(damage=2), blue(affiliation="hero", damage=2)))
    a.play("15079", "Red")
    assert (a.damage, b.damage) == ([2, 2], [0])


def test_security_baton_rerolls_once_and_strips_a_shield_for_any_side(duel):
    a, b = duel(side(red("Red", "15086", shields=1)), side(blue(shields=2)))
    a.activate("Red", "Security Baton", rolls="- - 1R")
    b.passes()
    a.resolve("1R", pick("Blue", among=["Blue"]))
    assert (a.resources, a.shields, b.shields) == (1, [1], [1])


def test_ultimate_heist_counts_only_what_was_lost(duel):
    a, _ = duel(side("15092A", typed("pirate", pool="3Dr")), side(resources=2))
    a.resolve("3Dr")
    assert a["The Ultimate Heist"].tokens == {"resource": 2}


def test_ultimate_heist_becomes_an_upgrade_with_a_die(duel):
    a, b = duel(side(card("15092A", tokens={"resource": 3}), typed("pirate"), pool="1Dr"), side(resources=2))
    a.resolve("1Dr")
    b.passes()
    a.activate("Pirate", rolls="- 3RD")
    assert (a.pool, "Master of Pirates" in a.in_play) == ("- 3RD", True)


def test_ultimate_heist_discounts_each_pirate(duel):
    crew = [dummy(name, subtypes="pirate", points=(9,)) for name in ("One", "Two")]
    assert duel.points("15092A", *crew, red(points=(5,))) == 23


def test_vibro_ax_reads_total_health_with_bonuses(duel):
    pilot = dummy("Pilot", "19026", health=12, damage=9)
    a, _ = duel(holding("15097", pilot, red(health=12, shields=3), blue(health=13)))
    a.play("15097", pick("Pilot", among=["Pilot", "Co-Pilot", "Blue"]))
    assert a.resources == 4


def test_perimeter_outpost_is_used_once_a_round_whoever_holds_it(duel):
    a, b, _ = duel(side(red(), blue()), side(), side(), battlefield="15100")
    a.use("15100", "B")
    a.activate("Red")
    a.activate("Blue")
    assert (b.cards("Perimeter Outpost") != [], b.can("use", "15100")) == (True, False)


def test_mask_of_momin_pays_less_against_a_blank(duel):
    a, _, _ = duel(side(blue("Blue", "16002B"), resources=1, discard=ability(cost=2)), side(), side(pool="-"))
    a.use("16002B")
    assert (a.damage, a.resources, "Ability" in a.in_play) == ([1], 0, True)


def test_mask_of_momin_cannot_be_replaced(duel):
    a, _ = duel(holding(upgrade(cost=2), blue("Blue", "16002B"), resources=0))
    assert not a.can("play", "Upgrade")


def test_mask_of_momin_plays_on_after_defeating_its_wearer(duel):
    a, _ = duel(side(blue("Blue", "16002B", damage=19), red(), resources=2, discard=ability(cost=2)))
    a.use("16002B")
    assert a.in_play == ["Ability", "Red"]


def test_no_second_chances_raises_indirect_damage(duel):
    a, b = duel(side(pool="1ID"), side(red("Red", "16004")))
    a.resolve("1ID")
    assert b.damage == [2]


def test_no_second_chances_is_shaken_off_by_the_victim(duel):
    a, b = duel(side(typed("inquisitor")), side(red("Red", "16004", subtypes="inquisitor")))
    a.end_round()
    b.choose(YES)
    a.skip()
    assert (a.damage, b.damage, a.discard) == ([5], [0], ["No Second Chances"])


def test_why_take_the_chance_needs_another_character(duel):
    a, b = duel(holding("16007", typed("sith")), side(pool="3MD"))
    a.play("16007")
    assert (a.damage, b.pool) == ([0], "3MD")


def test_why_take_the_chance_may_turn_to_a_special(duel):
    a, b = duel(
        holding("16007", typed("inquisitor"), red(shields=1)), side(dummy(pool="3MD", sides="3MD 1R Sp -"))
    )
    a.play("16007", pick("Sp", among="Sp -"))
    assert (a.damage, a.shields, b.pool) == ([0, 0], [0, 0], "Sp")


def test_cultist_turns_nothing_without_a_blank_of_its_own(duel):
    a, b = duel(side("16008", typed("sith", pool="1R")), side(pool="-"))
    a.use("16008")
    assert (a.pool, b.pool, b.to_act) == ("1R", "-", True)


def test_force_crush_skips_support_dice_and_shields(duel):
    a, b = duel(
        side(blue("Blue", card("16010", pool="Sp"), pool="1R")),
        side(red("Red", upgrade(pool="+2RD"), shields=2), support(pool="3RD")),
    )
    a.resolve("Sp", pick("+2RD", among="+2RD"), "Red")
    assert (b.damage, b.shields, sorted(b.pool.split())) == ([2], [2], ["-", "3RD"])


def test_force_crush_survives_defeating_the_dies_character(duel):
    a, b = duel(side(blue("Blue", card("16010", pool="Sp"))), side(red(pool="3RD", damage=18), yellow()))
    a.resolve("Sp", "Red")
    assert (b.in_play, b.pool) == (["Yellow"], "")


def test_force_crush_blanks_a_special(duel):
    a, b = duel(side(blue("Blue", card("16010", pool="Sp"))), side(card("24005", pool="Sp")))
    a.resolve("Sp")
    assert (b.damage, b.pool) == ([0], "-")


def test_mse_6_costs_one_for_each_of_its_players_droids(duel):
    a, _ = duel(holding("16023", "16023", "16023"), side("16023"))
    a.play("16023")
    assert a.resources == 4


def test_mse_6_turns_any_dice_and_stays_exhausted(duel):
    a, b = duel(side("16023", card("16023", exhausted=True), pool="-"), side(pool="3MD"))
    a.use("16023", ["A/-", "3MD"], "2R", "-")
    assert (a.pool, b.pool) == ("2R", "-")
    a.end_round()
    assert [each.exhausted for each in a.cards("MSE-6 Droid")] == [True, True]


def test_gamorrean_fighter_is_paid_for_blocked_damage(duel):
    a, b = duel(side(card("16026", pool="1MD", shields=2)), side(red("Red", upgrade(pool="1R"), pool="1RD")))
    a.use("16026", rolls="- 2RD")
    assert (a.shields, a.pool, a.resources, b.damage) == ([0], "", 1, [0])


def test_gamorrean_fighter_breaks_a_tie(duel):
    a, b = duel(side(card("16026", pool="-")), side(red(pool="3RD")))
    a.use("16026", "Red", rolls="1MD 1R")
    assert (a.pool, a.resources, b.damage) == ("1MD", 0, [2])


def test_gamorrean_fighter_deals_nothing_without_an_opposing_die(duel):
    a, _ = duel(side(card("16026", pool="1MD")))
    a.use("16026")
    assert (a.damage, a.resources) == ([0], 0)


@pytest.mark.parametrize("unique", [False, True])
def test_now_its_personal_needs_a_fallen_unique(duel, unique):
    a, _ = duel(holding("16028", fallen=red(unique=unique)), side(fallen=blue(unique=True)))
    assert a.can("play", "16028") == unique


def test_now_its_personal_readies_a_bounty_hunter_support(duel):
    a, _ = duel(side(card("23039", exhausted=True), pool="1MD"), side(red("Red", "16028", damage=19), blue()))
    a.resolve("1MD", "Red", "23039")
    assert not a["C-21 Highsinger"].exhausted


def test_xanadu_blood_moves_an_opponents_upgrade_within_their_team(duel):
    a, b = duel(side(card("16035", pool="1R"), yellow()), side(red("Red", upgrade(pool="3MD")), blue()))
    a.use("16035")
    assert (a.pool, b.pool, b["Upgrade"].host.name) == ("", "", "Blue")


def test_xanadu_blood_lends_piloting_only_to_its_own_cad_bane(duel):
    a, b = duel(side(dummy("Cad Bane"), vehicle()), side("16035"))
    a.activate("Cad Bane")
    assert (a["Vehicle"].exhausted, b.to_act) == (False, True)


def test_gas_bomb_goes_off_without_a_yellow_character(duel):
    a, b = duel(side(red("Red", "16036"), resources=1))
    a.activate("Red", rolls="1R -")
    assert (a.damage, b.damage, a.resources, a.pool) == ([2], [2], 0, "1R")


def test_gas_bomb_is_lost_when_the_strike_cannot_be_paid_for(duel):
    a, b = duel(side(red("Red", "16036")))
    a.activate("Red", rolls="1R -")
    assert (a.discard, b.damage) == (["Gas Bomb"], [0])


def test_force_experiments_borrows_a_die_from_an_opponents_pile(duel):
    a, b = duel(side("16039B"), side(discard=[ability(), ability("Red", color="red")]))
    a.use("16039B", rolls="2R")
    b.passes()
    a.resolve("2R")
    assert (a.resources, a.pool, b.aside) == (2, "", ["Ability"])


def test_force_experiments_rolls_nothing_for_a_diceless_ability(duel):
    a, _ = duel(side("16039B", discard="23009"))
    a.use("16039B")
    assert (a.aside, a.pool) == (["Corruption"], "")


def test_force_experiments_hands_grogu_over(duel):
    a, b = duel(side(pool="1MD"), side("16039B", red(damage=19), blue()))
    a.resolve("1MD", "Red")
    assert (a.in_play, a.damage, b.in_play) == (["Dummy", "Grogu"], [0, 0], ["Blue"])


def test_seeing_stone_rerolls_nothing_with_no_deck(duel):
    a, b = duel(side("16048", pool="1R", deck=0))
    a.use("16048")
    assert (a["Seeing Stone"].exhausted, a.pool, b.to_act) == (True, "1R", True)


def test_coordinated_strike_takes_shields_from_several(duel):
    pilot = red(shields=2, links={"piloting": "Vehicle"})
    a, _ = duel(holding("16055", pilot, blue(shields=2), vehicle(pool="1R"), vehicle("Empty", pool="2R")))
    a.play("16055", 3, {"Red": 1, "Blue": 2})
    assert (a.shields, a.resources, a.pool) == ([1, 0], 9, "2R")


def test_pitch_in_counts_only_its_own_red_upgrades(duel):
    mine = red("Red", upgrade(color="red"), upgrade("Gray"))
    a, _ = duel(holding("16056", mine, support(color="red")), side(blue("Blue", upgrade(color="red"))))
    a.play("16056", 1)
    assert a.resources == 6


@pytest.mark.parametrize(("host", "hand"), [("Red", ["Filler"]), ("Blue", [])])
def test_armory_draws_only_for_a_red_host(duel, host, hand):
    a, _ = duel(holding(weapon(cost=2, color="red"), "16059", red(), blue(), resources=1))
    a.use("16059", "Weapon", host)
    assert (a.hand, a.resources, a.discard) == (hand, 0, ["Armory"])


def test_forest_clearing_does_nothing_with_no_deck(duel):
    a, b = duel(side(blue(), red(), deck=0, resources=1), battlefield="16077")
    a.claim(YES)
    assert (a.shields, b.to_act) == ([0, 0], True)


def test_forest_clearing_sells_a_shield_without_blue_characters(duel):
    a, b = duel(side(red(), resources=1), side(blue(), yellow()), battlefield="16077")
    a.claim(YES, YES, pick("Yellow", among=["Red", "Yellow"]))
    assert (a.discard, a.resources, b.shields) == (["Filler"], 0, [0, 1])


def test_contentious_opportunity_brings_back_an_upgrade_die(duel):
    mine = holding("16078", blue("Blue", "16084", upgrade(pool="3RD")))
    a, b = duel(mine, holding("01155"), turn=1)
    b.play("01155")
    a.play("16078", "2R", rolls="2R")
    assert a.resources == 8


def test_contentious_opportunity_forgets_an_older_turn(duel):
    a, b = duel(holding("16078", blue(pool="3RD"), red()), holding("01155"), turn=1)
    b.play("01155")
    a.activate("Red", rolls="1R")
    b.passes()
    a.play("16078")
    assert a.pool == "1R"


def test_contentious_opportunity_remembers_each_opponents_last_turn(duel):
    a, b, c = duel(holding("16078", blue(pool="3RD")), holding("01155"), side(), turn=1)
    b.play("01155", "A")
    c.passes()
    a.play("16078", rolls="2R")
    assert a.pool == "2R"


def test_makashi_riposte_is_renewed_and_shields_the_master(duel):
    a, b = duel(side(blue("Blue", "16084", pool="2MD"), discard="16080", resources=1), side(red(shields=1)))
    a.play("16080", "Red")
    assert (b.damage, b.shields, a.shields, a.aside, a.resources) == ([2], [1], [2], ["Makashi Riposte"], 0)


def test_makashi_riposte_gives_no_shields_for_a_lone_modifier(duel):
    a, _ = duel(holding("16080", blue("Blue", "16084", pool="+2MD")))
    a.play("16080")
    assert (a.shields, a.pool) == ([0], "+2MD")


def test_lightsaber_ignition_is_set_aside_after_a_miss(duel):
    a, _ = duel(side("16081", blue(pool="-"), red(pool="1R")))
    a.use("16081", rolls="2RD")
    assert (a.aside, a.pool) == (["Lightsaber Ignition"], "2RD 1R")


def test_lightsaber_ignition_is_set_aside_without_a_blue_die(duel):
    a, _ = duel(side("16081"))
    a.use("16081")
    assert a.aside == ["Lightsaber Ignition"]


def test_fortified_position_may_shield_an_opponent(duel):
    a, b = duel(side("16090"), side(red()), round=0)
    a.choose("Red")
    assert (a.shields, b.shields) == ([0], [1])


def test_supply_team_stores_nothing_without_a_die(duel):
    a, _ = duel(side("16091"), side(pool="1R"))
    a.use("16091")
    assert (a["Supply Team"].exhausted, a["Supply Team"].tokens) == (True, {})


def test_supply_team_counts_its_resources_as_it_leaves(duel):
    a, _ = duel(side(card("16091", tokens={"resource": 3}, exhausted=True), pool="1R"))
    a.resolve("1R", YES)
    assert (a.resources, a.discard) == (4, ["Supply Team"])


def test_proton_grenades_leave_with_the_carrier_that_they_defeat(duel):
    a, b = duel(side(red("Red", card("16094", pool="3ID"), damage=18), blue()))
    a.resolve("3ID", 2, {"Red": 2})
    assert (a.in_play, b.damage) == (["Blue"], [0])  # DICE-15, since this is no cost of the die


def test_proton_grenades_count_blocked_damage(duel):
    a, b = duel(side(red("Red", card("16094", pool="3ID"), shields=2)))
    a.resolve("3ID", 2)
    assert (a.damage, b.damage) == ([0], [5])


def test_boring_conversation_cannot_spot_an_opponents_spy(duel):
    a, b = duel(holding("16097"), side(typed("spy", pool="1R")))
    a.play("16097")
    assert b.pool == "1R"


def test_rally_the_covert_needs_a_ready_character(duel):
    a, b = duel(holding("16099", red(exhausted=True)))
    a.play("16099")
    assert (a.pool, b.to_act) == ("", True)


def test_rally_the_covert_trades_what_it_does_not_resolve(duel):
    a, b = duel(holding("16099", red()), side(blue(pool="2MD 3MD"), yellow(pool="-")))
    a.play("16099", "1Sh", "Red", NO, rolls="1Sh 2RD 2RD -")
    a.choose(pick("2MD", among="2MD"), pick("-", among="-"))
    assert (a.shields, a.pool, b.pool) == ([1], "", "3MD")


def test_amban_blaster_removes_only_a_character_die(duel):
    a, b = duel(holding("16104", red(pool="1R")), side(blue("Blue", upgrade(pool="3RD"), pool="2RD")))
    a.play("16104", pick("2RD", among="1R 2RD"))
    assert b.pool == "3RD"


def test_vibroblade_makes_a_second_die_of_another_symbol_unblockable(duel):
    a, b = duel(side(red("Red", card("16105", pool="1MD"), pool="2RD")), side(blue(shields=3)))
    a.use("16105", "2RD", "1MD", "Blue", "Blue")
    assert (b.damage, b.shields, a.pool) == ([3], [3], "")


def test_vibroblade_modifies_the_other_die(duel):
    a, b = duel(side(red("Red", card("16105", pool="+2MD"), pool="3MD")), side(blue(shields=3)))
    a.use("16105", "3MD", "Blue")
    assert (b.damage, b.shields, a.pool) == ([5], [3], "")


def test_mandalorian_covert_returns_nothing_to_an_empty_deck(duel):
    a, b = duel(side(), side(deck=0, discard=2), battlefield="16108")
    a.claim(YES)
    assert b.deck == []


def test_mandalorian_covert_lets_the_claimer_choose(duel):
    a, _, c = duel(
        side(), side(discard=1), side(deck=[event("Top")], discard=event("Old")), battlefield="16108"
    )
    a.claim(YES, "C", pick("Old", among=["Old", "Top"]))
    assert (c.deck, c.discard) == (["Old"], ["Top"])


def test_ren_ignores_blocked_damage_and_a_second_wound(duel):
    a, b = duel(side(red(pool="1MD 2MD"), pool="3MD"), side(card("18004", shields=1), hand=2))
    a.resolve("1MD", "Ren")
    a.resolve("2MD", "Ren")
    b.choose(YES, "Filler", rolls="1F")
    a.resolve("3MD", "Ren")
    assert (b.pool, b.hand, b.damage) == ("1F", ["Filler"], [5])


@pytest.mark.parametrize(("damage", "dealt"), [(5, 2), (6, 3), (8, 3), (9, 4)])
def test_dark_rage_raises_its_modifier(duel, damage, dealt):
    a, b = duel(side(blue("Blue", card("18012", pool="+1MD"), damage=damage, pool="1MD")), side(red()))
    a.resolve(["Blue:1MD", "Dark Rage"], "Red")
    assert b.damage == [dealt]


def test_iden_versio_adds_one_for_each_of_her_dice(duel):
    iden = card("18018", pool="1Dc 2F", links={"piloting": "Vehicle"})
    a, _ = duel(side(iden, vehicle("Vehicle", mod(pool="2R"), pool="1R"), vehicle("Empty", pool="1Sh")))
    assert sorted(a.pool.split()) == ["1Dc", "1Sh", "2F", "2R", "3R"]


@pytest.mark.parametrize(("color", "legal"), [("red", True), ("blue", False)])
def test_iden_versio_joins_only_a_red_hero_leader(duel, color, legal):
    leader = typed("leader", color=color, affiliation="hero", points=(10,))
    assert (duel.problems("18018", leader) == []) == legal


def test_iden_versio_brings_no_other_villain_along(duel):
    leader = typed("leader", color="red", affiliation="hero", points=(8,))
    assert duel.problems("18018", leader, "15015") != []


def test_assault_tank_does_not_reroll_a_pooled_die(duel):
    a, _ = duel(side(card("18026", pool="2Sh"), typed("leader")))
    a.use("18026")
    assert a.pool == "2Sh"


@pytest.mark.parametrize(("mine", "theirs", "dealt"), [(0, 7, 5), (3, 1, 2), (2, 2, 0)])
def test_alternative_methods_takes_the_difference_either_way(duel, mine, theirs, dealt):
    a, b, c = duel(
        side(typed("bounty-hunter"), resources=1, hand=["18035", *[event()] * mine]),
        side(hand=4),
        side(hand=theirs),
    )
    a.play("18035", "C")
    assert (b.damage, c.damage) == ([0], [dealt])


def test_trick_lets_the_opponent_choose(duel):
    a, b = duel(
        side(yellow(), hand=["18038", event("Two", cost=2), event("Secret")]),
        side(red(pool="2RD +2MD"), pool="3RD"),
    )
    a.play("18038", "Two")
    b.choose(pick("2RD", among="2RD +2MD"))
    assert (b.pool, b.seen, a.hand) == ("+2MD 3RD", ["Two"], ["Secret", "Two"])


def test_trick_counts_as_removal_by_the_dies_own_player(duel):
    a, b = duel(side(yellow(), hand=["18038", event(cost=2)]), side(typed("spy", "14090", pool="2RD")))
    a.play("18038")
    assert (b.pool, b.discard) == ("", [])


def test_cad_banes_pistol_gains_a_die_only_on_him(duel):
    a, b = duel(holding("18042", dummy("Cad Bane")), holding("18042"))
    a.play("18042", YES)
    b.play("18042")
    a.activate("Cad Bane", rolls="- 1RD Sp")
    assert (a.pool, a.resources, b.resources) == ("- 1RD Sp", 4, 5)


def test_mace_windu_strikes_again_for_free_but_only_once(duel):
    theirs = side(red(damage=17, shields=3), blue(damage=17), yellow())
    a, b = duel(side(card("18047", pool="4MD1"), resources=1), theirs)
    a.use("18047", "Red", YES, "Blue")
    assert (b.in_play, a.pool, a.resources, b.to_act) == (["Yellow"], "", 0, True)


def test_mace_windu_gets_nothing_from_a_replaced_defeat(duel):
    a, b = duel(side(card("18047", pool="2MD")), side(card("24071", damage=10)))
    a.use("18047", "24071")
    assert (a.pool, b.to_act) == ("", True)


def test_echo_three_turns_an_opponents_die(duel):
    a, b = duel(holding("18052", yellow(pool="1R")), side(red("Red", upgrade(pool="2RD"), pool="3MD")))
    a.play("18052", pick("1R", among="1R 3MD"), "Yellow")
    assert (sorted(b.pool.split()), a.shields) == (["1R", "2RD"], [1])


def test_echo_three_gives_no_shield_without_a_turn(duel):
    a, b = duel(holding("18052", yellow(pool="1R")))
    a.play("18052")
    assert (a.shields, b.to_act) == ([0], True)


def test_at_te_rerolls_its_special(duel):
    a, b, c = duel(side(card("18067", pool="Sp")), side(), side(red(), blue(shields=1)))
    a.use("18067", "C", rolls="2RD")
    assert (a.pool, b.damage, c.damage) == ("2RD", [0], [1, 0])


def test_at_te_does_not_reroll_a_blank(duel):
    a, _ = duel(side(card("18067", pool="-")))
    a.use("18067")
    assert (a.pool, any("rerolls" in line for line in a.scenario.log)) == ("-", False)


def test_dc_15a_uses_a_claim_without_claiming(duel):
    a, b = duel(side(red("Red", card("18069", pool="1R"))), battlefield="01166", control=1)
    a.use("18069", "Red")
    assert (a.shields, a.hand, a.pool, b.can("claim")) == ([1], ["Dc-15a Blaster Carbine"], "", True)


def test_dc_15a_uses_a_spent_power_action_on_an_opponents_battlefield(duel):
    a, b = duel(side(red("Red", "18069"), blue()), battlefield="15100")
    a.use("15100")
    a.use("18069")
    a.activate("Red")
    a.activate("Blue")
    assert (a.to_act, b.cards("Perimeter Outpost") != []) == (True, True)


def test_bo_katan_lets_the_opponent_aim(duel):
    a, b = duel(side(card("18072", pool="3RD")), side(red(pool="2RD1"), resources=1))
    a.use("18072")
    b.choose("18072")
    a.choose("3RD", "Red")
    assert (a.damage, b.damage, b.resources) == ([2], [4], 0)


def test_bo_katan_gets_nothing_from_a_die_that_cannot_be_paid_for(duel):
    a, b = duel(side(card("18072", pool="3RD")), side(red(pool="2RD1")))
    a.use("18072")
    assert (a.pool, b.pool, b.to_act) == ("3RD", "2RD1", True)


def test_bo_katan_deals_indirect_damage_past_shields(duel):
    a, b = duel(side(card("18072", pool="Sp")), side(red(shields=2)))
    a.resolve("Sp")
    assert (b.damage, b.shields) == ([3], [2])


def test_swift_bars_the_action_but_not_an_effect(duel):
    a, b = duel(holding("18078", "21110", red(pool="1R 2R")))
    a.play("18078")
    assert not a.can("resolve")
    a.use("21110", "2R")
    a.passes()
    b.passes()
    assert (a.resources, a.can("resolve", "1R")) == (8, True)


def test_mandalorian_vault_removes_a_die_as_it_is_discarded(duel):
    a, b = duel(side(card("18080", damage=1), blue()), side(red("Red", upgrade(pool="3RD"), pool="2RD")))
    a.use("18080")
    assert (a.discard, b.pool) == (["Mandalorian Vault"], "3RD")


def test_xs_freighter_rolls_the_mod_that_it_found(duel):
    a, _ = duel(side("24005", "18083", resources=1, deck=[event(), "08133"]))
    a.activate("24005", "18083", YES, "08133", rolls="1R Sp +2RD")
    assert (a.pool, a.resources, a.deck) == ("1R Sp +2RD", 0, ["Event"])


def test_xs_freighter_searches_nothing_when_activated_alone(duel):
    a, b = duel(side("18083", resources=1, deck=["08133"]))
    a.activate("18083")
    assert (a.deck, b.to_act) == (["Triple Laser Turret"], True)


def test_bb_8_stays_plain_without_a_resource(duel):
    a, b = duel(holding("18086", resources=1))
    a.play("18086")
    b.passes()
    a.activate("18086", rolls="Sp")
    assert a.pool == "Sp"
