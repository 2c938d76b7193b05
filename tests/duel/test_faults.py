"""A faulty card costs one action."""

import orjson
import pytest

from lotcast.testing import watchdog
from lotcast_duel.api import activated, characters, gains_resources, increase, stats, you
from lotcast_duel.testing import side
from tests.duel.rules.made_up import cards, duel, support

__all__ = ["cards", "duel"]


async def raises(do):
    await do.gain(5)
    raise ZeroDivisionError


async def spins(do):
    while True:
        await do.choose(characters)


def breaks_as_an_effect(body):
    def script(cards):
        cards.after("Broken", activated(characters))(body)

    return script


def feeds_itself(cards):
    cards.after("Broken", activated(characters))(lambda do: do.gain(1))
    cards.after("Broken", gains_resources(you))(lambda do: do.gain(1))


def interrupts_itself(cards):
    cards.after("Broken", activated(characters))(lambda do: do.gain(1))
    cards.before("Broken", gains_resources(you))(lambda do: do.gain(1))


def breaks_in_its_condition(cards):
    cards.after("Broken", activated(characters), when=lambda do: 1 / 0)(raises)


def breaks_as_a_modifier(cards):
    cards.ongoing("Broken", increase(stats.HEALTH, characters.exhausted, lambda do: 1 // 0))


def answer(game, seat, label):
    """Past the kit, which would fail the test on a fault."""
    prompt = game.runner.prompts[seat]
    return game.runner.answer(seat, prompt.id, [[option["label"] for option in prompt.options].index(label)])


def fail_twice(duel, cards, script):
    script(cards)
    a, _ = game = duel(side(support("Broken")))
    before = game.runner.game.view(())
    with watchdog(0.1):
        for purposes in (["action"], ["fault", "fault"]):
            output = answer(game, 0, "Activate Dummy")
            (fault,) = output.faults
            assert (fault.name, fault.plugin) == ("Broken", "made-up")
            assert "Broken failed" in orjson.loads(output.frames[2])["events"][-1]["text"]
            assert (game.runner.game.view(()), a.resources) == (before, 0)
            assert [prompt.purpose for prompt in game.runner.prompts.values()] == purposes
    return game


@pytest.mark.parametrize(
    "script",
    [
        breaks_as_an_effect(raises),
        breaks_as_an_effect(spins),
        feeds_itself,
        interrupts_itself,
        breaks_in_its_condition,
        breaks_as_a_modifier,
    ],
    ids=["raises", "spins", "feeds", "interrupts", "condition", "modifier"],
)
def test_after_two_failures_the_players_can_switch_the_ability_off(duel, cards, script):
    a, b = game = fail_twice(duel, cards, script)
    for seat in (0, 1):
        answer(game, seat, "Switch it off for this match")
    assert answer(game, 0, "Activate Dummy").faults == []
    assert a["Dummy"].exhausted and b.to_act


def test_one_vote_ends_the_match_with_no_result(duel, cards):
    game = fail_twice(duel, cards, breaks_as_an_effect(raises))
    answer(game, 0, "Switch it off for this match")
    answer(game, 1, "End the match with no result")
    assert (game.runner.result.winners, game.runner.result.reason) == ([], "fault")
