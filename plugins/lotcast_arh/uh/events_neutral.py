"""Unlikely Heroes: neutral events."""

from itertools import combinations

from lotcast_arh.common import renewed
from lotcast_arh.uh.words import bounty_hunters
from lotcast_duel.api import (
    MELEE,
    SHIELD,
    CardSet,
    Effect,
    characters,
    deck,
    dice,
    discard_pile,
    maybe,
    one,
    remove,
    resting_dice,
    spot,
    this,
    upgrades,
)
from lotcast_swd.common import bounties

cards = CardSet()

_ataru_masters = characters.carrying(upgrades.named("Ataru Mastery"))


@cards.event("18088")
async def bendus_foresight(do: Effect) -> None:
    async def misses() -> bool:
        guess = await do.choose_number("Foresee which value?")
        die = await do.reroll(one(dice))
        if die and die.amount == guess:
            await do.remove(die)
        return bool(die) and die.amount != guess

    if do.any(dice) and await misses() and await do.may("Try once more?"):
        await misses()


cards.keyword("18089", "Renew", 2)


@cards.event("18089")
async def grow_beyond(do: Effect) -> None:
    pupils = characters.where(lambda card: do.spot(characters.subtype("jedi", "sith").but(card)))
    lesson = await do.play(one(discard_pile.blue.upgrade.subtype("ability")), on=pupils, discount=1)
    if renewed(do):
        await do.roll(resting_dice.of(lesson))


@cards.event("18090")
async def hawk_bat_swoop(do: Effect) -> None:
    await do.resolve(
        one(dice.yours.of_type("character", "upgrade").showing(SHIELD)),
        symbol=MELEE,
        bonus=lambda die: die.bearer.shields if do.any(_ataru_masters.among(die.bearer)) else 0,
    )


@cards.event("18091")
async def saber_swarm(do: Effect) -> None:
    if blow := await do.resolve(one(dice.yours.of_type("character", "upgrade").showing(MELEE))):
        await do.remove(one(dice))
        await do.shield(2, _ataru_masters.among(blow.one.bearer))


@cards.event("18096")
async def i_am_no_jedi(do: Effect) -> None:
    if do.spot(characters.blue):
        await do.resolve(one(dice.yours.red.character), other_symbol=True)
    if do.spot(characters.red):
        await do.draw(1)


@cards.event("18105")
async def black_market_connection(do: Effect) -> None:
    if do.any(discard_pile.copies):
        await do.play(maybe(deck.upgrade), discount=3)
        do.shuffle()
        await do.set_aside(discard_pile.copies)
        await do.set_aside(this)


@cards.event("18106")
async def complicated_profession(do: Effect) -> None:
    if do.spot(bounty_hunters) and do.spot(bounties):
        await do.remove(one(dice.valued(at_most=2)))
    await do.gain(1)


@cards.event("18107")
async def greed(do: Effect) -> None:
    if await do.pay(spot(characters.yellow), remove(one(dice.yours))):
        await do.gain(1)
    if do.spot(characters.red):
        await do.gain_actions()


@cards.event("18110", cost=remove(one(dice.yours.non_unique.character)))
async def hold_fast(do: Effect) -> None:
    await do.remove(one(dice))


def _spots_a_pair(do: Effect, *, subtype: bool, color: bool) -> bool:
    """Two characters that share, or do not, as stated."""
    pairs = combinations(do.spotted(characters), 2)
    return any(
        bool(a.subtypes & b.subtypes) is subtype and bool(a.colors & b.colors) is color for a, b in pairs
    )


@cards.event("18111")
async def unique_perspectives(do: Effect) -> None:
    if _spots_a_pair(do, subtype=True, color=False):
        await do.deal(2, one(characters))
    if _spots_a_pair(do, subtype=False, color=True):
        await do.heal(2, one(characters))
