"""The set's cards that lead a mechanic of their own."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side

ACE, TWO = dummy("Ace", type="event"), dummy("Two", type="event")
JET = dummy("Jet", type="support", subtypes="vehicle")


def test_crosshair_chooses_his_first_discard_of_the_round(duel):
    a, b = duel(side(card("23014", pool="1Dc 1Dc")), side(hand=[ACE, TWO, TWO]))
    a.resolve("1Dc", YES, pick("Ace", among=["Ace", "Two", "Two"]))
    a.resolve("1Dc")
    assert (b.discard, b.to_act) == (["Ace", "Two"], True)


def test_crosshair_uses_it_up_by_declining(duel):
    a, b = duel(side(card("23014", pool="1Dc 1Dc")), side(hand=3))
    a.resolve("1Dc", NO)
    a.resolve("1Dc")
    assert (len(b.hand), a.seen, b.to_act) == (1, [], True)


@pytest.mark.parametrize("resources", [4, 5])
def test_home_one_is_never_cheaper(duel, resources):
    a, _ = duel(side("Quadjumper", hand="23065", resources=resources))
    a.use("Quadjumper")
    assert (a.hand, a.resources) == (([], 0) if resources == 5 else (["Home One"], 4))


def test_home_one_docks_and_launches_in_one_round(duel):
    ace = dummy("Ace", type="support", subtypes="vehicle", elite=True)
    a, b = duel(side("23065", JET, ace), side(JET))
    a.use("Dock", pick("A/Jet", among=["A/Jet"]))
    assert (a["Jet"].type, a["Jet"].subtypes) == ("upgrade", {"vehicle", "mod"})
    b.activate("Jet")
    a.activate("Home One", rolls="3RD 1R")
    b.passes()
    assert not a.can("use", "Dock")
    a.use("Launch")
    assert (a["Jet"].type, a["Jet"].subtypes, a["Jet"].host, a.pool) == ("support", {"vehicle"}, None, "3RD")
