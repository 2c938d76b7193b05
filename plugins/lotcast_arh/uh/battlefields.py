"""Unlikely Heroes: battlefields."""

from lotcast_arh.common import roll_this_die
from lotcast_duel.api import CardSet, Effect, characters, control_taken, dice, hand, maybe, one, this

cards = CardSet()


@cards.after("18095", control_taken(this), provided=dice.of(this), label="Remove its die")
async def palace_of_the_jedi_changes_hands(do: Effect) -> None:
    await do.remove(dice.of(this))


cards.power_action("18095")(roll_this_die)


@cards.special("18095")
async def palace_of_the_jedi(do: Effect) -> None:
    await do.move_tokens(1, "damage", one(characters.damaged), one(characters))


@cards.power_action("18102")
async def tipoca_city(do: Effect) -> None:
    await do.resolve(maybe(await do.reroll(one(dice.yours))))


@cards.claim("18102")
async def tipoca_city_claimed(do: Effect) -> None:
    for die in await do.reroll(one(dice.opposing)):
        await do.resolve(maybe([die]), by=die.controller)


@cards.power_action("18109")
async def undercity(do: Effect) -> None:
    if await do.draw(1):
        await do.to_deck(one(hand), "bottom")


@cards.claim("18109")
async def undercity_claimed(do: Effect) -> None:
    await do.draw(1)


@cards.power_action("18115")
async def high_valley(do: Effect) -> None:
    await do.resolve(one(dice.yours.non_unique.character), bonus=1)
