"""A removed die was the die of the player whose pool it left, whoever has its card."""

from lotcast_duel.testing import card, side
from tests.swd.dummies import foe, holding, typed


def test_rukh_follows_the_removal_of_your_cards_die_from_their_pool(duel):
    a, b = duel(holding("25034", card("21015", pool="1MD"), typed("creature"), "25031"), side(foe()), turn=1)
    b.activate("Foe", rolls="1F 0RD")
    a.play("25034", "0RD", "1MD", "Foe")
    assert b.damage == [2]


def stolen(duel, plot):
    """B has just removed the die of B's character from A's pool."""
    chip = card("18020", tokens={"resource": 1}, controller=0, owner=0)
    a, b = duel(side(plot), holding("25034", foe(chip, pool="2RD"), typed("creature")))
    a.use("18020", rolls="3MD")
    b.play("25034", "3MD")
    return a, b


def test_retribution_follows_the_removal_of_a_stolen_die(duel):
    a, b = stolen(duel, "08054")
    a.choose("Foe")
    assert b.damage == [1, 0]


def test_united_rolls_a_stolen_die_back(duel):
    a, _ = stolen(duel, "13009A")
    a.choose("3MD", rolls="1R")
    assert a.pool == "1R"
