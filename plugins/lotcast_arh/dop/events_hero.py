"""Display of Power: hero events."""

from lotcast_arh.common import REROLL, give_a_resource
from lotcast_arh.dop.words import affected_by, reroll_for_shields
from lotcast_duel.api import (
    DAMAGE,
    CardSet,
    Die,
    Effect,
    battlefield,
    characters,
    dealt_damage,
    dice,
    discard_pile,
    events,
    marked_player,
    maybe,
    one,
    remove,
    takes_action,
    up_to,
)

cards = CardSet()

cards.keyword("22048", "Renew", 1)


@cards.event("22048")
async def binary_force(do: Effect) -> None:
    def matching(die: Die) -> tuple[str, ...]:
        return tuple(do.symbols(dice.character.but(die)))

    own = dice.of(await do.activate(one(characters.yours.blue)))
    for die in await do.choose(
        maybe(own), "turn", lambda die: do.can_turn(die, matching(die)), purpose="turn"
    ):
        await do.turn(die, matching(die))


@cards.event("22049")
async def may_the_force_be_with_you(do: Effect) -> None:
    if await do.resolve(one(dice.yours.showing(REROLL))):
        await do.remove(one(affected_by(do, REROLL)))


cards.keywords("22050", "Ambush")


@cards.event("22050")
async def wield_the_force(do: Effect) -> None:
    await reroll_for_shields(do, dice)


@cards.later("22061", takes_action(marked_player), until="next_turn")
async def counterattack(do: Effect, action: events.ActionTaken) -> None:
    await do.gain_actions(1, action.subject)


@cards.event("22061")
async def reckless_advance(do: Effect) -> None:
    symbol = await do.choose_symbol()
    await do.resolve_many(dice.on(await do.activate(one(characters.yours.red))).showing(symbol))
    for them in do.you.opponents:
        await do.start(counterattack, them)


@cards.event("22062")
async def this_is_our_rebellion(do: Effect) -> None:
    for die in await do.choose(one(dice.yours.red.not_showing(*DAMAGE)), "remove", do.can_remove):
        alike = dice.theirs.showing(*do.symbols(die))
        if await do.remove(die):
            await do.remove(up_to(2, alike))


cards.only_if("22063", battlefield.yours)


@cards.event("22063")
async def vision_of_hope(do: Effect) -> None:
    if await do.remove(one(dice.opposing)) and do.any(discard_pile.copies):
        await do.heal(2, one(characters))


@cards.event("22073")
async def a_step_ahead(do: Effect) -> None:
    if do.spot(dice.with_cost):
        await do.gain(1)
    if do.spot(dice.where(lambda die: die.side.toll and die.side.toll[0] == "i")):
        await do.shield(1, one(characters))


cards.keywords("22074", "Ambush")


@cards.event("22074", cost=remove(one(dice.yours.subtype("vehicle"))))
async def asteroid_sanctuary(do: Effect) -> None:
    await do.heal(2, one(characters.yours))


@cards.event("22075")
async def fight_for_the_cause(do: Effect) -> None:
    if await give_a_resource(do):
        await do.resolve(await do.turn(maybe(dice.yours.yellow.subtype("leader")), DAMAGE), free=True)


_wronged = characters.yours.subtype("scoundrel").test(
    lambda card, do: any(
        hit.subject is card
        for them in do.you.opponents
        for hit in do.history(dealt_damage(characters).by(them), "last_turn", them)
    )
)
cards.only_if("22076", _wronged)


@cards.event("22076")
async def quite_the_mercenary(do: Effect) -> None:
    scoundrel = await do.choose_one(_wronged, "heal", purpose="heal")
    await do.heal(2, scoundrel)
    await do.turn(one(dice.on(scoundrel)))
