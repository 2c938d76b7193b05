"""The answers to a prompt that are worth trying."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

from lotcast_duel.bots.expert.habits import habit, urgencies
from lotcast_duel.bots.expert.merits import Merits
from lotcast_duel.bots.handbook import Handbook
from lotcast_duel.state.game import GameState
from lotcast_protocol.errors import Refused
from lotcast_protocol.prompts import Distribute, Number, Order, Pick, Prompt

MOST_ACTIONS, MOST_ANSWERS = 24, 8
_BY_HABIT = frozenset(("fault", "mulligan", "upkeep", "modifiers"))


def alternatives(game: GameState[Any], handbook: Handbook, prompt: Prompt) -> list[Any]:
    """Legal and different, with habit's first and the others by promise."""
    found = [habit(game, handbook, prompt)]
    most = MOST_ACTIONS if prompt.purpose == "action" else MOST_ANSWERS
    for answer in () if prompt.purpose in _BY_HABIT else _proposals(game, handbook, prompt, found[0]):
        try:
            prompt.check(answer)
        except Refused:
            continue
        if not any(_is_same(prompt, answer, each) for each in found):
            found.append(answer)
            if len(found) == most:
                break
    return found


def _is_same(prompt: Prompt, one: Any, other: Any) -> bool:
    if not isinstance(prompt, Pick):
        return bool(one == other)
    if prompt.purpose == "action" and prompt.options[one[0]]["kind"] == "play":
        return bool(prompt.options[one[0]]["label"] == prompt.options[other[0]]["label"])
    return set(one) == set(other)


def _proposals(game: GameState[Any], handbook: Handbook, prompt: Prompt, usual: Any) -> Iterator[Any]:
    if isinstance(prompt, Pick):
        yield from _picks(game, handbook, prompt, usual)
    elif isinstance(prompt, Distribute):
        yield from _shares(prompt)
    elif isinstance(prompt, Number):
        yield from range(prompt.min, min(prompt.max, prompt.min + MOST_ANSWERS) + 1)
    elif isinstance(prompt, Order) and not any(
        "code" in each and "object" not in each for each in prompt.options
    ):
        yield usual[::-1]


def _picks(game: GameState[Any], handbook: Handbook, prompt: Pick, usual: list[int]) -> Iterator[list[int]]:
    options = prompt.options
    if prompt.purpose == "action":
        yield from _actions(prompt, urgencies(game, handbook, prompt))
        return
    if prompt.purpose == "discard" and prompt.source is None and _is_from_hand(game, prompt):
        return  # A play-out cannot tell which card is best discarded, as it plays no events.
    merits = list(map(Merits(game, handbook, prompt).of, options))
    ranked = sorted(range(len(options)), key=lambda at: -merits[at])
    if prompt.max == 1:
        yield from [[]] * (prompt.min == 0)
        yield from ([at] for at in ranked)
        return
    # Habit's answer with one option more or fewer, the most doubtful first; then other sets.
    for at in sorted(ranked, key=lambda at: abs(merits[at]))[:3]:
        yield [each for each in usual if each != at] if at in usual else [*usual, at]
    yield ranked[: prompt.max]
    yield ranked[: prompt.min]
    if prompt.purpose != "reroll":
        yield from map(list, combinations(ranked[:MOST_ANSWERS], max(1, len(usual))))


def _actions(prompt: Pick, urgency: list[float]) -> Iterator[list[int]]:
    """All but a card action that it cannot pay for, and a pass while it could activate."""
    options = prompt.options
    needless = "pass" if any(option["kind"] == "activate" for option in options) else ""
    for at in sorted(range(len(options)), key=lambda at: -urgency[at]):
        kind = options[at]["kind"]
        if kind != needless and not (kind == "use" and "passive" in options[at]):
            yield [at]


def _is_from_hand(game: GameState[Any], prompt: Pick) -> bool:
    return any(card.id == prompt.options[0].get("object") for card in game.state.players[prompt.seat].hand)


def _shares(prompt: Distribute) -> Iterator[list[int]]:
    """As much as possible to each option in turn, and then an even spread."""
    options = prompt.options
    for first in range(len(options)):
        shares = [option["min"] for option in options]
        for at in (*range(first, len(options)), *range(first)):
            shares[at] += min(prompt.total - sum(shares), options[at]["max"] - shares[at])
        yield shares
    yield [(prompt.total + at) // len(options) for at in range(len(options))]
