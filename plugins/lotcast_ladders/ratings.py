"""Skill as OpenSkill estimates it, and the rating that is shown for it."""

from collections.abc import Sequence
from typing import NamedTuple

START = 1000
POINTS = 25
"""For one of OpenSkill's units."""


class Skill(NamedTuple):
    """An estimate and its uncertainty. A newcomer's are OpenSkill's defaults."""

    mu: float = 25.0
    sigma: float = 25.0 / 3

    @property
    def rating(self) -> int:
        """What the player is almost surely worth, so that a few lucky games do not top the board."""
        return round(START + POINTS * (self.mu - 3 * self.sigma))


def after_game(skills: Sequence[Skill], won: Sequence[bool], trivial: bool) -> list[Skill]:
    """Two winners have drawn. A trivial game costs its loser as usual, and earns nobody anything."""
    from openskill.models import PlackettLuce

    # Otherwise the uncertainty that each game adds could make a favourite's win cost points.
    model = PlackettLuce(limit_sigma=True)
    teams = model.rate([[model.rating(*each)] for each in skills], ranks=[0 if so else 1 for so in won])
    rated = [Skill(each.mu, each.sigma) for (each,) in teams]
    if not trivial:
        return rated
    return [old if so else Skill(new.mu, old.sigma) for old, new, so in zip(skills, rated, won, strict=True)]
