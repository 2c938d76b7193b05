"""Unlikely Heroes: neutral events."""

import pytest

from lotcast_duel.testing import NO, YES, dummy, pick, side
from tests.swd.dummies import blue, bounty, curse, event, holding, red, support, typed, upgrade, yellow


@pytest.mark.parametrize(
    ("choices", "rolls", "pool"),
    [([2], "2R", ""), ([1, NO], "2R", "2R"), ([1, YES, 0], "2R -", ""), ([1, YES, 1], "2R -", "-")],
)
def test_bendus_foresight(duel, choices, rolls, pool):
    a, b = duel(holding("Bendu's Foresight"), side(pool="3RD"))
    a.play("Bendu's Foresight", *choices, rolls=rolls)
    assert (b.pool, b.to_act) == (pool, True)


@pytest.mark.parametrize(("zone", "resources", "pool"), [("hand", 2, ""), ("discard", 0, "-")])
def test_grow_beyond(duel, zone, resources, pool):
    piles = {
        "hand": [],
        "discard": [upgrade("Push", color="blue", subtypes="ability", cost=2), upgrade(color="blue")],
    }
    piles[zone].append("Grow Beyond")
    a, _ = duel(side(typed("jedi"), red(), blue(), resources=3, **piles), side())
    a.play("Grow Beyond", pick("Push", among=["Push"]), pick("Red", among=["Red", "Blue"]))
    assert (a["Push"].host.name, a.resources, a.pool) == ("Red", resources, pool)


@pytest.mark.parametrize(("form", "damage"), [("Ataru Mastery", 3), ("Ataru Training", 1)])
def test_hawk_bat_swoop(duel, form, damage):
    a, b = duel(
        holding(
            "Hawk-Bat Swoop",
            blue("Duelist", form, upgrade(pool="1Sh"), pool="2Sh 1R", shields=2),
            support(pool="3Sh"),
        ),
        side(),
    )
    a.play("Hawk-Bat Swoop", pick("1Sh", among="1Sh 2Sh"), "Dummy")
    assert b.damage == [damage]


@pytest.mark.parametrize(("form", "shields"), [("Ataru Mastery", 2), ("Ataru Training", 0)])
def test_saber_swarm(duel, form, shields):
    a, b = duel(
        holding("Saber Swarm", blue("Duelist", form, upgrade(pool="1MD"), pool="2MD"), support(pool="3MD")),
        side(pool="2RD"),
    )
    a.play("Saber Swarm", pick("1MD", among="1MD 2MD"), "Dummy", "2RD")
    assert (a.shields, b.damage, b.pool) == ([shields], [1], "")


@pytest.mark.parametrize(
    ("team", "choices", "gain", "drawn"),
    [
        ([blue(pool="1F"), red(pool="3RD")], ["3R"], 3, 1),
        ([red(pool="3RD")], [], 0, 1),
        ([blue(pool="1F")], [], 0, 0),
    ],
)
def test_i_am_no_jedi(duel, team, choices, gain, drawn):
    a, _ = duel(holding("I Am No Jedi 18096", *team, resources=1), side())
    a.play("I Am No Jedi", *choices)
    assert (a.resources, len(a.hand)) == (gain, drawn)


def test_black_market_connection(duel):
    title = "Black Market Connection"
    a, _ = duel(
        holding(
            title,
            discard=[title, event()],
            resources=1,
            deck=[upgrade(cost=4), upgrade("Dear", cost=5), support()],
        ),
        side(),
    )
    a.play(title, pick("Upgrade", among=["Upgrade"]))
    assert (a.resources, a.aside, a.discard, a["Upgrade"].in_play) == (0, [title, title], ["Event"], True)
    assert a.saw("A shuffles")


def test_the_first_black_market_connection_waits_in_the_pile(duel):
    title = "Black Market Connection"
    a, _ = duel(holding(title, deck=[upgrade()]), side(discard=title))
    a.play(title)
    assert (a.discard, a.deck) == ([title], ["Upgrade"])


@pytest.mark.parametrize(
    ("subtype", "mark", "pool"),
    [("bounty-hunter", bounty(), "3RD"), ("bounty-hunter", curse(), "2RD 3RD"), ("spy", bounty(), "2RD 3RD")],
)
def test_complicated_profession(duel, subtype, mark, pool):
    a, b = duel(
        holding("Complicated Profession", typed(subtype), resources=1),
        side(red("Prey", mark, pool="2RD 3RD")),
    )
    a.play("Complicated Profession")
    assert (b.pool, a.resources) == (pool, 1)


@pytest.mark.parametrize(
    ("team", "gain", "acts"),
    [
        ([yellow(pool="-"), red()], 1, True),
        ([yellow(pool="-")], 1, False),
        ([yellow()], 0, False),
        ([red(pool="-")], 0, True),
    ],
)
def test_greed(duel, team, gain, acts):
    a, _ = duel(side(*team, hand="Greed"), side(pool="1R"))
    a.play("Greed")
    assert (a.resources, a.to_act) == (gain, acts)


@pytest.mark.parametrize(("unique", "choices", "pool"), [(False, ["2RD"], ""), (True, [], "2RD")])
def test_hold_fast(duel, unique, choices, pool):
    a, b = duel(
        holding("Hold Fast", red("Own", upgrade(pool="1R"), unique=unique, pool="-")), side(pool="2RD")
    )
    a.play("Hold Fast", *choices)
    assert b.pool == pool


@pytest.mark.parametrize(
    ("friends", "choices", "damage"),
    [
        ([red(subtypes="jedi")], ["X"], [7, 5]),
        ([blue(subtypes="sith")], ["Y"], [5, 3]),
        ([blue(subtypes="jedi")], [], [5, 5]),
        ([red(subtypes="sith")], [], [5, 5]),
        ([red(subtypes="jedi"), blue()], ["X", "Y"], [7, 3]),
    ],
)
def test_unique_perspectives(duel, friends, choices, damage):
    a, b = duel(
        holding("Unique Perspectives", blue(subtypes="jedi"), *friends),
        side(dummy("X", damage=5), dummy("Y", damage=5)),
    )
    a.play("Unique Perspectives", *choices)
    assert b.damage == damage
