"""Display of Power: characters."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import blue, bounty, event, holding, red, support, typed, upgrade, vehicle, yellow


def test_darth_vader_punishes_a_removal_once(duel):
    a, b = duel(
        side(blue(), hand=["22010", "Filler", "Filler"], resources=2), side(card("22001", pool="2MD 1R"))
    )
    a.play("22010", "2MD")
    assert (a.hand, b.pool) == (["Filler"], "")


@pytest.mark.parametrize(("hand", "damage"), [(4, 0), (3, 1), (0, 2)])
def test_darth_vader(duel, hand, damage):
    a, b = duel(side("22001"), side(hand=hand))
    a.use("22001")
    assert b.damage == [damage]


@pytest.mark.parametrize(("theirs", "mine"), [("3MD", "1R"), ("-", "Sp")])
def test_fifth_brother_forces_a_blank(duel, theirs, mine):
    a, b = duel(side("22002"), side(red(pool=theirs), support(pool="1F")))
    a.activate("22002", rolls="1R")
    assert (a.pool, b.pool) == (mine, "- 1F")


def test_fifth_brother(duel):
    a, b = duel(side(card("22002", pool="Sp")), side(pool="- 1R"))
    a.resolve("Sp", "Dummy", pick("-", among="-"))
    assert (b.damage, b.pool) == ([2], "1R")


@pytest.mark.parametrize(("activated", "free"), [("Red", False), ("Blue", True)])
def test_reva(duel, activated, free):
    a, b = duel(side("22003", yellow()), side(red(), blue()), round=0)
    a.choose(pick("Red", among=["Red", "Blue"]))
    a.passes()
    b.activate(activated)
    assert (a.can("activate", "Yellow"), a.can("claim")) == (free, free)
    a.activate("22003", "1R", rolls="1R")
    assert (a.resources, a.pool) == (1, "")


def test_the_son(duel):
    son = card("22004", elite=True, tokens={"resource": 5})
    a, b = duel(side(son, hand=[upgrade(color="blue", subtypes="ability")]))
    a.play("Upgrade")
    b.passes()
    a.use("22004")
    b.passes()
    assert (len(a["The Son"].dice), a["The Son"].count("resource"), a.can("use")) == (3, 3, False)


@pytest.mark.parametrize(("color", "cost", "damage"), [("red", 1, 1), ("red", 0, 0), ("blue", 1, 0)])
def test_gar_saxon(duel, color, cost, damage):
    a, b = duel(holding([event(color=color, cost=cost)], "22015"), side(dummy(shields=1)))
    a.play("Event")
    assert (b.damage, b.shields) == ([damage], [1])


def test_general_kalani(duel):
    a, b = duel(side("21068"), side("22016"))
    a.use("21068", "Draw")
    b.choose("Dummy")
    a.end_round()
    assert (a.damage, len(a.hand)) == ([1], 5)


@pytest.mark.parametrize(("elite", "damage"), [(False, 1), (True, 2)])
def test_nute_gunray(duel, elite, damage):
    a, b, c = duel(side(card("22017", elite=elite)), side(), side())
    a.end_round()
    b.choose("Dummy")
    c.choose(NO)
    assert ([len(each.hand) for each in (a, b, c)], b.damage, c.player.hand_size) == ([5, 5, 4], [damage], 5)


@pytest.mark.parametrize(
    ("choices", "gone", "drawn"), [(["a deck", "B"], "Filler", 0), (["a hand"], "Support", 1)]
)
def test_tiaan_jerjerrod(duel, choices, gone, drawn):
    a, b = duel(side("22018", pool="1R 1F"), side(hand=[support()]))
    a.use("22018", *choices)
    assert (a.pool, b.discard, len(a.hand)) == ("1F", [gone], drawn)


def test_ig_rm_thug_droid(duel):
    a, b = duel(
        side(typed("scoundrel"), pool="1MD"), side(card("22029", damage=6), typed("scoundrel"), red())
    )
    a.resolve("1MD", "22029")
    b.activate("Scoundrel", rolls="1F 2MD")
    assert b.pool == "1F 2MD"


def test_jabba_the_hutt(duel):
    a, _ = duel(side(card("22030", pool="-"), typed("bounty-hunter"), red()), side(typed("scoundrel")))
    a.use("22030", pick("Jabba the Hutt", among=["Jabba the Hutt", "Bounty-Hunter"]), rolls="2F")
    assert a.pool == "2F"


def test_maul_draws_once(duel):
    a, _ = duel(side("22031", pool="1MD 2MD"))
    a.resolve("1MD", "Maul", YES)
    a.resolve("2MD", "Maul")
    assert a.hand == ["Filler"]


@pytest.mark.parametrize(("mine", "theirs", "damage"), [(3, 1, 2), (0, 5, 4)])
def test_maul(duel, mine, theirs, damage):
    a, b = duel(side("22031", hand=mine), side(hand=theirs), round=0)
    a.use("22031")
    assert (b.damage, a["Maul"].colors) == ([damage], {"yellow", "blue"})


def test_qira(duel):
    a, b = duel(side(card("22032", tokens={"charm": 1}), red(pool="1MD 2MD")))
    a.resolve("1MD", "Red")
    assert a.resources == 0
    b.passes()
    a.use("22032")
    b.passes()
    a.resolve("2MD", "22032")
    assert (a.damage, a.resources) == ([3, 1], 1)


@pytest.mark.parametrize(("elite", "rolls"), [(False, "2RD"), (True, "2RD 3MD")])
def test_rook_kast(duel, elite, rolls):
    a, _ = duel(side(card("22033", elite=elite)))
    a.activate("22033", rolls=rolls)
    assert a.pool == rolls


@pytest.mark.parametrize(("code", "ally"), [("22033", "sith"), ("22072", "jedi"), ("22072", "apprentice")])
def test_guardians_of_a_subtype(duel, code, ally):
    seats = duel(side(code, typed(ally)), side(code))
    assert [each.player.characters[0].number("Guardian") for each in seats] == [1, None]


def test_xian(duel):
    a, b = duel(side(card("22034", upgrade()), red(pool="3MD")), side(dummy(shields=1)))
    a.activate("22034", pick("2MD", among="+2MD 2MD"), "Dummy", rolls="+2MD 2MD")
    assert (a.pool, b.damage) == ("3MD +2MD", [1])


@pytest.mark.parametrize(
    ("color", "choices", "after"),
    [
        ("blue", ["Dummy"], ([2], [0], "1R")),
        ("red", ["Dummy"], ([0], [2], "1R")),
        ("yellow", ["1R", "-"], ([0], [0], "-")),
        ("gray", [], ([0], [0], "1R")),
    ],
)
def test_kanan_jarrus(duel, color, choices, after):
    deck = ["Filler", support(cost=2), event(color=color, cost=1), vehicle()]
    a, b = duel(side(card("22043", pool="Sp"), deck=deck, resources=1), side(pool="1R"))
    a.resolve("Sp", pick("Event", among=["Filler", "Event"]), *choices)
    assert (b.shields, b.damage, b.pool, a.resources) == (*after, 0)


@pytest.mark.parametrize(("roll", "choices", "theirs"), [("2MD", ["-"], "-"), ("2F", [], "1R")])
def test_luke_skywalker_senses_danger(duel, roll, choices, theirs):
    a, b = duel(side("22044"), side(pool="1R"))
    a.activate("22044", *choices, rolls=roll)
    assert b.pool == theirs


@pytest.mark.parametrize(
    ("exhausted", "choices", "after"),
    [(False, ["Deal", "Dummy"], ([2], [0])), (False, ["Give", "Dummy"], ([0], [2])), (True, [], ([0], [0]))],
)
def test_luke_skywalker(duel, exhausted, choices, after):
    a, b = duel(side(card("22044", upgrade(exhausted=exhausted), pool="Sp")))
    a.resolve("Sp", *choices, YES, rolls="2F")
    assert (b.damage, b.shields, a.pool, a["Upgrade"].exhausted) == (*after, "2F", True)


def test_obi_wan_kenobi_guards_and_strikes(duel):
    a, b = duel(side("22045"), side(pool="1RD 2RD"))
    a.activate("22045", ["1RD", "2RD"], rolls="2Dc")
    b.passes()
    a.resolve("2MD", "Dummy")
    assert (a.damage, b.pool, b.damage) == ([3], "", [2])


def test_obi_wan_kenobi(duel):
    a, b = duel(side(card("22045", pool="-")), side(red("Red", upgrade(pool="2RD"), pool="3MD")))
    a.use("22045", "Red", pick(["2RD"], among="2RD 3MD"), rolls="-")
    assert (b.shields, b.pool) == ([1], "3MD -")


def test_the_daughter_heals(duel):
    a, _ = duel(side(card("22046", damage=2), red(), hand=[upgrade(color="blue", subtypes="ability")]))
    a.play("Upgrade", "Red", "The Daughter")
    assert a.damage == [1, 0]


@pytest.mark.parametrize(("choice", "damage"), [("Red", 1), (NO, 2)])
def test_the_daughter(duel, choice, damage):
    a, b = duel(side(card("22046", damage=1)), side(red(damage=2, tokens={"charm": 1})))
    a.use("22046", "Red", pick(choice, among=["Red"]))
    assert (b.discard, b.damage) == (["Filler"], [damage])


def test_tera_sinube(duel):
    a, b = duel(side("22047", blue(pool="2R")), side(pool="3MD 2MD 1MD"))
    a.use("22047", ["3MD", "2MD"], pick(["3RD"], among="3RD 1F"), rolls="3RD 1F -")
    assert (a.pool, a.resources, b.pool) == ("", 0, "- 1F 1MD")


def test_jun_sato(duel):
    a, b = duel(side("22057", vehicle()), side(support(subtypes="capital-ship")))
    a.use("22057", "Jun Sato", YES, rolls="2R 1RD")
    assert (b.pool, a.pool, a.shields) == ("2R", "1RD", [1])


@pytest.mark.parametrize(("claimer", "after"), [(0, ([0], [1])), (1, ([1], [0]))])
def test_fenn_rau(duel, claimer, after):
    a, b = duel(side("22058"), turn=claimer)
    (a, b)[claimer].claim()
    a.end_round()
    assert (a.shields, b.damage) == after


def test_hera_syndulla(duel):
    a, b = duel(side("22059", vehicle(pool="-", cost=1)), side(support(cost=2, damage=1)))
    a.activate("22059", ["Damage a", "Piloting"], "Support", NO, rolls="1R")
    b.passes()
    a.use("22059", pick("Support", among=["Support"]))
    assert (a.pool, b.discard) == ("1R", ["Support"])


def test_tala_durith_falls(duel):
    a, _ = duel(side(red(pool="1MD"), blue()), side(card("22060", damage=9), yellow()))
    a.resolve("1MD", "22060")
    assert a.damage == [1, 1]


def test_tala_durith(duel):
    a, b = duel(side(card("22060", pool="Sp")), side(hand=[event(), support()]))
    a.resolve("Sp")
    assert (b.hand, b.discard) == (["Support"], ["Event"])


def test_cham_syndulla(duel):
    a, b = duel(side(card("22069", tokens={"resource": 3})), side(pool="2R"), turn=1)
    b.resolve("2R")
    a.use("22069", 3)
    a.end_round()
    assert (b.damage, a["Cham Syndulla"].count("resource")) == ([3], 1)


@pytest.mark.parametrize(
    ("roll", "choices", "after"), [("2Re", [[]], ("2MD", [])), ("1R", [], ("1R", ["Filler"]))]
)
def test_ezra_bridger(duel, roll, choices, after):
    a, b = duel(side("22070"), side(hand=1), round=0)
    a.activate("22070", rolls=roll)
    b.passes()
    a.use("22070", *choices, rolls="2MD" if choices else "")
    assert (a.pool, b.hand, a["Ezra Bridger"].colors) == (*after, {"yellow", "blue"})


@pytest.mark.parametrize(("roll", "gained"), [("2R", 2), ("-", 0)])
def test_han_solo(duel, roll, gained):
    a, b = duel(
        side("22071"), side(red(tokens={"charm": 2}), hand=[support(cost=3), vehicle(cost=4), event()])
    )
    a.use("22071", pick("Support", among=["Support"]), rolls=roll)
    assert (a.resources, a.pool, len(b.hand)) == (gained, "", 3)


def test_kawlan_roken(duel):
    a, _ = duel(side("22072", red(damage=2)))
    a.use("22072", pick("Red", among=["Red", "Kawlan Roken"]), {"Kawlan Roken": 1})
    assert a.damage == [1, 1]


def test_embo_blocks(duel):
    a, b = duel(side(pool="3MD"), side(card("22101", pool="2Dr")))
    a.resolve("3MD", "Embo")
    b.choose("Embo", "Embo")
    assert (b.damage, b.pool) == ([1], "")


def test_embo(duel):
    a, b = duel(side(card("22101", pool="2RD")), side(red("Red", bounty()), blue()))
    a.use("22101", pick("Red", among=["Red"]))
    assert b.damage == [3, 0]


def test_max_rebo(duel):
    a, b = duel(side("22108"), side(red(pool="3MD", tokens={"charm": 1})))
    a.use("22108", "Max Rebo")
    assert (a.shields, b.pool, b["Red"].count("charm")) == ([3], "3MD", 0)
