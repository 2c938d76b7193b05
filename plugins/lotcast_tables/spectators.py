"""Tables that refuse spectators."""

from typing import Self

from lotcast.features import Feature, RoomContext, RoomRecord
from lotcast_protocol.errors import Code, Refused


class NoSpectators(Feature):
    """A room has it if its table says `"spectators": false`."""

    name = "spectators"
    setting = bool

    @classmethod
    def open(cls, setting: bool, record: RoomRecord) -> Self | None:
        return None if setting else cls()

    def admit(self, room: RoomContext, user: str, to_seat: bool) -> None:
        if not to_seat:
            check_onlooker(room.record, user)


def check_onlooker(record: RoomRecord, user: str) -> None:
    if record.table.get(NoSpectators.name) is False and record.seat_of(user) is None:
        raise Refused(Code.FORBIDDEN, "This table takes no spectators.")
