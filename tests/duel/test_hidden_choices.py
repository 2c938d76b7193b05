"""Whether a player is asked something never depends on a hidden card."""

import pytest

from lotcast_duel.api import (
    activated,
    any_number,
    cannot_take,
    characters,
    deck,
    discard,
    exactly,
    hand,
    maybe,
    one,
    this,
    you,
)
from lotcast_duel.testing import dummy, side
from tests.duel.rules.made_up import cards, duel

__all__ = ["cards", "duel"]

RED, BLUE = (dummy(color, type="event", color=color, cost=cost) for color, cost in [("red", 3), ("blue", 1)])


def color_of(card):
    return card.color


@pytest.mark.parametrize(
    "effect",
    [
        lambda do: do.discard(one(hand.red)),
        lambda do: do.to_hand(maybe(deck.red)),
        lambda do: do.play(maybe(hand)),
        lambda do: do.may_pay("discard", discard(one(hand.red))),
        lambda do: do.pay(discard(one(hand.red))),
        lambda do: do.choose(one(hand), "keep", lambda card: card.color == "red"),
        lambda do: do.discard(exactly(2, hand).different(color_of)),
        lambda do: do.discard(any_number(hand).totalling(lambda card: card.cost, at_least=4)),
    ],
    ids=["discard", "search", "play", "may-pay", "pay", "able", "different", "totalling"],
)
def test_a_prompt_is_not_skipped_for_what_a_hidden_zone_holds(duel, cards, effect):
    async def in_public(do):
        await do.shield(1, characters.yours)
        await effect(do)

    trick, seen = cards.trick(in_public), set()
    for held in ([BLUE, BLUE, BLUE], [RED, BLUE, BLUE], [RED, RED, RED]):
        a, _ = game = duel(side(hand=[trick, *held], deck=held, resources=1))
        runner = game.runner
        output = runner.answer(0, runner.prompts[0].id, [a.options.index("Play Trick")])
        seen.add((output.frames[0], output.frames[2]))
        runner.forfeit(0, "conceded")
    assert len(seen) == 1


def test_a_player_with_an_unplayable_hand_is_still_asked_to_act(duel, cards):
    only_play = cards.aura(cannot_take(you, lambda do, action: action.kind != "play"))
    a, _ = duel(side(only_play, hand=RED))
    assert a.options == ["Pass"]


@pytest.mark.parametrize(("zone", "may"), [("hand", False), ("deck", True), ("under", True)])
def test_only_an_optional_ability_in_a_hand_may_trigger_from_a_hidden_zone(cards, zone, may):
    """Any other would show that the card is there."""
    with pytest.raises(TypeError):
        cards.after("Dagger", activated(characters), zone=zone, may=may)(lambda do: do.discard(this))
