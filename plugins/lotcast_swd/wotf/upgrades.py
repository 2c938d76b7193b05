"""Way of the Force: upgrades."""

from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    INDIRECT,
    MELEE,
    SHIELD,
    CardSet,
    Context,
    Die,
    Effect,
    Player,
    Side,
    activated,
    any_card,
    characters,
    dealt_damage,
    defeated,
    dice,
    discard,
    events,
    exhaust,
    fix,
    has_keyword,
    has_subtype,
    host,
    may_resolve_as,
    maybe,
    modify,
    one,
    opponent,
    players,
    remove,
    resolved,
    resting_dice,
    stats,
    takes_damage,
    their_hand,
    this,
    this_die,
    you,
)

cards = CardSet()


@cards.special("07014")
async def bardottan_sphere(do: Effect) -> None:
    if (await do.mill(1, one(players))).amount % 2:
        await do.deal(1, one(characters))


def without_the_plus(do: Context, use: tuple[Die, Player], ways: list[Side]) -> list[Side]:
    die, resolver = use
    return (
        [way._replace(modifier=False) for way in ways] if die.card is do.this and resolver is do.you else ways
    )


cards.ongoing("07015", modify(stats.WAYS, None, without_the_plus), when=host.named("Fifth Brother"))


@cards.after("07015", resolved(this_die).by(you))
async def fifth_brothers_lightsaber(do: Effect) -> None:
    await do.deal(1, maybe(characters))


cards.only_on("07016", characters.blue)


@cards.special("07016")
async def force_fear(do: Effect) -> None:
    if die := await do.choose(one(dice.opposing.character), "remove", do.can_remove, announce=True):
        them, victim = die.one.controller, die.one.card
        question = f"Deal 2 damage to {victim.name} to keep {do.describe_object(die.one)}?"
        endures = victim.in_play and await do.may(question, them)
        if not (endures and await do.as_player(them).deal(2, victim)):
            await do.remove(die)


@cards.after("07017", dealt_damage(host), may=True, cost=exhaust(this), label="Gain a resource")
async def torment(do: Effect) -> None:
    await do.gain(1)


@cards.after("07034", defeated(characters.opposing))
async def executioners_axe(do: Effect) -> None:
    await do.roll(maybe(resting_dice.of(this)))


@cards.special("07051")
async def formidable(do: Effect) -> None:
    victim = await do.deal(1, one(characters.opposing))
    if victim and victim.amount:
        gear = any_card.subtype("equipment", "weapon").on(victim)
        await do.attach(maybe(gear), one(victim.one.controller.characters))


@cards.special("07052")
async def underhanded_tactics(do: Effect) -> None:
    await do.deal_indirect(1)
    await do.resolve(maybe(dice.yours))


@cards.before(
    "07066", takes_damage(host).of_kind(INDIRECT), may=True, cost=exhaust(this), label="Block 1 damage"
)
async def a99_aquata_breather(do: Effect) -> None:
    do.block(1)


cards.keywords("07067", "Redeploy")


@cards.special("07067")
async def ezra_bridgers_lightsaber(do: Effect) -> None:
    await do.deal(2, one(characters.theirs))
    if do.any(host.named("Ezra Bridger")):
        await do.lose(1, opponent)


@cards.action("07068", cost=exhaust(this))
async def guardian_of_the_whills(do: Effect) -> None:
    # Chosen first, because the upgrade limit may discard this card as it arrives.
    ward = await do.choose(one(characters.yours.but(host)), "move it to", purpose="host")
    if await do.attach(this, ward):
        await do.shield(1, characters.among(ward).blue)
        if do.any(characters.among(ward).red):
            await do.deal_indirect(1)


cards.ongoing("07069", may_resolve_as(this_die.showing(MELEE), SHIELD), when=host.named("Luke Skywalker"))


@cards.action("07070")
async def there_is_no_try(do: Effect) -> None:
    die = await do.reroll(this_die)
    if not await do.resolve(maybe(die), bonus=1):
        await do.remove(die)


@cards.would_be("07085", defeated(host))
async def electropole(do: Effect) -> None:
    await do.attach(this, maybe(characters.subtype("gungan")))


cards.only_on("07086", characters.unique)
cards.ongoing("07086", has_keyword(characters.yours.but(host), "Guardian"))

cards.ongoing("07087", fix(stats.UNIQUE, (this | any_card.copies).yours, False), when=host.named("Rex"))


@cards.after("07087", activated(host.character))
async def rexs_blaster_pistol(do: Effect) -> None:
    if do.you.has_battlefield:
        await do.activate(maybe(characters.yours))


@cards.special("07104")
async def cr_2_heavy_blaster(do: Effect) -> None:
    await do.deal(2 if all(them.pool for them in do.you.opponents) else 4, one(characters))


cards.ongoing("07105", has_subtype(host, "trooper"))


@cards.special("07105")
async def stealthy(do: Effect) -> None:
    if die := await do.choose_one(dice.yours.character, "set how many cards are discarded"):
        await do.mill(die.value, one(players))


cards.keywords("07117", "Redeploy")


@cards.before("07117", resolved(this_die.showing(MELEE)).by(you))
async def dagger_of_mortis(do: Effect) -> None:
    await do.move_tokens(1, "shield", maybe(characters.blue.shielded.but(host)), host.character)


cards.only_on("07118", characters.blue)


@cards.special("07118")
async def force_jump(do: Effect) -> None:
    await do.turn(one(dice.showing(*DAMAGE)), BLANK)
    do.reroll_instead()


cards.only_if("07119", lambda do: do.spot(characters.blue))
cards.ongoing("07119", fix(stats.ELITE, host.character, True))


@cards.action("07131", cost=remove(one(dice.on(host))))
async def weapon_master(do: Effect) -> None:
    await do.turn(one(dice.on(host).subtype("weapon")))


cards.keywords("07142", "Redeploy")


@cards.before(
    "07142", resolved(this_die).by(you), when=host.where(lambda card: card.points >= 15), ordered=False
)
async def darksaber(do: Effect, resolution: events.Resolution) -> None:
    resolution.amount += 2 if do.host and do.host.points >= 20 else 1


@cards.action("07143", label="Return it to hand")
async def mandalorian_vambraces(do: Effect) -> None:
    await do.to_hand(this)


@cards.after("07144", activated(host), may=True, label="Gain a resource")
async def respected_businessman(do: Effect) -> None:
    await do.gain(1)


@cards.special("07145", cost=discard(this))
async def v_1_thermal_detonator(do: Effect) -> None:
    await do.deal(2, characters.theirs)


@cards.special("07154")
async def macrobinoculars(do: Effect) -> None:
    await do.look(their_hand)
    await do.shield(1, one(characters))
