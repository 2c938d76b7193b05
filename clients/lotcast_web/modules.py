"""Turns an ES module into a function for `static/linker.js`, so that many can travel in one file.

Only imports, exports and assignments to exports are rewritten. A module that this might change is refused.
"""

import json
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import urljoin

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

HANDLE = "$lotcast"
"""The function's one parameter: a `Handle` of linker.js."""
HOISTED = ("function_declaration", "generator_function_declaration")
FUNCTIONS = (*HOISTED, "function_expression", "generator_function", "arrow_function", "method_definition")
ASSIGNMENTS = ("assignment_expression", "augmented_assignment_expression", "for_in_statement")

_language = Language(tree_sitter_javascript.language())


class Unjoinable(Exception):
    """Why a module must be left to the browser."""


class Converted(NamedTuple):
    """A module as a generator function, which links up to its `yield` and then runs the module's own code."""

    function: str
    imports: list[str]
    """Their addresses, in order."""
    exports: list[str]
    awaits: bool
    """Whether it does so at its top level."""
    imports_later: bool
    """Whether it calls `import()`."""


def convert(address: str, source: bytes) -> Converted:
    root = Parser(_language).parse(source).root_node
    if root.has_error or HANDLE.encode() in source:
        raise Unjoinable(f"{address} could not be parsed")
    return _Conversion(address, source, root).result()


class _Conversion:
    def __init__(self, address: str, source: bytes, root: Node) -> None:
        self._address, self._source, self._root = address, source, root
        self._linking: list[str] = []
        self._edits: list[tuple[int, int, str]] = []
        self._imports: list[str] = []
        self._exports: list[str] = []

    def result(self) -> Converted:
        for statement in self._root.children:
            if statement.type == "hash_bang_line":
                raise self._refusal(statement)
            if statement.type in ("import_statement", "export_statement"):
                declaration = statement.child_by_field_name("declaration")
                self._export(statement, declaration) if declaration else self._import(statement)
        for token in self._tokens("meta"):
            if (meta := token.parent) and meta.type == "meta_property":
                self._replace(meta, f"{HANDLE}.meta")
        later = [node for token in self._tokens("import") if (node := token.parent) and node.type == "import"]
        for call in later:
            self._replace(call, f"{HANDLE}.import")
        awaits = any(token.type == "await" and _at_top_level(token) for token in self._tokens("await"))
        head = f"{'async ' * awaits}function* ({HANDLE}) {{ {''.join(self._linking)}yield;"
        return Converted(f"{head}\n{self._edited()}\n}}", self._imports, self._exports, awaits, bool(later))

    def _import(self, statement: Node) -> None:
        """`import "x"`, `import {a, b as c} from "x"` or `export {a, b as c} from "x"`."""
        parts = _parts(statement)
        source = statement.child_by_field_name("source")
        if source is None or parts[-1] != source or any(it.type == "*" for it in statement.children):
            raise self._refusal(statement)
        specifier = self._text(source)[1:-1]
        if not specifier.startswith(("/", "./", "../")):
            raise self._refusal(statement)
        self._imports.append(address := urljoin(self._address, specifier))
        for name, alias in self._names(parts[:-1]):
            take = f"{HANDLE}.take({json.dumps(address)}, {json.dumps(name)}, ({HANDLE}_) =>"
            if statement.type == "import_statement":
                self._linking.append(f"let {alias}; {take} {alias} = {HANDLE}_); ")
            else:
                self._exports.append(alias)
                self._linking.append(f"{take} {HANDLE}.give({json.dumps(alias)}, {HANDLE}_)); ")
        self._replace(statement, ";")

    def _names(self, clauses: list[Node]) -> Iterator[tuple[str, str]]:
        for clause in clauses:
            if clause.type in ("import_clause", "named_imports", "export_clause"):
                yield from self._names(_parts(clause))
                continue
            names = _parts(clause)
            plain = (
                all(it.type == "identifier" for it in names) and "default" not in self._text(clause).split()
            )
            if clause.type not in ("import_specifier", "export_specifier") or not plain:
                raise self._refusal(clause)
            yield self._text(names[0]), self._text(names[-1])

    def _export(self, statement: Node, declaration: Node) -> None:
        """A function, a class or one variable."""
        declared = _parts(declaration) if declaration.type == "lexical_declaration" else [declaration]
        named = declared[0].child_by_field_name("name")
        plain = [it.type for it in statement.children if it.type != "comment"][:2] == [
            "export",
            declaration.type,
        ]
        if not plain or len(declared) > 1 or named is None or named.type != "identifier":
            raise self._refusal(statement)
        name = self._text(named)
        if declaration.children[0].type != "const":
            self._follow(name)
        self._exports.append(name)
        self._replace(statement.children[0], ";")
        give = f"{HANDLE}.expose({json.dumps(name)}, () => {name}); "
        if declaration.type in HOISTED:
            self._linking.append(give)
        else:
            self._edits.append((statement.end_byte, statement.end_byte, f"\n;{give}"))

    def _follow(self, name: str) -> None:
        """Has each assignment pass on the export's value. For a local of that name, it is the same."""
        for token in self._tokens(name):
            if (assignment := _assignment_to(token)) is None:
                continue
            if assignment != token.parent or assignment.type == "for_in_statement":
                raise self._refusal(assignment)
            start, end = assignment.byte_range
            self._edits += [(start, start, f" {HANDLE}.changed({json.dumps(name)}, "), (end, end, "\n)")]

    def _tokens(self, word: str) -> Iterator[Node]:
        """The tokens that are that word. Searching the text first is far quicker than walking the tree."""
        wanted, end = word.encode(), 0
        while (start := self._source.find(wanted, end)) >= 0:
            end = start + len(wanted)
            token = self._root.descendant_for_byte_range(start, end)
            if token and token.byte_range == (start, end):
                yield token

    def _replace(self, node: Node, text: str) -> None:
        self._edits.append((node.start_byte, node.end_byte, text))

    def _edited(self) -> str:
        parts, at = [], 0
        for start, end, text in sorted(self._edits):  # A closing "\n)" sorts before a "\n;".
            parts += [self._source[at:start], text.encode()]
            at = end
        return b"".join([*parts, self._source[at:]]).decode(errors="replace")

    def _text(self, node: Node) -> str:
        return self._source[node.start_byte : node.end_byte].decode(errors="replace")

    def _refusal(self, node: Node) -> Unjoinable:
        return Unjoinable(f"{self._address} has `{self._text(node).splitlines()[0][:60]}`")


def _parts(node: Node) -> list[Node]:
    return [part for part in node.named_children if part.type != "comment"]


def _at_top_level(node: Node) -> bool:
    while (parent := node.parent) is not None:
        if parent.type in FUNCTIONS and node == parent.child_by_field_name("body"):
            return False
        node = parent
    return True


def _assignment_to(node: Node) -> Node | None:
    """The assignment of which a name is the target, or a part of the target."""
    while (parent := node.parent) and parent.type not in ("member_expression", "subscript_expression"):
        if parent.type == "update_expression":
            return parent
        if parent.type in ASSIGNMENTS:
            declares = parent.child_by_field_name("kind")
            return parent if node == parent.child_by_field_name("left") and not declares else None
        if parent.type in ("call_expression", "statement_block"):
            break
        node = parent
    return None
