"""High Stakes: upgrades."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import blue, event, holding, red, support, typed, upgrade, vehicle, yellow


@pytest.mark.parametrize(
    ("title", "fitting", "other"),
    [
        ("Force Crush 16010", {"color": "blue"}, {"color": "red"}),
        ("Cruel Tactician", {"color": "red", "unique": True}, {"color": "red"}),
        ("Cruel Tactician", {"color": "red", "unique": True}, {"unique": True}),
        ("Force Telekinesis", {"color": "blue"}, {}),
        ("Learned From My Master", {"subtypes": "apprentice"}, {"subtypes": "jedi"}),
        ("Makashi Mastery", {"color": "blue"}, {}),
        ("Makashi Training 16085", {"color": "blue"}, {}),
        ("General 16092", {"unique": True}, {}),
        ("Medal Of Bravery", {"subtypes": "trooper", "unique": True}, {"subtypes": "trooper"}),
        ("Medal Of Bravery", {"subtypes": "trooper", "unique": True}, {"unique": True}),
        ("Path Engine", {"type": "support", "subtypes": "vehicle"}, {"type": "support"}),
    ],
)
def test_hosts(duel, title, fitting, other):
    for traits, playable in ((fitting, True), (other, False)):
        a, _ = duel(holding(title, dummy("Host", **traits)), side())
        assert a.can("play") is playable


def test_force_crush(duel):
    a, b = duel(
        side(blue("Host", card("Force Crush 16010", pool="Sp"), pool="1R")),
        side(red("Foe", upgrade(pool="3MD"), pool="1F", shields=1), support(pool="2RD")),
    )
    a.resolve("Sp", pick("3MD", among="1F 3MD"), "Foe")
    assert (b.damage, b.shields, b.pool) == ([3], [1], "1F - 2RD")


@pytest.mark.parametrize(
    ("theirs", "choices", "rolls", "pool"),
    [("-", [YES], "1R 2Sh", "2Sh 1R"), ("-", [NO], "2Sh", "2Sh"), ("1F", [], "2Sh", "2Sh")],
)
def test_grand_inquisitors_lightsaber(duel, theirs, choices, rolls, pool):
    a, _ = duel(
        side(blue("Host", card("Grand Inquisitor's Lightsaber 16011", pool="Sp"), upgrade())),
        side(pool=theirs),
    )
    a.resolve("Sp", *choices, rolls=rolls)
    assert a.pool == pool


def test_sith_wayfinder(duel):
    a, _ = duel(side(dummy("Host", "Sith Wayfinder", pool="1R 1F -")), side(pool="2RD"))
    a.use("Sith Wayfinder", pick("1R", among="1R 1F"), pick("-", among="1F -"), "3MD")
    assert (a.pool, a["Sith Wayfinder"].exhausted) == ("- 1F 3MD", True)


def test_cruel_tactician(duel):
    a, _ = duel(
        holding(
            "Cruel Tactician",
            red(unique=True, pool="1F"),
            blue("Pawn", upgrade(pool="2R"), pool="1R"),
            resources=2,
        ),
        side(),
    )
    a.play("Cruel Tactician", pick("Pawn", among=["Red", "Pawn"]), pick("2R", among="1R 2R"))
    assert (a.damage, a.resources) == ([0, 1], 3)


@pytest.mark.parametrize(
    ("roll", "resources", "damage", "discard"),
    [("-", 1, 2, ["Chemical Strike", "Gas Bomb"]), ("-", 0, 0, ["Gas Bomb"]), ("1ID", 1, 0, [])],
)
def test_gas_bomb(duel, roll, resources, damage, discard):
    a, b = duel(side(red("Host", "Gas Bomb"), resources=resources), side())
    a.activate("Host", rolls=f"1R {roll}")
    assert (a.damage, b.damage, a.discard) == ([damage], [damage], discard)


def test_path_engine(duel):
    a, b = duel(holding("Interdiction Field", support()), side(vehicle("Ship", "Path Engine")))
    a.play("Interdiction Field", "Support")
    b.choose(YES)
    assert (b["Ship"].exhausted, b["Path Engine"].exhausted) == (False, True)


def test_path_engine_ignores_activation(duel):
    a, b = duel(side(vehicle("Ship", "Path Engine")), side())
    a.activate("Ship")
    assert (a["Ship"].exhausted, b.to_act) == (True, True)


@pytest.mark.parametrize(("host", "playable"), [("Ahsoka Tano", True), ("Rey", False)])
def test_ahsoka_tanos_lightsaber_comes_in_pairs(duel, host, playable):
    saber = "Ahsoka Tano's Lightsaber 16049"
    a, _ = duel(holding(saber, card(host, saber)), side())
    assert a.can("play") is playable


@pytest.mark.parametrize(("others", "pool"), [(0, "1MD"), (1, "2MD"), (2, "1MD")])
def test_ahsoka_tanos_lightsaber(duel, others, pool):
    a, _ = duel(
        side(
            blue(
                "Host",
                card("Ahsoka Tano's Lightsaber 16049", pool="1MD"),
                *[upgrade(subtypes="weapon")] * others,
            )
        ),
        side(),
    )
    assert a.pool == pool


def test_ki_adi_mundis_lightsaber(duel):
    a, _ = duel(side(resources=1, hand=["Ki-Adi-Mundi's Lightsaber", event(color="blue"), upgrade()]), side())
    a.play("Ki-Adi-Mundi's Lightsaber", YES, pick("Event", among=["Event"]))
    assert (a.shields, a.discard) == ([2], ["Event"])


def test_cara_dunes_blaster(duel):
    gear = "Cara Dune's Blaster", upgrade("Gun", subtypes="weapon", pool="-"), upgrade(pool="-")
    a, b = duel(
        side(red("Host", *gear, pool="-"), red("Other", upgrade("Knife", subtypes="weapon", pool="-"))),
        side(),
    )
    assert [a.can("resolve", name) for name in ("Gun", "Upgrade", "Host", "Knife")] == [
        True,
        False,
        False,
        False,
    ]
    a.resolve("1MD", "Dummy")
    assert b.damage == [1]


@pytest.mark.parametrize(("host", "redeploys"), [("Cara Dune", True), ("Rey", False)])
def test_cara_dunes_blaster_redeploys(duel, host, redeploys):
    a, _ = duel(side(card(host, "Cara Dune's Blaster")), side())
    assert ("Redeploy" in a["Cara Dune's Blaster"].keywords) is redeploys


def test_beskar_spear(duel):
    a, b = duel(side(red("Host", card("Beskar Spear", pool="2MD"))), side(dummy(shields=2)))
    a.resolve("2MD", "Dummy")
    assert (b.damage, b.shields, "Redeploy" in a["Beskar Spear"].keywords) == ([2], [2], True)


def test_whistling_birds_fire_once(duel):
    a, b = duel(holding("Whistling Birds"), side(red(), blue(), yellow()))
    a.play("Whistling Birds")
    b.passes()
    a.activate("Dummy", rolls="- 2RD")
    b.passes()
    a.resolve("2RD", YES, ["Red", "Blue"])
    assert (b.damage, a["Whistling Birds"].count("resource")) == ([2, 2, 0], 0)


def test_whistling_birds_when_spent(duel):
    a, b = duel(side(red("Host", card("Whistling Birds", pool="2RD"))), side())
    a.resolve("2RD", "Dummy")
    assert b.damage == [2]


def test_force_telekinesis(duel):
    a, b = duel(side(blue("Host", card("Force Telekinesis", pool="Sp"), pool="1R")), side(pool="2RD 1F"))
    a.resolve("Sp", ["1R", "2RD"], "3MD", "-")
    assert (a.pool, b.pool, a.damage) == ("3MD", "- 1F", [2])


def test_learned_from_my_master(duel):
    lost = ["Ki-Adi-Mundi", typed("sith"), typed("leader")]
    a, b = duel(
        holding(
            "Learned From My Master",
            typed("apprentice"),
            fallen=lost,
            discard=upgrade("Saber", color="blue", subtypes="weapon"),
        ),
        side(fallen=typed("jedi")),
    )
    a.play("Learned From My Master", pick("Ki-Adi-Mundi", among=["Ki-Adi-Mundi", "Sith"]))
    b.passes()
    a.use("Apprentice", "Saber", "Apprentice", "Apprentice")
    assert (a["Saber"].in_play, a.shields) == (True, [1])


def test_makashi_mastery_arrives(duel):
    a, b = duel(
        holding("Makashi Mastery", blue("Host", upgrade("Old", subtypes="form"))), side(pool="2MD 2RD")
    )
    a.play("Makashi Mastery", "Host", pick("Old", among=["Old", "Makashi Mastery"]), pick("2MD", among="2MD"))
    assert (a.discard, b.pool) == (["Old"], "2RD")


@pytest.mark.parametrize(
    ("hand", "choices", "damage"), [(1, [pick("3RD", among="1MD 3RD"), "Dummy"], 3), (0, [], 0)]
)
def test_makashi_mastery(duel, hand, choices, damage):
    a, b = duel(
        side(blue("Host", card("Makashi Mastery", pool="Sp"), pool="1MD"), hand=hand), side(pool="3RD 1R")
    )
    a.resolve("Sp", *choices)
    assert (a.hand, b.damage) == ([], [damage])


def test_makashi_training(duel):
    a, b = duel(
        side(blue("Host", card("Makashi Training 16085", pool="Sp")), discard="Makashi Mastery"),
        side(pool="2MD 2RD"),
    )
    a.resolve("Sp", YES, "Makashi Mastery")
    assert (b.pool, a.discard, a["Makashi Mastery"].host.name) == ("2RD", ["Makashi Training"], "Host")


def test_general(duel):
    a, _ = duel(side(red("Host", card("General 16092", pool="2R"), pool="3MD")), side(pool="1F"))
    a.use("General", "3R")
    assert (a.resources, a.pool) == (3, "2R")


def test_medal_of_bravery(duel):
    a, _ = duel(side(red("Host", "Medal Of Bravery", upgrade(pool="2R"), pool="1R")), side())
    assert a.pool == "1R 2R"
    a.resolve("1R")
    a.resolve("2R")
    assert a.resources == 4


@pytest.mark.parametrize("recoil", [0, 2])
def test_proton_grenades(duel, recoil):
    a, b = duel(side(red("Host", card("Proton Grenades", pool="1ID"))), side())
    a.resolve("1ID", recoil)
    assert (a.damage, b.damage) == ([recoil], [1 + recoil])


@pytest.mark.parametrize(
    ("control", "choices", "damage"), [(0, [pick("Dummy", among=["Host", "Dummy"])], 1), (1, [], 0)]
)
def test_westar_35_blaster_pistol(duel, control, choices, damage):
    a, b = duel(side(red("Host", "Westar-35 Blaster Pistol")), side(), control=control, turn=0)
    a.activate("Host", *choices)
    assert b.damage == [damage]


def test_amban_blaster_arrives(duel):
    a, b = duel(holding("Amban Blaster"), side(red("Foe", upgrade(pool="3RD"), pool="2MD")))
    a.play("Amban Blaster", pick("2MD", among="2MD"))
    assert b.pool == "3RD"


def test_amban_blaster(duel):
    a, b = duel(side(red("Host", card("Amban Blaster", pool="Sp"))), side(dummy(shields=1)))
    a.resolve("Sp", "Dummy")
    assert (b.damage, b.shields) == ([2], [1])


def test_vibroblade(duel):
    a, b = duel(
        side(red("Host", card("Vibroblade 16105", pool="1MD"), pool="2RD 3MD 1R")), side(dummy(shields=3))
    )
    a.use("Vibroblade", pick("2RD", among="2RD 3MD"), "2RD", "Dummy", "Dummy")
    assert (b.damage, b.shields, a.pool) == ([3], [3], "3MD 1R")


def test_vibroblade_as_a_modifier(duel):
    a, b = duel(side(red("Host", card("Vibroblade 16105", pool="+2MD"), pool="3MD")), side(dummy(shields=3)))
    a.use("Vibroblade", "3MD", "+2MD", "Dummy")
    assert (b.damage, b.shields) == ([5], [3])


def test_vibroblade_resolves_the_other_die_when_its_own_shows_no_melee(duel):
    a, b = duel(side(red("Host", card("Vibroblade 16105", pool="1R"), pool="3MD")), side(dummy(shields=3)))
    a.use("Vibroblade", pick("3MD", among="3MD"), "Dummy")
    assert (b.damage, b.shields, a.pool) == ([3], [3], "1R")


def test_learned_from_my_master_gives_no_second_face(duel):
    a, b = duel(
        holding("Learned From My Master", typed("apprentice", health=1), red(), fallen="Darth Momin"),
        side(pool="1RD"),
    )
    a.play("Learned From My Master")
    b.resolve("1RD", "Apprentice")
    assert (a.aside, a.in_play) == (["Apprentice", "Darth Momin"], ["Red"])
