"""Finds the options that a test means."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import Card, Die
from lotcast_duel.vocabulary.context import Context
from lotcast_protocol.prompts import Option

Name = str | Card | Die
"""A title, a side such as `2RD`, `Title:2RD`, `B/Title` for one player's, part of a label, or the object."""


class NoSuchOption(AssertionError):
    """A test named something that is not on offer."""


class Offer(NamedTuple):
    """An option, with all that it could be called when it was offered."""

    shown: str
    spellings: frozenset[str | int]
    words: str
    """Text that a name may be just a part of."""


def offers(game: GameState[Context], options: Sequence[Option]) -> list[Offer]:
    things = {
        each.id: each for each in game.store.objects.values() if isinstance(each, Card | Die) and each.id
    }
    return [_offer(game, option, things.get(option.get("object", ""))) for option in options]


def locate(names: Sequence[Name], offered: Sequence[Offer]) -> list[int]:
    """A different option for each name. Of several that fit, the first."""
    found: list[int] = []
    for name in names:
        key = name.casefold() if isinstance(name, str) else name.key
        free = [at for at in range(len(offered)) if at not in found]
        fitting = [at for at in free if key in offered[at].spellings]
        fitting = fitting or [
            at for at in free if isinstance(key, str) and len(key) > 2 and key in offered[at].words
        ]
        if not fitting:
            raise NoSuchOption(
                f"{name!r} is not on offer. The options are {[each.shown for each in offered]}."
            )
        found.append(fitting[0])
    return found


def _offer(game: GameState[Context], option: Option, thing: Card | Die | None) -> Offer:
    label, detail = option["label"], option.get("detail", "")
    names, keys, shown = {label, detail}, set[int](), label
    if isinstance(thing, Die):
        sides, titles = {detail or str(thing.side)}, (thing.name, thing.card.lettered)
        if not detail or (option.get("kind") == "resolve" and detail == str(thing.side)):
            sides.add(thing.design.printed.sides[thing.up])
        names |= {thing.name, *sides, *(f"{name}:{side}" for name in titles for side in sides)}
        keys, shown = {thing.key, thing.card.key}, f"{thing.name}:{detail or thing.side}"
    elif thing is not None:
        names, keys = names | {thing.name, thing.lettered, thing.code}, {thing.key}
    elif "code" in option:
        names |= {option["code"], game.library.design(option["code"]).printed.name}
    if thing is not None:
        names |= {f"{thing.controller.name}/{name}" for name in names}
    is_ability = ":" in detail
    words = label.rpartition(": ")[2] if is_ability else "" if thing or "code" in option else label
    return Offer(shown, frozenset((*keys, *(name.casefold() for name in names))), words.casefold())
