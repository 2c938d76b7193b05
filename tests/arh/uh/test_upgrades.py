"""Unlikely Heroes: upgrades."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import blue, event, holding, mod, red, support, typed, upgrade, vehicle, yellow


@pytest.mark.parametrize(
    ("title", "fitting", "other"),
    [
        ("Dark Rage", blue(), red()),
        ("Sith Master", typed("sith"), typed("jedi")),
        ("Yoda's Teachings", blue(), red()),
        ("Meebur Gascon", typed("droid", type="support"), vehicle()),
        ("Meebur Gascon", typed("droid"), red()),
        ("Smuggling Compartment", vehicle(), support()),
        ("Ataru Mastery", blue(), red()),
        ("Ataru Training", blue(), red()),
        ("Deflector Shield 18100", vehicle(), support()),
    ],
)
def test_restrictions(duel, title, fitting, other):
    for own, playable in ((fitting, True), (other, False)):
        a, _ = duel(holding(title, own), side(fitting))
        assert a.can("play") is playable


@pytest.mark.parametrize(
    ("title", "host", "redeploys"),
    [
        ("Uncompromising", "leader", True),
        ("Uncompromising", "trooper", False),
        ("Bo-Rifle", "spy", True),
        ("EE-3 Carbine Rifle", "trooper", True),
        ("EE-3 Carbine Rifle", "bounty-hunter", True),
        ("EE-3 Carbine Rifle", "leader", False),
    ],
)
def test_redeploy(duel, title, host, redeploys):
    a, _ = duel(side(typed(host, title)), side())
    assert ("Redeploy" in a[title].keywords) is redeploys


@pytest.mark.parametrize(
    ("code", "host", "answers", "dice"),
    [
        ("18011", blue(), [YES], 2),
        ("18011", blue(), [NO], 1),
        ("18011", red(), [], 1),
        ("18042", "Cad Bane", [YES], 2),
        ("18042", yellow(), [], 1),
    ],
)
def test_a_second_die(duel, code, host, answers, dice):
    a, _ = duel(holding(code, host), side())
    a.play(code, *answers)
    (weapon,) = a.player.characters[0].upgrades
    assert (len(weapon.dice), a.resources) == (dice, 7 - weapon.cost - dice)


@pytest.mark.parametrize(("host", "damage"), [("Asajj Ventress", 0), ("Rey", 1)])
def test_asajjs_lightsaber(duel, host, damage):
    a, b = duel(side(card(host, card("Asajj's Lightsaber", pool="2MDi1"))), side())
    a.resolve("Asajj's Lightsaber", "Dummy")
    assert (a.damage, b.damage) == ([damage], [2])


@pytest.mark.parametrize(("damage", "pool"), [(5, "1MD"), (6, "2MD"), (8, "2MD"), (9, "3MD")])
def test_dark_rage(duel, damage, pool):
    a, _ = duel(side(blue("Host", card("Dark Rage", pool="1MD"), damage=damage)), side())
    assert a.pool == pool


def test_deny_death(duel):
    push, pull = (upgrade(name, color="blue", subtypes="ability", cost=3) for name in ("Push", "Pull"))
    a, b = duel(
        side(pool="3RD"),
        side(blue("Host", "Deny Death", push, upgrade(color="blue"), health=5, damage=4), red("Other", pull)),
    )
    a.resolve("3RD", "Host")
    b.choose(pick("Pull", among=["Push", "Pull"]))
    assert (b.damage, b.discard) == ([2, 0], ["Deny Death", "Pull"])


@pytest.mark.parametrize("abilities", [[], [upgrade(color="blue", subtypes="ability")]])
def test_deny_death_that_heals_nothing(duel, abilities):
    a, b = duel(side(pool="3RD"), side(blue("Host", "Deny Death", *abilities, health=1), red()))
    a.resolve("3RD", "Host")
    assert b.aside == ["Host"]


def test_sith_master_arrives(duel):
    a, b = duel(holding("Sith Master", typed("sith")), side(pool="- 1R"))
    a.play("Sith Master", pick("-", among="-"))
    assert b.pool == "1R"


def test_sith_master(duel):
    a, _ = duel(side(typed("sith", "Sith Master", upgrade()), red()), side())
    a.use("Sith Master", pick("Upgrade", among=["Sith", "Upgrade"]), rolls="2MD")
    assert a.pool == "2MD"


@pytest.mark.parametrize(("subtype", "pool"), [("witch", "-"), ("sith", "")])
def test_water_of_life(duel, subtype, pool):
    a, _ = duel(side(typed(subtype, card("Water Of Life", pool="Sp"), damage=2)), side())
    a.resolve("Sp", subtype)
    assert (a.damage, a.pool) == ([1], pool)


def test_uncompromising(duel):
    a, b = duel(
        side(red("Host", card("Uncompromising", pool="2R"))),
        side(hand=[event("X", cost=1), support("Y", cost=1), event("Z", cost=2)]),
    )
    a.resolve("2R", pick("Y", among=["X", "Y"]))
    assert (a.seen, b.discard) == (["X", "Y", "Z"], ["Y"])


def test_cad_banes_ll30(duel):
    a, b = duel(side(red("Host", card("18042", pool="Sp"))), side(dummy(shields=1)))
    a.resolve("Sp", "Dummy")
    assert (b.damage, b.shields) == ([1], [1])


@pytest.mark.parametrize(("own", "shown", "pool"), [("-", "", "2RD"), ("", "-", "2RD"), ("", "", "")])
def test_modified_relby_v10(duel, own, shown, pool):
    a, _ = duel(side(red("Host", card("Modified Relby V-10", pool=shown), pool=own)), side(pool="1R"))
    a.use("Modified Relby V-10", rolls=pool)
    assert a.pool == pool


def test_sentinel_lightsaber_arrives(duel):
    a, _ = duel(holding("Sentinel Lightsaber", red()), side())
    a.play("Sentinel Lightsaber", "Red", pick("Red", among=["Red", "Dummy"]))
    assert a.shields == [1]


@pytest.mark.parametrize(("exhausted", "choices", "shields"), [(False, ["2Sh", "Host"], 2), (True, [], 0)])
def test_sentinel_lightsaber(duel, exhausted, choices, shields):
    a, _ = duel(
        side(red("Host", card("Sentinel Lightsaber", pool="Sp", exhausted=exhausted), pool="2Sh 1R")), side()
    )
    a.resolve("Sp", *choices, rolls="1MD")
    assert (a.shields, a.pool) == ([shields], "2Sh 1R 1MD")


@pytest.mark.parametrize(
    ("choices", "result"),
    [
        (["Gain", pick("shield", among=["shield", "Discard", "Turn"]), "Host"], (1, [1], [], "-")),
        (["Discard", "B", "Turn", "-", "3MD"], (0, [0], ["Filler"], "3MD")),
    ],
)
def test_yodas_teachings(duel, choices, result):
    a, b = duel(side(red("Host", card("Yoda's Teachings", pool="Sp"), pool="-")), side())
    a.resolve("Sp", *choices)
    assert (a.resources, a.shields, b.discard, a.pool) == result


def test_dc15a_blaster_carbine(duel):
    a, b = duel(side(red("Host", "18069", pool="1R 2R")), side(), battlefield="High Valley")
    a.use("High Valley", "1R")
    b.passes()
    a.use("18069")
    assert (a.resources, len(a.hand)) == (5, 1)


def test_dc15a_blaster_carbine_claims_nothing(duel):
    a, b = duel(side(red("Host", "18069")), side(), battlefield="Krayt Dragon Lair", control=1, turn=0)
    a.use("18069")
    assert (b.damage, b.player.has_battlefield) == ([2], True)


@pytest.mark.parametrize(("before", "after"), [(10, 9), (11, 9)])
def test_medpack(duel, before, after):
    a, _ = duel(side(red("Host", "Medpack 18070"), blue(damage=before)), side())
    a.activate("Host", pick("Blue", among=["Host", "Blue", "Dummy"]))
    assert a.damage == [0, after]


def test_meebur_gascon(duel):
    a, _ = duel(side(typed("droid", "Meebur Gascon", pool="3RD"), pool="2RD"), side())
    a.use("Meebur Gascon", "3R")
    assert (a.resources, a.pool) == (3, "2RD")


def test_smuggling_compartment(duel):
    ship = vehicle("Ship", card("Smuggling Compartment", pool="2R"), mod(pool="2RD"), pool="1R")
    a, b = duel(holding("Boring Conversation Anyway", typed("spy")), side(ship, pool="3R"))
    a.play("Boring Conversation Anyway", pick("2RD", among="2RD 3R"))
    assert b.pool == "1R 2R 3R"


@pytest.mark.parametrize(("host", "choices", "rolls"), [("Chirrut Îmwe", ["1R"], ""), (red(), [], "1R")])
def test_chirruts_staff(duel, host, choices, rolls):
    a, b = duel(holding("Chirrut's Staff", host), side(pool="- 2RD"))
    a.play("Chirrut's Staff", pick("-", among="-"), *choices, rolls=rolls)
    assert b.pool == "1R 2RD"


def test_ataru_mastery_arrives(duel):
    a, _ = duel(holding("Ataru Mastery", blue("Host", upgrade("Old", subtypes="form"))), side())
    a.play("Ataru Mastery", "Host", pick("Old", among=["Old", "Ataru Mastery"]), "Host")
    assert (a.discard, a.shields) == (["Old"], [2])


@pytest.mark.parametrize(("shields", "damage"), [(0, 2), (2, 3), (3, 3)])
def test_ataru_mastery(duel, shields, damage):
    a, b = duel(side(blue("Host", card("Ataru Mastery", pool="Sp")), red(shields=shields)), side())
    a.resolve("Sp", "Red", "Dummy")
    assert b.damage == [damage]


@pytest.mark.parametrize(("shields", "damage"), [(0, 1), (1, 1), (2, 2)])
def test_ataru_training(duel, shields, damage):
    a, b = duel(
        side(blue("Host", card("Ataru Training", pool="Sp"), shields=shields), hand="Ataru Mastery"), side()
    )
    a.resolve("Sp", "Host", "Dummy", YES, "Ataru Mastery", "Host", "Host")
    assert (b.damage, a.discard, a["Ataru Mastery"].in_play) == ([damage], ["Ataru Training"], True)


def test_deflector_shield_absorbs(duel):
    a, b = duel(holding("Uprising"), side(vehicle("Ship", "Deflector Shield 18100"), red(exhausted=True)))
    a.play("Uprising")
    assert (b.discard, b["Ship"].in_play) == (["Deflector Shield"], True)


def test_deflector_shield(duel):
    a, _ = duel(side(vehicle("Ship", "Deflector Shield 18100"), red()), side())
    a.activate("Ship", pick("Red", among=["Red", "Dummy"]))
    assert a.shields == [1]


def test_utility_belt(duel):
    a, b = duel(
        side(red("Host", "Utility Belt", upgrade("X"), upgrade("Y")), hand=[upgrade("Z"), upgrade("W")]),
        side(),
    )
    a.play("Z", "Host")
    b.passes()
    a.play("W", "Host", "X")
    assert a.discard == ["X"]


@pytest.mark.parametrize(("shown", "ranged"), [("2MD", True), ("2Sh", False)])
def test_bo_rifle(duel, shown, ranged):
    a, _ = duel(side(red("Host", card("Bo-Rifle", pool=shown))), side())
    assert a.can("resolve", "2RD") is ranged


@pytest.mark.parametrize(("shown", "pool", "damage"), [("+3RD", "", 3), ("-", "-", 0)])
def test_ee3_carbine_rifle(duel, shown, pool, damage):
    a, b = duel(side(red("Host", card("EE-3 Carbine Rifle", pool=shown))), side())
    a.use("EE-3 Carbine Rifle")
    assert (a.pool, b.damage) == (pool, [damage])


@pytest.mark.parametrize(("damage", "dealt"), [(4, 1), (5, 2), (8, 3)])
def test_dark_rage_counts_the_damage_of_its_own_cost(duel, damage, dealt):
    """DICE-9."""
    a, b = duel(side(blue("Blue", card("18012", pool="1MDi1"), damage=damage)), side(red()))
    a.resolve(a.pool, "Red")
    assert (a.damage, b.damage) == ([damage + 1], [dealt])
