"""Display of Power: plots."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import blue, holding, red, support, typed, vehicle


@pytest.mark.parametrize(
    ("subtype", "choices", "damage"), [("inquisitor", [YES, "Dummy"], 1), ("jedi", [], 0)]
)
def test_shroud_of_darkness(duel, subtype, choices, damage):
    a, b = duel(side(hand=1), side("22011", typed(subtype)))
    a.reroll([], "Filler")
    b.choose(*choices)
    assert (a.damage, b["Shroud Of Darkness"].exhausted) == ([damage], damage)


def test_admirals_orders(duel):
    a, b = duel(side("22022", typed("leader", pool="-"), support(pool="1F"), vehicle()))
    a.use("Reroll a support", rolls="1R")
    b.passes()
    a.use("Activate your", pick(["Vehicle"], among=["Vehicle"]), rolls="2R")
    assert (a.pool, a.aside) == ("- 1R 2R", ["Admiral's Orders"])


def test_the_path(duel):
    a, _ = duel(side("22082", typed("jedi", damage=2), red(damage=1)), round=0)
    a.choose(pick("Red", among=["Red", "Dummy"]))
    a.use("22082", pick("Jedi", among=["Jedi"]))
    assert (a.damage, [each.number("Guardian") for each in a.player.characters]) == ([1, 1], [None, 1])


@pytest.mark.parametrize(("die", "sides"), [("1ID", "1F -"), ("1R", "1MD 2MD")])
def test_the_father(duel, die, sides):
    a, b = duel(side("22087", pool=die), side(dummy(pool="1R", sides="1R 1F - 1MD 2MD"), support(pool="-")))
    a.resolve(die, YES, pick(sides.split()[0], among=sides))
    assert b.pool == f"{sides.split()[0]} -"


@pytest.mark.parametrize(("control", "choices", "shields"), [(0, ["Dummy"], 1), (1, [], 0)])
def test_base_of_operation(duel, control, choices, shields):
    a, b = duel(side("22112", "22001"), side(pool="3MD", hand=4), control=control)
    a.use("22001", YES, "3MD", *choices, rolls="-")
    assert (b.pool, b.shields) == ("-", [shields])


def test_kuat_drive_yards_pays_for_a_ship(duel):
    yards = card("22094", tokens={"resource": 1})
    a, b = duel(side(yards, red(pool="1R"), blue(pool="2R"), hand=["21067", support(cost=4)]))
    a.resolve("2R")
    assert a["Kuat Drive Yards"].count("resource") == 1
    a.resolve("1R")
    b.passes()
    assert not a.can("play", "Support")
    a.play("21067")
    assert (a.resources, a.hand, a.aside) == (0, ["Support"], ["Kuat Drive Yards"])


@pytest.mark.parametrize(("choices", "after"), [([NO], (1, False)), ([YES, 2], (3, True))])
def test_kuat_drive_yards_is_optional(duel, choices, after):
    a, _ = duel(holding("21067", card("22094", tokens={"resource": 3})))
    a.play("21067", *choices)
    assert (a.resources, bool(a.aside)) == after
