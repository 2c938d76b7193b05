"""Faltering Allegiances: hero events."""

import pytest

from lotcast_duel.testing import pick, side
from tests.swd.dummies import blue, event, holding, red, support, typed, upgrade, yellow


def test_apt_lesson(duel):
    team = blue("Blue", upgrade(color="blue", pool="1F"), pool="-")
    pile = [event("Old", subtypes="move", cost=1), support(subtypes="move"), event()]
    a, _ = duel(
        side(team, pool="1R", resources=2, hand=["14033", event("New", subtypes="move")], discard=pile)
    )
    a.play("14033", pick("-", among="-"), "2MD", pick("Old", among=["Old", "New"]))
    assert (a.pool, a.resources) == ("2MD 1F 1R", 0)


def test_apt_lesson_needs_a_die(duel):
    a, _ = duel(holding("14033", discard=event(subtypes="move")))
    a.play("14033")
    assert a.discard == ["Apt Lesson", "Event"]


@pytest.mark.parametrize(("pool", "shields"), [("-", 3), ("", 0)])
def test_protect_the_younglings(duel, pool, shields):
    a, b = duel(
        holding("14034", typed("jedi", pool=pool), typed("apprentice", pool="1R")), side(typed("apprentice"))
    )
    a.play("14034")
    assert (a.shields, a.pool, b.shields) == ([0, shields], "1R", [0])


def test_medic(duel):
    a, _ = duel(holding("14043", red(), red(), blue(damage=5)), side(red()))
    a.play("14043", 2, "Blue")
    assert (a.damage, a.to_act) == ([0, 0, 3], True)


def test_change_of_plans(duel):
    a, _ = duel(
        holding(
            "14053", yellow(pool="1R"), support(color="yellow", pool="3MD"), support(pool="1F"), resources=0
        )
    )
    a.play("14053", pick("3MD", among="3MD"))
    assert "Support:3MD" not in a.options
    a.choose("3R")
    assert a.resources == 3


def test_change_of_plans_needs_a_yellow_team(duel):
    a, _ = duel(holding("14053", yellow(), red()))
    assert not a.can("play", "14053")


@pytest.mark.parametrize(("pool", "after"), [("2ID", ([2], "")), ("+2ID", ([0], "3MD"))])
def test_explosive_cocktail(duel, pool, after):
    a, b = duel(holding("14054", pool=pool), side(pool="3MD"))
    a.play("14054")
    assert (b.damage, b.pool) == after


@pytest.mark.parametrize(("subtype", "damage"), [("engineer", 3), ("pilot", 0)])
def test_hey_hey(duel, subtype, damage):
    a, b = duel(holding("14055", typed(subtype, pool="1R"), support(pool="1ID")))
    a.play("14055", 2)
    assert (a.resources, b.damage) == (4, [damage])


@pytest.mark.parametrize(
    ("subtype", "after"), [("partisan", ([2], "1R")), ("scoundrel", ([2], "1R")), ("spy", ([0], "3MD 1R"))]
)
def test_reckless_ambush(duel, subtype, after):
    a, b = duel(holding("14056", typed(subtype)), side(support(pool="3MD"), pool="1R"))
    a.play("14056")
    assert (a.damage, b.pool) == after


def test_scrounging_parts(duel):
    a, b = duel(side(typed("engineer"), support(subtypes="engineer"), resources=1, hand=["14057", event()]))
    a.play("14057", 2)
    assert (a.resources, b.seen) == (2, ["Event"])


@pytest.mark.parametrize(
    ("ally", "pool", "after"), [(red, "3MD", ("", 1)), (blue, "3MD", ("3MD", 0)), (red, "", ("", 0))]
)
def test_unity(duel, ally, pool, after):
    a, b = duel(holding("14061", red(), ally(), resources=2), side(red(pool=pool)))
    a.play("14061")
    assert (b.pool, a.resources) == after
