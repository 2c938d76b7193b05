"""Wording that cards of several fan sets share."""

from lotcast_duel.api import (
    CardSet,
    Context,
    Effect,
    characters,
    dice,
    events,
    has_color,
    marked,
    setup_ends,
    this,
)
from lotcast_swd.common import piloted_by

COLORS = ("red", "blue", "yellow", "gray")

piloted_vehicle_dice = dice.yours.of(piloted_by(characters))


def largest_color_group(do: Context) -> int:
    """The most characters that you can spot with one color in common."""
    return max(len(do.spotted(characters.colored(color))) for color in COLORS)


def team_shares_color(do: Context) -> bool:
    """FTEXT-8."""
    return bool(set(COLORS).intersection(*(each.colors for each in do.you.characters)))


def team_shares_subtype(do: Context) -> bool:
    """FTEXT-8."""
    team = do.you.characters
    return any(all(subtype in each.subtypes for each in team) for card in team for subtype in card.subtypes)


def gains_color_after_setup(cards: CardSet, code: str, color: str) -> None:
    """FCARD-3."""
    second_color = cards.lasting(code, f"also_{color}", has_color(marked, color), until="game")

    @cards.after(code, setup_ends, ordered=False)
    async def gain_color(do: Effect) -> None:
        await do.start(second_color, this)


async def one_more(do: Effect, event: events.DuelEvent) -> None:
    """For `cards.before`: the damage or the value is 1 higher."""
    event.amount += 1
