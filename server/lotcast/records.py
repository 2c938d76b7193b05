"""The stored format, and public API. Records are MessagePack; a new field goes last and has a default."""

from collections.abc import Sequence
from hashlib import sha256
from secrets import compare_digest
from typing import Any, NamedTuple

from msgspec import Struct

from lotcast.engine.records import Input
from lotcast_protocol.messages import Player, RoomInfo
from lotcast_protocol.requests import Status
from lotcast_protocol.updates import Result


class Session(Struct, frozen=True):
    """A token, or a pairing code, and the user that it stands for."""

    token_hash: bytes
    user: str
    name: str
    seen: float
    """One that is seen at infinity outlasts expiry and `SignOut`, and so keeps its user's documents."""
    expires: float | None = None
    """Set for a pairing code. Storing one withdraws the user's earlier code."""
    replaces: bytes | None = None
    """The pairing code that this session uses up. The write fails if it has gone."""
    banned: bool = False
    """Only `Ban` sets it. A new session is banned if the user's others are."""
    roles: tuple[str, ...] = ()
    """What `lotcast_identity` says that the connection may do. Like `badge`, it is not stored."""
    badge: str = ""
    """A word that others see beside the name, such as "guest"."""


class EndSession(Struct, frozen=True):
    """Withdraws one token."""

    token_hash: bytes


class Sighting(Struct, frozen=True):
    """Notes that a token is still in use."""

    token_hash: bytes
    seen: float


class Ban(Struct, frozen=True):
    """The write fails if the user has no session."""

    user: str
    banned: bool


class SignOut(Struct, frozen=True):
    """Withdraws all of a user's tokens, and leaves one pairing code."""

    leaving: Session


class Renaming(Struct, frozen=True):
    """Changes the name in all of a user's sessions."""

    user: str
    name: str


class Document(Struct, frozen=True):
    """Sets or deletes a small value. Its owner is a user's id, or else a name with a slash in it."""

    owner: str
    key: str
    value: bytes | None
    most: int | None = None
    """The write fails if the owner would have more documents than this."""
    expected: bytes | None = None
    """The write fails unless this is the stored value. Empty bytes stand for there being none."""


class Member(Struct, frozen=True):
    """A seat's holder: a user, or one of the game's bots."""

    name: str
    entry: Any
    user: str | None = None
    bot: str | None = None
    ready: bool = False
    randomness: str = ""
    gone: bool = False
    since: int = 0
    """How many of the seat's updates were sent to its earlier holders."""
    badge: str = ""
    wishes: tuple[int, ...] = ()
    """The seats that it has asked for. It gets one of them as the game starts."""


class Ending(Struct, frozen=True):
    """All that a finished room shows, by audience, so that it never needs its plugins again."""

    result: Result
    snapshots: list[bytes]
    printed: list[dict[str, Any]]
    staked: list[str] | None = None
    """The users for whom another room was told the result. Release 0.1.0 did not record them."""


class Observer(Struct, frozen=True):
    """A room that is to be told how this one ends, on behalf of a user with a seat in both."""

    room: str
    user: str
    reference: str


class RoomRecord(Struct, frozen=True, kw_only=True):
    """The slowly changing facts of a room. It holds secrets."""

    id: str
    game: str
    created: float
    options: dict[str, Any]
    seats: int
    members: list[Member]
    secrets: list[bytes]
    """The server's share of the dice's seed, then of each seat's. It is fixed before anyone is ready."""
    code: str | None
    """The invitation code of a private room."""
    status: Status = "waiting"
    plugins: dict[str, str] = {}
    """The version of each plugin that the game depends on."""
    parked: str | None = None
    ending: Ending | None = None
    table: dict[str, Any] = {}
    """Each feature's setting."""
    full_audience: int | None = None
    """The audience that sees every seat's secrets, if a feature needs one. No viewer is ever in it."""
    observers: list[Observer] = []
    feature_versions: dict[str, int] = {}
    """The version of each feature's stored fields, where it is not 1."""
    failed_features: list[str] = []
    """Those that are switched off in this room."""
    edition: str = ""
    """The `GameType.edition` that its game began with."""
    paused: str | None = None
    """Why the game takes no answer for now."""

    @property
    def watch_code(self) -> str | None:
        """What lets someone watch a private room and take no seat. `code` cannot be worked out from it."""
        return self.code and sha256(f"watch {self.code}".encode()).hexdigest()[:20]

    def invites(self, user: str, code: str | None) -> bool:
        """Whether the room is listed, or the user has a seat in it or gives either of its codes."""
        if self.code is None or self.seat_of(user) is not None:
            return True
        given = (code or "").encode()
        return any(compare_digest(each.encode(), given) for each in (self.code, self.watch_code) if each)

    def seat_of(self, user: str) -> int | None:
        """The seat that the user holds, if any."""
        return next((at for at, each in enumerate(self.members) if each.user == user and not each.gone), None)

    def info(self) -> RoomInfo:
        """The part that anyone who finds the room may see."""
        staked = (self.ending and self.ending.staked) or [each.user for each in self.observers]
        players = [
            Player(it.name, it.ready, bool(it.bot), it.gone, it.user in staked, it.badge)
            for it in self.members
        ]
        return RoomInfo(
            room=self.id,
            game=self.game,
            status=self.status,
            seats=self.seats,
            players=players,
            options=self.options,
            private=self.code is not None,
            commitments=[sha256(secret).hexdigest() for secret in self.secrets],
            created=int(self.created),
            table=self.table,
            # Release 0.1 stored a plugin's own error after these words.
            parked=self.parked and "".join(self.parked.partition(" is not loaded.")[:2]),
            result=self.ending.result if self.ending else None,
            failed=self.failed_features,
            edition="" if self.ending else self.edition,
            paused=self.paused,
        )


class JournalEntry(Struct, array_like=True):
    """One line of a room's history: an input and what came of it."""

    input: Input
    seqs: list[int]
    """Each audience's latest update number. Audience 0 is the public, and audience n + 1 is seat n."""
    frames: list[bytes | None] = []
    rolls: list[tuple[int, int, int]] = []
    revealed: bool = False
    faults: list[str] = []
    void_after: int | None = None
    """The game went back to the checkpoint stored with that entry. The entries in between are void."""


class Letter(Struct, frozen=True):
    """A message from one room to another that has yet to be delivered. Writing one posts it.

    Its `id` is then ignored. `body` is `{"command": name, "arguments": {...}}` for one of the game's
    `letters`, or `{"feature": name, "arguments": {...}}` for that feature's `receive`.
    """

    id: int
    sender: str
    receiver: str
    body: Any


class Append(Struct):
    """Adds entry number `seq`, and all else here with it, if `owner` holds the room at `seq` - 1.

    Entry 1 creates the room, and needs a `record`.
    """

    room: str
    owner: int
    seq: int
    entry: JournalEntry
    record: RoomRecord | None = None
    state: bytes | None = None
    progress: bytes | None = None
    letters: list[tuple[str, Any]] = []
    consumes: int | None = None
    """The letter that this entry handles. The append fails if it has been handled before."""
    features: dict[str, bytes] = {}
    """The state of each feature that has changed."""
    also: "list[Write]" = []


class Discard(Struct):
    """Drops a letter that its receiver refused, and posts any `replies` in the same commit."""

    letter: int
    replies: list[tuple[str, Any]] = []


class Batch(Struct):
    """Writes that are stored all or none."""

    also: "Sequence[Write]"


Write = (
    Append | Session | EndSession | Sighting | Ban | SignOut | Renaming | Document | Letter | Discard | Batch
)


class StoredRoom(Struct):
    """All that is needed to bring a room into memory."""

    owner: int
    seq: int
    record: RoomRecord
    checkpoint: int
    """The entry that `state` was stored with."""
    state: bytes | None
    progress: bytes | None
    features: dict[str, bytes]
    touched: float
    """When it was made, or last took an input from a seat."""
    restored: bool = False
    """It came from a copy of the store, so a client may have seen updates that it does not have."""


class Surveyed(NamedTuple):
    """A room as a walk over the store finds it."""

    number: int
    record: RoomRecord
    touched: float
