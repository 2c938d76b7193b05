"""Checks what a client sent against the type that a plugin declared."""

from typing import Any, TypeVar

import msgspec

from lotcast_protocol.errors import Code, Refused

T = TypeVar("T")


def checked(arguments: Any, shape: type[T], problem: str = "The arguments are wrong") -> T:
    try:
        return msgspec.convert(arguments, shape)
    except msgspec.ValidationError as error:
        raise Refused(Code.MALFORMED, f"{problem}: {error!s:.200}.") from None
