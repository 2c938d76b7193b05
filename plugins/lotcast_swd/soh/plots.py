"""Spark of Hope: plots."""

from lotcast_duel.api import (
    CardSet,
    Effect,
    activated,
    any_card,
    building,
    characters,
    dice,
    events,
    exhaust,
    hands_drawn,
    has_subtype,
    one,
    remove,
    spend,
    spot,
    this,
)
from lotcast_swd.common import bounties

cards = CardSet()

cards.ongoing("11015", has_subtype(characters.opposing, "jedi"))


@cards.before("11015", hands_drawn)
async def order_66(do: Effect) -> None:
    copies = await do.choose_number("Shuffle in how many copies of Execute Order 66?", 0, 4)
    await do.to_deck(do.bring("11027", copies), in_order=False)


_companions = spot(any_card.named("R2-D2", "C-3PO"), 2) | spend(1)


@cards.after("11111", activated(characters.yours), provided=this.ready)
async def fateful_companions(do: Effect, activation: events.Activated) -> None:
    character = activation.subject
    if await do.may_pay(
        f"exhaust this plot to repeat {character.name}'s ability", exhaust(this), _companions
    ):
        await do.trigger(character, activation)


cards.building("11119", building.each_character(name=("Kylo Ren", "Rey")))
cards.building("11119", building.mixed_team())
cards.building("11119", building.cannot_include(color="gray"))


@cards.action("11149", cost=[exhaust(this), remove(one(dice.yours.subtype("bounty-hunter")))])
async def any_means_necessary(do: Effect) -> None:
    victim = await do.choose(one(characters), "deal unblockable damage to", purpose="damage")
    await do.deal(2 if do.count(bounties.on(victim)) >= 3 else 1, victim, unblockable=True)
