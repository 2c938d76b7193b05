"""Awaiting Fate: villain events."""

from lotcast_arh.af.words import damage_symbols
from lotcast_arh.common import give_up_the_battlefield, resolving
from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    FOCUS,
    INDIRECT,
    CardSet,
    Effect,
    any_card,
    at_random,
    characters,
    deck,
    deck_of,
    dice,
    hand,
    hand_of,
    maybe,
    one,
    players,
    several,
    spot,
    their_hand,
    top,
    you,
)

cards = CardSet()


@cards.event("24006")
async def emergence(do: Effect) -> None:
    await do.deal_indirect(sum(card.cost % 2 for card in await do.reveal(top(3, deck))))


@cards.event("24007")
async def exploit_weakness(do: Effect) -> None:
    exposed = dice.controlled_by(await do.choose_one(players, "turn the dice of", announce=True))
    if await do.turn(several(2, exposed), BLANK):
        await do.resolve(maybe(dice.but(exposed)), symbol=FOCUS)


cards.only_if("24008", lambda do: do.count(dice.yours.blue.character) == 1)


@cards.event("24008")
async def the_chosen_one(do: Effect) -> None:
    await do.resolve(one(dice.yours.blue.character), bonus=1)


@cards.event("24009", cost=spot(characters.blue))
async def your_thoughts_betray_you(do: Effect) -> None:
    color = await do.choose_color()
    player = await do.choose_one(players, "discard from the hand of")
    if do.any(any_card.colored(color).among(await do.discard(at_random(1, hand_of(player))))):
        await do.deal(2, one(characters))


@cards.event("24020", cost=spot(characters.red))
async def assume_i_know_everything(do: Effect) -> None:
    await do.discard(at_random(damage_symbols(do), their_hand))


@cards.event("24021")
async def long_live_the_empire(do: Effect) -> None:
    if await do.which("Discard an event", "Discard another type") == 0:
        price, targets = hand.event, dice.not_showing(*DAMAGE)
    else:
        price, targets = hand.but(hand.event), dice.showing(*DAMAGE)
    if await do.discard(one(price)):
        await do.remove(one(targets))


@cards.event("24022")
async def imperial_security(do: Effect) -> None:
    shown = await do.reveal(top(1, deck_of(await do.choose_one(players, "reveal the top card of"))))
    count = await do.choose_number("Spend how many resources?", 0, min(2, shown.amount, do.you.resources))
    if await do.spend(count):
        await do.remove(several(count, dice))


@cards.event("24023")
async def oppress_freedom(do: Effect) -> None:
    if (
        await do.remove(one(dice.valued(at_most=2)))
        and do.you.has_battlefield
        and await do.may("Give up the battlefield to discard a card from their hand?")
        and await give_up_the_battlefield(do)
        and do.any(any_card.event.among(await do.discard(at_random(1, their_hand))))
    ):
        await do.deal(1, one(characters))


@cards.event("24034")
async def detonation(do: Effect) -> None:
    await do.resolve_many(dice.yours, 2, symbol=INDIRECT)


@cards.event("24035")
async def influenced(do: Effect) -> None:
    if await do.deal_indirect(1, you):
        await do.either(
            {
                "Deal 1 damage": lambda: do.deal(1, one(characters)),
                "Turn a die": lambda: do.turn(one(dice)),
                "Draw a card": lambda: do.draw(1),
            }
        )


@cards.event("24036", cost=resolving(dice.yours.with_any_cost))
async def thrifty(do: Effect) -> None:
    await do.remove(one(dice))
