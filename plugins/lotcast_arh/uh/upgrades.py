"""Unlikely Heroes: upgrades."""

from math import ceil

from lotcast_arh.common import may_buy_a_second_die, roll_this_die, witches
from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    RANGED,
    RESOURCE,
    SHIELD,
    CardSet,
    Effect,
    activated,
    any_card,
    battlefield,
    cannot,
    change_sides,
    characters,
    defeated,
    dice,
    discarded,
    has_keyword,
    host,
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
    stats,
    their_hand,
    this,
    this_die,
    values_increased,
    you,
)
from lotcast_swd.common import droids, limit_one_form, master_the_form, vehicle_supports

cards = CardSet()

may_buy_a_second_die(cards, "18011", played(this).on(characters.blue))
cards.ongoing(
    "18011", change_sides(this_die, lambda do, side: side.cheaper(1)), when=host.named("Asajj Ventress")
)

cards.only_on("18012", characters.blue)
cards.ongoing(
    "18012",
    values_increased(this_die, lambda do: 2 if do.any(host.having(9, "damage")) else 1),
    when=host.having(6, "damage"),
)


@cards.would_be("18013", defeated(host))
async def deny_death(do: Effect) -> None:
    if sacrifice := await do.discard(one(any_card.yours.blue.subtype("ability"))):
        do.instead()
        await do.heal(sacrifice.amount, host)
    await do.discard(this)


cards.only_on("18014", characters.subtype("sith"))


@cards.after("18014", played(this), label="Remove a blank")
async def sith_master_arrives(do: Effect) -> None:
    await do.remove(maybe(dice.showing(BLANK)))


@cards.power_action("18014")
async def sith_master(do: Effect) -> None:
    await do.roll(one(resting_dice.on(host)))


@cards.special("18015")
async def water_of_life(do: Effect) -> None:
    await do.heal(1, one(characters))
    if do.spot(witches):
        do.reroll_instead()


cards.ongoing("18029", has_keyword(this, "Redeploy"), when=host.subtype("leader"))


@cards.after("18029", resolved(this_die).by(you))
async def uncompromising(do: Effect) -> None:
    if len(seen := await do.look(their_hand)):
        await do.discard(one(their_hand.costing(min(card.cost for card in seen))))


may_buy_a_second_die(cards, "18042", played(this).on(characters.named("Cad Bane")))


@cards.special("18042")
async def cad_banes_ll30(do: Effect) -> None:
    await do.deal(1, one(characters), unblockable=True)


cards.power_action("18043", cost=remove(one(dice.yours)))(roll_this_die)


@cards.after("18058", played(this), label="Give 1 shield")
async def sentinel_lightsaber_arrives(do: Effect) -> None:
    await do.shield(1, maybe(characters))


@cards.special("18058")
async def sentinel_lightsaber(do: Effect) -> None:
    if await do.exhaust(this):
        await do.resolve(one(dice.yours.showing(SHIELD)), keep=True)
    do.reroll_instead()


cards.only_if("18059", lambda do: do.spot(characters.blue))


@cards.special("18059")
async def yodas_teachings(do: Effect) -> None:
    await do.either(
        {
            "Gain 1 resource": lambda: do.gain(1),
            "Give 1 shield": lambda: do.shield(1, one(characters)),
            "Discard from a deck": lambda: do.mill(1, one(players)),
            "Turn a die": lambda: do.turn(one(dice.yours)),
        },
        2,
    )


@cards.action("18069")
async def dc15a_blaster_carbine(do: Effect) -> None:
    if do.this.owner is do.you and await do.to_hand(this):
        await do.use(battlefield, "claim", "power")


@cards.after("18070", activated(host))
async def medpack(do: Effect) -> None:
    if patient := await do.choose_one(characters, "heal", purpose="heal"):
        await do.heal(2 if patient.damage >= 11 else 1, patient)


cards.keyword("18071", "Modify", droids.yours)


@cards.power_action("18071")
async def meebur_gascon(do: Effect) -> None:
    await do.resolve(one(dice.yours.subtype("droid")), other_symbol=True)


cards.keyword("18084", "Modify", vehicle_supports.yours)
cards.ongoing("18084", cannot(removed(dice.on(host).showing(RESOURCE))))


@cards.after("18087", played(this))
async def chirruts_staff(do: Effect) -> None:
    blank = maybe(dice.showing(BLANK))
    await (do.turn(blank) if do.any(host.named("Chirrut Îmwe")) else do.reroll(blank))


cards.only_on("18093", characters.blue)
limit_one_form(cards, "18093")


@cards.after("18093", played(this), label="Give 2 shields")
async def ataru_mastery_arrives(do: Effect) -> None:
    await do.shield(2, one(characters))


@cards.special("18093")
async def ataru_mastery(do: Effect) -> None:
    for duelist in await do.shield(2, one(characters)):
        await do.deal(duelist.shields, one(characters))


cards.only_on("18094", characters.blue)


@cards.special("18094")
async def ataru_training(do: Effect) -> None:
    for duelist in await do.shield(1, one(characters)):
        await do.deal(ceil(duelist.shields / 2), one(characters))
    await master_the_form(do, "Ataru Mastery")


cards.keyword("18100", "Modify", vehicle_supports.yours)


@cards.would_be("18100", discarded(host).from_zone("play"), label="Save the vehicle")
async def deflector_shield_absorbs(do: Effect) -> None:
    if await do.discard(this):
        do.instead()


@cards.after("18100", activated(host))
async def deflector_shield(do: Effect) -> None:
    await do.shield(1, one(characters))


cards.ongoing("18101", increase(stats.UPGRADE_LIMIT, host, 1))

cards.keywords("18108", "Redeploy")
cards.inherent("18108", may_resolve_as(this_die.showing(*DAMAGE), RANGED))

cards.ongoing("18114", has_keyword(this, "Redeploy"), when=host.subtype("bounty-hunter", "trooper"))


@cards.power_action("18114", cost=remove(one(this_die.showing(*DAMAGE))))
async def ee3_carbine_rifle(do: Effect) -> None:
    await do.deal_indirect(3)
