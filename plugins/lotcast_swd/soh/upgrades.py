"""Spark of Hope: upgrades."""

from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    SPECIAL,
    CardSet,
    Die,
    Effect,
    activated,
    any_card,
    characters,
    dice,
    events,
    exhaust,
    fallen,
    has_keyword,
    has_subtype,
    host,
    increase,
    maybe,
    one,
    opponent,
    played,
    remove,
    remove_tokens,
    resolved,
    resolves,
    rolled,
    spend,
    stats,
    that_die,
    their_hand,
    this,
    this_die,
    upgrades,
    you,
)
from lotcast_swd.common import bounties, curses, droids, limit_one_form, master_the_form, vehicles

cards = CardSet()

cards.only_on("11017", characters.blue)


@cards.special("11017")
async def ancient_magicks(do: Effect) -> None:
    await do.deal_indirect(1)
    await do.ready(maybe(curses))


@cards.after("11018", played(this))
async def recovered_sith_lightsaber(do: Effect) -> None:
    await do.remove_shields(2 if do.any(host.subtype("sith")) else 1, maybe(characters.shielded))


cards.only_on("11019", characters.subtype("witch"))


@cards.special("11019")
async def talisman_of_resurrection(do: Effect) -> None:
    if await do.gain(2):
        affordable = fallen.where(lambda card: card.points <= do.you.resources)
        character = await do.choose_one(affordable, "pay for and bring back", optional=True)
        if character and await do.spend(character.points):
            await do.put_into_play(character)


cards.only_if("11035", fallen.opposing)


@cards.action("11035", cost=exhaust(this))
async def crimson_star(do: Effect) -> None:
    await do.resolve(one(dice.yours.of(host)), bonus=1)


@cards.special("11036")
async def mastermind(do: Effect) -> None:
    title = await do.name_card()
    await do.set_aside(any_card.named(title).among(await do.reveal(their_hand)))


@cards.power_action("11037", label="Turn its die")
async def tl50_heavy_repeater_aims(do: Effect) -> None:
    if do.any(host.subtype("trooper")):
        await do.turn(this_die)


@cards.special("11037")
async def tl50_heavy_repeater(do: Effect) -> None:
    await do.deal_indirect(1)
    do.reroll_instead()


cards.keyword("11051", "Modify", droids.yours)

cards.only_on("11053", any_card.subtype("bounty-hunter"))


@cards.action("11053")
async def gauntlet_rockets(do: Effect) -> None:
    quarry = await do.choose(one(characters), "count the bounties on")
    await do.turn(this_die, lambda side: side.value <= do.count(bounties.on(quarry)))


@cards.power_action("11054")
async def pulse_cannon(do: Effect) -> None:
    if await do.resolve(this_die.yours):
        for _ in range(2):
            await do.resolve(await do.roll(this_die), again=True)


@cards.after("11072", played(this), may=True, label="Give shields")
async def jedi_lightsaber(do: Effect) -> None:
    await do.shield(2 if do.any(host.subtype("jedi")) else 1, host.character)


@cards.after("11073", resolved(this_die).by(you), label="Pass it on")
async def sacred_jedi_texts_move(do: Effect) -> None:
    await do.attach(this, maybe(characters.yours.subtype("apprentice", "jedi")))


@cards.special("11073")
async def sacred_jedi_texts(do: Effect) -> None:
    await do.draw(1)


@cards.after(
    "11074",
    played(this).on(characters.named("Yoda")),
    may=True,
    label="Give Yoda 1 shield",
)
async def yodas_lightsaber_arrives(do: Effect) -> None:
    await do.shield(1, host)


@cards.special("11074")
async def yodas_lightsaber(do: Effect) -> None:
    boosted = await do.may_pay(
        "remove 1 shield to deal 2 damage, not 1", remove_tokens(1, "shield", host.character)
    )
    await do.deal(2 if boosted else 1, one(characters), unblockable=True)


_modifying_a_trooper = (
    resolved(this_die)
    .by(you)
    .test(lambda plan, do: plan.subject.card is not do.this and "trooper" in plan.subject.subtypes)
)


@cards.before("11090", _modifying_a_trooper, may=True, label="Add 1")
async def el16_heavy_field_blaster(do: Effect, plan: events.Resolution) -> None:
    plan.amount += 1


cards.keyword("11091", "Modify", droids.yours)
_valued_resolution = resolved(dice.on(host)).by(you).where(lambda plan: plan.symbol != SPECIAL)


@cards.before("11091", _valued_resolution.once, may=True, cost=exhaust(this), label="Add 1")
async def salvaged_arm(do: Effect, plan: events.Resolution) -> None:
    plan.amount += 1


@cards.action("11092", cost=exhaust(this))
async def tico_pendant(do: Effect) -> None:
    giver = await do.choose(one(characters.damaged.but(host)), "move damage from", purpose="remove_damage")
    paired = do.any(upgrades.copies.on(giver))
    await do.move_tokens(2 if paired else 1, "damage", giver, host, up_to=paired)


cards.ongoing("11107", has_keyword(this, "Redeploy"), when=host.subtype("ewok"))

cards.keywords("11108", "Ambush")


@cards.after("11108", played(this), may=True, label="Force a die's removal")
async def han_solos_blaster(do: Effect) -> None:
    if await do.remove(one(dice.theirs.showing(*DAMAGE)).by(opponent)):
        await do.activate(maybe(host.named("Han Solo")))


@cards.after(
    "11109",
    rolled(dice.of(host).showing(BLANK)),
    may=True,
    cost=exhaust(this),
    label="Reroll the blank",
)
async def han_solos_dice(do: Effect) -> None:
    if await do.reroll(that_die) and do.any(host.named("Han Solo")):
        await do.ready(maybe(this))


cards.only_on("11122", characters.blue)
limit_one_form(cards, "11122")


@cards.after("11122", played(this), label="Turn a die")
async def niman_mastery_arrives(do: Effect) -> None:
    await do.turn(one(dice.of_type("character", "upgrade")))


@cards.special("11122")
async def niman_mastery(do: Effect) -> None:
    chosen: list[Die] = []
    for kind in (dice.character, dice.upgrade):
        chosen += await do.choose(one(kind), "turn", do.can_turn, purpose="turn")
    await do.turn(chosen)


cards.only_on("11123", characters.blue)


@cards.special("11123")
async def niman_training(do: Effect) -> None:
    await do.turn(one(dice.upgrade))
    await master_the_form(do, "Niman Mastery")


cards.only_on("11124", characters.subtype("apprentice"))


@cards.special("11124")
async def untamed_power(do: Effect) -> None:
    if do.any(host.affiliated("hero")):
        await do.shield(1, one(characters))
        await do.remove(one(dice.showing(*DAMAGE)))
    if do.any(host.affiliated("villain")):
        await do.deal(1, one(characters))
        await do.remove(one(dice.not_showing(*DAMAGE)))


cards.only_on("11136", characters.subtype("leader"))


@cards.after("11136", played(this), may=True, cost=spend(2), label="Spend 2 to ready a card")
@cards.special("11136", cost=exhaust(this))
async def admiral(do: Effect) -> None:
    await do.ready(one(characters | vehicles))


cards.keyword("11137", "Modify", droids.yours)


@cards.after("11137", activated(host).by(you))
async def communication_module(do: Effect) -> None:
    await do.turn(maybe(dice.support if do.any(host.character) else dice.character))


cards.ongoing(
    "11152",
    increase(stats.HEALTH, host.character, 1),
    has_subtype(host.character, "bounty-hunter"),
)

cards.inherent("11153", resolves(this_die, unblockable=True))

cards.keyword("11155", "Modify", droids.yours)


@cards.action("11155", cost=remove(this_die))
async def grappling_arm(do: Effect) -> None:
    await do.discard(one(any_card.subtype("trap")))


cards.keyword("11156", "Modify", droids.yours)


@cards.action("11156")
async def rocket_booster(do: Effect) -> None:
    if await do.activate(host):
        await do.resolve_many(dice.yours.on(host))
    await do.discard(this)
