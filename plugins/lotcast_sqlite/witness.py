"""A small file beside the database that says how far it had got, and which file it was.

SQLite cannot tell a lost or cut log from one that was never written, nor a copy from its original.
"""

import os
import secrets
import sqlite3
from contextlib import suppress
from pathlib import Path

from msgspec import DecodeError, Struct, json

from lotcast_sqlite import mirror
from lotcast_sqlite.schema import FILE, LOCK

WITNESS = "witness.json"
BYTES = 256
"""It is always rewritten in place and within one sector, so it cannot be torn or need more of the disk."""


class Note(Struct):
    """It is written after what it tells of is durable, so it is never ahead of a sound store."""

    run: int
    """The database's `user_version` from a server's start to its clean stop. At other times that is 0."""
    running: bool
    """The file itself has `run` in it, and not only the log."""
    identity: list[int]
    commits: int
    """Those with no append are counted. For the others, the last append stands, and costs no extra page."""
    room: str = ""
    seq: int = 0

    def is_ahead_of(self, database: sqlite3.Connection) -> bool:
        query = "SELECT commits, coalesce((SELECT seq FROM heads WHERE room = ?), 0) FROM origin"
        return bool(database.execute(query, (self.room,)).fetchone() < (self.commits, self.seq))


def read(folder: Path) -> Note | None:
    try:
        return json.decode((folder / WITNESS).read_bytes(), type=Note)
    except (FileNotFoundError, DecodeError):
        return None


def is_latest(folder: Path) -> bool:
    """False if the disk may have been rolled back since the note was written."""
    return (folder / WITNESS).exists() and (folder / WITNESS).read_bytes() == mirror.read(folder)


def identity(folder: Path, run: int) -> list[int]:
    """No copy keeps a file's time of change. The lock's is steady always, and the database's at rest."""
    lock, file = (folder / LOCK).stat(), (folder / FILE).stat()
    return [lock.st_ino, lock.st_ctime_ns, file.st_ino, run or file.st_ctime_ns]


class Witness:
    """Kept by the server that has the folder's lock."""

    def __init__(self, folder: Path, database: sqlite3.Connection) -> None:
        self._folder, self._database, self._mirror = folder, database, mirror.create(folder, BYTES)
        run, commits = database.execute(
            "SELECT user_version, commits FROM pragma_user_version, origin"
        ).fetchone()
        self.note = Note(run or 1 + secrets.randbelow(2**31 - 1), False, [], commits)
        (folder / WITNESS).touch(mode=0o600)
        self._file = (folder / WITNESS).open("r+b", buffering=0)
        self._write(durably=True)
        if not run:
            database.execute(f"PRAGMA user_version = {self.note.run}")
        _, logged, moved = database.execute("PRAGMA wal_checkpoint").fetchone()
        self.note.running, self.note.identity = logged == moved, identity(folder, self.note.run)
        self._write()

    def saw(self, commits: int, room: str = "", seq: int = 0) -> None:
        note = self.note
        note.commits, note.room, note.seq = commits, room, seq
        with suppress(OSError):  # The commit stands, and an older note is still true.
            self._write()

    def close(self) -> None:
        """It closes the database. If the disk is full, the next start is as after a crash."""
        with self._file, suppress(OSError, sqlite3.Error):
            self.note.running = False
            self._write(durably=True)
            self._database.execute("PRAGMA user_version = 0")
            self._database.close()
            self.note.identity = identity(self._folder, 0)
            self._write()

    def _write(self, *, durably: bool = False) -> None:
        text = json.encode(self.note).ljust(BYTES)
        if self._mirror is not None:
            self._mirror[:] = text
        self._file.seek(0)
        self._file.write(text)
        if durably:
            os.fsync(self._file.fileno())
