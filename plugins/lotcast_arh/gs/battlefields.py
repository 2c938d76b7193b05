"""Galactic Struggle: battlefields."""

from lotcast_duel.api import BLANK, CardSet, Effect, dice, one, resting_dice, you
from lotcast_swd.common import vehicle_supports

cards = CardSet()


@cards.power_action("19018")
async def emperors_tower(do: Effect) -> None:
    if await do.turn(one(dice.yours), BLANK):
        await do.turn(one(dice.opposing), BLANK)


@cards.claim("19036")
async def reactor_shaft(do: Effect) -> None:
    if await do.deal_indirect(1, you):
        ship = await do.choose(
            one(vehicle_supports.yours.costing(at_most=3)), "roll and resolve", announce=True
        )
        await do.resolve(await do.roll(one(resting_dice.of(ship))) or one(dice.of(ship)))
