"""A random sample of the fan sets, tested from the printed text alone."""

import pytest

from lotcast_duel.testing import NO, YES, card, pick, side
from tests.swd.dummies import (
    ally,
    blue,
    curse,
    event,
    foe,
    gun,
    holding,
    mod,
    red,
    rival,
    support,
    typed,
    upgrade,
    vehicle,
    yellow,
)


def costing(*costs):
    return [event(f"Card {at}", cost=cost) for at, cost in enumerate(costs)]


def test_shield_recharge_goes_past_shields(duel):
    a, _ = duel(holding("21021", ally(shields=2), red()))
    a.play("21021", pick("Ally", among=["Ally", "Red"]))
    assert (a.damage, a.shields, a.to_act) == ([1, 0], [3, 0], True)


def test_shield_recharge_cannot_shield_the_fallen(duel):
    a, _ = duel(holding("21021", ally(damage=19), red()))
    a.play("21021", "Ally")
    assert (a.damage, a.shields, a.to_act) == ([0], [0], True)


def test_proficient_attack_twice(duel):
    a, b = duel(holding("21049", blue(pool="2MD"), red(pool="3MD")), side(foe()))
    a.play("21049", pick("2MD", among="2MD"), "Foe", "Blue")
    b.passes()
    a.play("21049", "Red")
    assert (b.damage, a.shields, a.resources, a.aside) == ([2], [1, 2], 5, ["Proficient Attack"])


def test_luke_s_spirit_resolves_a_shield_as_melee(duel):
    a, b = duel(side(card("21054", pool="2Sh"), red(pool="1Sh")), side("01035"))
    a.use("21054", pick("2Sh", among="2Sh"), "01035")
    assert (b.damage, a.pool) == ([2], "1Sh")


def test_luke_s_spirit_leaves_at_once_beside_luke(duel):
    a, _ = duel(holding("21054", "01035"))
    a.play("21054")
    assert (a.discard, a.resources) == (["Luke Skywalker's Spirit"], 4)


def test_jannah_plays_only_a_red_villain_weapon(duel):
    brought = ["01008", "01054", upgrade(color="red", affiliation="villain")]
    a, _ = duel(side("21058", ally(), face_down=brought, resources=2), round=0)
    a.choose(pick("01008", among=["01008"]))
    assert ([each.code for each in a["Jannah"].upgrades], a.resources) == (["01008"], 1)


def test_jannah_must_afford_it(duel):
    a, _ = duel(
        side("21058", face_down=gun(color="red", affiliation="villain", cost=4), resources=2), round=0
    )
    assert (a.to_act, a.in_play) == (True, ["Jannah"])


def test_leia_plays_an_opposing_card_for_free(duel):
    a, b = duel(side("21060"), side(foe(tokens={"charm": 3}), deck=[support(cost=5), event()]))
    a.use("21060", "Support")
    assert ("Support" in a.in_play, b["Foe"].count("charm"), b.deck) == (True, 1, ["Event"])


def test_leia_mills_when_she_declines(duel):
    a, b = duel(side("21060"), side(foe(tokens={"charm": 2}), deck=costing(2, 0, 0, 0)))
    a.use("21060", NO)
    assert (b.deck, len(b.discard)) == (["Card 3"], 3)


def test_leia_mills_when_she_cannot_play(duel):
    a, b = duel(side("21060"), side(foe(tokens={"charm": 2}), deck=["08133", *costing(0, 0, 0)]))
    a.use("21060")
    assert b.deck == ["Card 2"]


def test_code_k_one_zero_uses_the_opposing_battlefield(duel):
    a, b = duel(holding("21063", pool="1R 2R -"), side(aside="01165"), control=1)
    a.play("21063")
    assert (len(b.discard), a.player.has_battlefield, "Code K-One-Zero" in a.aside) == (2, False, True)
    a.skip()
    assert (a.resources, b.resources) == (5, 2)


def test_code_k_one_zero_needs_three_dice(duel):
    a, b = duel(holding("21063", pool="1R 2R"), side(aside="01165"))
    a.play("21063")
    assert (a.pool, a.aside, b.discard, b.to_act) == ("1R 2R", ["Code K-One-Zero"], [], True)


def test_contingency_plan_plays_an_opposing_event(duel):
    deck = [support(), event(cost=2), event("Dear", cost=7), event("Deep")]
    a, b = duel(holding("21064", red(unique=True)), side(deck=deck))
    a.play("21064", "B", pick("Event", among=["Event"]))
    assert (a.resources, b.discard, b.deck) == (4, ["Event"], ["Support", "Dear", "Deep"])


def test_contingency_plan_needs_a_unique_character(duel):
    a, b = duel(holding("21064", red(), blue(unique=True)))
    a.play("21064")
    assert (a.seen, b.to_act) == ([], True)


def test_partisan_u_wing_rolls_one_die_without_activating(duel):
    partisan = typed("partisan", gun(), elite=True)
    a, _ = duel(side("21080", partisan, ally()), side(foe(subtypes="partisan")))
    a.use("21080", "Partisan", rolls="2R")
    assert (a.pool, a["Partisan"].exhausted) == ("2R", False)


def test_garsa_turns_a_die_of_the_charmed(duel):
    a, b = duel(side("21096"), side(foe(gun(pool="2RD"), pool="3MD"), rival(pool="1R")))
    a.activate("21096", "Foe")
    b.passes()
    a.use("21096", pick("3MD", among="3MD"), "-")
    assert (sorted(b.pool.split()), b["Foe"].count("charm")) == (["-", "1R", "2RD"], 0)


@pytest.mark.parametrize(
    ("decks", "gains"),
    [
        ([(3, 3, 1, 9), (7,), (4, 4, 0)], [2, 2, 0]),
        ([(8,), (4, 4), (3, 3, 3)], [0, 0, 0]),
        ([(8,), (0, 0, 0), (3, 3, 3)], [0, 2, 0]),
    ],
)
def test_sabacc_with_three_players(duel, decks, gains):
    first, *others = (costing(*each) for each in decks)
    a, b, c = duel(side(hand="21098", deck=first), *(side(deck=each) for each in others))
    a.play("21098")
    assert [a.resources, b.resources, c.resources] == gains


def test_substrata_lets_its_user_break_a_tie(duel):
    a, b = duel(side(ally(pool="1R")), side(foe(pool="3MD")), battlefield="21113")
    a.use("21113", pick("Foe", among=["Ally", "Foe"]), rolls="2R 2MD")
    assert (a.damage, b.damage) == ([0], [1])


def test_substrata_can_hurt_its_user(duel):
    a, b = duel(side(ally(pool="1R")), side(foe(pool="3MD")), battlefield="21113")
    a.use("21113", rolls="1R -")
    assert (a.damage, b.damage) == ([1], [0])


def test_substrata_needs_both_dice(duel):
    a, b = duel(side(ally()), side(foe(pool="3MD")), battlefield="21113")
    a.use("21113", rolls="-")
    assert (b.pool, b.damage) == ("-", [0])


def test_vader_punishes_one_removal_of_two_dice_once(duel):
    remover = side(hand=["01153", *costing(0, 0)], resources=2)
    a, b = duel(side(card("22001", pool="2MD 3MD")), remover, turn=1)
    b.play("01153")
    assert (a.pool, len(b.hand)) == ("", 1)


@pytest.mark.parametrize(("held", "damage"), [(0, 2), (3, 1), (4, 0)])
def test_vader_counts_the_hand(duel, held, damage):
    a, b = duel(side("22001"), side(foe(), hand=held))
    a.use("22001")
    assert b.damage == [damage]


def test_vader_counts_the_hand_of_the_target_s_player(duel):
    a, b, c = duel(side("22001"), side(foe(), hand=2), side(rival()))
    a.use("22001", "Foe")
    assert (b.damage, c.damage) == ([1], [0])


def test_shroud_of_darkness_works_once(duel):
    a, b = duel(side("22011", typed("inquisitor")), side(foe(pool="-"), hand=2), turn=1)
    b.reroll("-", "Filler")
    a.choose(YES, "Foe")
    a.passes()
    b.reroll("-")
    assert (b.damage, a.to_act) == ([1], True)


def test_shroud_of_darkness_needs_its_own_sith(duel):
    a, b = duel(side("22011", ally()), side(typed("sith", pool="-"), hand=1), turn=1)
    b.reroll("-")
    assert a.to_act


def test_fire_across_the_galaxy_lets_that_opponent_draw(duel):
    a, b, c = duel(holding("22019", pool="1R"), side(pool="1MD 2MD"), side(pool="+1RD"))
    a.play("22019", "C")
    c.choose(YES)
    assert (b.hand, c.hand, c.pool) == ([], ["Filler"], "")


def test_fire_across_the_galaxy_without_a_die(duel):
    a, b = duel(holding("22019"), side(pool="2MD"))
    a.play("22019")
    assert (b.to_act, b.hand) == (True, [])


def test_sinister_motives_removes_two(duel):
    mine = side(typed("sith"), typed("leader"), hand=["22021", event(cost=3)], resources=1)
    a, b = duel(mine, side(pool="1R 2R 3MD"))
    a.play("22021", ["1R", "2R"])
    assert (b.pool, a.hand) == ("3MD", [])


def test_sinister_motives_with_a_shared_subtype(duel):
    mine = side(typed("sith"), ally(subtypes="sith leader"), hand=["22021", event(cost=3)], resources=1)
    a, b = duel(mine, side(pool="1R 2R 3MD"))
    a.play("22021")
    assert b.pool == "1R 2R"


def test_sinister_motives_may_still_remove_one(duel):
    mine = side(ally(), red(), hand=["22021", event(cost=3)], resources=1)
    a, b = duel(mine, side(pool="1R 2R 3MD"))
    a.play("22021", ["3MD"])
    assert b.pool == "1R 2R"


def test_admiral_s_orders_works_while_exhausted(duel):
    a, b = duel(side("22022", typed("leader"), support(pool="-"), vehicle(), vehicle("Idle"), "01101"))
    a.use("reroll", rolls="1R")
    b.passes()
    a.use("activate", pick(["Vehicle"], among=["Vehicle", "Idle"]), rolls="2R")
    if not b.to_act:
        a.choose(NO)
    assert (a.pool, a.aside) == ("1R 2R", ["Admiral's Orders"])


@pytest.mark.parametrize(("held", "exhausted"), [([event()], True), ([support()], False), ([], True)])
def test_seeker_droid_readies_for_a_non_event(duel, held, exhausted):
    a, b = duel(side("22025", pool="1Dc"), side(foe(), hand=held))
    a.use("22025", "Foe")
    assert (b.damage, b.hand, a["Seeker Droid"].exhausted) == ([1], [], exhausted)


def test_seeker_droid_needs_a_die_it_can_pay_for(duel):
    a, b = duel(side("22025", ally(pool="2Dc1", sides="2Dc1 -")), side(foe(), hand=1))
    if a.can("use", "22025"):
        a.use("22025")
    assert (b.damage, b.hand, a["Seeker Droid"].exhausted) == ([0], ["Filler"], False)


@pytest.mark.parametrize(("pool", "damage"), [("1R - -", 2), ("-", 1), ("", 0)])
def test_stranded_counts_before_the_dice_return(duel, pool, damage):
    a, b = duel(side("22026", pool="1R 2R"), side(foe(), pool=pool))
    a.end_round("Foe")
    assert b["Foe"].damage == damage


def test_maul_draws_once_for_his_own_cost(duel):
    a, b = duel(side(card("22031", pool="2Dci1 2MD", shields=1)), side(foe()))
    a.resolve("2Dci1", YES)
    b.passes()
    a.resolve("2MD", "Maul")
    assert (a.hand, b.to_act) == (["Filler"], True)


@pytest.mark.parametrize(("mine", "theirs", "damage"), [(0, 3, 3), (6, 1, 4), (2, 2, 0)])
def test_maul_takes_the_difference(duel, mine, theirs, damage):
    a, b = duel(side("22031", hand=mine), side(foe(), hand=theirs), round=0)
    a.use("22031")
    assert (b.damage, set(a["Maul"].colors)) == ([damage], {"yellow", "blue"})


def test_infamy_counts_the_chosen_opponent(duel):
    a, b, c = duel(holding("22037", ally(gun(pool="1R"), pool="-")), side(pool="-"), side(pool="1R 2R -"))
    a.play("22037", "C")
    assert (b.damage, c.damage) == ([0], [3])


@pytest.mark.parametrize("pool", ["", "1R -"])
def test_infamy_needs_exactly_one(duel, pool):
    a, _ = duel(holding("22037", support(pool="1R"), pool=pool))
    assert not a.can("play", "22037")


def test_luke_counts_his_own_roll(duel):
    a, b = duel(side("22044"), side(pool="2R"))
    a.activate("22044", "-", rolls="2MD")
    assert b.pool == "-"


def test_luke_s_special_exhausts_an_upgrade(duel):
    a, b = duel(side(card("22044", gun(), upgrade(exhausted=True), pool="Sp")), side(foe()))
    a.resolve("Sp", "damage", "Foe", YES, rolls="Sp")
    assert (b.damage, a["Gun"].exhausted, a.pool, b.to_act) == ([2], True, "Sp", True)


def test_luke_s_special_rerolls_without_an_upgrade(duel):
    a, b = duel(side(card("22044", pool="Sp")), side(foe()))
    a.resolve("Sp", YES, rolls="2F")
    assert (b.damage, a.pool) == ([0], "2F")


def test_morai_shields_in_time(duel):
    a, b = duel(side(blue(), "22052"), side(foe(pool="3MD")), turn=1)
    b.resolve("3MD", "Blue")
    a.choose(YES, "2Sh", "Blue", "Foe", rolls="2Sh")
    assert (a.damage, a.pool, b["Foe"].count("charm")) == ([1], "", 1)


def test_morai_must_be_activated(duel):
    a, b = duel(side(blue(), card("22052", pool="2Sh")), side(foe(pool="3MD")), turn=1)
    b.resolve("3MD", "Blue")
    assert (a.damage, a.pool, a.to_act) == ([3], "2Sh", True)


def test_jedi_cloak_is_a_fourth_upgrade(duel):
    a, b = duel(holding("22053", ally(gun(), mod(), upgrade())))
    a.play("22053", "Ally")
    assert (len(a["Ally"].upgrades), a.shields, b.to_act) == (4, [1], True)


def test_jedi_cloak_replaced_lowers_the_limit(duel):
    a, _ = duel(holding(upgrade("New", cost=1), ally("Ally", "22053", gun(), mod(), upgrade())))
    a.play("New", "22053", "Gun")
    assert a.discard == ["Gun", "Jedi Cloak"]


def test_obi_wan_s_lightsaber_heals_as_a_modifier(duel):
    a, b = duel(side(card("02037", card("22055", pool="+2MD"), pool="1MD", damage=2)), side(foe(damage=1)))
    a.resolve("1MD +2MD", "Foe", YES, "02037")
    assert (a.damage, b.damage, a["Obi-Wan Kenobi's Lightsaber"].exhausted) == ([1], [4], True)


def test_obi_wan_s_lightsaber_on_another(duel):
    a, b = duel(side(ally(card("22055", pool="1R"), damage=2), "02037"))
    a.resolve("1R")
    assert (a.damage, b.to_act) == ([2, 0], True)


def test_aayla_rolls_a_trooper_die(duel):
    a, b = duel(side("22056"), side(foe()), round=0)
    a.use("22056", "-", rolls="- 2RD")
    assert (a.player.pool[0].type, set(a["Aayla Secura"].colors)) == ("character", {"red", "blue"})
    b.passes()
    a.resolve("2RD", "Foe")
    assert (b.damage, a.pool, len(a["Aayla Secura"].dice)) == ([2], "", 1)


def test_fenn_rau_gains_a_shield_and_loses_the_damage(duel):
    a, b = duel(side("22058"), side(foe()), turn=1)
    b.claim()
    a.end_round()
    assert (a.shields, b.damage) == ([1], [0])


def test_fenn_rau_fires_in_every_round(duel):
    a, b = duel(side("22058"), side(foe()), round=0)
    a.claim()
    a.end_round()
    assert (a.shields, b.damage) == ([0], [2])


def test_tala_hits_one_opponent_s_team(duel):
    a, b, c = duel(side(card("22060", damage=9), ally()), side(foe(pool="1MD")), side(rival(), red()), turn=1)
    b.resolve("1MD", "22060")
    a.choose("C")
    assert (b.damage, c.damage) == ([0], [1, 1])


@pytest.mark.parametrize(("held", "left"), [([event(), support()], ["Support"]), ([event()], [])])
def test_tala_discards_only_events(duel, held, left):
    a, b = duel(side(card("22060", pool="Sp")), side(hand=held))
    a.resolve("Sp")
    assert (b.hand, b.discard) == (left, ["Event"])


def test_echo_base_rerolls_an_opposing_vehicle(duel):
    a, b = duel(side("22064", ally(pool="1R")), side(foe(), vehicle(pool="3RD")))
    a.use("22064", "Ally", rolls="2R")
    assert (a.shields, b.pool, a["Echo Base"].exhausted) == ([2], "2R", True)


def test_the_father_s_team(duel):
    assert duel.problems("22087", "22004", "22046", cards=["21049", "23007"]) == []
    assert duel.problems("22087", "22004", "01022") != []


def test_the_father_after_damage(duel):
    a, b = duel(side("22087", ally(pool="2MD")), side(foe(pool="1RD", sides="1RD 2RD 1R -")))
    a.resolve("2MD", "Foe", YES, pick("-", among="1R -"))
    assert (b.pool, a["The Father"].exhausted) == ("-", True)


def test_the_father_after_a_resource(duel):
    a, _ = duel(side("22087", ally(pool="1R"), red(pool="-", sides="1RD 2RD 1R -")))
    a.resolve("1R", YES, pick("2RD", among="1RD 2RD"))
    assert a.pool == "2RD"


def test_dark_forces_turns_its_own_die(duel):
    a, b = duel(holding("23007", blue(pool="1R")), side(pool="3MD 2R"))
    a.play("23007", YES, "1R", "2R")
    assert (a.pool, b.pool, a.resources) == ("-", "", 4)


def test_dark_forces_without_blue_turns_an_opposing_die(duel):
    a, b = duel(holding("23007", red()), side(pool="3MD 2R"))
    a.play("23007", YES, "3MD")
    assert (b.pool, a.resources, b.to_act) == ("- 2R", 4, True)


def test_dark_forces_removes_another_die_than_the_turned_one(duel):
    a, b = duel(holding("23007", red(pool="3MD")), side(pool="1R 2R"))
    a.play("23007", YES, "3MD", pick("2R", among="1R 2R"))
    assert (a.pool, b.pool) == ("-", "1R")


def test_corruption_turns_only_a_character_die(duel):
    a, b = duel(side("23009"), side(foe(gun()), rival(pool="2R"), support()), turn=1)
    b.activate("Support", rolls="1R")
    a.passes()
    b.activate("Foe", rolls="3MD 2RD")
    a.choose(YES)
    assert (b.pool, a.discard) == ("2R 1R - 2RD", ["Corruption"])


def test_linus_mosk_adds_cards_and_two_to_the_roll(duel):
    a, b = duel.new_game(duel.deck("23016"), duel.deck(foe()))
    a.choose(2, 2, 1)
    assert len(a.hand + a.deck) == 15
    a.choose(NO)
    b.choose(NO, rolls="- 1MD")
    a.choose("A/Empty Field")
    a.skip()
    assert a.player.has_battlefield


def test_uncharted_tactics_removes_up_to_the_cost(duel):
    a, b = duel(holding("23021", red(), deck=costing(2, 0)), side(pool="3MD 2R -"))
    a.play("23021", pick("2R", among="2R -"))
    assert (b.pool, a.deck) == ("3MD -", ["Card 1"])


def test_uncharted_tactics_with_no_deck(duel):
    a, b = duel(holding("23021", red(), deck=0), side(pool="-"))
    a.play("23021")
    assert b.pool == "-"


def test_zam_copies_an_opposing_symbol_unblockably(duel):
    a, b = duel(side(card("23033", pool="1R")), side(foe(pool="3MD", shields=2), support(pool="2R")))
    a.use("23033", "Foe")
    assert (b.damage, b.shields, a.pool, a.resources) == ([1], [2], "", 0)


def test_zam_needs_a_value_as_high(duel):
    a, b = duel(side(card("23033", pool="2RD")), side(foe(pool="1MD")), round=0)
    a.choose("Jedi")
    a.use("23033")
    assert (a.pool, b.damage, "jedi" in a["Zam Wesell"].subtypes) == ("2RD", [0], True)


def test_clear_target_hits_only_its_host(duel):
    hunter = typed("bounty-hunter", pool="2R 3MD")
    a, b = duel(holding("23034", hunter, ally(pool="1R")), side(foe(), rival()))
    a.play("23034", "Rival")
    b.passes()
    a.use("23034", pick("2R", among="2R"))
    assert (b.damage, a.pool, a.resources) == ([0, 2], "3MD 1R", 5)


def test_unlucky_for_some(duel):
    a, b = duel(holding("23037", yellow(pool="- 1R"), red(pool="-")), side(foe()))
    a.play("23037")
    assert (a.pool, b.damage) == ("1R -", [2])


def test_unlucky_for_some_ignores_upgrades_and_opponents(duel):
    a, b = duel(holding("23037", yellow(gun(color="yellow", pool="-"))), side(yellow(pool="-")))
    a.play("23037")
    assert (a.pool, b.pool, b.damage) == ("-", "-", [0])


def test_highsinger_ignores_rerolls(duel):
    a, b = duel(side("23039", hand=1), side(foe()))
    a.activate("23039", rolls="-")
    b.passes()
    a.reroll("-", rolls="1R")
    assert b.damage == [1]


def test_highsinger_sets_the_event_aside(duel):
    pile = [event(color="yellow", cost=1), event("Other", color="red")]
    a, _ = duel(side(card("23039", pool="Sp"), discard=pile, resources=1))
    a.resolve("Sp", "event")
    assert (a.aside, a.discard, a.resources, a.shields) == (["Event"], ["Other"], 0, [0])


def test_jango_s_westars_pair_up_beyond_the_limit(duel):
    a, b = duel(holding("23042", card("01021", "23042", gun(), mod(), upgrade(), pool="-")))
    a.play("23042", "01021", "-")
    assert (len(a["Jango Fett"].upgrades), a.resources, a.pool, b.to_act) == (5, 5, "", True)


def test_jango_s_westar_is_unique_elsewhere(duel):
    a, _ = duel(holding("23042", ally("Ally", "23042"), "01021"))
    assert not a.can("play", "23042")


def test_jango_s_westars_are_unique_again_when_redeployed(duel):
    jango = card("01021", "23042", "23042", damage=9)
    a, b = duel(side(jango, ally()), side(foe(pool="1MD")), turn=1)
    b.resolve("1MD", "01021")
    while not a.to_act:
        a.choose(YES if "Yes" in a.options else a.options[0])
    assert (len(a["Ally"].upgrades), a.discard) == (1, ["Jango Fett's Westar-34"])


def test_jedi_archives_takes_one_and_buries_two(duel):
    a, _ = duel(side("23053", ally(pool="1Sh"), deck=costing(0, 0, 0, 0)))
    a.resolve("1Sh", "Ally", YES, "Card 1", ["Card 2", "Card 0"])
    assert (a.hand, a.deck[0], sorted(a.deck[1:])) == (["Card 1"], "Card 3", ["Card 0", "Card 2"])


def test_jedi_archives_with_a_short_deck(duel):
    a, b = duel(side("23053", ally(pool="1Sh"), deck=costing(0)))
    a.resolve("1Sh", "Ally", YES)
    assert (a.hand, b.to_act) == ([], True)


def test_luthen_counts_both_kinds_of_cost(duel):
    a, b = duel(side(card("23059", pool="1Ri1 3ID1")), side(foe()))
    a.resolve("1Ri1")
    b.passes()
    a.resolve("3ID1")
    assert a["Luthen Rael"].count("resource") == 2


def test_luthen_rerolls_and_earns_from_his_action(duel):
    luthen = card("23059", pool="3ID1", tokens={"resource": 2})
    a, b = duel(side(luthen, resources=1), side(foe(gun(pool="2RD"))))
    a.use("23059", rolls="2RD")
    assert (b.damage, a.pool, a["Luthen Rael"].count("resource")) == ([3], "2RD", 1)


def test_mon_mothma_s_deck(duel):
    assert duel.problems("23060", cards=["21080", "21080", "23080", "23080"]) == []
    assert duel.problems("23060", cards=["21080", "21080", "23080", "23080", "25026"]) != []
    assert duel.problems("23060", cards=["01101"]) != []
    assert duel.problems("23060", "01047", cards=["21080", "21080", "23080", "23080", "25026"]) == []


def test_mon_mothma_goes_by_title_for_partisans(duel):
    hand = ["21080", "25026", support(subtypes="trooper", cost=1), upgrade("Partisan Gun")]
    a, _ = duel(side("23060", hand=hand, resources=2))
    a.use("23060", pick("21080", among=["21080", "Support"]))
    assert (a.resources, "Partisan U-Wing" in a.in_play) == (0, True)


def test_endure_lowers_each_die(duel):
    costly = rival(pool="3RD1 3RDi1", sides="3RD1 3RDi1")
    a, b = duel(holding("23062", red()), side(foe(pool="3MD 2RD"), costly))
    a.play("23062", pick(["3MD", "2RD"], among="3MD 2RD"))
    b.choose("3MD", "Red", "Red")
    assert (a.damage, b.pool) == ([3], "3RD1 3RDi1")


def test_endure_with_a_modifier(duel):
    a, b = duel(holding("23062", red()), side(foe(pool="3RD +2RD", sides="3RD +2RD")))
    a.play("23062", ["3RD", "+2RD"])
    b.choose("+2RD", "Red")
    assert (a.damage, b.pool) == ([3], "")


def test_endure_leaves_a_lone_modifier(duel):
    a, b = duel(holding("23062", red()), side(pool="+2RD"))
    a.play("23062", ["+2RD"])
    assert (a.damage, b.pool, b.to_act) == ([0], "+2RD", True)


def test_bix_plays_from_the_discard_pile(duel):
    a, _ = duel(side("23070", vehicle(), discard="08133", hand=gun(), resources=1))
    a.use("23070")
    assert (len(a["Vehicle"].upgrades), a.resources) == (1, 0)


def test_bix_s_deck(duel):
    assert duel.problems("23070", cards=["08133"]) == []
    assert duel.problems("23070", cards=["01054"]) != []


def test_cassian_counts_each_card_and_rerolls(duel):
    a, b = duel(side(card("23071", pool="2Dci1")), side(pool="-", hand=3))
    a.resolve("2Dci1")
    b.reroll("-")
    assert a["Cassian Andor"].count("resource") == 3


def test_cassian_ignores_upkeep(duel):
    a, b = duel(side("23071"), side(hand=event()))
    a.passes()
    b.passes()
    b.choose("Event")
    a.skip()
    assert (b.discard, a["Cassian Andor"].count("resource")) == (["Event"], 0)


def test_b2emo_follows_cassian_s_action(duel):
    cassian = card("23071", tokens={"resource": 2})
    a, b = duel(side(cassian, "23080", hand=support(color="yellow", cost=1)), side(foe()))
    a.use("23071", YES, YES, "23071")
    assert ("Support" in a.in_play, b.damage, a.shields, a["B2EMO"].exhausted) == (True, [1], [1], True)


def test_b2emo_gives_no_shield_without_the_damage(duel):
    cassian = card("23071", tokens={"resource": 2})
    a, b = duel(side(cassian, "23080", hand=support(color="yellow")), side(foe()))
    a.use("23071", NO)
    assert (a.shields, b.to_act) == ([0], True)


def test_b2emo_ignores_an_opponent_s_removal(duel):
    a, b = duel(side(card("23071", tokens={"resource": 2}), hand=support(color="yellow")), side("23080"))
    a.use("23071")
    assert b.to_act


def test_cloud_riders_need_more_dice_than_any_one_opponent(duel):
    a, b, _ = duel(side("23081"), side(pool="1R 2R"), side())
    a.activate("23081", "1R", rolls="3RD")
    assert b.pool == "2R"


def test_cloud_riders_on_a_tie(duel):
    a, b = duel(side("23081"), side("23072", pool="1R"))
    a.activate("23081", rolls="3RD")
    assert (b.pool, b.to_act) == ("1R", True)


def test_cloud_riders_roll_only_what_there_is(duel):
    a, _ = duel(side(card("23081", pool="Sp"), ally(pool="-"), card("01006", mod(), exhausted=True)))
    a.resolve("Sp", rolls="2R")
    assert a.pool == "- 2R"


def test_automated_turret_fires_once(duel):
    a, b = duel(side(vehicle("Vehicle", "23099")), side(foe(), rival(), support()), turn=1)
    for name in ("Support", "Foe", "Rival"):
        b.activate(name)
        a.passes()
    assert b.damage == [1, 0]


def test_commander_turns_the_die_just_rolled(duel):
    a, _ = duel(side(ally("Ally", "23100"), vehicle(color="red", sides="1RD 3RD 1R -"), support()))
    a.activate("Ally", YES, pick("1RD", among="1RD 1R"), rolls="- - 3RD")
    assert (a.pool, "leader" in a["Ally"].subtypes) == ("- - 1RD", True)


def test_commander_turns_an_opposing_trooper_without_a_support(duel):
    a, b = duel(side(ally("Ally", "23100")), side(typed("trooper", pool="3MD")))
    a.activate("Ally", YES, "1R")
    assert b.pool == "1R"


@pytest.mark.parametrize(("shown", "resources"), [("3RDi1", 0), ("3RD1", 0), ("3RD2", 1), ("3RD", 0)])
def test_bryar_pistol_lowers_either_cost(duel, shown, resources):
    a, b = duel(side(ally("Ally", "23108", pool=shown, sides=f"{shown} -"), resources=resources), side(foe()))
    a.use("23108", "Foe")
    assert (a.damage, a.resources, b.damage, a["Bryar Pistol"].exhausted) == ([0], 0, [3], True)


def test_garsa_s_sanctuary_turns_another_die(duel):
    a, b = duel(side(ally(pool="-")), side(foe(pool="3RD")), battlefield="23109")
    a.use("23109", "melee", "3RD", "-", pick("2MD", among="1MD 2MD"), rolls="3MD")
    assert (a.pool, b.pool) == ("2MD", "3MD")


def test_garsa_s_sanctuary_can_name_a_blank(duel):
    a, b = duel(side(ally(pool="1R")), side(foe(pool="3RD")), battlefield="23109")
    a.use("23109", "blank", "1R", "3RD", rolls="-")
    assert (a.pool, b.pool) == ("-", "-")


def test_lekku_warning_with_one(duel):
    a, b = duel(holding("23110", "21096"), side("22056", pool="1R"))
    a.play("23110")
    assert (b.pool, a.resources, b.to_act) == ("", 5, True)


@pytest.mark.parametrize(("pool", "resources"), [("1R", 6), ("", 5)])
def test_lekku_warning_with_two(duel, pool, resources):
    a, b = duel(holding("23110", "21096", "22056"), side(pool=pool))
    a.play("23110")
    if not b.to_act:
        a.choose(YES)
    assert (b.pool, a.resources) == ("", resources)


def test_exploit_weakness_focuses_with_an_opposing_die(duel):
    a, b = duel(holding("24007", ally(pool="1R 2R")), side(foe(pool="1MD")))
    a.play("24007", "A", "1MD")
    a.choose("-", "3MD")
    assert (sorted(a.pool.split()), b.pool) == (["-", "3MD"], "")


def test_exploit_weakness_needs_two_turned(duel):
    a, b = duel(holding("24007", ally(pool="2R -")), side(foe(pool="1MD")))
    a.play("24007", "B")
    assert (a.pool, b.pool, b.to_act) == ("2R -", "-", True)


def test_great_mothers_see_themselves(duel):
    a, _ = duel(holding("24011", ally(damage=2)))
    a.play("24011", YES, "Ally")
    assert (a.damage, a["Great Mothers"].exhausted) == ([1], True)


def test_great_mothers_ready_first_for_an_odd_curse(duel):
    a, _ = duel(holding(curse(cost=1), ally(damage=2), card("24011", exhausted=True)))
    a.play("Curse")
    a.choose(["Ready", "Heal"], YES, YES, "Ally")
    assert (a.damage, a["Great Mothers"].exhausted) == ([1], True)


@pytest.mark.parametrize(("rolls", "left"), [("2R 3RD", []), ("3ID -", ["Filler"])])
def test_chimaera_reads_its_own_die(duel, rolls, left):
    a, b = duel(side(card("24024", mod())), side(hand=1))
    a.activate("24024", rolls=rolls)
    assert b.hand == left


def test_chimaera_with_thrawn_pays_for_an_opposing_card(duel):
    a, b = duel(side("24024", "03004", resources=3), side(deck=[support(cost=2), event()]))
    a.use("24024", "B", "Support")
    assert ("Support" in a.in_play, a.resources, b.deck) == (True, 1, ["Event"])


def test_chimaera_leaves_a_dear_card(duel):
    a, b = duel(side("24024", deck=costing(1, 0)))
    a.use("24024")
    assert (a.deck, b.seen, b.to_act) == (["Card 0", "Card 1"], ["Card 0"], True)


def test_imperial_control_follows_a_discard_die(duel):
    a, b = duel(side(ally("Ally", "24027", pool="2MD"), hand=1), side(foe(pool="1Dc")), turn=1)
    b.resolve("1Dc")
    a.choose(YES, "Foe")
    assert (b.damage, a["Imperial Control"].exhausted) == ([3], True)


def test_imperial_control_ignores_the_reroll_action(duel):
    a, b = duel(side(ally("Ally", "24027", pool="2MD")), side(foe(pool="-"), hand=1), turn=1)
    b.reroll("-")
    assert a.to_act


def test_imperial_control_follows_a_discard_paid_for_an_event(duel):
    mine = side(ally("Ally", "24027", pool="2MD"), hand=["22021", event(cost=1)], resources=1)
    a, b = duel(mine, side(foe(pool="1R")))
    a.play("22021", YES, "Foe")
    assert (b.pool, b.damage) == ("", [3])


def test_pirate_snub_fighter_turns_an_opposing_die(duel):
    a, b = duel(side(card("24038", pool="1Dr")), side(foe(pool="3MD"), resources=2))
    a.use("24038", "-")
    assert (a.pool, b.pool, b.resources) == ("", "-", 1)


def test_pirate_snub_fighter_needs_its_own_disrupt(duel):
    a, b = duel(side("24038"), side(foe(pool="1Dr")))
    a.use("24038")
    assert (b.pool, b.to_act) == ("1Dr", True)


def test_hammerhead_corvette_discards_a_support(duel):
    a, b = duel(side(card("24065", pool="3RD")), side(support(), pool="1R"))
    a.use("24065", "support")
    assert (a.hand, a.pool, a.discard, b.discard) == (["Filler"], "", ["Hammerhead Corvette"], ["Support"])


def test_hammerhead_corvette_obeys_resilience(duel):
    a, b = duel(side("24065"), side(card("23031", pool="3RD 1R")))
    a.use("24065", "dice", ["3RD", "1R"], "3RD")
    assert (a.hand, b.pool) == (["Filler"], "1R")


def test_din_djarin_rerolls_and_then_hits_harder(duel):
    a, b = duel(side(card("24070", gun(), pool="1Sh -")), side(foe()))
    a.resolve("1Sh", "24070", "Gun", rolls="Sp")
    b.passes()
    a.resolve("Sp", "Foe")
    assert b.damage == [3]


def test_din_djarin_gains_nothing_at_the_limit(duel):
    a, b = duel(side(card("24070", gun(), pool="1Sh Sp", shields=3)), side(foe()))
    a.resolve("1Sh", "24070")
    b.passes()
    a.resolve("Sp", "Foe")
    assert b.damage == [2]


def test_paz_lasts_the_round(duel):
    a, b = duel(side(card("24071", damage=10), ally()), side(foe(pool="3MD 2MD")), turn=1)
    b.resolve("3MD", "24071")
    b.resolve("2MD", "24071")
    assert a.damage == [11, 0]
    a.end_round()
    assert (a.damage, a.aside) == ([0], ["Paz Vizsla"])


def test_paz_outlasts_an_opponent_with_no_cards(duel):
    a, b = duel(side(card("24071", damage=10)), side(foe(pool="3MD"), deck=0), turn=1)
    b.resolve("3MD", "24071")
    a.end_round()
    assert a.won


def test_battle_confidence_counts_only_its_own(duel):
    a, _ = duel(holding("24073", ally(gun()), vehicle(mod())), side(foe(upgrade())))
    a.play("24073", "upgrade", "Ally")
    assert (a.shields, a.to_act) == ([2], True)


def test_walking_carpet_on_a_tie(duel):
    a, b = duel(holding("24076", ally(points=(12,))), side(foe(points=(12,), pool="3MD")))
    a.play("24076", "3MD", rolls="2R")
    assert (a.pool, b.pool) == ("2R", "")


def test_walking_carpet_counts_elite_points(duel):
    a, b = duel(holding("24076", "01035"), side(card("01037", pool="2MD 1MD"), rival(pool="1R", points=(5,))))
    a.play("24076", "1R")
    assert (a.pool, b.pool) == ("", "2MD 1MD")


def test_far_far_away_counts_modifiers(duel):
    second = vehicle("Second", pool="+2RD", sides="+2RD -")
    a, _ = duel(side("24081", vehicle(pool="1RD"), second), side(foe()))
    a.resolve("1RD +2RD", "Foe")
    assert a["Far, Far Away"].count("resource") == 2


@pytest.mark.parametrize("elite", [False, True])
def test_far_far_away_adds_ezra(duel, elite):
    a, _ = duel(side(card("24081", elite=elite, tokens={"resource": 12}), "01030"))
    a.use("24081")
    ezra = a["Ezra Bridger"]
    assert (set(ezra.colors), len(ezra.dice), a.aside) == ({"yellow", "blue"}, 1 + elite, ["Far, Far Away"])


def test_far_far_away_without_a_hero(duel):
    a, _ = duel(side(card("24081", tokens={"resource": 12}), ally()))
    a.use("24081")
    assert (a.in_play, a.aside) == (["Ally"], ["Far, Far Away"])


def test_agility_turns_a_blank_to_its_other_blank(duel):
    a, b = duel(holding("24083", card("01002", pool="-")), side(foe(pool="3MD")))
    a.play("24083", "1R")
    assert (a.pool, b.pool, a.to_act) == ("-", "1R", True)


def test_agility_cannot_turn_an_only_blank(duel):
    a, b = duel(holding("24083", ally(pool="-")), side(foe(pool="3MD")))
    a.play("24083")
    assert (b.pool, a.to_act) == ("3MD", True)


def test_unconventional_form_turns_another_die(duel):
    a, b = duel(holding("24086", ally(elite=True)))
    a.play("24086")
    b.passes()
    a.activate("Ally", YES, pick("3RD", among="1RD 2RD 3RD"), rolls="2MD -")
    form = a["Unconventional Form"]
    assert (a.pool, form.shields, form.exhausted) == ("2MD 3RD", 1, True)


def test_unconventional_form_follows_an_opponent_s_reroll(duel):
    mine = side(card("24086", shields=1), vehicle(pool="1R"), ally(pool="-"))
    a, b = duel(mine, side("22064"), turn=1)
    b.use("22064", "Ally", rolls="1MD")
    a.choose(YES, "3RD")
    assert (a.pool, a["Unconventional Form"].shields) == ("1MD 3RD", 0)


def test_collateral_damage_is_paid_by_a_shield(duel):
    a, _ = duel(holding("24091", red(pool="2R", shields=1)))
    a.play("24091")
    assert (a.damage, a.shields, a.resources) == ([0], [0], 9)


def test_collateral_damage_can_lose_the_die(duel):
    a, _ = duel(holding("24091", red(pool="2R", damage=19), ally()))
    a.play("24091", {"Red": 1})
    assert (a.damage, a.resources) == ([0], 6)


@pytest.mark.parametrize(("control", "damage", "shields"), [(0, 1, 0), (1, 0, 1)])
def test_tides_of_battle(duel, control, damage, shields):
    a, b = duel(holding("24094"), side(foe()), control=control)
    a.play("24094", "Foe")
    assert (b.damage, b.shields, a.to_act) == ([damage], [shields], True)


@pytest.mark.parametrize(("mine", "left"), [(["22011"], ""), ([], "1R")])
def test_plan_b_needs_its_own_plot(duel, mine, left):
    a, b = duel(holding("24107", *mine), side("22022", pool="1R"))
    a.play("24107")
    assert b.pool == left


def test_gnk_droid_turns_an_opposing_die(duel):
    a, b = duel(side(card("24111", pool="1R"), ally(pool="1MD")), side(foe(pool="3RD", sides="1MD 3RD -")))
    a.resolve("1R", pick("3RD", among="3RD"))
    assert b.pool == "1MD"


def test_outlands_buries_both(duel):
    a, b = duel(side(deck=costing(0, 0)), side(deck=[gun(), mod()]), battlefield="24115")
    a.use("24115", YES, YES, YES)
    assert (a.deck, b.deck, "Card 0" in b.seen) == (["Card 1", "Card 0"], ["Mod", "Gun"], True)


def test_outlands_against_an_empty_deck(duel):
    a, b = duel(side(deck=costing(0, 0)), side(deck=0), battlefield="24115")
    a.use("24115", YES, NO)
    assert (a.deck, b.seen) == (["Card 0", "Card 1"], ["Card 0"])


@pytest.mark.parametrize("control", [0, 1])
def test_fyrnock_bites_without_the_battlefield(duel, control):
    a, b = duel(holding("25003"), control=control)
    a.play("25003")
    a.activate("25003")
    assert (a.damage, b.damage) == ([control], [0])


def test_krykna_counts_only_its_own(duel):
    a, b = duel(holding("25014", "25014"), side(foe(), "25014"))
    a.play("25014", YES)
    assert (b.damage, a.to_act) == ([2], True)


def test_krykna_s_copies(duel):
    assert duel.problems("01030", cards=["25014"] * 3) == []
    assert duel.problems("01030", cards=["25014"] * 4) != []


def test_dume_pays_for_the_action(duel):
    a, b = duel(side(card("25017", pool="1R"), hand=support(cost=1)), side(foe()), turn=1)
    b.activate("Foe")
    a.choose("1R")
    a.play("Support")
    assert (a.pool, "Support" in a.in_play) == ("", True)


def test_dume_resolves_before_an_extra_action(duel):
    a, _ = duel(side(card("25017", pool="1R"), hand="25003", resources=2))
    a.choose(NO)
    a.play("25003", "1R")
    a.activate("25003")
    assert a.resources == 1


def test_dume_leaves_beside_kanan(duel):
    a, _ = duel(holding("25017", "22043"))
    a.play("25017")
    assert a.discard == ["Dume"]


def test_moroff_hits_the_claimer(duel):
    a, b, c = duel(side("25026"), side(foe()), side(rival()), turn=2)
    c.claim()
    a.choose(YES)
    assert (b.damage, c.damage, a.discard) == ([0], [2], ["Moroff"])


def test_moroff_counts_himself(duel):
    a, b = duel(side(card("25026", pool="Sp"), typed("partisan")), side(foe(subtypes="partisan")))
    a.resolve("Sp")
    if not b.to_act:
        a.choose(2)
    assert b.damage == [2]


def test_forage_spots_a_creature_support(duel):
    a, _ = duel(holding("25035", "25014", deck=costing(1, 7, 7, 7, 0)))
    a.play("25035", pick("Card 0", among=["Card 0"]))
    a.choose(["Card 1", "Card 3"], ["Card 1", "Card 3"])
    assert (a.resources, a.deck) == (5, ["Card 2", "Card 4", "Card 1", "Card 3"])


def test_forage_without_the_spot(duel):
    a, b = duel(holding("25035"), side("25014"))
    a.play("25035")
    assert (a.seen, b.to_act) == ([], True)


def test_tamed_is_set_aside_after_renew(duel):
    a, b = duel(side(typed("creature"), "25026", discard="25038"), side(foe()))
    a.play("25038")
    assert a["Tamed"].host.name == "Moroff"
    b.claim()
    a.choose(YES)
    assert (a.aside, a.discard) == (["Tamed"], ["Moroff"])


def test_tamed_follows_only_its_creature(duel):
    a, b = duel(side(card("25003", "25038", mod(pool="2R"), pool="1R")), side(foe(pool="3MD")))
    a.resolve("2R")
    a.resolve("1R", YES, rolls="-")
    assert (b.pool, a["Tamed"].exhausted) == ("-", True)


def test_luke_turns_any_opponent_s_die(duel):
    a, b, _ = duel(side("22044"), side(pool="2R"), side())
    a.activate("22044", "-", rolls="2MD")
    assert b.pool == "-"


def test_exploit_weakness_must_resolve_a_die_of_another_player(duel):
    a, b = duel(holding("24007", ally(pool="2R"), red(pool="-")), side(foe(pool="1MD 2MD")))
    a.play("24007", "B", pick("2R", among="2R -"))
    a.choose("-", "3MD")
    assert (a.pool, b.pool) == ("3MD", "- -")


def test_zam_pays_her_cost_and_resolves_only_one_die(duel):
    a, _b = duel(side(card("23033", pool="2RD1 1RD"), resources=1), side(foe(pool="2R")))
    a.use("23033", "2RD1")
    assert (a.pool, a.resources) == ("1RD", 2)


def test_paz_is_not_saved_by_healing(duel):
    a, b = duel(
        side(card("24071", damage=10), "24011", ally(), hand=event(cost=1), resources=1),
        side(foe(pool="3MD")),
        turn=1,
    )
    b.resolve("3MD", "24071")
    a.play("Event", YES, "24071")
    a.end_round()
    assert a.aside == ["Paz Vizsla"]


def test_seeker_droid_counts_either_of_two_cards(duel):
    a, b = duel(side("22025", ally(pool="2Dc", sides="2Dc -")), side(foe(), hand=[event(), support()]))
    a.use("22025", "Foe")
    assert (b.damage, a["Seeker Droid"].exhausted) == ([1], False)


def test_morai_answers_indirect_damage(duel):
    a, b = duel(side(blue(), "22052"), side(foe(pool="1ID")), turn=1)
    b.resolve("1ID")
    a.choose(YES, "2Sh", "Blue", NO, rolls="2Sh")
    assert (a.damage, a.shields) == ([0], [1])


def test_code_k_one_zero_lets_its_player_use_the_claim(duel):
    a, b = duel(holding("21063", pool="1R 2R -"), side(aside="01168", pool="3MD"), control=1)
    a.play("21063")
    a.skip()
    assert a.saw("Frozen Wastes", "remove") and b.to_act


def test_bryar_pistol_is_not_spent_twice(duel):
    a, _b = duel(side(ally("Ally", card("23108", exhausted=True), pool="2R")))
    if a.can("use", "23108"):
        a.use("23108")
    assert a.resources == 0


def test_proficient_attack_played_from_the_pile_by_another_card(duel):
    mine = side(card("02037", damage=10), ally(), discard="21049")
    a, b = duel(mine, side(foe(pool="1MD")), turn=1)
    b.resolve("1MD", "02037")
    a.choose("21049", "Ally")
    assert (a.shields, a.discard) == ([2], ["Proficient Attack"])


def test_great_mothers_heal_and_then_ready_for_an_odd_curse(duel):
    a, _ = duel(holding(curse(cost=1), ally(damage=2), "24011"))
    a.play("Curse", ["Heal", "Ready"], YES, "Ally", YES)
    assert (a.damage, a["Great Mothers"].exhausted) == ([1], False)


def test_linus_mosk_shuffles_the_cards_in(duel):
    a, _ = duel.new_game(duel.deck("23016", cards=[event()] * 30), duel.deck(foe()))
    a.choose(2, 2, 2)
    added = [at for at, title in enumerate(a.hand + a.deck) if title != "Event"]
    assert len(added) == 6 and added[-1] - added[0] > 6
    a.skip()


def test_lekku_warning_spots_a_support(duel):
    a, b = duel(holding("23110", support(subtypes="twilek")), side(pool="1R"))
    a.play("23110")
    assert b.pool == ""
