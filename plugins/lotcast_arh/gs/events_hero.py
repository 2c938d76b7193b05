"""Galactic Struggle: hero events."""

from lotcast_duel.api import DAMAGE, SHIELD, CardSet, Effect, characters, dice, maybe, one, remove
from lotcast_swd.common import vehicle_supports

cards = CardSet()


@cards.event("19028")
async def divert(do: Effect) -> None:
    if await do.resolve(one(dice.yours.showing(SHIELD))):
        await do.remove(one(dice))


@cards.event("19029", cost=remove(one(dice.yours)))
async def break_off_the_attack(do: Effect) -> None:
    await do.remove(one(dice.valued(at_most=do.paid.amount)))


@cards.event("19034")
async def fastest_hunk_o_junk(do: Effect) -> None:
    ship = await do.activate(one(vehicle_supports.yours))
    if ship and not do.any(dice.of(ship).showing(*DAMAGE)):
        await do.remove(maybe(dice))


@cards.event("19035")
async def rebel_alliance(do: Effect) -> None:
    for color in ("blue", "red", "yellow"):
        await do.heal(1, one(characters.colored(color)))
