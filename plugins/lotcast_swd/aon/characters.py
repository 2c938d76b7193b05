"""Allies of Necessity: characters."""

from lotcast_duel.api import CardSet, Effect, activated, dice, hand, one, opponent, their_hand, this, up_to
from lotcast_swd.common import has_noted_subtype

cards = CardSet()


@cards.power_action("10001")
async def count_dooku(do: Effect) -> None:
    if await do.play(one(hand.blue)):
        await do.discard(one(their_hand).by(opponent))


@cards.power_action("10006")
async def fenn_rau(do: Effect) -> None:
    if await do.play(one(hand.red)):
        await do.deal_indirect(1)


@cards.power_action("10009")
async def outer_rim_outlaw(do: Effect) -> None:
    if await do.play(one(hand.yellow)):
        theirs = await do.which("Reroll an opponent's die", "Reroll your dice") == 0
        await do.reroll(one(dice.opposing) if theirs else up_to(3, dice.yours))


disguise = cards.lasting("10013", "disguise", has_noted_subtype, until="round")


@cards.after("10013", activated(this), may=True, label="Gain a subtype")
async def clawdite_shapeshifter(do: Effect) -> None:
    await do.start(disguise, this, subtype=await do.choose_subtype())
