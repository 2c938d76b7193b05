"""Reads a chronicle's history from its documents, a page at a time."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from lotcast import Shelves
from lotcast_projects import export
from lotcast_projects.archive import Note, notes_collection, sort_key, unpack
from lotcast_projects.context import CommandContext, require
from lotcast_projects.fields import Id
from lotcast_projects.state import Entry, Project
from lotcast_projects.view import entry_view, project_view
from lotcast_protocol.errors import Code

Key = Annotated[str, Meta(max_length=64)]


class Query(Struct, kw_only=True, forbid_unknown_fields=True):
    async def answer(self, context: CommandContext, documents: Shelves) -> Any:
        raise NotImplementedError


class Paged(Query, kw_only=True):
    """The answer is `{items, next}`. Send `next` back as `cursor` for the following page."""

    cursor: Key | None = None
    limit: Annotated[int, Meta(ge=1, le=100)] = 30

    def page_of(self, records: list[tuple[str, bytes]], items: list[Any]) -> dict[str, Any]:
        """`records` holds one more than the limit if there is a following page."""
        more = len(records) > self.limit
        return {"items": items[: self.limit], "next": records[self.limit - 1][0] if more else None}

    async def newest(self, documents: Shelves, collection: str) -> list[tuple[str, bytes]]:
        return await documents.page(collection, before=self.cursor, limit=self.limit + 1, reverse=True)


class ReadLedger(Paged, kw_only=True):
    """Entries, newest first: all of them, or those `about` one character or Project."""

    about: Id | None = None

    async def answer(self, context: CommandContext, documents: Shelves) -> Any:
        archive = context.archive
        records = await self.newest(documents, archive.index(self.about) if self.about else archive.ledger)
        keys = [key for key, _ in records]
        packed = await documents.get(archive.ledger, keys) if self.about else [each for _, each in records]
        return self.page_of(records, [entry_view(unpack(each, Entry)) for each in packed if each])


class ReadStory(Paged, kw_only=True):
    """The entries of a Project's Imperial Miracles, oldest first."""

    project: Id

    async def answer(self, context: CommandContext, documents: Shelves) -> Any:
        prefix = sort_key(self.project) + "/"
        after = max(self.cursor or "", prefix)
        records = await documents.page(context.archive.miracles, after, prefix + "~", self.limit + 1)
        return self.page_of(records, [entry_view(unpack(each, Entry)) for _, each in records])


class ReadClosedProjects(Paged, kw_only=True):
    async def answer(self, context: CommandContext, documents: Shelves) -> Any:
        records = await self.newest(documents, context.archive.closed)
        projects = [unpack(each, Project) for _, each in records]
        return self.page_of(records, [project_view(each, context.state.settings) for each in projects])


class ReadStakeChoices(Query, kw_only=True):
    """What the sender could stake, and has staked, for a screen that does not follow the view."""

    async def answer(self, context: CommandContext, documents: Shelves) -> Any:
        state, me = context.state, context.actor
        plays = me is not None and state.settings.matches != "off"
        active = [each for each in state.characters.values() if plays and not each.retired]
        return {
            "title": state.title,
            "characters": [each for each in active if (each.player or state.hg) == context.me.id],
            "projects": [project_view(each, state.settings) for each in state.projects.values()],
            "stakes": [each for each in state.stakes.values() if me and each.member == me.id],
        }


def _own_notes(context: CommandContext) -> str:
    require(context.is_hg, "Only the HG has private notes.", Code.FORBIDDEN)
    return notes_collection(context.me.notebook)


class ReadNotes(Paged, kw_only=True):
    async def answer(self, context: CommandContext, documents: Shelves) -> Any:
        records = await self.newest(documents, _own_notes(context))
        return self.page_of(records, [unpack(each, Note) for _, each in records])


class Export(Query, kw_only=True):
    """The answer is `{text, next}`. If the ledger grows between pages the refusal is `late`: start again."""

    format: Literal["json", "markdown"]
    notes: bool = False
    cursor: tuple[int, Annotated[int, Meta(ge=0)], Key | None] | None = None

    async def answer(self, context: CommandContext, documents: Shelves) -> Any:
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
    "notes": ReadNotes,
    "export": Export,
}
