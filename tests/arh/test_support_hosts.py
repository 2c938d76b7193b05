"""A support that carries an upgrade is not its "attached character"."""

import pytest

from lotcast_duel.testing import card, side
from tests.swd.dummies import foe, gun, holding, red

FIGHTER, VERGENCE = "Twi'lek Resistance Fighter", "Vergence"


@pytest.mark.parametrize(
    ("carrier", "upgrade"),
    [(FIGHTER, code) for code in ("16095", "08087", "07087")]
    + [(VERGENCE, code) for code in ("22054", "09069", "03106")],
)
def test_activating_it_triggers_nothing(duel, carrier, upgrade):
    a, b = duel(side(red(), card(carrier, upgrade)))
    a.activate(carrier)
    assert (b.to_act, a.hand) == (True, [])


def test_it_does_not_gain_guardian(duel):
    a, _ = duel(side(card(VERGENCE, "23056")))
    assert "Guardian" not in a[VERGENCE].keywords


def test_it_does_not_become_elite(duel):
    a, _ = duel(holding("07119", card("22001"), VERGENCE))
    a.play("07119", VERGENCE)
    assert not a[VERGENCE].elite


def test_it_keeps_its_upgrade_limit(duel):
    a, _ = duel(holding("08132", red(), FIGHTER))
    a.play("08132", FIGHTER)
    assert [each.code for each in a[FIGHTER].upgrades] == ["08132"]


def test_it_gains_no_shields(duel):
    a, _ = duel(holding("04030", red(), FIGHTER))
    a.play("04030", FIGHTER)
    assert a[FIGHTER].shields == 0


def test_its_die_is_no_character_die(duel):
    a, _ = duel(side(card(FIGHTER, "24014"), hand=[gun("One", cost=1), gun("Two", cost=1)]), side(foe()))
    a.use("24014")
    a.choose(["One", "Two"])
    assert a.pool == ""


def test_its_die_keeps_its_cost(duel):
    a, _ = duel(side(card(FIGHTER, "15095", pool="3RD1")))
    assert not a.can("resolve", "3RD1")
