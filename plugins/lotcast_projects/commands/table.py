"""The table's title and settings, and the HG's private notes."""

from typing import Any

import msgspec
from msgspec import field

from lotcast_projects.archive import Note, NoteId, notes_collection
from lotcast_projects.commands.base import Command, HGCommand
from lotcast_projects.context import CommandContext
from lotcast_projects.fields import FullText, Name, Positive
from lotcast_projects.roles import Right
from lotcast_projects.state import Settings
from lotcast_protocol.errors import Code, Refused


def _changed_settings(settings: Settings, changes: dict[str, Any]) -> Settings:
    try:
        changed = msgspec.convert(msgspec.to_builtins(settings) | changes, Settings)
    except msgspec.ValidationError as error:
        raise Refused(Code.ILLEGAL, f"Those settings are wrong: {error}.") from None
    changed.house_rules = settings.house_rules | changed.house_rules
    return changed


class Configure(HGCommand, kw_only=True):
    """`story` renumbers the present Story, for a campaign that is already under way."""

    title: Name | None = None
    story: Positive | None = None
    settings: dict[str, Any] = field(default_factory=dict)

    async def run(self, context: CommandContext) -> None:
        state, before = context.state, msgspec.to_builtins(context.state.settings)
        if self.title and self.title != state.title:
            state.title = self.title
            context.record("table", "Table", f"The chronicle is titled “{self.title}”.")
        if self.story and self.story != state.story:
            state.story = self.story
            context.record("table", "Opening", f"This is Story {self.story}.")
        state.settings = _changed_settings(state.settings, self.settings)
        after = msgspec.to_builtins(state.settings)
        before, after = (each.pop("house_rules") | each for each in (before, after))
        for name, value in after.items():
            if before.get(name) != value:
                shown = {True: "on", False: "off"}.get(value, value)
                context.record("table", "Table", f"The setting “{name.replace('_', ' ')}” is now {shown}.")


class WriteNote(Command, kw_only=True):
    """Notes are in no view, event or entry. Only the `notes` query and the HG's export read them."""

    right = Right.NOTES
    text: FullText
    note: NoteId | None = None
    """A note to rewrite."""

    async def run(self, context: CommandContext) -> None:
        now = context.table.now
        note_id = self.note or f"{int(now * 1000):014}-{context.table.count('note'):09}"
        note = Note(id=note_id, at=now, text=self.text)
        context.archive.write((notes_collection(context.me.notebook), note_id), note)


class DeleteNote(Command, kw_only=True):
    """Delete one of the sender's notes."""

    right = Right.NOTES
    note: NoteId

    async def run(self, context: CommandContext) -> None:
        context.archive.write((notes_collection(context.me.notebook), self.note), None)
