"""Galactic Struggle: characters."""

from lotcast_duel.api import (
    CardSet,
    Effect,
    characters,
    deck,
    dice,
    hand,
    hands_drawn,
    linked,
    maybe,
    one,
    this,
)

cards = CardSet()


@cards.special("19001")
async def palpatine(do: Effect) -> None:
    if await do.which("Deal damage", "Play a support for 2 less") == 0:
        await do.deal(do.count(dice.yours.support), one(characters))
    else:
        await do.play(one(hand.support), discount=2)


cards.keywords("19002", "Piloting")


@cards.before("19019", hands_drawn, label="Search for the Millennium Falcon")
async def lando_calrissian(do: Effect) -> None:
    await do.play(maybe(deck.where(lambda card: card.original == "19021")), discount=3)
    do.shuffle()


cards.keywords("19020", "Piloting")


@cards.after("19020", linked("piloting", this), label="Reroll a pilot die")
async def nien_nunb(do: Effect) -> None:
    await do.reroll(maybe(dice.yours.subtype("pilot")))
