"""Transformations: characters, with their other faces."""

import pytest

from lotcast_duel.testing import YES, card, dummy, pick, side
from tests.swd.building import problems
from tests.swd.dummies import blue, red, upgrade, yellow


@pytest.mark.parametrize(("health", "name", "pool"), [(2, "Darth Vader", ""), (3, "Anakin Skywalker", "- -")])
def test_anakin_skywalker(duel, health, name, pool):
    a, _ = duel(side(card("13001A", elite=True)), side(dummy("Foe", health=health), dummy()))
    a.activate("Anakin Skywalker", pick("Foe", among=["Foe", "Dummy"]))
    assert (a.in_play, a.damage, a.pool, len(a[name].dice)) == ([name], [1], pool, 2)


def test_anakin_skywalker_can_fall_first(duel):
    a, _ = duel(side(card("13001A", damage=9), dummy("Own")), side(dummy("Foe", health=2), dummy()))
    a.activate("Anakin Skywalker", "Foe")
    assert a.aside == ["Anakin Skywalker"]


@pytest.mark.parametrize(
    ("fallen", "choices", "outcome"),
    [
        ([], ["Strip", "Foe"], ([0], [0])),
        ([], ["Resolve", "Foe"], ([0], [1])),
        ([dummy()], [YES, "Strip", "Foe", "Foe"], ([0], [3])),
    ],
)
def test_darth_vader(duel, fallen, choices, outcome):
    a, b = duel(side(card("13001B", pool="2Dr")), side(dummy("Foe", shields=2), fallen=fallen))
    a.use("Darth Vader", *choices)
    assert (b.shields, b.damage) == outcome


@pytest.mark.parametrize(
    ("shields", "third", "choices"), [(3, {}, [YES]), (2, {}, []), (3, {"sides": ""}, [])]
)
def test_luke_skywalker_completes_his_training(duel, shields, third, choices):
    lessons = [upgrade(color="blue"), upgrade(color="blue"), upgrade(color="blue", **third)]
    a, _ = duel(side(card("13002A", *lessons, shields=shields), resources=2))
    a.end_round(*choices)
    assert (a["Luke Skywalker"].code, a.resources) == (("13002B", 2) if choices else ("13002A", 4))


def test_luke_skywalker_teams_up(library):
    assert not problems(library, "e13002A 11058 11078", about="points")
    assert problems(library, "e13002A 12090 11078", about="31 points")


@pytest.mark.parametrize(
    ("lessons", "shields", "choices", "outcome"),
    [
        (2, 0, ["Gain"], ([2], [0])),
        (2, 1, ["Trade"], ([1], [0])),
        (2, 3, ["Trade", "Dummy"], ([1], [2])),
        (3, 0, [YES, "Gain", "Dummy"], ([0], [2])),
    ],
)
def test_luke_skywalker_the_jedi(duel, lessons, shields, choices, outcome):
    a, b = duel(side(card("13002B", *[upgrade(color="blue")] * lessons, shields=shields)))
    a.use("Luke Skywalker", *choices)
    assert (a.shields, b.damage) == outcome


def test_obi_wan_kenobi_returns_as_a_spirit(duel):
    a, _ = duel(side(card("13003A", upgrade(), damage=8), dummy()), side(pool="2RD"))
    a.activate("Obi-Wan Kenobi", "2RD")
    spirit = a["Obi-Wan Kenobi's Spirit"]
    assert (spirit.in_play, spirit.exhausted, spirit.damage, len(spirit.dice), a.discard) == (
        True,
        False,
        0,
        1,
        ["Upgrade"],
    )


@pytest.mark.parametrize(
    ("elite", "friend", "choices", "pool"),
    [(False, blue(), [], "1R 2R"), (False, red(), [], "3RD 1R 2R"), (True, blue(), [["1R", "2R"]], "")],
)
def test_obi_wan_kenobi_sacrifices_himself(duel, elite, friend, choices, pool):
    a, b = duel(side(card("13003A", elite=elite), friend), side(pool="3RD 1R 2R"))
    a.use("Obi-Wan Kenobi", *choices)
    assert (b.pool, a["Obi-Wan Kenobi's Spirit"].in_play) == (pool, True)


def test_obi_wan_kenobis_spirit(duel):
    a, _ = duel(side("13003B", blue("Own", upgrade(pool="1R"), pool="-"), pool="2R"))
    a.use("Obi-Wan Kenobi's Spirit", pick("-", among="- 1R"), rolls="3MD")
    assert (a.shields, a.pool) == ([1, 0], "3MD 1R 2R")


def test_obi_wan_kenobis_spirit_is_set_aside(duel):
    a, b = duel(side(yellow(), hand="Desperate Measures"), side("13003B"))
    a.play("Desperate Measures")
    assert (b.aside, b.discard) == (["Obi-Wan Kenobi's Spirit"], [])


def test_obi_wan_kenobis_spirit_never_goes_to_hand(duel, recall):
    a, b = duel(side(hand=recall), side("13003B"))
    a.play("Recall")
    assert (b.aside, b.hand) == (["Obi-Wan Kenobi's Spirit"], [])
