"""The hooks by which a game has its replays' dice checked and their chances drawn."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

from lotcast import hookspec

if TYPE_CHECKING:
    from lotcast_protocol.replays import Faces, Replay

Estimator = Callable[[Any, Any], Sequence[float] | None]
"""From the game's `GameType` and a public view to each seat's chance of winning."""


class TablesHooks:
    """Each returns an iterable."""

    @hookspec
    def tables_face_checks(self) -> Iterable[tuple[str, Callable[[Replay], Faces]]]:
        """Pairs of a game's name and a function that compares a replay's rolls with the faces shown."""
        raise NotImplementedError

    @hookspec
    def tables_chances(self) -> Iterable[tuple[str, Estimator]]:
        """Pairs of a game's name and a module's function. A view whose chances are None gets no point."""
        raise NotImplementedError
