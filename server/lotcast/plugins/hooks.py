"""The server's hook specifications. Hooks register things at start-up; none runs during a move."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

import pluggy

if TYPE_CHECKING:
    from typer import Typer

    from lotcast.engine.game import GameType
    from lotcast.plugins.calls import Function
    from lotcast.plugins.feature import Feature
    from lotcast_protocol.pages import Route

API_VERSION = 1
"""A plugin that sets `LOTCAST_API` to another number is left out."""

hookspec = pluggy.HookspecMarker("lotcast")
"""Marks a hook that a plugin specifies for plugins of its own."""
hookimpl = pluggy.HookimplMarker("lotcast")
"""Marks a function as implementing the hook of its name."""


class ServerHooks:
    """Each returns an iterable. `plugins` is the process's `Plugins`."""

    @hookspec
    def lotcast_hookspecs(self) -> Iterable[object]:
        """Classes or modules that specify further hooks, for a plugin that has plugins of its own."""
        raise NotImplementedError

    @hookspec
    def lotcast_games(self, plugins: Any) -> Iterable[GameType]:
        """The kinds of room that this plugin offers."""
        raise NotImplementedError

    @hookspec
    def lotcast_features(self) -> Iterable[type[Feature]]:
        """Additions to the rooms of any game, such as a clock."""
        raise NotImplementedError

    @hookspec
    def lotcast_calls(self, plugins: Any) -> Iterable[tuple[str, Function]]:
        """Calls outside any room, by name. Each takes a `Desk` and keyword-only arguments, and gives JSON."""
        raise NotImplementedError

    @hookspec
    def lotcast_identity(self) -> Iterable[Function]:
        """Async functions that decide who a connection is, at each `hello` and `rename`.

        Each takes a `Desk`, the `Session` so far and the request, and gives a `Session` or raises `Refused`.
        """
        raise NotImplementedError

    @hookspec
    def lotcast_commands(self, plugins: Any) -> Iterable[Typer]:
        """Subcommands of `lotcast`. A Typer with a name is a group; one without adds its commands."""
        raise NotImplementedError

    @hookspec
    def lotcast_settings(self) -> Iterable[type]:
        """Dataclasses whose fields, annotated with `typer.Option`, become flags of `lotcast serve`."""
        raise NotImplementedError

    @hookspec
    def lotcast_pages(self, plugins: Any) -> Iterable[Route]:
        """Answers to HTTP GETs, each a path prefix and its handler. The longest prefix is tried first."""
        raise NotImplementedError

    @hookspec
    def lotcast_services(self) -> Iterable[Callable[[Any], object]]:
        """Functions that add their work to each `Server` as it starts. A `Desk` finds what they return."""
        raise NotImplementedError

    @hookspec
    def lotcast_databases(self) -> Iterable[tuple[str, Callable[[str], Any]]]:
        """What `--database` accepts: pairs of a URL scheme, and a function from a URL to a `Database`."""
        raise NotImplementedError
