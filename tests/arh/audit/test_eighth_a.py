"""A random sample of the fan sets, tested from the printed text alone."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from lotcast_protocol.errors import Refused
from tests.swd.dummies import (
    ally,
    blue,
    bounty,
    curse,
    downgrade,
    event,
    foe,
    gun,
    holding,
    mod,
    power,
    red,
    rival,
    support,
    typed,
    upgrade,
    vehicle,
)


@pytest.mark.parametrize(("shields", "damage"), [(2, 0), (3, 1)])
def test_tarons_lightsaber_needs_three_shields(duel, shields, damage):
    a, b = duel(holding("14013"), side(foe(shields=shields)))
    a.play("14013", "Dummy", "Foe")
    assert (b.shields, b.damage) == ([0], [damage])


def test_tarons_lightsaber_is_unique_on_others(duel):
    a, _ = duel(holding("14013", ally("Ally", "14013"), red()))
    assert not a.can("play", "14013")


def test_isb_agent_swaps_a_reroll_discard(duel):
    a, b = duel(side(pool="-", hand=event("Junk"), detected=event("Gem")), side("14014"))
    a.reroll("-", "Junk")
    b.choose(YES)
    assert (a.hand, a.discard) == (["Junk"], ["Gem"])


def test_isb_agent_lets_a_detected_card_go(duel):
    a, _ = duel(side(pool="-", detected=[event("Junk"), event("Gem")]), side("14014"))
    a.reroll("-", "Junk")
    assert a.discard == ["Junk"]


def test_bala_tik_gains_when_an_opponent_claims(duel):
    a, b = duel(side(hand=2, detected=2), side("14021", detected=1))
    a.claim()
    b.choose(YES)
    assert b.shields == [2]


def test_bounty_averted_removes_a_die_for_each_bounty(duel):
    marked = foe("Foe", bounty("One"), bounty("Two"), gun(pool="1RD"), pool="2MD")
    a, b = duel(holding("14027", typed("bounty-hunter")), side(marked, rival(pool="1R")))
    a.play("14027", ["One"], pick("1RD", among="1RD 2MD"))
    assert (b.pool, "One" in a.discard) == ("2MD 1R", True)


def test_sifo_dyas_discards_other_colors(duel):
    a, _ = duel(side("14032", deck=[event("Top", color="red")]))
    a.activate("14032", YES)
    assert a.discard == ["Top"]


def test_sifo_dyas_may_leave_a_blue_card(duel):
    a, b = duel(side("14032", deck=[event("Top", color="blue")]))
    a.activate("14032", YES, NO)
    assert (a.deck, b.seen) == (["Top"], ["Top"])


def test_pursuit_of_perfection_resolves_one_die_a_shield(duel):
    a, _ = duel(side("14035", blue(pool="1R 2R", shields=2), red(pool="1Sh")))
    a.use("14035", 1, pick("2R", among="1R 2R"))
    assert (a.resources, a.shields, a.discard) == (2, [1, 0], ["Pursuit of Perfection"])


def test_jaro_tapals_lightsaber_goes_when_cals_arrives(duel):
    a, _ = duel(holding("Cal Kestis' Lightsaber", blue("Blue", "14039"), blue("Cal")))
    a.play("Cal Kestis' Lightsaber", "Cal")
    a.skip()
    assert a.discard == ["Jaro Tapal's Lightsaber"]


def test_jaro_tapals_lightsaber_plays_cals_for_free(duel):
    a, _ = duel(side(blue("Blue", "14039"), blue("Cal"), hand="Cal Kestis' Lightsaber"))
    a.use("14039", "Cal Kestis' Lightsaber")
    a.skip()
    assert a["Cal Kestis' Lightsaber"].host == a["Blue"]


def test_secret_mission_hides_a_card_to_play_later(duel):
    a, b = duel(holding("14045", deck=[support("Plan", cost=2), event()]), side(detected=2))
    a.play("14045", "Plan")
    assert (a.hand, "Plan" in b.seen) == (["Event"], False)
    b.passes()
    a.play("Plan")
    assert (a.resources, "Plan" in a.in_play) == (3, True)


def test_secret_mission_sets_nothing_aside_after_a_short_draw(duel):
    a, _ = duel(side(hand=["14045", event()], resources=1, deck=0), side(detected=2))
    a.play("14045")
    assert a.hand == ["Event"]


def test_saws_launcher_counts_those_it_just_damaged(duel):
    a, b = duel(side(ally("Ally", card("14060", pool="+2ID1")), red(), resources=1), side(foe(damage=1)))
    a.use("14060", {"Ally": 1, "Red": 1})
    assert (a.resources, b.damage) == (0, [4])


def test_saws_launcher_needs_its_cost(duel):
    a, b = duel(side(ally("Ally", card("14060", pool="+2ID1"), damage=1)))
    a.use("14060")
    assert (a.damage, b.damage) == ([1], [0])


def test_form_drills_takes_two_titles(duel):
    moves = [event(name, subtypes="move") for name in ("Cut", "Cut", "Jab")]
    a, _ = duel(holding("14065", deck=0, aside=[*moves, event()]))
    a.play("14065")
    a.skip()
    assert sorted(a.deck) == ["Cut", "Jab"]


def test_sarlaac_sweep_rounds_up_and_returns(duel):
    master = blue("Blue", upgrade("Shii-Cho Mastery"), gun(pool="3RD"))
    a, b = duel(holding("14066", master, support(pool="2RD")), side(foe(), rival()))
    a.play("14066", ["Foe", "Rival"])
    assert (b.damage, a.hand, a.pool) == ([2, 2], ["Sarlaac Sweep"], "2RD")


def test_proton_bombs_go_on_the_second_use(duel):
    a, b = duel(side(vehicle("Ship", card("14074", pool="2Dr", damage=1))), side(resources=3))
    a.resolve("2Dr")
    assert (a.discard, b.resources) == (["Proton Bombs"], 1)


def test_sneaky_diversion_detects_the_new_card(duel):
    a, b = duel(holding("14088"), side(detected=event("Old"), deck=[event("New"), event()]))
    a.play("14088")
    assert (b.detected, b.deck) == (["New"], ["Old", "Event"])


def test_sneaky_diversion_needs_a_deck(duel):
    a, b = duel(holding("14088"), side(detected=event("Old"), deck=0))
    a.play("14088")
    assert b.hand == ["Old"]


def test_pirate_slugthrower_counts_the_largest_color(duel):
    a, _ = duel(holding("14089", red(), red("Bo"), blue()))
    a.play("14089", "Blue")
    assert a.resources == 4


def test_kylo_ren_has_the_damaged_opponent_turn_his_dice(duel):
    a, b, c = duel(side(card("15002", gun())), side(), side())
    a.activate("15002", "C", rolls="+3MD 2RD")
    c.choose("1R")
    assert (a.pool, b.damage, c.damage) == ("1R 2RD", [0], [2])


@pytest.mark.parametrize(("health", "left"), [(3, 1), (4, 6)])
def test_force_drain_heals_only_on_a_defeat(duel, health, left):
    a, _ = duel(holding("15008", blue(damage=6)), side(foe(health=health), rival("Rival", downgrade())))
    a.play("15008", "Foe")
    assert (a.damage, a.resources) == ([left], 3)


def test_offensive_position_returns_a_removed_die(duel):
    a, b = duel(holding("15018", red(pool="2RD")), holding("18064"), turn=1, control=1)
    b.play("18064")
    a.play("15018", rolls="3RD")
    assert (a.pool, a.player.has_battlefield) == ("3RD", True)


def test_offensive_position_takes_the_battlefield_regardless(duel):
    a, _ = duel(holding("15018", red()), control=1)
    a.play("15018")
    assert (a.pool, a.player.has_battlefield) == ("", True)


def test_xj9_gives_the_new_battlefield_away(duel):
    a, b = duel(side(card("15024", pool="Sp"), aside=dummy("Moon", type="battlefield")))
    a.resolve("Sp")
    assert (b.player.has_battlefield, a.aside) == (True, ["Empty Field"])


def test_skreek_ignores_upgrade_dice(duel):
    a, b = duel(side(card("15028", gun()), resources=1), side(pool="2RD"))
    a.activate("15028", ["Piloting", "Spend 1"], rolls="- 2RD")
    assert (b.to_act, b.pool) == (True, "2RD")


def test_jedi_apprentice_redeploys_only_weapons(duel):
    a, b = duel(side(pool="2RD"), side(card("15038", gun(), power(), damage=6), foe()))
    a.resolve("2RD", "15038")
    b.choose("Foe")
    assert (b.discard, "Gun" in b.in_play) == (["Power"], True)
    assert duel.problems("15038") and not duel.problems("15038", "14032")


def test_force_heal_heals_though_blocked(duel):
    a, b = duel(side(blue("Blue", card("15047", pool="Sp"), shields=1, damage=3)), side(foe(damage=3)))
    a.resolve("Sp")
    assert (a.damage, a.shields, b.damage) == ([3], [0], [1])


def test_admiral_ackbar_adds_a_ship_in_upkeep(duel):
    a, _ = duel(side("15049"), round=0)
    assert a.to_act
    a.end_round(YES)
    a.skip()
    assert len(a.cards("X-Wing")) == 1


def test_chewbacca_adds_to_another_guardian(duel):
    a, b = duel(side("15051", "21043"), side(pool="2RD"))
    a.activate("21043", "2RD")
    assert (a.damage, b.damage) == ([0, 2], [1])


def test_chewbacca_ignores_upgrade_dice(duel):
    a, b = duel(side("15051"), side(foe(gun(pool="2RD"))))
    a.activate("15051", "2RD")
    assert (a.damage, b.damage) == ([2], [0])


def test_rebel_sniper_pays_the_cost(duel):
    a, b = duel(side(card("15054", pool="2RD1"), hand=1, resources=1))
    a.use("15054", "B/Dummy")
    assert (b.damage, a.resources, a.hand) == ([3], 0, [])


def test_wasaka_berry_plant_needs_a_subtype_common_to_all(duel):
    a, _ = duel(side("15060", typed("jedi pilot", damage=3), typed("pilot spy"), typed("spy jedi")))
    if a.can("use", "15060"):
        a.use("15060")
    assert (a.damage, a["Wasaka Berry Plant"].exhausted) == ([3, 0, 0], False)


def test_veteran_of_war_removes_with_nothing_to_resolve(duel):
    a, b = duel(side(red("Red", card("15062", pool="Sp"))), side(pool="2RD"))
    a.resolve("Sp")
    assert b.pool == ""


def test_sound_the_horn_adds_four_hurt_ewoks(duel):
    a, _ = duel(side(card("15071", tokens={"resource": 3}), resources=3))
    a.use("15071")
    a.skip()
    assert (a.damage, a.resources, a.aside) == ([0, 3, 3, 3, 3], 0, ["Sound the Horn"])


def test_sound_the_horn_ignores_opposing_traps(duel):
    trap = event("Trap", subtypes="trap")
    a, b = duel(side("15071", hand=trap), side(hand=trap))
    a.play("Trap")
    b.play("Trap")
    assert a["Sound the Horn"].tokens == {"resource": 1}


def test_defensive_perimeter_is_its_controllers(duel):
    a, b = duel(side(ally(pool="-")), side(pool="-"), battlefield="15073")
    a.use("15073", "Ally")
    assert (a.shields, a.pool, b.can("use", "15073")) == ([2], "", False)


def test_quilloned_lightsaber_heals_when_redeployed(duel):
    a, b = duel(side(pool="2RD"), side(foe("Foe", "15079", health=2), rival(affiliation="hero", damage=2)))
    a.resolve("2RD", "Foe")
    b.choose("Rival")
    assert b.damage == [1]


def test_extra_firepower_raises_two_dice(duel):
    a, _ = duel(side("15083", ally(pool="1R 2R"), red(pool="1Sh")))
    a.use("15083", "1R", "2R")
    assert (a.resources, a.pool, a.aside) == (5, "1Sh", ["Extra Firepower"])


def test_dark_memories_redeploys_after_its_own_damage(duel):
    a, b = duel(side(ally("Ally", "15089", health=1), red()), side())
    a.activate("Ally")
    b.choose("Red")
    assert b["Dark Memories"].host == a["Red"]


def test_grand_inquisitor_adds_two_for_a_blank(duel):
    a, b = duel(side(card("16003", pool="Sp 2MD"), support(pool="3RD")), side(foe(pool="-")))
    a.resolve("Sp", "Foe", "Foe")
    assert (b.damage, a.pool) == ([5], "3RD")


def test_no_second_chances_adds_to_indirect_damage(duel):
    a, b = duel(side(pool="1ID"), side(foe("Foe", "16004")))
    a.resolve("1ID")
    assert b.damage == [2]


def test_no_second_chances_is_the_victims_choice(duel):
    a, b = duel(side(typed("inquisitor")), side(foe("Foe", "16004"), typed("inquisitor")))
    a.end_round()
    b.choose(YES)
    a.skip()
    assert (a.damage, b.damage, a.discard) == ([5], [0, 0], ["No Second Chances"])


def test_dark_contrition_takes_only_low_melee(duel):
    a, b = duel(holding("16005", blue(pool="2MD 3MD"), blue("Bo", pool="1RD")), side(hand=3))
    a.play("16005")
    assert (len(b.hand), a.pool) == (1, "3MD 1RD")


def test_fortress_vader_refills_every_hand(duel):
    a, b, c = duel(holding("16009", typed("sith")), side(hand=7), side(deck=2))
    a.play("16009")
    assert [len(each.hand) for each in (a, b, c)] == [5, 5, 2]


def test_fortress_vader_gains_nothing_without_a_draw(duel):
    a, _ = duel(side("16009", deck=0), side(pool="-"))
    a.use("16009")
    assert a.resources == 0


def test_dr_pershing_returns_an_elite_character(duel):
    a, b = duel(side(card("16013", tokens={"resource": 4}), fallen=ally(elite=True)))
    a.use("16013")
    b.passes()
    a.activate("Ally", rolls="1R 2R")
    assert (a.damage, a.pool, a["Dr. Pershing"].exhausted) == ([0, 5], "1R 2R", True)


def test_overwhelming_forces_spares_the_exhausted(duel):
    a, b = duel(holding("16019", ally(), red()), side(foe(), rival(exhausted=True)))
    a.play("16019")
    assert b.damage == [2, 0]


def test_outland_tie_fighter_is_cheaper_only_once(duel):
    a, _ = duel(holding("16022", "16022", "16022"))
    a.play("16022")
    assert (a.resources, a.to_act) == (5, True)
    assert not duel.problems("14014", cards=["16022"] * 4) and duel.problems("14014", cards=["16022"] * 5)


def test_smash_rounds_up(duel):
    a, b = duel(holding("16033", pool="3RD"), side(foe(pool="1R 2R"), rival(pool="1F")))
    a.play("16033", "Foe", ["1R", "2R"])
    assert (b.damage, b.pool) == ([3, 0], "1F")


def test_force_experiments_takes_from_an_opponents_pile(duel):
    a, b = duel(side("16039B"), side(discard=[power(color="blue"), power("Other")]))
    a.use("16039B", rolls="2RD")
    assert (a.pool, b.aside) == ("2RD", ["Power"])


def test_force_experiments_flips_to_the_opponent(duel):
    a, _ = duel(side(pool="2RD"), side("16039B", foe(health=2), rival()))
    a.resolve("2RD", "Foe")
    assert "Grogu" in a.in_play


def test_tranquility_plays_from_a_milled_deck(duel):
    a, _ = duel(side("14032", ally(), deck=["16044"], hand="18051", resources=1), side(pool="-"))
    a.play("18051", "1R", "A", YES, "Ally")
    assert (a.resources, a["Ally"].exhausted, "Tranquility" in a.discard) == (1, True, True)


def test_millennium_falcon_lets_rey_pilot(duel):
    a, _ = duel(side(blue("Rey"), "16046"))
    a.activate("Rey", "16046", "Rey")
    assert (a.shields, a["Millennium Falcon"].exhausted) == ([1], True)


def test_renewal_ignores_the_opponents_deck(duel):
    a, b = duel(side("14032", "16047"), side("16047"))
    a.activate("14032", YES, YES)
    assert (a.resources, b.resources, b.to_act) == (1, 0, True)


def test_pitch_in_counts_only_its_players_red_upgrades(duel):
    mine = ally(gun(color="red"), power(), downgrade(color="red"))
    a, _ = duel(holding("16056", mine, support(color="red")), side(foe(gun(color="red"))))
    a.play("16056")
    with pytest.raises(Refused, match="must be 0 to 1"):
        a.choose(2)
    a.choose(1)
    assert a.resources == 6


def test_r2_d2_cannot_pick_his_special_again(duel):
    a, _ = duel(side(card("16060", pool="Sp")))
    a.resolve("Sp", pick("1R", among="1MD 1F 1Dr 1Sh 1R"))
    assert (a.resources, a.pool) == (1, "")


def test_i_have_spoken_stops_card_effects_for_one_turn(duel):
    a, b = duel(side(hand=["16067", event()]), holding("16033", pool="2RD"))
    a.play("16067")
    a.passes()
    assert not b.can("resolve", "2RD")
    b.play("16033")
    a.play("Event")
    assert (a.damage, b.can("resolve", "2RD")) == ([0], True)


def test_uprising_needs_an_exhausted_character(duel):
    a, b = duel(holding("16071"), side(foe(), support()))
    a.play("16071")
    assert b.discard == []


def test_makashi_riposte_renews(duel):
    master = blue("Blue", upgrade("Makashi Mastery"), pool="2MD")
    a, b = duel(side(master, discard="16080", resources=1), side(foe(shields=2)))
    a.play("16080", "Foe")
    assert (b.damage, b.shields, a.shields, a.aside) == ([2], [2], [2], ["Makashi Riposte"])


def test_fake_your_own_death_clears_bounties(duel):
    a, b = duel(holding("16098", ally("Ally", bounty(), curse(), pool="2RD")))
    a.play("16098")
    assert (a.damage, b.discard, a.hand) == ([2], ["Bounty"], ["Filler"])


def test_fake_your_own_death_draws_nothing_without_a_die(duel):
    a, b = duel(holding("16098", ally(bounty())))
    a.play("16098")
    assert (a.hand, b.discard) == ([], [])


def test_rally_the_covert_needs_a_ready_character(duel):
    a, b = duel(holding("16099", ally(exhausted=True)), side(pool="-"))
    a.play("16099")
    assert (a.pool, b.pool, b.to_act) == ("", "-", True)


def test_rally_the_covert_matches_values(duel):
    a, b = duel(holding("16099"), side(pool="- 3MD"))
    a.play("16099", pick("-", among=["-"]), rolls="- - - -")
    assert (a.pool, b.pool) == ("", "3MD")


def test_asajj_ventress_is_not_another_witch(duel):
    a, _ = duel(side(card("18001", gun(), power()), resources=1))
    a.use("18001", rolls="2RD")
    assert (a.pool, a.resources) == ("2RD", 0)


def test_ren_triggers_on_his_own_cost_once(duel):
    a, b = duel(side(card("18004", pool="2MDi1 3MDi1"), hand=[event(), event("Spare")]))
    a.resolve("2MDi1", "B/Dummy", YES, "Event", rolls="-")
    a.resolve("3MDi1", "B/Dummy")
    assert (a.hand, a.pool, a.damage, b.damage) == (["Spare"], "-", [2], [5])


def test_expunge_weakness_needs_a_blank(duel):
    a, b = duel(holding("18006", blue(pool="1R")), side(pool="-"))
    a.play("18006")
    assert b.pool == "-"


def test_water_of_life_rerolls_with_a_witch(duel):
    a, _ = duel(side(typed("witch", card("18015", pool="Sp"), damage=1)))
    a.resolve("Sp", "Witch", rolls="1R")
    assert (a.damage, a.pool) == ([0], "1R")


def test_inhibitor_chip_lets_the_opponent_pick(duel):
    a, b = duel(side(), side(foe("Foe", card("18020", tokens={"resource": 1}), gun(pool="1R"), pool="2RD -")))
    a.use("18020")
    b.choose(pick("-", among="2RD -"), rolls="3MD")
    assert (a.pool, b.pool) == ("3MD", "2RD 1R")


@pytest.mark.parametrize(("resources", "damage"), [(0, 0), (2, 2), (5, 3)])
def test_elite_mercenary_stops_at_three(duel, resources, damage):
    a, b = duel(side(card("18045", pool="XID"), resources=resources), side(resources=1))
    a.resolve("XID")
    assert b.damage == [damage]


def test_plo_koon_pays_with_another_pilots_shield(duel):
    a, _ = duel(side("18049", typed("pilot", shields=1), red(shields=1), hand=vehicle(cost=1)))
    a.use("18049", "Vehicle")
    assert (a.shields, "Vehicle" in a.in_play) == ([0, 0, 1], True)


def test_as_the_force_wills_it_stops_a_mass_reroll(duel):
    a, b = duel(holding("18050", blue()), holding("25006", pool="- 1R"))
    a.play("18050")
    b.play("25006", rolls="2R")
    assert b.pool == "- 2R"


def test_deep_meditation_mills_the_new_value(duel):
    a, b = duel(holding("18051", pool="1R"), side(pool="-"))
    a.play("18051", "3MD", "B")
    assert (len(b.discard), b.pool) == (3, "3MD")


def test_rex_triggers_once_even_if_declined(duel):
    a, b = duel(side("18063", hand=[vehicle(color="red"), vehicle("Tank", color="red")]), control=1)
    a.play("Vehicle", NO)
    b.passes()
    a.play("Tank")
    assert (b.to_act, b.player.has_battlefield) == (True, True)


def test_hold_the_line_needs_strictly_more(duel):
    a, _, _ = duel(holding("18064", pool="-"), side(pool="-"), side(pool="-"))
    assert not a.can("play", "18064")


def test_swift_bars_only_the_resolve_action(duel):
    a, b = duel(side(ally(pool="2RD"), hand=["18078", "16033"], resources=1))
    a.play("18078")
    assert not a.can("resolve", "2RD")
    a.play("16033", "B/Dummy")
    assert (b.damage, a.to_act) == ([2], True)


def test_xs_freighter_rolls_the_mod_it_finds(duel):
    a, _ = duel(side("18049", "18083", deck=["14074", event()], resources=1))
    a.activate("18049", "18083", YES, "14074", rolls="- 1RD 4ID")
    assert (a.pool, a.resources) == ("- 1RD 4ID", 0)


def test_smuggling_compartment_guards_only_resources(duel):
    a, b = duel(holding("18064"), side(vehicle("Ship", card("18084", pool="2R"), pool="2RD")))
    a.play("18064")
    assert b.pool == "2R"


def test_unlikely_heroes_bars_unique_characters(duel):
    assert duel.problems("18085", "14032")
    assert not duel.problems("18085", "15054")


def test_chirruts_staff_turns_an_opposing_blank(duel):
    a, b = duel(holding("18087", dummy("Chirrut Îmwe")), side(pool="- 1R"))
    a.play("18087", "Chirrut Îmwe", pick("-", among=["-"]), "1F")
    assert b.pool == "1F 1R"


def test_bendus_foresight_repeats_with_a_new_number(duel):
    a, b = duel(holding("18088"), side(pool="3MD"))
    a.play("18088", 1, YES, 0, rolls="2RD -")
    assert b.pool == ""


def test_ataru_training_counts_the_new_shield(duel):
    a, b = duel(side(blue("Blue", card("18094", pool="Sp"), shields=2), discard="18093"), side(foe()))
    a.resolve("Sp", "Blue", "Foe", YES, "18093")
    a.skip()
    assert (b.damage, a.discard, "Ataru Mastery" in a.in_play) == ([2], ["Ataru Training"], True)


def test_the_mission_that_never_ends_rolls_the_fallen_dice(duel):
    a, b = duel(side(pool="2RD"), side("18098", typed("trooper", health=2, elite=True), foe()))
    a.resolve("2RD", "Trooper", rolls="2R -")
    b.choose("2R")
    assert (b.resources, b.pool, "The Mission That Never Ends" in b.aside) == (2, "", True)


def test_tracked_target_draws_for_its_player_on_a_defeat(duel):
    a, _ = duel(side(pool="2RD"), side(foe("Foe", "18104", health=2), rival()))
    a.resolve("2RD", "Foe", YES)
    assert a.hand == ["Filler"]


def test_undercity_buries_nothing_without_a_draw(duel):
    a, _ = duel(side(hand=1, deck=0), battlefield="18109")
    a.use("18109")
    assert a.hand == ["Filler"]


def test_unique_perspectives_heals_for_characters_without_subtypes(duel):
    a, b = duel(holding("18111", red(damage=3), red("Bo")))
    a.play("18111", "Red")
    assert (a.damage, b.damage) == ([1, 0], [0])


def test_high_valley_takes_only_non_unique_character_dice(duel):
    a, _ = duel(side(ally(gun(pool="1Sh"), pool="1R"), red(unique=True, pool="2R")), battlefield="18115")
    a.use("18115")
    assert (a.resources, a.pool) == (2, "1Sh 2R")


def test_palpatine_counts_only_support_dice(duel):
    a, b = duel(side(card("19001", pool="Sp"), vehicle(mod(pool="1R"), pool="-")), side(support(pool="-")))
    a.resolve("Sp", "damage", "B/Dummy")
    assert b.damage == [1]


def test_emperor_ignores_its_own_die(duel):
    a, b = duel(side(red("Red", card("19003", pool="2R"), pool="1R")))
    a.resolve("2R")
    a.resolve("1R", YES)
    assert b.damage == [2]


# The tests below were written after reading the scripts.


def test_sarlaac_sweep_stays_discarded_if_it_defeats_the_master(duel):
    master = blue("Blue", upgrade("Shii-Cho Mastery"), pool="3MD", health=2)
    a, _ = duel(holding("14066", master, ally()), side(foe()))
    a.play("14066", ["Blue", "Foe"])
    assert a.hand == []


def test_kylo_ren_shuffles_his_events_in(duel):
    cards = [event(f"Card {number}") for number in range(26)]
    a, _ = duel.new_game(duel.deck("15002", cards=cards), duel.deck(foe(sides="1R")))
    a.choose(YES)
    order = [each.name for each in (*a.player.hand, *a.player.deck)]
    places = [at for at, name in enumerate(order) if "Anger" in name]
    a.skip()
    assert len(places) == 4 and places[-1] - places[0] > 5


def test_offensive_position_leaves_the_die_of_a_discarded_card(duel):
    gear = support(color="red", pool="2RD")
    a, b = duel(
        holding("15018", ally(exhausted=True), gear), holding(["18078", "18064", "16071"]), turn=1, control=1
    )
    for each in ("18078", "18064", "16071"):
        b.play(each)
    a.play("15018")
    assert (a.pool, a.discard) == ("", ["Offensive Position", "Support"])


def test_quilloned_lightsaber_heals_once_when_played(duel):
    a, _ = duel(holding("15079", ally(affiliation="hero", damage=3)))
    a.play("15079")
    assert a.damage == [2]


def test_extra_firepower_raises_a_modifier_too(duel):
    a, b = duel(side("15083", pool="1RD +2RD"), side(foe()))
    a.use("15083", "1RD", ["+2RD"], "Foe")
    assert b.damage == [5]


def test_bounty_averted_leaves_a_downgrades_die(duel):
    a, _ = duel(holding("14027", typed("bounty-hunter")), side(foe(bounty(), downgrade(pool="2RD"))))
    a.play("14027", ["Bounty"])
    assert a.pool == "2RD"


def test_ataru_training_deals_damage_at_the_shield_limit(duel):
    a, b = duel(side(blue("Blue", card("18094", pool="Sp"), shields=3)), side(foe()))
    a.resolve("Sp", "Blue", "Foe")
    a.skip()
    assert b.damage == [2]


def test_rex_takes_a_battlefield_that_nobody_holds(duel):
    a, b, c = duel(
        side("18063", hand=vehicle(color="red"), pool="2RD"), side(), side(foe(health=2)), control=2
    )
    a.resolve("2RD", "Foe")
    b.passes()
    a.play("Vehicle", YES)
    assert (a.player.has_battlefield, c.player.out) == (True, True)


def test_ataru_training_cannot_teach_a_character_that_it_defeats(duel):
    pupil = blue("Blue", card("18094", pool="Sp"), health=1)
    a, b = duel(side(pupil, blue("Bo"), hand="18093"), side(foe()))
    a.resolve("Sp", "Foe", "Blue")
    assert (a.hand, b.to_act) == (["Ataru Mastery"], True)


def test_kylo_ren_s_die_is_not_turned_by_the_opponent_he_eliminates(duel):
    a, b, c = duel(side("15002"), side(), side(foe(health=2)))
    a.activate("15002", "C", rolls="+3MD")
    assert (a.pool, b.to_act, c.player.out) == ("+3MD", True, True)
