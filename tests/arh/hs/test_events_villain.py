"""High Stakes: villain events."""

import pytest

from lotcast_duel.testing import dummy, pick, side
from tests.swd.dummies import blue, event, holding, red, support, typed, upgrade, vehicle, yellow


@pytest.mark.parametrize(
    ("other", "choices", "hand"), [(blue(), [pick("2MD", among="1MD 2MD")], 1), (red(), [], 3)]
)
def test_dark_contrition(duel, other, choices, hand):
    a, b = duel(holding("Dark Contrition", blue(pool="1MD 2MD 3MD 1RD"), other), side(hand=3))
    a.play("Dark Contrition", *choices)
    assert len(b.hand) == hand


def test_dark_dispatch(duel):
    a, b = duel(holding("Dark Dispatch", typed("inquisitor")), side(pool="2RD 1MD 1R -"))
    a.play("Dark Dispatch", pick("2RD", among="2RD 1MD"), pick("1R", among="1MD 1R"), rolls="3RD1")
    assert (a.pool, b.pool) == ("3RD1", "1MD - -")


@pytest.mark.parametrize(
    ("subtype", "pool", "left"),
    [("sith", "2RD 1R", "2RD 1R"), ("inquisitor", "1R", "1R"), ("inquisitor", "2RD", "")],
)
def test_dark_dispatch_stops_short(duel, subtype, pool, left):
    a, b = duel(holding("Dark Dispatch", typed(subtype)), side(pool=pool))
    a.play("Dark Dispatch")
    assert (a.pool, b.pool) == ("", left)


def test_why_take_the_chance(duel):
    a, b = duel(
        holding("Why Take The Chance", typed("sith"), red(), blue()),
        side(dummy(pool="2RD", sides="2RD Sp 1R -")),
    )
    a.play("Why Take The Chance", pick("Red", among=["Red", "Blue"]), pick("Sp", among="Sp -"))
    assert (a.damage, b.pool) == ([0, 1, 0], "Sp")


def test_why_take_the_chance_needs_another_character(duel):
    a, b = duel(holding("Why Take The Chance", typed("sith")), side(pool="2RD"))
    a.play("Why Take The Chance")
    assert (a.damage, b.pool) == ([0], "2RD")


def test_danger_close(duel):
    pile = [vehicle(cost=3), support("Gun", subtypes="artillery"), support()]
    a, _ = duel(holding("Danger Close", dummy(shields=1), resources=2, discard=pile), side())
    a.play("Danger Close", pick("Vehicle", among=["Vehicle", "Gun"]))
    assert (a.shields, a.resources, a["Vehicle"].in_play) == ([0], 0, True)


@pytest.mark.parametrize(
    ("mode", "choices", "left"),
    [
        ("dice", [pick(["1R", "2RD"], among="1R 2RD 1F")], ("1F", 3, 3)),
        ("Discard", [], ("1R 2RD 1F", 1, 3)),
        ("resources", [], ("1R 2RD 1F", 3, 1)),
    ],
)
def test_deserted(duel, mode, choices, left):
    a, b = duel(holding("Deserted", pool="1MD"), side(pool="1R 2RD 1F", hand=3, resources=3))
    a.play("Deserted")
    b.choose(mode)
    a.choose(*choices)
    assert (b.pool, len(b.hand), b.resources) == left


@pytest.mark.parametrize(("subtype", "hand", "deck"), [("leader", ["Plan"], []), ("spy", [], ["Plan"])])
def test_intel_breach(duel, subtype, hand, deck):
    a, _ = duel(holding("Intel Breach", typed(subtype), discard=event("Plan"), deck=0), side(hand=event()))
    a.play("Intel Breach", pick("Plan", among=["Plan", "Event"]))
    assert (a.hand, a.deck, a.aside) == (hand, deck, ["Intel Breach"])


def test_intel_breach_that_finds_no_event(duel):
    a, b = duel(holding("Intel Breach", typed("leader")), side(hand=upgrade()))
    a.play("Intel Breach")
    assert (a.hand, a.aside, b.discard) == ([], ["Intel Breach"], ["Upgrade"])


def test_overwhelming_forces(duel):
    a, b = duel(
        holding("Overwhelming Forces", red(), red(), red()), side(blue(), blue(exhausted=True), blue())
    )
    a.play("Overwhelming Forces")
    assert (a.damage, b.damage) == ([0, 0, 0], [2, 0, 2])


def test_overwhelming_forces_needs_more_ready_characters(duel):
    a, _ = duel(holding("Overwhelming Forces", red(), red(exhausted=True)), side())
    assert not a.can("play", "Overwhelming Forces")


def test_rewritten_history(duel):
    a, b = duel(holding("Rewritten History"), side(deck=[event(name) for name in "WXYZ"]))
    a.play("Rewritten History", pick("B", among=["A", "B"]), pick(["W", "Y"], among=["W", "X", "Y"]))
    assert (b.discard, sorted(b.deck)) == (["W", "Y"], ["X", "Z"])
    assert a.saw("B shuffles")


@pytest.mark.parametrize(("own", "damage"), [(yellow(), [2]), (red(), [0])])
def test_chemical_strike(duel, own, damage):
    a, b = duel(holding("Chemical Strike", own), side(yellow()))
    a.play("Chemical Strike")
    assert a.damage == b.damage == damage


def test_grab(duel):
    a, b = duel(
        side(resources=1, hand=["Deserted", "Grab"]), side(dummy("X", pool="1R"), dummy("Y", pool="2RD"))
    )
    a.play("Deserted")
    b.choose("dice")
    b.passes()
    a.play("Grab", pick("Y", among=["X", "Y"]))
    b.choose("Y", rolls="3MD")
    assert (a.resources, b.pool) == (2, "3MD")


def test_grab_looks_back_one_turn(duel):
    a, b = duel(side(resources=1, hand=["Deserted", "Grab", event()]), side(pool="1R 2RD"))
    a.play("Deserted")
    b.choose("dice")
    b.passes()
    a.play("Event")
    b.passes()
    a.play("Grab")
    assert (a.resources, b.pool) == (0, "")


def test_interdiction_field(duel):
    a, b = duel(
        holding("Interdiction Field", support("P"), support("Q"), support("R", exhausted=True)),
        side(*map(support, "XYZ")),
    )
    a.play("Interdiction Field", pick(["P", "Q"], among=["P", "Q"]), pick(["X", "Z"], among=["X", "Y", "Z"]))
    assert [b[name].exhausted for name in "XYZ"] == [True, False, True]


@pytest.mark.parametrize(
    ("droid", "discard", "aside"),
    [("Probe", ["Probe", "Self-Destruct"], []), ("Droid", ["Self-Destruct"], ["Droid"])],
)
def test_self_destruct(duel, droid, discard, aside):
    a, b = duel(
        holding("Self-Destruct 16032", red(), typed("droid"), support("Probe", subtypes="droid")),
        side(typed("droid")),
    )
    a.play("Self-Destruct", pick(f"A/{droid}", among=["Droid", "Probe"]))
    assert (a.discard, a.aside, b.damage) == (discard, aside, [3])


def test_self_destruct_needs_a_droid(duel):
    a, b = duel(holding("Self-Destruct 16032"), side())
    a.play("Self-Destruct")
    assert b.damage == [0]


def test_smash(duel):
    a, b = duel(holding("Smash", pool="3MD 1F"), side(red(pool="1R 2R")))
    a.play("Smash", "Red", pick(["1R", "2R"], among="1F 1R 2R"))
    assert (b.damage, b.pool) == ([3], "")
