"""Faltering Allegiances: hero events."""

from lotcast_arh.common import largest_color_group
from lotcast_duel.api import (
    INDIRECT,
    CardSet,
    Effect,
    any_card,
    characters,
    dice,
    hand,
    maybe,
    one,
    remove,
    spot,
    you,
)
from lotcast_swd.common import hand_or_discard_pile, spot_any_number

cards = CardSet()


@cards.event("14033")
async def apt_lesson(do: Effect) -> None:
    if await do.turn(one(dice.yours.blue.character)):
        await do.play(maybe(hand_or_discard_pile.event.subtype("move")))


@cards.event("14034", cost=remove(one(dice.yours.character.subtype("jedi"))))
async def protect_the_younglings(do: Effect) -> None:
    await do.shield(3, one(characters.yours.subtype("apprentice")))


cards.keywords("14043", "Ambush")


@cards.event("14043")
async def medic(do: Effect) -> None:
    if medics := await spot_any_number(do, characters.red):
        await do.heal(medics, one(characters))


cards.only_if("14053", lambda do: not do.any(characters.yours.but(any_card.yellow)))


@cards.event("14053")
async def change_of_plans(do: Effect) -> None:
    await do.resolve(one(dice.yours.yellow.support), other_symbol=True)


@cards.event("14054")
async def explosive_cocktail(do: Effect) -> None:
    if await do.resolve(one(dice.yours.showing(INDIRECT))):
        await do.remove(one(dice))


@cards.event("14055")
async def hey_hey(do: Effect) -> None:
    paid = await do.spend(await do.choose_number("Spend how many resources?", 0, do.you.resources))
    if do.spot(any_card.subtype("engineer")):
        await do.resolve(one(dice.yours.support), bonus=paid.amount)


@cards.event("14056", cost=spot(any_card.subtype("scoundrel", "partisan")))
async def reckless_ambush(do: Effect) -> None:
    await do.deal_indirect(2, you)
    await do.remove(one(dice.but(dice.character)))


@cards.event("14057")
async def scrounging_parts(do: Effect) -> None:
    await do.gain(await spot_any_number(do, any_card.subtype("engineer")))
    await do.reveal(hand)


@cards.event("14061")
async def unity(do: Effect) -> None:
    if largest_color_group(do) >= 2 and await do.remove(one(dice)):
        await do.gain(1)
