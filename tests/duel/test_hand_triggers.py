"""Abilities that trigger in a hand."""

import pytest

from lotcast_duel.api import (
    activated,
    at_random,
    characters,
    dice,
    moved,
    opponents,
    resolved,
    their_hand,
    this,
)
from lotcast_duel.testing import NO, pick, side
from tests.duel.rules.made_up import cards, duel, scripted

__all__ = ["cards", "duel"]


def reflex(cards, pattern, timing="after"):
    getattr(cards, timing)("Reflex", pattern, zone="hand", may=True)(lambda do: do.play(this, free=True))
    return cards.trick(lambda do: do.gain(1), "Reflex", cost=9)


def test_each_copy_in_the_hand_is_offered_in_turn(duel, cards):
    """HAND-1."""
    held = reflex(cards, activated(characters.opposing))
    a, b = duel(side(), side(hand=[held, held, held, "Filler"]))
    a.activate("Dummy")
    b.choose(pick("Reflex", among=["Reflex"] * 3), "Reflex", NO)
    assert (b.resources, b.hand, b.to_act) == (2, ["Filler", "Reflex"], True)


@pytest.mark.parametrize(
    ("pattern", "timing"),
    [(resolved(dice.opposing), "after"), (moved(this).by_effect_of(opponents), "before")],
)
def test_others_are_sent_the_same_bytes_wherever_the_card_is(duel, cards, pattern, timing):
    """HAND-1."""
    held, heard = reflex(cards, pattern, timing), []
    cards.special("Hero")(lambda do: do.to_deck(at_random(1, their_hand)))
    for hand_, deck_ in (([held, held], ["Filler"] * 2), (["Filler"] * 2, [held, held])):
        game = duel(side(scripted("Hero", pool="Sp")), side(hand=hand_, deck=deck_))
        runner = game.runner
        outputs = [runner.answer(0, runner.prompts[0].id, [0])]
        assert runner.prompts[1].purpose == "hand_trigger"
        outputs.append(runner.answer(1, runner.prompts[1].id, []))
        heard.append([output.frames[:2] for output in outputs])
    assert heard[0] == heard[1]


def test_nobody_is_asked_once_every_copy_is_in_sight(duel, cards):
    """HAND-1."""
    a, b = duel(side(), side(hand=1, discard=[reflex(cards, activated(characters))]))
    a.activate("Dummy")
    assert (b.to_act, a.scenario.forced) == (True, [])
