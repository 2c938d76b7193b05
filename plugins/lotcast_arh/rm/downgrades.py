"""Redemption: downgrades."""

from lotcast_arh.common import witches
from lotcast_duel.api import CardSet, Effect, activated, defeated, dice, discard, host, one, that_card, this
from lotcast_swd.common import add_to_team, vehicle_supports

cards = CardSet()

cards.only_if("15006", lambda do: do.spot(witches))


@cards.after("15006", defeated(host))
async def the_haunted(do: Effect) -> None:
    await add_to_team(do, "11004")


cards.keyword("15068", "Modify", vehicle_supports.opposing)


@cards.after("15068", activated(host), may=True, cost=discard(this), label="Discard it to resolve a die")
async def grand_theft_speeder(do: Effect) -> None:
    await do.resolve(one(dice.on(host)))


cards.keywords("15089", "Redeploy")


@cards.after("15089", activated(host))
async def dark_memories(do: Effect) -> None:
    await do.deal(1, that_card)
