"""Every rule is cited by a test that needs no outside data, and the rulebook lists the same rules."""

import ast
import re
from pathlib import Path

import pytest

TESTS = Path(__file__).parents[2]
RULE_ID = r"[A-Z]+-\d+"


def defined_in(path, first="", last="\0"):
    """From the heading `first` to the heading `last`."""
    text = path.read_text("utf-8")
    text = text[text.index(first) :].partition(last)[0]
    return set(re.findall(rf"^- \*\*({RULE_ID})\*\*", text, re.MULTILINE))


def cited_under(*folders):
    return {
        rule
        for folder in folders
        for path in (TESTS / folder).rglob("test_*.py")
        for node in ast.parse(path.read_text("utf-8")).body
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.name.startswith("test_")
        for rule in re.findall(RULE_ID, ast.get_docstring(node) or "")
    }


@pytest.fixture(scope="module")
def rulebook():
    return defined_in(TESTS.parent / "docs/rulebook.md")


def test_every_rule_is_cited_and_every_citation_is_a_rule(rulebook):
    assert cited_under("duel", "keywords") == rulebook


def test_the_rulebook_keeps_every_rule_of_the_specification(rulebook, shared):
    assert defined_in(shared / "rules/duel.md", last="## 14.") <= rulebook
    assert defined_in(shared / "rules/extra-keywords.md") <= rulebook
    assert defined_in(shared / "rules/fan-sets.md", "## 2.", "## 6.") <= rulebook


def test_the_manual_links_to_tests_that_exist():
    docs = TESTS.parent / "docs"
    links = re.findall(r'\]\((\S+\.py) "(\w+)"\)', (docs / "rules.md").read_text("utf-8"))
    assert links
    assert [name for path, name in links if f"def {name}(" not in (docs / path).read_text("utf-8")] == []
