"""Takes an entry back, or lets it stand again, as if the ledger had always been so."""

from collections.abc import Iterator
from copy import copy
from textwrap import shorten
from typing import Any

from msgspec.structs import replace

from lotcast_projects.checks import require
from lotcast_projects.context import Change, CommandContext
from lotcast_projects.recount import Recount
from lotcast_projects.state import ACCOUNTS, MAX_OPEN_PROJECTS, Character, Entry, Project, Status
from lotcast_protocol.errors import Code

MAX_REMARKS = 10


def can_reverse(entry: Entry) -> bool:
    """A character who entered by mistake is retired instead."""
    has_effect = entry.postings or entry.closed_trouble or entry.new_summary is not None
    reversible = entry.kind in ("closing", "reversal") or (has_effect and entry.kind != "character")
    return bool(reversible) and not entry.reversed_by


class Reversal:
    """What reversing an entry would do. Nothing changes until `carry_out`.

    Reversals of reversals form a chain. Its first entry, the original, stands or falls with each of them.
    """

    def __init__(self, context: CommandContext, number: int) -> None:
        self._context, state = context, context.state
        require(number <= state.entries, "There is no such entry.", Code.NOT_FOUND)
        entry = self._entry = context.archive.entry(number)
        require(not entry.reversed_by, f"Entry {entry.reversed_by} has already reversed it.", Code.LATE)
        require(can_reverse(entry), "That entry cannot be reversed. Make an adjustment or a new entry.")
        original = self._original = context.archive.entry(entry.original or entry.reverses or number)
        self._restores = bool(original.reversed_by)
        new, latest = state.entries + 1, original.last_reversal or original.reversed_by
        self._marked = [replace(original, reversed_by=None if self._restores else new, last_reversal=new)]
        self._marked += [replace(context.archive.entry(latest), reversed_by=new)] if latest else []
        self._after = Recount(context.archive, state, state.entries, self._marked[:1])
        before, after = Recount(context.archive, state, state.entries).balances, self._after.balances
        # The difference, and not the balance, so that what version 1 counted otherwise stays as it was.
        moved = {key: after[key] - before[key] for key in after | before if after[key] != before[key]}
        self._summaries = {
            key.partition("/")[0]: context.archive.entry(after[key]).new_summary if after[key] else ""
            for key in moved
            if key.endswith("/summary")
        }
        if entry.reverses and not entry.original:
            # Version 1 made this reversal, and not by a recount.
            moved = {f"{each.subject}/{each.account}": -each.amount for each in entry.postings}
        self.changes = list(self._changes(moved))
        self.remarks = [*self._reopenings(), *self._new_summaries(), *self._debts()]

    def carry_out(self, why: str) -> None:
        context, original, state = self._context, self._original, self._context.state
        self._after.store()
        for project, summary in self._summaries.items():
            context.project(project).summary = summary or ""
            context.archive.write_project(context.project(project))
        if original.kind == "closing":
            # The entry says which only in words.
            closed_as: Status = "completed" if original.text.endswith("completed.") else "abandoned"
            context.set_status(context.project(original.about[0]), closed_as if self._restores else "open")
        if original.closed_trouble and self._restores:
            del state.troubles[original.closed_trouble.id]
        elif original.closed_trouble:
            struggled = original.closed_trouble.struggled and original.story == state.story
            trouble = state.troubles[original.closed_trouble.id] = copy(original.closed_trouble)
            trouble.struggled, trouble.goes_on, trouble.chosen_for = struggled, None, None
        for marked in self._marked:
            context.archive.write_entry(marked)
            state.feed = [marked if each.number == marked.number else each for each in state.feed]
        text = f"Entry {original.number} {'stands again' if self._restores else 'is reversed'}"
        text = " ".join([f"{text} ({shorten(original.text, 200)})", *self.remarks[:MAX_REMARKS]])
        links: dict[str, Any] = {"reverses": self._entry.number, "original": original.number}
        context.record("reversal", "Correction", text, self.changes, about=original.about, why=why, **links)

    def _subject(self, subject: str) -> Character | Project:
        return self._context.state.characters.get(subject) or self._context.project(subject)

    def _changes(self, moved: dict[str, int]) -> Iterator[Change]:
        context, subjects = self._context, dict.fromkeys(key.partition("/")[0] for key in moved)
        projects = [
            each for each in [*subjects, *self._original.about] if each not in context.state.characters
        ]
        context.archive.require_loaded(context.closed_places(projects))
        for subject in map(self._subject, subjects):
            for account in ACCOUNTS[type(subject)]:
                amount = moved.get(f"{subject.id}/{account}", 0)
                if amount := amount if account == "held" else max(amount, -getattr(subject, account)):
                    yield subject, account, amount

    def _reopenings(self) -> Iterator[str]:
        """It refuses what later play has ruled out."""
        state, original = self._context.state, self._original
        becomes = "closed" if self._restores else "open"
        if original.kind == "closing":
            project = self._context.project(original.about[0])
            require((project.status == "open") == self._restores, f"“{project.title}” is {project.status}.")
            room = self._restores or len(state.projects) < MAX_OPEN_PROJECTS
            require(room, f"The limit is {MAX_OPEN_PROJECTS} open Projects.", Code.FULL)
            yield f"“{project.title}” is {becomes} again."
        if trouble := original.closed_trouble:
            if self._restores:
                require(
                    trouble.id in state.troubles, "A later entry has closed that trouble. Reverse it first."
                )
                claimed = any(each.terms.trouble == trouble.id for each in state.claims.values())
                require(not claimed, "First decide the claim about that trouble.")
            yield f"The trouble “{trouble.text}” is {becomes} again."

    def _new_summaries(self) -> Iterator[str]:
        for project, summary in self._summaries.items():
            becomes = f"becomes “{shorten(summary, 120)}”" if summary else "is cleared."
            yield f"The summary of “{self._context.project(project).title}” {becomes}"

    def _debts(self) -> Iterator[str]:
        """What has been spoken stays true, so the Project earns that Destiny again before it advances."""
        moved = {(subject.id, account): amount for subject, account, amount in self.changes}
        for project in {each.id: each for each, _, _ in self.changes if isinstance(each, Project)}.values():
            lost = moved.get((project.id, "spoken"), 0) - moved.get((project.id, "destiny"), 0)
            if lost > max(project.unspoken, 0):
                yield f"“{project.title}” keeps its Miracles, and owes {lost - project.unspoken} Destiny."
