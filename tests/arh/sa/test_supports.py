"""Seeking Answers: supports."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import blue, event, holding, red, support, typed, upgrade, vehicle, yellow


@pytest.mark.parametrize(("code", "pilot"), [("21011", "Kylo Ren"), ("21079", "Din Djarin")])
def test_ships_give_their_owners_piloting(duel, code, pilot):
    a, b = duel(side(code, dummy(pilot), red()), side(dummy(pilot)))
    assert ["Piloting" in each.keywords for each in (a[pilot], a["Red"], b[pilot])] == [True, False, False]


@pytest.mark.parametrize("answer", [YES, NO])
def test_night_buzzard(duel, answer):
    a, b = duel(side(red(), card("21011", pool="2RD")))
    a.resolve("2RD", answer, "Dummy")
    assert (a.damage, b.damage) == ([answer], [2 + answer])


@pytest.mark.parametrize(
    ("code", "rolls", "gained"), [("21024", "1RD +2RD 2ID", (1, 0)), ("21067", "3ID 1Sh", (0, 1))]
)
def test_star_destroyers(duel, code, rolls, gained):
    a, _ = duel(side(code))
    a.activate(code, YES, rolls=rolls)
    assert (a.pool, a.resources, len(a.hand)) == (rolls, *gained)


@pytest.mark.parametrize(("code", "cost"), [("21024", 6), ("21067", 5)])
def test_star_destroyers_have_no_discount(duel, code, cost):
    a, _ = duel(holding(code, card("19001", pool="Sp"), resources=cost))
    a.resolve("Sp", "Play")
    assert (a.resources, a.hand) == (0, [])


def test_scout_trooper(duel):
    a, b = duel(side("21025"), side(deck=[event("One"), event("Two"), event("Three")]))
    a.activate("21025", YES, pick("Two", among=["One", "Two"]))
    assert (b.hand, b.discard, b.deck) == (["One"], ["Two"], ["Three"])


def test_siege(duel):
    a, b, c = duel(side("21026"), side(), side(), turn=1)
    assert [each.player.hand_size for each in (a, b, c)] == [5, 4, 4]
    b.claim()
    assert (a.aside, c.player.hand_size) == (["Siege"], 5)


@pytest.mark.parametrize(("choice", "pool"), [("Trooper", "2RD -"), ("Support", "1RD -"), (NO, "1RD")])
def test_treadspeeder_bike(duel, choice, pool):
    a, _ = duel(side("21027", typed("trooper"), red(), support(subtypes="trooper")))
    a.activate("21027", pick(choice, among=["Trooper", "Support"]), rolls="1RD")
    assert a.pool == pool


def test_desolate_deed(duel):
    a, b = duel(side("21038", "21030", pool="-"), side(support(cost=2), vehicle(cost=3), pool="1R"))
    a.use("21030")
    b.passes()
    a.use("21038", pick("Support", among=["Support"]))
    assert (a.discard, b.discard) == (["Desolate Deed"], ["Support"])


@pytest.mark.parametrize("pays", [YES, NO])
def test_nikto_sand_riders(duel, pays):
    a, b = duel(side("21039"), side(support(), vehicle(exhausted=True), resources=1))
    a.activate("21039", pick("Support", among=["Support"]))
    b.choose(pays)
    assert (a.resources, b["Support"].exhausted) == (pays, not pays)


@pytest.mark.parametrize("answer", [YES, NO])
def test_remnant_stormtrooper_cell(duel, answer):
    a, b = duel(side(card("21040", tokens={"resource": 1})))
    a.activate("21040", answer)
    b.passes()
    a.use("21040")
    assert a["Remnant Stormtrooper Cell"].exhausted != answer


def test_8d8(duel):
    pile = [support(subtypes="droid", cost=1), upgrade(subtypes="equipment"), vehicle()]
    a, _ = duel(side("21041", discard=pile))
    a.use("21041", pick("Support", among=["Support", "Upgrade"]))
    assert (a["Support"].in_play, a.aside) == (True, ["8D8"])


def test_greed_can_be_a_powerful_ally(duel):
    greed = card("21052", tokens={"resource": 3})
    a, b = duel(side(greed, blue(exhausted=True), red(exhausted=True), resources=4), side(pool="2R"), turn=1)
    b.resolve("2R")
    a.use("21052", pick("Blue", among=["Blue"]))
    assert (a["Blue"].exhausted, a.resources, len(a.aside)) == (False, 0, 1)


def test_greed_ignores_the_upkeep(duel):
    a, _ = duel(side("21052"))
    a.end_round()
    assert a["Greed Can Be A Powerful Ally"].count("resource") == 0


def test_luke_skywalkers_spirit(duel):
    a, b = duel(side("21054", blue(pool="1Sh"), red(pool="2Sh")), holding("21054", dummy("Luke Skywalker")))
    a.use("21054", "Luke Skywalker")
    b.play("21054")
    assert (a.pool, b.damage, b.discard, a.discard) == ("2Sh", [1], ["Luke Skywalker's Spirit"], [])


@pytest.mark.parametrize(
    ("damage", "choices", "after"),
    [(0, ["Draw"], (["Filler"], "3MD", [])), (2, ["Turn", "1R"], ([], "1R", ["R5-D4"]))],
)
def test_r5_d4(duel, damage, choices, after):
    a, b = duel(side(card("21068", damage=damage)), side(pool="3MD"))
    a.use("21068", *choices)
    assert (a.hand, b.pool, a.discard) == after


def test_tantive_iv(duel):
    a, _ = duel(side("21069", vehicle(color="red"), vehicle("Gray"), support(color="red")))
    a.activate("21069", pick("Vehicle", among=["Vehicle"]), rolls="2F 1R")
    assert a.pool == "2F 1R"


def test_n1_starfighter_gives_two_actions(duel):
    a, b = duel(side(card("21079", pool="Sp"), hand=3))
    a.resolve("Sp", "Take 2")
    a.play("Filler")
    a.play("Filler")
    assert b.to_act


def test_n1_starfighter_resolves_another_side(duel):
    a, _ = duel(side(card("21079", pool="Sp")))
    a.resolve("Sp", "another side", pick("1R", among="2RD 2ID 2Sh 1R"))
    assert (a.resources, a.pool) == (1, "")


def test_partisan_u_wing(duel):
    a, _ = duel(side("21080", typed("partisan"), red()), side(typed("partisan")))
    a.use("21080", pick("A/Partisan", among=["A/Partisan"]), rolls="2R")
    assert a.pool == "2R"


def test_bestoon_legacy_stays_exhausted(duel):
    a, _ = duel(holding("21086", resources=1))
    a.play("21086")
    a.end_round()
    assert a["Bestoon Legacy"].exhausted
    a.use("21086")
    assert (a["Bestoon Legacy"].exhausted, a.resources) == (False, 1)


@pytest.mark.parametrize(
    ("pilot", "choices", "exhausted"), [("21004", ["Filler"], False), (red(), [[]], True)]
)
def test_bestoon_legacy_takes_a_card_for_ochi(duel, pilot, choices, exhausted):
    a, _ = duel(side(card("21086", exhausted=True), pilot, hand=1))
    a.use("21086", *choices)
    assert (a["Bestoon Legacy"].exhausted, len(a.hand)) == (exhausted, exhausted)


@pytest.mark.parametrize(("answer", "pool"), [(YES, "2ID"), (NO, "2ID 1RD 3MD1")])
def test_tusken_camp(duel, answer, pool):
    a, b = duel(holding("21099", yellow(), resources=3), holding("21099"))
    a.play("21099")
    assert not b.can("play")
    b.passes()
    a.activate("21099", answer, rolls="2ID 1RD 3MD1")
    assert (a.pool, a.resources) == (pool, answer)


@pytest.mark.parametrize(
    ("cost", "choices", "after"),
    [
        (0, ["-"], ("-", [], 0)),
        (1, ["B"], ("1R", ["Filler"], 0)),
        (2, [], ("1R", [], 1)),
        (3, [], ("", [], 0)),
        (4, [], ("1R", [], 0)),
    ],
)
def test_krayt_dragon_bones(duel, cost, choices, after):
    a, b = duel(side("21109"), side(pool="1R", hand=[event(cost=cost)]))
    a.use("21109", *choices)
    assert (b.pool, b.discard, a.resources) == after


@pytest.mark.parametrize(("pool", "after"), [("2R", (2, ["Filler"], True)), ("+2R", (0, [], False))])
def test_moisture_farm(duel, pool, after):
    a, _ = duel(side("21110", pool=pool))
    a.use("21110")
    assert (a.resources, a.hand, a["Moisture Farm"].exhausted) == after


@pytest.mark.parametrize(
    ("leader", "choices", "pool"), [("21102", [pick("2R", among="1R 2R")], "2R"), (red(), [], "-")]
)
def test_the_modal_nodes(duel, leader, choices, pool):
    a, _ = duel(side("21111", leader, pool="-"), side(pool="1F"))
    a.use("21111", *choices)
    assert a.pool == pool
