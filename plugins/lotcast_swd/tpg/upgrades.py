"""The Two-Player Game: upgrades."""

from lotcast_duel.api import (
    RANGED,
    CardSet,
    Effect,
    activated,
    characters,
    dice,
    has_keyword,
    host,
    maybe,
    one,
    played,
    this,
)

cards = CardSet()

cards.ongoing("04004", has_keyword(this, "Redeploy"), when=host.named("Captain Phasma"))

cards.ongoing("04005", has_keyword(host, "Guardian"))


@cards.special("04006")
async def dark_counsel(do: Effect) -> None:
    await do.draw(1)
    do.reroll_instead()


@cards.after("04007", played(this).on(characters.named("Kylo Ren")), label="Deal 1 damage")
async def crossguard_lightsaber_ignites(do: Effect) -> None:
    await do.deal(1, one(characters))


@cards.special("04007")
async def crossguard_lightsaber(do: Effect) -> None:
    for victim in await do.choose(one(characters), "deal damage to", purpose="damage", amount=2):
        await do.deal(3 if victim.shields else 2, victim)


cards.only_on("04008", characters.blue)


@cards.special("04008")
async def force_stasis(do: Effect) -> None:
    if await do.remove(one(dice.showing(RANGED))):
        await do.deal(1, one(characters))


@cards.after("04009", activated(host))
async def jedi_rival(do: Effect) -> None:
    await do.remove_shields(1, maybe(characters.shielded))


@cards.special("04028")
async def teamwork(do: Effect) -> None:
    await do.shield(1, host)
    await do.shield(1, maybe(characters.but(host)))


@cards.special("04029")
async def poe_damerons_blaster(do: Effect) -> None:
    await do.deal(3 if do.any(host.named("Poe Dameron")) else 2, one(characters))


cards.keywords("04030", "Redeploy")


@cards.after("04030", played(this))
async def reys_lightsaber(do: Effect) -> None:
    await do.shield(2 if do.any(host.named("Rey")) else 1, host.character)


@cards.special("04031")
async def inner_strength(do: Effect) -> None:
    await do.move_tokens(1, "damage", host.character, one(characters.opposing.but(characters.shielded)))
