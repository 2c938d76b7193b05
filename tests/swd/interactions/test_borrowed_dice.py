"""An opponent's dice resolved as your own, with prohibitions and cards that leave play."""

import pytest

from lotcast_duel.testing import card, dummy, side
from tests.swd.dummies import ally, foe, red, yellow

THIEF = red(subtypes="scoundrel")


@pytest.mark.parametrize(("holder", "shields"), [(0, 1), (1, 0)])
def test_a_prohibition_looks_at_the_resolver(duel, holder, shields):
    own, theirs = (["Galactic Deception"] * (holder == seat) for seat in (0, 1))
    a, b = duel(side(THIEF, *own, hand="Conveyex Robbery", resources=3), side(*theirs, pool="1Sh"))
    a.play("Conveyex Robbery", *["Red"] * shields)
    assert (a.shields, b.pool) == ([shields], "")


def test_a_hampered_die_cannot_be_modified_for_a_borrower(duel):
    own = dummy("Own", pool="+1RD")
    a, b = duel(side("Ezra Bridger 09089", own), side(foe(card("Hampered"), pool="2RD")), turn=1)
    b.claim()
    a.resolve("2RD", "Foe")
    assert (b.damage, a.pool) == ([2], "+1RD")


def test_ezra_counts_x_for_himself(duel):
    a, b = duel(
        side("Ezra Bridger 09089", yellow(), yellow()), side(yellow(card("Gang Up", pool="XID"))), turn=1
    )
    b.claim()
    a.resolve("Gang Up")
    assert b.damage == [3]


def test_a_borrowed_die_may_defeat_its_own_character(duel):
    a, b = duel(side(pool="- -", hand="Anger"), side(foe(pool="3MD 1R", health=3), ally()))
    a.play("Anger", "3MD", "Foe")
    assert (b.aside, b.pool, a.pool) == (["Foe"], "", "- -")
