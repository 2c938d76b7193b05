"""Way of the Force: characters."""

from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    MELEE,
    SHIELD,
    SPECIAL,
    CardSet,
    Effect,
    activated,
    any_card,
    any_number,
    battlefield,
    building,
    characters,
    costs_less,
    defeated,
    dice,
    events,
    hand,
    has_abilities_of,
    ignores_restrictions,
    increase,
    may_resolve_as,
    maybe,
    one,
    played,
    players,
    remove,
    removed,
    resolved,
    resting_dice,
    setup_ends,
    spend,
    spot,
    stats,
    supports,
    their_hand,
    this,
    this_die,
    upgrades,
    you,
)

cards = CardSet()


@cards.after("07001", activated(this))
async def count_dooku(do: Effect) -> None:
    await do.turn(maybe(dice.of(this)), MELEE)
    await do.turn(one(dice.opposing.showing(MELEE)))


@cards.special("07002")
async def fifth_brother(do: Effect) -> None:
    await do.resolve(one(dice.yours.blue.upgrade.lacking("ability")), keep=True)


cards.ongoing(
    "07003",
    costs_less(played(any_card.blue.subtype("ability")).on(this).by(you).first_each_round, 1),
    when=this.damaged,
)


@cards.power_action("07004")
async def snoke(do: Effect) -> None:
    if servant := await do.deal(1, one(characters.yours.other)):
        await do.resolve(one(dice.yours.character.of(servant).showing(*DAMAGE)), bonus=2)


@cards.special("07018")
async def arihnda_pryce(do: Effect) -> None:
    die = await do.turn(one(dice.yours.but(do.die)))
    if do.you.has_battlefield:
        await do.resolve(maybe(die), bonus=1)


@cards.after("07019", defeated(characters.opposing))
async def executioner(do: Effect) -> None:
    await do.roll(maybe(resting_dice.of(this)))


@cards.after("07020", activated(this))
async def firmus_piett(do: Effect) -> None:
    forces = dice.subtype("vehicle") | dice.character.non_unique
    await do.turn(any_number(forces.yours), lambda side: side.value == 1)


cards.ongoing(
    "07021",
    ignores_restrictions(played(any_card.subtype("weapon")).on(this)),
    increase(stats.UPGRADE_LIMIT, this, 1),
)


@cards.power_action("07021")
async def general_grievous(do: Effect) -> None:
    if do.count(dice.yours.on(this).subtype("weapon")) >= 4:
        await do.deal(4, one(characters))


opposing_die_removed = removed(dice).by(you).test(lambda event, do: event.pool is not do.you)


@cards.after("07035", opposing_die_removed.once, may=True, label="Deal indirect damage")
async def dj(do: Effect) -> None:
    pools = [event.pool for event in do.batch if isinstance(event, events.Removed)]
    for them in do.you.opponents:
        await do.deal_indirect(pools.count(them), them)


@cards.special("07036")
async def jabba_the_hutt(do: Effect) -> None:
    await do.deal_indirect(do.count((dice.yours | dice.among(do.die)).showing(SPECIAL)))


@cards.power_action("07037")
async def mandalorian_super_commando(do: Effect) -> None:
    if await do.play(one(hand.upgrade.subtype("equipment", "weapon")), on=this):
        await do.deal(1, one(characters))


@cards.special("07038")
async def sebulba(do: Effect) -> None:
    if await do.which("Place a resource", "Remove a resource") == 0:
        await do.place_tokens(1, "resource", one(supports))
    else:
        await do.remove_tokens(1, "resource", one(supports.having(1, "resource")))


@cards.power_action("07054")
async def ezra_bridger(do: Effect) -> None:
    if do.this.upgrades:
        await do.draw(2 if len(do.this.upgrades) >= 3 else 1)


@cards.after("07055", setup_ends)
async def give_a_shield(do: Effect) -> None:
    await do.shield(1, one(characters))


@cards.special("07055")
async def jedi_sentinel(do: Effect) -> None:
    await do.deal(3 if do.this.shields >= 3 else 2, one(characters))


cards.ongoing("07056", may_resolve_as(this_die.showing(SHIELD), MELEE))


@cards.power_action("07056")
async def luke_skywalker(do: Effect) -> None:
    await do.attach(one(upgrades.blue.subtype("ability").on(this)), one(characters.blue))


cards.ongoing("07057", has_abilities_of(this, characters.yours.non_unique))


@cards.after("07071", activated(any_card.subtype("gungan")).by(you))
async def boss_nass(do: Effect, event: events.Activated) -> None:
    blanks = sum(side.symbol == BLANK for die, side in event.sides.items() if die.card is event.subject)
    if blanks and await do.may(f"Deal {blanks} indirect damage?"):
        await do.deal_indirect(blanks)


@cards.power_action("07073", cost=remove(one(dice.yours.character)))
async def leia_organa(do: Effect) -> None:
    await do.mill(do.paid.amount, one(players))


@cards.before(
    "07074",
    activated(this),
    may=True,
    cost=spot(characters.named("Clone Trooper")) | spend(1),
    label="Take the battlefield",
)
async def rex(do: Effect) -> None:
    await do.take_control(battlefield)


@cards.after("07088", activated(this))
async def anakin_skywalker(do: Effect) -> None:
    await do.turn(maybe(dice.yours.subtype("droid", "podracer")))


cards.building("07089", building.may_include(color="yellow", affiliation="villain", type="upgrade"))


@cards.special("07089")
async def bo_katan_kryze(do: Effect) -> None:
    await do.deal(3 if do.any(upgrades.on(this).affiliated("villain")) else 2, one(characters))


@cards.after("07090", resolved(this_die).by(you), may=True, label="Deal damage or discard from a deck")
async def cassian_andor(do: Effect) -> None:
    if await do.which("Deal indirect damage", "Discard from a deck") == 0:
        await do.deal_indirect(1)
    else:
        await do.mill(1, one(players))


@cards.after("07091", activated(this), may=True, label="Look at a hand")
async def trusted_informant(do: Effect) -> None:
    await do.look(their_hand)
