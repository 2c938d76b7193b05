"""The file that a finished match is replayed and checked from."""

from hashlib import sha256
from typing import Any, Literal

import msgspec
from msgspec import Struct

from lotcast_protocol.messages import RoomInfo
from lotcast_protocol.requests import plain_number
from lotcast_protocol.updates import Update


class Faces(Struct):
    """What a game finds when it compares a replay's rolls with the faces that the replay shows."""

    checked: int = 0
    problems: list[str] = []
    changed: list[str] = []
    """The rolls that are shown as other than printed, where a card's effect may be the reason."""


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
        fingerprint = Fingerprint(self)
        fingerprint.add(self.updates)
        return fingerprint.hexdigest()


class Fingerprint:
    """A replay's digest, worked out from its updates a page at a time."""

    def __init__(self, replay: Replay) -> None:
        head = [replay.info, replay.seat, replay.printed, replay.randomness, replay.voided, []]
        self._hash, self._separator = sha256(_canonical(head).removesuffix(b"]]")), b""

    def add(self, updates: list[Update]) -> None:
        if updates:
            self._hash.update(self._separator + _canonical(updates)[1:-1])
            self._separator = b","

    def hexdigest(self) -> str:
        whole = self._hash.copy()
        whole.update(b"]]")
        return whole.hexdigest()


def _canonical(content: object) -> bytes:
    return msgspec.json.encode(_whole_numbers.decode(msgspec.json.encode(content)), order="sorted")


_whole_numbers = msgspec.json.Decoder(float_hook=plain_number)
