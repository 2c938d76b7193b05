"""Display of Power: upgrades."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import blue, event, holding, red, support, typed, upgrade, vehicle, yellow


@pytest.mark.parametrize(
    ("code", "fitting"),
    [
        *((code, {"color": "blue"}) for code in ("22014", "22054", "22088", "22089")),
        ("22028", {"color": "red"}),
        ("22080", {"unique": True}),
        ("22081", {"color": "yellow"}),
    ],
)
def test_play_restrictions(duel, code, fitting):
    a, _ = duel(holding(code, dummy("Fits", **fitting), dummy("Other")))
    a.play(code, pick("Fits", among=["Fits"]))
    assert len(a["Fits"].upgrades) == 1


@pytest.mark.parametrize(
    ("code", "fitting"), [("22013", {"subtypes": "inquisitor"}), ("22115", {"unique": True})]
)
def test_redeploy_depends_on_the_host(duel, code, fitting):
    a, _ = duel(side(dummy("Fits", code, **fitting), dummy("Other", code)))
    assert ["Redeploy" in each.upgrades[0].keywords for each in a.player.characters] == [True, False]


@pytest.mark.parametrize(
    ("roll", "choices", "damage"), [("2MD", ["2MD", "Dummy"], 4), ("2MD", [NO], 2), ("-", [], 2)]
)
def test_double_bladed_lightsaber(duel, roll, choices, damage):
    a, b = duel(side(red("Red", card("22013", pool="2MD"))))
    a.resolve("2MD", "Dummy", *choices, rolls=roll)
    assert (b.damage, a.pool, a["Double-Bladed Lightsaber"].exhausted) == ([damage], "", True)


@pytest.mark.parametrize(("taken", "choices", "damage"), [(["1F", "2R"], [YES, "Red"], 2), (["-"], [], 0)])
def test_force_retaliation(duel, taken, choices, damage):
    theirs = blue("Blue", card("22014", pool="2R"), upgrade(pool="-"), pool="1F")
    a, b = duel(holding("22009", red(), blue("Mine", pool="1MD")), side(theirs))
    a.play("22009", taken)
    b.choose(*choices)
    assert a.damage == [damage, 0]


def test_light_repeating_blaster(duel):
    a, b = duel(side(yellow("Yellow", "22027")), side(red(), blue()))
    a.activate("Yellow", "Spi1", "Red", pick("Blue", among=["Yellow", "Blue"]), rolls="- Spi1 2ID")
    assert (a.damage, b.damage, a.pool) == ([1], [2, 1], "- 2ID")


def test_military_strategist(duel):
    a, b = duel(side(red("Red", card("22028", pool="+1ID"), pool="1MD 2MD 1R")), side(pool="1RD"))
    a.use("22028")
    assert b.damage == [2]


@pytest.mark.parametrize(("pool", "damage"), [("1MD", 2), ("1R", 1)])
def test_dauntless(duel, pool, damage):
    a, b = duel(side(red("Red", card("22041", pool="Sp"))), side(blue(pool=pool, shields=1)))
    a.resolve("Sp", "Blue")
    assert b.damage == [damage]


def test_vambrace_flame_thrower_spreads(duel):
    a, b = duel(side(red("Red", card("22042", pool="4MD1")), resources=1))
    a.resolve("5ID1")
    assert (b.damage, a.resources) == ([5], 0)


@pytest.mark.parametrize(("pile", "burned"), [([support()], True), ([], False)])
def test_vambrace_flame_thrower(duel, pile, burned):
    a, b = duel(side(red("Red", card("22042", pool="Sp")), discard=pile), side(support(), vehicle()))
    a.resolve("Sp")
    assert (b.discard, a["Vambrace Flame Thrower"].in_play) == (["Support"] * burned, not burned)


def test_jedi_cloak(duel):
    a, _ = duel(holding("22053", red("Red", upgrade(), upgrade(), upgrade())))
    a.play("22053", "Red")
    assert (a.shields, len(a["Red"].upgrades)) == ([1], 4)


def test_lukes_teachings(duel):
    a, b = duel(side(blue("Blue", "22054")))
    a.activate("Blue", rolls="- 2Sh")
    b.passes()
    a.resolve("2MD", "Dummy")
    assert (a.hand, b.damage) == (["Filler"], [2])


@pytest.mark.parametrize(
    ("owner", "choices", "damage"), [("Obi-Wan Kenobi", [YES, "Obi-Wan Kenobi"], 1), ("Other", [], 2)]
)
def test_obi_wan_kenobis_lightsaber(duel, owner, choices, damage):
    a, _ = duel(side(dummy(owner, card("22055", pool="1R"), damage=2)))
    a.resolve("1R", *choices)
    assert a.damage == [damage]


@pytest.mark.parametrize(
    ("owner", "choices", "after"), [("22056", [NO], ([0], [1])), ("22001", [], ([1], [0]))]
)
def test_aayla_securas_lightsaber(duel, owner, choices, after):
    a, b = duel(side(card(owner, "22067")), side(hand=4))
    a.use(owner, *choices, YES)
    assert (a.shields, b.damage) == after


@pytest.mark.parametrize(("owner", "choices", "shields"), [("Leia Organa", ["Dummy"], 2), ("Other", [], 0)])
def test_lo_la59(duel, owner, choices, shields):
    a, b = duel(holding("22068", dummy(owner)), side(deck=[event(), "Filler"]))
    a.play("22068", *choices)
    b.passes()
    a.use("22068", "Event")
    assert (b.shields, b.deck) == ([shields], ["Filler", "Event"])


def test_beskar_hammer(duel):
    a, b = duel(side(red("Red", card("22079", pool="2MD"))), side(blue(pool="3MD"), support(pool="1R")))
    a.resolve("2MD", "Blue", pick("3MD", among="3MD"), "-")
    assert b.pool == "- 1R"


def test_renowned(duel):
    a, _ = duel(side(red("Red", card("22080", pool="+1*"), pool="1R"), blue(pool="2R")))
    with pytest.raises(AssertionError, match="not on offer"):
        a.resolve("2R +1*")
    a.resolve("1R +1*")
    assert a.resources == 4


def test_street_smart(duel):
    a, b = duel(side(pool="1R"), side(yellow("Yellow", "22081", pool="2R 1F"), red(pool="1R")))
    a.resolve("1R")
    b.choose(YES, pick("2R", among="2R"))
    assert (b.resources, b["Street Smart"].exhausted) == (3, True)


def test_absorb_energy(duel):
    a, b = duel(side(pool="1MD"), side(blue("Blue", card("22088", pool="0R"), shields=1)))
    a.resolve("1MD", "Blue")
    b.choose("0R")
    assert b.resources == 1


def test_force_sense_removes_a_die(duel):
    a, b = duel(holding("22089", blue()), side(pool="3MD"))
    a.play("22089", "3MD")
    assert b.pool == ""


def test_force_sense(duel):
    a, b = duel(side(blue("Blue", card("22089", pool="Sp"))), side(red(pool="2RD"), yellow(pool="3MD")))
    a.resolve("Sp", pick("Red", among=["Red", "Yellow"]), ["3MD"], YES, rolls="- 2R")
    assert (a.pool, b.pool, a["Force Sense"].exhausted) == ("2R", "-", True)


def test_training_lightsaber(duel):
    pile = [upgrade("Old Lightsaber", cost=1), upgrade()]
    a, b = duel(side(red("Red", card("22090", pool="Sp")), discard=pile))
    a.resolve(
        "Sp", "Dummy", YES, pick("Old Lightsaber", among=["Old Lightsaber"]), "Old Lightsaber", rolls="3MD"
    )
    assert (b.damage, a.aside, a.pool) == ([1], ["Training Lightsaber"], "3MD")


@pytest.mark.parametrize(("pool", "choices", "damage"), [("+2RD", ["Blue"], 1), ("1F", [], 0)])
def test_se14r_light_blaster(duel, pool, choices, damage):
    a, b = duel(side(red("Red", card("22098", pool=pool))), side(blue(shields=1)))
    a.use("22098", *choices)
    assert (b.damage, len(a.player.pool)) == ([damage], 1 - damage)


@pytest.mark.parametrize(("subtype", "ranged"), [("scoundrel", True), ("jedi", False)])
def test_e851_blaster_pistol(duel, subtype, ranged):
    a, _ = duel(side(typed(subtype, card("22106", pool="2ID"))))
    assert a.can("resolve", "2RD") == ranged


def test_mk_sniper_rifle(duel):
    a, b = duel(side(red("Red", card("22115", pool="1F")), hand=1), side(pool="1Re"))
    a.reroll(["1F"], "Filler", rolls="1R")
    assert a.shields == [0]
    b.resolve("1Re", ["1R"], rolls="2RD")
    assert a.shields == [1]
