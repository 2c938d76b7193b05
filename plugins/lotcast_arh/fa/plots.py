"""Faltering Allegiances: plots."""

from lotcast_duel.api import (
    BLANK,
    CardSet,
    Effect,
    cannot,
    detected,
    dice,
    exhaust,
    fix,
    one,
    readied,
    setup_ends,
    stats,
    this,
    you,
)

cards = CardSet()


@cards.action("14009", cost=exhaust(this))
async def the_inquisitorius(do: Effect) -> None:
    await do.turn(one(dice.opposing.character), BLANK)


cards.ongoing("14062", cannot(readied(this).because("upkeep")))


@cards.action("14062", cost=exhaust(this))
async def intelligence_operation(do: Effect) -> None:
    await do.play(one(detected))


cards.ongoing("14083", fix(stats.LOSES_ROLL, you, True))


@cards.after("14083", setup_ends)
async def extremist_campaign(do: Effect) -> None:
    await do.to_deck(
        [card for code in ("03137", "02112", "08038") for card in do.bring(code, 2)], in_order=False
    )
    do.shuffle()
