"""The references name all of the public API."""

import ast
import re
from inspect import signature
from pathlib import Path

import pytest

from lotcast import Plugins
from lotcast.plugins.hooks import ServerHooks
from lotcast_duel import api, testing
from tests.authoring import reference

ROOT = Path(__file__).parents[2]


def undocumented(names, page):
    words = set(re.findall(r"\w+", " ".join(re.findall(r"`+([^`]+)`+", (ROOT / "docs" / page).read_text()))))
    return sorted(name for name in names if not name.startswith("_") and name not in words)


def methods(kind):
    members = {
        name: getattr(kind, name) for name in set(dir(kind)) - set(getattr(kind, "__struct_fields__", ()))
    }
    return [name for name, member in members.items() if callable(member) or hasattr(member, "__get__")]


def specified_hooks():
    specs = [ServerHooks, *(each for _, each in Plugins().collect("lotcast_hookspecs"))]
    hooks = [hook for each in specs for hook in vars(each).values() if hasattr(hook, "lotcast_spec")]
    return [
        (hook.__name__, [name for name in signature(hook).parameters if name != "self"]) for hook in hooks
    ]


def test_every_word_of_the_card_api_is_documented():
    assert undocumented([*api.__all__, *api.building.__all__], "cards.md") == []


@pytest.mark.parametrize(
    "kind", [api.CardSet, api.Cards, api.Dice, api.Players, api.Pattern, api.Keyword, api.Effect]
)
def test_every_method_of_the_card_api_is_documented(kind):
    assert (
        undocumented(
            set(methods(kind))
            - {"matches", "covers", "subjects", "tests", "batched", "source_anchor", "looks_back"},
            "cards.md",
        )
        == []
    )


def test_every_verb_that_a_script_uses_is_documented():
    scripts = [
        path
        for name in ("swd", "starter", "keywords")
        for path in ROOT.glob(f"plugins/lotcast_{name}/**/*.py")
    ]
    used = {name for path in scripts for name in re.findall(r"\bdo\.(\w+)", path.read_text())}
    assert "deal" in used
    assert undocumented(used, "cards.md") == []


def test_the_test_kit_is_documented():
    names = {*testing.__all__, *methods(testing.Seat)} - {"Scenario", "Scenarios", "Seat", "describe_prompt"}
    assert undocumented(names, "testing.md") == []


@pytest.mark.parametrize(("hook", "arguments"), specified_hooks())
def test_every_hook_has_a_doc_and_a_test(hook, arguments):
    assert f"`{hook}({', '.join(arguments)})`" in (ROOT / "docs" / "hooks.md").read_text()
    assert any(hook in path.read_text() for path in ROOT.glob("tests/**/*.py"))


def test_the_reference_is_fresh_and_describes_every_public_name():
    assert reference.PAGE.read_text() == reference.page(), "Run: python -m tests.authoring.reference"
    assert [name for _, _, others in reference.sections() for name, _, text in others if not text] == []


def test_every_public_class_has_a_docstring():
    sources = [
        path for top in ("server", "protocol", "plugins", "clients") for path in ROOT.glob(f"{top}/**/*.py")
    ]
    bare = [
        f"{path.relative_to(ROOT)}: {node.name}"
        for path in sources
        for node in ast.parse(path.read_text()).body
        if isinstance(node, ast.ClassDef) and node.name[0] != "_" and not ast.get_docstring(node)
        if "examples" not in path.parts
    ]
    assert bare == []


def test_the_tour_names_files_that_exist():
    tour = (ROOT / "docs" / "architecture.md").read_text().partition("## The tour")[2].partition("## Why")[0]
    named = set(re.findall(r"`([\w/]+\.py)`", tour))
    assert len(named) > 15
    assert [name for name in named if not (ROOT / "server" / "lotcast" / name).exists()] == []
