"""High Stakes: neutral events."""

from lotcast_duel.api import (
    DAMAGE,
    DISRUPT,
    MELEE,
    RANGED,
    CardSet,
    Effect,
    any_card,
    characters,
    dice,
    exhaust,
    hand,
    maybe,
    one,
    opponent,
    removed,
    resting_dice,
    several,
    spot,
    their_hand,
)
from lotcast_swd.common import bounties, spot_any_number

cards = CardSet()

_makashi_masters = characters.carrying(any_card.named("Makashi Mastery"))


@cards.event("16078")
async def contentious_opportunity(do: Effect) -> None:
    lost = [each.subject for each in do.history(removed(dice), "last_turn")]
    die = await do.roll(one(resting_dice.on(do.spotted(characters.blue)).where(lambda die: die in lost)))
    await do.resolve(maybe(dice.among(die).on(_makashi_masters)))


@cards.event("16079", cost=exhaust(one(characters.yours.blue.elite)))
async def kyber_quest(do: Effect) -> None:
    await do.play(one(hand.blue.upgrade.costing(at_most=3)), on=do.paid, free=True)


cards.keyword("16080", "Renew", 1)


@cards.event("16080")
async def makashi_riposte(do: Effect) -> None:
    blows = dice.yours.on(do.spotted(characters.blue)).showing(MELEE)
    if blow := await do.resolve(one(blows), unblockable=True):
        await do.shield(2, _makashi_masters.among(blow.one.bearer))


@cards.event("16086", cost=exhaust(one(characters.yours)))
async def come_to_aid(do: Effect) -> None:
    await do.resolve(one(dice.yours.non_unique.character), bonus=2)


@cards.event("16087")
async def military_prowess(do: Effect) -> None:
    troopers = await spot_any_number(do, characters.subtype("trooper"), do.you.resources)
    if await do.spend(troopers):
        await do.remove(several(troopers, dice))


@cards.event("16088")
async def plan_ahead(do: Effect) -> None:
    left = dice.yours.red
    for _ in range(3):
        if not (die := await do.choose(maybe(left), "resolve", do.can_resolve, purpose="resolve")):
            break
        left = left.but(die).not_showing(die.one.symbol)
        await do.resolve(die)


@cards.event("16089", cost=spot(characters.red, 2))
async def target_their_supplies(do: Effect) -> None:
    await do.resolve(one(dice.yours.showing(*DAMAGE)), symbol=DISRUPT)


@cards.event("16097", cost=spot(any_card.subtype("spy")))
async def boring_conversation_anyway(do: Effect) -> None:
    await do.remove(one(dice))


@cards.event("16098")
async def fake_your_own_death(do: Effect) -> None:
    if await do.resolve(one(dice.yours.showing(MELEE, RANGED)), against=one(characters.yours)):
        await do.discard(bounties.on(do.resolved[0].targets))
        await do.draw(1)


@cards.event("16099", cost=exhaust(one(characters.yours)))
async def rally_the_covert(do: Effect) -> None:
    covert = dice.yours.among(await do.roll(do.spare_dice("07037", 4)))
    await do.resolve_many(covert)
    values = {die: die.value for die in do.find(covert)}
    for die in await do.remove(covert):
        await do.remove(maybe(dice.valued(values[die])))


@cards.event("16100")
async def slice_(do: Effect) -> None:
    if await do.remove(one(dice.yours).by(opponent)):
        await do.detect(one(await do.look(their_hand)))
