"""Lets the players at a waiting table choose their seats or teams."""

from typing import Any, Self

from msgspec.structs import replace

from lotcast import GameType
from lotcast.features import Caller, Feature, RoomContext, RoomRecord
from lotcast_protocol.errors import Code, Refused


class Seats(Feature):
    """The choices are kept with the members, so they last through a series and its rematches."""

    name = "seats"
    setting = bool

    @classmethod
    def suits(cls, game: GameType) -> bool:
        return not game.drop_in and type(game).seat_names is not GameType.seat_names

    @classmethod
    def open(cls, setting: bool, record: RoomRecord) -> Self | None:
        return cls() if setting else None

    def view(self, room: RoomContext, user: str | None) -> dict[str, Any]:
        names = _names(room)
        wishes = (each.wishes for each in room.record.members)
        return {"names": names, "chosen": [names[each[0]] if each else None for each in wishes]}

    async def choose(self, room: RoomContext, caller: Caller, *, name: str | None = None) -> None:
        """Ask for a seat of that name. With no name, take any."""
        seat, names, members = caller.require_seat(), _names(room), list(room.record.members)
        if room.record.status != "waiting":
            raise Refused(Code.LATE, "The match has begun.")
        wishes = tuple(at for at, each in enumerate(names) if each == name)
        if name is not None and not wishes:
            known = ", ".join(dict.fromkeys(names)) or "none"
            raise Refused(Code.NOT_FOUND, f"There is no such seat. There are: {known}.")
        if wishes and sum(each.wishes == wishes for at, each in enumerate(members) if at != seat) >= len(
            wishes
        ):
            raise Refused(Code.FULL, f"{name} is taken.")
        if wishes != members[seat].wishes:
            members[seat] = replace(members[seat], wishes=wishes)
            await room.amend(members=members)

    calls = (choose,)


def _names(room: RoomContext) -> list[str]:
    record = room.record
    return list(room.game.seat_names(record.seats, record.options))[: record.seats]
