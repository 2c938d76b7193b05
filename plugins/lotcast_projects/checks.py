"""Refusals that every command makes."""

from collections.abc import Mapping, Sized
from typing import TypeVar

from lotcast_protocol.errors import Code, Refused

T = TypeVar("T")


def require(condition: object, message: str, code: Code = Code.ILLEGAL) -> None:
    if not condition:
        raise Refused(code, message)


def require_room(among: Sized, limit: int, what: str) -> None:
    require(len(among) < limit, f"The limit is {limit} {what}.", Code.FULL)


def find(among: Mapping[str, T], wanted: str | None, what: str) -> T:
    if wanted is None or wanted not in among:
        raise Refused(Code.NOT_FOUND, f"There is no such {what}.")
    return among[wanted]
