"""Across the Galaxy: plots."""

from lotcast_duel.api import (
    CardSet,
    Effect,
    building,
    characters,
    deck,
    dice,
    increase,
    maybe,
    one,
    opponents,
    removed,
    set_aside,
    setup_ends,
    stats,
    this,
)
from lotcast_swd.common import in_your_pool, pile_to_search

cards = CardSet()

cards.building("08054", building.needs_character(min_points=20))


@cards.after("08054", removed(dice.character).by(opponents).test(in_your_pool).once)
async def retribution(do: Effect) -> None:
    await do.deal(1, maybe(characters))


@cards.after("08115", setup_ends)
async def bitter_rivalry(do: Effect) -> None:
    rival = do.as_player(await do.opponent())
    await rival.deal(2, one(characters.theirs), unblockable=True)
    await rival.draw(1)


@cards.action("08129", cost=set_aside(this))
async def armored_reinforcement(do: Effect) -> None:
    pile = await pile_to_search(do)
    await do.play(maybe(pile.red.support.subtype("vehicle")), discount=1)
    if pile is deck:
        do.shuffle()


cards.building("08143", building.extra_copies(2))

cards.building("08155", building.no_character(affiliation=("hero", "villain")))
cards.ongoing("08155", increase(stats.HEALTH, characters.yours.affiliated("neutral"), 1))

cards.building("08156", building.characters_share_color())
cards.building("08156", building.max_copies(1))
