"""Faltering Allegiances: neutral events."""

import pytest

from lotcast_duel.testing import dummy, pick, side
from tests.swd.dummies import blue, event, holding, red, support, typed, upgrade, vehicle, yellow


@pytest.mark.parametrize(
    ("team", "choices", "after"),
    [
        ("jedi sith apprentice", [2, "Dummy"], (2, 1, [1])),
        ("jedi", [1], (1, 1, [0])),
        ("apprentice", [0], (0, 0, [0])),
    ],
)
def test_force_affinity(duel, team, choices, after):
    a, b = duel(holding("14064", *map(typed, team.split()), resources=1))
    a.play("14064", *choices)
    assert (len(a.hand), a.resources, b.damage) == after


def test_form_drills(duel):
    one, two, three = (event(name, subtypes="move") for name in ("One", "Two", "Three"))
    a, b = duel(
        holding("14065", deck=0, face_down=[one, two, event(), support(subtypes="move")], aside=three)
    )
    a.play("14065", pick(["One", "Three"], among=["One", "Two", "Three"]))
    assert (sorted(a.deck), b.seen) == (["One", "Three"], ["One"])
    assert a.saw("shuffles")


def test_form_drills_takes_one_of_a_title(duel):
    a, _ = duel(holding("14065", deck=0, face_down=[event(subtypes="move")] * 2))
    a.play("14065", "Event")
    assert a.deck == ["Event"]


@pytest.mark.parametrize(("die", "damage", "hand"), [("3MD", 2, ["Sarlaac Sweep"]), ("2RD", 1, [])])
def test_sarlaac_sweep(duel, die, damage, hand):
    master = blue("Master", "14069", upgrade(pool="3MD"), pool="1R")
    a, b = duel(
        holding("14066", master, support(pool="1MD"), pool="2RD"), side(dummy("X"), dummy("Y", pool="1RD"))
    )
    a.play("14066", pick(die, among="3MD 2RD"), ["X", "Y"])
    assert (b.damage, a.hand) == ([damage, damage], hand)


@pytest.mark.parametrize(("title", "resources"), [("Some Mastery", 1), ("Master", 0)])
def test_will_of_the_force(duel, title, resources):
    a, _ = duel(holding("14067", dummy("One", upgrade(title), pool="2Sh 1F"), dummy("Two"), resources=1))
    a.play("14067", pick("2Sh", among="2Sh"), "One", "Two")
    assert (a.shields, a.pool, a.resources) == ([2, 2], "1F", resources)


@pytest.mark.parametrize(
    ("reds", "choices", "after"),
    [
        (0, [], (3, "-", 0)),
        (1, ["Hurt"], (1, "-", 0)),
        (2, ["Hurt", "1R"], (1, "1R", 0)),
        (3, ["Hurt", "1R"], (1, "", 2)),
    ],
)
def test_planned_operation(duel, reds, choices, after):
    a, _ = duel(holding("14071", dummy("Hurt", damage=3, pool="-"), *[red()] * reds, resources=2))
    a.play("14071", *choices)
    assert (a["Hurt"].damage, a.pool, a.resources) == after


@pytest.mark.parametrize(("subtype", "left"), [("scoundrel", 2), ("spy", 5)])
def test_demand_tribute(duel, subtype, left):
    a, b = duel(holding("14078", yellow(subtypes=subtype)), side(red(), red(), blue(), dummy(), hand=5))
    a.play("14078")
    assert len(b.hand) == left


def test_faltering_allegiances(duel):
    a, b = duel(holding("14079", blue(), red("Mine")), side(red(), yellow(), dummy()))
    a.play("14079", pick("Red", among=["Mine", "Red"]))
    assert (a.damage, b.damage) == ([1, 0], [1, 1, 0])


def test_trash_to_treasure(duel):
    pile = [
        vehicle(cost=4),
        vehicle("Dear", cost=5),
        upgrade("Gun", subtypes="weapon"),
        upgrade(subtypes="vehicle"),
        support(subtypes="weapon"),
    ]
    team = yellow(subtypes="scavenger"), yellow(), support("Junker", subtypes="scavenger")
    a, _ = duel(holding("14082", *team, resources=2, discard=vehicle("Mine")), side(discard=pile))
    a.play("14082", pick("Vehicle", among=["Vehicle", "Gun"]))
    assert (a.resources, a["Vehicle"].in_play) == (0, True)


@pytest.mark.parametrize(
    ("seen", "choices", "left"),
    [([event(cost=2), "Filler"], [pick("1R", among="- 1R")], "- 2R"), (["Filler"], [], "- 1R 2R")],
)
def test_forewarned(duel, seen, choices, left):
    a, b = duel(
        holding("14080", detected=support(cost=5)), side(pool="- 1R 2R", detected=seen, hand=support(cost=5))
    )
    a.play("14080", *choices)
    assert b.pool == left


@pytest.mark.parametrize(("cost", "gained"), [(2, 1), (3, 2)])
def test_selling_intel(duel, cost, gained):
    a, b = duel(side(hand="14081", detected=1), side(detected=event(cost=cost), hand=1))
    a.play("14081")
    assert (a.resources, b.detected, len(b.hand)) == (gained, [], 2)


@pytest.mark.parametrize(
    ("deck", "after"), [([support(), "Filler"], (["Support"], ["Event", "Filler"])), ([], (["Event"], []))]
)
def test_sneaky_diversion(duel, deck, after):
    a, b = duel(holding("14088"), side(detected=event(), deck=deck))
    a.play("14088")
    assert (b.detected, b.deck) == after
    assert b.hand == b.detected
