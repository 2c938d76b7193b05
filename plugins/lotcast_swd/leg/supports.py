"""Legacies: supports."""

from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    INDIRECT,
    RANGED,
    SHIELD,
    CardSet,
    Effect,
    activated,
    any_card,
    battlefield,
    characters,
    deck_of,
    dice,
    discarded,
    events,
    exhaust,
    fix,
    increase,
    may_resolve_as,
    maybe,
    modify,
    one,
    played,
    players,
    remove,
    resolved,
    rolled,
    several,
    spend,
    stats,
    supports,
    their_hand,
    this,
    this_die,
    top,
    up_to,
    you,
)
from lotcast_swd.common import add_to_team, discard_this, stock_or_take

cards = CardSet()


@cards.special("05005")
async def kylo_rens_starfighter(do: Effect) -> None:
    color = await do.choose_color()
    seen = await do.reveal(their_hand)
    await do.deal_indirect(sum(card.color == color for card in seen))


@cards.special("05014")
async def separatist_landing_craft(do: Effect) -> None:
    if await do.spend(2):
        await add_to_team(do, "05009")
    await do.discard(this)


@cards.after("05023", activated(this))
async def ark_angel(do: Effect) -> None:
    await do.activate(up_to(2, supports.yours.other), in_order=True)


@cards.after("05024", activated(this), label="BT-1")
async def bt_1(do: Effect) -> None:
    if await do.deal_indirect(1, you):
        await do.deal_indirect(1)


@cards.power_action("05025")
async def slave_i(do: Effect) -> None:
    if die := await do.reroll(one(dice.yours.yellow)):
        await do.remove(maybe(dice.opposing.valued(die.amount)))


@cards.special("05028")
async def bb_9e(do: Effect) -> None:
    await do.reroll(one(dice.opposing))
    do.reroll_instead()


@cards.action("05034", cost=remove(one(dice.of(this) | dice.yours.showing(SHIELD))))
async def eta_2_interceptor(do: Effect) -> None:
    await do.exhaust(one(supports))


@cards.special("05035")
async def r2_d2(do: Effect) -> None:
    await do.draw(1)
    await do.turn(maybe(dice.yours))


cards.ongoing("05042", may_resolve_as(this_die.showing(INDIRECT), RANGED), when=battlefield.yours)


@cards.after("05043", resolved(this_die))
async def resistance_bomber(do: Effect) -> None:
    await do.place_tokens(1, "damage", this)


for code in ("05043", "05115", "05145"):
    cards.whenever(code, this.having(3, "damage"))(discard_this)


@cards.power_action("05051", cost=spend(1))
async def runaway_boomas(do: Effect) -> None:
    await do.roll(do.spare_dice("05051"))


@cards.after("05052", activated(this))
async def millennium_falcon(do: Effect) -> None:
    await do.activate(maybe(characters.yours))


@cards.special("05055")
async def republic_cruiser(do: Effect) -> None:
    if await do.which("2 shields to a unique character", "1 shield to each of your unique ones") == 0:
        await do.shield(2, one(characters.unique))
    else:
        await do.shield(1, characters.yours.unique)


@cards.after("05060", activated(this), may=True, label="Take the battlefield")
async def ground_battalion(do: Effect) -> None:
    await do.take_control(battlefield)


cards.only_if("05061", battlefield.yours)


@cards.special("05066")
async def pirate_speeder_tank(do: Effect) -> None:
    await do.deal(2, one(characters))
    await do.shield(2, one(characters))
    await do.gain_actions()


@cards.after("05070", played(this), label="Start with 2 damage")
async def modified_hwk_290(do: Effect) -> None:
    await do.place_tokens(2, "damage", this)


@cards.after("05070", activated(this))
async def take_indirect_damage(do: Effect) -> None:
    await do.deal_indirect(do.this.damage, you)


@cards.after(
    "05083",
    rolled(dice.character.showing(BLANK)),
    may=True,
    cost=exhaust(this),
    label="Reveal a card to punish the blank",
)
async def nightsister_coven(do: Effect, roll: events.Rolled) -> None:
    player = await do.choose_one(players, "reveal the top card of")
    if (await do.reveal(top(1, deck_of(player)))).amount % 2:
        await do.deal(1, roll.subject.card)


@cards.action("05091", cost=exhaust(this))
async def command_bridge(do: Effect) -> None:
    await do.activate(several(2, characters.yours.non_unique), in_order=True)


cards.ongoing("05106", increase(stats.SHIELD_LIMIT, characters.yours.blue, 1))


@cards.action("05107", cost=exhaust(this))
async def yodas_hut(do: Effect) -> None:
    guest = await do.shield(1, one(characters))
    if do.any(characters.among(guest).having(3, "shield")):
        await do.gain(1)


@cards.action("05115", cost=exhaust(this))
async def suppression_field(do: Effect) -> None:
    gone = await do.remove(one(dice.showing(*DAMAGE)))
    await do.place_tokens(gone.amount, "damage", this)


cards.ongoing("05122", increase(stats.INCOME, players, 1))


@cards.action("05134", cost=exhaust(this))
async def perseverance(do: Effect) -> None:
    if die := await do.reroll(one(dice.yours)):
        await do.reroll(maybe(die))


cards.ongoing(
    "05145",
    modify(stats.ASSIGNABLE, you, lambda do, player, usual: [*usual, do.this]),
    fix(stats.HEALTH, this, 3),
)


@cards.action("05146", cost=exhaust(this))
async def cover_team(do: Effect) -> None:
    await do.resolve(one(dice.yours.showing(INDIRECT)), bonus=1)


@cards.action("05163", cost=exhaust(this))
async def backup_specialist(do: Effect) -> None:
    await do.reroll(up_to(2, dice.yours))


@cards.action("05164", cost=exhaust(this))
async def remote_stockpile(do: Effect) -> None:
    await stock_or_take(do, 1)


@cards.after(
    "05165",
    discarded(any_card.opposing).from_zone("deck").by(you).once,
    may=True,
    cost=exhaust(this),
    label="Gain a resource",
)
async def scrap_heap(do: Effect) -> None:
    await do.gain(1)
