"""A random sample of the fan sets, tested from the printed text alone."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import blue, event, holding, red, support, typed, upgrade, vehicle, yellow


def test_warblade_hurts_as_a_modifier(duel):
    a, b = duel(side(red("Red", card("14012", pool="+4MD1"), pool="1MD"), resources=1))
    a.resolve("1MD +4MD1", "Dummy")
    assert (a.damage, b.damage) == ([1], [5])


@pytest.mark.parametrize(("shields", "dealt"), [(2, 0), (3, 1)])
def test_tarons_lightsaber_strips_shields(duel, shields, dealt):
    a, b = duel(holding("14013", red(shields=1)), side(blue(shields=shields)))
    a.play("14013", "Red", "Blue")
    assert (b.shields, b.damage) == ([0], [dealt])


@pytest.mark.parametrize("allowed", [True, False])
def test_tarons_lightsaber_second_copy(duel, allowed):
    armed = card("Taron Malicos", "14013") if allowed else red("Red", "14013")
    a, _ = duel(holding("14013", armed))
    assert a.can("play", "14013") == allowed


def test_bing_counts_the_card_he_just_detected(duel):
    a, b = duel(side("14023"), side(hand=1, detected=1))
    a.activate("14023", ["Detect", "Gain an action"], rolls="1ID")
    a.resolve("1ID", YES)
    assert b.damage == [3]


def test_bing_does_not_add_up_opponents(duel):
    a, b, _ = duel(side(card("14023", pool="1ID")), side(detected=1), side(detected=1))
    a.resolve("1ID", YES, "B", "B")
    assert b.damage == [2]


def test_protect_the_younglings_needs_a_character_die(duel):
    a, _ = duel(holding("14034", typed("jedi", upgrade(subtypes="jedi", pool="1R")), typed("apprentice")))
    a.play("14034")
    assert (a.pool, a.shields) == ("1R", [0, 0])


def test_medic_event_counts_own_red_characters(duel):
    a, _ = duel(holding("14043", red(), red("Two"), blue(damage=5), support(color="red")), side(red()))
    a.play("14043", 2, "Blue")
    assert (a.damage, a.to_act) == ([0, 0, 3], True)


@pytest.mark.parametrize(("subtype", "dealt"), [("engineer", 3), ("pilot", 0)])
def test_hey_hey(duel, subtype, dealt):
    a, b = duel(holding("14055", typed(subtype, pool="1R"), support(pool="1ID")))
    a.play("14055", 2)
    assert (a.resources, b.damage) == (4, [dealt])


def test_reckless_charge_readies_survivors(duel):
    team = red(exhausted=True, shields=3), red("Weak", damage=18, exhausted=True), red("Big", unique=True)
    a, _ = duel(holding("15019", *team), side(red("Foe")))
    a.play("15019", pick(["Red", "Weak"], among=["Red", "Weak"]))
    assert (a.damage, a["Red"].exhausted) == ([0, 0], False)


def test_relentless_advance_gathers(duel):
    a, b = duel(side("15021"), control=1)
    a.claim()
    b.end_round()
    assert a["Relentless Advance"].damage == 2
    a.use("15021", 1)
    assert (a["Relentless Advance"].damage, b.damage) == (1, [1])


@pytest.mark.parametrize(("held", "found"), [(support(), True), (event(), False)])
def test_bothan_spy_looks_at_the_new_card(duel, held, found):
    a, _ = duel(side("15050"), side(hand=[held], detected=[upgrade()]))
    a.activate("15050", *[YES] * found)
    assert ("Death Star Plans" in a.in_play) == found


@pytest.mark.parametrize(("other", "gained"), [("weapon", 3), ("ability", 2)])
def test_jarkai_raises_a_modifier(duel, other, gained):
    arms = upgrade(subtypes="weapon", pool="+1R"), upgrade("Other", subtypes=other)
    a, _ = duel(side(blue("Blue", "15077", *arms, pool="1R")))
    a.resolve("1R +1R")
    assert a.resources == gained


@pytest.mark.parametrize(("subtype", "left"), [("pirate", [21]), ("pilot", [])])
def test_black_market_arm(duel, subtype, left):
    a, b = duel(side(pool="2MD"), side(dummy("Foe", "15093", subtypes=subtype, damage=19), red()))
    a.resolve("2MD", "Foe")
    assert b.damage == [*left, 0]


def test_dark_contrition_spots_grogu(duel):
    a, b = duel(holding("16005", blue(pool="2MD 3MD"), "24077"), side(hand=3))
    a.play("16005")
    assert (a.pool, len(b.hand)) == ("3MD", 1)


def test_dark_contrition_with_one_blue_character(duel):
    a, b = duel(holding("16005", blue(pool="2MD")), side(blue(), hand=3))
    a.play("16005")
    assert (a.pool, len(b.hand)) == ("2MD", 3)


def test_danger_close_is_paid_through_a_shield(duel):
    gun = upgrade(subtypes="artillery", cost=2)
    a, _ = duel(holding("16016", red(shields=1), discard=[gun, support()], resources=1))
    a.play("16016")
    assert (a.shields, a.resources, "Upgrade" in a.in_play) == ([0], 0, True)


def test_ki_adi_mundi_plays_only_blue_gear(duel):
    pile = [upgrade(color="blue", subtypes="equipment", cost=1), upgrade("Gray", subtypes="equipment")]
    a, _ = duel(side("16041", discard=pile, resources=1))
    a.use("16041", "Upgrade", "Ki-Adi-Mundi", "Ki-Adi-Mundi")
    assert (a.resources, a.shields, a.discard) == (0, [1], ["Gray"])


@pytest.mark.parametrize(
    ("affiliation", "dealt", "shields"), [("villain", 3, 0), ("hero", 2, 1), ("neutral", 2, 0)]
)
def test_cara_dune(duel, affiliation, dealt, shields):
    a, b = duel(side(card("16051", pool="2MD")), side(dummy(affiliation=affiliation)))
    a.use("16051", "2MD", *["Hit a villain"] * (affiliation == "villain"), "Dummy", *["Cara Dune"] * shields)
    assert (b.damage, a.shields) == ([dealt], [shields])


def test_cara_dune_takes_a_ranged_modifier(duel):
    a, b = duel(side(card("16051", upgrade(subtypes="weapon", pool="+2RD"), pool="2MD")))
    a.resolve("2RD +2RD", "Dummy")
    assert b.damage == [4]


def test_force_concealment_counts_only_opposing_dice(duel):
    a, _ = duel(side("18010", pool="1R"), side(pool="2R"), battlefield="19018")
    a.use("19018")
    assert a["Force Concealment"].tokens["resource"] == 1


def test_force_concealment_discount_is_capped(duel):
    a, _ = duel(holding(event(color="blue", cost=5), card("18010", tokens={"resource": 5}), resources=2))
    a.use("18010")
    assert (a.resources, a.discard) == (0, ["Event", "Force Concealment"])


def test_aurra_removes_another_die(duel):
    a, b = duel(side(card("18030", pool="1R"), red(pool="-")))
    a.use("18030", "-")
    assert (a.resources, a.pool, b.to_act) == (2, "", True)


def test_data_heist_spots_the_opponents_cards(duel):
    foes = red("Red", "18034", damage=19), yellow()
    a, b = duel(side(pool="1MD 1F"), side(*foes, deck=["18107", event(), event(), event(), support()]))
    a.resolve("1MD", "Red", "18107")
    assert (a.resources, a.pool, b.discard, len(b.deck)) == (1, "", ["Greed"], 4)


def test_deep_meditation_mills_either_deck(duel):
    a, b = duel(holding("18051", deck=5), side(pool="1R", deck=5))
    a.play("18051", "3MD", "A")
    assert (len(a.deck), len(b.deck), b.pool) == (2, 5, "3MD")


@pytest.mark.parametrize(("cost", "left"), [(1, 1), (7, 2)])
def test_senator_must_play_the_event(duel, cost, left):
    a, b = duel(holding(event(cost=cost), "18062"), side(hand=2))
    a.use("18062")
    assert len(b.hand) == left


def test_meebur_changes_a_droid_support_die(duel):
    a, _ = duel(side(support("Bot", "18071", subtypes="droid", pool="3MD1"), resources=1, pool="1F"))
    a.use("18071", "3R1")
    assert (a.resources, a.pool) == (3, "1F")


def test_greed_gives_the_action_without_a_yellow_character(duel):
    a, _ = duel(holding("18107", red(pool="-")))
    a.play("18107")
    assert (a.resources, a.pool, a.to_act) == (6, "-", True)


def test_emperor_ignores_upgrade_dice(duel):
    a, b = duel(side(red("Red", card("19003", pool="2R"), pool="1R")))
    a.resolve("2R")
    a.resolve("1R", YES)
    assert b.damage == [2]


def test_emperor_needs_a_unique_red_or_blue_leader(duel):
    a, _ = duel(holding("19003", red(subtypes="leader"), yellow(subtypes="leader", unique=True)))
    assert not a.can("play", "19003")


def test_it_is_your_destiny_needs_the_first_turn(duel):
    a, b = duel(holding("19017", pool="-"), side(dummy(pool="1R", sides="1R 2R -")))
    a.play("19017")
    assert (a.pool, b.to_act) == ("-", True)


def test_it_is_your_destiny_turns_another_die(duel):
    a, b = duel(holding("19017", pool="-"), side(pool="1R"))
    a.play("19017", "1ID", "2R")
    assert (a.pool, b.pool) == ("2R", "1ID")


def test_emperors_tower_cannot_reuse_a_lone_blank(duel):
    a, b = duel(side(pool="-"), side(pool="2R"), battlefield="19018")
    a.use("19018")
    assert b.pool == "2R"


@pytest.mark.parametrize(("pool", "dealt"), [("1RD", 3), ("1RD -", 2)])
def test_point_blank(duel, pool, dealt):
    a, b = duel(holding("19032", typed("scoundrel", pool=pool)), side(red(pool="1R")))
    a.play("19032", "Red")
    assert b.damage == [dealt]


def test_royal_guard_answers_its_own_cost_once(duel):
    a, b = duel(side(card("21002", pool="2MDi1 2MDi1", shields=1), hand=2), side(red(pool="1R 2R 1MD")))
    a.resolve("2MDi1", "Red", YES, "Filler", pick("2R", among="1R 2R"))
    a.resolve("2MDi1", "Red")
    assert (b.pool, a.hand, b.to_act) == ("1R 1MD", ["Filler"], True)


def test_desecration_rounds_up(duel):
    a, b = duel(holding("21008", blue()), side(red("Red", upgrade(pool="2R"), pool="3MD")))
    a.play("21008")
    assert (b.damage, sorted(b.pool.split())) == ([2], ["-", "2R"])


def test_evazan_pays_each_opponent(duel):
    a, b, c = duel(side(pool="1MD"), side(card("21030", damage=11), red()), side())
    a.resolve("1MD", "21030")
    c.choose(YES)
    a.choose(YES)
    assert [(p.resources, len(p.hand)) for p in (a, b, c)] == [(2, 2), (0, 0), (2, 2)]


@pytest.mark.parametrize(("tokens", "left"), [(1, 1), (3, 1)])
def test_stormtrooper_cell(duel, tokens, left):
    a, _ = duel(side(card("21040", exhausted=True, tokens={"resource": tokens})))
    a.use("21040")
    cell = a["Remnant Stormtrooper Cell"]
    assert (cell.tokens["resource"], cell.exhausted) == (left, tokens < 2)


def test_vibroknuckle_bars_one_turn_of_one_opponent(duel):
    mine = side(red("Red", card("21042", pool="+2MD"), pool="1MD"))
    a, b, c = duel(mine, side(blue(pool="1R"), support()), side(pool="1R"))
    a.resolve("1MD +2MD", "Blue")
    assert not b.can("resolve", "1R")
    b.activate("Support")
    c.resolve("1R")
    a.passes()
    assert b.can("resolve", "1R")


def test_vibroknuckle_ends_with_the_round(duel):
    a, b = duel(side(red("Red", card("21042", pool="2MD"))), side(blue(), support()), turn=1)
    b.claim()
    a.resolve("2MD", "Blue")
    a.end_round()
    b.activate("Blue", rolls="1R")
    a.passes()
    assert b.can("resolve", "1R")


def test_r5_d4_works_a_third_time(duel):
    a, _ = duel(side(card("21068", damage=2)))
    a.use("21068", "Draw")
    assert (a.hand, a.discard) == (["Filler"], ["R5-D4"])


def test_strategic_discipline_readies_on_own_non_event(duel):
    a, b = duel(side("21091", hand=[event(), support()]), holding(support("Theirs")))
    a.play("Event", YES)
    b.play("Theirs")
    assert a["Strategic Discipline"].exhausted
    a.play("Support", YES)
    assert (a.hand, a["Strategic Discipline"].exhausted) == (["Filler"], False)


def test_boba_allows_four_yellow_cards_of_each_side(duel):
    good, bad = (
        [event(f"{kind} {n}", color="yellow", affiliation=kind) for n in range(5)]
        for kind in ("hero", "villain")
    )
    assert not duel.problems("21095", cards=good[:4] + bad[:4])
    assert duel.problems("21095", cards=good)
    assert duel.problems("21095", cards=[event(affiliation="hero")])


def test_boba_rolls_while_exhausted(duel):
    a, b = duel(holding(event(color="yellow"), card("21095", exhausted=True, tokens={"resource": 1})))
    a.play("Event")
    b.passes()
    a.use("21095", rolls="2RD")
    assert (a.pool, a["Boba Fett"].count("resource")) == ("2RD", 0)


def test_anticipation_answers_a_discard_die(duel):
    a, b = duel(side(pool="1Dc"), holding("21103", dummy(points=(18,)), resources=0))
    a.resolve("1Dc")
    b.choose("Anticipation", rolls="2R")
    assert (b.pool, b.discard) == ("2R", ["Anticipation"])


def test_anticipation_ignores_its_owners_discard(duel):
    a, b = duel(holding("21103", dummy(points=(18,)), pool="-"))
    a.reroll("-", rolls="1R")
    assert (a.pool, b.to_act) == ("1R", True)


def test_weak_mind_turns_only_the_hosts_side(duel):
    _, b, c = duel(side(pool="2R"), side(red("Red", "22005")), side(pool="1R"), turn=1)
    b.activate("Red", rolls="3MD 1F")
    c.resolve("1F", pick("3MD", among="3MD"), "-")
    assert b.pool == "-"


def test_executor_follows_a_red_leader_die(duel):
    a, _ = duel(side("22023", blue(subtypes="leader", pool="2R"), red(subtypes="leader", pool="1R")))
    a.resolve("2R")
    a.resolve("1R", YES)
    assert (len(a.pool.split()), a["Executor"].exhausted) == (1, True)


def test_executor_discards_a_support_while_exhausted(duel):
    a, b = duel(side(card("22023", exhausted=True), resources=2), side(support()))
    a.use("22023", "discard", "Support")
    assert (a.resources, b.discard) == (0, ["Support"])


def test_repeating_blaster_stays_in_the_pool(duel):
    a, b = duel(side(red("Red", "22027")), side(blue()))
    a.activate("Red", "Spi1", "Blue", pick("Red", among=["Red"]), rolls="- Spi1 2RD")
    assert (a.damage, b.damage, a.pool) == ([2], [2], "- 2RD")


@pytest.mark.parametrize(("theirs", "hurt"), [("-", 0), ("1R", 1)])
def test_the_hunter_lowers_an_indirect_cost(duel, theirs, hurt):
    a, _, _ = duel(side(card("23003", pool="1Ri1"), red(pool="-")), side(), side(pool=theirs))
    a.resolve("1Ri1", *[{"The Hunter": 1}] * hurt)
    assert (a.resources, a.damage) == (1, [hurt, 0])


def test_westar_is_outside_jangos_limit(duel):
    jango = card("Jango Fett 01021", "23042", upgrade("One"), upgrade("Two"), upgrade("Three"))
    a, _ = duel(holding("23042", jango, yellow(pool="-")))
    a.play("23042", "Jango Fett", "-")
    assert (a.resources, a.discard) == (5, [])


def test_speeder_activates_only_own_ready_jedi(duel):
    mine = side("23052", typed("jedi"), red(subtypes="jedi", exhausted=True), yellow())
    a, _ = duel(mine, side(blue(subtypes="jedi")))
    a.activate("23052", pick("Jedi", among=["Jedi"]), rolls="1F 2R")
    assert a.pool == "1F 2R"


def test_teachings_shield_after_guarding(duel):
    a, b = duel(side(red("Red", "23056")), side(pool="2MD"))
    a.activate("Red", "2MD", YES)
    assert (a.damage, a.shields, b.pool) == ([2], [1], "")


def test_teachings_ignore_an_opponents_damage(duel):
    a, b = duel(side(pool="2MD"), side(red("Red", "23056")))
    a.resolve("2MD", "Red")
    assert (b.shields, b.can("pass")) == ([0], True)


def test_endure_skips_costs(duel):
    a, b = duel(holding("23062", red()), side(pool="2ID 3MD1 3RDi1 1R"))
    a.play("23062", pick(["2ID"], among="2ID"))
    assert (a.damage, b.pool) == ([1], "3MD1 3RDi1 1R")


def test_maarva_rolls_a_support_die(duel):
    a, b = duel(side("23074", support(subtypes="scoundrel", exhausted=True), red()), side(typed("partisan")))
    a.activate("23074", pick("Support", among=["Support"]), rolls="2R")
    assert (a.pool, b.to_act) == ("2R", True)


def test_nihil_lightsaber_rerolls_once(duel):
    a, b = duel(side(red("Red", "24041", pool="1MD 2MD")), side(pool="3RD"))
    a.resolve("1MD", "Red", "3RD", rolls="1R")
    a.resolve("2MD", "Red")
    assert (b.pool, b.to_act) == ("1R", True)


def test_medic_follows_its_own_special(duel):
    a, _ = duel(side(red("Red", card("24067", pool="Sp"), damage=3)))
    a.resolve("Sp", "Red", YES, "Red")
    assert (a.damage, a["Medic"].exhausted) == ([1], True)


def test_salvaged_legacy_reads_an_opposing_modifier(duel):
    a, b = duel(side(red("Red", card("24103", pool="Sp"))), side(pool="+3MD"))
    a.resolve("Sp", "+3MD")
    assert (b.damage, b.pool) == ([3], "+3MD")


@pytest.mark.parametrize(("exhausted", "left"), [(True, "2R"), (False, "")])
def test_neutralize(duel, exhausted, left):
    mine = holding("24106", red("Red", upgrade(exhausted=exhausted)))
    a, b = duel(mine, side(blue("Blue", upgrade("Theirs"), pool="2R")))
    a.play("24106")
    assert (b.pool, a.to_act) == (left, True)


def test_dangerous_gambit_is_aimed_by_the_opponent(duel):
    a, b = duel(side("24110", red(shields=2), blue()), side("24110"))
    a.passes()
    b.passes()
    a.choose(["A", "B"])
    b.choose(pick("Red", among=["Red", "Blue"]))
    assert (a.damage, a.shields, b.damage) == ([2, 0], [2, 0], [0])


def test_dume_leaves_when_kanan_is_there(duel):
    a, _ = duel(holding("25017", "Kanan Jarrus 03033"))
    a.play("25017")
    assert a.discard == ["Dume"]


def test_dume_pays_for_the_action(duel):
    a, b = duel(side(red()), side(card("25017", pool="1R"), hand=[event(cost=1)]))
    a.activate("Red")
    b.choose("1R")
    b.play("Event")
    assert (b.resources, b.discard) == (0, ["Event"])


def test_underworld_needs_a_die(duel):
    a, _ = duel(holding(event(color="yellow", cost=1), "21037"))
    a.use("21037")
    assert (a.hand, a["Underworld"].exhausted) == (["Event"], False)


def test_powerful_ally_ignores_upkeep_and_own_gains(duel):
    a, b = duel(side("21052", pool="1R"), side(pool="2R"))
    a.resolve("1R")
    b.resolve("2R")
    a.end_round()
    assert a["Greed Can Be A Powerful Ally"].tokens["resource"] == 2


def test_powerful_ally_readies(duel):
    a, _ = duel(side(card("21052", tokens={"resource": 5}), blue(exhausted=True), resources=4))
    a.use("21052")
    assert (a.resources, a["Blue"].exhausted, len(a.aside)) == (0, False, 1)


@pytest.mark.parametrize(("theirs", "more"), [("1R", []), ("1R 2R", ["Support"])])
def test_deploy_compares_after_rolling(duel, theirs, more):
    a, _, _ = duel(holding("21065", red(), support()), side(), side(pool=theirs))
    a.play("21065", "Red", *more)
    assert a["Support"].exhausted == bool(more)


@pytest.mark.parametrize(("pool", "allowed"), [("+1ID +1R", True), ("1ID 1ID", False), ("1RD 1R", False)])
def test_sky_trash(duel, pool, allowed):
    a, _ = duel(holding("21077", pool=pool), side(pool="1ID 1R"))
    assert a.can("play", "21077") == allowed


def test_cheap_shot_skips_a_modifier(duel):
    a, b = duel(holding("21097", pool="1F +1RD 2R"), side(red()))
    a.play("21097", "Red")
    assert (b.damage, a.pool, a.to_act) == ([1], "+1RD 2R", True)


def test_imperial_justice_hits_each_opponent_up_to_four(duel):
    a, b, c = duel(holding("22020", red(pool="1R 2R")), side(pool="1R +1R"), side(pool="1R 1F"))
    a.play("22020", "resource")
    assert (a.damage, b.damage, c.damage) == ([0], [4], [4])


@pytest.mark.parametrize(("theirs", "allowed"), [(0, True), (1, False)])
def test_upper_hand_counts_itself_once(duel, theirs, allowed):
    a, _, _ = duel(holding("22038"), side(hand=3), side(hand=theirs))
    assert a.can("play", "22038") == allowed


def test_obi_wan_guards_two_dice(duel):
    a, b = duel(side("22045"), side(pool="1MD +2RD 3ID"))
    a.activate("22045", ["1MD", "+2RD"])
    assert (a.damage, b.pool) == ([3], "3ID")


def test_obi_wan_rerolls_an_opposing_characters_dice(duel):
    a, b = duel(side("22045"), side(red("Red", upgrade(pool="2R"), pool="3MD", shields=3), pool="1F"))
    a.use("22045", "Red", pick(["2R", "3MD"], among="2R 3MD"), rolls="- -")
    assert sorted(b.pool.split()) == ["-", "-", "1F"]


@pytest.mark.parametrize(("control", "more"), [(0, ["Red"]), (1, [])])
def test_base_of_operation(duel, control, more):
    a, b = duel(side("22112", red(), "25032", resources=2), side(pool="3MD"), control=control)
    a.use("25032", YES, "3MD", *more, rolls="1R")
    assert (b.pool, a.shields) == ("1R", [len(more)])


def test_base_of_operation_declined(duel):
    a, b = duel(side("22112", red(), "25032", resources=2), side(pool="3MD"))
    a.use("25032", NO)
    assert (a.shields, b.to_act) == ([0], True)


def test_vaders_lightsaber_follows_a_reroll_discard(duel):
    a, b = duel(side(pool="-", hand=1), side(card("Darth Vader 01010", "23012")))
    a.reroll("-")
    b.choose(YES)
    assert b.shields == [1]


def test_enforcers_roll_at_most_two(duel):
    a, _ = duel(side(card("23026", tokens={"resource": 3})))
    a.activate("23026", YES)
    assert (len(a.pool.split()), a["Pre-Mor Enforcers"].tokens["resource"]) == (3, 3)


def test_shaak_ti_follows_a_trooper_support(duel):
    a, b = duel(side(card("23047", pool="2MD"), support(subtypes="trooper", pool="1ID")))
    a.resolve("1ID", "2MD", "Dummy")
    assert b.damage == [4]


def test_shaak_ti_is_both_colors(duel):
    a, _ = duel(holding("18107", "23047"), round=0)
    a.play("18107")
    assert a.to_act


@pytest.mark.parametrize(("damage", "left"), [(0, "2R"), (1, "")])
def test_healing_touch_must_heal(duel, damage, left):
    a, b = duel(side(blue(damage=1), discard="23050", resources=1), side(red(pool="2R", damage=damage)))
    a.play("23050")
    assert (b.pool, a.aside, a.resources) == (left, ["Healing Touch"], 0)


def test_manifesto_triggers_on_itself(duel):
    a, _ = duel(holding("23084", red("Red", upgrade("One"), upgrade("Two"), upgrade("Three"), damage=2)))
    a.play("23084", "Red", "Red")
    assert (a.damage, a.discard, a["Nemik's Manifesto"].exhausted) == ([1], [], True)


def test_dookus_lightsaber_only_on_dooku(duel):
    a, b = duel(side(red("Red", "23092", pool="1R")), side(card("Count Dooku 01009", "23092", pool="1R")))
    a.resolve("1R")
    b.resolve("1R", YES)
    assert (a.damage, b.damage) == ([1], [0])


def test_prison_complex_counts_only_character_dice(duel):
    foes = side(blue("Blue", upgrade(pool="1R")), yellow(pool="1R 2R"))
    a, b = duel(side(red(pool="-")), foes, battlefield="23101")
    a.claim(YES)
    assert (a.damage, b.damage) == ([1], [0, 1])


def test_laser_cannon_rerolls_an_opposing_upgrade(duel):
    a, b = duel(side(vehicle("Vehicle", "23116")), side(red("Red", upgrade(pool="3MD"), pool="2R")))
    a.activate("Vehicle", YES, pick("3MD", among="1R 2RD 3MD"), rolls="1R 2RD 1F")
    assert sorted(b.pool.split()) == ["1F", "2R"]


@pytest.mark.parametrize(("shown", "left"), [("2IDi1", ""), ("2ID1", "2R")])
def test_thrifty_must_pay(duel, shown, left):
    a, b = duel(holding("24036", pool=shown, resources=0), side(pool="2R"))
    a.play("24036")
    assert b.pool == left


@pytest.mark.parametrize(("theirs", "dealt"), [(0, 0), (3, 2), (9, 4)])
def test_swindler_needs_the_loss_to_happen(duel, theirs, dealt):
    a, b = duel(
        side(yellow("Yellow", card("24040", pool="Sp")), resources=4 * (not theirs)), side(resources=theirs)
    )
    a.resolve("Sp", "B", "lose")
    assert b.damage == [dealt]


def test_grogu_heals_without_a_die_to_remove(duel):
    a, _ = duel(side(card("24077", pool="Sp"), card("16063", damage=2)))
    a.resolve("Sp", "Din Djarin")
    assert (a.damage, a.shields) == ([1], [1])


def test_jawa_reclaim_frees_a_unique_title(duel):
    a, _ = duel(side("25032", resources=1, hand=["24105", "25032"]))
    a.play("24105")
    assert (a.hand, a.resources, "The Zillo Beast" in a.in_play) == ([], 0, True)


def test_bend_to_my_power_does_not_add_up(duel):
    mine = holding("25002", blue(damage=2), blue("Two", damage=2), red(damage=9), "24077")
    a, b = duel(mine, side(blue("Foe", damage=9, pool="1R 2R -")))
    a.play("25002", pick("1R", among="1R -"))
    assert b.pool == "2R -"


def test_gamorrean_guard_falls_guarding(duel):
    a, b = duel(side("25011"), side(pool="3MD"))
    a.activate("25011", "3MD", rolls="1MD")
    assert (a.discard, a.pool, b.pool) == (["Gamorrean Guard"], "", "")


def test_gamorrean_guard_takes_indirect_damage(duel):
    a, b = duel(side(pool="3ID"), side(red(), "25011"))
    a.resolve("3ID")
    b.choose({"Gamorrean Guard": 2, "Red": 1})
    assert (b.damage, b["Gamorrean Guard"].damage) == ([1], 2)


def test_omi_resolves_the_other_sides(duel):
    a, b = duel(side(red(), card("25030", pool="Sp")), side(blue(pool="3MD")))
    a.resolve("Sp", "1MD", "Blue", "1Sh", "Red", "1Re", "3MD", NO, rolls="1R")
    assert (b.damage, a.shields, b.pool, a.pool) == ([1], [1], "1R", "")


@pytest.mark.parametrize(("dice", "resources", "after"), [(2, 2, 3), (3, 2, 3), (1, 1, 1)])
def test_zillo_beast_grows(duel, dice, resources, after):
    a, _ = duel(side(card("25032", dice=dice), resources=resources))
    a.use("25032")
    assert (len(a["The Zillo Beast"].dice), a.pool) == (after, "")
