"""Faltering Allegiances: supports."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import blue, downgrade, event, holding, red, support, typed, upgrade, vehicle, yellow


def test_painful_lessons(duel):
    a, b = duel(holding("14010", blue("One", shields=1), blue("Two"), red()), side(blue(pool="3MD")))
    a.play("14010", 2)
    b.passes()
    a.use("Painful Lessons", pick("One", among=["One", "Two"]), rolls="1R")
    assert (a.damage, a["Painful Lessons"].damage, b.pool) == ([1, 0, 0], 1, "1R")


def test_painful_lessons_needs_damage(duel):
    a, b = duel(side("14010", blue()), side(pool="3MD"))
    a.use("Painful Lessons")
    assert (a.damage, b.pool) == ([0], "3MD")


@pytest.mark.parametrize(("deck", "choices", "stays"), [(10, [YES], True), (10, [NO], False), (3, [], False)])
def test_tie_striker(duel, deck, choices, stays):
    a, b = duel(side(hand=["14019", event()], deck=deck), side(vehicle()), turn=1)
    b.activate("Vehicle")
    a.use("TIE Striker", pick("Event", among=["Event"]))
    assert a["TIE Striker"].in_play
    a.end_round(*choices)
    assert (a["TIE Striker"].in_play, a.discard.count("Filler")) == (stays, 4 * stays)


def test_tie_striker_needs_an_activated_vehicle(duel):
    a, b = duel(side(hand=["14019", event()]), side(support()), turn=1)
    b.activate("Support")
    assert not a.can("use", "TIE Striker")


def test_pursuit_of_perfection_arrives(duel):
    a, b = duel(holding("14035", typed("jedi")), holding("14035"))
    a.play("14035")
    assert (a["Pursuit of Perfection"].exhausted, b.can("play", "14035")) == (True, False)


def test_pursuit_of_perfection(duel):
    a, b = duel(
        side("14035", blue("One", shields=2, pool="1R 1ID"), blue("Two", shields=1, pool="2R"), pool="1F")
    )
    a.use("Pursuit of Perfection", 1, 1, pick("1ID", among="1R 1ID 2R"), "2R")
    assert (a.shields, a.pool, a.resources, b.damage) == ([1, 0, 0], "1R 1F", 2, [1])
    assert a.discard == ["Pursuit of Perfection"]


def test_stinger_mantis_cycles_a_card_when_activated(duel):
    a, _ = duel(side("14058", hand=event()))
    a.activate("Stinger Mantis", YES, "Event")
    assert (a.hand, a.discard) == (["Filler"], ["Event"])


@pytest.mark.parametrize(("foes", "left"), [(1, 2), (2, 1)])
def test_stinger_mantis(duel, foes, left):
    a, b = duel(side("14058", hand=1), side(*[dummy()] * foes, resources=3))
    a.use("Stinger Mantis", NO)
    assert (b.resources, a["Stinger Mantis"].exhausted) == (left, True)


def test_kamino_counts_each_red_die(duel):
    a, _ = duel(side("14072", red(pool="1R +1R"), pool="2R"))
    a.resolve("1R +1R", YES, YES)
    a.resolve("2R")
    assert a["Kamino Cloning Facility"].count("resource") == 2


def test_kamino_cloning_facility(duel):
    def trooper(name, affiliation="hero", **traits):
        return dummy(name, subtypes="trooper", affiliation=affiliation, **traits)

    outside = [
        trooper("Clone"),
        trooper("Rex", unique=True),
        trooper("Storm", "villain"),
        dummy(affiliation="hero"),
    ]
    facility = card("14072", tokens={"resource": 11})
    a, _ = duel(
        side(
            facility, trooper("Old"), dummy("Neutral"), resources=2, face_down=outside, fallen=trooper("Dead")
        )
    )
    a.use("Kamino Cloning Facility", pick("Clone", among=["Clone", "Dead"]))
    assert (a.in_play, a.resources) == (["Clone", "Neutral", "Old"], 0)


def test_kamino_needs_eleven_resources(duel):
    a, _ = duel(side(card("14072", tokens={"resource": 10}), resources=2))
    assert not a.can("use", "Kamino Cloning Facility")


@pytest.mark.parametrize(
    ("played", "name"), [("14079", "Faltering Allegiances"), (support(), "Support"), (upgrade(), "Upgrade")]
)
def test_sliced_terminal(duel, played, name):
    a, b = duel(side(blue(), hand=[played, vehicle(cost=9)]), side("14085"))
    a.play(name)
    b.choose(YES)
    a.choose(pick("Vehicle", among=["Vehicle"]))
    assert (a.in_play, a.discard, a.damage, b.discard) == (
        ["Blue", "Vehicle"],
        [name],
        [0],
        ["Sliced Terminal"],
    )


@pytest.mark.parametrize("ambusher", ["14043", "19024"])
def test_sliced_terminal_stops_ambush(duel, ambusher):
    a, b = duel(holding(ambusher), side("14085"))
    a.play(ambusher)
    b.choose(YES)
    assert b.to_act


def test_sliced_terminal_ignores_your_cards_and_those_not_played(duel):
    a, b = duel(side("14085", hand=support()), side(card("11105", pool="Sp1"), resources=1))
    a.play("Support")
    b.resolve("Sp1")
    assert (a.in_play, b.in_play) == (["Dummy", "Sliced Terminal", "Support"], ["Dummy", "Ewok Warrior"])


def test_prescient_leap_gathers_once_an_action(duel):
    a, b = duel(side("14068", blue(pool="1R 2R"), blue(pool="3R 1Dr"), blue(pool="+1Dr 1Dc"), red(pool="4R")))
    a.resolve("1R")
    a.resolve("4R")
    a.resolve("2R", YES)
    a.resolve("3R")
    b.passes()
    a.resolve("1Dc")
    b.passes()
    a.resolve("1Dr +1Dr", YES)
    assert a["Prescient Leap"].count("resource") == 2


def test_prescient_leap(duel):
    mine = dummy("Mine", upgrade("Own"), downgrade(cost=1))
    a, b = duel(
        side(card("14068", tokens={"resource": 2}), mine),
        side(dummy("Foe", upgrade(cost=2), upgrade("Dear", cost=3)), support()),
    )
    a.use("Prescient Leap", pick("Upgrade", among=["Upgrade", "Downgrade"]))
    assert (a.discard, b.discard) == (["Prescient Leap"], ["Upgrade"])


def test_incendiary_stockpile(duel):
    a, b = duel(side("14084", yellow(pool="2R 1Dr"), yellow(pool="+3R 4F"), red(pool="5R")))
    assert [a.can("resolve", each) for each in ("4MD", "5MD")] == [False, False]
    a.resolve("2MD +3R")
    a.resolve("1MD")
    assert (a["Incendiary Stockpile"].damage, a.resources) == (6, 0)
    b.passes()
    a.use("Incendiary Stockpile")
    assert (a.discard, b.damage) == (["Incendiary Stockpile"], [6])


def test_incendiary_stockpile_lends_no_modifier_to_an_attack(duel):
    a, b = duel(side("14084", yellow(pool="1MD +3R"), yellow(pool="+1MD")))
    with pytest.raises(AssertionError, match="'\\+3R' is not on offer"):
        a.resolve("1MD +3R")
    a.choose(pick("+1MD", among="+1MD"), "Dummy")
    assert (b.damage, a.pool) == ([2], "+3R")
