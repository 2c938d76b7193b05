"""Display of Power: downgrades."""

from lotcast_duel.api import (
    FOCUS,
    CardSet,
    Context,
    Effect,
    any_card,
    characters,
    controller_of,
    defeated,
    dice,
    events,
    exhaust,
    host,
    maybe,
    modify,
    one,
    played,
    remove,
    resolved,
    stats,
    this,
    this_die,
    up_to,
)

cards = CardSet()

cards.only_if("22005", lambda do: do.spot(characters.blue))


def _turns_their_dice(do: Context, plan: events.Resolution, _: events.Resolution) -> events.Resolution:
    if plan.effect is None and plan.subject.symbol == FOCUS:
        plan.effect = lambda do, plan: do.turn(up_to(plan.amount, dice.controlled_by(controller_of(host))))
    return plan


cards.inherent("22005", modify(stats.TERMS, resolved(this_die).of_kind(FOCUS), _turns_their_dice))

cards.only_if("22035", lambda do: do.spot(characters.yellow))


@cards.after("22035", defeated(host), label="Resolve a die")
async def no_witnesses(do: Effect) -> None:
    await do.resolve(maybe(dice.yours), bonus=2)


cards.only_if("22102", lambda do: do.spot(any_card.subtype("bounty-hunter")))


@cards.after(
    "22102",
    played(any_card.affiliated("neutral")).by(controller_of(host)),
    may=True,
    cost=[exhaust(this), remove(one(dice.yours))],
    label="Remove a die to deal 2 damage",
)
async def public_enemy(do: Effect) -> None:
    await do.deal(2, host)
