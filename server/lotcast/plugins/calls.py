"""The typed calls that plugins offer to clients."""

import inspect
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeVar, get_type_hints

import msgspec

from lotcast.engine.arguments import checked

Function = Callable[..., Awaitable[Any]]
"""A call: an async function whose keyword-only, annotated parameters are what a client sends."""
F = TypeVar("F", bound=Function)


def rate_limited(*, per_minute: int) -> Callable[[F], F]:
    """Let each user make a call only so often, in all rooms together."""

    def mark(function: F) -> F:
        vars(function)["per_minute"] = per_minute
        return function

    return mark


class Method:
    """An async function whose keyword-only parameters are the arguments that a client sends."""

    def __init__(self, name: str, function: Function, context: Sequence[str]) -> None:
        """`context` names the parameters that the server passes. A function that cannot be called raises."""
        signature, hints = inspect.signature(function), get_type_hints(function, include_extras=True)
        sent = [each for each in signature.parameters.values() if each.kind is each.KEYWORD_ONLY]
        if not any(map(inspect.iscoroutinefunction, (function, inspect.unwrap(function)))):
            raise TypeError(f"The call {name} must be an async function.")
        for each in sent:
            if each.name not in hints:
                raise TypeError(f"The argument {each.name} of the call {name} needs a type annotation.")
        try:
            signature.bind(*context, **dict.fromkeys(each.name for each in sent))
        except TypeError:
            raise TypeError(f"The call {name} must take ({', '.join(context)}, *, ...).") from None
        fields = [
            (each.name, hints[each.name], msgspec.NODEFAULT if each.default is each.empty else each.default)
            for each in sent
        ]
        self.name = name
        self.arguments = msgspec.defstruct(name, fields, kw_only=True, forbid_unknown_fields=True)
        self.schema = msgspec.json.schema(self.arguments)
        self.per_minute: int | None = getattr(function, "per_minute", None)
        self._function = function

    async def run(self, arguments: dict[str, Any], *context: object) -> Any:
        return await self._function(*context, **msgspec.structs.asdict(checked(arguments, self.arguments)))
