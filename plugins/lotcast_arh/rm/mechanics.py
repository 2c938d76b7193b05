"""The set's cards that lead a mechanic of their own."""

from lotcast_duel.api import (
    CardSet,
    Effect,
    activated,
    any_card,
    brought,
    characters,
    defeated,
    dice,
    events,
    has_subtype,
    marked,
    one,
    removed,
    resting_dice,
    setup_ends,
    this,
    turned,
    you,
)
from lotcast_swd.common import hand_or_discard_pile

cards = CardSet()


_sith = characters.yours.subtype("sith")
_heir = cards.lasting("15001", "sith", has_subtype(marked, "sith"), until="game")


@cards.after("15001", activated(this), label="Draw on a Sith")
async def darth_zannah(do: Effect) -> None:
    if master := await do.deal(1, one(_sith.other)):
        await do.roll(one(resting_dice.of(master.one)))


@cards.after("15001", defeated(_sith.other), label="Inherit")
async def inherit(do: Effect, event: events.Defeated) -> None:
    await do.gain_dice(do.this, event.dice)
    if do.this.in_play:
        await do.start(_heir, this)


@cards.after("15010A", turned(dice).by(you), removed(dice).by(you), ordered=False)
async def watch_your_career(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.action("15010A", label="Rise")
async def rise(do: Effect) -> None:
    if do.this.count("resource") < 6:
        return
    pupil = await do.choose_one(characters.yours.subtype("sith", "apprentice"), "defeat", purpose="defeat")
    elite = pupil and pupil.elite
    if await do.defeat(pupil) and await do.remove_tokens(6, "resource", this):
        if elite:
            await do.make_elite(do.this)
        await do.flip(do.this)


@cards.special("15010B")
async def darth_vader(do: Effect) -> None:
    if ability := await do.play(one(hand_or_discard_pile.subtype("ability")), discount=2):
        await do.roll(one(resting_dice.of(ability.one)))


@cards.after("15067", setup_ends, provided=lambda do: do.spot(any_card.other.subtype("wookiee")))
async def wullffwarro(do: Effect) -> None:
    if wookiee := await do.choose_one(
        brought.character.subtype("wookiee"), "add to your team", optional=True
    ):
        prices = ("Non-elite", "Elite")[: len(wookiee.printed.points)]
        await do.put_into_play(wookiee, dice=1 + await do.which(*prices))
        await do.deal_indirect(wookiee.points, you)
