"""Kite Pirates: ranged damage from the air, and several actions in a row."""

from lotcast_duel.api import (
    RANGED,
    CardSet,
    Context,
    Effect,
    Side,
    action_phase_ends,
    activated,
    any_card,
    change_sides,
    dice,
    exhaust,
    has_keyword,
    host,
    maybe,
    one,
    played,
    resolves,
    this,
    this_die,
    you,
)
from lotcast_starter.scripts.words import enemies

cards = CardSet()

cards.keywords("dusk-18", "Flying")


@cards.after("dusk-18", played(any_card.keyword("Ambush")).by(you))
async def juniper_gale(do: Effect) -> None:
    await do.deal(1, one(enemies))


cards.keywords("dusk-19", "Flying")


@cards.claim("dusk-20")
async def cloud_market(do: Effect) -> None:
    await do.gain(1)


cards.keywords("dusk-21", "Ambush")

cards.keywords("dusk-22", "Redeploy")

cards.inherent("dusk-23", resolves(this_die, unblockable=True, as_modifier=False))

cards.ongoing("dusk-24", has_keyword(host, "Flying"))


@cards.after("dusk-24", activated(host))
async def silk_wings(do: Effect) -> None:
    await do.reroll(maybe(dice.yours))


cards.keywords("dusk-25", "Flying")


@cards.special("dusk-25")
async def thieving_magpie(do: Effect) -> None:
    await do.take(1)
    await do.draw(1)


cards.keywords("dusk-26", "Flying")


@cards.special("dusk-26")
async def the_merry_gannet(do: Effect) -> None:
    await do.deal(1, enemies)


@cards.action("dusk-27", cost=exhaust(this))
async def lookout_balloon(do: Effect) -> None:
    await do.reroll(one(dice.yours))


cards.keywords("dusk-28", "Ambush")


@cards.event("dusk-28")
async def tailwind(do: Effect) -> None:
    await do.draw(1)


cards.keywords("dusk-29", "Ambush")


@cards.event("dusk-29")
async def out_of_the_clouds(do: Effect) -> None:
    await do.turn(one(dice.yours), RANGED)


cards.keywords("dusk-30", "Ambush")


@cards.event("dusk-30")
async def cut_the_rigging(do: Effect) -> None:
    await do.remove(one(dice.opposing.valued(at_most=2)))


@cards.event("dusk-31")
async def light_fingers(do: Effect) -> None:
    await do.take(1)


def _stronger_if_ranged(do: Context, side: Side) -> Side:
    return side._replace(value=side.value + 1) if side.symbol == RANGED else side


volley = cards.lasting("dusk-32", "volley", change_sides(dice.yours, _stronger_if_ranged), until="round")


@cards.event("dusk-32")
async def full_volley(do: Effect) -> None:
    await do.start(volley)


@cards.later("dusk-33", action_phase_ends)
async def the_keg_explodes(do: Effect) -> None:
    await do.deal_indirect(3)


@cards.event("dusk-33")
async def slow_fuse(do: Effect) -> None:
    await do.start(the_keg_explodes)
