"""The hook by which a game tells the Watch page how a match stands."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from lotcast import hookspec


class WatchHooks:
    """Each returns an iterable."""

    @hookspec
    def watch_standings(self) -> Iterable[tuple[str, Callable[..., Mapping[str, Any]]]]:
        """Pairs of a game's name and a function from it and a public view to `live.Standing`'s fields."""
        raise NotImplementedError
