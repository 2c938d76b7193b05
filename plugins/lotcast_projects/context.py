"""What one input works with: the state, who is acting, and the only way to change a total."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

from lotcast import Table
from lotcast_projects.archive import Archive, Place
from lotcast_projects.checks import find, require
from lotcast_projects.roles import RIGHTS, Right, role_of
from lotcast_projects.rulebook import Rulebook
from lotcast_projects.state import Account, Character, Entry, Member, Posting, Project, State, Status, Trouble
from lotcast_protocol.errors import Code

FEED_LENGTH = 12
CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
CODE_LENGTH = 20
"""About 99 bits, in letters that are hard to confuse when copied from paper."""

Change = tuple[Character | Project, Account, int]


def posting(change: Change) -> Posting:
    subject, account, amount = change
    return Posting(
        subject.id, subject.name if isinstance(subject, Character) else subject.title, account, amount
    )


class CommandContext:
    """A refusal may come at any point, since the server then restores the state and drops the output."""

    def __init__(self, table: Table, state: State, rulebook: Rulebook, actor: Member | None) -> None:
        self.table = table
        self.state = state
        self.rulebook = rulebook
        self.actor = actor
        """None when a letter is being handled."""
        self.archive = Archive(table, state.volume)
        self.acting_for: str | None = None
        """The player for whom the HG is acting."""
        self._closed: dict[str, Project] = {}

    @property
    def me(self) -> Member:
        assert self.actor is not None
        return self.actor

    @property
    def is_hg(self) -> bool:
        return role_of(self.state, self.actor) == "hg"

    def require_right(self, right: Right) -> None:
        require(right in RIGHTS[role_of(self.state, self.actor)], right.value, Code.FORBIDDEN)

    def require_self_or_hg(self, member: str | None, message: str) -> None:
        require(self.is_hg or member == self.me.id, message, Code.FORBIDDEN)

    def new_id(self, prefix: str) -> str:
        self.state.last_id += 1
        return f"{prefix}{self.state.last_id}"

    def new_code(self) -> str:
        return "".join(self.table.sample(0, CODE_LETTERS, 1)[0] for _ in range(CODE_LENGTH))

    def character(self, character: str | None) -> Character:
        return find(self.state.characters, character, "character")

    def trouble(self, trouble: str | None) -> Trouble:
        return find(self.state.troubles, trouble, "open trouble")

    def play_as(self, character: str | None) -> Character:
        """A character of the actor's own. The HG may act for anyone's, and the ledger says so."""
        found = self.character(character)
        if found.player != self.me.id:
            require(self.is_hg, f"{found.name} is not your character.", Code.FORBIDDEN)
            self.acting_for = self.state.members[found.player].name if found.player else None
        return found

    def closed_places(self, projects: Iterable[str | None]) -> list[Place]:
        """Where those of these Projects that are not open would be."""
        closed = (each for each in projects if each and each not in self.state.projects)
        return [self.archive.project_place(each) for each in closed]

    def project(self, project: str | None) -> Project:
        """An open Project, or a closed one that the command has asked for."""
        if project is None or project in self.state.projects:
            return find(self.state.projects, project, "Project")
        if project not in self._closed:
            loaded = self.archive.get(self.archive.project_place(project), Project)
            self._closed |= {project: loaded} if loaded else {}
        return find(self._closed, project, "Project")

    def open_project(self, project: str) -> Project:
        return find(self.state.projects, project, "open Project")

    def set_status(self, project: Project, status: Status) -> None:
        """Close an open Project, or open a closed one."""
        project.status, project.draft = status, None
        self.archive.write_project(project)
        if status == "open":
            self.state.projects[project.id] = project
            self.state.closed_projects -= 1
        else:
            self._closed[project.id] = self.state.projects.pop(project.id)
            self.state.closed_projects += 1

    def can_earn(self, project: Project) -> bool:
        return project.status == "open" or self.state.settings.closed_projects_earn

    def earning_project(self, project: str | None) -> Project:
        found = self.project(project)
        require(self.can_earn(found), f"“{found.title}” is {found.status}, and earns nothing.")
        return found

    def record(
        self,
        kind: str,
        rule: str,
        text: str,
        changes: Iterable[Change] = (),
        *,
        about: Iterable[str | None] = (),
        acting_for: str | None = None,
        **details: Any,
    ) -> Entry:
        """Make the changes and write their entry, so that totals and ledger cannot part."""
        state, postings = self.state, []
        for subject, account, amount in changes:
            setattr(subject, account, getattr(subject, account) + amount)
            if amount:
                postings.append(posting((subject, account, amount)))
            if isinstance(subject, Project) and subject.status != "open":
                self.archive.write_project(subject)
        state.entries += 1
        subjects = dict.fromkeys([*(each.subject for each in postings), *about])
        entry = Entry(
            number=state.entries,
            at=self.table.now,
            story=state.story,
            by=self.actor.name if self.actor else "The table",
            acting_for=acting_for or self.acting_for,
            kind=kind,
            rule=rule,
            text=text,
            postings=postings,
            about=[each for each in subjects if each],
            **details,
        )
        self.archive.write_entry(entry)
        state.feed = [*state.feed, entry][-FEED_LENGTH:]
        self.table.tell({"type": "entry", "text": text, "entry": entry.number})
        return entry

    @contextmanager
    def tentatively(self) -> Iterator[None]:
        """Take back the block's entries if it fails, for an input that must go on regardless."""
        state, writes, events = deepcopy(self.state), dict(self.table.writes), list(self.table.events)
        try:
            yield
        except Exception:
            self.state, self.table.writes, self.table.events, self._closed = state, writes, events, {}
            raise

    def announce(self, text: str) -> None:
        """Narrate what changes no total and need not be kept."""
        self.table.tell({"type": "notice", "text": text})
