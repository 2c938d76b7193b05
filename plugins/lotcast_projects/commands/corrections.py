"""The HG's bookkeeping: opening balances, adjustments and reversing entries."""

from collections.abc import Iterable
from typing import Any

from msgspec import field

from lotcast_projects.archive import Place, needs_of
from lotcast_projects.checks import require
from lotcast_projects.commands.base import HGCommand, Once
from lotcast_projects.context import Change, CommandContext, posting
from lotcast_projects.fields import POOLS, Count, FullText, Id, Pool, Serial, Text
from lotcast_projects.fields import Change as Amount
from lotcast_projects.reversal import Reversal
from lotcast_projects.state import ADVANCEMENT, Account, Character, Project
from lotcast_protocol.errors import Code


def _open(
    context: CommandContext,
    subject: Character | Project,
    balances: dict[Account, int],
    text: str,
    summary: str | None = None,
) -> None:
    changes: list[Change] = [(subject, name, new - getattr(subject, name)) for name, new in balances.items()]
    if summary is not None or any(amount for _, _, amount in changes):
        stated = [posting((subject, account, amount)) for account, amount in balances.items()]
        details: dict[str, Any] = {"why": summary or "", "summary": summary, "balances": stated}
        context.record("opening", "Opening balance", text, changes, about=[subject.id], **details)


def _unless_in_debt(stated: int | None, balance: int) -> int:
    """A debt shows as 0, so a 0 leaves it standing. An adjustment forgives it."""
    return balance if stated is None or stated == max(balance, 0) else stated


class SetCharacterOpening(HGCommand, kw_only=True):
    """Bring a character's totals to those on their sheet. What is left out stays as it is."""

    character: Id
    pools: dict[Pool, Count] = field(default_factory=dict)
    held: Count | None = None

    async def run(self, context: CommandContext) -> None:
        character = context.character(self.character)
        balances: dict[Account, int] = {pool: self.pools[pool] for pool in POOLS if pool in self.pools}
        if self.held is not None:
            balances["held"] = _unless_in_debt(self.held, character.held)
        _open(context, character, balances, f"{character.name}'s sheet is entered.")


class SetProjectOpening(HGCommand, kw_only=True):
    """Bring a Project to its `advancements` so far, and the `destiny` gained since the last."""

    project: Id
    destiny: Count | None = None
    advancements: Count | None = None
    summary: Text | None = None

    async def run(self, context: CommandContext) -> None:
        project = context.open_project(self.project)
        advancements = project.advancements if self.advancements is None else self.advancements
        spoken = project.spoken if advancements == project.advancements else advancements * ADVANCEMENT
        destiny = max(spoken + _unless_in_debt(self.destiny, project.unspoken), 0)
        balances: dict[Account, int] = {"destiny": destiny, "spoken": spoken, "advancements": advancements}
        if (destiny, advancements) == (project.destiny, project.advancements):
            balances = {}
        summary = None if self.summary == project.summary else self.summary
        _open(context, project, balances, f"The record of “{project.title}” is entered.", summary)
        project.summary = project.summary if summary is None else summary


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
    """Take back an entry of any age, or a reversal, with a new entry. The old one stays, marked."""

    entry: Serial
    why: FullText
    as_of: Serial | None = None
    """From the `reversal` query, so that what is done is what was shown."""

    def needs(self, context: CommandContext) -> Iterable[Place]:
        return needs_of(lambda: Reversal(context, self.entry)) if context.is_hg else ()

    async def run(self, context: CommandContext) -> None:
        current = self.as_of in (None, context.state.entries)
        require(current, "The ledger has changed. Look at the effect again.", Code.LATE)
        Reversal(context, self.entry).carry_out(self.why)
