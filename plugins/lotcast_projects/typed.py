"""Holds all the text in a command to the protocol's rule.

The types in `fields` cannot, since they also read what was stored before the rule.
"""

from collections.abc import Callable
from typing import Any

import msgspec

from lotcast_protocol import text

LAYOUT = "\t\n\r"
"""Each field's type says whether it may have these."""


def check_typed(struct: msgspec.Struct) -> None:
    """For a `__post_init__`, which refuses by raising `ValueError`."""
    _map_strings(msgspec.to_builtins(struct), _checked)


def cleaned(value: Any) -> Any:
    """A part of an imported file without the characters that may not be typed."""
    return _map_strings(value, lambda each: text.cleaned(each, LAYOUT))


def _checked(typed: str) -> str:
    if problem := text.unfit(typed, LAYOUT):
        raise ValueError(f"a text {problem}")
    if typed.strip() and not text.shows(typed):
        raise ValueError("a text must show something")
    return typed


def _map_strings(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {_map_strings(key, change): _map_strings(each, change) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(_map_strings(each, change) for each in value)
    return change(value) if isinstance(value, str) else value
