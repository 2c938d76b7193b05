"""A random sample of the fan sets, tested from the printed text alone."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from lotcast_protocol.errors import Refused
from tests.swd.dummies import blue, event, holding, mod, red, support, typed, upgrade, vehicle


def ability(name="Ability", color="blue", **traits):
    return upgrade(name, color=color, subtypes="ability", **traits)


def weapon(name, **traits):
    return upgrade(name, subtypes="weapon", **traits)


def test_jyns_blaster_does_one_on_another(duel):
    a, b = duel(holding("14047", red(), blue()))
    a.play("14047", pick("Red", among=["Red"]), "roll", rolls="2RD")
    assert (a.pool, b.to_act) == ("2RD", True)


def test_jyns_blaster_rolls_and_resolves_on_jyn(duel):
    a, b = duel(holding("14047", red("Jyn Erso")))
    a.play("14047", "Jyn Erso", "roll", "resolve", "2RD", "B/Dummy", rolls="2RD")
    assert (a.pool, b.damage) == ("", [2])


def test_intelligence_operation_plays_an_opponents_card_and_stays_exhausted(duel):
    a, b = duel(side(typed("spy"), "14062", resources=3), side(detected=support(cost=2), hand=1))
    a.use("14062", "Support")
    assert (a.resources, "Support" in a.in_play, b.hand) == (1, True, ["Filler"])
    a.end_round()
    assert a["Intelligence Operation"].exhausted


def test_intelligence_operation_needs_only_spies(duel):
    assert duel.problems(typed("spy"), red(), "14062")
    assert not duel.problems(typed("spy"), "14062")


def test_r3_reaches_only_its_support_and_upgrades(duel):
    a, _ = duel(side(vehicle("Ship", "14075", mod(damage=2)), support(damage=1), resources=1))
    a.use("14075", pick("Mod", among=["Ship", "Mod", "R3 Astromech"]), "remove")
    assert (a["Mod"].damage, a.resources) == (1, 0)


def test_r3_needs_the_resource(duel):
    a, _ = duel(side(vehicle("Ship", "14075", damage=1)))
    a.use("14075")
    assert (a["Ship"].damage, a["R3 Astromech"].exhausted) == (1, False)


def test_watch_your_career_counts_each_die_turned(duel):
    a, _ = duel(side("15010A", red(pool="2F"), blue(pool="- -")))
    a.resolve("2F", ["-", "-"], "1R", "1R")
    assert a["Watch Your Career With Great Interest"].tokens == {"resource": 2}


@pytest.mark.parametrize("elite", [True, False])
def test_watch_your_career_keeps_spare_resources(duel, elite):
    a, _ = duel(side(card("15010A", tokens={"resource": 7}), typed("sith", elite=elite), red()))
    a.use("15010A")
    vader = a["Darth Vader"]
    assert (len(vader.dice), vader.tokens, a.aside) == (1 + elite, {"resource": 1}, ["Sith"])


def test_watch_your_career_needs_six(duel):
    a, _ = duel(side(card("15010A", tokens={"resource": 5}), typed("sith"), red()))
    if a.can("use", "15010A"):
        a.use("15010A")
    assert "Darth Vader" not in a.in_play


def test_veers_recruits_in_the_first_round_only(duel):
    a, _ = duel(side("15013", resources=4), round=0)
    a.choose(YES)
    a.end_round()
    assert (a.in_play, a.resources) == (["General Veers", "Snowtrooper"], 4)


def test_veers_does_not_claim(duel):
    a, b = duel(side("15013"), control=1)
    a.use("15013")
    assert (a.scenario.game.state.battlefield.controller, b.can("claim")) == (a.player, True)


def test_force_reflexes_limit(duel):
    a, b = duel(holding("15043", blue(pool="2MD"), red(pool="3RD")), side(pool="1R 2RD 3MD"))
    a.play("15043", pick("2MD", among="2MD"))
    with pytest.raises(Refused):
        a.choose(["1R", "3MD"])
    a.choose(["1R", "2RD"])
    assert (a.pool, b.pool) == ("2MD 3RD", "3MD")


def test_force_reflexes_without_a_blue_die(duel):
    a, b = duel(holding("15043", red(pool="3RD")), side(blue(pool="1R")))
    a.play("15043")
    assert (b.pool, b.to_act) == ("1R", True)


@pytest.mark.parametrize("elite", [True, False])
def test_ackbar_adds_an_x_wing_each_upkeep(duel, elite):
    a, _ = duel(side(card("15049", elite=elite)), round=0)
    a.choose(*[YES] * elite)
    a.end_round(YES)
    a.end_round(YES)
    assert (len(a.cards("X-Wing")), a.resources) == (2 + elite, 4)


def test_momin_returns_as_an_upgrade(duel):
    a, b = duel(side(card("16002A", upgrade(), damage=10, pool="1R"), red()), side(pool="1RD"), turn=1)
    b.resolve("1RD", "Darth Momin")
    mask = a["Mask Of Momin"]
    assert (a.in_play, a.pool, mask.exhausted, mask.damage) == (["Mask Of Momin", "Red"], "", False, 0)


@pytest.mark.parametrize(("theirs", "left"), [("- -", 1), ("1R", 0)])
def test_momin_discount(duel, theirs, left):
    hand = [ability(cost=2), ability("Other", "red"), upgrade(color="blue")]
    a, *_ = duel(side(card("16002A", pool="-"), hand=hand, resources=2), side(), side(pool=theirs))
    a.use("16002A", pick("Ability", among=["Ability"]))
    assert a.resources == left


def test_rewritten_history_on_a_short_deck(duel):
    a, _, c = duel(holding("16020"), side(), side(deck=1))
    a.play("16020", pick("C", among=["A", "B", "C"]))
    assert (c.deck, c.discard) == ([], ["Filler"])


def test_path_engine_ignores_activation(duel):
    a, b = duel(side(vehicle("Ship", "16037")))
    a.activate("Ship")
    assert (a["Ship"].exhausted, b.to_act) == (True, True)


def test_path_engine_answers_a_cost(duel):
    a, _ = duel(side(vehicle("Ship", "16037", code="16048")))
    a.use("Seeing Stone", YES)
    assert (a["Seeing Stone"].exhausted, a["Path Engine"].exhausted) == (False, True)


def test_ahsoka_needs_two_ready_weapons(duel):
    a, _ = duel(
        side(card("16038", weapon("One"), weapon("Two", exhausted=True)), red("Red", weapon("Three")))
    )
    if a.can("use", "16038"):
        a.use("16038")
    assert (a.pool, a["One"].exhausted) == ("", False)


def test_ahsoka_leaves_a_die_in_the_pool(duel):
    a, _ = duel(side(card("16038", weapon("One", pool="1R"), weapon("Two"))))
    a.use("16038", ["One", "Two"], rolls="2MD")
    assert (a.pool, a["One"].exhausted, a["Two"].exhausted) == ("1R 2MD", True, True)


def test_protect_the_child_moves_what_is_taken(duel):
    a, b = duel(side(dummy("Grogu"), red(), "16045"), side(pool="3RD 2RD"), turn=1)
    b.resolve("3RD", "Grogu")
    a.choose(YES)
    b.resolve("2RD", "Grogu")
    assert a.damage == [2, 3]


def test_protect_the_child_ignores_an_opponents_grogu(duel):
    a, b = duel(side(red(pool="2RD"), blue(), "16045"), side(dummy("Grogu")))
    a.resolve("2RD", "Grogu")
    assert (b.damage, b.to_act) == ([2], True)


def test_seeing_stone_with_no_deck(duel):
    a, b = duel(side("16048", pool="1R", deck=0))
    a.use("16048")
    assert (a.pool, a["Seeing Stone"].exhausted, b.to_act) == ("1R", True, True)


def test_seeing_stone_rerolls_only_its_own(duel):
    a, _ = duel(side("16048", pool="1R 2R"), side(pool="3MD"))
    a.use("16048", pick(["1R"], among="1R 2R"), rolls="1F")
    assert (a.pool, a.discard) == ("1F 2R", ["Filler"])


def test_din_ignores_upgrade_damage(duel):
    a, b = duel(side(card("16063", upgrade())))
    a.activate("16063", rolls="2Sh 2RD")
    assert (a.resources, b.to_act) == (0, True)


def test_din_gives_ambush_on_himself(duel):
    a, _ = duel(holding(upgrade(cost=2), "16063", red()))
    a.use("16063", "Upgrade", pick("Din Djarin", among=["Din Djarin"]))
    assert (a.resources, a.to_act) == (4, True)


def test_target_their_supplies_pays_and_picks_an_opponent(duel):
    a, b, c = duel(holding("16089", red(pool="3RD1"), red("Two")), side(resources=4), side(resources=4))
    a.play("16089", "3RD1", "C")
    assert (a.resources, b.resources, c.resources, a.pool) == (5, 4, 1, "")


def test_target_their_supplies_needs_two_of_its_own(duel):
    a, b = duel(holding("16089", red(pool="3RD")), side(red(), resources=4))
    a.play("16089")
    assert (a.pool, b.resources) == ("3RD", 4)


def test_ventress_is_not_her_own_witch(duel):
    a, _ = duel(side(card("18001", weapon("Blade"))), side(typed("witch")))
    if a.can("use", "18001"):
        a.use("18001")
    assert a.pool == ""


def test_ventress_with_another_witch(duel):
    a, _ = duel(side(card("18001", weapon("Blade"), upgrade()), typed("witch", weapon("Other"))))
    a.use("18001", pick("Blade", among=["Blade"]), rolls="2MD")
    assert a.pool == "2MD"


def test_sith_master_removes_any_blank(duel):
    a, b = duel(holding("18014", typed("sith"), red()), side(pool="- 1R"))
    a.play("18014", pick("Sith", among=["Sith"]), pick("-", among="-"))
    assert b.pool == "1R"


def test_sith_master_rolls_a_die_not_in_the_pool(duel):
    a, _ = duel(side(typed("sith", "18014", upgrade(), upgrade("Out", pool="1R")), red()))
    a.use("18014", pick("Upgrade", among=["Sith", "Upgrade"]), rolls="2MD")
    assert a.pool == "1R 2MD"


def chipped(tokens, pool):
    return side(red("Clone", card("18020", tokens={"resource": tokens}), upgrade(pool="1F"), pool=pool))


def test_inhibitor_chip_waits_for_two(duel):
    a, b = duel(side(), chipped(0, "2RD"))
    a.use("18020")
    assert (a.pool, b.pool) == ("", "2RD 1F")


def test_inhibitor_chip_lets_the_opponent_pick(duel):
    a, b = duel(side(), chipped(1, "2RD 1R"))
    a.use("18020")
    b.choose(pick("1R", among="2RD 1R"), rolls="3MD")
    assert (a.pool, b.pool) == ("3MD", "2RD 1F")


def test_defensive_effort_needs_the_battlefield(duel):
    a, b = duel(holding("18023", red()), side(pool="2RD"), control=1)
    a.play("18023")
    assert (b.pool, b.to_act) == ("2RD", True)


def test_defensive_effort_stops_at_two(duel):
    a, b, c = duel(holding("18023", red(), red("Two"), red("Three")), side(pool="1RD 2RD 3RD"), side())
    a.play("18023", "C")
    with pytest.raises(Refused):
        a.choose(["1RD", "2RD", "3RD"])
    a.choose(["2RD", "3RD"])
    assert (b.pool, a.scenario.game.state.battlefield.controller) == ("1RD", c.player)


def test_pre_vizsla_starts_armed(duel):
    a, _ = duel(side("18033", red(), resources=2), round=0)
    assert (a["Darksaber"].host, a["Darksaber"].code, a.resources) == (a["Pre Vizsla"], "16103", 2)


def test_pre_vizsla_needs_his_own_die(duel):
    a, b = duel(side("18033"), side(pool="1R"))
    if a.can("use", "18033"):
        a.use("18033")
    assert (a.shields, b.pool) == ([0], "1R")


def test_relby_may_remove_itself(duel):
    a, _ = duel(side(red("Red", card("18043", pool="-"))), side(pool="1R"))
    a.use("18043", pick("-", among="-"), rolls="2Dr")
    assert a.pool == "2Dr"


def test_bad_batch_may_repeat_a_choice(duel):
    a, _ = duel(side("18068", typed("leader")))
    a.activate("18068", "Clone", YES, "Clone", rolls="1R 2RD 2ID")
    assert [die.name for die in a.player.pool] == ["The Bad Batch", "Clone Trooper", "Clone Trooper"]


def test_bad_batch_without_a_leader(duel):
    a, b = duel(side("18068"), side(typed("leader")))
    a.activate("18068", "Engineer", rolls="1R 1F")
    assert (a.pool, b.to_act) == ("1R 1F", True)


def test_rebel_smuggler_once_and_not_for_mods(duel):
    a, b = duel(side("18074", vehicle("Ship", mod(), elite=True)))
    a.activate("18074", "Ship", rolls="- 1RD 2RD 3RD")
    b.passes()
    a.resolve("3RD", "B/Dummy")
    assert a.resources == 0
    a.resolve("1RD", "B/Dummy")
    a.resolve("2RD", "B/Dummy")
    assert a.resources == 1


def test_rebel_smuggler_counts_a_modifier(duel):
    a, b = duel(side("18074", vehicle(sides="+2RD -")))
    a.activate("18074", "Vehicle", rolls="1RD +2RD")
    b.passes()
    a.resolve("1RD +2RD", "B/Dummy")
    assert a.resources == 1


def test_new_base_uses_an_opponents_modifier(duel):
    a, _ = duel(side("18081", red(pool="-", sides="1RD 2RD 1MD -")), side(pool="+2RD"))
    a.use("18081", pick("-", among="-"), pick("2RD", among="1RD 2RD"))
    assert a.pool == "2RD"


def test_accelerate_counts_piloted_vehicles(duel):
    a, b = duel(holding("19030", "18074", vehicle(), vehicle("Idle")), side(pool="3RD"))
    a.activate("18074", "Vehicle", rolls="1RD 2RD")
    b.passes()
    a.play("19030")
    with pytest.raises(Refused):
        a.choose(2)
    a.choose(1, "3RD", "-")
    assert (a.resources, b.pool) == (5, "-")


def test_krrsantan_strikes_back_at_characters_only(duel):
    a, b = duel(
        side(card("21029", shields=3), red()), side(red("Foe", upgrade(pool="3RD"), pool="1RD 2RD")), turn=1
    )
    b.resolve("1RD", "21029")
    b.resolve("2RD", "Red")
    b.resolve("3RD", "21029")
    assert (a.damage, b.damage) == ([1, 2], [1])


def test_krrsantan_strikes_back_at_a_modifier(duel):
    _, b = duel(side("21029"), side(red(pool="1RD"), blue(pool="+2RD")), turn=1)
    b.resolve("1RD +2RD", "21029")
    assert b.damage == [1, 1]


@pytest.mark.parametrize("health", [3, 4])
def test_krrsantan_readies_on_an_indirect_defeat(duel, health):
    a, b = duel(side(card("21029", exhausted=True)), side(red(health=health), blue()))
    a.use("21029", rolls="3ID")
    b.choose({"Red": 3})
    assert a["Black Krrsantan"].exhausted == (health == 4)


def test_8d8_plays_a_droid_or_equipment(duel):
    pile = [support("Droid", subtypes="droid", cost=2), upgrade("Kit", subtypes="equipment"), support()]
    a, _ = duel(side("21041", discard=pile, resources=1))
    a.use("21041", pick("Droid", among=["Droid", "Kit"]))
    assert (a.aside, a.resources, a.in_play) == (["8D8"], 0, ["Droid", "Dummy"])


def test_yoda_moves_two_after_a_replay(duel):
    a, b = duel(side(card("21046", pool="Sp", damage=3), discard=event(color="blue")), side(red(shields=2)))
    a.use("21046", "Event")
    b.passes()
    a.resolve("Sp", "Yoda", "Red")
    assert (a.aside, a.damage, b.damage, b.shields) == (["Event"], [1], [2], [2])


def test_yoda_moves_one_to_any_card(duel):
    a, b = duel(side(card("21046", pool="Sp", damage=3)), side(support()))
    a.resolve("Sp", "Yoda", "Support")
    assert (a.damage, b["Support"].damage) == ([2], 1)


def test_yoda_leaves_a_support_in_play(duel):
    a, _ = duel(side("21046", discard=support(color="blue")))
    a.use("21046", "Support")
    assert (a.in_play, a.aside) == (["Support", "Yoda"], [])


def charmed(count=2):
    return red(tokens={"charm": count})


def test_leia_plays_an_opponents_card(duel):
    a, b = duel(side("21060"), side(charmed(), deck=[support(cost=4), "Filler"]))
    a.use("21060", "Red", "Support")
    assert (a.in_play, b.deck) == (["Leia Organa", "Support"], ["Filler"])


def test_leia_mills_when_declined(duel):
    a, b = duel(side("21060"), side(charmed(), deck=[support(cost=2), *["Filler"] * 3]))
    a.use("21060", "Red", NO)
    assert b.discard == ["Filler", "Filler", "Support"]


def test_tallissan_answers_an_opponents_vehicle(duel):
    a, b = duel(side(card("21061", elite=True), vehicle()), side(vehicle()))
    a.activate("Vehicle", rolls="1R")
    b.activate("Vehicle")
    a.choose(YES, rolls="2RD 1F")
    assert (a.pool, a.to_act) == ("1R 2RD 1F", True)


def test_mad_about_me_without_a_musician(duel):
    a, b = duel(holding("21107"), side(typed("musician")))
    a.play("21107")
    assert (a.to_act, b["Musician"].tokens) == (True, {})


def test_mad_about_me_spots_a_support(duel):
    a, b = duel(holding("21107", support(subtypes="musician")))
    a.play("21107", "B/Dummy")
    assert b["Dummy"].tokens == {"charm": 1}


def test_maul_draws_once_even_when_blocked(duel):
    a, _ = duel(side("22031", red(pool="1RD 2RD", shields=1)))
    a.resolve("1RD", "Red", YES)
    a.resolve("2RD", "Red")
    assert (a.hand, a.to_act) == (["Filler"], False)


@pytest.mark.parametrize(("held", "damage"), [(0, 1), (1, 0), (7, 4)])
def test_maul_compares_hands(duel, held, damage):
    a, b, c = duel(side("22031", hand=1), side(hand=3), side(hand=held))
    a.use("22031", "C")
    assert (b.damage, c.damage) == ([0], [damage])


def test_xian_uses_only_her_melee(duel):
    a, b = duel(side(card("22034", upgrade()), red(pool="3MD")), side(blue(shields=1)))
    a.activate("22034", pick("+2MD", among="+2MD 2MD"), "Blue", rolls="+2MD 2MD")
    assert (b.damage, b.shields, a.pool) == ([1], [1], "3MD 2MD")


def test_kuat_counts_red_dice(duel):
    a, _ = duel(side("22094", red(pool="2R"), blue(pool="1R")))
    a.resolve("2R")
    a.resolve("1R")
    assert a["Kuat Drive Yards"].tokens == {"resource": 1}


def test_kuat_counts_a_modifier_too(duel):
    a, _ = duel(side("22094", red(pool="2R +1R")))
    a.resolve("2R +1R")
    assert a["Kuat Drive Yards"].tokens == {"resource": 2}


def test_kuat_helps_to_afford_a_capital_ship(duel):
    ship = support("Ship", subtypes="capital-ship", cost=4)
    a, _ = duel(holding(ship, card("22094", tokens={"resource": 3}), resources=2))
    a.play("Ship")
    assert (a.resources, a.aside, "Ship" in a.in_play) == (0, ["Kuat Drive Yards"], True)


def test_vizago_rerolls_no_die_with_a_cost(duel):
    a, b = duel(side("22100"), side(pool="3RD1 2MD 1R"))
    a.activate("22100", pick("2MD", among="2MD 1R"), rolls="2Dci1 -")
    assert b.pool == "3RD1 - 1R"


def test_vizago_needs_the_cost_paid(duel):
    a, b = duel(side(card("22100", pool="3ID1"), resources=1))
    if a.can("use", "22100"):
        a.use("22100")
    assert (a.pool, b.damage) == ("3ID1", [0])


def test_vizago_passes_on_an_indirect_cost(duel):
    a, b = duel(side(card("22100", pool="1Ri1")))
    a.use("22100", "1Ri1", "1Ri1")
    assert (a.damage, b.damage, a.resources) == ([0], [1], 1)


def test_broken_horn_adds_an_indirect_cost(duel):
    a, _ = duel(side(card("22104", pool="2Shi1"), hand=1))
    a.use("22104", "Filler", "A/Dummy")
    assert (a.damage, a.shields, a.hand) == ([1], [3], [])


def test_broken_horn_with_vizago_still_pays(duel):
    a, _ = duel(side(card("22104", pool="2R1"), "22100", resources=1))
    a.use("22104")
    assert a.resources == 3


def test_wuher_does_two_different_things(duel):
    a, b = duel(side(card("22114", pool="Sp")), side(support(subtypes="droid", pool="2RD"), pool="1R"))
    a.resolve("Sp", "gain", pick("remove", among=["heal", "remove"]))
    assert (a.resources, b.pool) == (1, "1R")


def test_acolyte_inherits_a_blue_ability(duel):
    dying = blue("Blue", ability(), ability("Other", "red"), health=1)
    a, b = duel(side("23004", dying), side(pool="1RD"), turn=1)
    b.resolve("1RD", "Blue")
    a.choose(pick("Ability", among=["Ability"]))
    assert (a["Ability"].host, a.discard) == (a["Sith Acolyte"], ["Other"])


def test_acolyte_bequeaths_to_a_blue_character(duel):
    a, b = duel(side(card("23004", ability(), damage=8), blue(), red()), side(pool="1RD"), turn=1)
    b.resolve("1RD", "23004")
    a.choose("Ability")
    assert a["Ability"].host is a["Blue"]


def drained(*others):
    return side(red("Cursed", "23005"), *others)


def test_life_drain_answers_any_odd_character_die(duel):
    a, b = duel(side(typed("witch", damage=2)), drained(blue(pool="2R 1R"), support(pool="3R")), turn=1)
    b.resolve("2R")
    b.resolve("3R")
    b.resolve("1R")
    a.choose(YES)
    assert (a.damage, b.damage) == ([1], [1, 0])


def test_life_drain_declined_heals_nothing(duel):
    a, b = duel(side(typed("witch", damage=2)), drained(blue(pool="1R")), turn=1)
    b.resolve("1R")
    a.choose(NO)
    assert (a.damage, b.damage) == ([2], [0, 0])


def test_life_drain_reads_the_dies_own_value(duel):
    a, b = duel(side(), drained(blue(pool="1R"), support(pool="+1R")), turn=1)
    b.resolve("1R +1R")
    a.choose(YES)
    assert b.damage == [1, 0]


def test_sanctuary_renewed(duel):
    a, b = duel(side(red(), discard="23051", resources=3), side(pool="2RD"))
    a.play("23051", "2RD", "Red")
    assert (a.shields, b.pool, a.aside, a.resources) == ([2], "", ["Sanctuary"], 0)


def test_sanctuary_past_the_shield_limit(duel):
    """SHIELD-1: the spare shields are given, and then lost."""
    a, b = duel(holding("23051", red(shields=2)), side(pool="3RD"))
    a.play("23051", "3RD", "Red")
    assert (a.shields, b.pool) == ([3], "")


def test_shaak_tis_lightsaber_turns_its_own_trooper(duel):
    a, _ = duel(side(typed("trooper", card("23057", pool="Sp"), pool="-")), side(typed("trooper", pool="1F")))
    a.resolve("Sp", "turn", pick("-", among="-"), "2R")
    assert (a.pool, a.resources) == ("", 2)


def test_aldhani_heist_waits_for_the_outpost(duel):
    a, b, c = duel(side(typed("partisan"), "23078"), side(), side(), round=0)
    a.choose("C")
    a.end_round()
    assert (a.resources, b.in_play, c.in_play) == (2, ["Dummy"], ["Aldhani Outpost", "Dummy"])


@pytest.mark.parametrize(("control", "resources"), [(0, 6), (1, 2)])
def test_aldhani_heist_needs_the_battlefield(duel, control, resources):
    a, _ = duel(side(typed("partisan"), "23078"), control=control)
    a.end_round()
    assert a.resources == resources


@pytest.mark.parametrize("accepted", [YES, NO])
def test_b2emo_shields_only_after_the_damage(duel, accepted):
    plot = card("15010A", tokens={"resource": 6})
    a, b = duel(side("23080", dummy("Maarva Andor"), typed("sith"), plot))
    a.use("15010A", *([YES, YES, "Maarva Andor"] if accepted else [NO]))
    assert (b.damage, a["Maarva Andor"].shields, b.to_act) == ([accepted], accepted, True)


def test_long_game_cannot_turn_a_blank_with_one_blank_side(duel):
    a, b = duel(side(typed("trooper", pool="1R -"), hand=["23096", support(cost=1)]))
    a.play("23096")
    assert (a.hand, b.to_act) == (["Support"], True)


def test_long_game_mixes_troopers_and_vehicles(duel):
    a, _ = duel(side(typed("trooper", pool="1R"), vehicle(pool="2R"), hand=["23096", support(cost=1)]))
    a.play("23096", ["1R", "2R"], "Support")
    assert (a.pool, a.hand) == ("- -", [])


def test_mechanical_efficiency_skips_modifiers(duel):
    ship = vehicle("Ship", mod(pool="1R"), mod("Plus", pool="+2R"), pool="2R")
    a, _ = duel(
        holding("23111", ship, typed("droid", pool="1RD"), resources=0), side(typed("droid", pool="3R"))
    )
    a.play("23111", pick("1R", among="1R 1RD"))
    assert a.resources == 2


@pytest.mark.parametrize("elite", [True, False])
def test_senate_guard_has_a_baton_when_elite(duel, elite):
    a, _ = duel(side(card("24090", elite=elite)))
    a.activate("24090", *[["Guardian", "Stun Baton"]] * elite)
    assert [die.name for die in a.player.pool] == ["Stun Baton"] * elite


def test_senate_guard_dies_guarding(duel):
    a, b = duel(side(card("24090", damage=6), red()), side(pool="2RD"))
    a.activate("24090", "2RD", "Red")
    assert (a.shields, b.pool) == ([2], "")


def test_majordomo_gives_the_damage_to_the_discarder(duel):
    a, b = duel(side("24098"), side(charmed(1), hand=[event(), support()]))
    a.use("24098")
    b.choose("Event", "24098")
    assert (a.damage, b.hand) == ([1], ["Support"])


def test_majordomo_with_nothing_to_discard(duel):
    a, b = duel(side("24098"), side(charmed(1)))
    a.use("24098")
    assert (b.to_act, b["Red"].tokens.get("charm", 0)) == (True, 0)


def test_at_st_enters_damaged(duel):
    a, _ = duel(holding("25007"))
    a.play("25007")
    assert a["AT-ST"].damage == 2


def test_at_st_hits_one_opponent(duel):
    a, b, c = duel(side(card("25007", pool="Sp", damage=2)), side(support()), side(red(), blue()))
    a.resolve("Sp", pick("AT-ST", among=["AT-ST", "Support"]), "C")
    assert (b.damage, c.damage) == ([0], [3, 3])


def test_bodhi_stays_in_the_pool_and_removes_a_match(duel):
    a, b = duel(side("25031"), side(red(), blue()), turn=1)
    b.activate("Red", rolls="2RD 0RD")
    a.passes()
    b.activate("Blue", rolls="2MD")
    a.use("25031", pick("2RD", among="2RD"))
    assert b.pool == "2MD"


def test_bodhi_does_nothing_from_its_own_pool(duel):
    a, b = duel(side(card("25031", pool="0RD")), side(pool="2RD"))
    if a.can("use", "25031"):
        a.use("25031")
    assert b.pool == "2RD"


def test_forage_needs_a_spot(duel):
    a, b = duel(holding("25035"), side(typed("scavenger")))
    a.play("25035")
    assert (b.seen, b.to_act) == ([], True)


def test_forage_pays_and_buries_the_rest(duel):
    deck = [support(cost=2), support("Dear", cost=9), event("One"), event("Two"), event("Fifth")]
    a, _ = duel(holding("25035", support("Pet", subtypes="creature"), deck=deck))
    a.play(
        "25035",
        pick("Support", among=["Support", "One", "Two"]),
        ["Two", "Dear", "One"],
        ["Two", "Dear", "One"],
    )
    assert (a.resources, a.deck) == (4, ["Fifth", "Two", "Dear", "One"])
