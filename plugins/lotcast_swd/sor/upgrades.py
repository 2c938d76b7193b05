"""Spirit of Rebellion: upgrades with a die."""

from lotcast_duel.api import (
    ALL,
    BLANK,
    MELEE,
    RANGED,
    RESOURCE,
    CardSet,
    Effect,
    aside,
    characters,
    dealt_damage,
    dice,
    events,
    exhaust,
    host,
    maybe,
    modifies_any_symbol,
    one,
    remove,
    resolved,
    resolves,
    rolled,
    rolled_in,
    their_hand,
    this,
    this_die,
    up_to,
    you,
)
from lotcast_swd.common import pays_you, vehicles

cards = CardSet()

cards.only_on("02006", characters.red)


@cards.action("02006", cost=remove(this_die))
async def imperial_discipline(do: Effect) -> None:
    await do.turn(one(dice.on(host)), (RANGED, RESOURCE))


@cards.special("02007")
async def dt29_heavy_blaster_pistol(do: Effect) -> None:
    await do.remove(one(dice.opposing.with_cost))


cards.keywords("02008", "Redeploy")


@cards.after("02008", rolled_in(this_die).by(you))
async def z6_riot_control_baton(do: Effect) -> None:
    await do.reroll(maybe(this_die))


cards.only_on("02014", characters.blue)


@cards.special("02014")
async def force_lightning(do: Effect) -> None:
    await do.deal(1, one(characters))
    to = "remove, so that Force Lightning's die is rerolled"
    blank = await do.choose(maybe(dice.showing(BLANK)), to, do.can_remove, purpose="remove")
    if blank and await do.remove(blank):
        do.reroll_instead()


@cards.action("02015", cost=remove(this_die))
async def lightsaber_pike(do: Effect) -> None:
    await do.shield(1, one(characters.but(host)))


cards.inherent("02016", modifies_any_symbol(dice))


@cards.after("02023", rolled(this_die).by(you))
async def blackmail(do: Effect, roll: events.Rolled) -> None:
    for them in do.you.opponents:
        payer = do.as_player(them)
        if payer.can_remove(roll.subject) and await pays_you(do, them, 1, "remove Blackmail's die"):
            await payer.remove(roll.subject)


@cards.before(
    "02024",
    dealt_damage(host).of_kind(RANGED).at_least(2),
    may=True,
    cost=exhaust(this),
    label="Gain 1 shield",
)
async def personal_shield(do: Effect) -> None:
    await do.shield(1, host)


cards.keywords("02025", "Ambush")


@cards.before("02025", resolved(this_die).by(you))
async def vibroknucklers(do: Effect, resolution: events.Resolution) -> None:
    if do.you.resources > resolution.cost and await do.may_spend(1, "add 1 to the Vibroknucklers die"):
        resolution.amount += 1


@cards.special("02032", label="1 damage and 1 shield")
async def a180_blaster_pistol(do: Effect) -> None:
    await do.deal(1, one(characters))
    await do.shield(1, host.character)


@cards.special("02032", label="1 damage to a whole team")
async def a180_blaster_spray(do: Effect) -> None:
    await do.deal(1, characters.theirs)


@cards.special("02032", label="2 unblockable damage")
async def a180_blaster_sniper(do: Effect) -> None:
    await do.deal(2, one(characters), unblockable=True)


@cards.special("02039", label="3 damage")
async def handcrafted_light_bow(do: Effect) -> None:
    await do.deal(3, one(characters))


@cards.special("02039", label="Strip shields, then 2 damage")
async def handcrafted_light_bow_strip(do: Effect) -> None:
    if stripped := await do.remove_shields(ALL, one(characters)):
        await do.deal(2, stripped)


cards.only_on("02040", characters.blue)


@cards.special("02040")
async def force_heal(do: Effect) -> None:
    amount = 2 if await do.may_spend(1, "heal 2 instead of 1") else 1
    await do.heal(amount, one(characters))


@cards.action("02041", cost=remove(this_die))
async def journals_of_ben_kenobi(do: Effect) -> None:
    await do.draw(1)


cards.keywords("02048", "Redeploy")


@cards.special("02048")
async def bowcaster(do: Effect) -> None:
    await do.deal(1, up_to(2, characters), unblockable=True)


@cards.special("02049")
async def lone_operative(do: Effect) -> None:
    await do.heal(3 if do.you.characters == [do.host] else 2, host)


cards.only_if("02050", lambda do: do.spot(characters.yellow))


@cards.special("02050")
async def mazs_goggles(do: Effect) -> None:
    await do.look(their_hand)
    await do.discard(one(their_hand.event))


@cards.special("02053", label="Discard a vehicle")
async def rocket_launcher_vehicle(do: Effect) -> None:
    await do.discard(one(vehicles.but(characters)))


@cards.special("02053", label="2 damage to up to two characters")
async def rocket_launcher_damage(do: Effect) -> None:
    await do.deal(2, up_to(2, characters))


cards.only_on("02054", characters.blue)


@cards.special("02054")
async def force_push(do: Effect) -> None:
    await do.turn(up_to(2, dice.theirs))


cards.only_on("02055", characters.blue)


@cards.special("02055")
async def force_speed(do: Effect) -> None:
    await do.gain_actions(2)


cards.only_if("02056", lambda do: do.spot(characters.blue))


@cards.action("02056", cost=[remove(one(dice.yours.showing(MELEE))), exhaust(this)])
async def makashi_training(do: Effect) -> None:
    await do.remove(one(dice.showing(MELEE)))


cards.keywords("02057", "Ambush")
cards.inherent("02057", resolves(this_die, unblockable=True))


@cards.special("02059")
async def ascension_gun(do: Effect) -> None:
    await do.use(aside.of_type("battlefield"), "claim")


cards.only_on("02060", characters.yellow)


@cards.special("02060")
async def con_artist(do: Effect) -> None:
    if await do.place_tokens(1, "damage", this):
        await do.mill(do.this.damage)
