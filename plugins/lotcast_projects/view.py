"""What each audience sees. Everything is listed here by name, and only `Private` differs between them."""

from msgspec import Struct

from lotcast_projects.commands.stories import pays, refills
from lotcast_projects.context import Change, posting
from lotcast_projects.reversal import can_reverse
from lotcast_projects.roles import RIGHTS, Right, Role, role_of
from lotcast_projects.rulebook import Rulebook
from lotcast_projects.state import (
    Character,
    Claim,
    Draft,
    Entry,
    Member,
    Miracle,
    Posting,
    Project,
    Question,
    Settings,
    Stake,
    State,
    Trouble,
)
from lotcast_projects.words import UNITS, effects, standing


class MemberView(Struct):
    """A person at the table, `seated` if they have a device here."""

    id: str
    name: str
    seated: bool


class ProjectView(Struct):
    """`progress` counts toward the next 15, beyond the `waiting` advancements. `owed` comes before it."""

    id: str
    title: str
    owner: str
    status: str
    destiny: int
    progress: int
    owed: int
    unspoken: int
    """The Destiny since its last advancement. Below zero, it is `owed`."""
    standing: str
    """Those numbers in words."""
    waiting: int
    advancements: int
    summary: str
    draft: Draft | None


class ChangeView(Struct):
    """One total before and after a reversal."""

    subject: str
    name: str
    account: str
    label: str
    before: int
    after: int


class EntryView(Struct):
    """A line of the ledger, with its postings in words as `effects`."""

    number: int
    at: float
    story: int
    by: str
    acting_for: str | None
    claimed_by: str | None
    kind: str
    rule: str
    text: str
    why: str
    postings: list[Posting]
    effects: list[str]
    questions: list[Question]
    miracle: Miracle | None
    replay: str | None
    reverses: int | None
    reversed_by: int | None
    reversible: bool


class Ending(Struct):
    """What ending the Story now would do: the troubles that SELF-4 pays, and each character's pools."""

    paying: list[str]
    refills: dict[str, dict[str, int]]


class KindView(Struct):
    """A kind of award that a person may choose."""

    id: str
    title: str
    destiny: int
    min_mp: int
    max_mp: int
    scope: str
    questions: bool


class RuleView(Struct):
    """A plugin's house rule, and its switch."""

    title: str
    on: bool


class Public(Struct):
    """What every role sees."""

    title: str
    story: int
    ending: Ending | None
    hg: str
    settings: Settings
    kinds: dict[str, KindView]
    house_rules: dict[str, RuleView]
    members: dict[str, MemberView]
    characters: dict[str, Character]
    projects: dict[str, ProjectView]
    troubles: dict[str, Trouble]
    claims: dict[str, Claim]
    stakes: dict[str, Stake]
    feed: dict[str, EntryView]
    entries: int
    closed_projects: int


class Codes(Struct):
    """Each goes after the room's id and a slash, as any invitation's code does."""

    invitation: str
    recovery: str
    seats: dict[str, str]


class Private(Struct):
    """The viewer's own part."""

    role: Role
    member: str | None = None
    codes: Codes | None = None


class View(Public):
    """All that one audience sees."""

    you: Private


def public(state: State, rulebook: Rulebook) -> Public:
    switches = state.settings.house_rules
    return Public(
        title=state.title,
        story=state.story,
        ending=_ending(state) if state.ending else None,
        hg=state.hg,
        settings=state.settings,
        kinds={
            each.id: KindView(*(getattr(each, name) for name in KindView.__struct_fields__))
            for each in rulebook.kinds.values()
            if not each.automatic
        },
        house_rules={
            rule.id: RuleView(rule.title, switches.get(rule.id, rule.on_by_default))
            for _, rule in rulebook.rules
        },
        members={
            each.id: MemberView(each.id, each.name, each.seat is not None) for each in state.members.values()
        },
        characters=state.characters,
        projects={each.id: project_view(each, state.settings) for each in state.projects.values()},
        troubles=state.troubles,
        claims=state.claims,
        stakes=state.stakes,
        feed={str(each.number): entry_view(each) for each in state.feed},
        entries=state.entries,
        closed_projects=state.closed_projects,
    )


def private(state: State, member: Member | None) -> Private:
    role = role_of(state, member)
    if member is None or Right.INVITE not in RIGHTS[role]:
        return Private(role, member.id if member else None)
    seats = {each.id: each.seat_code for each in state.members.values() if each.seat_code}
    return Private(role, member.id, Codes(state.invitation_code, state.recovery_code, seats))


def project_view(project: Project, settings: Settings) -> ProjectView:
    return ProjectView(
        id=project.id,
        title=project.title,
        owner=project.owner,
        status=project.status,
        destiny=project.destiny,
        progress=project.progress(settings),
        owed=max(-project.unspoken, 0),
        unspoken=project.unspoken,
        standing=standing(project, settings),
        waiting=project.waiting(settings),
        advancements=project.advancements,
        summary=project.summary,
        draft=project.draft,
    )


def change_view(change: Change) -> ChangeView:
    subject, account, amount = change
    before = getattr(subject, account)
    label = "Advancements" if account == "advancements" else UNITS[account]
    return ChangeView(subject.id, posting(change).name, account, label, before, before + amount)


def entry_view(entry: Entry) -> EntryView:
    copied = {name: getattr(entry, name) for name in EntryView.__struct_fields__ if hasattr(entry, name)}
    return EntryView(**copied, effects=effects(entry), reversible=can_reverse(entry))


def _ending(state: State) -> Ending:
    settings, characters = state.settings, state.characters
    return Ending(
        [each.id for each in state.troubles.values() if pays(each, characters[each.character], settings)],
        {
            each.id: {pool: amount for _, pool, amount in changes}
            for each in characters.values()
            if (changes := refills(each, settings))
        },
    )
