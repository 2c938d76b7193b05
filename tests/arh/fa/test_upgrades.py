"""Faltering Allegiances: upgrades."""

import pytest

from lotcast_duel.testing import YES, card, dummy, pick, side
from tests.swd.dummies import blue, holding, mod, red, support, typed, upgrade, vehicle, yellow


@pytest.mark.parametrize(
    ("subtype", "choices", "rolls"), [("inquisitor", [YES], "- - 1R"), ("sith", [], "- -")]
)
def test_inquisitor_lightsaber_rerolls_a_blank(duel, subtype, choices, rolls):
    a, _ = duel(side(typed(subtype, "14011")))
    a.activate(subtype, *choices, rolls=rolls)
    assert (a.pool, a["Inquisitor Lightsaber"].exhausted) == (f"- {rolls.split()[-1]}", bool(choices))


def test_inquisitor_lightsaber_is_rerolled_by_anyone(duel):
    a, b = duel(side(hand=1), side(dummy("Foe", card("14011", pool="+3MD")), hand=1))
    a.use("Inquisitor Lightsaber", "Filler", rolls="1R")
    assert (a.hand, b.hand, b.pool) == ([], ["Filler"], "1R")


def test_sith_warblade(duel):
    a, _ = duel(side(dummy("Host", card("14012", pool="1R"))))
    a.resolve("1R")
    assert (a.damage, a.resources) == ([1], 1)


@pytest.mark.parametrize(("host", "second"), [("14004", True), ("14003", False)])
def test_tarons_lightsaber_is_not_unique_on_him(duel, host, second):
    a, _ = duel(holding("14013", card(host, "14013")))
    assert a.can("play", "14013") is second


@pytest.mark.parametrize(("shields", "damage"), [(3, 1), (2, 0)])
def test_tarons_lightsaber(duel, shields, damage):
    a, b = duel(holding("14013"), side(dummy("Foe", shields=shields)))
    a.play("14013", "Foe")
    assert (b.shields, b.damage) == ([0], [damage])


@pytest.mark.parametrize(
    ("subtype", "shields", "choices", "rolls", "left"),
    [
        ("trooper", 0, [YES], "1Dr", 0),
        ("trooper", 0, [YES], "-", 1),
        ("trooper", 1, [], "", 1),
        ("spy", 0, [], "", 1),
    ],
)
def test_riot_baton_strikes_back(duel, subtype, shields, choices, rolls, left):
    a, b = duel(side(pool="1ID", resources=1), side(typed(subtype, "14020", shields=shields)))
    a.resolve("1ID")
    b.choose(*choices, rolls=rolls)
    assert (a.resources, b.pool) == (left, "")


@pytest.mark.parametrize(
    ("choices", "after"),
    [
        (["Deal", pick("Dummy", among=["Host", "Dummy"])], ([0, 3], "1R 2R 1F")),
        (["Remove", pick("2R", among="1R 2R")], ([0, 0], "1R 1F")),
    ],
)
def test_riot_baton(duel, choices, after):
    a, b = duel(
        side(dummy("Host", card("14020", pool="Sp"))),
        side(dummy("Star", upgrade(pool="2R"), unique=True, pool="1R"), pool="1F"),
    )
    a.resolve("Sp", *choices)
    assert (b.damage, b.pool) == after


def test_kyuzo_petar(duel):
    a, b = duel(
        side(yellow("Host", card("14029", pool="+3MD"), pool="+1MD")),
        side(red("Foe", card("14029", pool="+2MD"))),
    )
    assert not a.can("resolve", "1MD")
    a.resolve("3MD +1MD", "Foe")
    assert (b.damage, b.can("resolve")) == ([4], False)


def test_kyuzo_petar_still_modifies(duel):
    a, b = duel(side(yellow("Host", card("14029", pool="+3MD"), pool="1MD")))
    a.resolve("1MD +3MD", "Dummy")
    assert b.damage == [4]


def test_bd1_moves(duel):
    a, _ = duel(side(dummy("Old", "14036", subtypes="jedi"), typed("jedi"), dummy()), side(typed("jedi")))
    a.use("BD-1", pick("Jedi", among=["A/Jedi"]))
    assert a["BD-1"].host is a["Jedi"]


def test_bd1(duel):
    a, _ = duel(side(dummy("Host", card("14036", pool="Sp"), damage=3)))
    a.resolve("Sp")
    assert a.damage == [1]


@pytest.mark.parametrize(
    ("host", "shown", "choices", "pool"),
    [
        ("14031", "-", ["1Sh", YES], "1Sh -"),
        ("14031", "-", ["2MD"], "2MD"),
        ("14032", "1Sh", [YES], "1Sh -"),
        ("14032", "", [], ""),
    ],
)
def test_cal_kestis_lightsaber(duel, host, shown, choices, pool):
    a, _ = duel(side(card(host, card("14037", pool=shown))))
    a.use("Cal Kestis' Lightsaber", *choices)
    assert a.pool == pool


def test_force_repulse(duel):
    jedi = typed("jedi", card("14038", pool="Sp"), pool="1R")
    a, b = duel(
        side(jedi, pool="1F"),
        side(dummy("Foe", upgrade(pool="2R"), pool="2MD 3MD"), dummy("Blank", pool="-")),
    )
    a.resolve("Sp")
    assert (a.pool, b.pool, a.damage, b.damage) == ("1R -", "- - 2R -", [0, 1], [2, 0])


def test_jaro_tapals_lightsaber_gives_way(duel):
    a, _ = duel(holding("14037", dummy("Old", "14039"), dummy("New")))
    a.play("14037", "New")
    assert a.discard == ["Jaro Tapal's Lightsaber"]


@pytest.mark.parametrize(("host", "redeploys"), [("Jaro Tapal", True), ("Other", False)])
def test_jaro_tapals_lightsaber_redeploys_from_him(duel, host, redeploys):
    a, _ = duel(side(dummy(host, "14039")))
    assert ("Redeploy" in a["Jaro Tapal's Lightsaber"].keywords) is redeploys


def test_jaro_tapals_lightsaber(duel):
    a, _ = duel(side(dummy("Host", "14039"), dummy(), hand=["14037", upgrade()]))
    a.use("Jaro Tapal's Lightsaber")
    assert (a["Cal Kestis' Lightsaber"].host, a.discard) == (a["Host"], ["Jaro Tapal's Lightsaber"])


@pytest.mark.parametrize(("host", "damage"), [("Cassian Andor", 3), ("Other", 1)])
def test_cassians_blaster(duel, host, damage):
    a, b = duel(side(dummy(host, card("14046", pool="2RD"))), side(dummy(shields=2)))
    a.use("Cassian's Blaster", "Dummy")
    assert b.damage == [damage]


def test_cassians_blaster_needs_ranged_damage(duel):
    a, _ = duel(side(dummy("Host", card("14046", pool="1R"))))
    a.use("Cassian's Blaster")
    assert a.pool == "1R"


@pytest.mark.parametrize(
    ("host", "choices", "after"), [("Jyn Erso", ["Resolve"], ("", 1)), ("Other", [], ("1R", 0))]
)
def test_jyn_ersos_blaster(duel, host, choices, after):
    a, _ = duel(holding("14047", red(host), dummy(), resources=3))
    a.play("14047", pick(host, among=[host]), "Roll", *choices, rolls="1R")
    assert (a.pool, a.resources) == after


def test_jyn_ersos_blaster_activates(duel):
    a, _ = duel(holding("14047", red(), dummy("Ally")))
    a.play("14047", "Activate", pick("Ally", among=["Red", "Ally"]), rolls="2R")
    assert a.pool == "2R"


def test_master_of_disguise(duel):
    a, b = duel(
        holding("14048", typed("spy"), pool="1F", resources=3),
        side(typed("jedi pilot", pool="2R"), vehicle(pool="1R")),
    )
    a.play("14048", pick("Spy", among=["Spy"]), "Jedi Pilot")
    assert a["Spy"].subtypes == {"spy", "jedi", "pilot"}
    b.passes()
    a.activate("Spy", rolls="1Dr Sp1")
    b.passes()
    a.resolve("Sp1", pick("2R", among="1Dr 2R"))
    assert (a.resources, b.pool) == (2, "1R")


def test_shii_cho_mastery_disarms(duel):
    a, b = duel(
        holding("14069", blue("Blue", upgrade("Form", subtypes="form")), red()),
        side(dummy("Foe", upgrade("Gun", subtypes="weapon"), upgrade())),
    )
    a.play(
        "14069", pick("Blue", among=["Blue", "Form"]), pick("Form", among=["Form", "Shii-Cho Mastery"]), YES
    )
    assert (a.resources, a.discard, b.discard) == (1, ["Form"], ["Gun"])


def test_shii_cho_mastery(duel):
    a, b = duel(
        side(blue("Blue", card("14069", pool="Sp"), pool="1R")), side(dummy(pool="3RD", sides="3RD 1ID 1F -"))
    )
    a.resolve("Sp", pick("-", among="1F -"), pick("1R", among="1R"), pick("3MD", among="1MD 2MD 3MD"))
    assert (a.pool, b.pool) == ("3MD", "-")


def test_shii_cho_mastery_needs_damage_to_turn(duel):
    a, _ = duel(side(blue("Blue", card("14069", pool="Sp"), pool="1R")))
    a.resolve("Sp")
    assert a.pool == "1R"


def test_shii_cho_training(duel):
    a, b = duel(
        side(blue("Blue", card("14070", pool="Sp")), blue("Other"), discard="14069"), side(pool="3RD 1R")
    )
    a.resolve("Sp", pick("3RD", among="3RD"), "-", YES)
    assert (b.pool, a["Shii-Cho Mastery"].host, a.discard) == ("- 1R", a["Blue"], ["Shii-Cho Training"])


@pytest.mark.parametrize(("damage", "after"), [(0, (1, [])), (1, (0, ["Proton Bombs"]))])
def test_proton_bombs(duel, damage, after):
    a, b = duel(side(vehicle("Ship", card("14074", pool="4ID", damage=damage))))
    a.resolve("4ID")
    assert ((a["Proton Bombs"].damage, a.discard), b.damage) == (after, [4])


@pytest.mark.parametrize(("mode", "after"), [("Remove 1 damage", (0, 0)), ("Add 1 resource", (1, 1))])
def test_r3_astromech(duel, mode, after):
    a, _ = duel(side(vehicle("Ship", "14075", mod(damage=1)), support(), resources=1))
    modes = ["Add 1 damage", "Add 1 resource", "Add 1 shield", "Remove 1 damage"]
    a.use("R3 Astromech", pick("Mod", among=["Ship", "R3 Astromech", "Mod"]), pick(mode, among=modes))
    assert (a["Mod"].damage, a["Mod"].count("resource")) == after
    assert (a.resources, a["R3 Astromech"].exhausted) == (0, True)


@pytest.mark.parametrize("code", ["14074", "14075"])
def test_mods_go_on_your_vehicle_supports(duel, code):
    a, _ = duel(holding(code, vehicle("Ship"), support()), side(vehicle()))
    a.play(code, pick("Ship", among=["Ship"]))
    assert len(a["Ship"].upgrades) == 1


@pytest.mark.parametrize(("host", "left"), [("Yellow", 3), ("Red", 2)])
def test_vibrosword_cost(duel, host, left):
    a, _ = duel(holding("14086", yellow(), red()))
    a.play("14086", host)
    assert a.resources == left


@pytest.mark.parametrize(
    ("unique", "elite", "damage"), [(False, False, 0), (True, False, 1), (False, True, 1), (True, True, 2)]
)
def test_vibrosword(duel, unique, elite, damage):
    a, b = duel(side(dummy("Host", card("14086", pool="0MD"), unique=unique, elite=elite)))
    a.resolve("0MD", *["Dummy"] * bool(damage))
    assert b.damage == [damage]


@pytest.mark.parametrize("kept", ["2MD", "3MD"])
def test_stolen_datapad_saves_one_of_several(duel, kept):
    a, b = duel(holding("Quick Escape"), side(typed("spy", "14090", pool="2MD 3MD")))
    a.play("Quick Escape", ["2MD", "3MD"])
    b.choose(pick(kept, among="2MD 3MD"))
    assert (b.pool, b.discard) == (kept, ["Stolen Datapad"])


def test_stolen_datapad_ignores_your_own_removal(duel):
    a, _ = duel(holding("14034", typed("jedi spy", "14090", pool="-")))
    a.play("14034")
    assert (a.pool, a["Stolen Datapad"].in_play) == ("", True)


@pytest.mark.parametrize(
    ("code", "fitting"), [("14038", typed("jedi")), ("14070", blue()), ("14090", typed("scoundrel"))]
)
def test_hosts_are_restricted(duel, code, fitting):
    a, b = duel(holding(code, fitting), holding(code))
    a.play(code)
    assert not b.can("play", code)


def test_dl18_blaster(duel):
    a, b = duel(side(dummy("Host", card("14059", pool="3RD1"), pool="1RD")))
    assert not a.can("resolve", "DL-18 Blaster")
    a.resolve(["1RD", "3RD1"], "Dummy")
    assert b.damage == [4]


def test_dl18_blaster_alone_has_its_cost(duel):
    a, b = duel(side(dummy("Host", card("14059", pool="3RD1")), resources=1))
    a.resolve("3RD1", "Dummy")
    assert (a.resources, b.damage) == (0, [3])


def test_saws_rocket_launcher(duel):
    a, b = duel(
        side(dummy("Host", card("14060", pool="+3ID"), pool="1ID"), dummy("Ally"), dummy("Well")),
        side(dummy(damage=1)),
    )
    a.resolve("1ID")
    assert a.pool == "+3ID"
    b.passes()
    a.use("Saw's RPS-6 Rocket Launcher", {"Host": 2, "Ally": 1})
    assert (a.damage, b.damage, a.pool) == ([2, 1, 0], [5], "")


def test_saws_rocket_launcher_cannot_modify(duel):
    a, b = duel(side(dummy("Host", card("14060", pool="+3ID"), pool="1ID +1ID")))
    a.resolve("1ID +1ID")
    assert b.damage == [2]


@pytest.mark.parametrize(("team", "cost"), [([red(), blue()], 3), ([red(), red(), red(), blue(), blue()], 1)])
def test_pirate_slugthrower_cost(duel, team, cost):
    a, _ = duel(holding("14089", *team), side(red()))
    a.play("14089", "Blue")
    assert a.resources == 6 - cost


def test_pirate_slugthrower_cannot_be_discarded(duel):
    a, b = duel(side(card("14068", tokens={"resource": 9})), side(dummy("Foe", "14089")))
    a.use("Prescient Leap")
    assert b["Pirate Slugthrower"].in_play
