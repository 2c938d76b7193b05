"""What is open in a chronicle. All that grows with its age is on documents (see `archive`).

These structs are a stored format. A new field needs a default; any other change needs a new `VERSION`
and a step in `ChronicleType.load`, `archive.unpack` and the import.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from lotcast_projects.fields import Count, Id, Invitation, Line, Name, Pool, Serial, Text, Time, Total

VERSION = 1
ADVANCEMENT = 15
STARTING_MP = 5
MAX_QUESTIONS = 8

Account = Pool | Literal["unplaced", "held", "destiny", "spoken", "advancements"]
"""A character has the pools, `unplaced` MP and `held` Destiny. The rest are a Project's."""


class Stored(Struct, kw_only=True, forbid_unknown_fields=True):
    pass


class Settings(Stored, kw_only=True):
    carry_over: bool = True
    closed_projects_earn: bool = False
    hold_destiny: bool = True
    struggle_needed: bool = True
    players_keep_mp: bool = True
    refill: bool = True
    keep_surplus: bool = True
    matches: Literal["off", "confirm", "league"] = "confirm"
    house_rules: Annotated[dict[Name, bool], Meta(max_length=100)] = {}


class Member(Stored, kw_only=True):
    """A person at the table. They outlast their seat, which is one session's place in the room."""

    id: Id
    name: Name
    seat: int | None = None
    seat_code: str | None = None
    notebook: int = 0


class Character(Stored, kw_only=True):
    id: Id
    name: Name
    player: Id | None = None
    retired: bool = False
    aspect: Total = 0
    domain: Total = 0
    persona: Total = 0
    treasure: Total = 0
    unplaced: Total = 0
    held: Total = 0
    """Below zero, it is owed after a correction."""


class Gift(Stored):
    """The Destiny that one character has allocated to a Project, and the entry of the latest part."""

    amount: Total
    entry: Serial


class Miracle(Stored):
    wording: Text
    summary: Line


class Draft(Stored):
    id: Id
    miracle: Miracle
    reply: Text | None = None
    """Set when the HG has sent it back."""


class Project(Stored, kw_only=True):
    id: Id
    title: Name
    owner: Id
    status: Literal["open", "completed", "abandoned"] = "open"
    destiny: Total = 0
    spoken: Total = 0
    """The Destiny that advancements have used."""
    advancements: Total = 0
    summary: Text = ""
    draft: Draft | None = None
    gifts: dict[Id, Gift] = {}

    @property
    def unspoken(self) -> int:
        """Below zero if a correction took back Destiny that a Miracle had used."""
        return self.destiny - self.spoken

    def waiting(self, settings: Settings) -> int:
        earned = max(self.unspoken, 0) // ADVANCEMENT
        return earned if settings.carry_over else min(earned, 1)


class Trouble(Stored, kw_only=True):
    id: Id
    character: Id
    text: Line
    since: Serial
    struggled: bool = False
    """In the Story being played."""
    goes_on: bool | None = None
    """The player's choice for the end of this Story."""


class Question(Stored):
    question: Line
    answer: Text = ""


class Terms(Stored, kw_only=True):
    """An award as someone asks for it. `mp` names who took part, each with their MP."""

    kind: Name
    project: Id | None = None
    character: Id | None = None
    trouble: Id | None = None
    mp: dict[Id, Count] = {}
    why: Text = ""
    questions: Annotated[list[Question], Meta(max_length=MAX_QUESTIONS)] = []
    split: Annotated[dict[Id, Count], Meta(max_length=100)] = {}
    """Where personal Destiny goes as soon as it is earned."""


class Claim(Stored, kw_only=True):
    id: Id
    terms: Terms
    at: Time
    by: Name
    member: Id | None = None
    """Who may withdraw it. A match's claim is nobody's."""
    replay: Invitation | None = None


class Stake(Stored, kw_only=True):
    id: Id
    match: str
    member: Id
    character: Id
    project: Id
    status: Literal["asked", "placed", "void"] = "asked"
    problem: str = ""


class Posting(Stored):
    subject: Id
    name: Name
    account: Account
    amount: Total


class Entry(Stored, kw_only=True, omit_defaults=True):
    """A line of the ledger. Only `reversed_by` changes once it is written."""

    number: Serial
    at: Time
    story: Serial
    by: Name
    acting_for: Name | None = None
    claimed_by: Name | None = None
    kind: Name
    rule: Name
    text: Annotated[str, Meta(max_length=4_000)]
    why: Text = ""
    postings: list[Posting] = []
    about: list[Id] = []
    """The characters and Projects in whose histories it is listed."""
    questions: list[Question] = []
    miracle: Miracle | None = None
    earlier_summary: Text | None = None
    closed_trouble: Trouble | None = None
    replay: Invitation | None = None
    reverses: Serial | None = None
    reversed_by: Serial | None = None


class State(Stored, kw_only=True):
    title: Name = "Untitled chronicle"
    settings: Settings = field(default_factory=Settings)
    story: Serial = 1
    ending: bool = False
    hg: Id = "m1"
    invitation_code: str = ""
    recovery_code: str = ""
    members: dict[Id, Member] = {}
    characters: dict[Id, Character] = {}
    projects: dict[Id, Project] = {}
    troubles: dict[Id, Trouble] = {}
    claims: dict[Id, Claim] = {}
    stakes: dict[Id, Stake] = {}
    feed: list[Entry] = []
    entries: int = 0
    closed_projects: int = 0
    last_id: int = 0
    volume: int = 0
    """Names this history's documents. An import fills those of a new volume before it takes over."""
    incoming: "Incoming | None" = None


class Incoming(Stored):
    """An import under way. Until it ends, `state.projects` holds the closed Projects too."""

    state: State
    stated_entries: int
    counts: dict[str, int] = {}
    """How many records of each list have come."""
    sums: dict[str, dict[str, int]] = {}
    """What the entries so far add up to, by subject and account."""
