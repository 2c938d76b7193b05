"""Seeking Answers: villain events."""

from lotcast_arh.common import witches
from lotcast_arh.sa.words import lost_a_die_last_turn
from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    RANGED,
    CardSet,
    Effect,
    any_card,
    characters,
    dice,
    maybe,
    one,
    remove,
    several,
    spot,
    their_deck,
    their_discard_pile,
    their_hand,
)

cards = CardSet()


@cards.event("21007")
async def apology_accepted(do: Effect) -> None:
    if await do.defeat(one(characters.yours.unique.red.subtype("leader"))):
        await do.ready(one(characters.subtype("sith")))


@cards.event("21008", cost=spot(characters.blue))
async def desecration(do: Effect) -> None:
    die = await do.choose_one(dice.character, "take half the value of", announce=True)
    if die and await do.deal((die.value + 1) // 2, die.card):
        await do.turn(die, BLANK)


@cards.event("21009", cost=spot(witches))
async def magical_ichor(do: Effect) -> None:
    await do.play(one(their_discard_pile.event), discount=1, spotting=await do.opponent())


@cards.event("21018")
async def espionage(do: Effect) -> None:
    costs = {card.cost for card in await do.look(their_hand)}
    await do.remove(maybe(dice.where(lambda die: die.value in costs)))


@cards.event("21019")
async def only_stormtroopers_are_so_precise(do: Effect) -> None:
    await do.resolve(one(dice.yours.subtype("trooper", "weapon").showing(RANGED)), unblockable=True)


@cards.event("21020")
async def scanning_crew(do: Effect) -> None:
    title = await do.name_card()
    await do.look(their_deck)
    await do.set_aside(maybe(their_deck.named(title)))
    do.shuffle(do.them)


cards.keywords("21021", "Ambush")


@cards.event("21021")
async def shield_recharge(do: Effect) -> None:
    for card in await do.choose(one(characters.yours), "deal 1 damage to, for 2 shields", purpose="shield"):
        if await do.deal(1, card, unblockable=True):
            await do.shield(2, card)


@cards.event("21022", cost=spot(any_card.red.subtype("leader")))
async def youre_far_too_trusting(do: Effect) -> None:
    await do.resolve(one(dice.opposing.not_showing(*DAMAGE)))


cards.only_if("21034", lost_a_die_last_turn)


@cards.event("21034")
async def e_chu_ta(do: Effect) -> None:
    await do.remove(one(dice.opposing.valued(at_most=2)))


cards.keywords("21035", "Ambush")


@cards.event("21035", cost=remove(one(dice.yours.yellow.of_type("character", "upgrade").showing(*DAMAGE))))
async def prizefighter(do: Effect) -> None:
    await do.deal(do.paid.amount, several(2, characters))


@cards.event("21036", cost=spot(any_card.subtype("scoundrel")))
async def swindle(do: Effect) -> None:
    await do.resolve(one(dice.with_any_cost), free=True)
