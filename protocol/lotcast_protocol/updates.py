"""What a game sends to one audience: a snapshot, then numbered updates."""

from typing import Any

from msgspec import Struct, json

from lotcast_protocol.patches import Op
from lotcast_protocol.prompts import Prompt

Narration = dict[str, Any]
"""An event for logs and animation. It has a `type`, a sentence in `text`, and fields by type."""


class Result(Struct, omit_defaults=True):
    """How a game ended. No winners means no result. A trivial end is one that was hardly played."""

    winners: list[int]
    reason: str
    trivial: bool = False


class Snapshot(Struct, tag="snapshot", omit_defaults=True):
    """The whole view as of update `seq`. It replaces all that a client holds."""

    room: str
    seq: int
    view: Any
    waiting: list[int]
    prompt: Prompt | None = None
    result: Result | None = None


class Update(Struct, tag="update", omit_defaults=True):
    """`prompt` and `waiting` replace the earlier ones. `answered` acknowledges this seat's answer or cancel.

    `rolls` has the counter, range and result of each public roll.
    """

    room: str
    seq: int
    ops: list[Op]
    events: list[Narration]
    waiting: list[int]
    prompt: Prompt | None = None
    answered: int | None = None
    result: Result | None = None
    rolls: list[tuple[int, int, int]] = []


def unacknowledged(frame: bytes) -> bytes:
    """An encoded update without its `answered`."""
    update = json.decode(frame, type=Update)
    update.answered = None
    return json.encode(update)
