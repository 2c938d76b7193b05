"""The connections that follow a room, each in the audience that the server gave it."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Protocol

from lotcast.engine.outbox import encode
from lotcast.records import RoomRecord, Session
from lotcast.runtime.shares import Account
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.messages import Left, Presence, RoomInfo
from lotcast_protocol.updates import unacknowledged

PUBLIC = 0
"""The spectators' audience. Seat n is audience n + 1."""
NOBODY = Session(b"", "", "", 0)


def no_such_room() -> Refused:
    """The same for a wrong code as for a wrong id, so that a private room cannot be found by guessing."""
    return Refused(Code.NOT_FOUND, "There is no such room, or the invitation code is wrong.")


class Sender(Protocol):
    """All that rooms and sessions use of a client's connection."""

    is_open: bool
    lagging: bool
    """The client is behind with its reading."""
    address: str
    account: Account
    """Who pays for the client's requests."""

    def send(self, payload: bytes) -> None:
        """Send one message."""

    def close(self, reason: str) -> None:
        """Make the client reconnect."""

    def hold(self, held: bool) -> None:
        """Stop reading the client's requests, or go on."""

    def signed_in(self, user: str) -> None:
        """Note whose connection it is."""


class Follower:
    """One connection. A plugin may use `session`, `sender.send(payload)` and `sender.close(reason)`."""

    __slots__ = ("__weakref__", "following", "sender", "session", "takes_patches")

    def __init__(self, sender: Sender) -> None:
        self.sender = sender
        self.session, self.takes_patches = NOBODY, False
        self.following: set[str] = set()


class Followers:
    """One room's."""

    __slots__ = ("_room", "audiences", "changed", "mover")

    def __init__(self, room: str) -> None:
        self.audiences: dict[Follower, int] = {}
        self.changed = False
        """Someone has come or gone since attendance was taken."""
        self.mover: Follower | None = None
        """Who sent the latest answer or cancel."""
        self._room = room

    def seated(self) -> frozenset[str]:
        """The users who are connected to their seats."""
        return frozenset(each.session.user for each, audience in self.audiences.items() if audience != PUBLIC)

    def add(self, follower: Follower, audience: int, record: RoomRecord, payloads: Sequence[bytes]) -> None:
        """Send the room's description and `payloads`, and from then on every update."""
        if follower.sender.is_open:
            self.changed |= bool(audience or self.audiences.get(follower))
            self.audiences[follower] = audience
            follower.following.add(self._room)
            for payload in _presence(record, record.info(), audience), *payloads:
                follower.sender.send(payload)

    def remove(self, follower: Follower) -> None:
        if (audience := self.audiences.pop(follower, None)) is not None:
            self.changed |= audience != PUBLIC
            follower.following.discard(self._room)
            follower.sender.send(encode(Left(self._room)))

    def remove_all(self, audience: int | None = None) -> None:
        """Everyone, or all of one audience."""
        for follower in [each for each, its in self.audiences.items() if audience in (None, its)]:
            self.remove(follower)

    def announce(self, record: RoomRecord) -> None:
        """Tell everyone of a changed record. Players move with their seats, and leave with them."""
        presence = cache(partial(_presence, record, record.info()))
        for follower, audience in list(self.audiences.items()):
            if audience != PUBLIC:
                if (seat := record.seat_of(follower.session.user)) is None:
                    self.remove(follower)
                    continue
                audience = self.audiences[follower] = seat + 1
            follower.sender.send(presence(audience))

    def broadcast(self, payloads: Sequence[bytes | None]) -> None:
        """Send each audience its payload. A seat's other connections must not take `answered` for theirs."""
        moved = (self.mover and self.audiences.get(self.mover)) or None
        for follower, audience in self.audiences.items():
            if payload := payloads[audience]:
                if audience == moved and follower is not self.mover:
                    payload = unacknowledged(payload)
                follower.sender.send(payload)

    def disconnect(self) -> None:
        """Make everyone reconnect, and so catch up from the journal."""
        for follower in self.audiences:
            follower.following.discard(self._room)
            follower.sender.close("The room was reloaded.")
        self.audiences, self.changed = {}, True


def _presence(record: RoomRecord, info: RoomInfo, audience: int) -> bytes:
    seat, code = (None, None) if audience == PUBLIC else (audience - 1, record.code)
    return encode(Presence(info, seat, code, record.watch_code))
