"""Display of Power: plots."""

from lotcast_arh.common import capital_ships, chosen_character, rerolling_opponents, sith_or_inquisitor
from lotcast_arh.dop.words import not_damage
from lotcast_duel.api import (
    DAMAGE,
    RESOURCE,
    CardSet,
    Context,
    Effect,
    ability_used,
    any_card,
    any_number,
    characters,
    dice,
    events,
    exhaust,
    has_keyword,
    modify,
    one,
    played,
    resolved,
    set_aside,
    setup_ends,
    spot,
    stats,
    supports,
    this,
    you,
)

cards = CardSet()


@cards.after(
    "22011",
    rerolling_opponents,
    may=True,
    cost=[spot(sith_or_inquisitor), exhaust(this)],
    label="Exhaust it to deal 1 damage",
)
async def shroud_of_darkness(do: Effect) -> None:
    await do.deal(1, one(characters))


@cards.action("22022", cost=set_aside(this), label="Activate your supports")
async def admirals_orders(do: Effect) -> None:
    await do.activate(any_number(supports.yours), in_order=True)


@cards.action("22022", cost=[spot(any_card.subtype("leader")), exhaust(this)], label="Reroll a support die")
async def admirals_correction(do: Effect) -> None:
    await do.reroll(one(dice.yours.support))


cards.ongoing("22082", has_keyword(chosen_character, "Guardian", number=1))


@cards.after("22082", setup_ends, label="Choose a protector")
async def the_path_finds_a_protector(do: Effect) -> None:
    do.note(
        chosen=await do.choose_one(characters.lacking("jedi"), "give Guardian", optional=True, announce=True)
    )


@cards.action("22082", cost=exhaust(this))
async def the_path(do: Effect) -> None:
    await do.heal(1, one(characters.subtype("apprentice", "jedi")))


@cards.after("22087", resolved(dice.character).by(you).once, may=True, cost=exhaust(this), label="Turn a die")
async def the_father(do: Effect, resolution: events.Resolution) -> None:
    await do.turn(one(dice.character), not_damage if resolution.symbol in DAMAGE else DAMAGE)


def _savings(do: Context) -> int:
    return min(2, do.this.count("resource"))


_launches = played(capital_ships).by(you)
cards.ongoing("22094", modify(stats.FUNDS, _launches, lambda do, play, funds: funds + _savings(do)))


@cards.before("22094", _launches, label="Withdraw resources")
async def kuat_drive_yards(do: Effect, play: events.Play) -> None:
    needed = max(0, play.cost - do.you.resources)
    if needed or await do.may("Take resources from it, and set it aside?"):
        amount = await do.choose_number("Take how many?", needed, _savings(do), default=_savings(do))
        await do.gain((await do.remove_tokens(amount, "resource", this)).amount)
        await do.set_aside(this)


@cards.after("22094", resolved(dice.red).of_kind(RESOURCE).by(you), label="Place 1 resource", ordered=False)
async def kuat_drive_yards_saves(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.after(
    "22112",
    ability_used(any_card.yours).because("power").by(you),
    may=True,
    cost=exhaust(this),
    label="Reroll",
)
async def base_of_operation(do: Effect) -> None:
    if await do.reroll(one(dice)) and do.you.has_battlefield:
        await do.shield(1, one(characters))
