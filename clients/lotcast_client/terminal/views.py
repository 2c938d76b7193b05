"""Finds a game's own terminal view, which its package names by an entry point."""

from collections.abc import Iterator
from importlib.metadata import entry_points
from typing import Any, Protocol

from rich.console import Console, ConsoleOptions, RenderableType
from rich.json import JSON
from rich.segment import Segment

from lotcast_client.terminal.text import printable

ENTRY_POINT_GROUP = "lotcast.terminal"


class GameView(Protocol):
    """What a game brings. It is made from the game's catalogue."""

    def table(self, view: Any, seat: int | None) -> RenderableType: ...

    def cards_named(self, words: str, view: Any) -> list[RenderableType]: ...


class View:
    """Draws a game with its own view if that is installed here, and otherwise as JSON."""

    def __init__(self, game: str, catalogue: dict[str, Any]) -> None:
        found = next(iter(entry_points(group=ENTRY_POINT_GROUP, name=game)), None)
        self._own: GameView | None = found.load()(catalogue) if found else None

    def table(self, view: Any, seat: int | None) -> RenderableType:
        return _Printable(self._own.table(view, seat) if self._own else JSON.from_data(view))

    def cards_named(self, words: str, view: Any) -> list[RenderableType]:
        return [_Printable(each) for each in self._own.cards_named(words, view)] if self._own else []


class _Printable:
    """Takes control codes out of a drawing, so that no game's view has to."""

    def __init__(self, drawing: RenderableType) -> None:
        self._drawing = drawing

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        for segment in console.render(self._drawing, options):
            yield Segment(printable(segment.text), segment.style)
