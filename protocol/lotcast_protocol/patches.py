"""RFC 6902 patches, limited to add, remove and replace."""

from collections.abc import Iterable
from copy import copy
from typing import Any, Literal, NotRequired, TypedDict

from msgspec import json


class Op(TypedDict):
    """One operation of a patch."""

    op: Literal["add", "remove", "replace"]
    path: str
    value: NotRequired[Any]


def diff(old: Any, new: Any, path: str = "", *, in_lists: bool = False) -> list[Op]:
    """The operations that turn `old` into `new`. Objects are compared by key.

    Lists are replaced whole, unless `in_lists`, which suits those that lose some items and grow at the end.
    """
    if in_lists and isinstance(old, list) and isinstance(new, list):
        return _list_diff(old, new, path)
    if not (isinstance(old, dict) and isinstance(new, dict)):
        same = old == new and type(old) is type(new)
        return [] if same else [{"op": "replace", "path": path, "value": new}]
    ops: list[Op] = [{"op": "remove", "path": _child(path, key)} for key in old if key not in new]
    for key, value in new.items():
        if key not in old:
            ops.append({"op": "add", "path": _child(path, key), "value": value})
        elif old[key] is not value and not _same_object(old[key], value):
            ops += diff(old[key], value, _child(path, key), in_lists=in_lists)
    return ops


def as_sent(value: Any) -> Any:
    """The value as a client reads it, with lists for tuples and strings for keys."""
    return json.decode(json.encode(value))


def same_json(one: Any, other: Any) -> bool:
    """Unlike `==`, this holds between a value and its stored copy, which has lists for its tuples."""
    return bool(as_sent(one) == as_sent(other))


def _same_object(old: Any, new: Any) -> bool:
    """Far quicker than going through it. To `==` alone, `{"a": 1}` is `{"a": True}`."""
    return type(old) is dict and old == new and json.encode(old) == json.encode(new)


def _list_diff(old: list[Any], new: list[Any], path: str) -> list[Op]:
    ops: list[Op] = []
    kept = 0
    for item in old:
        if kept < len(new) and item == new[kept] and type(item) is type(new[kept]):
            kept += 1
        else:
            ops.append({"op": "remove", "path": f"{path}/{kept}"})
    return ops + [{"op": "add", "path": f"{path}/-", "value": item} for item in new[kept:]]


def apply(document: Any, ops: Iterable[Op]) -> Any:
    """Change `document` in place and return it, or its replacement if the root was replaced."""
    for op in ops:
        if not op["path"]:
            document = op["value"]
            continue
        *parents, last = _keys(op)
        parent = document
        for key in parents:
            parent = parent[_index(parent, key)]
        if op["op"] == "remove":
            del parent[_index(parent, last)]
        elif op["op"] == "add" and isinstance(parent, list):
            parent.insert(len(parent) if last == "-" else int(last), op["value"])
        else:
            parent[_index(parent, last)] = op["value"]
    return document


def patched(document: Any, ops: Iterable[Op]) -> Any:
    """Like `apply`, but `document` is left as it was, and shares with the result all that did not change."""
    copies: dict[int, Any] = {}

    def changeable(part: Any) -> Any:
        if id(part) not in copies:
            part = copy(part)
            copies[id(part)] = part
        return part

    for op in ops:
        parent = document = changeable(document)
        for key in _keys(op)[:-1]:
            at = _index(parent, key)
            parent[at] = changeable(parent[at])
            parent = parent[at]
        document = apply(document, [op])
    return document


def _keys(op: Op) -> list[str]:
    return [key.replace("~1", "/").replace("~0", "~") for key in op["path"].split("/")[1:]]


def _index(parent: Any, key: str) -> int | str:
    return int(key) if isinstance(parent, list) else key


def _child(path: str, key: str | int) -> str:
    return f"{path}/{str(key).replace('~', '~0').replace('/', '~1')}"
