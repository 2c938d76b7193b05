"""Spirit of Rebellion: hero events."""

from lotcast_duel.api import (
    ALL,
    DAMAGE,
    DISCARD,
    FOCUS,
    MELEE,
    RANGED,
    SHIELD,
    CardSet,
    Effect,
    any_number,
    characters,
    dice,
    discard,
    discard_pile,
    hand,
    maybe,
    one,
    remove,
    several,
    spot,
)

cards = CardSet()


@cards.event("02090")
async def emergency_evacuation(do: Effect) -> None:
    await do.remove(dice)


@cards.event("02091", cost=[spot(characters.red), remove(one(dice.opposing.showing(RANGED)))])
async def friendly_fire(do: Effect) -> None:
    await do.deal(do.paid.amount, one(characters))


cards.keywords("02092", "Ambush")


@cards.event("02092", cost=remove(one(dice.yours.red)))
async def guerrilla_warfare(do: Effect) -> None:
    await do.deal(1, one(characters))


@cards.event("02093")
async def our_only_hope(do: Effect) -> None:
    drawn = await do.draw(1)
    if not drawn or await do.play(maybe(drawn), free=True):
        return
    if await do.may_pay("discard it for 2 resources", discard(drawn)):
        await do.gain(2)


cards.only_if("02094", dice.yours.showing(RANGED))


@cards.event("02094")
async def rebel_assault(do: Effect) -> None:
    await do.remove(one(dice.opposing.not_showing(*DAMAGE)))


@cards.event("02095", cost=spot(characters.red))
async def sensor_placement(do: Effect) -> None:
    await do.resolve(one(dice.opposing.not_showing(RANGED, MELEE)))


@cards.event("02096")
async def spirit_of_rebellion(do: Effect) -> None:
    await do.shield(2 if do.any(discard_pile.copies) else 1, one(characters))


@cards.event("02100", cost=remove(one(dice.yours.character)))
async def caution(do: Effect) -> None:
    await do.shield(3, one(characters.but(do.paid.one.card)))


@cards.event("02101")
async def destiny(do: Effect) -> None:
    gone = await do.remove(any_number(dice.yours.blue))
    if len(gone):
        await do.play(one(hand.costing(at_most=gone.amount)), free=True)


cards.only_if("02102", dice.yours.showing(FOCUS))


@cards.event("02102")
async def determination(do: Effect) -> None:
    await do.resolve(one(dice.yours), other_symbol=True)


@cards.event("02103", cost=remove(one(dice.yours.blue.showing(MELEE))))
async def guard(do: Effect) -> None:
    await do.remove(several(do.paid.amount, dice.theirs))


@cards.event("02104", cost=spot(characters.blue))
async def krayt_dragon_howl(do: Effect) -> None:
    if die := await do.choose_one(
        dice.opposing, "remove, unless its player discards from their deck", announce=True
    ):
        if await do.which("Remove the die", "Discard 2 cards from your deck", by=die.controller) == 0:
            await do.remove(one([die]).by(die.controller))
        else:
            await do.as_controllers().mill(2, die.controller)


cards.keywords("02105", "Ambush")


@cards.event("02105")
async def my_ally_is_the_force(do: Effect) -> None:
    await do.resolve(one(dice.yours.blue), keep=True)


cards.only_if("02106", lambda do: do.any(dice.yours.showing(MELEE)) and do.any(dice.yours.showing(SHIELD)))


@cards.event("02106")
async def synchronicity(do: Effect) -> None:
    await do.deal(2, one(characters), unblockable=True)


@cards.event("02109")
async def confidence(do: Effect) -> None:
    if die := await do.choose_one(dice.opposing, "make its player resolve", announce=True):
        await do.resolve(die, by=die.controller)


cards.keywords("02110", "Ambush")


@cards.event("02110", cost=remove(one(dice.yours.subtype("vehicle"))))
async def garbagell_do(do: Effect) -> None:
    await do.shield(1, characters.yours)


cards.keywords("02111", "Ambush")


@cards.event("02111")
async def hold_on(do: Effect) -> None:
    await do.move_tokens(ALL, "shield", one(characters.yours.shielded), one(characters), up_to=True)


cards.only_if("02112", dice.yours.showing(DISCARD))


@cards.event("02112")
async def rebel(do: Effect) -> None:
    await do.play(one(discard_pile), discount=1)


@cards.event("02113")
async def long_con(do: Effect) -> None:
    await do.gain(do.count(discard_pile.copies))


@cards.event("02114")
async def loth_cat_and_mouse(do: Effect) -> None:
    if await do.remove(one(dice.yours).by(await do.opponent())):
        await do.remove(one(dice.theirs))


@cards.event("02115")
async def never_tell_me_the_odds(do: Effect) -> None:
    character = await do.choose_one(characters.yours.yellow, "turn the dice of")
    await do.turn(any_number(dice.on(character)))


cards.only_if("02116", lambda do: do.total(dice.yours) >= 10)


@cards.event("02116")
async def planned_explosion(do: Effect) -> None:
    await do.remove(dice.yours)
    await do.deal(10, one(characters))
