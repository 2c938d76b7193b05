"""Faltering Allegiances: plots."""

from lotcast_duel.testing import NO, dummy, pick, side
from tests.swd.dummies import support, yellow


def test_the_inquisitorius(duel):
    a, b = duel(side("14009", pool="1R"), side(support(pool="1F"), pool="3MD"))
    a.use("The Inquisitorius", pick("3MD", among="3MD"))
    assert (b.pool, a["The Inquisitorius"].exhausted) == ("1F -", True)


def test_intelligence_operation(duel):
    a, b = duel(side("14062", resources=2), side(detected=[support(cost=2), support("Dear", cost=3)], hand=1))
    a.use("Intelligence Operation", pick("Support", among=["Support"]))
    assert (a.resources, a["Support"].in_play, b.hand) == (0, True, ["Dear", "Filler"])
    a.end_round()
    assert a["Intelligence Operation"].exhausted


def test_extremist_campaign(duel):
    a, b = duel.new_game(duel.deck("14083", yellow(sides="9R")), duel.deck(dummy(sides="-")))
    a.choose(NO)
    b.choose(NO, "B/Empty Field")
    assert sorted(a.deck) == sorted(["Act Of Cruelty", "Disable", "Rebel"] * 2 + ["Filler"] * 5)
