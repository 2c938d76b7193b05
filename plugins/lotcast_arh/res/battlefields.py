"""Resurgence: battlefields."""

from lotcast_arh.common import characters_with_dice_in_a_pool
from lotcast_duel.api import (
    CardSet,
    Context,
    Effect,
    action_phase_begins,
    any_card,
    dice,
    events,
    hand,
    maybe,
    one,
    opponents,
    played,
)

cards = CardSet()


@cards.after("23093", action_phase_begins, label="Choose a number")
async def the_tower_foretells(do: Effect) -> None:
    do.note(number=await do.choose_number("Choose a number."), round=do.round)


_foretold = any_card.test(
    lambda card, do: do.notes.get("round") == do.round and card.cost == do.notes["number"]
)


def _their_first(play: events.Play, do: Context) -> bool:
    return do.history(played(_foretold).by(play.by))[0].entry is play.entry


@cards.after("23093", played(_foretold).by(opponents).test(_their_first))
async def the_tower(do: Effect) -> None:
    await do.turn(one(dice), lambda side: side.value == do.notes.get("number"))


@cards.claim("23101")
async def imperial_prison_complex(do: Effect) -> None:
    await do.deal(1, characters_with_dice_in_a_pool)


@cards.power_action("23109")
async def garsas_sanctuary(do: Effect) -> None:
    symbol = await do.choose_symbol()
    if (die := await do.reroll(one(dice))) and die.one.symbol == symbol:
        await do.turn(maybe(dice.but(die)), lambda side: side.symbol == symbol and side.value <= 2)


@cards.claim("23118")
async def rix_road(do: Effect) -> None:
    for them in do.you.opponents:
        forced = do.as_player(them)
        if await forced.which("Remove one of your dice", "Discard a card") == 0:
            await forced.remove(one(dice.yours))
        else:
            await forced.discard(one(hand))
