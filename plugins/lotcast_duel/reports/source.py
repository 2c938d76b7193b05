"""Writes Python calls as a person would: on one line where they fit."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Iterable
from typing import Any

WIDTH = 110
INDENT = "    "


class Word(str):
    """A name, which is written without quotes."""

    __slots__ = ()


class Call:
    """A function's name and its arguments. A keyword argument that is None is left out."""

    def __init__(self, name: str, /, *arguments: Any, **keywords: Any) -> None:
        self.name, self.arguments = name, list(arguments)
        self.keywords = {key: value for key, value in keywords.items() if value is not None}


def written(value: Any, lead: str = "", depth: int = 1, end: str = "") -> list[str]:
    """The lines of a value, which follows `lead`."""
    margin = INDENT * depth
    if len(line := f"{margin}{lead}{_flat(value)}{end}") <= WIDTH or not isinstance(value, Call | list):
        return [line]
    if isinstance(value, Call):
        parts = [("", each) for each in value.arguments] + [(f"{k}=", v) for k, v in value.keywords.items()]
        inner = [line for key, each in parts for line in written(each, key, depth + 1, ",")]
        return [f"{margin}{lead}{value.name}(", *inner, f"{margin}){end}"]
    rows: list[str] = []
    for item in map(_flat, value):
        if rows and len(rows[-1]) + len(item) + 2 <= WIDTH:
            rows[-1] += f" {item},"
        else:
            rows.append(f"{margin}{INDENT}{item},")
    return [f"{margin}{lead}[", *rows, f"{margin}]{end}"]


def comments(lines: Iterable[str], depth: int = 1) -> list[str]:
    """Whatever the lines hold, it stays in the comments."""
    lead = f"{INDENT * depth}# "
    parts = (part for line in lines for part in line.splitlines())
    return [
        row
        for part in parts
        for row in textwrap.wrap(part, WIDTH, initial_indent=lead, subsequent_indent=lead)
    ]


def _flat(value: Any) -> str:
    if isinstance(value, Call):
        keywords = (f"{key}={_flat(each)}" for key, each in value.keywords.items())
        return f"{value.name}({', '.join((*map(_flat, value.arguments), *keywords))})"
    if isinstance(value, list):
        return f"[{', '.join(map(_flat, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_flat(key)}: {_flat(each)}' for key, each in value.items())}}}"
    return json.dumps(value, ensure_ascii=False) if type(value) is str else str(value)
