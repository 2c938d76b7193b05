"""A random sample of the fan sets. The last 12 tests follow a reading of the scripts; the rest are blind."""

from lotcast_duel.testing import NO, YES, card, pick, side
from tests.swd.dummies import (
    blue,
    curse,
    downgrade,
    event,
    holding,
    mod,
    red,
    support,
    typed,
    upgrade,
    vehicle,
    yellow,
)


def test_siege_shrinks_every_opposing_hand(duel):
    a, b, c = duel(side("21026"), side(), side())
    a.end_round()
    assert [len(each.hand) for each in (a, b, c)] == [5, 4, 4]


def test_treadspeeder_activates_a_trooper_support(duel):
    a, _ = duel(side("21027", support(subtypes="trooper")), side())
    a.activate("21027", "Support", rolls="1RD 2MD")
    assert a.pool == "1RD 2MD"


def test_rey_calls_luke_and_leia(duel):
    a, _ = duel(side(card("21045B", elite=True)), side())
    a.activate("21045B", rolls="2R 2F 3MD 2Sh")
    assert a.pool == "2R 2F 3MD 2Sh"


def test_rey_heals_by_the_value(duel):
    a, _ = duel(side(card("21045B", pool="3MD", damage=5)), side())
    a.use("21045B")
    assert a.damage == [2]


def test_the_way_of_the_jedi_without_blue(duel):
    a, b = duel(holding("21051", typed("jedi")), side(pool="1MD -"))
    a.play("21051", YES)
    assert (a.resources, b.pool) == (4, "1MD")


def test_lukes_spirit_leaves_beside_luke(duel):
    a, _ = duel(holding("21054", "01035"), side())
    a.play("21054")
    assert a.discard == ["Luke Skywalker's Spirit"]


def test_tantive_iv_takes_only_red_vehicles(duel):
    a, _ = duel(side("21069", vehicle(), vehicle("Red", color="red")), side())
    a.activate("21069", pick("Red", among=["Red"]), rolls="1F 1R")
    assert a.pool == "1F 1R"


def test_partisan_u_wing_rolls_a_support_die(duel):
    a, _ = duel(side("21080", support(subtypes="partisan", exhausted=True)), side(typed("partisan")))
    a.use("21080", rolls="2R")
    assert a.pool == "2R"


def test_presence_ignores_an_opposing_ship(duel):
    a, b = duel(holding("21089"), side("21069", pool="1R"))
    a.play("21089")
    assert b.pool == "1R"


def test_standard_issue_blaster_rolls_on_redeploy(duel):
    a, b = duel(side(pool="1MD"), side(red("Red", "21093", damage=19), blue()))
    a.resolve("1MD", "Red")
    b.choose("Blue", YES, rolls="2ID")
    assert b.pool == "2ID"


def test_dank_farrik_rerolls_every_pool(duel):
    a, b = duel(holding("25034", typed("creature", pool="1F")), side(pool="1R 2R", discard="21105"))
    a.play("25034", "2R")
    b.play("21105")
    assert (a.pool, b.pool, b.aside) == ("-", "-", ["Dank Farrik"])


def test_moisture_farm_gains_and_draws(duel):
    a, _ = duel(side("21110", pool="2R"), side())
    a.use("21110")
    assert (a.resources, a.hand) == (2, ["Filler"])


def test_darth_vader_discards_once_for_two_dice(duel):
    a, _ = duel(
        side(blue(pool="1MD"), hand=["22009", event(), event()], resources=1),
        side(card("22001", pool="2MD 1R")),
    )
    a.play("22009", ["2MD", "1R"])
    assert len(a.hand) == 1


def test_darth_vader_judges_the_targets_hand(duel):
    a, b, c = duel(side("22001"), side(red(), hand=3), side(blue()))
    a.use("22001", "Red")
    assert (b.damage, c.damage) == ([1], [0])


def test_the_son_gains_a_third_die(duel):
    a, b = duel(side(card("22004", elite=True, tokens={"resource": 6})), side())
    a.use("22004")
    b.passes()
    assert (len(a["The Son"].dice), a.can("use", "22004")) == (3, False)


def test_sanction_removes_copies_everywhere(duel):
    a, b = duel(
        holding("22010", blue(), card("15054", pool="1Dc")), side(card("15054", pool="2RD -"), pool="1R")
    )
    a.play("22010", "2RD")
    assert (a.pool, b.pool) == ("", "1R")


def test_nute_gunray_asks_each_opponent(duel):
    a, b, c = duel(side(card("22017", elite=True)), side(), side())
    a.end_round()
    b.choose("Dummy")
    c.choose(NO)
    assert (b.damage, len(b.hand), len(c.hand)) == ([2], 5, 4)


def test_dauntless_passes_shields(duel):
    a, b, _ = duel(side(blue("Blue", card("22041", pool="Sp"))), side(red(shields=2)), side(pool="+1RD"))
    a.resolve("Sp", "Red")
    assert b.damage == [2]


def test_binary_force_matches_an_opposing_die(duel):
    a, _ = duel(holding("22048", blue()), side(pool="1R"))
    a.play("22048", "-", pick("2R", among="1R 2R"))
    assert a.pool == "2R"


def test_may_the_force_removes_a_rerolled_die(duel):
    a, b = duel(holding("22049", pool="2Re"), side(pool="1R 2R 1F"))
    a.play("22049", ["1R", "2R"], pick("3MD", among="3MD 1MD"), rolls="3MD 1MD")
    assert (a.pool, b.pool) == ("", "1MD 1F")


def test_morai_shields_in_time(duel):
    a, b = duel(side(pool="2MD"), side("22052", blue()))
    a.resolve("2MD", "Blue")
    b.choose(YES, "2Sh", "Blue", NO, rolls="2Sh")
    assert (b.damage, b.shields) == ([0], [0])


def test_jedi_cloak_fits_as_a_fourth(duel):
    a, _ = duel(holding("22053", red("Red", upgrade(), upgrade(), upgrade())), side())
    a.play("22053", "Red")
    assert (a.discard, a.shields) == ([], [1])


def test_obi_wans_lightsaber_heals_as_a_modifier(duel):
    a, _ = duel(side(blue("Obi-Wan Kenobi", card("22055", pool="+2MD"), pool="1MD", damage=2)), side(red()))
    a.resolve("1MD +2MD", "Red", YES, "Obi-Wan Kenobi")
    assert a.damage == [1]


def test_tala_durith_discards_only_events(duel):
    a, b = duel(side(card("22060", pool="Sp")), side(hand=[event(), support()]))
    a.resolve("Sp")
    assert b.hand == ["Support"]


def test_tala_durith_picks_one_opponent(duel):
    a, b, c = duel(side(red(pool="1MD")), side(card("22060", damage=9), blue()), side(red(), blue()))
    a.resolve("1MD", "22060")
    b.choose("C")
    assert (a.damage, c.damage) == ([0], [1, 1])


def test_echo_base_rerolls_an_opposing_die(duel):
    a, _ = duel(side("22064", red()), side(vehicle(pool="1R")))
    a.use("22064", "Red", rolls="3RD")
    assert a.shields == [3]


def test_prototype_b6_spends_some_damage(duel):
    a, b = duel(side(card("22065", damage=3)), side())
    a.use("22065", 2)
    assert (a["Hera's Prototype B6"].damage, b.damage) == (1, [2])


def test_lo_la59_buries_a_card(duel):
    a, b = duel(side(red("Red", "22068")), side(deck=[event("One"), event("Two")]))
    a.use("22068", "One")
    assert b.deck == ["Two", "One"]


def test_ezra_bridger_keeps_the_die(duel):
    a, b = duel(side(card("22070", pool="2Re")), side(pool="1R", hand=1))
    a.use("22070", "1R", rolls="- 2MD")
    assert (a.pool, b.pool, b.hand) == ("2MD", "-", [])


def test_force_sense_uses_an_opposing_die(duel):
    a, b = duel(side(blue("Blue", card("22089", pool="Sp"))), side(pool="1MD 2R"))
    a.resolve("Sp", "1MD", "2R", YES, rolls="- 3MD")
    assert (a.pool, b.pool) == ("3MD", "-")


def test_battle_tactic_needs_a_pair_in_one_pool(duel):
    a, b, _ = duel(holding("22092", pool="1F"), side(pool="1R +1R 1F"), side(pool="1F"))
    a.play("22092", pick("1R", among="1R +1R"))
    assert (b.pool, a.to_act) == ("+1R 1F", True)


def test_surprise_tactics_takes_the_first_turn(duel):
    a, b = duel(side(), side("22095"))
    a.end_round()
    b.choose(YES)
    assert (b.to_act, b.aside) == (True, ["Surprise Tactics"])


def test_dark_forces_removes_another_die(duel):
    a, b = duel(holding("23007", red(pool="1F")), side(pool="2MD 1R 3R"))
    a.play("23007", YES, "1F", pick("1R", among="2MD 1R"))
    assert (a.pool, b.pool) == ("-", "2MD 3R")


def test_crosshair_chooses_the_discard(duel):
    a, b = duel(side(card("23014", pool="1Dc")), side(hand=[event("One"), event("Two"), event("Three")]))
    a.resolve("1Dc", YES, "Two")
    assert b.discard == ["Two"]


def test_dedra_meero_mills_herself(duel):
    a, b = duel(
        side("23015", deck=[event("One"), event("Two")]), side(red(), deck=[event("Top"), event("Next")])
    )
    a.activate("23015", ["Next", "Top"], ["Two", "One"], "A", "Red")
    assert (a.discard, b.deck, b.damage) == (["Two"], ["Next", "Top"], [1])


def test_uncharted_tactics_discards_without_a_target(duel):
    a, b = duel(holding("23021", red(), deck=event(cost=1)), side(pool="2MD"))
    a.play("23021")
    assert (a.deck, b.pool) == ([], "2MD")


def test_arrestor_cruiser_taxes_without_a_support(duel):
    a, b = duel(holding("23024"), side(resources=2))
    a.play("23024", YES)
    assert b.resources == 1


def test_arrestor_cruiser_launches_a_vehicle(duel):
    a, _ = duel(side(card("23024", pool="Sp"), discard=vehicle(cost=2), resources=1), side())
    a.resolve("Sp", "vehicle", rolls="2RD")
    assert (a.pool, a.resources) == ("2RD", 0)


def test_isb_central_office_follows_detect(duel):
    a, b = duel(side("23025", "14041"), side(hand=1))
    a.activate("14041", YES, rolls="1F 1Dc")
    assert (a.pool, b.damage) == ("1F 1Dc", [1])


def test_imperial_rule_with_a_red_hero_card(duel):
    a, b = duel(
        side(red("Red", card("23027", pool="1R")), deck=event(color="red", affiliation="hero")), side()
    )
    a.resolve("1R", YES, YES)
    assert (a.hand, b.damage) == (["Event"], [0])


def test_moralo_eval_affords_a_die(duel):
    a, b = duel(side(card("23032", pool="2RD1", tokens={"resource": 1})), side(red()))
    a.resolve("2RD1", "Red")
    assert (a.resources, b.damage) == (0, [2])


def test_zam_wesell_copies_an_opposing_symbol(duel):
    a, b = duel(side(card("23033", pool="1R")), side(red(pool="2ID", shields=1)))
    a.use("23033")
    assert (b.damage, b.shields) == ([1], [1])


def test_hunter_defeats_through_shields(duel):
    a, b = duel(side(card("23058", pool="-")), side(red(damage=18, shields=3), blue(damage=17)))
    a.use("23058")
    assert b.in_play == ["Blue"]


def test_luthen_rael_earns_from_his_own_action(duel):
    a, _ = duel(side(card("23059", pool="1Ri1", tokens={"resource": 2})), side())
    a.use("23059", rolls="2RD")
    assert (a.resources, a.pool, a["Luthen Rael"].tokens) == (1, "2RD", {"resource": 1})


def test_dc_17m_needs_an_all_red_team(duel):
    a, b = duel(
        side(red("Red", card("23069", pool="0R"))), side(red("Red", card("23069", pool="0R")), blue())
    )
    assert (a.pool, b.pool) == ("1R", "0R")


def test_bix_caleen_salvages_a_mod(duel):
    a, _ = duel(side("23070", discard=mod(cost=2), resources=1), side())
    a.use("23070")
    assert (a.in_play, a.resources) == (["Bix Caleen", "Mod"], 0)


def test_karis_nemik_skips_blue_cards(duel):
    a, b = duel(side("23073"), side(blue(), support(tokens={"resource": 1})))
    a.activate("23073", pick("Support", among=["Support", "23073", "Empty Field"]), "add")
    assert b["Support"].tokens == {"resource": 2}


def test_nobodys_listening_without_a_die(duel):
    a, b = duel(holding("23076", red(damage=1, pool="1R")), side())
    a.play("23076")
    assert (a.hand, b.to_act) == ([], True)


def test_alliance_pathfinders_ready_themselves(duel):
    a, b = duel(side(card("23079", pool="1R", tokens={"resource": 1})), side())
    a.resolve("1R")
    b.passes()
    a.use("23079")
    assert not a["Alliance Pathfinders"].exhausted


def test_partisan_x_wing_ignores_a_downgrade(duel):
    a, b = duel(side(card("23082", downgrade())), side())
    a.activate("23082")
    assert (b.to_act, b.damage) == (True, [0])


def test_asajj_ventress_hits_a_downgraded_character(duel):
    a, b = duel(side("23087"), side(red("Red", downgrade(), pool="1R 2R", shields=1)))
    a.use("23087", rolls="1MD 1RD")
    assert b.damage == [1]


def test_force_advantage_follows_a_reroll(duel):
    power = upgrade(color="blue", subtypes="ability", cost=2)
    a, b = duel(side(pool="1R 3MD", hand=1), holding("23089", blue("Blue", power)))
    a.reroll("1R", rolls="2MD")
    b.play("23089")
    assert (a.pool, b["Upgrade"].exhausted) == ("3MD", True)


def test_rix_road_allows_an_empty_choice(duel):
    a, b, c = duel(side(), side(hand=1), side(hand=1), battlefield="23118")
    a.claim(YES)
    b.choose("remove")
    c.choose("discard")
    assert (b.hand, c.hand) == (["Filler"], [])


def test_marrok_gains_an_action_for_a_curse(duel):
    a, _ = duel(side(card("24004", pool="-"), hand=curse(cost=1)), side())
    a.use("24004")
    assert (a.hand, a.to_act) == ([], True)


def test_shin_hati_counts_her_own_special(duel):
    a, b = duel(side(card("24005", pool="Sp -")), side(pool="1R"))
    a.resolve("Sp", "indirect")
    assert b.damage == [2]


def test_the_chosen_one_ignores_upgrade_dice(duel):
    a, _ = duel(holding("24008", blue("Blue", upgrade(color="blue", pool="2R"), pool="1R")), side())
    a.play("24008")
    assert a.resources == 8


def test_great_mothers_ready_after_an_even_curse(duel):
    a, _ = duel(side(card("24011", exhausted=True), hand=curse()), side())
    a.play("Curse", YES)
    assert not a["Great Mothers"].exhausted


def test_moff_gideon_triggers_for_each_card(duel):
    a, b = duel(side(card("24017", pool="2Dc")), side(pool="-", hand=3))
    a.resolve("2Dc")
    b.reroll("-")
    assert b.damage == [2]


def test_assume_i_know_everything_counts_symbols(duel):
    a, b = duel(holding("24020", red(pool="1MD 2MD +1RD")), side(pool="1ID", hand=5))
    a.play("24020")
    assert len(b.hand) == 3


def test_gorian_shard_waives_a_cost(duel):
    a, b = duel(side("24029"), side(red(exhausted=True)))
    a.activate("24029", "2Ri1", rolls="2Ri1")
    assert (a.resources, a.damage, b.damage) == (2, [0], [1])


def test_detonation_takes_any_symbol(duel):
    a, b = duel(holding("24034", pool="2R 1F -"), side())
    a.play("24034", "2ID", "1ID")
    assert (b.damage, a.pool) == ([3], "-")


def test_pirate_snub_fighter_turns_an_opposing_die(duel):
    a, b = duel(side(card("24038", pool="1Dr")), side(pool="3MD", resources=1))
    a.use("24038", "-")
    assert (b.resources, b.pool) == (0, "-")


def test_a350_fetches_its_twin(duel):
    a, _ = duel(holding("24043", red(unique=False), blue(unique=True), discard="24043"), side())
    a.play("24043", "Red", YES, "discard", "24043", "Blue")
    assert (a.resources, a.discard) == (3, [])


def test_cere_junda_draws_for_a_blank(duel):
    a, b = duel(side(card("24048", pool="Sp")), side(pool="3MD"))
    a.resolve("Sp", "3MD", "-")
    assert (a.hand, b.pool) == (["Filler"], "-")


def test_lukes_lightsaber_gives_resilience(duel):
    a, b = duel(
        holding("19011", typed("leader"), typed("leader")), side(card("01035", "24055", pool="2MD 1R"))
    )
    a.play("19011", "2MD")
    assert b.pool == "1R"


def test_carson_teva_moves_damage_past_shields(duel):
    a, b = duel(side(card("24056", pool="Sp"), support(damage=3)), side(red(shields=2)))
    a.resolve("Sp", "Support", "Red")
    assert (b.damage, a["Support"].damage) == ([2], 1)


def test_bacta_spray_heals_two_characters(duel):
    a, _ = duel(holding("24061", red("One", damage=2), red("Two", damage=2)), side())
    a.play("24061", "One", "Two")
    assert a.damage == [1, 1]


def test_partisan_pistol_runs_dry_as_a_modifier(duel):
    a, b = duel(side(red("Red", card("24079", pool="+4ID", tokens={"resource": 1}), pool="1ID")), side())
    a.resolve("1ID +4ID")
    assert (b.damage, a.discard) == ([5], ["Partisan Pistol"])


def test_strong_with_the_force_boosts_a_rerolled_die(duel):
    a, _ = duel(side(blue("Blue", card("24088", pool="1F"), upgrade(pool="2R"), pool="-")), side())
    a.use("24088", pick("1F", among="1F 2R"), "1R", rolls="1R")
    assert a.resources == 2


def test_last_resort_discards_a_support(duel):
    a, b = duel(holding("24092", red(damage=2), support()), side(pool="3MD"))
    a.play("24092", "Support", "Red")
    assert (a.damage, b.pool) == ([1], "")


def test_merrin_spares_neutral_dice(duel):
    a, b = duel(side("24097", support(shields=1)), side(red(affiliation="hero", pool="2MD"), pool="3MD"))
    a.use("24097")
    assert (b.pool, a["Support"].shields) == ("- 3MD", 0)


def test_id9_seeker_droid_stops_at_two(duel):
    a, b = duel(side(blue("Blue", card("25004", pool="XMD"), pool="-")), side(red(pool="- -")))
    a.resolve("XMD", "Red")
    assert b.damage == [2]


def test_surface_attack_hurts_each_player(duel):
    a, b, c = duel(holding("25006", pool="1R"), side(pool="1R 2R"), side(pool="1MD"))
    a.play("25006", rolls="3MD 1ID 1RD -")
    assert (a.damage, b.damage, c.damage) == ([1], [2], [0])


def test_uncharted_alliances_without_blue(duel):
    a, b = duel(holding("25016", support(subtypes="creature", pool="1R")), side(pool="3MD"))
    a.play("25016", "-")
    assert (a.pool, b.pool) == ("1R", "-")


def test_r2_d2_steals_a_shield(duel):
    a, b = duel(side("25018", "25021"), side(red(shields=1)))
    a.activate("25018", "Red", rolls="1MD")
    assert (a.shields, b.shields) == ([1], [0])


def test_c_3po_without_r2_d2_does_not_turn(duel):
    a, b = duel(side("25021"), side())
    a.activate("25021", rolls="1R")
    assert (a.pool, b.shields, b.to_act) == ("1R", [0], True)


def test_moroff_hits_the_claimer(duel):
    a, b, c = duel(side(), side("25026"), side())
    a.claim()
    b.choose(YES)
    assert (a.damage, c.damage, b.discard) == ([2], [0], ["Moroff"])


def test_moralo_eval_lowers_an_indirect_cost(duel):
    a, b = duel(side(card("23032", pool="2Dci1", tokens={"resource": 1})), side(hand=2))
    a.resolve("2Dci1", YES)
    assert (a.damage, b.hand) == ([0], [])


def test_gorian_shard_counts_a_modifier_with_a_cost(duel):
    a, b = duel(side("24029", pool="1R1 +2R1", resources=2), side())
    a.resolve("1R1 +2R1")
    assert b.damage == [2]


def test_rallying_cry_follows_a_defeat(duel):
    a, b = duel(side(pool="1MD 2R"), holding("15070", yellow(), red(damage=19)))
    a.resolve("1MD", "Red")
    b.play("15070")
    assert a.pool == ""


def test_headstrong_takes_set_aside_dice(duel):
    a, b = duel(side("15088"), holding("15090", yellow()))
    a.activate("15088", YES, rolls="1F 2MD 2RD")
    b.play("15090", ["2MD", "2RD"])
    assert a.pool == "1F"


def test_rukh_follows_the_removal_of_a_set_aside_die(duel):
    a, b = duel(side("21045B"), holding("25034", card("21015", pool="1MD"), typed("creature")))
    a.activate("21045B", rolls="2R 3MD")
    b.play("25034", "3MD", "1MD", "Rey")
    assert a.damage == [2]


def test_sliced_terminal_spares_the_replaced_upgrade(duel):
    a, b = duel(side(red("Red", upgrade("Old", cost=2)), hand=upgrade("New", cost=2)), side("14085"))
    a.play("New", "Old")
    b.choose(YES)
    assert (a.in_play, a.discard) == (["Old", "Red"], ["New"])


def test_darksaber_goes_to_the_dealer_of_indirect_damage(duel):
    a, b = duel(side(blue(pool="1ID")), side(red("Red", "16103", damage=19), yellow()))
    a.resolve("1ID")
    b.choose({"Red": 1})
    a.choose("Blue")
    assert a.in_play == ["Blue", "Darksaber"]


def test_extort_cooperation_banks_a_modifier_too(duel):
    a, _ = duel(side(pool="+1R", resources=1), side(red("Red", card("14025", pool="3R1"))))
    a.resolve("3R1 +1R")
    assert (a.resources, a["Extort Cooperation"].tokens) == (0, {"resource": 4})


def test_kylo_ren_asks_nothing_of_an_eliminated_player(duel):
    a, b, _ = duel(side("15002"), side(), side(red(damage=19)))
    a.activate("15002", "C", rolls="2MD")
    assert (a.pool, b.to_act) == ("2MD", True)


def test_rotten_deal_offers_nothing_to_an_eliminated_player(duel):
    a, b, c = duel(holding("14028", yellow()), side(), side(red(damage=19), deck=["16029", support()]))
    a.play("14028", "C")
    c.choose("16029")
    a.choose("Chemical Strike")
    assert (b.damage, c.in_play, b.to_act) == ([2], [], True)


def test_crosshair_chooses_once_a_round(duel):
    a, b = duel(side(card("23014", pool="1Dc 1Dc")), side(hand=3))
    a.resolve("1Dc", NO)
    a.resolve("1Dc")
    assert (len(b.hand), b.to_act) == (1, True)


def test_darth_zannah_defeats_her_master(duel):
    a, b = duel(side("15001", typed("sith", damage=19)), side())
    a.activate("15001")
    assert (a.pool, len(a["Darth Zannah"].dice), b.to_act) == ("", 1, True)
