"""Seeking Answers: plots."""

from lotcast_duel.api import (
    DAMAGE,
    CardSet,
    Context,
    Effect,
    any_card,
    cannot,
    characters,
    dice,
    exhaust,
    hand,
    increase,
    one,
    played,
    remove,
    rerolled,
    set_aside,
    stats,
    this,
    you,
)

cards = CardSet()

cards.ongoing("21010", cannot(rerolled(dice.yours.character)))


@cards.action("21010")
async def no_room_for_failure(do: Effect) -> None:
    await do.resolve(one(dice.yours.character.showing(*DAMAGE)), bonus=1)


def _nearly_won(do: Context) -> bool:
    return sum(each.remaining_health for each in do.find(characters.opposing)) <= 3


@cards.action("21023", when=_nearly_won, cost=set_aside(this))
async def losing_the_war(do: Effect) -> None:
    do.win()


@cards.action("21037", cost=[exhaust(this), remove(one(dice.yours))])
async def underworld(do: Effect) -> None:
    await do.play(one(hand.yellow), discount=1)


cards.ongoing("21082", increase(stats.HEALTH, characters.yours.subtype("partisan"), 1))


@cards.after(
    "21091", played(any_card.event).by(you), may=True, cost=exhaust(this), label="Exhaust it to draw"
)
async def strategic_discipline(do: Effect) -> None:
    await do.draw(1)


@cards.after(
    "21091", played(any_card.but(any_card.event)).by(you), provided=this.exhausted, may=True, label="Ready it"
)
async def strategic_discipline_resets(do: Effect) -> None:
    await do.ready(this)
