"""The closed set of messages that a client may send."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta, Struct

from lotcast_protocol.errors import Code, Refused

PROTOCOL_VERSION = 1
MAX_INTEGER = 2**53 - 1
MAX_DEPTH = 32
"""Of any one field of a request."""

Count = Annotated[int, Meta(ge=0, le=MAX_INTEGER)]
Word = Annotated[str, Meta(max_length=128)]
Name = Annotated[str, Meta(min_length=1, max_length=40)]
Status = Literal["waiting", "playing", "finished", "closed"]


class BaseRequest(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Any request may have an `id`, for its reply to repeat."""

    id: Count | None = None


class Hello(BaseRequest, tag="hello", kw_only=True):
    """Start a guest session under `name`, or continue the one that `token` belongs to.

    With `feature_patches`, a change to a large feature state may come as a `feature_patch`.
    """

    protocol: Count
    name: Name = "Guest"
    token: Word | None = None
    password: Word | None = None
    feature_patches: bool = False


class Rename(BaseRequest, tag="rename", kw_only=True):
    """Change your name. A match that has begun keeps the old one."""

    name: Name


class Pair(BaseRequest, tag="pair", kw_only=True):
    """Get a short-lived code that another device can use once, as its `hello.token`."""


class Save(BaseRequest, tag="save", kw_only=True):
    """Keep a small document for this user. Null deletes it."""

    key: Word
    value: Any
    expected: Any = UNSET
    """The value that you last read, or null for none. If another is stored, the save is refused as `late`."""


class GetDocuments(BaseRequest, tag="documents", kw_only=True):
    """Get your documents whose keys begin with `prefix`."""

    prefix: Word = ""


class Query(BaseRequest, tag="query", kw_only=True):
    """Ask a game something, such as whether a deck is legal. Give its name, or a room that you follow."""

    game: Word | None = None
    room: Word | None = None
    name: Word
    arguments: dict[str, Any] = {}


class Call(BaseRequest, tag="call", kw_only=True):
    """Use a plugin's feature in a room that you follow, or with no `room`, one of its lobby calls."""

    room: Word | None = None
    name: Word
    arguments: dict[str, Any] = {}


class ListRooms(BaseRequest, tag="list", kw_only=True):
    """A page of the public rooms, or of those where you have a seat, newest first."""

    game: Word | None = None
    status: Status | Annotated[list[Status], Meta(max_length=4)] | None = None
    mine: bool = False
    before: Count | None = None
    limit: Annotated[int, Meta(ge=1, le=100)] = 50


class BotSeat(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A seat for one of the game's bots, and what it brings."""

    name: Word
    entry: Any = None


class Create(BaseRequest, tag="create", kw_only=True):
    """Open a room and take a seat in it, bringing `entry`."""

    game: Word
    entry: Any = None
    options: dict[str, Any] = {}
    table: dict[str, Any] = {}
    seats: Count | None = None
    bots: list[BotSeat] = []
    private: bool = False


class RoomRequest(BaseRequest, kw_only=True):
    """Requests for one room are served in the order sent."""

    room: Word


class Look(RoomRequest, tag="look", kw_only=True):
    """Get a room's description without entering it."""

    code: Word | None = None


class Join(RoomRequest, tag="join", kw_only=True):
    """Take a seat, bringing `entry`, or return to the one that you have."""

    entry: Any = None
    code: Word | None = None


class Ready(RoomRequest, tag="ready", kw_only=True):
    """Agree to start. `randomness` is mixed into the seeds that the server has committed to."""

    randomness: Word = ""


class Watch(RoomRequest, tag="watch", kw_only=True):
    """Follow the public view: from a snapshot, or from after update `seq`."""

    code: Word | None = None
    seq: Count | None = None


class Resume(RoomRequest, tag="resume", kw_only=True):
    """Return to your seat: from a snapshot, or from after update `seq`."""

    seq: Count | None = None


class GetHistory(RoomRequest, tag="history", kw_only=True):
    """A page of the stored updates of the view that you follow."""

    after: Count = 0
    limit: Annotated[int, Meta(ge=1, le=200)] = 200


class Leave(RoomRequest, tag="leave", kw_only=True):
    """Stop following a room. Before its game has begun, this gives up your seat too."""


class Move(RoomRequest, kw_only=True):
    """With `confirm`, it gets `ok` if this very move is stored, even by an earlier request."""

    prompt: Count
    confirm: bool = False


class Answer(Move, tag="answer", kw_only=True):
    """Answer your open prompt."""

    answer: Any


class Cancel(Move, tag="cancel", kw_only=True):
    """Take back the action that a `cancellable` prompt belongs to."""


class Concede(RoomRequest, tag="concede", kw_only=True):
    """Give up your seat for good."""


class Command(RoomRequest, tag="command", kw_only=True):
    """Send one of the game's commands."""

    name: Word
    arguments: dict[str, Any] = {}


InRoom = Join | Ready | Watch | Resume | GetHistory | Leave | Answer | Cancel | Concede | Command
Request = Hello | Rename | Pair | Save | GetDocuments | Query | Call | ListRooms | Look | Create | InRoom
_FREE_FORM = Create | Join | Command | Save | Query | Call


class Malformed(Refused):
    """A message that is no request. It has the `id` if that much could be read."""

    def __init__(self, message: str, request_id: int | None = None) -> None:
        super().__init__(Code.MALFORMED, message)
        self.request_id = request_id

    def __reduce__(self) -> tuple[object, ...]:
        return Malformed, (self.message, self.request_id)


def plain_number(text: str) -> int | float:
    number = float(text)
    return int(number) if number.is_integer() and abs(number) <= MAX_INTEGER else number


_typed: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request, float_hook=plain_number)
_untyped = msgspec.json.Decoder(float_hook=plain_number)


def parse(data: bytes) -> Request:
    """The request in a text frame, or `Malformed`."""
    try:
        request = _decode(data)
        if isinstance(request, _FREE_FORM) and not _portable(_untyped.decode(data), 1 + MAX_DEPTH):
            raise Malformed(f"Numbers must be below 2^53, and nesting within {MAX_DEPTH} levels.", request.id)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise Malformed("The message is not JSON that can be read.") from None
    return request


def _decode(data: bytes) -> Request:
    try:
        return _typed.decode(data)
    except msgspec.ValidationError:
        # The hook reaches untyped values only, so a 3.0 in a typed field needs this second pass.
        plain = _untyped.decode(data)
    try:
        request: Request = msgspec.convert(plain, Request)
    except msgspec.ValidationError as error:
        given = plain.get("id") if isinstance(plain, dict) else None
        request_id = given if type(given) is int and 0 <= given <= MAX_INTEGER else None
        raise Malformed(f"The message does not fit the protocol: {error!s:.200}.", request_id) from None
    return request


def _portable(value: Any, depth: int) -> bool:
    """Whether the store and a client in any language can hold a value that a game will be handed."""
    if isinstance(value, dict | list):
        members = value.values() if isinstance(value, dict) else value
        return depth > 0 and all(_portable(member, depth - 1) for member in members)
    return not isinstance(value, int | float) or abs(value) <= MAX_INTEGER
