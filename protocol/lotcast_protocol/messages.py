"""The closed set of messages that a server sends."""

from typing import Any

from msgspec import Struct

from lotcast_protocol.errors import Code
from lotcast_protocol.patches import Op
from lotcast_protocol.requests import Status
from lotcast_protocol.updates import Result, Snapshot, Update


class GameInfo(Struct, omit_defaults=True):
    """`view` is the path of its browser module. `features` are those that its tables may use."""

    name: str
    title: str
    min_seats: int
    max_seats: int
    drop_in: bool
    bots: list[str]
    view: str | None = None
    queries: list[str] = []
    features: list[str] = []


class Player(Struct, omit_defaults=True):
    """Who holds a seat. `badge` is a word to show beside the name, such as "guest"."""

    name: str
    ready: bool
    bot: bool = False
    gone: bool = False
    staked: bool = False
    badge: str = ""


class RoomInfo(Struct, omit_defaults=True):
    """`players` is in seat order. `parked` says why the room cannot be played at present.

    `failed` names the features that were switched off in this room because their code failed. While a game is
    played, `edition` names its printed data.
    """

    room: str
    game: str
    status: Status
    seats: int
    players: list[Player]
    options: dict[str, Any]
    private: bool
    commitments: list[str]
    created: int
    table: dict[str, Any] = {}
    parked: str | None = None
    result: Result | None = None
    failed: list[str] = []
    edition: str = ""
    seat_for: str | None = None
    """In the reply to `look`, the member whose seat the code gives back."""
    paused: str | None = None
    """Why the game takes no answer for now."""


class Reply(Struct, kw_only=True, omit_defaults=True):
    """The one answer to a request, with its `id` if it had one."""

    id: int | None = None


class Welcome(Reply, tag="welcome"):
    """The reply to `hello`. Keep `token`, and keep it secret."""

    protocol: int
    user: str
    name: str
    token: str
    games: list[GameInfo]
    public_url: str | None = None
    roles: list[str] = []
    badge: str = ""


class RoomList(Reply, tag="rooms"):
    """`next` is the `before` of the following page, if there is one."""

    rooms: list[RoomInfo]
    next: int | None = None


class History(Reply, tag="history"):
    """A finished room's first page has the `printed` data that its updates were played with."""

    room: str
    updates: list[Update]
    printed: dict[str, Any] | None = None


class Ok(Reply, tag="ok"):
    """A request about a room was carried out."""

    room: str


class Value(Reply, tag="result"):
    """What a query, a call or a request about your user gave."""

    value: Any = None


class Error(Reply, tag="error"):
    """A refusal. `message` is a sentence to show to a person."""

    code: Code
    message: str
    room: str | None = None


class Presence(Struct, tag="room", omit_defaults=True):
    """A room that you follow, sent as you enter and when it changes. Only players get `seat` and `code`."""

    info: RoomInfo
    seat: int | None = None
    code: str | None = None
    watch_code: str | None = None


class Left(Struct, tag="left"):
    """You no longer follow this room."""

    room: str


class FeatureState(Struct, tag="feature"):
    """What you may see of one of a room's features, such as its clock. It replaces the last of that name."""

    room: str
    name: str
    state: Any


class FeaturePatch(Struct, tag="feature_patch"):
    """Changes the state that you hold of that feature. It is sent only if `hello` asked for it."""

    room: str
    name: str
    ops: list[Op]


class News(Struct, tag="news"):
    """A plugin's word of something outside any room. It is sent only after a call has asked for its topic."""

    topic: str
    value: Any


Message = (
    Welcome
    | RoomList
    | History
    | Ok
    | Value
    | Error
    | Presence
    | Left
    | FeatureState
    | FeaturePatch
    | News
    | Snapshot
    | Update
)
