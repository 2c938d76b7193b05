"""The set's cards that lead a mechanic of their own."""

from lotcast_duel.api import (
    SPECIAL,
    CardSet,
    Effect,
    Side,
    activated,
    any_card,
    characters,
    damaged_as_character,
    dice,
    events,
    exhaust,
    host,
    maybe,
    one,
    opponents,
    remove,
    resolved,
    supports,
    takes_action,
    this,
    this_die,
    you,
)
from lotcast_swd.common import discard_this

cards = CardSet()


cards.keyword("25011", "Guardian", 1)
cards.ongoing("25011", damaged_as_character(health=3))
cards.whenever("25011", this.having(3, "damage"))(discard_this)

cards.whenever("25017", any_card.yours.named("Kanan Jarrus"))(discard_this)


@cards.before("25017", takes_action(you), when=this_die.where(lambda die: die.pool))
async def dume(do: Effect) -> None:
    await do.resolve(maybe(this_die))


cards.keywords("25030", "Ambush")


@cards.special("25030")
async def omi(do: Effect) -> None:
    done: list[Side] = []
    while await do.resolve_side(do.this, lambda side: side.symbol != SPECIAL and side not in done):
        done.append(do.resolved[0].side)


@cards.after("25031", activated(characters).by(opponents), label="Defect")
async def defect(do: Effect, event: events.Activated) -> None:
    await do.roll(this_die, into=event.by)


@cards.power_action("25031", cost=remove(this_die.opposing))
async def bodhi_rook(do: Effect) -> None:
    await do.remove(one(dice.showing(do.paid.one.symbol)))


cards.keyword("25038", "Modify", supports.yours.subtype("creature"))
cards.keyword("25038", "Renew", 0)


@cards.after("25038", resolved(dice.of(host)).by(you), may=True, cost=exhaust(this))
async def tamed(do: Effect) -> None:
    await do.reroll(one(dice))
