"""Spark of Hope: upgrades."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import blue, bounty, curse, support, typed, upgrade, vehicle


@pytest.mark.parametrize(
    ("name", "fitting"),
    [
        ("Ancient Magicks", blue("Fit")),
        ("Talisman of Resurrection", dummy("Fit", subtypes="witch")),
        ("Gauntlet Rockets", dummy("Fit", subtypes="bounty-hunter")),
        ("Niman Mastery", blue("Fit")),
        ("Niman Training", blue("Fit")),
        ("Untamed Power", dummy("Fit", subtypes="apprentice")),
        ("Admiral", dummy("Fit", subtypes="leader")),
    ],
)
def test_play_restrictions(duel, name, fitting):
    a, _ = duel(side(fitting, dummy(), resources=4, hand=name))
    a.play(name, pick("Fit", among=["Fit"]))
    assert a[name].host is a["Fit"]


@pytest.mark.parametrize(
    "name",
    ["0-0-0 Protocol Matrix", "Salvaged Arm", "Communication Module", "Grappling Arm", "Rocket Booster"],
)
def test_droid_mods(duel, name):
    a, _ = duel(
        side(typed("droid"), support("Probe", subtypes="droid"), dummy(), vehicle(), resources=2, hand=name),
        side(typed("droid")),
    )
    a.play(name, pick("Probe", among=["A/Droid", "Probe"]))
    assert a[name].host is a["Probe"]


def test_ancient_magicks(duel):
    a, b = duel(
        side(blue("Own", card("Ancient Magicks", pool="Sp"), exhausted=True)),
        side(dummy("Foe", curse(exhausted=True))),
    )
    a.resolve("Sp", pick("Curse", among=["Curse"]))
    assert (b.damage, a["Curse"].exhausted) == ([1], False)


@pytest.mark.parametrize(("subtype", "left"), [("sith", 1), ("jedi", 2)])
def test_recovered_sith_lightsaber(duel, subtype, left):
    a, b = duel(side(typed(subtype), resources=2, hand="Recovered Sith Lightsaber"), side(dummy(shields=3)))
    a.play("Recovered Sith Lightsaber", "Dummy")
    assert b.shields == [left]


def test_talisman_of_resurrection(duel):
    witch = typed("witch", card("Talisman of Resurrection", pool="Sp"))
    a, _ = duel(side(witch, resources=3, fallen="Mudtrooper"), side(fallen="Hoth Trooper"))
    a.resolve("Sp", pick("Hoth Trooper", among=["Hoth Trooper"]))
    assert (a["Hoth Trooper"].in_play, a.resources) == (True, 0)


def test_crimson_star(duel):
    a, b = duel(side(dummy("Own", upgrade(pool="2R"), pool="1R"), hand="Crimson Star"), side(fallen=dummy()))
    a.play("Crimson Star", "Own")
    b.passes()
    a.use("Crimson Star")
    assert (a.resources, a.pool, a["Crimson Star"].exhausted) == (2, "2R", True)


def test_crimson_star_needs_a_fallen_opponent(duel):
    a, _ = duel(side(hand="Crimson Star", fallen=dummy()))
    assert not a.can("play", "Crimson Star")


def test_mastermind(duel):
    a, b = duel(
        side(dummy("Own", card("Mastermind", pool="Sp"))), side(hand=["Kinship", "Kinship", "Filler"])
    )
    a.resolve("Sp", "Kinship")
    assert (b.aside, b.hand, len(a.seen)) == (["Kinship"] * 2, ["Filler"], 3)


@pytest.mark.parametrize(("subtype", "choices", "pool"), [("trooper", ["2RD"], "2RD"), ("pilot", [], "-")])
def test_tl50_heavy_repeater_turns(duel, subtype, choices, pool):
    a, _ = duel(side(typed(subtype, card("TL-50 Heavy Repeater", pool="-"))))
    a.use("TL-50 Heavy Repeater", *choices)
    assert a.pool == pool


def test_tl50_heavy_repeater_special(duel):
    a, b = duel(side(dummy("Own", card("TL-50 Heavy Repeater", pool="Sp"))))
    a.resolve("Sp", rolls="2RD")
    assert (b.damage, a.pool) == ([1], "2RD")


def test_gauntlet_rockets(duel):
    a, _ = duel(
        side(dummy("Own", card("Gauntlet Rockets", pool="-"))),
        side(dummy("Foe", bounty(), bounty(), curse())),
    )
    a.use("Gauntlet Rockets", "Foe", pick("2RD", among="1RD 2RD 2Dr"))
    assert a.pool == "2RD"


@pytest.mark.parametrize(("rolls", "hits", "damage", "pool"), [("2RD 2RD", 3, 5, ""), ("3RD1", 1, 1, "3RD1")])
def test_pulse_cannon(duel, rolls, hits, damage, pool):
    a, b = duel(side(dummy("Own", card("Pulse Cannon", pool="1RD"))))
    a.use("Pulse Cannon", *["Dummy"] * hits, rolls=rolls)
    assert (b.damage, a.pool) == ([damage], pool)


def test_pulse_cannon_needs_its_die_in_the_pool(duel):
    a, _ = duel(side(dummy("Own", "Pulse Cannon")))
    a.use("Pulse Cannon")
    assert a.pool == ""


@pytest.mark.parametrize(("subtype", "shields"), [("jedi", 2), ("sith", 1)])
def test_jedi_lightsaber(duel, subtype, shields):
    a, _ = duel(side(typed(subtype), resources=2, hand="Jedi Lightsaber"))
    a.play("Jedi Lightsaber", YES)
    assert a.shields == [shields]


def test_sacred_jedi_texts(duel):
    a, _ = duel(
        side(dummy("Own", card("Sacred Jedi Texts", pool="Sp")), typed("jedi"), typed("apprentice"), dummy()),
        side(typed("jedi")),
    )
    a.resolve("Sp", pick("Apprentice", among=["Apprentice", "A/Jedi"]))
    assert (a.hand, a["Sacred Jedi Texts"].host) == (["Filler"], a["Apprentice"])


@pytest.mark.parametrize(("name", "choices"), [("Yoda", [YES]), ("Other", [])])
def test_yodas_lightsaber_shields_yoda(duel, name, choices):
    a, _ = duel(side(dummy(name), resources=1, hand="Yoda's Lightsaber"))
    a.play("Yoda's Lightsaber", *choices)
    assert a.shields == [len(choices)]


@pytest.mark.parametrize(("answer", "damage"), [(YES, 2), (NO, 1)])
def test_yodas_lightsaber_special(duel, answer, damage):
    a, b = duel(side(dummy("Own", card("Yoda's Lightsaber", pool="Sp"), shields=1)), side(dummy(shields=3)))
    a.resolve("Sp", answer, "Dummy")
    assert (b.damage, a.shields) == ([damage], [2 - damage])


@pytest.mark.parametrize(("subtype", "choices", "resources"), [("trooper", [YES], 3), ("pilot", [], 2)])
def test_el16_heavy_field_blaster(duel, subtype, choices, resources):
    a, _ = duel(side(typed(subtype, card("EL-16 Heavy Field Blaster", pool="+1R"), pool="1R")))
    a.resolve("1R +1R", *choices)
    assert a.resources == resources


def test_salvaged_arm(duel):
    a, _ = duel(side(typed("droid", "Salvaged Arm", upgrade(pool="1R"), pool="3R"), pool="2R"))
    a.resolve("2R")
    a.resolve("1R", YES)
    a.resolve("3R")
    assert a.resources == 7


@pytest.mark.parametrize(("worn", "choices", "damage"), [([], [], [1, 2]), (["Tico Pendant"], [2], [2, 1])])
def test_tico_pendant(duel, worn, choices, damage):
    a, _ = duel(side(dummy("Rose", "Tico Pendant"), dummy("Paige", *worn, damage=3)))
    a.use("Tico Pendant", *choices)
    assert a.damage == damage


def test_ewok_bow(duel):
    a, _ = duel(side(typed("ewok", "Ewok Bow"), dummy("Own", "Ewok Bow")))
    assert ["Redeploy" in each.keywords for each in a.cards("Ewok Bow")] == [True, False]


@pytest.mark.parametrize(("name", "choices", "pool"), [("Han Solo", ["Han Solo"], "- -"), ("Other", [], "")])
def test_han_solos_blaster(duel, name, choices, pool):
    a, b = duel(side(dummy(name), resources=3, hand="Han Solo's Blaster"), side(pool="3RD 1ID 1R"))
    a.play("Han Solo's Blaster", name, YES)
    b.choose(pick("1ID", among="3RD 1ID"))
    a.choose(*choices)
    assert (a.pool, b.pool, a.to_act) == (pool, "3RD 1R", True)


@pytest.mark.parametrize(("name", "choices"), [("Han Solo", ["Han Solo's Dice"]), ("Other", [])])
def test_han_solos_dice(duel, name, choices):
    a, _ = duel(side(dummy(name, "Han Solo's Dice")))
    a.activate(name, YES, *choices, rolls="- - 2RD")
    assert (a.pool, a["Han Solo's Dice"].exhausted) == ("2RD -", not choices)


def test_niman_mastery_arrives(duel):
    a, b = duel(
        side(blue("Own", upgrade("Old", subtypes="form")), resources=2, hand="Niman Mastery"),
        side(support(pool="1R"), pool="3RD"),
    )
    a.play("Niman Mastery", "Own", pick("Old", among=["Old", "Niman Mastery"]), pick("3RD", among="3RD"), "-")
    assert (a.discard, b.pool) == (["Old"], "1R -")


def test_niman_mastery_special(duel):
    a, _ = duel(side(blue("Own", card("Niman Mastery", pool="Sp"), upgrade(pool="1R"), pool="-")))
    a.resolve("Sp", "1R", "3MD", "2MD")
    assert a.pool == "3MD 2MD"


def test_niman_training(duel):
    a, _ = duel(
        side(
            blue("Own", card("Niman Training", pool="Sp"), upgrade(pool="-")), blue(), discard="Niman Mastery"
        )
    )
    a.resolve("Sp", "-", "2MD", YES, pick("Own", among=["Own", "Upgrade"]), "3MD")
    assert (a["Niman Mastery"].host, a.discard, a.pool) == (a["Own"], ["Niman Training"], "3MD")


@pytest.mark.parametrize(
    ("affiliation", "choices", "outcome"),
    [("hero", [], ([1], [0], "1R")), ("villain", ["1R"], ([0], [1], "3RD"))],
)
def test_untamed_power(duel, affiliation, choices, outcome):
    a, b = duel(
        side(dummy("Own", card("Untamed Power", pool="Sp"), affiliation=affiliation)), side(pool="3RD 1R")
    )
    a.resolve("Sp", "Dummy", *choices)
    assert (b.shields, b.damage, b.pool) == outcome


def test_admiral_arrives(duel):
    a, _ = duel(
        side(
            typed("leader", exhausted=True),
            vehicle(exhausted=True),
            support(exhausted=True),
            resources=6,
            hand="Admiral",
        )
    )
    a.play("Admiral", YES, pick("Vehicle", among=["Leader", "Vehicle"]))
    assert (a["Vehicle"].exhausted, a.resources) == (False, 0)


@pytest.mark.parametrize("spent", [False, True])
def test_admiral_special(duel, spent):
    a, _ = duel(side(typed("leader", card("Admiral", pool="Sp", exhausted=spent), exhausted=True)))
    a.resolve("Sp")
    assert (a["Leader"].exhausted, a["Admiral"].exhausted) == (spent, True)


@pytest.mark.parametrize(
    ("kind", "die", "pool"), [("character", "1R", "3RD 2R -"), ("support", "2R", "1R 3RD -")]
)
def test_communication_module(duel, kind, die, pool):
    a, _ = duel(side(typed("droid", "Communication Module", type=kind), support(pool="1R"), pool="2R"))
    a.activate("Droid", pick(die, among=die), "3RD")
    assert a.pool == pool


def test_bounty_hunter_mask(duel):
    a, _ = duel(side(dummy("Own", "Bounty Hunter Mask")))
    assert (a["Own"].health, a["Own"].subtypes) == (21, {"bounty-hunter"})


@pytest.mark.parametrize(
    ("face", "dice", "damage"), [("2RD", "2RD", 2), ("+2RD", "1RD +2RD", 3), ("+2RD", "1RD", 0)]
)
def test_dx2_disruptor_blaster_pistol(duel, face, dice, damage):
    a, b = duel(
        side(dummy("Own", card("DX-2 Disruptor Blaster Pistol", pool=face), pool="1RD")),
        side(dummy(shields=3)),
    )
    a.resolve(dice, "Dummy")
    assert b.damage == [damage]


def test_grappling_arm(duel):
    a, b = duel(side(typed("droid", card("Grappling Arm", pool="-"), "Net Trap", curse())))
    a.use("Grappling Arm")
    assert (a.pool, b.discard) == ("", ["Net Trap"])


def test_rocket_booster(duel):
    a, _ = duel(side(typed("droid", "Rocket Booster"), pool="1F"))
    a.use("Rocket Booster", pick("2R", among="2R 2Sh"), "2Sh", "Droid", rolls="2R 2Sh")
    assert (a.resources, a.shields, a.discard) == (2, [2, 0], ["Rocket Booster"])
