"""Uncharted Alliances: upgrades."""

import pytest

from lotcast_duel.testing import YES, card, pick, side
from tests.swd.dummies import blue, holding, red, support, upgrade


@pytest.mark.parametrize(("theirs", "pool"), [("1R", "- 1MD"), ("- -", "- 2MD")])
def test_id9_seeker_droid_counts_blanks(duel, theirs, pool):
    a, _ = duel(side(red("Red", card("25004", pool="XMD"), pool="-")), side(pool=theirs))
    assert a.pool == pool


@pytest.mark.parametrize(
    ("name", "choices", "carried"), [("Seventh Sister", [], 4), ("Maul", ["Upgrade"], 3)]
)
def test_id9_seeker_droid_redeploys_beyond_her_limit(duel, name, choices, carried):
    a, b = duel(side(red("Red", "25004", health=1), blue(name, *[upgrade()] * 3)), side(pool="1RD"), turn=1)
    b.resolve("1RD", "Red")
    a.choose(name, *choices)
    assert len(a[name].upgrades) == carried


def test_feral(duel):
    a, b = duel(holding("25037", support("Beast", subtypes="creature", pool="1R"), support()), side())
    a.play("Feral", pick("Beast", among=["Beast"]))
    a.resolve("1R", YES)
    assert (b.damage, a["Feral"].exhausted) == ([1], True)
