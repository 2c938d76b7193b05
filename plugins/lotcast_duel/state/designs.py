"""What a game needs to know of the installed cards."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from lotcast_duel.data.printed import Printed
from lotcast_duel.state.abilities import Ability, Script
from lotcast_duel.state.sides import DieCost, Side, Symbol


@dataclass(frozen=True, slots=True)
class Design:
    """All that the copies of one card share."""

    printed: Printed
    script: Script
    sides: tuple[Side, ...]
    subtypes: frozenset[str]
    title: str
    die_code: str


class CardLibrary(Hashable, Protocol):
    """The part of `Library` that play uses."""

    symbols: dict[str, Symbol]
    standard_symbols: frozenset[str]
    die_costs: dict[str, DieCost]
    keyword_abilities: list[Ability]
    removal_limits: dict[str, Callable[..., bool]]
    keyword_script: Script
    side_name: Callable[[Side], str]
    printed: dict[str, Printed]
    providers: dict[str, str]

    @property
    def titles(self) -> Mapping[str, str]: ...

    @property
    def character_subtypes(self) -> Sequence[str]: ...

    @property
    def hand_triggers(self) -> Mapping[str, Sequence[Ability]]: ...

    def playable(self, code: str) -> bool: ...

    def design(self, code: str) -> Design: ...

    def ability(self, ability_id: str) -> Ability: ...
