"""Echoes of Destiny: events."""

from lotcast_duel.api import CardSet, Effect, one
from lotcast_swd.common import pilots_of, vehicles

cards = CardSet()

cards.keywords("20159", "Ambush")


@cards.event("20159")
async def eject(do: Effect) -> None:
    crews = {each: do.find(pilots_of(each)) for each in do.find(vehicles.yours) if each.has_die}
    if wreck := await do.discard(one(list(crews))):
        pilot = await do.choose(one(crews[wreck.one]), "heal and give 2 shields", purpose="heal")
        await do.heal(2, pilot)
        await do.shield(2, pilot)
