"""Unlikely Heroes: villain events."""

from lotcast_arh.uh.words import bounty_hunters
from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    CardSet,
    Effect,
    battlefield,
    characters,
    dice,
    discard_pile_of,
    hand,
    maybe,
    one,
    opponent,
    players,
    remove,
    resting_dice,
    set_aside,
    spot,
    up_to,
)

cards = CardSet()


@cards.event("18006", cost=[spot(characters.blue), remove(one(dice.yours.showing(BLANK)))])
async def expunge_weakness(do: Effect) -> None:
    await do.remove(one(dice.opposing))


@cards.event("18007")
async def through_power_gain_strength(do: Effect) -> None:
    if await do.remove(one(dice)):
        await do.resolve(maybe(dice.yours.showing(*DAMAGE)), bonus=2)


@cards.event("18008")
async def vile_machinations(do: Effect) -> None:
    if do.spot(characters.yellow):
        await do.remove(maybe(dice.not_showing(*DAMAGE)))
    if do.spot(characters.blue):
        await do.turn(maybe(dice.showing(*DAMAGE)), BLANK)


@cards.event("18021")
async def at_all_costs(do: Effect) -> None:
    await do.turn(one(dice.yours), lambda side: side.total_cost)


@cards.event("18022", cost=set_aside(one(discard_pile_of(players))))
async def casualties_of_war(do: Effect) -> None:
    await do.remove(one(dice.valued(do.paid.amount)))


@cards.event("18023")
async def defensive_effort(do: Effect) -> None:
    if do.you.has_battlefield and await do.take_control(battlefield, await do.opponent()):
        await do.remove(up_to(min(2, len(do.spotted(characters.red))), dice.showing(*DAMAGE)))


@cards.event("18024")
async def good_soldiers_follow_orders(do: Effect) -> None:
    die = await do.turn(one(dice.subtype("trooper")))
    if do.spot(characters.blue):
        await do.resolve(maybe(dice.yours.among(die)))


@cards.event("18035", cost=spot(bounty_hunters))
async def alternative_methods(do: Effect) -> None:
    them = await do.opponent()
    await do.deal_indirect(min(5, abs(len(do.you.hand) - len(them.hand))))


@cards.event("18036")
async def for_mandalore(do: Effect) -> None:
    if await do.remove(one(dice.of_type("character", "upgrade"))):
        await do.roll(one(resting_dice.on(characters.yours.elite)))


@cards.event("18037", cost=spot(characters.yellow))
async def lawless(do: Effect) -> None:
    if await do.remove(one(dice.opposing)):
        them = await do.opponent()
        while len(them.pool) > 3 and await do.remove(one(dice.theirs).by(them)):
            pass


@cards.event("18038", cost=spot(characters.yellow))
async def trick(do: Effect) -> None:
    if shown := await do.reveal(one(hand)):
        await do.remove(one(dice.theirs.valued(shown.amount)).by(opponent))


@cards.event("18044")
async def vicious_tactics(do: Effect) -> None:
    await do.resolve(one(dice.yours.with_any_cost), bonus=lambda die: die.side.total_cost)
