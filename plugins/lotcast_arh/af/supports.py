"""Awaiting Fate: supports."""

from lotcast_arh.af.words import gain_a_die_of_the_fallen, non_plots, odd_play, own_rolls, worth_nothing
from lotcast_arh.common import resolving, roll_this_die
from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    DISRUPT,
    MELEE,
    RANGED,
    CardSet,
    Effect,
    activated,
    any_card,
    at_random,
    characters,
    deck_of,
    defeated,
    dice,
    exhaust,
    has_keyword,
    linked,
    maybe,
    one,
    played,
    players,
    remove_tokens,
    rerolled,
    resolved,
    rolled,
    spot,
    supports,
    that_die,
    their_hand,
    this,
    this_die,
    top,
    up_to,
    you,
)
from lotcast_swd.common import curses, discard_this, hand_or_discard_pile

cards = CardSet()


def _enters_with_shields(code: str, count: int) -> None:
    @cards.enters_play(code)
    async def stock_shields(do: Effect) -> None:
        await do.place_tokens(count, "shield", this)


@cards.after("24011", odd_play, may=True, cost=exhaust(this), label="Heal 1 damage")
async def great_mothers(do: Effect) -> None:
    await do.heal(1, one(characters))


@cards.after("24011", played(curses).by(you), provided=this.exhausted, may=True, label="Ready them")
async def great_mothers_ready(do: Effect) -> None:
    await do.ready(this)


@cards.after("24012", resolved(dice).by(you).of_kind(MELEE), ordered=False)
async def power_grows(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.action("24012")
async def power(do: Effect) -> None:
    weaker = dice.valued(at_most=do.this.count("resource") - 1)
    if await do.discard(this):
        await do.remove(one(weaker))


@cards.after("24013", linked("piloting", characters.named("Shin Hati")).on(this), label="Turn a die to 0")
async def rp82_fiend_fighter_piloted(do: Effect) -> None:
    await do.turn(maybe(dice.character), worth_nothing)


@cards.special("24013")
async def rp82_fiend_fighter(do: Effect) -> None:
    await do.deal(3 if do.any(dice.showing(BLANK)) else 2, one(characters))


@cards.after(
    "24024", activated(this).where(lambda event: own_rolls(event).isdisjoint(DAMAGE)), label="Discard a card"
)
async def chimaera_looms(do: Effect) -> None:
    await do.discard(at_random(1, their_hand))


@cards.power_action("24024")
async def chimaera(do: Effect) -> None:
    owners = players if do.spot(any_card.named("Thrawn")) else you
    shown = await do.reveal(top(1, deck_of(await do.choose_one(owners, "reveal the top card of"))))
    await do.play(maybe(any_card.among(shown)))


cards.after("24025", defeated(characters.yours.subtype("trooper")), label="Gain its die")(
    gain_a_die_of_the_fallen
)


@cards.after("24037", activated(this), label="Activate another card")
async def cumulus_class_corsair_leads(do: Effect) -> None:
    await do.activate(maybe(any_card.yours.subtype("pirate", "scoundrel", "vehicle")))


@cards.power_action("24037")
async def cumulus_class_corsair(do: Effect) -> None:
    await do.roll(do.spare_dice("24038"))


cards.keywords("24038", "Ambush")


@cards.power_action("24038", cost=resolving(dice.yours.showing(DISRUPT)))
async def pirate_snub_fighter(do: Effect) -> None:
    await do.turn(one(dice))


@cards.power_action("24039", cost=spot(any_card.named("4-LOM")), label="Ready him")
async def zuckuss_readies(do: Effect) -> None:
    await do.ready(this)


@cards.special("24039")
async def zuckuss(do: Effect) -> None:
    if await do.which("Gain 1 resource", "Deal damage") == 0:
        await do.gain(1)
    elif quarry := await do.choose_one(characters, "deal damage to", purpose="damage"):
        await do.deal(len(quarry.downgrades), quarry)


cards.ongoing("24053", has_keyword(characters.yours.named("Ahsoka Tano", "Professor Huyang"), "Piloting"))


@cards.special("24053")
async def t6_jedi_shuttle(do: Effect) -> None:
    if await do.which("Heal 1 damage", "Play a lightsaber") == 0:
        await do.heal(1, one(characters))
    else:
        await do.play(one(hand_or_discard_pile.titled("Lightsaber")), discount=1)


cards.keywords("24064", "Ambush")


cards.power_action("24064", cost=spot(any_card.copies), label="A-Wing")(roll_this_die)


@cards.power_action("24065")
async def hammerhead_corvette(do: Effect) -> None:
    if await do.discard(this):
        if await do.which("Discard a support", "Remove dice") == 0:
            await do.discard(one(supports))
        else:
            await do.remove(up_to(2, dice))
    await do.draw(1)


_enters_with_shields("24078", 3)


@cards.power_action("24078")
async def komrk_class_fighter(do: Effect) -> None:
    await do.move_tokens(1, "shield", this, one(non_plots))


@cards.after("24082", rerolled(dice.character).cause("card", "die"), may=True, cost=exhaust(this))
async def noti_villager(do: Effect) -> None:
    await do.turn(that_die, lambda side: side.value <= 2)


cards.whenever("24085", any_card.yours.named("Anakin Skywalker", "Darth Vader"))(discard_this)


@cards.special("24085")
async def anakin_skywalkers_spirit(do: Effect) -> None:
    await do.roll(do.spare_dice("08001"))


_enters_with_shields("24086", 2)


@cards.after(
    "24086",
    rolled(dice.yours.showing(MELEE)),
    may=True,
    cost=[remove_tokens(1, "shield", this), exhaust(this)],
)
async def unconventional_form(do: Effect) -> None:
    await do.turn(one(dice.yours.but(that_die)), RANGED)


@cards.after("24111", resolved(this_die).by(you))
async def gnk_droid(do: Effect) -> None:
    turnable = dice.where(lambda die: die.up != 0)
    if chosen := await do.choose(maybe(turnable), "turn to its first side", do.can_turn, purpose="turn"):
        await do.turn(chosen, lambda side: side == chosen.one.sides[0])
