"""Reads a chronicle's history from its documents, a page at a time."""

from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, Struct

from lotcast import Shelves as Documents
from lotcast_projects import export, picture
from lotcast_projects.archive import Note, notes_collection, sort_key, unpack
from lotcast_projects.checks import require
from lotcast_projects.context import CommandContext
from lotcast_projects.fields import Id, Serial
from lotcast_projects.reversal import Reversal
from lotcast_projects.roles import Right
from lotcast_projects.state import Entry, Project
from lotcast_projects.view import change_view, entry_view, project_view
from lotcast_protocol.errors import Code

Key = Annotated[str, Meta(max_length=64)]


class Query(Struct, kw_only=True, forbid_unknown_fields=True):
    """A question that changes nothing."""

    right: ClassVar[Right] = Right.READ

    async def answer(self, context: CommandContext, documents: Documents) -> Any:
        raise NotImplementedError


class Paged(Query, kw_only=True):
    """The answer is `{items, next}`. Send `next` back as `cursor` for the following page."""

    cursor: Key | None = None
    limit: Annotated[int, Meta(ge=1, le=100)] = 30

    def page_of(self, records: list[tuple[str, bytes]], items: list[Any]) -> dict[str, Any]:
        """`records` holds one more than the limit if there is a following page."""
        more = len(records) > self.limit
        return {"items": items[: self.limit], "next": records[self.limit - 1][0] if more else None}

    async def newest(self, documents: Documents, collection: str) -> list[tuple[str, bytes]]:
        return await documents.page(collection, before=self.cursor, limit=self.limit + 1, reverse=True)


class ReadLedger(Paged, kw_only=True):
    """Entries, newest first: all of them, or those `about` one character or Project."""

    about: Id | None = None

    async def answer(self, context: CommandContext, documents: Documents) -> Any:
        archive = context.archive
        records = await self.newest(documents, archive.index(self.about) if self.about else archive.ledger)
        keys = [key for key, _ in records]
        packed = await documents.get(archive.ledger, keys) if self.about else [each for _, each in records]
        return self.page_of(records, [entry_view(unpack(each, Entry)) for each in packed if each])


class ReadStory(Paged, kw_only=True):
    """The entries of a Project's Imperial Miracles, oldest first."""

    project: Id

    async def answer(self, context: CommandContext, documents: Documents) -> Any:
        prefix = sort_key(self.project) + "/"
        after = max(self.cursor or "", prefix)
        records = await documents.page(context.archive.miracles, after, prefix + "~", self.limit + 1)
        return self.page_of(records, [entry_view(unpack(each, Entry)) for _, each in records])


class ReadClosedProjects(Paged, kw_only=True):
    """Completed and abandoned Projects, the latest declared first."""

    async def answer(self, context: CommandContext, documents: Documents) -> Any:
        records = await self.newest(documents, context.archive.closed)
        projects = [unpack(each, Project) for _, each in records]
        return self.page_of(records, [project_view(each, context.state.settings) for each in projects])


class ReadStakeChoices(Query, kw_only=True):
    """What the sender could stake, and has staked, for a screen that does not follow the view."""

    async def answer(self, context: CommandContext, documents: Documents) -> Any:
        state, me = context.state, context.actor
        plays = me is not None and state.settings.matches != "off"
        active = [each for each in state.characters.values() if plays and not each.retired]
        return {
            "title": state.title,
            "characters": [each for each in active if (each.player or state.hg) == context.me.id],
            "projects": [project_view(each, state.settings) for each in state.projects.values()],
            "stakes": [each for each in state.stakes.values() if me and each.member == me.id],
        }


class ReadPicture(Query, kw_only=True):
    """The answer is `{projects}`: each one's Destiny and Miracles by Story, and each character's share."""

    async def answer(self, context: CommandContext, documents: Documents) -> Any:
        return {"projects": await picture.courses(context.state, context.archive, documents)}


class PreviewReversal(Query, kw_only=True):
    """What `reverse` would do now: each total that it changes, and `remarks` on the rest."""

    right = Right.RUN
    entry: Serial

    async def answer(self, context: CommandContext, documents: Documents) -> Any:
        reversal = await context.archive.fetching(lambda: Reversal(context, self.entry), documents)
        changes = [change_view(each) for each in reversal.changes]
        return {"changes": changes, "remarks": reversal.remarks, "as_of": context.state.entries}


def _own_notes(context: CommandContext) -> str:
    context.require_right(Right.NOTES)
    return notes_collection(context.me.notebook)


class ReadNotes(Paged, kw_only=True):
    """The sender's private notes, newest first."""

    right = Right.NOTES

    async def answer(self, context: CommandContext, documents: Documents) -> Any:
        records = await self.newest(documents, _own_notes(context))
        return self.page_of(records, [unpack(each, Note) for _, each in records])


class Export(Query, kw_only=True):
    """The answer is `{text, next}`. If the ledger grows between pages the refusal is `late`: start again."""

    format: Literal["json", "markdown"]
    notes: bool = False
    cursor: tuple[int, Annotated[int, Meta(ge=0)], Key | None] | None = None

    async def answer(self, context: CommandContext, documents: Documents) -> Any:
        state = context.state
        entries, at, after = self.cursor or (state.entries, 0, None)
        require(entries == state.entries, "The chronicle changed during the export.", Code.LATE)
        write = export.json_sections if self.format == "json" else export.markdown_sections
        sections = write(state, context.archive, _own_notes(context) if self.notes else None)
        require(at < len(sections), "That cursor is not from this export.")
        text, following = await export.page(sections, at, after, documents)
        return {"text": text, "next": following and (entries, *following)}


QUERIES: dict[str, type[Query]] = {
    "ledger": ReadLedger,
    "story": ReadStory,
    "closed_projects": ReadClosedProjects,
    "stake_choices": ReadStakeChoices,
    "picture": ReadPicture,
    "reversal": PreviewReversal,
    "notes": ReadNotes,
    "export": Export,
}
