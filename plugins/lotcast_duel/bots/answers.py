"""Turns the bot's preferences into a legal answer to any prompt."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

from lotcast_duel.bots.actions import choose_action
from lotcast_duel.bots.appraisal import appraise
from lotcast_duel.bots.handbook import Handbook
from lotcast_duel.bots.sight import Sight
from lotcast_duel.bots.targets import merit
from lotcast_duel.view.schema import DuelView
from lotcast_protocol.errors import Refused
from lotcast_protocol.prompts import Distribute, Number, Option, Pick, Prompt

RESTRAINT = 0.03
"""How often it leaves optional card effects alone. With no memory, this is what ends an endless combo."""
FORGETFULNESS = 0.9
"""How often a beginner overlooks its events, card actions and rerolls."""
_OPEN_ENDED = 10
_LIKELY_NUMBER = 2


def answer(handbook: Handbook, prompt: Prompt, view: Callable[[], DuelView], rng: Random) -> Any:
    if isinstance(prompt, Number):
        return guess_number(prompt)
    if not isinstance(prompt, Pick | Distribute) or prompt.purpose == "fault":
        return prompt.default
    sight = Sight(handbook, view(), prompt.seat)
    if isinstance(prompt, Distribute):
        return share_greedily(prompt, partial(merit, sight, prompt))
    if prompt.purpose == "action":
        return [choose_action(sight, prompt.options, rng.random() < RESTRAINT)]
    if prompt.purpose == "may":
        return [0 if rng.random() >= RESTRAINT and _is_harmless(sight, prompt) else 1]
    return pick_greedily(prompt, [merit(sight, prompt, option) for option in prompt.options])


def answer_loosely(handbook: Handbook, prompt: Prompt, view: Callable[[], DuelView], rng: Random) -> Any:
    """As a beginner: it usually forgets its tricks, and spreads its damage about."""
    if isinstance(prompt, Pick) and prompt.purpose in ("action", "damage"):
        sight, options = Sight(handbook, view(), prompt.seat), prompt.options
        if prompt.purpose == "damage":
            if {each.get("object") for each in options} <= {each.id for each in sight.enemies}:
                return prompt.random(rng)
        elif rng.random() < FORGETFULNESS:
            plain = [at for at, each in enumerate(options) if each["kind"] != "reroll"]
            if plain:
                return [plain[choose_action(sight, [options[at] for at in plain], without_tricks=True)]]
    return answer(handbook, prompt, view, rng)


def _is_harmless(sight: Sight, prompt: Pick) -> bool:
    source = prompt.source
    if source is None or "code" not in source:
        return True
    offers = sight.handbook.entry(source["code"]).offers
    return not offers or any(appraise(sight, text, source.get("object", "")) > -1 for text in offers)


def guess_number(prompt: Number) -> int:
    """A small range counts something on offer; a wide one asks for a guess at a cost or a value."""
    return prompt.max if prompt.max < _OPEN_ENDED else max(prompt.min, _LIKELY_NUMBER)


def pick_greedily(prompt: Pick, merits: Sequence[float]) -> list[int]:
    """The best that it must pick and any others above 0, or the default if that misses a joint condition."""
    options = prompt.options
    picked: list[int] = []
    weight = 0
    for at in sorted(range(len(options)), key=lambda at: -merits[at]):
        too_light = bool(picked) and weight < (prompt.min_weight or 0)
        if len(picked) == prompt.max or (merits[at] <= 0 and len(picked) >= prompt.min and not too_light):
            break
        heavier = weight + options[at].get("weight", 0)
        if prompt.max_weight is not None and heavier > prompt.max_weight:
            continue
        same_group = any(options[each].get("group") == options[at].get("group") for each in picked)
        if prompt.groups and picked and same_group != (prompt.groups == "same"):
            continue
        picked.append(at)
        weight = heavier
    try:
        return prompt.check(picked)
    except Refused:
        return prompt.default


def share_greedily(prompt: Distribute, merit: Callable[[Option, int], float]) -> list[int]:
    """One at a time, by each option's merit given what it has had."""
    options = prompt.options
    shares = [option["min"] for option in options]
    for _ in range(prompt.total - sum(shares)):
        open_to_more = [at for at, option in enumerate(options) if shares[at] < option["max"]]
        shares[max(open_to_more, key=lambda at: merit(options[at], shares[at]))] += 1
    return shares
