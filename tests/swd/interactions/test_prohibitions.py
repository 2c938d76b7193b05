"""What cannot be done, with cards that leave play."""

from lotcast_duel.testing import card, side
from tests.swd.dummies import ally, gun


def test_a_die_that_cannot_be_removed_still_leaves_with_its_card(duel):
    a, b = duel(
        side(pool="2MD", hand="Disarm", resources=1), side(card("TIE Pilot", gun(pool="3RD"), pool="+1RD"))
    )
    a.play("Disarm")
    assert (b.discard, b.pool) == (["Gun"], "+1RD")


def test_an_extra_action_is_judged_once_the_action_has_finished(duel):
    a, b = duel(
        side(pool="3MD", hand="Heated Confrontation"),
        side(card("Iden Versio 08018", pool="1R", damage=11), ally()),
    )
    a.play("Heated Confrontation", "Iden Versio")
    assert (b.aside, a.can("claim")) == (["Iden Versio"], True)
