"""Display of Power: wording that several cards share."""

from typing import Any

from lotcast_duel.api import ALL, DAMAGE, Context, Dice, Effect, Side, characters, one, this


async def tokens_to_indirect(do: Effect, token: str, most: int = ALL) -> None:
    """Remove some from this card, and deal that much."""
    most = min(most, do.this.count(token))
    gone = await do.remove_tokens(
        await do.choose_number("Remove how many?", 0, most, default=most), token, this
    )
    await do.deal_indirect(gone.amount)


async def reroll_for_shields(do: Effect, among: Dice) -> None:
    if shields := (await do.reroll(one(among))).amount:
        await do.shield(shields, one(characters))


def not_damage(side: Side) -> bool:
    return side.symbol not in DAMAGE


def affected_by(do: Context, symbol: str) -> list[Any]:
    """What the die just resolved acted on, unless it was resolved as another symbol."""
    return [each for plan in do.resolved if plan.symbol == symbol for each in plan.affected]
