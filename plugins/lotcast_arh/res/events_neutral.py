"""Resurgence: neutral events."""

from lotcast_arh.res.words import blue_abilities
from lotcast_duel.api import (
    ALL,
    BLANK,
    CardSet,
    Effect,
    any_card,
    characters,
    dice,
    discard,
    downgrades,
    exhaust,
    hand,
    maybe,
    one,
    opponents,
    players,
    remove,
    rerolled,
    resting_dice,
    rolled,
    several,
    spot,
    supports,
    upgrades,
)
from lotcast_swd.common import bounties

cards = CardSet()

cards.remembers("23089", rolled(dice))
cards.only_if(
    "23089", opponents.test(lambda them, do: do.history(rerolled(dice).by(them), "last_turn", them))
)


@cards.event("23089", cost=exhaust(one(blue_abilities.yours)))
async def force_advantage(do: Effect) -> None:
    await do.remove(one(dice.valued(at_most=do.paid.amount)))


@cards.event("23094", cost=remove(one((dice.with_any_cost | dice.modifier).yours)))
async def cost_of_war(do: Effect) -> None:
    await do.remove(one(dice.opposing))


@cards.event("23095", cost=discard(one(supports.yours.red.costing(at_most=3))))
async def tactical_sacrifice(do: Effect) -> None:
    await do.discard(one((supports | upgrades | downgrades).costing(at_most=do.paid.amount)))


@cards.event("23096")
async def the_long_game(do: Effect) -> None:
    if await do.turn(several(2, dice.yours.subtype("trooper", "vehicle")), BLANK):
        await do.play(one(hand), discount=1)


cards.only_if("23103", dice.yours.subtype("vehicle"))


@cards.event("23103")
async def asteroid_field(do: Effect) -> None:
    blanks = dice.showing(BLANK)
    await do.as_controllers().deal_indirect(
        lambda each: min(4, do.count(blanks.controlled_by(each))), players
    )


@cards.event("23104", cost=spot(bounties))
async def as_you_wish(do: Effect) -> None:
    await do.roll(one(resting_dice.yours.subtype("bounty-hunter")))


_GUNSLINGERS = {"villain": "05021", "hero": "11096"}


@cards.event("23105", cost=spot(any_card.subtype("scoundrel")))
async def going_somewhere_solo(do: Effect) -> None:
    if await do.remove(one(dice.opposing.valued(at_most=1))):
        codes = [code for side, code in _GUNSLINGERS.items() if do.spot(characters.affiliated(side))]
        await do.roll(maybe([die for code in codes for die in do.spare_dice(code)]))


_twileks = any_card.subtype("twilek")


@cards.event("23110", cost=spot(_twileks))
async def lekku_warning(do: Effect) -> None:
    if await do.remove(one(dice)) and await do.may_pay("gain 1 resource", spot(_twileks, 2)):
        await do.gain(1)


@cards.event("23111")
async def mechanical_efficiency(do: Effect) -> None:
    await do.resolve(one(dice.yours.subtype("droid", "mod")), bonus=1)


@cards.event("23112")
async def suspicion(do: Effect) -> None:
    if (await do.remove_tokens(ALL, "charm", one(characters))).amount >= 2:
        await do.deal(2, one(characters))
