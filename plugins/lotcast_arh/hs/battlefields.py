"""High Stakes: battlefields."""

from lotcast_duel.api import CardSet, Effect, any_card, characters, one, their_discard_pile, you

cards = CardSet()


@cards.claim("16077")
async def forest_clearing(do: Effect) -> None:
    if await do.mill(1, you):
        await do.shield(1, characters.yours.blue)
        others = characters.but(characters.blue)
        if do.any(others) and await do.may_spend(1, "give another shield"):
            await do.shield(1, one(others))


@cards.claim("16106")
async def hangar_3_5(do: Effect) -> None:
    holders = any_card.but(characters)
    await do.place_tokens(1, "resource", one(holders))
    await do.remove_tokens(1, "resource", one(holders.having(1, "resource")))


@cards.claim("16107")
async def krayt_dragon_lair(do: Effect) -> None:
    if not await do.may_spend(1, "avoid 2 indirect damage", await do.opponent()):
        await do.deal_indirect(2)


@cards.claim("16108")
async def mandalorian_covert(do: Effect) -> None:
    if await do.mill(1) and await do.to_deck(one(their_discard_pile)):
        do.shuffle(do.them)
