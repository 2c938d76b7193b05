"""Redemption: wording that several cards share."""

from collections.abc import Awaitable, Callable, Mapping

from lotcast_duel.api import Effect, loses_resources, opponents, you


async def one_or_both(do: Effect, modes: Mapping[str, Callable[[], Awaitable[object]]], both: bool) -> None:
    """Either mode or, if allowed, the other one after it."""
    done = await do.either(modes)
    for label, mode in modes.items():
        if both and label not in done and await do.may(f"{label} as well?"):
            await mode()


opponent_drained = loses_resources(opponents).by_effect_of(you)
