"""Galactic Struggle: upgrades."""

from lotcast_duel.api import (
    CardSet,
    Effect,
    any_card,
    characters,
    dice,
    has_keyword,
    has_subtype,
    host,
    increase,
    one,
    played,
    resolved,
    stats,
    this,
    you,
)

cards = CardSet()

cards.only_on("19003", characters.unique.colored("red", "blue").subtype("leader"))


@cards.after("19003", played(this), label="Give 3 shields")
async def emperor_is_crowned(do: Effect) -> None:
    await do.shield(3, host)


@cards.after("19003", resolved(dice.of(host).character).by(you), may=True, label="Deal 2 indirect damage")
async def emperor(do: Effect) -> None:
    await do.deal_indirect(2)


@cards.special("19007")
async def devious(do: Effect) -> None:
    if victim := await do.deal(1, one(characters)):
        await do.turn(one(dice.character.of(victim)))


cards.keywords("19024", "Ambush")


@cards.special("19024")
async def lando_calrissians_blaster(do: Effect) -> None:
    if await do.which("Deal 2 unblockable damage", "Gain 1 resource") == 0:
        await do.deal(2, one(characters), unblockable=True)
    else:
        await do.gain(1)


cards.ongoing("19025", has_keyword(this, "Redeploy"), when=host.character.red)

cards.only_if("19026", lambda do: do.spot(any_card.subtype("pilot")))
cards.ongoing(
    "19026",
    has_subtype(host.character, "pilot"),
    has_keyword(host.character, "Piloting"),
    increase(stats.HEALTH, characters.yours.subtype("pilot"), 1),
)


@cards.after("19027", played(this))
async def lavish_cape(do: Effect) -> None:
    await do.shield(1, host)
    if await do.may("Draw a card?"):
        await do.draw(1)
