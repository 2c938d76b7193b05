"""Covert Missions: plots."""

import pytest

from lotcast_duel.testing import card, dummy, pick, side
from tests.swd.building import problems
from tests.swd.dummies import typed, upgrade, vehicle
from tests.swd.games import started


def test_rule_of_two(duel):
    a, _ = duel(side("Rule of Two", typed("sith", upgrade(pool="2R"), pool="1R"), typed("apprentice")))
    a.use("Rule of Two")
    assert (a.resources, a["Rule of Two"].exhausted) == (2, True)


def test_rule_of_two_needs_exactly_one_die(duel):
    a, _ = duel(side("Rule of Two", typed("sith", pool="1R"), typed("apprentice", pool="-")))
    assert not a.can("use", "Rule of Two")


def test_rule_of_two_is_broken(duel):
    a, _ = duel(
        side("Rule of Two", dummy("Both", subtypes="sith apprentice", pool="1MD"), typed("sith", health=1))
    )
    a.resolve("1MD", "Sith")
    assert (a.aside, a.damage) == (["Rule of Two", "Sith"], [1])


@pytest.mark.parametrize(
    ("built", "pool", "total"), [(13, "1R 2R", 15), (12, "1R 2R", 14), (14, "2R 1F", 14)]
)
def test_construct_the_death_star(duel, built, pool, total):
    a, _ = duel(side(card("Construct the Death Star", tokens={"resource": built}), pool=pool))
    a.use("Construct the Death Star")
    assert (a["Construct the Death Star"].count("resource"), a.won) == (total, total == 15)


def candidate(abilities=3, shields=3, pool="1R 2R"):
    lessons = [upgrade(color="blue", subtypes="ability")] * abilities
    return typed("apprentice", *lessons, shields=shields, pool=pool, damage=4)


def test_jedi_trials(duel):
    a, _ = duel(side("Jedi Trials", candidate()))
    a.use("Jedi Trials")
    knight = a["Apprentice"]
    assert (knight.damage, knight.exhausted, len(knight.dice)) == (1, False, 3)
    assert (knight.subtypes, a.aside) == ({"apprentice", "jedi"}, ["Jedi Trials"])


@pytest.mark.parametrize("unready", [candidate(abilities=2), candidate(shields=2), candidate(pool="2R")])
def test_jedi_trials_too_soon(duel, unready):
    a, _ = duel(side("Jedi Trials", unready))
    a.use("Jedi Trials")
    assert (a.damage, a.aside) == ([4], [])


def test_destroy_the_death_star_starts_shielded(duel):
    a, _ = started(duel, "Destroy the Death Star")
    assert a["Destroy the Death Star"].shields == 20
    assert not a.can("use", "Destroy the Death Star")


def test_destroy_the_death_star_can_be_shot_at(duel):
    a, _ = duel(
        side(
            card("Destroy the Death Star", shields=4),
            vehicle(pool="3RD"),
            typed("pilot", pool="2RD"),
            dummy("Own", pool="1RD"),
        )
    )
    a.resolve("1RD", pick("Dummy", among=["Pilot", "Own", "Dummy"]))
    a.resolve("3RD", "Destroy the Death Star")
    a.resolve("2RD", "Destroy the Death Star")
    assert (a["Destroy the Death Star"].shields, a["Destroy the Death Star"].damage) == (0, 0)


@pytest.mark.parametrize(("rolls", "won"), [("1MD 1ID", True), ("1RD 1R", False)])
def test_destroy_the_death_star(duel, rolls, won):
    a, _ = duel(
        side("Destroy the Death Star", typed("pilot", pool="-"), vehicle(pool="-"), pool="1RD", resources=1)
    )
    a.use("Destroy the Death Star", rolls=rolls)
    assert (a.won, a.resources) == (won, 0)


def test_spectre_cell(library):
    assert not problems(library, "12055 12070 12104", about="Spectre Cell")
    assert problems(library, "12055 12072 12104", about="Spectre Cell")


@pytest.mark.parametrize(
    ("subtype", "choices", "damage"), [("wookiee", ["Wookiee"], [1, 1]), ("ewok", [], [2, 1])]
)
def test_valorous_tribe(duel, subtype, choices, damage):
    a, _ = duel(side("Valorous Tribe", typed(subtype), dummy(damage=3)))
    a.use("Valorous Tribe", "Dummy", subtype, 2, *choices)
    assert (a.damage, a["Valorous Tribe"].exhausted) == (damage, True)


def test_coaxium_heist_posts_a_sentinel(duel):
    a, b = started(duel, "Coaxium Heist", outside=["Pyke Sentinel"])
    assert b.in_play == ["Dummy", "Pyke Sentinel"]
    assert not a.can("use", "Coaxium Heist")


def test_coaxium_heist_needs_its_sentinel(library):
    assert problems(library, "12129 12139", about="Pyke Sentinel")
    assert not problems(library, "12129 12139", outside=["12040"], about="Pyke Sentinel")


@pytest.mark.parametrize(
    ("pool", "outcome"),
    [("1R 1F 1RD -", (10, ["Coaxium Heist"], "")), ("1R 2R 1RD -", (0, [], "1R 2R 1RD -"))],
)
def test_coaxium_heist(duel, pool, outcome):
    a, _ = duel(side("Coaxium Heist", pool=pool))
    a.use("Coaxium Heist")
    assert (a.resources, a.aside, a.pool) == outcome
