"""A characteristic that ongoing abilities can change."""

from typing import Generic, TypeVar

S = TypeVar("S")
V = TypeVar("V")


class Stat(Generic[S, V]):
    """Something about a subject of type S, with a value of type V."""

    def __init__(self, name: str) -> None:
        self.name = name
