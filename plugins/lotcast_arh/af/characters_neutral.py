"""Awaiting Fate: neutral characters."""

from lotcast_arh.af.words import non_plots, odd_play, worth_nothing
from lotcast_arh.common import charms, gains_color_after_setup
from lotcast_duel.api import (
    CardSet,
    Effect,
    activated,
    characters,
    defeated,
    dice,
    hand,
    maybe,
    one,
    remove_tokens,
    this,
)

cards = CardSet()


cards.keyword("24090", "Guardian", 1)


@cards.after("24090", defeated(this), label="Give 2 shields")
async def senate_guard_falls(do: Effect) -> None:
    await do.shield(2, one(characters))


@cards.after("24090", activated(this), when=this.elite, label="Roll a Stun Baton die")
async def senate_guard(do: Effect) -> None:
    await do.roll(do.spare_dice("05074"))


gains_color_after_setup(cards, "24097", "blue")


@cards.after("24097", odd_play.first_each_round, label="Place 1 shield")
async def merrin_wards(do: Effect) -> None:
    await do.shield(1, maybe(non_plots))


@cards.power_action("24097", cost=remove_tokens(1, "shield", non_plots.yours))
async def merrin(do: Effect) -> None:
    await do.turn(one(dice.affiliated("hero", "villain")), worth_nothing)


cards.keywords("24098", "Charm")


@cards.power_action("24098", cost=charms(1))
async def mok_shaizs_majordomo(do: Effect) -> None:
    theirs = do.as_player(do.paid.one.controller)
    if await theirs.discard(one(hand)):
        await theirs.deal(1, maybe(characters))
