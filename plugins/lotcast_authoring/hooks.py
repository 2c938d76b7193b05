"""The hooks through which a game extends the authors' commands."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lotcast import hookspec

if TYPE_CHECKING:
    from lotcast_authoring.report import Check
    from lotcast_authoring.simulation import Plan


@dataclass(frozen=True)
class Simulator:
    """A game's own way to set up simulated games."""

    game: str
    flags: type
    """A dataclass with defaults. Its fields, annotated with `typer.Option`, join `lotcast simulate`."""
    plan: Callable[[Any, Any, Plan], Plan]
    """From the `GameType`, the flags and the usual plan to its own. It may raise `typer.BadParameter`."""


@dataclass(frozen=True)
class Template:
    """What `lotcast plugins new --kind KIND` writes."""

    kind: str
    folder: Path
    files: Mapping[str, str]
    """From each file's name in the folder, less `.in`, to its place in the project."""
    fields: Callable[[str], Mapping[str, object]] = field(default=lambda name: {})
    """From the plugin's name to values for `$fields`, besides `name`, `package`, `title` and `api`."""
    try_it: str = "lotcast serve"
    """The command that shows the new plugin in a browser."""
    test_it: str = "pytest"
    """The command that runs its tests, in which `$name` is the plugin's name."""


class AuthoringHooks:
    """Each returns an iterable."""

    @hookspec
    def authoring_simulators(self) -> Iterable[Simulator]:
        """The first one's game is what `lotcast simulate` plays by default."""
        raise NotImplementedError

    @hookspec
    def authoring_templates(self) -> Iterable[Template]:
        """The first kind in alphabetical order is the default of `lotcast plugins new`."""
        raise NotImplementedError

    @hookspec
    def authoring_checks(self) -> Iterable[Callable[[Check], None]]:
        """Functions that `lotcast plugins check` calls, to check what a plugin adds to their game."""
        raise NotImplementedError
