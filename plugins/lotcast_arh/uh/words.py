"""Unlikely Heroes: wording that several cards share."""

from lotcast_duel.api import Context, Effect, any_card, events, one, resting_dice, this

bounty_hunters = any_card.subtype("bounty-hunter")
leaders = any_card.subtype("leader")


def in_your_pool(event: events.DuelEvent, do: Context) -> bool:
    """For a pattern's `.test`: the die was yours as the event began."""
    return event.pool is do.you


def in_an_opposing_pool(event: events.DuelEvent, do: Context) -> bool:
    return event.pool not in (None, do.you)


async def roll_this_die(do: Effect) -> None:
    await do.roll(one(resting_dice.of(this)))
