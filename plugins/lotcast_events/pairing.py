"""Who meets whom. Each function gives lists of two players, or of one for a bye, in table order."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random

Pairs = list[list[str]]


def at_random(players: Sequence[str], seed: str) -> Pairs:
    shuffled = Random(seed).sample(players, len(players))
    return [shuffled[at : at + 2] for at in range(0, len(shuffled), 2)]


def swiss(points: Mapping[str, int], earlier: Sequence[Sequence[str]], seed: str) -> Pairs:
    """`points` is in rank order, and `earlier` has every pairing so far. It is heavy work.

    Nobody has a second bye before all have had one. Within that, the pairing has, in order of importance:
    the fewest rematches, the lowest-ranked bye, and for each group of equal points from the top down, the
    least sum of squared gaps to opponents below it.
    """
    import rustworkx

    rank = {player: at for at, player in enumerate(points)}
    met = {frozenset(each) for each in earlier}
    byes = Counter(each[0] for each in earlier if len(each) == 1)
    # Each weight exceeds all that the lesser ones can add up to.
    weight, gap_weights, lowest = 1, {}, min(points.values())
    for score, size in sorted(Counter(points.values()).items()):
        gap_weights[score] = weight
        weight *= size * (score - lowest) ** 2 + 1
    bye_weight, rematch_weight = weight, weight * len(points)

    def cost(first: str, second: str) -> int:
        low, high = sorted((points[first], points[second]))
        return (high - low) ** 2 * gap_weights[high] + rematch_weight * (frozenset((first, second)) in met)

    # The matching takes the first of equally good pairings, so shuffling makes it a random one.
    players = Random(seed).sample(list(points), len(points))
    costs = [(a, b, cost(first, second)) for (a, first), (b, second) in combinations(enumerate(players), 2)]
    if len(players) % 2:
        fewest = min(byes[each] for each in players)
        costs += [
            (at, len(players), bye_weight * (len(players) - 1 - rank[each]))
            for at, each in enumerate(players)
            if byes[each] == fewest
        ]
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list(costs)
    matching = rustworkx.max_weight_matching(
        graph, max_cardinality=True, weight_fn=lambda each: 2 * rematch_weight - each
    )
    pairs = [
        sorted((players[at] for at in ends if at < len(players)), key=rank.__getitem__) for ends in matching
    ]
    return sorted(pairs, key=lambda pair: (-len(pair), rank[pair[0]]))


def round_robin(players: Sequence[str], number: int) -> Pairs:
    """Round `number`, from 0, by the circle method: one seat stays, and the others move round it."""
    circle = [*players[1:], *[""] * (len(players) % 2)]
    seats = [players[0], *circle[number:], *circle[:number]]
    return [[each for each in (seats[at], seats[-1 - at]) if each] for at in range(len(seats) // 2)]


def bracket(seeds: Sequence[str]) -> Pairs:
    """The first round of a cut. The best seeds have any byes, and the top two can meet only in the final."""
    slots = [0]
    while len(slots) < len(seeds):
        slots = [each for seed in slots for each in (seed, 2 * len(slots) - 1 - seed)]
    return [[seeds[at] for at in slots[top : top + 2] if at < len(seeds)] for top in range(0, len(slots), 2)]
