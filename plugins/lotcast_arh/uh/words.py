"""Unlikely Heroes: wording that several cards share."""

from lotcast_duel.api import (
    CardSet,
    Context,
    Effect,
    Pattern,
    any_card,
    events,
    one,
    resting_dice,
    spend,
    this,
)

bounty_hunters = any_card.subtype("bounty-hunter")
leaders = any_card.subtype("leader")
witches = any_card.subtype("witch")


def in_your_pool(event: events.DuelEvent, do: Context) -> bool:
    """For a pattern's `.test`: the die was yours as the event began."""
    return event.pool is do.you


def in_an_opposing_pool(event: events.DuelEvent, do: Context) -> bool:
    return event.pool not in (None, do.you)


def may_buy_a_second_die(cards: CardSet, code: str, play: Pattern[events.Play]) -> None:
    @cards.after(
        code,
        play,
        provided=lambda do: do.this.in_play and not do.this.elite,
        may=True,
        cost=spend(1),
        label="Spend 1 to make it elite",
    )
    async def become_elite(do: Effect) -> None:
        await do.make_elite(do.this)


async def roll_this_die(do: Effect) -> None:
    await do.roll(one(resting_dice.of(this)))


def renewed(do: Effect) -> bool:
    """This event was played from a discard pile, by Renew or otherwise."""
    return do.playing is not None and do.playing.zone == "discard"
