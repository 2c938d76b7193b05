"""The file that a finished match is replayed and checked from."""

from hashlib import sha256
from typing import Any, Literal

import msgspec
from msgspec import Struct

from lotcast_protocol.messages import RoomInfo
from lotcast_protocol.requests import plain_number
from lotcast_protocol.updates import Update


class Replay(Struct):
    """One view of a finished match, with what is needed to check its dice."""

    format: Literal[1]
    info: RoomInfo
    seat: int | None
    """Whose view it is. None is the public's."""
    seats: list[int]
    """The seats whose views the user who fetched it could have had."""
    printed: dict[str, Any]
    randomness: list[str]
    secrets: list[str | None]
    """In hex, in the order of `info.commitments`. None has not been released."""
    voided: list[tuple[int, int]]
    """The first and last number of each run of updates that was taken back."""
    digest: str
    updates: list[Update]

    def fingerprint(self) -> str:
        """What `digest` must be. It ignores what copying through another language's JSON would change."""
        content = [self.info, self.seat, self.printed, self.randomness, self.voided, self.updates]
        plain = _whole_numbers.decode(msgspec.json.encode(content))
        return sha256(msgspec.json.encode(plain, order="sorted")).hexdigest()


_whole_numbers = msgspec.json.Decoder(float_hook=plain_number)
