"""The HG's bookkeeping: opening balances, adjustments and reversing entries."""

from collections.abc import Iterable
from textwrap import shorten

from msgspec import field, structs

from lotcast_projects.archive import Place
from lotcast_projects.commands.base import HGCommand, Once
from lotcast_projects.context import Change, CommandContext, require
from lotcast_projects.fields import Change as Amount
from lotcast_projects.fields import Count, FullText, Id, Pool, Serial, Text
from lotcast_projects.reversal import can_reverse, undo
from lotcast_projects.state import ADVANCEMENT, Entry
from lotcast_protocol.errors import Code, Refused

OPENING = "Opening balance"


class SetCharacterOpening(HGCommand, kw_only=True):
    """Bring a character's totals to those on their sheet."""

    character: Id
    pools: dict[Pool, Count] = field(default_factory=dict)
    held: Count | None = None

    async def run(self, context: CommandContext) -> None:
        character = context.character(self.character)
        changes: list[Change] = [
            (character, pool, amount - getattr(character, pool)) for pool, amount in self.pools.items()
        ]
        if self.held is not None:
            changes.append((character, "held", self.held - character.held))
        context.record(
            "opening", OPENING, f"{character.name}'s sheet is entered.", changes, about=[character.id]
        )


class SetProjectOpening(HGCommand, kw_only=True):
    """Bring a Project to its `advancements` so far, and the `destiny` gained since the last."""

    project: Id
    destiny: Count
    advancements: Count = 0
    summary: Text | None = None

    async def run(self, context: CommandContext) -> None:
        project, spoken = context.open_project(self.project), self.advancements * ADVANCEMENT
        changes: list[Change] = [
            (project, "destiny", spoken + self.destiny - project.destiny),
            (project, "spoken", spoken - project.spoken),
            (project, "advancements", self.advancements - project.advancements),
        ]
        text = f"The record of “{project.title}” is entered."
        context.record("opening", OPENING, text, changes, about=[project.id], why=self.summary or "")
        if self.summary is not None:
            project.summary = self.summary


class Adjust(HGCommand, kw_only=True):
    """Change a Project's Destiny, or a character's held Destiny or one `pool`. Nothing goes below 0."""

    once: Once
    subject: Id
    amount: Amount
    why: FullText
    pool: Pool | None = None

    def needs(self, context: CommandContext) -> Iterable[Place]:
        return context.closed_places([self.subject])

    async def run(self, context: CommandContext) -> None:
        change: Change
        if self.subject in context.state.characters:
            character = context.character(self.subject)
            change, name = (character, self.pool or "held", self.amount), character.name
        else:
            require(self.pool is None, "Only a character has pools.")
            project = context.earning_project(self.subject)
            change, name = (project, "destiny", self.amount), f"“{project.title}”"
        what, now = f"{self.pool.title()} MP" if self.pool else "Destiny", getattr(change[0], change[1])
        require(self.amount, "An adjustment of 0 changes nothing.")
        require(self.amount > 0 or now + self.amount >= 0, f"{name} has only {max(now, 0)} {what}.")
        context.record(
            "adjustment", "Adjustment", f"The HG adjusts the {what} of {name}.", [change], why=self.why
        )


class Reverse(HGCommand, kw_only=True):
    """Correct a mistake of any age with a new entry. The old one stays, marked."""

    entry: Serial
    why: FullText

    def needs(self, context: CommandContext) -> Iterable[Place]:
        place = context.archive.entry_place(self.entry)
        entry = context.archive.get(place, Entry)
        subjects = [each for each in entry.about if each not in context.state.characters] if entry else []
        return [place, *context.closed_places(subjects)]

    async def run(self, context: CommandContext) -> None:
        entry = context.archive.get(context.archive.entry_place(self.entry), Entry)
        if entry is None:
            raise Refused(Code.NOT_FOUND, "There is no such entry.")
        require(not entry.reversed_by, f"Entry {entry.reversed_by} has already reversed it.", Code.LATE)
        require(
            can_reverse(entry), "That entry cannot be reversed. Make an adjustment or a new entry instead."
        )
        changes, remarks = undo(context, entry)
        text = " ".join([f"Entry {entry.number} is reversed ({shorten(entry.text, 200)})", *remarks[:10]])
        details = {"why": self.why, "reverses": entry.number}
        correction = context.record("reversal", "Correction", text, changes, about=entry.about, **details)
        marked = structs.replace(entry, reversed_by=correction.number)
        context.archive.write_entry(marked)
        context.state.feed = [marked if each.number == entry.number else each for each in context.state.feed]
