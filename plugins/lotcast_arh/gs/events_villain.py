"""Galactic Struggle: villain events."""

from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    CardSet,
    Effect,
    any_card,
    any_number,
    characters,
    dice,
    maybe,
    one,
    several,
    spot,
    supports,
)

cards = CardSet()


@cards.event("19009", cost=spot(any_card.subtype("leader")))
async def fully_operational(do: Effect) -> None:
    if guns := await do.activate(any_number(supports.yours.red), in_order=True):
        await do.resolve_many(dice.of(guns).showing(*DAMAGE))


@cards.event("19012")
async def i_have_been_expecting_you(do: Effect) -> None:
    pair = await do.reroll(several(2, dice.theirs))
    used = await do.as_player(do.them).resolve(one(pair)) if pair else []
    await do.remove(dice.among(pair).but(used))


@cards.event("19013")
async def i_have_foreseen_it(do: Effect) -> None:
    guess = await do.choose_number("Foresee which value?")
    if (die := await do.reroll(one(dice.opposing))) and die.amount == guess:
        await do.remove(die)
        await do.deal(1, one(characters))


cards.only_if("19014", lambda do: not do.any(dice.yours.showing(*DAMAGE)))


@cards.event("19014")
async def i_am_unarmed(do: Effect) -> None:
    await do.resolve_many(dice.yours, 3)


@cards.event("19015")
async def strike_me_down(do: Effect) -> None:
    them = do.as_player(await do.opponent())
    if blow := await them.resolve(one(dice.yours.character.showing(*DAMAGE))):
        await do.turn(dice.on(blow.one.bearer), BLANK)


@cards.event("19016")
async def lack_of_vision(do: Effect) -> None:
    die = await do.reroll(one(dice))
    while die and die.one.symbol == BLANK:
        die = await do.reroll(maybe(dice))


@cards.event("19017")
async def it_is_your_destiny(do: Effect) -> None:
    if first := await do.turn(one(dice.opposing), DAMAGE):
        await do.turn(one(dice.but(first)))
