"""The hook by which a game lets `lotcast verify` check its dice's faces."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from lotcast import hookspec

if TYPE_CHECKING:
    from lotcast_protocol.replays import Faces, Replay


class TablesHooks:
    """Each returns an iterable."""

    @hookspec
    def tables_face_checks(self) -> Iterable[tuple[str, Callable[[Replay], Faces]]]:
        """Pairs of a game's name and a function that compares a replay's rolls with the faces shown."""
        raise NotImplementedError
