"""Scores teams by a weighted sum of features. A difference of scores is the log of the odds of winning."""

from collections.abc import Sequence
from functools import cache
from math import exp, log, sqrt
from operator import mul
from pathlib import Path
from typing import NamedTuple

import orjson

from lotcast_duel.bots.expert.dice import worth
from lotcast_duel.bots.expert.teams import Team
from lotcast_duel.state import sides

WEIGHTS = Path(__file__).with_name("weights.json")
"""Written by `python -m tests.bots.fit`: for each feature, its weight and what that gains with `lateness`."""


class Features(NamedTuple):
    """Of one team. Those from `unrolled` on are for this round, and are 0 once it has claimed."""

    health: float
    shields: float
    log_toughness: float
    fighters: float
    points: float
    power: float
    log_power: float
    damage_power: float
    special_power: float
    endurance: float
    """The log of all that it would roll before its characters fell, the most tempting first."""
    exposed: float
    """Power on characters that are close to defeat."""
    invested: float
    dieless: float
    downgrades: float
    tokens: float
    lasting: float
    resources: float
    cards: float
    few_cards: float
    last_cards: float
    has_battlefield: float
    claimed: float
    to_act: float
    unrolled: float = 0
    unrolled_exposed: float = 0
    hand: float = 0
    aimed_damage: float = 0
    other_showing: float = 0
    stranded: float = 0
    """Showing on dice that lack a base or the resources."""
    slack: float = 0
    """What rerolling could gain."""
    threat: float = 0
    """The power of a character that the dice showing could defeat."""
    threat_now: float = 0
    lethal: float = 0
    """The dice showing could defeat the last enemy."""
    lethal_now: float = 0
    reach: float = 0
    """How near this round's dice come to all of the enemy's toughness."""


def features(team: Team, rivals: Sequence[Team]) -> Features:
    health = shields = 0
    power = damage = special = exposed = unrolled_exposed = endurance = 0.0
    for die in team.dice:
        power, damage, special = power + die.mean, damage + die.damage, special + die.special
    left = power + 1
    for it in sorted(team.fighters, key=lambda it: (it.health + it.shields) / (it.power + 0.3)):
        toughness = it.health + it.shields
        health, shields = health + it.health, shields + it.shields
        endurance += (toughness + 1) * left
        left -= it.power
        exposed += it.power * 3 / (toughness + 3)
        unrolled_exposed += it.unrolled * 3 / (toughness + 3)
    cards = team.hand + team.deck
    return Features(
        *(health, shields, log(health + shields + 2), len(team.fighters), team.points),
        *(power, log(power + 1), damage, special, log(endurance + 1), exposed),
        *(team.invested, team.dieless, team.downgrades, sqrt(team.tokens), min(team.lasting, 2)),
        *(log(1 + team.resources / 4), cards, exp(-cards / 6), exp(-cards / 1.5)),
        *(team.has_battlefield, team.claimed, team.to_act),
        *(() if team.claimed else (team.unrolled, unrolled_exposed, sqrt(team.hand), *_pool(team, rivals))),
    )


def _pool(team: Team, rivals: Sequence[Team]) -> tuple[float, ...]:
    aimed = other = stranded = slack = 0.0
    showing = dict.fromkeys(sides.DAMAGE, 0)
    bases, spare = {side.symbol for side, _ in team.pool if side and not side.modifier}, team.resources
    for side, die in team.pool:
        if side is None:
            aimed, other, slack = aimed + die.damage, other + die.mean - die.damage, slack + die.slack
        elif side.cost > spare or (side.modifier and side.symbol not in bases):
            stranded, slack = stranded + worth(side), slack + die.mean
        else:
            value, spare = worth(side), spare - side.cost
            slack += max(0, die.mean - value)
            if side.symbol in showing:
                showing[side.symbol] += side.value
                aimed += value
            else:
                other += value
    blow, threat, toughness, enemies = max(showing[sides.MELEE], showing[sides.RANGED]), 0.0, 0, 0
    for rival in rivals:
        for it in rival.fighters:
            toughness, enemies = toughness + it.health + it.shields, enemies + 1
            if it.health + it.shields <= blow:
                threat = max(threat, 1 + it.power + it.unrolled)
    lethal = max(showing.values()) >= toughness
    reach = min(1.5, (aimed + 0.6 * team.unrolled + 0.3 * other) / max(1, toughness))
    rerolls = min(team.hand, 2) / 2
    now = team.to_act
    return aimed, other, stranded, slack * rerolls, threat, threat * now, lethal, lethal * now, reach


def lateness(teams: Sequence[Team]) -> float:
    """About 0 as a game begins, and 1 when a blow or two would end it."""
    toughness = sum(it.health + it.shields for team in teams for it in team.fighters) / len(teams)
    return 3.6 / sqrt(toughness + 2) - 0.66


class Evaluation:
    """The features with one set of weights."""

    def __init__(self, weights: dict[str, list[float]]) -> None:
        self._early, self._late = zip(*(weights[name] for name in Features._fields), strict=True)

    def scores(self, teams: Sequence[Team]) -> list[float | None]:
        """By seat, with None for a player who is out."""
        playing = [team for team in teams if team.fighters]
        late = lateness(playing) if playing else 0

        def score(team: Team) -> float:
            values = features(team, [each for each in playing if each is not team])
            total: float = sum(map(mul, self._early, values)) + late * sum(map(mul, self._late, values))
            return total

        return [score(team) if team.fighters else None for team in teams]

    def chances(self, teams: Sequence[Team]) -> list[float]:
        """Each seat's chance of winning."""
        scores = self.scores(teams)
        best = max((each for each in scores if each is not None), default=None)
        if best is None:
            return [1 / len(teams)] * len(teams)
        odds = [0 if each is None else exp(each - best) for each in scores]
        return [each / sum(odds) for each in odds]


@cache
def fitted() -> Evaluation:
    return Evaluation(orjson.loads(WEIGHTS.read_bytes()))
