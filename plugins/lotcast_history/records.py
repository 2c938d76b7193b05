"""The stored format: a document for each player of each match. A new field goes last, with a default."""

from typing import Any, Literal

from msgspec import Struct, msgpack

from lotcast import GameType
from lotcast.features import Document, RoomRecord

Outcome = Literal["won", "lost", "no_result"]

END = "~"
"""It follows every key."""


class Seat(Struct, array_like=True, gc=False):
    """Who held a seat, as they were known then. A bot has no `user`, and nor has a deleted account."""

    name: str
    user: str | None = None
    badge: str = ""
    team: str = ""
    bot: bool = False


class Match(Struct, array_like=True, gc=False):
    """One player's copy. `deck` and `code` are their secrets, and so is all of a `private` one."""

    room: str
    game: str
    created: float
    options: dict[str, Any]
    seats: list[Seat]
    seat: int
    winners: list[int]
    reason: str
    private: bool
    deck: str = ""
    code: str | None = None
    """It opens the replay for an account that has taken over a guest's matches."""

    @property
    def format(self) -> str:
        return str(self.options.get("format", ""))

    @property
    def outcome(self) -> Outcome:
        return "won" if self.seat in self.winners else "lost" if self.winners else "no_result"

    @property
    def opponents(self) -> list[Seat]:
        return self.seats[: self.seat] + self.seats[self.seat + 1 :]


decode = msgpack.Decoder(Match).decode


def owner(user: str) -> str:
    return f"history/matches/{user}"


def merged_owner(user: str) -> str:
    """Each key is a guest, whose matches count as this user's up to the key in its value."""
    return f"history/merged/{user}"


def key(created: float, room: str, seat: int) -> str:
    """In order of time. It needs only a room's record, so that deleting the room can delete the document."""
    return f"{int(created * 1000):014} {room} {seat}"


def key_after(time: float) -> str:
    """It follows the keys of all the tables that were opened by then."""
    return f"{int(time * 1000) + 1:014}"


def mark(room: str) -> Document:
    """Says that a room has been dealt with. The store deletes it with the room, by its owner's name."""
    return Document(f"{room}/history", "indexed", b"1")


def entries(record: RoomRecord, game: GameType) -> list[Document]:
    """The players' copies of a finished match."""
    assert record.ending is not None
    result, words = record.ending.result, [game.summary(each.entry) for each in record.members]
    seats = [
        Seat(each.name, each.user, each.badge, summary.get("team", ""), each.bot is not None)
        for each, summary in zip(record.members, words, strict=True)
    ]
    # The public never saw the teams at a table that refused spectators.
    private = record.code is not None or record.table.get("spectators") is False
    documents = []
    for at, seat in enumerate(seats):
        if seat.user:
            about = record.id, record.game, record.created, record.options, seats, at
            match = Match(
                *about, result.winners, result.reason, private, words[at].get("name", ""), record.watch_code
            )
            documents.append(
                Document(owner(seat.user), key(record.created, record.id, at), msgpack.encode(match))
            )
    return documents


def removals(record: RoomRecord) -> list[Document]:
    return [
        Document(owner(each.user), key(record.created, record.id, at), None)
        for at, each in enumerate(record.members)
        if each.user
    ]
