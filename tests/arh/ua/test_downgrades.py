"""Uncharted Alliances: downgrades."""

import pytest

from lotcast_duel.testing import YES, side
from tests.swd.dummies import blue, red, typed


@pytest.mark.parametrize(
    ("choices", "shields"), [(["Give"], ([1, 0], [1])), (["Remove", "Red"], ([0, 0], [0]))]
)
def test_hunters_guild_target(duel, choices, shields):
    a, b = duel(side(typed("bounty-hunter"), blue()), side(red("Red", "25036", shields=1)), turn=1)
    b.activate("Red")
    a.choose(YES, *choices)
    assert (a.shields, b.shields) == shields
