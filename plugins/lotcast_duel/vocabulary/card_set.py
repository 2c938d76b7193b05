"""The decorators that attach behaviour to card codes."""

from __future__ import annotations

import sys
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Literal, Protocol, TypedDict, TypeVar, Unpack, get_args

from lotcast_duel.decks.build import BuildRule
from lotcast_duel.state.abilities import TIMINGS, Ability, AbilityKind, Body, Modifier, Payable, Timing, Until
from lotcast_duel.state.objects import DECK, HAND, UNDER, Card
from lotcast_duel.vocabulary.context import Amount, Condition, Context, Selector
from lotcast_duel.vocabulary.events import Play, Resolution
from lotcast_duel.vocabulary.modifiers import modify
from lotcast_duel.vocabulary.patterns import Pattern
from lotcast_duel.vocabulary.selectors import Cards, Players
from lotcast_duel.vocabulary.stats import DISCOUNT

F = TypeVar("F", bound=Callable[..., Awaitable[None]])


class _Payer(Protocol):
    """The part of an `Effect` that a discount uses."""

    @property
    def this(self) -> Card: ...

    def amount(self, amount: Amount) -> int: ...

    async def may(self, question: str) -> bool: ...

    async def confirm(self, text: str) -> None: ...

    async def pay(self, *costs: Payable) -> bool: ...


class Terms(TypedDict, total=False):
    """When an ability may be used, and at what cost."""

    label: str
    """A few words for prompts. By default, the function's name."""
    cost: Payable | Sequence[Payable]
    may: bool
    when: Condition
    """Checked as a trigger's event happens, or as an action is offered."""
    provided: Condition
    """Checked as the ability resolves, before any question (TRIG-6)."""
    limit: Literal["round", "game"]
    ordered: bool
    zone: Literal["play", "hand", "queue", "discard", "aside"]
    anyones: bool
    """On a battlefield: it works even when nobody controls it (FFA-6)."""
    users: Players
    """Who may take the action, if not just the card's controller."""


class CardSet:
    """Scripts for some cards. A trigger's function takes `do`, and the event too if it wants it."""

    def __init__(self) -> None:
        self.abilities: list[Ability] = []

    def event(self, code: str, **terms: Unpack[Terms]) -> Callable[[F], F]:
        return self._decorator(code, "event", terms)

    def special(self, code: str, **terms: Unpack[Terms]) -> Callable[[F], F]:
        return self._decorator(code, "special", terms)

    def action(self, code: str, **terms: Unpack[Terms]) -> Callable[[F], F]:
        return self._decorator(code, "action", terms)

    def power_action(self, code: str, **terms: Unpack[Terms]) -> Callable[[F], F]:
        return self._decorator(code, "power", {"limit": "round"} | terms)

    def claim(self, code: str, **terms: Unpack[Terms]) -> Callable[[F], F]:
        return self._decorator(code, "claim", terms)

    def before(self, code: str, *patterns: Pattern[Any], **terms: Unpack[Terms]) -> Callable[[F], F]:
        return self._decorator(code, "before", terms, patterns)

    def would_be(self, code: str, *patterns: Pattern[Any], **terms: Unpack[Terms]) -> Callable[[F], F]:
        """Comes ahead of other before abilities. It replaces the event by calling `do.instead()`."""
        return self._decorator(code, "instead", terms, patterns)

    def after(self, code: str, *patterns: Pattern[Any], **terms: Unpack[Terms]) -> Callable[[F], F]:
        return self._decorator(code, "after", terms, patterns)

    def whenever(self, code: str, condition: Condition) -> Callable[[F], F]:
        """A state that is checked continually. The function must end that state."""
        return self._decorator(code, "check", {"when": condition})

    def enters_play(self, code: str) -> Callable[[F], F]:
        """ "Enters play with ...": done as the card arrives, without the queue."""
        return self._decorator(code, "enters", {})

    def ongoing(
        self,
        code: str,
        *modifiers: Modifier,
        when: Condition | None = None,
        zone: Literal["play", "discard", "aside"] = "play",
    ) -> None:
        self._add(code, "ongoing", modifiers=modifiers, when=when, zone=zone)

    def inherent(self, code: str, *modifiers: Modifier, when: Condition | None = None) -> None:
        """About the card's own die or its own cost, wherever the card is."""
        self._add(code, "inherent", modifiers=modifiers, when=when)

    def keywords(self, code: str, *names: str) -> None:
        self._add(code, "keyword", keywords=dict.fromkeys(names))

    def keyword(self, code: str, name: str, argument: object) -> None:
        """A keyword that is followed by something, such as a target, or a number for `Card.number`."""
        self._add(code, "keyword", keywords={name: argument})

    def only_on(self, code: str, hosts: Cards) -> None:
        self._add(code, "restriction", hosts=hosts)

    def only_if(self, code: str, condition: Condition) -> None:
        self._add(code, "restriction", when=condition)

    def building(self, code: str, rule: BuildRule) -> None:
        self._add(code, "building", build_rule=rule)

    def remembers(self, code: str, pattern: Pattern[Any]) -> None:
        """In games with this card, `do.history` keeps every event of that kind."""
        self._add(code, "memory", pattern=pattern)

    def no_abilities(self, code: str) -> None:
        """The card's text is only a reminder or flavor."""
        self._add(code, "blank")

    def later(
        self,
        code: str,
        pattern: Pattern[Any],
        *,
        timing: Timing = "after",
        until: Until = "game",
        repeats: bool = False,
        meanwhile: Sequence[Modifier] = (),
    ) -> Callable[[Body], Ability]:
        """A delayed effect for `do.start`. Unless it `repeats`, it happens once.

        The modifiers in `meanwhile` apply for as long as it waits.
        """

        if timing not in TIMINGS:
            raise ValueError(f"{code}: `timing` must be one of {', '.join(TIMINGS)}.")

        def register(body: Body) -> Ability:
            return self._add(
                code, timing, body, pattern=pattern, until=until, repeats=repeats, modifiers=tuple(meanwhile)
            )

        return register

    def lasting(self, code: str, name: str, *modifiers: Modifier, until: Until) -> Ability:
        """Modifiers that apply from `do.start` until the stated time."""
        return self._add(code, "ongoing", name=name, modifiers=modifiers, until=until)

    def discount(
        self,
        code: str,
        pattern: Pattern[Play] | Pattern[Resolution],
        amount: Amount,
        cost: Payable | Sequence[Payable],
        then: Body | None = None,
    ) -> None:
        """ "Before you play or resolve ..., you may pay to decrease its cost." Legality counts on it."""
        costs = _as_tuple(cost)

        async def decrease_the_cost(do: _Payer, event: Play | Resolution) -> None:
            purpose = f"{do.this.name} to decrease the cost of {event.subject.name}"
            needed = event.cost > event.by.resources
            if needed and any(each.loses_card for each in costs):
                await do.confirm(f"To pay, you must use {purpose}.")
            if (needed or await do.may(f"Use {purpose}?")) and await do.pay(*costs):
                event.decrease_cost(do.amount(amount))
                if then is not None:
                    await then(do)

        def payable(do: Context) -> bool:
            return all(each.payable(do, True) for each in costs)

        def add(do: Context, event: Any, total: int) -> int:
            """It triggers for each die that fits, as long as it can be paid for."""
            triggers = 1 if pattern.batched else len(pattern.find(event, do))
            return total + do.amount(amount) * min([triggers, *(each.times(do) for each in costs)])

        offer = modify(DISCOUNT, pattern, add)
        self._add(code, "ongoing", modifiers=(offer,), when=payable)
        costly: Pattern[Any] = pattern.where(lambda event: event.cost or getattr(event, "tolls", ()))
        self._add(code, "before", decrease_the_cost, pattern=costly, when=payable)

    def _decorator(
        self, code: str, kind: AbilityKind, terms: Any, patterns: Sequence[Pattern[Any] | None] = (None,)
    ) -> Callable[[F], F]:
        if not patterns:
            raise TypeError(f"{code}: a trigger needs an event, such as activated(this).")
        fields = dict(terms)
        if kind in TIMINGS and terms.get("zone") in (DECK, UNDER):
            raise TypeError(f"{code}: no trigger works from there. Use the zone that the card reaches.")
        if (
            kind in TIMINGS
            and terms.get("zone") == HAND
            and (not fields.pop("may", False) or "limit" in terms)
        ):
            raise TypeError(f"{code}: a trigger in a hand needs `may=True` and no `limit`, to stay secret.")
        costs = _as_tuple(fields.pop("cost", ()))

        def register(body: F) -> F:
            for pattern in patterns:
                self._add(code, kind, body, pattern=pattern, costs=costs, **fields)
            return body

        return register

    def _add(
        self, code: str, kind: AbilityKind, body: Body | None = None, name: str = "", **fields: Any
    ) -> Ability:
        if fields.get("until", "game") not in get_args(Until):
            raise ValueError(f"{code}: `until` must be one of {', '.join(get_args(Until))}.")
        for term in ("when", "provided"):
            if isinstance(condition := fields.get(term), Selector):
                fields[term] = _finds_any(condition)
        if modifiers := fields.get("modifiers"):
            fields["modifiers"] = tuple(part for each in modifiers for part in (each, *each.also))
        for keyword in fields.get("keywords", ()):
            if not isinstance(keyword, str):
                raise TypeError(f'{code}: name a keyword in quotes, as in keyword(code, "Guardian", 2).')
        name = name or (body.__name__ if body else kind)
        frame = sys._getframe()
        while frame.f_back and frame.f_globals.get("__package__") == __package__:
            frame = frame.f_back
        fields.setdefault("label", name.replace("_", " ").strip().capitalize())
        ability = Ability(
            id=f"{code}:{name}",
            code=code,
            kind=kind,
            body=body,
            wants_event=body is not None and body.__code__.co_argcount > 1,
            source=(frame.f_code.co_filename, frame.f_lineno),
            **fields,
        )
        self.abilities.append(ability)
        return ability


def _finds_any(selector: Selector[Any]) -> Callable[[Context], bool]:
    return lambda do: len(selector.find(do)) > 0


def _as_tuple(cost: Payable | Sequence[Payable]) -> tuple[Payable, ...]:
    return tuple(cost) if isinstance(cost, Sequence) else (cost,)
