"""Redemption: battlefields."""

from lotcast_duel.api import (
    CardSet,
    Effect,
    any_card,
    characters,
    dice,
    increase,
    one,
    remove,
    stats,
    their_hand,
    this,
    you,
)

cards = CardSet()


@cards.power_action("15073", cost=remove(one(dice.yours)))
async def defensive_perimeter(do: Effect) -> None:
    await do.shield(2, one(characters))


@cards.power_action("15098")
async def cloud_city(do: Effect) -> None:
    await do.look(their_hand)
    freebie = do.spot(any_card.subtype("pilot")) and await do.discard(one(their_hand.costing(0)))
    if freebie and await do.may("Draw a card?", do.them):
        await do.as_player(do.them).draw(1)


larger_hand = cards.lasting("15099", "larger_hand", increase(stats.HAND_SIZE, you, 1), until="round")


@cards.claim("15099")
async def cyber_center(do: Effect) -> None:
    await do.start(larger_hand)
    await do.heal(1, one(characters))


@cards.power_action("15100")
async def perimeter_outpost(do: Effect) -> None:
    await do.gain_actions(2)
    await do.take_control(this, await do.opponent())
