"""Awaiting Fate: plots."""

import pytest

from lotcast_duel.testing import YES, card, pick, side
from tests.swd.dummies import blue, red, support, vehicle


def test_awaiting_fate_builds(duel):
    a, _ = duel(side("24010", deck=9), side(deck=9))
    a.end_round()
    assert a["Awaiting Fate"].count("resource") == 1


def test_awaiting_fate_blanks_up_to_three(duel):
    a, b = duel(side(card("24010", tokens={"resource": 5})), side(pool="3RD 2RD 1RD 1R"))
    a.use("Awaiting Fate")
    assert a.scenario.runner.prompts[0].max == 3
    a.choose(3, ["3RD", "2RD", "1RD"])
    assert (b.pool, a.aside, a.to_act) == ("- - - 1R", ["Awaiting Fate"], True)


def test_awaiting_fate_gives_no_action_if_too_few_turn(duel):
    a, b = duel(side(card("24010", tokens={"resource": 2})), side(pool="3RD"))
    a.use("Awaiting Fate", 2)
    assert (b.pool, b.to_act) == ("-", True)


def test_warfare(duel):
    held = [support(), support("Tank", color="red")]
    a, b = duel(side("24063", hand=held), side(red(exhausted=True), blue()))
    a.play("Support")
    b.passes()
    a.play("Tank", YES, pick("Red", among=["Red"]))
    assert (b.damage, a["Warfare"].exhausted) == ([1, 0], True)


def test_far_far_away_counts_vehicle_dice(duel):
    a, _ = duel(side("24081", vehicle(pool="2R"), pool="1R"))
    a.resolve("2R")
    a.resolve("1R")
    assert a["Far, Far Away"].count("resource") == 1


@pytest.mark.parametrize("elite", [False, True])
def test_far_far_away_finds_ezra(duel, elite):
    a, _ = duel(side(card("24081", tokens={"resource": 12}, elite=elite), red(affiliation="hero")))
    a.use("Far, Far Away")
    ezra = a["Ezra Bridger"]
    assert (len(ezra.dice), ezra.colors, a.aside) == (1 + elite, {"yellow", "blue"}, ["Far, Far Away"])


@pytest.mark.parametrize(("tokens", "team", "aside"), [(11, "hero", []), (12, "neutral", ["Far, Far Away"])])
def test_far_far_away_needs_twelve_and_a_hero(duel, tokens, team, aside):
    a, _ = duel(side(card("24081", tokens={"resource": tokens}), red(affiliation=team)))
    a.use("Far, Far Away")
    assert (a.cards("Ezra Bridger"), a.aside) == ([], aside)


@pytest.mark.parametrize(("leader", "rolls"), [(blue(), "-"), (red(), "")])
def test_the_force(duel, leader, rolls):
    a, b = duel(side("24084", leader), side(pool="3RD"))
    a.use("The Force", rolls=rolls)
    assert (b.pool, a["The Force"].exhausted) == (rolls or "3RD", bool(rolls))


def test_dangerous_gambit(duel):
    a, b = duel(side("24110", red(shields=1), blue(), deck=9), side(deck=9))
    a.end_round()
    b.choose(pick("Red", among=["Red", "Blue"]))
    assert (a.damage, a.shields) == ([2, 0], [1, 0])


def test_dangerous_gambit_spares_a_lone_character(duel):
    a, _ = duel(side("24110", deck=9), side(deck=9))
    a.end_round()
    assert a.damage == [0]
