"""Display of Power: battlefields."""

from lotcast_arh.common import give_up_the_battlefield
from lotcast_duel.api import CardSet, Effect, activated, characters, dice, hand, one, several, this, you

cards = CardSet()


@cards.power_action("22091")
async def jedi_temple(do: Effect) -> None:
    await do.reroll(several((await do.play(one(hand))).amount, dice))
    await do.shield(1, one(characters))


@cards.after("22099", activated(characters).by(you), provided=this.yours, may=True, label="Give it away")
async def hangar_bay(do: Effect) -> None:
    if await give_up_the_battlefield(do):
        await do.deal_indirect(1)


@cards.power_action("22107")
async def daiyu_city(do: Effect) -> None:
    if shown := await do.reveal(one(hand)):
        await do.turn(one(dice.opposing), lambda side: side.value == shown.amount)


@cards.claim("22116")
async def jawa_trade_route(do: Effect) -> None:
    die = await do.roll(do.spare_dice("06004"))
    if not await do.resolve(die) and await do.remove(die):
        await do.take(1)
