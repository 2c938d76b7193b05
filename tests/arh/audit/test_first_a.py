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


def test_extermination_order_needs_a_red_trooper_first(duel):
    a, b = duel(holding("14017", typed("trooper"), typed("leader", color="red")))
    a.play("14017")
    assert (a.resources, b.damage) == (3, [0])


@pytest.mark.parametrize(("color", "left"), [("red", 5), ("blue", 3)])
def test_extermination_order_with_three_players(duel, color, left):
    a, b, c = duel(holding("14017", red(subtypes="trooper"), typed("leader", color=color)), side(), side())
    a.play("14017", "C")
    assert (a.resources, b.damage, c.damage) == (left, [0], [3])


def test_apt_lesson_pays_for_a_discarded_move(duel):
    move = event("Move", subtypes="move", cost=2)
    a, _ = duel(holding("14033", blue(pool="-"), discard=[move, event()]))
    a.play("14033", "2MD", "Move")
    assert (a.pool, a.resources) == ("2MD", 3)


def test_apt_lesson_without_a_character_die(duel):
    hero = blue("Blue", upgrade(color="blue", pool="-"))
    a, b = duel(holding("14033", hero, discard=event(subtypes="move")), side(blue(pool="1R")))
    a.play("14033")
    assert (a.pool, b.pool, b.to_act) == ("-", "1R", True)


def test_cassian_readies_after_a_yellow_card(duel):
    tired = support(exhausted=True)
    a, _ = duel(holding(event(color="yellow", cost=1), "14040", typed("leader", exhausted=True), tired))
    a.use("14040", "Event", "Support")
    assert (a.resources, a["Support"].exhausted, a["Leader"].exhausted) == (5, False, True)


def test_cassian_without_a_yellow_card(duel):
    a, b = duel(holding(event(color="red"), "14040", typed("leader"), support(exhausted=True)))
    a.use("14040")
    assert (a["Support"].exhausted, b.to_act) == (True, True)


def test_cassian_allows_four_different_intel_cards(duel):
    intel = [event(f"Intel {n}", subtypes="intel", affiliation="villain", color="blue") for n in range(5)]
    assert not duel.problems("14040", cards=intel[:4])
    assert duel.problems("14040", cards=intel)
    assert duel.problems("14040", cards=[intel[0]] * 2)


def test_rocket_launcher_counts_own_damaged_characters(duel):
    a, b = duel(side(dummy("Hero", card("14060", pool="+3ID")), red()), side(dummy(damage=1)))
    a.use("14060", {"Hero": 2, "Red": 1})
    assert (a.damage, b.damage, a.pool) == ([2, 1], [4], "")


def test_rocket_launcher_does_not_modify(duel):
    a, b = duel(side(dummy("Hero", card("14060", pool="+3ID"), pool="1ID")))
    with pytest.raises(AssertionError, match="A has no prompt"):
        a.resolve("1ID +3ID")
    assert (b.damage, a.pool) == ([1], "+3ID")


def test_rocket_launcher_with_an_unpaid_cost(duel):
    a, b = duel(side(dummy("Hero", card("14060", pool="+2ID1"))))
    a.use("14060")
    assert (a.damage, b.damage, a.pool) == ([0], [0], "+2ID1")


def test_shii_cho_discards_a_weapon(duel):
    a, b = duel(holding("14069", blue(), red()), side(dummy("Foe", upgrade(subtypes="weapon"))))
    a.play("14069", "Blue", YES)
    assert (a.resources, b.discard) == (1, ["Upgrade"])


def test_shii_cho_without_damage_showing(duel):
    a, b = duel(side(blue("Blue", card("14069", pool="Sp"), pool="1R")))
    a.resolve("Sp")
    assert (a.pool, b.to_act) == ("1R", True)


def test_proton_bombs_go_on_the_second_use(duel):
    a, b = duel(side(vehicle("Vehicle", card("14074", pool="2Dr", damage=1))), side(resources=3))
    a.resolve("2Dr")
    assert (a.discard, b.resources) == (["Proton Bombs"], 1)


def test_proton_bombs_are_checked_only_after_their_die_resolves(duel):
    a, b = duel(side(vehicle("Vehicle", "14075", card("14074", pool="2Dr", damage=1)), resources=1))
    a.use("R3 Astromech", "Proton Bombs", "Add 1 damage")
    assert (a.discard, a["Proton Bombs"].damage) == ([], 2)
    b.passes()
    a.resolve("2Dr")
    assert a.discard == ["Proton Bombs"]


def test_proton_bombs_resolved_by_an_opponent(duel):
    ship = vehicle("Vehicle", card("14074", pool="2Dr"))
    a, b = duel(side(), side(ship), battlefield="18102")
    a.claim(YES, "4ID", rolls="4ID")
    assert (a.damage, b["Proton Bombs"].damage) == ([4], 1)


def test_blizzard_is_not_discounted(duel):
    a, _ = duel(holding("15023", card("19001", pool="Sp"), resources=8))
    a.resolve("Sp", "play", "15023")
    assert (a.resources, "Blizzard 1" in a.in_play) == (0, True)


def test_blizzard_keeps_no_second_die(duel):
    a, b = duel(side("15023"))
    a.activate("15023", YES, rolls="4ID 5ID")
    assert a.pool == "4ID 5ID"
    b.end_round()
    a.activate("15023", NO, rolls="6ID")
    assert a.pool == "6ID"


def test_pershing_returns_a_character(duel):
    a, _ = duel(side(card("16013", tokens={"resource": 5}), fallen=red()))
    a.use("16013")
    doctor = a["Dr. Pershing"]
    assert (a.damage, a["Red"].exhausted, doctor.exhausted) == ([0, 5], False, True)


@pytest.mark.parametrize(("tokens", "exhausted"), [(3, False), (4, True)])
def test_pershing_cannot_pay(duel, tokens, exhausted):
    a, _ = duel(side(card("16013", tokens={"resource": tokens}, exhausted=exhausted), fallen=red()))
    a.use("16013")
    assert (a.in_play, a["Dr. Pershing"].tokens["resource"]) == (["Dr. Pershing"], tokens)
    assert a["Dr. Pershing"].exhausted == exhausted


def test_ig_11_needs_a_hero_engineer(duel):
    cards = [event("Good", affiliation="hero"), event("Bad", affiliation="villain")]
    engineer = typed("engineer", affiliation="hero", points=(8,))
    assert not duel.problems("16027", engineer, cards=cards)
    assert duel.problems("16027", red(affiliation="hero", points=(8,)), typed("engineer", points=(8,)))
    assert duel.problems("16027", engineer, red(affiliation="villain", points=(8,)))


def test_smash_rounds_up(duel):
    a, b = duel(holding("16033", pool="3MD"), side(red(pool="1R 2R"), blue(pool="1F")))
    a.play("16033", "Red", ["1R", "1F"])
    assert (b.damage, b.pool) == ([3, 0], "2R")


def test_smash_with_a_lone_modifier(duel):
    a, b = duel(holding("16033", pool="+2MD"), side(pool="1R"))
    a.play("16033")
    assert (b.pool, b.to_act) == ("1R", True)


def test_roll_in_the_mud_removes_only_new_dice(duel):
    a, b = duel(holding("16057", red(), pool="1F"), side(blue("Blue", upgrade()), pool="2R"))
    a.play("16057", pick("3MD", among="1R 2MD 3MD"), rolls="1R 2MD 3MD")
    assert (a.pool, b.pool) == ("1F 1R", "2R 2MD")


def test_roll_in_the_mud_without_a_ready_opponent(duel):
    a, b = duel(holding("16057", red()), side(pool="2R"))
    a.play("16057", rolls="1R")
    assert (a.pool, b.pool) == ("1R", "2R")


@pytest.mark.parametrize(("rolled", "left"), [("1ID", 7), ("2R", 5)])
def test_i_like_those_odds(duel, rolled, left):
    a, _ = duel(holding("16068", pool="1MD"), side(pool="1R"))
    a.play("16068", rolls=rolled)
    assert a.resources == left


def test_i_like_those_odds_without_dice(duel):
    a, _ = duel(holding("16068"), side(pool="1R"))
    a.play("16068")
    assert a.resources == 6


def test_come_to_aid_takes_only_non_unique_character_dice(duel):
    grunt = red("Red", upgrade(pool="1Dr"), pool="1R")
    a, _ = duel(holding("16086", grunt, blue(), yellow(unique=True, pool="2R")))
    a.play("16086")
    assert (a.resources, a["Blue"].exhausted) == (8, True)


def test_come_to_aid_with_everyone_exhausted(duel):
    a, _ = duel(holding("16086", red(pool="1R")))
    a.play("16086")
    assert (a.resources, a.pool) == (5, "1R")


def test_fake_your_own_death_discards_only_that_characters_bounties(duel):
    hunted = red("Red", bounty(), bounty("Second"), downgrade(), pool="1MD", shields=1)
    a, b = duel(holding("16098", hunted, blue("Blue", bounty("Third"))))
    a.play("16098", pick("Red", among=["Red", "Blue"]))
    assert (b.discard, a.hand, a.shields) == (["Bounty", "Second"], ["Filler"], [0, 0])


def test_fake_your_own_death_without_a_die(duel):
    a, b = duel(holding("16098", red("Red", bounty())))
    a.play("16098")
    assert (b.discard, a.hand) == ([], [])


def test_fake_your_own_death_cannot_aim_indirect_damage(duel):
    a, b = duel(holding("16098", red("Red", bounty(), pool="1ID")))
    a.play("16098")
    assert (a.damage, b.damage, b.discard) == ([0], [0], [])


@pytest.mark.parametrize(("own", "theirs", "dealt"), [(3, 1, 2), (0, 7, 5), (2, 2, 0)])
def test_alternative_methods(duel, own, theirs, dealt):
    a, b, c = duel(
        side(typed("bounty-hunter"), resources=1, hand=["18035", *[event()] * own]),
        side(hand=4),
        side(hand=theirs),
    )
    a.play("18035", "C")
    assert (b.damage, c.damage) == ([0], [dealt])


def test_for_mandalore_rolls_an_elite_characters_upgrade_die(duel):
    a, b = duel(
        holding("18036", red("Red", upgrade(), pool="1R 2R"), blue()), side(support(pool="1F"), pool="3MD")
    )
    a.play("18036", pick("3MD", among="1R 2R 3MD"), rolls="2MD")
    assert (a.pool, b.pool, a["Upgrade"].dice[0] in a.player.pool) == ("1R 2R 2MD", "1F", True)


def test_for_mandalore_with_nothing_to_remove(duel):
    a, b = duel(holding("18036", red(elite=True)), side(support(pool="1F")))
    a.play("18036")
    assert (a.pool, b.pool) == ("", "1F")


@pytest.mark.parametrize(("shown", "left", "hurt"), [("2ID2", 4, 0), ("2IDi2", 6, 2)])
def test_vicious_tactics_pays_either_cost(duel, shown, left, hurt):
    a, b = duel(holding("18044", pool=f"{shown} 1R"))
    a.play("18044")
    assert (a.resources, a.damage, b.damage) == (left, [hurt], [4])


def test_baze_pays_without_chirrut(duel):
    a, _ = duel(side("18060", resources=1, pool="+2R"), side("Chirrut Îmwe 02035"))
    a.use("18060")
    assert (a.resources, a.pool) == (2, "")


def test_baze_is_free_with_chirrut(duel):
    a, _ = duel(side("18060", "Chirrut Îmwe 02035", pool="+2R"))
    a.use("18060")
    assert a.resources == 2


def test_maintain_position_gives_up_the_battlefield(duel):
    a, b = duel(holding("18065", red(), blue(), discard="18064"))
    a.play("18065", ["Red", "Blue"], YES, ["Red"])
    assert (a.shields, len(b.cards("Empty Field"))) == ([2, 1], 1)


def test_maintain_position_without_the_battlefield(duel):
    a, b = duel(holding("18065", red(), blue(), discard="18064"), control=1)
    a.play("18065", ["Red", "Blue"])
    assert (a.shields, b.to_act) == ([1, 1], True)


def test_defiant_uprising_follows_own_red_and_blue_characters(duel):
    a, b = duel(side("18079", yellow(), red(), support(color="red")), side(blue()))
    a.activate("Yellow")
    b.activate("Blue")
    a.activate("Support")
    b.passes()
    a.activate("Red", YES, rolls="1R 2MD")
    assert a.pool == "- - 1R 2MD"


def test_bendus_foresight_repeats_only_once(duel):
    a, b = duel(holding("18088"), side(pool="3MD"))
    a.play("18088", 2, YES, 1, rolls="1R 2R")
    assert (b.pool, b.to_act) == ("2R", True)


def test_bendus_foresight_counts_a_blank_as_zero(duel):
    a, b = duel(holding("18088"), side(pool="3MD"))
    a.play("18088", 0, rolls="-")
    assert (b.pool, b.to_act) == ("", True)


def test_tipoca_city_serves_its_controller_once(duel):
    a, b = duel(side(pool="- 1F"), side(pool="1R"), battlefield="18102")
    a.use("18102", "-", "2R", rolls="2R")
    assert (a.resources, b.can("use", "18102")) == (2, False)
    b.passes()
    assert not a.can("use", "18102")


def test_tipoca_city_leaves_an_unpayable_die(duel):
    a, b = duel(side(resources=2), side(red(), pool="3ID1"), battlefield="18102")
    a.claim(YES, rolls="3ID1")
    assert (b.pool, a.damage, a.resources) == ("3ID1", [0], 2)


def test_tracked_target_draws_on_activation_and_defeat(duel):
    a, b = duel(side(pool="1MD"), side(red("Red", "18104", damage=19), blue()), turn=1)
    b.activate("Red")
    a.choose(YES)
    a.resolve("1MD", "Red", YES)
    assert (len(a.hand), b.hand) == (2, [])


def test_tracked_target_needs_own_bounty_hunter(duel):
    a, _ = duel(holding("18104"), side(typed("bounty-hunter")))
    assert not a.can("play", "18104")


def test_palpatine_counts_only_own_support_dice(duel):
    ship = support("Ship", upgrade(pool="1R"), pool="-")
    a, b = duel(side(card("19001", pool="Sp"), ship), side(red(), support(pool="1R")))
    a.resolve("Sp", "damage", "Red")
    assert b.damage == [1]


def test_squad_leader_pilots(duel):
    a, _ = duel(side("19002", vehicle(), support()), side(vehicle("Theirs")))
    a.activate("19002", pick("Vehicle", among=["Vehicle"]), rolls="1R 2R")
    assert a.pool == "1R 2R"


def test_turbolaser_removes_only_support_damage(duel):
    ship = support("Ship", upgrade(pool="3MD"), pool="1ID")
    a, b = duel(side(card("19005", pool="Sp")), side(ship, support(pool="1R"), pool="2RD"))
    a.resolve("Sp")
    assert sorted(b.pool.split()) == ["1R", "2RD", "3MD"]


def test_fully_operational_resolves_only_those_support_dice(duel):
    ship = support("Ship", upgrade(sides="2ID 2ID 2ID 2ID 2ID 2ID"), color="red")
    a, b = duel(holding("19009", typed("leader"), ship, support("Old", color="red", pool="3ID"), support()))
    a.play("19009", pick("Ship", among=["Ship"]), pick("1ID", among="1ID"), rolls="1ID 2ID")
    assert (b.damage, a.pool) == ([1], "3ID 2ID")


def test_fully_operational_allows_a_modifier(duel):
    a, b = duel(holding("19009", typed("leader"), "19005", support("Ship", color="red")))
    a.play("19009", ["Ship", "19005"], ["Ship", "19005"], rolls="1RD +2RD")
    a.resolve("1RD +2RD", "Dummy")
    assert b.damage == [3]


def test_lavish_cape_draws_at_the_shield_limit(duel):
    a, _ = duel(holding("19027", red(shields=3)))
    a.play("19027", "Red", YES)
    assert (a.shields, a.hand) == ([3], ["Filler"])


def test_reactor_shaft_takes_a_cheap_vehicle(duel):
    mine = side(vehicle("Cheap", upgrade(), cost=3, exhausted=True), vehicle(cost=4), dummy(shields=1))
    a, _ = duel(mine, side(vehicle("Theirs", cost=1)), battlefield="19036")
    a.claim(YES, rolls="2R")
    assert (a.resources, a.shields, a.pool) == (2, [0], "")


def test_reactor_shaft_with_the_die_already_in_the_pool(duel):
    a, _ = duel(side(vehicle(cost=3, pool="2R")), battlefield="19036")
    a.claim(YES)
    assert (a.damage, a.resources) == ([1], 2)


def test_shield_recharge_ignores_shields(duel):
    a, _ = duel(holding("21021", red(shields=2)))
    a.play("21021")
    assert (a.damage, a.shields, a.to_act) == ([1], [3], True)


def test_legacy_lightsaber_takes_an_opponents_shield(duel):
    a, b = duel(side(blue("Blue", card("21055", pool="2MD"))), side(red(shields=1)))
    a.resolve("2MD", YES, "Red", "Red")
    assert (b.shields, b.damage) == ([0], [3])


@pytest.mark.parametrize("saber", ["21055", "22013"])
def test_sabers_lack_redeploy_on_other_characters(duel, saber):
    a, b = duel(side(pool="1MD"), side(typed("sith", saber, damage=19), red()))
    a.resolve("1MD", "Sith")
    assert len(b.discard) == 1


@pytest.mark.parametrize(("saber", "host"), [("21055", "jedi"), ("22013", "inquisitor")])
def test_sabers_redeploy(duel, saber, host):
    a, b = duel(side(pool="1MD"), side(typed(host, saber, damage=19), red()))
    a.resolve("1MD", host)
    b.choose("Red")
    assert (b.discard, len(b.in_play)) == ([], 2)


def test_jannah_plays_a_red_villain_weapon_on_herself(duel):
    gun = upgrade("Gun", color="red", affiliation="villain", subtypes="weapon", cost=3)
    other = upgrade(color="red", affiliation="hero", subtypes="weapon")
    a, _ = duel(side("21058", red(), resources=2, face_down=[gun, other]), round=0)
    a.choose(pick("Gun", among=["Gun"]))
    assert (a.resources, a["Jannah"].upgrades) == (0, [a["Gun"]])


def test_cobb_resolves_only_his_own_ranged_dice(duel):
    a, b = duel(side(card("21071", upgrade(pool="3RD")), red(pool="1RD")))
    a.activate("21071", ["ranged die", "Guardian"], pick("3RD", among="2RD 3RD"), "B/Dummy", rolls="2RD")
    assert b.damage == [3]


def test_reva_must_follow_the_chosen_character(duel):
    a, b = duel(side("22003", red(), hand=1), side(red(), blue(), yellow()), round=0, control=1)
    a.choose("Blue")
    b.activate("Red")
    assert a.can("claim")
    a.activate("Red")
    b.activate("Blue")
    a.passes()
    b.activate("Yellow")
    assert not any(a.can(kind) for kind in ("claim", "play", "reroll"))
    a.activate("Reva")
    b.passes()
    assert a.can("claim")


def test_reva_does_not_resolve_upgrade_dice(duel):
    a, _ = duel(side(card("22003", upgrade(), elite=True)))
    a.activate("22003", pick("1R", among="1R 2MD"), rolls="1R 2MD 2R")
    assert a.resources == 1


def test_force_destruction_compares_costs(duel):
    theirs = side(support("Even", cost=2), support("Less", cost=1), support(cost=3))
    a, b = duel(holding("22007", blue(pool="2MD"), red(pool="3MD")), theirs)
    a.play("22007", pick("Even", among=["Even", "Less"]))
    assert (a.pool, b.discard) == ("3MD", ["Even"])


@pytest.mark.parametrize("shown", ["1MD", "1Dc", "1RD 1Dc"])
def test_hate_grows_in_you_needs_both_symbols(duel, shown):
    a, _ = duel(holding("22008", pool=shown), side(pool="1MD 1Dc"))
    assert not a.can("play", "22008")


def test_hate_grows_in_you_lets_any_opponent_choose(duel):
    a, b, c = duel(holding("22008", pool="+1MD 1Dc"), side(pool="2R"), side(hand=[event(), support()]))
    a.play("22008", "2R", "C")
    c.choose("Support")
    assert (b.pool, c.discard) == ("-", ["Support"])


def test_double_bladed_lightsaber_returns_once(duel):
    a, b = duel(side(blue("Blue", card("22013", pool="2MD"))))
    a.resolve("2MD", "Dummy", "2MD", "Dummy", rolls="2MD")
    assert (b.damage, a.pool, b.to_act) == ([4], "", True)


def test_double_bladed_lightsaber_removes_a_lone_modifier(duel):
    a, b = duel(side(blue("Blue", card("22013", pool="2MD"))))
    a.resolve("2MD", "Dummy", rolls="+2MD")
    assert (b.damage, a.pool, a["Double-Bladed Lightsaber"].exhausted) == ([2], "", True)


def test_double_bladed_lightsaber_as_a_modifier(duel):
    a, b = duel(side(blue("Blue", card("22013", pool="+2MD"), pool="1MD")))
    a.resolve("1MD +2MD", "Dummy", "1R", rolls="1R")
    assert (b.damage, a.resources) == ([3], 1)


def test_jabba_rolls_the_die_he_removed(duel):
    a, _ = duel(side(card("22030", pool="-"), red()), side(typed("scoundrel")))
    a.use("22030", rolls="2F")
    assert a.pool == "2F"


def test_jabba_rolls_a_supports_die(duel):
    hunter = support(subtypes="bounty-hunter")
    a, _ = duel(side(card("22030", upgrade()), hunter, pool="-"))
    a.use("22030", pick("Support", among=["Support", "Jabba The Hutt"]), rolls="3MD")
    assert a.pool == "3MD"


def test_qira_gains_once_even_when_blocked(duel):
    a, b = duel(side(card("22032", tokens={"charm": 1}, shields=1), yellow(pool="1MD")))
    a.use("22032")
    assert (a.resources, a.shields) == (1, [0, 0])
    b.passes()
    a.resolve("1MD", "Yellow")
    assert a.resources == 1


def test_qira_ignores_an_opponents_damage(duel):
    a, b = duel(side(card("22032", pool="2MDi1")), side(yellow(pool="1MD")), turn=1)
    b.resolve("1MD", "Qi'ra")
    assert a.resources == 0
    a.resolve("2MDi1", "Yellow")
    assert a.resources == 1


def test_phoenix_nest_works_exhausted(duel):
    a, b, c = duel(side(card("22066", upgrade(), pool="3RD")), side(), side())
    a.use("22066", "C")
    assert (a.aside, a.discard, a.pool, b.damage, c.damage) == (["Phoenix Nest"], ["Upgrade"], "", [0], [3])


def test_twilek_fighter_holds_one_weapon(duel):
    a, _ = duel(holding(upgrade("New", subtypes="weapon"), card("22078", upgrade(subtypes="weapon"))))
    a.play("New", "22078", "Upgrade")
    assert a.discard == ["Upgrade"]


def test_twilek_fighter_holds_only_weapons(duel):
    a, _ = duel(holding(upgrade(), "22078", red(), blue()))
    a.play("Upgrade", pick("Red", among=["Red", "Blue"]))
    assert a["Red"].upgrades == [a["Upgrade"]]


def test_twilek_fighter_receives_redeploy(duel):
    a, b = duel(side(pool="1MD"), side(typed("jedi", "21055", damage=19), red(), "22078"))
    a.resolve("1MD", "Jedi")
    b.choose("22078")
    assert b["Twi'lek Resistance Fighter"].upgrades == [b["Legacy Lightsaber"]]


def test_partagaz_ignores_dice_and_rerolls(duel):
    a, b = duel(side("23017", hand="22008", pool="1Dc 1Dc 1MD"), side(hand=[event()] * 3, pool="1R"))
    a.resolve("1Dc")
    b.reroll("1R", "Event", rolls="2R")
    a.play("22008", "2R", YES)
    assert (a.hand, b.hand) == (["Filler"], [])


def test_partagaz_turns_a_blank_for_a_free_card(duel):
    a, b = duel(side("23017", deck=0), side(pool="3MD", deck=[event(cost=0)]))
    a.use("23017", "B", "3MD")
    assert (b.pool, b.deck) == ("-", ["Event"])


def test_enfys_answers_the_removal_of_any_character_die(duel):
    a, b = duel(holding("18036", pool="3MD"), side("23072", red(pool="1R")))
    a.play("18036", "1R")
    b.choose("3MD")
    assert (a.pool, b.pool) == ("", "")


@pytest.mark.parametrize(("shown", "dealt"), [("", 3), ("-", 2)])
def test_enfys_special_ignores_upgrade_dice(duel, shown, dealt):
    a, b = duel(side(card("23072", pool="Sp")), side(red("Red", upgrade(pool="1R"), pool=shown, shields=2)))
    a.resolve("Sp", "Red")
    assert (b.damage, b.shields) == ([dealt], [2])


def test_plagueis_needs_a_different_die_and_character(duel):
    a, _ = duel(side(card("24003", damage=5), red(damage=5, pool="3MD2 2RDi1"), blue(damage=5)))
    a.use("24003", "3MD2", "Red", "2RDi1", pick("Blue", among=["Blue", "Darth Plagueis", "Dummy"]))
    assert a.damage == [5, 3, 4]


def test_plagueis_cannot_spot_an_opponents_die(duel):
    a, b = duel(side(card("24003", damage=5, pool="3IDi1"), red()), side(pool="3MD2"))
    a.use("24003", "3IDi1", "Darth Plagueis")
    assert (a.damage, b.to_act) == ([4, 0], True)


def test_thrawn_lets_the_opponent_buy_the_card_back(duel):
    a, b = duel(side("24019"), side(hand=[event(), support()]))
    a.activate("24019", YES, "Support")
    assert b.deck[0] == "Support"
    b.choose(YES)
    assert (b.hand, b.damage) == (["Event", "Support"], [2])


def test_thrawn_with_an_empty_hand(duel):
    a, b = duel(side("24019"))
    a.activate("24019", YES)
    assert (b.to_act, b.damage) == (True, [0])


def test_bokken_jedi_turns_and_then_resolves(duel):
    gear = upgrade("Ability", subtypes="ability", sides=""), upgrade(subtypes="weapon", sides="")
    a, _ = duel(side(card("24045", *gear), pool="-"))
    a.activate("24045", "-", "2R", "1R", rolls="1R")
    assert (a.resources, a.pool) == (2, "2R")


def test_bokken_jedi_ignores_an_opponents_symbol(duel):
    a, _ = duel(side(card("24045", upgrade(subtypes="weapon", sides="")), pool="1F"), side(pool="1R"))
    a.activate("24045", "1R", rolls="1R")
    assert a.resources == 1


def test_chewbacca_charms_any_card(duel):
    a, b = duel(side("24069", typed("scoundrel", elite=True)), side(support()))
    a.activate("Scoundrel", "Support", rolls="1R 2R")
    assert (b["Support"].tokens["charm"], b.to_act) == (1, True)


def test_chewbacca_counts_a_scoundrel_support(duel):
    a, _ = duel(side("24069", support(subtypes="scoundrel")))
    a.activate("Support", "Chewbacca", rolls="1R")
    assert a["Chewbacca"].tokens["charm"] == 1


def test_chewbacca_pays_the_sides_cost(duel):
    a, b = duel(side("24069", resources=1, pool="2R1"), side(red(pool="1R")))
    a.use("24069", "Red")
    assert (a.resources, b.damage) == (0, [3])


def test_digging_for_answers_with_an_empty_deck(duel):
    a, _ = duel(side(hand=["24074", event()], deck=0))
    a.play("24074", "Event")
    assert (a.hand, a.discard) == ([], ["Digging For Answers", "Event"])


def test_digging_for_answers_reveals_three(duel):
    a, b = duel(side(hand="24074", deck=[event(name) for name in ("One", "Two", "Three", "Four")]))
    a.play("24074")
    while a.seat in a.scenario.runner.prompts:
        a.scenario.answer(a.seat, a.scenario.runner.prompts[a.seat].default)
    assert (b.seen, a.hand, len(a.deck)) == (["One", "Three", "Two"], [], 4)


def test_what_do_you_sacrifice_skips_plots(duel):
    plot = dummy("Plot", type="plot", tokens={"resource": 1})
    a, b = duel(holding("24109", plot, red()), side(blue(), support(tokens={"resource": 2})))
    a.play("24109", "place", pick("Red", among=["Red", "Blue", "Empty Field"]))
    assert (a["Red"].tokens["resource"], b["Support"].tokens["resource"], a.resources) == (1, 1, 6)


def test_what_do_you_sacrifice_without_a_token(duel):
    a, b = duel(holding("24109"))
    a.play("24109")
    assert (a.resources, b.to_act) == (6, True)


def test_seventh_sister_grows_by_her_own_damage(duel):
    a, b = duel(side(card("25001", upgrade(pool="1RD"), damage=3, pool="2MD 1R")), side(red(pool="2RD")))
    a.use("25001", pick("2RD", among="3MD 1R 2RD"))
    assert (sorted(a.pool.split()), b.pool) == (["1R", "1RD", "3MD"], "-")


def test_seventh_sister_pays_with_a_shield(duel):
    a, b = duel(side(card("25001", shields=1)), side(pool="3MD"))
    a.use("25001")
    assert (a.damage, a.shields, b.pool) == ([0], [0], "-")
