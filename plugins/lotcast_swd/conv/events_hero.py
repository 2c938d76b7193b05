"""Convergence: hero events."""

from lotcast_duel.api import (
    DAMAGE,
    RANGED,
    RESOURCE,
    CardSet,
    Effect,
    any_card,
    any_number,
    characters,
    dice,
    downgrades,
    fallen,
    hand,
    maybe,
    one,
    opponent,
    spot,
    supports,
    up_to,
    upgrades,
)
from lotcast_swd.common import largest_kin, vehicles, your_characters_and_supports

cards = CardSet()

cards.only_if("09059", fallen.yours.unique)


@cards.event("09059")
async def a_friend_lost(do: Effect) -> None:
    await do.turn(up_to(2, dice.yours), DAMAGE)


@cards.event("09060")
async def channel_the_force(do: Effect) -> None:
    await do.reroll(one(dice))
    if do.spot(any_card.subtype("leader")):
        await do.turn(maybe(dice))
    if do.spot(any_card.subtype("jedi")):
        await do.remove(maybe(dice))


@cards.event("09062", cost=spot(any_card.subtype("jedi")))
async def disciplined_mind(do: Effect) -> None:
    await do.remove(one(dice.lacking("jedi")))


@cards.event("09063")
async def strong_intuition(do: Effect) -> None:
    if await do.draw(3):
        await do.discard(one(hand))


cards.only_if("09064", dice.yours.valued(at_least=2))


@cards.event("09064")
async def upper_hand(do: Effect) -> None:
    await do.remove(one(dice.valued(0)))


@cards.event("09077")
async def aggressive_negotiations(do: Effect) -> None:
    await do.remove(any_number(dice.theirs).by(opponent))
    await do.deal_indirect(2 * do.count(dice.theirs.showing(*DAMAGE)))


@cards.event("09079")
async def honorable_sacrifice(do: Effect) -> None:
    if await do.defeat(one(characters.yours)):
        await do.remove(up_to(2, dice.showing(*DAMAGE)))


@cards.event("09080")
async def power_surge(do: Effect) -> None:
    await do.resolve(one(dice.yours.showing(*DAMAGE)), bonus=lambda die: min(2 * die.value, 6) - die.value)


@cards.event("09081")
async def unfetter(do: Effect) -> None:
    await do.ready(one(characters.red.but(characters.carrying(any_card))))


@cards.event("09092")
async def calculated_risk(do: Effect) -> None:
    if (await do.reroll(one(dice))).amount >= 2:
        await do.gain(1)


@cards.event("09093")
async def convergence(do: Effect) -> None:
    count = await do.choose_number(
        "Spot how many? The card to discard must cost that much.", 0, largest_kin(do)
    )
    await do.discard(one((supports | upgrades | downgrades).costing(count)))


@cards.event("09095")
async def flee_the_scene(do: Effect) -> None:
    await do.remove(up_to(2, dice))
    do.force_passes(2)


cards.keywords("09096", "Ambush")


@cards.event("09096")
async def instigate(do: Effect) -> None:
    await do.activate(one(your_characters_and_supports))


@cards.event("09097", cost=spot(any_card.subtype("scoundrel")))
async def reap_the_reward(do: Effect) -> None:
    if die := await do.resolve(one(dice.yours.of_type("character", "upgrade"))):
        await do.gain(die.amount)


@cards.event("09098")
async def sure_shot(do: Effect) -> None:
    for victim in await do.choose(one(characters), "resolve a die against", purpose="damage"):
        if await do.resolve(one(dice.yours.showing(RANGED)), against=victim):
            await do.remove(one(dice.of_type("character", "upgrade").on(victim)))


@cards.event("09099")
async def were_home(do: Effect) -> None:
    ship = await do.choose(one(vehicles.yours.yellow), "activate", do.can_activate, purpose="activate")
    scoundrels = any_card.yours.subtype("scoundrel").but(ship)
    crew = await do.choose(up_to(2, scoundrels), "activate", do.can_activate, purpose="activate")
    await do.activate([*ship, *crew])
    if ship:
        fuel = maybe(dice.yours.showing(RESOURCE))
        spent = await do.choose(fuel, f"remove to ready {ship.one.name}", do.can_remove, purpose="remove")
        if spent and await do.remove(spent):
            await do.ready(ship)
