"""Ranks, final places and teams' records, counted from the rounds."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import lcm

from lotcast_events.records import Entrant, Round, Standing, TeamRecord


def standings(players: Sequence[str], rounds: Sequence[Round]) -> list[Standing]:
    """By points, strength of schedule and its extension. Those still level stay in the order given."""
    points, played = Counter[str | None](), Counter[str]()
    opponents: dict[str, list[str]] = {each: [] for each in players}
    for match in (match for each in rounds for match in each.matches):
        points[match.winner] += 1
        played.update(match.players)
        if len(match.players) == 2:
            first, second = match.players
            opponents[first].append(second)
            opponents[second].append(first)
    # Every divisor divides `unit`, so these are exact fractions over a common denominator.
    unit = lcm(*range(1, len(rounds) + 1))

    def over_opponents(values: Mapping[str, int]) -> dict[str, int]:
        return {
            it: unit * sum(values[each] for each in met) // (len(met) or 1) for it, met in opponents.items()
        }

    sos = over_opponents({each: unit * points[each] // count for each, count in played.items()})
    extended = over_opponents(sos)
    return [
        Standing(
            it,
            points[it],
            played[it] - points[it],
            round(sos[it] / unit**2, 4),
            round(extended[it] / unit**3, 4),
        )
        for it in sorted(players, key=lambda it: (-points[it], -sos[it], -extended[it]))
    ]


def places(ranked: Sequence[str], cut: Sequence[Round]) -> list[str]:
    """By the round reached, and then by rank."""
    reached: dict[str | None, int] = {}
    for depth, elimination in enumerate(cut, 1):
        for match in elimination.matches:
            reached |= dict.fromkeys(match.players, depth) | {match.winner: depth + 1}
    return sorted(ranked, key=lambda each: -reached.get(each, 0))


def teams(
    placed: Sequence[str], entrants: Mapping[str, Entrant], rounds: Sequence[Round]
) -> list[TeamRecord]:
    """The most played first. Byes, no-shows and matches of a team against itself say nothing of it."""
    records: dict[str, TeamRecord] = {}
    for place, player in enumerate(placed, 1):
        if team := entrants[player].team:
            records.setdefault(team, TeamRecord(team, 0, place)).players += 1
    for match in (match for each in rounds for match in each.matches):
        loser = match.opponent(match.winner)
        if match.winner and loser and not all(each.unplayed for each in match.games):
            won, lost = entrants[match.winner].team, entrants[loser].team
            if won and lost and won != lost:
                records[won].wins += 1
                records[lost].losses += 1
    return sorted(records.values(), key=lambda each: (-each.players, each.best))
