import pytest

from lotcast_duel.testing import NO, YES, card, pick, side
from tests.swd.dummies import ally, event, foe, red, support, vehicle


def test_bomarr_monastery(duel):
    a, _ = duel(side(pool="+2R 1R"), side(pool="+1R", hand=1), battlefield="03153")
    a.claim(YES)
    assert (a.resources, a.pool) == (2, "1R")


def test_fort_anaxes(duel):
    a, b = duel(side(ally()), side(foe(), pool="2RD"), battlefield="Fort Anaxes")
    a.activate("Ally", "2RD", rolls="3RD")
    b.activate("Foe")
    assert (a.damage, a.pool, a.to_act) == ([2], "3RD", True)


@pytest.mark.parametrize(("die", "gained"), [("3RD", 2), ("2RD", 1), ("-", 0)])
def test_garel_spaceport(duel, die, gained):
    a, _ = duel(side(pool=die), side(pool="1R"), battlefield="Garel Spaceport")
    a.claim(YES)
    assert (a.resources, a.pool) == (gained, "")


def test_imperial_academy(duel):
    a, b = duel(side(vehicle(), pool="1R"), side(support()), battlefield="Imperial Academy")
    a.activate("Vehicle", pick("-", among="-"), rolls="- 3RD")
    b.activate("Support")
    assert (a.pool, a.to_act) == ("1R 3RD", True)


def test_main_plaza_stores_damage(duel):
    a, _ = duel(side(ally(damage=2)), battlefield="Main Plaza")
    a.claim(YES, "Store")
    assert (a.damage, a["Main Plaza"].damage) == ([1], 1)


def test_main_plaza_unloads(duel):
    a, b = duel(side(), side(foe(shields=1)), battlefield=card("Main Plaza", damage=3), control=1)
    a.claim(YES, "Unload", "Foe")
    assert (b.damage, a["Main Plaza"].damage) == ([3], 0)


def test_medical_center(duel):
    a, b = duel(side(ally(damage=2), red(damage=2)), battlefield="Medical Center")
    a.claim(YES, ["Ally", "Red"])
    assert (a.damage, b.player.has_battlefield) == ([1, 1], True)


@pytest.mark.parametrize(("cost", "control", "ambush"), [(3, 0, True), (2, 0, False), (3, 1, False)])
def test_port_district(duel, cost, control, ambush):
    a, _ = duel(side(hand=event(cost=cost), resources=3), battlefield="Port District", control=control)
    a.play("Event")
    assert a.to_act is ambush


@pytest.mark.parametrize("discounted", [YES, NO])
def test_port_district_counts_the_final_cost(duel, discounted):
    a, _ = duel(side("Tech Team", hand=support(cost=3), resources=3), battlefield="Port District")
    a.play("Support", discounted)
    assert a.to_act is not discounted


def test_weapons_factory_alpha(duel):
    a, b = duel(
        side(hand=[vehicle(cost=2)] * 2, resources=4), side(hand=vehicle(cost=1)), battlefield="03160"
    )
    a.play("Vehicle")
    assert (a.resources, b.can("play")) == (3, False)
    b.passes()
    a.play("Vehicle")
    assert a.resources == 1
