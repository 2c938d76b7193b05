"""The JSON export's format: one object, with the fields of `Head` and the lists of `Part`."""

from typing import Annotated

from msgspec import Meta, field

from lotcast_projects.archive import Note
from lotcast_projects.fields import Id, Name, Serial
from lotcast_projects.state import (
    Carried,
    Character,
    Claim,
    Entry,
    Project,
    Renewal,
    Settings,
    Stored,
    Trouble,
)

FORMAT = "lotcast-chronicle"


class Head(Stored, kw_only=True):
    """The fields of an export that are not lists."""

    format: str
    version: Serial
    title: Name
    settings: Settings
    story: Serial
    hg: Id
    last_id: Annotated[int, Meta(ge=1, le=10**8)]
    entries: Serial
    assumed_renewal: Renewal | None = None
    carried: Carried | None = None


class Player(Stored):
    """A member, without their seat and codes."""

    id: Id
    name: Name


class Part(Stored, kw_only=True):
    """Some or all of an export's records."""

    players: list[Player] = field(default_factory=list)
    characters: list[Character] = field(default_factory=list)
    troubles: list[Trouble] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    projects: list[Project] = field(default_factory=list)
    ledger: list[Entry] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
