"""Uncharted Alliances: supports."""

from math import ceil

from lotcast_arh.common import characters_with_dice_in_a_pool
from lotcast_arh.ua.words import creatures, partisans
from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    CardSet,
    Effect,
    activated,
    any_card,
    characters,
    claims,
    defeated,
    dice,
    discard,
    discard_pile_of,
    exactly,
    fix,
    hand,
    maybe,
    one,
    opponents,
    played,
    players,
    removed,
    resolved,
    rolled,
    set_aside,
    several,
    spend,
    spot,
    stats,
    supports,
    that_die,
    that_player,
    this,
    this_die,
    up_to,
    you,
)
from lotcast_swd.common import bountied, spot_any_number

cards = CardSet()

cards.keywords("25003", "Ambush")


@cards.after("25003", activated(this), provided=lambda do: not do.you.has_battlefield)
async def fyrnock(do: Effect) -> None:
    await do.deal(1, one(characters.yours))


@cards.enters_play("25007")
async def at_st_arrives(do: Effect) -> None:
    await do.place_tokens(2, "damage", this)


@cards.special("25007")
async def at_st(do: Effect) -> None:
    await do.place_tokens(1, "damage", one(supports))
    await do.deal(do.this.damage, characters.theirs)


@cards.after("25008", activated(this))
async def wampa(do: Effect) -> None:
    await do.deal(1, one(characters_with_dice_in_a_pool))


@cards.after("25012", defeated(characters.opposing), provided=this.exhausted, may=True, label="Ready it")
async def rancor_feeds(do: Effect) -> None:
    await do.ready(this)


@cards.power_action("25012")
async def rancor(do: Effect) -> None:
    if (die := await do.reroll(this_die)) and die.one.symbol in DAMAGE:
        await do.deal(2, one(characters))


@cards.after("25013", activated(bountied).by(opponents))
async def slave_i(do: Effect) -> None:
    await do.activate(maybe(this))
    if do.spot(any_card.named("Boba Fett", "Jango Fett")):
        await do.reroll(up_to(2, dice))


cards.keywords("25014", "Ambush")


@cards.after("25014", played(this), may=True, label="Deal indirect damage")
async def krykna(do: Effect) -> None:
    await do.deal_indirect(len(do.spotted(any_card.named("Krykna"))))


async def activate_this(do: Effect) -> None:
    await do.activate(this)


_c3po = any_card.named("C-3PO")
cards.after("25018", activated(_c3po).by(you), provided=this.ready, may=True)(activate_this)


@cards.after("25018", activated(this), cost=spot(_c3po), label="Move a shield")
async def r2d2(do: Effect) -> None:
    await do.move_tokens(1, "shield", maybe(characters.opposing.shielded), one(characters.yours))


@cards.after("25021", activated(this), cost=spot(any_card.named("R2-D2")))
async def c3po(do: Effect) -> None:
    if await do.shield(1, maybe(characters.opposing)):
        await do.turn(this_die)


@cards.after("25022", activated(this), label="Activate a character")
async def tauntaun_carries(do: Effect) -> None:
    await do.activate(maybe(characters.yours))


@cards.after("25022", resolved(this_die.valued(1)).by(you), label="Heal 1 damage")
async def tauntaun(do: Effect) -> None:
    await do.heal(1, maybe(characters))


@cards.action("25025", users=players, cost=spend(2), label="Spend 2 to take it")
async def insurgent_spy_changes_hands(do: Effect) -> None:
    await do.take_control(this)


_equal_costs = exactly(2, discard_pile_of(players)).same(lambda card: (card.owner, card.cost))


@cards.power_action("25025", label="Discard a card to deal damage")
async def insurgent_spy(do: Effect) -> None:
    if await do.discard(one(hand)) and await do.pay(set_aside(_equal_costs)):
        await do.deal_indirect(3)


@cards.after("25026", claims(opponents), may=True, cost=discard(this), label="Deal 2 indirect damage")
async def moroff_makes_a_stand(do: Effect) -> None:
    await do.deal_indirect(2, that_player)


@cards.special("25026")
async def moroff(do: Effect) -> None:
    await do.deal_indirect(await spot_any_number(do, partisans))


cards.ongoing("25027", fix(stats.ACTIVATABLE, this, True))


@cards.action("25027", cost=discard(this))
async def porg(do: Effect) -> None:
    await do.heal(1, several(2 if do.spot(creatures.other) else 1, characters))


cards.after("25028", rolled(dice.valued(1)).once, provided=this.ready, may=True)(activate_this)


@cards.special("25028")
async def rebel_airspeeder(do: Effect) -> None:
    await do.deal_indirect(min(5, do.count(dice.valued(1))))


@cards.after("25029", removed(this_die).by(opponents))
async def bendu(do: Effect) -> None:
    await do.put_in_pool(that_die, BLANK)


@cards.power_action("25032", cost=spend(2))
async def the_zillo_beast(do: Effect) -> None:
    if len(do.this.dice) < 3:
        await do.gain_dice(do.this, [do.this.code])


@cards.after("25033", activated(this))
async def krayt_dragon(do: Effect) -> None:
    if die := await do.choose_one(dice.of(this), "halve the value of"):
        await do.deal_indirect(ceil(die.value / 2))


@cards.after("25033", removed(this_die), label="Deal 3 indirect damage")
async def krayt_dragon_thrashes(do: Effect) -> None:
    await do.deal_indirect(3)
