import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.support.hosting import all_but


class Author:
    """A folder made by `plugins new`, which its commands see as installed."""

    def __init__(self, parent, name, *flags):
        self.folder = parent / name
        self.environment = os.environ | {"XDG_DATA_HOME": str(parent / "data")}
        self.environment.pop("LOTCAST_CARDS", None)
        made = self.run("lotcast", "plugins", "new", self.folder, *flags, cwd=parent)
        assert made.returncode == 0, made.stderr
        self.suggested = [line.strip() for line in made.stdout.splitlines() if line.startswith("  ")]
        project = tomllib.loads((self.folder / "pyproject.toml").read_text())["project"]
        installed = parent / "site" / f"lotcast_{name}-0.1.0.dist-info"
        installed.mkdir(parents=True)
        (installed / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
        points = "".join(
            f"{point} = {module}\n" for point, module in project["entry-points"]["lotcast"].items()
        )
        (installed / "entry_points.txt").write_text(f"[lotcast]\n{points}")
        self.environment["PYTHONPATH"] = os.pathsep.join([str(installed.parent), str(self.folder)])

    def run(self, program, *arguments, cwd=None):
        command = [Path(sys.executable).with_name(program), *map(str, arguments)]
        return subprocess.run(
            command, cwd=cwd or self.folder, env=self.environment, capture_output=True, text=True
        )

    def edit(self, name, old, new):
        path = self.folder / name
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))


def keep_only(monkeypatch, *plugins):
    monkeypatch.setenv("LOTCAST_DISABLE_PLUGINS", " ".join(all_but(*plugins)))


@pytest.fixture
def author(tmp_path, monkeypatch):
    """With only what a card set needs, which keeps each command quick."""
    keep_only(monkeypatch, "authoring", "duel", "keywords", "starter")
    return Author(tmp_path, "frost")


@pytest.fixture
def game_author(tmp_path, monkeypatch):
    """With no other game, which also keeps each command quick."""
    keep_only(monkeypatch, "authoring")
    return Author(tmp_path, "tavern", "--kind", "game")
