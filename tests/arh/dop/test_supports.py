"""Display of Power: supports."""

import pytest

from lotcast_duel.testing import YES, card, dummy, pick, side
from tests.swd.dummies import blue, event, holding, red, support, typed, vehicle


def test_scythe(duel):
    a, b = duel(side(card("22012", pool="Sp"), typed("sith", pool="1F"), red(pool="1R")), side(pool="3MD"))
    a.resolve("Sp", "3MD", pick("1F", among="1F"), "3RD")
    assert (a.pool, b.pool) == ("3RD 1R", "-")


def test_executor_follows_a_red_leader(duel):
    a, _ = duel(side("22023", red(subtypes="leader", pool="2R"), blue(subtypes="leader", pool="1R")))
    a.resolve("1R")
    a.resolve("2R", YES, rolls="5ID")
    assert (a.pool, a["Executor"].exhausted) == ("5ID", True)


@pytest.mark.parametrize(
    ("choices", "rolls", "after"),
    [(["Bombard"], "4ID", (2, [])), (["Spend", "Support"], "", (0, ["Support"]))],
)
def test_executor(duel, choices, rolls, after):
    a, b = duel(side("22023", resources=2), side(support()))
    a.use("22023", *choices, rolls=rolls)
    assert (a.pool, a.resources, b.discard) == (rolls, *after)


@pytest.mark.parametrize(("activated", "choices", "pool"), [("Red", [YES], "-"), ("Support", [], "")])
def test_imperial_checkpoint(duel, activated, choices, pool):
    a, b = duel(side(red(), support()), side("22024"))
    a.activate(activated)
    b.choose(*choices)
    assert b.pool == pool


@pytest.mark.parametrize(("held", "exhausted"), [(support(), False), (event(), True)])
def test_seeker_droid(duel, held, exhausted):
    a, b = duel(side("22025", red(pool="1Dc")), side(hand=[held]))
    a.use("22025", "Dummy")
    assert (b.hand, b.damage, a["Seeker Droid"].exhausted) == ([], [1], exhausted)


@pytest.mark.parametrize(("pool", "damage"), [("-", 1), ("- - -", 2)])
def test_stranded(duel, pool, damage):
    a, b = duel(side("22026", red()), side(pool=pool))
    a.end_round("Dummy")
    assert b.damage == [damage]


def test_first_light(duel):
    a, b = duel(holding("22039", "22032", red()), side(hand=1))
    a.play("22039")
    b.passes()
    a.use("22039", rolls="2RD")
    assert (a.hand, b.hand, a.pool) == (["Filler"], [], "2RD")


def test_hylobon_enforcers(duel):
    a, b = duel(side("22040", pool="1MD"), side(pool="3MD 1R"))
    a.activate("22040", pick("3MD", among="3MD"), rolls="Sp 2R")
    b.passes()
    a.resolve("Sp", pick("2R", among="2R 1R"))
    assert b.pool == "1R"


@pytest.mark.parametrize(("rerolled", "shields"), [(["1R", "2R"], 1), (["1R", "2R", "1F"], 2)])
def test_guardians_of_peace(duel, rerolled, shields):
    a, _ = duel(side("22051", red(pool="3Re")), side(pool="1R 2R 1F"))
    a.resolve("3Re", rerolled, YES, "Red")
    assert a.shields == [shields]


def test_morai(duel):
    a, b = duel(side(pool="1MD 3MD"), side("22052", blue(), red()))
    a.resolve("1MD", "Red")
    a.resolve("3MD", "Blue")
    b.choose(YES, "2Sh", "Blue", "Red", rolls="2Sh")
    assert (b.damage, b["Red"].count("charm")) == ([1, 1], 1)


def test_echo_base(duel):
    a, b = duel(side("22064", red(pool="1R")), side(vehicle(pool="-")))
    a.use("22064", "Red", rolls="3RD")
    assert (a.shields, b.pool) == ([3], "3RD")


def test_heras_prototype_b6(duel):
    a, b = duel(side(card("22065", pool="1R", damage=3)), side(support()))
    a.resolve("1R", pick("22065", among=["22065", "Support"]))
    b.passes()
    a.use("22065", 4)
    assert (b.damage, a["Hera's Prototype B6"].damage) == ([4], 0)


def test_phoenix_nest(duel):
    a, b = duel(side("22066"))
    a.use("22066")
    assert (a.aside, b.damage) == (["Phoenix Nest"], [3])


@pytest.mark.parametrize(
    ("ally", "choices", "after"),
    [("spectre", [pick("2R", among="2MD 2R")], (0, "3MD")), ("jedi", [], (1, "2R 3MD"))],
)
def test_chopper(duel, ally, choices, after):
    a, b = duel(side(card("22077", pool="2MD"), typed(ally), resources=1), side(pool="2R 3MD"))
    a.use("22077", *choices)
    assert (a.resources, b.pool) == after


def test_ned_b(duel):
    a, _ = duel(side("22083", red()))
    a.use("22083", "Red")
    assert (a.aside, a.shields) == (["NED-B"], [2])


def test_surprise_tactics(duel):
    a, _ = duel(side("22095"), control=1)
    a.end_round(YES)
    assert (a.aside, a.to_act) == (["Surprise Tactics"], True)


def test_tydirium(duel):
    a, _ = duel(side("22096", red(unique=True), blue()))
    a.activate("22096", pick("Red", among=["Red"]), "Witch")
    assert a["Red"].subtypes == {"witch"}
    a.end_round()
    assert not a["Red"].subtypes


@pytest.mark.parametrize(("captain", "hand", "choices"), [("22100", 0, []), (red(), 1, ["Filler"])])
def test_broken_horn(duel, captain, hand, choices):
    a, _ = duel(side(card("22104", pool="2R1"), captain, hand=hand, resources=1))
    a.use("22104", *choices)
    assert (a.resources, a.hand) == (3, [])


def test_oola(duel):
    a, b = duel(side("22105"), side(red(pool="1MD 2MD 3MD")))
    a.activate("22105", ["Charm", "Reroll"], "Red", ["2MD", "3MD"], rolls="- -")
    assert (b.pool, b["Red"].count("charm")) == ("1MD - -", 1)


def test_kalikori(duel):
    a, b = duel(side(card("22113", shields=2), typed("twilek"), dummy("Kanan Jarrus"), red()))
    for name in ("Twilek", "Kanan Jarrus", "Red"):
        a.activate(name)
        b.passes()
    a.use("22113", "Red", 2)
    assert (a.shields, a["Kalikori"].shields) == ([0, 0, 2], 2)


def test_wuher(duel):
    a, b = duel(side(card("22114", pool="Sp")), side(typed("droid", pool="2R"), red(pool="1R")))
    a.resolve("Sp", "Remove", pick("Gain", among=["Heal", "Gain"]))
    assert (a.resources, b.pool) == (1, "1R")


def test_seeker_droid_stays_exhausted_after_melee(duel):
    a, b = duel(side("22025", card("22045", pool="2Dc")))
    a.use("22025", "2MD", "Dummy", "Dummy")
    assert (b.damage, a["Seeker Droid"].exhausted) == ([3], True)
