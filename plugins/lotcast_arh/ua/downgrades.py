"""Uncharted Alliances: downgrades."""

from lotcast_duel.api import CardSet, Effect, activated, characters, host, one

cards = CardSet()


@cards.after("25036", activated(host), may=True)
async def hunters_guild_target(do: Effect) -> None:
    if await do.which("Give 1 shield", "Remove 1 shield") == 0:
        await do.shield(1, one(characters.subtype("bounty-hunter")))
    else:
        await do.remove_shields(1, one(characters))
