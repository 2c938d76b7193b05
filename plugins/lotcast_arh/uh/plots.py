"""Unlikely Heroes: plots."""

from lotcast_duel.api import (
    CardSet,
    Effect,
    any_card,
    brought,
    characters,
    dealt_damage,
    defeated,
    dice,
    discarded,
    events,
    exhaust,
    one,
    opponent,
    remove_tokens,
    set_aside,
    setup_ends,
    spend,
    their_hand,
    this,
    you,
)
from lotcast_swd.common import bountied, vehicles

cards = CardSet()


@cards.after(
    "18025",
    discarded(any_card.opposing).from_zone("hand").cause("card"),
    ordered=False,
    label="Place 1 resource on it",
)
async def crucial_intel_gathers(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.power_action("18025", cost=remove_tokens(3, "resource", this))
async def crucial_intel(do: Effect) -> None:
    await do.gain_actions(2)


@cards.after("18039", dealt_damage(bountied).by(you), cost=exhaust(this))
async def hunt_and_eliminate(do: Effect) -> None:
    await do.discard(one(their_hand).by(opponent))


@cards.after("18092", setup_ends, cost=set_aside(this))
async def path_to_mastery(do: Effect) -> None:
    trainings = brought.upgrade.titled("Training")
    await do.play(one(trainings), on=characters.yours, discount=1)


@cards.action("18097")
async def ace_pilots(do: Effect) -> None:
    ship = await do.choose_one(vehicles.unique.costing(at_most=do.you.resources), "make elite", announce=True)
    if ship and await do.pay(set_aside(this), spend(ship.cost)):
        await do.make_elite(ship)


@cards.after("18098", defeated(characters.yours.subtype("trooper")), cost=set_aside(this))
async def the_mission_that_never_ends(do: Effect, defeat: events.Defeated) -> None:
    spares = [die for code in defeat.dice for die in do.spare_dice(code)]
    last_shots = dice.yours.among(await do.roll(spares))
    await do.resolve_many(last_shots)
    await do.remove(last_shots)
