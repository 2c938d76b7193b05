"""A random sample of the fan sets, tested from the printed text alone."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import (
    blue,
    bounty,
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


def test_vicious_rebuttal_is_free_only_for_the_opponent(duel):
    a, b = duel(holding("14008"), side(pool="2MD1"))
    a.play("14008", "2MD1")
    b.choose("2MD1", "A/Dummy")
    a.choose("2MD1", "B/Dummy")
    assert (a.damage, b.damage, a.resources, b.pool) == ([2], [2], 4, "")


def test_vicious_rebuttal_declined_by_the_opponent(duel):
    a, b = duel(holding("14008"), side(pool="2ID 1R"))
    a.play("14008", "2ID")
    b.choose(NO)
    a.choose("2ID")
    assert (a.damage, b.damage, b.pool) == ([0], [2], "1R")


@pytest.mark.parametrize(("host", "answers", "rolls"), [("inquisitor", [YES], "- - 1R"), ("sith", [], "- -")])
def test_inquisitor_lightsaber_rerolls_its_blank(duel, host, answers, rolls):
    a, _ = duel(side(typed(host, "14011")))
    a.activate(host.title(), *answers, rolls=rolls)
    assert (a.pool, a["Inquisitor Lightsaber"].exhausted) == ("- " + rolls.split()[-1], bool(answers))


def test_inquisitor_lightsaber_used_by_an_opponent(duel):
    a, b = duel(side(hand=1), side(red("Red", card("14011", pool="1MD")), hand=1))
    a.use("14011", rolls="1R")
    assert (a.hand, b.hand, b.pool) == ([], ["Filler"], "1R")


def test_savage_does_both_at_six_damage(duel):
    a, b = duel(side(card("15004B", pool="Sp", damage=6)), side(pool="1R"))
    a.resolve("Sp", "turn", "1R", "-", YES, "Dummy")
    assert (b.damage, b.pool) == ([2], "-")


def test_savage_does_one_at_five_damage(duel):
    a, b = duel(side(card("15004B", pool="Sp", damage=5)), side(pool="1R"))
    a.resolve("Sp", "damage", "Dummy")
    assert (b.damage, b.pool, b.to_act) == ([2], "1R", True)


def test_triple_dark_attack_without_a_ready_opponent(duel):
    a, _ = duel(holding("15032", typed("pirate")), side(red(exhausted=True)))
    a.play("15032")
    assert (a["Pirate"].exhausted, a.can("activate", "Pirate")) == (False, True)


def test_triple_dark_attack_activates_both(duel):
    a, b = duel(holding("15032", typed("pirate"), typed("pirate", type="support")), side(red(), support()))
    a.play("15032", "Pirate", rolls="1R 2R")
    assert (a.pool, b.pool, a.to_act) == ("2R", "1R", True)


def test_redemption_does_not_keep_the_droid_dice(duel):
    a, b = duel(side(red(damage=2), "15057"))
    a.activate("15057", rolls="2R Sp 1R")
    b.passes()
    a.resolve("Sp", "Red")
    assert (a.damage, a.pool) == ([1], "2R 1R")
    b.end_round()
    a.activate("15057")
    assert a.pool == "- - -"


def test_make_a_deal_takes_only_the_paid_opponents_dice(duel):
    a, b, c = duel(holding("15069", red()), side(pool="3MD"), side(pool="1RD +2RD 1R"))
    a.play("15069", "C", pick(["1RD", "+2RD"], among="1RD +2RD"))
    assert (a.resources, c.resources, b.pool, c.pool) == (4, 1, "3MD", "1R")


def test_make_a_deal_with_nothing_to_give(duel):
    a, b = duel(
        holding("15069", red(), resources=1), side(red(), blue(pool="3MD"), resources=1, hand="15069")
    )
    a.play("15069")
    assert (b.resources, b.pool, b.can("play", "15069")) == (1, "3MD", False)


def test_harness_the_force_cannot_turn_to_the_same_side(duel):
    a, b = duel(holding("15074", blue("Blue", card("18015", pool="Sp"))))
    a.play("15074")
    assert (a.pool, b.to_act) == ("Sp", True)


def test_harness_the_force_need_not_resolve(duel):
    a, _ = duel(holding("15074", blue("Blue", card("18015", pool="-"))))
    a.play("15074", NO)
    assert a.pool == "Sp"


def test_small_battles_won_keeps_the_die(duel):
    a, _ = duel(holding("15081", red(pool="1R 2R"), blue(pool="1Sh")), side(red(pool="1MD")))
    a.play("15081")
    assert (a.resources, a.pool) == (7, "1R 2R 1Sh")


def test_incinerator_trooper_burns_only_its_team(duel):
    a, b = duel(side(pool="1MD"), side(card("16014", damage=6), red(shields=1), blue()))
    a.resolve("1MD", "Incinerator Trooper")
    assert (a.damage, b.damage, b.shields) == ([0], [0, 1], [0, 0])


def test_cad_bane_takes_only_gear(duel):
    doomed = red("Red", upgrade("Gun", subtypes="weapon", pool="1R"), upgrade(), damage=19)
    a, b = duel(side(card("16025", pool="2RD")), side(doomed, blue()))
    a.resolve("2RD", "Red", "Gun")
    assert ("Gun" in a.in_play, b.discard, a.pool, b.pool) == (True, ["Upgrade"], "", "")


def test_cad_bane_ignores_his_own_team(duel):
    a, _ = duel(side(card("16025", pool="2RD"), red("Red", upgrade(subtypes="weapon"), damage=19)))
    a.resolve("2RD", "Red")
    assert a.discard == ["Upgrade"]


def test_strategic_strike_counts_modifiers(duel):
    foes = side(support(cost=3), support("Dear", cost=4), support("Cheap", cost=0))
    a, b = duel(holding("16058", pool="1R +2MD 2R"), foes)
    a.play("16058", ["1R", "+2MD"], pick("Support", among=["Support", "Cheap"]))
    assert (a.pool, b.discard) == ("2R", ["Support"])


def test_strategic_strike_with_no_dice_has_no_value(duel):
    a, b = duel(holding("16058"), side(support(cost=0)))
    a.play("16058")
    assert b.discard == []


def test_i_have_spoken_lasts_one_turn(duel):
    a, b = duel(holding("16067", red(), blue()), side(red(pool="1R"), hand="15081"))
    a.play("16067")
    a.activate("Red")
    assert not b.can("resolve", "1R")
    b.play("15081")
    a.activate("Blue")
    assert (b.resources, b.can("resolve", "1R")) == (0, True)


def test_kyber_quest_plays_on_the_exhausted_character(duel):
    hand = ["16079", upgrade(color="blue", cost=3), upgrade("Dear", color="blue", cost=4), upgrade("Gray")]
    a, _ = duel(side(blue(elite=True), blue("Single"), red(elite=True), hand=hand))
    a.play("16079")
    assert (a["Blue"].exhausted, a.hand, a.pool) == (True, ["Dear", "Gray"], "")


def test_ren_skips_blocked_damage_and_triggers_once(duel):
    a, b = duel(side(pool="1MD 2MD 3MD"), side(card("18004", shields=1), hand=2))
    a.resolve("1MD", "Ren")
    a.resolve("2MD", "Ren")
    b.choose(YES, "Filler", rolls="1F")
    a.resolve("3MD", "Ren")
    assert (b.pool, b.hand, b.to_act) == ("1F", ["Filler"], True)


@pytest.mark.parametrize(("host", "hurt"), [("Asajj Ventress", 0), ("Other", 1)])
def test_asajjs_lightsaber_cost(duel, host, hurt):
    a, b = duel(side(dummy(host, card("18011", pool="2MDi1"))))
    a.resolve("2MDi1", "Dummy")
    assert (a.damage, b.damage) == ([hurt], [2])


@pytest.mark.parametrize(("host", "answers", "dice"), [("Blue", [YES], 2), ("Red", [], 1)])
def test_asajjs_lightsaber_becomes_elite(duel, host, answers, dice):
    a, _ = duel(holding("18011", blue(), red()))
    a.play("18011", host, *answers)
    assert (len(a["Asajj's Lightsaber"].dice), a.resources) == (dice, 5 - dice)


def test_rex_offers_only_the_first_time(duel):
    hand = [vehicle("Gray"), vehicle(color="red"), vehicle("Second", color="red")]
    a, b = duel(side("18063", hand=hand), control=1)
    a.play("Gray")
    b.passes()
    a.play("Vehicle", NO)
    b.passes()
    a.play("Second")
    assert (b.to_act, len(b.cards("Empty Field"))) == (True, 1)


def test_this_is_war_may_take_the_new_die(duel):
    a, b = duel(holding("18066", blue(), red()), side(pool="1MD 2R -"))
    a.play("18066", pick("-", among="1F -"), rolls="1F")
    assert (a.pool, b.pool) == ("1F", "1MD 2R")


def test_this_is_war_without_a_blue_character(duel):
    a, b = duel(holding("18066", red()), side(blue(pool="1R")))
    a.play("18066")
    assert (a.pool, b.pool) == ("", "1R")


def test_swift_bars_only_the_action_and_only_this_turn(duel):
    a, b = duel(side(red(pool="1R"), blue(), hand=["18078", "15081"]))
    a.play("18078")
    assert not a.can("resolve", "1R")
    a.play("15081")
    a.activate("Blue")
    b.passes()
    assert (a.resources, a.can("resolve", "1R")) == (1, True)


def test_deflector_shield_saves_the_vehicle_once(duel):
    a, b = duel(holding("16058", pool="1R"), side(vehicle("Vehicle", "18100", "18100", pool="2R")))
    a.play("16058", ["1R"])
    assert (b.discard, b.pool) == (["Deflector Shield"], "2R")


def test_deflector_shield_follows_only_its_vehicle(duel):
    a, b = duel(side(red(), vehicle("Vehicle", "18100")))
    a.activate("Red")
    b.passes()
    a.activate("Vehicle", "Dummy")
    assert (a.shields, b.shields) == ([0], [1])


def test_complicated_profession_pays_without_a_spot(duel):
    a, b = duel(holding("18106", typed("bounty-hunter", bounty())), side(pool="1R"))
    a.play("18106")
    assert (a.resources, b.pool) == (6, "1R")


def test_complicated_profession_spots_a_bounty_on_an_opponent(duel):
    a, b = duel(holding("18106", typed("bounty-hunter")), side(red("Red", bounty(), pool="2R 3MD")))
    a.play("18106")
    assert (a.resources, b.pool) == (6, "3MD")


def test_hold_fast_needs_a_non_unique_character_die(duel):
    a, b = duel(holding("18110", red("Red", upgrade(pool="1R"), unique=True, pool="2R")), side(pool="3MD"))
    a.play("18110")
    assert (a.pool, b.pool) == ("2R 1R", "3MD")


@pytest.mark.parametrize(("host", "answers", "dice"), [("Sabine Wren", [YES], 2), ("Red", [], 1)])
def test_sabines_westar(duel, host, answers, dice):
    a, _ = duel(holding("21081", dummy("Sabine Wren"), red()))
    a.play("21081", host, *answers)
    assert (len(a["Sabine's Westar"].dice), a.resources, a.pool) == (dice, 5 - dice, "")


def test_garsa_turns_an_opponents_character_die(duel):
    foe = red("Red", upgrade(pool="1R"), pool="3MD", tokens={"charm": 2})
    a, b = duel(side("21096"), side(foe, blue(pool="2R")))
    a.use("21096", "-")
    assert (b.pool, b["Red"].tokens["charm"]) == ("- 1R 2R", 1)


def test_dune_sea_triggers_for_the_first_reroll_only(duel):
    a, b = duel(side(pool="1R", hand=2), side(pool="1R", hand=4), battlefield="21101")
    a.reroll("1R", "Filler", rolls="1R")
    b.reroll("1R", "Filler", rolls="1R")
    a.choose(YES)
    b.choose("Filler")
    a.passes()
    b.reroll("1R", "Filler")
    assert (len(a.hand), len(b.hand), a.to_act) == (1, 1, True)


def test_display_of_power_needs_a_ready_upgrade(duel):
    a, _ = duel(
        holding("22006", blue("Blue", upgrade("Tired", exhausted=True)), vehicle("Vehicle", upgrade()))
    )
    a.play("22006", rolls="2R")
    assert (a.pool, a["Upgrade"].exhausted) == ("2R", True)


def test_display_of_power_does_not_reroll(duel):
    a, _ = duel(holding("22006", blue("Blue", upgrade(pool="1R"))))
    a.play("22006")
    assert a.pool == "1R"


def test_fire_across_the_galaxy_offers_the_dies_owner_a_card(duel):
    a, b, c = duel(holding("22019", pool="1F"), side(pool="2R"), side(pool="1R"))
    a.play("22019", "C")
    c.choose(YES)
    assert (b.hand, c.hand, c.pool) == ([], ["Filler"], "")


def test_fire_across_the_galaxy_without_a_target(duel):
    a, b = duel(holding("22019"), side(pool="- 2R"))
    a.play("22019")
    assert (b.hand, b.to_act) == ([], True)


def test_admirals_orders_is_set_aside_while_exhausted(duel):
    a, b = duel(side(typed("leader", pool="1F"), "22022", support(pool="1R"), vehicle()))
    a.use("reroll", rolls="2R")
    b.passes()
    a.use("22022", "Vehicle", rolls="3MD")
    assert (a.pool, a.aside) == ("1F 2R 3MD", ["Admiral's Orders"])


def test_reckless_advance_gives_each_opponent_an_action(duel):
    a, b, c = duel(holding("22061", red("Red", upgrade()), blue(pool="1R")), side(red(), blue()), side(red()))
    a.play("22061", "resource", "2R", rolls="2R 1MD")
    assert (a.resources, a.pool) == (8, "1R 1MD")
    b.activate("Red")
    b.activate("Blue")
    c.activate("Red")
    assert c.to_act


@pytest.mark.parametrize(("host", "shields", "dealt"), [("22056", 0, 1), ("21096", 1, 0)])
def test_aaylas_lightsaber(duel, host, shields, dealt):
    a, b = duel(side(card(host, "22067", tokens={"charm": 1})))
    a.use(host, *([NO] if dealt else []), YES)
    assert (a.shields, b.damage) == ([shields], [dealt])


def test_aaylas_lightsaber_ignores_an_upgrades_power_action(duel):
    a, b = duel(side(red("Red", "22067", "24113", pool="1R")))
    a.use("24113")
    assert (a.shields, b.to_act) == ([0], True)


def test_the_father_turns_to_damage_after_another_symbol(duel):
    a, b = duel(side("22087", red(pool="1R")), side(blue(pool="1F", sides="1F 2MD 1R 1R 1R -")))
    a.resolve("1R", YES)
    assert (b.pool, a["The Father"].exhausted) == ("2MD", True)


def test_the_father_turns_away_from_damage(duel):
    a, b = duel(side("22087", red(pool="1ID")), side(blue(pool="2MD", sides="2MD 1RD 1RD 1ID 1ID -")))
    a.resolve("1ID", YES)
    assert b.pool == "-"


def test_the_father_limits_the_team(duel):
    cards = [event("Good", affiliation="hero"), event("Bad", affiliation="villain")]
    assert not duel.problems("22087", "22004", "22046", cards=cards)
    assert duel.problems("22087", "22004", red(points=(5,)))


@pytest.mark.parametrize(("tired", "discarded"), [(False, ["Downgrade"]), (True, [])])
def test_outwit(duel, tired, discarded):
    a, b = duel(holding("22111", red("Red", downgrade(), exhausted=tired)))
    a.play("22111")
    assert (b.discard, b.to_act) == (discarded, tired)


@pytest.mark.parametrize(
    ("kind", "answers", "left"),
    [("hero", ["Dummy"], ([1], "1R")), ("villain", [], ([0], "-")), ("neutral", [], ([0], "1R"))],
)
def test_barriss(duel, kind, answers, left):
    a, b = duel(holding(event(affiliation=kind, cost=1), "23002"), side(pool="1R"))
    a.use("23002", *answers)
    assert (a.resources, (b.damage, b.pool)) == (5, left)


def test_barriss_allows_four_different_hero_events(duel):
    good = [event(f"Good {n}", affiliation="hero") for n in range(5)]
    assert not duel.problems("23002", cards=good[:4])
    for cards in (
        good,
        [good[0]] * 2,
        [event(affiliation="hero", color="red")],
        [support(affiliation="hero")],
    ):
        assert duel.problems("23002", cards=cards)


def test_anger_and_power_counts_damage_taken(duel):
    a, b = duel(holding("23006", red(pool="-", shields=1), support(pool="-")))
    a.play("23006", 3, "Dummy")
    assert (a.damage, b.damage, a.pool) == ([2], [2], "-")


def test_raise_the_stakes_on_one_character(duel):
    a, b = duel(holding("23035", red()), side(blue(pool="1R")))
    a.play("23035", "Blue")
    b.choose("Red", rolls="2R")
    assert (a.damage, b.damage, b.pool) == ([2], [2], "")


def test_scum_and_villainy_needs_the_first_removal(duel):
    a, b = duel(
        side(typed("scoundrel"), resources=1, hand=["23036", event()], discard="23036"), side(pool="1R")
    )
    a.play("23036")
    assert (b.pool, b.to_act) == ("1R", True)


@pytest.mark.parametrize(("discard", "answers", "left"), [(["23036"], ["Event"], ""), ([], [], "1R")])
def test_scum_and_villainy_needs_another_copy(duel, discard, answers, left):
    own = side(typed("bounty-hunter"), resources=1, hand=["23036", event()], discard=discard)
    a, b = duel(own, side(pool="3MD 1R"))
    a.play("23036", *answers)
    assert (b.pool, b.to_act) == (left, True)


def test_gungi_shields_and_then_ignores_the_shield(duel):
    a, b = duel(side(card("23046", pool="Sp")))
    a.resolve("Sp", "shield", "Dummy", "damage", "Dummy")
    assert (b.damage, b.shields) == ([1], [1])


def test_desperate_power_needs_a_blue_character(duel):
    a, b = duel(holding("23049", red()), side(blue()))
    a.play("23049")
    assert (a.pool, b.damage) == ("", [0])


def test_desperate_power_when_blocked(duel):
    a, _ = duel(holding("23049", blue(shields=1)))
    a.play("23049", rolls="4ID")
    assert (a.pool, a.shields) == ("4ID", [0])


@pytest.mark.parametrize(("others", "dealt"), [(0, 2), (1, 3), (2, 3)])
def test_troopers_advance_counts_supports(duel, others, dealt):
    more = [support(f"Squad {n}", subtypes="trooper") for n in range(others)]
    a, b = duel(holding("23064", typed("trooper", pool="1ID 1R"), *more), side(typed("trooper")))
    a.play("23064")
    assert b.damage == [dealt]


def test_cloud_riders_needs_more_dice_than_any_one_opponent(duel):
    a, b, _ = duel(side("23081"), side(pool="1R 1F"), side())
    a.activate("23081", "1F", rolls="2R")
    assert b.pool == "1R"


def test_cloud_riders_with_equal_pools(duel):
    a, b = duel(side("23081"), side(pool="1R"))
    a.activate("23081")
    assert b.to_act


def test_cloud_riders_rolls_an_upgrade_die_alone(duel):
    a, _ = duel(side(red("Red", upgrade(), pool="1R"), card("23081", pool="Sp")))
    a.resolve("Sp", rolls="2MD")
    assert a.pool == "1R 2MD"


def test_cost_of_war_takes_either_cost(duel):
    a, b = duel(holding("23094", pool="2MDi1 2MD1 +1R 1F"), side(pool="3MD"))
    a.play("23094", pick("2MDi1", among="2MDi1 2MD1 +1R"))
    assert b.pool == ""


@pytest.mark.parametrize("control", [0, 1])
def test_preemptive_defense_triggers_once_on_a_claim(duel, control):
    a, b = duel(side("23098", resources=2), side(pool="1R 2R"), control=control)
    a.claim(YES, "2R")
    assert (a.resources, b.pool, a.discard) == (1, "1R", ["Preemptive Defense"])


def test_preemptive_defense_without_a_resource(duel):
    a, b = duel(side("23098"), side(pool="1R"))
    a.claim()
    assert (b.pool, a.discard) == ("1R", [])


def test_asteroid_field_hits_every_player(duel):
    a, b, c = duel(holding("23103", vehicle(pool="-")), side(pool="- - - - -"), side(pool="1R"))
    a.play("23103")
    assert (a.damage, b.damage, c.damage) == ([1], [4], [0])


@pytest.mark.parametrize(("rolled", "shields"), [("2Sh", 1), ("-", 0)])
def test_baylan_resolves_twice(duel, rolled, shields):
    a, _ = duel(side(card("24001", pool="1R")))
    a.use("24001", *["Baylan Skoll"] * shields, rolls=rolled)
    assert (a.resources, a.shields, a.pool) == (1, [shields], "")


def test_baylan_turns_a_die_after_his_power_action(duel):
    a, b = duel(side(card("24001", pool="3MD")), side(red(pool="1R"), support(pool="2R")))
    a.use("24001", "Red", "1R", "-", rolls="1R")
    assert (b.damage, b.pool, a.resources) == ([3], "- 2R", 0)


def test_clarity_of_purpose_turns_only_own_dice(duel):
    a, _ = duel(holding("24050", pool="1R 2R 1F"), side(pool="3MD"))
    a.play("24050", pick(["1R", "2R"], among="1R 2R 1F"))
    assert (a.pool, a.to_act) == ("1Sh 1Sh 1F", True)


def test_greef_follows_an_opponents_draw(duel):
    a, b = duel(side(card("24057", pool="1R")), side(red(tokens={"charm": 1})))
    a.use("24057", "1R")
    assert (a.resources, b.hand) == (2, ["Filler"])


def test_greef_ignores_his_own_draw(duel):
    a, b = duel(side(card("24057", pool="1R", tokens={"charm": 1})))
    a.use("24057")
    assert (a.hand, b.to_act) == (["Filler"], True)


def test_tech_with_an_empty_deck(duel):
    a, _ = duel(side("24059", hand=event(), deck=0))
    a.use("24059")
    assert a.hand == ["Event"]


def test_tech_plays_from_the_discard_pile(duel):
    a, _ = duel(
        side(card("24059", pool="Sp"), resources=2, discard=[vehicle(color="red", cost=3), vehicle("Gray")])
    )
    a.resolve("Sp", "discard", "Vehicle")
    assert (a.resources, a.discard) == (0, ["Gray"])


def test_din_at_the_shield_limit(duel):
    a, b = duel(side(card("24070", upgrade(), pool="1Sh", shields=3)), side(pool="1R"))
    a.resolve("1Sh", "Din Djarin")
    assert b.to_act


@pytest.mark.parametrize(("attached", "dealt"), [(upgrade, 3), (downgrade, 2)])
def test_din_needs_an_exhausted_upgrade(duel, attached, dealt):
    a, b = duel(side(card("24070", attached(exhausted=True), pool="Sp")))
    a.resolve("Sp", "Dummy")
    assert b.damage == [dealt]


def test_cycler_rifle_must_be_exhausted(duel):
    a, b = duel(side(red("Red", card("24113", pool="2RD"), pool="-")))
    assert not a.can("resolve", "2RD")
    a.use("24113", "-")
    b.passes()
    assert a.can("resolve", "2RD")


def test_cycler_rifle_does_not_modify_while_ready(duel):
    a, b = duel(side(red("Red", card("24113", pool="+4RD1"), pool="1RD"), resources=1))
    a.resolve("1RD", "Dummy")
    assert (b.damage, b.to_act) == ([1], True)


def test_rancor_readies_after_its_own_kill(duel):
    a, _ = duel(side(card("25012", pool="1R", exhausted=True)), side(red(damage=18), blue()))
    a.use("25012", "Red", YES, rolls="4MD1")
    assert (a["Rancor"].exhausted, a.pool) == (False, "4MD1")


def test_one_for_one_needs_own_red_die(duel):
    a, b = duel(holding("25020", red(pool="2R"), blue(pool="1R")), side(red(pool="+1MD"), hand="25020"))
    assert not a.can("play", "25020")
    a.passes()
    b.play("25020", pick("1R", among="1R +1MD"))
    assert a.pool == "2R"


def test_inquisitorius(duel):
    assert duel.problems(
        "14009", blue(subtypes="inquisitor", affiliation="villain", points=(8,)), red(points=(8,))
    )
    a, b = duel(side("14009", pool="1F"), side(red("Red", upgrade(pool="1R"), pool="2R")))
    a.use("14009")
    assert (b.pool, a["The Inquisitorius"].exhausted) == ("- 1R", True)


def test_force_affinity_counts_a_character_once(duel):
    a, b = duel(holding("14064", typed("jedi sith")), side(typed("jedi")))
    a.play("14064", 1, "B/Jedi")
    assert (a.hand, a.resources, b.damage) == (["Filler"], 6, [1])


def test_restraining_bolt_spares_upgrade_dice(duel):
    a, _ = duel(holding("24050", typed("droid", "14087", upgrade(pool="2R"), pool="1R"), red(pool="1F")))
    a.play("24050", pick(["2R"], among="2R 1F"))
    assert a.pool == "1R 1Sh 1F"


def test_restraining_bolt_goes_on_an_opposing_droid(duel):
    a, b = duel(
        holding("14087", typed("droid")), side(red(subtypes="droid"), support(subtypes="droid"), vehicle())
    )
    a.play("14087", pick("Support", among=["Red", "Support"]))
    assert b.to_act


def test_electrohammer_when_blocked(duel):
    foe = blue("Blue", upgrade(pool="1F"), pool="2R", shields=1)
    a, b = duel(side(red("Red", card("15025", pool="1MD"))), side(foe, pool="1R"))
    a.resolve("1MD", "Blue", pick("1F", among="2R 1F"))
    assert "1F" not in b.pool


@pytest.mark.parametrize("given", [0, 1])
def test_everybody_profits(duel, given):
    a, b = duel(holding("15030", resources=given))
    a.play("15030")
    assert (a.resources, b.resources, b.damage) == (0, given, [3 * given])


def test_force_heal_heals_a_different_character(duel):
    a, b = duel(side(blue("Blue", card("15047", pool="Sp"), damage=2, shields=1)), side(red(damage=3)))
    a.resolve("Sp")
    assert (a.damage, a.shields, b.damage) == ([2], [0], [1])


def test_defensive_perimeter_without_a_die(duel):
    a, b = duel(side(), side(pool="1R"), battlefield="15073")
    a.use("15073")
    assert (a.shields, b.pool, b.can("use", "15073")) == ([0], "1R", False)


@pytest.mark.parametrize(("shown", "rolls", "left"), [("1R 2R", "3MD 1F", "3MD"), ("1R", "2R", "2R")])
def test_rising_whirlwind(duel, shown, rolls, left):
    armed = blue("Blue", upgrade(subtypes="weapon"), upgrade("Second", subtypes="weapon"))
    a, b = duel(holding("15075", armed), side(pool=shown))
    a.play("15075", rolls=rolls)
    assert b.pool == left


def test_power_of_the_tribe_needs_both_to_differ(duel):
    a, b = duel(holding("15080", typed("ewok")), side(pool="2MD 2R 1MD 1F -"))
    a.play("15080", "2MD", pick("1F", among="1F -"))
    assert b.pool == "2R 1MD -"


def test_general_keeps_value_and_cost(duel):
    a, _ = duel(side(red("Red", card("16092", pool="2F"), unique=True, pool="3MD1"), resources=1))
    a.use("16092", "3R1")
    assert (a.resources, a.pool) == (3, "2F")


@pytest.mark.parametrize(("spies", "left"), [([support(subtypes="spy")], ""), ([], "1R")])
def test_boring_conversation(duel, spies, left):
    a, b = duel(holding("16097", *spies), side(typed("spy", pool="1R")))
    a.play("16097")
    assert b.pool == left


def test_ugly_gives_the_downgrade_to_a_chosen_opponent(duel):
    a, b, c = duel(holding("16102"), side(), side())
    a.play("16102", "Attach", "C")
    assert (len(b.cards("Outdated Tech")), len(c.cards("Outdated Tech"))) == (0, 1)


def test_ugly_declined(duel):
    a, _ = duel(holding("16102"))
    a.play("16102", "Discard")
    assert a.discard == ["Ugly"]


def test_ugly_sheds_downgrades(duel):
    a, b = duel(side(card("16102", downgrade(), upgrade(), pool="-")))
    a.use("16102")
    assert (a.pool, a.discard, b.discard) == ("", [], ["Downgrade"])


def test_water_of_life_is_not_resolved_twice(duel):
    a, b = duel(side(typed("witch", card("18015", pool="Sp"), damage=2)))
    a.resolve("Sp", "Witch", rolls="Sp")
    assert (a.damage, a.pool, b.to_act) == ([1], "Sp", True)


def test_iden_raises_a_piloted_vehicle_for_each_die(duel):
    a, b = duel(side(card("18018", elite=True), vehicle(), vehicle("Other", pool="1ID")))
    a.activate("18018", "Vehicle", rolls="- - 1R")
    b.passes()
    a.resolve("Vehicle:3R")
    b.passes()
    a.resolve("1ID")
    assert (a.resources, b.damage) == (3, [1])


def test_iden_joins_only_a_red_hero_leader(duel):
    assert not duel.problems("18018", red(subtypes="leader", affiliation="hero", points=(8,)))
    assert duel.problems("18018", blue(subtypes="leader", affiliation="hero", points=(8,)))


def test_bossk_moves_past_shields(duel):
    a, b = duel(side(card("18031", damage=3)), side(red(damage=3), blue(shields=2)))
    a.use("18031", "Red", "Blue", 2)
    assert (b.damage, b.shields) == ([1, 2], [0, 2])


@pytest.mark.parametrize(("resources", "dealt"), [(0, 0), (2, 2), (5, 3)])
def test_elite_mercenary(duel, resources, dealt):
    a, b = duel(side(card("18045", pool="XID"), resources=resources), side(resources=1))
    a.resolve("XID")
    assert b.damage == [dealt]


def test_chirrut_without_baze(duel):
    a, _ = duel(side(card("18046", upgrade(pool="-"), pool="-")), side("18060"))
    a.use("18046", pick("1R", among="1RD 1R"))
    assert a.pool == "1R -"


def test_chirrut_refuses_blue_abilities(duel):
    a, _ = duel(side("18046", resources=2, hand=["15047", upgrade(subtypes="ability")]))
    assert (a.can("play", "15047"), a.can("play", "Upgrade")) == (False, True)


def test_chirruts_staff_turns_an_opponents_blank(duel):
    a, b = duel(holding("18087", "18046"), side(pool="- 1R"))
    a.play("18087", "-", "1F")
    assert b.pool == "1F 1R"


def test_mission_that_never_ends_rolls_only_character_dice(duel):
    a, b = duel(side(pool="1MD"), side("18098", typed("trooper", upgrade(), elite=True, damage=19), red()))
    a.resolve("1MD", "Trooper", rolls="2R 1ID")
    b.choose("2R", "1ID")
    assert (b.resources, a.damage, "The Mission That Never Ends" in b.aside) == (2, [1], True)


def test_bo_rifle_takes_a_ranged_modifier(duel):
    a, b = duel(side(red("Red", card("18108", pool="2MD"), pool="+2RD")))
    a.resolve("2RD +2RD", "Dummy")
    assert b.damage == [4]


def test_gozanti_removes_a_shield_modifier(duel):
    a, b, c = duel(side("18112", pool="+1Sh 1R"), side(hand=1, pool="1Sh"), side(hand=2))
    a.use("18112", "C")
    assert (a.pool, len(b.hand), len(c.hand)) == ("1R", 1, 1)


@pytest.mark.parametrize(("kind", "left"), [("artillery", "1R"), ("vehicle", "1R"), ("weapon", "1ID 1R")])
def test_defensive_fire_spots_upgrades(duel, kind, left):
    a, b = duel(holding("19010", red("Red", upgrade(subtypes=kind))), side(vehicle(pool="1ID 1R")))
    a.play("19010")
    assert b.pool == left


def test_smuggling_job_skips_vehicle_upgrades(duel):
    a, _ = duel(
        holding("19033", yellow("Yellow", upgrade(subtypes="vehicle", pool="1MD")), vehicle(pool="3RD1"))
    )
    a.play("19033")
    assert (a.resources, a.pool) == (7, "1MD")


@pytest.mark.parametrize(("turn", "kept"), [(0, 2), (1, 0)])
def test_ponda_baba_defeated(duel, turn, kept):
    a, b = duel(side(card("21031", damage=11), red(pool="1MD"), hand=2), side(pool="1MD"), turn=turn)
    (b if turn else a).resolve("1MD", "Ponda Baba")
    assert len(a.hand) == kept


def test_ponda_baba_uses_the_new_value(duel):
    gear = [
        upgrade("Gun", subtypes="weapon", cost=2),
        upgrade("Dear", subtypes="equipment", cost=3),
        upgrade(),
    ]
    a, b = duel(side(card("21031", pool="-"), resources=1), side(red("Red", *gear)))
    a.use("21031", YES, rolls="2RD")
    assert (a.resources, a.pool, b.discard) == (0, "", ["Gun"])


def test_most_wanted_hits_the_hosts_player(duel):
    a, b, c = duel(holding("21033", typed("bounty-hunter")), side(red(), hand=1), side(blue(), hand=1))
    a.play("21033", "Red")
    b.activate("Red")
    a.choose(YES)
    assert (b.hand, c.hand) == ([], ["Filler"])


def test_triple_dark_attack_makes_the_opponent_the_activator(duel):
    a, b = duel(holding("15032"), side(red("Red", "21033"), hand=1))
    a.play("15032", YES)
    assert b.hand == []


@pytest.mark.parametrize(("others", "format"), [(["23046"], "all"), ([], "INF")])
def test_general_offers_the_reroll_symbol(duel, others, format):
    team = side(red("Red", "16092", unique=True, pool="1MD"), *others)
    a, b = duel(team, side(pool="3MD"), format=format)
    a.use("16092", "1Re", ["3MD"], rolls="1R")
    assert b.pool == "1R"


def test_rex_takes_a_battlefield_that_nobody_controls(duel):
    rex = holding(vehicle(color="red"), card("18063", pool="1RD"))
    a, _, c = duel(rex, side(red(damage=19)), side(), control=1)
    a.resolve("1RD", "Red")
    c.passes()
    a.play("Vehicle", YES)
    assert a.player.has_battlefield
