"""Reads an export in parts, since a message is limited. Nothing shows until all of it checks out."""

import re
from collections.abc import Iterable
from typing import Annotated, Any, TypeVar

import msgspec

from lotcast_projects.archive import Archive, Note, Place, notes_collection
from lotcast_projects.checks import require
from lotcast_projects.commands.base import HGCommand
from lotcast_projects.context import FEED_LENGTH, CommandContext
from lotcast_projects.document import FORMAT, Head, Part
from lotcast_projects.fields import POOLS
from lotcast_projects.state import (
    ACCOUNTS,
    MAX_CHARACTERS,
    MAX_MEMBERS,
    MAX_OPEN_PROJECTS,
    VERSION,
    Character,
    Entry,
    Incoming,
    Member,
    Project,
    State,
)
from lotcast_projects.typed import cleaned
from lotcast_projects.upgrade import upgrade_record
from lotcast_protocol.errors import Code, Refused

MAX_RECORDS = 500
MAX_PROJECTS = 5_000
MAX_NOTES = 10_000
MAX_OPEN = 1_000
UNFIT_TEXT = "A text is blank or holds a character that it may not, such as a line break"

T = TypeVar("T")


def _check(condition: object, problem: str) -> None:
    require(condition, f"The file cannot be imported: {problem}.")


def _read(value: object, kind: type[T], earlier: int = 0) -> T:
    """A fault is named by its place in the file, where `earlier` records come before these."""
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        problem = re.sub(r"Expected `str` matching regex '.*'", UNFIT_TEXT, str(error))
        problem = re.sub(r"(?<=\[)\d+", lambda at: str(int(at[0]) + earlier), problem, count=1)
        raise Refused(Code.ILLEGAL, f"The file cannot be imported: {problem}.") from None


def _require_new(context: CommandContext) -> None:
    require(not context.state.characters, "Import into a new chronicle: this one already has characters.")


def _incoming(context: CommandContext) -> Incoming:
    if context.state.incoming is None:
        raise Refused(Code.LATE, "No import is under way.")
    return context.state.incoming


class BeginImport(HGCommand, kw_only=True):
    """`head` is the file without its lists. An unfinished import is dropped."""

    head: dict[str, Any]

    def __post_init__(self) -> None:
        self.head = cleaned(self.head)

    async def run(self, context: CommandContext) -> None:
        _require_new(context)
        _check(self.head.get("format") == FORMAT, "it is not a chronicle's JSON export")
        version = self.head.get("version")
        _check(not isinstance(version, int) or version <= VERSION, "a later release of Lotcast wrote it")
        head = _read(self.head, Head)
        state = State(title=head.title, settings=head.settings, story=head.story, hg=head.hg)
        state.last_id, state.volume = head.last_id, context.table.count("volume")
        state.assumed_renewal, state.carried = head.assumed_renewal, head.carried
        context.state.incoming = Incoming(state, head.entries, head.version)


class ImportPart(HGCommand, kw_only=True):
    """The next `records` of one of the file's lists. Lists may come in any order."""

    list: str
    records: Annotated[tuple[Any, ...], msgspec.Meta(max_length=MAX_RECORDS)]

    def __post_init__(self) -> None:
        """A file's text is cleaned in `run`, and not refused."""

    async def run(self, context: CommandContext) -> None:
        incoming = _incoming(context)
        state, earlier = incoming.state, incoming.counts.get(self.list, 0)
        records = [
            upgrade_record(each) if incoming.version < VERSION else each for each in cleaned(self.records)
        ]
        part = _read({self.list: records}, Part, earlier)
        incoming.counts[self.list] = earlier + len(self.records)
        players = [Member(id=each.id, name=each.name) for each in part.players]
        _add(state, state.members, players, "m")
        _add(state, state.characters, part.characters, "c")
        _add(state, state.projects, part.projects, "p")
        _add(state, state.troubles, part.troubles, "t")
        _add(state, state.claims, part.claims, "k")
        archive = Archive(context.table, state.volume)
        for note in part.notes:
            archive.write((archive.imported_notes, note.id), note)
            incoming.notes.append(note.id)
        _check(len(incoming.notes) <= MAX_NOTES, "it has too many notes")
        for entry in part.ledger:
            _take_entry(incoming, entry)
            archive.write_entry(entry)
        state.feed = [*state.feed, *part.ledger][-FEED_LENGTH:]


def _add(state: State, among: dict[str, Any], records: list[Any], prefix: str) -> None:
    for record in records:
        _check(record.id not in among, f"it lists {record.id} twice")
        _check(record.id[0] == prefix, f"the id {record.id} should start with {prefix}")
        _check(int(record.id[1:]) <= state.last_id, f"the id {record.id} is beyond last_id")
        among[record.id] = record
    _check(len(among) <= (MAX_PROJECTS if prefix == "p" else MAX_OPEN), "one of its lists is too long")


def _take_entry(incoming: Incoming, entry: Entry) -> None:
    number = incoming.state.entries = incoming.state.entries + 1
    _check(entry.number == number, f"entry {entry.number} stands where entry {number} should")
    _check(_fits_its_kind(entry), f"entry {number} does not fit its kind")
    earlier = [each for each in (entry.reverses, entry.original) if each]
    later = [each for each in (entry.reversed_by, entry.last_reversal) if each]
    linked = all(each < number for each in earlier) and all(
        number < each <= incoming.stated_entries for each in later
    )
    _check(linked, f"entry {number} reverses, or is reversed by, an entry that it cannot")
    named = {each.subject for each in entry.postings + entry.balances}
    _check(named <= set(entry.about), f"entry {number}'s about is short")
    for subject in [*entry.about, *([entry.closed_trouble.character] if entry.closed_trouble else [])]:
        incoming.sums.setdefault(subject, {})
    for posting in entry.postings:
        sums = incoming.sums[posting.subject]
        sums[posting.account] = sums.get(posting.account, 0) + posting.amount


def _fits_its_kind(entry: Entry) -> bool:
    """A recount relies on these shapes."""
    accounts, subject = [each.account for each in entry.postings], "".join(entry.about)[:1]
    shapes = {
        "allocation": accounts[:1] == ["held"] and set(accounts[1:]) == {"destiny"} and entry.number > 1,
        "placement": accounts[:1] == ["unplaced"] and set(accounts[1:]) <= set(POOLS),
        "closing": subject == "p",
        "refill": subject == "c",
    }
    speaks = entry.miracle is not None or entry.uses_all
    return (
        shapes.get(entry.kind, True)
        and (entry.kind == "reversal") == bool(entry.reverses)
        and (not speaks or accounts[:1] == ["spoken"])
        and (entry.new_summary is None or subject == "p")
    )


def _imported_notes(context: CommandContext, incoming: Incoming) -> list[Place]:
    collection = Archive(context.table, incoming.state.volume).imported_notes
    return [(collection, note) for note in dict.fromkeys(incoming.notes)]


class FinishImport(HGCommand, kw_only=True):
    """The file's players come without seats, for the HG to offer. Whoever is already here stays."""

    def needs(self, context: CommandContext) -> Iterable[Place]:
        return _imported_notes(context, context.state.incoming) if context.state.incoming else ()

    async def run(self, context: CommandContext) -> None:
        _require_new(context)
        incoming, old = _incoming(context), context.state
        new = incoming.state
        _check(
            new.entries == incoming.stated_entries,
            f"it has {new.entries} of {incoming.stated_entries} entries",
        )
        _check_totals(incoming)
        _check_references(new)
        context.archive = Archive(context.table, new.volume)
        for place in _imported_notes(context, incoming):
            note = context.archive.get(place, Note)
            context.archive.write((notes_collection(context.me.notebook), place[1]), note)
            context.archive.write(place, None)
        context.me.name = new.members[new.hg].name
        for project in [each for each in new.projects.values() if each.status != "open"]:
            context.archive.write_project(new.projects.pop(project.id))
            new.closed_projects += 1
        _check(len(new.projects) <= 2 * MAX_OPEN_PROJECTS, "it has too many open Projects")
        _check(len(new.characters) <= MAX_CHARACTERS, "it has too many characters")
        new.invitation_code, new.recovery_code, context.state = old.invitation_code, old.recovery_code, new
        for member in old.members.values():
            member.id = new.hg if member is context.me else context.new_id("m")
            new.members[member.id] = member
        for member in new.members.values():
            member.notebook = member.notebook or context.table.count("notebook")
        _check(len(new.members) <= MAX_MEMBERS, f"the table would have more than {MAX_MEMBERS} people")
        context.record("table", "Table", f"The chronicle is imported, with {new.entries} entries.")


def _check_totals(incoming: Incoming) -> None:
    subjects: dict[str, Character | Project] = {**incoming.state.characters, **incoming.state.projects}
    for unknown in incoming.sums.keys() - subjects.keys():
        _check(False, f"the ledger mentions {unknown}, which it does not list")
    for subject in subjects.values():
        sums = incoming.sums.get(subject.id, {})
        accounts = ACCOUNTS[type(subject)]
        _check(set(sums) <= set(accounts), f"the ledger posts to an account that {subject.id} cannot have")
        for account in accounts:
            stated, summed = getattr(subject, account), sums.get(account, 0)
            _check(
                stated == summed, f"{subject.id} has {stated} {account}, but its entries add up to {summed}"
            )
            _check(stated >= 0 or account == "held", f"{subject.id} has less than 0 {account}")


def _check_references(state: State) -> None:
    players = [state.hg, *(each.player for each in state.characters.values())]
    characters: list[str | None] = [each.character for each in state.troubles.values()]
    projects: list[str | None] = []
    for project in state.projects.values():
        characters.append(project.owner)
    for claim in state.claims.values():
        characters += [claim.terms.character, *claim.terms.mp]
        projects += [claim.terms.project, *claim.terms.split]
    troubles = [each.terms.trouble for each in state.claims.values()]
    lists = (players, state.members), (characters, state.characters), (projects, state.projects)
    for named, listed in (*lists, (troubles, state.troubles)):
        for each in named:
            _check(each is None or each in listed, f"it mentions {each}, which it does not list")
