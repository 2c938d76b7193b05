"""The set's cards that lead a mechanic of their own."""

import pytest

from lotcast_duel.testing import card, dummy, pick, side
from tests.swd.dummies import blue

GUN = dummy("Gun", type="upgrade", subtypes="weapon")


def test_aayla_secura_is_red_and_blue_after_setup(duel):
    a, _ = duel(side(card("22056", pool="2MD")), round=0)
    assert a["Aayla Secura"].colors == a.player.pool[0].colors == {"red", "blue"}


def test_aayla_secura_rolls_a_clone_trooper_and_may_reroll_it(duel):
    a, _ = duel(side("22056", pool="1R"))
    a.use("Aayla Secura", pick("Clone Trooper", among=["Clone Trooper"]), rolls="- 1RD")
    assert a.pool == "1R 1RD"


def test_twilek_resistance_fighter_carries_one_weapon(duel):
    a, b = duel(side("22078", hand=[GUN, GUN, dummy("Cape", type="upgrade")]))
    a.play("Gun", pick("Twi'lek Resistance Fighter", among=["Dummy", "Twi'lek Resistance Fighter"]))
    b.activate("Dummy")
    a.play("Cape", pick("Dummy", among=["Dummy"]))
    b.passes()
    a.play("Gun", "Twi'lek Resistance Fighter", "Gun")
    b.passes()
    a.activate("Twi'lek Resistance Fighter", rolls="2ID 3MD")
    assert (a.discard, a.pool) == (["Gun"], "2ID 3MD")


def test_twilek_resistance_fighter_takes_a_redeployed_weapon(duel):
    a, _ = duel(side("22078", dummy("Bearer", "16103", health=1), pool="1MD"))
    a.resolve(
        "1MD", "Bearer", pick("Twi'lek Resistance Fighter", among=["Dummy", "Twi'lek Resistance Fighter"])
    )
    assert a["Darksaber"].host.type == "support"


def test_chain_of_command_passes_a_die_to_the_next_leader(duel):
    chief = dummy("Chief", "22097", health=1, elite=True, sides="4RD -")
    a, b = duel(side(chief, dummy("Deputy")), side(pool="1MD"), turn=1)
    assert "leader" in a["Chief"].subtypes
    b.resolve("1MD", "Chief")
    a.choose("Chief", "Deputy")
    a.activate("Deputy", rolls="1R 4RD")
    die = a.player.pool[1]
    assert (a.pool, die.type, die.color, "leader" in a["Deputy"].subtypes) == (
        "1R 4RD",
        "upgrade",
        "red",
        True,
    )


def test_cikatro_vizago_rerolls_a_die_with_no_cost_of_either_kind(duel):
    a, b = duel(side("22100"), side(pool="3MD1 2RD"))
    a.activate("Cikatro Vizago", pick("2RD", among="2RD"), rolls="1Ri1 -")
    assert b.pool == "3MD1 -"


@pytest.mark.parametrize(("shown", "resources", "damage", "gained"), [("3ID1", 0, 3, 0), ("1Ri1", 1, 1, 1)])
def test_cikatro_vizago_has_the_opponent_pay(duel, shown, resources, damage, gained):
    a, b = duel(side(card("22100", pool=f"{shown} 2RD")), side(resources=1))
    a.use("Cikatro Vizago", pick(shown, among=shown), shown)
    assert (b.resources, b.damage, a.resources, a.damage, a.pool) == (resources, [damage], gained, [0], "2RD")


def test_cikatro_vizago_resolves_nothing_unless_they_pay(duel):
    a, b = duel(side(card("22100", pool="3ID1")))
    a.use("Cikatro Vizago")
    assert (a.pool, b.to_act) == ("3ID1", True)


def test_twilek_resistance_fighter_is_never_an_elite_host(duel):
    a, _ = duel(side(card("22078", elite=True), blue(), hand="12019", resources=5))
    assert (a["Twi'lek Resistance Fighter"].elite, a.can("play", "12019")) == (True, False)
