"""The reroll symbol and indirect costs."""

import pytest

from lotcast_duel.api import (
    INDIRECT,
    change_sides,
    characters,
    dealt_damage,
    dice,
    one,
    rerolled,
    resolves,
    this_die,
    you,
)
from lotcast_duel.testing import dummy, pick, side
from tests.duel.rules.made_up import FOE, marks, public_view, scripted


def test_the_reroll_symbol_rerolls_dice_in_any_pool_together(duel, cards):
    """FDIE-1."""
    watcher = cards.watcher(rerolled(dice).cause("die").once)
    a, b = duel(side(watcher, pool="2Re 1R 1F", hand=1), side(pool="3RD"))
    a.resolve("2Re", pick(["1R", "3RD"], among="1R 1F 3RD"), rolls="2MD -")
    assert (a.pool, b.pool, marks(a), a.hand) == ("2MD 1F", "-", 1, ["Filler"])


def test_indirect_costs_are_shared_out_as_one_sum_before_the_effect(duel, cards):
    """FDIE-2, FDIE-3, FTEXT-6."""
    watcher = cards.watcher(dealt_damage(characters.yours).by(you).of_kind(INDIRECT))
    cards.inherent("Hero", resolves(this_die, unblockable=True))
    a, b = game = duel(side(scripted("Hero", pool="3MDi2 +1MDi1"), dummy(shields=1), watcher), FOE)
    assert public_view(game)["dice"][a.player.pool[0].id]["toll"] == {"kind": "i", "amount": 2}
    a.resolve("3MDi2 +1MDi1", {"Hero": 1, "Dummy": 2}, "Foe")
    assert (a.damage, a.shields, marks(a), b.damage) == ([1, 1], [0, 0], 2, [4])


@pytest.mark.parametrize(
    ("others", "damage", "lost"), [([], 0, True), ([dummy("Spare", health=1)], 3, False)]
)
def test_an_indirect_cost_can_defeat_the_die_s_own_character(duel, others, damage, lost):
    """FDIE-3."""
    a, b = duel(side(dummy("Hero", health=1, pool="3IDi1"), *others), FOE)
    a.resolve("3IDi1", {"Hero": 1})
    assert (b.damage, b.won) == ([damage], lost)


@pytest.mark.parametrize(("how", "damage"), [({}, 2), ({"discount": 1}, 1), ({"free": True}, 0)])
def test_a_cost_of_either_kind_is_lowered_or_waived(duel, cards, how, damage):
    """FDIE-4."""
    trick = cards.trick(lambda do: do.resolve(one(dice.with_any_cost.but(dice.with_cost)), **how))
    a, _ = duel(side(pool="1Ri2 1R1 1R", hand=[trick], resources=1))
    a.play("Trick", pick("1Ri2", among="1Ri2"))
    assert (a.damage, a.resources) == ([damage], 2)


def test_a_side_is_made_cheaper_in_its_own_kind(duel, cards):
    """FDIE-4."""
    sale = cards.aura(change_sides(dice, lambda do, side: side.cheaper(1)))
    a, _ = duel(side(sale, pool="1Ri2 1Ri1 1R1"))
    assert a.pool == "1Ri1 1R 1R"


def test_feral_is_no_symbol(library):
    """FDIE-9."""
    assert (library.side("1Fr"), library.side("1Re").symbol) == (None, "Re")
