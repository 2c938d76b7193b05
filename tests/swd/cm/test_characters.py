"""Covert Missions: characters."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.building import problems
from tests.swd.dummies import blue, bounty, curse, event, red, support, typed, upgrade, vehicle, yellow
from tests.swd.games import started


@pytest.mark.parametrize("code", ["12002", "12022", "12024", "12056", "12070", "12073", "12089", "12091"])
def test_pilots(duel, code):
    a, _ = duel(side(code, vehicle()))
    a.activate(a.player.characters[0], "Vehicle")
    assert a["Vehicle"].exhausted


def test_darth_bane_discounts_one_ability_a_game(duel):
    a, _ = duel(side("Darth Bane", resources=2, hand=[upgrade("Skill", subtypes="ability", cost=3)] * 2))
    a.play("Skill")
    a.end_round()
    assert a.resources == 3
    a.play("Skill", "Darth Bane")
    assert a.resources == 0


def test_darth_bane_special(duel):
    a, b = duel(
        side(card("Darth Bane", upgrade("X", cost=4), upgrade("Y"), pool="Sp"), dummy("Own", upgrade()))
    )
    a.resolve("Sp", pick("X", among="X Y"))
    assert b.damage == [4]


@pytest.mark.parametrize(("damage", "discard"), [(5, ["Vehicle"]), (4, [])])
def test_darth_vader(duel, damage, discard):
    a, b = duel(
        side(card("Darth Vader 12002", pool="Sp")),
        side(card("Imperial Pilot", damage=damage), dummy(), vehicle()),
        turn=1,
    )
    b.activate("Imperial Pilot", "Vehicle")
    a.resolve("Sp", "Imperial Pilot")
    assert b.discard == discard


@pytest.mark.parametrize(
    ("choices", "damage", "bottom"),
    [([pick("Heroic", among=["Heroic"]), "Dummy"], 1, "Heroic"), ([NO], 0, "Filler")],
)
def test_pong_krell(duel, choices, damage, bottom):
    a, b = duel(side("Pong Krell", discard=1), side(discard=event("Heroic", affiliation="hero")))
    a.activate("Pong Krell", *choices)
    assert (b.damage, b.deck[-1]) == ([damage], bottom)


def test_pong_krell_borrows_four_hero_cards(library):
    heroic = ["11061", "11062", "11063", "11064", "11067"]
    assert not problems(library, "12003", cards=heroic[:4], about="Pong Krell")
    assert problems(library, "12003", cards=heroic, about="no room")
    assert not problems(library, "12003", cards=heroic[:4], about="hero")


def test_snokes_praetorian_guard(duel):
    a, b = duel(side("Snoke's Praetorian Guard"), side(pool="2RD 1ID 3RD 1R"))
    a.activate("Snoke's Praetorian Guard", YES, pick("2RD", among="2RD 1ID"), rolls="1MD")
    assert (a.pool, b.pool) == ("", "1ID 3RD 1R")


@pytest.mark.parametrize("control", [0, 1])
def test_commander_pyre_claims(duel, control):
    a, b = duel(side("Commander Pyre"), control=control)
    a.claim(YES)
    assert b.damage == [1]


def test_commander_pyre_takes_control(duel):
    a, b = duel(side("Commander Pyre", hand="Seizing Territory"), control=1)
    a.play("Seizing Territory", YES)
    assert b.damage == [1]


def test_director_krennic(duel):
    a, _ = duel(side("Director Krennic 12021"), side(pool="3RD"))
    a.activate("Director Krennic", pick("-", among="-"), pick("1R", among="1Dc 1R"))
    assert a.pool == "1R"


@pytest.mark.parametrize(
    ("team", "plot", "other"),
    [("e12021 e12022", "12030", "11015"), ("e12056 e12091", "12081", "12065")],
)
def test_krennic_and_luke_discount_the_death_star(library, team, plot, other):
    assert not problems(library, f"{team} {plot}", about="points")
    assert problems(library, f"{team} {other}", about="31 points")


@pytest.mark.parametrize(("face", "pool"), [("1RD", "1RD 2R 1R"), ("1R", "")])
def test_elrik_vonreg(duel, face, pool):
    a, b = duel(
        side("Elrik Vonreg", vehicle("Ship", upgrade()), support(pool="3R")),
        side(resources=4, hand=["Bad Credit"] * 2),
    )
    a.activate("Elrik Vonreg", "Ship", rolls=f"{face} 2R 1R")
    b.play("Bad Credit")
    a.passes()
    b.play("Bad Credit")
    assert a.pool == pool


def test_imperial_death_trooper_guards_krennic(duel):
    a, b = duel(side("Imperial Death Trooper", dummy("Director Krennic")), side("Imperial Death Trooper"))
    assert ["Guardian" in each["Imperial Death Trooper"].keywords for each in (a, b)] == [True, False]


def test_imperial_death_trooper_copies_a_die(duel):
    a, _ = duel(side(card("Imperial Death Trooper", pool="-"), pool="2RD"), side(pool="1R"))
    a.use("Imperial Death Trooper", pick("+2RD", among="2RD1 +2RD"))
    assert a.pool == "+2RD 2RD"


@pytest.mark.parametrize(("color", "choices", "pool"), [("red", ["3RD"], "3RD -"), ("blue", [], "- -")])
def test_imperial_pilot(duel, color, choices, pool):
    a, b = duel(side("Imperial Pilot", vehicle("Ship", upgrade(), color=color)))
    a.activate("Imperial Pilot", "Ship")
    b.passes()
    a.use("Imperial Pilot", *choices)
    assert a.pool == pool


def test_boba_fett(duel):
    boba = card("Boba Fett 12038", upgrade(), elite=True)
    a, _ = duel(side(boba, pool="1MD"), side(dummy("Foe", bounty(), bounty(), curse(), health=1), dummy()))
    a.resolve(
        "1MD",
        "Foe",
        pick("Upgrade", among=["Upgrade", "Boba Fett", "Boba Fett"]),
        "Boba Fett",
        rolls="3RD 2MD",
    )
    assert a.pool == "3RD 2MD"


@pytest.mark.parametrize(
    ("foe", "choices"), [(dummy(pool="1R"), ["B"]), (dummy(pool="1ID"), []), (dummy(), [])]
)
def test_kragan_gorr(duel, foe, choices):
    a, _ = duel(side("Kragan Gorr", typed("pirate"), dummy()), side(foe, resources=2))
    a.activate("Kragan Gorr", pick("Pirate", among=["Pirate"]), *choices)
    assert (a.pool, a.resources) == ("- -", len(choices))


def test_pyke_sentinel(duel):
    a, b = duel(side("Pyke Sentinel"), side(pool="2RD"))
    a.activate("Pyke Sentinel", "2RD")
    assert (a.damage, b.pool) == ([2], "")


def test_synara_san(duel):
    a, b, _ = duel(
        side("Synara San"), side(pool="1R", hand=[event("X"), event("Y")]), side(pool="1RD", hand=1)
    )
    a.activate("Synara San", pick("B", among="B"))
    b.choose("Y")
    assert b.discard == ["Y"]


@pytest.mark.parametrize(
    ("burden", "choices", "pool"),
    [([curse()], [pick("2RD", among="1RD 2RD 3RD1")], "2RD 1R"), ([], [], "- 1R")],
)
def test_trandoshan_hunter(duel, burden, choices, pool):
    a, _ = duel(side(card("Trandoshan Hunter", bounty(), pool="-"), pool="1R"), side(dummy("Foe", *burden)))
    a.use("Trandoshan Hunter", *choices)
    assert a.pool == pool


@pytest.mark.parametrize(("receiver", "cards"), [("Apprentice", 1), ("Anakin Skywalker", 0)])
def test_anakin_skywalker(duel, receiver, cards):
    a, b = duel(side("Anakin Skywalker 12053", typed("apprentice"), hand=1), side(dummy(shields=1)))
    a.activate("Anakin Skywalker", YES, receiver)
    assert (a[receiver].shields, b.shields, len(a.hand)) == (1, [0], cards)


def test_jedi_knight_starts_with_shields(duel):
    a, _ = started(duel, "Jedi Knight")
    a.choose(YES)
    assert a.shields == [2, 0]


@pytest.mark.parametrize(("shields", "damage"), [(2, 2), (1, 1)])
def test_jedi_knight_special(duel, shields, damage):
    a, b = duel(side(card("Jedi Knight", pool="Sp", shields=shields)))
    a.resolve("Sp", "Jedi Knight", "Dummy")
    assert (a.shields, b.damage) == ([shields + 1], [damage])


def test_kanan_jarrus(duel):
    a, b = duel(side("Kanan Jarrus 12055"), side(dummy(sides="1RD 2RD 1R -", pool="2RD")))
    a.activate("Kanan Jarrus", YES, "Ranged", "2RD")
    b.choose(pick("1R", among="1R -"))
    assert b.pool == "1R"


def test_kanan_jarrus_costs_less_with_a_spectre(library):
    assert not problems(library, "e12055 12070 12089", about="points")
    assert problems(library, "e12055 11096 12088", about="31 points")


def test_luke_skywalker(duel):
    a, b = duel(side("Luke Skywalker 12056", vehicle("Ship", upgrade())))
    a.activate("Luke Skywalker", "Ship", rolls="- 2R 1R")
    b.passes()
    a.resolve("1R")
    a.resolve("2R", YES)
    assert a.resources == 4


def test_hera_syndulla(duel):
    a, _ = duel(side("Hera Syndulla 12070", vehicle(), resources=2))
    a.activate("Hera Syndulla", "Vehicle", YES)
    assert (a.pool, a["Vehicle"].exhausted, a.resources) == ("- -", False, 0)


@pytest.mark.parametrize("name", ["Kashyyyk Warrior", "Tarfful"])
@pytest.mark.parametrize(("wounds", "damage"), [(6, 2), (5, 1)])
def test_enraged_wookiees(duel, name, wounds, damage):
    a, b = duel(side(card(name, pool="1MD 1R", damage=wounds)))
    a.resolve("1MD", "Dummy")
    b.passes()
    a.resolve("1R")
    assert (b.damage, a.resources) == ([damage], 1)


def test_kazuda_xiono(duel):
    a, b = duel(side("Kazuda Xiono", resources=1), side(vehicle(), support()))
    a.activate("Kazuda Xiono", ["Spend 1", "Piloting"], YES)
    assert (b["Vehicle"].exhausted, a.resources) == (True, 0)


@pytest.mark.parametrize(("ride", "damage"), [("Ship", 3), (NO, 2)])
def test_poe_dameron(duel, ride, damage):
    a, b = duel(side("Poe Dameron 12073", vehicle("Ship", pool="1RD"), vehicle(damage=1)), side(vehicle()))
    a.activate("Poe Dameron", ride)
    b.passes()
    a.use("Poe Dameron", pick("Ship", among=["Ship"]), "Dummy")
    assert (b.damage, a["Ship"].damage) == ([damage], 1)


def test_tarfful_toughens_other_wookiees(duel):
    a, b = duel(side("Tarfful", typed("wookiee"), dummy()), side(typed("wookiee")))
    assert [each.health for each in a.player.characters + b.player.characters] == [11, 21, 20, 20]


def test_master_smuggler(duel):
    a, _ = duel(side("Master Smuggler", typed("scoundrel", pool="3RD"), pool="2RD"))
    a.activate("Master Smuggler", pick("3RD", among="3RD 1Sh"), rolls="1Sh")
    assert (a.resources, a.pool) == (3, "2RD 1Sh")


@pytest.mark.parametrize(("third", "damage"), [(yellow(pool="-"), 3), (yellow(), 2)])
def test_sabine_wren(duel, third, damage):
    a, b = duel(side(card("Sabine Wren 12089", pool="Sp"), blue(pool="-"), red(pool="-"), third))
    a.resolve("Sp")
    assert b.damage == [damage]


def test_sinjir_rath_velus(duel):
    a, b = duel(side(card("Sinjir Rath Velus", pool="2MD"), hand=event()), side(pool="1MD 3MD 2RD"))
    a.resolve("2MD", "Dummy", "Event", pick("3MD", among="1MD 3MD"))
    assert (b.pool, a.deck[-1]) == ("1MD 2RD", "Event")


def test_torra_doza(duel):
    a, _ = duel(side("Torra Doza", vehicle("Ship", upgrade())))
    a.activate("Torra Doza", "Ship", pick("2R", among="2R 1F"), rolls="1R 2R 1F")
    assert a.resources == 2


@pytest.mark.parametrize(("wounds", "choices", "pool"), [(6, ["2RD"], "-"), (5, [], "- 2RD")])
def test_vengeful_wookiee(duel, wounds, choices, pool):
    a, b = duel(side(card("Vengeful Wookiee", damage=wounds)), side(pool="3RD 2RD"))
    a.activate("Vengeful Wookiee", "3RD", *choices)
    assert b.pool == pool


@pytest.mark.parametrize(("exhausted", "wealth", "resources"), [(True, 3, 2), (True, 2, 1), (False, 3, 1)])
def test_nar_shaddaa_thief(duel, exhausted, wealth, resources):
    a, _ = duel(side(card("Nar Shaddaa Thief", exhausted=exhausted), resources=1), side(resources=wealth))
    a.use("Nar Shaddaa Thief")
    assert a.resources == resources


def test_jawa_junk_dealer(duel):
    a, _ = duel(
        side("Jawa Junk Dealer", hand=[support(cost=1), event(color="red"), event(affiliation="hero")])
    )
    a.activate("Jawa Junk Dealer", pick("Support", among=["Support"]))
    assert "Support" in a.in_play


def test_kanan_jarrus_has_the_opponent_do_the_turning(duel):
    a, b = duel(side("Kanan Jarrus 12055", "13008B"), side("13008B", dummy(sides="2RD 1R -", pool="2RD")))
    a.activate("Kanan Jarrus", YES, "Ranged", pick("2RD", among="2RD"))
    b.choose("1R")
    assert b.pool == "1R"
