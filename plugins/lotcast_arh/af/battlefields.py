"""Awaiting Fate: battlefields."""

from lotcast_arh.af.words import your_damage_dice
from lotcast_duel.api import (
    Cards,
    CardSet,
    Effect,
    at_random,
    characters,
    deck,
    dice,
    one,
    remove,
    their_deck,
    their_hand,
    top,
    upgrades,
)
from lotcast_swd.common import same_face

cards = CardSet()


@cards.power_action("24089")
async def astral_henge(do: Effect) -> None:
    if theirs := await do.turn(one(dice.opposing.character)):
        own = await do.choose(one(dice.yours.character), "turn to match it", purpose="turn")
        await do.turn(own, same_face(theirs.one))


@cards.claim("24096", cost=remove(one(dice.yours)))
async def remnant_headquarters(do: Effect) -> None:
    await do.discard(at_random(1, their_hand))
    if not do.them.hand:
        await do.deal(1, one(characters))


@cards.power_action("24104")
async def boba_fetts_bacta_chamber(do: Effect) -> None:
    blows = do.find(your_damage_dice)
    for die in await do.remove(one(dice.yours.character)):
        await do.heal(2 if die in blows else 1, die.home or die.card)


@cards.power_action("24114")
async def great_forge(do: Effect) -> None:
    if gear := await do.choose_one(upgrades, "ready or exhaust"):
        await (do.ready(gear) if gear.exhausted else do.exhaust(gear))


async def _reveal_and_maybe_bury(do: Effect, pile: Cards) -> None:
    for card in await do.reveal(top(1, pile)):
        if await do.may(f"Put {card.name} on the bottom?"):
            await do.to_deck(card, "bottom")


@cards.power_action("24115")
async def outlands(do: Effect) -> None:
    await _reveal_and_maybe_bury(do, their_deck)
    if do.you.deck and await do.may("Reveal your own top card?"):
        await _reveal_and_maybe_bury(do, deck)
