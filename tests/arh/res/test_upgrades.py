"""Resurgence: upgrades."""

import pytest

from lotcast_duel.testing import YES, card, pick, side
from tests.swd.dummies import blue, event, holding, mod, red, support, typed, upgrade, vehicle, yellow


@pytest.mark.parametrize("code", ["23011", "23013", "23055", "23091"])
def test_blue_characters_only(duel, code):
    a, _ = duel(holding(code, red(), blue()), side())
    a.play(code, pick("Blue", among=["Blue"]))


@pytest.mark.parametrize("code", ["23099", "23115", "23116"])
def test_vehicle_mods(duel, code):
    a, _ = duel(holding(code, vehicle(), support()), side(vehicle()))
    a.play(code, pick("A/Vehicle", among=["A/Vehicle"]))


@pytest.mark.parametrize("code", ["23012", "23027", "23042", "23043", "23069", "23084", "23085", "23108"])
def test_redeploy(duel, code):
    a, b = duel(side(red("Red", code, health=1), blue()), side(pool="1RD"), turn=1)
    b.resolve("1RD", "Red")
    a.choose("Blue")
    assert [each.code for each in a["Blue"].upgrades] == [code]


@pytest.mark.parametrize(("own", "choices", "pool"), [("1R 1R", ["1F"], "1F 1R"), ("", [], "- 1R")])
def test_dark_devastation(duel, own, choices, pool):
    a, b = duel(
        side(blue("Blue", card("23011", pool="Sp"), pool=own)), side(red(pool="3MD"), support(pool="1R"))
    )
    a.resolve("Sp", "Red", "3MD", *choices)
    assert (b.damage, b.pool) == ([2], pool)


@pytest.mark.parametrize(("name", "choices", "shields"), [("Darth Vader", [YES], 1), ("Maul", [], 0)])
def test_darth_vaders_lightsaber(duel, name, choices, shields):
    a, _ = duel(side(blue(name, card("23012", pool="1Dc"))), side(hand=1))
    a.resolve("1Dc", *choices)
    assert a.shields == [shields]


@pytest.mark.parametrize(("rolls", "damage"), [("2R", 2), ("+2RD", 0)])
def test_pyrokinesis(duel, rolls, damage):
    a, b = duel(side(blue("Blue", card("23013", pool="Sp"))), side(pool="+2RD"))
    a.resolve("Sp", "+2RD", rolls=rolls)
    assert (b.damage, b.pool) == ([damage], "")


@pytest.mark.parametrize(
    ("traits", "choices", "outcome"),
    [({"affiliation": "villain"}, ["Dummy"], ([1], [])), ({"color": "red"}, [YES], ([0], ["Event"]))],
)
def test_imperial_rule(duel, traits, choices, outcome):
    a, b = duel(side(red("Red", card("23027", pool="1R")), deck=[event(**traits)]), side())
    a.resolve("1R", YES, *choices)
    assert (b.damage, a.hand) == outcome


@pytest.mark.parametrize(("pool", "left", "damage"), [("1R 2R 1F", "1F", 4), ("1MD 1RD", "1MD 1RD", 0)])
def test_tyrant(duel, pool, left, damage):
    a, b = duel(side(red("Red", "23028", pool=pool)), side())
    a.use("Tyrant")
    assert (a.pool, b.damage, a["Tyrant"].exhausted) == (left, [damage], bool(damage))


def test_jango_fetts_westars_come_in_pairs(duel):
    jango = yellow("Jango Fett", "23042", upgrade(), upgrade(), upgrade(), pool="1R")
    a, _ = duel(holding("23042", jango, pool="2R"), side())
    a.play("23042", "Jango Fett", pick("1R", among="1R"))
    assert (len(a["Jango Fett"].upgrades), a.resources) == (5, 5)


def test_jango_fetts_westar_is_unique_on_another(duel):
    a, _ = duel(holding("23042", red("Red", "23042")), side())
    assert not a.can("play")


@pytest.mark.parametrize(
    ("choices", "outcome"),
    [
        (["unblockable", "Red"], ([3], [1], [0], "1R")),
        (["shield", "Red", "Blue"], ([1], [0], [1], "1R")),
        (["remove", "Red", "1R"], ([0], [0], [0], "")),
    ],
)
def test_projectile_rifle(duel, choices, outcome):
    a, b = duel(side(blue("Blue", card("23043", pool="Sp"))), side(red(shields=1, pool="1R")))
    a.resolve("Sp", *choices)
    assert (b.damage, b.shields, a.shields, b.pool) == outcome


def test_consular_teachings_buys_another_ability_die(duel):
    a, _ = duel(holding("23054", blue("Blue", "Morichro", upgrade())), side())
    a.play(
        "Consular Teachings",
        "Blue",
        YES,
        YES,
        pick("Morichro", among=["Morichro", "Consular Teachings"]),
        rolls="3RD",
    )
    assert (a.pool, a.resources) == ("3RD", 3)


def test_consular_teachings_rolls_as_it_redeploys(duel):
    a, b = duel(side(red("Red", "23054", health=1), blue()), side(pool="1RD"), turn=1)
    b.resolve("1RD", "Red")
    a.choose("Blue", YES, rolls="1F")
    assert a.pool == "1F"


def test_morichro(duel):
    a, b = duel(side(blue("Blue", card("23055", pool="Sp"), shields=1)), side(red(shields=3)))
    a.resolve("Sp", pick("Red", among=["Red"]), "Red")
    assert (b.shields, b.damage, b.to_act) == ([1], [2], True)


def test_obi_wans_teachings(duel):
    a, b = duel(side(red("Red", "23056")), side(pool="2RD 1MD"), turn=1)
    b.resolve("1MD", "Red")
    a.activate("Red", "2RD", YES)
    assert (a.damage, a.shields, b.pool) == ([3], [1], "")


@pytest.mark.parametrize(
    ("choices", "outcome"), [(["damage", "Red"], ([1], 0)), (["trooper", "2R"], ([0], 2))]
)
def test_shaak_tis_lightsaber(duel, choices, outcome):
    a, b = duel(side(typed("trooper", card("23057", pool="Sp"), pool="-")), side(red(shields=1)))
    a.resolve("Sp", *choices)
    assert (b.damage, a.resources) == outcome


@pytest.mark.parametrize(("friend", "pool"), [(red(), "1R"), (blue(), "0R")])
def test_dc17m_blaster_rifle(duel, friend, pool):
    a, _ = duel(side(red("Host", card("23069", pool="0R")), friend), side())
    assert a.pool == pool


@pytest.mark.parametrize(("theirs", "damage"), [("+1MD", 2), ("1R", 1)])
def test_courage(duel, theirs, damage):
    a, b = duel(side(red("Red", card("23083", pool="1ID"))), side(pool=theirs))
    a.resolve("1ID")
    assert (a["Red"].health, b.damage) == (21, [damage])


def test_nemiks_manifesto(duel):
    a, b = duel(holding(["23084", event(affiliation="hero")], red("Red", *[upgrade()] * 3, damage=2)), side())
    a.play("Nemik's Manifesto", "Red", "Red")
    b.passes()
    a.play("Event")
    assert (a.damage, len(a["Red"].upgrades), a["Red"].subtypes) == ([1], 4, {"partisan"})


def test_partisan_rifle(duel):
    a, b = duel(holding("23085", red()), side())
    a.play("Partisan Rifle")
    b.passes()
    a.activate("Red", rolls="- 1R")
    b.passes()
    a.use("Partisan Rifle")
    assert (a.resources, a["Partisan Rifle"].count("resource")) == (5, 0)


def test_battle_meditation(duel):
    a, b = duel(side(blue("Blue", card("23091", pool="Sp"), pool="1R")), side(pool="2R"))
    a.resolve("Sp")
    assert (a.resources, b.resources, a.pool, b.pool) == (2, 1, "", "")


@pytest.mark.parametrize(("name", "choices", "damage"), [("Count Dooku", [YES], 1), ("Maul", [], 0)])
def test_count_dookus_lightsaber(duel, name, choices, damage):
    a, b = duel(side(blue(name, "23092", upgrade(pool="2R"), pool="1R")), side())
    a.resolve("2R")
    a.resolve("1R", *choices)
    assert b.damage == [damage]


def test_automated_turret_fires_once(duel):
    a, b = duel(side(vehicle("Vehicle", "23099")), side(red(), blue()), turn=1)
    b.activate("Red")
    a.passes()
    b.activate("Blue")
    assert b.damage == [1, 0]


def test_commander(duel):
    a, _ = duel(side(red("Red", "23100"), vehicle(color="red"), support()), side())
    a.activate("Red", YES, pick("1R", among="1MD 1RD 1ID 1Sh 1R 1Dr 1Dc 1F"))
    assert (a.pool, a["Red"].subtypes) == ("- - 1R", {"leader"})


@pytest.mark.parametrize("shown", ["3R1", "3Ri1"])
def test_bryar_pistol(duel, shown):
    a, _ = duel(side(red("Red", "23108", pool=shown)), side())
    a.use("Bryar Pistol")
    assert (a.resources, a.damage) == (3, [0])


def test_blaster_rifle_arms_a_trooper_support(duel):
    squad = support("Squad", subtypes="trooper")
    a, b = duel(holding(["23114", "23114"], squad, support(), red()), side(squad))
    a.play("23114", pick("A/Squad", among=["Red", "A/Squad"]))
    b.passes()
    a.play("23114", "A/Squad", "Blaster Rifle")
    assert (len(a["Squad"].upgrades), a.discard) == (1, ["Blaster Rifle"])


def test_blaster_rifle_moves(duel):
    a, _ = duel(
        side(red("Red", "23114"), blue(), typed("trooper"), support("Squad", subtypes="trooper")), side()
    )
    a.use("Blaster Rifle", pick("Squad", among=["Trooper", "Squad"]))
    assert a["Blaster Rifle"].host is a["Squad"]


def test_cluster_missiles(duel):
    a, b = duel(side(vehicle("Vehicle", "23115", mod(pool="-"), pool="1R"), pool="1F"), side(red(), blue()))
    a.use("Cluster Missiles", pick("-", among="1R -"))
    assert (a.damage, b.damage) == ([0], [1, 1])


def test_heavy_laser_cannon(duel):
    a, _ = duel(side(vehicle("Vehicle", "23116"), pool="1F"), side())
    a.activate("Vehicle", YES, pick("-", among="1R -"), rolls="1R - 3ID")
    assert a.pool == "1F 1R 3ID"


def test_resilience(duel):
    a, _ = duel(holding("23117", red("Red", *[upgrade()] * 3, points=(18,)), blue(points=(17,))), side())
    a.play("Resilience", pick("Red", among=["Red", *["Upgrade"] * 3]))
    assert (len(a["Red"].upgrades), a["Red"].keywords) == (4, {"Resilience"})
