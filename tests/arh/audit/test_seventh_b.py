"""A random sample of the fan sets, tested from the printed text alone."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import (
    blue,
    bounty,
    curse,
    event,
    holding,
    red,
    support,
    typed,
    upgrade,
    vehicle,
    yellow,
)


def test_chirruts_staff_turns_an_opponents_blank_on_chirrut(duel):
    a, b = duel(holding("18087", dummy("Chirrut Îmwe", pool="1R")), side(pool="-"))
    a.play("18087", pick("-", among="-"), "1Sh")
    assert b.pool == "1Sh"


def test_grow_beyond_renewed_rolls_the_die_on_another_character(duel):
    power = upgrade("Power", color="blue", subtypes="ability", cost=2)
    a, _ = duel(side(typed("jedi"), red(), resources=3, discard=["18089", power]))
    a.play("18089", rolls="2RD")
    assert (a["Power"].host.name, a.pool, a.resources, a.aside) == ("Red", "2RD", 0, ["Grow Beyond"])


def test_grow_beyond_needs_a_second_character(duel):
    a, _ = duel(holding("18089", typed("sith"), discard=upgrade("Power", color="blue", subtypes="ability")))
    a.play("18089")
    assert a.in_play == ["Sith"]


@pytest.mark.parametrize("teacher", ["jedi", "leader"])
def test_grow_beyond_cannot_play_an_ability_that_is_a_support(duel, teacher):
    a, _ = duel(holding("18089", typed(teacher), red(), discard="23009"))
    a.play("18089")
    assert a.discard == ["Corruption", "Grow Beyond"]


def test_fennec_shand_rerolls_an_opponents_weapon(duel):
    a, b = duel(side(card("18103", pool="1R")), side(red("Red", upgrade(subtypes="weapon", pool="3RD"))))
    a.use("18103", rolls="1Sh")
    assert (b.pool, a.shields) == ("1Sh", [1])


def test_fennec_shand_gets_no_shield_without_a_weapon_die(duel):
    a, _ = duel(side(card("18103", pool="1R")))
    a.use("18103")
    assert a.shields == [0]


def test_devious_turns_the_die_of_a_shielded_character(duel):
    a, b = duel(
        side(blue("Blue", card("19007", pool="Sp"))),
        side(red("Red", upgrade(pool="2RD"), pool="3MD", shields=1)),
    )
    a.resolve("Sp", "Red", "-")
    assert (sorted(b.pool.split()), b.shields) == (["-", "2RD"], [0])


def test_lack_of_vision_repeats_on_other_dice(duel):
    a, b = duel(holding("19016"), side(red(pool="3MD 3RD"), pool="2R"))
    a.play("19016", "3MD", "3RD", "2R", rolls="- - 1R")
    assert (b.pool, b.to_act) == ("- - 1R", True)


def test_it_is_your_destiny_needs_a_die_that_can_show_damage(duel):
    a, b = duel(holding("19017", pool="-"), side(dummy(pool="1R", sides="1R 1Sh -")))
    a.play("19017")
    assert (a.pool, b.to_act) == ("-", True)


def test_it_is_your_destiny_cannot_turn_the_same_die_back(duel):
    a, b = duel(holding("19017"), side(pool="-"))
    a.play("19017", "1MD")
    assert (b.pool, b.to_act) == ("1MD", True)


def test_y_wing_hits_one_opponent(duel):
    a, b, c = duel(side(card("19023", pool="Sp")), side(), side(red(damage=19), blue()))
    a.resolve("Sp", "C")
    assert (b.damage, c.in_play, c.damage) == ([0], ["Blue"], [1])


def test_co_pilot_takes_its_bonus_along_when_it_leaves(duel):
    a, b = duel(side(pool="1MD"), side(red("Red", "19026", damage=20), typed("pilot", damage=20), blue()))
    a.resolve("1MD", "Red")
    assert b.in_play == ["Blue"]


def test_co_pilot_cannot_spot_itself(duel):
    a, _ = duel(holding("19026"), side(typed("pilot")))
    assert not a.can("play", "19026")


def test_reactor_shaft_rolls_a_cheap_exhausted_vehicle(duel):
    a, _ = duel(
        side(red(shields=1), vehicle(cost=3, exhausted=True), vehicle("Big", cost=4)), battlefield="19036"
    )
    a.claim(YES, rolls="2R")
    assert (a.shields, a.resources, a.pool) == ([0], 2, "")


def test_reactor_shaft_and_a_die_already_in_the_pool(duel):
    a, _ = duel(side(vehicle(cost=3, pool="2R")), battlefield="19036")
    a.claim(YES)
    assert (a.damage, a.resources) == ([1], 2)


def test_snoke_returns_as_an_elite_laboratory(duel):
    a, b = duel(
        side(pool="1MD"), side(card("21005A", upgrade(), damage=10, elite=True, exhausted=True), red())
    )
    a.resolve("1MD", "Snoke")
    b.activate("Sith Citadel Laboratory", rolls="1F 1R")
    assert (b.pool, b.discard, b["Sith Citadel Laboratory"].tokens) == ("1F 1R", ["Upgrade"], {"resource": 2})


def test_snoke_does_not_save_a_lost_game(duel):
    a, _ = duel(side(pool="1MD"), side(card("21005A", damage=10)))
    a.resolve("1MD", "Snoke")
    assert a.won


def test_snoke_rolls_nothing_if_his_power_defeats_him(duel):
    a, _ = duel(side(card("21005A", upgrade(subtypes="ability"), damage=10), red()))
    a.use("21005A")
    assert (a.pool, a.in_play) == ("", ["Red", "Sith Citadel Laboratory"])


def test_apology_accepted_needs_a_unique_red_leader(duel):
    a, _ = duel(
        holding(
            "21007",
            typed("sith", exhausted=True),
            red(subtypes="leader"),
            blue(subtypes="leader", unique=True),
        )
    )
    a.play("21007")
    assert (len(a.damage), a["Sith"].exhausted) == (3, True)


def test_apology_accepted_readies_nobody_if_the_defeat_is_replaced(duel):
    a, _ = duel(
        holding("21007", typed("sith", exhausted=True), red("Red", "01137", subtypes="leader", unique=True))
    )
    a.play("21007")
    assert ("Red" in a.in_play, a["Sith"].exhausted) == (True, True)


def test_rey_flips_for_three_jedi_support_dice(duel):
    jedi = [support(name, subtypes="jedi", pool="1R") for name in ("One", "Two", "Three")]
    a, _ = duel(side(card("21045A", damage=5), *jedi, resources=2))
    a.use("21045A", "flip")
    assert (a["Rey"].code, a.damage, a.pool, a.resources) == ("21045B", [5], "", 0)


def test_rey_keeps_her_dice_without_the_resources(duel):
    jedi = [support(name, subtypes="jedi", pool="1R") for name in ("One", "Two", "Three")]
    a, _ = duel(side("21045A", *jedi, resources=1))
    a.use("21045A")
    a.skip()
    assert (a["Rey"].code, a.pool, a.resources) == ("21045A", "1R 1R 1R", 1)


def test_r5_d4_works_on_its_last_use(duel):
    a, b = duel(side(card("21068", damage=2)), side(dummy(pool="3MD", sides="3MD +1RD 1R -")))
    a.use("21068", "turn", pick("+1RD", among="+1RD 1R"))
    assert (a.discard, b.pool) == (["R5-D4"], "+1RD")


def test_finns_pistol_comes_back_for_finn(duel):
    a, b = duel(side(dummy("Finn", card("21070", pool="2Re"))), side(pool="3MD"))
    a.use("21070", "3MD", YES, rolls="- 3RD")
    assert (a.pool, b.pool) == ("3RD", "-")


def test_finns_pistol_is_not_rolled_from_its_card(duel):
    a, b = duel(side(dummy("Finn", "21070")))
    a.use("21070")
    assert (a.pool, b.to_act) == ("", True)


def test_bestoon_legacy_stays_exhausted_until_paid_for(duel):
    a, _ = duel(holding("21086", resources=1))
    a.play("21086")
    a.end_round()
    assert not a.can("activate", "21086")
    a.use("21086")
    a.skip()
    assert (a["Bestoon Legacy"].exhausted, a.resources) == (False, 1)


def test_bestoon_legacy_takes_a_card_for_ochi(duel):
    a, _ = duel(side(card("21086", exhausted=True), "21004", hand=1, resources=1))
    a.use("21086", "discard")
    assert (a["Bestoon Legacy"].exhausted, a.resources, a.hand) == (False, 1, [])


def test_harvest_claims_second_and_ends_the_phase(duel):
    a, _ = duel(holding("21106", "21110"), battlefield="01166", control=1, claimed=[1])
    a.play("21106", YES, "A/Dummy")
    a.skip()
    assert (a.shields, a.resources, a.cards("Echo Base") != [], a.scenario.game.flow.round) == (
        [1],
        9,
        True,
        3,
    )


def test_harvest_gains_nothing_without_a_location(duel):
    a, b = duel(holding("21106"), side("21110"))
    a.play("21106")
    assert (a.resources, b.can("claim")) == (5, True)


@pytest.mark.parametrize(("cost", "gained", "pool"), [(2, 1, "1R"), (3, 0, ""), (4, 0, "1R")])
def test_krayt_dragon_bones_reads_the_exact_cost(duel, cost, gained, pool):
    a, b = duel(side("21109"), side(hand=event(cost=cost), pool="1R"))
    a.use("21109")
    assert (a.resources, b.pool, a.seen, b.detected) == (gained, pool, ["Event"], [])


def test_krayt_dragon_bones_does_nothing_against_an_empty_hand(duel):
    a, b = duel(side("21109"), side(pool="1R"))
    a.use("21109")
    assert (b.pool, b.to_act) == ("1R", True)


def test_moisture_farm_draws_nothing_for_a_lone_modifier(duel):
    a, _ = duel(side("21110", pool="+1R"))
    a.use("21110")
    assert (a.hand, a.pool, a["Moisture Farm"].exhausted) == ([], "+1R", False)


def test_ib_94_shields_its_host_with_the_ambush_action(duel):
    a, b = duel(holding("21112", red(), blue()))
    a.play("21112", "Blue")
    a.use("21112")
    b.passes()
    a.activate("Blue", rolls="- 2RD")
    assert (a.shields, a.pool) == ([0, 1], "- 2RD")


def test_hate_grows_needs_both_symbols_in_its_own_pool(duel):
    a, _ = duel(holding("22008", pool="1MD"), side(pool="1Dc"))
    assert not a.can("play", "22008")


def test_hate_grows_may_pick_another_opponent_to_discard(duel):
    a, b, c = duel(
        holding("22008", pool="+1MD 1Dc"), side(pool="3RD", hand=1), side(hand=[event("One"), event("Two")])
    )
    a.play("22008", "3RD", "C")
    c.choose("Two")
    assert (b.pool, b.hand, c.hand) == ("-", ["Filler"], ["One"])


def test_sinister_motives_removes_two_for_strangers(duel):
    a, b = duel(side(typed("sith"), red(), resources=1, hand=["22021", event(cost=3)]), side(pool="1RD 2RD"))
    a.play("22021", ["1RD", "2RD"])
    assert b.pool == ""


def test_sinister_motives_removes_one_for_comrades(duel):
    mine = side(typed("sith"), typed("sith leader"), resources=1, hand=["22021", event(cost=3)])
    a, b = duel(mine, side(pool="1RD 2RD"))
    a.play("22021")
    assert (b.pool, a.hand) == ("1RD 2RD", [])


@pytest.mark.parametrize(("elite", "rolls"), [(False, "2RD"), (True, "2RD 3MD")])
def test_rook_kast_borrows_dice_and_guards_nothing_without_a_sith(duel, elite, rolls):
    a, b = duel(side(card("22033", elite=elite)), side(typed("sith", pool="2MD")))
    a.activate("22033", rolls=rolls)
    assert (a.pool, b.pool, b.to_act) == (rolls, "2MD", True)


@pytest.mark.parametrize(("theirs", "damage"), [("+1ID", 2), ("1R", 0)])
def test_dauntless_looks_at_every_opponent(duel, theirs, damage):
    a, b, _ = duel(
        side(yellow("Yellow", card("22041", pool="Sp"), pool="2MD")), side(red(shields=2)), side(pool=theirs)
    )
    a.resolve("Sp", "Red")
    assert b.damage == [damage]


def test_kanan_plays_from_the_middle_and_leaves_the_rest(duel):
    deck = [event("One"), event("Two", color="red", cost=1), event("Dear", cost=3), event("Four")]
    a, b = duel(side(card("22043", pool="Sp"), resources=1, deck=deck), side(red()))
    a.resolve("Sp", pick("Two", among=["One", "Two"]), "Red")
    assert (a.deck, b.damage, b.seen) == (["One", "Dear", "Four"], [2], ["Dear", "One", "Two"])


def test_wield_the_force_reads_the_new_side(duel):
    a, b = duel(holding("22050", red()), side(pool="1R"))
    a.play("22050", "Red", rolls="3MD")
    assert (a.shields, b.pool, a.to_act) == ([3], "3MD", True)


def test_hera_discards_a_free_support_without_damage(duel):
    theirs = side(
        support("Free", cost=0), support("Worn", cost=2, damage=2), support("Sound", cost=2, damage=1)
    )
    a, b = duel(side("22059", vehicle(pool="-", cost=2)), theirs)
    a.use("22059", pick("Free", among=["Free", "Worn"]))
    assert (a.pool, b.discard) == ("", ["Free"])


def test_hera_wears_out_a_support_that_counts_damage(duel):
    a, b = duel(side("22059"), side(card("21068", damage=2)))
    a.activate("22059", ["Piloting", "Damage"], "21068")
    assert b.discard == ["R5-D4"]


def test_our_rebellion_takes_from_one_opponent(duel):
    a, b, c = duel(holding("22062", red(pool="1R 2RD")), side(pool="2R +1R"), side(pool="3R"))
    a.play("22062", "B", pick(["2R", "+1R"], among="2R +1R"))
    assert (a.pool, b.pool, c.pool) == ("2RD", "", "3R")


def test_our_rebellion_matches_nothing_to_a_side_without_a_symbol(duel):
    a, b = duel(holding("22062", red(pool="+1*")), side(pool="+1* 1R"))
    a.play("22062")
    assert (a.pool, b.pool, b.to_act) == ("", "+1* 1R", True)


def test_ezra_rerolls_his_die_and_forces_a_discard(duel):
    a, b = duel(side(card("22070", pool="2Re")), side(hand=1))
    a.use("22070", NO, rolls="2MD")
    assert (a.pool, b.hand) == ("2MD", [])


def test_ezra_forces_nothing_without_a_reroll(duel):
    a, b = duel(side(card("22070", pool="1R")), side(hand=1, pool="2Re"))
    a.use("22070")
    assert b.hand == ["Filler"]


def test_ezra_is_both_colors_after_setup(duel):
    a, _ = duel(holding("14079", "22070"), round=0)
    a.play("14079")
    assert a.damage == [2]


def test_renowned_modifies_only_its_hosts_character_die(duel):
    host = yellow("Yellow", card("22080", pool="+1*"), upgrade(pool="3R"), unique=True, pool="1R")
    a, _ = duel(side(host, red(pool="2R")))
    a.resolve("2R")
    a.resolve("3R")
    a.resolve("1R +1*")
    assert a.resources == 7


def test_the_path_makes_a_guardian(duel):
    a, b = duel(side("22082", typed("jedi"), red()), side(blue()), round=0, control=1, turn=1)
    a.choose(pick("Red", among=["Red", "Blue"]))
    b.activate("Blue", rolls="2RD")
    a.activate("Red", "2RD")
    assert (a.damage, b.pool) == ([0, 2], "")


def test_the_path_needs_a_jedi(duel):
    assert duel.problems("22082", typed("apprentice", affiliation="hero", points=(9,))) != []


def test_ned_b_takes_his_die_along(duel):
    a, _ = duel(side(card("22083", pool="2RD"), red(shields=2)))
    a.use("22083", "Red")
    assert (a.shields, a.pool, a.aside) == ([3], "", ["NED-B"])


def test_suppress_your_fears_gives_no_action_without_a_turn(duel):
    a, b = duel(holding("22086", blue("Blue", upgrade(exhausted=True))), side(pool="1R"))
    a.play("22086")
    assert b.to_act


def test_suppress_your_fears_ignores_an_opponents_exhausted_upgrade(duel):
    a, b = duel(holding("22086", blue()), side(red("Red", upgrade(exhausted=True), pool="3MD")))
    a.play("22086", "-")
    assert (b.pool, b.to_act) == ("-", True)


def test_barriss_offee_does_not_renew(duel):
    a, b = duel(side("23002", discard="23051", resources=3), side(red()))
    a.use("23002")
    assert (a.aside, b.damage) == ([], [0])


def test_barriss_offee_blanks_a_die_for_a_villain_card(duel):
    a, b = duel(holding(event(affiliation="villain", cost=2), "23002"), side(pool="3MD"))
    a.use("23002")
    assert (a.resources, b.pool, b.damage) == (4, "-", [0])


@pytest.mark.parametrize(
    ("titles", "color", "legal"), [(4, "blue", True), (5, "blue", False), (1, "red", False)]
)
def test_barriss_offee_takes_four_hero_events(duel, titles, color, legal):
    cards = [event(f"Event {at}", affiliation="hero", color=color) for at in range(titles)]
    assert (duel.problems("23002", cards=cards) == []) == legal


def test_pre_mor_enforcers_stop_at_two(duel):
    a, _ = duel(side(card("23026", tokens={"resource": 3})))
    a.activate("23026", YES, rolls="2RD 1RD +2RD")
    assert (a.pool, a["Pre-Mor Enforcers"].tokens) == ("2RD 1RD +2RD", {"resource": 3})


def test_dryden_vos_counts_a_blocked_cost_once(duel):
    a, b = duel(side(card("23030", pool="2MDi1 2MDi1", shields=1)), side(red()))
    a.resolve("2MDi1", "Red", "Red")
    a.resolve("2MDi1", "Red")
    assert (a.damage, b.damage) == ([1], [5])


def test_dryden_vos_ignores_an_opponents_indirect_damage(duel):
    a, b = duel(side(pool="1ID"), side("23030"))
    a.resolve("1ID")
    assert (b.damage, b.to_act) == ([1], True)


def test_dryden_vos_hits_harder_once_any_opponent_has_lost_someone(duel):
    a, b, _ = duel(side(card("23030", pool="2MD")), side(red()), side(fallen=blue()))
    a.resolve("2MD", YES, "Red")
    assert b.damage == [3]


def test_highsinger_deals_nothing_for_a_reroll(duel):
    a, b = duel(side("23039", hand=1))
    a.activate("23039", rolls="1R")
    b.passes()
    a.reroll("1R")
    assert b.damage == [1]


def test_highsinger_sets_the_event_aside(duel):
    a, _ = duel(
        side(card("23039", pool="Sp"), resources=1, discard=[event(color="yellow", cost=1), event("Gray")])
    )
    a.resolve("Sp", "play")
    assert (a.aside, a.discard, a.resources) == (["Event"], ["Gray"], 0)


def test_sanctuary_removes_a_die_worth_more_than_the_limit(duel):
    a, b = duel(holding("23051", red(shields=2)), side(pool="3MD"))
    a.play("23051", "Red")
    assert (a.shields, b.pool) == ([3], "")


def test_sanctuary_removes_a_die_for_a_character_at_its_limit(duel):
    a, b = duel(holding("23051", red(shields=3)), side(pool="3MD"))
    a.play("23051", "Red")
    assert (a.shields, b.pool) == ([3], "")


def test_speeder_activates_only_its_own_ready_jedi(duel):
    a, _ = duel(
        side("23052", "24085", typed("jedi"), dummy("Tired", subtypes="jedi", exhausted=True)),
        side(blue(subtypes="jedi")),
    )
    a.activate("23052", pick("24085", among=["24085", "Jedi"]), rolls="1R 2MD")
    assert a.pool == "1R 2MD"


def test_wrecker_pays_the_cost_of_a_converted_die(duel):
    a, b = duel(side("23061", pool="3R1 +2R", resources=1))
    a.use("23061")
    assert (a.resources, b.damage, a.pool) == (0, [3], "+2R")


def test_wrecker_answers_a_red_support_with_his_own_die(duel):
    a, b = duel(holding(support(color="red"), card("23061", upgrade(pool="3RD"), pool="2ID 2Dr")))
    a.play("Support", pick("2ID", among="2ID"))
    assert b.damage == [3]


def test_troopers_advance_adds_two_at_most(duel):
    a, b = duel(holding("23064", typed("trooper", pool="1ID"), "15015", "15022", red(pool="3RD")))
    a.play("23064")
    assert b.damage == [3]


def test_home_one_takes_no_discount(duel):
    a, b = duel(holding("14082", yellow(), resources=5), side(discard="23065"))
    a.play("14082")
    assert b.discard == ["Home One"]


def test_home_one_docks_and_launches_in_one_round(duel):
    a, b = duel(side("23065", vehicle("Vehicle", upgrade()), vehicle("Pair", elite=True)))
    a.use("Dock")
    b.passes()
    assert a.discard == ["Upgrade"]
    a.activate("23065", rolls="2R 3MD")
    b.passes()
    a.use("23065")
    b.passes()
    assert (a.pool, a.can("activate", "Vehicle")) == ("2R", True)


def test_haulcraft_counts_the_new_resource(duel):
    a, b = duel(side(card("23067", pool="1R", tokens={"resource": 1})), side(pool="1RD 2RD"))
    a.resolve("1R", pick("2RD", among="2RD"))
    assert b.pool == "1RD"


def test_greater_good_may_remove_its_own_lowest_die(duel):
    a, b = duel(holding("23075", pool="1R"), side(pool="3MD 3RD"))
    a.play("23075", pick("-", among="-"), rolls="- 1RD 2RD")
    assert (a.pool, b.pool) == ("", "1RD 2RD")


def test_greater_good_needs_a_die_of_its_own(duel):
    a, b = duel(holding("23075"), side(pool="3MD 3RD"))
    a.play("23075")
    assert b.pool == "3MD 3RD"


def test_greater_good_removes_nothing_after_rerolling_only_one(duel):
    a, b = duel(holding("23075", pool="1R"), side(pool="3MD"))
    a.play("23075", rolls="2R 1RD")
    assert (b.pool, b.to_act) == ("1RD", True)


def test_cloud_riders_need_to_outnumber_only_one_opponent(duel):
    a, b, _ = duel(side("23081"), side(pool="3MD 3RD"), side())
    a.activate("23081", "3MD", rolls="2R")
    assert b.pool == "3RD"


def test_cloud_riders_roll_dice_of_different_characters(duel):
    a, _ = duel(side(card("23081", pool="Sp"), red(exhausted=True), blue("Blue", upgrade(), pool="1R")))
    a.resolve("Sp", rolls="2RD 3RD")
    assert a.pool == "1R 2RD 3RD"


def test_the_tower_fires_once_for_the_chosen_cost(duel):
    theirs = side(hand=[event("One", cost=1), event("Two", cost=1), event("Free", cost=0)], resources=2)
    a, b = duel(side(), theirs, battlefield="23093", round=0)
    a.choose(1)
    a.activate("Dummy", rolls="-")
    b.play("Free")
    a.passes()
    b.play("One")
    a.choose("1R")
    a.passes()
    b.play("Two")
    assert (a.pool, a.to_act) == ("1R", True)


def test_preemptive_defense_fires_once_for_a_claim_that_takes_control(duel):
    a, b = duel(side("23098", resources=2), side(pool="3MD 1R"), control=1)
    a.claim(NO)
    assert (b.to_act, a.resources) == (True, 2)


def test_preemptive_defense_fires_on_a_claim_of_its_own_battlefield(duel):
    a, b = duel(side("23098", resources=1, pool="1R"), side(red(), pool="3MD"))
    a.claim(YES)
    assert (b.pool, a.resources, a.discard) == ("", 0, ["Preemptive Defense"])


@pytest.mark.parametrize(("pool", "gained"), [("3MD", 1), ("", 0)])
def test_droopy_pays_only_for_a_die_that_was_turned(duel, pool, gained):
    a, _ = duel(side("23102", red(pool=pool, tokens={"charm": 3}), blue(tokens={"charm": 1})))
    a.use("23102")
    assert (a.resources, a["Red"].tokens) == (gained, {"charm": 1})


def test_as_you_wish_spots_the_bounty_that_it_placed(duel):
    a, _ = duel(holding("23104", typed("bounty-hunter", upgrade())), side(red("Red", bounty())))
    a.play("23104", rolls="2RD")
    assert a.pool == "2RD"


def test_as_you_wish_cannot_spot_a_bounty_on_its_own_character(duel):
    a, _ = duel(holding("23104", typed("bounty-hunter", bounty())))
    a.play("23104")
    assert a.pool == ""


@pytest.mark.parametrize(("shown", "hurt"), [("3ID1", 0), ("3IDi2", 1)])
def test_bryar_pistol_lowers_either_cost(duel, shown, hurt):
    a, b = duel(side(red("Red", "23108", pool=shown)))
    a.use("23108")
    assert (a.damage, b.damage) == ([hurt], [3])


def test_lekku_warning_needs_a_second_twilek_for_the_resource(duel):
    a, b = duel(holding("23110", "24098"), side(typed("twilek", pool="3MD")))
    a.play("23110")
    assert (b.pool, a.resources) == ("", 5)


def test_shin_hati_counts_her_own_special(duel):
    a, b = duel(side(card("24005", pool="Sp")), side(pool="- 1R"))
    a.resolve("Sp", "indirect")
    assert b.damage == [2]


def test_emergence_works_on_a_short_deck(duel):
    a, b = duel(holding("24006", deck=[event("Odd", cost=3), event("Free", cost=0)]))
    a.play("24006")
    assert (b.damage, b.seen, a.deck) == ([1], ["Free", "Odd"], ["Odd", "Free"])


def test_great_mothers_heal_for_their_own_arrival(duel):
    a, _ = duel(holding("24011", red(damage=2)))
    a.play("24011", YES, "Red")
    assert a.damage == [1]


def test_great_mothers_ready_for_a_curse(duel):
    a, _ = duel(holding(curse(cost=2), card("24011", exhausted=True)))
    a.play("Curse", YES)
    assert not a["Great Mothers"].exhausted


def test_morgan_elsbeth_counts_each_odd_die(duel):
    a, _ = duel(side("24018", red(pool="1R +1R"), pool="2R"))
    a.resolve("1R +1R")
    a.resolve("2R")
    assert a["Morgan Elsbeth"].tokens == {"resource": 2}


def test_morgan_elsbeth_allows_only_villain_blue_cards(duel):
    assert duel.problems("24018", cards=[event(color="blue", affiliation="villain")]) == []
    assert duel.problems("24018", cards=[event(color="blue")]) != []


def test_imperial_security_is_capped_by_the_revealed_cost(duel):
    a, b = duel(holding("24022"), side(deck=[event("Top", cost=1)], pool="3MD 3RD"))
    a.play("24022", "B", 1, "3MD")
    assert (a.resources, b.pool, b.seen) == (5, "3RD", ["Top"])


def test_imperial_control_ignores_the_reroll_action(duel):
    a, b = duel(side(red("Red", "24027", pool="1ID -"), hand=1))
    a.reroll("-")
    assert (b.damage, b.to_act) == ([0], True)


def test_imperial_control_answers_an_opponents_discard_die(duel):
    a, b = duel(side(pool="1Dc"), side(red("Red", "24027", pool="1ID"), hand=1))
    a.resolve("1Dc")
    b.choose(YES)
    assert a.damage == [2]


def test_influenced_is_paid_by_a_shield(duel):
    a, _ = duel(holding("24035", red(shields=1)))
    a.play("24035", "draw")
    assert (a.shields, a.damage, a.hand) == ([0], [0], ["Filler"])


def test_a350_fetches_a_copy_onto_a_unique_character(duel):
    a, _ = duel(holding("24043", red(), blue(unique=True), discard="24043", resources=3))
    a.play("24043", "Red", YES, "discard", "24043", "Blue")
    assert (a.resources, a.in_play.count("A350 Blaster Rifle")) == (0, 2)


def test_a350_fetches_nothing_from_a_unique_character(duel):
    a, b = duel(holding("24043", blue(unique=True), discard="24043"))
    a.play("24043")
    assert (a.discard, b.to_act) == (["A350 Blaster Rifle"], True)


def test_huyang_makes_only_a_unique_lightsaber_elite(duel):
    huyang = card(
        "24046", upgrade("Old Lightsaber", unique=True), "24087", upgrade(unique=True), tokens={"resource": 3}
    )
    a, b = duel(side(huyang))
    a.use("24046")
    b.passes()
    a.activate("24046")
    assert (len(a.pool.split()), a["Professor Huyang"].tokens) == (5, {})


def test_huyang_takes_no_blue_ability(duel):
    a, _ = duel(
        side("24046", hand=[upgrade("Power", color="blue", subtypes="ability"), upgrade(subtypes="ability")])
    )
    assert (a.can("play", "Power"), a.can("play", "Upgrade")) == (False, True)


def test_teachings_count_an_upgrade_modifier(duel):
    a, b = duel(holding("24049", blue("Blue", "24087")), side(red(shields=1)))
    a.play("24049", "Red", rolls="- +2MD")
    assert (b.damage, b.shields) == ([1], [1])


def test_teachings_ignore_a_die_that_was_already_pooled(duel):
    a, b = duel(holding("24049", blue("Blue", upgrade(pool="3MD"))))
    a.play("24049", rolls="1R")
    assert (b.damage, b.to_act) == ([0], True)


@pytest.mark.parametrize(
    ("color", "unique", "alone"), [("blue", False, True), ("blue", True, False), ("red", False, False)]
)
def test_bokken_saber_resolves_a_lone_modifier(duel, color, unique, alone):
    a, _ = duel(side(dummy("Host", card("24054", pool="+1R"), color=color, unique=unique)))
    assert a.can("resolve") == alone


def test_bokken_saber_can_still_modify(duel):
    a, b = duel(side(typed("apprentice", card("24054", pool="+2MD"), pool="1MD")), side(red()))
    a.resolve("1MD +2MD", "Red")
    assert b.damage == [3]


def test_opportunistic_offense_reads_the_printed_cost_after_replacing(duel):
    a, b = duel(side(red("Red", upgrade("Old", cost=2)), resources=2, hand=["24062", upgrade(cost=3)]))
    a.play("24062", "Old", "indirect")
    assert (b.damage, a.resources) == ([3], 0)


def test_opportunistic_offense_needs_an_affordable_upgrade(duel):
    a, b = duel(side(resources=1, hand=["24062", upgrade(cost=1)]), side(pool="3MD"))
    a.play("24062")
    assert (b.pool, b.to_act) == ("3MD", True)


def test_hunters_knife_uses_a_power_action_up(duel):
    a, b = duel(side(typed("leader", card("24066", pool="1R")), "23026"), side("16048"))
    a.resolve("1R", YES)
    b.passes()
    assert (a["Pre-Mor Enforcers"].tokens, a.can("use", "23026")) == ({"resource": 1}, False)


def test_hunters_knife_cannot_use_an_opponents_open_action(duel):
    a, b = duel(
        side(red("Red", card("24066", pool="1R")), hand=1), side(blue("Blue", card("14011", pool="1MD")))
    )
    a.resolve("1R", YES)
    assert (a.hand, b.pool, b.to_act) == (["Filler"], "1MD", True)


def test_din_djarin_gains_nothing_at_his_limit(duel):
    a, b = duel(side(card("24070", upgrade(), shields=3, pool="1Sh")), side(pool="3MD"))
    a.resolve("1Sh", "24070")
    assert (a["Upgrade"].exhausted, b.to_act) == (False, True)


def test_din_djarin_hits_harder_only_for_his_own_upgrade(duel):
    a, b = duel(side(card("24070", pool="Sp"), blue("Blue", upgrade(exhausted=True))), side(red()))
    a.resolve("Sp", "Red")
    assert b.damage == [2]


def test_paz_vizsla_falls_after_the_round_even_if_healed(duel):
    a, b = duel(side(pool="3MD"), side(card("24071", damage=10), red(), "25027"))
    a.resolve("3MD", "24071")
    b.use("25027", "24071")
    assert b.damage == [10, 0]
    a.end_round()
    assert b.in_play == ["Red"]


def test_paz_vizsla_wins_if_the_opponent_runs_out_first(duel):
    a, b = duel(side(pool="3MD", deck=0), side(card("24071", damage=10)))
    a.resolve("3MD", "24071")
    a.end_round()
    assert b.won


def test_noti_villager_turns_a_die_rerolled_by_an_opponent(duel):
    a, b = duel(holding("19016", dummy(pool="1R", sides="1R 3MD 2MD -")), side("24082"))
    a.play("19016", rolls="3MD")
    b.choose(YES, pick("-", among="1R 2MD -"))
    assert a.pool == "-"


def test_noti_villager_ignores_the_reroll_action(duel):
    a, b = duel(side("24082", pool="-", hand=1))
    a.reroll("-", rolls="3MD")
    assert (a.pool, b.to_act) == ("3MD", True)


@pytest.mark.parametrize(
    ("mine", "theirs", "stays"), [("Darth Vader", "Other", False), ("Other", "Anakin Skywalker", True)]
)
def test_anakins_spirit_leaves_only_its_own_namesake(duel, mine, theirs, stays):
    a, _ = duel(holding("24085", dummy(mine)), side(dummy(theirs)))
    a.play("24085")
    assert ("Anakin Skywalker's Spirit" in a.in_play) == stays


def test_anakins_spirit_stays_beside_vaders_die(duel):
    a, _ = duel(side(card("24085", pool="Sp")))
    a.resolve("Sp", rolls="4MD1")
    assert (a.pool, a.discard) == ("4MD1", [])


@pytest.mark.parametrize(("host", "dealt"), [("sith", 3), ("apprentice", 2)])
def test_bygone_lightsaber_looks_only_at_its_host(duel, host, dealt):
    a, b = duel(side(typed(host, card("24087", pool="Sp")), typed("jedi")), side(red()))
    a.resolve("Sp", "Red")
    assert b.damage == [dealt]


def test_merrin_shields_a_support_once_a_round(duel):
    a, b = duel(
        side("24097", "16090", support(), resources=2, hand=[event("One", cost=1), event("Two", cost=1)])
    )
    a.play("One", pick("Support", among=["24097", "Support", "B/Dummy", "Empty Field"]))
    b.passes()
    a.play("Two")
    assert (a["Support"].shields, b.to_act) == (1, True)


def test_merrin_cannot_turn_a_neutral_die(duel):
    a, b = duel(
        side("24097", support(shields=1)), side(red(pool="3MD"), blue(pool="2MD", affiliation="hero"))
    )
    a.use("24097")
    assert (a["Support"].shields, b.pool) == (0, "3MD -")


def test_majordomo_lets_the_victim_strike_back(duel):
    a, b = duel(side("24098"), side(red(tokens={"charm": 1}), hand=[event("One"), event("Two")]))
    a.use("24098")
    b.choose("Two", "24098")
    assert (a.damage, b.hand, b["Red"].tokens) == ([1], ["One"], {})


def test_majordomo_grants_no_damage_to_an_empty_hand(duel):
    a, b = duel(side(card("24098", tokens={"charm": 1})))
    a.use("24098")
    assert (b.damage, b.to_act) == ([0], True)


def test_gamorrean_guard_removes_the_die_that_discards_it(duel):
    a, b = duel(side("25011"), side(pool="3MD"))
    a.activate("25011", "3MD", rolls="1MD")
    assert (a.discard, a.pool, b.pool) == (["Gamorrean Guard"], "", "")


def test_gamorrean_guard_soaks_indirect_damage(duel):
    a, b = duel(side(pool="4ID"), side("25011", red()))
    a.resolve("4ID")
    b.choose({"25011": 3, "Red": 1})
    assert (b.damage, b.discard) == ([1], ["Gamorrean Guard"])


def test_gamorrean_guard_is_a_target_for_a_special(duel):
    a, b = duel(side(red("Red", card("16104", pool="Sp"))), side("25011"))
    a.resolve("Sp", "25011")
    assert b["Gamorrean Guard"].damage == 2


def test_leia_keeps_her_die_after_a_power_action(duel):
    a, _ = duel(side(card("25019", pool="2RD"), red(pool="1R"), blue(pool="1Sh")))
    a.use("25019")
    assert (a.resources, a.pool) == (1, "2RD 1R 1Sh")


def test_leia_focuses_with_a_resource_side(duel):
    a, _ = duel(side(card("25019", pool="1R"), red(pool="-")))
    a.resolve("1F", "-", "3MD")
    assert (a.pool, a.resources) == ("3MD", 0)


def test_porg_does_not_spot_itself(duel):
    a, _ = duel(side("25027", red(damage=2), blue(damage=2)))
    a.use("25027", "Red")
    assert a.damage == [1, 2]


def test_porg_heals_two_different_characters(duel):
    a, _ = duel(side("25027", "25027", red(damage=2)))
    a.use("25027")
    a.skip()
    assert a.damage == [1]


def test_nature_must_remove_its_own_die(duel):
    a, _ = duel(holding("25034", "25027", pool="3MD"))
    a.play("25034")
    assert a.pool == ""


def test_guild_target_pays_the_player_who_placed_it(duel):
    a, b = duel(side(red("Red", "25036", shields=2)), side(typed("bounty-hunter")))
    a.activate("Red")
    b.choose(YES, "remove", "Red")
    assert (a.shields, b.shields) == ([1], [0])
