"""The entry point."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from lotcast import Plugins, hookimpl
from lotcast_authoring.hooks import AuthoringHooks, Template

if TYPE_CHECKING:
    from typer import Typer

GAME_FILES = {
    "pyproject.toml": "pyproject.toml",
    "README.md": "README.md",
    "init.py": "$package/__init__.py",
    "rules.py": "$package/rules.py",
    "view.js": "$package/browser/view.js",
    "view.css": "$package/browser/view.css",
    "test_game.py": "tests/test_game.py",
}


@hookimpl
def lotcast_hookspecs() -> Iterable[object]:
    return [AuthoringHooks]


@hookimpl
def lotcast_commands(plugins: Plugins) -> Iterable[Typer]:
    from lotcast_authoring.commands import check, new, simulate

    return [simulate.commands(plugins), new.commands(plugins), check.app]


@hookimpl
def authoring_templates() -> Iterable[Template]:
    return [Template("game", Path(__file__).with_name("template"), GAME_FILES)]
