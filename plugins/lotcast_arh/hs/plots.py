"""High Stakes: plots."""

from lotcast_duel.api import (
    MELEE,
    CardSet,
    Effect,
    characters,
    claims,
    damage_lands,
    dice,
    events,
    exhaust,
    increase,
    maybe,
    one,
    players,
    remove,
    setup_ends,
    stats,
    that_card,
    this,
    you,
)

cards = CardSet()


@cards.before("16045", damage_lands(characters.yours.named("Grogu")), when=this.ready)
async def protect_the_child(do: Effect, hit: events.Taken) -> None:
    guards = characters.yours.but(that_card)
    if do.any(guards) and await do.may_pay(
        f"exhaust this plot to spare Grogu {hit.amount} damage", exhaust(this)
    ):
        do.redirect(await do.choose_one(guards, "take it instead", purpose="damage"))


@cards.after("16072", claims(you), may=True, cost=remove(one(dice.yours)), label="Remove a die to deal 2")
async def stay_ahead(do: Effect) -> None:
    await do.deal(2, one(characters))


@cards.action("16081")
async def lightsaber_ignition(do: Effect) -> None:
    die = await do.reroll(one(dice.yours.blue))
    await do.resolve(maybe(dice.among(die).showing(MELEE)), bonus=2)
    await do.set_aside(this)


@cards.after("16090", setup_ends)
async def fortified_position(do: Effect) -> None:
    await do.shield(1, one(characters))


cards.ongoing("16101", increase(stats.STARTING_RESOURCES, players, 1))
