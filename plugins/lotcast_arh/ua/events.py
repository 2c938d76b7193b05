"""Uncharted Alliances: events."""

from lotcast_arh.ua.words import creatures
from lotcast_duel.api import (
    DAMAGE,
    CardSet,
    Effect,
    any_card,
    characters,
    deck,
    dice,
    maybe,
    one,
    players,
    remove_tokens,
    spot,
    top,
)

cards = CardSet()


@cards.event("25002")
async def bend_to_my_power(do: Effect) -> None:
    most = max((card.damage for card in do.find(characters.yours.blue)), default=0)
    await do.remove(one(dice.where(lambda die: die.value < most)))


@cards.event("25006")
async def surface_attack(do: Effect) -> None:
    await do.reroll(dice)
    await do.as_controllers().deal_indirect(
        lambda each: do.count(dice.showing(*DAMAGE).controlled_by(each)), players
    )


@cards.event("25010")
async def there_will_be_no_bargain(do: Effect) -> None:
    die = await do.choose_one(dice.opposing, "bargain over", announce=True)
    if die and not await do.remove(maybe([die]).by(them := die.controller)):
        await do.deal_indirect(die.value, them)
        await do.remove(one(dice.but(die)))


@cards.event("25016")
async def uncharted_alliances(do: Effect) -> None:
    if do.spot(characters.blue):
        await do.turn(one(dice.subtype("creature")))
    if do.spot(creatures):
        await do.turn(one(dice.character))


cards.only_if("25020", dice.yours.red.valued(1))


@cards.event("25020")
async def one_for_one(do: Effect) -> None:
    await do.remove(one(dice.valued(1)))


@cards.event("25024", cost=remove_tokens(1, "resource", any_card.yours))
async def save_the_rebellion(do: Effect) -> None:
    if die := await do.choose_one(dice.yours.subtype("partisan"), "resolve another side of"):
        await do.resolve_side(die)


@cards.event("25034", cost=spot(creatures))
async def nature(do: Effect) -> None:
    await do.remove(one(dice))


@cards.event("25035", cost=spot(any_card.subtype("scavenger", "creature")))
async def forage(do: Effect) -> None:
    shown = deck.among(await do.reveal(top(4, deck)))
    await do.play(maybe(shown))
    await do.to_deck(shown, "either")
