"""A newcomer's way through docs/games.md."""

import json
import re
from pathlib import Path
from textwrap import indent
from types import ModuleType

from typer.testing import CliRunner

from lotcast.cli import build
from lotcast_authoring import testing
from tests.authoring.games import alone
from tests.authoring.test_reference import methods, undocumented

TUTORIAL = Path(__file__).parents[2] / "docs" / "games.md"
STEP = re.compile(r"<!-- (from|add to|in) ([^\s,]+)(?:, after: (.*?))? -->\n```\w+\n(.*?)```", re.DOTALL)


def follow(folder):
    steps = STEP.findall(TUTORIAL.read_text())
    assert len(steps) == len(re.findall(r"```(?:python|js)\n", TUTORIAL.read_text()))
    for verb, name, line, code in steps:
        path = folder / name
        text = path.read_text() if path.exists() else ""
        if verb == "from":
            assert any(indent(code, " " * depth) in text for depth in (8, 12)), code
        elif verb == "add to":
            path.write_text(f"{text}\n{code}")
        else:
            assert text.count(f"{line}\n") == 1, line
            path.write_text(text.replace(f"{line}\n", f"{line}\n{code}"))


def test_the_tutorial_works_as_written(game_author):
    follow(game_author.folder)
    tested = game_author.run("pytest", "-q")
    assert tested.returncode == 0 and "10 passed" in tested.stdout, tested.stdout
    checked = game_author.run("lotcast", "plugins", "check", "tavern", "--games", 3, "--json")
    report = json.loads(checked.stdout)
    assert (checked.returncode, report["games"], report["problems"], report["failures"]) == (0, 6, [], {})
    assert not any("always refused" in note for note in report["notes"])


def test_the_kit_is_documented():
    assert (
        undocumented({*testing.__all__, *methods(testing.Playtest), *methods(testing.Seat)}, "games.md") == []
    )


def test_the_first_plugin_works_as_written():
    code = re.search(r"```python\n(.*?)```", TUTORIAL.with_name("plugins.md").read_text(), re.DOTALL)[1]
    exec(code, vars(plugin := ModuleType("hello")))
    assert CliRunner().invoke(build(alone(plugin)), ["hello"]).stdout == "Hello from a plugin.\n"
