"""Faltering Allegiances: wording that several cards share."""

from lotcast_duel.api import Dice, Effect, any_card, one

sith_or_inquisitor = any_card.subtype("sith", "inquisitor")


async def roll_and_resolve(do: Effect, among: Dice) -> None:
    """A die that cannot be resolved is removed (FTEXT-3)."""
    for die in await do.roll(one(among)):
        await (do.resolve(die) if do.can_resolve(die) else do.remove(die))
