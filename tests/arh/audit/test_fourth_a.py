"""A random sample of the fan sets, tested from the printed text alone."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import (
    blue,
    bounty,
    curse,
    downgrade,
    event,
    holding,
    red,
    support,
    typed,
    upgrade,
    vehicle,
    yellow,
)


def test_purge_trooper_refuses_only_blue_abilities(duel):
    hand = [upgrade("Power", color="blue", subtypes="ability"), upgrade("Knack", subtypes="ability")]
    a, _ = duel(side("14002", hand=hand))
    assert (a.can("play", "Power"), a.can("play", "Knack")) == (False, True)


def test_purge_trooper_strips_a_shield_on_any_symbol(duel):
    a, b = duel(side(card("14002", upgrade(), pool="1R")), side(red(shields=2)))
    a.resolve("1R", "Red")
    assert (a.resources, b.shields) == (1, [1])


def test_purge_trooper_with_only_a_downgrade(duel):
    a, b = duel(side(card("14002", downgrade(), pool="1R")), side(red(shields=2)))
    a.resolve("1R")
    assert (b.shields, b.to_act) == ([2], True)


def test_fn_2199_looks_at_four_cards(duel):
    deck = [event(), event(), event(), upgrade("Near", subtypes="weapon"), upgrade("Far", subtypes="weapon")]
    a, _ = duel(side("14015", deck=deck), round=0)
    a.choose(YES, pick("Near", among=["Near"]))
    assert (a.hand, len(a.deck)) == (["Near"], 4)


def test_fn_2199_removes_a_lone_modifier(duel):
    weapon = upgrade("Baton", subtypes="weapon", sides="+2MD 1R - - - -")
    a, b = duel(side(card("14015", weapon, upgrade(), pool="1MD")))
    a.use("14015", rolls="+2MD")
    assert (a.pool, b.damage) == ("1MD", [0])


def test_force_repulse_spares_its_host(duel):
    host = blue("Blue", card("14038", pool="Sp"), pool="1R")
    a, b = duel(
        side(host, red(pool="2R")), side(red("Red", upgrade(pool="1F"), pool="1MD 2MD"), blue(pool="-"))
    )
    a.resolve("Sp")
    assert (a.pool, a.damage, b.pool, b.damage) == ("1R -", [0, 1], "- - 1F -", [2, 0])


def test_jaros_lightsaber_becomes_cals(duel):
    a, _ = duel(side(red("Red", "14039"), blue(), hand="Cal Kestis' Lightsaber"))
    a.use("14039")
    assert (a.hand, a.discard) == ([], ["Jaro Tapal's Lightsaber"])
    assert a["Cal Kestis' Lightsaber"].host is a["Red"]


def test_jaros_lightsaber_goes_when_cals_arrives(duel):
    a, _ = duel(holding("14039", red("Red", "Cal Kestis' Lightsaber"), blue()))
    a.play("14039", "Blue")
    assert a.discard == ["Jaro Tapal's Lightsaber"]


def test_stolen_datapad_saves_one_die_of_several(duel):
    a, b = duel(holding("19012"), side(red("Red", "14090"), pool="1R 2R"))
    a.play("19012", rolls="- -")
    b.choose("-")
    assert (b.pool, b.discard) == ("-", ["Stolen Datapad"])


def test_stolen_datapad_ignores_own_removal(duel):
    a, _ = duel(holding("24093", red("Red", "14090"), pool="1R"))
    a.play("24093")
    assert (a.pool, a.discard) == ("", ["Stand Down!"])


def test_force_drain_heals_after_a_defeat(duel):
    a, _ = duel(
        holding("15008", blue(damage=6), red(damage=6)), side(red(damage=17), blue("Blue", downgrade()))
    )
    a.play("15008", "B/Red")
    assert (a.resources, a.damage, a["Blue"].exhausted) == (3, [1, 6], True)


def test_force_drain_without_a_ready_character(duel):
    a, b = duel(holding("15008", blue("Blue", downgrade(), exhausted=True)))
    a.play("15008")
    assert (a.resources, b.damage) == (2, [0])


def test_xj9_gives_away_the_new_battlefield(duel):
    a, _, c = duel(side(card("15024", pool="Sp"), aside=dummy("Moon", type="battlefield")), side(), side())
    a.resolve("Sp", "C")
    assert (len(c.cards("Moon")), a.aside) == (1, ["Empty Field"])


@pytest.mark.parametrize(("elite", "left"), [(True, "2R"), (False, "1R 2R")])
def test_move_along_counts_the_points_paid(duel, elite, left):
    a, b = duel(
        holding("15044", blue(points=(14, 17), elite=elite)),
        side(red(pool="1R"), blue(unique=True, pool="2R")),
    )
    a.play("15044", *["remove"] * elite)
    assert (b.pool, b.to_act) == (left, True)


def test_cloud_city_lets_them_draw_after_a_discard(duel):
    a, b = duel(side(typed("pilot")), side(hand=[event("Free", cost=0), event(cost=1)]), battlefield="15098")
    a.use("15098")
    b.choose(YES)
    assert (b.discard, b.hand) == (["Free"], ["Event", "Filler"])


def test_cloud_city_without_a_pilot(duel):
    a, b = duel(side(), side(typed("pilot"), hand=event(cost=0)), battlefield="15098")
    a.use("15098")
    assert (a.seen, b.hand, b.to_act) == (["Event"], ["Event"], True)


def test_cyber_center_lasts_one_round(duel):
    a, b = duel(side(red(damage=2), hand=1), battlefield="15099")
    a.claim(YES, "Red")
    b.end_round()
    assert (len(a.hand), len(b.hand), a.damage) == (6, 5, [1])
    a.reroll([], "Filler")
    b.end_round()
    assert len(a.hand) == 5


def test_force_crush_takes_any_value(duel):
    a, b = duel(
        side(blue("Blue", card("16010", pool="Sp"))), side(red(pool="2R", shields=2), support(pool="3MD"))
    )
    a.resolve("Sp", pick("2R", among="2R"), "Red")
    assert (b.damage, b.shields, b.pool) == ([2], [2], "- 3MD")


def test_im_alright_pal_needs_a_guardian_to_activate(duel):
    a, b = duel(holding("16069", card("16040", exhausted=True), red(damage=3)))
    a.play("16069")
    assert (a.damage, b.to_act) == ([0, 3], True)


def test_im_alright_pal_moves_past_shields(duel):
    a, b = duel(holding("16069", card("16040", shields=1)), side(red(damage=3)))
    a.play("16069")
    assert (a.damage, a.shields, b.damage) == ([2], [1], [1])


def test_makashi_resolves_an_opponents_die(duel):
    a, b = duel(side(blue("Blue", card("16084", pool="Sp")), hand=1), side(red(pool="3RD")))
    a.resolve("Sp", "3RD", "Red")
    assert (a.hand, b.damage, b.pool) == ([], [3], "")


def test_makashi_with_an_empty_hand(duel):
    a, b = duel(side(blue("Blue", card("16084", pool="Sp"))), side(red(pool="3RD")))
    a.resolve("Sp")
    assert (b.pool, b.to_act) == ("3RD", True)


def test_krayt_lair_against_a_poor_opponent(duel):
    a, b, c = duel(side(), side(resources=1), side(), battlefield="16107")
    a.claim(YES, "C")
    assert (b.damage, c.damage) == ([0], [2])


@pytest.mark.parametrize(("shields", "taken"), [(0, 3), (1, 1)])
def test_droideka_takes_more_only_without_shields(duel, shields, taken):
    a, b = duel(side(pool="2MD"), side(card("18016", shields=shields)))
    a.resolve("2MD", "18016")
    assert b.damage == [taken]


def test_droideka_raises_only_character_dice(duel):
    a, _ = duel(side(card("18016", upgrade(pool="2R"), pool="1RD -", shields=1)))
    assert a.pool == "2RD - 2R"


def test_good_soldiers_only_turns_an_opponents_die(duel):
    a, b = duel(holding("18024", blue()), side(typed("trooper", pool="-")))
    a.play("18024", "2R")
    assert (b.pool, a.resources, b.to_act) == ("2R", 5, True)


def test_patient_padawan_mills_own_deck(duel):
    a, b = duel(side(card("18048", pool="1Sh")))
    a.resolve("1Sh", "18048", YES, "A")
    assert (a.discard, b.discard) == (["Filler"], [])


def test_i_dont_need_luck_needs_two_blanks(duel):
    a, b = duel(holding("18054", pool="- 1R"), side(pool="-"))
    a.play("18054")
    assert (a.pool, b.to_act) == ("- 1R", True)


@pytest.mark.parametrize(("damage", "left"), [(10, 9), (11, 9)])
def test_medpack_looks_at_the_healed_character(duel, damage, left):
    a, _ = duel(side(red("Red", "18070", damage=12), blue(damage=damage)))
    a.activate("Red", "Blue")
    assert a.damage == [12, left]


def test_bo_katan_needs_the_opponent_to_resolve(duel):
    a, b = duel(side(card("18072", pool="3RD")), side(pool="+2MD"))
    a.use("18072")
    assert (a.pool, b.pool, b.to_act) == ("3RD", "+2MD", True)


def test_bo_katan_special_passes_shields(duel):
    a, b = duel(side(card("18072", pool="Sp")), side(red(shields=2)))
    a.resolve("Sp")
    assert (b.damage, b.shields) == ([3], [2])


def test_ataru_training_counts_an_opponents_shields(duel):
    a, b = duel(side(blue("Blue", card("18094", pool="Sp")), discard="18093"), side(red(shields=3)))
    a.resolve("Sp", "Red", "Red", YES, "Ataru Mastery", "Blue", "Blue")
    assert (b.shields, a.discard, a["Ataru Mastery"].host) == ([1], ["Ataru Training"], a["Blue"])


def test_palace_die_leaves_with_control(duel):
    a, b = duel(side(), side(), battlefield="18095")
    a.use("18095", rolls="1R")
    b.claim()
    assert (a.pool, b.pool) == ("", "")


def test_palace_die_stays_when_its_controller_keeps_it(duel):
    a, b = duel(side(), side(), battlefield="18095")
    a.use("18095", rolls="1R")
    b.passes()
    a.claim()
    assert a.pool == "1R"


def test_expecting_you_resolves_only_a_legal_die(duel):
    a, b = duel(holding("19012"), side(red(pool="1F"), blue(pool="1F"), yellow(pool="3MD")))
    a.play("19012", ["Red", "Blue"], rolls="2R -")
    assert (b.resources, b.pool) == (2, "3MD")


def test_expecting_you_with_one_die(duel):
    a, b = duel(holding("19012"), side(pool="3MD"))
    a.play("19012", rolls="2R")
    assert b.resources == 0


def test_i_am_unarmed_is_barred_by_a_modifier(duel):
    a, _ = duel(holding("19014", pool="+1ID 1R"))
    assert not a.can("play", "19014")


def test_i_am_unarmed_resolves_a_focused_die(duel):
    a, b = duel(holding("19014", red(pool="1F"), blue(pool="-")))
    a.play("19014", "1F", "Blue", "3MD", "3MD", "Dummy")
    assert b.damage == [3]


def test_night_buzzard_adds_to_its_own_cost(duel):
    a, b = duel(side(card("21011", pool="3RDi1")), side(red()))
    a.resolve("3RDi1", YES, "Red")
    assert (a.damage, b.damage) == ([2], [4])


def test_night_buzzard_ignores_an_opponents_kylo(duel):
    a, b = duel(side("Kylo Ren", vehicle()), side("21011"))
    a.activate("Kylo Ren")
    assert (a["Vehicle"].exhausted, b.to_act) == (False, True)


def test_soontir_reads_only_a_support_die(duel):
    a, b = duel(side("21016", vehicle("Ship", upgrade())), side(red(shields=3)))
    a.activate("21016", "Ship", "remove", "Red", rolls="1R 2R 3MD")
    assert b.shields == [1]


@pytest.mark.parametrize(("pool", "allowed"), [("1Sh", False), ("Sp", False), ("1Sh Sp", True)])
def test_in_harmony_renews_under_its_restriction(duel, pool, allowed):
    a, _ = duel(side(pool=pool, discard="21047", resources=1), side(pool="1Sh Sp"))
    assert a.can("play", "21047") == allowed


def test_lukes_offer_plays_a_discarded_weapon(duel):
    a, _ = duel(holding("21048", red(), discard=upgrade(subtypes="weapon", cost=2), resources=1))
    a.play("21048", "weapon", "Upgrade")
    assert (a.resources, a.in_play) == (0, ["Red", "Upgrade"])


def test_proficient_attack_renewed_without_a_die(duel):
    a, _ = duel(side(red(pool="2MD"), discard="21049", resources=1))
    a.play("21049", "Red")
    assert (a.shields, a.pool, a.aside, a.resources) == ([2], "2MD", ["Proficient Attack"], 0)


def test_wreckage_takes_an_opponents_support(duel):
    a, b = duel(side(), side(discard=[support(), event()]), battlefield="21094")
    a.claim(YES)
    assert (a.resources, b.aside) == (1, ["Support"])


def test_substrata_can_hurt_its_user(duel):
    a, b = duel(side(pool="1F"), side(pool="3MD"), battlefield="21113")
    a.use("21113", rolls="1R -")
    assert (a.damage, b.damage) == ([1], [0])


def test_substrata_without_an_own_die(duel):
    a, b = duel(side(), side(pool="3MD"), battlefield="21113")
    a.use("21113", rolls="1R")
    assert (b.pool, b.damage) == ("1R", [0])


def test_stranded_is_capped(duel):
    a, b = duel(side("22026"), side(red(pool="1R 2R"), blue(pool="-")))
    a.end_round("Blue")
    assert b.damage == [0, 2]


def test_infamy_ignores_own_other_dice(duel):
    a, b, c = duel(
        holding("22037", support(pool="1R"), pool="-"), side(pool="1R"), side(support(pool="-"), pool="1R 2R")
    )
    a.play("22037", "C")
    assert (b.damage, c.damage) == ([0], [3])


def test_daughter_mills_the_charmed_side(duel):
    a, b = duel(side(card("22046", damage=1)), side(red(damage=2, tokens={"charm": 2})))
    a.use("22046", "Red", "Red")
    assert (a.damage, b.damage, b.discard, b["Red"].tokens["charm"]) == ([1], [1], ["Filler"], 1)


def test_daughter_follows_an_ability_support(duel):
    a, _ = duel(holding("23009", card("22046", damage=1)))
    a.play("23009", "22046")
    assert a.damage == [0]


@pytest.mark.parametrize(("dice", "shields"), [(["1R", "2R"], 1), (["1R", "2R", "1F"], 2)])
def test_guardians_of_peace_count_opposing_dice(duel, dice, shields):
    a, _ = duel(side("22051", red(pool="3Re")), side(blue(pool="1F"), pool="1R 2R"))
    a.resolve("3Re", dice, YES, "Red")
    assert a.shields == [shields]


def test_fight_for_the_cause_waives_an_indirect_cost(duel):
    leader = yellow(subtypes="leader", pool="-", sides="3IDi2 1R 1R 1R 1R -")
    a, b = duel(holding("22075", leader))
    a.play("22075", "Yellow")
    assert (a.damage, a.resources, b.damage, b.resources) == ([0], 5, [3], 1)


def test_dejarik_lets_the_victim_pick_the_die(duel):
    a, b = duel(holding("22103"), side(pool="1R 2R"))
    a.play("22103", "removal")
    b.choose("1R", "added")
    assert (b.resources, b.pool) == (3, "")


def test_corruption_turns_only_a_character_die(duel):
    a, b = duel(side(red("Red", upgrade()), pool="1F"), side("23009"))
    a.activate("Red", rolls="1R 2R")
    b.choose(YES)
    assert (a.pool, b.discard) == ("1F - 2R", ["Corruption"])


def test_reserve_attack_after_a_claim(duel):
    a, b = duel(holding("23020"), turn=1)
    b.claim()
    assert not a.can("play", "23020")


def test_reserve_attack_with_two_copies(duel):
    a, _ = duel(holding(["23020", "23020"]))
    assert not a.can("play", "23020")


def test_jango_without_a_bounty(duel):
    a, b = duel(side("23031"))
    a.use("23031")
    assert (a.shields, b.damage, b.to_act) == ([0], [0], True)


def test_jango_hits_the_bountys_host(duel):
    a, b = duel(side("23031", discard=bounty(cost=1), resources=1), side(red(), blue()))
    a.use("23031", "Blue", "damage")
    assert (a.resources, b.damage) == (0, [0, 1])


def test_annihilator_droid_is_capped(duel):
    a, b = duel(side(card("23038", pool="1R", damage=3)))
    a.resolve("1R")
    assert (a["Annihilator Droid"].damage, b.damage) == (4, [3])


def test_resilience_keeps_the_second_die(duel):
    a, b = duel(holding("19012"), side(red("Red", "23117", pool="1R 2R")))
    a.play("19012", "-", rolls="- -")
    assert b.pool == "-"


def test_resilience_makes_room_for_itself(duel):
    a, _ = duel(
        holding("23117", red("Red", *[upgrade()] * 3, points=(15, 18), elite=True), blue(points=(15, 18)))
    )
    a.play("23117", "Red")
    assert (a.discard, a["Resilience"].host) == ([], a["Red"])


def test_exploit_weakness_needs_two_dice_turned(duel):
    a, b = duel(holding("24007", pool="2R -"), side(pool="3MD"))
    a.play("24007", "B")
    assert (b.pool, b.to_act) == ("-", True)


def test_exploit_weakness_focuses_with_an_opponents_die(duel):
    a, b = duel(holding("24007", red(pool="1R"), blue(pool="1F")), side(pool="1MD"))
    a.play("24007", "A", "1MD", pick("Red", among=["Red:-", "Blue:-"]), "3MD")
    assert (a.pool, b.pool) == ("3MD -", "")


def test_night_troopers_gain_one_die_of_two(duel):
    a, b = duel(side(pool="1MD"), side("24025", typed("trooper", damage=19, elite=True), red()))
    a.resolve("1MD", "Trooper")
    b.activate("24025", rolls="1R 3MD")
    assert b.pool == "1R 3MD"


def test_dengar_is_defeated_unless_paid(duel):
    a, _ = duel(side(card("24028", elite=True), red(), resources=2), round=0)
    a.choose(NO)
    assert (a.in_play, a.resources) == (["Red"], 2)


def test_dengar_deals_one_for_two_blanks(duel):
    a, b = duel(side(card("24028", elite=True)))
    a.activate("24028", "Dummy", rolls="- -")
    assert (b.damage, b.to_act) == ([1], True)


def test_dengar_ignores_an_old_blank_and_an_upgrades(duel):
    a, b = duel(side(card("24028", upgrade(), pool="-", elite=True, exhausted=False)))
    a.activate("24028", rolls="1F -")
    assert b.to_act


def test_no_escape_resolves_on_their_turn(duel):
    a, b = duel(side(red("Red", "24033")), side(typed("bounty-hunter", pool="2R"), pool="1R"))
    a.activate("Red")
    b.choose(YES)
    assert (b.resources, b["No Escape"].exhausted) == (2, True)


def test_no_escape_rolls_after_a_defeat(duel):
    a, _ = duel(side(typed("bounty-hunter", pool="1MD")), side(red("Red", "24033", damage=19), blue()))
    a.resolve("1MD", "Red", "Bounty-Hunter", rolls="2R")
    assert a.pool == "2R"


def test_stand_down_counts_each_symbol_once(duel):
    a, _ = duel(holding("24093", pool="1MD +2MD"), side(pool="1RD"))
    a.play("24093", "1RD")
    assert a.resources == 5


def test_tides_of_battle_without_the_battlefield(duel):
    a, b = duel(holding("24094", red()), control=1)
    a.play("24094", "Red")
    assert (a.shields, b.damage, a.to_act) == ([1], [0], True)


def test_slave_rerolls_while_exhausted(duel):
    a, b = duel(side(red("Red", bounty())), side(card("25013", exhausted=True), dummy("Boba Fett")))
    a.activate("Red", rolls="3MD")
    b.choose(["3MD"], rolls="-")
    assert a.pool == "-"


def test_krykna_counts_only_own_copies(duel):
    a, b = duel(holding("25014", "25014"), side("25014"))
    a.play("25014", YES)
    assert (b.damage, a.to_act) == ([2], True)
    assert not duel.problems(red(points=(8,)), cards=["25014"] * 3)
    assert duel.problems(red(points=(8,)), cards=["25014"] * 4)


def test_bazine_punishes_only_a_detected_card(duel):
    a, b = duel(side(red(), hand=event("Hidden", cost=0), detected=event("Known", cost=0)), side("14022"))
    a.play("Hidden")
    b.passes()
    a.play("Known")
    b.choose("Red")
    assert a.damage == [1]


def test_bazine_spends_a_modifier_on_an_opposing_card(duel):
    a, b = duel(side(card("14022", pool="+2R")), side(support(tokens={"resource": 3})))
    a.use("14022", "Remove", 2, "Support")
    assert (a.pool, a.resources, b["Support"].tokens["resource"]) == ("", 0, 1)


def test_secret_mission_with_nothing_detected(duel):
    a, b = duel(holding(["14045", event()]), side(hand=2))
    a.play("14045")
    assert (a.hand, b.to_act) == (["Event"], True)


def test_secret_mission_outlasts_the_round(duel):
    a, b = duel(holding(["14045", event(cost=1)]), side(detected=2))
    a.play("14045", "Event")
    assert a.hand == ["Filler"] * 2
    b.end_round()
    a.play("Event")
    assert (a.resources, a.discard) == (6, ["Event", "Secret Mission"])


def test_merrin_cannot_exhaust_twice(duel):
    a, b = duel(side("14063"), side(red("Red", curse(), exhausted=True), blue()))
    a.use("14063")
    assert (b.pool, b.to_act) == ("", True)


def test_merrin_does_not_activate(duel):
    a, b = duel(side("14063"), side(card("24028", curse(), upgrade())))
    a.use("14063", rolls="- 1R")
    assert (b.pool, b["Dengar"].exhausted, b.to_act) == ("- 1R", True, True)


def test_sarlaac_sweep_returns_for_an_upgrade_die(duel):
    a, b = duel(holding("14066", blue("Blue", "14069", upgrade(pool="+3MD"))), side(red(), yellow()))
    a.play("14066", ["Red", "Yellow"])
    assert (b.damage, a.hand) == ([2, 2], ["Sarlaac Sweep"])


def test_sarlaac_sweep_with_a_vehicles_upgrade_die(duel):
    a, b = duel(
        holding("14066", blue("Blue", "14069"), vehicle("Ship", upgrade(pool="2RD"))), side(red(), yellow())
    )
    a.play("14066", ["Red", "Yellow"])
    assert (b.damage, a.hand) == ([1, 1], [])


def test_planned_operation_with_two_red_characters(duel):
    a, b = duel(holding("14071", red(damage=3), red("Second"), pool="1R"), side(red("Foe", pool="3MD")))
    a.play("14071", "Red", "3MD", "-")
    assert (a.damage, a.pool, b.pool, b.to_act) == ([1, 0, 0], "1R", "-", True)


def test_veteran_removes_without_a_red_die(duel):
    a, b = duel(side(red("Red", card("15062", pool="Sp")), pool="1R"), side(pool="3MD"))
    a.resolve("Sp")
    assert (a.pool, b.pool) == ("1R", "")


def test_benthic_pays_with_blocked_damage(duel):
    a, b = duel(side(card("15063", shields=1)), side(red(), pool="1ID 1R"))
    a.use("15063")
    assert (a.shields, b.pool) == ([0], "1R")
    b.claim()
    a.choose("Red")
    assert b.damage == [2, 0]


def test_grand_theft_speeder_takes_an_upgrade_die(duel):
    a, b = duel(holding("15068", vehicle("Mine")), side(vehicle("Ship", upgrade()), support()))
    a.play("15068")
    b.activate("Ship", rolls="1R 2R")
    a.choose(YES, "2R")
    assert (a.resources, b.pool, a.discard) == (7, "1R", ["Grand Theft Speeder"])


def test_force_valor_goes_on_any_character(duel):
    a, _ = duel(holding("15076", blue(), red()))
    a.play("15076", "Red")
    assert (a["Force Valor"].host, a.damage) == (a["Red"], [0, 0])


def test_force_valor_cannot_turn_to_a_special(duel):
    a, b = duel(
        side(blue("Blue", card("15076", pool="Sp"))), side(red(pool="3MD", sides="3MD Sp Sp 1R 1R -"))
    )
    a.resolve("Sp", "turn", "3MD", pick("-", among="1R -"), "deal", "Red")
    assert (b.pool, b.damage) == ("-", [1])


def test_unfair_trade_switches_with_the_disrupted_player(duel):
    a, b, c = duel(holding("15091", pool="1Dr", resources=1), side(resources=9), side(resources=4))
    a.play("15091", "C")
    assert (a.resources, b.resources, c.resources) == (3, 9, 1)


def test_unfair_trade_with_a_lone_modifier(duel):
    a, b = duel(holding("15091", pool="+1Dr"), side(resources=9))
    a.play("15091")
    assert (a.resources, b.resources) == (6, 9)


def test_inquisitors_lightsaber_rerolls_without_a_blank(duel):
    a, _ = duel(side(blue("Blue", card("16011", pool="Sp")), pool="-"))
    a.resolve("Sp", rolls="2Sh")
    assert sorted(a.pool.split()) == ["-", "2Sh"]


def test_cruel_tactician_uses_another_character(duel):
    a, _ = duel(holding("16024", red(unique=True, pool="1R"), blue("Blue", upgrade(pool="2R"))))
    a.play("16024", "Blue")
    assert (a.damage, a.resources, a.pool) == ([0, 1], 7, "1R")


def test_cruel_tactician_defeats_its_helper(duel):
    a, _ = duel(holding("16024", red(unique=True), blue(pool="2R", damage=19)))
    a.play("16024", "Blue")
    assert (a.damage, a.resources) == ([0], 4)


def test_self_destruct_pays_with_a_support(duel):
    a, b = duel(holding("16032", support(subtypes="droid")), side(typed("droid")))
    a.play("16032")
    assert (a.discard, b.damage) == (["Self-Destruct", "Support"], [3])


def test_hostage_situation_holds_through_upkeep(duel):
    a, b = duel(holding("16034", pool="-"), side(red(pool="3MD")))
    a.play("16034")
    b.end_round()
    assert not a.can("use", "16034")
    a.passes()
    b.activate("Red")
    a.passes()
    b.use("16034")
    assert (a.resources, b.resources, b.pool, len(b["Red"].dice)) == (8, 2, "", 1)


def test_guardian_of_the_whills_guards_after_rolling(duel):
    a, b = duel(holding(upgrade(color="blue", subtypes="ability"), "16040"), side(pool="3MD"))
    assert not a.can("play", "Upgrade")
    a.activate("16040", rolls="1R")
    assert a.pool == "1R"
    a.choose("3MD")
    assert (a.damage, b.pool) == ([3], "")


def test_coordinated_strike_pools_shields(duel):
    a, b = duel(
        holding("16055", card("15063", shields=2), red(shields=2), vehicle(), vehicle("Idle", pool="2R"))
    )
    a.activate("15063", "Vehicle", rolls="1Dr 1R")
    b.passes()
    a.play("16055", 3, {"Benthic": 2, "Red": 1})
    assert (a.shields, a.resources) == ([0, 1], 9)


def test_r2_d2_cannot_repeat_its_special(duel):
    a, _ = duel(side(card("16060", pool="Sp")))
    a.resolve("Sp", pick("1R", among="1MD 1F 1Dr 1Sh 1R"))
    assert (a.resources, a.pool) == (1, "")


def test_mandalorian_covert_with_an_empty_deck(duel):
    a, b = duel(side(), side(deck=0, discard=event()), battlefield="16108")
    a.claim(YES)
    assert (b.deck, b.discard) == ([], ["Event"])


def test_supply_ship_needs_a_red_support_with_a_die(duel):
    pile = [
        support("Tank", color="red", cost=3),
        support("Depot", color="red", sides="", cost=0),
        support(cost=0),
    ]
    a, _ = duel(side("18027", discard=pile, resources=2))
    a.use("18027", pick("Tank", among=["Tank"]))
    assert (a.resources, a.discard) == (0, ["Depot", "Support"])


def test_a_gift_lends_the_die_once(duel):
    a, b = duel(holding(["18076", support(cost=3)]))
    a.play("18076")
    b.choose("Support", rolls="2R")
    b.resolve("2R")
    a.activate("Support", rolls="1R")
    assert (a.resources, b.resources, a.pool) == (5, 2, "1R")


def test_partisan_recruit_takes_an_opponents_indirect_damage(duel):
    a, b = duel(side(pool="4ID"), side(red(), card("18082", damage=1)))
    a.resolve("4ID")
    b.choose({"Red": 2, "Partisan Recruit": 2})
    assert (b.damage, b.discard) == ([2], ["Partisan Recruit"])


def test_unique_perspectives_does_both(duel):
    a, b = duel(holding("18111", red(subtypes="spy", damage=3), blue(subtypes="spy"), red("Second")))
    a.play("18111", "Dummy", "Red")
    assert (a.damage, b.damage) == ([1, 0, 0], [2])


def test_unique_perspectives_does_neither(duel):
    a, b = duel(holding("18111", red(subtypes="spy", damage=3), red("Second", subtypes="spy pilot")))
    a.play("18111")
    assert (a.damage, b.to_act) == ([3, 0], True)


def test_lando_plays_the_falcon_before_drawing(duel):
    deck = duel.deck("19019", cards=["19021", *["Filler"] * 9])
    a, _ = duel.new_game(deck, duel.deck(red()))
    a.choose("19021")
    assert ("Millennium Falcon" in a.in_play, len(a.hand)) == (True, 5)
    duel.started.clear()  # the rest of setup is not under test


def test_pull_up_leaves_melee(duel):
    a, b = duel(holding("19031", typed("pilot"), pool="1RD"), side(pool="3MD +1ID"))
    a.play("19031", pick("+1ID", among="1RD +1ID"))
    assert b.pool == "3MD"


@pytest.mark.parametrize(("damage", "wins"), [(18, False), (19, True)])
def test_losing_the_war_counts_every_opponent(duel, damage, wins):
    a, *_ = duel(side("21023"), side(red(damage=18, shields=3)), side(red(damage=damage)))
    assert a.can("use", "21023") == wins
    if wins:
        a.use("21023")
    assert a.won == wins


def test_unfair_trade_with_a_penniless_opponent(duel):
    a, b = duel(holding("15091", pool="1Dr"))
    a.play("15091")
    assert (a.resources, b.resources) == (0, 6)


def test_force_crush_blanks_a_special(duel):
    a, b = duel(side(blue("Blue", card("16010", pool="Sp"))), side(red(pool="Sp")))
    a.resolve("Sp")
    assert (b.pool, b.to_act) == ("-", True)


def test_xj9_takes_an_opponents_battlefield(duel):
    a, b = duel(side(card("15024", pool="Sp")), side(aside=dummy("Moon", type="battlefield")))
    a.resolve("Sp")
    assert len(b.cards("Moon")) == 1


def test_self_destruct_cannot_use_an_upgrade(duel):
    a, b = duel(holding("16032", red("Red", upgrade(subtypes="droid"))))
    a.play("16032")
    assert (b.damage, b.to_act) == ([0], True)
