"""Duels that a release saved go on, between actions and in the middle of one."""

import json
import lzma
from pathlib import Path
from random import Random

import pytest

from lotcast.testing import Runner
from lotcast_duel.api import events
from lotcast_duel.game_type import DuelType
from tests.stored.duels import board_of, setup_of

SAMPLES = json.loads(lzma.decompress(Path(__file__).with_name("duels-1.json.xz").read_bytes()))


def resume(library, title):
    """The runner, and whether its open action had to start again."""
    saved = SAMPLES[title]
    setup, state, progress = setup_of(saved["seed"], saved["seats"]), saved["state"], saved["progress"]
    runner, output = Runner.resume(DuelType(library), setup, state.encode(), progress.encode())
    return runner, b'"restarted"' in output.frames[0]


def take_the_default(runner):
    seat, prompt = next(iter(runner.prompts.items()))
    assert runner.answer(seat, prompt.id, prompt.default).faults == []


@pytest.mark.parametrize("title", SAMPLES)
def test_it_comes_back_where_it_stood_and_can_be_finished(real_library, title):
    runner, restarted = resume(real_library, title)
    assert not restarted
    assert board_of(runner) == SAMPLES[title]["board"]
    assert next(iter(runner.prompts.values())).purpose == SAMPLES[title]["purpose"]
    rng = Random(1)
    while runner.result is None:
        seat, prompt = next(iter(runner.prompts.items()))
        assert runner.answer(seat, prompt.id, prompt.random(rng)).faults == []
    assert runner.result.reason in ("defeated", "out_of_cards", "card")


def test_most_samples_are_in_the_middle_of_an_action():
    assert sum(each["purpose"] != "action" for each in SAMPLES.values()) > len(SAMPLES) / 2


def test_the_phase_still_ends_after_the_action_that_retreat_gave(real_library):
    runner, _ = resume(real_library, "retreat")
    assert board_of(runner)["status"]["phase"] == "action"
    take_the_default(runner)
    assert board_of(runner)["status"]["phase"] == "upkeep"


def test_a_magnaguard_at_full_damage_stands_until_the_round_ends(real_library):
    runner, _ = resume(real_library, "magnaguard")
    game = runner.game.game_state
    guard = next(card for card in game.by_type["character"] if not card.remaining_health)
    while game.flow.phase == "action":
        assert guard.in_play
        take_the_default(runner)
    while guard.in_play:
        take_the_default(runner)
    assert guard.defeated


def test_who_removed_a_die_is_remembered(real_library):
    compared = 0
    for title, saved in SAMPLES.items():
        turns = [fields for _, kind, fields in map(json.loads, saved["state"].splitlines()) if kind == "Turn"]
        old = [fact for turn in turns for fact in turn.get("facts", ()) if fact[0] == "Removed"]
        game = resume(real_library, title)[0].game.game_state
        new = [events.Fact(fact) for turn in game.flow.turns for fact in turn.facts if fact[0] == "Removed"]
        for before, after in zip(old, new[: len(old)], strict=True):
            assert (after.by.key, after.effect_of.key) == (before[-1]["@"], before[2]["@"])
            compared += after.by is not after.effect_of
    assert compared
