"""Empire at War: upgrades."""

from lotcast_duel.api import (
    ALL,
    BLANK,
    RANGED,
    CardSet,
    Context,
    Effect,
    activated,
    any_card,
    characters,
    dealt_damage,
    dice,
    discard,
    events,
    exhaust,
    finishes_resolving,
    hand,
    host,
    increase,
    maybe,
    modify,
    one,
    opponent,
    played,
    remove,
    resolved,
    several,
    spend,
    stats,
    supports,
    that_card,
    their_hand,
    this,
    this_die,
    up_to,
    upgrades,
    x_equals,
    you,
)
from lotcast_swd.common import turn_one_higher, vehicles

cards = CardSet()

cards.only_if("03007", lambda do: do.spot(characters.red))


@cards.action("03007", cost=discard(one(hand)))
async def t7_ion_disruptor_rifle(do: Effect) -> None:
    await turn_one_higher(do, dice.of(this))


cards.inherent("03013", x_equals(dice.yours.named("ID9 Seeker Droid")))


@cards.special("03014")
async def temptation(do: Effect) -> None:
    them = await do.opponent()
    question = f"Draw 2 cards, so that {do.you.name} gets 2 resources rather than 2 cards?"
    if len(them.deck) >= 2 and await do.may(question, them) and await do.draw(2, them):
        await do.gain(2)
    else:
        await do.draw(2)


cards.only_on("03015", characters.blue)


@cards.special("03015")
async def grand_inquisitors_lightsaber(do: Effect) -> None:
    await do.turn(one(dice.character), BLANK)
    do.reroll_instead()


cards.only_on("03021", characters.yellow)


@cards.special("03021")
async def cable_launcher(do: Effect) -> None:
    character = await do.choose_one(characters, "remove the dice of")
    count = 2 if await do.may_spend(1, "remove 2 dice instead of 1") else 1
    await do.remove(several(count, dice.of(character)))


cards.keywords("03022", "Ambush", "Redeploy")


@cards.special("03022")
async def ll30_blaster_pistol(do: Effect) -> None:
    await do.turn(one(dice.yours.other), RANGED)


@cards.action("03023", cost=[spend(2), remove(this_die.showing(RANGED))])
async def relby_v10_mortar_gun(do: Effect) -> None:
    await do.deal(do.paid.amount, characters.theirs)


cards.keywords("03030", "Redeploy")


@cards.special("03030")
async def a280_blaster_rifle(do: Effect) -> None:
    await do.distribute_shields(2)


cards.only_on("03036", characters.blue)


@cards.special("03036", cost=[exhaust(this), spend(2)])
async def master_of_the_council(do: Effect) -> None:
    await do.ready(one(characters))


@cards.special("03037")
async def coordination(do: Effect) -> None:
    await do.shield(1, characters.yours)


@cards.before("03043", finishes_resolving(this_die).by(you))
async def energy_slingshot(do: Effect) -> None:
    if await do.may_spend(1, "keep Energy Slingshot's die and reroll it"):
        do.reroll_instead()


@cards.special("03044")
async def tough_haggler(do: Effect) -> None:
    await do.look(their_hand)
    chosen = await do.choose(several(2, their_hand), "discard")
    names = " and ".join(card.name for card in chosen)
    if chosen and not await do.may_spend(2, f"keep {names}", do.them):
        await do.discard(chosen)


def electrostaff(do: Context, resolution: events.Resolution, _: events.Resolution) -> events.Resolution:
    resolution.decrease_cost(min(1, resolution.side.cost))
    return resolution


modifies_its_character = resolved(this_die).test(lambda resolution, do: resolution.subject.card is do.host)
cards.ongoing("03047", modify(stats.TERMS, modifies_its_character, electrostaff))


@cards.after("03048", activated(host))
async def natural_pilot(do: Effect) -> None:
    await do.ready(maybe(vehicles))


@cards.action("03049")
async def ancient_lightsaber(do: Effect) -> None:
    await do.heal(2, host.character)
    await do.to_deck(this, "bottom")


cards.only_on("03050", characters.blue)


@cards.special("03050")
async def psychometry(do: Effect) -> None:
    if die := await do.choose_one(dice.subtype("equipment", "weapon"), "draw as many cards as its value"):
        await do.draw(die.value)
        await do.remove(maybe([die]))


@cards.after("03051", activated(host.character))
async def shoto_lightsaber(do: Effect) -> None:
    if do.any(upgrades.other.on(host).blue.subtype("weapon")):
        choice = await do.which("Gain a shield", "Remove a shield", "Neither")
        if choice == 0:
            await do.shield(1, host)
        elif choice == 1:
            await do.remove_shields(1, one(characters))


@cards.before("03053", dealt_damage(characters).from_dice(this_die), label="Strip shields")
async def bd1_cutter_vibro_ax(do: Effect) -> None:
    await do.remove_shields(ALL, maybe(that_card.shielded))


cards.only_on("03054", characters.yellow)


@cards.special("03054")
async def extortion(do: Effect) -> None:
    await do.opponent()
    if do.count(dice.yours.showing(RANGED)) > do.count(dice.theirs.showing(RANGED)):
        await do.take(1)


cards.keywords("03055", "Ambush")


@cards.action("03055", cost=spend(1))
async def x8_night_sniper(do: Effect) -> None:
    await do.turn(this_die)


@cards.before("03057", activated(host))
async def chance_cube(do: Effect) -> None:
    if not await do.may_spend(1, "keep Chance Cube in play"):
        await do.to_hand(this)


@cards.special("03058")
async def emp_grenades(do: Effect) -> None:
    await do.discard(one(any_card.subtype("droid", "vehicle").but(characters)))
    await do.discard(this)


@cards.after("03059", activated(host))
async def lead_by_example(do: Effect) -> None:
    await do.activate(maybe(supports.yours))


@cards.special("03060")
async def scatterblaster(do: Effect) -> None:
    await do.deal(1, up_to(4, characters))


@cards.action("03060", cost=remove(one(dice.of(host.character))), label="Turn its die")
async def scatterblaster_aim(do: Effect) -> None:
    await do.turn(this_die)


cards.keywords("03077", "Redeploy")


@cards.after("03077", activated(host), may=True, label="Take 1 damage to deal 1")
async def hate(do: Effect) -> None:
    if hurt := await do.deal(1, host):
        await do.deal(1, one(characters.but(hurt)))


@cards.action("03086", cost=[exhaust(this), remove(one(dice.on(host)))])
async def deadly(do: Effect) -> None:
    await do.deal(2, one(characters), unblockable=True)


@cards.after("03106", activated(host.character), may=True, label="Gain 1 shield and draw")
async def fearless(do: Effect) -> None:
    await do.shield(1, host)
    await do.draw(1)


@cards.after("03116", activated(host.character))
async def thermal_paint(do: Effect) -> None:
    hit = await do.deal(1, one(characters.theirs).by(opponent))
    if hit and await do.may_pay("discard Thermal Paint for 1 more damage", discard(this)):
        await do.deal(1, hit)


cards.only_on("03135", characters.blue)


@cards.action("03135", cost=remove(one(dice.of(host.character))))
async def keen_instincts(do: Effect) -> None:
    await do.shield(1, host.character)


@cards.action("03144")
async def hidden_agenda(do: Effect) -> None:
    await do.play(one(hand.event), discount=2)
    await do.discard(this)


@cards.after("03145", played(this))
async def mandalorian_armor(do: Effect) -> None:
    await do.shield(1, host)


cards.ongoing("03145", increase(stats.SHIELD_LIMIT, host, 1))

cards.ongoing("03152", increase(stats.HEALTH, host, 1))
