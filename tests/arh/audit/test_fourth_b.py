"""A random sample of the fan sets, tested from the printed text alone."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import blue, bounty, event, holding, red, support, typed, upgrade, vehicle, yellow


@pytest.mark.parametrize("hand", [[event(color="red"), event("Other", color="red")], [event()]])
def test_exposing_disloyalty_spares_one_color(duel, hand):
    a, b = duel(holding("14016"), side(hand=hand))
    a.play("14016")
    assert (b.discard, b.to_act) == ([], True)


def test_exposing_disloyalty_with_three_players(duel):
    a, _, c = duel(holding("14016"), side(hand=2), side(hand=[event(color="red"), support()]))
    a.play("14016", "C", "Support")
    assert c.hand == ["Event"]


def test_haxion_droid_pays_with_blocked_damage(duel):
    a, b = duel(side(card("14024", pool="3MD1"), card("14024", shields=1)))
    a.use(a.cards("Haxion Brood Droid")[0], "Dummy")
    assert (a.damage, a.shields, b.damage) == ([0, 0], [0, 0], [3])


def test_haxion_droid_alone(duel):
    a, _ = duel(side(card("14024", pool="3MD1")))
    a.use("14024")
    assert (a.damage, a.pool) == ([0], "3MD1")


@pytest.mark.parametrize(("kinds", "gain"), [("equipment weapon ability", 2), ("equipment weapon", 1)])
def test_cal_needs_all_three_subtypes(duel, kinds, gain):
    gear = [typed(kind, type="upgrade") for kind in kinds.split()]
    a, _ = duel(holding(upgrade(), card("14031", *gear, pool="1R"), resources=0))
    assert not a.can("play", "Upgrade")
    a.resolve("1R")
    assert a.resources == gain


def test_reckless_ambush_hurts_without_a_die(duel):
    a, b = duel(holding("14056", typed("partisan")), side(pool="2RD"))
    a.play("14056")
    assert (a.damage, b.pool) == ([2], "2RD")


def test_demand_tribute_counts_character_colors(duel):
    foes = side(red(), red("Other"), dummy(), support(color="blue"), hand=4)
    a, b, c = duel(holding("14078", typed("scoundrel")), side(hand=4), foes)
    a.play("14078", "C")
    assert (len(b.hand), len(c.hand)) == (4, 2)


def test_pirate_crew_member_raises_zero(duel):
    a, b = duel(side(red(), card("15035", pool="0RD")))
    a.resolve("0RD", YES, "Dummy")
    assert b.damage == [1]


def test_pirate_crew_member_with_mixed_colors(duel):
    a, b = duel(side(red(), blue(), card("15035", pool="1RD")))
    a.resolve("1RD", "Dummy")
    assert b.damage == [1]


def test_jedi_code_removes_indirect_damage(duel):
    a, b = duel(side("15046", pool="+1Sh 1RD"), side(pool="1ID 1R"))
    a.use("15046")
    assert (a.pool, b.pool, a["The Jedi Code"].exhausted) == ("1RD", "1R", True)
    assert not duel.problems(typed("jedi", color="blue", affiliation="hero"), typed("apprentice"), "15046")
    assert duel.problems(typed("jedi", color="blue", affiliation="hero"), red(), "15046")


def test_extra_firepower_stops_at_two(duel):
    a, b = duel(side("15083", pool="1R 2R 1F"))
    a.use("15083", "1R", "2R")
    assert (a.resources, a.aside, b.to_act) == (5, ["Extra Firepower"], True)


@pytest.mark.parametrize(("theirs", "left"), [("- -", 1), ("1R", 0)])
def test_mask_of_momin_discount(duel, theirs, left):
    power = upgrade(color="blue", subtypes="ability", cost=2)
    a, _ = duel(side(blue("Blue", "16002B"), pool="-", discard=power, resources=2), side(pool=theirs))
    a.use("16002B", "Upgrade", "Blue")
    assert (a.resources, a["Blue"].damage, a.discard) == (left, 1, [])


def test_gideon_returns_the_vehicle(duel):
    a, b = duel(side("16015"), side(detected=vehicle(cost=3)))
    a.activate("16015")
    a.choose(["Detect", "Play"], "Vehicle")
    assert (a.damage, a.in_play) == ([2], ["Moff Gideon", "Vehicle"])
    b.end_round()
    assert ("Vehicle" in b.hand, a.in_play) == (True, ["Moff Gideon"])


def test_whistling_birds_with_a_modifier(duel):
    hero = dummy("Hero", card("16075", pool="2RD1", tokens={"resource": 1}), pool="+1RD")
    a, b = duel(side(hero, resources=1), side(red(), blue()))
    a.resolve("2RD1 +1RD", YES, ["Red", "Blue"])
    assert (a.resources, b.damage) == (0, [3, 3])


def test_rally_the_covert_needs_a_ready_character(duel):
    a, b = duel(holding("16099", pool="1R"))
    a.play("16099")
    assert (a.pool, b.to_act) == ("1R", True)


def test_rally_the_covert_matches_blanks(duel):
    a, b = duel(holding("16099"), side(pool="Sp 1R"))
    a.play("16099", pick("Sp", among="Sp"))
    assert (a.pool, b.pool) == ("", "1R")


def test_slice_without_a_die(duel):
    a, b = duel(holding("16100"), side(hand=1))
    a.play("16100")
    assert (b.detected, a.seen) == ([], [])


def test_slice_with_three_players(duel):
    a, _, c = duel(holding("16100", pool="1R 2R"), side(hand=1), side(hand=[event(), support()]))
    a.play("16100", "C")
    c.choose("2R")
    a.choose("Support")
    assert (a.pool, c.detected) == ("1R", ["Support"])


def test_high_stakes_stacks(duel):
    a, b = duel.new_game(duel.deck(yellow(sides="2R"), "16101"), duel.deck(yellow(sides="1R"), "16101"))
    a.choose(NO)
    b.choose(NO)
    a.choose("Empty Field")
    assert (a.resources, b.resources) == (4, 4)


@pytest.mark.parametrize(("kind", "pool"), [("leader", "1R"), ("trooper", "")])
def test_assault_tank_rolls_while_exhausted(duel, kind, pool):
    a, _ = duel(side(typed(kind), card("18026", exhausted=True)), side(typed("leader")))
    a.use("18026")
    assert a.pool == pool


@pytest.mark.parametrize(("control", "drawn"), [(0, 0), (1, 1)])
def test_cody_draws_only_on_a_change(duel, control, drawn):
    a, _ = duel(side("18061"), control=control)
    a.claim()
    assert len(a.hand) == drawn


def test_cody_turns_an_opposing_die(duel):
    a, b = duel(side("18061", hand=1), side(typed("trooper", pool="3MD")))
    a.use("18061", "-")
    assert (a.hand, b.pool) == ([], "-")


def test_strike_a_deal_pays_each_opponent(duel):
    a, b, c = duel(holding("18077"), side(pool="3MD -"), side())
    a.play("18077")
    assert (b.pool, b.resources, c.resources) == ("-", 2, 2)


def test_bb8_becomes_elite(duel):
    a, b = duel(holding("18086", resources=2))
    a.play("18086", YES)
    b.passes()
    a.activate("18086")
    assert (a.resources, a.pool) == (0, "- -")


def test_ace_pilots_on_an_opposing_vehicle(duel):
    a, b = duel(side("18097", vehicle(), resources=3), side(vehicle("Ship", unique=True, cost=2)))
    a.use("18097")
    b.activate("Ship")
    assert (a.resources, a.aside, b.pool) == (1, ["Ace Pilots"], "- -")
    ace = red(subtypes="pilot", unique=True, points=(10,))
    assert duel.points(ace, typed("pilot", points=(10,)), "18097") == 21


def test_resupply_skips_a_lone_modifier(duel):
    a, _ = duel(side("19008", pool="+1R 2R1", resources=1))
    a.use("19008")
    assert (a.resources, a.pool) == (3, "+1R")


def test_landos_blaster_ignores_shields(duel):
    a, b = duel(side(red("Red", card("19024", pool="Sp"))), side(dummy(shields=2)))
    a.resolve("Sp", "damage", "Dummy")
    assert (b.damage, b.shields) == ([2], [2])


@pytest.mark.parametrize("color", ["red", "blue"])
def test_dh17_redeploys_from_red(duel, color):
    a, b = duel(side(pool="1RD"), side(dummy("Host", "19025", color=color, health=1), red()))
    a.resolve("1RD", "Host")
    b.choose(*["Red"] * (color == "red"))
    assert len(b.discard) == (color != "red")


def test_co_pilot_health(duel):
    crew = side(dummy("Host", "19026", health=1), typed("pilot", health=1), red(health=1))
    a, b = duel(side(pool="1RD 1RD 1RD"), crew)
    for target in ("Host", "Pilot", "Red"):
        a.resolve("1RD", target)
    assert b.in_play == ["Co-Pilot", "Host", "Pilot"]


def test_talzin_counts_only_her_character_dice(duel):
    a, _ = duel(side(card("21003", upgrade(), elite=True, damage=4)))
    a.activate("21003", rolls="1R 1R 1R")
    assert a.damage == [2]


def test_talzin_rerolls_another_characters_die(duel):
    a, _ = duel(side("21003", support(pool="1F"), pool="1R 2R"))
    a.use("21003", rolls="3MD")
    assert (a.resources, a.pool) == (1, "1F 3MD 2R")


def test_architect_with_a_short_deck(duel):
    a, _, c = duel(side(red("Red", card("21028", pool="Sp"))), side(), side(deck=1))
    a.resolve("Sp", "discard", "C")
    assert (c.deck, c.discard) == ([], ["Filler"])


def test_swindle_waives_an_indirect_cost(duel):
    a, b = duel(holding("21036", typed("scoundrel")), side(pool="3MDi1 2RD"))
    a.play("21036", "3MDi1", "Dummy")
    assert (a.damage, b.damage, b.pool) == ([0], [3], "2RD")


def test_behind_enemy_lines_pays_for_the_event(duel):
    a, b = duel(side(typed("spy"), hand=["21062", "Filler"], resources=2), side(hand=event(cost=2)))
    a.play("21062", YES, "Filler", "Event")
    assert (a.resources, a.hand, b.discard) == (0, [], ["Event"])


def test_behind_enemy_lines_without_a_spy(duel):
    a, b = duel(side(hand=["21062", "Filler"]), side(hand=event()))
    a.play("21062")
    assert (a.seen, b.to_act) == ([], True)


def test_insurgent_group_allows_four_cards(duel):
    team = typed("partisan", affiliation="hero"), "21082"
    odd = [event(f"Odd {n}", affiliation="villain", color="blue") for n in range(3)]
    assert not duel.problems(*team, cards=odd[:2] * 2)
    assert duel.problems(*team, cards=odd + odd[:2])
    assert duel.problems(red(), *team)


def test_monastery_with_a_card_too_dear(duel):
    a, _ = duel(side(red(), deck=[event(cost=3)]), battlefield="21088")
    a.use("21088", "Red")
    assert (a.discard, a.shields) == (["Event"], [1])


def test_monastery_with_no_deck(duel):
    a, b = duel(side(deck=0), battlefield="21088")
    a.use("21088")
    assert (a.shields, b.to_act) == ([0], True)


def test_sabacc_tie(duel):
    seven = [event(cost=7), "Filler", "Filler", event(cost=1)]
    a, b, c = duel(holding("21098", deck=seven), side(deck=[event(cost=8)]), side(deck=[event(cost=7)]))
    a.play("21098")
    assert (a.resources, b.resources, c.resources) == (8, 0, 2)


@pytest.mark.parametrize(("hand", "left"), [(0, "1R"), (event(cost=4), "1R"), (event(cost=3), "")])
def test_krayt_dragon_bones(duel, hand, left):
    a, b = duel(side("21109"), side(pool="1R", hand=hand))
    a.use("21109")
    assert (b.pool, b.to_act) == (left, True)


def test_scythe_turns_an_opposing_sith_die(duel):
    a, b = duel(side(card("22012", pool="Sp")), side(typed("sith", pool="3MD"), red(pool="2R")))
    a.resolve("Sp", "2R", "1F")
    assert b.pool == "1F -"


@pytest.mark.parametrize(("top", "drawn"), [(support(), 1), (event(), 0)])
def test_jerjerrod_mills_his_own_deck(duel, top, drawn):
    a, _ = duel(side(card("22018", pool="+1R"), deck=[top, "Filler"]))
    a.use("22018", "deck", "A")
    assert (len(a.hand), a.pool) == (drawn, "")


def test_flame_thrower_goes_only_after_a_discard(duel):
    a, b = duel(side(red("Red", card("22042", pool="Sp"))), side(support()))
    a.resolve("Sp")
    assert (a.discard, b.discard) == ([], [])


def test_flame_thrower_sees_either_pile(duel):
    a, b = duel(side(red("Red", card("22042", pool="Sp")), discard=support()), side(support()))
    a.resolve("Sp")
    assert (len(a.discard), b.discard) == (2, ["Support"])


def test_wield_the_force_uses_the_new_value(duel):
    a, b = duel(holding("22050", red()), side(pool="1R"))
    a.play("22050", "Red", rolls="3MD")
    assert (a.shields, b.pool, a.to_act) == ([3], "3MD", True)


def test_a_step_ahead_spots_only_own_dice(duel):
    a, _ = duel(holding("22073", red(pool="3MDi1")), side(pool="2RD1"))
    a.play("22073", "Red")
    assert (a.resources, a.shields) == (6, [1])


def test_name_the_system_matches_a_cost(duel):
    foe = side(dummy(pool="1R", sides="1R 2R 3MD 3RD -"), support(pool="1F"), hand=event(cost=3))
    a, b = duel(holding("22093", typed("leader")), foe)
    a.play("22093", pick("3RD", among="3MD 3RD"))
    assert b.pool == "3RD 1F"


def test_chain_of_command_keeps_a_die(duel):
    a, b = duel(side(pool="1RD"), side(dummy("Host", "22097", health=1, sides="5MD"), red()))
    a.resolve("1RD", "Host")
    b.choose("Red")
    b.activate("Red")
    assert b.pool == "- 5MD"


def test_embo_blocks_with_his_die(duel):
    a, b = duel(side(pool="3MD"), side(card("22101", pool="2Dr")))
    a.resolve("3MD", "Embo")
    b.choose("2Dr", "Embo")
    assert (b.damage, b.shields, b.pool) == ([1], [0], "")


def test_embo_hits_only_a_bounty(duel):
    a, b = duel(side(card("22101", pool="2RD")), side(red(), blue("Blue", bounty())))
    a.use("22101")
    assert b.damage == [0, 3]


def test_oola_must_reroll_two(duel):
    a, b = duel(side("22105", pool="1R"), side(red(pool="3MD")))
    a.activate("22105", ["Charm", "Reroll"], "Red")
    assert (a.pool, b.pool, b["Red"].tokens["charm"]) == ("-", "-", 1)


def test_max_rebo_uses_an_opposing_die(duel):
    a, b = duel(side("22108"), side(red("Red", upgrade(pool="1R"), pool="3MD", tokens={"charm": 1})))
    a.use("22108", "Max Rebo")
    assert (a.shields, sorted(b.pool.split())) == ([3], ["1R", "3MD"])


@pytest.mark.parametrize(("roll", "dealt"), [("2R", 2), ("+2RD", 0), ("3MD1", 0), ("-", 0)])
def test_pyrokinesis_on_an_opposing_die(duel, roll, dealt):
    a, b = duel(side(blue("Blue", card("23013", pool="Sp"))), side(dummy(pool="2R", sides="2R +2RD 3MD1 -")))
    a.resolve("Sp", "2R", rolls=roll)
    assert (b.damage, b.pool) == ([dealt], "")


@pytest.mark.parametrize(("played", "dealt"), [(support(color="red"), 3), (event(color="red"), 0)])
def test_wrecker_after_a_red_card(duel, played, dealt):
    a, b = duel(holding(played, card("23061", pool="2ID")))
    a.play(played.name.name, *["2ID"] * bool(dealt))
    assert (b.damage, b.to_act) == ([dealt], True)


def test_dooku_discards_from_his_own_hand(duel):
    a, b = duel(side(card("23088", pool="Sp"), hand=3), side(red(pool="3MD", affiliation="villain"), hand=3))
    a.resolve("Sp", "3MD", "-", "A")
    assert (len(a.hand), len(b.hand), b.damage) == (1, 3, [0])


def test_flexible_leadership_offers_only_red_non_uniques(duel):
    gear = [
        upgrade("Rank", color="red", subtypes="title"),
        upgrade("Power", color="blue", subtypes="ability"),
        upgrade("Crown", color="red", subtypes="title", unique=True),
    ]
    a, b = duel(side(pool="1RD"), side(dummy("Host", *gear, health=1), red(), "23097"))
    a.resolve("1RD", "Host")
    b.choose(YES)
    assert b.discard == ["Crown", "Power"]


def test_leverage_once(duel):
    a, b = duel(side("23113"))
    a.use("23113")
    b.activate("Dummy")
    a.use("23113")
    assert len(a.hand) == 1


def test_force_choke_on_an_opponents_turning(duel):
    a, b = duel(side(pool="1F 2R"), side(blue("Blue", "24015")))
    a.resolve("1F", "2R", "-")
    b.choose(YES)
    assert (a.pool, b["Force Choke"].exhausted) == ("", True)


def test_a_wing_ignores_an_opposing_copy(duel):
    a, _ = duel(side("24064"), side("24064"))
    a.use("24064")
    assert a.pool == ""


def test_bo_katan_spends_a_supports_shield(duel):
    a, b = duel(side(card("24068", pool="2ID"), support(shields=1), dummy("Plot", type="plot", shields=1)))
    a.use("24068", "2ID", "Bo-Katan Kryze")
    assert (b.damage, a.shields, a["Support"].shields) == ([3], [1], 0)


def test_prospering_galaxy_takes_each_symbol_once(duel):
    a, b = duel(holding("24101", pool="1R 2R 1Dr"))
    a.play("24101", "1R", pick("1Dr", among="1Dr"))
    assert (a.pool, a.hand, b.to_act) == ("2R", [], True)


def test_rey_rolls_a_jedi_supports_die(duel):
    a, _ = duel(side("21045A", support(subtypes="jedi", exhausted=True)), side(typed("jedi")))
    a.use("21045A", "Roll", rolls="2R")
    assert a.pool == "2R"


@pytest.mark.parametrize(("resources", "left"), [(1, "- - -"), (2, "")])
def test_rey_pays_in_full_or_not_at_all(duel, resources, left):
    a, _ = duel(side("21045A", *[support(subtypes="jedi", pool="-")] * 3, resources=resources))
    a.use("21045A", "flip")
    assert (a.pool, a["Rey"].code) == (left, "21045A" if left else "21045B")


def test_code_k_one_zero_with_two_dice(duel):
    a, b = duel(holding("21063", pool="1R 2R"))
    a.play("21063")
    assert (a.pool, a.aside, b.to_act) == ("1R 2R", ["Code K-One-Zero"], True)


def test_lightspeed_skipping_waits_a_turn(duel):
    a, b = duel(holding("21066", "16052", vehicle()), side(pool="1R 2R"))
    a.activate("16052", "Vehicle")
    b.passes()
    a.play("21066")
    assert b.pool == "1R 2R"
    b.passes()
    assert b.pool == ""


@pytest.mark.parametrize(("cash", "dice"), [(YES, 1), (NO, 3)])
def test_tusken_camp(duel, cash, dice):
    a, _ = duel(side("21099"))
    a.activate("21099", cash)
    assert (len(a.pool.split()), a.resources) == (dice, int(cash))


@pytest.mark.parametrize(("held", "tired"), [(support(), False), (event(), True), (0, True)])
def test_seeker_droid(duel, held, tired):
    a, b = duel(side("22025", pool="1Dc"), side(red(), hand=held))
    a.use("22025", "Red")
    assert (b.damage, a["Seeker Droid"].exhausted) == ([1], tired)


def test_asteroid_sanctuary_needs_an_own_die(duel):
    a, b = duel(holding("22074", red(damage=3)), side(vehicle(pool="1R")))
    a.play("22074")
    assert (a.damage, b.pool, a.to_act) == ([3], "1R", True)


@pytest.mark.parametrize(("tired", "dealt"), [(False, 1), (True, 0)])
def test_lightsaber_reflection(duel, tired, dealt):
    a, b = duel(holding("22085", red("Red", upgrade("Old Lightsaber", exhausted=tired))), side(pool="+1ID"))
    a.play("22085", *["+1ID", "Dummy"] * dealt)
    assert (b.damage, bool(b.pool)) == ([dealt], tired)


def test_surveillance_after_a_removal(duel):
    a, b = duel(holding("18077", "23022"), side(red(pool="1R"), deck=[event(affiliation="hero")]))
    a.play("18077", "1R", YES, "Red")
    assert b.damage == [1]


def test_surveillance_ignores_own_dice(duel):
    a, b = duel(holding("18077", "23022", pool="1R"))
    a.play("18077")
    assert b.to_act


def test_mon_mothma_plays_by_title(duel):
    a, _ = duel(side("23060", hand=[support("Partisan Camp", cost=2), support()], resources=1))
    a.use("23060", pick("Partisan Camp", among=["Partisan Camp"]))
    assert (a.resources, a.hand) == (0, ["Support"])
    assert duel.problems("23060", cards=[support(color="yellow", affiliation="villain")])


def test_resurgence_after_healing(duel):
    mine = side(red(damage=1), vehicle(pool="1R"), hand=["22074", "23063"])
    a, b = duel(mine, side(pool="3MD"))
    a.play("22074", "Resurgence", "-")
    assert (b.pool, a.hand) == ("-", [])


def test_marauder_with_no_hand(duel):
    a, b = duel(side(card("23068", pool="1R")))
    a.resolve("1R")
    assert (a.hand, b.to_act) == ([], True)


@pytest.mark.parametrize(("tokens", "gain"), [(1, 2), (0, 0)])
def test_partisan_rifle(duel, tokens, gain):
    a, _ = duel(side(red("Red", card("23085", pool="1R", tokens={"resource": tokens}))))
    a.use("23085")
    assert a.resources == gain


def test_droopy_pays_only_for_own_dice(duel):
    a, b = duel(side(card("23102", tokens={"charm": 1})), side(red(pool="3MD", tokens={"charm": 2})))
    a.use("23102")
    assert (b.pool, a.resources) == ("-", 0)


def test_blaster_rifle_moves_to_a_support(duel):
    a, b = duel(side(red("Red", card("23114", pool="1RD")), support(subtypes="trooper")))
    a.use("23114")
    b.passes()
    a.activate("Support")
    assert a.pool == "- -"


def test_your_thoughts_without_blue(duel):
    a, b = duel(holding("24009"), side(blue(), hand=1))
    a.play("24009")
    assert (b.discard, b.to_act) == ([], True)


def test_your_thoughts_on_own_hand(duel):
    a, b = duel(side(blue(), hand=["24009", event()], resources=1), side(hand=1))
    a.play("24009", "Gray", "A", "Dummy")
    assert (a.hand, b.damage) == ([], [2])


def test_fiend_fighter_sees_an_own_blank(duel):
    a, b = duel(side(red(pool="-"), card("24013", pool="Spi1")))
    a.resolve("Spi1", "Dummy")
    assert (a.damage, b.damage) == ([1], [3])


@pytest.mark.parametrize(("host", "again"), [("Dagan Gera", True), ("Other", False)])
def test_dagans_lightsaber_without_a_pair(duel, host, again):
    a, _ = duel(side(dummy(host, "24014"), hand=[event(cost=1), support(cost=2)]))
    a.use("24014")
    assert (a.pool, a.to_act) == ("", again)


def test_oppress_freedom_needs_the_battlefield(duel):
    a, b = duel(holding("24023"), side(pool="3MD 2R", hand=1), control=1)
    a.play("24023")
    assert (b.pool, b.discard, b.to_act) == ("3MD", [], True)


def test_unconventional_form_turns_another_die(duel):
    a, _ = duel(side(red(), card("24086", shields=2), pool="1R"))
    a.activate("Red", YES, "3RD", rolls="1MD")
    assert (a.pool, a["Unconventional Form"].shields) == ("3RD 1MD", 1)


@pytest.mark.parametrize(("held", "dealt"), [(0, 1), (1, 1), (2, 0)])
def test_remnant_headquarters(duel, held, dealt):
    a, b = duel(side(pool="-"), side(red(), hand=held), battlefield="24096")
    a.claim(YES, *["Red"] * dealt)
    assert (a.pool, b.damage) == ("", [dealt])


def test_gutsy_move_counts_both_pools(duel):
    a, b = duel(holding("24108", pool="+1R 1R"), side(pool="+2MD", discard="24108"))
    a.play("24108", "indirect")
    assert (b.damage, b.to_act) == ([2], True)


def test_amban_rifle_rerolls_and_draws(duel):
    a, b = duel(side(red("Red", card("24112", pool="Sp"))), side(dummy(shields=1)))
    a.resolve("Sp", "Dummy", YES, YES, "draw", rolls="Sp")
    assert (a.pool, len(a.hand), b.damage, b.to_act) == ("Sp", 1, [1], True)


def test_outlands_with_an_empty_opposing_deck(duel):
    a, _ = duel(side(deck=[event(), support()]), side(deck=0), battlefield="24115")
    a.use("24115", YES, YES)
    assert a.deck == ["Support", "Event"]


def test_ezra_moves_damage_past_shields(duel):
    a, b = duel(side(card("25015", damage=1)), side(dummy(shields=1)))
    a.activate("25015", YES, "Move", "Reroll", rolls="1R 2MD")
    assert (a.damage, b.damage, a.pool) == ([0], [1], "2MD")
    assert (duel.points("25015"), duel.points("25015", typed("spectre", points=(5,)))) == (12, 16)


def test_airspeeder_on_an_opposing_roll(duel):
    a, b = duel(side(red()), side("25028"))
    a.activate("Red", rolls="1R 2RD")
    b.choose(YES)
    assert b.pool == "2RD"


def test_airspeeder_stops_at_five(duel):
    a, b = duel(side(card("25028", pool="Sp"), pool="1R 1R 1R"), side(pool="1F 1F +1R"))
    a.resolve("Sp")
    assert b.damage == [5]


def test_code_k_one_zero_takes_the_opponents_battlefield(duel):
    a, b = duel(holding("21063", *[support(pool="-")] * 2, pool="- -"), side(aside="24096", hand=2))
    a.play("21063", ["-", "-", "-"])
    assert (b.discard, b.aside) == (["Filler"], [])
    a.end_round()
    assert a.resources == 5


def test_lightspeed_skipping_after_a_claim(duel):
    a, b = duel(holding("21066", "16052", vehicle()), side(pool="1R 2R"))
    a.activate("16052", "Vehicle")
    b.claim()
    a.play("21066")
    assert b.pool == ""


def test_flame_thrower_as_indirect_damage(duel):
    a, b = duel(side(red("Red", card("22042", pool="4MD1")), resources=1), side(red(), blue()))
    a.resolve("5ID1")
    b.choose({"Red": 3, "Blue": 2})
    assert (a.resources, b.damage) == (0, [3, 2])


def test_flame_thrower_die_keeps_its_way_out_of_play(duel):
    a, b = duel(side(hand=["01092", "22042"], resources=3))
    a.play("01092", rolls="2MD")
    assert a.pool == "2MD"
    b.passes()
    a.resolve("3ID")
    assert b.damage == [3]
