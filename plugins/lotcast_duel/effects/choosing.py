"""Turns a target into the objects that an effect acts on, asking a player where there is a choice."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from typing import Any, TypeVar

from lotcast_duel.effects.asking import (
    announce_choice,
    ask_pick,
    can_cancel,
    forced_pick,
    opponent,
    options_for,
)
from lotcast_duel.state.objects import DECK, HIDDEN, Card, Die, Player
from lotcast_duel.state.store import Tracked
from lotcast_duel.vocabulary.context import Context, Selector
from lotcast_duel.vocabulary.done import Done
from lotcast_duel.vocabulary.events import Discarded, DuelEvent, Moved
from lotcast_duel.vocabulary.picks import MANY, Pick, Target, maybe, one, or_standing_in
from lotcast_duel.vocabulary.stand_ins import stand_ins
from lotcast_duel.vocabulary.stats import STAND_INS
from lotcast_protocol.prompts import Option

T = TypeVar("T", bound=Tracked)
_zone, _hidden, _subject = attrgetter("zone"), attrgetter("hidden"), attrgetter("subject")
_LOSSES = frozenset(("damage", "defeat", "discard", "to_aside", "to_deck", "to_discard", "to_under"))


async def choose(
    do: Context,
    target: Target[T],
    to: str = "",
    able: Callable[[T], object] | None = None,
    *,
    purpose: str = "choose",
    amount: int = 0,
    secret: bool = False,
    announce: bool = False,
) -> Done[T]:
    """`to` finishes the sentence "Choose a die to ...". Only objects that are `able` are valid.

    `announce` tells everyone a choice that nothing else would show.
    """
    if purpose == "damage" and STAND_INS in do.game.modifiers:
        target = or_standing_in(target, stand_ins(do.game, ("damage", "")))
    pick = target if type(target) is Pick else None
    group: Any = pick.group if pick else target
    if do.you.out:
        return Done()
    if isinstance(group, Selector):
        if group.needs_opponent and do.chosen_opponent is None:
            await opponent(do)
        found = source = group.source(do)
        if group.tests:
            found = group.keep(source, do)
        if pick is None and group.single:
            pick = Pick(group, 1, 1, 1, "itself")
        secret = secret or len(group.tests) > 0
    elif isinstance(group, (list, tuple)):
        found = source = group
    else:
        found = source = do.find(group)
        pick = pick or Pick(found, 1, 1, 1, "itself")
    if is_hidden(source):
        secret = _guard_secrets(do, source, pick, secret or (able is not None and purpose == "choose"))
    else:
        secret = False
    valid = found if able is None else list(filter(able, found))
    if pick is None:
        return Done(valid, len(valid) == len(found))
    chooser = do.you
    if pick.way == "top" or (pick.way == "itself" and len(valid) < 2):
        chosen = valid[: pick.most]
    elif pick.way == "random":
        holder: Any = getattr(valid[0], "owner", do.you) if valid else do.you
        chosen = do.game.table.sample(holder.seat, valid, pick.most)
    else:
        if pick.chooser is not None and (chooser := await chooser_of(do, pick)).out:
            return Done()
        chosen = await _ask_for(do, chooser, pick, valid, to, purpose, amount, secret)
    if announce and not is_hidden(chosen):
        announce_choice(do, chooser, ", ".join(describe_object(do, each) for each in chosen) or "nothing")
    return Done(chosen, len(chosen) >= pick.needed)


async def chooser_of(do: Context, pick: Pick[T]) -> Player:
    named = await choose(do, pick.chooser)
    return named.one if len(named) else do.you


async def choose_one(
    do: Context,
    group: Selector[T] | Sequence[T],
    to: str = "",
    *,
    optional: bool = False,
    by: Player | None = None,
    purpose: str = "choose",
    announce: bool = False,
) -> T | None:
    chosen = await choose(
        do, (maybe if optional else one)(group).by(by), to, purpose=purpose, announce=announce
    )
    return chosen[0] if chosen else None


def describe_object(do: Context, thing: Any) -> str:
    """A public card, die or player in words."""
    if type(thing) is Player:
        return thing.name
    side = f": {do.game.side_name(thing.side)}" if type(thing) is Die and thing.pool else ""
    return f"{thing.controller.name}'s {thing.name}{side}"


def enough(do: Context, target: Target[T], able: Callable[[T], object], public: bool) -> bool:
    """Whether an effect could be done in full. If `public`, hidden cards are assumed to fit."""
    pick = target if type(target) is Pick else None
    group: Any = target if pick is None else pick.group
    needed = 1 if pick is None else pick.needed
    if public and isinstance(group, Selector) and is_hidden(source := group.source(do)):
        return len(source) >= needed
    described = do.find(group)
    found = list(filter(able, described))
    if pick is None:
        return len(found) >= (1 if getattr(group, "single", False) else len(described))
    if pick.grouping:
        same, key = pick.grouping
        sizes = Counter(map(key, found))
        return (max(sizes.values(), default=0) if same else len(sizes)) >= needed
    if pick.weighing and pick.weighing[1]:
        return sum(map(pick.weighing[0], found)) >= pick.weighing[1]
    return len(found) >= needed


def is_hidden(things: Sequence[Any]) -> bool:
    return (
        len(things) > 0
        and type(things[0]) is Card
        and not HIDDEN.isdisjoint(map(_zone, things))
        and any(map(_hidden, things))
    )


def outcome(chosen: Done[T], events: Sequence[DuelEvent], amount: Callable[[T], int]) -> Done[T]:
    """The chosen objects that the events happened to. It is full only if they are all that were needed."""
    done: list[T] = list(map(_subject, events))
    return Done(done, chosen.full and len(done) == len(chosen), sum(map(amount, done)))


def _guard_secrets(do: Context, cards: Sequence[Any], pick: Pick[T] | None, filtered: bool) -> bool:
    """Whether what is valid depends on hidden cards, so that the choice must be asked in any case."""
    modifiers = do.game.modifiers
    filtered = (
        filtered
        or Discarded in modifiers
        or Moved in modifiers
        or bool(pick and (pick.grouping or pick.weighing))
    )
    if filtered and any(card.zone == DECK or (card.hidden and card.owner is not do.you) for card in cards):
        do.game.table.reveal()
    return filtered


async def _ask_for(
    do: Context,
    chooser: Player,
    pick: Pick[T],
    valid: Sequence[Any],
    to: str,
    purpose: str,
    amount: int,
    secret: bool,
) -> Sequence[T]:
    least, most = min(pick.least, len(valid)), min(pick.most, len(valid))
    terms: dict[str, Any] = {}
    if pick.grouping or pick.weighing:
        valid, least, most = _constrain(pick, valid, least, most, terms)
    if pick.way == "exact" and least < pick.least:
        valid, least, most, amount, terms = (), 0, 0, 0, {}
    if not secret and (most == 0 or (least == len(valid) and not _costs_a_card(do, chooser, valid, purpose))):
        if most:
            do.game.skip(partial(forced_pick, do, chooser, valid))
        return valid if most else ()
    if isinstance(pick.group, Selector) and "default" not in terms and is_hidden(valid):
        # A searched deck must not give away its order.
        valid = sorted(valid, key=lambda card: card.code if card.zone == DECK else "")
    options = options_for(do, valid, chooser)
    if pick.grouping or pick.weighing:
        _annotate(pick, valid, options)
    text = _wording(valid, least, most, pick.most, to)
    picked = await ask_pick(do, chooser, text, options, purpose, least, most, False, amount, **terms)
    return list(map(valid.__getitem__, picked))


def _costs_a_card(do: Context, chooser: Player, valid: Sequence[Any], purpose: str) -> bool:
    """Even with one legal answer, a player who can still cancel must name a card before they lose it."""
    return (
        purpose in _LOSSES
        and can_cancel(do, chooser)
        and any(type(each) is Card and each is not do.card and each.controller is chooser for each in valid)
    )


def _constrain(
    pick: Pick[T], valid: Sequence[T], least: int, most: int, terms: dict[str, Any]
) -> tuple[Sequence[T], int, int]:
    """Narrow a choice with a joint condition to what is possible, and find one legal answer."""
    if is_hidden(valid):
        valid = sorted(valid, key=lambda card: getattr(card, "code", ""))
    if pick.grouping:
        same, key = pick.grouping
        groups: dict[Any, list[T]] = {}
        for each in valid:
            groups.setdefault(key(each), []).append(each)
        largest = max(groups.values(), key=len, default=[]) if same else [each[0] for each in groups.values()]
        least, most = min(least, len(largest)), min(most, len(largest))
        if same:
            valid = [each for each in valid if len(groups[key(each)]) >= least]
        terms |= {
            "groups": "same" if same else "different",
            "default": [valid.index(each) for each in largest[:least]],
        }
    if pick.weighing:
        weight, low, high = pick.weighing
        valid = [each for each in valid if high is None or weight(each) <= high]
        if low is not None and sum(map(weight, valid)) < low:
            valid = ()
        least, most = 0, min(most, len(valid))
        terms |= {"min_weight": low, "max_weight": high, "default": []}
    return valid, least, most


def _annotate(pick: Pick[T], valid: Sequence[T], options: list[Option]) -> None:
    names: dict[Any, str] = {}
    for each, option in zip(valid, options, strict=True):
        if pick.grouping:
            option["group"] = names.setdefault(pick.grouping[1](each), str(len(names)))
        if pick.weighing:
            option["weight"] = pick.weighing[0](each)


def _wording(valid: Sequence[Any], least: int, most: int, wanted: int, to: str) -> str:
    purpose = f" to {to}" if to else ""
    if not valid:
        return f"You have no card{purpose or ' to choose'}."
    first = valid[0]
    if type(first) is Die:
        noun, nouns = "die", "dice"
    else:
        same_type = type(first) is Card and all(each.type == first.type for each in valid)
        noun = (
            first.type
            if same_type
            else "card"
            if type(first) is Card
            else "player"
            if type(first) is Player
            else "option"
        )
        nouns = f"{noun}s"
    if most == 1:
        return (
            f"{'Choose' if least else 'You may choose'} {'an' if noun[0] in 'eou' else 'a'} {noun}{purpose}."
        )
    count = "any number of" if wanted == MANY else most if least else f"up to {most}"
    return f"Choose {count} {nouns}{purpose}."
