"""Redemption: hero events."""

from lotcast_arh.common import give_a_resource, last_turns_attackers, team_shares_color
from lotcast_duel.api import (
    DAMAGE,
    SHIELD,
    CardSet,
    Effect,
    any_card,
    characters,
    dice,
    events,
    one,
    removed,
    spot,
    up_to,
)

cards = CardSet()


@cards.event("15042", cost=spot(characters.blue, 2))
async def force_mirage(do: Effect) -> None:
    await do.resolve(one(dice.yours.showing(SHIELD)), other_symbol=True)


@cards.event("15043")
async def force_reflexes(do: Effect) -> None:
    for measure in await do.choose(one(dice.yours.blue), "measure against", announce=True):
        await do.remove(up_to(2, dice).totalling(lambda die: die.value, at_most=measure.value + 1))


@cards.event("15044", cost=spot(characters.blue.where(lambda card: card.points >= 17)))
async def move_along(do: Effect) -> None:
    if await do.which("Exhaust a card", "Remove a die") == 0:
        await do.exhaust(one(any_card.non_unique))
    else:
        await do.remove(one(dice.non_unique))


@cards.event("15045")
async def you_will_go_to_the_dagobah_system(do: Effect) -> None:
    await do.shield(3, one(characters.yours.subtype("apprentice")))
    await do.put_into_play(do.bring("12065"))


# Not `marked`, which loses a guard that the damage defeats before the die is removed (FKEY-9).
_guarded = removed(dice).using("Guardian").test(lambda removal, do: removal.source is do.notes["guard"])


@cards.later("15055", _guarded, until="turn", repeats=True)
async def turn_the_blow_aside(do: Effect, removal: events.Removed) -> None:
    await do.deal(removal.amount, one(characters))


@cards.event("15055")
async def heroic_protector(do: Effect) -> None:
    for guard in await do.choose(
        one(characters.yours.keyword("Guardian")), "activate", do.can_activate, purpose="activate"
    ):
        await do.start(turn_the_blow_aside, guard=guard)
        await do.activate(guard)


cards.only_if("15069", team_shares_color)


@cards.event("15069")
async def lets_make_a_deal(do: Effect) -> None:
    if await give_a_resource(do):
        await do.remove(up_to(3, dice.theirs.showing(*DAMAGE)))


cards.only_if("15070", last_turns_attackers)


@cards.event("15070", cost=spot(characters.yellow))
async def rallying_cry(do: Effect) -> None:
    await do.remove(one(dice.opposing.valued(at_most=2)))
