"""A random sample of the fan sets, tested from the printed text alone."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import (
    ally,
    blue,
    bounty,
    curse,
    event,
    foe,
    gun,
    holding,
    red,
    rival,
    support,
    typed,
    upgrade,
    vehicle,
    yellow,
)

DODGE, TAKE_COVER, USE_THE_FORCE, DISABLE = "01155", "01157", "01149", "03137"
REBEL_TROOPER = "01030"


def test_taron_malicos_is_stopped_by_an_opposing_shield_modifier(duel):
    a, b = duel(side("14004", resources=1), side(pool="+1Sh"))
    a.activate("14004", rolls="1R")
    assert (a.resources, b.damage, b.to_act) == (1, [0], True)


def test_taron_malicos_ignores_shield_tokens(duel):
    a, b = duel(side("14004", resources=1), side(foe(shields=1)))
    a.activate("14004", YES, "Foe", rolls="1R")
    assert (a.resources, b.damage) == (0, [1])


def test_taron_malicos_does_not_spot_himself(duel):
    a, b = duel(side("14004", blue()), side(pool="2RD 3RD"))
    a.use("14004", "2RD", "1R")
    assert (b.pool, b.to_act) == ("1R 3RD", True)


def test_siphoning_anger_needs_the_turn(duel):
    a, _ = duel(holding("14006", ally(pool="-")), side(pool="- -"))
    a.play("14006")
    assert a.resources == 6


@pytest.mark.parametrize(("blanks", "resources"), [("-", 6), ("- -", 7)])
def test_siphoning_anger_counts_one_opponent(duel, blanks, resources):
    a, _, _ = duel(holding("14006", pool="1R"), side(pool="-"), side(pool=blanks))
    a.play("14006")
    a.skip()
    assert (a.pool, a.resources) == ("-", resources)


def test_unending_hate_counts_that_opponents_pool(duel):
    a, b, c = duel(holding("14007", typed("inquisitor")), side(foe(pool="1R")), side(pool="- -"))
    a.play("14007", "B", "Foe")
    assert (b.pool, b.damage, c.damage) == ("-", [1], [0])


def test_unending_hate_stops_at_two(duel):
    a, b = duel(holding("14007", typed("sith")), side(pool="- - 1R"))
    a.play("14007", "1R", "Dummy")
    assert b.damage == [2]


def test_unending_hate_needs_the_turn(duel):
    a, b = duel(holding("14007", typed("sith")), side(foe(pool="-")))
    a.play("14007")
    assert (b.damage, b.to_act) == ([0], True)


def test_inquisitorius_turns_only_opposing_character_dice(duel):
    a, b = duel(side("14009", pool="1F"), side(foe(gun(pool="2RD"), pool="1R 2R")))
    a.use("14009", pick("1R", among="1R 2R"))
    assert sorted(b.pool.split()) == ["-", "2R", "2RD"] and a["The Inquisitorius"].exhausted


def test_inquisitorius_needs_every_character(duel):
    assert duel.problems("14009", "14001", "14004") and not duel.problems("14009", "14001", "14003")


def test_raze_can_hit_its_own_player(duel):
    a, b = duel(holding("14018", red(), support(cost=5, exhausted=True)), side(foe(gun(), exhausted=True)))
    a.play("14018")
    assert (a.damage, b.damage, "Support" in a.discard) == ([2], [0], True)


def test_raze_hits_the_controller_not_the_owner(duel):
    a, b, c = duel(holding("14018", red()), side(), side(foe(gun(cost=4, exhausted=True, owner=1))))
    a.play("14018")
    assert (b.discard, b.damage, c.damage) == (["Gun"], [0], [2])


def test_raze_deals_nothing_for_a_card_that_stays(duel):
    a, b = duel(holding("14018", red()), side(foe(card("14089", exhausted=True))))
    a.play("14018")
    assert (b.discard, b.damage) == ([], [0])


def test_tie_striker_is_free_after_a_vehicle(duel):
    a, b = duel(side(hand=["14019", event()]), side(vehicle()), turn=1)
    b.activate("Vehicle")
    a.use("14019")
    assert ("TIE Striker" in a.in_play, a.discard) == (True, ["Event"])


def test_tie_striker_goes_with_a_short_deck(duel):
    a, b = duel(side(hand=["14019", event()], deck=3), side(vehicle()), turn=1)
    b.activate("Vehicle")
    a.use("14019")
    b.end_round()
    assert a.discard == ["Event", "TIE Striker"]


def test_tie_striker_cannot_discard_itself(duel):
    a, b = duel(side(hand="14019"), side(vehicle()), turn=1)
    b.activate("Vehicle")
    if a.can("use", "14019"):
        a.use("14019")
    assert a.hand == ["TIE Striker"]


def test_extort_cooperation_collects_with_modifiers(duel):
    a, b = duel(side(resources=1, pool="+1R"), side(foe(card("14025"))), turn=1)
    b.activate("Foe", rolls="- 3R1")
    a.resolve("3R1 +1R")
    assert (a.resources, a["Extort Cooperation"].count("resource")) == (0, 4)


@pytest.mark.parametrize(("tokens", "taken"), [(7, False), (8, True)])
def test_extort_cooperation_pays_the_elite_points(duel, tokens, taken):
    target = foe(card("14025", tokens={"resource": tokens}), gun(), points=(5, 8), elite=True)
    a, _ = duel(side(ally()), side(target, rival()))
    a.use("14025")
    assert ("Foe" in a.in_play, "Gun" in a.in_play, bool(a.discard)) == (taken, taken, taken)


def test_bd_1_moves_to_an_own_jedi_with_its_die(duel):
    a, _ = duel(side(ally(card("14036", pool="Sp")), typed("jedi")), side(foe(subtypes="jedi")))
    a.use("14036")
    assert (a["BD-1"].host.name, a.pool) == ("Jedi", "")


def test_bd_1_heals_only_its_host(duel):
    a, _ = duel(side(ally(card("14036", pool="Sp"), damage=3), red(damage=3)))
    a.resolve("Sp")
    assert a.damage == [1, 3]


def test_jyn_erso_locks_detected_cards_of_opponents(duel):
    a, b = duel(side("14042", detected=event("Mine")), side(detected=event("Seen"), hand=event("Unseen")))
    assert a.can("play", "Mine")
    a.passes()
    assert (b.can("play", "Seen"), b.can("play", "Unseen")) == (False, True)


@pytest.mark.parametrize(("hand", "lost"), [(0, []), (1, ["Seen"])])
def test_jyn_erso_pays_a_card(duel, hand, lost):
    a, b = duel(side("14042", hand=hand), side(detected=event("Seen"), hand=2))
    a.use("14042")
    assert (a.hand, b.discard) == ([], lost)


def test_medic_counts_own_red_characters(duel):
    a, _ = duel(holding("14043", red(damage=5), red("Other"), blue()), side(foe(color="red")))
    a.play("14043", 2, "Red")
    assert (a.damage, a.to_act) == ([3, 0, 0], True)


def test_secret_mission_keeps_the_card_for_a_later_round(duel):
    a, b = duel(holding("14045", deck=[support(cost=2), *[event()] * 8]), side(detected=1))
    a.play("14045")
    assert (a.hand, "Support" in b.seen) == ([], False)
    b.end_round()
    a.play("Support")
    assert ("Support" in a.in_play, a.resources) == (True, 5)


def test_secret_mission_sets_nothing_aside_without_a_draw(duel):
    a, b = duel(side(hand=["14045", event()], resources=1, deck=0), side(detected=2))
    a.play("14045")
    assert (a.hand, b.to_act) == (["Event"], True)


def test_secret_mission_sets_aside_after_a_short_draw(duel):
    # The card states its own condition: one drawn card is enough.
    a, _ = duel(holding("14045", deck=[support()]), side(detected=2))
    a.play("14045")
    assert a.hand == []


def test_change_of_plans_needs_a_yellow_team(duel):
    a, _ = duel(holding("14053", yellow(), red(), support(color="yellow", pool="2R")))
    assert not a.can("play", "14053")


def test_change_of_plans_keeps_the_cost(duel):
    ship = support(color="yellow", sides="3RD1 -", pool="3RD1")
    a, _ = duel(holding("14053", yellow(pool="1F"), ship, fallen=[red()]))
    a.play("14053", "3R1")
    assert (a.resources, a.pool) == (8, "1F")


def test_reckless_ambush_hurts_with_no_die(duel):
    a, b = duel(holding("14056", typed("partisan")), side(pool="1R"))
    a.play("14056")
    assert (a.damage, b.pool) == ([2], "1R")


def test_reckless_ambush_outlives_the_scoundrel(duel):
    a, b = duel(holding("14056", typed("scoundrel", health=2), ally()), side(foe(gun(pool="2RD"), pool="1R")))
    a.play("14056", {"Scoundrel": 2})
    assert (a.aside, b.pool) == (["Scoundrel"], "1R")


def test_scrounging_parts_reveals_with_no_engineer(duel):
    a, b = duel(side(hand=["14057", event()], resources=1), side(typed("engineer")))
    a.play("14057")
    assert (a.resources, "Event" in b.seen) == (0, True)


def test_scrounging_parts_counts_supports(duel):
    a, _ = duel(holding("14057", typed("engineer"), support(subtypes="engineer")))
    a.play("14057", 2)
    assert a.resources == 7


def test_form_drills_takes_one_of_two_copies(duel):
    a, _ = duel(holding("14065", aside=["09107", "09107", upgrade(subtypes="move")], deck=0))
    a.play("14065")
    a.skip()
    assert a.deck == ["Circle of Shelter"]


def test_form_drills_reveals_both(duel):
    a, _ = duel(holding("14065", aside=["09107", "09109", event()], deck=0))
    a.play("14065")
    a.skip()
    assert (sorted(a.deck), a.aside) == (["Circle of Shelter", "Fatal Blow"], ["Event"])


def test_planned_operation_stops_at_two(duel):
    a, b = duel(holding("14071", red(damage=3, pool="1R"), red("Other")), side(pool="2RD"))
    a.play("14071", "Red", "2RD", "-")
    assert (a.damage, a.pool, b.pool, b.to_act) == ([1, 0], "1R", "-", True)


def test_planned_operation_resolves_the_turned_die(duel):
    a, _ = duel(holding("14071", red(damage=3, pool="-"), red("Other"), red("Third")))
    a.play("14071", "Red", "2R")
    assert (a.resources, a.pool) == (7, "")


def test_extremist_campaign_needs_yellow_characters(duel):
    one, other = yellow(points=(9,)), red(points=(9,))
    assert duel.problems("14083", one, other) and not duel.problems("14083", one)


def test_extremist_campaign_loses_the_roll_and_adds_six(duel):
    a, _ = duel.new_game(duel.deck("14083", yellow(sides="3RD")), duel.deck(foe(sides="-")))
    a.skip()
    held = [*a.hand, *a.deck]
    assert [held.count(name) for name in ("Disable", "Rebel", "Act Of Cruelty")] == [2, 2, 2]
    a.saw("B chooses")


@pytest.mark.parametrize(("host", "left"), [(yellow("Host"), 3), (red("Host"), 2)])
def test_vibrosword_costs_by_host(duel, host, left):
    a, _ = duel(holding("14086", host, yellow()))
    a.play("14086", "Host")
    assert a.resources == left


def test_vibrosword_raises_its_modifier_side(duel):
    host = ally(card("14086", pool="+3MD1"), unique=True, elite=True, pool="1MD")
    a, b = duel(side(host, resources=1), side(foe()))
    a.resolve("1MD +3MD1", "Foe")
    assert b.damage == [6]


def test_vibrosword_raises_its_discard_side(duel):
    a, b = duel(side(ally(card("14086", pool="1Dc"), elite=True)), side(hand=4))
    a.resolve("1Dc")
    assert len(b.hand) == 2


def test_restraining_bolt_goes_on_opposing_droids(duel):
    a, _ = duel(
        holding("14087", ally(subtypes="droid")),
        side(foe(upgrade(subtypes="droid")), typed("droid"), support(subtypes="droid"), vehicle()),
    )
    a.play("14087", pick("Support", among=["Droid", "Support"]))
    assert a["Restraining Bolt"].host.name == "Support"


def test_restraining_bolt_binds_its_own_player(duel):
    a, b = duel(holding(USE_THE_FORCE, blue()), side(typed("droid", "14087", gun(pool="1R"), pool="2RD")))
    a.play(USE_THE_FORCE, "-")
    assert sorted(b.pool.split()) == ["-", "2RD"]


def test_pirate_slugthrower_counts_the_largest_group(duel):
    a, _ = duel(holding("14089", red(), red("Other"), blue()), side(foe(color="red")))
    a.play("14089", "Blue")
    assert a.resources == 4


def test_pirate_slugthrower_survives_the_limit(duel):
    a, _ = duel(holding(upgrade(), ally(card("14089"), gun(), gun("Knife")), replaced=True))
    a.play("Upgrade", "Ally", pick("Gun", among=["Gun", "Knife", "Upgrade"]))
    assert a.discard == ["Gun"]


def test_stolen_datapad_saves_one_die_of_several(duel):
    a, b = duel(holding(DODGE), side(typed("spy", "14090"), foe(pool="1RD 2RD")))
    a.play(DODGE)
    b.skip()
    assert (len(b.pool.split()), b.discard) == (1, ["Stolen Datapad"])


def test_stolen_datapad_ignores_a_forced_removal(duel):
    a, b = duel(holding("01051", ally()), side(typed("spy", "14090", pool="1R")))
    a.play("01051")
    assert (b.discard, b.pool) == ([], "")


def test_stolen_datapad_spoils_guardian(duel):
    a, b = duel(side(REBEL_TROOPER), side(typed("spy", "14090", pool="2RD")))
    a.activate(REBEL_TROOPER, "2RD")
    assert (a.damage, b.pool, b.discard) == ([0], "2RD", ["Stolen Datapad"])


def test_savage_opress_does_one_when_fresh(duel):
    a, b = duel(side(card("15004B", pool="Sp", damage=5)), side(foe(pool="2RD")))
    a.resolve("Sp", "damage", "Foe")
    assert (b.damage, b.pool, b.to_act) == ([2], "2RD", True)


def test_savage_opress_turns_to_a_special_and_deals(duel):
    a, b = duel(side(card("15004B", pool="Sp", damage=6)), side(foe(pool="2RD", sides="2RD Sp 1R")))
    a.resolve("Sp", "urn", "2RD", YES, "Foe")
    assert (b.damage, b.pool) == ([2], "Sp")


def test_nightsister_assassins_need_an_own_witch(duel):
    a, _ = duel(holding("15012"), side(typed("witch")))
    assert not a.can("play", "15012")


def test_nightsister_assassins_hit_any_cursed_character(duel):
    a, _ = duel(
        holding("15012", ally(curse()), support(subtypes="witch")), side(foe(curse()), rival(bounty()))
    )
    a.play("15012", pick("Ally", among=["Ally", "Foe"]))
    assert a.damage == [1]


def test_salvage_the_assault_gains_nothing_for_one(duel):
    a, _ = duel(holding("15020", red(), red("Tired", exhausted=True), red("Hero", unique=True)))
    a.play("15020")
    assert a.resources == 6


def test_salvage_the_assault_rolls_nothing(duel):
    a, _ = duel(holding("15020", red(), red("Other")))
    a.play("15020")
    assert (a.resources, a.pool, a["Other"].exhausted) == (8, "", True)


@pytest.mark.parametrize(("control", "tokens"), [(0, 1), (1, 2)])
def test_relentless_advance_counts_a_change_and_the_round(duel, control, tokens):
    a, b = duel(side("15021"), control=control, turn=0)
    a.claim()
    b.end_round()
    assert a["Relentless Advance"].damage == tokens


def test_relentless_advance_removes_part(duel):
    a, b = duel(side(card("15021", damage=3)))
    a.use("15021", 2)
    assert (a["Relentless Advance"].damage, b.damage) == (1, [2])


def test_relentless_advance_teams_up(duel):
    trooper = typed("trooper", color="red", affiliation="villain", points=(7,))
    assert duel.points("15021", trooper, trooper, "15013") == 29


def test_501st_plays_a_gun_and_takes_the_battlefield(duel):
    a, _ = duel(side("15022"), control=1, turn=0)
    a.activate("15022", YES, YES)
    assert ("E-Web Emplacement" in a.in_play, a.player.has_battlefield, a.player.has_claimed) == (
        True,
        True,
        False,
    )


def test_501st_gives_the_battlefield_without_the_gun(duel):
    a, b = duel(side("15022"))
    a.activate("15022", NO, YES)
    assert ("E-Web Emplacement" in a.in_play, b.player.has_battlefield) == (False, True)


def test_den_of_thieves_takes_all_and_goes(duel):
    a, b = duel(side("15033", yellow(shields=1)), side(pool="5RD"), turn=1)
    b.resolve("5RD", "Yellow")
    a.choose(YES)
    assert (a.damage, a.shields, a.discard) == ([0], [1], ["Den of Thieves"])


def test_den_of_thieves_covers_one_of_two_once_full(duel):
    a, b = duel(side(card("15033", damage=2), yellow(), yellow("Other")), side(pool="4ID"), turn=1)
    b.resolve("4ID")
    a.choose({"Yellow": 2, "Other": 2})
    a.choose(YES)
    assert (sum(a.damage), a.to_act) == (2, True)


@pytest.mark.parametrize(("resources", "left"), [(0, 2), (2, 1)])
def test_den_of_thieves_needs_a_real_loss(duel, resources, left):
    a, _ = duel(side(card("15033", damage=2), pool="2Dr"), side(resources=resources))
    a.resolve("2Dr")
    assert a["Den of Thieves"].damage == left


@pytest.mark.parametrize(("elite", "pool"), [(False, "1R"), (True, "")])
def test_move_along_reads_the_points_paid(duel, elite, pool):
    a, b = duel(holding("15044", blue(points=(13, 17), elite=elite, unique=True)), side(pool="1R"))
    a.play("15044", *["emove"] * elite)
    assert b.pool == pool


def test_move_along_exhausts_an_upgrade(duel):
    a, b = duel(holding("15044", blue(points=(17,), unique=True)), side(foe(gun(), unique=True), support()))
    a.play("15044", "xhaust", "Gun")
    assert b["Gun"].exhausted


def test_dagobah_adds_the_plot_with_no_apprentice(duel):
    a, b = duel(holding("15045", ally(), "16081"), side(typed("apprentice")))
    a.play("15045")
    assert (a.shields, b.shields, {"Jedi Trials", "Lightsaber Ignition"} <= set(a.in_play)) == (
        [0],
        [0],
        True,
    )


def test_bothan_spy_plays_the_plans_on_itself(duel):
    a, _ = duel(side("15050", ally()), side(hand=support()))
    a.activate("15050", YES)
    assert a["Death Star Plans"].host.name == "Bothan Spy"


def test_bothan_spy_ignores_another_detect(duel):
    a, b = duel(side("15050", "14042"), side(hand=support()))
    a.activate("14042")
    assert (b.detected, b.to_act) == (["Support"], True)


def test_bothan_spy_cannot_play_a_second_copy(duel):
    a, _ = duel(side("15050", ally(card("12126"))), side(hand=upgrade()))
    a.activate("15050")
    a.skip()
    assert [each.host.name for each in a.cards("Death Star Plans")] == ["Ally"] and a.discard == []


def test_chewbacca_follows_another_guardian(duel):
    a, b = duel(side("15051", REBEL_TROOPER), side(foe(pool="2RD")))
    a.activate(REBEL_TROOPER, "2RD")
    assert (a.damage, b.damage) == ([0, 2], [1])


def test_chewbacca_ignores_upgrade_dice_and_his_own(duel):
    a, b = duel(side(card("15051"), ally(pool="1RD")), side(REBEL_TROOPER, foe(gun(pool="2RD"))))
    a.activate("15051", "2RD")
    b.activate(REBEL_TROOPER, "1RD")
    assert (a.damage, b.damage) == ([2, 0], [1, 0])


def test_chewbacca_moves_past_shields(duel):
    a, _ = duel(side(card("15051", shields=2), ally(damage=3)))
    a.use("15051", "Ally")
    assert (a.damage, a.shields) == ([2, 1], [2, 0])


def test_redemption_dice_heal_and_go(duel):
    a, b = duel(side("15057", ally(damage=2)))
    a.activate("15057", rolls="- Sp 1R")
    b.passes()
    a.resolve("Sp", "Ally")
    assert (a.damage, a.pool) == ([1], "- 1R")
    b.end_round()
    a.activate("15057", rolls="2R 1Sh 1Sh")
    assert a.pool == "2R 1Sh 1Sh"


def test_fluttercraft_takes_from_any_guardian(duel):
    a, b = duel(side("15061", ally(damage=2)), side(card(REBEL_TROOPER, damage=2)))
    a.activate("15061", "Rebel Trooper")
    assert (a["Wookiee Fluttercraft"].damage, a.damage, b.damage) == (1, [2], [1])


def test_fluttercraft_holds_only_one(duel):
    a, b = duel(side(card("15061", damage=1), card(REBEL_TROOPER, damage=2)))
    a.activate("15061")
    assert (a.damage, b.to_act) == ([2], True)


def test_lets_make_a_deal_needs_a_resource_to_give(duel):
    a, b = duel(holding("15069", yellow(), resources=1), side(pool="2RD"))
    a.play("15069")
    assert (b.pool, b.resources) == ("2RD", 0)


def test_lets_make_a_deal_binds_one_opponent(duel):
    a, b, c = duel(holding("15069", yellow()), side(pool="2RD"), side(pool="1MD +2ID 1R"))
    a.play("15069", "C", pick(["1MD", "+2ID"], among="1MD +2ID"))
    assert (a.resources, b.resources, c.resources, c.pool) == (4, 0, 1, "1R")


def test_harness_the_force_needs_the_turn(duel):
    a, b = duel(holding("15074", blue(card("14036", pool="Sp"), damage=2)))
    a.play("15074")
    assert (a.damage, a.pool, b.to_act) == ([2], "Sp", True)


def test_harness_the_force_resolves(duel):
    a, _ = duel(holding("15074", blue(card("14036", pool="-"), damage=2, pool="1R")))
    a.play("15074", "Sp")
    assert (a.damage, a.pool) == ([0], "1R")


def test_small_battles_won_keeps_the_die(duel):
    a, _ = duel(
        holding("15081", red(pool="1R 2R"), blue(pool="1Sh"), red("Other", sides="+1R -", pool="+1R"))
    )
    a.play("15081")
    assert (a.resources, a.pool) == (7, "1R 2R 1Sh +1R")


def test_tactical_retreat_needs_the_battlefield(duel):
    a, _, _ = duel(holding("15082", red()), side(), side(), control=1, turn=0)
    a.play("15082")
    assert a.shields == [0]


def test_tactical_retreat_shields_any_color(duel):
    a, b = duel(holding("15082", red(), red("Other"), blue()))
    a.play("15082", {"Blue": 2})
    assert (a.shields, b.player.has_battlefield) == ([0, 0, 2], True)


def test_security_baton_rerolls_once(duel):
    a, b = duel(side(ally(card("15086"))))
    a.activate("Ally", "-", rolls="1F - -")
    assert (a.pool, b.to_act) == ("1F -", True)


def test_security_baton_strips_for_a_resource_side(duel):
    a, b = duel(side(ally(card("15086", pool="1R"), shields=1)), side(foe(shields=2)))
    a.resolve("1R", pick("Foe", among=["Foe"]))
    assert (a.shields, b.shields, a.resources) == ([1], [1], 1)


def test_cyber_center_lasts_one_round(duel):
    a, b = duel(side(ally(damage=2)), battlefield="15099", control=1, turn=0)
    a.claim(YES, "Ally")
    b.end_round()
    assert (a.damage, len(a.hand), len(b.hand), a.player.hand_size) == ([1], 6, 5, 5)


def test_grand_inquisitor_loses_the_blank_he_defeats(duel):
    a, b = duel(
        side(card("16003", gun(pool="1RD"), pool="Sp"), support(pool="3RD")),
        side(foe(health=1, pool="-"), rival()),
    )
    a.resolve("Sp", "Foe", "Rival")
    assert (b.damage, a.pool) == ([1], "3RD")


def test_grand_inquisitor_sees_any_opponents_blank(duel):
    a, b, _ = duel(side(card("16003", pool="Sp"), ally(pool="1RD")), side(foe()), side(pool="-"))
    a.resolve("Sp", "Foe", "Foe")
    assert b.damage == [4]


def test_grand_inquisitor_discounts_only_the_others(duel):
    assert duel.points("16003", "14003") == 23


def test_fortress_vader_refills_every_hand(duel):
    a, b, c = duel(holding("16009", typed("sith")), side(hand=7), side(detected=1, deck=2))
    a.play("16009")
    assert ([len(each.hand) for each in (a, b, c)], len(b.deck), c.detected) == ([5, 5, 3], 12, [])


@pytest.mark.parametrize("deck", [0, 1])
def test_fortress_vader_needs_the_draw(duel, deck):
    a, _ = duel(side("16009", deck=deck), side(pool="-"))
    a.use("16009")
    assert a.resources == deck


def test_force_crush_ignores_shields_and_supports(duel):
    a, b = duel(
        side(blue(card("16010", pool="Sp"))),
        side(foe(gun(pool="1R"), pool="3RD", shields=2), support(pool="2R")),
    )
    a.resolve("Sp", pick("3RD", among="3RD 1R"), "Foe")
    assert (b.damage, b.shields, sorted(b.pool.split())) == ([3], [2], ["-", "1R", "2R"])


def test_force_crush_survives_defeating_the_dies_character(duel):
    a, b = duel(side(blue(card("16010", pool="Sp"))), side(foe(pool="3RD", health=3), rival()))
    a.resolve("Sp", "Foe")
    assert (b.pool, b.aside, b.to_act) == ("", ["Foe"], True)


def test_force_crush_blanks_a_special(duel):
    a, b = duel(side(blue(card("16010", pool="Sp"))), side(foe(pool="Sp", sides="Sp -")))
    a.resolve("Sp")
    a.skip()
    assert b.pool == "-"


def test_inquisitors_lightsaber_rolls_a_character_die(duel):
    a, _ = duel(side(ally(card("16011", pool="Sp"), gun())), side(pool="-"))
    a.resolve("Sp", YES, rolls="1R 2Sh")
    assert (sorted(a.pool.split()), a["Grand Inquisitor's Lightsaber"].exhausted) == (["1R", "2Sh"], True)


def test_inquisitors_lightsaber_rerolls_without_a_blank(duel):
    a, _ = duel(side(ally(card("16011", pool="Sp"))), side(pool="1R"))
    a.resolve("Sp", rolls="2Sh")
    assert (a.pool, a["Grand Inquisitor's Lightsaber"].exhausted) == ("2Sh", False)


def test_incinerator_troopers_chain(duel):
    a, b = duel(
        side(ally(pool="1RD")), side(card("16014", damage=6), card("16014", damage=6), foe(shields=1))
    )
    a.resolve("1RD", b.cards("Incinerator Trooper")[0])
    assert (a.damage, b.damage, b.shields) == ([0], [1], [0])


def test_danger_close_plays_a_vehicle_upgrade_though_blocked(duel):
    a, _ = duel(
        holding("16016", ally(shields=1), discard=[upgrade(subtypes="vehicle", cost=3), gun()], resources=2)
    )
    a.play("16016")
    assert (a.shields, a.resources, "Upgrade" in a.in_play) == ([0], 0, True)


def test_danger_close_plays_nothing_too_dear(duel):
    a, _ = duel(holding("16016", discard=vehicle(cost=3), resources=1))
    a.play("16016")
    assert (a.resources, a.discard) == (1, ["Danger Close", "Vehicle"])


def test_danger_close_stacks_with_outland_tie_fighter(duel):
    a, _ = duel(holding("16016", "16022", discard="16022", resources=0))
    a.play("16016")
    assert (len(a.cards("Outland TIE Fighter")), a.to_act) == (2, True)


@pytest.mark.parametrize(("copies", "left"), [(0, 4), (2, 5)])
def test_outland_tie_fighter_saves_one_at_most(duel, copies, left):
    a, _ = duel(holding("16022", *["16022"] * copies), side("16022"))
    a.play("16022")
    assert (a.resources, a.to_act) == (left, True)


def test_mse_6_costs_own_copies(duel):
    a, _ = duel(holding("16023", "16023"), side("16023"))
    a.play("16023")
    assert a.resources == 5


def test_mse_6_turns_and_stays_exhausted(duel):
    a, b = duel(side("16023"), side(pool="1R 2R"))
    a.use("16023", "2R", "-")
    assert b.pool == "1R -"
    b.end_round()
    assert a["MSE-6 Droid"].exhausted


def test_path_engine_answers_an_opponent(duel):
    a, b = duel(holding(DISABLE), side(vehicle("Vehicle", "16037")))
    a.play(DISABLE)
    b.choose(YES)
    assert (b["Vehicle"].exhausted, b["Path Engine"].exhausted) == (False, True)


def test_path_engine_ignores_piloting(duel):
    a, b = duel(side("12022", vehicle("Vehicle", "16037")))
    a.activate("12022", "Vehicle")
    assert (a["Vehicle"].exhausted, b.to_act) == (True, True)


def test_ahsokas_lightsaber_pairs_on_ahsoka(duel):
    a, b = duel(holding("16049", dummy("Ahsoka Tano", card("16049", pool="1R"), upgrade())))
    a.play("16049", "Ahsoka Tano")
    b.passes()
    a.resolve("2R")
    assert a.resources == 6


def test_ahsokas_lightsaber_frees_a_copy_for_another_host(duel):
    a, _ = duel(holding("16049", dummy("Ahsoka Tano", "16049"), ally()))
    a.play("16049", "Ally")
    assert len(a.cards("Ahsoka Tano's Lightsaber")) == 2


def test_ahsokas_lightsaber_is_plain_among_three(duel):
    a, _ = duel(holding("16049", ally(card("16049", pool="1R"), gun(), gun("Knife")), dummy("Ahsoka Tano")))
    assert not a.can("play", "16049")
    a.resolve("1R")
    assert a.resources == 7


def test_ki_adi_mundis_lightsaber_needs_a_blue_card(duel):
    a, b = duel(side(ally(), hand=["16050", event(color="red")], resources=1))
    a.play("16050", YES)
    assert (a.shields, b.to_act) == ([0], True)


def test_ki_adi_mundis_lightsaber_shields_its_host(duel):
    a, _ = duel(side(ally(), red(), hand=["16050", event(color="blue")], resources=1))
    a.play("16050", "Red", YES)
    assert (a.shields, a.discard) == ([0, 2], ["Event"])


def test_makashi_riposte_renews(duel):
    a, b = duel(
        side(
            blue(gun(pool="2MD"), upgrade("Makashi Mastery")), red(pool="3MD"), discard="16080", resources=1
        ),
        side(foe(shields=2)),
    )
    a.play("16080", "Foe")
    assert (b.damage, a.shields, a.resources, a.aside) == ([2], [2, 0], 0, ["Makashi Riposte"])


def test_makashi_riposte_needs_the_resolution(duel):
    a, _ = duel(holding("16080", blue(upgrade("Makashi Mastery"), sides="3MD1 -", pool="3MD1"), resources=0))
    a.play("16080")
    assert a.shields == [0]


def test_lightsaber_ignition_goes_with_no_die(duel):
    a, _ = duel(side("16081", red(pool="1MD")))
    a.use("16081")
    assert a.aside == ["Lightsaber Ignition"]


def test_lightsaber_ignition_adds_two(duel):
    a, b = duel(side("16081", blue(pool="-")), side(foe()))
    a.use("16081", "1MD", "Foe", rolls="1MD")
    assert (b.damage, a.aside) == ([3], ["Lightsaber Ignition"])


def test_learned_from_my_master_copies_keywords(duel):
    a, b = duel(holding("16083", typed("apprentice"), fallen=["02037", red()]), side(pool="2RD"))
    a.play("16083")
    b.passes()
    a.activate("Apprentice", "2RD")
    assert (a.damage, b.pool) == ([2], "")


def test_learned_from_my_master_copies_a_special(duel):
    master = dummy("Pupil", subtypes="apprentice", sides="Sp -", pool="Sp")
    a, b = duel(holding("16083", master, fallen=["05033"]))
    a.play("16083")
    b.passes()
    a.resolve("Sp")
    a.skip()
    assert a.resources == 7


def test_learned_from_my_master_ends_with_the_upgrade(duel):
    a, b = duel(
        side(typed("apprentice"), hand=["16083", upgrade(cost=1)], fallen=["01010"], resources=1),
        side(hand=1),
    )
    a.play("16083")
    b.passes()
    a.play("Upgrade", "16083")
    b.passes()
    a.activate("Apprentice")
    assert (len(b.hand), b.to_act) == (1, True)


def test_proton_grenades_gain_though_blocked(duel):
    a, b = duel(side(ally(card("16094", pool="1ID"), shields=2)))
    a.resolve("1ID", 2)
    assert (a.shields, b.damage) == ([0], [3])


def test_proton_grenades_go_with_their_character(duel):
    a, b = duel(side(ally(card("16094", pool="3ID"), health=2), red()))
    a.resolve("3ID", 2, {"Ally": 2})
    assert (a.aside, b.damage) == (["Ally"], [0])


def test_vibroblade_resolves_another_symbol(duel):
    a, b = duel(side(ally(card("16105", pool="1MD"), pool="2RD")), side(foe(shields=3)))
    a.use("16105", "2RD", "1MD", "Foe", "Foe")
    assert (b.damage, b.shields) == ([3], [3])


def test_vibroblade_modifies_the_other_die(duel):
    a, b = duel(side(ally(card("16105", pool="+2MD"), pool="1MD")), side(foe(shields=3)))
    a.use("16105", "1MD", "Foe")
    assert (b.damage, b.shields) == ([3], [3])


def test_lawless_binds_one_opponent(duel):
    a, b, c = duel(holding("18037", yellow()), side(pool="1R 2R 1F 1Dc 1Dr"), side(pool="1MD 2MD 3MD 1RD"))
    a.play("18037", "1R", "B")
    b.choose("1F")
    assert (b.pool, c.pool) == ("2R 1Dc 1Dr", "1MD 2MD 3MD 1RD")


def test_lawless_stops_when_the_die_is_saved(duel):
    a, b = duel(holding("18037", yellow()), side(typed("spy", "14090"), pool="1R 2R 1F 1Dc 1Dr"))
    a.play("18037", "1R")
    assert (b.pool, b.to_act) == ("1R 2R 1F 1Dc 1Dr", True)


def test_gauntlet_fighter_pays_the_indirect_cost(duel):
    a, b = duel(side("18041", ally(pool="-")), side(foe(pool="1R")))
    a.activate("18041", pick("-", among=["-"]), "Foe", rolls="3RDi1")
    assert (a.damage, a.pool, b.damage) == ([1], "", [3])


def test_gauntlet_fighter_needs_another_die(duel):
    a, b = duel(side("18041"), side(pool="1R"))
    a.activate("18041", rolls="2RD")
    assert (a.pool, b.to_act) == ("2RD", True)


@pytest.mark.parametrize(("resources", "damage"), [(0, 0), (2, 2), (5, 3)])
def test_elite_mercenary_counts_resources(duel, resources, damage):
    a, b = duel(side(card("18045", pool="XID"), resources=resources), side(resources=1))
    a.resolve("XID")
    assert b.damage == [damage]


def test_patient_padawan_mills_any_deck(duel):
    a, _ = duel(side(card("18048", pool="2Sh")))
    a.resolve("2Sh", "Patient Padawan", YES, "A")
    assert a.discard == ["Filler"]


def test_patient_padawan_ignores_its_upgrade(duel):
    a, b = duel(side(card("18048", gun(pool="1Sh"))))
    a.resolve("1Sh", "Patient Padawan")
    assert (b.discard, b.to_act) == ([], True)


def test_i_dont_need_luck_needs_two(duel):
    a, b = duel(holding("18054", pool="- 1R"), side(pool="-"))
    a.play("18054")
    assert (a.pool, b.to_act) == ("- 1R", True)


def test_i_dont_need_luck_spots_a_bolted_die(duel):
    a, _ = duel(holding("18054", typed("droid", "14087", pool="-"), ally(pool="-")))
    a.play("18054", "2R")
    assert a.pool == "- 2R"


def test_padme_gains_from_an_empty_deck(duel):
    a, _ = duel(side(card("18073", pool="Sp")), side(deck=0))
    a.resolve("Sp", "B")
    assert (a["Padmé Amidala"].count("resource"), a.resources) == (1, 0)


@pytest.mark.parametrize(("tokens", "left", "played"), [(2, 2, False), (4, 1, True)])
def test_padme_pays_three(duel, tokens, left, played):
    a, _ = duel(side(card("18073", tokens={"resource": tokens}), resources=5))
    a.use("18073")
    assert (a["Padmé Amidala"].count("resource"), "Diplomatic Immunity" in a.in_play, a.resources) == (
        left,
        played,
        5,
    )


def test_new_base_matches_an_opposing_modifier(duel):
    a, b = duel(side("18081", ally(pool="-")), side(foe(sides="+1R 2R", pool="+1R")))
    a.use("18081", pick("2R", among=["1R", "2R"]))
    assert (a.pool, b.pool) == ("2R", "+1R")


def test_new_base_needs_another_die(duel):
    a, b = duel(side("18081", ally(sides="+1R 2R", pool="+1R")))
    a.use("18081")
    assert (a.pool, b.to_act) == ("+1R", True)


def test_bb_8_rolls_two_dice_when_elite(duel):
    a, b = duel(holding("18086", resources=2))
    a.play("18086", YES)
    b.passes()
    a.activate("18086", rolls="Sp Sp")
    b.passes()
    a.resolve("Sp")
    assert (a.resources, a.pool, a.hand) == (0, "Sp", ["Filler"])


def test_bb_8_stays_plain_without_a_resource(duel):
    a, b = duel(holding("18086", resources=1))
    a.play("18086")
    assert (a["BB-8"].elite, b.to_act) == (False, True)


def test_chirruts_staff_only_rerolls_beside_chirrut(duel):
    a, _ = duel(holding("18087", "02035", ally(pool="-")))
    a.play("18087", "Ally", "-", rolls="2R")
    assert a.pool == "2R"


def test_saber_swarm_shields_with_no_die_to_remove(duel):
    a, b = duel(holding("18091", ally(gun(pool="2MD"), upgrade("Ataru Mastery"))), side(foe()))
    a.play("18091", "Foe")
    assert (a.shields, b.damage) == ([2], [2])


def test_saber_swarm_needs_a_resolution(duel):
    a, b = duel(
        holding("18091", ally(upgrade("Ataru Mastery"), sides="+2MD -", pool="+2MD"), support(pool="1MD")),
        side(pool="1R"),
    )
    a.play("18091")
    assert (a.shields, b.pool) == ([0], "1R")


def test_black_market_connection_alone_is_discarded(duel):
    a, _ = duel(holding("18105", deck=[gun()]), side(discard="18105"))
    a.play("18105")
    assert (a.discard, a.deck) == (["Black Market Connection"], ["Gun"])


def test_black_market_connection_goes_after_a_vain_search(duel):
    a, _ = duel(holding("18105", deck=[gun(cost=5)], discard="18105", resources=1))
    a.play("18105")
    a.skip()
    assert (a.aside, a.deck) == (["Black Market Connection"] * 2, ["Gun"])


def test_black_market_connection_saves_three(duel):
    a, _ = duel(holding("18105", deck=[gun(cost=5)], discard="18105", resources=2))
    a.play("18105", "Gun")
    assert (a.resources, "Gun" in a.in_play, a.discard) == (0, True, [])


def test_complicated_profession_gains_without_a_bounty(duel):
    a, b = duel(holding("18106", ally(bounty(), subtypes="bounty-hunter")), side(pool="1R"))
    a.play("18106")
    assert (a.resources, b.pool) == (6, "1R")


def test_complicated_profession_spots_a_support(duel):
    a, b = duel(holding("18106", "18045"), side(foe(bounty(), pool="- 3RD")))
    a.play("18106")
    assert (a.resources, b.pool) == (6, "3RD")


def test_hold_fast_needs_a_non_unique_character_die(duel):
    a, b = duel(holding("18110", ally(gun(pool="1F"), unique=True, pool="-")), side(pool="1R"))
    a.play("18110")
    assert (len(a.pool.split()), b.pool) == (2, "1R")


def test_hold_fast_may_have_to_take_an_own_die(duel):
    a, _ = duel(holding("18110", ally(pool="-"), support(pool="1F")))
    a.play("18110")
    assert a.pool == ""


def test_unique_perspectives_does_both_with_three(duel):
    team = red(subtypes="spy", damage=3), blue(subtypes="spy"), red("Other")
    a, b = duel(holding("18111", *team), side(foe()))
    a.play("18111", "Foe", "Red")
    assert (a.damage, b.damage) == ([1, 0, 0], [2])


def test_unique_perspectives_does_neither_for_twins(duel):
    a, b = duel(holding("18111", red(subtypes="spy", damage=3), red("Other", subtypes="spy leader")))
    a.play("18111")
    assert (a.damage, b.to_act) == ([3, 0], True)


def test_turbolaser_removes_only_support_damage(duel):
    a, b = duel(
        side(card("19005", pool="Sp")),
        side(foe(pool="1RD"), vehicle(gun(pool="2RD"), pool="1ID"), support(pool="1R")),
    )
    a.resolve("Sp")
    assert sorted(b.pool.split()) == ["1R", "1RD", "2RD"]


def test_i_am_unarmed_is_barred_by_a_modifier(duel):
    a, _ = duel(holding("19014", pool="+1ID 1R"))
    assert not a.can("play", "19014")


def test_i_am_unarmed_resolves_what_it_focuses(duel):
    a, b = duel(holding("19014", ally(pool="1F"), red(pool="-"), blue(pool="1R 2R")), side(foe()))
    a.play("19014", "1F", "-", "3RD", "3RD", "Foe", "2R")
    assert (b.damage, a.resources, a.pool, b.to_act) == ([3], 7, "1R", True)


def test_i_am_unarmed_counts_a_modifier(duel):
    a, b = duel(holding("19014", pool="1R +2R 2R 1Dr"))
    a.play("19014", "1R", "+2R", "2R")
    assert (a.resources, a.pool, b.to_act) == (10, "1Dr", True)


def test_strike_me_down_blanks_that_character(duel):
    a, b = duel(holding("19015", ally()), side(foe(gun(pool="3RD"), pool="2MD 1R"), rival(pool="1F")))
    a.play("19015")
    b.choose("Ally")
    assert (a.damage, sorted(b.pool.split())) == ([2], ["-", "-", "1F"])


def test_strike_me_down_needs_the_resolution(duel):
    a, b = duel(holding("19015"), side(foe(sides="3MD1 1R -", pool="3MD1 1R")))
    a.play("19015")
    assert b.pool == "3MD1 1R"


def test_lack_of_vision_repeats_on_other_dice(duel):
    a, b = duel(holding("19016", pool="1F"), side(pool="1R 2R"))
    a.play("19016", "1R", "2R", "1F", rolls="- - 3RD")
    assert (a.pool, b.pool, b.to_act) == ("3RD", "- -", True)


def test_emperors_tower_needs_a_real_turn(duel):
    a, b = duel(side(ally(pool="-")), side(pool="1R"), battlefield="19018")
    a.use("19018")
    assert b.pool == "1R"


def test_emperors_tower_is_used_once_whoever_holds_it(duel):
    a, b = duel(side(ally(pool="1F")), side(pool="1R"), battlefield="19018")
    a.use("19018")
    assert (a.pool, b.pool, b.can("use", "19018")) == ("-", "-", False)


def test_magical_ichor_spots_the_opponents_cards(duel):
    a, b = duel(holding("21009", typed("witch", pool="-"), resources=1), side(blue(), discard=USE_THE_FORCE))
    a.play("21009", "2R")
    assert (a.pool, a.discard, b.discard) == ("2R", ["Magical Ichor"], ["Use The Force"])


def test_magical_ichor_spots_only_that_opponent(duel):
    a, b, _ = duel(holding("21009", typed("witch", pool="-")), side(discard=USE_THE_FORCE), side(blue()))
    a.play("21009", "B")
    assert (a.pool, b.to_act) == ("-", True)


def test_magical_ichor_spots_both_teams_together(duel):
    a, _ = duel(holding("21009", red(subtypes="witch", damage=3)), side(red("Other"), discard="14043"))
    a.play("21009", 2, "Red")
    assert a.damage == [1]


# The tests below were written after reading the scripts.


def test_savage_opress_works_out_x(duel):
    a, b = duel(side(card("15004B", pool="Sp")), side(card("18045", pool="XRD"), resources=3))
    a.resolve("Sp", "urn", "XRD")
    assert (b.pool, b.to_act) == ("-", True)


def test_savage_opress_finds_an_x_of_zero(duel):
    a, b = duel(side(card("15004B", pool="Sp")), side(card("18045", pool="XRD")))
    a.resolve("Sp", "urn", "XRD", "0Sh")
    assert b.pool == "0Sh"


def test_strike_me_down_spares_downgrade_dice(duel):
    a, b = duel(holding("19015", ally()), side(foe(card("14025", pool="3R1"), pool="2MD")))
    a.play("19015")
    b.choose("Ally")
    assert a.pool == "3R1"


def test_secret_mission_keeps_two_cards_from_one_copy(duel):
    deck = [support("First"), support("Second")]
    a, b = duel(side(hand=["14045", "02112"], resources=3, deck=deck, pool="1Dc"), side(detected=1))
    a.play("14045", "First")
    b.passes()
    a.play("02112")
    b.passes()
    assert a.can("play", "First") and a.can("play", "Second")


def test_secret_mission_works_through_magical_ichor(duel):
    a, b = duel(holding("21009", typed("witch"), deck=[support()]), side(detected=1, discard="14045"))
    a.play("21009")
    assert (a.hand, b.can("play", "Support"), "Support" in b.seen) == ([], False, False)
    b.passes()
    assert a.can("play", "Support")


def test_new_base_finds_no_symbol_on_a_star(duel):
    a, b = duel(side("18081", ally(card("02016", pool="+2*"))), side(foe(card("02016", pool="-"))))
    a.use("18081")
    assert (b.pool, b.to_act) == ("-", True)


def test_incinerator_trooper_burns_its_captor(duel):
    a, b = duel(side(ally(), card("16014", damage=6, owner=1)), side(foe(pool="1RD")), turn=1)
    b.resolve("1RD", "Incinerator Trooper")
    assert (a.damage, b.damage) == ([1], [0])


def test_bd_1_must_change_hosts(duel):
    a, _ = duel(side(typed("jedi", "14036"), ally(subtypes="jedi")))
    a.use("14036")
    assert a["BD-1"].host.name == "Ally"


def test_gauntlet_fighter_removes_its_mods_die(duel):
    a, _ = duel(side(card("18041", gun())))
    a.activate("18041", "-", rolls="1R -")
    assert (a.resources, a.pool) == (1, "")


def test_change_of_plans_resolves_a_special(duel):
    a, _ = duel(holding("14053", yellow(), card("01064", pool="1R")))
    a.play("14053", "Sp")
    assert (a.hand, a.pool) == (["Filler"] * 2, "")


def test_magical_ichor_pairs_characters_across_teams(duel):
    a, b = duel(holding("21009", blue(subtypes="witch")), side(red(subtypes="witch"), discard="18111"))
    a.play("21009", "Red")
    assert b.damage == [2]


def test_danger_close_is_unpaid_when_the_den_takes_it(duel):
    a, _ = duel(holding("16016", yellow(), "15033", discard=vehicle()))
    a.play("16016", YES)
    assert "Vehicle" in a.discard


def test_proton_grenades_are_unpaid_when_the_den_takes_it(duel):
    a, b = duel(side(yellow(card("16094", pool="1ID")), "15033"))
    a.resolve("1ID", 2, YES)
    assert b.damage == [1]


def test_force_crush_stops_when_the_den_takes_it(duel):
    a, b = duel(side(blue(card("16010", pool="Sp"))), side(yellow(pool="2RD"), "15033"))
    a.resolve("Sp", "Yellow")
    b.choose(YES)
    assert (b.damage, b.pool) == ([0], "2RD")


def test_lawless_goes_round_resilience(duel):
    a, b = duel(holding("18037", yellow()), side(card("24001", pool="- -"), foe(pool="1R 2R 1F")))
    a.play("18037", "-")
    b.choose(pick("1R", among="1R 2R 1F"))
    assert b.pool == "- 2R 1F"


def test_tie_striker_counts_piloting_two_seats_back(duel):
    a, b, c = duel(side(hand=["14019", event()]), side("12022", vehicle()), side(), turn=1)
    b.activate("12022", "Vehicle")
    c.passes()
    a.use("14019")
    assert "TIE Striker" in a.in_play


def test_extort_cooperation_takes_the_last_character(duel):
    a, _ = duel(side(ally()), side(foe(card("14025", tokens={"resource": 5}), points=(5,))))
    a.use("14025")
    assert a.won


def test_extremist_campaigns_on_both_sides_still_start(duel):
    a, b = duel.new_game(duel.deck("14083", yellow(sides="1R")), duel.deck("14083", yellow()))
    a.skip()
    assert [[*each.hand, *each.deck].count("Rebel") for each in (a, b)] == [2, 2]


def test_mse_6_has_its_cost_while_in_play(duel):
    _, b = duel(side("16023"), side("16023", "16023"))
    assert b.cards("MSE-6 Droid")[0].cost == 2
