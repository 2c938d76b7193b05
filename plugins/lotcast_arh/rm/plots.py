"""Redemption: plots."""

from lotcast_arh.common import give_a_resource
from lotcast_arh.rm.words import opponent_drained
from lotcast_duel.api import (
    DAMAGE,
    SHIELD,
    CardSet,
    Effect,
    any_card,
    battlefield,
    characters,
    control_taken,
    dice,
    events,
    exhaust,
    hands_drawn,
    one,
    played,
    remove,
    round_ends,
    set_aside,
    spend,
    this,
    you,
)
from lotcast_swd.common import add_to_team

cards = CardSet()


@cards.before("15021", round_ends, label="Place 1 damage")
async def relentless_advance_marches(do: Effect) -> None:
    await do.place_tokens(1, "damage", this)


@cards.after("15021", control_taken(battlefield).by(you), label="Place 1 damage")
async def relentless_advance_gains_ground(do: Effect) -> None:
    await do.place_tokens(1, "damage", this)


@cards.action("15021")
async def relentless_advance(do: Effect) -> None:
    amount = await do.choose_number("Remove how much damage?", 0, do.this.damage, default=do.this.damage)
    await do.deal_indirect((await do.remove_tokens(amount, "damage", this)).amount)


@cards.action("15046", cost=[remove(one(dice.yours.showing(SHIELD))), exhaust(this)])
async def the_jedi_code(do: Effect) -> None:
    await do.remove(one(dice.opposing.showing(*DAMAGE)))


@cards.after("15071", played(any_card.subtype("trap")).by(you), label="Place 1 resource")
async def sound_the_horn_counts_a_trap(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.action("15071", when=this.having(3, "resource"), cost=[set_aside(this), spend(3)])
async def sound_the_horn(do: Effect) -> None:
    await do.place_tokens(3, "damage", await add_to_team(do, "11095", 4))


@cards.action("15083", cost=set_aside(this))
async def extra_firepower(do: Effect) -> None:
    await do.resolve_many(dice.yours, 2, bonus=1)


@cards.after("15092A", opponent_drained)
async def the_ultimate_heist(do: Effect, loss: events.ResourcesLost) -> None:
    if do.this.type == "plot":  # An earlier loss in the queue may have flipped it.
        await do.place_tokens(loss.amount, "resource", this)
        if do.this.count("resource") >= 4:
            for pirate in await do.choose(
                one(do.spotted(characters.subtype("pirate"))), "promote", purpose="host"
            ):
                await do.flip(do.this, on=pirate)


@cards.power_action("15092B", label="Take 1 resource")
async def master_of_pirates_plunders(do: Effect) -> None:
    await do.take(1)


@cards.special("15092B")
async def master_of_pirates(do: Effect) -> None:
    if await give_a_resource(do):
        await do.resolve(one(dice))
        await do.gain_actions(1)


@cards.before("15101", hands_drawn, ordered=False)
async def death_of_ct4040(do: Effect) -> None:
    await do.set_aside(this)
