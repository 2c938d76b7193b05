"""Galactic Struggle: neutral events."""

import pytest

from lotcast_duel.testing import dummy, pick, side
from tests.swd.dummies import holding, support, typed, vehicle, yellow


@pytest.mark.parametrize(("subtype", "left"), [("artillery", "1R"), ("vehicle", "1R"), ("droid", "1ID 1R")])
def test_defensive_fire(duel, subtype, left):
    a, b = duel(holding("19010", support(subtypes=subtype)), side(vehicle(), pool="1ID 1R"))
    a.play("19010")
    assert b.pool == left


@pytest.mark.parametrize(("leaders", "gone"), [(1, ["1R"]), (3, ["1R", "2R"])])
def test_command(duel, leaders, gone):
    game = a, b = duel(
        holding("19011", *[typed("leader")] * leaders, support(subtypes="leader")), side(pool="1R 2R 3MD")
    )
    a.play("19011")
    assert game.runner.prompts[0].max == len(gone)
    a.choose(gone)
    assert len(b.pool.split()) == 3 - len(gone)


def test_accelerate_to_attack_speed(duel):
    game = a, b = duel(holding("19030", "19002", vehicle("Ship"), vehicle()), side(pool="3MD"))
    a.activate("19002", "Ship", rolls="1R 2R")
    b.passes()
    a.play("19030")
    assert game.runner.prompts[0].max == 1
    a.choose(1, pick("3MD", among="1R 2R 3MD"), "-")
    assert (a.resources, b.pool) == (5, "-")


def test_pull_up(duel):
    a, b = duel(holding("19031", typed("pilot")), side(pool="1ID 2RD 3MD"))
    a.play("19031", pick("1ID", among="1ID 2RD"))
    assert b.pool == "2RD 3MD"


@pytest.mark.parametrize(
    ("subtype", "pool", "damage"), [("scoundrel", "2RD", 4), ("scoundrel", "2RD -", 3), ("spy", "2RD", 0)]
)
def test_point_blank(duel, subtype, pool, damage):
    a, b = duel(holding("19032", typed(subtype, pool=pool)), side(dummy("Foe", pool="1R")))
    a.play("19032", *["Foe"] * bool(damage))
    assert b.damage == [damage]


def test_smuggling_job(duel):
    a, _ = duel(
        holding(
            "19033",
            yellow(pool="2MD"),
            vehicle(pool="3RD1"),
            vehicle(pool="+1RD"),
            support(pool="1F"),
            resources=2,
        )
    )
    a.play("19033", pick("3RD1", among="3RD1"))
    assert a.resources == 3
