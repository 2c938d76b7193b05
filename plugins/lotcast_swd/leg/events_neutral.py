"""Legacies: neutral events."""

from math import ceil

from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    INDIRECT,
    MELEE,
    RANGED,
    CardSet,
    Effect,
    any_card,
    battlefield,
    characters,
    dice,
    exactly,
    exhaust,
    hand,
    maybe,
    one,
    opponent,
    opponents,
    resolved,
    resting_dice,
    spot,
    supports,
    takes_action,
    up_to,
    upgrades,
    you,
)

cards = CardSet()


@cards.event("05125")
async def alter(do: Effect) -> None:
    await do.turn(up_to(2, dice))


@cards.event("05126")
async def ancient_wisdom(do: Effect) -> None:
    await do.draw(2)


@cards.event("05127")
async def feel_the_force(do: Effect) -> None:
    await do.turn(one(dice.blue))


@cards.event("05128", cost=spot(characters.blue))
async def invigorate(do: Effect) -> None:
    await do.heal(1, characters.yours)


@cards.event("05129", cost=spot(characters.blue))
async def legacies(do: Effect) -> None:
    await do.resolve(one(dice.yours.modifier), unmodified=True)


@cards.event("05130")
async def mislead(do: Effect) -> None:
    await do.remove(one(dice.character.valued(at_most=2)))


@cards.event("05131", cost=exhaust(one(characters.yours)))
async def respite(do: Effect) -> None:
    await do.gain(1)
    await do.draw(1)


@cards.event("05132")
async def stronger_you_have_become(do: Effect) -> None:
    await do.reroll(up_to(do.count(upgrades.yours), dice))


@cards.event("05133")
async def the_force_is_with_me(do: Effect) -> None:
    await do.remove(one(dice.showing(RANGED, INDIRECT)))


cards.only_if("05136", opponents.where(lambda player: all(card.damage for card in player.characters)))


@cards.event("05136")
async def crackdown(do: Effect) -> None:
    await do.gain(1)


@cards.event("05137")
async def crash_landing(do: Effect) -> None:
    if gone := await do.remove(one(dice.showing(*DAMAGE))):
        await do.deal_indirect(gone.amount, you)


@cards.event("05138", cost=spot(characters.red))
async def law_and_order(do: Effect) -> None:
    await do.discard(one(upgrades))


@cards.event("05139", cost=spot(characters.red))
async def locked_and_loaded(do: Effect) -> None:
    await do.turn(up_to(2, dice.yours), INDIRECT)


@cards.event("05140")
async def reinforce(do: Effect) -> None:
    twins = characters.yours.test(lambda card, do: do.count(any_card.yours.where(card.is_copy_of)) >= 2)
    await do.roll(one(resting_dice.of(twins)))


@cards.event("05141")
async def strength_in_numbers(do: Effect) -> None:
    await do.deal_indirect(do.count(characters.yours.exhausted))


@cards.event("05142")
async def sudden_impact(do: Effect) -> None:
    if gone := await do.remove(one(dice.yours.showing(*DAMAGE))):
        await do.deal(ceil(gone.amount / 2), characters.theirs)


cards.only_if("05143", battlefield.yours)


@cards.event("05143")
async def superior_position(do: Effect) -> None:
    await do.remove(one(dice))


@cards.event("05144")
async def target_intel(do: Effect) -> None:
    await do.resolve(one(dice.yours.showing(INDIRECT)), symbol=RANGED)


@cards.event("05147")
async def bamboozle(do: Effect) -> None:
    die = await do.reroll(one(dice.opposing))
    if die and die.one.symbol == BLANK:
        await do.take(1, die.one.controller)


@cards.event("05148")
async def cantina_brawl(do: Effect) -> None:
    while await do.deal(1, one(characters.opposing)):
        do = do.as_player(do.hits[0].controller)
        price = await do.choose(maybe(hand), "discard, and deal 1 damage in return", purpose="discard")
        if not (price and await do.discard(price)):
            break


@cards.event("05149")
async def counter_strike(do: Effect) -> None:
    struck_with = {
        fact.symbol
        for them in do.you.opponents
        for fact in do.history(resolved(dice).by(them), "last_turn", them)
    }
    await do.resolve(
        one(dice.yours.showing(*DAMAGE)), bonus=lambda die: 2 if die.symbol in struck_with else 0
    )


@cards.event("05150")
async def dangerous_maneuver(do: Effect) -> None:
    await do.heal(2, one(characters.yours))
    await do.deal_indirect(2, you)


@cards.event("05151", cost=spot(characters.yellow))
async def entangle(do: Effect) -> None:
    await do.remove(up_to(2, dice).totalling(lambda die: die.value, at_most=3))


@cards.event("05152")
async def face_off(do: Effect) -> None:
    yours = await do.choose(one(dice.yours.character), "reroll", do.can_reroll, purpose="reroll")
    theirs = await do.choose(one(dice.opposing.character), "reroll", do.can_reroll, purpose="reroll")
    if len(pair := await do.reroll([*yours, *theirs])) == 2:
        lowest = min(die.value for die in pair)
        await do.deal(2, [die.card for die in pair if die.value == lowest])


@cards.event("05153")
async def hasty_exit(do: Effect) -> None:
    if do.you.has_battlefield and await do.take_control(battlefield, await do.opponent()):
        await do.remove(one(dice.showing(*DAMAGE)))


cards.keywords("05154", "Ambush")


@cards.event("05154")
async def lure(do: Effect) -> None:
    if lured := await do.choose_one((characters | supports).opposing, "force to activate"):
        await do.as_player(lured.controller).activate(lured)


@cards.event("05155")
async def quick_draw(do: Effect) -> None:
    if await do.play(one(hand.upgrade.subtype("weapon")), on=characters.yours):
        await do.activate(maybe(characters.among(do.plays[0].host)))


@cards.event("05156")
async def vandalize(do: Effect) -> None:
    spare = do.count(dice.yours.character.where(do.can_remove))
    target = await do.choose_one(
        (supports | upgrades).costing(at_most=spare), "pay dice for and discard", purpose="discard"
    )
    if target and await do.remove(exactly(target.cost, dice.yours.character)):
        await do.discard(target)


@cards.event("05157")
async def well_connected(do: Effect) -> None:
    if do.spot(characters.yellow):
        await do.gain(1)
    for them in do.you.opponents:
        if await do.may("Draw a card?", them):
            await do.as_player(them).draw(1)


cards.keywords("05158", "Ambush")


@cards.event("05158")
async def defend(do: Effect) -> None:
    await do.remove(up_to(3, dice.showing(MELEE)))


cards.keywords("05159", "Ambush")


@cards.event("05159")
async def dive(do: Effect) -> None:
    await do.remove(up_to(3, dice.showing(RANGED)))


@cards.event("05160")
async def ice_storm(do: Effect) -> None:
    await do.remove_shields(1, characters)


@cards.event("05161")
async def no_cheating(do: Effect) -> None:
    extras = do.history(takes_action(opponent).at_least(1), "last_turn", await do.opponent())
    await do.deal(len(extras), one(characters.theirs))


@cards.event("05162")
async def shelter(do: Effect) -> None:
    await do.remove(one(dice.showing(INDIRECT)))
