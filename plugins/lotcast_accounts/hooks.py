"""The hooks by which other plugins say what they keep about a user. Each function must be safe to repeat."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

from lotcast import hookspec

if TYPE_CHECKING:
    from lotcast.features import Desk

Page = tuple[Sequence[Any], str | None]
"""Some items, and the `after` of the next page if there is one."""
Export = Callable[["Desk", str, str | None], Awaitable[Page]]
Merge = Callable[["Desk", str, str], Awaitable[None]]
Deletion = Callable[["Desk", str], Awaitable[None]]


class AccountsHooks:
    """Implement them with `optionalhook=True`, since the plugin may be off."""

    @hookspec
    def accounts_exports(self) -> Iterable[tuple[str, Export]]:
        """Pairs of a part's name and a function `(desk, user, after)`, which gives a `Page`."""
        raise NotImplementedError

    @hookspec
    def accounts_merges(self) -> Iterable[Merge]:
        """Functions `(desk, guest, user)` that give the user what the guest has."""
        raise NotImplementedError

    @hookspec
    def accounts_deletions(self) -> Iterable[Deletion]:
        """Functions `(desk, user)` that erase what is the user's."""
        raise NotImplementedError
