"""Redemption: neutral events."""

from lotcast_arh.common import give_up_the_battlefield, team_shares_subtype
from lotcast_duel.api import (
    DISRUPT,
    SPECIAL,
    CardSet,
    Effect,
    any_card,
    characters,
    dice,
    maybe,
    one,
    rolled_in,
    spot,
    up_to,
)
from lotcast_swd.common import reroll_two_and_remove_the_lower, switch_resources

cards = CardSet()


@cards.event("15074", cost=spot(characters.blue))
async def harness_the_force(do: Effect) -> None:
    await do.resolve(maybe(await do.turn(one(dice.yours), SPECIAL)))


_dual_wielders = characters.blue.test(lambda card, do: do.count(any_card.subtype("weapon").on(card)) >= 2)


@cards.event("15075", cost=spot(_dual_wielders))
async def rising_whirlwind(do: Effect) -> None:
    await reroll_two_and_remove_the_lower(do)


@cards.event("15080")
async def power_of_the_tribe(do: Effect) -> None:
    for die in await do.choose(one(dice), "remove", do.can_remove, purpose="remove"):
        unlike = dice.not_showing(die.symbol).but(dice.valued(die.value))
        if await do.remove(die) and team_shares_subtype(do):
            await do.remove(maybe(unlike))


@cards.event("15081")
async def small_battles_won(do: Effect) -> None:
    await do.resolve(one(dice.yours.red.valued(1)), keep=True)


@cards.event("15082")
async def tactical_retreat(do: Effect) -> None:
    if await give_up_the_battlefield(do):
        await do.distribute_shields(len(do.spotted(characters.red)))


cards.remembers("15090", rolled_in(dice))


@cards.event("15090", cost=spot(characters.yellow))
async def headstrong(do: Effect) -> None:
    fresh = [fact.subject for fact in do.history(rolled_in(dice), "previous_turn")]
    await do.remove(up_to(2, dice.where(lambda die: die in fresh)))


@cards.event("15091")
async def unfair_trade(do: Effect) -> None:
    if await do.resolve(one(dice.yours.showing(DISRUPT))):
        for them in do.you.opponents:
            if them in do.resolved[0].affected:  # Resolved as another symbol, it may have hit a card.
                await switch_resources(do, them)


@cards.event("15096", cost=spot(characters.where(lambda card: card.points >= 17)))
async def fury(do: Effect) -> None:
    await do.remove(one(dice.opposing))
