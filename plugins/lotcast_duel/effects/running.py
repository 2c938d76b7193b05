"""Resolves one ability: its question, its cost and its function."""

from __future__ import annotations

from collections.abc import Awaitable, Coroutine
from typing import Any

from lotcast import Fault
from lotcast_duel.decks.names import fold
from lotcast_duel.effects.asking import ask_pick, may, source_of
from lotcast_duel.effects.pipeline import settle
from lotcast_duel.state.abilities import Ability, Payable
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import Card, Die
from lotcast_duel.vocabulary.context import Context
from lotcast_duel.vocabulary.events import DuelEvent
from lotcast_protocol.prompts import Option

_NARRATED = frozenset(("instead", "before", "after", "check", "claim"))


class QueuedAbility:
    """An ability that is resolving or waiting to."""

    __slots__ = ("do",)

    def __init__(self, do: Context) -> None:
        self.do = do

    @property
    def event(self) -> DuelEvent | None:
        return self.do.event

    def run(self) -> Coroutine[Any, Any, None]:
        return run(self.do)

    def describe(self) -> dict[str, Any]:
        ability = self.do.ability
        assert ability is not None
        return {"timing": ability.kind, "label": ability.label, **_public(self.do)}


def resolve_now(do: Context) -> Awaitable[None]:
    """In the queue, inside whatever is resolving."""
    return do.game.queue.resolve(QueuedAbility(do))


def is_resolving(game: GameState[Context], ability: Ability, card: Card) -> bool:
    return any(
        each.do.card is card and each.do.ability is not None and each.do.ability.id == ability.id
        for each in game.queue.resolving
    )


async def run(do: Context) -> None:
    ability, game = do.ability, do.game
    assert ability is not None and ability.body is not None
    if ability.code:
        game.latest = (ability, do.this)
    try:
        if do.you.out or (ability.costs and not can_pay(do, *ability.costs, public=True)):
            return
        if ability.provided is not None and not ability.provided(do):
            return
        if ability.may and not await may(do, f"Use {title_of(do)}?"):
            return
        if ability.kind in _NARRATED and ability.ordered and ability.code:
            announce(do)
        if not ability.costs or await pay(do, *ability.costs):
            await (ability.body(do, do.event) if ability.wants_event else ability.body(do))
    except Fault:
        raise
    except Exception as error:
        if not ability.code:
            raise
        raise ability.fault(do.this.name) from error
    if game.unsettled:
        await settle(do)


def announce(do: Context) -> None:
    ability, event = do.ability, do.event
    assert ability is not None
    title, fields = title_of(do), {"timing": ability.kind, **_public(do)}
    if event is not None and event.told_as and ability.kind != "after":
        fields["ahead_of"] = event.told_as
    chosen = ability.may or ability.pattern is None
    do.game.tell("ability", f"{do.you.name} uses {title}." if chosen else f"{title} triggers.", fields)


def can_pay(do: Context, *costs: Payable, public: bool = False) -> bool:
    for cost in costs:  # noqa: SIM110 (it runs for every action on offer, and a generator is slower)
        if not cost.payable(do, public):
            return False
    return True


async def pay(do: Context, *costs: Payable) -> bool:
    """All the parts in order or, if one plainly cannot be paid, none (EFFECT-8)."""
    if not can_pay(do, *costs):
        if len(costs) > 0 and can_pay(do, *costs, public=True):
            # Only a hidden card is missing, so others must see the same pause as if it were there.
            await ask_pick(do, do.you, "You have no card to pay with.", [], "discard", 0, 0)
        return False
    for cost in costs:
        do.paid = await cost.pay(do)
        if not do.paid:
            return False
    return True


async def may_pay(do: Context, to: str, *costs: Payable) -> bool:
    """ "You may X to Y" in the middle of an ability. `to` is the whole question's verb phrase."""
    return (
        can_pay(do, *costs, public=True)
        and await may(do, f"{to[0].upper()}{to[1:]}?")
        and await pay(do, *costs)
    )


def triggered(do: Context, ability: Ability, event: DuelEvent, subject: Any) -> Context:
    effect = do.game.effect(do.you, do.card, ability)
    effect.event, effect.it, effect.lasting = event, subject, do.lasting
    effect.batch = (event,)
    if type(subject) is Die:
        effect.die = subject
    return effect


def ability_option(do: Context, ability: Ability, card: Card) -> Option:
    label = card.lettered if fold(ability.label) == card.design.title else f"{card.lettered}: {ability.label}"
    option: Option = {"label": label, "detail": ability.id}
    if card.id and (card.owner is do.you or not card.hidden):
        option["object"] = card.id
    else:
        option["code"] = card.code
    return option


def title_of(do: Context) -> str:
    """The card, and which of its abilities."""
    assert do.ability is not None
    label, card = do.ability.label, do.this
    return card.lettered if fold(label) == card.design.title else f"{card.lettered} ({label})"


def _public(do: Context) -> dict[str, Any]:
    return {"seat": do.you.seat, **(source_of(do) or {})}
