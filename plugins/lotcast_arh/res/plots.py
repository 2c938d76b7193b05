"""Resurgence: plots."""

from lotcast_duel.api import (
    CardSet,
    Effect,
    any_card,
    characters,
    defeated,
    dice,
    exhaust,
    hand,
    maybe,
    one,
    removed,
    revealed,
    set_aside,
    setup_ends,
    that_card,
    their_deck,
    this,
    top,
    upgrades,
    upkeep_begins,
    you,
)
from lotcast_swd.common import in_an_opposing_pool

cards = CardSet()


@cards.after(
    "23022",
    removed(dice).by(you).test(in_an_opposing_pool).once,
    revealed(any_card.opposing).from_zone("hand").by(you).once,
    may=True,
    cost=exhaust(this),
)
async def surveillance_and_seizure(do: Effect) -> None:
    if any(card.affiliation != "neutral" for card in await do.reveal(top(1, their_deck))):
        await do.deal(1, maybe(characters))


@cards.after("23078", setup_ends, label="Give an opponent the outpost")
async def aldhani_heist_begins(do: Effect) -> None:
    await do.put_into_play(do.bring("23023"), controller=await do.opponent())


@cards.after(
    "23078",
    upkeep_begins,
    provided=lambda do: do.you.has_battlefield and not do.any(any_card.opposing.named("Aldhani Outpost")),
    cost=set_aside(this),
)
async def aldhani_heist(do: Effect) -> None:
    await do.gain(4)


@cards.before("23097", defeated(characters.yours), may=True, cost=exhaust(this))
async def flexible_leadership(do: Effect) -> None:
    legacy = upgrades.on(that_card).non_unique.red.subtype("title", "ability")
    await do.attach(one(legacy), one(characters.yours.but(that_card)))


@cards.after("23106", defeated(characters.yours), may=True, cost=set_aside(this))
async def one_last_trick(do: Effect) -> None:
    await do.play(one(hand.yellow), discount=2)


@cards.action("23113", cost=exhaust(this))
async def leverage(do: Effect) -> None:
    await do.draw(1)
