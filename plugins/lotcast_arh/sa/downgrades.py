"""Seeking Answers: downgrades."""

from lotcast_arh.common import witches
from lotcast_duel.api import (
    CardSet,
    Effect,
    activated,
    any_card,
    dice,
    events,
    hand,
    host,
    one,
    opponents,
    resolved,
)
from lotcast_swd.common import discard_this

cards = CardSet()

cards.whenever("21006", lambda do: not do.any(witches.yours))(discard_this)


@cards.after("21006", resolved(dice.of(host)))
async def poison_dart(do: Effect) -> None:
    await do.deal(1, host)


cards.only_if("21033", lambda do: do.spot(any_card.subtype("bounty-hunter")))


@cards.after("21033", activated(host).by(opponents), may=True, label="Force a discard")
async def most_wanted(do: Effect, activation: events.Activated) -> None:
    await do.as_player(activation.by).discard(one(hand))
