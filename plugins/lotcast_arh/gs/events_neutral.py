"""Galactic Struggle: neutral events."""

from lotcast_duel.api import (
    DAMAGE,
    INDIRECT,
    RANGED,
    RESOURCE,
    CardSet,
    Effect,
    any_card,
    characters,
    dice,
    one,
    several,
    spot,
    up_to,
)
from lotcast_swd.common import piloted_by, spot_any_number

cards = CardSet()


@cards.event("19010", cost=spot(any_card.subtype("artillery", "vehicle")))
async def defensive_fire(do: Effect) -> None:
    await do.remove(one(dice.showing(*DAMAGE)))


@cards.event("19011")
async def command(do: Effect) -> None:
    await do.remove(up_to(min(2, len(do.spotted(characters.subtype("leader")))), dice))


@cards.event("19030")
async def accelerate_to_attack_speed(do: Effect) -> None:
    paid = await do.spend(await spot_any_number(do, piloted_by(characters), do.you.resources))
    await do.turn(several(paid.amount, dice))


@cards.event("19031", cost=spot(any_card.subtype("pilot")))
async def pull_up(do: Effect) -> None:
    await do.remove(one(dice.showing(RANGED, INDIRECT)))


@cards.event("19032", cost=spot(any_card.subtype("scoundrel")))
async def point_blank(do: Effect) -> None:
    await do.resolve(one(dice.yours.showing(RANGED)), bonus=2 if len(do.you.pool) == 1 else 1)


@cards.event("19033", cost=spot(characters.yellow))
async def smuggling_job(do: Effect) -> None:
    await do.resolve(one(dice.yours.support.subtype("vehicle")), symbol=RESOURCE)
