"""A random sample of the fan sets, tested at its edges from the printed text alone."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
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


def stuck(pool="1R"):
    """A vehicle whose resource sides cannot be removed."""
    return vehicle("Stuck", "18084", pool=pool)


@pytest.mark.parametrize(("subtype", "left"), [("sith", 0), ("inquisitor", 0), ("jedi", 2)])
def test_peace_is_a_lie_strips_every_player(duel, subtype, left):
    mine = blue(subtypes=subtype, shields=2)
    a, b, c = duel(holding("14005", mine, fallen=red()), side(typed("sith", shields=2)), side(red(shields=2)))
    a.play("14005")
    assert a.shields == b.shields == c.shields == [left]


def test_peace_is_a_lie_needs_an_all_blue_team(duel):
    a, _ = duel(holding("14005", blue(subtypes="sith"), red()))
    assert not a.can("play", "14005")


def test_bala_tik_detects_and_shields_on_any_claim(duel):
    a, b, _ = duel(side("14021"), side(hand=2, detected=1), side())
    a.activate("14021", "B")
    assert len(b.detected) == 2
    b.claim()
    a.choose(YES, "B")
    assert a.shields == [2]


def test_bala_tik_counts_one_opponent(duel):
    a, _, _ = duel(side("14021"), side(detected=1), side(detected=2))
    a.claim(YES, "C")
    assert a.shields == [2]


@pytest.mark.parametrize(("host", "alone"), [(yellow, True), (red, False)])
def test_kyuzo_petar_alone(duel, host, alone):
    a, _ = duel(side(host("Host", card("14029", pool="+2MD"))))
    assert a.can("resolve") == alone


def test_kyuzo_petar_leads_or_follows(duel):
    a, b = duel(side(yellow("Host", card("14029", pool="+2MD"), pool="1MD")), side(red()))
    a.resolve("1MD +2MD", "Red")
    assert b.damage == [3]
    a, b = duel(side(yellow("Host", card("14029", pool="+2MD"), pool="+1MD")), side(red()))
    a.resolve(["Kyuzo Petar", "+1MD"], "Red")
    assert b.damage == [3]


@pytest.mark.parametrize(
    ("color", "choices", "piles"),
    [("blue", (YES, YES), (1, 0, 0)), ("red", (YES,), (0, 1, 0)), ("red", (NO,), (0, 0, 1))],
)
def test_sifo_dyas(duel, color, choices, piles):
    a, _ = duel(side("14032", deck=event(color=color)))
    a.activate("14032", *choices)
    assert (len(a.hand), len(a.discard), len(a.deck)) == piles


def test_sifo_dyas_with_an_empty_deck(duel):
    a, b = duel(side("14032", deck=0))
    a.activate("14032")
    a.skip()
    assert (a.hand, b.to_act) == ([], True)


def test_cals_lightsaber_turns_and_copies(duel):
    a, b = duel(side(card("14031", card("14037", pool="-"))), side(red()))
    a.use("14037", "1Sh", YES, rolls="2MD")
    assert a.pool == "1Sh 2MD"
    b.passes()
    a.resolve("2MD", "Red")
    assert (a.pool, len(a["Cal Kestis' Lightsaber"].dice)) == ("1Sh", 1)


def test_cals_lightsaber_copies_on_another_host(duel):
    a, _ = duel(side(red("Red", card("14037", pool="-"))))
    a.use("14037", YES, rolls="2MD")
    assert a.pool == "- 2MD"


@pytest.mark.parametrize("pool", ["", "+3MD"])
def test_cals_lightsaber_needs_a_harmless_side(duel, pool):
    a, _ = duel(side(red("Red", card("14037", pool=pool))))
    a.use("14037")
    assert a.pool == pool


@pytest.mark.parametrize(("host", "damage", "shields"), [(card("14040"), 3, 2), (red(), 1, 0)])
def test_cassians_blaster(duel, host, damage, shields):
    armed = card(host.name, card("14046", pool="2RD"))
    a, b = duel(side(armed), side(blue(shields=2)))
    a.use("14046", "Blue")
    assert (b.damage, b.shields, a.pool) == ([damage], [shields], "")


@pytest.mark.parametrize("pool", ["+3RD1", "1R", ""])
def test_cassians_blaster_needs_a_plain_ranged_side(duel, pool):
    a, b = duel(side(red("Red", card("14046", pool=pool)), resources=2))
    a.use("14046")
    assert (a.pool, a.resources, b.to_act) == (pool, 2, True)


def test_cassians_blaster_redeploys(duel):
    a, b = duel(side(pool="1MD"), side(red("Red", "14046", damage=19), blue()))
    a.resolve("1MD", "Red")
    b.choose("Blue")
    assert b.in_play == ["Blue", "Cassian's Blaster"]


def test_master_of_disguise_borrows_subtypes_and_resolves_their_die(duel):
    a, b = duel(holding("14048", typed("spy"), red()), side(typed("sith", pool="2R"), blue(pool="1R")))
    a.play("14048", pick("Spy", among=["Spy"]), "Sith")
    b.passes()
    a.activate("Spy", rolls="- Sp1")
    b.passes()
    a.resolve("Sp1", "2R")
    assert (a.resources, b.pool) == (5, "1R")


def test_master_of_disguise_with_no_die_to_resolve(duel):
    a, b = duel(side(typed("spy", card("14048", pool="Sp1")), resources=1), side(pool="2R"))
    a.resolve("Sp1")
    assert (a.resources, b.pool) == (0, "2R")


def test_greez_guesses_right(duel):
    a, _ = duel(side("14050", deck=event(cost=3), pool="-"))
    a.activate("14050", ["Guess", "Piloting"], 3)
    a.choose(["Dummy:-", "Greez Dritus:-"], "2R", "1R")
    assert (a.pool, a.deck) == ("2R 1R", ["Event"])


def test_greez_guesses_wrong(duel):
    a, _, c = duel(side("14050", deck=event(cost=3), pool="2R"), side(), side())
    a.activate("14050", ["Guess", "Piloting"], 2, "C")
    c.choose("2R")
    assert a.pool == "-"


def test_greez_with_an_empty_deck(duel):
    a, _ = duel(side("14050", deck=0))
    a.activate("14050", ["Guess", "Piloting"], 0)
    assert a.pool == ""


@pytest.mark.parametrize(("elite", "damage"), [(True, 2), (False, 0)])
def test_saw_hurts_for_each_die(duel, elite, damage):
    a, _ = duel(side(card("14052", elite=elite)))
    a.activate("14052")
    a.skip()
    assert a.damage == [damage]


def test_saw_hurts_when_an_opponent_rerolls(duel):
    a, b = duel(holding("19016"), side(card("14052", elite=True, pool="-")))
    a.play("19016", rolls="3ID")
    assert (a.damage, b.damage) == ([0], [1])


def test_saw_hurts_when_turned(duel):
    a, _ = duel(side(card("14052", pool="- 3ID"), support(pool="1F")))
    a.resolve("1F", "-", "3Dr")
    assert a.damage == [1]


def test_explosive_cocktail(duel):
    a, b = duel(holding("14054", pool="2ID 1RD"), side(pool="3MD"))
    a.play("14054", pick("3MD", among="1RD 3MD"))
    assert (b.damage, b.pool, a.pool) == ([2], "", "1RD")


@pytest.mark.parametrize("pool", ["2ID1", "+2ID", "2RD"])
def test_explosive_cocktail_without_a_resolvable_die(duel, pool):
    a, b = duel(holding("14054", pool=pool, resources=1), side(pool="3MD"))
    a.play("14054")
    assert (a.pool, b.pool) == (pool, "3MD")


def test_stinger_mantis_cycles_when_activated(duel):
    a, _ = duel(side("14058", hand=event()))
    a.activate("14058", YES)
    assert (a.hand, a.discard) == (["Filler"], ["Event"])


@pytest.mark.parametrize(("victim", "left"), [("B", (2, 3)), ("C", (3, 1))])
def test_stinger_mantis_compares_with_the_victim(duel, victim, left):
    a, b, c = duel(side("14058"), side(resources=3), side(red(), blue(), resources=3))
    a.use("14058", victim)
    assert (b.resources, c.resources, a.hand) == (*left, [])


def test_stinger_mantis_must_be_ready(duel):
    a, b = duel(side(card("14058", exhausted=True)), side(resources=2))
    a.use("14058")
    assert b.resources == 2


def test_burned_discards_titles_now_and_later(duel):
    titled = red("Red", upgrade("Old", subtypes="title"), upgrade())
    a, b = duel(holding("14076", resources=1), side(titled, hand=upgrade("New", subtypes="title")))
    a.play("14076")
    b.play("New", "Red")
    assert (b.discard, b.in_play) == (["New", "Old"], ["Red", "Upgrade"])


def test_burned_is_bought_off_by_a_third_player(duel):
    titled = red("Red", upgrade(subtypes="title"))
    a, b, c = duel(holding("14076", resources=1), side(titled, resources=2), side(resources=2))
    a.play("14076", "Red")
    b.choose(NO)
    c.choose(YES)
    assert (a.discard, b.discard, b.resources, c.resources) == (["Burned"], [], 2, 0)


def test_tailed_discards_itself_to_turn(duel):
    a, b = duel(side(), side(red("Red", "14077", upgrade(), elite=True)), turn=1)
    b.activate("Red", pick("1R", among="1R 2R"), rolls="1R 2R 3MD")
    a.choose(YES, "-")
    assert (b.pool, a.discard) == ("- 2R 3MD", ["Tailed"])


def test_tailed_spots_and_stays(duel):
    a, b = duel(side(blue(exhausted=True)), side(red("Red", "14077")), turn=1)
    b.activate("Red", rolls="2R")
    a.choose(YES, "spot", "-")
    assert (b.pool, a.discard) == ("-", [])


def test_tailed_on_a_diceless_character(duel):
    a, b = duel(side(), side(red("Red", "14077", sides="")), turn=1)
    b.activate("Red")
    assert (a.to_act, a.discard) == (True, [])


@pytest.mark.parametrize(("cost", "gained"), [(2, 1), (3, 2)])
def test_selling_intel(duel, cost, gained):
    a, _, c = duel(holding("14081", resources=0, detected=1), side(hand=1), side(detected=event(cost=cost)))
    a.play("14081")
    assert (a.resources, c.detected, c.hand) == (gained, [], ["Event"])


def test_sneaky_diversion_swaps_ones_own_card(duel):
    a, _ = duel(holding("14088", detected=event(), deck=[support(), upgrade()]))
    a.play("14088")
    assert (a.hand, a.detected, a.deck) == (["Support"], ["Support"], ["Event", "Upgrade"])


def test_sneaky_diversion_with_an_empty_deck(duel):
    a, b = duel(holding("14088"), side(detected=event(), deck=0))
    a.play("14088")
    assert (b.detected, b.deck) == (["Event"], [])


def test_savage_flips_and_keeps_his_state(duel):
    a, _ = duel(side(card("15004A", upgrade(), damage=4, elite=True), hand=1, resources=3))
    a.use("15004A")
    savage = a["Savage Opress"]
    assert (savage.code, len(savage.dice), a.damage, a.resources, a.hand) == ("15004B", 2, [4], 0, [])


@pytest.mark.parametrize(("hand", "resources"), [(0, 3), (1, 2)])
def test_savage_needs_both_payments(duel, hand, resources):
    a, _ = duel(side("15004A", hand=hand, resources=resources))
    a.use("15004A")
    assert (a["Savage Opress"].code, a.resources) == ("15004A", resources)


def test_savage_guards_and_teams_up(duel):
    a, b = duel(side("15004A"), side(pool="3RD"))
    a.activate("15004A", "3RD")
    assert (a.damage, b.pool, duel.points("15004A", "15003A")) == ([3], "", 17)


def test_tenth_brother_uses_an_opposing_special(duel):
    a, b = duel(side(card("15005", pool="Sp")), side(red("Red", "01059", shields=1)))
    a.resolve("Sp", "Red")
    assert (b.damage, b.shields) == ([2], [1])


def test_tenth_brother_does_not_loop_with_his_twin(duel):
    a, b = duel(side(card("15005", pool="Sp")), side("15005"))
    a.resolve("Sp")
    assert (a.pool, b.to_act) == ("", True)


def test_tenth_brother_borrows_specials_that_name_their_die(duel):
    a, b = duel(side(card("15005", pool="Sp"), red(pool="1Sh")), side(blue("Blue", "18058")))
    a.resolve("Sp")
    a.skip()
    assert (b["Sentinel Lightsaber"].exhausted, b.pool) == (True, "")
    a, b = duel(side(card("15005", pool="Sp")), side("21079"))
    a.resolve("Sp", "side")
    a.skip()
    assert (a.pool, b.pool) == ("", "")


def test_vader_plays_an_ability_from_the_pile(duel):
    piles = {"discard": [upgrade("Power", subtypes="ability", cost=3), upgrade()], "resources": 1}
    a, _ = duel(side(card("15010B", pool="Sp"), **piles))
    a.resolve("Sp", "Power", rolls="2R")
    assert (a.pool, a.resources, a.discard) == ("2R", 0, ["Upgrade"])


def test_vader_cannot_pay(duel):
    a, _ = duel(side(card("15010B", pool="Sp"), hand=upgrade(subtypes="ability", cost=3)))
    a.resolve("Sp")
    assert (a.pool, a.hand) == ("", ["Upgrade"])


@pytest.mark.parametrize("ability", [upgrade(subtypes="ability", sides=""), event(subtypes="ability")])
def test_vader_plays_a_diceless_ability(duel, ability):
    a, _ = duel(side(card("15010B", pool="Sp"), hand=ability))
    a.resolve("Sp", ability.name.name)
    assert (a.pool, a.hand) == ("", [])


def test_nightsister_assassins(duel):
    a, b = duel(holding("15012", typed("witch")), side(red("Red", curse()), blue("Blue", downgrade())))
    a.play("15012", pick("Red", among=["Red"]))
    assert b.damage == [1, 0]


def test_nightsister_assassins_need_ones_own_witch(duel):
    a, _ = duel(holding("15012"), side(typed("witch")))
    assert not a.can("play", "15012")


def test_skreek_pays_to_remove(duel):
    a, b = duel(side("15028", resources=1), side(pool="+2MD 1R"))
    a.activate("15028", ["Spend", "Piloting"], YES, rolls="2RD")
    assert (a.resources, b.pool) == (0, "1R")


@pytest.mark.parametrize(("resources", "rolls"), [(0, "2RD -"), (1, "- 2RD")])
def test_skreek_needs_his_own_die_and_a_resource(duel, resources, rolls):
    a, b = duel(side(card("15028", upgrade()), resources=resources), side(pool="2MD"))
    a.activate("15028", ["Spend", "Piloting"], rolls=rolls)
    assert (b.pool, b.to_act) == ("2MD", True)


def test_ziro_plays_from_a_short_deck(duel):
    a, b = duel(side("15029", deck=[downgrade(cost=1), event()], resources=1), side(red(), blue()))
    a.use("15029", "Downgrade", "Red")
    assert (b.damage, a.deck, a.resources) == ([1, 0], ["Event"], 0)


def test_ziro_buries_four_when_he_finds_nothing(duel):
    a, _ = duel(side("15029", deck=[*[event()] * 4, downgrade()]))
    a.use("15029")
    a.skip()
    assert a.deck == ["Downgrade", *["Event"] * 4]


def test_ziro_with_an_empty_deck(duel):
    a, b = duel(side("15029", deck=0), side(red()))
    a.use("15029")
    assert b.damage == [0]


def test_dak_moves_a_shield_to_a_support(duel):
    a, _ = duel(side(card("15052", shields=1), support()))
    a.activate("15052", ["shield", "Piloting"], "move", "Support")
    assert (a.shields, a["Support"].shields) == ([0], 1)


def test_dak_gives_only_to_his_own(duel):
    a, _ = duel(side("15052", red()))
    a.activate("15052", ["shield", "Piloting"], "give", pick("Red", among=["Red", "Dak Ralter"]))
    assert a.shields == [0, 1]


def test_k3po_returns_at_its_cost(duel):
    a, b = duel(side(discard="15056", resources=1), side(), turn=1)
    b.claim()
    a.choose("K-3PO")
    assert (a.resources, "K-3PO" in a.in_play) == (0, True)


@pytest.mark.parametrize(("turn", "resources"), [(0, 1), (1, 0)])
def test_k3po_stays_in_the_pile(duel, turn, resources):
    seats = list(duel(side(discard="15056", resources=resources), side(), turn=turn))
    seats[turn].claim()
    assert seats[0].discard == ["K-3PO"]


def test_k3po_uses_an_opposing_battlefield(duel):
    a, b = duel(side("15056"), side(), battlefield="05178", control=1)
    a.use("15056")
    assert (a.resources, a.hand, b.resources, a.discard) == (1, ["Filler"], 0, ["K-3PO"])


def test_k3po_repeats_a_power_action(duel):
    a, b = duel(side("15056", deck=[event(), support()]), side(), battlefield="18109")
    a.use("18109")
    b.passes()
    a.use("15056", "Undercity")
    assert (a.hand, a.deck) == ([], ["Event", "Support"])


def test_rako_ignores_restrictions_of_blue_upgrades_only(duel):
    a, _ = duel(side("15066", red(), hand=["01057", "16093"], resources=5))
    assert not a.can("play", "16093")
    a.play("01057", pick("Obi-Wan Kenobi", among=["Obi-Wan Kenobi"]))
    assert a.resources == 2


@pytest.mark.parametrize(("held", "gained"), [(event(), 1), (support(), 0)])
def test_rako_detects_two(duel, held, gained):
    a, b = duel(side("15066", detected=1), side(hand=[held, upgrade()]))
    a.activate("15066", ["Detect", "Gain"])
    assert (len(b.detected), a.resources) == (2, gained)


def test_electrostaff_needs_a_common_subtype(duel):
    a, _ = duel(holding("15095", typed("jedi spy"), typed("spy sith"), typed("sith jedi")))
    b, _ = duel(holding("15095", typed("jedi spy"), typed("spy")))
    assert (a.can("play", "15095"), b.can("play", "15095")) == (False, True)


def test_electrostaff_cheapens_only_its_hosts_dice(duel):
    a, _ = duel(side(red("Red", "15095", upgrade(pool="3R2"), pool="2R1"), blue(pool="4R1")))
    assert not a.can("resolve", "Blue")
    a.resolve("Red")
    a.resolve("Upgrade")
    assert a.resources == 4


@pytest.mark.parametrize(("elite", "left"), [(True, ""), (False, "1R")])
def test_fury_reads_the_points_paid(duel, elite, left):
    a, b = duel(holding("15096", red(points=(14, 17), elite=elite)), side(blue(points=(20,), pool="1R")))
    a.play("15096")
    assert b.pool == left


def test_why_take_the_chance_hurts_another(duel):
    a, b = duel(holding("16007", typed("sith"), red(shields=1)), side(pool="2MD"))
    a.play("16007")
    assert (a.damage, a.shields, b.pool) == ([0, 0], [0, 0], "-")


@pytest.mark.parametrize("team", [[typed("sith")], [red(), blue()]])
def test_why_take_the_chance_needs_the_damage(duel, team):
    a, b = duel(holding("16007", *team), side(pool="2MD"))
    a.play("16007")
    assert (sum(a.damage), b.pool) == (0, "2MD")


def test_overwhelming_forces(duel):
    crowd = side(red(), blue(), yellow(exhausted=True))
    a, b, c = duel(holding("16019", red(), blue()), side(), crowd)
    a.play("16019", "C")
    assert (b.damage, c.damage) == ([0], [2, 2, 0])


def test_overwhelming_forces_needs_more_ready(duel):
    a, _ = duel(holding("16019", red(), blue(exhausted=True)))
    assert not a.can("play", "16019")


def test_outland_tie_is_cheaper_once(duel):
    a, _ = duel(holding("16022", "16022", "16022", resources=1))
    a.play("16022")
    assert (a.resources, a.to_act) == (0, True)


def test_outland_tie_ignores_hand_and_opponent(duel):
    a, _ = duel(side(hand=["16022"] * 2, resources=1), side("16022"))
    assert not a.can("play", "16022")


def test_outland_tie_allows_four(duel):
    team = red(affiliation="villain")
    assert [bool(duel.problems(team, cards=["16022"] * n)) for n in (4, 5)] == [False, True]


def test_dissuade_renews(duel):
    a, b = duel(side(blue(), discard="16042", resources=2), side(blue(pool="1R"), red(pool="2R")))
    a.play("16042")
    assert (b.pool, a.resources, a.aside) == ("1R", 0, ["Dissuade"])


@pytest.mark.parametrize(("exhausted", "gained"), [(False, 1), (True, 0)])
def test_tranquility(duel, exhausted, gained):
    a, _ = duel(holding("16044", red(exhausted=exhausted), resources=0))
    a.play("16044")
    assert (a.resources, a["Red"].exhausted, a.pool) == (gained, True, "")


def test_tranquility_plays_when_milled(duel):
    a, b, _ = duel(side(), side(deck=["16044", event()]), side(), battlefield="01165")
    a.claim(YES)
    b.choose(YES)
    assert (b.resources, b.discard) == (1, ["Event", "Tranquility"])


def test_tranquility_ignores_a_discard_from_hand(duel):
    a, b = duel(side(pool="1Dc"), side(hand="16044"))
    a.resolve("1Dc")
    assert (b.resources, b.to_act) == (0, True)


def test_falcon_lets_rey_pilot(duel):
    a, b = duel(side("16046", "01038"), side(red()))
    a.activate("01038", "Millennium Falcon", "Red")
    assert (a.pool, b.shields) == ("- -", [1])


def test_falcon_ignores_their_rey_and_a_yellow_pilot(duel):
    a, b = duel(side("16046", "15028"), side("01038", vehicle()))
    a.activate("15028", ["Spend", "Piloting"], "Millennium Falcon")
    b.activate("01038")
    assert (a.shields, b.pool, a.to_act) == ([0], "-", True)


def test_ahsokas_lightsabers_pair_up(duel):
    a, b = duel(holding("16049", card("16038", card("16049", pool="1R"))))
    a.play("16049", "Ahsoka Tano")
    b.passes()
    a.resolve("Ahsoka Tano's Lightsaber")
    assert (a.resources, len(a.cards("Ahsoka Tano's Lightsaber"))) == (6, 2)


def test_ahsokas_lightsaber_elsewhere(duel):
    weapons = [upgrade(subtypes="weapon")] * 2
    a, _ = duel(holding("16049", red("Red", card("16049", pool="1R"), *weapons), "16038"))
    assert not a.can("play", "16049")
    a.resolve("1R")
    assert a.resources == 7


@pytest.mark.parametrize(("color", "choices", "shields"), [("blue", [YES], 3), ("red", [], 2)])
def test_ki_adi_mundis_lightsaber(duel, color, choices, shields):
    a, _ = duel(side(red(shields=2), hand=["16050", event(color=color)], resources=1))
    a.play("16050", *choices)
    a.skip()
    assert a.shields == [shields]


def test_wedge_counts_only_character_dice_just_rolled(duel):
    a, _ = duel(side(card("16053", pool="-"), typed("pilot", upgrade(), elite=True)))
    a.activate("Pilot", YES, rolls="- 1R -")
    assert a.shields == [0, 1]


def test_wedge_ignores_others(duel):
    a, b = duel(side("16053", red()), side(typed("pilot")))
    a.activate("Red")
    b.activate("Pilot")
    assert (a.to_act, a.shields, b.shields) == (True, [0, 0], [0])


def test_wedges_x_wing_shields_him_and_marks_a_card(duel):
    a, b = duel(side("16053", "16061"), side(red("Red", upgrade())))
    a.activate("16053", rolls="1R -")
    a.choose("Wedge's X-Wing", YES, "Upgrade")
    assert (a.shields, b["Upgrade"].damage) == ([1], 1)


def test_wedges_x_wing_discards_a_damaged_card(duel):
    theirs = [support("Hit", cost=1, damage=1), support("Free", cost=0), support("Dear", cost=2, damage=1)]
    a, b = duel(side(card("16061", pool="-")), side(*theirs))
    a.use("16061", pick("Hit", among=["Hit", "Free"]))
    assert (a.pool, b.discard) == ("", ["Hit"])


def test_wedges_x_wing_needs_its_die(duel):
    a, b = duel(side("16061"), side(support(cost=1, damage=1)))
    a.use("16061")
    assert b.discard == []


def test_nimble_fingers(duel):
    mine = yellow("Yellow", upgrade(color="yellow", pool="1R"), pool="-")
    a, _, _ = duel(holding("16070", mine, red(pool="1F")), side(), side(pool="+1MD"))
    a.play("16070", "3RD")
    assert sorted(a.pool.split()) == ["1F", "1R", "3RD"]


def test_nimble_fingers_does_not_add_up_opponents(duel):
    a, _, _ = duel(holding("16070", yellow(pool="1ID")), side(pool="1MD"), side(pool="1MD"))
    assert not a.can("play", "16070")


def test_stay_ahead(duel):
    a, b = duel(side("16072", pool="-"), side(red()))
    a.claim(YES, "Red")
    assert (a.pool, b.damage) == ("", [2])


def test_stay_ahead_needs_the_removal(duel):
    a, b = duel(side("16072", stuck()), side(red()))
    a.claim()
    assert (b.damage, b.to_act) == ([0], True)


def test_plan_ahead_takes_three_symbols(duel):
    team = red(pool="1R 2R"), red("Two", pool="1Dr 1Dc"), red("Three", pool="1ID"), blue(pool="1Sh")
    a, b = duel(holding("16088", *team, resources=0), side(resources=1))
    a.play("16088", "2R", pick("1Dr", among="1Dr 1Dc 1ID"), "1ID")
    assert (a.resources, b.resources, b.damage, a.pool) == (2, 0, [1], "1R 1Dc 1Sh")


def test_plan_ahead_may_stop(duel):
    a, _ = duel(holding("16088", red(pool="1R")))
    a.play("16088", NO)
    assert a.pool == "1R"


def test_supply_team_banks_and_spends(duel):
    a, b = duel(side(card("16091", tokens={"resource": 1}), pool="- 1R"))
    a.use("16091", "-")
    b.passes()
    a.resolve("1R", YES)
    assert (a.resources, a.discard) == (3, ["Supply Team"])


def test_supply_team_without_a_die(duel):
    a, _ = duel(side("16091"))
    a.use("16091")
    assert not a["Supply Team"].tokens


def test_medal_of_bravery_needs_a_unique_trooper(duel):
    team = typed("trooper"), red(unique=True), blue(unique=True, subtypes="trooper")
    a, _ = duel(holding("16093", *team))
    a.play("16093", pick("Blue", among=["Blue"]))
    assert a.resources == 4


def test_medal_of_bravery_raises_character_dice_and_modifiers(duel):
    a, _ = duel(side(red("Red", "16093", upgrade(pool="2R"), pool="1R +1R")))
    a.resolve("2R +1R")
    a.resolve("1R")
    assert a.resources == 6


def test_vibroblade_takes_a_second_die(duel):
    a, b = duel(side(red("Red", card("16105", pool="1MD"), pool="2RD")), side(blue(shields=3)))
    a.use("16105", "2RD", "2RD", "Blue", "Blue")
    assert (b.damage, b.shields) == ([3], [3])


def test_vibroblade_takes_a_modifier(duel):
    a, b = duel(side(red("Red", card("16105", pool="1MD"), pool="+2MD")), side(blue(shields=3)))
    a.use("16105", "+2MD", "Blue")
    assert (b.damage, b.shields) == ([3], [3])


def test_vibroblade_modifies_the_other_die(duel):
    a, b = duel(side(red("Red", card("16105", pool="+2MD"), pool="1MD")), side(blue(shields=3)))
    a.use("16105", "1MD", "Blue")
    assert (b.damage, b.shields) == ([3], [3])


def test_grievous_focuses_droids(duel):
    a, _ = duel(side(card("18017", pool="1F"), typed("droid", pool="- 1R"), red(pool="1Dc")))
    a.resolve("1F", YES, pick(["-", "1R"], among="- 1R"), "2R", "3MD")
    assert a.pool == "2R 3MD 1Dc"


def test_grievous_rolls_a_droid_die(duel):
    a, _ = duel(side(card("18017", shields=1), support(subtypes="droid")), side(typed("droid")))
    a.use("18017", rolls="2R")
    assert (a.pool, a.shields, a["Support"].exhausted) == ("2R", [0], False)


def test_grievous_kills_the_droid_that_he_wanted(duel):
    a, _ = duel(side("18017", typed("droid", damage=19)))
    a.use("18017", {"Droid": 1})
    assert (a.pool, a.in_play) == ("", ["General Grievous"])


def test_crucial_intel_counts_card_effects_only(duel):
    a, b = duel(side("18025", pool="1Dc"), side(hand=3), battlefield="01170")
    a.resolve("1Dc")
    assert (b.to_act, a["Crucial Intel"].tokens) == (True, {})
    b.passes()
    a.claim(YES, ["Filler", "Filler"])
    a.skip()
    assert a["Crucial Intel"].tokens == {"resource": 2}


def test_crucial_intel_counts_their_own_card_effect(duel):
    a, b = duel(side("18025"), side("14058", hand=event()), turn=1)
    b.activate("14058", YES)
    assert a["Crucial Intel"].tokens == {"resource": 1}


def test_crucial_intel_gives_two_actions(duel):
    a, b = duel(side(card("18025", tokens={"resource": 3}), red(), blue(), yellow()))
    a.use("18025")
    a.activate("Red")
    a.activate("Blue")
    assert (b.to_act, a["Crucial Intel"].tokens) == (True, {})


def test_crucial_intel_discounts_each_leader(duel):
    leaders = [red(name, subtypes="leader", points=(10,), affiliation="villain") for name in ("One", "Two")]
    assert duel.points("18025", *leaders) == 20


def test_death_watch_guards_with_any_leader(duel):
    a, b = duel(side("18032", support(subtypes="leader")), side(pool="2RD"))
    a.activate("18032", "2RD")
    assert (a.damage, b.pool) == ([2], "")
    a, b = duel(side("18032"), side(typed("leader", pool="2RD")))
    a.activate("18032")
    assert b.to_act


def test_death_watch_strikes_only_for_its_own_removal(duel):
    a, b = duel(holding("19029", card("18032", pool="2RD")), side(card("18032", pool="1RD")))
    a.play("19029")
    assert (a.damage, b.damage, b.pool) == ([0], [1], "")


def test_lawless_cuts_down_to_three(duel):
    a, b = duel(holding("18037", yellow()), side(red(pool="1R 2R"), blue(pool="1MD 2MD"), yellow(pool="1F")))
    a.play("18037", "1R")
    b.choose("1F")
    assert b.pool == "2R 1MD 2MD"


def test_lawless_stops_at_dice_that_cannot_go(duel):
    a, b = duel(holding("18037", yellow()), side(*[stuck()] * 4, red(pool="1MD 2MD")))
    a.play("18037", "1MD")
    assert b.pool == "1R 1R 1R 1R"


def test_lawless_needs_the_first_removal(duel):
    a, b = duel(holding("18037", red()), side(red(pool="1R 2R"), blue(pool="1MD 2MD")))
    a.play("18037")
    assert b.pool == "1R 2R 1MD 2MD"


def test_trick_lets_them_choose(duel):
    a, b = duel(side(yellow(), hand=["18038", event(cost=2)]), side(red(pool="2R 2MD"), blue(pool="1R")))
    a.play("18038")
    b.choose(pick("2R", among="2R 2MD"))
    assert (b.pool, a.hand) == ("2MD 1R", ["Event"])


def test_trick_with_an_empty_hand(duel):
    a, b = duel(holding("18038", yellow()), side(pool="-"))
    a.play("18038")
    assert b.pool == "-"


def test_black_stall_station(duel):
    a, b = duel(holding("19029", "18040", yellow(pool="1R")), side(pool="1R"))
    a.play("19029", YES)
    assert b.damage == [1]


@pytest.mark.parametrize("event_code", ["19029", "16042"])
def test_black_stall_station_stays_quiet(duel, event_code):
    team = [red(pool="1R")] if event_code == "19029" else [blue(), yellow()]
    a, b = duel(holding(event_code, "18040", *team), side(pool="1R"))
    a.play(event_code)
    assert (b.pool, b.damage, b.to_act) == ("", [0], True)


def test_plo_koon_spends_a_shield(duel):
    a, _ = duel(side("18049", typed("pilot", shields=1), red(shields=1), hand=vehicle(cost=2), resources=1))
    a.use("18049", "Vehicle")
    assert (a.shields, a.resources, "Vehicle" in a.in_play) == ([0, 0, 1], 0, True)


def test_plo_koon_pilots(duel):
    a, _ = duel(side("18049", vehicle()))
    a.activate("18049", "Vehicle")
    assert a.pool == "- -"


def test_plo_koon_needs_a_shielded_pilot(duel):
    a, _ = duel(side("18049", red(shields=1), hand=vehicle()))
    a.use("18049")
    assert (a.hand, a.shields) == (["Vehicle"], [0, 1])


def test_i_have_you(duel):
    a, _ = duel(holding("18055", red(), red("Twin"), blue()))
    a.play("18055", "Red", "Blue", pick("Blue", among=["Red", "Blue"]))
    assert (a.pool, a.shields, a["Twin"].exhausted) == ("- -", [0, 0, 2], False)


@pytest.mark.parametrize("other", [red("Twin"), blue(exhausted=True)])
def test_i_have_you_needs_a_pair(duel, other):
    a, _ = duel(holding("18055", red(), other))
    a.play("18055")
    a.skip()
    assert a.shields == [0, 0]


def test_sentinel_lightsaber_shields_when_played(duel):
    a, b = duel(holding("18058"), side(red()))
    a.play("18058", "Red")
    assert b.shields == [1]


def test_sentinel_lightsaber_keeps_both_dice(duel):
    a, _ = duel(side(red("Red", card("18058", pool="Sp"), pool="2Sh")))
    a.resolve("Sp", "Red", rolls="1MD")
    assert (sorted(a.pool.split()), a.shields) == (["1MD", "2Sh"], [2])


def test_sentinel_lightsaber_exhausted_only_rerolls(duel):
    a, _ = duel(side(red("Red", card("18058", pool="Sp", exhausted=True), pool="2Sh")))
    a.resolve("Sp", rolls="1MD")
    assert (sorted(a.pool.split()), a.shields) == (["1MD", "2Sh"], [0])


def test_smuggling_compartment_guards_resources(duel):
    ship = vehicle("Ship", card("18084", pool="2R"), mod(pool="1MD"), pool="+1R")
    a, b = duel(holding("16042", blue()), side(ship, red(pool="1R")))
    a.play("16042", pick("1R", among="1MD 1R"))
    assert "Red" not in [die.name for die in b.player.pool]


def test_smuggling_compartment_needs_a_vehicle_support(duel):
    a, _ = duel(holding("18084", support(), red("Red", upgrade(subtypes="vehicle"))), side(vehicle()))
    assert not a.can("play", "18084")


def test_ataru_mastery_replaces_a_form(duel):
    a, _ = duel(holding("18093", blue("Blue", upgrade(subtypes="form")), red()))
    a.play("18093", "Blue", "Upgrade", "Red")
    assert (a.discard, a.shields) == (["Upgrade"], [0, 2])


@pytest.mark.parametrize("shields", [2, 3])
def test_ataru_mastery_counts_up_to_the_limit(duel, shields):
    a, b = duel(side(blue("Blue", card("18093", pool="Sp"), shields=shields)), side(red()))
    a.resolve("Sp", "Blue", "Red")
    assert (a.shields, b.damage) == ([3], [3])


def test_i_am_no_jedi_changes_the_symbol(duel):
    a, b = duel(holding("18096", blue(), red(pool="3R1")), side(yellow()))
    a.play("18096", "3RD1", "Yellow")
    assert (a.resources, b.damage, a.hand) == (4, [3], ["Filler"])


def test_i_am_no_jedi_draws_without_blue(duel):
    a, _ = duel(holding("18096", red(pool="3R")))
    a.play("18096")
    assert (a.pool, a.hand) == ("3R", ["Filler"])


def test_undercity(duel):
    a, b = duel(side(hand=event(), deck=[support(), upgrade()]), battlefield="18109")
    a.use("18109", "Event")
    b.claim(YES)
    assert (a.hand, a.deck, b.hand) == (["Support"], ["Upgrade", "Event"], ["Filler"])


def test_undercity_with_an_empty_deck(duel):
    a, _ = duel(side(hand=event(), deck=0), battlefield="18109")
    a.use("18109")
    assert (a.hand, a.deck) == (["Event"], [])


@pytest.mark.parametrize(("number", "roll"), [(0, "-"), (2, "2R")])
def test_i_have_foreseen_it(duel, number, roll):
    a, b = duel(holding("19013"), side(red(pool="1R")))
    a.play("19013", number, "Red", rolls=roll)
    assert (b.pool, b.damage) == ("", [1])


def test_i_have_foreseen_it_misses(duel):
    a, b = duel(holding("19013"), side(red(pool="1R")))
    a.play("19013", 1, rolls="2R")
    assert (b.pool, b.damage) == ("2R", [0])


def test_i_have_foreseen_it_hurts_though_the_die_stays(duel):
    a, b = duel(holding("19013"), side(stuck(), red()))
    a.play("19013", 2, "Red", rolls="2R")
    assert (b.pool, b.damage) == ("2R", [1])


def test_lack_of_vision_repeats_on_another_die(duel):
    a, b = duel(holding("19016", pool="1F"), side(pool="3MD"))
    a.play("19016", "3MD", "1F", rolls="- 2R")
    assert (a.pool, b.pool, b.to_act) == ("2R", "-", True)


def test_t65_returns_to_its_owner(duel):
    a, b = duel(side(card("19022", mod(), pool="2RD", owner=1)))
    a.use("19022")
    assert (a.resources, a.pool, b.hand) == (1, "", ["T-65 X-Wing"])


def test_break_off_the_attack(duel):
    a, b = duel(holding("19029", pool="2R 1F"), side(red(pool="2MD 3MD"), blue(pool="-")))
    a.play("19029", "2R", pick("2MD", among="1F 2MD -"))
    assert (a.pool, b.pool) == ("1F", "3MD -")


def test_rebel_alliance_heals_each_color(duel):
    a, b = duel(holding("19035", red(damage=2)), side(yellow(damage=1), dummy(damage=1)))
    a.play("19035")
    assert (a.damage, b.damage) == ([1], [0, 1])


@pytest.mark.parametrize("elite", [False, True])
def test_snoke_returns_as_a_support(duel, elite):
    snoke = card("21005A", upgrade(), damage=10, elite=elite, exhausted=True)
    a, b = duel(side(pool="1MD"), side(snoke, red()))
    a.resolve("1MD", "Snoke")
    lab = b["Sith Citadel Laboratory"]
    assert (len(lab.dice), lab.exhausted, lab.damage, lab.tokens) == (1 + elite, False, 0, {"resource": 2})


def test_snoke_alone_loses(duel):
    a, _ = duel(side(pool="1MD"), side(card("21005A", damage=10)))
    a.resolve("1MD", "Snoke")
    assert a.won


@pytest.mark.parametrize(("damage", "pool"), [(0, "-"), (10, "")])
def test_snoke_rolls_an_ability(duel, damage, pool):
    a, _ = duel(side(card("21005A", upgrade(subtypes="ability"), upgrade("Other"), damage=damage), red()))
    a.use("21005A")
    assert a.pool == pool


def test_magical_ichor_spots_their_cards(duel):
    a, b = duel(holding("21009", typed("witch"), resources=1), side(blue(), discard="16042", pool="2R"))
    a.play("21009", "Dissuade")
    assert (b.pool, b.discard, a.discard) == ("", ["Dissuade"], ["Magical Ichor"])


@pytest.mark.parametrize(("seat", "left"), [(0, ""), (1, ""), (2, "1R")])
def test_magical_ichor_spots_only_the_two_players_cards(duel, seat, left):
    teams = [[yellow()] if each == seat else [] for each in range(3)]
    victim = side(*teams[1], pool="1R", discard="18037")
    a, b, _ = duel(holding("21009", typed("witch"), *teams[0]), victim, side(*teams[2]))
    a.play("21009", "B", "Lawless")
    a.skip()
    assert (b.pool, a.resources) == (left, 4)


def test_magical_ichor_does_not_loop(duel):
    a, b = duel(holding("21009", typed("witch")), side(discard="21009"))
    a.play("21009")
    a.skip()
    assert (a.discard, b.discard) == (["Magical Ichor"], ["Magical Ichor"])


def test_magical_ichor_with_an_event_that_moves_itself(duel):
    a, b = duel(holding("21009", typed("witch"), deck=0), side(discard="21083", deck=0))
    a.play("21009", "Blue Milk", "under")
    assert (a.deck, [*b.deck, *b.discard]) == ([], ["Blue Milk"])


def test_sith_dagger_changes_sides(duel):
    a, b = duel(side(blue(affiliation="hero", pool="1MD")), side(red("Red", "21013", damage=19), yellow()))
    a.resolve("1MD", "Red", "Blue")
    assert ("Sith Dagger" in a.in_play, b.in_play) == (True, ["Yellow"])


def test_sith_dagger_redeploys_against_a_villain(duel):
    a, b = duel(side(pool="1MD"), side(red("Red", "21013", damage=19), yellow()))
    a.resolve("1MD", "Red")
    b.choose("Yellow")
    assert b.in_play == ["Sith Dagger", "Yellow"]


def test_sith_dagger_yields_to_uniqueness(duel):
    mine = blue("Blue", "21013", affiliation="hero", pool="1MD")
    a, _ = duel(side(mine), side(red("Red", "21013", damage=19), yellow()))
    a.resolve("1MD", "Red", "Blue")
    a.skip()
    assert len(a.cards("Sith Dagger")) == 1


def test_sith_dagger_survives_a_discard(duel):
    a, b = duel(side(card("16061", pool="-")), side(red("Red", card("21013", damage=1))))
    a.use("16061")
    assert b.discard == []


def test_thrawn_watches_his_color(duel):
    hand = [event("One", color="red"), event("Two", color="red"), event()]
    a, b = duel(side("21017"), side(red(pool="3MD"), blue(pool="1R"), hand=hand), round=0, control=1)
    a.choose("red")
    b.play("One")
    assert a["Thrawn"].tokens == {"resource": 1}
    a.activate("21017")
    b.reroll([], "Two")
    a.use("21017", "-")
    assert (b.pool, a["Thrawn"].tokens) == ("- 1R", {})


def test_star_destroyer_rolls_three_fighters(duel):
    a, _ = duel(side("21024"))
    a.activate("21024", YES, rolls="1R 1RD +2RD")
    assert (a.pool, a.resources) == ("1R 1RD +2RD", 1)
    a.end_round()
    assert (a.pool, list(a["Imperial-Class Star Destroyer"].dice)) == ("", [])


def test_star_destroyer_is_never_cheaper(duel):
    a, _ = duel(holding("21024", card("19001", pool="Sp")))
    a.resolve("Sp", "Play")
    assert (a.resources, a.hand) == (0, [])


def test_sy_snootles_rolls_an_opposing_die(duel):
    a, b = duel(side("21032"), side(red(exhausted=True, tokens={"charm": 1}), blue(tokens={"charm": 2})))
    a.activate("21032", "Red")
    b.passes()
    a.use("21032", rolls="2R")
    assert (a.pool, b.pool, b["Red"].tokens) == ("- 2R", "", {})
    b.passes()
    a.resolve("2R")
    a.end_round()
    a.passes()
    b.activate("Red")
    assert b.pool == "-"


def test_e_chu_ta_answers_a_removal(duel):
    a, b = duel(holding("21034", pool="1R"), holding("16042", blue(pool="2MD 3MD")), turn=1)
    b.play("16042")
    a.play("21034")
    assert b.pool == "3MD"


def test_e_chu_ta_remembers_each_opponents_turn(duel):
    a, b, c = duel(holding("21034", pool="1R"), holding("16042", blue(pool="2MD")), side(red()), turn=1)
    b.play("16042")
    c.passes()
    assert a.can("play", "21034")
    a.passes()
    b.claim()
    c.passes()
    assert not a.can("play", "21034")


def test_prizefighter_hits_two(duel):
    team = yellow(pool="+2MD"), support(color="yellow", pool="3MD")
    a, b = duel(holding("21035", *team), side(red(), blue()))
    a.play("21035", ["Red", "Blue"])
    assert (b.damage, a.pool, a.to_act) == ([2, 2], "3MD", True)


def test_prizefighter_must_hit_its_own_side(duel):
    a, b = duel(holding("21035", yellow(pool="2MD")))
    a.play("21035")
    assert (a.damage, b.damage) == ([2], [2])


def test_beru_plays_a_blue_card(duel):
    a, _ = duel(side("21044", hand=[support(color="blue", cost=1), event()]))
    a.activate("21044", pick("Support", among=["Support"]))
    assert a.in_play == ["Beru Lars", "Support"]


def test_beru_heals_without_drawing(duel):
    a, _ = duel(side(card("21044", damage=2), dummy("Owen Lars")))
    a.claim(NO)
    a.skip()
    assert (a.damage, a.hand) == ([1, 0], [])


def test_beru_draws_without_owen(duel):
    a, _ = duel(side(card("21044", damage=2)), side("21072"))
    a.claim(YES)
    assert (a.damage, a.hand) == ([2], ["Filler"])


@pytest.mark.parametrize(("subtype", "dice"), [("jedi", 2), ("apprentice", 2), ("sith", 1)])
def test_temple_guards_become_elite(duel, subtype, dice):
    a, _ = duel(holding("21053", typed(subtype)))
    a.play("21053")
    assert (len(a["Jedi Temple Guards"].dice), a.pool) == (dice, "")


def test_temple_guards_reroll(duel):
    a, b = duel(side("21053"), side(pool="3MD"))
    a.use("21053", rolls="1R")
    assert b.pool == "1R"


def test_finn_strikes_even_with_nothing_rerolled(duel):
    a, b = duel(side("21057", pool="1Re"), side(red(pool="1Re")))
    a.resolve("1Re", NO, "Red")
    b.resolve("1Re")
    b.skip()
    assert (a.damage, b.damage) == ([0, 0], [1])


def test_n1_gives_two_actions(duel):
    a, b = duel(side(card("21079", pool="Sp"), red(), blue()))
    a.resolve("Sp", "action")
    a.activate("Red")
    a.activate("Blue")
    assert b.to_act


def test_n1_resolves_another_side(duel):
    a, _ = duel(side(card("21079", pool="Sp")))
    a.resolve("Sp", "side", pick("1R", among="2RD 2ID 2Sh 1R"))
    assert (a.resources, a.pool) == (1, "")


def test_n1_lets_din_pilot(duel):
    a, _ = duel(side("21079", "24070"))
    a.activate("24070", "Din Djarin's N-1 Starfighter")
    assert a.pool == "- -"


def test_blue_milk_pays_everyone_left(duel):
    a, b, c = duel(holding("21083", resources=0, deck=1), side(), side())
    a.play("21083", "under")
    assert (a.resources, b.resources, c.resources) == (1, 1, 1)
    assert (a.deck, a.discard) == (["Filler", "Blue Milk"], [])


def test_blue_milk_heals(duel):
    a, b = duel(holding("21083"), side(red(damage=2)))
    a.play("21083", "heal", "Red")
    assert (b.damage, a.discard) == ([1], ["Blue Milk"])


def test_lightsaber_feint(duel):
    a, _ = duel(holding("21084", support(subtypes="sith", pool="-"), blue(), red(), yellow(pool="1R")))
    a.play("21084", rolls="2R")
    assert (a.pool, a["Blue"].exhausted, a.to_act) == ("1R 2R", True, True)


def test_methodical(duel):
    a, b = duel(holding("21085", blue(pool="2R 2MD"), red(pool="1R")), side(pool="3MD 1R"))
    a.play("21085")
    assert (a.resources, a.pool, b.pool) == (7, "2MD 1R", "1R")


@pytest.mark.parametrize("pool", ["-", "+1R", "2R1"])
def test_methodical_needs_a_resolvable_die(duel, pool):
    a, b = duel(holding("21085", blue(pool=pool), resources=1), side(pool="3MD"))
    a.play("21085")
    assert b.pool == "3MD"


def test_master_of_disguise_on_a_host_with_no_subtype(duel):
    a, _ = duel(side(red("Red", card("14048", pool="Sp1"), pool="2R"), resources=1))
    a.resolve("Sp1")
    assert (a.pool, a.resources) == ("2R", 0)


@pytest.mark.parametrize(
    ("code", "title"), [("14048", "Master of Disguise"), ("16050", "Ki-Adi-Mundi's Lightsaber")]
)
def test_an_upgrade_that_the_limit_discards_on_arrival(duel, code, title):
    full = red("Red", *[upgrade()] * 3, subtypes="spy")
    a, b = duel(side(full, hand=[code, event(color="blue")], resources=2), side(typed("sith")))
    a.play(code, "Red", title)
    a.choose("Sith" if code == "14048" else YES)
    assert (title in a.discard, set(a["Red"].subtypes), b.to_act) == (True, {"spy"}, True)


def test_tailed_after_its_host_falls(duel):
    a, b = duel(side(), side(card("14052", "14077", elite=True, damage=11), red()), turn=1, control=1)
    b.activate("14052", ["B", "A"])
    b.choose({"Saw Gerrera": 1})
    b.skip()
    assert (a.discard, a.to_act) == (["Tailed"], True)


def test_electrostaff_leaves_a_downgrades_die_alone(duel):
    a, _ = duel(side(), side(red("Red", "15095", downgrade(pool="3R1"))))
    assert not a.can("resolve")


@pytest.mark.parametrize(
    ("blade", "other", "dealt"), [("1MD", "+2RD", 1), ("+2MD", "2RD", 2), ("1MD", "3RD1", 1)]
)
def test_vibroblade_with_a_die_that_cannot_be_resolved(duel, blade, other, dealt):
    a, b = duel(side(red("Red", card("16105", pool=blade), pool=other)), side(blue(shields=3)))
    a.use("16105", other, "Blue")
    assert (b.damage, b.shields) == ([dealt], [3])


def test_grievous_keeps_to_droids_when_his_cost_defeats_him(duel):
    grievous = card("18017", pool="2Fi1", damage=10)
    a, _ = duel(side(grievous, typed("droid", pool="-"), red(pool="1Dc")))
    a.resolve("2Fi1", YES, {"General Grievous": 1})
    a.choose(pick("-", among="-"), "2R")
    assert a.pool == "2R 1Dc"


def test_i_have_you_loses_one_to_guardian(duel):
    a, _ = duel(holding("18055", card("01030", damage=6), blue()), side(pool="9MD"))
    a.play("18055", "Blue", "9MD")
    assert (a.shields, a.pool) == ([0], "-")


def test_temple_guards_discarded_as_they_are_played(duel):
    a, b = duel(holding("21053", typed("jedi")), side("14085"))
    a.play("21053")
    b.choose(YES)
    a.skip()
    assert (a.discard, a["Jedi Temple Guards"].elite) == (["Jedi Temple Guards"], False)


def test_sith_dagger_outlives_its_owner(duel):
    hero = blue(affiliation="hero", pool="1MD")
    a, _, _ = duel(side(hero), side(red("Red", "21013", damage=19)), side())
    a.resolve("1MD", "Red", "Blue")
    assert a.in_play == ["Blue", "Sith Dagger"]


def test_magical_ichor_eliminates_the_events_owner(duel):
    victim = side(red(damage=19), discard="16019")
    a, _, c = duel(holding("21009", typed("witch"), blue()), victim, side())
    a.play("21009", "B", "Overwhelming Forces", "B")
    assert (a.discard, c.to_act) == (["Magical Ichor"], True)


def test_sy_snootles_eliminates_the_dies_owner(duel):
    victim = side(red(exhausted=True, damage=19, tokens={"charm": 2}))
    a, b, c = duel(side("21032"), victim, side())
    a.use("21032", rolls="2MD")
    b.passes()
    c.passes()
    a.resolve("2MD", "Red")
    assert (a.pool, c.to_act) == ("", True)


def test_k3po_on_a_battlefield_with_nothing_to_use(duel):
    a, _ = duel(side("15056"))
    a.use("15056")
    assert a.discard == ["K-3PO"]


def test_ziro_loses_his_downgrade_to_its_own_text(duel):
    a, b = duel(side("15029", deck=["14076", event()], resources=1), side(red(), resources=2))
    a.use("15029", "Burned")
    b.choose(YES)
    assert (a.deck, a.discard, b.damage) == (["Event"], ["Burned"], [0])


EVENTS = "14005 14054 14081 14088 15096 16007 16042 16088 18037 18038 18055 18096 19013 19016 19029 19035"


@pytest.mark.parametrize("code", [*EVENTS.split(), "21009", "21035", "21084", "21085"])
def test_an_event_with_nothing_to_work_on(duel, code):
    a, b = duel(
        holding(code, blue(subtypes="sith witch", points=(17,), exhausted=True), deck=0), side(deck=0)
    )
    a.play(code)
    a.skip()
    assert (len(a.discard), a.damage, b.damage) == (1, [0], [0])
