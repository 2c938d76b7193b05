"""Display of Power: villain events."""

from itertools import combinations

from lotcast_arh.common import shows_both
from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    DISCARD,
    MELEE,
    CardSet,
    Effect,
    any_card,
    characters,
    dice,
    discard,
    exhaust,
    hand,
    one,
    opponent,
    opponents,
    remove,
    resting_dice,
    spot,
    supports,
    their_hand,
    up_to,
    upgrades,
    you,
)

cards = CardSet()


@cards.event("22006", cost=[spot(characters.blue), exhaust(one(upgrades.yours))])
async def display_of_power(do: Effect) -> None:
    await do.roll(one(resting_dice.of(do.paid)))


_blue_threat = remove(one(dice.yours.blue.showing(*DAMAGE)))


@cards.event("22007", cost=_blue_threat)
async def force_destruction(do: Effect) -> None:
    await do.discard(one(supports.costing(at_most=do.paid.amount)))


cards.only_if("22008", shows_both(MELEE, DISCARD))


@cards.event("22008")
async def hate_grows_in_you(do: Effect) -> None:
    await do.turn(one(dice), BLANK)
    await do.discard(one(their_hand).by(opponent))


@cards.event("22009", cost=_blue_threat)
async def mercy_doesnt_defeat_the_enemy(do: Effect) -> None:
    await do.remove(up_to(2, dice).totalling(lambda die: die.value, at_most=3))


@cards.event("22010", cost=spot(characters.blue))
async def sanction(do: Effect) -> None:
    if die := await do.choose_one(dice.character, "remove with its copies", purpose="remove"):
        await do.remove(dice.named(die.name))


@cards.event("22019")
async def fire_across_the_galaxy(do: Effect) -> None:
    if await do.remove(one(dice.theirs.valued(1))) and await do.may("Draw a card?", do.them):
        await do.as_player(do.them).draw(1)


@cards.event("22020", cost=spot(characters.red))
async def imperial_justice(do: Effect) -> None:
    await do.deal_indirect(min(4, do.count(dice.showing(await do.choose_symbol()))), opponents)


@cards.event("22021", cost=discard(one(hand)))
async def sinister_motives(do: Effect) -> None:
    cost, pairs = do.paid.amount, combinations(do.spotted(characters), 2)
    if any(first.subtypes.isdisjoint(second.subtypes) for first, second in pairs):
        await do.remove(up_to(2, dice).totalling(lambda die: die.value, at_least=cost, at_most=cost))
    else:
        await do.remove(one(dice.valued(cost)))


@cards.event("22036", cost=spot(characters.yellow))
async def await_the_dawn(do: Effect) -> None:
    die = await do.choose_one(dice.opposing.valued(at_least=2), "remove", purpose="remove", announce=True)
    if die and await do.deal_indirect(die.value, you):
        await do.remove(die)


cards.only_if("22037", lambda do: do.count(dice.yours.character) == 1)


@cards.event("22037")
async def infamy(do: Effect) -> None:
    await do.deal_indirect(len((await do.opponent()).pool))


cards.only_if("22038", opponents.test(lambda them, do: len(them.hand) < do.count(hand.other) + 1))


@cards.event("22038")
async def the_upper_hand(do: Effect) -> None:
    await do.deal(1, one(characters), unblockable=True)
    await do.discard(one(any_card.among(await do.look(their_hand))))
