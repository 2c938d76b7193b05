"""Awaiting Fate: upgrades."""

import pytest

from lotcast_duel.testing import YES, card, dummy, pick, side
from tests.swd.dummies import blue, event, holding, red, typed, upgrade, yellow


@pytest.mark.parametrize(("name", "extra"), [("Dagan Gera", True), ("Other", False)])
def test_dagan_geras_lightsaber(duel, name, extra):
    held = [event("One"), event("Two"), event("Odd", cost=9)]
    a, _ = duel(side(dummy(name, "24014"), hand=held))
    a.use("Dagan Gera's Lightsaber", pick(["One", "Two"], among=["One", "Two"]), rolls="3RD")
    assert (a.pool, a["Dagan Gera's Lightsaber"].exhausted, a.to_act) == ("3RD", True, extra)


def test_dagan_geras_lightsaber_gives_no_action_once_exhausted(duel):
    a, b = duel(side(dummy("Dagan Gera", card("24014", exhausted=True)), hand=2))
    a.use("Dagan Gera's Lightsaber")
    assert (a.pool, b.to_act) == ("", True)


def test_force_choke_removes_in_place_of_a_blank(duel):
    a, b = duel(holding("24035", blue("Blue", "24015")), side(pool="3RD"))
    a.play("Influenced", "Turn", "3RD", "-", YES)
    assert (b.pool, a["Force Choke"].exhausted) == ("", True)


def test_force_choke_ignores_other_sides(duel):
    a, b = duel(holding("24035", blue("Blue", "24015")), side(pool="3RD"))
    a.play("Influenced", "Turn", "3RD", "1R")
    assert (b.pool, b.to_act) == ("1R", True)


@pytest.mark.parametrize(("code", "host"), [("24015", "Blue"), ("24088", "Blue"), ("24040", "Yellow")])
def test_color_restrictions(duel, code, host):
    a, _ = duel(holding(code, red(), blue(), yellow()))
    a.play(code, pick(host, among=[host]))
    assert len(a[host].upgrades) == 1


@pytest.mark.parametrize(
    ("code", "traits", "alone"),
    [
        ("24026", {"name": "Moff Gideon"}, True),
        ("24026", {"subtypes": "guard"}, True),
        ("24026", {}, False),
        ("24054", {"subtypes": "apprentice", "unique": True}, True),
        ("24054", {"color": "blue"}, True),
        ("24054", {"color": "blue", "unique": True}, False),
        ("24054", {}, False),
    ],
)
def test_modifiers_that_resolve_alone(duel, code, traits, alone):
    others = {key: value for key, value in traits.items() if key != "name"}
    a, b = duel(side(dummy(traits.get("name", "Host"), card(code, pool="+2MD"), **others)))
    assert a.can("resolve") == alone
    if alone:
        a.resolve("2MD", "Dummy")
        assert b.damage == [2]


def test_electrostaff_can_still_modify(duel):
    a, b = duel(side(typed("guard", card("24026", pool="+2MD"), pool="1MD")))
    a.resolve("1MD +2MD", "Dummy")
    assert b.damage == [3]


def test_imperial_control(duel):
    a, b = duel(side(red("Red", "24027", pool="1ID 1R"), hand=1), side(pool="1Dc"), turn=1)
    b.resolve("1Dc")
    a.choose(YES, pick("1ID", among="1ID"))
    assert (b.damage, a["Imperial Control"].exhausted) == ([2], True)


@pytest.mark.parametrize(
    ("own", "theirs", "choices", "damage"),
    [(2, 1, ["B", "lose"], 2), (0, 2, ["B", "gain"], 3), (9, 0, ["A", "gain"], 4), (3, 0, ["B", "lose"], 0)],
)
def test_swindler(duel, own, theirs, choices, damage):
    a, b = duel(side(yellow("Yellow", card("24040", pool="Sp")), resources=own), side(resources=theirs))
    a.resolve("Sp", *choices)
    assert b.damage == [damage]


def test_nihil_lightsaber_rerolls_the_first_time(duel):
    a, b = duel(side(red("Red", "24041"), pool="1RD 2RD 3RD"), side(pool="3MD"))
    a.resolve("1RD", "A/Dummy")
    a.resolve("2RD", "Red", "3MD", rolls="-")
    a.resolve("3RD", "Red")
    assert (b.pool, b.to_act) == ("-", True)


def test_a350_blaster_rifle_finds_its_twin(duel):
    a, _ = duel(holding("24043", red(), blue(unique=True), discard=["24043", upgrade()]))
    a.play("A350 Blaster Rifle", "Red", YES, "discard", pick("24043", among=["24043"]), "Blue")
    assert (len(a.cards("A350 Blaster Rifle")), a.resources) == (2, 3)


@pytest.mark.parametrize(("name", "resilient"), [("Luke Skywalker", True), ("Rey", False)])
def test_luke_skywalkers_lightsaber_gives_resilience(duel, name, resilient):
    a, _ = duel(side(dummy(name, "24055")))
    assert ("Resilience" in a[name].keywords) == resilient


def test_luke_skywalkers_lightsaber_rolls_when_you_exhaust_it(duel):
    a, _ = duel(side(red("Red", "24055")), battlefield="24114")
    a.use("Great Forge", "Luke Skywalker's Lightsaber", "Luke Skywalker's Lightsaber", rolls="2Sh")
    assert a.pool == "2Sh"


def test_luke_skywalkers_lightsaber_stays_when_an_opponent_does(duel):
    a, b = duel(side(), side(red("Red", "24055")), battlefield="24114")
    a.use("Great Forge")
    assert (b.pool, b.to_act) == ("", True)


def test_hunters_knife_cuts_through_and_uses_an_action(duel):
    own = blue("Blue", card("24066", pool="2MD")), "24084", "24037", "24059"
    a, b = duel(side(*own, deck=0), side(red(shields=1), "24012"))
    a.use("Tech")
    b.passes()
    a.resolve("2MD", "Red", YES, pick("Cumulus-Class Corsair", among=["The Force", "Cumulus-Class Corsair"]))
    assert (b.damage, b.shields, len(a.player.pool)) == ([2], [1], 1)
    b.passes()
    assert not a.can("use", "Cumulus-Class Corsair")


def knifed(code, *attached, **state):
    return card(code, card("24066", pool="1R"), *attached, **state)


def test_hunters_knife_lets_baylan_skoll_resolve_twice(duel):
    a, b = duel(side(knifed("24001", pool="2Sh")), side())
    a.resolve("1R", YES, "Baylan Skoll", "Dummy", rolls="2Sh")
    assert (a.shields, b.shields) == ([2], [1])


def test_hunters_knife_lets_pulse_cannon_resolve_thrice(duel):
    a, b = duel(side(knifed("24090", card("11054", pool="1RD"))), side())
    a.resolve("1R", YES, "Dummy", "Dummy", "Dummy", rolls="2RD 2RD")
    assert b.damage == [5]


def test_hunters_knife_lets_mace_windu_resolve_twice(duel):
    a, b = duel(side(knifed("18047", pool="2MD")), side(dummy("Weak", health=2), dummy()))
    a.resolve("1R", YES, "Weak", YES, "Dummy")
    assert b.damage == [2]


def test_hunters_knife_lets_will_of_the_force_resolve_twice(duel):
    a, b = duel(side(knifed("23002", pool="1Sh"), hand="14067"), side())
    a.resolve("1R", YES, "Will of the Force", "Dummy", "Dummy")
    assert b.shields == [2]


def test_medic(duel):
    a, _ = duel(side(red("Red", card("24067", pool="Sp"), damage=3)))
    a.resolve("Sp", "Red", YES, "Red")
    assert (a.damage, a["Medic"].exhausted) == ([1], True)


def test_partisan_pistol_enters_loaded(duel):
    a, _ = duel(holding("24079"))
    a.play("Partisan Pistol")
    assert a["Partisan Pistol"].count("resource") == 2


@pytest.mark.parametrize(("tokens", "stays"), [(2, True), (1, False), (0, False)])
def test_partisan_pistol_runs_out(duel, tokens, stays):
    a, _ = duel(side(red("Red", card("24079", pool="1R", tokens={"resource": tokens}))))
    a.resolve("1R")
    assert (a["Partisan Pistol"].in_play, a["Partisan Pistol"].count("resource")) == (stays, int(stays))


@pytest.mark.parametrize(("name", "extra"), [("Sabine Wren", True), ("Rey", False)])
def test_sabines_lightsaber_gives_her_an_action(duel, name, extra):
    a, _ = duel(holding("24080", dummy(name)))
    a.play("Sabine's Lightsaber")
    assert a.to_act == extra


def test_sabines_lightsaber_joins_ranged_character_dice(duel):
    a, b = duel(side(red("Red", card("24080", pool="+3MD"), upgrade(pool="1RD"), pool="2RD")))
    assert not a.can("resolve", "1MD")
    a.resolve("2MD +3MD", "Dummy")
    assert b.damage == [5]


@pytest.mark.parametrize(("subtype", "damage"), [("jedi", 3), ("sith", 3), ("guard", 2)])
def test_bygone_lightsaber(duel, subtype, damage):
    a, b = duel(side(typed(subtype, card("24087", pool="Sp"))))
    a.resolve("Sp", "Dummy")
    assert b.damage == [damage]


def test_strong_with_the_force(duel):
    a, _ = duel(side(blue("Blue", card("24088", pool="1F"), upgrade(pool="-"), pool="1RD"), resources=0))
    a.use("Strong With The Force", pick("-", among="1F -"), pick("2R", among="2R"), rolls="2R")
    assert (a.resources, a.pool, a["Strong With The Force"].exhausted) == (3, "1RD 1F", True)


@pytest.mark.parametrize(
    ("subtype", "choices", "pool"), [("trooper", ["Z-6 Rotary Blaster Cannon"], "1R"), ("spy", [], "")]
)
def test_z6_rotary_blaster_cannon_rolls_on_a_trooper(duel, subtype, choices, pool):
    a, _ = duel(holding("24095", typed(subtype)))
    a.play("Z-6 Rotary Blaster Cannon", *choices, rolls=pool)
    assert a.pool == pool


def test_z6_rotary_blaster_cannon_special(duel):
    a, b = duel(side(dummy("Host", card("24095", pool="Sp"))), side(red(), blue(), yellow()))
    a.resolve("Sp", ["Red", "Yellow"])
    assert b.damage == [2, 0, 2]


def test_salvaged_legacy(duel):
    a, b = duel(side(red("Red", card("24103", pool="Sp"))), side(pool="3RD"))
    a.resolve("Sp", pick("3RD", among="Sp 3RD"))
    assert (b.damage, b.pool) == ([3], "3RD")


@pytest.mark.parametrize(("mode", "hands"), [("Draw", (1, 1)), ("discards", (0, 0))])
def test_amban_sniper_rifle(duel, mode, hands):
    a, b = duel(side(red("Red", card("24112", pool="Sp")), deck=2), side(dummy(shields=1), hand=1))
    a.resolve("Sp", "Dummy", YES, YES, mode, rolls="3RD")
    assert (b.damage, a.pool, (len(a.hand), len(b.hand))) == ([1], "3RD", hands)


def test_cycler_rifle_fires_only_once_exhausted(duel):
    a, b = duel(side(red("Red", card("24113", pool="3RD"), pool="-")))
    assert not a.can("resolve")
    a.use("Cycler Rifle", pick("-", among="- 3RD"))
    b.passes()
    a.resolve("3RD", "Dummy")
    assert b.damage == [3]


def test_cycler_rifle_cannot_modify_while_ready(duel):
    a, b = duel(side(red("Red", card("24113", pool="+4RD1"), pool="1RD"), resources=1))
    a.resolve("1RD")
    assert a.options == ["Red", "Dummy"]
    a.choose("Dummy")
    assert b.damage == [1]
