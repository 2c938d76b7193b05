"""Awakenings: villain upgrades."""

from lotcast_duel.api import (
    ALL,
    BLANK,
    MELEE,
    CardSet,
    Effect,
    characters,
    dice,
    exhaust,
    hand,
    has_keyword,
    host,
    marked,
    maybe,
    one,
    played,
    remove,
    round_ends,
    spend,
    this,
    this_die,
    up_to,
)

cards = CardSet()

cards.only_on("01007", characters.red)


@cards.special("01007")
async def commanding_presence(do: Effect) -> None:
    die = await do.choose_one(dice.red.but(do.die), "resolve (yours) or remove (an opponent's)")
    if die and die.controller is do.you:
        await do.resolve(die, bonus=2)
    else:
        await do.remove(die)


cards.keywords("01008", "Redeploy")


@cards.special("01008")
async def f11d_rifle(do: Effect) -> None:
    await do.deal_distributed(2)


cards.only_on("01013", characters.blue)


@cards.special("01013")
async def force_choke(do: Effect) -> None:
    if victim := await do.deal(1, one(characters.but(host)), unblockable=True):
        await do.turn(maybe(dice.of_type("character", "upgrade").on(victim)))


cards.only_on("01014", characters.blue)


@cards.action("01014", cost=remove(this_die))
async def immobilize(do: Effect) -> None:
    await do.turn(one(dice), BLANK)


cards.only_on("01015", characters.blue)


@cards.special("01015")
async def kylo_rens_lightsaber(do: Effect) -> None:
    await do.deal(2, one(characters))
    if any(hit.shields_used for hit in do.hits):
        do.reroll_instead()


@cards.special("01016")
async def sith_holocron(do: Effect) -> None:
    bearer = do.this.host
    if bearer is None or do.this.owner is not do.you:
        return  # It is out of play, or cannot go to your hand (ZONE-8).
    power = await do.choose_one(hand.upgrade.blue.subtype("ability"), "switch in")
    if power and await do.to_hand(this):
        await do.put_into_play(power, on=bearer, controller=bearer.controller)
        if power.dice and await do.may_spend(1, "roll its die"):
            await do.roll(power.dice)


@cards.special("01017")
async def infantry_grenades(do: Effect) -> None:
    await do.deal(2, characters.theirs)
    await do.discard(this)


cards.only_on("01023", characters.yellow)


@cards.later("01023", round_ends, timing="before")
async def defeat_the_target(do: Effect) -> None:
    await do.defeat(marked)


@cards.special("01023", cost=spend(5))
async def crime_lord(do: Effect) -> None:
    await do.start(defeat_the_target, one(characters))


@cards.special("01024")
async def flame_thrower(do: Effect) -> None:
    await do.deal(1, up_to(3, characters))


cards.keywords("01025", "Redeploy")


@cards.special("01025", cost=remove(one(dice.yours.showing(MELEE))))
async def gaffi_stick(do: Effect) -> None:
    await do.deal(3, one(characters))


@cards.special("01026")
async def on_the_hunt(do: Effect) -> None:
    quarry = await do.remove_shields(ALL, one(characters))
    if await do.may_spend(1, "remove one of that character's dice"):
        await do.remove(one(dice.on(quarry)))


cards.ongoing("01078", has_keyword(host, "Guardian"))


@cards.action("01090", when=host.character.but(characters.shielded), cost=exhaust(this))
async def hidden_in_shadow(do: Effect) -> None:
    await do.shield(1, host.character)


@cards.after("01102", played(this))
async def prized_possession(do: Effect) -> None:
    for die in await do.remove(maybe(dice.opposing.character)):
        do.hold(die, do.this)
