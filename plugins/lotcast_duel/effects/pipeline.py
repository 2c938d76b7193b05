"""The sequence that every event goes through: replacements, before abilities, the change, after abilities."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from lotcast_duel.state.game import GameState
from lotcast_duel.vocabulary.context import Context
from lotcast_duel.vocabulary.events import DuelEvent

E = TypeVar("E", bound=DuelEvent)


async def happen(
    do: Context,
    events: Sequence[E],
    change: Callable[[Sequence[E]], Awaitable[Sequence[DuelEvent]]] | None = None,
    finish: Callable[[Sequence[E]], Awaitable[object]] | None = None,
) -> Sequence[E]:
    """Make simultaneous events of one type happen. Gives those that did.

    A `change` takes the place of their `apply`, and gives all that happened, whose triggers are ordered as
    one group. `finish` runs once those have triggered, so what it takes out of play still sees the events.
    """
    game = do.game
    queue = game.queue
    if not (events := _begin(game, events)):
        return events
    kind = type(events[0])
    if kind in queue.replacing or kind in queue.interrupting:
        events = [each for each in await queue.before(events) if each.possible()]
    if (commits := kind.commits) == "change":
        _commit(game)
    happened: Sequence[DuelEvent] = events
    if change is None:
        for event in events:
            event.apply()
    elif events:
        happened = await change(events)
        if happened is not events:
            events = list(filter(happened.__contains__, events))
    if events:
        if commits == "after":
            _commit(game)
        triggered = queue.find(queue.following, happened) if change or kind in queue.following else []
        if finish is not None:
            await finish(events)
        if triggered:
            await queue.enqueue(triggered)
    return events


async def no_change(events: Sequence[E]) -> Sequence[E]:
    """The `change` of events that do all their work in `finish`."""
    return events


async def before(do: Context, events: Sequence[E]) -> Sequence[E]:
    """The first half alone, for events that are part of a larger change. Gives those still to happen."""
    if not (events := _begin(do.game, events)):
        return events
    return [each for each in await do.game.queue.before(events) if each.possible()]


async def after(do: Context, event: DuelEvent) -> None:
    """The second half alone, for an event that is known only once it is over."""
    _commit(do.game)
    await do.game.queue.after([event])


def apply(event: DuelEvent) -> None:
    """The change alone, for a verb that never pauses. It triggers nothing."""
    _commit(event.origin.game)
    event.apply()


async def settle(do: Context) -> None:
    """Enforce the limits that a change may have broken."""
    if do.game.unsettled and not do.game.checks_held:
        await do.game.rules.settle(do.you)


@contextmanager
def holding_checks(game: GameState[Context]) -> Iterator[None]:
    """Within the block, `settle` does nothing. Call it afterwards."""
    game.checks_held += 1
    yield
    game.checks_held -= 1


async def drain(game: GameState[Context]) -> None:
    """Resolve everything that waits. Whatever triggered it can no longer be cancelled."""
    _commit(game)
    if game.unsettled:
        await game.rules.settle(game.turn.player or game.leader)
    if game.queue.waiting:
        await game.queue.drain()


def _begin(game: GameState[Any], events: Sequence[E]) -> Sequence[E]:
    """Drop the forbidden events, all judged before any happens (EFFECT-4, EFFECT-9)."""
    if events and type(events[0]) in game.modifiers:
        events = list(filter(game.allows, events))
    if game.table.declaring is not None and events and events[0].commits == "before":
        _commit(game)
    if len(events) > 1:
        game.simultaneous.append(events)
    return events


def _commit(game: GameState[Any]) -> None:
    """From here on, the player cannot take back the action that they were declaring."""
    game.table.declaring = None
