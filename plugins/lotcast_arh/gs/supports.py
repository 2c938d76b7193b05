"""Galactic Struggle: supports."""

from lotcast_arh.common import one_more
from lotcast_duel.api import (
    DAMAGE,
    RESOURCE,
    SPECIAL,
    CardSet,
    Effect,
    any_card,
    characters,
    dice,
    discard,
    exhaust,
    hand,
    one,
    removed,
    resolved,
    this,
    this_die,
    you,
)
from lotcast_swd.common import pilots_of

cards = CardSet()


@cards.after(
    "19004",
    resolved(this_die),
    removed(this_die),
    may=True,
    cost=discard(one(hand)),
    label="Discard a card to roll it again",
)
async def tie_fighter_squadron(do: Effect) -> None:
    await do.roll(this_die)


@cards.special("19005")
async def xx9_heavy_turbolaser(do: Effect) -> None:
    await do.remove(one(dice.support.showing(*DAMAGE)))


cards.before(
    "19006", resolved(this_die).of_kind(*DAMAGE).by(you), provided=pilots_of(this), may=True, label="Add 1"
)(one_more)


@cards.action("19008", cost=exhaust(this))
async def resupply(do: Effect) -> None:
    await do.resolve(one(dice.yours.showing(RESOURCE)), bonus=1)


@cards.special("19021")
async def millennium_falcon(do: Effect) -> None:
    if await do.remove_shields(1, one(any_card.shielded)):
        await do.resolve_side(do.this, lambda side: side.symbol != SPECIAL)


@cards.action("19022")
async def t65_x_wing(do: Effect) -> None:
    if await do.to_hand(this):
        await do.gain(1)


@cards.special("19023")
async def y_wing(do: Effect) -> None:
    await do.deal(1, characters.theirs)
