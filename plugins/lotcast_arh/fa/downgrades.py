"""Faltering Allegiances: downgrades."""

from lotcast_duel.api import (
    CardSet,
    Effect,
    activated,
    any_card,
    cannot,
    characters,
    controller_of,
    dice,
    discard,
    entered,
    host,
    one,
    players,
    spot,
    this,
    turned,
)
from lotcast_swd.common import droids

cards = CardSet()


@cards.would_be("14076", entered(this), zone="queue", label="Anyone may pay to discard it")
async def burned_is_bought_off(do: Effect) -> None:
    for player in do.find(players):
        if await do.may_spend(2, "discard Burned", player):
            do.instead()
            await do.as_player(player).discard(this)
            break


_titles = any_card.subtype("title").on(host).test(lambda card, do: do.can_discard(card))


@cards.whenever("14076", _titles)
async def burned(do: Effect) -> None:
    await do.discard(_titles)


@cards.after("14077", activated(host))
async def tailed(do: Effect) -> None:
    die = await do.choose(one(dice.of(host)).by(controller_of(host)), "put at risk", announce=True)
    if die and await do.may_pay("turn that die", spot(characters.exhausted) | discard(this)):
        await do.turn(die)


cards.keyword("14087", "Modify", droids.opposing)
cards.ongoing("14087", cannot(turned(dice.of(host))))
