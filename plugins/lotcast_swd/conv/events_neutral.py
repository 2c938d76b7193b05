"""Convergence: neutral events."""

from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    DISCARD,
    DISRUPT,
    FOCUS,
    INDIRECT,
    MELEE,
    RANGED,
    RESOURCE,
    SHIELD,
    WILD,
    CardSet,
    Effect,
    any_card,
    any_number,
    at_random,
    battlefield,
    characters,
    dice,
    downgrades,
    hand_of,
    maybe,
    one,
    players,
    remove,
    resting_dice,
    spot,
    their_hand,
    up_to,
)
from lotcast_swd.common import largest_kin, your_characters_and_supports

cards = CardSet()


@cards.event("09106")
async def attunement(do: Effect) -> None:
    if do.any(dice.yours.showing(MELEE)):
        await do.deal(1, one(characters))
    if do.any(dice.yours.showing(SHIELD)):
        await do.shield(1, one(characters))
    if do.any(dice.yours.showing(BLANK)):
        await do.turn(maybe(dice), BLANK)


_soresu_masters = characters.carrying(any_card.named("Soresu Mastery"))


@cards.event("09107")
async def circle_of_shelter(do: Effect) -> None:
    await do.resolve(
        one(dice.yours.character), symbol=SHIELD, keep=lambda die: do.any(_soresu_masters.among(die.card))
    )


@cards.event("09108")
async def deflecting_slash(do: Effect) -> None:
    if duelist := await do.activate(one(characters.yours.blue)):
        await do.remove(one(dice.showing(RANGED, INDIRECT)))
        await do.shield(2, _soresu_masters.among(duelist))


@cards.event("09109")
async def fatal_blow(do: Effect) -> None:
    await do.resolve(one(dice.yours.character.showing(*DAMAGE)), bonus=lambda die: len(die.card.upgrades))


@cards.event("09110")
async def overqualified(do: Effect) -> None:
    if model := await do.choose_one(dice.yours, "compare with"):
        await do.remove(one(dice.valued(at_most=model.value - 1)))


@cards.event("09111")
async def twin_strike(do: Effect) -> None:
    await do.resolve_many(dice.yours.blue.character.showing(MELEE), 2, unblockable=True)


@cards.event("09122", cost=spot(any_card.subtype("droid")))
async def automated_defense(do: Effect) -> None:
    await do.remove(one(dice))


@cards.event("09123")
async def domination(do: Effect) -> None:
    await do.remove(any_number(dice))


@cards.event("09124")
async def energize(do: Effect) -> None:
    await do.roll(one(resting_dice.subtype("droid").of(your_characters_and_supports)))


@cards.event("09125")
async def forced_compliance(do: Effect) -> None:
    if (model := await do.turn(one(dice.opposing))) and model.one.symbol != WILD:
        await do.turn(one(dice.yours), model.one.symbol)


cards.only_if("09126", battlefield.yours)


@cards.event("09126")
async def fresh_supplies(do: Effect) -> None:
    await do.gain(1)


@cards.event("09127", cost=remove(one(dice.yours.subtype("trooper"))))
async def measure_for_measure(do: Effect) -> None:
    await do.remove(one(dice))


@cards.event("09128")
async def no_answer(do: Effect) -> None:
    if await do.discard(at_random(1, their_hand)) and not do.them.hand:
        await do.mill(3)


@cards.event("09129")
async def rout(do: Effect) -> None:
    await do.remove(up_to(len(do.you.pool) // 3, dice))


cards.only_if("09130", battlefield.yours)


@cards.event("09130")
async def seize_the_day(do: Effect) -> None:
    await do.gain_actions(2)


@cards.event("09132")
async def strike_back(do: Effect) -> None:
    if do.any(dice.yours.showing(RANGED)):
        await do.deal(1, one(characters))
    if do.any(dice.yours.showing(FOCUS)):
        await do.turn(one(dice.yours))
    if do.any(dice.yours.showing(DISCARD)):
        await do.discard(at_random(1, hand_of(await do.choose_one(players, "discard a random card"))))


@cards.event("09145")
async def for_a_price(do: Effect) -> None:
    await do.turn(one(dice.character), lambda side: side.total_cost)


@cards.event("09146")
async def prey_upon(do: Effect) -> None:
    await do.remove(one(dice.on(characters.carrying(downgrades))))


cards.keywords("09147", "Ambush")


@cards.event("09147")
async def rendezvous(do: Effect) -> None:
    await do.resolve(one(dice.yours.yellow.with_any_cost), discount=1)


@cards.event("09148")
async def skullduggery(do: Effect) -> None:
    if do.any(dice.yours.showing(INDIRECT)):
        await do.deal_indirect(1)
    if do.any(dice.yours.showing(DISRUPT)):
        await do.lose(1, one(players))
    if do.any(dice.yours.showing(RESOURCE)):
        await do.gain(1)


@cards.event("09162")
async def bacta_therapy(do: Effect) -> None:
    for patient in await do.choose(one(characters), "heal", purpose="heal"):
        await do.heal(min(5, len(patient.upgrades)), patient)
        await do.discard(any_card.subtype("injury").on(patient))


@cards.event("09165")
async def electromagnetic_pulse(do: Effect) -> None:
    await do.remove(one(dice.subtype("droid", "vehicle")))


@cards.event("09166")
async def near_miss(do: Effect) -> None:
    if largest_kin(do) >= 2:
        await do.remove(one(dice))


cards.keywords("09167", "Ambush")


@cards.event("09167")
async def unshackle(do: Effect) -> None:
    await do.discard(one(downgrades))
