"""What the accounts plugin's calls take and give. Times are in seconds since 1970."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from lotcast_protocol.requests import Count, Word

Role = Literal["organiser", "moderator", "administrator"]
"""The roles that can be granted."""
Requirement = Literal["chat", "public", "events"]
"""What a host may keep for accounts."""
Penalty = Literal["mute", "ban"]
ActName = Literal["mute", "ban", "lift", "close", "grant", "revoke", "notice", "recover"]
Id = Annotated[str, Meta(pattern=r"^[0-9A-Za-z_-]{1,64}$")]


class Device(Struct, frozen=True, forbid_unknown_fields=True):
    """A device's `label` in the list of sessions, and a random `key` that it keeps secret.

    A stranger's wrong passwords never count against a key that the account has signed in with.
    """

    label: Annotated[str, Meta(max_length=60)] = ""
    key: Annotated[str, Meta(min_length=16, max_length=128)] | None = None


class Seat(Struct, frozen=True, forbid_unknown_fields=True):
    """Names whoever sits there. Someone with no seat in a private room needs its `code`."""

    room: Word
    seat: Count
    code: Word | None = None


Who = Word | Seat
"""A user's id, an account's name or a seat."""


class Person(Struct, frozen=True):
    """A user, under the name that they had at the time."""

    user: str
    name: str


class Sanction(Struct, frozen=True):
    """A mute or a ban of a person or, with `address`, of everyone at the address that they last used."""

    id: str
    penalty: Penalty
    person: Person
    address: bool
    until: float
    reason: str


class Mute(Struct, frozen=True):
    """What someone who is muted is told. It may be for another person at their address."""

    until: float
    reason: str


class Profile(Struct, frozen=True):
    """Who you are, and what the host `requires` an account for."""

    user: str
    name: str
    roles: list[str]
    badge: str
    blocked: list[Person]
    mute: Mute | None
    requires: list[Requirement]


class SessionInfo(Struct, frozen=True):
    """One of an account's sessions. `seen` may be 12 hours behind."""

    id: str
    label: str
    seen: float
    current: bool


class Holdings(Struct, frozen=True):
    """How many `documents` and `unfinished` rooms a guest has, and whether they have `played`."""

    name: str
    documents: int
    unfinished: int
    played: bool


class ChatLine(Struct, frozen=True, omit_defaults=True):
    """What someone said in the lobby or, in a report, at a table."""

    id: str
    at: float
    user: str
    name: str
    text: str
    badge: str = ""


class Report(Struct, frozen=True):
    """A complaint, with the `chat` of its room, or else of the lobby, as it was then."""

    id: str
    at: float
    by: Person
    about: Person
    reason: str
    room: str | None
    chat: list[ChatLine]


class Act(Struct, frozen=True):
    """A line of the moderation log. The command line's acts are `by` nobody."""

    id: str
    at: float
    by: Person | None
    act: ActName
    about: Person | None
    detail: str


class Staff(Struct, frozen=True):
    """An account that has been granted roles."""

    person: Person
    roles: list[Role]
