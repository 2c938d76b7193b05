"""A random sample of the fan sets, tested from the printed text alone."""

import pytest

from lotcast_duel.testing import YES, card, dummy, pick, side
from tests.swd.dummies import (
    ally,
    blue,
    downgrade,
    event,
    foe,
    gun,
    holding,
    power,
    red,
    rival,
    support,
    typed,
    upgrade,
    vehicle,
)


def test_defensive_fire_spots_a_vehicle_upgrade(duel):
    a, b = duel(holding("19010", ally(upgrade(subtypes="vehicle"))), side(pool="+2ID 1R"))
    a.play("19010")
    assert b.pool == "1R"


def test_command_ignores_leader_supports(duel):
    a, b = duel(holding("19011", typed("leader"), support(subtypes="leader")), side(pool="1R 2R"))
    a.play("19011", "1R")
    assert (b.pool, b.to_act) == ("2R", True)


def test_it_is_your_destiny_needs_the_first_turn(duel):
    a, b = duel(holding("19017", pool="-"), side(foe(pool="1R", sides="1R -")))
    a.play("19017")
    assert (a.pool, b.to_act) == ("-", True)


def test_nien_nunb_rerolls_when_the_vehicle_is_exhausted(duel):
    a, _ = duel(side("19020", vehicle(pool="1R")))
    a.activate("19020", "Vehicle", pick("-", among=["-"]), rolls="- 2F")
    assert a.pool == "1R 2F"


def test_accelerate_to_attack_speed_turns_opposing_dice(duel):
    pilot = card("19020", links={"piloting": "Vehicle"})
    a, b = duel(holding("19030", pilot, vehicle(), vehicle("Idle")), side(pool="3MD"))
    a.play("19030", 1, "-")
    assert (a.resources, b.pool) == (5, "-")


def test_mother_talzin_counts_only_her_odd_dice(duel):
    a, _ = duel(side(card("21003", gun(), elite=True, damage=5)))
    a.activate("21003", rolls="3MD - 1R")
    assert a.damage == [4]


def test_mother_talzin_rerolls_another_characters_die(duel):
    a, _ = duel(side("21003", ally(gun(pool="1Sh"), pool="1R 2R")))
    a.use("21003", rolls="3MD")
    assert (a.resources, sorted(a.pool.split())) == (1, ["1Sh", "2R", "3MD"])


def test_ochi_hits_the_chosen_character(duel):
    a, b = duel(side("21004", hand=power(color="blue")), side(foe(), rival()), round=0)
    a.choose("Rival")
    assert not a.can("play", "Power")
    a.activate("21004", rolls="1RD")
    b.passes()
    a.resolve("1RD", "Foe")
    assert b.damage == [1, 1]


def test_night_buzzard_pays_with_blocked_damage(duel):
    a, b = duel(side(ally(shields=1), card("21011", pool="2RD")), side(foe()))
    a.resolve("2RD", YES, "Foe")
    assert (a.shields, b.damage) == ([0], [3])


def test_lorth_needa_leaves_upgrade_dice(duel):
    a, _ = duel(side(card("21014", gun(), elite=True)))
    a.activate("21014", rolls="1R - 2R")
    assert (a.resources, a.pool) == (1, "2R")


def test_lorth_needa_shows_the_ship(duel):
    a, b = duel(side("21014", deck=[event(), support("Ship", subtypes="capital-ship")]))
    a.use("21014", "deck", "Ship")
    assert (a.hand, b.seen) == (["Ship"], ["Ship"])


def test_thrawn_counts_plays_and_discards(duel):
    hand = [event("One", color="red"), event("Two", color="red")]
    a, b = duel(side("21017", hand=event(color="red")), side(pool="-", hand=hand), round=0)
    a.choose("Red")
    a.play("Event")
    b.play("One")
    a.passes()
    b.reroll("-")
    assert a["Thrawn"].tokens == {"resource": 2}


def test_sy_snootles_borrows_an_opposing_die(duel):
    a, b = duel(side("21032"), side(foe(exhausted=True, tokens={"charm": 2}), rival(tokens={"charm": 2})))
    a.use("21032", rolls="2R")
    assert (a.pool, b.pool, b["Foe"].count("charm")) == ("2R", "", 0)


def test_ben_solo_heals_rey_for_five(duel):
    a, _ = duel(side("21043", dummy("Rey", damage=6)))
    a.use("21043")
    assert a.damage == [1]


@pytest.mark.parametrize(("elite", "dice"), [(False, 2), (True, 4)])
def test_rey_rolls_leia_only_when_elite(duel, elite, dice):
    a, _ = duel(side(card("21045B", elite=elite)))
    a.activate("21045B")
    assert len(a.pool.split()) == dice


def test_yoda_sets_the_event_aside_and_then_moves_two(duel):
    a, b = duel(
        side(card("21046", pool="Sp", damage=3), discard=event(color="blue", cost=1), resources=1),
        side(foe(shields=1)),
    )
    a.use("21046", "Event")
    b.passes()
    a.resolve("Sp", "Foe")
    assert (a.aside, a.resources, a.damage, b.damage) == (["Event"], 0, [1], [2])


def test_greed_can_be_a_powerful_ally_ignores_upkeep(duel):
    a, b = duel(side(pool="2R"), side("21052"))
    a.resolve("2R")
    b.end_round()
    assert b["Greed Can Be A Powerful Ally"].tokens == {"resource": 2}


def test_legacy_lightsaber_takes_an_opposing_shield(duel):
    a, b = duel(side(ally("Ally", card("21055", pool="2MD"))), side(foe(shields=1)))
    a.resolve("2MD", YES, "Foe")
    assert (b.shields, b.damage) == ([0], [3])


def test_tallissan_lintra_answers_a_vehicle(duel):
    a, b = duel(side(vehicle()), side(card("21061", elite=True)))
    a.activate("Vehicle")
    b.choose(YES)
    assert (len(b.pool.split()), b.to_act) == (2, True)


def test_contingency_plan_plays_an_opposing_event(duel):
    a, b = duel(holding("21064", red(unique=True)), side(deck=[support(), event(cost=2), gun(), power()]))
    a.play("21064", "B", pick("Event", among=["Event"]))
    assert (a.resources, b.discard, b.deck) == (4, ["Event"], ["Support", "Gun", "Power"])


def test_deploy_counts_the_dice_just_rolled(duel):
    a, b = duel(holding("21065", ally(), red()), side(pool="-"))
    a.play("21065", "Ally")
    assert (b.to_act, a["Red"].exhausted) == (True, False)


def test_r5_d4_works_as_it_goes(duel):
    a, _ = duel(side(card("21068", damage=2)))
    a.use("21068", "Draw")
    assert (a.hand, a.discard) == (["Filler"], ["R5-D4"])


def test_zorii_bliss_adds_for_another_pilot(duel):
    a, b = duel(side("21075", card("19020", links={"piloting": "Vehicle"}), vehicle(pool="1R")), side(foe()))
    a.resolve("1R", "Foe")
    assert b.damage == [2]


def test_this_is_the_way_takes_a_subtype_alone(duel):
    a, b = duel(holding("21078", red(subtypes="spy"), blue(subtypes="spy")), holding("21078", red(), blue()))
    assert a.can("play", "21078")
    a.passes()
    assert not b.can("play", "21078")


def test_force_assistance_turns_an_opposing_die(duel):
    a, b = duel(side(blue("Blue", "21087")), side(pool="3MD"))
    a.use("21087", "3MD", pick("1R", among="1R 2R"), rolls="0R")
    assert b.pool == "1R"


def test_war_is_inevitable_needs_both_symbols(duel):
    a, _ = duel(holding("21090", pool="2RD"), side(pool="1F"))
    assert not a.can("play", "21090")


def test_sabacc_pays_ties_and_not_busts(duel):
    a, b, c = duel(
        holding("21098", deck=[event(cost=7)]),
        side(deck=[event(cost=8)]),
        side(deck=[event(cost=3), event(cost=4)]),
    )
    a.play("21098")
    assert (a.resources, b.resources, c.resources) == (8, 0, 2)


def test_charm_offensive_removes_any_character_die(duel):
    a, b = duel(holding("21104", ally(tokens={"charm": 1})), side(foe(gun(pool="1R"), pool="2RD")))
    a.play("21104")
    assert (b.pool, a["Ally"].count("charm")) == ("1R", 0)


def test_reva_must_activate_next(duel):
    a, b = duel(side("22003", ally(), hand=1), side(foe()), round=0, control=1)
    b.activate("Foe")
    assert not (a.can("activate", "Ally") or a.can("play", "Filler") or a.can("claim"))
    a.activate("22003", "1R", rolls="1R")
    assert a.resources == 1


def test_sanction_removes_its_players_copies_too(duel):
    a, b = duel(
        holding("22010", blue(), card("15054", pool="2RD")), side(card("15054", pool="1Dc -"), foe(pool="1R"))
    )
    a.play("22010", "1Dc")
    assert (a.pool, b.pool) == ("", "1R")


def test_gar_saxon_goes_past_shields(duel):
    a, b = duel(
        holding([event(color="red", cost=1), event("Free", color="red")], "22015"), side(foe(shields=1))
    )
    a.play("Event")
    b.passes()
    a.play("Free")
    assert (b.damage, b.shields) == ([1], [1])


def test_fire_across_the_galaxy_lets_that_opponent_draw(duel):
    a, b, c = duel(holding("22019", pool="1R"), side(pool="2R"), side(pool="+1RD"))
    a.play("22019", "C")
    c.choose(YES)
    assert (b.hand, c.hand, c.pool) == ([], ["Filler"], "")


@pytest.mark.parametrize(("held", "exhausted"), [(event(), True), (gun(), False)])
def test_seeker_droid_readies_for_a_non_event(duel, held, exhausted):
    a, b = duel(side("22025", pool="1Dc"), side(foe(), hand=held))
    a.use("22025", "Foe")
    assert (b.damage, a["Seeker Droid"].exhausted) == ([1], exhausted)


def test_military_strategist_counts_symbols_once(duel):
    a, b = duel(side(red("Red", card("22028", pool="+1MD"), pool="1RD 2RD")), side(pool="1ID"))
    a.use("22028")
    assert b.damage == [2]


def test_maul_counts_an_opponents_larger_hand(duel):
    a, b = duel(side("22031", hand=1), side(hand=7))
    a.use("22031")
    assert b.damage == [4]


def test_maul_draws_for_a_blocked_cost(duel):
    a, _ = duel(side(card("22031", pool="2Dci1", shields=1)))
    a.resolve("2Dci1", YES)
    assert a.hand == ["Filler"]


def test_binary_force_matches_an_opposing_character_die(duel):
    a, _ = duel(holding("22048", blue()), side(foe(gun(pool="2RD"), pool="2R")))
    a.play("22048", "-", pick("2R", among="1R 2R"))
    assert a.pool == "2R"


def test_lukes_teachings_takes_melee_modifiers(duel):
    a, b = duel(side(blue("Blue", card("22054", pool="2Sh"), pool="+2MD")), side(foe()))
    a.resolve("2MD +2MD", "Foe")
    assert b.damage == [4]


def test_lo_la59_hides_the_card_from_its_owner(duel):
    a, b = duel(side(ally("Ally", "22068")), side(deck=[event("Top"), event()]))
    a.use("22068", "Top")
    assert (b.deck, a.seen, b.seen) == (["Event", "Top"], ["Top"], [])


def test_han_solo_resolves_a_die_from_the_hand(duel):
    a, b = duel(side("22071"), side(foe(tokens={"charm": 2}), hand=[gun(cost=3), power(cost=4)]))
    a.use("22071", pick("Gun", among=["Gun"]), rolls="2R")
    assert (a.resources, a.pool, b.hand) == (2, "", ["Gun", "Power"])


def test_training_lightsaber_trades_up(duel):
    saber = gun("Old Lightsaber", cost=2)
    a, _ = duel(side(ally("Ally", card("22090", pool="Sp")), discard=saber, resources=1), side(foe()))
    a.resolve("Sp", "Foe", YES, "Old Lightsaber", rolls="2RD")
    assert (a.pool, a.resources, a.aside) == ("2RD", 0, ["Training Lightsaber"])


def test_battle_tactic_keeps_to_one_pool(duel):
    a, b, c = duel(holding("22092"), side(pool="1RD 2MD"), side(pool="2RD"))
    a.play("22092")
    assert (b.pool, c.pool, a.to_act) == ("1RD 2MD", "2RD", True)


def test_se_14r_removes_a_modifier(duel):
    a, b = duel(side(ally("Ally", card("22098", pool="+2RD"))), side(foe(shields=1)))
    a.use("22098", "Foe")
    assert (a.pool, b.damage, b.shields) == ("", [1], [1])


def test_oola_must_reroll_a_lone_die(duel):
    a, _ = duel(side("22105", pool="3MD"))
    a.activate("22105", rolls="1R")
    a.skip()
    assert a.pool == "1R"


def test_e_851_modifies_ranged_damage_on_a_scoundrel(duel):
    a, b = duel(side(typed("scoundrel", card("22106", pool="+3ID"), pool="2RD")), side(foe(), rival()))
    a.resolve(["2RD", "E-851 Blaster Pistol"], "Foe")
    assert b.damage == [5, 0]


def test_guarded_needs_a_ready_guard(duel):
    a, b = duel(holding("22109", typed("guard", exhausted=True)), side(pool="2RD"))
    a.play("22109")
    assert b.pool == "2RD"


def test_outwit_gains_an_action_only_with_a_downgrade(duel):
    a, b = duel(holding("22111", ally(), red(downgrade())))
    a.play("22111", "Ally")
    assert (b.to_act, b.discard) == (True, [])


def test_base_of_operation_follows_a_battlefields_power_action(duel):
    a, _ = duel(side("22112", ally()), side(pool="3MD"), battlefield="18115")
    a.use("18115", YES, "Ally", rolls="-")
    assert (a.shields, a["Base Of Operation"].exhausted) == ([1], True)


def test_aldhani_outpost_falls_only_to_damage(duel):
    a, b = duel(holding("16071", pool="2RD"), side(foe(exhausted=True), card("23023", damage=4)))
    a.play("16071")
    assert b.discard == []
    b.passes()
    a.resolve("2RD", "23023")
    assert b.discard == ["Aldhani Outpost"]


def test_arrestor_cruiser_takes_a_resource_without_a_support(duel):
    a, b = duel(holding("23024"), side(resources=2))
    a.play("23024", YES)
    assert b.resources == 1


def test_arrestor_cruiser_rolls_a_discarded_vehicle(duel):
    a, _ = duel(side(card("23024", pool="Sp"), discard=vehicle(cost=1)))
    a.resolve("Sp", "vehicle", "Vehicle", rolls="2RD")
    assert (a.pool, a["Vehicle"].exhausted) == ("2RD", False)


def test_clear_target_fires_a_resource_side(duel):
    a, b = duel(side(typed("bounty-hunter", pool="2R 3MD")), side(foe("Foe", "23034"), rival()))
    a.use("23034", "2R")
    assert (b.damage, a.resources, a.pool) == ([2, 0], 0, "3MD")


def test_raise_the_stakes_hits_one_character_once(duel):
    a, b = duel(holding("23035"), side(foe(pool="-")))
    a.play("23035", "Foe")
    b.choose("Foe", rolls="2R")
    assert (b.damage, b.pool) == ([2], "")


def test_annihilator_droid_stops_at_three(duel):
    a, b = duel(side(card("23038", pool="1R", damage=3)))
    a.resolve("1R")
    assert (b.damage, a["Annihilator Droid"].damage) == ([3], 4)


def test_c_21_highsinger_ignores_rerolls(duel):
    a, b = duel(side("23039", hand=1))
    a.activate("23039")
    b.passes()
    a.reroll("-")
    assert b.damage == [1]


def test_mon_mothma_allows_four_yellow_supports(duel):
    yellows = [support(name, color="yellow") for name in ("One", "Two", "Three", "Four", "Five")]
    assert not duel.problems("23060", cards=yellows[:4])
    assert duel.problems("23060", cards=yellows)
    assert duel.problems("23060", cards=[support(color="yellow", affiliation="villain")])


def test_resurgence_is_free_after_a_heal(duel):
    a, b = duel(side("15060", typed("jedi", damage=2), hand="23063"), side(pool="3MD"))
    a.use("15060", "Jedi", "Resurgence", "-")
    assert (b.pool, a.discard) == ("-", ["Resurgence"])


def test_cost_of_war_takes_an_indirect_cost(duel):
    a, b = duel(holding("23094", pool="2MDi1 1R"), side(pool="3MD"))
    a.play("23094")
    assert (a.pool, b.pool, a.damage) == ("1R", "", [0])


def test_automated_turret_must_fire_once(duel):
    a, b = duel(side(ally(), red()), side(vehicle("Ship", "23099")))
    a.activate("Ally")
    b.passes()
    a.activate("Red")
    assert a.damage == [1, 0]


def test_imperial_prison_complex_hits_both_sides_once(duel):
    a, b = duel(side(pool="- -"), side(foe(gun(pool="-")), rival(pool="1R")), battlefield="23101")
    a.claim(YES)
    assert (a.damage, b.damage) == ([1], [0, 1])


def test_dagan_geras_lightsaber_gains_the_action_without_a_pair(duel):
    a, b = duel(side(dummy("Dagan Gera", "24014"), hand=[event(cost=1), gun(cost=2)]))
    a.use("24014")
    assert (a.pool, a.to_act, b.seen) == ("", True, [])


def test_dagan_geras_lightsaber_shows_only_the_pair(duel):
    a, b = duel(side(ally("Ally", "24014"), hand=[event(cost=1), gun(cost=1), power(cost=2)]))
    a.use("24014", rolls="2RD")
    a.skip()
    assert (a.pool, b.seen) == ("2RD", ["Event", "Gun"])


def test_electrostaff_stands_alone_on_a_guard(duel):
    a, b = duel(side(typed("guard", card("24026", pool="+3MD"))), side(foe()))
    a.resolve("Electrostaff", "Foe")
    assert b.damage == [3]


def test_imperial_control_follows_its_players_own_discard(duel):
    a, b = duel(side(card("15054", "24027", pool="1Dc"), ally(pool="2RD"), hand=1), side(foe()))
    a.use("15054", YES, "Foe")
    assert b.damage == [3]


def test_imperial_control_ignores_the_reroll_action(duel):
    a, b = duel(side(ally("Ally", "24027", pool="2RD -"), hand=1))
    a.reroll("-")
    assert (b.to_act, a["Imperial Control"].exhausted) == (True, False)


def test_gorian_shard_triggers_on_a_cost_he_waived(duel):
    a, b = duel(side("24029"), side(foe(pool="1R")))
    a.activate("24029", "2Ri1", rolls="2Ri1")
    assert (a.resources, a.damage, b.damage) == (2, [0], [1])


@pytest.mark.parametrize("partner", ["Zuckuss", "Stranger"])
def test_4_lom_redeploys_only_with_zuckuss(duel, partner):
    a, _ = duel(side(dummy(partner, pool="2RD")), side(foe("Foe", "24032", health=2), rival()))
    a.resolve("2RD", "Foe", *["Rival"] * (partner == "Zuckuss"))
    assert ("4-LOM" in a.discard) == (partner != "Zuckuss")


def test_bokken_jedi_turns_a_die_and_then_gains_from_it(duel):
    a, b = duel(side(card("24045", power(), gun())), side(foe()))
    a.activate("24045", "1R", "3MD", "2MD", "Foe", rolls="2MD 1R -")
    assert (b.damage, a.pool) == ([3], "3MD -")


def test_cere_junda_draws_for_an_opposing_blank(duel):
    a, b = duel(side(card("24048", pool="Sp")), side(pool="3MD"))
    a.resolve("Sp", "3MD", "-")
    assert (a.hand, b.hand) == (["Filler"], [])


def test_anakins_teachings_ignores_dice_already_out(duel):
    a, b = duel(holding("24049", ally(gun(pool="2RD"))))
    a.play("24049", rolls="1R")
    assert (b.damage, b.to_act) == ([0], True)


def test_a_wing_spots_an_older_printing(duel):
    a, _ = duel(side(card("24064", exhausted=True), "09082"))
    a.use("24064", rolls="1Sh")
    assert a.pool == "1Sh"


def test_din_djarin_gains_nothing_at_the_limit(duel):
    a, b = duel(side(card("24070", gun(), pool="1Sh", shields=3)), side(pool="3MD"))
    a.resolve("1Sh", "24070")
    assert (b.to_act, a["Gun"].exhausted) == (True, False)


def test_digging_for_answers_shows_three(duel):
    a, b = duel(holding("24074", deck=[event(name) for name in ("One", "Two", "Three", "Four")]))
    a.play("24074")
    a.skip()
    assert (sorted(b.seen), a.hand, len(a.deck)) == (["One", "Three", "Two"], [], 4)


def test_honor_and_loyalty_cannot_resolve_an_opposing_die(duel):
    a, b = duel(holding("24075", red()), side(pool="3MD 2RD"))
    a.play("24075", "3MD", "2RD", "2R")
    assert (b.pool, b.to_act) == ("2R", True)


def test_partisan_pistol_is_spent_as_a_modifier(duel):
    a, b = duel(
        side(ally("Ally", card("24079", pool="+2RD", tokens={"resource": 1}), pool="1RD")), side(foe())
    )
    a.resolve("1RD +2RD", "Foe")
    assert (b.damage, a.discard) == ([3], ["Partisan Pistol"])


def test_unconventional_form_follows_a_reroll(duel):
    a, _ = duel(side(card("24086", shields=1), pool="- 1R", hand=1))
    a.reroll("-", YES, pick("3RD", among="1RD 2RD 3RD"), rolls="1MD")
    assert (a.pool, a["Unconventional Form"].shields) == ("1MD 3RD", 0)


def test_stand_down_counts_symbols_once(duel):
    a, b = duel(holding("24093", pool="1RD +2RD"), side(pool="3MD"))
    a.play("24093", "3MD")
    assert (a.resources, b.pool) == (5, "")


def test_amban_sniper_rifle_draws_after_its_special(duel):
    a, b = duel(side(ally("Ally", card("24112", pool="Sp"))), side(foe(shields=1)))
    a.resolve("Sp", "Foe", YES, YES, "draw", rolls="3RD")
    assert (a.pool, a.hand, b.damage) == ("3RD", ["Filler"], [1])


def test_bend_to_my_power_takes_one_characters_damage(duel):
    a, b = duel(holding("25002", blue(damage=2), blue("Bo", damage=2), red(damage=5)), side(pool="1R 2R"))
    a.play("25002")
    assert b.pool == "2R"


def test_surface_attack_counts_dice_for_every_player(duel):
    a, b, c = duel(holding("25006", pool="-"), side(pool="- -"), side())
    a.play("25006", rolls="3MD 3RD 1ID")
    assert (a.damage, b.damage, c.damage) == ([1], [2], [0])


def test_r2_d2_follows_c_3po_and_moves_a_shield(duel):
    a, b = duel(side(ally(), support("C-3PO"), "25018"), side(foe(shields=1)))
    a.activate("C-3PO", YES, "Foe")
    assert (a.shields, b.shields) == ([1], [0])


# The tests below were written after reading the scripts.


def test_yoda_leaves_a_support_to_be_discarded_as_usual(duel):
    a, b = duel(side("21046", discard=support(color="blue"), pool="-"), holding("16071"))
    a.use("21046", "Support")
    assert "Support" in a.in_play
    b.play("16071")
    assert (a.discard, a.aside) == (["Support"], [])


def test_force_assistance_turns_a_die_to_a_blank(duel):
    a, b = duel(side(blue("Blue", "21087")), side(pool="3MD"))
    a.use("21087", "3MD", rolls="-")
    assert b.pool == "-"


def test_battle_tactic_pairs_blanks(duel):
    a, b = duel(holding("22092"), side(pool="- -"))
    a.play("22092", "-")
    assert b.pool == "-"


@pytest.mark.parametrize(("before", "after", "damage"), [("3IDi1", "-", 4), ("1R", "2Ri1", 0)])
def test_gorian_shard_goes_by_the_side_that_was_resolved(duel, before, after, damage):
    a, b = duel(side(card("24029", pool=before), "21003"))
    a.use("21003", rolls=after)
    a.skip()
    assert b.damage == [damage]


def test_a_wing_is_not_its_own_copy(duel):
    a, _ = duel(side("24064"), side("24064"))
    if a.can("use", "24064"):
        a.use("24064")
    assert a.pool == ""
