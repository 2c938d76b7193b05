import pytest

from lotcast_duel.testing import NO, YES, pick, side
from tests.swd.dummies import ally, blue, event, foe, gun, red, support, vehicle, yellow


@pytest.mark.parametrize("code", ["02092", "02105", "02110", "02111"])
def test_ambush(duel, code):
    a, _ = duel(side(hand=code, resources=2))
    a.play(code)
    assert a.to_act


@pytest.mark.parametrize(
    ("code", "pool"),
    [
        ("02094", "1MD"),
        ("02102", "1R"),
        ("02106", "1MD"),
        ("02106", "1Sh"),
        ("02112", "1Dr"),
        ("02116", "5RD 4MD"),
    ],
)
def test_unmet_restrictions(duel, code, pool):
    a, _ = duel(side(pool=pool, hand=code, resources=2), side(pool="3RD 3MD 1F 1Sh 1Dc"))
    assert not a.can("play")


@pytest.mark.parametrize("code", ["02091", "02092", "02095", "02100", "02103", "02104", "02110"])
def test_unpaid_costs(duel, code):
    a, b = duel(side(support(pool="2MD"), hand=code, resources=2), side(red(pool="2RD"), blue(pool="1R")))
    a.play(code)
    assert (a.pool, a.shields, b.pool, b.damage) == ("2MD", [0], "2RD 1R", [0, 0])


def test_emergency_evacuation(duel):
    a, b = duel(side(pool="1R", hand="Emergency Evacuation", resources=4), side(pool="2RD -"))
    a.play("Emergency Evacuation")
    assert (a.pool, b.pool) == ("", "")


def test_friendly_fire(duel):
    a, b = duel(side(red(pool="1RD"), hand="Friendly Fire", resources=2), side(foe(pool="3RD1 2RD 1MD")))
    a.play("Friendly Fire", pick("3RD1", among="3RD1 2RD"), "Foe")
    assert (b.damage, b.pool) == ([3], "2RD 1MD")


def test_guerrilla_warfare(duel):
    a, b = duel(side(red(pool="-"), pool="1R", hand="Guerrilla Warfare"), side(foe()))
    a.play("Guerrilla Warfare", "Foe")
    assert (a.pool, b.damage) == ("1R", [1])


@pytest.mark.parametrize(
    ("choices", "zone", "gained"),
    [(["Support"], "in_play", 0), ([NO, YES], "discard", 2), ([NO, NO], "hand", 0)],
)
def test_our_only_hope(duel, choices, zone, gained):
    a, _ = duel(side(hand="Our Only Hope", deck=support(cost=5), resources=2))
    a.play("Our Only Hope", *choices)
    assert ("Support" in getattr(a, zone), a.resources) == (True, gained)


def test_rebel_assault(duel):
    a, b = duel(side(pool="1RD 1F", hand="Rebel Assault"), side(pool="2RD 2MD 1ID 1R Sp"))
    a.play("Rebel Assault", pick("Sp", among="1R Sp"))
    assert b.pool == "2RD 2MD 1ID 1R"


def test_sensor_placement(duel):
    a, b = duel(side(red(pool="1R"), hand="Sensor Placement", resources=2), side(pool="2RD 2MD 1ID 2R"))
    a.play("Sensor Placement", pick("2R", among="1ID 2R"))
    assert (a.resources, b.resources) == (2, 0)


@pytest.mark.parametrize(("pile", "shields"), [("Filler", 1), ("02096", 2)])
def test_spirit_of_rebellion(duel, pile, shields):
    a, _ = duel(side(ally(), hand="02096", discard=pile))
    a.play("02096", "Ally")
    assert a.shields == [shields]


def test_caution(duel):
    a, _ = duel(side(blue(gun(pool="1R"), pool="-"), ally(), hand="Caution"), side(foe()))
    a.play("Caution", pick("Ally", among=["Ally", "Foe"]))
    assert (a.shields, a.pool) == ([0, 3], "1R")


def test_destiny(duel):
    a, _ = duel(
        side(
            blue(pool="2MD 1F"), pool="1R", hand=["Destiny", support(cost=3), event(cost=2), vehicle(cost=4)]
        )
    )
    a.play("Destiny", pick(["2MD", "1F"], among="2MD 1F"), pick("Support", among=["Support", "Event"]))
    assert ("Support" in a.in_play, a.pool) == (True, "1R")


def test_destiny_without_dice(duel):
    a, _ = duel(side(hand=["Destiny", support()]))
    a.play("Destiny")
    assert a.hand == ["Support"]


def test_determination(duel):
    a, _ = duel(side(pool="2F", hand="Determination"))
    a.play("Determination", pick("2R", among="2MD 2RD 2ID 2Sh 2R 2Dr 2Dc"))
    assert (a.resources, a.pool) == (2, "")


def test_guard(duel):
    a, b = duel(side(blue(pool="2MD 1R"), pool="3MD", hand="Guard"), side(pool="2RD 1F -"))
    a.play("Guard", pick(["2RD", "1F"], among="2RD 1F -"))
    assert (a.pool, b.pool) == ("1R 3MD", "-")


@pytest.mark.parametrize(("choice", "pool", "lost"), [("Remove", "1F", 0), ("Discard", "2RD 1F", 2)])
def test_krayt_dragon_howl(duel, choice, pool, lost):
    a, b = duel(side(blue(pool="1R"), hand="02104"), side(pool="2RD 1F"))
    a.play("02104", pick("2RD", among="2RD 1F"))
    b.choose(choice)
    assert (b.pool, len(b.discard)) == (pool, lost)


def test_my_ally_is_the_force(duel):
    a, _ = duel(side(blue(pool="2R"), pool="1R", hand="02105", resources=2))
    a.play("02105")
    assert (a.resources, a.pool) == (2, "2R 1R")


def test_synchronicity(duel):
    a, b = duel(side(pool="1MD 1Sh", hand="Synchronicity"), side(foe(shields=1)))
    a.play("Synchronicity", "Foe")
    assert (b.damage, b.shields) == ([2], [1])


@pytest.mark.parametrize(("die", "pool", "gained"), [("2R", "3RD1", 2), ("3RD1", "2R 3RD1", 0)])
def test_confidence(duel, die, pool, gained):
    a, b = duel(side(pool="1F", hand="Confidence", resources=1), side(pool="2R 3RD1"))
    a.play("Confidence", pick(die, among="2R 3RD1"))
    assert (b.pool, b.resources) == (pool, gained)


def test_garbagell_do(duel):
    a, b = duel(side(vehicle(pool="-"), ally(), pool="1R", hand="02110"))
    a.play("02110")
    assert (a.shields, b.shields, a.pool) == ([1, 1], [0], "1R")


def test_hold_on(duel):
    a, _ = duel(side(red(shields=3), ally(), hand="Hold On!"), side(foe(shields=1)))
    a.play("Hold On!", pick("Ally", among=["Ally", "Foe"]), 2)
    assert a.shields == [1, 2]


def test_rebel(duel):
    a, _ = duel(
        side(pool="1Dc", hand="Rebel", discard=[support(cost=2), event(), vehicle(cost=3)], resources=2)
    )
    a.play("Rebel", pick("Support", among=["Support", "Event"]))
    assert ("Support" in a.in_play, a.resources) == (True, 0)


@pytest.mark.parametrize("copies", [0, 2])
def test_long_con(duel, copies):
    a, _ = duel(side(hand="Long Con", discard=["Filler", *["Long Con"] * copies]))
    a.play("Long Con")
    assert a.resources == copies


def test_loth_cat_and_mouse(duel):
    a, b = duel(side(pool="1R 1F", hand="02114"), side(pool="2RD -"))
    a.play("02114")
    b.choose(pick("1R", among="1R 1F"))
    a.choose(pick("2RD", among="2RD -"))
    assert (a.pool, b.pool) == ("1F", "-")


def test_loth_cat_and_mouse_needs_your_die(duel):
    a, b = duel(side(hand="02114"), side(pool="2RD"))
    a.play("02114")
    assert b.pool == "2RD"


def test_never_tell_me_the_odds(duel):
    a, _ = duel(side(yellow(gun(pool="1F"), pool="-"), pool="1R", hand="02115", resources=3))
    a.play("02115", pick(["-", "1F"], among="- 1F"), "3RD", "2RD")
    assert a.pool == "3RD 2RD 1R"


def test_planned_explosion(duel):
    a, b = duel(side(pool="5RD 5R -", hand="Planned Explosion"), side(foe(pool="1R")))
    a.play("Planned Explosion", "Foe")
    assert (a.pool, b.pool, b.damage) == ("", "1R", [10])


def test_krayt_dragon_howl_has_the_opponent_remove_the_die(duel):
    a, b = duel(side("DJ", blue(), hand="02104"), side(pool="2RD"))
    a.play("02104")
    b.choose("Remove")
    assert (b.pool, b.damage, b.to_act) == ("", [0], True)
