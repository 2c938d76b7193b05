"""The set's cards that lead a mechanic of their own."""

from lotcast_duel.api import (
    DISCARD,
    Card,
    CardSet,
    Done,
    Effect,
    cost_cannot_be_decreased,
    events,
    has_subtype,
    one,
    played,
    resolved,
    several,
    supports,
    their_hand,
    this,
    this_die,
    upgrades,
    you,
)
from lotcast_swd.common import vehicle_supports, vehicles

cards = CardSet()


async def _choose_the_discards(do: Effect, resolution: events.Resolution) -> Done[Card]:
    seen = await do.look(their_hand)
    gone = await do.discard(several(resolution.amount, their_hand.among(seen)))
    return Done(gone, gone.full, len(gone))


@cards.before("23014", resolved(this_die).by(you).of_kind(DISCARD).first_each_round, may=True)
async def crosshair(do: Effect, resolution: events.Resolution) -> None:
    resolution.effect = _choose_the_discards


cards.inherent("23065", cost_cannot_be_decreased(played(this)))
cards.ongoing(
    "23065", has_subtype(upgrades.on(this).where(lambda card: card.printed.type == "support"), "mod")
)


@cards.power_action("23065", label="Dock a vehicle")
async def dock(do: Effect) -> None:
    for vehicle in await do.choose(one(vehicle_supports.yours.other.but(supports.elite)), "attach"):
        await do.become(vehicle, "upgrade", do.this)


@cards.power_action("23065", label="Launch a vehicle")
async def launch(do: Effect) -> None:
    for vehicle in await do.choose(one(vehicles.on(this)), "launch"):
        await do.become(vehicle, "support")
