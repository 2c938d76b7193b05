"""Unlikely Heroes: supports."""

from lotcast_arh.common import leaders, may_buy_a_second_die, roll_this_die
from lotcast_duel.api import (
    DAMAGE,
    INDIRECT,
    SHIELD,
    CardSet,
    Die,
    Effect,
    activated,
    at_random,
    characters,
    damaged_as_character,
    deck,
    dice,
    discard,
    discard_pile,
    exactly,
    exhaust,
    hand,
    linked,
    maybe,
    one,
    played,
    players,
    remove,
    removed,
    resolved,
    resting_dice,
    spend,
    spot,
    their_hand,
    this,
    this_die,
    turned,
    x_equals,
    you,
)
from lotcast_swd.common import diceless, discard_this, in_an_opposing_pool, in_your_pool, mods, pilots_of

cards = CardSet()


@cards.power_action("18009")
async def asajjs_starfighter(do: Effect) -> None:
    await do.roll(one(resting_dice.of(do.spotted(characters.named("Asajj Ventress")))))


@cards.after(
    "18010",
    turned(dice).by(you).test(in_an_opposing_pool),
    removed(dice).by(you).test(in_an_opposing_pool),
    ordered=False,
    label="Place 1 resource on it",
)
async def force_concealment_grows(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.action("18010")
async def force_concealment(do: Effect) -> None:
    saved = min(3, do.this.count("resource"))
    if await do.discard(this):
        await do.play(one((hand.subtype("ability") | hand.event).blue), discount=saved)


cards.power_action("18026", cost=spot(leaders))(roll_this_die)


@cards.action("18027", cost=exhaust(this))
async def separatist_supply_ship(do: Effect) -> None:
    await do.play(one(discard_pile.red.support.but(diceless)), discount=1)


@cards.power_action("18028")
async def tactical_droid(do: Effect) -> None:
    shown = {die: die.symbol for die in do.find(dice.yours)}
    if die := await do.resolve(one(dice.yours.with_any_cost)):
        await do.turn(one(dice.yours), lambda side: side.symbol != shown[die.one])


@cards.after(
    "18040",
    removed(dice).by(you).test(in_your_pool).once,
    may=True,
    cost=spot(characters.yellow),
    label="Deal 1 indirect damage",
)
async def black_stall_station(do: Effect) -> None:
    await do.deal_indirect(1)


cards.keywords("18041", "Ambush")


@cards.after("18041", activated(this))
async def gauntlet_fighter(do: Effect) -> None:
    both_rolled = do.count(dice.yours.of(this)) > 1
    if await do.remove(maybe(dice.yours if both_rolled else dice.yours.other)):
        await do.resolve(one(this_die.yours))


cards.inherent("18045", x_equals(lambda do: min(3, do.you.resources)))


@cards.after("18057", linked("piloting", characters).on(this), limit="round")
async def plo_koons_starfighter(do: Effect) -> None:
    await do.shield(1, maybe(characters if do.any(pilots_of(this).named("Plo Koon")) else characters.red))


@cards.power_action("18067", label="Resolve and reroll its die")
async def at_te_advances(do: Effect) -> None:
    await do.resolve(one(this_die.yours), reroll=True)


@cards.special("18067")
async def at_te(do: Effect) -> None:
    await do.deal(1, characters.theirs)


@cards.after("18068", activated(this))
async def the_bad_batch(do: Effect) -> None:
    modes = {
        "Roll a Clone Trooper die": lambda: do.roll(do.spare_dice("05038")),
        "Roll a Rebel Engineer die": lambda: do.roll(do.spare_dice("08075")),
    }
    await do.either(modes)
    if do.spot(leaders) and await do.may("Roll another die?"):
        await do.either(modes)


@cards.after(
    "18079",
    activated(characters.colored("blue", "red")).by(you),
    provided=this.ready,
    may=True,
    label="Activate it",
)
async def defiant_uprising(do: Effect) -> None:
    await do.activate(this)


cards.whenever("18080", this.having(2, "damage"))(discard_this)


@cards.action("18080", cost=[spot(characters.blue), exhaust(this)])
async def mandalorian_vault(do: Effect) -> None:
    await do.place_tokens(1, "damage", this)
    await do.remove(one(dice.character))


@cards.action("18081", cost=exhaust(this))
async def new_base(do: Effect) -> None:
    def symbols_for(die: Die) -> tuple[str, ...]:
        return tuple(do.symbols(dice.modifier.but(die)))

    for die in await do.choose(
        one(dice), "turn", lambda die: do.can_turn(die, symbols_for(die)), purpose="turn"
    ):
        await do.turn(die, symbols_for(die))


cards.ongoing("18082", damaged_as_character(INDIRECT, health=3))
cards.whenever("18082", this.having(3, "damage"))(discard_this)


@cards.before("18083", activated(this).using("Piloting"), may=True, label="Search for a mod")
async def xs_freighter_refits(do: Effect) -> None:
    await do.play(maybe(deck.subtype("mod")), on=this, discount=1)
    do.shuffle()


@cards.special("18083")
async def xs_freighter(do: Effect) -> None:
    await do.roll(one(resting_dice.of(mods.on(this))))


may_buy_a_second_die(cards, "18086", played(this))


@cards.special("18086")
async def bb8(do: Effect) -> None:
    await do.draw(1)


@cards.after(
    "18099",
    resolved(this_die).by(you).of_kind(*DAMAGE),
    may=True,
    cost=spend(1),
    label="Spend 1 to remove a die",
)
async def security_droid(do: Effect) -> None:
    await do.remove(one(dice.showing(*DAMAGE)))


@cards.power_action("18112", cost=remove(one(dice.yours.showing(SHIELD))))
async def gozanti_cruiser(do: Effect) -> None:
    await do.discard(at_random(1, their_hand))


@cards.before("18113", activated(this))
async def z95(do: Effect) -> None:
    await do.deal_indirect(1, you)


@cards.action("18113", users=players, cost=discard(exactly(2, hand)), label="Discard 2 cards to take it")
async def z95_changes_hands(do: Effect) -> None:
    await do.take_control(this)
