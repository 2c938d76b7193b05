"""Seeking Answers: battlefields."""

from lotcast_arh.common import rerolling_opponents
from lotcast_duel.api import (
    CardSet,
    Context,
    Effect,
    characters,
    deck,
    dice,
    discard_pile_of,
    events,
    hand,
    maybe,
    one,
    players,
    set_aside,
    top,
)

cards = CardSet()


@cards.power_action("21088")
async def monastery(do: Effect) -> None:
    shown = await do.reveal(top(1, deck))
    if shown and not await do.play(maybe(shown)) and await do.discard(shown):
        await do.shield(1, one(characters))


@cards.claim("21094", cost=set_aside(one(discard_pile_of(players).support)))
async def death_star_ii_wreckage(do: Effect) -> None:
    await do.gain(1)


def _their_first(action: events.ActionTaken, do: Context) -> bool:
    return len(do.history(rerolling_opponents.by(action.subject))) == 1


@cards.after("21101", rerolling_opponents.test(_their_first), may=True, label="Force another discard")
async def the_dune_sea(do: Effect, action: events.ActionTaken) -> None:
    await do.as_player(action.subject).discard(one(hand))


@cards.power_action("21113")
async def substrata(do: Effect) -> None:
    pair = [*await do.reroll(one(dice.opposing.character)), *await do.reroll(one(dice.yours.character))]
    if len(pair) == 2:
        lowest = min(die.value for die in pair)
        await do.deal(1, one(characters.among([die.card for die in pair if die.value == lowest])))
