"""Pairing and standings, with no server."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from lotcast_events import pairing, standings
from lotcast_events.records import Entrant, Match, Played, Round
from lotcast_events.settings import MOST_PLAYERS, MOST_SWISS_ROUNDS, Settings
from lotcast_events.tournament import Tournament
from tests.events.support import recount


def every_pairing(players):
    if not players:
        yield []
        return
    first, *rest = players
    if len(players) % 2:
        yield from ([[first], *others] for others in every_pairing(rest))
    for second in rest:
        yield from (
            [[first, second], *others] for others in every_pairing([it for it in rest if it != second])
        )


def faults(pairs, points, earlier):
    """What is wrong with a pairing, the worst kind first."""
    matches, byes = [each for each in pairs if len(each) == 2], [each for each in pairs if len(each) == 1]
    gaps = Counter()
    for pair in matches:
        low, high = sorted(map(points.get, pair))
        gaps[high] += (high - low) ** 2
    return (
        [earlier.count(bye) for bye in byes],
        sum(set(pair) in map(set, earlier) for pair in matches),
        [-list(points).index(player) for [player] in byes],
        [gaps[score] for score in sorted(set(points.values()), reverse=True)],
    )


def begun(players, seed="seed", **settings):
    entrants = {f"p{at}": Entrant(f"P{at}", checked_in=True) for at in range(players)}
    event = Tournament(Settings(**settings), "org", {}, seed, entrants=entrants)
    event.start()
    return event


async def play_round(event, choose=lambda players: players[0]):
    if paired := await event.next_round():
        for match in paired.matches:
            if not match.over:
                match.end(choose(match.players))
        event.rounds.append(paired)
        event.count()
    return paired


def ranked(event):
    return [each.player for each in event.standings]


@pytest.mark.parametrize("players", range(4, 10))
async def test_swiss_pairings_are_as_good_as_any_that_brute_force_finds(players):
    """TOUR-9, TOUR-10, TOUR-11: with drops, double losses, and more rounds than can avoid a rematch."""
    for seed in range(12 if players < 9 else 2):
        event, rng = begun(players, str(seed), rounds=7), Random(seed)
        for _ in range(7):
            points = {it.player: it.points for it in event.standings if not event.entrants[it.player].dropped}
            earlier = [match.players for each in event.rounds for match in each.matches]
            paired = await play_round(event, lambda two, rng=rng: rng.choice([*two * 5, None]))
            if len(points) < 2:
                assert paired is None
                break
            pairs = [match.players for match in paired.matches]
            assert sorted(player for pair in pairs for player in pair) == sorted(points)
            if earlier:
                best = min(faults(each, points, earlier) for each in every_pairing(list(points)))
                assert faults(pairs, points, earlier) == best
            if rng.random() < 0.2:
                event.entrants[rng.choice(list(points))].dropped = True
        rounds = [
            [{"players": it.players, "winner": it.winner} for it in each.matches] for each in event.rounds
        ]
        assert ranked(event) == recount(rounds, list(event.entrants))


async def test_pairings_are_random_but_follow_from_the_seed():
    """TOUR-9, TOUR-11, TOUR-27."""

    async def two_rounds(seed):
        event = begun(5, seed)
        return [[match.players for match in (await play_round(event)).matches] for _ in range(2)]

    assert await two_rounds("a") == await two_rounds("a")
    assert len({(await two_rounds(str(seed)))[0][-1][0] for seed in range(40)}) == 5
    level = dict.fromkeys("abcd", 1)
    assert len({str(pairing.swiss(level, [], str(seed))) for seed in range(30)}) == 3


def test_the_widest_weights_fit_the_matching():
    """The weights depend only on the sizes of the groups, and are greatest when those are equal."""
    weight = MOST_PLAYERS * 2
    for gap in range(MOST_SWISS_ROUNDS):
        weight *= (MOST_PLAYERS // (MOST_SWISS_ROUNDS - 1) + 1) * gap**2 + 1
    assert weight * 4 < 2**127
    points = {f"p{at}": at % MOST_SWISS_ROUNDS for at in range(120)}
    assert all(points[a] == points[b] for a, b in pairing.swiss(points, [], ""))


async def test_nobody_is_paired_once_all_have_withdrawn():
    event = begun(4)
    await play_round(event)
    for entrant in event.entrants.values():
        entrant.dropped = True
    assert await event.next_round() is None


@pytest.mark.parametrize("players", [2, 3, 6, 7])
async def test_a_round_robin_has_every_pair_once(players):
    """TOUR-7."""
    event = begun(players, **{"structure": "round_robin"} if players > 3 else {})
    while await play_round(event):
        pass
    met = sorted(tuple(sorted(match.players)) for each in event.rounds for match in each.matches)
    byes = [(each,) for each in event.entrants] * (players % 2)
    assert met == sorted([*combinations(sorted(event.entrants), 2), *byes])


def test_the_example_of_the_rules():
    """TOUR-8, TOUR-13, TOUR-14, TOUR-15, TOUR-16."""
    rounds = [
        Round("", [Match(list(pair), over=True, winner=pair[0]) for pair in each.split()], 1, 35)
        for each in ("AB CD E", "AC EB D")
    ]
    assert [(it.player, it.points, it.sos, it.extended) for it in standings.standings("BCDEA", rounds)] == [
        ("A", 2, 1 / 4, 7 / 8),
        ("E", 2, 0, 1),
        ("C", 1, 3 / 4, 3 / 8),
        ("D", 1, 1 / 2, 3 / 4),
        ("B", 0, 1, 1 / 8),
    ]


def test_the_last_tie_is_broken_by_an_order_that_is_drawn_once():
    """TOUR-17."""
    event = begun(8)
    drawn = ranked(event)
    event.count()
    assert ranked(event) == drawn == list(event.entrants) != ranked(begun(8, "other"))
    assert {(each.sos, each.extended) for each in event.standings} == {(0, 0)}


@pytest.mark.parametrize(
    ("fields", "basic", "advanced"),
    [
        ((4, 8), (3, 0), (3, 2)),
        ((9, 16), (4, 0), (5, 4)),
        ((17, 24), (4, 4), (5, 8)),
        ((25, 40), (5, 4), (6, 8)),
        ((41, 44), (5, 8), (7, 8)),
        ((45, 76), (6, 8), (7, 8)),
        ((77, 148), (6, 16), (8, 8)),
        ((149, 512), (7, 16), (8, 16)),
    ],
)
def test_attendance_fixes_the_rounds_and_the_cut(fields, basic, advanced):
    """TOUR-5, TOUR-6, TOUR-7."""
    for players in fields:
        plans = Settings().plan(players), Settings(structure="advanced").plan(players)
        own = Settings(rounds=2, cut=0).plan(players)
        assert [(each.rounds, each.cut) for each in (*plans, own)] == [basic, advanced, (2, 0)]


@pytest.mark.parametrize(
    ("settings", "terms"),
    [
        ({}, [(1, 35), (1, 35), (1, 35)]),
        ({"structure": "advanced"}, [(1, 35), (3, 90), (3, 120)]),
        ({"round_minutes": 20, "cut_best_of": 3, "cut_minutes": 50}, [(1, 20), (3, 50), (3, 50)]),
    ],
)
async def test_the_length_of_each_match(settings, terms):
    """TOUR-3, TOUR-4: a Swiss round, the semi-finals and the final."""
    event = begun(6, rounds=1, cut=4, **settings)
    while await play_round(event):
        pass
    assert [(each.best_of, each.minutes) for each in event.rounds] == terms


async def test_the_bracket_is_seeded_and_places_go_by_the_round_reached():
    """TOUR-22, TOUR-26."""
    event = begun(10, rounds=1, cut=8)
    await play_round(event)
    seeds = ranked(event)
    while await play_round(event, lambda two: seeds[6] if seeds[6] in two else min(two, key=seeds.index)):
        pass
    numbered = [
        [[seeds.index(it) + 1 for it in m.players] for m in each.matches] for each in event.rounds[1:]
    ]
    assert numbered == [[[1, 8], [4, 5], [2, 7], [3, 6]], [[1, 4], [7, 3]], [[1, 7]]]
    assert [seeds.index(each) + 1 for each in event.places] == [7, 1, 3, 4, 2, 5, 6, 8, 9, 10]
    assert ranked(event) == seeds


async def test_a_drop_before_the_cut_lets_the_next_in_and_one_after_gives_a_bye():
    """TOUR-23."""
    event = begun(6, rounds=1, cut=4)
    await play_round(event)
    a, b, c, d, e, _ = ranked(event)
    event.entrants[b].dropped = True
    assert [each.players for each in (await play_round(event)).matches] == [[a, e], [c, d]]
    event.entrants[a].dropped = True
    assert (await play_round(event)).matches == [Match([c], over=True, winner=c)]
    assert (await event.next_round(), event.places[0]) == (None, c)


def test_a_cut_that_is_short_of_players_gives_the_best_seeds_byes():
    assert pairing.bracket("abcde") == [["a"], ["d", "e"], ["b"], ["c"]]
    assert pairing.bracket([]) == [[]]


def test_teams_are_judged_only_by_games_against_other_teams():
    entrants = {name: Entrant(name, team=team) for name, team in zip("abc", "XXY", strict=True)}

    def match(players, reason):
        return Match(
            list(players),
            [Played("", reason=reason, unplayed=reason == "no_show")] * (len(players) - 1),
            True,
            players[0],
        )

    matches = [match("ac", "won"), match("ab", "won"), match("cb", "no_show"), match("c", None)]
    found = standings.teams("cab", entrants, [Round("", matches, 1, 35)])
    assert [(it.team, it.players, it.best, it.wins, it.losses) for it in found] == [
        ("X", 2, 2, 1, 0),
        ("Y", 1, 1, 0, 1),
    ]
