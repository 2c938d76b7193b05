"""Passwords and recovery codes."""

import asyncio
import re
from base64 import b32encode
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from hashlib import sha256
from secrets import token_bytes
from typing import TYPE_CHECKING, Annotated, TypeVar
from unicodedata import normalize

from msgspec import Meta

from lotcast_protocol.errors import Code, Refused

if TYPE_CHECKING:
    from argon2 import PasswordHasher

SHORTEST, LONGEST = 8, 256
MOST_WAITING = 50

Password = Annotated[str, Meta(max_length=LONGEST)]
T = TypeVar("T")

_MISREAD = str.maketrans("018", "OIB")


@cache
def _hasher() -> "PasswordHasher":
    from argon2 import PasswordHasher

    return PasswordHasher(parallelism=1)  # Its default is four threads.


def hashed(password: str) -> str:
    return _hasher().hash(_typed_anywhere(password))


def matches(stored: str, password: str) -> bool:
    from argon2.exceptions import VerifyMismatchError

    try:
        return _hasher().verify(stored, _typed_anywhere(password))
    except VerifyMismatchError:
        return False


def _typed_anywhere(password: str) -> str:
    """Keyboards differ in how they spell an accented letter."""
    return normalize("NFKC", password)


def check_new(password: str, name: str) -> None:
    if not SHORTEST <= len(password) <= LONGEST:
        raise Refused(Code.ILLEGAL, f"A password needs from {SHORTEST} to {LONGEST} characters.")
    if password.casefold() == name.casefold():
        raise Refused(Code.ILLEGAL, "Your password cannot be your name.")


class Hashing:
    """One thread, so that any number of sign-ins take one core and one hash's memory."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "passwords")
        self._waiting = 0

    async def run(self, function: Callable[..., T], *arguments: str) -> T:
        if self._waiting >= MOST_WAITING:
            raise Refused(Code.LIMITED, "Many people are signing in just now. Try again in a moment.")
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._thread.submit(function, *arguments))
        finally:
            self._waiting -= 1


def digest(secret: str) -> bytes:
    """For a secret that is too random to guess, and so needs no slow hash."""
    return sha256(secret.encode()).digest()


def new_code() -> str:
    """A recovery code of 100 random bits."""
    letters = b32encode(token_bytes(15)).decode()
    return "-".join(letters[at : at + 5] for at in range(0, 20, 5))


def code_digest(code: str) -> bytes:
    """The same however the code was copied down."""
    return digest(re.sub(r"[\W_]", "", code).upper().translate(_MISREAD))
