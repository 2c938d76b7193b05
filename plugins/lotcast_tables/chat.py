"""Chat. Players do not see what spectators say until the match is over."""

from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from lotcast.features import Caller, Feature, RoomContext, rate_limited
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Word
from lotcast_protocol.text import checked_line

LINES_KEPT = 50
MAX_MUTED = 50
MAX_MUTING_SPECTATORS = 100
SILENCED = {"muted": "A moderator has muted you.", "listener": "You need an account to chat on this server."}
"""The roles that take away a voice."""

Text = Annotated[str, Meta(min_length=1, max_length=300)]


def require_voice(roles: Iterable[str]) -> None:
    for role in roles:
        if role in SILENCED:
            raise Refused(Code.FORBIDDEN, SILENCED[role])


class Line(Struct, omit_defaults=True):
    """What someone said. A spectator has no seat."""

    at: float
    user: str
    name: str
    text: str
    seat: int | None = None
    badge: str = ""


class Chat(Feature):
    """The latest lines of a room, and whom each user has muted."""

    name = "chat"
    on_demand = True

    # Two lists, so that the spectators' lines cannot be noticed by their pushing out the players'.
    table: list[Line] = field(default_factory=list)
    gallery: list[Line] = field(default_factory=list)
    muted: dict[str, list[str]] = field(default_factory=dict)

    def singles_out(self, user: str) -> bool:
        return user in self.muted

    def view(self, room: RoomContext, user: str | None) -> dict[str, Any] | None:
        playing = user is not None and room.record.seat_of(user) is not None and room.record.ending is None
        lines = self.table if playing else sorted(self.table + self.gallery, key=lambda line: line.at)
        muted = self.muted.get(user or "", [])
        if playing and not lines and user not in self.muted:
            return None  # Even an empty chat would tell a player that a spectator had spoken.
        return {"lines": [line for line in lines if line.user not in muted], "muted": muted}

    @rate_limited(per_minute=30)
    async def say(self, room: RoomContext, caller: Caller, *, text: Text) -> None:
        require_voice(caller.roles)
        text = checked_line(text, "A line of chat")
        seat = room.record.seat_of(caller.user)
        lines = self.gallery if seat is None else self.table
        lines.append(Line(room.now, caller.user, caller.name, text, seat, caller.badge))
        del lines[:-LINES_KEPT]

    async def mute(self, room: RoomContext, caller: Caller, *, user: Word, muted: bool = True) -> None:
        others = [each for each in self.muted.get(caller.user, []) if each != user]
        crowded = caller.seat is None and caller.user not in self.muted
        if muted and (len(others) >= MAX_MUTED or (crowded and len(self.muted) >= MAX_MUTING_SPECTATORS)):
            raise Refused(Code.FULL, "No more people can be muted in this room.")
        if muted or caller.user in self.muted:
            self.muted[caller.user] = [*others, user] if muted else others

    calls = (say, mute)
