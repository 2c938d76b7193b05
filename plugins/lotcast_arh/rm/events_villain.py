"""Redemption: villain events."""

from lotcast_arh.common import give_a_resource
from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    CardSet,
    Effect,
    action_phase_ends,
    any_card,
    any_number,
    battlefield,
    characters,
    costs_less,
    dice,
    downgrades,
    exhaust,
    marked,
    maybe,
    one,
    played,
    removed,
    several,
    spot,
    this,
    up_to,
)
from lotcast_swd.common import add_to_team

cards = CardSet()


@cards.later("15007", action_phase_ends)
async def the_chant_fades(do: Effect) -> None:
    await do.defeat(marked)


@cards.event("15007", cost=exhaust(one(characters.yours.subtype("witch"))))
async def chant_of_resurrection(do: Effect) -> None:
    await do.start(the_chant_fades, await add_to_team(do, "11004", 3))


cards.inherent("15008", costs_less(played(this), 1), when=characters.opposing.carrying(downgrades))


@cards.event("15008", cost=exhaust(one(characters.yours.blue)))
async def force_drain(do: Effect) -> None:
    victim = await do.choose(one(characters.opposing), "deal 3 damage to", purpose="damage", amount=3)
    if await do.deal(3, victim) and any(each.defeated for each in victim):
        await do.heal(5, one(characters.yours.blue))


@cards.event("15009", cost=spot(any_card.subtype("inquisitor", "sith")))
async def your_powers_are_weak(do: Effect) -> None:
    symbol = await do.choose_symbol()
    shaken = dice.among(await do.reroll(up_to(3, dice.theirs)))
    await do.remove(shaken.showing(symbol))
    await do.turn(shaken.not_showing(symbol), BLANK)


_ranks = characters.yours.red.non_unique


@cards.event("15017")
async def enfilading_fire(do: Effect) -> None:
    paid = await do.spend(
        await do.choose_number("Spend how many, one for each die?", 0, min(2, do.you.resources))
    )
    shots = dice.yours.red.non_unique.character.showing(*DAMAGE)
    await do.resolve_many(shots, paid.amount, least=paid.amount, against=characters.theirs)


@cards.event("15018")
async def offensive_position(do: Effect) -> None:
    lost = {
        fact.subject: None
        for them in do.you.opponents
        for fact in do.history(removed(dice.red).by(them), "last_turn", them)
        if fact.pool is do.you
    }
    await do.roll(one(list(lost)))
    await do.take_control(battlefield)


@cards.event("15019")
async def reckless_charge(do: Effect) -> None:
    chargers = await do.choose(any_number(_ranks), "deal 3 damage to and ready", purpose="damage", amount=3)
    await do.deal(3, chargers)
    await do.ready(chargers)


@cards.event("15020")
async def salvage_the_assault(do: Effect) -> None:
    if await do.exhaust(several(2, _ranks)):
        await do.gain(2)


@cards.event("15030")
async def everybody_profits(do: Effect) -> None:
    if await give_a_resource(do):
        await do.deal_indirect(3)


@cards.event("15031")
async def salvage_run(do: Effect) -> None:
    await do.take(1)
    if do.spot(any_card.subtype("scoundrel", "pirate")):
        await do.remove(one(dice.opposing.valued(at_most=2)))


cards.keywords("15032", "Ambush")


@cards.event("15032")
async def triple_dark_attack(do: Effect) -> None:
    if await do.activate(one(characters.opposing)):
        await do.activate(maybe(characters.yours.subtype("pirate")))
