"""Awaiting Fate: wording that several cards share."""

from lotcast_duel.api import (
    DAMAGE,
    Cards,
    Context,
    Effect,
    Side,
    any_card,
    deck,
    dice,
    discarded,
    events,
    exactly,
    hand,
    maybe,
    played,
    plots,
    you,
)
from lotcast_swd.common import pile_to_search

non_plots = any_card.but(plots)
odd_play = played(any_card.where(lambda card: card.cost % 2)).by(you)
hand_discard = discarded(any_card).from_zone("hand").cause("card", "die")
"""By a die or card effect (FTEXT-7)."""
matching_pair = exactly(2, hand).same(lambda card: card.cost)
your_damage_dice = dice.yours.showing(*DAMAGE)


def worth_nothing(side: Side) -> bool:
    return side.value == 0


def damage_symbols(do: Context) -> int:
    return len(do.symbols(your_damage_dice))


def own_rolls(activation: events.Activated) -> set[str]:
    """The symbols that the card's own dice rolled."""
    return {side.symbol for die, side in activation.sides.items() if die in activation.subject.dice}


async def gain_a_die_of_the_fallen(do: Effect, defeat: events.Defeated) -> None:
    kinds = [die for code in dict.fromkeys(defeat.dice) for die in do.spare_dice(code)]
    if die := await do.choose_one(kinds, "gain"):
        await do.gain_dice(do.this, [die.card.code])


async def search_and_play(do: Effect, wanted: Cards) -> None:
    """From your deck or discard pile, for 1 less."""
    pile = await pile_to_search(do)
    await do.play(maybe(wanted.among(pile)), discount=1)
    if pile is deck:
        do.shuffle()
