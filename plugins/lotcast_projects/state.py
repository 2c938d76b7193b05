"""What is open in a chronicle. All that grows with its age is in documents (see `archive`).

These structs are a stored format. A new field needs a default; any other change needs a new `VERSION`
and a step in `upgrade`.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from lotcast_projects.fields import POOLS, Count, Id, Line, Name, Pool, RoomId, Serial, Text, Time, Total

VERSION = 2
ADVANCEMENT = 15
STARTING_MP = 5
MAX_QUESTIONS = 8
MAX_MEMBERS = 24
MAX_CHARACTERS = 100
MAX_OPEN_PROJECTS = 100

Account = Pool | Literal["unplaced", "held", "destiny", "spoken", "advancements"]
"""A character has the pools, `unplaced` MP and `held` Destiny. The rest are a Project's."""
Status = Literal["open", "completed", "abandoned"]


class Stored(Struct, kw_only=True, forbid_unknown_fields=True):
    """A record of the stored format."""


class Settings(Stored, kw_only=True):
    """The table's choices where the rules are silent."""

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
    """Someone in the story. The HG plays one who has no `player`."""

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
    """Below zero, it is owed after a correction that version 1 made."""


class Miracle(Stored):
    """The words with which a Project advances."""

    wording: Text
    summary: Line


class Draft(Stored):
    """A Miracle that waits for the HG."""

    id: Id
    miracle: Miracle
    reply: Text | None = None
    """Set when the HG has sent it back."""
    acting_for: Name | None = None


class Project(Stored, kw_only=True):
    """A goal that Destiny moves forward."""

    id: Id
    title: Name
    owner: Id
    status: Status = "open"
    destiny: Total = 0
    spoken: Total = 0
    """The Destiny that advancements have used."""
    advancements: Total = 0
    summary: Text = ""
    draft: Draft | None = None

    @property
    def unspoken(self) -> int:
        """Below zero if a correction took back Destiny that a Miracle had used."""
        return self.destiny - self.spoken

    def waiting(self, settings: Settings) -> int:
        earned = max(self.unspoken, 0) // ADVANCEMENT
        return earned if settings.carry_over else min(earned, 1)

    def progress(self, settings: Settings) -> int:
        """Toward the advancement after those that are waiting."""
        return (
            0 if self.waiting(settings) and not settings.carry_over else max(self.unspoken, 0) % ADVANCEMENT
        )


ACCOUNTS: dict[type, tuple[Account, ...]] = {
    Character: (*POOLS, "unplaced", "held"),
    Project: ("destiny", "spoken", "advancements"),
}


class Trouble(Stored, kw_only=True):
    """A problem that weighs on a character."""

    id: Id
    character: Id
    text: Line
    since: Serial
    struggled: bool = False
    """In the Story being played."""
    goes_on: bool | None = None
    """The player's choice for the end of this Story."""
    chosen_for: Name | None = None
    """The player, if the HG made that choice for them."""


class Question(Stored):
    """One of the HG's questions about a transformation."""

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
    """An award that waits for the HG."""

    id: Id
    terms: Terms
    at: Time
    by: Name
    member: Id | None = None
    """Who may withdraw it. A match's claim is nobody's."""
    acting_for: Name | None = None
    replay: RoomId | None = None


class Stake(Stored, kw_only=True):
    """A match that is being played for a Project."""

    id: Id
    match: str
    member: Id
    character: Id
    project: Id
    status: Literal["asked", "placed", "void"] = "asked"
    problem: str = ""


class Renewal(Stored, omit_defaults=True):
    """How a Story's end treated the pools, and whose it left alone."""

    refill: bool
    keep_surplus: bool
    retired: list[Id] = []

    @classmethod
    def of(cls, state: "State") -> "Renewal":
        retired = [each.id for each in state.characters.values() if each.retired]
        return cls(state.settings.refill, state.settings.keep_surplus, retired)


class Carried(Stored):
    """Version 1 reversed entries by other rules. This is what characters had, `after` so many entries,
    beyond what a recount gives them, by `SUBJECT/ACCOUNT`."""

    after: Annotated[int, Meta(ge=0)]
    amounts: Annotated[dict[Name, Total], Meta(max_length=6 * MAX_CHARACTERS)]


class Posting(Stored):
    """An amount in one account of a character or Project, under its name at the time."""

    subject: Id
    name: Name
    account: Account
    amount: Total


class Entry(Stored, kw_only=True, omit_defaults=True):
    """A line of the ledger. Only `reversed_by` and `last_reversal` change once it is written."""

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
    uses_all: bool = False
    """The Miracle used all of the Project's Destiny, since none carried over."""
    summary: Text | None = None
    """What the HG set the Project's summary to."""
    balances: list[Posting] = []
    """What an opening balance set the accounts to."""
    renewal: Renewal | None = None
    closed_trouble: Trouble | None = None
    replay: RoomId | None = None
    reverses: Serial | None = None
    original: Serial | None = None
    """The entry that a chain of reversals began with."""
    reversed_by: Serial | None = None
    """None again once that reversal has been reversed."""
    last_reversal: Serial | None = None

    @property
    def stands(self) -> bool:
        """Whether it counts. A reversal only marks another entry, and shows what that changed."""
        return self.kind != "reversal" and not self.reversed_by

    @property
    def new_summary(self) -> str | None:
        return self.miracle.summary if self.miracle else self.summary


class State(Stored, kw_only=True):
    """All that a chronicle keeps in memory."""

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
    summarized: int = 0
    """How many entries lie in stored spans (see `recount`)."""
    assumed_renewal: Renewal | None = None
    """For the Story ends of version 1, which did not record theirs."""
    carried: Carried | None = None
    closed_projects: int = 0
    last_id: int = 0
    volume: int = 0
    """Names this history's collections. An import fills those of a new volume before it takes over."""
    incoming: "Incoming | None" = None


class Incoming(Stored):
    """An import under way. Until it ends, `state.projects` holds the closed Projects too."""

    state: State
    stated_entries: int
    version: int
    notes: list[str] = []
    """The ids of the notes that have come."""
    counts: dict[str, int] = {}
    """How many records of each list have come."""
    sums: dict[str, dict[str, int]] = {}
    """What the entries so far add up to, by subject and account."""
