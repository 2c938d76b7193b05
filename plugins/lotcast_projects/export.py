"""Writes a whole chronicle out a page at a time. The pages, joined, are the file."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import msgspec

from lotcast import Shelves as Documents
from lotcast_projects import markdown, picture
from lotcast_projects.archive import Archive, Note, unpack
from lotcast_projects.document import FORMAT, Head, Player
from lotcast_projects.state import VERSION, Entry, Project, State

RECORDS_PER_PAGE = 300
CHARACTERS_PER_PAGE = 100_000


@dataclass
class Section:
    """Some text, fixed or worked out from the documents, then each record of a collection."""

    lead: str | Callable[[Documents], Awaitable[str]]
    collection: str | None = None
    write: Callable[[bytes], str] = bytes.decode
    between: str = ""


def _json(record: object) -> str:
    return msgspec.json.encode(record).decode()


def json_sections(state: State, archive: Archive, notes: str | None) -> list[Section]:
    """One record a line, so that two exports can be compared."""
    head = Head(
        format=FORMAT,
        version=VERSION,
        title=state.title,
        settings=state.settings,
        story=state.story,
        hg=state.hg,
        last_id=state.last_id,
        entries=state.entries,
        assumed_renewal=state.assumed_renewal,
        carried=state.carried,
    )
    players = [Player(each.id, each.name) for each in state.members.values()]
    lead = _json(head)[:-1] + ',\n"players":[\n' + ",\n".join(map(_json, players))
    for name in ("characters", "troubles", "claims", "projects"):
        lead += f'],\n"{name}":[\n' + ",\n".join(map(_json, getattr(state, name).values()))
    lead += ",\n" if state.projects and state.closed_projects else ""
    return [
        Section(lead, archive.closed, lambda packed: _json(unpack(packed, Project)), ",\n"),
        Section('],\n"ledger":[\n', archive.ledger, lambda packed: _json(unpack(packed, Entry)), ",\n"),
        Section('],\n"notes":[\n', notes, lambda packed: _json(unpack(packed, Note)), ",\n"),
        Section("]}\n"),
    ]


def markdown_sections(state: State, archive: Archive, notes: str | None) -> list[Section]:
    def closed(packed: bytes) -> str:
        return markdown.project(unpack(packed, Project), state)

    async def courses(documents: Documents) -> str:
        found = await picture.courses(state, archive, documents)
        return "## The campaign so far\n\n" + "".join(map(markdown.course, found))

    sections = [
        Section(markdown.front(state), archive.closed, closed),
        Section(courses),
        Section(
            "## Imperial Miracles\n\n", archive.miracles, lambda each: markdown.miracle(unpack(each, Entry))
        ),
        Section("## Ledger\n\n", archive.ledger, lambda packed: markdown.entry(unpack(packed, Entry))),
    ]
    if notes:
        sections.append(
            Section("\n## Private notes\n\n", notes, lambda each: markdown.note(unpack(each, Note)))
        )
    return sections


async def page(
    sections: list[Section], at: int, after: str | None, documents: Documents
) -> tuple[str, tuple[int, str | None] | None]:
    """The text from section `at`, past the record `after`, and where the next page starts."""
    section = sections[at]
    text = ""
    if after is None:
        text = section.lead if isinstance(section.lead, str) else await section.lead(documents)
    records = (
        await documents.page(section.collection, after=after, limit=RECORDS_PER_PAGE)
        if section.collection
        else []
    )
    for count, (key, packed) in enumerate(records, 1):
        text += ("" if after is None else section.between) + section.write(packed)
        after = key
        if count == RECORDS_PER_PAGE or len(text) > CHARACTERS_PER_PAGE:
            return text, (at, after)
    return text, (at + 1, None) if at + 1 < len(sections) else None
