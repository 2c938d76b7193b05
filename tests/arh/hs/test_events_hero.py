"""High Stakes: hero events."""

import pytest

from lotcast_duel.testing import YES, card, dummy, pick, side
from tests.swd.dummies import blue, event, holding, red, support, upgrade, vehicle, yellow


@pytest.mark.parametrize(("own", "pool"), [(blue(), "1R"), (yellow(), "1R 2RD")])
def test_dissuade(duel, own, pool):
    a, b = duel(holding("Dissuade", own), side(blue(pool="1R"), red(pool="2RD")))
    a.play("Dissuade")
    assert b.pool == pool


def test_i_sense_a_trap(duel):
    a, b = duel(holding("I Sense A Trap", deck=3), side(red()))
    a.play("I Sense A Trap", 2, "Red")
    assert (len(a.deck), b.shields) == (1, [2])


@pytest.mark.parametrize(("title", "cost"), [("Dissuade", 2), ("I Sense A Trap", 2)])
def test_renew(duel, title, cost):
    a, _ = duel(side(discard=title, resources=cost, deck=0), side())
    a.play(title)
    assert (a.resources, a.aside) == (0, [title])


@pytest.mark.parametrize(("exhausted", "gain"), [(False, 1), (True, 0)])
def test_tranquility(duel, exhausted, gain):
    a, _ = duel(side(red(exhausted=exhausted), hand="Tranquility"), side())
    a.play("Tranquility")
    assert (a.resources, a["Red"].exhausted) == (gain, True)


def test_tranquility_from_the_deck(duel):
    a, _ = duel(side("Seeing Stone", deck=["Tranquility"]), side())
    a.use("Seeing Stone", YES)
    assert (a.resources, a.discard) == (1, ["Tranquility"])


def test_tranquility_discarded_from_hand(duel):
    a, b = duel(side(hand="Tranquility"), side())
    a.reroll([], "Tranquility")
    assert (a.resources, b.to_act) == (0, True)


def test_contraband_seizure(duel):
    a, b = duel(side(resources=3, hand="Contraband Seizure"), side("Predatory Banker", resources=2), turn=1)
    b.use("Predatory Banker")
    a.play("Contraband Seizure")
    assert (a.resources, b.resources, a.hand) == (3, 2, ["Filler"])


def test_contraband_seizure_ignores_disruption(duel):
    a, b = duel(side(resources=3, hand="Contraband Seizure"), side(pool="1Dr", resources=2), turn=1)
    b.resolve("1Dr")
    a.play("Contraband Seizure")
    assert (a.resources, b.resources, a.hand) == (2, 2, ["Filler"])


def test_coordinated_strike(duel):
    team = card("Rebel Pilot 16052", shields=2), red(shields=2), vehicle(), vehicle("Idle", pool="3RD")
    a, b = duel(holding("Coordinated Strike", *team), side())
    a.activate("Rebel Pilot", "Vehicle", rolls="1RD 2RD")
    b.passes()
    a.play("Coordinated Strike", 3, {"Rebel Pilot": 1, "Red": 2}, pick("2RD", among="2RD"), "Dummy")
    assert (a.shields, b.damage) == ([1, 0], [5])


@pytest.mark.parametrize(("reds", "gain"), [(2, 2), (4, 3)])
def test_pitch_in(duel, reds, gain):
    team = [dummy("Host", upgrade(color="red"), upgrade())] * reds
    a, _ = duel(holding("Pitch In", *team, resources=1), side(red("Foe", upgrade(color="red"))))
    a.play("Pitch In")
    assert a.scenario.runner.prompts[0].max == gain
    a.choose(gain)
    assert a.resources == gain


def test_roll_in_the_mud(duel):
    a, b = duel(holding("Roll In The Mud", red(), pool="1F"), side(blue("Foe", upgrade())))
    a.play("Roll In The Mud", pick("3MD", among="1R 2RD 3MD"), rolls="1R 2RD 3MD")
    assert (a.pool, b.pool) == ("1F 1R", "2RD")


def test_roll_in_the_mud_needs_both(duel):
    a, _ = duel(holding("Roll In The Mud"), side(pool="2RD"))
    a.play("Roll In The Mud", rolls="1R")
    assert a.pool == "1R"


def test_strategic_strike(duel):
    a, b = duel(
        holding("Strategic Strike", pool="1R 2RD 3MD"),
        side(support("X", cost=2), support("Y", cost=3), support("Z", cost=4)),
    )
    a.play("Strategic Strike", ["1R", "2RD"], pick("Y", among=["X", "Y"]))
    assert (a.pool, b.discard) == ("3MD", ["Y"])


@pytest.mark.parametrize(("shown", "pool"), [("1R", ""), ("-", "2RD")])
def test_fly_casual(duel, shown, pool):
    a, b = duel(holding("Fly Casual", vehicle(pool=shown)), side(pool="2RD"))
    a.play("Fly Casual")
    assert b.pool == pool


def test_i_have_spoken(duel):
    a, b = duel(
        side(hand=["I Have Spoken", event()]), side(vehicle(pool="1R"), hand="Fly Casual", resources=1)
    )
    a.play("I Have Spoken")
    a.passes()
    assert not b.can("resolve")
    b.play("Fly Casual")
    assert b.pool == "1R"
    a.play("Event")
    assert b.can("resolve")


@pytest.mark.parametrize(("roll", "resources"), [("1ID", 2), ("1F", 0)])
def test_i_like_those_odds(duel, roll, resources):
    a, _ = duel(holding("I Like Those Odds", pool="-", resources=1), side(pool="1R"))
    a.play("I Like Those Odds", rolls=roll)
    assert a.resources == resources


def test_im_alright_pal(duel):
    a, b = duel(holding("I'm Alright Pal", "Gamorrean Guard", red(damage=3)), side(blue(damage=3)))
    a.play(
        "I'm Alright Pal", pick("Blue", among=["Red", "Blue"]), pick("Red", among=["Gamorrean Guard", "Red"])
    )
    assert (a.damage, b.damage, a["Gamorrean Guard"].exhausted) == ([0, 5], [1], True)


def test_im_alright_pal_needs_a_guardian(duel):
    a, b = duel(holding("I'm Alright Pal"), side(blue(damage=3)))
    a.play("I'm Alright Pal")
    assert (a.pool, b.damage) == ("", [3])


def test_nimble_fingers(duel):
    a, _ = duel(
        holding(
            "Nimble Fingers",
            yellow("Thief", upgrade(color="yellow", pool="1F"), pool="-", sides="1MD 2RD 1R -"),
            red(pool="1R"),
        ),
        side(pool="1ID"),
    )
    a.play("Nimble Fingers", pick("Thief", among=["Thief"]), pick("2RD", among="1MD 2RD"))
    assert a.pool == "2RD 1F 1R"


def test_nimble_fingers_needs_fewer_damage_dice(duel):
    a, _ = duel(holding("Nimble Fingers", yellow(pool="1MD")), side(pool="1ID 1R"))
    assert not a.can("play", "Nimble Fingers")


@pytest.mark.parametrize(("exhausted", "discard"), [(True, ["X"]), (False, [])])
def test_uprising(duel, exhausted, discard):
    a, b = duel(
        holding("Uprising", blue(exhausted=True)),
        side(red(exhausted=exhausted), support("X", cost=3), support("Y", cost=4)),
    )
    a.play("Uprising")
    assert (b["Red"].exhausted, b.discard) == (False, discard)
