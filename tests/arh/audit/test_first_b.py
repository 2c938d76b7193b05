"""A random sample of the fan sets, tested from the printed text alone."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import blue, event, holding, red, support, typed, upgrade, vehicle, yellow
from tests.swd.games import started


def ability(name="Ability", color="blue", **traits):
    return upgrade(name, subtypes="ability", color=color, **traits)


def test_malicos_is_stopped_by_any_shield_side(duel):
    a, b = duel(side("14004", resources=1), side(pool="+1Sh"))
    a.activate("14004")
    assert b.to_act and a.resources == 1


def test_malicos_turns_one_die_for_each_other_blue(duel):
    a, b = duel(side("14004", blue(pool="1R")), side(blue("Foe"), pool="2RD 3MD"))
    a.use("14004", pick("2RD", among="2RD 3MD"), "-")
    assert b.to_act and b.pool == "- 3MD"


def test_malicos_turns_the_dice_of_one_opponent(duel):
    a, b, c = duel(side("14004", blue(), blue("Other")), side(pool="2RD 1R"), side(pool="3MD 2R"))
    a.use("14004", "B", pick(["2RD", "1R"], among="2RD 1R"), "-", "-")
    assert (b.pool, c.pool) == ("- -", "3MD 2R")


@pytest.mark.parametrize(("subtypes", "shields"), [("trooper", 1), ("leader", 0)])
def test_riot_baton_needs_a_hurt_trooper(duel, subtypes, shields):
    a, b = duel(side(typed(subtypes, "14020", shields=shields)), side(pool="1RD"), turn=1)
    b.resolve("1RD", subtypes)
    assert a.to_act and a.pool == ""


def test_riot_baton_removes_its_blank(duel):
    a, b = duel(side(typed("trooper", "14020")), side(pool="1RD"), turn=1)
    b.resolve("1RD", "Trooper")
    a.choose(YES, rolls="-")
    assert a.pool == "" and a["FN-2199's Riot Baton"].exhausted


def test_riot_baton_removes_only_a_unique_characters_dice(duel):
    foe = dummy("Foe", upgrade(pool="2RD"), unique=True, pool="1R")
    a, b = duel(side(red("Red", card("14020", pool="Sp"))), side(foe, support(pool="2R"), pool="3MD"))
    a.resolve("Sp", "remove", pick("2RD", among="2RD 1R"))
    assert b.pool == "1R 2R 3MD"


def test_discord_is_unblockable_and_costs_a_turn(duel):
    a, b = duel(holding("14030", red(shields=1, pool="- -"), red("Other")), side(pool="1R 1Dr"))
    a.play("14030", "Red", "Other", ["-", "-"], "2RD")
    assert not any("RD" in each for each in a.options)
    a.choose("2MD")
    assert (a.damage, a.shields, a.pool) == ([1, 1], [1, 0], "2RD 2MD")
    b.resolve("1R")
    assert b.to_act


def test_discord_costs_a_turn_even_if_it_fails(duel):
    a, b = duel(holding("14030", red(pool="1R"), blue()), side(red("Foe"), pool="1R 1Dr"))
    a.play("14030")
    b.resolve("1R")
    assert a.damage == [0, 0] and b.to_act


@pytest.mark.parametrize(("friend", "pool", "left"), [(blue(), "2RD", "2RD"), (red("Other"), "", "")])
def test_unity_pays_only_after_a_removal(duel, friend, pool, left):
    a, b = duel(holding("14061", red(), friend), side(red("Foe", pool=pool)))
    a.play("14061")
    assert (a.resources, b.pool) == (4, left)


def test_unity_counts_gray(duel):
    a, b = duel(holding("14061", dummy("One"), dummy("Two")), side(pool="2RD"))
    a.play("14061")
    assert (a.resources, b.pool) == (5, "")


def test_faltering_allegiances_must_hit_its_own(duel):
    a, b = duel(holding("14079", red()), side(yellow(), dummy()))
    a.play("14079")
    assert (a.damage, b.damage) == ([1], [1, 0])


def test_slugthrower_counts_own_characters(duel):
    a, _ = duel(holding("14089", red(), red("Other"), blue()), side(red("Foe")))
    a.play("14089", "Blue")
    assert a.resources == 4


def test_slugthrower_survives_the_upgrade_limit(duel):
    host = red("Red", "14089", upgrade("One"), upgrade("Two"))
    a, _ = duel(holding(upgrade("New"), host))
    a.play("New", "Red", pick("One", among=["One", "Two", "New"]))
    assert a.discard == ["One"]


def test_ozzel_lets_the_opponent_lose_the_roll(duel):
    a, b = duel.new_game(duel.deck("15014"), duel.deck(red(sides="9R"), blue(sides="9R")))
    a.choose(NO)
    b.choose(NO)
    b.choose(YES, {"Red": 2})
    a.choose("A/Empty Field")
    b.choose({"Blue": 2})
    assert (a.shields, b.shields) == ([0], [2, 2])


def test_enfilading_fire_pays_a_cost_once_and_hits_one_opponent(duel):
    team = red(pool="2RD1"), red("Named", unique=True, pool="3RD"), blue(pool="1RD")
    a, b, c = duel(holding("15017", *team), side(), side(red("One"), red("Two")))
    a.play("15017", 1, "C")
    assert (a.resources, a.pool, b.damage, c.damage) == (4, "3RD 1RD", [0], [2, 2])


def test_enfilading_fire_needs_resources(duel):
    a, b = duel(holding("15017", red(pool="2RD"), resources=0))
    a.play("15017")
    assert b.to_act and (a.pool, b.damage) == ("2RD", [0])


def test_garindan_draws_when_his_own_detected_card_is_played(duel):
    a, _ = duel(side("15026", detected=event()))
    a.play("Event", YES)
    assert a.hand == ["Filler"]


def test_garindan_borrows_an_opponents_discard(duel):
    a, b = duel(side(card("15026", pool="Sp")), side(discard=[upgrade(), event()]))
    a.resolve("Sp", "Upgrade", rolls="2R")
    b.passes()
    a.resolve("2R")
    assert (a.resources, a.pool, b.discard) == (2, "", ["Event", "Upgrade"])


def test_painful_losses_counts_each_card_once(duel):
    team = typed("pirate scavenger"), typed("pirate"), typed("scavenger")
    a, b = duel(side("15034", *team, pool="1Dr"), side(typed("pirate"), resources=1))
    a.resolve("1Dr", YES)
    assert b.damage == [1]


def test_painful_losses_needs_a_loss(duel):
    a, b = duel(side("15034", typed("pirate"), typed("scavenger"), pool="1Dr"))
    a.resolve("1Dr")
    assert b.to_act and b.damage == [0]


def test_rieekan_counts_only_his_character_dice(duel):
    a, _ = duel(side(card("15053", upgrade(pool="1Sh"), pool="2Sh 1R"), pool="1Sh"))
    a.use("15053")
    assert len(a.hand) == 1


def test_lumpawaroo_returns_blocked_damage(duel):
    a, b = duel(side(card("15065", shields=3)), side(pool="3RD"), turn=1)
    b.resolve("3RD", "Lumpawaroo")
    a.choose("Dummy")
    assert (a.damage, b.damage) == ([0], [1])


def test_lumpawaroo_returns_a_fatal_blow(duel):
    a, b = duel(side(card("15065", damage=8), red()), side(pool="4RD"), turn=1)
    b.resolve("4RD", "Lumpawaroo")
    a.choose("Dummy")
    assert b.damage == [2]


@pytest.mark.parametrize(("damage", "dealt"), [(5, 3), (6, 4)])
def test_lumpawaroo_raises_only_character_dice(duel, damage, dealt):
    a, b = duel(side(card("15065", upgrade(pool="+1MD"), pool="2MD1", damage=damage), resources=1))
    a.resolve("2MD1 +1MD", "Dummy")
    assert b.damage == [dealt]


@pytest.mark.parametrize(("control", "shields"), [(0, [1]), (1, [0])])
def test_tactical_retreat_needs_the_battlefield(duel, control, shields):
    a, b = duel(holding("15082", red()), side(red("Foe")), control=control)
    a.play("15082")
    assert a.shields == shields and b.cards("Empty Field")


def test_aphra_takes_no_droid_characters(duel):
    droids = [support(f"Droid {n}", subtypes="droid") for n in range(7)]
    a, _ = started(duel, "15087", outside=[*droids, typed("droid"), support()])
    names = [f"Droid {n}" for n in range(7)]
    a.choose(pick(names[:6], among=names))
    assert sorted(name for name in a.deck if name != "Filler") == names[:6]


def test_aphra_ignores_an_opponents_droid(duel):
    droid = support("Droid", subtypes="droid")
    a, b = duel(holding(droid, "15087"), holding(droid), turn=1)
    b.play("Droid")
    a.play("Droid", YES)
    assert (a.damage, b.damage) == ([0], [1])


def test_mouse_droid_costs_one_for_each_of_its_own(duel):
    a, _ = duel(holding("16023", "16023", "16023"), side("16023"))
    a.play("16023")
    assert a.resources == 4


def test_mouse_droid_spots_exhausted_copies_and_stays_exhausted(duel):
    a, b = duel(side("16023", card("16023", exhausted=True), pool="-"), side(pool="2RD 1R"))
    a.use("16023", ["-", "2RD"], "3MD", "-")
    assert (a.pool, b.pool) == ("3MD", "- 1R")
    a.end_round()
    assert [each.exhausted for each in a.cards("MSE-6 Droid")] == [True, True]


def test_grogu_finds_only_a_blue_ability(duel):
    a, _ = duel(side("16039A", deck=[ability(), ability("Other", "red"), upgrade(color="blue")]))
    a.activate("Grogu", pick("Ability", among=["Ability"]), rolls="2R")
    assert (a.damage, a.discard, a.pool) == ([1], ["Ability"], "2R")


def test_grogu_defeats_himself_and_still_searches(duel):
    a, b = duel(side(card("16039A", damage=5), red(), deck=[ability()]))
    a.activate("Grogu", "Ability", rolls="2R")
    assert a.pool == "2R" and "Force Experiments" in b.in_play


def test_forest_clearing_needs_a_deck(duel):
    a, b = duel(side(blue(), red(), deck=0, resources=1), battlefield="16077")
    a.claim(YES)
    assert b.to_act and (a.shields, a.resources) == ([0, 0], 1)


def test_forest_clearing_with_no_blue_character(duel):
    a, b = duel(side(red(), resources=1), side(blue(), yellow()), battlefield="16077")
    a.claim(YES, YES, pick("Red", among=["Red", "Yellow"]))
    assert (a.shields, b.shields, a.resources, len(a.deck)) == ([1], [0, 0], 0, 9)


def test_telekinesis_hurts_for_each_die_turned(duel):
    a, b = duel(side(blue("Blue", card("16082", pool="Sp"), pool="-")), side(pool="2RD 1R"))
    a.resolve("Sp", ["-", "2RD"], "1R", "-")
    assert (a.damage, a.pool, b.pool) == ([2], "1R", "- 1R")


def test_dooku_hurts_each_character_once(duel):
    foes = red(pool="2RD 1R"), blue("Blue", upgrade(pool="3MD"))
    a, b = duel(side(card("18002", card("16082", pool="Sp"))), side(*foes))
    a.resolve("Sp", ["2RD", "1R", "3MD"], "-", "-", "-")
    assert b.damage == [1, 0]


def test_dooku_counts_a_removal_but_not_a_reroll(duel):
    a, b = duel(holding("18064", "18002", "24084"), side(pool="2RD"))
    a.use("24084", rolls="1R")
    assert (b.pool, b.damage) == ("1R", [0])
    b.passes()
    a.play("18064")
    assert (b.pool, b.damage) == ("", [1])


def test_dooku_ignores_a_die_that_its_owner_must_resolve(duel):
    a, b = duel(holding("19015", "18002"), side(pool="2RD"))
    a.play("19015")
    b.choose("Count Dooku")
    assert (a.damage, b.damage) == ([2], [0])


@pytest.mark.parametrize(
    ("own", "left"), [(blue(pool="1R"), "-"), (red(pool="-"), "-"), (blue(pool="-"), "")]
)
def test_expunge_weakness_needs_both(duel, own, left):
    a, b = duel(holding("18006", own), side(blue("Foe", pool="-")))
    a.play("18006")
    assert b.pool == left


def test_deny_death_takes_an_ability_from_a_friend(duel):
    team = red("Red", "18013", health=5, damage=4), blue("Blue", ability(cost=3))
    a, b = duel(side(*team), side(pool="3RD"), turn=1)
    b.resolve("3RD", "Red")
    assert (a.damage, a.discard) == ([2, 0], ["Ability", "Deny Death"])


@pytest.mark.parametrize("held", [ability(color="red", cost=3), ability(cost=0)])
def test_deny_death_cannot_save_without_healing(duel, held):
    a, b = duel(side(red("Red", "18013", held, health=5, damage=4), blue()), side(pool="3RD"), turn=1)
    b.resolve("3RD", "Red")
    assert a.aside == ["Red"]


def test_plos_starfighter_works_once_a_round(duel):
    a, b = duel(side("21075", "12002", card("18057", exhausted=True), red()), side(red("Foe")))
    a.activate("Zorii Bliss", "18057", pick("Red", among=["Red", "Foe"]))
    b.passes()
    a.activate("Darth Vader", "18057")
    assert b.to_act and a.shields == [0, 0, 1]


def test_hold_the_line_compares_each_opponent(duel):
    a, _, _ = duel(holding("18064", pool="1R"), side(pool="1R"), side(pool="1R"))
    assert not a.can("play", "18064")


def test_hold_the_line_removes_any_opponents_die(duel):
    a, b, _ = duel(holding("18064", pool="1R"), side(pool="2R"), side(pool="1RD 2RD"))
    a.play("18064", pick("2R", among="2R 1RD 2RD"))
    assert b.pool == ""


def test_saber_swarm_needs_a_die_that_it_can_resolve(duel):
    a, b = duel(holding("18091", support(pool="2MD"), pool="+2MD 3MD1", resources=1), side(pool="1R"))
    a.play("18091")
    assert b.to_act and (b.pool, b.damage) == ("1R", [0])


@pytest.mark.parametrize(("die", "shields"), [("1MD", [2, 0]), ("3MD", [0, 0])])
def test_saber_swarm_shields_only_the_ataru_user(duel, die, shields):
    a, b = duel(holding("18091", blue("Blue", "18093", pool="1MD"), red(pool="3MD")), side(pool="1R"))
    a.play("18091", die, "Dummy", "1R")
    assert (a.shields, b.pool) == (shields, "")


def test_black_market_connection_alone_is_discarded(duel):
    a, _ = duel(holding("18105", deck=[upgrade(cost=3)]), side(discard="18105"))
    a.play("18105")
    assert (a.discard, a.aside, a.deck) == (["Black Market Connection"], [], ["Upgrade"])


def test_black_market_connection_sets_both_aside(duel):
    a, _ = duel(holding("18105", deck=[upgrade(cost=4), support()], discard="18105"))
    a.play("18105", pick("Upgrade", among=["Upgrade"]))
    assert (a.resources, a.discard, len(a.aside)) == (5, [], 2)


def test_strike_me_down_blanks_only_that_character(duel):
    a, b = duel(holding("19015"), side(red("Red", upgrade(pool="3MD"), pool="2RD 1R"), blue(pool="2R")))
    a.play("19015")
    b.choose("Dummy")
    assert (a.damage, b.pool) == ([2], "- - 2R")


def test_strike_me_down_blanks_nothing_if_nothing_resolves(duel):
    a, b = duel(holding("19015"), side(pool="3RD1 1R"))
    a.play("19015")
    assert b.to_act and b.pool == "3RD1 1R"


def test_espionage_matches_zero_and_own_dice(duel):
    a, b = duel(holding("21018", pool="2R"), side(pool="- 1R 2RD", hand=[event(cost=0), support(cost=2)]))
    a.play("21018", pick(NO, among="2R - 2RD"))
    assert (a.seen, b.pool) == (["Event", "Support"], "- 1R 2RD")


def test_qui_gons_teachings_at_the_shield_limit(duel):
    a, b = duel(side(blue("Blue", "21056", shields=3, pool="2Sh")))
    a.resolve("2Sh", "Blue", YES)
    assert (a.shields, b.damage) == ([3], [1])


def test_qui_gons_teachings_needs_a_shield_first(duel):
    a, b = duel(side(blue("Blue", "21056", pool="2Sh")))
    a.resolve("2Sh", "Blue")
    assert b.to_act and (a.shields, b.damage) == ([2], [0])


def test_venator_rolls_two_dice_each_round(duel):
    a, b = duel(side("21067", hand=5))
    a.activate("21067", NO, rolls="2RD 1R")
    assert (a.pool, len(a.hand)) == ("2RD 1R", 5)
    b.end_round()
    a.activate("21067", YES, rolls="3ID 1Sh")
    assert (a.pool, len(a.hand)) == ("3ID 1Sh", 6)


def test_armorer_turns_an_opponents_weapon(duel):
    a, b = duel(side(card("21074", pool="Sp")), side(red("Red", upgrade(subtypes="weapon", pool="3RD"))))
    a.resolve("Sp", "-", "Red")
    assert (a.shields, b.pool, b.damage) == ([1], "-", [1])


def test_armorer_at_the_shield_limit_still_turns(duel):
    a, _ = duel(side(card("21074", upgrade(subtypes="weapon", pool="-"), pool="Sp", shields=3)))
    a.resolve("Sp", "2R", NO)
    assert (a.shields, a.pool) == ([3], "2R")


def test_zorii_with_an_unpiloted_vehicle(duel):
    a, b = duel(side(card("21075", pool="1R"), vehicle(pool="2R")))
    a.resolve("2R")
    a.resolve("1R")
    assert b.to_act and b.damage == [1]


def test_zorii_with_another_pilot(duel):
    a, b = duel(side("21075", "12002", vehicle()))
    a.activate("Darth Vader", "Vehicle", rolls="- 2R")
    b.passes()
    a.resolve("2R", "Dummy")
    assert b.damage == [2]


def test_gaderffii_stays_behind_on_other_colors(duel):
    a, b = duel(side(red("Red", "21100", health=1), yellow()), side(pool="1RD"), turn=1)
    b.resolve("1RD", "Red")
    assert a.discard == ["Gaderffii"]


def test_gaderffii_redeploys_from_yellow(duel):
    a, b = duel(side(yellow("Yellow", "21100", health=1), red()), side(pool="1RD"), turn=1)
    b.resolve("1RD", "Yellow")
    a.choose("Red")
    assert "Gaderffii" in a.in_play


def test_solitary_needs_a_first_removal(duel):
    a, b = duel(holding("21108", red(health=3, pool="1R")))
    a.play("21108")
    assert b.to_act and a.pool == "1R"


def test_solitary_compares_remaining_health(duel):
    a, b = duel(holding("21108", red(damage=15, shields=3)), side(blue(health=6), pool="2RD 3MD 1R"))
    a.play("21108", "2RD", pick("1R", among="1R"))
    assert b.pool == "3MD"


def test_hera_discards_only_a_worn_support(duel):
    supports = support("Worn", cost=2, damage=2), support("Sound", cost=2, damage=1), support("Free", cost=0)
    a, b = duel(side("22059", vehicle(cost=3, pool="1R")), side(*supports))
    a.use("22059", pick("Worn", among=["Worn", "Free"]))
    assert (a.pool, b.discard) == ("", ["Worn"])


def test_hera_needs_her_own_vehicle_die(duel):
    a, b = duel(side("22059", pool="1R"), side(vehicle(cost=1, damage=1, pool="2R")))
    if a.can("use", "22059"):
        a.use("22059")
    assert (b.pool, b.discard) == ("2R", [])


@pytest.mark.parametrize(("friend", "pool"), [("leader", "2MD"), ("spectre", "")])
def test_chopper_needs_a_friend_and_his_die(duel, friend, pool):
    a, b = duel(side(card("22077", pool=pool), typed(friend), resources=1), side(pool="-"))
    if a.can("use", "22077"):
        a.use("22077")
    assert b.pool == "-"


def test_chopper_spots_a_support(duel):
    a, b = duel(
        side(card("22077", pool="2MD"), support(subtypes="spectre"), resources=1), side(pool="2R 3RD")
    )
    a.use("22077", pick("2R", among="2R 2MD"))
    assert (a.resources, b.pool) == (0, "3RD")


def test_hangar_bay_follows_its_controller(duel):
    a, b, c = duel(side(), side(), side(), battlefield="22099")
    a.activate("Dummy", YES, "C")
    b.activate("Dummy")
    c.activate("Dummy", YES, "B")
    assert (a.damage, b.damage, c.damage) == ([0], [1], [1]) and b.cards("Hangar Bay")


def test_consular_teachings_rolls_after_redeploying(duel):
    a, b = duel(side(red("Red", "23054", health=1), blue()), side(pool="1RD"), turn=1)
    b.resolve("1RD", "Red")
    a.choose("Blue", YES, rolls="1F")
    assert a.pool == "1F"


def test_consular_teachings_pays_for_another_ability(duel):
    a, _ = duel(holding("23054", red("Red", ability(color="yellow")), blue("Blue", ability("Far"))))
    a.play("23054", "Red", YES, YES, pick("Ability", among=["Ability", "Consular Teachings"]), rolls="2R")
    assert (a.resources, a.pool) == (3, "2R")


@pytest.mark.parametrize(("pool", "shields"), [("+1ID", 2), ("1R", 1)])
def test_courage_looks_at_every_opponent(duel, pool, shields):
    a, _, _ = duel(side(red("Red", card("23083", pool="1Sh"), pool="2RD")), side(), side(pool=pool))
    a.resolve("1Sh", "Red")
    assert a.shields == [shields]


def test_losing_courage_defeats(duel):
    a, _ = duel(holding(upgrade(), red("Red", "23083", health=5, damage=5), blue()))
    a.play("Upgrade", "Courage")
    assert a.aside == ["Red"]


def test_vergence_hosts_one_blue_ability(duel):
    a, _ = duel(holding("16082", red(), card("23090", ability())))
    a.play("16082", "Vergence", "Ability")
    assert a.discard == ["Ability"] and "Force Telekinesis" in a.in_play


def test_vergence_refuses_other_upgrades(duel):
    a, _ = duel(holding(ability(color="red"), red(), blue(), "23090"))
    a.play("Ability", pick("Red", among=["Red", "Blue"]))
    assert a["Ability"].host is a["Red"]


def test_empty_vergence_still_takes_an_ability(duel):
    own = blue("Blue", ability(), upgrade(color="blue"))
    a, _ = duel(side(own, card("23090", pool="Sp")), side(blue("Foe", ability("Theirs"))))
    a.resolve("Sp", pick("Ability", among=["Ability"]))
    assert a["Ability"].host is a["Vergence"] and a.pool == ""


def test_battle_meditation_lowers_theirs_and_raises_its_own(duel):
    a, b = duel(side(blue("Blue", card("23091", pool="Sp"), pool="1R")), side(pool="2R"))
    a.resolve("Sp")
    assert (a.resources, b.resources, a.pool, b.pool) == (2, 1, "", "")


def test_battle_meditation_without_an_opposing_die(duel):
    a, _ = duel(side(blue("Blue", card("23091", pool="Sp"), pool="1R")))
    a.resolve("Sp")
    assert a.resources == 2


def test_cluster_missiles_hit_one_opponent(duel):
    ship = vehicle("Ship", "23115", upgrade(pool="1R"), pool="-")
    a, b, c = duel(side(ship, vehicle(pool="2R"), pool="1F"), side(), side(red(), blue()))
    a.use("23115", pick("1R", among="1R -"), "C")
    assert (b.damage, c.damage) == ([0], [1, 1])


def test_cal_heals_without_a_yellow_card(duel):
    a, b = duel(side(card("24047", pool="Sp", damage=2), hand=[event(color="blue"), support()]))
    a.resolve("Sp", "Dummy", pick("Event", among=["Event"]), "Cal Kestis")
    assert (a.damage, b.damage, len(a.hand)) == ([1], [1], 2)


@pytest.mark.parametrize(
    ("included", "legal"),
    [
        (upgrade(color="yellow", affiliation="hero"), True),
        (upgrade(color="yellow", affiliation="villain"), False),
        (event(color="yellow"), False),
    ],
)
def test_cal_admits_only_yellow_upgrades(duel, included, legal):
    assert (duel.problems("24047", cards=[included]) == []) == legal


def test_cal_has_both_colors(duel):
    a, _ = duel(holding("14079", "24047"), round=0)
    a.play("14079")
    assert a.damage == [2]


def test_shielding_stance_needs_a_ready_character(duel):
    a, b = duel(holding("24051", blue(exhausted=True), red()), side(pool="2RD"))
    a.play("24051")
    assert b.to_act and b.pool == "2RD"


@pytest.mark.parametrize(("die", "shields"), [("+1ID", [1]), ("1R", [0])])
def test_shielding_stance_shields_against_damage(duel, die, shields):
    a, _ = duel(holding("24051", blue()), side(pool="+1ID 1R"))
    a.play("24051", pick(die, among="+1ID 1R -"))
    assert a.shields == shields


def test_warfare_needs_its_own_red_support(duel):
    hand = [support("Gray"), support("Tank", color="red")]
    a, b = duel(side("24063", hand=hand), side(red(exhausted=True), blue(), hand=hand))
    a.play("Gray")
    b.play("Tank")
    a.play("Tank", YES)
    assert b.damage == [1, 0] and a["Warfare"].exhausted


def test_sabines_lightsaber_joins_a_ranged_die(duel):
    a, b = duel(side(red("Red", card("24080", pool="+3MD"), pool="2RD")))
    a.resolve(["2MD", "+3MD"], "Dummy")
    assert b.damage == [5]


def test_sabines_lightsaber_leaves_other_dice_ranged(duel):
    a, _ = duel(side(red("Red", card("24080", pool="+3MD"), upgrade(pool="1RD")), pool="2RD"))
    assert not any("MD" in each for each in a.options)


@pytest.mark.parametrize(("host", "again"), [("Sabine Wren", True), ("Red", False)])
def test_sabines_lightsaber_gives_sabine_an_action(duel, host, again):
    a, _ = duel(holding("24080", dummy("Sabine Wren"), red()))
    a.play("24080", host)
    assert a.to_act == again


def test_far_far_away_counts_a_modifier(duel):
    a, _ = duel(side("24081", vehicle(pool="1R"), vehicle("Other", pool="+1R")))
    a.resolve("1R +1R")
    assert a["Far, Far Away"].tokens == {"resource": 2}


@pytest.mark.parametrize(("elite", "dice"), [(False, 1), (True, 2)])
def test_far_far_away_adds_ezra(duel, elite, dice):
    a, b = duel(
        holding("14079", card("24081", elite=elite, tokens={"resource": 12}), dummy(affiliation="hero"))
    )
    a.use("24081")
    b.passes()
    a.play("14079")
    assert (len(a["Ezra Bridger"].dice), a.damage, a.aside) == (dice, [0, 2], ["Far, Far Away"])


def test_far_far_away_is_wasted_without_a_hero(duel):
    a, _ = duel(side(card("24081", tokens={"resource": 12})), side(dummy(affiliation="hero")))
    a.use("24081")
    assert a.in_play == ["Dummy"]


def test_the_force_needs_its_own_blue_character(duel):
    a, b = duel(side("24084"), side(blue(pool="2RD")))
    if a.can("use", "24084"):
        a.use("24084")
    assert b.pool == "2RD" and not a["The Force"].exhausted


def test_gnk_droid_turns_a_die_whose_values_are_raised(duel):
    a, _ = duel(side(card("24111", pool="1R"), red("Red", card("23069", pool="-"))))
    a.resolve("1R", "-")
    assert [die.up for die in a.player.pool] == [0]


def test_gnk_droid_turns_an_opponents_die(duel):
    a, b = duel(side(card("24111", pool="1R")), side(card("21075", pool="3ID"), card("15053", pool="2F")))
    a.resolve("1R", pick("3ID", among="3ID"))
    assert b.pool == "2ID 2F"


@pytest.mark.parametrize(("control", "damage"), [(0, [0]), (1, [1])])
def test_fyrnock_bites_without_the_battlefield(duel, control, damage):
    a, b = duel(holding("25003"), control=control)
    a.play("25003")
    a.activate("25003")
    assert (a.damage, b.damage) == (damage, [0])


def test_wampa_must_bite_its_own(duel):
    a, b = duel(side("25008", pool="-"), side(red("Red", upgrade(pool="2RD"))))
    a.activate("25008")
    assert (a.damage, b.damage) == ([1], [0])
