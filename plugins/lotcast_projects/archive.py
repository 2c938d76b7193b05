"""Where a chronicle's history is shelved, so that its age adds nothing to a join or a command."""

from typing import Annotated, TypeVar

import msgspec

from lotcast import Table
from lotcast_projects.fields import FullText, Id, Time
from lotcast_projects.state import VERSION, Entry, Project, Stored

T = TypeVar("T")
Place = tuple[str, str]

NoteId = Annotated[str, msgspec.Meta(pattern=r"^[0-9]{1,16}-[0-9]{1,9}$(?!\n)")]


class Note(Stored, kw_only=True):
    id: NoteId
    at: Time
    text: FullText


def pack(record: object) -> bytes:
    """Shelved records are never rewritten by an upgrade, so each says what version wrote it."""
    return msgspec.json.encode((VERSION, record))


def unpack(packed: bytes, kind: type[T]) -> T:
    _, record = msgspec.json.decode(packed, type=tuple[int, msgspec.Raw])
    return msgspec.json.decode(record, type=kind)


def sort_key(number_or_id: int | str) -> str:
    return str(number_or_id).rjust(10, "0")


def notes_collection(notebook: int) -> str:
    return f"notes/{notebook}"


class Archive:
    """The documents of one volume."""

    def __init__(self, table: Table, volume: int) -> None:
        self._table = table
        self.ledger = f"{volume}/ledger"
        self.miracles = f"{volume}/miracles"
        """The entries of the Miracles that stand, in order of Project."""
        self.closed = f"{volume}/closed"
        self.receipts = f"{volume}/receipts"

    def index(self, subject: Id) -> str:
        """Its keys are those of the ledger's entries about one character or Project."""
        return f"{self.ledger}/{subject}"

    def entry_place(self, number: int) -> Place:
        return self.ledger, sort_key(number)

    def project_place(self, project: Id) -> Place:
        return self.closed, sort_key(project)

    def get(self, place: Place, kind: type[T]) -> T | None:
        """A record that the command has asked for in its `wants`."""
        packed = self._table.recalled.get(place)
        return None if packed is None else unpack(packed, kind)

    def write_entry(self, entry: Entry) -> None:
        kept, key, packed = self._table.kept, sort_key(entry.number), pack(entry)
        # What could not be read again must fail now, while the move can still be refused.
        unpack(packed, Entry)
        kept[self.ledger, key] = packed
        for subject in entry.about:
            kept[self.index(subject), key] = b""
        if entry.miracle is not None:
            project = entry.postings[0].subject
            kept[self.miracles, f"{sort_key(project)}/{key}"] = None if entry.reversed_by else packed

    def write_project(self, project: Project) -> None:
        """An open Project lives in the state, so it is taken off the collection."""
        self._table.kept[self.project_place(project.id)] = None if project.status == "open" else pack(project)
