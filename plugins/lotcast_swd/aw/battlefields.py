"""Awakenings: battlefields."""

from lotcast_duel.api import (
    SPECIAL,
    Card,
    CardSet,
    Effect,
    any_card,
    characters,
    dice,
    discard_pile,
    hand,
    maybe,
    one,
    opponents,
    their_hand,
    up_to,
    upgrades,
)

cards = CardSet()


@cards.claim("01165")
async def command_center(do: Effect) -> None:
    await do.as_controllers().mill(2, opponents)


@cards.claim("01166")
async def echo_base(do: Effect) -> None:
    await do.shield(1, one(characters))


@cards.claim("01167")
async def emperors_throne_room(do: Effect) -> None:
    if die := await do.turn(one(dice.yours), SPECIAL):
        await do.resolve(maybe(die))


@cards.claim("01168")
async def frozen_wastes(do: Effect) -> None:
    await do.remove(one(dice.character))


@cards.claim("01169")
async def imperial_armory(do: Effect) -> None:
    await do.play(one(hand.upgrade), discount=1)


@cards.claim("01170")
async def jedi_temple(do: Effect) -> None:
    seen = await do.look(their_hand)
    await do.discard(up_to(2, any_card.event.among(seen)))


@cards.claim("01171")
async def rebel_war_room(do: Effect) -> None:
    await do.resolve(one(dice.yours), free=True)


@cards.claim("01172")
async def mos_eisley_spaceport(do: Effect) -> None:
    if await do.to_hand(one(upgrades.yours.where(lambda card: card.owner is do.you))):
        await do.gain(1)


@cards.claim("01173")
async def separatist_base(do: Effect) -> None:
    victims: list[Card] = []
    for them in do.you.opponents:
        victims += await do.choose(
            one(them.characters).by(them), "deal 1 damage to", purpose="damage", amount=1
        )
    await do.as_controllers().deal(1, victims, unblockable=True)


@cards.claim("01174")
async def starship_graveyard(do: Effect) -> None:
    await do.to_deck(one(discard_pile.of_type("support", "upgrade")))
