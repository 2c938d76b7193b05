"""Whose ability this is, the questions that it can ask of the game, and selectors, which are read in it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, Literal, Self, TypeAlias, TypeVar

from msgspec import Struct

from lotcast_duel.state.abilities import Ability, Trigger
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import DISCARD_PILE, HIDDEN, PLAY, Card, Die, Player
from lotcast_duel.state.records import Lasting
from lotcast_duel.state.sides import WILD
from lotcast_duel.state.stat import Stat
from lotcast_duel.state.store import DERIVED, Tracked
from lotcast_duel.vocabulary.done import Done
from lotcast_duel.vocabulary.events import (
    Cause,
    Discarded,
    DuelEvent,
    Exhausted,
    Fact,
    Play,
    Reason,
    Removed,
    Resolution,
    Taken,
    permits,
)
from lotcast_duel.vocabulary.stand_ins import posing, stand_ins
from lotcast_duel.vocabulary.stats import COST, STAND_INS, StandIns

T = TypeVar("T", bound=Tracked)
S = TypeVar("S")
V = TypeVar("V")
Test: TypeAlias = "Callable[[T, Context], object]"
Group: TypeAlias = "Selector[T] | Sequence[T] | T | None"
"""Some objects, known without asking anyone."""
Amount: TypeAlias = "int | Selector[Any] | Callable[[Context], int]"
"""A selector stands for how many it finds."""
Condition: TypeAlias = "Selector[Any] | Callable[[Context], object]"
"""A selector holds if it finds anything."""


class Context(Struct, eq=False, dict=True):
    """An ability's situation. Conditions and modifiers get one, and it can only look."""

    game: GameState[Context]
    you: Player
    card: Card | None = None
    ability: Ability | None = None
    effect_of: Player = DERIVED
    """The ability's controller, who stays the same when `as_player` changes `you`."""
    by_controllers: bool = False
    event: DuelEvent | None = None
    """What triggered the ability."""
    batch: Sequence[DuelEvent] = ()
    """For a pattern with `.once`, all the simultaneous events that fit it."""
    it: Any = None
    """The subject of that event."""
    die: Die | None = None
    """The die being resolved, or the one that triggered the ability."""
    resolution: Resolution | None = None
    playing: Play | None = None
    """For an event card's effect, the play that it comes from."""
    lasting: Lasting | None = None
    cause: Cause = "rule"
    last_host: Card | None = None
    chosen_opponent: Player | None = None
    as_in_hand: Sequence[Card] = ()
    """While a card to play is chosen, those outside the hand that count as in it."""
    paid: Done[Any] = DERIVED
    """What the last part of its cost took."""
    hits: Sequence[Taken] = ()
    """What the latest `deal` did to each card, in detail."""
    resolved: Sequence[Resolution] = ()
    """What the latest `resolve` did, in detail."""
    plays: Sequence[Play] = ()
    """What the latest `play` did, in detail."""
    rolled: Sequence[Die] = ()
    """The dice that the latest `activate` rolled."""

    def __post_init__(self) -> None:
        self.effect_of = self.you
        if self.ability is not None and self.card is not None:
            self.cause, self.last_host = "card", self.card.host

    @property
    def this(self) -> Card:
        assert self.card is not None, "A rule has no card of its own."
        return self.card

    @property
    def host(self) -> Card | None:
        """The card that this one is attached to, or was when the ability triggered."""
        return (self.card and self.card.host) or self.last_host

    @property
    def them(self) -> Player:
        if self.chosen_opponent is None:
            raise RuntimeError("Which opponent? Call `await do.opponent()` first, or use `.opposing`.")
        return self.chosen_opponent

    @property
    def round(self) -> int:
        return self.game.flow.round

    @property
    def in_action_phase(self) -> bool:
        return self.game.flow.phase == "action" or self.game.turn.player is not None

    @property
    def arh_rules(self) -> bool:
        """The format has every card follow A Renewed Hope's rules where they differ from FFG's."""
        return self.game.state.arh_rules

    @property
    def in_extra_action(self) -> bool:
        """The turn's own action is over, so the action on offer or under way is an extra one."""
        return self.game.turn.acted

    @property
    def in_first_turn(self) -> bool:
        """Of this round. A turn that is passed counts too."""
        return (
            self.game.turn.player is not None
            and sum(each.player is not None for each in self.game.flow.turns) == 1
        )

    @property
    def actions_this_turn(self) -> int:
        """Yours, with the one under way."""
        taken = sum(entry[0] == "ActionTaken" and entry[2] is self.you for entry in self.game.turn.facts)
        return taken + (self.game.acting is self.you)

    @property
    def notes(self) -> Mapping[str, Any]:
        """What `do.start` gave this lasting effect, or what `do.note` stored on this card."""
        return self.lasting.notes if self.lasting else self.this.notes

    def find(self, group: Group[T]) -> Sequence[T]:
        if isinstance(group, Selector):
            return group.find(self)
        if isinstance(group, (list, tuple)):
            return group
        return () if group is None else (group,)  # type: ignore[return-value]

    def count(self, group: Group[T]) -> int:
        return len(self.find(group))

    def any(self, group: Group[T]) -> bool:
        return len(self.find(group)) > 0

    def total(self, dice: Group[Die]) -> int:
        """Their combined value."""
        return sum(die.value for die in self.find(dice))

    def symbols(self, dice: Group[Die]) -> set[str]:
        """The different symbols that they show."""
        return {die.symbol for die in self.find(dice)} - {WILD}

    def spot(self, things: Selector[Any], count: int = 1) -> bool:
        return len(self.spotted(things)) >= count

    def spotted(self, things: Selector[Any]) -> list[Any]:
        lender = self.playing.options.get("spotting") if self.playing else None
        if STAND_INS in self.game.modifiers and not things.of_dice:
            things = with_stand_ins(things, stand_ins(self.game, ("spot", None)))
        return [
            each for each in things.find(self) if each.controller is self.you or each.controller is lender
        ]

    def amount(self, amount: Amount) -> int:
        if isinstance(amount, int):
            return amount
        return len(amount.find(self)) if isinstance(amount, Selector) else amount(self)

    def stat(self, stat: Stat[S, V], subject: S, base: V) -> V:
        return self.game.stat(stat, subject, base)

    def history(
        self,
        pattern: Trigger,
        during: Literal["round", "turn", "action", "last_turn", "previous_turn"] = "round",
        of: Player | None = None,
    ) -> list[DuelEvent]:
        """This round's events that fit.

        It keeps actions, plays, activations, discards, damage dealt, defeats, and dice resolved, removed or
        turned, and whatever `cards.remembers` asks for. `last_turn` is the latest finished turn of `of`, or
        of each opponent, and `previous_turn` the one just before this, whoever's it was (FTEXT-4).
        """
        turns = self.game.flow.turns
        first = turns[-1].earlier_facts if during == "action" else 0
        if during in ("turn", "action"):
            turns = turns[-1:]
        elif during == "previous_turn":
            turns = tuple(turn for turn in turns[-2:-1] if turn.player)
        elif during == "last_turn":
            latest = {turn.player: turn for turn in turns[:-1]}
            turns = tuple(latest[each] for each in ([of] if of else self.you.opponents) if each in latest)
        name = pattern.kind.__name__
        facts = (Fact(entry) for turn in turns for entry in turn.facts[first:] if entry[0] == name)
        return [fact for fact in facts if pattern.find(fact, self)]

    def can_remove(self, die: Die) -> bool:
        return die.pool is not None and permits(self, Removed, die)

    def can_exhaust(self, card: Card) -> bool:
        return card.zone == PLAY and not card.exhausted and permits(self, Exhausted, card)

    def can_discard(self, card: Card, reason: Reason = "") -> bool:
        return (
            card.zone != DISCARD_PILE
            and in_reach(self, card)
            and permits(self, Discarded, card, {"zone": card.zone, "reason": reason})
        )

    def current_cost(self, card: Card) -> int:
        """What its owner would pay for it, with the changes that apply now (TERM-8)."""
        play = Play(self, card, card.cost)
        play.by, play.zone = card.owner, card.zone
        return max(0, self.game.stat(COST, play, card.cost, card, card.owner))


class Selector(Generic[T]):
    """Where to look, and what to keep. To match an event's subject, only the description counts."""

    single = False
    """It stands for one object, as "this die" does, even where several fit."""
    anchor = ""
    """`this` or `host`, if it can only match that card or its dice."""
    needs_opponent = False
    of_dice = False

    def __init__(self, source: Callable[[Context], Sequence[T]], member: Test[T], **flags: Any) -> None:
        self.source = source
        self.member = member
        self.tests: tuple[Test[T], ...] = ()
        self.flags = flags
        self.__dict__.update(flags)

    def find(self, do: Context) -> Sequence[T]:
        return self.keep(self.source(do), do) if self.tests else self.source(do)

    def keep(self, found: Sequence[T], do: Context) -> list[T]:
        """Those that pass every test."""
        kept = []
        for each in found:
            for test in self.tests:
                if not test(each, do):
                    break
            else:
                kept.append(each)
        return kept

    def matches(self, subject: T, do: Context) -> bool:
        if not self.member(subject, do):
            return False
        for test in self.tests:  # noqa: SIM110 (a generator here slows every trigger)
            if not test(subject, do):
                return False
        return True

    def test(self, test: Test[T], *related: object, **flags: Any) -> Self:
        """Keep those for which `test(object, do)` holds."""
        if any(getattr(each, "needs_opponent", False) for each in related):
            flags["needs_opponent"] = True
        narrowed = type(self)(self.source, self.member, **(self.flags | flags))
        narrowed.tests = (*self.tests, test)
        return narrowed

    def where(self, test: Callable[[T], object]) -> Self:
        return self.test(lambda each, do: test(each))

    def but(self, others: Group[T]) -> Self:
        return self.test(lambda each, do: not contains(others, each, do), others)

    def among(self, group: Group[T]) -> Self:
        """Look in this group instead."""
        member = self.member
        narrowed = type(self)(
            lambda do: [each for each in do.find(group) if member(each, do)],
            lambda each, do: member(each, do) and contains(group, each, do),
            needs_opponent=self.needs_opponent or getattr(group, "needs_opponent", False),
        )
        narrowed.tests = self.tests
        return narrowed

    def __or__(self, other: Self) -> Self:
        either = type(self)(
            lambda do: list(dict.fromkeys([*self.source(do), *other.source(do)])),
            lambda each, do: True,
            needs_opponent=self.needs_opponent or other.needs_opponent,
        )
        return either.test(lambda each, do: self.matches(each, do) or other.matches(each, do))

    def __bool__(self) -> bool:
        raise TypeError("A selector is only a description. Use do.any(...) or do.count(...).")


def with_stand_ins(
    selector: Selector[T], cards: StandIns, candidates: Sequence[Any] | None = None
) -> Selector[T]:
    """It also finds the cards, or else the `candidates`, that would fit if the cards were characters."""

    def source(do: Context) -> Sequence[T]:
        tried: Sequence[Any] = list(cards) if candidates is None else candidates
        with posing(cards):
            fitting = [each for each in tried if selector.matches(each, do)]
        return list(dict.fromkeys((*selector.find(do), *fitting)))

    return type(selector)(source, lambda each, do: each in source(do), **selector.flags)


def contains(group: Group[T], subject: Any, do: Context) -> bool:
    if isinstance(group, Selector):
        return subject is not None and group.matches(subject, do)
    if isinstance(group, (list, tuple)):
        return subject in group
    return group is not None and group is subject


def in_reach(do: Context, card: Card) -> bool:
    """An ability has lost its own card once that is out of play, unless it is about that (TRIG-3)."""
    ability = do.ability
    if card is not do.card or ability is None or card.zone == ability.zone:
        return True
    if ability.kind == "event" or do.lasting is not None:
        return True
    return card.zone not in HIDDEN and do.event is not None and do.event.subject in (card, do.last_host)
