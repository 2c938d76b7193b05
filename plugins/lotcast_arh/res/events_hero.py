"""Resurgence: hero events."""

from lotcast_arh.common import last_turns_attackers
from lotcast_arh.res.words import your_blows
from lotcast_duel.api import (
    DAMAGE,
    CardSet,
    Effect,
    any_card,
    at_random,
    characters,
    dice,
    hand_of,
    healed,
    maybe,
    one,
    several,
    spot,
    this,
    up_to,
    you,
)

cards = CardSet()


@cards.event("23049")
async def desperate_power(do: Effect) -> None:
    if await do.deal(1, one(characters.yours.blue)):
        await do.roll(do.spare_dice("22014"))


cards.keyword("23050", "Renew", 1)


@cards.event("23050", cost=spot(characters.blue))
async def healing_touch(do: Effect) -> None:
    if patient := await do.heal(1, one(characters.opposing)):
        await do.remove(one(dice.of(patient)))


cards.keyword("23051", "Renew", 3)


@cards.event("23051")
async def sanctuary(do: Effect) -> None:
    die = await do.choose_one(dice, "remove for shields", purpose="remove")
    if die and (die.value == 0 or await do.shield(die.value, one(characters))):
        await do.remove(die)


@cards.event("23062", cost=spot(characters.red))
async def endure(do: Effect) -> None:
    costless = dice.showing(*DAMAGE).but(dice.with_any_cost)
    if len(blows := await do.choose(up_to(2, costless), "make an opponent resolve", announce=True)):
        await do.resolve_many(blows, least=len(blows), by=await do.opponent(), bonus=-1)


@cards.after("23063", healed(characters).by(you), zone="hand", may=True, label="Play it for free")
async def resurge(do: Effect) -> None:
    await do.play(this, free=True)


@cards.event("23063")
async def resurgence(do: Effect) -> None:
    await do.turn(one(dice.yours.not_showing(*DAMAGE)), DAMAGE)
    await do.turn(one(dice.opposing.showing(*DAMAGE)), lambda side: side.symbol not in DAMAGE)


@cards.event("23064")
async def troopers_advance(do: Effect) -> None:
    troopers = len(do.spotted(any_card.subtype("trooper")))
    await do.resolve(one(your_blows.subtype("trooper")), bonus=min(2, troopers))


@cards.event("23075")
async def for_the_greater_good(do: Effect) -> None:
    if (own := await do.reroll(one(dice.yours))) and (pair := await do.reroll(several(2, dice.theirs))):
        thrown = [*own, *pair]
        await do.remove(maybe(dice.among(thrown).valued(min(die.value for die in thrown))))


@cards.event("23076")
async def nobodys_listening(do: Effect) -> None:
    if await do.remove(one(dice.opposing)) and await do.may("Draw, heal and place a resource?"):
        await do.draw(1)
        await do.heal(1, one(characters))
        await do.place_tokens(1, "resource", one(any_card))


cards.only_if("23077", last_turns_attackers)


@cards.event("23077")
async def the_axe_forgets(do: Effect) -> None:
    attacker = await do.choose_one(last_turns_attackers, "discard from")
    await do.discard(at_random(1, hand_of(attacker)))
    await do.mill(1, attacker)
