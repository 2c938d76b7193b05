"""Awaiting Fate: hero events."""

from lotcast_arh.common import team_shares_color, team_shares_subtype
from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    SHIELD,
    CardSet,
    Effect,
    characters,
    deck,
    dice,
    hand,
    maybe,
    one,
    resting_dice,
    supports,
    top,
    up_to,
    upgrades,
)

cards = CardSet()


@cards.event("24049")
async def anakin_skywalkers_teachings(do: Effect) -> None:
    if await do.activate(one(characters.yours)) and do.any(dice.among(do.rolled).showing(*DAMAGE)):
        await do.deal(1, one(characters), unblockable=True)


cards.keywords("24050", "Ambush")


@cards.event("24050")
async def clarity_of_purpose(do: Effect) -> None:
    await do.turn(up_to(2, dice.yours), SHIELD)


@cards.event("24051")
async def shielding_stance(do: Effect) -> None:
    if defender := await do.activate(one(characters.yours.blue)):
        threats = do.find(dice.showing(*DAMAGE))
        if (gone := await do.remove(one(dice))) and gone.one in threats:
            await do.shield(1, defender)


cards.keyword("24052", "Renew", 1)


@cards.event("24052")
async def stay_together(do: Effect) -> None:
    own = await do.choose(one(dice.yours.character), "reroll", do.can_reroll, purpose="reroll")
    other = await do.choose(one(dice.but(own)), "reroll as well", do.can_reroll, purpose="reroll")
    pair = await do.reroll([*own, *other])
    if do.count(dice.among(pair).not_showing(BLANK)) == 2:
        await do.shield(1, one(characters))


@cards.event("24061")
async def bacta_spray(do: Effect) -> None:
    if (first := await do.heal(1, one(characters))) and (team_shares_color(do) or team_shares_subtype(do)):
        await do.heal(1, one(characters.but(first)))


@cards.event("24062")
async def opportunistic_offense(do: Effect) -> None:
    if gear := await do.play(one(hand.upgrade)):
        if await do.which("Remove a die", "Deal indirect damage") == 0:
            await do.remove(one(dice))
        else:
            await do.deal_indirect(gear.amount)


cards.keywords("24073", "Ambush")


@cards.event("24073")
async def battle_confidence(do: Effect) -> None:
    if count := len(do.spotted((supports, upgrades)[await do.which("Supports", "Upgrades")])):
        await do.shield(count, one(characters))


@cards.event("24074")
async def digging_for_answers(do: Effect) -> None:
    if shown := await do.reveal(top(3, deck)):
        await do.to_deck(shown, "either")
    if await do.discard(maybe(hand)):
        await do.draw(1)


cards.only_if("24075", team_shares_color)


@cards.event("24075")
async def honor_and_loyalty(do: Effect) -> None:
    if await do.remove(one(dice)):
        await do.resolve(maybe(dice.yours.among(await do.turn(maybe(dice)))))


@cards.event("24076")
async def walking_carpet(do: Effect) -> None:
    highest = max(card.points for card in do.find(characters))
    greatest = characters.where(lambda card: card.points == highest)
    await do.roll(one(resting_dice.of(greatest.yours)))
    if do.any(greatest.opposing):
        await do.remove(one(dice.character))
