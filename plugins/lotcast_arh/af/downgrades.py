"""Awaiting Fate: downgrades."""

from lotcast_duel.api import (
    CardSet,
    Effect,
    activated,
    any_card,
    defeated,
    dice,
    exhaust,
    hand,
    host,
    maybe,
    one,
    remove_tokens,
    removed,
    resolved,
    resting_dice,
    this,
)

cards = CardSet()


@cards.after("24033", activated(host), may=True, cost=exhaust(this))
async def no_escape(do: Effect) -> None:
    await do.resolve(one(dice.yours.subtype("bounty-hunter")))


@cards.after("24033", defeated(host), label="Roll a die")
async def no_escape_pays_out(do: Effect) -> None:
    await do.roll(maybe(resting_dice.of(any_card.yours.subtype("bounty-hunter"))))


@cards.after("24060", resolved(dice.of(host)), removed(dice.of(host)), ordered=False)
async def paperwork(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.action("24060", cost=[exhaust(this), remove_tokens(2, "resource", this)])
async def new_republic_bureaucracy(do: Effect) -> None:
    await do.play(one(hand.red), discount=1)
