"""What an event and its tables tell each other."""

import msgspec
from msgspec import Struct

from lotcast.features import Letter, RoomContext


class Report(Struct, tag="report"):
    """How a table's game ended. `left` is the match's time, which is None once time has been called."""

    round: int
    table: int
    room: str
    winner: str | None
    reason: str
    left: float | None
    unplayed: bool


class Note(Struct, tag="note"):
    """A line for the event's log, and why the table wants a judge, if it now does."""

    round: int
    table: int
    room: str
    text: str
    call: str | None


class Judges(Struct, tag="judges"):
    """Who may act at the table, and whether each may see a hand. It also brings the table into memory."""

    judges: dict[str, bool]


class Stop(Struct, tag="stop"):
    """Ends the table's game, against one player or with no result."""

    loser: str | None
    reason: str


def to_event(room: RoomContext, event: str, letter: Report | Note) -> None:
    _post(room, event, "rounds", letter)


def to_table(room: RoomContext, table: str, letter: Judges | Stop) -> None:
    _post(room, table, "event", letter)


def _post(room: RoomContext, receiver: str, feature: str, letter: Struct) -> None:
    body = {"feature": feature, "arguments": msgspec.to_builtins(letter)}
    room.write(Letter(0, room.record.id, receiver, body))
