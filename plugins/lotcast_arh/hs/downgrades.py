"""High Stakes: downgrades."""

from lotcast_arh.common import one_more
from lotcast_duel.api import (
    CardSet,
    Effect,
    any_card,
    dealt_damage,
    defeated,
    discard,
    fallen,
    host,
    maybe,
    one,
    this,
    upkeep_begins,
)

cards = CardSet()

_inquisitors = any_card.subtype("inquisitor")
cards.only_if("16004", lambda do: do.spot(_inquisitors))
cards.before("16004", dealt_damage(host), ordered=False)(one_more)


@cards.after("16004", upkeep_begins, provided=lambda do: do.this.in_play)
async def no_second_chances(do: Effect) -> None:
    for victim in do.find(host):
        rebel = do.as_player(victim.owner)
        if await rebel.may_pay("discard No Second Chances to deal 5 damage", discard(this)):
            await rebel.deal(5, one(_inquisitors.character.opposing))


cards.only_if("16028", fallen.yours.unique)


@cards.after("16028", defeated(host))
async def now_its_personal(do: Effect) -> None:
    await do.ready(maybe(any_card.subtype("bounty-hunter")))
