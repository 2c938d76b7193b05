"""Descriptions of events, such as `played(upgrades).on(this).by(you)`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, Self, TypeVar

from lotcast_duel.state.objects import Card, Die, Player
from lotcast_duel.vocabulary import events
from lotcast_duel.vocabulary.context import Context, Group, Selector, contains
from lotcast_duel.vocabulary.events import Cause, DuelEvent, Reason
from lotcast_duel.vocabulary.selectors import Cards, Dice, Players

E = TypeVar("E", bound=DuelEvent)


@dataclass(frozen=True, slots=True)
class Pattern(Generic[E]):
    """A description of events of one kind."""

    kind: type[E]
    subjects: Selector[Any] | None = None
    tests: tuple[Callable[[E, Context], object], ...] = ()
    batched: bool = False
    source_anchor: str = ""
    looks_back: bool = False

    def find(self, event: E, do: Context) -> Sequence[Any]:
        """The event's subjects that fit, if the rest of it does."""
        subjects, found = self.subjects, event.subjects
        if subjects is not None and len(found) != 1:
            found = [each for each in found if subjects.matches(each, do)]
        elif subjects is not None and not subjects.matches(found[0], do):
            return ()
        if found:
            for test in self.tests:
                if not test(event, do):
                    return ()
        return found

    def matches(self, event: E, do: Context) -> bool:
        return bool(self.find(event, do))

    def covers(self, event: DuelEvent, do: Context) -> bool:
        """Like `matches`, for an event of any kind."""
        return isinstance(event, self.kind) and len(self.find(event, do)) > 0

    def test(self, test: Callable[[E, Context], object]) -> Self:
        return replace(self, tests=(*self.tests, test))

    def where(self, test: Callable[[E], object]) -> Self:
        return self.test(lambda event, do: test(event))

    def by(self, who: Group[Player]) -> Self:
        """The player who does it, even if another's effect makes them (EFFECT-10)."""
        return self.test(lambda event, do: contains(who, event.by, do))

    def by_effect_of(self, who: Group[Player]) -> Self:
        """The player whose card or die it comes from, whoever does it."""
        return self.test(lambda event, do: contains(who, event.effect_of, do))

    def on(self, hosts: Group[Card]) -> Self:
        return self.test(lambda event, do: contains(hosts, event.host, do))

    def from_zone(self, *zones: str) -> Self:
        return self.test(lambda event, do: event.zone in zones)

    def because(self, *reasons: Reason) -> Self:
        return self.test(lambda event, do: event.reason in reasons)

    def of_kind(self, *symbols: str) -> Self:
        """The kind of damage or token, or the symbol that dice were resolved as or removed showing."""
        return self.test(lambda event, do: event.symbol in symbols)

    def at_least(self, amount: int) -> Self:
        return self.test(lambda event, do: event.amount >= amount)

    def caused_by(self, cards: Group[Card]) -> Self:
        """By these cards' text or dice."""
        narrowed = self.test(lambda event, do: contains(cards, event.source, do))
        return replace(narrowed, source_anchor=getattr(cards, "anchor", ""))

    def using(self, keyword: str) -> Self:
        """By that keyword's ability."""
        return self.test(
            lambda event, do: event.origin.ability is not None and event.origin.ability.code == keyword
        )

    def from_dice(self, dice: Group[Die]) -> Self:
        """By resolving one of these dice, alone or as a modifier."""

        def test(event: E, do: Context) -> bool:
            resolution = event.origin.resolution
            return resolution is not None and any(contains(dice, die, do) for die in resolution.subjects)

        return self.test(test)

    def cause(self, *causes: Cause) -> Self:
        """`card` for a card effect, `die` for a die or its special, `rule` for anything else."""
        return self.test(lambda event, do: event.cause in causes)

    @property
    def once(self) -> Self:
        """ "One or more": simultaneous events trigger it a single time."""
        return replace(self, batched=True)

    @property
    def first_each_round(self) -> Self:
        """Counted from the start of the round, even if the card came later (FTEXT-5)."""

        def first(event: E, do: Context) -> bool:
            facts = do.history(self)
            return not facts or any(facts[0].entry is each.entry for each in event.siblings or (event,))

        return replace(self.test(first), looks_back=True)


def emptied_hand(event: DuelEvent) -> bool:
    """For `.where`: the card was the last in a hand."""
    return event.zone == "hand" and event.left == 0


def was_detected(event: DuelEvent) -> bool:
    """For `.where`: the card that is played or leaves a hand is detected, or was until it left."""
    return event.detected or event.subject.detected


def revealed(cards: Cards) -> Pattern[events.Revealed]:
    """Detecting is revealing, `because("detect")`. So is looking at an opponent's hand."""
    return Pattern(events.Revealed, cards)


def played(cards: Cards) -> Pattern[events.Play]:
    return Pattern(events.Play, cards)


def resolving_event(cards: Cards) -> Pattern[events.EventResolving]:
    return Pattern(events.EventResolving, cards)


def entered(cards: Cards) -> Pattern[events.Entered]:
    return Pattern(events.Entered, cards)


def attached(cards: Cards) -> Pattern[events.Attached]:
    return Pattern(events.Attached, cards)


def discarded(cards: Cards) -> Pattern[events.Discarded]:
    return Pattern(events.Discarded, cards)


def moved(cards: Cards) -> Pattern[events.Moved]:
    return Pattern(events.Moved, cards)


def leaves_play(cards: Cards) -> tuple[Pattern[events.Moved], ...]:
    """Other than by defeat. Spread it: `cards.would_be(code, *leaves_play(this))`."""
    return tuple(Pattern(kind, cards).from_zone("play") for kind in (events.Moved, events.Discarded))


def leaves_hand(cards: Cards) -> tuple[Pattern[Any], ...]:
    """Played, discarded or moved. Spread it, as for `leaves_play`."""
    kinds: tuple[type[DuelEvent], ...] = (events.Play, events.Moved, events.Discarded)
    return tuple(Pattern(kind, cards).from_zone("hand") for kind in kinds)


def activated(cards: Cards) -> Pattern[events.Activated]:
    return Pattern(events.Activated, cards)


def exhausted(cards: Cards) -> Pattern[events.Exhausted]:
    return Pattern(events.Exhausted, cards)


def readied(cards: Cards) -> Pattern[events.Readied]:
    return Pattern(events.Readied, cards)


def ability_used(cards: Cards) -> Pattern[events.AbilityUsed]:
    return Pattern(events.AbilityUsed, cards)


def control_taken(cards: Cards) -> Pattern[events.ControlTaken]:
    return Pattern(events.ControlTaken, cards)


def linked(link: str, cards: Cards) -> Pattern[events.Linked]:
    return Pattern(events.Linked, cards).where(lambda event: event.link == link)


def dealt_damage(cards: Cards) -> Pattern[events.Dealt]:
    return Pattern(events.Dealt, cards)


def takes_damage(cards: Cards) -> Pattern[events.Taken]:
    return Pattern(events.Taken, cards)


def damage_lands(cards: Cards) -> Pattern[events.Landing]:
    """For `cards.before`: after all blocking, and for unblockable damage too, while `do.redirect` works."""
    return Pattern(events.Landing, cards)


def healed(cards: Cards) -> Pattern[events.Healed]:
    return Pattern(events.Healed, cards)


def gains_shields(cards: Cards) -> Pattern[events.ShieldsGained]:
    return Pattern(events.ShieldsGained, cards)


def gains_tokens(cards: Cards) -> Pattern[events.TokensPlaced]:
    return Pattern(events.TokensPlaced, cards)


def loses_tokens(cards: Cards) -> Pattern[events.TokensRemoved]:
    return Pattern(events.TokensRemoved, cards)


def defeated(cards: Cards) -> Pattern[events.Defeated]:
    return Pattern(events.Defeated, cards)


def rolled(dice: Dice) -> Pattern[events.Rolled]:
    """Into a pool, or rerolled."""
    return Pattern(events.Rolled, dice)


def rolled_in(dice: Dice) -> Pattern[events.Rolled]:
    return rolled(dice).because("")


def rerolled(dice: Dice) -> Pattern[events.Rolled]:
    return rolled(dice).because("reroll")


def turned(dice: Dice) -> Pattern[events.Turned]:
    return Pattern(events.Turned, dice)


def removed(dice: Dice) -> Pattern[events.Removed]:
    return Pattern(events.Removed, dice)


def resolved(dice: Dice) -> Pattern[events.Resolution]:
    return Pattern(events.Resolution, dice)


def finishes_resolving(dice: Dice) -> Pattern[events.Finishing]:
    """For `cards.before`: after the dice's effect, while `do.reroll_instead()` still works."""
    return Pattern(events.Finishing, dice)


def claims(who: Players) -> Pattern[events.Claimed]:
    return Pattern(events.Claimed, who)


def draws(who: Players) -> Pattern[events.Drawn]:
    return Pattern(events.Drawn, who)


def gains_resources(who: Players) -> Pattern[events.ResourcesGained]:
    return Pattern(events.ResourcesGained, who)


def loses_resources(who: Players) -> Pattern[events.ResourcesLost]:
    return Pattern(events.ResourcesLost, who)


def takes_action(who: Players) -> Pattern[events.ActionTaken]:
    return Pattern(events.ActionTaken, who)


def turn_ends(who: Players) -> Pattern[events.TurnEnded]:
    return Pattern(events.TurnEnded, who)


def gains_action(who: Players) -> Pattern[events.ActionGained]:
    return Pattern(events.ActionGained, who)


hands_drawn = Pattern(events.HandsDrawn)
battlefield_roll = Pattern(events.BattlefieldRoll)
setup_ends = Pattern(events.SetupEnded)
action_phase_begins = Pattern(events.ActionPhaseBegan)
action_phase_ends = Pattern(events.ActionPhaseEnded)
upkeep_begins = Pattern(events.UpkeepBegan)
round_ends = Pattern(events.RoundEnded)
