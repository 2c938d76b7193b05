"""Way of the Force: plots."""

from lotcast_duel.api import (
    CardSet,
    Effect,
    any_card,
    building,
    dice,
    exhaust,
    has_keyword,
    maybe,
    one,
    opponent,
    played,
    plots,
    resolved,
    setup_ends,
    this,
    upgrades,
    you,
)
from lotcast_swd.common import in_your_pool

cards = CardSet()


@cards.after("07029", setup_ends)
async def blockade(do: Effect) -> None:
    await do.lose(1, opponent)


@cards.action("07081", cost=exhaust(this))
async def long_term_plan(do: Effect) -> None:
    if await do.which("Place a resource", "Resolve a die") == 0:
        await do.place_tokens(1, "resource", this)
    else:
        await do.resolve(one(dice.yours), bonus=do.this.count("resource"))


cards.ongoing("07115", has_keyword(upgrades.yours.unique, "Redeploy"))


@cards.after("07115", played(upgrades.unique).by(you), may=True, cost=exhaust(this), label="Gain a resource")
async def built_to_last(do: Effect) -> None:
    await do.gain(1)


cards.building("07127", building.bring_battlefields(2))

cards.discount(
    "07138",
    played(any_card.event).by(you).at_least(3),
    lambda do: 2 if len(do.you.characters) == 1 else 1,
    exhaust(this),
)


@cards.after("07155", resolved(dice.subtype("podracer")).by(you).test(in_your_pool))
async def boonta_eve_classic(do: Effect) -> None:
    racer = any_card.where(lambda card: do.die and do.die.card is card)
    await do.place_tokens(1, "resource", maybe(racer))
    if do.any(racer.having(4, "resource")):
        await do.set_aside(plots.where(do.this.is_copy_of))
        await do.gain(4)
