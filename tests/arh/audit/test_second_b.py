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


def test_scrounging_parts_counts_only_own_engineers(duel):
    own = side(typed("engineer"), support(subtypes="engineer"), resources=1, hand=["14057", event()])
    a, b = duel(own, side(typed("engineer")))
    a.play("14057", 2)
    assert (a.resources, "Event" in b.seen) == (2, True)


def test_dl_18_modifies_for_free(duel):
    a, b = duel(side(red("Red", card("14059", pool="3RD1"), pool="1RD")))
    assert not a.can("resolve", "3RD1")
    a.resolve(["1RD", "DL-18 Blaster"], "B/Dummy")
    assert (b.damage, a.pool) == ([4], "")


def test_shii_cho_training_upgrades_without_a_die_to_turn(duel):
    a, _ = duel(side(blue("Blue", card("14070", pool="Sp")), blue("Other"), discard="14069"))
    a.resolve("Sp", YES, "14069")
    assert (a["Shii-Cho Mastery"].host, a.discard) == (a["Blue"], ["Shii-Cho Training"])


def test_tactical_advantage_only_after_claiming(duel):
    a, b = duel(side("14073", red()), side(red(), blue(), hand=1), turn=1)
    b.activate("Red")
    a.claim()
    b.activate("Blue")
    a.choose(YES)
    a.activate("Red", rolls="1R")
    assert (a.pool, a.aside, b.to_act) == ("1R", ["Tactical Advantage"], True)


@pytest.mark.parametrize(("place", "alive"), [("Hoth", True), ("Endor", False)])
def test_snowtrooper_on_an_opposing_battlefield(duel, place, alive):
    field = dummy("Field", type="battlefield", subtitle=place)
    a, b = duel(side(pool="1MD"), side(card("15015", damage=7), red()), battlefield=field)
    a.resolve("1MD", "15015")
    assert ("Snowtrooper" in b.in_play) == alive


def test_salvage_run_with_nothing_to_take(duel):
    a, b = duel(holding("15031", typed("pirate"), pool="1R"), side(red(pool="3MD 2R"), pool="-"))
    a.play("15031", pick("2R", among="2R -"))
    assert (a.resources, b.pool) == (4, "3MD -")


def test_qui_gon_has_higher_limits(duel):
    jedi = card("15041", upgrade(), upgrade(), upgrade(), shields=3)
    a, b = duel(holding(upgrade("Fourth"), jedi, red(shields=2, pool="2Sh")))
    a.resolve("2Sh", "15041")
    b.passes()
    a.play("Fourth", "15041")
    b.passes()
    a.use("15041")
    assert (a.shields, a.discard, a.resources) == ([3, 2], [], 7)


def test_heroic_protector_with_a_later_guardian(duel):
    a, b = duel(holding("15055", "21043"), side(pool="3MD"))
    a.play("15055", "3MD", "B/Dummy")
    assert (a.damage, b.damage, b.pool) == ([3], [3], "")


def test_heroic_protector_when_the_guard_falls(duel):
    a, b = duel(holding("15055", card("21043", damage=9), red()), side(pool="3MD"))
    a.play("15055", "3MD", "B/Dummy")
    assert (a.damage, b.damage, b.pool) == ([0], [3], "")


@pytest.mark.parametrize(("carried", "choices", "left"), [(0, ["21043"], 1), (1, [], 2)])
def test_fluttercraft_takes_from_any_guardian(duel, carried, choices, left):
    a, b = duel(side(card("15061", damage=carried), red(damage=1)), side(card("21043", damage=2)))
    a.activate("15061", *choices)
    assert (b.damage, a["Wookiee Fluttercraft"].damage) == ([left], 1)


def test_outrider_with_one_card_left(duel):
    a, _ = duel(side("15072", deck=event()))
    a.activate("15072")
    assert (a.hand, a.deck) == ([], ["Event"])


def test_outrider_keeps_the_die(duel):
    a, _ = duel(side(card("15072", pool="Sp"), pool="2R"))
    a.resolve("Sp", "resolve", "2R")
    assert (a.resources, a.pool) == (2, "2R")


def test_outrider_plays_for_free(duel):
    a, _ = duel(side(card("15072", pool="Sp"), deck=[event(), support(cost=5)]))
    a.resolve("Sp", "play")
    assert ("Support" in a.in_play, a.deck) == (True, ["Event"])


def test_tonfa_raises_a_zero(duel):
    a, b = duel(holding("15078", red()))
    a.play("15078", "Red", YES)
    b.passes()
    a.activate("Red", rolls="- 0MD")
    b.passes()
    a.resolve("Lightsaber Tonfa", "B/Dummy")
    assert (a.resources, b.damage) == (4, [1])


def test_master_of_pirates_with_nothing_to_give(duel):
    a, b = duel(side(red("Red", card("15092B", pool="Sp"))), side(pool="2R"))
    a.resolve("Sp")
    assert (a.resources, b.pool, b.to_act) == (0, "2R", True)


def test_master_of_pirates_resolves_an_opposing_die(duel):
    a, b = duel(side(red("Red", card("15092B", pool="Sp")), resources=1), side(pool="2R"))
    a.resolve("Sp", "2R")
    assert (a.resources, b.resources, b.pool, a.to_act) == (2, 1, "", True)


def test_colonist_hits_the_owner_of_the_pile(duel):
    a, b, c = duel(side("16001"), side(discard=event(cost=1)), side(discard=event(cost=3)))
    a.activate("16001", "C")
    assert (b.damage, c.damage, c.aside) == ([0], [3], ["Event"])


def test_fortress_vader_refills_every_hand(duel):
    a, b, c = duel(holding("16009", typed("sith")), side(hand=7), side(deck=2))
    a.play("16009")
    assert [len(each.hand) for each in (a, b, c)] == [5, 5, 2]


@pytest.mark.parametrize(("deck", "gained"), [(0, 0), (1, 1)])
def test_fortress_vader_must_draw_first(duel, deck, gained):
    a, _ = duel(side("16009", deck=deck), side(pool="-"))
    a.use("16009")
    assert a.resources == gained


def test_contraband_seizure_takes_back(duel):
    a, b = duel(holding("16054"), side(red("Red", "15092B")), turn=1)
    b.use("15092B")
    a.play("16054")
    assert (a.resources, b.resources, a.hand) == (6, 0, ["Filler"])


def test_contraband_seizure_ignores_disruption(duel):
    a, b = duel(holding("16054"), side(pool="1Dr", resources=2), turn=1)
    b.resolve("1Dr")
    assert a.to_act
    a.play("16054")
    assert (a.resources, b.resources, a.hand) == (5, 2, ["Filler"])


@pytest.mark.parametrize(("host", "hand"), [("Red", ["Filler"]), ("Blue", [])])
def test_armory(duel, host, hand):
    a, _ = duel(holding(upgrade(subtypes="weapon", cost=2), "16059", red(), blue(), resources=1))
    a.use("16059", "Upgrade", host)
    assert (a.resources, a.hand, a.discard) == (0, hand, ["Armory"])


@pytest.mark.parametrize(("tired", "lost"), [(True, ["Support"]), (False, [])])
def test_uprising_needs_an_exhausted_opponent(duel, tired, lost):
    a, b = duel(
        holding("16071", red(exhausted=True)), side(red(exhausted=tired), support(cost=3), vehicle(cost=4))
    )
    a.play("16071")
    assert (b.discard, b["Red"].exhausted) == (lost, False)


@pytest.mark.parametrize(("rolled", "choices", "dealt"), [("1MD", ["1MD", "B/Dummy"], 3), ("1RD", [], 0)])
def test_ignition(duel, rolled, choices, dealt):
    a, b = duel(side("16081", blue(pool="-"), red(pool="1R")), side(pool="1F"))
    a.use("16081", *choices, rolls=rolled)
    assert (b.damage, a.aside) == ([dealt], ["Lightsaber Ignition"])


def test_military_prowess_counts_characters(duel):
    own = holding("16087", typed("trooper"), typed("trooper"), support(subtypes="trooper"))
    a, b = duel(own, side(pool="1R 2R 1F"))
    a.play("16087", 2, ["1R", "2R"])
    assert (a.resources, b.pool) == (4, "1F")


@pytest.mark.parametrize("state", [{"shields": 1}, {"health": 1}])
def test_hunt_and_eliminate_after_blocked_or_lethal_damage(duel, state):
    a, b = duel(side("18039", pool="1MD"), side(red("Red", bounty(), **state), blue(), hand=1))
    a.resolve("1MD", "Red")
    assert (b.hand, a["Hunt And Eliminate"].exhausted) == ([], True)


def test_hunt_and_eliminate_needs_unique_hunters(duel):
    traits = {"affiliation": "villain", "color": "yellow", "points": (8,)}
    assert not duel.problems("18039", typed("bounty-hunter", unique=True, **traits))
    assert duel.problems("18039", typed("bounty-hunter", **traits))


def test_gauntlet_fighter_needs_another_own_die(duel):
    a, b = duel(side("18041"), side(pool="1F"))
    a.activate("18041", rolls="1R")
    assert (a.resources, a.pool, b.to_act) == (0, "1R", True)


def test_fear_nothing_renewed_without_a_blue_character(duel):
    a, _ = duel(side(red(), discard="18053", resources=1))
    a.play("18053")
    assert (a.resources, a.hand, a.aside, a.shields) == (0, ["Filler"], ["Fear Nothing"], [0])


def test_at_te_rerolls_its_special(duel):
    a, b, c = duel(side(card("18067", pool="Sp")), side(), side(red(), blue()))
    a.use("18067", "C", rolls="1R")
    assert (a.pool, b.damage, c.damage) == ("1R", [0], [1, 1])


def test_at_te_keeps_a_blank(duel):
    a, _ = duel(side(card("18067", pool="-")))
    a.use("18067")
    assert a.pool == "-"
    assert not any("rolls" in line for line in a.scenario.log)


def test_at_te_loses_a_die_that_cannot_be_rerolled(duel):
    own = side(card("18067", pool="-"), pool="1F")
    a, b = duel(own, holding("18050", blue()), turn=1)
    b.play("18050")
    a.resolve("1F", "AT-TE", "1R")
    b.passes()
    a.use("18067")
    assert (a.resources, a.pool) == (1, "")


def test_y_wing_hits_one_opponent(duel):
    a, b, c = duel(side(card("19023", pool="Sp")), side(), side(red(shields=1), blue()))
    a.resolve("Sp", "C")
    assert (b.damage, c.damage) == ([0], [0, 1])


@pytest.mark.parametrize(("shown", "left"), [("+1Sh", "1R"), ("1Sh", "")])
def test_divert(duel, shown, left):
    a, b = duel(holding("19028", red(pool=shown, shields=3)), side(pool="1R"))
    a.play("19028", *([] if left else ["1Sh", "Red"]))
    assert b.pool == left


@pytest.mark.parametrize(("name", "left"), [("Rey", 1), ("Other", 3)])
def test_ben_solo(duel, name, left):
    a, _ = duel(side("21043", dummy(name, damage=6)), side(red(damage=5)))
    a.use("21043")
    assert a.damage == [left]


def test_kallus_swaps_events(duel):
    own = side("21059", hand=event("Mine", cost=1), resources=2)
    a, b = duel(own, side(hand=event("Theirs", cost=2), resources=1))
    a.use("21059", "Theirs")
    b.choose("Mine")
    assert (a.resources, b.resources, a.discard, b.discard, b.damage) == (0, 0, ["Mine"], ["Theirs"], [1])


def test_kallus_against_an_empty_hand(duel):
    a, b = duel(side("21059", hand=support()))
    a.use("21059")
    assert b.damage == [0]


def test_contingency_plan_from_an_opposing_deck(duel):
    a, b = duel(
        holding("21064", red(unique=True)), side(deck=[support(), event(cost=2), upgrade(), vehicle()])
    )
    a.play("21064", "B", "Event")
    assert (a.resources, b.discard, b.deck) == (4, ["Event"], ["Support", "Upgrade", "Vehicle"])


def test_sabine_turns_disruption_into_damage(duel):
    a, b = duel(side("21073", red(pool="1Dr +2Dr")), side(resources=3))
    a.use("21073", "1ID", "+2Dr")
    assert (b.damage, b.resources) == ([3], 3)


def test_sabines_special_resolves_once(duel):
    a, b = duel(side(card("21073", pool="Sp")), side(red(), blue()))
    a.resolve("Sp", rolls="Sp")
    assert (b.damage, a.pool, b.to_act) == ([1, 1], "Sp", True)


@pytest.mark.parametrize(("pool", "legal"), [("+1RD 1F", True), ("1RD", False), ("1MD 1F", False)])
def test_war_is_inevitable(duel, pool, legal):
    a, _ = duel(holding("21090", pool=pool), side(pool="1F 1RD"))
    assert a.can("play", "21090") == legal


def test_first_light_against_an_empty_hand(duel):
    a, b = duel(holding("22039", dummy("Qi'ra", upgrade())))
    a.play("22039")
    b.passes()
    a.use("22039", rolls="2R")
    assert (a.hand, a.pool, a["Qi'ra"].exhausted) == (["Filler"], "2R", False)


def test_quite_the_mercenary_after_blocked_damage(duel):
    own = holding(
        "22076", typed("scoundrel", upgrade(pool="-"), shields=1, damage=3), red(damage=2, pool="1R")
    )
    a, b = duel(own, side(pool="1MD"), turn=1)
    b.resolve("1MD", "Scoundrel")
    a.play("22076", "2R")
    assert (a.damage, a.pool) == ([1, 2], "2R 1R")


def test_quite_the_mercenary_after_indirect_damage(duel):
    a, b = duel(holding("22076", typed("scoundrel")), side(pool="1ID"), turn=1)
    b.resolve("1ID")
    assert a.can("play", "22076")


def test_kalikori_holds_more_than_three(duel):
    a, b = duel(side(card("22113", shields=3), dummy("Kanan Jarrus")), side(dummy("Kanan Jarrus")))
    a.activate("Kanan Jarrus")
    b.activate("Kanan Jarrus")
    assert a["Kalikori"].shields == 4


def test_nightsister_fortress_saves_the_last_character(duel):
    a, b = duel(side("23010", typed("witch", health=1)), side(red("Red", curse(), pool="1MD")), turn=1)
    b.resolve("1MD", "Witch")
    a.choose(YES)
    a.activate("Nightsister Zombie")
    assert (b.won, len(a.player.pool), "Nightsister Fortress" in a.aside) == (False, 1, True)


@pytest.mark.parametrize(("own", "to"), [("1R 2R", "3MD"), ("", "-")])
def test_dark_devastation(duel, own, to):
    a, b = duel(
        side(blue("Blue", card("23011", pool="Sp"), pool=own)), side(red(pool="1F"), support(pool="1Dr"))
    )
    a.resolve("Sp", "Red", "1F", *([to] if own else []))
    assert (b.damage, b.pool) == ([2], f"{to} 1Dr")


def test_linus_mosk_adds_six_cards(duel):
    a, b = duel.new_game(duel.deck("23016"), duel.deck(red(sides="- - - - - -")))
    a.choose(2, 2, 2, NO)
    b.choose(NO)
    a.choose("A's Empty Field")
    assert (len(a.hand), len(a.deck)) == (5, 11)


def test_clear_target_keeps_the_cost(duel):
    a, b = duel(side(typed("bounty-hunter", pool="3Sh1 2MD"), resources=1), side(red("Red", "23034"), blue()))
    a.use("23034", "3Sh1")
    assert (b.damage, a.resources, a.pool) == ([3, 0], 0, "2MD")


def test_deceit_stops_at_two(duel):
    a, b = duel(holding("23044", red(pool="1Dc 2Dc"), blue(pool="3Dc")), side(hand=3))
    a.play("23044", "1ID", "2ID")
    assert (b.damage, len(b.hand), a.pool, b.to_act) == ([3], 3, "3Dc", True)


def test_greater_good_without_an_own_die(duel):
    a, b = duel(holding("23075"), side(pool="1R 2R"))
    a.play("23075")
    assert (b.pool, b.to_act) == ("1R 2R", True)


def test_greater_good_with_one_opposing_die(duel):
    a, b = duel(holding("23075", pool="1F"), side(pool="1R"))
    a.play("23075", rolls="2MD 2R")
    assert (b.pool, b.to_act) == ("2R", True)


@pytest.mark.parametrize("shown", ["3Ri1", "3R1"])
def test_bryar_pistol_lowers_either_cost(duel, shown):
    a, _ = duel(side(red("Red", "23108", pool=shown)))
    a.use("23108")
    assert (a.resources, a.damage) == (3, [0])


def test_corsair_activates_a_support_and_rolls_a_fighter(duel):
    a, b = duel(side("24037", support(subtypes="pirate"), vehicle(), red()), side(typed("pirate")))
    a.activate("24037", pick("Support", among=["Support", "Vehicle"]))
    b.passes()
    a.use("24037")
    assert [die.name for die in a.player.pool][1:] == ["Support", "Pirate Snub Fighter"]


def test_hk_87_counts_its_own_guarding(duel):
    a, _ = duel(side("24042"), side(pool="2MD"))
    a.activate("24042", "2MD")
    assert a["HK-87 Assassin Droid"].tokens["resource"] == 1


def test_hk_87_is_unblockable(duel):
    a, b = duel(side(card("24042", pool="Sp", tokens={"resource": 5})), side(red(shields=2)))
    a.resolve("Sp", "indirect", 4)
    assert (b.damage, b.shields, a["HK-87 Assassin Droid"].tokens["resource"]) == ([4], [2], 1)


def test_stay_together_with_one_die(duel):
    a, b = duel(holding("24052", pool="1F"))
    a.play("24052", rolls="1R")
    assert (a.pool, a.shields, b.to_act) == ("1R", [0], True)


@pytest.mark.parametrize(
    ("host", "free"),
    [
        ({"color": "blue"}, True),
        ({"color": "blue", "unique": True}, False),
        ({"subtypes": "apprentice", "unique": True}, True),
        ({}, False),
    ],
)
def test_bokken_saber(duel, host, free):
    a, _ = duel(side(dummy("Host", card("24054", pool="+1R"), **host)))
    assert a.can("resolve") == free


def test_hammerhead_draws_without_removing(duel):
    a, b = duel(side("24065"), side(support(), pool="1R"))
    a.use("24065", "remove", NO)
    assert (a.hand, a.discard, b.pool) == (["Filler"], ["Hammerhead Corvette"], "1R")


def test_battle_confidence_counts_own_cards(duel):
    a, _ = duel(holding("24073", red("Red", upgrade(), upgrade()), support()), side(blue("Blue", upgrade())))
    a.play("24073", "upgrade", "Red")
    assert (a.shields, a.to_act) == ([2], True)


def test_honor_and_loyalty_does_not_resolve_an_opposing_die(duel):
    a, b = duel(holding("24075", red()), side(pool="1F 1Dr"))
    a.play("24075", "1F", "1Dr", "2R")
    assert (a.resources, b.pool, b.to_act) == (4, "2R", True)


def test_veers_counts_a_modifier(duel):
    a, b = duel(side("25005", vehicle(pool="+1R", damage=1), typed("trooper", damage=1, pool="1R")))
    a.resolve("1R +1R", "B/Dummy")
    assert (b.damage, b.to_act) == ([1], True)


def test_boba_heals_for_each_bounty(duel):
    prey = red("Red", bounty(), bounty("Second"), downgrade(), health=1)
    a, _ = duel(side(card("25009", pool="1RD", damage=4)), side(prey, blue()))
    a.resolve("1RD", "Red")
    assert a.damage == [2]


def test_boba_without_a_bounty(duel):
    a, _ = duel(side("25009", discard=bounty(cost=1)))
    a.use("25009")
    assert a.pool == ""


def test_guild_target_belongs_to_its_player(duel):
    a, b = duel(side(typed("bounty-hunter")), side(red("Red", "25036", shields=1)), turn=1)
    b.activate("Red")
    a.choose(YES, "remove", "Red")
    assert b.shields == [0]


def test_no_room_for_failure_binds_opponents(duel):
    a, b = duel(side("21010", red("Red", upgrade(pool="1F"), pool="1ID")), side(pool="2Re"), turn=1)
    b.resolve("2Re", pick(NO, among="1F"))
    a.use("21010")
    assert (b.damage, a.pool) == ([2], "1F")


def test_desolate_deed_counts_each_die(duel):
    a, b = duel(side("21038", "24065"), side(support(cost=2), vehicle(cost=3), pool="1R 2R"))
    a.use("24065", "remove", ["1R", "2R"])
    b.passes()
    a.use("21038")
    assert b.discard == ["Support"]


def test_sand_riders_against_a_poor_opponent(duel):
    a, b, c = duel(side("21039"), side(vehicle(), resources=1), side(support()))
    a.activate("21039", "Support")
    assert (c["Support"].exhausted, a.resources, b.to_act) == (True, 0, True)


def test_get_around_rerolls_in_any_pool(duel):
    a, b = duel(holding("21076", pool="1F"), side(pool="1R", deck=event(cost=2)))
    a.play("21076", "B", ["1F", "1R"], rolls="2R 2R")
    assert (a.pool, b.pool, b.discard) == ("2R", "2R", ["Event"])


@pytest.mark.parametrize(("third", "legal"), [(yellow(subtypes="jedi"), True), (red("Third"), False)])
def test_this_is_the_way(duel, third, legal):
    a, _ = duel(holding("21078", red(subtypes="jedi"), blue(subtypes="jedi"), third))
    assert a.can("play", "21078") == legal


@pytest.mark.parametrize(("charms", "left"), [(1, "1F"), (0, "1F 1R")])
def test_charm_offensive(duel, charms, left):
    a, b = duel(holding("21104"), side(support(pool="1F"), red(pool="1R", tokens={"charm": charms})))
    a.play("21104")
    assert b.pool == left


def test_fifth_brother_against_a_lone_blank(duel):
    a, _ = duel(side("22002"), side(pool="-"))
    a.activate("22002", rolls="1R")
    assert a.pool == "Sp"


def test_fifth_brother_without_a_die_to_choose(duel):
    a, b = duel(side("22002"), side(support(pool="1F")))
    a.activate("22002", rolls="1R")
    assert b.pool == "1F"


def test_kalani_ignores_upkeep(duel):
    a, b = duel(side("22016"), holding("16009", typed("sith")), turn=1)
    b.play("16009")
    a.choose("Sith")
    a.play("Filler")
    b.play("Filler")
    a.end_round()
    assert (b.damage, a.to_act) == ([1], True)


def test_kalani_discounts_other_droids(duel):
    assert duel.points("22016", "24042", "24042") == 24


def test_training_lightsaber_rolls_the_new_die(duel):
    a, _ = duel(side(red("Red", card("22090", pool="Sp")), discard=upgrade("Old Lightsaber", cost=1)))
    a.resolve("Sp", "B/Dummy", YES, "Old Lightsaber", "Old Lightsaber", rolls="2R")
    assert (a.pool, a.aside) == ("2R", ["Training Lightsaber"])


def test_palpatine_turns_to_a_blank_for_a_free_card(duel):
    a, b = duel(holding(event(cost=0), "23018"), side(red(pool="3MD"), support(pool="1F")))
    a.use("23018", "Event", "3MD")
    assert b.pool == "- 1F"


def test_aldhani_outpost_falls_only_to_damage(duel):
    a, b = duel(side("24065", pool="2MD"), side(card("23023", damage=4)))
    a.use("24065", "discard a")
    assert b.discard == []
    b.passes()
    a.resolve("2MD", "23023")
    assert b.discard == ["Aldhani Outpost"]


def test_crumb_without_a_pair(duel):
    a, b = duel(side("23040", pool="1MD 1RD"))
    a.activate("23040")
    assert (a.resources, b.to_act) == (0, True)


def test_crumb_with_jabba(duel):
    a, b = duel(side("23040", dummy("Jabba the Hutt", pool="- -")), side(red(), blue()))
    a.activate("23040", YES, "Blue")
    assert (a.resources, b.damage) == (1, [0, 1])


def test_khetanna_is_not_removed_by_resolving(duel):
    a, b = duel(side(card("23041", pool="+1R")), side(pool="1F"))
    a.use("23041")
    assert (a.resources, b.to_act) == (1, True)


def test_khetanna_removed_by_an_opponent(duel):
    a, b = duel(side(card("23041", pool="1R")), holding("21078", red(pool="1F")), turn=1)
    b.play("21078")
    a.choose("1F", rolls="2R")
    assert b.pool == "2R"


def test_tactical_sacrifice(duel):
    own = holding("23095", support(color="red", cost=2), vehicle(color="red", cost=4))
    a, b = duel(own, side(red("Red", upgrade(cost=2), upgrade("Dear", cost=3), downgrade(cost=1))))
    a.play("23095", pick("Upgrade", among=["Upgrade", "Downgrade"]))
    assert b.discard == ["Upgrade"]


def test_turret_fires_once(duel):
    a, b = duel(side(vehicle("Vehicle", "23099"), yellow()), side(red(), blue()))
    a.activate("Yellow")
    b.activate("Red")
    a.passes()
    b.activate("Blue")
    assert (a.damage, b.damage) == ([0], [1, 0])


def test_commander_turns_the_new_die(duel):
    a, _ = duel(side(red("Red", "23100"), vehicle(color="red")))
    a.activate("Red", YES, "1R")
    assert a.pool == "- - 1R"


def test_emergence_with_a_short_deck(duel):
    a, b = duel(holding("24006", deck=[event(cost=3), event(cost=0)]))
    a.play("24006")
    assert (b.damage, len(a.deck)) == ([1], 2)


def test_enoch_gains_a_die_by_indirect_damage(duel):
    a, b = duel(side("24016", pool="1ID"), side(red(health=1), blue()))
    a.resolve("1ID")
    b.choose({"Red": 1})
    assert len(a["Enoch"].dice) == 2


def test_enoch_rolls_a_cheap_red_die(duel):
    cheap = support(color="red", cost=3, exhausted=True)
    a, _ = duel(side(card("24016", pool="Sp"), cheap, vehicle(color="red", cost=4)))
    a.resolve("Sp", "roll", rolls="2R")
    assert a.player.pool == a["Support"].dice


def test_long_live_the_empire_without_the_right_card(duel):
    a, b = duel(side(hand=["24021", event()]), side(pool="1ID 1R"))
    a.play("24021", "another type")
    assert (b.pool, a.hand) == ("1ID 1R", ["Event"])


def test_shuttle_gives_piloting_only_to_its_player(duel):
    a, b = duel(side("24053", dummy("Ahsoka Tano")), side(dummy("Ahsoka Tano"), vehicle()), turn=1)
    b.activate("Ahsoka Tano")
    a.activate("Ahsoka Tano", "24053")
    assert (a.pool, b.pool) == ("- -", "-")


def test_spectre_sabine_rerolls_an_opposing_die(duel):
    a, b = duel(side("24072"), side(red(pool="1F", shields=1)))
    a.activate("24072", "1F", "Red", rolls="- 1ID")
    assert (b.damage, b.shields) == ([1], [1])


def test_outmaneuver_needs_a_character_die(duel):
    a, b = duel(holding("24100", red("Red", upgrade(pool="1MD"), pool="2MD1"), resources=1), side(pool="1R"))
    a.play("24100")
    assert (b.pool, b.damage, a.to_act) == ("1R", [0], True)


@pytest.mark.parametrize(("shown", "left"), [("+1ID", 1), ("-", 2)])
def test_bacta_chamber(duel, shown, left):
    a, b = duel(side(red("Red", upgrade(pool="1F"), pool=shown, damage=3)), battlefield="24104")
    a.use("24104")
    assert (a.damage, a.pool, b.can("use", "24104")) == ([left], "1F", False)


def test_plan_b_ignores_an_opposing_plot(duel):
    a, b = duel(holding("24107"), side("16081", pool="1R"))
    a.play("24107")
    assert b.pool == "1R"


def test_insurgent_spy_is_used_once_whoever_holds_it(duel):
    pile = [event("One", cost=1), event("Two", cost=1)]
    a, b = duel(side("25025", hand=support(cost=5)), side(discard=pile, resources=2, hand=1))
    a.use("discard", "Support", ["One", "Two"])
    b.use("25025")
    a.passes()
    assert (b.damage, b.aside, b.resources, b.can("use", "discard")) == ([3], ["One", "Two"], 0, False)


def test_mr_bones_counts_a_character_that_falls_in_anothers_place(duel):
    guarded = side("Protect The Child", "Grogu 16039A", dummy("X", health=2), dummy("Z"))
    a, b = duel(side(card("11106", pool="2MD")), guarded)
    a.resolve("2MD", "Grogu")
    b.choose(YES, "X")
    a.choose(YES)
    assert (b.aside, a["Mr. Bones"].exhausted) == (["X"], False)
