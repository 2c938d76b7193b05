"""The hook by which a game supplies what is its own to tournaments."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from lotcast import hookspec


class EventsHooks:
    """Each returns an iterable."""

    @hookspec
    def events_game_wordings(self) -> Iterable[tuple[str, Mapping[str, Callable[..., Any]]]]:
        """Pairs of a game's name and any of the functions of `wording.Wording`, by name."""
        raise NotImplementedError
