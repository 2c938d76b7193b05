"""Counts a whole ledger again while reading little of it.

The effects of each span of 16 entries are stored, then of each 16 such spans, and so on. A span is opened
only if it holds a changed entry, or if a change has pushed a balance out of the range that its effects hold
for. Each such opening uses up some of the difference, so a recount reads a few spans of each size.
"""

from collections.abc import Iterable, Iterator

from lotcast_projects.archive import Archive, Place
from lotcast_projects.books import Books, Effects, extend
from lotcast_projects.state import ACCOUNTS, Carried, Character, Entry, State

WIDTH = 16
MOST_AT_ONCE = 512
"""The entries that one command will summarize, if an import or an upgrade has left a backlog."""


def _cover(entries: int) -> Iterator[tuple[int, int]]:
    """The first entry and size of the fewest spans that make up a ledger of this length."""
    first, size = 1, WIDTH**8
    while first <= entries:
        while first + size - 1 > entries:
            size //= WIDTH
        yield first, size
        first += size


class Recount:
    """The `balances` after the first `upto` entries, with the `changed` in place of those that are stored.

    Making one changes nothing, and raises `NotLoaded` until it has its documents.
    """

    def __init__(self, archive: Archive, state: State, upto: int, changed: Iterable[Entry] = ()) -> None:
        self._archive, self._state, self._upto = archive, state, upto
        self._entries = {each.number: each for each in changed}
        self._changed = list(self._entries)
        self._books = Books(self._entry, state)
        self._counted: dict[Place, Effects] = {}
        backlog = [(number, 1) for number in range(max(state.summarized, 1), upto + 1)]
        archive.require_loaded(self._place(*span) for span in [*_cover(state.summarized), *backlog])
        for span in _cover(upto):
            self._count(*span)
        self.balances = self._books.balances

    def store(self) -> None:
        for place, effects in self._counted.items():
            self._archive.write(place, effects)
        state = self._state
        state.summarized, state.assumed_renewal = self._upto // WIDTH * WIDTH, self._books.assumed
        if state.carried is None and self._upto == state.entries and not self._changed:
            beyond = {
                f"{each.id}/{account}": getattr(each, account) - self.balances[f"{each.id}/{account}"]
                for each in state.characters.values()
                for account in ACCOUNTS[Character]
            }
            state.carried = Carried(state.entries, {key: amount for key, amount in beyond.items() if amount})

    def _count(self, first: int, size: int) -> Effects:
        if size == 1:
            return self._books.count(self._entry(first))
        place, end, part = self._place(first, size), first + size, size // WIDTH
        if end - 1 <= self._state.summarized:
            # An entry's effects can depend on the one before it.
            if not any(first - 1 <= number < end for number in self._changed):
                stored = self._archive.get(place, Effects)
                if stored is not None and self._books.repeat(stored):
                    return stored
            self._archive.require_loaded(self._place(each, part) for each in range(first, end, part))
        effects = self._counted[place] = {}
        for each in range(first, end, part):
            extend(effects, self._count(each, part))
        return effects

    def _entry(self, number: int) -> Entry:
        if number not in self._entries:
            self._entries[number] = self._archive.entry(number)
        return self._entries[number]

    def _place(self, first: int, size: int) -> Place:
        return self._archive.entry_place(first) if size == 1 else (self._archive.spans, f"{first}+{size}")


def catch_up(archive: Archive, state: State, whole: bool) -> Recount | None:
    """The recount to store, if one is due. A state is not `whole` while it is being imported."""
    upto = min(state.entries, state.summarized + MOST_AT_ONCE)
    if whole and state.carried is None:
        return Recount(archive, state, upto)
    upto -= upto % WIDTH
    return Recount(archive, state, upto) if upto > state.summarized else None
