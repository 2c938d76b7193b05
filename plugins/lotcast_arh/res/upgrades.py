"""Resurgence: upgrades."""

from lotcast_arh.common import one_more, roll_this_die
from lotcast_arh.res.words import opposing_hand_discard
from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    INDIRECT,
    WILD,
    CardSet,
    Effect,
    activated,
    any_card,
    attached,
    characters,
    dealt_damage,
    deck,
    dice,
    exactly,
    exhaust,
    fix,
    has_keyword,
    has_subtype,
    host,
    hosts_as_character,
    increase,
    maybe,
    one,
    opponents,
    played,
    remove,
    remove_tokens,
    resolved,
    resting_dice,
    stats,
    supports,
    that_card,
    this,
    this_die,
    top,
    values_increased,
    you,
)
from lotcast_swd.common import enters_with, outnumbered, vehicle_supports

cards = CardSet()

cards.only_on("23011", characters.blue)


@cards.special("23011")
async def dark_devastation(do: Effect) -> None:
    if await do.deal(2, one(characters)):
        await do.turn(
            maybe(dice.of_type("character", "upgrade")), None if do.any(outnumbered(dice)) else BLANK
        )


cards.keywords("23012", "Redeploy")


@cards.after(
    "23012", opposing_hand_discard.once, provided=host.named("Darth Vader"), may=True, cost=exhaust(this)
)
async def darth_vaders_lightsaber(do: Effect) -> None:
    await do.shield(1, host)


cards.only_on("23013", characters.blue)


@cards.special("23013")
async def pyrokinesis(do: Effect) -> None:
    if (die := await do.reroll(one(dice))) and not await do.resolve(die, symbol=INDIRECT):
        await do.remove(die)


cards.keywords("23027", "Redeploy")


@cards.after("23027", resolved(this_die).by(you), may=True, label="Reveal your top card")
async def imperial_rule(do: Effect) -> None:
    for card in await do.reveal(top(1, deck)):
        if card.affiliation == "villain":
            await do.deal(1, one(characters))
        if "red" in card.colors and await do.may("Draw a card?"):
            await do.draw(1)


_matching_pair = exactly(2, dice.yours.not_showing(WILD)).same(lambda die: die.symbol)


@cards.action("23028", cost=[exhaust(this), remove(_matching_pair)])
async def tyrant(do: Effect) -> None:
    await do.deal_indirect(4)


cards.keywords("23042", "Redeploy")
_westars = (this | any_card.copies).yours
cards.ongoing(
    "23042",
    fix(stats.UNIQUE, _westars, False),
    fix(stats.COUNTS_TO_LIMIT, _westars.on(host), False),
    when=host.named("Jango Fett"),
)


@cards.after("23042", played(this))
async def jango_fetts_westar34(do: Effect) -> None:
    if await do.remove(maybe(dice.yours.yellow)):
        await do.gain(1)


cards.keywords("23043", "Redeploy")


@cards.special("23043", label="Deal 3 unblockable damage")
async def projectile_rifle_snipes(do: Effect) -> None:
    await do.deal(3, one(characters), unblockable=True)


@cards.special("23043", label="Deal 2 damage and give a shield")
async def projectile_rifle_covers(do: Effect) -> None:
    await do.deal(2, one(characters))
    await do.shield(1, one(characters))


@cards.special("23043", label="Deal 1 damage and remove a die")
async def projectile_rifle_suppresses(do: Effect) -> None:
    await do.deal(1, one(characters))
    await do.remove(one(dice))


cards.keywords("23054", "Redeploy")


@cards.after("23054", played(this), attached(this).on(characters), may=True, label="Roll a die")
async def consular_teachings(do: Effect) -> None:
    if await do.may_spend(1, "roll any ability die on this character"):
        await do.roll(one(resting_dice.of(any_card.subtype("ability").on(host.character))))
    else:
        await roll_this_die(do)


cards.only_on("23055", characters.blue)


@cards.special("23055")
async def morichro(do: Effect) -> None:
    await do.remove_shields(2, one(characters.opposing))
    await do.deal(2, one(characters), unblockable=True)
    if do.any(host.named("Yaddle")) and await do.may_pay("exhaust Morichro to draw a card", exhaust(this)):
        await do.draw(1)


cards.ongoing("23056", has_keyword(host.character, "Guardian", number=1))


@cards.after("23056", dealt_damage(host).by(you), may=True, cost=exhaust(this))
async def obi_wans_teachings(do: Effect) -> None:
    await do.shield(1, that_card)


@cards.special("23057")
async def shaak_tis_lightsaber(do: Effect) -> None:
    if await do.which("Deal 1 damage", "Turn and resolve a trooper die") == 0:
        await do.deal(1, one(characters), unblockable=True)
    else:
        await do.resolve(await do.turn(one(dice.yours.subtype("trooper"))))


cards.keywords("23069", "Redeploy")
cards.ongoing(
    "23069", values_increased(this_die, 1), when=lambda do: not do.any(characters.yours.but(characters.red))
)

cards.ongoing("23083", increase(stats.HEALTH, host, 1))
cards.before("23083", resolved(this_die).by(you), provided=dice.opposing.showing(*DAMAGE), ordered=False)(
    one_more
)

cards.keywords("23084", "Redeploy")
cards.ongoing("23084", has_subtype(host, "partisan"), increase(stats.UPGRADE_LIMIT, host, 1))


@cards.after("23084", played(any_card.affiliated("hero")).by(you), cost=exhaust(this))
async def nemiks_manifesto(do: Effect) -> None:
    await do.heal(1, one(characters))


cards.keywords("23085", "Redeploy")
enters_with(cards, "23085", 1)


@cards.action("23085", cost=remove_tokens(1, "resource", this))
async def partisan_rifle(do: Effect) -> None:
    await do.resolve(one(this_die.yours), bonus=1)


cards.only_on("23091", characters.blue)


@cards.special("23091")
async def battle_meditation(do: Effect) -> None:
    if die := await do.choose_one(dice.opposing, "make its player resolve", announce=True):
        await do.resolve(die, by=die.controller, bonus=-1)
    await do.resolve(one(dice.yours), bonus=1)


@cards.after(
    "23092",
    resolved(dice.of(host)).by(you).once,
    provided=host.named("Count Dooku"),
    may=True,
    cost=exhaust(this),
)
async def count_dookus_lightsaber(do: Effect) -> None:
    await do.deal_indirect(1)


cards.keyword("23099", "Modify", vehicle_supports.yours)


@cards.after("23099", activated(characters).by(opponents), cost=exhaust(this))
async def automated_turret(do: Effect) -> None:
    await do.deal(1, that_card)


cards.ongoing("23100", has_subtype(host, "leader"))


@cards.after("23100", activated(host).by(you), may=True, label="Activate a support and turn a die")
async def commander(do: Effect) -> None:
    await do.activate(one(supports.yours.red))
    await do.turn(one(dice.subtype("vehicle", "trooper")), lambda side: side.value == 1)


cards.keywords("23108", "Redeploy")


@cards.action("23108", cost=exhaust(this))
async def bryar_pistol(do: Effect) -> None:
    await do.resolve(one(dice.yours), discount=1)


_trooper_supports = supports.subtype("trooper")
cards.inherent("23114", hosts_as_character(_trooper_supports, this, unique=False))
cards.ongoing("23114", fix(stats.UPGRADE_LIMIT, _trooper_supports.among(host), 1))


@cards.power_action("23114")
async def blaster_rifle(do: Effect) -> None:
    await do.attach(this, one(characters.yours.subtype("trooper")))


cards.keyword("23115", "Modify", vehicle_supports.yours)


@cards.action("23115", cost=remove(one(dice.on(host))))
async def cluster_missiles(do: Effect) -> None:
    await do.deal(1, characters.theirs)


cards.keyword("23116", "Modify", vehicle_supports.yours)


@cards.after("23116", activated(host).by(you), may=True, cost=exhaust(this))
async def heavy_laser_cannon(do: Effect) -> None:
    await do.reroll(one(dice.subtype("vehicle") | dice.upgrade))


cards.only_on("23117", characters.where(lambda card: card.points >= 18))
cards.ongoing("23117", increase(stats.UPGRADE_LIMIT, host, 1), has_keyword(host, "Resilience"))
