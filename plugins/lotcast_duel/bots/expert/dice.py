"""What sides and dice are worth on an ordinary table. The unit is one point of damage."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from lotcast_duel.state import sides
from lotcast_duel.state.sides import Side

SPECIAL = 1.9
PER_COST = 0.6
CARRIED = 0.7
"""How often a modifier finds a die to carry it."""

_PER_POINT = {
    sides.MELEE: 1.0,
    sides.RANGED: 1.0,
    sides.INDIRECT: 0.8,
    sides.SHIELD: 0.75,
    sides.RESOURCE: 0.9,
    sides.DISRUPT: 0.5,
    sides.DISCARD: 0.5,
    sides.FOCUS: 0.7,
    sides.BLANK: 0.0,
}
_UNFAMILIAR_SYMBOL = 0.7
_USUAL_X = 2


class Profile(NamedTuple):
    """A die's average roll, and the parts of it that are damage and specials."""

    mean: float
    damage: float
    special: float
    slack: float
    """What the chance to reroll a poor side adds."""


@cache
def worth(side: Side) -> float:
    """If it can be resolved."""
    points = side.value or side.variable * _USUAL_X
    gross = (
        SPECIAL if side.symbol == sides.SPECIAL else points * _PER_POINT.get(side.symbol, _UNFAMILIAR_SYMBOL)
    )
    return max(0.0, gross - side.total_cost * PER_COST)


@cache
def profile(faces: Sequence[Side]) -> Profile:
    worths = [worth(side) * (CARRIED if side.modifier else 1) for side in faces]
    count = max(1, len(faces))
    mean = sum(worths) / count

    def part(*symbols: str) -> float:
        return sum(each for each, side in zip(worths, faces, strict=True) if side.symbol in symbols) / count

    slack = sum(max(0, mean - each) for each in worths) / count
    return Profile(mean, part(*sides.DAMAGE), part(sides.SPECIAL), slack)
