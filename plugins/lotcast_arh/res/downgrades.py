"""Resurgence: downgrades."""

from lotcast_duel.api import (
    DAMAGE,
    RANGED,
    CardSet,
    Effect,
    characters,
    controller_of,
    dice,
    exhaust,
    host,
    maybe,
    one,
    resolved,
    this,
)

cards = CardSet()

_odd_dice = dice.character.where(lambda die: die.value % 2)


@cards.after("23005", resolved(_odd_dice).by(controller_of(host)), may=True, cost=exhaust(this))
async def life_drain(do: Effect) -> None:
    if await do.deal(1, host):
        await do.heal(1, one(characters.yours.subtype("witch")))


@cards.action("23034", cost=exhaust(this))
async def clear_target(do: Effect) -> None:
    idle = dice.yours.subtype("bounty-hunter").not_showing(*DAMAGE)
    await do.resolve(maybe(idle), symbol=RANGED, against=do.host)
