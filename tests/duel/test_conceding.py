"""Leaving the game while a prompt is open."""

from random import Random

import pytest

from lotcast_duel.audit import Auditor
from lotcast_duel.game_type import DuelType
from lotcast_duel.testing import dummy, side
from tests.duel.random_games import decks_of, start
from tests.duel.rules.made_up import concede, upgrade

PAIR = side(dummy("X"), dummy("Y"))


@pytest.mark.parametrize("leaver", [0, 1])
def test_with_two_players_the_other_wins_at_once(duel, leaver):
    a, _ = game = duel(side(pool="2ID"), PAIR)
    a.resolve("2ID")
    concede(game, game.seats[leaver])
    assert (game.runner.result.winners, game.runner.prompts) == ([1 - leaver], {})


def test_with_three_the_leaver_s_prompt_is_answered_and_play_goes_on(duel):
    a, b, c = game = duel(side(pool="2ID"), PAIR, side())
    a.resolve("2ID", "B")
    concede(game, b)
    assert (b.player.out, b.in_play, a.pool, c.to_act) == (True, [], "", True)


def test_another_s_open_prompt_survives_a_concession(duel):
    a, b, c = game = duel(side(pool="2ID"), PAIR, side())
    a.resolve("2ID", "B")
    concede(game, c)
    b.choose({"Y": 2})
    assert (b.damage, c.player.out, b.to_act) == ([0, 2], True, True)


def test_a_declaration_dies_with_its_player(duel):
    a, b, _ = game = duel(side(dummy("X"), dummy("Y"), hand=upgrade("Secret Gun")), side(), side())
    a.play("Secret Gun")
    concede(game, a)
    assert b.to_act and not any("Secret Gun" in line for line in game.log)


def test_a_player_who_has_conceded_is_not_the_last_one_standing(duel):
    frail = dummy("Frail", health=1)
    a, _, c = game = duel(side(dummy("Hero", health=1, pool="1MD 2MD")), side(frail), side())
    concede(game, c)
    a.resolve("1MD", "Frail")
    assert game.runner.result.winners == [a.seat]


@pytest.mark.parametrize("seed", range(6))
def test_a_game_of_three_survives_a_concession_at_any_prompt(library, seed):
    rng = Random(seed)
    runner, output = start(DuelType(library), decks_of(library, rng, 3), seed)
    auditor, leaver = Auditor(runner), seed % 3
    for move in range(seed * 4 + 20):
        auditor.check(output)
        assert not output.faults
        if move == seed * 4:
            output = runner.forfeit(leaver, "conceded")
        else:
            seat, prompt = next(iter(runner.prompts.items()))
            output = runner.answer(seat, prompt.id, prompt.random(rng))
    assert runner.game.game_state.state.players[leaver].out and leaver not in runner.prompts
