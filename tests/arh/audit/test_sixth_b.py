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
    mod,
    red,
    support,
    typed,
    upgrade,
    vehicle,
    yellow,
)


def ship(name="Ship", **state):
    return support(name, subtypes="capital-ship", **state)


def test_special_operative_needs_symbol_and_value(duel):
    a, b, c = duel(side(red("Red", card("21092", pool="1RD"))), side(pool="1MD 2RD 1RD"), side(pool="+1RD"))
    a.use("21092", pick("+1RD", among="1RD +1RD"))
    assert (a.pool, b.pool, c.pool) == ("", "1MD 2RD 1RD", "")


def test_special_operative_needs_its_die(duel):
    a, b = duel(side(red("Red", "21092")), side(pool="-"))
    a.use("21092")
    assert b.pool == "-"


def test_modal_nodes_charm_anyone(duel):
    a, b = duel(side("21111"), side(red()))
    a.activate("21111", "Red")
    assert b["Red"].tokens == {"charm": 1}


def test_modal_nodes_turn_a_die_for_figrin(duel):
    a, _ = duel(side(card("21111", pool="-"), "21102"), side(pool="-"))
    a.use("21111", pick("3R1", among="1R 2R 3R1"))
    assert a.pool == "3R1"


def test_modal_nodes_ignore_an_opposing_figrin(duel):
    a, _ = duel(side(card("21111", pool="-")), side("21102"))
    a.use("21111")
    assert a.pool == "-"


@pytest.mark.parametrize(("kind", "dealt"), [("sith", 1), ("inquisitor", 1), ("jedi", 0)])
def test_shroud_of_darkness_spots_its_own(duel, kind, dealt):
    a, b = duel(side("22011", typed(kind)), side(typed("sith", pool="-"), hand=1), turn=1)
    b.reroll("-", "Filler")
    a.choose(*[YES, "B/Sith"] * dealt)
    assert (b.damage, a["Shroud Of Darkness"].exhausted) == ([dealt], bool(dealt))


def test_shroud_of_darkness_ignores_other_rerolls(duel):
    a, b = duel(side("22011", typed("sith", pool="-"), hand=1), side(pool="1Re"))
    a.reroll("-", "Filler")
    b.resolve("1Re", "-")
    assert a.to_act


def test_force_retaliation_counts_dice_removed_together(duel):
    host = blue("Blue", card("22014", pool="2R"), upgrade(pool="1R"), pool="1MD")
    a, b = duel(holding("24022", red(), deck=event(cost=2)), side(host))
    a.play("24022", "A", 2, ["2R", "1MD"])
    b.choose(YES, "Red")
    assert a.damage == [2]


def test_force_retaliation_ignores_other_upgrades(duel):
    a, b = duel(side(card("22040", pool="Sp")), side(blue("Blue", "22014", upgrade(pool="1R"))))
    a.resolve("Sp")
    assert (b.pool, b.to_act) == ("", True)


def test_force_retaliation_ignores_its_controller(duel):
    host = blue("Blue", "22014", "23028", pool="1R 2R")
    a, b = duel(side(host), side())
    a.use("23028")
    assert (a.pool, b.to_act) == ("", True)


@pytest.mark.parametrize(("color", "cost", "dealt"), [("red", 1, 1), ("red", 0, 0), ("blue", 1, 0)])
def test_gar_saxon_pierces_shields(duel, color, cost, dealt):
    a, b = duel(holding(event(color=color, cost=cost), "22015"), side(red(shields=1)))
    a.play("Event")
    assert (b.damage, b.shields) == ([dealt], [1])


def test_imperial_checkpoint_follows_opposing_characters(duel):
    a, b, c = duel(side(red()), side(support()), side("22024"))
    a.activate("Red")
    c.choose(YES, rolls="2F")
    b.activate("Support")
    assert (c.pool, c.to_act) == ("2F", True)


def test_imperial_checkpoint_ignores_supports_and_its_own(duel):
    a, b = duel(side(support()), side("22024", red()))
    a.activate("Support")
    b.activate("Red")
    assert (a.to_act, b["Imperial Checkpoint"].exhausted) == (True, False)


def test_military_strategist_counts_symbols(duel):
    team = (red("Red", card("22028", pool="+1ID"), pool="1RD 2RD"), blue(pool="1R"))
    a, b, c = duel(side(*team), side(pool="1MD"), side())
    a.use("22028", "C")
    assert (b.damage, c.damage) == ([0], [2])


def test_thug_droid_leaves_its_die_to_a_scoundrel(duel):
    a, b = duel(side(pool="1MD"), side(card("22029", damage=6, pool="2MD"), typed("scoundrel")))
    a.resolve("1MD", "22029")
    b.resolve("2MD", "Dummy")
    a.passes()
    b.activate("Scoundrel", rolls="1R 1RD")
    assert (a.damage, b.pool) == ([2], "1R 1RD")


def test_thug_droid_falls_alone(duel):
    a, b = duel(side(typed("scoundrel", pool="3MD")), side(card("22029", damage=6), red()), turn=1)
    b.activate("22029", "3MD")
    assert (a.pool, b.pool, len(a["Scoundrel"].dice), b.in_play) == ("", "", 1, ["Red"])


def test_thug_droid_gives_its_die_to_a_support(duel):
    a, b = duel(side(pool="1MD"), side(card("22029", damage=6), red(), support(subtypes="scoundrel")))
    a.resolve("1MD", "22029")
    b.activate("Support", rolls="1R 1RD")
    assert b.pool == "1R 1RD"


def test_await_the_dawn_pays_with_shields(duel):
    a, b = duel(holding("22036", yellow(shields=1)), side(pool="1R 3MD +2RD"))
    a.play("22036", pick("3MD", among="3MD +2RD"))
    assert (a.damage, b.pool) == ([2], "1R +2RD")


@pytest.mark.parametrize(("mine", "theirs"), [(red(), "2R"), (yellow(), "1R")])
def test_await_the_dawn_fails(duel, mine, theirs):
    a, b = duel(holding("22036", mine), side(yellow(pool=theirs)))
    a.play("22036")
    assert (a.damage, b.pool) == ([0], theirs)


def test_hylobon_enforcers_reroll_and_remove(duel):
    a, b = duel(side("22040", pool="1MD"), side(pool="2RD 1R"))
    a.activate("22040", pick("2RD", among="2RD"), rolls="Spi1 2R")
    b.passes()
    a.resolve("Spi1", pick("2R", among="2R 1R"))
    assert (a.damage, b.pool) == ([1], "1R")


@pytest.mark.parametrize(
    ("color", "choices", "after"),
    [
        ("blue", ["Red"], ([0], [2], "1R")),
        ("red", ["Red"], ([2], [0], "1R")),
        ("yellow", ["1R", "-"], ([0], [0], "-")),
        ("gray", [], ([0], [0], "1R")),
    ],
)
def test_kanan_rewards_the_color_played(duel, color, choices, after):
    deck = [event("Dear", cost=2), event(color=color, cost=1), event("Third", cost=3), event("Fourth")]
    a, b = duel(side(card("22043", pool="Sp"), deck=deck, resources=1), side(red(pool="1R")))
    a.resolve("Sp", pick("Event", among=["Event"]), *choices)
    assert (b.damage, b.shields, b.pool, a.resources, a.deck) == (*after, 0, ["Dear", "Third", "Fourth"])


@pytest.mark.parametrize("size", [0, 1])
def test_kanan_plays_nothing(duel, size):
    a, b = duel(side(card("22043", pool="Sp"), deck=[event(color="red")] * size), side())
    a.resolve("Sp", *[NO] * size)
    assert (len(a.deck), b.damage, b.to_act) == (size, [0], True)


@pytest.mark.parametrize("size", [0, 1])
def test_lukes_teachings_draw(duel, size):
    a, _ = duel(side(blue("Blue", "22054"), deck=size), side())
    a.activate("Blue")
    assert len(a.hand) == size


def test_lukes_teachings_take_a_melee_modifier(duel):
    a, b = duel(side(blue("Blue", card("22054", pool="2Sh"), pool="+1MD")), side(red()))
    a.resolve("2MD +1MD", "Red")
    assert b.damage == [3]


def test_aayla_turns_blue_and_stays_red(duel):
    a, _ = duel(side("22056", hand=["22054", "22028"], resources=4), side(), round=0)
    assert (a.can("play", "22054"), a.can("play", "22028")) == (True, True)


def test_aayla_rerolls_her_trooper(duel):
    a, b = duel(side("22056"), side())
    a.use("22056", "-", rolls="- 1R")
    b.passes()
    a.resolve("1R")
    assert (a.resources, a.pool, len(a["Aayla Secura"].dice)) == (1, "", 1)


def test_jun_sato_forces_an_opposing_ship(duel):
    a, b = duel(side("22057"), side(ship(), vehicle()))
    a.use("22057", "22057", YES, rolls="2MD 1R")
    assert (a.pool, b.pool, a.shields) == ("1R", "2MD", [1])


@pytest.mark.parametrize("ships", [[], [ship(exhausted=True)]])
def test_jun_sato_shields_without_a_ship(duel, ships):
    a, b = duel(side("22057", *ships), side())
    a.use("22057", "22057")
    assert (a.pool, a.shields, b.to_act) == ("", [1], True)


def test_fenn_rau_is_shielded_by_a_claim(duel):
    a, b = duel(side("22058"), side(), turn=1)
    b.claim()
    a.end_round()
    assert (a.shields, b.damage) == ([1], [0])


def test_fenn_rau_fires_from_the_battlefield(duel):
    a, b = duel(side("22058", vehicle()), side())
    a.activate("22058", "Vehicle", rolls="1R 2R")
    b.passes()
    assert a.pool == "1R 2R"
    a.claim()
    a.end_round()
    assert (a.shields, b.damage) == ([0], [1])


def test_cham_counts_gains_in_the_action_phase(duel):
    a, b = duel(side("22069", pool="1R"), side(pool="2R 0R"))
    a.resolve("1R")
    b.resolve("2R")
    b.resolve("0R")
    a.end_round()
    assert a["Cham Syndulla"].tokens == {"resource": 1}


@pytest.mark.parametrize(("held", "spent"), [(5, 3), (2, 1)])
def test_cham_spends_some(duel, held, spent):
    a, b = duel(side(card("22069", tokens={"resource": held})), side())
    a.use("22069", spent)
    assert (b.damage, a["Cham Syndulla"].tokens) == ([spent], {"resource": held - spent})


@pytest.mark.parametrize(("roll", "gained"), [("2R", 2), ("-", 0), ("3R1", 0), ("+1R", 0)])
def test_han_solo_borrows_a_die(duel, roll, gained):
    hand = [upgrade(cost=3, sides="2R 3R1 +1R -"), upgrade("Dear", cost=4)]
    a, b = duel(side("22071"), side(red(tokens={"charm": 3}), hand=hand))
    a.use("22071", pick("Upgrade", among=["Upgrade"]), rolls=roll)
    assert (a.resources, a.pool, len(b.hand), b["Red"].tokens) == (gained, "", 2, {"charm": 1})


def test_han_solo_uses_the_special_of_a_card_in_hand(duel):
    a, b = duel(side("22071"), side(red(tokens={"charm": 2}, shields=3), hand="23055"))
    a.use("22071", "23055", "Red", rolls="Sp")
    assert (b.shields, b.damage) == ([1], [2])


def test_han_solo_charms_himself_with_an_empty_hand(duel):
    a, b = duel(side(card("22071", tokens={"charm": 1})), side(hand=upgrade()))
    a.activate("22071", ["Charm", "Piloting"], "22071")
    b.passes()
    a.use("22071")
    assert (a["Han Solo"].tokens, a.seen) == ({}, [])


@pytest.mark.parametrize(("friend", "guards"), [(typed("apprentice"), 1), (support(subtypes="jedi"), 0)])
def test_kawlan_guards_characters(duel, friend, guards):
    a, b = duel(side("22072", friend), side(typed("jedi", pool="2MD")))
    a.activate("22072", *["2MD"] * guards)
    assert (a.damage[0], b.to_act) == (2 * guards, True)


def test_kawlan_moves_the_hurt(duel):
    a, _ = duel(side("22072", red(damage=2)), side(blue(damage=1)))
    a.use("22072", "Red", {"22072": 1})
    assert a.damage == [1, 1]


def test_kawlan_is_hurt_with_nothing_to_heal(duel):
    a, _ = duel(side("22072"), side())
    a.use("22072")
    assert a.damage == [1]


def test_beskar_hammer_turns_a_character_die(duel):
    a, b = duel(side(red("Red", card("22079", pool="1MD"))), side(blue(pool="1R"), support(pool="2R")))
    a.resolve("1MD", "Blue", pick("1R", among="1R"), "-")
    assert b.pool == "- 2R"


def test_beskar_hammer_ignores_its_resource(duel):
    a, b = duel(side(red("Red", card("22079", pool="1R"))), side(pool="1R"))
    a.resolve("1R")
    assert b.to_act


def test_street_smart_matches_the_symbol(duel):
    host = yellow("Yellow", "22081", upgrade(pool="2R"), pool="1R 1MD")
    a, b = duel(side(pool="1R"), side(host, red(pool="3R")))
    a.resolve("1R")
    b.choose(YES, pick("2R", among="1R 2R"))
    assert (b.resources, b["Street Smart"].exhausted) == (3, True)


def test_street_smart_answers_a_special(duel):
    a, b = duel(side(card("24039", pool="Sp")), side(yellow("Yellow", "22081", card("24095", pool="Sp"))))
    a.resolve("Sp", "gain")
    b.choose(YES, ["Dummy"])
    assert a.damage == [2]


def test_the_path_needs_a_jedi(duel):
    assert (bool(duel.problems("22072", "22082")), duel.problems("22043", "22082")) == (True, [])


def test_the_path_names_a_lasting_guardian(duel):
    a, b = duel(side("22082", typed("jedi"), red()), side(blue()), round=0)
    a.choose(pick("Red", among=["Red", "Blue"]))
    a.end_round()
    a.passes()
    b.activate("Blue", rolls="2MD")
    a.activate("Red", "2MD")
    assert (a.damage, b.pool) == ([0, 2], "")


def test_the_path_heals(duel):
    a, b = duel(side("22082", typed("jedi", damage=1), red(damage=1)), side(typed("apprentice", damage=2)))
    a.use("22082", pick("Apprentice", among=["Jedi", "Apprentice"]))
    assert (b.damage, a["The Path"].exhausted) == ([1], True)


def test_balance_the_force_needs_fewer_dice(duel):
    a, _, _ = duel(holding("22084", pool="1R"), side(pool="1R"), side(pool="1R"))
    assert not a.can("play", "22084")


@pytest.mark.parametrize(("more", "shields"), [(0, 0), (2, 2)])
def test_balance_the_force_compares_any_opponent(duel, more, shields):
    a, b, _ = duel(holding("22084", blue()), side(pool="1R"), side(*[support()] * more))
    a.play("22084", *["Blue"] * bool(more))
    assert (b.pool, a.shields) == ("", [shields])


def test_absorb_energy_answers_blocked_damage(duel):
    a, b = duel(side(pool="1MD"), side(blue("Blue", card("22088", pool="0R"), shields=1)))
    a.resolve("1MD", "Blue")
    b.choose("0R")
    assert b.resources == 1


@pytest.mark.parametrize(("pool", "damage"), [("2RD1", 0), ("", 0), ("1RD", 19)])
def test_absorb_energy_cannot_resolve(duel, pool, damage):
    a, b = duel(side(pool="1MD"), side(blue("Blue", card("22088", pool=pool), damage=damage), red()))
    a.resolve("1MD", "Blue")
    assert (a.damage, b.to_act) == ([0], True)


def test_jedi_temple_rerolls_by_cost(duel):
    a, b = duel(holding(event(cost=2), red(pool="1R")), side(pool="2R 1F"), battlefield="22091")
    a.use("22091", "Event", ["1R", "2R"], "Red")
    assert (a.pool, b.pool, a.shields, a.resources) == ("-", "- 1F", [1], 4)


def test_jedi_temple_shields_with_an_empty_hand(duel):
    a, _ = duel(side(red(pool="1R")), side(), battlefield="22091")
    a.use("22091", "Red")
    assert (a.pool, a.shields) == ("1R", [1])


def test_jedi_temple_has_too_few_dice(duel):
    a, _ = duel(holding(support(cost=3), red(pool="1R")), side(), battlefield="22091")
    a.use("22091", "Support", "Red")
    assert (a.pool, a.shields) == ("-", [1])


def test_tydirium_lends_a_subtype(duel):
    a, b = duel(side("22096", red(), blue(unique=True)), side(yellow(unique=True)))
    a.activate("22096", pick("Blue", among=["Blue", "Yellow"]), "jedi")
    assert "jedi" in a["Blue"].subtypes
    b.end_round()
    assert "jedi" not in a["Blue"].subtypes


def test_tydirium_finds_nobody(duel):
    a, b = duel(side("22096"), side())
    a.activate("22096")
    assert b.to_act


def test_light_blaster_spends_a_modifier(duel):
    a, b = duel(side(red("Red", card("22098", pool="+2RD"))), side(blue(shields=1)))
    a.use("22098", "Blue")
    assert (a.pool, b.damage, b.shields, a["Se-14r Light Blaster"].exhausted) == ("", [1], [1], True)


@pytest.mark.parametrize("state", [{"pool": "1F"}, {"pool": "1RD", "exhausted": True}, {}])
def test_light_blaster_cannot_pay(duel, state):
    a, b = duel(side(red("Red", card("22098", **state))), side())
    a.use("22098")
    assert (a.pool, a["Se-14r Light Blaster"].exhausted) == (state.get("pool", ""), "exhausted" in state)
    assert b.to_act


def test_blaster_pistol_modifies_ranged_on_a_scoundrel(duel):
    a, b = duel(side(typed("scoundrel", card("22106", pool="+3ID"), pool="1RD")), side(red()))
    a.resolve("1RD +3ID", "Red")
    assert b.damage == [4]


def test_blaster_pistol_is_plain_elsewhere(duel):
    a, _ = duel(side(red("Red", card("22106", pool="2ID")), typed("scoundrel")), side())
    assert (a.can("resolve", "2RD"), a.can("resolve", "2ID")) == (False, True)


def test_daiyu_city_turns_to_a_zero(duel):
    a, b = duel(side(hand=event(cost=0)), side(card("22040", pool="2RD")), battlefield="22107")
    a.use("22107", pick("-", among="Sp Spi1 -"))
    assert (b.pool, a.hand, b.seen) == ("-", ["Event"], ["Event"])


def test_daiyu_city_finds_no_side(duel):
    a, b = duel(side(hand=event(cost=9)), side(pool="2RD"), battlefield="22107")
    a.use("22107")
    assert (b.pool, b.to_act) == ("2RD", True)


def test_guarded_activates_a_support(duel):
    a, b = duel(holding("22109", support(subtypes="guard")), side(pool="1R"))
    a.play("22109", rolls="1F 2MD")
    assert (a.pool, b.pool) == ("1F", "")


def test_guarded_needs_a_ready_guard(duel):
    a, b = duel(holding("22109", typed("guard", exhausted=True)), side(typed("guard"), pool="2MD"))
    a.play("22109")
    assert b.pool == "2MD"


@pytest.mark.parametrize(
    ("roll", "theirs", "after"), [("1R", 1, (1, 1)), ("-", 1, (1, 0)), ("2RD1", 1, (1, 0)), ("-", 0, (0, 0))]
)
def test_jawa_trade_route(duel, roll, theirs, after):
    a, b = duel(side(), side(resources=theirs), battlefield="22116")
    a.claim(YES, rolls=roll)
    assert (a.resources, b.resources, a.pool) == (*after, "")


def test_allya_discounts_each_other_witch(duel):
    assert duel.points("23001", "01012", "01012") == 31


def test_allya_calls_a_nightsister(duel):
    a, _ = duel(holding(curse(), "23001"), side())
    a.play("Curse", YES, rolls="1Dr")
    assert a.pool == "1Dr"


@pytest.mark.parametrize(("more", "dealt"), [(0, 2), (4, 5)])
def test_allya_counts_her_own(duel, more, dealt):
    power = support(color="blue", subtypes="ability")
    allya = card("23001", curse("Theirs"), upgrade(color="red", subtypes="ability"), pool="Sp")
    a, b = duel(side(allya, *[power] * (1 + more)), side(red("Red", curse()), power))
    a.resolve("Sp")
    assert b.damage == [dealt]


def test_tyrant_cannot_be_paid_by_one_resilient_character(duel):
    a, b = duel(side(card("23001", "23028", pool="3RD 3RD")), side())
    a.use("23028")
    assert (b.damage, a.pool, a["Tyrant"].exhausted) == ([0], "3RD 3RD", False)


def test_just_reward_is_free_for_the_opponent(duel):
    a, b = duel(holding("23008", blue()), side(red(pool="3R1 4R")))
    a.play("23008", "Red")
    assert (b.resources, b.damage, b.pool) == (3, [3], "4R")


def test_just_reward_takes_its_players_die(duel):
    a, b = duel(holding("23008", blue(pool="2R")), side(red()))
    a.play("23008", "Red")
    assert (b.resources, b.damage, a.pool) == (2, [2], "")


@pytest.mark.parametrize("pool", ["", "+2MD", "-"])
def test_just_reward_resolves_nothing(duel, pool):
    a, b = duel(holding("23008", blue()), side(red(pool=pool)))
    a.play("23008")
    assert (b.damage, b.pool, b.to_act) == ([0], pool, True)


def test_just_reward_needs_blue(duel):
    a, _ = duel(holding("23008", support(color="blue")), side(blue(pool="1R")))
    assert not a.can("play", "23008")


def test_effective_intelligence_finds_a_pair(duel):
    a, b = duel(holding("23019"), side(hand=[event("One", cost=1), event("Two", cost=1), event(cost=2)]))
    a.play("23019")
    b.choose(pick("Two", among=["One", "Two"]))
    assert (b.discard, len(a.seen)) == (["Two"], 3)


@pytest.mark.parametrize("size", [0, 1])
def test_effective_intelligence_finds_no_pair(duel, size):
    a, b = duel(holding("23019"), side(hand=size))
    a.play("23019")
    assert (b.discard, b.to_act) == ([], True)


def test_tyrant_spends_two_blanks(duel):
    a, b = duel(side(red("Red", "23028", pool="- -"), blue(pool="1R")), side())
    a.use("23028")
    assert (a.pool, b.damage, a["Tyrant"].exhausted) == ("1R", [4], True)


def test_tyrant_needs_a_pair(duel):
    a, b = duel(side(red("Red", "23028", pool="1MD 1RD")), side(pool="1MD"))
    a.use("23028")
    assert (a.pool, b.damage, a["Tyrant"].exhausted) == ("1MD 1RD", [0], False)


def test_bib_draws_when_his_player_removes_him(duel):
    a, b = duel(holding("23037", card("23029", pool="-")), side())
    a.play("23037", YES)
    assert (a.hand, b.damage) == (["Filler"], [2])


def test_bib_ignores_an_opposing_removal(duel):
    a, b = duel(side(card("22040", pool="Sp")), side(card("23029", pool="-")))
    a.resolve("Sp")
    assert (b.pool, b.to_act) == ("", True)


def test_bib_resolves_his_players_die(duel):
    a, b = duel(side(card("23029", pool="Sp"), typed("bounty-hunter", pool="-")), side())
    a.resolve("Sp", "-", "2R", "2R")
    assert (a.resources, a.hand, b.to_act) == (2, [], True)


def test_bib_only_turns_an_opposing_die(duel):
    a, b = duel(side(card("23029", pool="Sp")), side(typed("scoundrel", pool="-")))
    a.resolve("Sp", "-", "2R")
    assert (b.pool, b.to_act) == ("2R", True)


def test_unlucky_for_some_needs_a_yellow_character_blank(duel):
    team = (yellow(pool="1R"), red(pool="-"), support(color="yellow", pool="-"))
    a, b = duel(holding("23037", *team), side(yellow(pool="-")))
    a.play("23037")
    assert (a.pool, b.damage) == ("1R - -", [0])


def test_highsinger_fires_once_on_entering(duel):
    a, b = duel(side("23039", hand=1), side())
    a.activate("23039")
    b.passes()
    a.reroll("-", "Filler")
    assert b.damage == [1]


def test_highsinger_replays_an_event(duel):
    pile = [event(color="yellow", cost=1), event("Dear", color="yellow", cost=2), event("Gray")]
    a, _ = duel(side(card("23039", pool="Sp"), discard=pile, resources=1), side())
    a.resolve("Sp", "play")
    assert (a.aside, a.discard, a.resources) == (["Event"], ["Dear", "Gray"], 0)


def test_highsinger_shields(duel):
    a, _ = duel(side(card("23039", pool="Sp"), red()), side())
    a.resolve("Sp", "shield", "Red")
    assert a.shields == [1]


@pytest.mark.parametrize(
    ("choices", "after"),
    [
        (["unblockable", "Blue"], ([3], [1], "1R")),
        (["shield", "Blue", "Blue"], ([1], [1], "1R")),
        (["remove", "Blue", "1R"], ([0], [0], "")),
    ],
)
def test_projectile_rifle_has_three_specials(duel, choices, after):
    a, b = duel(side(red("Red", card("23043", pool="Sp"))), side(blue(shields=1, pool="1R")))
    a.resolve("Sp", *choices)
    assert (b.damage, b.shields, b.pool) == after


def test_anakin_must_follow(duel):
    a, b = duel(side(red()), side("23045", blue(), hand=1))
    a.activate("Red")
    assert (b.can("activate", "23045"), b.can("activate", "Blue"), b.can("claim")) == (True, False, False)


def test_anakin_is_free_when_exhausted(duel):
    a, b = duel(side(red()), side(card("23045", exhausted=True), blue()))
    a.activate("Red")
    b.activate("Blue")
    a.end_round()
    a.passes()
    assert b.can("activate", "Blue")


def test_anakin_has_claimed(duel):
    a, b = duel(side(red(), blue()), side("23045"), claimed=[1], control=1)
    a.activate("Red")
    assert (a.to_act, b.pool) == (True, "")


@pytest.mark.parametrize("guard", ["22029", "01030"])
def test_anakin_strikes_after_a_guardian(duel, guard):
    a, b = duel(side(card("23045", upgrade(pool="1R"), pool="1MD"), guard), side(red(pool="2RD")))
    a.activate(guard, "2RD", pick("1MD", among="1MD"), "Red")
    assert b.damage == [2]


def test_jedi_archives_take_one_and_bury_the_rest(duel):
    a, _ = duel(side("23053", red(pool="1Sh"), deck=[event(name) for name in ("W", "X", "Y", "Z")]), side())
    a.resolve("1Sh", "Red", YES, "X", ["Y", "W"])
    assert (a.hand, a.deck[0], sorted(a.deck)) == (["X"], "Z", ["W", "Y", "Z"])


@pytest.mark.parametrize("size", [0, 1])
def test_jedi_archives_need_three_cards(duel, size):
    a, b = duel(side("23053", red(pool="1Sh"), deck=size), side())
    a.resolve("1Sh", "Red")
    a.choose(YES)
    assert (a.hand, len(a.deck), b.to_act) == ([], size, True)


def test_morichro_needs_no_shields(duel):
    a, b = duel(side(blue("Blue", card("23055", pool="Sp"), shields=2)), side(red()))
    a.resolve("Sp", "Red")
    assert (a.shields, b.damage, b.to_act) == ([2], [2], True)


def test_morichro_draws_on_yaddle(duel):
    a, b = duel(side(card("23048", card("23055", pool="Sp"))), side(red(shields=1), blue(shields=3)))
    a.resolve("Sp", "Red", "Blue", YES)
    assert (b.shields, b.damage, a.hand, a["Morichro"].exhausted) == ([0, 3], [0, 2], ["Filler"], True)


@pytest.mark.parametrize(("tired", "left"), [(True, "2RD"), (False, "")])
def test_jetpack_trooper_resists_the_exhausted(duel, tired, left):
    mine = side(card("22040", pool="Sp"), red(exhausted=tired))
    a, b, _ = duel(mine, side(card("23066", pool="2RD")), side(red(exhausted=not tired)))
    a.resolve("Sp")
    assert b.pool == left


@pytest.mark.parametrize("size", [0, 1])
def test_the_axe_forgets_hits_the_attacker(duel, size):
    a, b, c = duel(side(pool="1MD", hand=size, deck=1), side(hand=1), holding("23077", red(shields=1)))
    a.resolve("1MD", "Red")
    b.passes()
    c.play("23077")
    assert (len(a.discard), b.discard) == (1 + size, [])


def test_the_axe_forgets_an_older_turn(duel):
    a, b = duel(side(pool="1MD 1R"), holding("23077", red()))
    a.resolve("1MD", "Red")
    b.activate("Red")
    a.resolve("1R")
    assert not b.can("play", "23077")


def test_daughters_of_ferrix_shoot_with_a_discard(duel):
    a, b = duel(side("23086", pool="2Dc1", resources=1), side(red(), hand=2))
    a.use("23086", "resolve", "Red")
    assert (a.resources, b.damage, b.discard) == (0, [2], [])


def test_daughters_of_ferrix_shield_a_partisan(duel):
    a, b = duel(side("23086"), side(typed("partisan")))
    a.use("23086", "shield")
    assert b.shields == [1]


@pytest.mark.parametrize("size", [0, 1])
def test_daughters_of_ferrix_mill_their_own(duel, size):
    a, _ = duel(side("23086", pool="-", deck=size), side())
    a.use("23086", "blank", "A")
    assert (a.pool, len(a.discard)) == ("", size)


def test_as_you_wish_rolls_one_die(duel):
    hunter = typed("bounty-hunter", elite=True, exhausted=True)
    a, _ = duel(holding("23104", hunter), side(red("Red", bounty())))
    a.play("23104")
    a.skip()
    assert a.pool == "-"


@pytest.mark.parametrize(("mine", "theirs", "pool"), [([bounty()], [], ""), ([], [bounty()], "1R")])
def test_as_you_wish_rolls_nothing(duel, mine, theirs, pool):
    a, _ = duel(holding("23104", typed("bounty-hunter", *mine, pool=pool)), side(red("Red", *theirs)))
    a.play("23104")
    assert a.pool == pool


@pytest.mark.parametrize(
    ("affiliation", "code", "roll"), [("villain", "05021", "2ID"), ("hero", "11096", "1Dc")]
)
def test_going_somewhere_brings_a_die(duel, affiliation, code, roll):
    a, b = duel(holding("23105", typed("scoundrel", affiliation=affiliation)), side(pool="- 2R"))
    a.play("23105", code, rolls=roll)
    assert (a.pool, b.pool) == (roll, "2R")


@pytest.mark.parametrize(("kind", "pool"), [("scoundrel", "2R"), ("jedi", "1R")])
def test_going_somewhere_needs_the_removal(duel, kind, pool):
    a, b = duel(holding("23105", typed(kind, affiliation="hero")), side(pool=pool))
    a.play("23105")
    assert (a.pool, b.pool, b.to_act) == ("", pool, True)


def test_one_last_trick_plays_at_a_discount(duel):
    hand = [support(color="yellow", cost=3), support("Gray")]
    a, b = duel(side(pool="1MD"), side("23106", red(damage=19), blue(), hand=hand, resources=1))
    a.resolve("1MD", "Red")
    b.choose(YES, "Support")
    assert (b.in_play, b.resources, b.aside) == (["Blue", "Support"], 0, ["One Last Trick", "Red"])


def test_one_last_trick_ignores_an_opposing_defeat(duel):
    a, b = duel(holding(event(color="yellow"), "23106", pool="1MD"), side(red(damage=19), blue()))
    a.resolve("1MD", "Red")
    assert b.to_act


def test_swoop_bike_becomes_an_upgrade(duel):
    a, b = duel(side(card("23107", mod(), pool="1R"), red()), side())
    a.use("23107")
    assert (a.discard, a.pool, a["Skyblade Swoop Bike"].type) == (["Mod"], "", "upgrade")
    b.passes()
    a.activate("Red", rolls="1F 2RD")
    assert a.pool == "1F 2RD"


def test_swoop_bike_obeys_the_upgrade_limit(duel):
    a, _ = duel(side("23107", red("Red", *[upgrade()] * 3)), side())
    a.use("23107", "23107")
    assert (a.discard, a["Skyblade Swoop Bike"].type) == (["Skyblade Swoop Bike"], "support")


@pytest.mark.parametrize(("charms", "dealt"), [(0, 0), (1, 0), (3, 2)])
def test_suspicion_needs_two_tokens(duel, charms, dealt):
    a, b = duel(holding("23112", red(tokens={"charm": charms} if charms else {})), side(blue()))
    a.play("23112", *["Red"] * bool(charms), *["Blue"] * bool(dealt))
    a.skip()
    assert (a["Red"].tokens, b.damage) == ({}, [dealt])


def test_awaiting_fate_saves_up(duel):
    a, _ = duel(side("24010"), side())
    a.end_round()
    assert a["Awaiting Fate"].tokens == {"resource": 1}


def test_awaiting_fate_blanks_three(duel):
    a, b = duel(side(card("24010", tokens={"resource": 4}), pool="1R 1F"), side(pool="2R 2MD"))
    a.use("24010", 3, ["1R", "2R", "2MD"])
    assert (a.pool, b.pool, a.aside, a.to_act) == ("- 1F", "- -", ["Awaiting Fate"], True)


def test_awaiting_fate_with_no_resources(duel):
    a, b = duel(side("24010"), side(pool="2R"))
    a.use("24010")
    assert (b.pool, a.aside, a.to_act) == ("2R", ["Awaiting Fate"], True)


def test_power_counts_each_melee_die(duel):
    a, b = duel(side("24012", pool="1MD +1MD"), side(red(pool="1MD")))
    a.resolve("1MD +1MD", "Red")
    a.skip()
    b.resolve("1MD", "Red")
    assert a["Power"].tokens == {"resource": 2}


@pytest.mark.parametrize(("held", "left"), [(2, "2R"), (0, "- 2R")])
def test_power_removes_a_lower_value(duel, held, left):
    a, b = duel(side(card("24012", tokens={"resource": held} if held else {})), side(pool="- 2R"))
    a.use("24012")
    assert (b.pool, a.discard) == (left, ["Power"])


def test_imperial_security_is_capped_by_the_cost(duel):
    a, b = duel(holding("24022"), side(pool="1R 2R", deck=event(cost=1)))
    a.play("24022", "B", 1, "2R")
    assert (a.resources, b.pool, b.deck) == (5, "1R", ["Event"])


@pytest.mark.parametrize(("deck", "resources"), [([], 2), ([event(cost=0)], 2), ([event(cost=2)], 0)])
def test_imperial_security_removes_nothing(duel, deck, resources):
    a, b = duel(holding("24022", resources=resources, deck=deck), side(pool="1R", deck=0))
    a.play("24022", "A")
    assert (b.pool, b.to_act) == ("1R", True)


@pytest.mark.parametrize(("host", "alone"), [("24017", True), ("22029", True), ("22072", False)])
def test_electrostaff_stands_alone(duel, host, alone):
    a, _ = duel(side(card(host, card("24026", pool="+2MD"))), side())
    assert a.can("resolve") == alone


def test_electrostaff_still_modifies(duel):
    a, b = duel(side(typed("guard", card("24026", pool="+2MD"), pool="1MD")), side(red()))
    a.resolve("1MD +2MD", "Red")
    assert b.damage == [3]


def test_imperial_control_follows_a_discard(duel):
    a, b = duel(side(red("Red", "24027", pool="1Dc 1RD")), side(blue(), hand=1))
    a.resolve("1Dc", YES, "Blue")
    assert b.damage == [2]


def test_imperial_control_ignores_the_reroll_action_and_upkeep(duel):
    a, b = duel(side(red("Red", "24027", pool="1Dc 1RD")), side(pool="-", hand=1), turn=1)
    b.reroll("-", "Filler")
    a.resolve("1Dc")
    assert b.to_act


def test_rayvis_heals(duel):
    a, _ = duel(side(card("24030", damage=2)), side())
    a.end_round()
    assert a.damage == [1]


def test_rayvis_rolls_an_upgrade_once(duel):
    a, _ = duel(side(card("24030", upgrade(), upgrade("Other"), pool="1Ri1 1Ri1", shields=1)), side())
    a.resolve("1Ri1", "Upgrade", rolls="2MD")
    a.resolve("1Ri1")
    assert (a.pool, a["Upgrade"].exhausted, a.damage) == ("2MD", True, [1])


def test_rayvis_ignores_an_opponents_damage(duel):
    a, b = duel(side(pool="1ID"), side(card("24030", upgrade())))
    a.resolve("1ID")
    assert b.to_act


def test_vane_swaps_values(duel):
    a, b = duel(side("24031"), side(red(pool="3MD", sides="3MD 1F 2R -")))
    a.activate("24031", ["Piloting", "Vane"], "1R", rolls="1R")
    assert (a.pool, b.pool) == ("3IDi1", "1F")


def test_vane_turns_what_he_can(duel):
    a, b = duel(side("24031"), side(red(pool="5MD")))
    a.activate("24031", ["Piloting", "Vane"], "-", rolls="-")
    assert (a.pool, b.pool) == ("-", "-")


def test_vane_finds_no_character_die(duel):
    a, b = duel(side("24031"), side(support(pool="2R")))
    a.activate("24031", rolls="1R")
    a.skip()
    assert (a.pool, b.to_act) == ("1R", True)


@pytest.mark.parametrize(
    ("choices", "after"),
    [(["damage", "Blue"], ([1], "1R", 0)), (["turn", "-"], ([0], "-", 0)), (["draw"], ([0], "1R", 1))],
)
def test_influenced_pays_with_a_shield(duel, choices, after):
    a, b = duel(holding("24035", red(shields=1)), side(blue(pool="1R")))
    a.play("24035", *choices)
    assert (b.damage, b.pool, len(a.hand), a.shields) == (*after, [0])


def test_influenced_eliminates_its_player(duel):
    a, b, _ = duel(holding("24035", red(damage=19)), side(), side())
    a.play("24035")
    assert b.to_act


@pytest.mark.parametrize(("mine", "theirs"), [(["11038"], []), ([], ["24032"])])
def test_zuckuss_readies_for_either_4_lom(duel, mine, theirs):
    a, _ = duel(side(card("24039", exhausted=True), *mine), side(red("Red", *theirs)))
    a.use("24039")
    assert not a["Zuckuss"].exhausted


def test_zuckuss_counts_downgrades(duel):
    a, b = duel(side(card("24039", pool="Sp")), side(red("Red", downgrade(), bounty(), upgrade())))
    a.resolve("Sp", "damage", "Red")
    assert (a.resources, b.damage) == (0, [2])


def test_ahsoka_discounts_one_lightsaber_a_game(duel):
    saber = upgrade("Old lightsaber", cost=2)
    a, b = duel(side("24044", red(), hand=[saber] * 3, resources=6), side())
    a.play("Old lightsaber", "Red")
    b.passes()
    a.play("Old lightsaber", "24044")
    assert a.resources == 3
    a.end_round()
    a.play("Old lightsaber", "24044")
    assert a.resources == 3


def test_ahsoka_increases_a_weapon(duel):
    a, b = duel(side(card("24044", upgrade(subtypes="weapon", pool="2MD"), pool="3MD")), side(red()))
    a.use("24044", "Add 1", "Red")
    assert (a.pool, b.damage) == ("3MD", [3])


def test_ahsoka_strikes_two_and_pays_once(duel):
    a, b = duel(
        side(card("24044", upgrade(subtypes="weapon", pool="2MD1")), resources=2), side(red(), blue())
    )
    a.use("24044", "two", ["Red", "Blue"])
    assert (a.resources, b.damage) == (1, [2, 2])


@pytest.mark.parametrize("elite", [False, True])
def test_jan_dodonna_brings_troopers(duel, elite):
    a, _ = duel(side(card("24058", elite=elite)), side(), round=0)
    a.activate("Rebel Trooper", rolls="1R")
    assert (len(a.cards("Rebel Trooper")), a.pool) == (1 + elite, "1R")


def test_bureaucracy_counts_character_dice(duel):
    theirs = red("Red", "24060", upgrade(pool="2R"), pool="1R 1F")
    a, b = duel(side(card("22040", pool="Sp")), side(theirs))
    a.resolve("Sp", "1F")
    b.resolve("1R")
    b.resolve("2R")
    assert a["New Republic Bureaucracy"].tokens == {"resource": 2}


def test_bureaucracy_plays_a_red_card(duel):
    hand = [support(color="red", cost=1), support("Gray")]
    a, _ = duel(side(hand=hand), side(red("Red", card("24060", tokens={"resource": 3}))))
    a.use("24060", "Support")
    assert (a.hand, a["New Republic Bureaucracy"].tokens) == (["Gray"], {"resource": 1})


def test_bureaucracy_needs_two(duel):
    a, _ = duel(side(hand=event(color="red")), side(red("Red", card("24060", tokens={"resource": 1}))))
    a.use("24060")
    assert (a.hand, a["New Republic Bureaucracy"].exhausted) == (["Event"], False)


def test_paz_vizsla_falls_after_the_round_though_healed(duel):
    a, b = duel(side(pool="2MD 3MD"), side(card("24071", damage=10), "22072"))
    a.resolve("2MD", "24071")
    a.resolve("3MD", "24071")
    b.use("22072", "24071", {"22072": 1})
    assert b.damage == [10, 1]
    a.end_round()
    assert b.in_play == ["Kawlan Roken"]


def test_paz_vizsla_guards_to_the_end(duel):
    a, b = duel(side(card("24071", damage=10)), side(pool="3MD"))
    a.activate("24071", "3MD")
    assert (a.damage, b.pool) == ([11], "")
    a.end_round()
    assert b.won


def test_walking_carpet_rolls_for_the_greatest(duel):
    a, b = duel(holding("24076", red(points=(12,)), blue(points=(5,))), side(red(points=(11,), pool="1R")))
    a.play("24076", rolls="2R")
    assert (a.pool, b.pool) == ("2R", "1R")


def test_walking_carpet_counts_elite_points(duel):
    theirs = blue("Blue", upgrade(pool="1F"), points=(9, 13), pool="1R 2R")
    a, b = duel(holding("24076", red(points=(12,))), side(theirs))
    a.play("24076", pick("2R", among="1R 2R"))
    assert (a.pool, b.pool) == ("", "1R 1F")


def test_komrk_hands_out_shields(duel):
    a, b = duel(holding("24078", red(), "24010"), side(support()))
    a.play("24078")
    b.passes()
    a.use("24078", pick("Support", among=["Red", "Dummy", "Support", "Empty Field"]))
    assert (a["Kom'rk-Class Fighter"].shields, b["Support"].shields) == (2, 1)


def test_komrk_has_no_shield_left(duel):
    a, _ = duel(side("24078"), side())
    a.use("24078")
    assert a.shields == [0]


def test_agility_trades_a_side(duel):
    a, b = duel(holding("24083", pool="1R"), side(pool="2MD"))
    a.play("24083", "1F")
    assert (a.pool, b.pool, a.to_act) == ("-", "1F", True)


@pytest.mark.parametrize("mine", [red(pool="-"), red(pool="1R", sides="1R 2R"), red()])
def test_agility_needs_a_blank_to_turn_to(duel, mine):
    a, b = duel(holding("24083", mine), side(pool="2MD"))
    a.play("24083")
    assert (b.pool, a.to_act) == ("2MD", True)


@pytest.mark.parametrize(("turned", "mine"), [("2RD", "2RD"), ("3MD", "1R")])
def test_astral_henge_mirrors_if_it_can(duel, turned, mine):
    team = (red(pool="1R", sides="1R 2RD 2MD"), support(pool="1F"))
    a, b = duel(side(*team), side(pool="-"), battlefield="24089")
    a.use("24089", turned)
    assert (b.pool, a.pool) == (turned, f"{mine} 1F")


def test_astral_henge_needs_an_opposing_character_die(duel):
    a, b = duel(side(pool="1R"), side(support(pool="2R")), battlefield="24089")
    a.use("24089")
    assert (a.pool, b.pool) == ("1R", "2R")


def test_collateral_damage_increases_a_red_die(duel):
    a, _ = duel(holding("24091", red(pool="1R"), support(pool="2R")), side())
    a.play("24091")
    assert (a.damage, a.resources, a.pool) == ([1], 8, "2R")


def test_collateral_damage_defeats_the_dies_character(duel):
    a, _ = duel(holding("24091", red(pool="1R", damage=19), blue()), side())
    a.play("24091", {"Red": 1})
    assert (a.resources, a.in_play) == (6, ["Blue"])


@pytest.mark.parametrize(("host", "pool"), [("Trooper", "Sp"), ("Red", "")])
def test_rotary_cannon_rolls_in_on_a_trooper(duel, host, pool):
    a, b = duel(holding("24095", typed("trooper"), red()), side())
    a.play("24095", host, *["Z-6 Rotary Blaster Cannon"] * bool(pool), rolls=pool)
    assert (a.pool, b.to_act) == (pool, True)


@pytest.mark.parametrize(("targets", "dealt"), [([], [0, 0]), (["Red"], [2, 0]), (["Red", "Blue"], [2, 2])])
def test_rotary_cannon_hits_up_to_two(duel, targets, dealt):
    a, b = duel(side(yellow("Yellow", card("24095", pool="Sp"))), side(red(), blue()))
    a.resolve("Sp", targets)
    assert b.damage == dealt


@pytest.mark.parametrize(("roll", "hit"), [("1MD", True), ("2R", True), ("1R", False)])
def test_long_shot_needs_symbol_or_value(duel, roll, hit):
    a, b = duel(holding("24099"), side(pool="3RD 1F"))
    a.play("24099", "melee", 2, "3RD", *[YES] * hit, rolls=roll)
    assert (b.pool, a.resources) == ((roll, 5) if hit else (f"{roll} 1F", 6))


def test_long_shot_cannot_pay(duel):
    a, b = duel(holding("24099", resources=0), side(pool="3RD 1F"))
    a.play("24099", "blank", 0, "3RD")
    assert (b.pool, b.to_act) == ("- 1F", True)


def test_long_shot_has_no_die(duel):
    a, b = duel(holding("24099"), side())
    a.play("24099")
    a.skip()
    assert (a.resources, b.to_act) == (6, True)


def test_smugglers_run_rerolls(duel):
    team = (typed("pilot", pool="3R1"), vehicle(pool="2R"), typed("scoundrel", pool="1R +1R"), red(pool="4R"))
    a, _ = duel(holding("24102", *team), side())
    a.play("24102", pick("3R1", among="3R1 2R 1R"), rolls="1F")
    assert (a.resources, a.pool, a.to_act) == (8, "1F 2R 1R +1R 4R", True)


def test_smugglers_run_defeats_its_own_die(duel):
    a, _ = duel(holding("24102", typed("pilot", pool="1Ri1", damage=19), red()), side())
    a.play("24102", {"Pilot": 1})
    assert (a.resources, a.pool) == (7, "")


@pytest.mark.parametrize("tired", [False, True])
def test_great_forge_flips_an_opposing_upgrade(duel, tired):
    a, b = duel(side(support()), side(red("Red", upgrade(exhausted=tired))), battlefield="24114")
    a.use("24114")
    assert b["Upgrade"].exhausted != tired


def test_tauntaun_brings_a_rider_and_heals(duel):
    a, b = duel(side("25022", red(), blue(exhausted=True)), side(yellow(damage=2)))
    a.activate("25022", pick("Red", among=["Red"]), rolls="1R -")
    b.passes()
    a.resolve("1R", "Yellow")
    assert (a.pool, b.damage) == ("-", [1])


def test_tauntaun_ignores_a_two(duel):
    a, b = duel(side(card("25022", pool="2Sh"), red(damage=1)), side())
    a.resolve("2Sh", "Red")
    assert b.to_act


def test_tauntaun_shows_one_under_a_modifier(duel):
    a, _ = duel(side(card("25022", pool="1R"), red(damage=1, pool="+1R")), side())
    a.resolve("1R +1R", "Red")
    assert a.damage == [0]


def test_bendu_returns_blank(duel):
    a, b = duel(side(card("22040", pool="Sp")), side(card("25029", pool="3ID")))
    a.resolve("Sp")
    assert b.pool == "-"


def test_bendu_stays_out_for_its_player(duel):
    a, _ = duel(side(card("25029", pool="-"), "23086"), side())
    a.use("23086", "blank", "B")
    assert a.pool == ""


def test_tamed_renews_onto_a_creature(duel):
    a, b = duel(side(card("25029", pool="2Sh"), support(), red(), discard="25038"), side(pool="2MD"))
    a.play("25038", pick("25029", among=["25029"]))
    b.passes()
    a.resolve("2Sh", "Red", YES)
    assert (b.pool, a["Tamed"].exhausted) == ("-", True)


def test_tamed_needs_its_own_creature(duel):
    a, _ = duel(holding("25038", typed("creature")), side("25029"))
    assert not a.can("play", "25038")


@pytest.mark.parametrize("code", ["22079", "22098", "22106", "23043", "24026"])
def test_weapons_redeploy(duel, code):
    a, b = duel(side(pool="1MD"), side(red("Red", code, damage=19), blue()))
    a.resolve("1MD", "Red")
    b.choose("Blue")
    assert (len(b.in_play), b.discard) == (2, [])


@pytest.mark.parametrize("code", ["23066", "23107", "24026"])
def test_ambush_gives_an_action(duel, code):
    a, _ = duel(holding(code), side())
    a.play(code)
    assert a.to_act


def test_colored_upgrades_need_their_color(duel):
    codes = ["22014", "22028", "22054", "22081", "22088", "23055"]
    a, _ = duel(side(dummy(), hand=codes, resources=9), side())
    assert not a.can("play")


@pytest.mark.parametrize("code", ["23001", "24044", "24058"])
def test_resilience_keeps_a_die(duel, code):
    a, b = duel(holding("24022", deck=event(cost=2)), side(card(code, pool="- -")))
    a.play("24022", "A", 2)
    a.skip()
    assert b.pool == "-"


def test_street_smart_leaves_a_downgrades_die(duel):
    a, b = duel(side(pool="1R"), side(yellow("Yellow", "22081", downgrade(pool="2R"))))
    a.resolve("1R")
    b.choose(YES)
    assert (a.pool, b.resources) == ("2R", 0)


def test_anakin_strikes_after_a_guardian_falls(duel):
    a, b = duel(side(card("23045", pool="1MD"), card("22029", damage=6)), side(red(pool="2RD")))
    a.activate("22029", "2RD", "1MD", "Red")
    assert (a.aside, b.damage) == (["Ig-Rm Thug Droid"], [2])


def test_bib_cannot_loop_on_his_own_die(duel):
    a, b = duel(side(card("23029", pool="Sp")), side())
    a.resolve("Sp", "Sp")
    assert (a.pool, b.to_act) == ("", True)


def test_effective_intelligence_stays_with_one_opponent(duel):
    a, b, c = duel(holding("23019"), side(hand=2), side(hand=["16023", event(cost=0), event(cost=0)]))
    a.play("23019", "C")
    c.choose("Event")
    assert (b.discard, c.discard) == ([], ["Event"])


def test_bureaucracy_leaves_with_its_character(duel):
    a, b = duel(side(red("Red", "24060", pool="1Ri1", damage=19), blue()), side())
    a.resolve("1Ri1", {"Red": 1})
    assert (a.resources, b["New Republic Bureaucracy"].tokens) == (1, {})


def test_komrk_respects_the_shield_limit(duel):
    a, _ = duel(side(card("24078", shields=1), red(shields=3)), side())
    a.use("24078", "Red")
    assert (a.shields, a["Kom'rk-Class Fighter"].shields) == ([3], 0)


def test_imperial_control_follows_its_players_own_discard(duel):
    a, b = duel(side(card("15054", "24027"), pool="1RD", hand=1), side(blue()))
    a.use("15054")
    a.choose(YES, "Blue")
    assert b.damage == [2]


def test_long_shot_names_a_high_value(duel):
    a, b = duel(holding("24099"), side(pool="6RD 1F"))
    a.play("24099", "melee", 6, "6RD", YES, rolls="6RD")
    assert b.pool == "6RD"


def test_awaiting_fate_gives_no_action_for_too_few_dice(duel):
    a, b = duel(side(card("24010", tokens={"resource": 2})), side(pool="2R"))
    a.use("24010", 2)
    assert (b.pool, b.to_act) == ("-", True)


def test_just_reward_can_defeat_its_player(duel):
    a, b, _ = duel(holding("23008", blue(damage=19)), side(red(pool="2MD")), side())
    a.play("23008", "B")
    b.choose("Blue")
    assert (a.in_play, b.damage, b.to_act) == ([], [0], True)


def test_await_the_dawn_can_defeat_its_player(duel):
    a, b, _ = duel(holding("22036", yellow(damage=19)), side(pool="2MD"), side())
    a.play("22036")
    assert (a.in_play, b.to_act) == ([], True)


def test_long_shot_names_the_reroll_symbol(duel):
    a, b = duel(holding("24099"), side(pool="2Re 1F"))
    a.play("24099", "reroll", 0, "2Re", YES, rolls="2Re")
    assert b.pool == "2Re"


def test_cham_counts_a_taken_resource(duel):
    a, b = duel(side(), side("22069", resources=1), battlefield="22116")
    a.claim(YES)
    assert b["Cham Syndulla"].tokens == {"resource": 1}


def test_bendu_returns_after_a_guardian(duel):
    a, b = duel(side("22029"), side(card("25029", pool="3ID")))
    a.activate("22029", "3ID")
    assert (a.damage, b.pool) == ([3], "-")


def test_rayvis_starts_afresh_each_round(duel):
    a, _ = duel(side(card("24030", upgrade(), pool="1Ri1"), hand="24035"), side())
    a.resolve("1Ri1", NO)
    a.end_round()
    a.play("24035", "draw", "Upgrade", rolls="2MD")
    assert a.pool == "2MD"


@pytest.mark.parametrize("fallen", [False, True])
def test_dryden_vos_presses_on_any_opponents_loss(duel, fallen):
    mine = side(card("23030", pool="2MD"), fallen=yellow())
    a, b, _ = duel(mine, side(red()), side(fallen=[blue()] * fallen))
    a.resolve("2MD", *[YES] * fallen, "Red")
    assert b.damage == [2 + fallen]


def test_dryden_vos_does_not_increase_a_resource(duel):
    a, b = duel(side(card("23030", pool="1R")), side(fallen=blue()))
    a.resolve("1R")
    assert (a.resources, b.to_act) == (1, True)


def test_dryden_vos_passes_on_only_the_first_hurt(duel):
    a, b = duel(side(card("23030", pool="2MDi1 2MDi1", shields=1)), side(red()))
    a.resolve("2MDi1", "Red", "Red")
    a.resolve("2MDi1", "Red")
    assert (a.damage, b.damage, b.to_act) == ([1], [5], True)


def test_dryden_vos_answers_shared_damage_once(duel):
    a, b = duel(holding("22036", "23030", blue()), side(red(pool="2R")))
    a.play("22036", {"23030": 1, "Blue": 1}, "Red")
    assert (b.damage, b.to_act) == ([1], True)
