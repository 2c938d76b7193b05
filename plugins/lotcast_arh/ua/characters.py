"""Uncharted Alliances: characters."""

from lotcast_arh.common import roll_this_die
from lotcast_arh.ua.words import creatures, partisans
from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    FOCUS,
    CardSet,
    Effect,
    activated,
    characters,
    defeated,
    dice,
    events,
    may_resolve_as,
    one,
    remove_tokens,
    resolved,
    resting_dice,
    supports,
    this,
    this_die,
    values_increased,
    you,
)
from lotcast_swd.common import bountied, bounties, hand_or_discard_pile

cards = CardSet()

cards.ongoing("25001", values_increased(dice.of(this), 1, showing=DAMAGE), when=this.having(4, "damage"))


@cards.power_action("25001")
async def seventh_sister(do: Effect) -> None:
    if await do.deal(1, this):
        await do.turn(one(dice.character), BLANK)


_forces = supports.subtype("trooper", "vehicle")


@cards.after(
    "25005",
    resolved(dice.of(_forces)).by(you),
    provided=lambda do: do.die and do.die.card.damage,
    label="Deal 1 damage",
)
async def general_veers_presses_on(do: Effect) -> None:
    await do.deal(1, one(characters))


@cards.power_action("25005")
async def general_veers(do: Effect) -> None:
    await do.place_tokens(1, "damage", one(_forces))


@cards.after("25009", defeated(bountied), label="Heal")
async def boba_fett_collects(do: Effect, defeat: events.Defeated) -> None:
    await do.heal(do.count(bounties.among(defeat.carried)), this)


@cards.power_action("25009")
async def boba_fett(do: Effect) -> None:
    if await do.play(one(hand_or_discard_pile.subtype("bounty"))):
        await roll_this_die(do)


@cards.after("25015", activated(this), may=True)
async def ezra_bridger(do: Effect) -> None:
    await do.either(
        {
            "Activate a creature": lambda: do.activate(one(creatures.yours)),
            "Move 1 damage": lambda: do.move_tokens(1, "damage", one(characters.damaged), one(characters)),
            "Reroll a die": lambda: do.reroll(one(dice)),
        },
        2,
    )


cards.inherent("25019", may_resolve_as(this_die.valued(1), FOCUS))


@cards.power_action("25019")
async def leia_organa(do: Effect) -> None:
    await do.resolve(one(dice.yours.red.valued(1)), keep=True)


@cards.after("25023", activated(partisans).by(you), may=True, label="Place 1 resource on him")
async def saw_gerrera_recruits(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.special("25023")
async def saw_gerrera(do: Effect) -> None:
    if await do.deal_indirect(min(4, do.this.count("resource"))) and await do.may_pay(
        "remove 2 resources to roll a partisan die", remove_tokens(2, "resource", this)
    ):
        await do.roll(one(resting_dice.yours.subtype("partisan")))
