"""Awaiting Fate: neutral events."""

from lotcast_arh.af.words import damage_symbols, non_plots, your_damage_dice
from lotcast_arh.common import resolving
from lotcast_duel.api import (
    BLANK,
    RESOURCE,
    CardSet,
    Die,
    Effect,
    characters,
    costs_less,
    dice,
    discard,
    discard_pile,
    exhaust,
    hand,
    maybe,
    one,
    played,
    plots,
    remove_tokens,
    spot,
    supports,
    this,
    up_to,
    upgrades,
    you,
)

cards = CardSet()


cards.keywords("24083", "Ambush")


@cards.event("24083")
async def agility(do: Effect) -> None:
    if await do.turn(one(dice.yours), BLANK):
        await do.turn(one(dice.opposing))


@cards.event("24091")
async def collateral_damage(do: Effect) -> None:
    if await do.deal_indirect(1, you):
        await do.resolve(one(dice.yours.red), bonus=1)


@cards.event("24092")
async def last_resort(do: Effect) -> None:
    if await do.which("Defeat a character", "Discard an upgrade or support") == 0:
        sacrifice = await do.defeat(one(characters.yours))
    else:
        sacrifice = await do.discard(one((upgrades | supports).yours))
    if sacrifice:
        await do.remove(one(dice))
        await do.heal(1, one(characters))


cards.inherent("24093", costs_less(played(this), damage_symbols))


@cards.event("24093")
async def stand_down(do: Effect) -> None:
    await do.remove(one(dice))


cards.keywords("24094", "Ambush")


@cards.event("24094")
async def tides_of_battle(do: Effect) -> None:
    await (do.deal if do.you.has_battlefield else do.shield)(1, one(characters))


@cards.event("24099")
async def long_shot(do: Effect) -> None:
    symbol, value = await do.choose_symbol(), await do.choose_number("Choose a value.")
    for die in await do.reroll(one(dice)):
        if (die.symbol == symbol or die.value == value) and await do.may_spend(1, "remove another die"):
            await do.remove(one(dice.but(die)))


cards.keywords("24100", "Ambush")


@cards.event("24100", cost=resolving(your_damage_dice.character))
async def outmaneuver(do: Effect) -> None:
    await do.remove(one(dice))


@cards.event("24101")
async def prospering_galaxy(do: Effect) -> None:
    shown: dict[Die, str] = {}
    fresh = dice.yours.where(lambda die: die not in shown and die.symbol not in shown.values())
    count = 0
    while chosen := await do.choose(maybe(fresh), "resolve", do.can_resolve, purpose="resolve"):
        shown[chosen.one] = chosen.one.symbol
        count += len(await do.resolve(chosen))
    if count >= 5:
        await do.draw(2)
        await do.heal(2, one(characters))


cards.keywords("24102", "Ambush")


@cards.event("24102")
async def smugglers_run(do: Effect) -> None:
    await do.resolve(one(dice.yours.subtype("scoundrel", "vehicle", "pilot").showing(RESOURCE)), reroll=True)


@cards.event("24105", cost=discard(one(supports.yours)))
async def jawa_reclaim(do: Effect) -> None:
    await do.play(one(hand.support), discount=do.paid.amount)


cards.keywords("24106", "Ambush")


@cards.event("24106", cost=exhaust(one(upgrades.yours)))
async def neutralize(do: Effect) -> None:
    await do.remove(one(dice))


@cards.event("24107", cost=spot(plots))
async def plan_b(do: Effect) -> None:
    await do.remove(one(dice))


@cards.event("24108")
async def pretty_gutsy_move_kid(do: Effect) -> None:
    await do.either(
        {
            "Deal indirect damage": lambda: do.deal_indirect(do.count(dice.modifier)),
            "Turn dice": lambda: do.turn(up_to(2, dice), lambda side: side.modifier),
        },
        2 if do.any(discard_pile.copies) else 1,
    )


@cards.event("24109", cost=remove_tokens(1, "resource", non_plots))
async def what_do_you_sacrifice(do: Effect) -> None:
    if await do.which("Gain it", "Place it on another card") == 0:
        await do.gain(1)
    else:
        await do.place_tokens(1, "resource", one(non_plots.but(do.paid)))
