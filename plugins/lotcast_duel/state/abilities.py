"""Abilities are values, so that they can be granted, blanked, borrowed and named in a saved game.

Their parts are written in the vocabulary, and are only passed their `do` from here.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from msgspec import Struct

from lotcast import Event, Fault
from lotcast_duel.decks.build import BuildRule
from lotcast_duel.state.stat import Stat

Body = Callable[..., Awaitable[object]]
Timing = Literal["instead", "before", "after"]
TIMINGS: tuple[Timing, ...] = ("instead", "before", "after")
UsableKind = Literal["special", "claim", "action", "power"]
StandingKind = Literal["ongoing", "inherent", "keyword", "restriction", "building", "memory", "blank"]
AbilityKind = Timing | UsableKind | StandingKind | Literal["event", "check", "enters", "play", "die"]
"""`play` and `die` are the rules' own, for a card being played and a die being resolved."""
Until = Literal[
    "turn", "next_action", "next_turn", "phase", "round", "next_round", "through_next_round", "game"
]
"""`next_action` and `next_turn` are those of the marked player, or yours if none is marked, this round."""
Modified = Stat[Any, Any] | type[Event]
"""A characteristic, or a type of event that can be forbidden."""


class Matcher(Protocol):
    """A selector, as an ability holds it."""

    anchor: str

    def matches(self, subject: Any, do: Any) -> bool: ...

    @property
    def source(self) -> Callable[[Any], Sequence[Any]]: ...


class Trigger(Protocol):
    """A pattern, as an ability holds it."""

    @property
    def kind(self) -> type[Event]: ...

    @property
    def subjects(self) -> Matcher | None: ...

    @property
    def batched(self) -> bool: ...

    @property
    def looks_back(self) -> bool: ...

    @property
    def source_anchor(self) -> str: ...

    def find(self, event: Any, do: Any) -> Sequence[Any]: ...


class Payable(Protocol):
    """A cost, as an ability holds it."""

    @property
    def payable(self) -> Callable[[Any, bool], bool]: ...

    @property
    def pay(self) -> Callable[[Any], Awaitable[Any]]: ...

    @property
    def resources(self) -> int: ...

    @property
    def loses_card(self) -> bool: ...

    @property
    def times(self) -> Callable[[Any], int]: ...


@dataclass(frozen=True, slots=True)
class Modifier:
    """One thing that an ongoing ability changes or forbids."""

    stat: Modified
    applies: Callable[[Any, Any], object]
    """Takes the subject and a `Context`."""
    change: Callable[[Any, Any, Any], Any]
    """Takes a `Context`, the subject and the value so far."""
    layer: int = 0
    subjects: Matcher | None = None
    """If known, so that the view need look only at these."""
    constant: bool = False
    """What it changes, and by how much, stays the same until some card moves."""
    also: tuple[Modifier, ...] = ()
    """Others that come with it, where one phrase changes several things."""


@dataclass(eq=False, kw_only=True, slots=True)
class Ability:
    """One paragraph of a card's text."""

    id: str
    """`CODE:name`. Saved games refer to it, so it must stay the same from release to release."""
    family: str = field(init=False)
    """Shared by the abilities that one function gives a card, which have one `limit` between them."""
    kind: AbilityKind
    label: str = ""
    code: str = ""
    plugin: str = ""
    body: Body | None = None
    wants_event: bool = False
    pattern: Trigger | None = None
    when: Callable[[Any], object] | None = None
    provided: Callable[[Any], object] | None = None
    may: bool = False
    costs: tuple[Payable, ...] = ()
    limit: Literal["round", "game"] | None = None
    ordered: bool = True
    """False if it makes no difference when it resolves, so that nobody is asked to order it."""
    anyones: bool = False
    zone: str = "play"
    users: Matcher | None = None
    modifiers: tuple[Modifier, ...] = ()
    hosts: Matcher | None = None
    keywords: Mapping[str, Any] = field(default_factory=dict)
    build_rule: BuildRule | None = None
    until: Until | None = None
    """Set for a delayed or lasting effect, which works only once `do.start` has begun it."""
    repeats: bool = False
    implied: bool = False
    """Added by one of the card's keywords."""
    source: tuple[str, int] = ("", 0)
    """The file and line that define it."""

    def __post_init__(self) -> None:
        self.family = self.id.partition("#")[0]

    def holds(self, do: Any) -> bool:
        """Whether its condition, if it has one, is met."""
        return self.when is None or bool(self.when(do))

    def fault(self, name: str) -> Fault:
        return Fault(self.id, name, self.plugin)


class Blame(Struct):
    """Names this ability as the cause of any exception in the block."""

    ability: Ability
    name: str

    def __enter__(self) -> None: ...

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, Exception) and not isinstance(error, Fault):
            raise self.ability.fault(self.name) from error


class Script:
    """A card's abilities, sorted for the look-ups that play needs."""

    def __init__(self, abilities: Iterable[Ability] = ()) -> None:
        self.abilities = tuple(abilities)
        own = [ability for ability in self.abilities if not ability.until]

        def of_kind(*kinds: AbilityKind) -> tuple[Ability, ...]:
            return tuple(ability for ability in own if ability.kind in kinds)

        self.events = of_kind("event")
        self.specials = of_kind("special")
        self.claims = of_kind("claim")
        self.actions = of_kind("action", "power")
        self.restrictions = of_kind("restriction")
        self.entries = of_kind("enters")
        self.passives = of_kind(*TIMINGS, "ongoing", "check")
        self.roams = any(ability.zone != "play" for ability in own)
        self.keywords = frozenset(name for ability in own for name in ability.keywords)
        self.numbers = {
            name: number for each in own for name, number in each.keywords.items() if type(number) is int
        }
        self.remembers = frozenset(
            each.pattern.kind
            for each in self.abilities
            if each.pattern and (each.kind == "memory" or each.pattern.looks_back)
        )
        self.inherent: dict[Modified, list[tuple[Modifier, Ability]]] = {}
        for ability in of_kind("inherent"):
            for modifier in ability.modifiers:
                self.inherent.setdefault(modifier.stat, []).append((modifier, ability))
