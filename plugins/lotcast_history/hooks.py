"""What other plugins can add to this one."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable
from typing import TYPE_CHECKING

from lotcast import hookspec

if TYPE_CHECKING:
    from lotcast.hosting import Store

Finder = Callable[["Store", str], Awaitable[str | None]]


class HistoryHooks:
    """The history plugin's hooks."""

    @hookspec
    def history_finders(self) -> Iterable[Finder]:
        """Async functions from the store and a name to the user who owns that name, or None."""
        raise NotImplementedError
