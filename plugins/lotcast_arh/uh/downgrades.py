"""Unlikely Heroes: downgrades."""

from lotcast_arh.common import witches
from lotcast_arh.uh.words import bounty_hunters
from lotcast_duel.api import (
    CardSet,
    Effect,
    activated,
    any_card,
    defeated,
    dice,
    exhaust,
    host,
    maybe,
    one,
    opponent,
    spot,
    their_deck,
    this,
    top,
)

cards = CardSet()


@cards.action("18005", cost=[spot(witches), exhaust(this)])
async def influence(do: Effect) -> None:
    await do.either(
        {
            "Remove a die of the character": lambda: do.remove(one(dice.of(host)).by(opponent)),
            "Let them gain 1 resource": lambda: do.gain(1),
        },
        by=await do.opponent(),
    )


@cards.action("18020", cost=exhaust(this))
async def inhibitor_chip(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)
    if do.this.count("resource") >= 2:
        await do.roll(await do.remove(one(dice.of(host)).by(opponent)))


cards.only_if("18034", lambda do: do.spot(any_card.subtype("spy", "bounty-hunter")))


@cards.after("18034", defeated(host))
async def data_heist(do: Effect) -> None:
    revealed = await do.reveal(top(4, their_deck))
    await do.play(maybe(revealed), free=True, spotting=do.them)


cards.only_if("18104", lambda do: do.spot(bounty_hunters))


@cards.after("18104", activated(host), defeated(host), may=True, label="Draw a card")
async def tracked_target(do: Effect) -> None:
    await do.draw(1)
