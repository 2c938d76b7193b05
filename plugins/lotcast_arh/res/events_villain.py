"""Resurgence: villain events."""

from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    DISCARD,
    INDIRECT,
    MELEE,
    CardSet,
    Effect,
    any_card,
    characters,
    deck,
    dice,
    discard_pile,
    hand,
    maybe,
    one,
    opponent,
    players,
    remove,
    spot,
    their_hand,
    top,
)

cards = CardSet()


@cards.event("23006")
async def anger_and_power(do: Effect) -> None:
    if pain := await do.deal(await do.choose_number("Deal how much damage?", 0, 3), one(characters.yours)):
        blanks = dice.yours.of_type("character", "upgrade").showing(BLANK)
        await do.resolve(one(blanks), symbol=MELEE, value=pain.amount)


@cards.event("23007")
async def dark_forces(do: Effect) -> None:
    if do.spot(characters.blue):
        await do.remove(one(dice.showing(*DAMAGE)))
    if await do.may_spend(1, "turn a die to a blank"):
        blank = await do.turn(one(dice), BLANK)
        if do.any(dice.yours.among(blank)):
            await do.remove(maybe(dice.but(blank).valued(at_most=2)))


cards.only_if("23008", lambda do: do.spot(characters.blue))


@cards.event("23008")
async def just_reward(do: Effect) -> None:
    die = await do.choose_one(dice.valued(at_most=3), "make an opponent resolve", announce=True)
    if die and (reward := await do.resolve(die, by=await do.opponent(), free=True)):
        await do.deal(reward.amount, one(characters))


@cards.event("23019")
async def effective_intelligence(do: Effect) -> None:
    costs = [card.cost for card in await do.reveal(their_hand)]
    await do.discard(one(their_hand.where(lambda card: costs.count(card.cost) > 1)).by(opponent))


cards.keywords("23020", "Ambush")
cards.only_if(
    "23020", lambda do: not do.any(hand.other) and not do.any(players.where(lambda each: each.has_claimed))
)


@cards.event("23020")
async def reserve_attack(do: Effect) -> None:
    await do.deal(2, one(characters))


@cards.event("23021", cost=spot(characters.red))
async def uncharted_tactics(do: Effect) -> None:
    if (shown := await do.reveal(top(1, deck))) and await do.discard(shown):
        await do.remove(one(dice.valued(at_most=shown.amount)))


@cards.event("23035")
async def raise_the_stakes(do: Effect) -> None:
    ours = await do.choose(one(characters), "stake", announce=True)
    theirs = await do.choose(one(characters).by(opponent), "stake", announce=True)
    die = await do.reroll(one(dice))
    await do.deal(die.amount, characters.among(ours) | characters.among(theirs))
    await do.remove(die)


@cards.event("23036", cost=spot(any_card.subtype("scoundrel", "bounty-hunter")))
async def scum_and_villainy(do: Effect) -> None:
    if (
        await do.remove(one(dice.opposing.showing(*DAMAGE)))
        and do.any(discard_pile.copies)
        and await do.discard(maybe(hand))
    ):
        await do.remove(one(dice.valued(at_most=2)))


@cards.event("23037", cost=remove(one(dice.yours.yellow.character.showing(BLANK))))
async def unlucky_for_some(do: Effect) -> None:
    await do.deal_indirect(2)


@cards.event("23044")
async def deceit(do: Effect) -> None:
    await do.resolve_many(dice.yours.showing(DISCARD), 2, symbol=INDIRECT)
