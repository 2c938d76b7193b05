"""The set's cards that lead a mechanic of their own."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side

TANK = dummy("Tank", type="support", subtypes="vehicle", cost=3)
GUN = dummy("Gun", type="upgrade", subtypes="weapon", cost=2)
POWER = dummy("Power", type="upgrade", subtypes="ability", color="blue")


def test_moff_gideon_borrows_what_he_detects_for_the_phase(duel):
    a, b = duel(side("16015"), side(hand=[TANK, "Filler"]))
    a.activate("Moff Gideon", ["Detect", "Play a detected"], pick("Tank", among=["Tank"]))
    assert (a.in_play, a.damage, b.detected) == (["Moff Gideon", "Tank"], [2], ["Filler"])
    a.end_round()
    assert (a.in_play, "Tank" in b.hand) == (["Moff Gideon"], True)


def test_moff_gideon_may_leave_it(duel):
    a, b = duel(side("16015"), side(detected=[GUN]))
    a.activate("Moff Gideon", ["Detect", "Play a detected"], NO)
    assert (a.damage, b.hand) == ([0], ["Gun"])


def test_grogu_finds_an_ability_and_rolls_its_die(duel):
    a, _ = duel(side("16039A", deck=[GUN, POWER]))
    a.activate("Grogu", pick("Power", among=["Power"]), rolls="2MD")
    assert (a.damage, a.discard, a.pool) == ([1], ["Power"], "2MD")


def test_grogu_changes_sides_each_time(duel):
    a, b = duel(side(card("16039A", damage=5), pool="1MD"), side(dummy("Weak", health=1), pool="1RD"), turn=1)
    b.resolve("1RD", "Grogu")
    assert (a.in_play, b.in_play) == (["Dummy"], ["Dummy", "Force Experiments", "Weak"])
    a.resolve("1MD", "Weak")
    assert (a.in_play, a.damage, b.in_play) == (["Dummy", "Grogu"], [0, 0], ["Dummy"])


def test_force_experiments_takes_an_ability_from_any_discard_pile(duel):
    a, b = duel(side("16039B", discard=[GUN]), side(discard=[POWER]))
    a.use("Force Experiments", pick("Power", among=["Power"]), rolls="2MD")
    assert (b.aside, a.pool) == (["Power"], "2MD")


@pytest.mark.parametrize(("rolls", "gained"), [("- - 2MD", 1), ("- 2Dr 2Sh", 0)])
def test_din_djarin_rolls_three_dice_and_is_paid_for_damage(duel, rolls, gained):
    a, _ = duel(side(card("16063", dice=3)))
    a.activate("Din Djarin", *[YES] * gained, rolls=rolls)
    assert (a.pool, a.resources, a["Din Djarin"].points) == (rolls, gained, 22)


def test_din_djarin_plays_an_upgrade_on_himself_with_ambush(duel):
    a, _ = duel(side("16063", dummy(), hand=[GUN, TANK], resources=3))
    a.use("Din Djarin", pick("Gun", among=["Gun"]))
    assert (a["Gun"].host.name, a.resources, a.to_act) == ("Din Djarin", 1, True)


def test_darksaber_cannot_be_replaced(duel):
    a, _ = duel(side(dummy("Hero", "16103"), hand=[GUN]))
    assert not a.can("play", "Gun")


@pytest.mark.parametrize(("taken", "holder"), [("Victor", "Victor"), (NO, "Heir")])
def test_darksaber_goes_to_the_victor_ahead_of_redeploy(duel, taken, holder):
    a, b = duel(side(dummy("Victor", pool="1MD")), side(dummy("Bearer", "16103", health=1), dummy("Heir")))
    a.resolve("1MD", "Bearer", pick(taken, among=["Victor"]))
    if not taken:
        b.choose("Heir")
    assert (a if taken else b)["Darksaber"].host.name == holder


def test_darksaber_is_not_won_by_its_owner_s_own_damage(duel):
    a, _ = duel(side(dummy("Bearer", "16103", health=1), pool="1MD"))
    a.resolve("1MD", "Bearer", NO)
    assert a.discard == ["Darksaber"]


def test_darksaber_is_discarded_for_uniqueness(duel):
    a, _ = duel(side(dummy("Victor", "16103", pool="1MD")), side(dummy("Bearer", "16103", health=1), dummy()))
    a.resolve("1MD", "Bearer", "Victor", "Darksaber")
    assert a.in_play == ["Darksaber", "Victor"]
