"""A random sample of the fan sets, tested from the printed text alone."""

import pytest

from lotcast_duel.testing import YES, card, dummy, pick, side
from tests.swd.dummies import (
    blue,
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


def test_raze_rounds_down_and_hits_the_controller(duel):
    tired = support("Tired", cost=5, exhausted=True)
    a, b, c = duel(holding("14018", red()), side(support()), side(tired, red("Red", upgrade())))
    a.play("14018", pick("Tired", among=["Tired"]))
    assert (b.damage, c.damage, c.discard) == ([0], [2], ["Tired"])


def test_raze_deals_nothing_when_the_support_survives(duel):
    a, b = duel(holding("14018", red()), side(card("16073", exhausted=True)))
    a.play("14018")
    assert (b.damage, b["Razor Crest"].damage) == ([0], 1)


def test_extort_cooperation_banks_its_resources(duel):
    a, _ = duel(side(resources=1), side(red("Red", card("14025", pool="3R1"))))
    a.resolve("3R1")
    assert (a.resources, a["Extort Cooperation"].tokens) == (0, {"resource": 3})


def test_extort_cooperation_takes_the_character(duel):
    victim = red("Red", card("14025", tokens={"resource": 8}), upgrade(), points=(8,), pool="2RD")
    a, b = duel(side(), side(victim, blue()))
    a.use("14025")
    assert (a.in_play, b.pool, b.in_play) == (["Dummy", "Red", "Upgrade"], "", ["Blue"])


def test_rotten_deal_plays_both_for_free(duel):
    a, b = duel(holding("14028"), side(deck=[support("One", cost=5), support("Two", cost=5), event()]))
    a.play("14028")
    b.choose("One")
    a.choose("One")
    b.choose("Two")
    assert ("One" in a.in_play, "Two" in b.in_play, a.resources) == (True, True, 4)


def test_pursuit_of_perfection_enters_exhausted(duel):
    a, _ = duel(holding("14035", typed("jedi")))
    a.play("14035")
    assert a["Pursuit of Perfection"].exhausted


def test_pursuit_of_perfection_resolves_a_die_a_shield(duel):
    a, _ = duel(side("14035", blue(pool="1R 2R", shields=1), red(pool="3R")))
    a.use("14035", 1, pick("2R", among="1R 2R"))
    assert (a.resources, a.shields, a.discard) == (2, [0, 0], ["Pursuit of Perfection"])


def test_galen_erso_profits_from_a_reroll(duel):
    a, b = duel(side("14041"), side(pool="-", detected=1), turn=1)
    b.reroll("-", "Filler")
    a.choose(YES)
    assert a.resources == 1


def test_galen_erso_ignores_a_random_discard(duel):
    a, b = duel(side("14041", pool="1Dc"), side(detected=1))
    a.resolve("1Dc")
    assert (a.resources, b.to_act) == (0, True)


def test_babu_frik_is_safe_from_vehicles(duel):
    a, b = duel(side(vehicle(pool="2RD")), side("14049", red(), blue()))
    a.resolve("2RD", pick("Red", among=["Dummy", "Red", "Blue"]))
    assert b.damage == [0, 2, 0]


def test_babu_frik_plays_an_opposing_droid(duel):
    a, _ = duel(side("14049", hand=1, resources=1), side(discard=typed("droid", type="support", cost=2)))
    a.use("14049", "play")
    assert ("Droid" in a.in_play, a.resources) == (True, 0)


@pytest.mark.parametrize(("hand", "deck", "dealt"), [(1, 1, 1), (2, 1, 1), (3, 1, 0), (1, 0, 0)])
def test_rebel_partisan_triggers_once(duel, hand, deck, dealt):
    a, _ = duel(side(pool="2Dc"), side("14051", hand=hand, deck=deck * 5))
    a.resolve("2Dc")
    assert a.damage == [dealt]


def test_change_of_plans_pays_the_cost(duel):
    a, b = duel(holding("14053", yellow(), support(color="yellow", pool="3R1")), side(red()))
    a.play("14053", "3RD1", "Red")
    assert (a.resources, b.damage) == (5, [3])


def test_will_of_the_force_pays_twice(duel):
    a, _ = duel(holding("14067", blue("Blue", upgrade("Some Mastery"), pool="1Sh1"), red()), side())
    a.play("14067", "1Sh1", "Blue", "Red")
    assert (a.resources, a.shields, a.pool) == (4, [1, 1], "")


def test_prescient_leap_counts_a_modifier(duel):
    a, _ = duel(side("14068", blue(pool="1R +1R")), side())
    a.resolve("1R +1R", YES)
    assert a["Prescient Leap"].tokens == {"resource": 1}


def test_prescient_leap_discards_only_opposing_cards(duel):
    mine = blue("Blue", downgrade("Theirs", cost=1), upgrade("Mine"))
    a, b = duel(
        side(card("14068", tokens={"resource": 1}), mine),
        side(red("Red", downgrade(), upgrade(), upgrade("Dear", cost=2))),
    )
    a.use("14068", pick("Theirs", among=["Theirs", "Upgrade"]))
    assert b.discard == ["Theirs"]


def test_trash_to_treasure_counts_each_card_once(duel):
    team = (typed("scavenger", color="yellow"), support(subtypes="scavenger"), yellow())
    a, _ = duel(holding("14082", *team), side(discard=[vehicle(cost=5), support("Other")]))
    a.play("14082", "Vehicle")
    assert (a.resources, "Vehicle" in a.in_play) == (3, True)


def test_incendiary_stockpile_explodes(duel):
    a, b = duel(side(card("14084", damage=4)), side())
    a.use("14084")
    assert (b.damage, a.discard) == ([4], ["Incendiary Stockpile"])


def test_incendiary_stockpile_stores_disrupt(duel):
    a, b = duel(side("14084", yellow(pool="2Dr")), side(resources=2))
    a.resolve("2MD")
    assert (a["Incendiary Stockpile"].damage, b.resources) == (2, 2)


def test_sliced_terminal_trades_one_card_for_another(duel):
    a, b = duel(side(hand=[support("Cheap", cost=1), support("Dear", cost=9)], resources=1), side("14085"))
    a.play("Cheap")
    b.choose(YES)
    a.choose("Dear")
    assert (a.discard, a.in_play, a.resources) == (["Cheap"], ["Dear", "Dummy"], 0)


def test_darth_zannah_borrows_a_die(duel):
    a, _ = duel(side("15001", typed("sith", shields=1)), side(typed("sith")))
    a.activate("15001", rolls="2MD")
    assert (a.pool, a.shields) == ("2MD", [0, 0])


def test_darth_zannah_inherits_both_dice(duel):
    a, b = duel(side("15001", typed("sith", elite=True, damage=19)), side(pool="1MD"), turn=1)
    b.resolve("1MD", "Sith")
    a.activate("15001", rolls="1R 2R")
    assert a.pool == "1R 2R"


def test_kylo_ren_lets_the_victim_turn(duel):
    a, b, c = duel(side("15002"), side(), side())
    a.activate("15002", "C", rolls="2MD")
    c.choose("-")
    assert (a.pool, b.damage, c.damage) == ("-", [0], [2])


def test_the_haunted_raises_a_zombie_for_its_player(duel):
    a, b = duel(side(pool="1MD"), side(red("Red", "15006", damage=19), blue()))
    a.resolve("1MD", "Red")
    assert (a.in_play, b.in_play) == (["Dummy", "Nightsister Zombie"], ["Blue"])


def test_your_powers_are_weak(duel):
    a, b = duel(holding("15009", typed("inquisitor")), side(pool="1R 2R 1F"))
    a.play("15009", "melee", ["1R", "2R"], rolls="2MD 2RD")
    assert b.pool == "- 1F"


def test_interrogation_chair_punishes_a_blank(duel):
    a, b = duel(side("15011", typed("inquisitor")), side(pool="-"))
    a.use("15011")
    assert (b.damage, b.pool) == ([2], "-")


def test_501st_assault_team_sets_up_a_gun(duel):
    a, _ = duel(side("15022"), side(), control=1)
    a.activate("15022", YES, YES)
    assert ("E-Web Emplacement" in a.in_play, a.scenario.game.state.battlefield.controller) == (
        True,
        a.player,
    )


def test_den_of_thieves_absorbs_a_big_hit(duel):
    a, b = duel(side(pool="5MD"), side("15033", yellow(shields=1)))
    a.resolve("5MD", "Yellow")
    b.choose(YES)
    assert (b.damage, b.shields, b.discard) == ([0], [1], ["Den of Thieves"])


@pytest.mark.parametrize(("resources", "left"), [(0, 2), (2, 1)])
def test_den_of_thieves_needs_a_real_loss(duel, resources, left):
    a, _ = duel(side(card("15033", damage=2), pool="2Dr"), side(resources=resources))
    a.resolve("2Dr")
    assert a["Den of Thieves"].damage == left


def test_burryaga_spends_a_modifier(duel):
    a, _ = duel(side(card("15036", pool="+2MD 1R"), hand=event(cost=2), resources=1), side())
    a.use("15036", "Event")
    assert (a.pool, a.resources, a.discard) == ("1R", 0, ["Event"])


def test_jedi_apprentice_saves_only_weapons(duel):
    a, b = duel(
        side(pool="1MD"),
        side(card("15038", upgrade("Blade", subtypes="weapon"), upgrade(), damage=6), blue()),
    )
    a.resolve("1MD", "15038")
    b.choose("Blue")
    assert (b.in_play, b.discard) == (["Blade", "Blue"], ["Upgrade"])


def test_luminara_takes_her_health_bonus_with_her(duel):
    a, b = duel(side(pool="1MD"), side(card("15040", damage=10), typed("apprentice", damage=20), blue()))
    a.resolve("1MD", "15040")
    assert b.in_play == ["Blue"]


def test_luminara_rolls_an_apprentice(duel):
    a, b = duel(side(card("15040", pool="Sp"), typed("apprentice")), side(hand=1))
    a.resolve("Sp", "roll", "discard", rolls="2MD")
    assert (a.pool, b.hand) == ("2MD", [])


@pytest.mark.parametrize("friend", [True, False])
def test_force_mirage_needs_two(duel, friend):
    a, _ = duel(holding("15042", blue(pool="2Sh"), blue("Friend") if friend else red()), side())
    a.play("15042", *["2R"] * friend)
    assert a.resources == 6 + 2 * friend


def test_rebel_sniper_increases_a_discard(duel):
    a, b = duel(side(card("15054", pool="1Dc"), hand=1), side(hand=3))
    a.use("15054")
    assert (a.hand, len(b.hand)) == ([], 1)


def test_rogue_one_takes_a_shield_from_any_card(duel):
    a, b = duel(side("15058"), side(support(shields=1), pool="-"))
    a.activate("15058", "Support")
    assert (b["Support"].shields, b.pool) == (0, "-")


def test_wasaka_berry_plant_with_a_lone_character(duel):
    a, _ = duel(side("15060", typed("jedi", damage=3)), side())
    a.use("15060", "Jedi")
    assert a.damage == [1]


def test_dash_rendar_gives_ambush(duel):
    a, _ = duel(side("15064", hand=[support(color="yellow", cost=1), event()], resources=1), side())
    a.use("15064", "Support")
    assert (a.to_act, a.resources) == (True, 0)


def test_wullffwarro_pays_the_elite_points(duel):
    a, _ = duel(side("15067", typed("wookiee"), face_down="15036"), side(), round=0)
    a.choose("15036", "Elite", {"Wookiee": 14})
    assert (a.damage, len(a["Burryaga Agaburry"].dice)) == ([0, 14, 0], 2)


def test_rallying_cry_follows_blocked_damage(duel):
    a, b = duel(side(pool="1MD 3MD 2R"), holding("15070", yellow(shields=1)))
    a.resolve("1MD", "Yellow")
    b.play("15070")
    assert a.pool == "3MD"


def test_rallying_cry_ignores_self_harm(duel):
    a, b = duel(side(red(pool="1MD")), holding("15070", yellow()))
    a.resolve("1MD", "Red")
    assert not b.can("play", "15070")


def test_sound_the_horn_adds_wounded_ewoks(duel):
    a, _ = duel(side(card("15071", tokens={"resource": 3}), resources=3), side())
    a.use("15071")
    assert (a.damage, a.resources, a.aside) == ([0, 3, 3, 3, 3], 0, ["Sound the Horn"])


@pytest.mark.parametrize(("resources", "dealt"), [(0, 2), (1, 3)])
def test_hondo_remembers_a_disrupt(duel, resources, dealt):
    a, b = duel(side(card("15088", pool="2Dr Sp")), side(resources=resources))
    a.resolve("2Dr")
    b.passes()
    a.resolve("Sp")
    assert b.damage == [dealt]


def test_headstrong_takes_only_fresh_dice(duel):
    a, b = duel(side(red("Red", upgrade()), pool="1F"), holding("15090", yellow()))
    a.activate("Red", rolls="1R 2R")
    b.play("15090", pick("2R", among="1R 2R"))
    assert a.pool == "1F 1R"


def test_hustling_spares_plots(duel):
    plot = dummy("Plot", type="plot", tokens={"resource": 1})
    a, b = duel(side(red("Red", card("15094", pool="Sp"))), side(plot, support(tokens={"resource": 2})))
    a.resolve("Sp", "remove")
    assert (b["Support"].tokens, a.resources) == ({"resource": 1}, 0)


def test_death_of_ct_4040_needs_its_format(duel):
    assert duel.problems("15054", "15101")
    assert duel.points("15054", "15101") == -2


def test_grand_inquisitor_boosts_on_a_blank(duel):
    a, b = duel(side(card("16003", pool="Sp 2MD"), support(pool="3MD")), side(red(pool="-")))
    a.resolve("Sp", "Red", "Red")
    assert (b.damage, a.pool) == ([5], "3MD")


def test_sith_eternal_cultist_trades_a_blank(duel):
    a, _ = duel(side("16008", typed("sith", pool="- 1R")), side(pool="-"))
    a.use("16008", "3MD")
    assert a.pool == "3MD"


def test_intel_breach_on_a_miss(duel):
    a, b = duel(holding("16018", typed("leader")), side(hand=support()))
    a.play("16018")
    assert (a.hand, a.aside, b.discard) == ([], ["Intel Breach"], ["Support"])


def test_chemical_strike_hits_everyone(duel):
    a, b, c = duel(holding("16029", yellow()), side(red(shields=1), blue()), side())
    a.play("16029")
    assert (a.damage, b.damage, c.damage) == ([2], [1, 2], [2])


def test_interdiction_field_keeps_to_one_opponent(duel):
    a, b, c = duel(holding("16031", support("One"), support("Two")), side(support()), side(support()))
    a.play("16031", ["One", "Two"], "C")
    assert (b["Support"].exhausted, c["Support"].exhausted) == (False, True)


def test_renewal_follows_an_opposing_effect(duel):
    a, b = duel(side("21025"), side("16047", deck=[event("One"), event("Two")]))
    a.activate("21025", YES, "One")
    b.choose(YES)
    assert (b.resources, b.hand, b.discard) == (1, ["Two"], ["One"])


def test_razor_crest_falls_the_second_time(duel):
    a, b = duel(holding("14018", red()), side(card("16073", exhausted=True, damage=1)))
    a.play("14018")
    assert b.discard == ["Razor Crest"]


def test_beskar_spear_carries_its_modifier(duel):
    a, b = duel(side(blue("Blue", card("16074", pool="2MD"), pool="+1MD")), side(red(shields=2)))
    a.resolve("2MD +1MD", "Red")
    assert (b.damage, b.shields) == ([3], [2])


def test_c_3po_spots_r2_d2(duel):
    a, _ = duel(side(card("16076", pool="Sp"), "25018", pool="1R 2R"), side())
    a.resolve("Sp", "1R", "2R")
    assert a.resources == 5


def test_makashi_training_graduates_without_a_die(duel):
    a, _ = duel(side(blue("Blue", card("16085", pool="Sp")), blue("Other"), discard="16084"), side())
    a.resolve("Sp", YES, "16084")
    assert (a["Makashi Mastery"].host.name, a.discard) == ("Blue", ["Makashi Training"])


def test_westar_35_needs_the_battlefield(duel):
    a, b = duel(side(red("Red", "16095")), side(), control=1)
    a.activate("Red")
    assert (b.to_act, b.damage) == (True, [0])


def test_darksaber_goes_to_the_victor(duel):
    a, b = duel(side(blue(pool="1MD")), side(red("Red", "16103", damage=19), yellow()))
    a.resolve("1MD", "Red", "Blue")
    assert (a.in_play, b.in_play) == (["Blue", "Darksaber"], ["Yellow"])


def test_darksaber_survives_raze(duel):
    a, b = duel(holding("14018", red()), side(red("Red", card("16103", exhausted=True))))
    a.play("14018")
    assert (b.discard, b.damage) == ([], [0])


def test_nightsister_acolyte_plays_an_odd_card(duel):
    a, b = duel(
        side("18003", hand=[event("Odd", cost=1), event("Even", cost=2)], resources=2), side(pool="2MD")
    )
    a.use("18003", pick("Odd", among=["Odd"]), rolls="-")
    assert (b.pool, a.resources) == ("-", 1)


def test_through_power_gain_strength(duel):
    a, b = duel(holding("18007", pool="1ID"), side(pool="2MD"))
    a.play("18007", "2MD", "1ID")
    assert (b.pool, b.damage) == ("", [3])


def test_ginivex_rolls_one_die(duel):
    a, _ = duel(side("18009", card("23087", upgrade(), elite=True)), side())
    a.use("18009", "Asajj Ventress", rolls="2MD")
    assert a.pool == "2MD"


@pytest.mark.parametrize(("damage", "shown"), [(5, "1MD"), (6, "2MD"), (9, "3MD")])
def test_dark_rage_grows(duel, damage, shown):
    a, _ = duel(side(blue("Blue", card("18012", pool="1MD"), damage=damage)), side())
    assert a.pool == shown


def test_tarkin_matches_the_cost(duel):
    a, b = duel(side("18019", hand=event(cost=2)), side(hand=[event("One", cost=1), support("Two", cost=2)]))
    a.use("18019", "Event")
    assert (a.hand, b.hand) == ([], ["One"])


def test_at_all_costs_takes_either_cost(duel):
    a, _ = duel(holding("18021", red(sides="1R 2R1 3MDi1 -", pool="-")), side())
    a.play("18021", pick("3MDi1", among="2R1 3MDi1"))
    assert a.pool == "3MDi1"


def test_casualties_of_war_uses_any_pile(duel):
    a, b = duel(holding("18022"), side(pool="1MD 2MD", discard=event(cost=2)))
    a.play("18022")
    assert (b.pool, b.aside) == ("1MD", ["Event"])


def test_tactical_droid_turns_to_another_symbol(duel):
    a, _ = duel(side("18028", red(pool="2Ri1"), blue(sides="1R 1MD 1F -", pool="1F")), side())
    a.use("18028", {"Red": 1}, pick("1MD", among="1MD -"))
    assert (a.resources, a.pool) == (2, "1MD")


def test_as_the_force_wills_it_pins_a_blank(duel):
    a, b = duel(side(blue(), discard="18050", resources=1), side(pool="- 1R", hand=1))
    a.play("18050")
    b.reroll(pick("1R", among="1R"), rolls="2R")
    assert (b.pool, a.aside) == ("- 2R", ["As The Force Wills It"])


def test_restore_heals_the_owner_of_the_die(duel):
    a, _ = duel(
        holding("18056", blue("Blue", upgrade(color="blue", pool="1R"), pool="-", damage=3), red(damage=3)),
        side(),
    )
    a.play("18056")
    assert (a.damage, a.pool) == ([1, 3], "1R")


def test_yodas_teachings_mills_any_deck(duel):
    a, _ = duel(side(red("Red", card("18059", pool="Sp"))), side())
    a.resolve("Sp", "discard", "A", "gain")
    assert (a.resources, a.discard) == (1, ["Filler"])


def test_unlikely_heroes_bars_unique_characters(duel):
    assert (bool(duel.problems("15054", "18085")), bool(duel.problems("15064", "18085"))) == (False, True)


@pytest.mark.parametrize(("form", "dealt"), [("Ataru Mastery", 3), ("Other", 1)])
def test_hawk_bat_swoop_counts_shields(duel, form, dealt):
    a, b = duel(holding("18090", blue("Blue", upgrade(form), upgrade(pool="1Sh"), shields=2)), side(red()))
    a.play("18090", "Red")
    assert b.damage == [dealt]


def test_security_droid_removes_after_damage(duel):
    a, b = duel(side(card("18099", pool="2MD"), resources=1), side(red(pool="1ID 1R")))
    a.resolve("2MD", "Red", YES)
    assert (a.resources, b.pool) == (0, "1R")


def test_utility_belt_fits_as_a_fourth(duel):
    a, _ = duel(holding("18101", red("Red", upgrade(), upgrade(), upgrade())), side())
    a.play("18101", "Red")
    assert a.discard == []


def test_ee_3_spends_a_modifier(duel):
    a, b = duel(side(red("Red", card("18114", pool="+3RD"))), side())
    a.use("18114")
    assert (a.pool, b.damage) == ("", [3])


def test_high_valley_skips_unique_dice(duel):
    a, _ = duel(
        side(red(pool="1R"), blue(pool="2R", unique=True), support(pool="3R")), side(), battlefield="18115"
    )
    a.use("18115")
    assert a.resources == 2


def test_tie_fighter_squadron_returns_after_removal(duel):
    a, b = duel(holding("25034", typed("creature")), side(card("19004", pool="2RD"), hand=1))
    a.play("25034")
    b.choose(YES, rolls="2ID")
    assert (b.pool, b.hand) == ("2ID", [])


def test_command_counts_only_characters(duel):
    a, b = duel(holding("19011", typed("leader"), support(subtypes="leader")), side(pool="1R 2R"))
    a.play("19011", "2R")
    assert b.pool == "1R"


def test_fastest_hunk_ignores_the_dice_of_mods(duel):
    a, b = duel(holding("19034", vehicle("Vehicle", mod())), side(pool="1MD"))
    a.play("19034", "1MD", rolls="1R 2RD")
    assert b.pool == ""


def test_ochi_hunts_the_chosen_character(duel):
    a, b = duel(side("21004"), side(red(), blue()), round=0)
    a.choose("Blue")
    a.activate("21004", rolls="1RD")
    b.passes()
    a.resolve("1RD", "Red")
    assert b.damage == [1, 1]


def test_sith_citadel_laboratory_revives_snoke(duel):
    a, _ = duel(side(card("21005B", tokens={"resource": 1})), side())
    a.end_round()
    assert a["Snoke"].damage == 5


def test_ichor_sword_discards_an_odd_card(duel):
    a, _ = duel(side(red(), hand=["21012", event("Odd", cost=3), event()], resources=3), side())
    a.play("21012", YES, pick("Odd", among=["Odd"]), rolls="3MD")
    assert a.pool == "3MD"


def test_lorth_needa_resolves_or_removes(duel):
    a, _ = duel(side(card("21014", upgrade(), elite=True)), side())
    a.activate("21014", rolls="1R - 2R")
    assert (a.resources, a.pool) == (1, "2R")


def test_rukh_follows_a_removal(duel):
    a, b = duel(holding("25034", card("21015", pool="1MD"), typed("creature")), side(red(pool="1R")))
    a.play("25034", "1R", "1MD", "Red")
    assert b.damage == [2]


def test_so_precise_passes_shields(duel):
    a, b = duel(holding("21019", support(subtypes="trooper", pool="2RD"), pool="3RD"), side(red(shields=2)))
    a.play("21019", "Red")
    assert (b.damage, b.shields) == ([2], [2])


def test_scanning_crew_takes_one_copy(duel):
    a, b = duel(holding("21020"), side(deck=["25034", "25034", "21089"]))
    a.play("21020", "Nature", "Nature")
    assert (b.aside, sorted(b.deck)) == (["Nature"], ["Nature", "Presence"])


def test_scout_trooper_with_one_card_left(duel):
    a, b = duel(side("21025"), side(deck=1))
    a.activate("21025", YES)
    assert (b.discard, b.hand) == (["Filler"], [])
