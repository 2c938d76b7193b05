"""Writes `docs/reference.md` from the public modules' docstrings: python -m tests.authoring.reference"""

import ast
import inspect
import re
import sys
from functools import cache
from importlib import import_module
from itertools import pairwise
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "reference.md"
MODULES = [
    "lotcast",
    *(f"lotcast.{each}" for each in ("features", "testing", "hosting", "records")),
    "lotcast_ops.options",
]
INTRODUCTION = """\
# Reference

A plugin imports what it needs by name, as in `from lotcast import GameType, Table, hookimpl`. This page
lists all that it may import from the server, and the options that commands share.
[Hooks](hooks.md) says where they plug in. Types that cross the wire, such as `Result`, `Status`, `Prompt`
and `Code`, are in `lotcast_protocol` and [its page](protocol.md).
A member that is not listed here may change. `python -m tests.authoring.reference` writes this page.
"""


@cache
def tree(module):
    return ast.parse(inspect.getsource(sys.modules[module]))


def documented(body):
    """Each name that the statements define and describe, with its signature and its docstring."""
    for node, following in pairwise([*body, None]):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            yield node.name, signature(node), ast.get_docstring(node)
            if node.name == "__init__":
                yield from documented(node.body)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            name = ast.unparse(node.target if isinstance(node, ast.AnnAssign) else node.targets[0])
            if isinstance(following, ast.Expr) and isinstance(following.value, ast.Constant):
                name = name.removeprefix("self.")
                yield name, name, inspect.cleandoc(following.value.value)
            elif isinstance(node, ast.AnnAssign) and name.isidentifier():
                yield name, name, f"`{ast.unparse(node.annotation)}`"


def signature(function):
    if any(ast.unparse(each).endswith("property") for each in function.decorator_list):
        return function.name
    given = function.args
    names = [each.arg for each in given.args if each.arg not in ("self", "cls")]
    names += [f"*{given.vararg.arg}"] if given.vararg else ["*"] * bool(given.kwonlyargs)
    names += [each.arg for each in given.kwonlyargs]
    of_class = "classmethod " * any(ast.unparse(each) == "classmethod" for each in function.decorator_list)
    waits = "async " * isinstance(function, ast.AsyncFunctionDef)
    return f"{of_class}{waits}{function.name}({', '.join(names)})"


def definition(module, name):
    """The module that defines a name, found by following its imports."""
    for node in tree(module).body:
        if isinstance(node, ast.ImportFrom) and name in [each.name for each in node.names]:
            return definition(node.module, name)
    return tree(module)


def public_names(module):
    if hasattr(loaded := import_module(module), "__all__"):
        return loaded.__all__
    own = [node.name for node in tree(module).body if isinstance(node, ast.ClassDef)]
    return [name for name in [*own, *(each[0] for each in documented(tree(module).body))] if name[0] != "_"]


def table(rows):
    cells = [
        (shown, " ".join(text.split()).replace("|", "\\|"))
        for name, shown, text in rows
        if text and name[0] != "_"
    ]
    lines = [f"| `{shown}` | {text} |" for shown, text in cells]
    return ["\n".join(["| Name | Meaning |", "| --- | --- |", *lines])] if lines else []


def sections():
    """For each module, its classes and its other names, without those that an earlier one has."""
    seen = set()
    for module in MODULES:
        classes, others = [], []
        for name in [each for each in public_names(module) if each not in seen]:
            body = definition(module, name).body
            found = [node for node in body if isinstance(node, ast.ClassDef) and node.name == name]
            classes += found
            others += (
                [] if found else [next((it for it in documented(body) if it[0] == name), (name, name, None))]
            )
            seen.add(name)
        yield module, classes, others


def page():
    parts = [INTRODUCTION.strip()]
    for module, classes, others in sections():
        parts += [f"## {module}", inspect.getdoc(sys.modules[module]), *table(others)]
        for each in classes:
            parts += [f"### {each.name}", ast.get_docstring(each) or "", *table(documented(each.body))]
    return re.sub(r"\n{3,}", "\n\n", "\n\n".join(parts)) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page())
