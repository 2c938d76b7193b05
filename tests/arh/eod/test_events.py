from lotcast_duel.testing import card, dummy, side
from tests.swd.dummies import vehicle


def test_eject_takes_only_a_vehicle_with_a_die(duel):
    hulk = vehicle("Hulk", sides="")
    a, b = duel(side(card("Imperial Pilot", damage=3), dummy(damage=3), vehicle(), hulk, hand="20159"))
    a.activate("Imperial Pilot", "Vehicle")
    b.passes()
    a.play("Eject")
    assert (a.damage, a.shields, a.discard, a.to_act) == ([1, 3], [2, 0], ["Eject", "Vehicle"], True)


def test_eject_does_nothing_with_no_such_vehicle(duel):
    a, _ = duel(side(dummy(damage=3), vehicle("Hulk", sides=""), hand="20159"))
    a.play("Eject")
    assert (a.damage, a.shields, a.discard) == ([3], [0], ["Eject"])
