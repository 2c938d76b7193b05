"""Awaiting Fate: villain characters."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import blue, curse, downgrade, event, red, support, upgrade


def pair(cost):
    return [event("One", cost=cost), event("Two", cost=cost), event("Odd", cost=9)]


@pytest.mark.parametrize(
    ("cost", "choices", "outcome"),
    [
        (0, [], (4, [0], "3RD", 0)),
        (1, ["Dummy"], (3, [1], "3RD", 0)),
        (2, ["3RD", "-"], (3, [0], "-", 0)),
        (3, [], (3, [0], "3RD", 1)),
        (5, [], (3, [0], "3RD", 1)),
    ],
)
def test_dagan_gera(duel, cost, choices, outcome):
    a, b = duel(side("24002", hand=pair(cost), deck=2, resources=0), side(pool="3RD"))
    a.use("Dagan Gera", pick(["One", "Two"], among=["One", "Two"]), *choices)
    assert (len(a.hand), b.damage, b.pool, a.resources) == outcome
    assert b.seen == ["One", "Two"]


def test_dagan_gera_shows_nothing_without_a_pair(duel):
    a, b = duel(side("24002", hand=pair(0)[1:], deck=2), side())
    a.use("Dagan Gera")
    assert (len(a.hand), b.seen) == (2, [])


def test_darth_plagueis(duel):
    a, _ = duel(side(card("24003", damage=3), red(damage=3, pool="3RD2 2Fi1"), pool="1R"), side(pool="3MD1"))
    a.use("Darth Plagueis", pick("3RD2", among="3RD2 2Fi1"), "Darth Plagueis", pick("2Fi1", among="2Fi1"))
    a.choose(pick("Red", among=["Red", "A/Dummy", "B/Dummy"]))
    assert (a.damage, a.pool) == ([1, 2, 0], "3RD2 2Fi1 1R")


def test_darth_plagueis_stops_after_healing_too_little(duel):
    a, b = duel(side(card("24003", damage=1), red(damage=3, pool="3RD2 2Fi1")))
    a.use("Darth Plagueis", "3RD2", "Darth Plagueis")
    assert (a.damage, b.to_act) == ([0, 3], True)


@pytest.mark.parametrize(("played", "extra"), [("Curse", True), ("Downgrade", False)])
def test_marrok(duel, played, extra):
    held = [curse(cost=2), downgrade(cost=2), upgrade()]
    a, _ = duel(side(card("24004", pool="1MD"), pool="1R", hand=held, resources=1))
    a.use("Marrok", pick("1MD", among="1MD"), pick(played, among=["Curse", "Downgrade"]))
    assert (a.pool, a.resources, a[played].in_play, a.to_act) == ("1R", 0, True, extra)


@pytest.mark.parametrize(("theirs", "damage"), [("- 1R", 2), ("- - -", 3)])
def test_shin_hati_counts_her_own_die(duel, theirs, damage):
    a, b = duel(side(card("24005", pool="Sp")), side(pool=theirs))
    a.resolve("Sp", "indirect")
    assert b.damage == [damage]


def test_shin_hati_shields(duel):
    a, _ = duel(side(card("24005", pool="Sp")))
    a.resolve("Sp", "shield", pick("Shin Hati", among=["Shin Hati", "Dummy"]))
    assert a.shields == [1]


def test_enoch_gains_a_die_of_his_victim(duel):
    a, b = duel(side("24016", pool="3RD"), side(card("24031", damage=10), red()))
    a.resolve("3RD", "Vane")
    b.passes()
    a.activate("Enoch", rolls="1F 2Dc1")
    assert (a.pool, a.player.pool[1].name) == ("1F 2Dc1", "Enoch")


def test_enoch_gains_nothing_from_anothers_kill_or_an_ally(duel):
    a, b = duel(side("24016", blue(health=1), pool="3RD"), side(red(health=1), pool="1RD"))
    a.resolve("3RD", "Blue")
    b.resolve("1RD", "Red")
    assert len(a["Enoch"].dice) == 1


def test_enoch_rolls_a_cheap_red_die(duel):
    enoch = card("24016", upgrade("Gun", color="red", cost=3), upgrade("Big", color="red", cost=4), pool="Sp")
    a, _ = duel(side(enoch, support("Tank", color="red"), support()), side(support("Foe", color="red")))
    a.resolve("Sp", "Roll", pick("Gun", among=["Gun", "Tank"]), rolls="2RD")
    assert a.pool == "2RD"


def test_enoch_gains_a_resource(duel):
    a, _ = duel(side(card("24016", pool="Sp"), resources=0))
    a.resolve("Sp", "Gain")
    assert a.resources == 1


def test_moff_gideon_punishes_each_card_of_that_opponent(duel):
    a, b, c = duel(side(card("24017", pool="2Dc")), side(hand=3), side(hand=3))
    a.resolve("2Dc", "C")
    assert (b.damage, c.damage) == ([0], [2])


def test_moff_gideon_ignores_rerolls_and_your_own_hand(duel):
    a, b = duel(side("24017", hand=1), side(hand=1, pool="1Dc -"), turn=1)
    b.resolve("1Dc")
    a.passes()
    b.reroll("-", "Filler")
    assert (a.hand, b.hand, a.damage, b.damage) == ([], [], [0], [0])


@pytest.mark.parametrize(("theirs", "damage"), [(1, 3), (2, 2)])
def test_moff_gideon_resolves_a_die(duel, theirs, damage):
    a, b = duel(side("24017", pool="2ID 1R", hand=2), side(hand=theirs, pool="1RD"))
    a.use("Moff Gideon", pick("2ID", among="2ID"))
    assert b.damage == [damage]


@pytest.mark.parametrize(
    ("code", "colors"),
    [
        ("24018", {"red", "blue"}),
        ("24047", {"blue", "yellow"}),
        ("24072", {"blue", "yellow"}),
        ("24097", {"blue", "yellow"}),
    ],
)
def test_second_colors(duel, code, colors):
    a, _ = duel(side(code), round=0)
    assert a.player.characters[0].colors == colors


def test_morgan_elsbeth_counts_each_odd_die(duel):
    a, b = duel(side("24018", pool="1RD +3RD 2RD"), side(pool="1R"))
    a.resolve("1RD +3RD", "B/Dummy")
    a.resolve("2RD", "B/Dummy")
    b.resolve("1R")
    assert a["Morgan Elsbeth"].count("resource") == 2


@pytest.mark.parametrize(("tokens", "pool", "left"), [(5, "2Dc", 1), (3, "", 3)])
def test_morgan_elsbeth_calls_thrawn(duel, tokens, pool, left):
    a, _ = duel(side(card("24018", tokens={"resource": tokens})))
    a.use("Morgan Elsbeth", rolls=pool)
    assert (a.pool, a["Morgan Elsbeth"].count("resource")) == (pool, left)


@pytest.mark.parametrize(("pays", "damage", "deck"), [(YES, 2, ["Filler"]), (NO, 0, ["Key", "Filler"])])
def test_thrawn(duel, pays, damage, deck):
    a, b = duel(side("24019"), side(hand=[event("Key"), event()], deck=1))
    a.activate("Thrawn", YES, pick("Key", among=["Key", "Event"]))
    b.choose(pays)
    assert (b.damage, b.deck) == ([damage], deck)


def test_thrawn_offers_no_draw_to_an_empty_hand(duel):
    a, b = duel(side("24019"), side(deck=1))
    a.activate("Thrawn", YES)
    assert b.to_act


@pytest.mark.parametrize(
    ("elite", "funds", "choices", "stays", "left"),
    [(True, 2, [YES], True, 1), (True, 2, [NO], False, 2), (True, 0, [], False, 0), (False, 2, [], True, 2)],
)
def test_dengar_wants_paying(duel, elite, funds, choices, stays, left):
    a, _ = duel(side(card("24028", elite=elite), red(), resources=funds), round=0)
    a.choose(*choices)
    assert (a["Dengar"].in_play, a.resources) == (stays, left)


@pytest.mark.parametrize(("rolls", "choices"), [("- - 1R", ["Dummy"]), ("1F 1F -", [])])
def test_dengar_deals_once_for_his_own_blanks(duel, rolls, choices):
    a, b = duel(side(card("24028", upgrade(), elite=True)))
    a.activate("Dengar", *choices, rolls=rolls)
    assert (b.damage, b.to_act) == ([len(choices)], True)


def test_gorian_shard_follows_either_kind_of_cost(duel):
    a, b = duel(side(card("24029", pool="2Ri1 1R")))
    a.resolve("2Ri1")
    a.resolve("1R")
    assert (a.damage, b.damage) == ([1], [1])


def test_gorian_shard_catches_an_opponent_off_guard(duel):
    a, b = duel(side(card("24029", elite=True), resources=0), side(pool="1R"))
    a.activate("Gorian Shard", pick("3IDi1", among="3IDi1"), rolls="3IDi1 2F")
    assert (a.damage, b.damage) == ([0], [4])


def test_gorian_shard_holds_back_against_damage(duel):
    a, b = duel(side("24029"), side(pool="1RD"))
    a.activate("Gorian Shard", rolls="3IDi1")
    assert b.to_act


def test_rayvis_heals_in_upkeep(duel):
    a, _ = duel(side(card("24030", damage=3), deck=9), side(deck=9))
    a.end_round()
    assert a.damage == [2]


def test_rayvis_rolls_an_upgrade_the_first_time(duel):
    a, b = duel(side(card("24030", upgrade("Axe"), upgrade("Bow")), red("Red", upgrade(), pool="1RD 2RD")))
    a.resolve("1RD", "Red", pick("Axe", among=["Axe", "Bow"]), rolls="1R")
    a.resolve("2RD", "Red")
    assert (a.pool, a["Axe"].exhausted, b.to_act) == ("1R", True, True)


def test_rayvis_ignores_upkeep_damage(duel):
    a, b = duel(side(card("24030", upgrade()), red(), "24110", deck=9), side(deck=9))
    a.end_round(["Rayvis", "Dangerous Gambit"])
    b.choose("Red")
    assert a.damage == [0, 2]
    assert not a["Upgrade"].exhausted


def test_vane_trades_values(duel):
    a, b = duel(side("24031"), side(dummy("Foe", upgrade(pool="2R"), pool="3RD")))
    a.activate("Vane", ["Piloting", "Vane"], "1R", pick("3RD", among="3RD"), "1F", rolls="1R")
    assert (a.pool, b.pool) == ("3IDi1", "1F 2R")


def test_hk87_charges_on_your_own_damage(duel):
    a, b = duel(side("24042", pool="2RD"), side(pool="1RD"))
    a.resolve("2RD", "A/Dummy")
    b.resolve("1RD", "A/Dummy")
    assert a["HK-87 Assassin Droid"].count("resource") == 1


def test_hk87_spends_up_to_four(duel):
    a, b = duel(side(card("24042", pool="Sp", tokens={"resource": 6})), side(dummy(shields=2)))
    a.resolve("Sp", "indirect")
    assert a.scenario.runner.prompts[0].max == 4
    a.choose(4)
    assert (b.damage, b.shields, a["HK-87 Assassin Droid"].count("resource")) == ([4], [2], 2)


def test_hk87_gains_a_resource(duel):
    a, _ = duel(side(card("24042", pool="Sp"), resources=0))
    a.resolve("Sp", "Gain")
    assert a.resources == 1
