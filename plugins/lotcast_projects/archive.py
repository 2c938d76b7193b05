"""The documents that hold a chronicle's history, so that its age adds nothing to a join or a command."""

from collections.abc import Callable, Iterable
from typing import Annotated, TypeVar

import msgspec

from lotcast import Shelves as Documents
from lotcast import Table
from lotcast_projects.fields import FullText, Id, Time
from lotcast_projects.state import VERSION, Entry, Project, Stored
from lotcast_projects.upgrade import upgrade_record
from lotcast_protocol.errors import Refused

T = TypeVar("T")
Place = tuple[str, str]
"""A document's collection and key."""

NoteId = Annotated[str, msgspec.Meta(pattern=r"^[0-9]{1,16}-[0-9]{1,9}$(?!\n)")]

_envelope = msgspec.json.Decoder(tuple[int, msgspec.Raw]).decode


class Note(Stored, kw_only=True):
    """One of an HG's private notes."""

    id: NoteId
    at: Time
    text: FullText


class NotLoaded(Exception):
    """The work can go on once the documents at these places have been read from the store."""

    def __init__(self, places: list[Place]) -> None:
        self.places = places


def pack(record: object) -> bytes:
    """An upgrade never rewrites a document, so each says what version wrote it."""
    return msgspec.json.encode((VERSION, record))


def unpack(packed: bytes, kind: type[T]) -> T:
    version, record = _envelope(packed)
    if version < VERSION:
        return msgspec.convert(upgrade_record(msgspec.json.decode(record)), kind)
    return msgspec.json.decode(record, type=kind)


def sort_key(number_or_id: int | str) -> str:
    return str(number_or_id).rjust(10, "0")


def notes_collection(notebook: int) -> str:
    return f"notes/{notebook}"


def needs_of(work: Callable[[], object]) -> list[Place]:
    """What some work that changes nothing has yet to load. A refusal is left for the command to make."""
    try:
        work()
    except NotLoaded as missing:
        return missing.places
    except Refused:
        pass
    return []


class Archive:
    """The collections of one volume, as one input sees them."""

    def __init__(self, table: Table, volume: int) -> None:
        self._table = table
        self._loaded = table.loaded
        self.ledger = f"{volume}/ledger"
        self.miracles = f"{volume}/miracles"
        """The entries of the Miracles that stand, in order of Project."""
        self.closed = f"{volume}/closed"
        self.receipts = f"{volume}/receipts"
        self.spans = f"{volume}/spans"
        self.imported_notes = f"{volume}/notes"
        """Where notes wait until their import is accepted."""

    def index(self, subject: Id) -> str:
        """Its keys are those of the ledger's entries about one character or Project."""
        return f"{self.ledger}/{subject}"

    def entry_place(self, number: int) -> Place:
        return self.ledger, sort_key(number)

    def project_place(self, project: Id) -> Place:
        return self.closed, sort_key(project)

    def require_loaded(self, places: Iterable[Place]) -> None:
        """Naming many at once saves trips to the store."""
        if missing := [
            each for each in places if each not in self._loaded and each not in self._table.writes
        ]:
            raise NotLoaded(missing)

    def get(self, place: Place, kind: type[T]) -> T | None:
        for source in self._table.writes, self._loaded:
            if place in source:
                packed = source[place]
                return None if packed is None else unpack(packed, kind)
        raise NotLoaded([place])

    def entry(self, number: int) -> Entry:
        entry = self.get(self.entry_place(number), Entry)
        assert entry is not None, f"Entry {number} is missing from the store."
        return entry

    async def fetching(self, work: Callable[[], T], documents: Documents) -> T:
        """Do some work for a query, which has to load its own documents."""
        # What the last command loaded may have been rewritten by it.
        self._loaded = {}
        while True:
            try:
                return work()
            except NotLoaded as missing:
                for collection in {collection for collection, _ in missing.places}:
                    places = [each for each in missing.places if each[0] == collection]
                    found = await documents.get(collection, [key for _, key in places])
                    self._loaded.update(zip(places, found, strict=True))

    def write(self, place: Place, record: object) -> None:
        """None deletes the document."""
        self._table.writes[place] = None if record is None else pack(record)

    def write_entry(self, entry: Entry) -> None:
        writes, key, packed = self._table.writes, sort_key(entry.number), pack(entry)
        # What could not be read again must fail now, while the move can still be refused.
        unpack(packed, Entry)
        writes[self.ledger, key] = packed
        for subject in entry.about:
            writes[self.index(subject), key] = b""
        if entry.miracle is not None:
            project = entry.postings[0].subject
            writes[self.miracles, f"{sort_key(project)}/{key}"] = None if entry.reversed_by else packed

    def write_project(self, project: Project) -> None:
        """An open Project lives in the state, and has no document."""
        self.write(self.project_place(project.id), None if project.status == "open" else project)
