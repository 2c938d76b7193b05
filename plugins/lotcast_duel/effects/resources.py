"""Gaining, losing and spending resources."""

from __future__ import annotations

from lotcast_duel.effects.asking import may
from lotcast_duel.effects.choosing import choose
from lotcast_duel.effects.doers import as_player
from lotcast_duel.effects.pipeline import happen
from lotcast_duel.state.objects import Player
from lotcast_duel.vocabulary import nouns
from lotcast_duel.vocabulary.context import Context
from lotcast_duel.vocabulary.done import Done
from lotcast_duel.vocabulary.events import Reason, ResourcesGained, ResourcesLost, ResourcesSpent, plural
from lotcast_duel.vocabulary.picks import ALL, Target


async def gain(do: Context, amount: int, who: Target[Player] = None, reason: Reason = "") -> Done[Player]:
    players = Done([do.you], True) if who is None else await choose(do, who, "gain resources")
    events = [ResourcesGained(do, each, amount) for each in players if amount > 0]
    for event in events:
        event.reason = reason
    gained = await happen(do, events)
    return Done(players, amount == 0 or len(gained) == len(players), sum(each.amount for each in gained))


async def lose(do: Context, amount: int, who: Target[Player], reason: Reason = "") -> Done[Player]:
    players = await choose(do, who, "lose resources")
    events = [
        ResourcesLost(do, each, amount).having(reason=reason)
        for each in players
        if each.resources and amount > 0
    ]
    lost = sum(each.amount for each in await happen(do, events))
    return Done(players, amount == ALL or lost == amount * len(players), lost)


async def spend(do: Context, amount: int, who: Player | None = None) -> Done[Player]:
    """All of it or, if there is not enough, none."""
    player = who or do.you
    if player.resources < amount:
        return Done()
    if amount > 0:
        await happen(do, [ResourcesSpent(do, player, amount)])
    return Done([player], True, amount)


async def may_spend(do: Context, amount: int, to: str, who: Player | None = None) -> bool:
    """ "You may spend N resources to ...": asked only of a player who can."""
    player = who or do.you
    question = f"Spend {plural(amount, 'resource')} to {to}?"
    return (
        player.resources >= amount
        and await may(do, question, player)
        and bool(await spend(do, amount, player))
    )


async def take(
    do: Context, amount: int, giver: Target[Player] = nouns.opponent, taker: Player | None = None
) -> Done[Player]:
    """Resources pass from one player to another (TERM-14)."""
    givers = list(await choose(do, giver, "lose resources"))
    lost = await lose(as_player(do, taker or do.you), amount, givers, "take")
    await gain(do, lost.amount, taker)
    return lost
