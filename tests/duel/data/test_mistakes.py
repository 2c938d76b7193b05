"""A mistake in a plugin's card file is reported by line and card."""

from types import SimpleNamespace

import pytest

from lotcast import Plugins, hookimpl
from lotcast_duel.authoring.lint import plugin_problems
from lotcast_duel.library import Library
from tests.duel.rules.made_up import library_with, plugin

FILE = """\
[
  {
    "code": "x-1", "name": "Gust", "set_code": "X", "type_code": "event", "cost": 0,
    "affiliation_code": "neutral", "faction_code": "gray", "flavor": "A } and a \\" and \\"cost\\": {"
  },
  {
    "name": "Kite",
    "code": "x-2",
    "set_code": "X",
    "type_code": "upgrade",
    "affiliation_code": "hero",
    "faction_code": "blue",
    "cost": 2,
    "sides": ["1MD", "+2RD1", "XR", "1Re", "Sp1", "-"],
    "is_unique": true
  }
]
"""
KITE = "card x-2 (Kite):"


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    path = tmp_path_factory.mktemp("set") / "cards.json"
    path.write_text(FILE)
    others = library_with().plugins.disabled

    def error(text, encoding="utf-8"):
        path.write_bytes(text.encode(encoding))
        plugins = Plugins(extra={"x": plugin(card_files=[path])}, disabled=others)
        Library(plugins, host_data=False)
        return (plugins.info["x"].error or "").replace(f"{path}:", "")

    return error


@pytest.mark.parametrize(
    ("old", "new", "report"),
    [
        ('"cost": 2,', '"cost": 2', f"14: {KITE} this is not JSON, at column 5. A comma"),
        ("true", "true,", f"15: {KITE} this is not JSON, at column 22. Remove the comma"),
        ("true", "True", f"15: {KITE} this is not JSON, at column 18. Write true"),
        ('"blue"', "\u201cblue\u201d", f"12: {KITE} this is not JSON, at column 21. Use straight"),
        ("2,\n", "2, // cheap\n", f"13: {KITE} this is not JSON, at column 16. JSON has no comments"),
        ('"blue"', '"blue', f"12: {KITE} this is not JSON, at column 27. A text must end on its line"),
        ("},", "}", f"6: {KITE} this is not JSON, at column 3. A comma"),
        ("}\n]", "},\n]", "16: this is not JSON, at column 4. Remove the comma"),
        ("},", "}, 7,", "5: item 2, which follows, must be a card"),
        (": 2,", ': "2",', f'13: {KITE} `cost` must be a whole number, 0 or more, without quotes, not "2".'),
        ('"blue"', '["blue"]', f"12: {KITE} `faction_code` must be one of red, blue, yellow, gray, not"),
        ('"cost": 2', '"Cost": 2', f"13: {KITE} there is no field `Cost`. Did you mean cost?"),
        ('"faction_code": "blue",', "", f"6: {KITE} it needs a `faction_code`."),
        ('"code": "x-2",', "", "6: card number 2 (Kite): it needs a `code`."),
        ('"is_unique": true', '"cost": 3', f"15: {KITE} `cost` is given twice."),
        ('"x-2"', '"x-1"', "8: card x-1 (Kite): it has the same `code` as 3: card x-1 (Gust)."),
        ('"is_unique": true', '"points": "9-12"', f"15: {KITE} `points` must look like"),
        ('"1MD", ', "", f"14: {KITE} `sides` must list 6 sides, not 5."),
        ('"1MD"', '"1md"', f"14: {KITE} the side 1md is not a value and a symbol"),
        ('"1MD"', '"MD"', f"14: {KITE} the side MD needs a value, as in 1MD."),
        ('"Sp1"', '"1Sp"', f"14: {KITE} the side 1Sp cannot have a value."),
    ],
)
def test_a_mistake_is_reported_by_line_and_card(load, old, new, report):
    assert FILE.count(old) == 1
    error = load(FILE.replace(old, new))
    assert error.startswith(report) and "\n" not in error


def test_windows_files_read_alike(load):
    windows = FILE.replace("\n", "\r\n")
    assert load(windows, "utf-8-sig") == ""
    assert load(windows.replace(": 2,", ": -2,"), "utf-8-sig").startswith(f"13: {KITE}")
    assert (
        load(windows.replace("Kite", "Kit\xe9"), "cp1252") == "7: this is not UTF-8. Save the file as UTF-8."
    )


def test_several_mistakes_are_reported_at_once_up_to_a_limit(load):
    lines = load("[" + ",\n".join(["{}"] * 3) + "]").splitlines()
    assert lines[6] == "2: card number 2: it needs a `code`."
    assert lines[10:] == ["There are 8 more mistakes."]


@pytest.mark.parametrize(
    ("text", "report"),
    [("", "1: this is not JSON"), ("{}", "array of cards"), ("[" * 10**5, "too deeply")],
    ids=["empty", "object", "deep"],
)
def test_a_file_that_is_no_list_of_cards(load, text, report):
    assert report in load(text)


@pytest.mark.parametrize("typed", ["x", " X ", "X."])
def test_a_set_code_that_is_typed_two_ways_is_a_problem(tmp_path, typed):
    (path := tmp_path / "cards.json").write_text(FILE.replace('"X",\n', f'"{typed}",\n'))
    problem = f"Kite (x-2): its `set_code` is {typed!r}, and other cards have 'X'."
    assert problem in plugin_problems(library_with(x=plugin(card_files=[path])), "x")


def test_a_script_that_is_not_python_is_reported_by_its_line():
    broken = SimpleNamespace(duel_card_sets=hookimpl(lambda: compile("\ncards = (", "scripts.py", "exec")))
    error = library_with(x=broken).plugins.info["x"].error
    assert error.endswith("SyntaxError: '(' was never closed (scripts.py, line 2)")
