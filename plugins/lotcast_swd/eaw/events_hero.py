"""Empire at War: hero events."""

from lotcast_duel.api import (
    BLANK,
    MELEE,
    RANGED,
    RESOURCE,
    SHIELD,
    CardSet,
    Effect,
    any_number,
    characters,
    dice,
    hand,
    maybe,
    one,
    opponents,
    remove,
    resting_dice,
    spot,
    their_deck,
    top,
    up_to,
    upgrades,
)

cards = CardSet()


@cards.event("03089")
async def all_quiet_on_the_front(do: Effect) -> None:
    shares = []
    for character in do.find(characters.yours.shielded):
        count = await do.choose_number(
            f"Remove how many shields from {character.name}?", 0, character.shields
        )
        shares.append((character, count))
    await do.mill(await do.remove_each("shield", shares))


@cards.event("03090")
async def entrenched(do: Effect) -> None:
    await do.distribute_shields(5)


@cards.event("03091", cost=spot(characters.red))
async def fortuitous_strike(do: Effect) -> None:
    thrown = await do.reroll(any_number(dice.yours))
    await do.deal(do.count(dice.showing(RANGED).among(thrown)), one(characters))


@cards.event("03092")
async def rearguard(do: Effect) -> None:
    await do.remove(up_to(do.count(dice.yours.red.showing(SHIELD)), dice))


@cards.event("03093")
async def reckless_reentry(do: Effect) -> None:
    for die in await do.roll(one(resting_dice.yours.subtype("vehicle"))):
        if die.symbol == BLANK:
            await do.discard(die.card)


@cards.event("03094")
async def strike_briefing(do: Effect) -> None:
    seen = await do.look(top(3, their_deck))
    await do.to_deck(seen)
    if seen and await do.may("Discard that deck's top card?"):
        await do.mill(1)


@cards.event("03095")
async def swift_strike(do: Effect) -> None:
    await do.remove(one(dice.modifier))


@cards.event("03098")
async def at_peace(do: Effect) -> None:
    await do.turn(dice, BLANK)


@cards.event("03099")
async def bestow(do: Effect) -> None:
    await do.attach(one(upgrades.lacking("ability").on(characters.yours.blue)), one(characters))


@cards.event("03100")
async def bring_balance(do: Effect) -> None:
    held = len(do.you.hand)
    if them := await do.choose_one(
        opponents.where(lambda player: len(player.hand) > held), "match the hand size of"
    ):
        await do.draw(len(them.hand) - held)


@cards.event("03101")
async def reaping_the_crystal(do: Effect) -> None:
    await do.play(one(hand.blue.costing(at_least=3)), discount=1)


@cards.event("03102")
async def secret_mission(do: Effect) -> None:
    color = await do.choose_color()
    if (milled := await do.mill(1)) and milled.one.color == color:
        await do.gain(1)


@cards.event("03103")
async def trust_the_force(do: Effect) -> None:
    await do.reroll(any_number(dice.blue))


@cards.event("03107")
async def against_the_odds(do: Effect) -> None:
    for die in await do.choose(one(dice.yours), "reroll", do.can_reroll, purpose="reroll"):
        symbol = die.symbol
        if await do.reroll(die) and die.symbol == symbol:
            await do.resolve(maybe([die]), bonus=2)


@cards.event("03108", cost=remove(one(dice.yours.showing(RESOURCE))))
async def appraise(do: Effect) -> None:
    await do.play(one(hand.support), discount=2)


@cards.event("03109", cost=remove(one(dice.yours)))
async def bad_feeling(do: Effect) -> None:
    await do.reroll(any_number(dice))


@cards.event("03110", cost=remove(one(dice.yours.yellow.character)))
async def double_cross(do: Effect) -> None:
    await do.resolve(one(dice.opposing))


@cards.event("03111")
async def impersonate(do: Effect) -> None:
    team = do.you.characters
    limits = [(each, 0, max(each.health, each.damage)) for each in team]
    shares = await do.share(sum(each.damage for each in team), limits, "Share out your team's damage anew.")
    changes = {each: share - each.damage for each, share in zip(team, shares, strict=True)}
    for character, change in changes.items():
        await do.remove_tokens(max(0, -change), "damage", character)
    for character, change in changes.items():
        await do.place_tokens(max(0, change), "damage", character)


@cards.event("03112")
async def local_patrol(do: Effect) -> None:
    them = await do.opponent()
    if await do.which("Lose 1 resource", "Discard 2 cards from your deck", by=them) == 0:
        await do.lose(1, them)
    else:
        await do.as_controllers().mill(2)


@cards.event("03113")
async def quick_escape(do: Effect) -> None:
    await do.remove(up_to(2, dice.showing(RANGED, MELEE)))
    do.force_passes()


larger_teams = opponents.test(lambda them, do: len(them.characters) > len(do.you.characters))
cards.only_if("03114", larger_teams)


@cards.event("03114")
async def tenacity(do: Effect) -> None:
    await do.exhaust(one(characters.controlled_by(larger_teams)))


@cards.event("03117")
async def defiance(do: Effect) -> None:
    for die in await do.reroll(one(dice.yours.character)):
        await do.heal(die.value, die.card)
