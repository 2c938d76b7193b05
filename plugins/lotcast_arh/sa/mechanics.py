"""The set's cards that lead a mechanic of their own."""

from lotcast_duel.api import (
    CardSet,
    Effect,
    action_phase_ends,
    any_card,
    characters,
    defeated,
    dice,
    discarded,
    events,
    fallen,
    hand,
    maybe,
    one,
    opponents,
    played,
    resting_dice,
    revealed,
    spot,
    their_hand,
    this,
    you,
)
from lotcast_swd.common import enters_with

cards = CardSet()


@cards.after("21005A", defeated(this), provided=fallen.among(this), label="Return flipped")
async def cloned(do: Effect, event: events.Defeated) -> None:
    await do.flip(do.this)
    if await do.put_into_play(this) and event.elite:
        await do.make_elite(do.this)


@cards.power_action("21005A")
async def snoke(do: Effect) -> None:
    if await do.deal(1, this):
        await do.roll(one(resting_dice.of(any_card.subtype("ability").on(this))))


enters_with(cards, "21005B", 2)


@cards.after("21005B", action_phase_ends)
async def sith_citadel_laboratory(do: Effect) -> None:
    if await do.remove_tokens(1, "resource", this) and not do.this.count("resource"):
        await do.place_tokens(5, "damage", this)
        await do.flip(do.this)


@cards.after("21053", played(this), cost=spot(characters.subtype("jedi", "apprentice")), label="Become elite")
async def muster(do: Effect) -> None:
    await do.make_elite(do.this)


@cards.power_action("21053")
async def jedi_temple_guards(do: Effect) -> None:
    await do.reroll(one(dice))


_opposing_hand = any_card.test(lambda card, do: card.owner is not do.you)


@cards.after("21059", revealed(_opposing_hand).from_zone("hand").by(you).once, label="Deal 1 indirect damage")
async def informant(do: Effect) -> None:
    await do.deal_indirect(1)


@cards.power_action("21059", label="Trade events")
async def kallus(do: Effect) -> None:
    await do.reveal(hand)
    await do.reveal(their_hand)
    await do.play(maybe(their_hand.event))
    await do.as_player(do.them).play(maybe(their_hand.event))


@cards.event("21103")
async def anticipation(do: Effect) -> None:
    await do.roll(one(resting_dice.of(do.spotted(characters.where(lambda card: card.points >= 18)))))


@cards.before(
    "21103",
    revealed(this).by_effect_of(opponents),
    discarded(this).by_effect_of(opponents),
    zone="hand",
    may=True,
    label="Play it for free",
)
async def forestall(do: Effect) -> None:
    await do.play(this, free=True)
