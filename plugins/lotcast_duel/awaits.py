"""Finds a forgotten or needless `await` in a script, which Python would let pass or explain badly."""

import ast
import linecache
from collections.abc import Iterator
from inspect import iscoroutinefunction

from lotcast_duel.effects.effect import Effect


def parse(path: str) -> ast.Module:
    return ast.parse("".join(linecache.getlines(path)))


def await_mistakes(path: str) -> Iterator[str]:
    for parent in ast.walk(parse(path)):
        for node in ast.iter_child_nodes(parent):
            match node:
                case ast.Call(func=ast.Attribute(value=ast.Name(id="do"), attr=verb)) if hasattr(
                    Effect, verb
                ):
                    pauses = iscoroutinefunction(getattr(Effect, verb))
                    if pauses and isinstance(
                        parent,
                        ast.Expr | ast.If | ast.While | ast.BoolOp | ast.UnaryOp | ast.NamedExpr | ast.Assign,
                    ):
                        yield f"{path}:{node.lineno}: do.{verb}(...) needs `await`."
                    elif not pauses and isinstance(parent, ast.Await):
                        yield f"{path}:{node.lineno}: do.{verb}(...) takes no `await`."
