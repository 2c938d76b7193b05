"""Across the Galaxy: neutral events."""

from lotcast_duel.api import (
    DAMAGE,
    INDIRECT,
    MELEE,
    RESOURCE,
    CardSet,
    Effect,
    any_card,
    any_number,
    aside,
    battlefield,
    characters,
    dice,
    maybe,
    one,
    remove,
    several,
    spot,
    supports,
    this,
    up_to,
    upgrades,
    you,
)
from lotcast_swd.common import (
    mods,
    outnumbered,
    spot_any_number,
    support_and_mod_dice,
    turn_one_higher,
    vehicle_supports,
    vehicles,
    your_battlefield,
)

cards = CardSet()


@cards.event("08108")
async def at_odds(do: Effect) -> None:
    await do.remove(one(dice.where(lambda die: die.value % 2)))
    if do.this.owner is do.you and await do.may("Put At Odds on the bottom of your deck?"):
        await do.to_deck(this, "bottom")


@cards.event("08109")
async def common_cause(do: Effect) -> None:
    await do.draw(await spot_any_number(do, characters.blue))


@cards.event("08110")
async def conflicted(do: Effect) -> None:
    if die := await do.reroll(one(dice.yours.blue.character)):
        if die.one.symbol in DAMAGE:
            await do.deal(2, one(characters))
        else:
            await do.shield(2, one(characters))


@cards.event("08111")
async def deadly_advance(do: Effect) -> None:
    await do.turn(up_to(do.count(characters.opposing.exhausted), dice.yours), MELEE)


@cards.event("08112", cost=spot(characters.blue))
async def no_questions_asked(do: Effect) -> None:
    bribe = await do.choose_number(
        "Give how many resources, one for each die to remove?", 0, min(3, do.you.resources)
    )
    if bribe and await do.take(bribe, you, await do.opponent()):
        await do.remove(several(bribe, dice))
        if do.any(your_battlefield):
            await do.draw(bribe)


cards.keywords("08113", "Ambush")


@cards.event("08113")
async def relinquish(do: Effect) -> None:
    await do.to_hand(one(upgrades.where(lambda card: card.owner is do.you)))


@cards.event("08114")
async def you_were_my_friend(do: Effect) -> None:
    die = await do.turn(one(dice.character))
    if do.any(outnumbered(any_card.blue)):
        await do.remove(maybe(die))


@cards.event("08121", cost=spot(characters.red))
async def attack_formation(do: Effect) -> None:
    await do.resolve(
        one(dice.yours.but(dice.character)), bonus=lambda die: do.count(dice.yours.named(die.name))
    )


@cards.event("08122")
async def barrel_roll(do: Effect) -> None:
    its_dice = support_and_mod_dice(await do.activate(one(supports.yours)))
    if await do.reroll(any_number(its_dice)):
        await do.reroll(any_number(its_dice))


@cards.event("08123")
async def deployment(do: Effect) -> None:
    await do.activate(any_number(supports.yours | characters.yours.non_unique))


@cards.event("08124")
async def fleet_command(do: Effect) -> None:
    await do.reroll(up_to(len(do.spotted(characters.red)), dice))


@cards.event("08125")
async def intense_fire(do: Effect) -> None:
    await do.resolve(one(dice.yours.showing(*DAMAGE)), bonus=2 if do.any(outnumbered(any_card.red)) else 1)


@cards.event("08126")
async def revised_order(do: Effect) -> None:
    await turn_one_higher(do, dice)
    if do.you.has_battlefield and do.this.owner is do.you:
        await do.to_hand(this)


cards.only_if("08127", battlefield.yours)


@cards.event("08127")
async def snuff_out(do: Effect) -> None:
    await do.remove(dice.showing(*DAMAGE))


@cards.event("08128")
async def transfer(do: Effect) -> None:
    await do.attach(one(mods.on(vehicles.yours)), one(vehicle_supports.yours))


@cards.event("08136")
async def across_the_galaxy(do: Effect) -> None:
    if do.spot(vehicles):
        await do.switch_battlefield(one(aside.of_type("battlefield")))
    if not do.you.has_battlefield:
        await do.gain(1)


cards.keywords("08137", "Ambush")


@cards.event("08137")
async def cash_out(do: Effect) -> None:
    await do.resolve_many(dice.yours.showing(RESOURCE))


@cards.event("08138", cost=spot(characters.yellow))
async def dismantle(do: Effect) -> None:
    scrap = await do.choose_one(
        supports.but(any_card.carrying(mods)), "pay for and discard", purpose="discard"
    )
    if scrap and await do.spend(scrap.cost):
        await do.discard(scrap)


@cards.event("08139", cost=remove(one(dice.yours.showing(INDIRECT))))
async def fight_fire_with_fire(do: Effect) -> None:
    await do.remove(one(dice))


@cards.event("08140", cost=spot(characters.affiliated("neutral")))
async def indifferent(do: Effect) -> None:
    await do.remove(one(dice))


@cards.event("08141")
async def quick_thinking(do: Effect) -> None:
    await do.resolve_many(dice.yours.yellow, len(do.spotted(characters.yellow)))


cards.keywords("08142", "Ambush")


@cards.event("08142")
async def shock_tactic(do: Effect) -> None:
    for die in await do.choose(one(dice.opposing.non_unique), "remove", do.can_remove, purpose="remove"):
        await do.remove(dice.opposing.named(die.name))


@cards.event("08149")
async def shriek(do: Effect) -> None:
    await do.remove(dice.theirs.valued(0))
