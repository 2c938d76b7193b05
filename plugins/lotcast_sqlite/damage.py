"""Finds what is wrong with a data folder's files, and changes none of them."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from lotcast.hosting import StoreError
from lotcast_sqlite import schema, witness
from lotcast_sqlite.schema import FILE, LOCK, LOG
from lotcast_sqlite.witness import WITNESS

HEADER_BYTES = 100
MOST_SCANNED_BYTES = 128 * 1024 * 1024
"""Reading every page of a larger file would hold up the start."""

RESTORE = "Restore a backup: lotcast admin restore BACKUP --data-dir {folder}"
ACCEPT = (
    "Put the missing files back, or restore a backup: lotcast admin restore BACKUP --data-dir {folder}\n"
    "To go on from what is left: lotcast admin restore {folder} --accept-loss --data-dir {folder}"
)


def has_store(folder: Path) -> bool:
    """Whether it has any part of one."""
    return any((folder / name).exists() for name in (FILE, LOG, WITNESS))


def require_store(folder: Path) -> None:
    if not has_store(folder):
        raise StoreError(f"There is no store in {folder}. Give the server's --data-dir.")


def inspect(folder: Path, *, accept_loss: bool = False) -> bool:
    """Raise `StoreError` for any damage that is quick to find. False if the store may be a copy.

    No server may be using it: in its process, even closing the file would drop SQLite's locks.
    """
    note, run = witness.read(folder), _run_in_header(folder)
    if run and not accept_loss and (note is None or note.run != run):
        problem = f"{FILE} was copied from a running or crashed server without its log and {WITNESS}."
        raise _damaged(folder, problem, ACCEPT)
    if not run and note and note.running and _size(folder / LOG):
        raise _foreign_log(folder)
    original = (
        note is not None and (folder / LOCK).exists() and note.identity == witness.identity(folder, run)
    )
    with _reading(folder) as database:
        if not schema.format_of(database, folder):
            raise _damaged(folder, f"{FILE} has no tables.")
        if run and note and not accept_loss and note.is_ahead_of(database):
            problem = f"It has lost changes that players have seen: {LOG} is missing or cut short."
            raise _damaged(folder, problem, ACCEPT)
    if (run or not original) and _size(folder / FILE) <= MOST_SCANNED_BYTES:
        scan(folder, "quick_check")
    return original


def inspect_if_unused(folder: Path) -> None:
    """A server that is using the folder has inspected it."""
    require_store(folder)
    with suppress(schema.InUse), unused(folder, patience=0):
        inspect(folder)


@contextmanager
def unused(folder: Path, patience: float = schema.LOCK_SECONDS) -> Iterator[None]:
    """Keep servers out of a folder that has had one. A backup is left as it is."""
    if (folder / LOCK).exists():
        with closing(schema.lock(folder, patience)):
            yield
    else:
        yield


def scan(folder: Path, pragma: str = "integrity_check") -> None:
    """Have SQLite read every page."""
    with _reading(folder) as database:
        [(verdict,)] = database.execute(f"PRAGMA {pragma}(1)")
    if verdict != "ok":
        raise _damaged(folder, f"SQLite says: {verdict.splitlines()[-1]}.")


def _run_in_header(folder: Path) -> int:
    """SQLite itself would show the header as the log has it."""
    if _size(folder / FILE) < HEADER_BYTES:
        raise _damaged(folder, f"{FILE} is {'empty' if (folder / FILE).exists() else 'missing'}.")
    with (folder / FILE).open("rb") as file:
        header = file.read(HEADER_BYTES)
    if not header.startswith(b"SQLite format 3\0"):
        raise _damaged(folder, f"{FILE} is not a database.")
    if header[18] == 1 and _size(folder / LOG):  # It has never had a log of its own.
        raise _foreign_log(folder)
    return int.from_bytes(header[60:64])


@contextmanager
def _reading(folder: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(schema.reader(folder)) as database:
            yield database
    except sqlite3.DatabaseError as error:
        # A missing table is SQLITE_ERROR. A lock or a lack of permission is no damage.
        if error.sqlite_errorcode & 0xFF in (
            sqlite3.SQLITE_CORRUPT,
            sqlite3.SQLITE_NOTADB,
            sqlite3.SQLITE_ERROR,
        ):
            raise _damaged(folder, f"SQLite says: {error}.") from error
        raise


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _foreign_log(folder: Path) -> StoreError:
    return _damaged(folder, f"{FILE} was copied over a crashed store, whose log would be mixed into it.")


def _damaged(folder: Path, problem: str, advice: str = RESTORE) -> StoreError:
    return StoreError(f"The store in {folder} is damaged. {problem}\n{advice.format(folder=folder)}")
