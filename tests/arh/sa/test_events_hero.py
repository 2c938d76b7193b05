"""Seeking Answers: hero events."""

import pytest

from lotcast_duel.testing import YES, dummy, pick, side
from tests.swd.dummies import blue, event, holding, red, support, typed, upgrade, vehicle, yellow


def test_in_harmony(duel):
    a, b = duel(side(pool="1Sh Sp", discard="21047", resources=1), holding("21047", pool="1Sh 2R 3MD"))
    a.play("21047", pick("2R", among="1Sh 2R"))
    assert (a.resources, a.aside, b.pool, b.can("play")) == (0, ["In Harmony"], "1Sh 3MD", False)


def test_lukes_offer_plays_a_weapon(duel):
    a, _ = duel(holding("21048", discard=[upgrade("Gun", subtypes="weapon", cost=1), upgrade()], resources=0))
    a.play("21048", "Play", pick("Gun", among=["Gun"]))
    assert a["Gun"].in_play


@pytest.mark.parametrize(("hero", "shields"), [(yellow, 2), (red, 1)])
def test_lukes_offer_gives_shields(duel, hero, shields):
    a, _ = duel(holding("21048", hero("Hero")))
    a.play("21048", "Give", "Hero")
    assert a.shields == [shields]


@pytest.mark.parametrize(("pile", "after"), [("hand", ([1, 0], 1)), ("discard", ([2, 0], 0))])
def test_proficient_attack(duel, pile, after):
    a, b = duel(side(blue(pool="2MD 1R"), red(pool="3MD"), resources=1, **{pile: "21049"}))
    a.play("21049", pick("2MD", among="2MD"), "Dummy", "Blue")
    assert (a.shields, a.resources, b.damage) == (*after, [2])


@pytest.mark.parametrize(("pool", "drawn"), [("1R 2R 1MD", 2), ("1R 1R 2R 2R", 3)])
def test_seeking_answers(duel, pool, drawn):
    a, _, _ = duel(
        holding("21050", pool="1R"), side(*(dummy(pool=die) for die in pool.split())), side(pool="1R")
    )
    a.play("21050", "Resource", "B")
    assert len(a.hand) == drawn


@pytest.mark.parametrize(
    ("hero", "choices", "left"),
    [(blue(), [], "1R"), (red(subtypes="jedi"), [YES], "2MD"), (blue(subtypes="jedi"), [YES], "")],
)
def test_the_way_of_the_jedi(duel, hero, choices, left):
    a, b = duel(holding("21051", hero, resources=2), side(pool="2MD 1R"))
    a.play("21051", *choices)
    assert (b.pool, a.resources) == (left, 1 - len(choices))


def test_behind_enemy_lines(duel):
    a, b = duel(side(typed("spy"), hand=["21062", "Filler"]), side(hand=["21083", support()]))
    a.play("21062", YES, "Filler", pick("21083", among=["21083"]), "under your deck")
    assert (a.resources, a.hand, b.hand, b.discard) == (1, [], ["Support"], ["Blue Milk"])


def test_code_k_one_zero(duel):
    a, _ = duel(holding("21063", pool="- - -", resources=3, discard=[support()]), side(aside="21094"))
    a.play("21063", "Support")
    assert (a.resources, a.aside) == (3, ["Code K-One-Zero", "Empty Field", "Support"])
    assert a.saw("upkeep phase begins")


def test_code_k_one_zero_needs_three_dice(duel):
    a, b = duel(holding("21063", pool="- -"))
    a.play("21063")
    assert (a.pool, a.aside, b.to_act) == ("- -", ["Code K-One-Zero"], True)


def test_contingency_plan(duel):
    a, b = duel(
        holding("21064", red(unique=True)), side(deck=[support(), event(cost=2), vehicle(), "Filler"])
    )
    a.play("21064", "B", pick("Event", among=["Event"]))
    assert (a.resources, b.deck) == (4, ["Support", "Vehicle", "Filler"])


@pytest.mark.parametrize(("theirs", "choices"), [("- -", ["Support"]), ("-", [])])
def test_deploy(duel, theirs, choices):
    a, _ = duel(holding("21065", red(), support()), side(pool=theirs))
    a.play("21065", pick("Red", among=["Red", "Support"]), *choices)
    assert a.pool == theirs


def test_get_around(duel):
    a, b = duel(holding("21076", pool="-"), side(pool="3MD 2MD", deck=[event(cost=2), "Filler"]))
    a.play("21076", "B", ["-", "3MD"], rolls="1R 1F")
    assert (a.pool, b.pool, b.discard) == ("1R", "1F 2MD", ["Event"])


def test_so_long_sky_trash(duel):
    a, b = duel(holding("21077", red(pool="1ID 1R")), holding("21077", pool="1ID"))
    a.play("21077", "Dummy")
    assert (a.resources, b.damage, b.can("play")) == (7, [1], False)


@pytest.mark.parametrize("team", [(red(), red()), (red(subtypes="guard"), blue(subtypes="guard"))])
def test_this_is_the_way(duel, team):
    a, b = duel(holding("21078", *team), holding("21078", red(pool="1R"), blue()))
    a.play("21078")
    assert (b.pool, b.can("play")) == ("", False)


@pytest.mark.parametrize("survives", [True, False])
def test_lightspeed_skipping(duel, survives):
    a, b = duel(
        holding("21066", "21075", vehicle(), vehicle("Empty", pool="1F")), holding("21078", pool="1R 2R 3MD")
    )
    a.activate("21075", "Vehicle", rolls="- 2RD")
    b.passes()
    a.play("21066", pick("2RD", among="2RD"))
    if survives:
        b.passes()
        a.choose(["2R", "3MD"])
    else:
        b.play("21078", "2RD")
    assert (b.pool, a.to_act) == ("1R" if survives else "1R 2R 3MD", True)
