from random import Random

from openskill.models import PlackettLuce

from lotcast_ladders.queue import nearest_first
from lotcast_ladders.ratings import Skill, after_game
from lotcast_ladders.records import DAY, Player, Rivalry, Ticket


def test_a_newcomer_has_the_librarys_defaults():
    fresh = PlackettLuce().rating()
    assert (*Skill(), Skill().rating) == (fresh.mu, fresh.sigma, 1000)


def test_a_win_never_costs_and_a_loss_never_pays():
    rng = Random(1)
    for _ in range(1500):
        before = [Skill(rng.uniform(0, 55), rng.choice([rng.uniform(1, 25 / 3), 25 / 3])) for _ in range(2)]
        won = rng.sample([True, False], 2)
        winner, loser = won.index(True), won.index(False)
        full, trivial = after_game(before, won, False), after_game(before, won, True)
        assert full[winner].rating >= before[winner].rating and full[loser].rating <= before[loser].rating
        assert trivial[winner] == before[winner] and trivial[loser].rating <= full[loser].rating


def test_the_nearest_within_reach_of_both_comes_first():
    def ticket(rating, since):
        return Ticket(str(rating), rating, None, b"", since, since)

    def found(now):
        others = [ticket(1400, 0), ticket(880, 0), ticket(1050, 0), ticket(1300, now)]
        return [each.rating for each in nearest_first(ticket(1000, 0), others, now)]

    assert [found(0), found(24), found(25)] == [[1050, 880], [1050, 880], [1050, 880, 1400]]


def test_one_opponent_is_never_much_more_than_a_third_of_anyones_games():
    rng, games, met = Random(2), dict.fromkeys("abcde", 0), {}
    for day in range(2000):
        pair = ("a", "b") if rng.random() < 0.8 else tuple(sorted(rng.sample("abcde", 2)))
        if Rivalry(met.get(pair, 0)).allows(*(Player(each, games=games[each]) for each in pair), day * DAY):
            met[pair] = met.get(pair, 0) + 1
            games.update({each: games[each] + 1 for each in pair})
            assert all(met[pair] <= 2 + games[each] / 3 for each in pair)
    assert met["a", "b"] > 40
