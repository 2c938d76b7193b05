"""How true a replay's chances are: `python -m tests.bots.calibration [GAMES] [PLAYERS] [BOT]`.

Bots play community decks whose teams the evaluation was not fitted to. The points are those of the graph.
"""

import json
import sys
from random import Random
from statistics import fmean

from lotcast.features import PUBLIC
from lotcast_duel.simulation import Plan, play
from lotcast_duel.standing import chances_between_actions
from lotcast_tables.chances import trace
from tests.bench.duels import duel
from tests.bots.decks import for_measuring

BINS = 10
RESAMPLES = 500


class Recorder:
    """It takes an auditor's place, to keep the public updates."""

    def __init__(self):
        self.frames = []

    def check(self, output, move):
        self.frames += filter(None, [output.frames[PUBLIC]])


def forecasts(plan, seed):
    """Every seat's chance at every point of a game, each with whether that seat won."""
    recorder = Recorder()
    outcome = play(duel(), plan, seed, lambda runner: recorder)
    if outcome.errors or len(outcome.winners) != 1:
        return []
    [winner] = json.loads(recorder.frames[-1])["result"]["winners"]
    _, points = trace(chances_between_actions, duel(), [], {}, recorder.frames)
    return [(chance, seat == winner) for point in points for seat, chance in enumerate(point.chances)]


def binned(game):
    """For each tenth of the scale: the forecasts in it, the sum of their chances, and their wins."""
    bins = [[0, 0.0, 0] for _ in range(BINS)]
    for chance, won in game:
        row = bins[min(int(chance * BINS), BINS - 1)]
        row[:] = row[0] + 1, row[1] + chance, row[2] + won
    return bins


def summed(games):
    return [[sum(column) for column in zip(*rows, strict=True)] for rows in zip(*games, strict=True)]


def report(games, players):
    """A game's forecasts are not independent, so the intervals resample whole games."""
    rng, bins = Random(1), [binned(game) for game in games]
    totals, resampled = summed(bins), [summed(rng.choices(bins, k=len(bins))) for _ in range(RESAMPLES)]
    count, rows = sum(row[0] for row in totals), []
    for at, (size, said, won) in enumerate(totals):
        if size:
            rates = sorted(each[at][2] / each[at][0] for each in resampled if each[at][0])
            tail = len(rates) // 40
            rows.append({"said": said / size, "won": won / size, "interval": (rates[tail], rates[-1 - tail])})
    return {
        "games": len(games),
        "forecasts": count,
        "bins": rows,
        "mean gap": sum(abs(said - won) for _, said, won in totals) / count,
        "brier": fmean((chance - won) ** 2 for game in games for chance, won in game),
        "brier of equal chances": (players - 1) / players**2,
    }


def main(games="1000", players="2", bot="standard"):
    plan = Plan(for_measuring(), bots=[bot] * int(players), audit=1)
    found = report([game for seed in range(int(games)) if (game := forecasts(plan, seed))], int(players))
    for row in found.pop("bins"):
        print("said {said:4.0%}, won {won:4.0%} ({interval[0]:.0%} to {interval[1]:.0%})".format(**row))
    print(", ".join(f"{name} {round(value, 3)}" for name, value in found.items()))


if __name__ == "__main__":
    main(*sys.argv[1:])
