"""Fits the evaluation to self-play, and rewrites `weights.json`: `python -m tests.bots.fit [GAMES]`."""

import json
import sys
from contextlib import suppress
from random import Random

import numpy as np

from lotcast import Fault, Runaway
from lotcast.testing import derive_seeds
from lotcast_bots.imagined import ImaginedGame, ImaginedTable
from lotcast_duel.bots.expert.evaluation import WEIGHTS, Features, features, lateness
from lotcast_duel.bots.expert.habits import habit
from lotcast_duel.bots.expert.teams import teams_in_game
from lotcast_duel.bots.handbook import Handbook
from tests.bench.duels import duel
from tests.bots.decks import for_fitting

GAMES = 4000
TRICKS = 0.12
"""How often a player tries an event or a card's action, as habit never does."""
WHIMS = 0.04
"""How often one takes any action at all, or is given a resource, so that such things are seen as causes."""
TRACE = 0.93
"""The λ of TD(λ): a position's target blends the next evaluations with the result."""
RIDGE = 1e-3
MOST_ACTIONS = 400


def self_play(seed, handbook):
    """The teams after each action, and whether seat 0 won. Every other game is a mirror."""
    rng, table = Random(seed), ImaginedTable(["A", "B"], derive_seeds(f"fit {seed}", 2))
    decks = rng.sample(for_fitting(), 2) if seed % 2 else [rng.choice(for_fitting())] * 2
    positions = []
    with ImaginedGame(duel().start(table, {}, decks), table) as imagined, suppress(Fault, Runaway):
        game = imagined.game.game_state

        def policy(prompt):
            if prompt.purpose == "action":
                if (chance := rng.random()) < WHIMS:
                    return prompt.random(rng)
                events = {card.id for card in game.state.players[prompt.seat].hand if card.type == "event"}
                options = enumerate(prompt.options)
                tricks = [at for at, it in options if it["kind"] == "use" or it.get("object") in events]
                if tricks and chance < WHIMS + TRICKS:
                    return [rng.choice(tricks)]
            return habit(game, handbook, prompt)

        while imagined.result is None and imagined.actions < MOST_ACTIONS:
            if game.flow.phase in ("action", "draw"):
                if rng.random() < WHIMS:
                    rng.choice(game.state.players).resources += 1
                positions.append(teams_in_game(game))
            imagined.act(policy)
        if imagined.result and len(imagined.result.winners) == 1:
            return positions, imagined.result.winners[0] == 0
    return [], False


def differences(positions):
    """A row for each position: seat 0's features less seat 1's, and then the same times its lateness."""
    gaps = np.array([(features(a, [b]), features(b, [a])) for a, b in positions], dtype=np.float32)
    gaps = gaps[:, 0] - gaps[:, 1]
    return np.hstack([gaps, gaps * np.array([[lateness(each)] for each in positions], dtype=np.float32)])


def fit(games):
    """Logistic regression by Newton's method, with the targets made afresh for each step."""
    rows = np.vstack([each for each, _ in games])
    scale = rows.std(axis=0) + 1e-6
    rows, weights = rows / scale, np.zeros(rows.shape[1], dtype=np.float32)
    for step in range(20):
        chances = 1 / (1 + np.exp(-rows @ weights))
        wanted = _targets(games, chances.tolist(), TRACE if step > 3 else 1)
        slope = rows.T @ (wanted - chances) / len(rows) - RIDGE * weights
        curve = (rows.T * (chances * (1 - chances))) @ rows / len(rows) + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curve, slope)
    return weights / scale


def _targets(games, chances, trace):
    targets = []
    for rows, won in reversed(games):
        target = float(won)
        for _ in rows:
            targets.append(target)
            target += (1 - trace) * (chances.pop() - target)
    return np.array(targets[::-1], dtype=np.float32)


def write(weights):
    pairs = zip(Features._fields, weights.reshape(2, -1).T.tolist(), strict=True)
    lines = [f'  "{name}": {json.dumps([round(each, 4) for each in pair])}' for name, pair in pairs]
    WEIGHTS.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main(count=GAMES):
    library = duel().library
    handbook = Handbook(library.printed, library.symbols, library.die_costs)
    played = (self_play(seed, handbook) for seed in range(count))
    games = [(differences(positions), won) for positions, won in played if positions]
    write(fit(games))
    print(f"Fitted to {sum(len(rows) for rows, _ in games)} positions of {len(games)} games: {WEIGHTS}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
