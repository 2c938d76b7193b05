"""The SQLite file: its lock, tables and migrations."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from lotcast.hosting import StoreError

FILE, LOG, LOCK = "lotcast.sqlite3", "lotcast.sqlite3-wal", "server.lock"
OLDEST_SQLITE = (3, 35)
"""The first with `RETURNING`."""
PAGE_BYTES = 8192
LOG_BYTES = 8 * 1024 * 1024
"""The log is cut back to this if a long read, such as a backup's, has let it grow."""
LOCK_SECONDS = 0.5
"""A command holds the lock for a moment, to inspect a folder that no server is using."""

MIGRATIONS = [
    """
    CREATE TABLE sessions (
        token_hash BLOB PRIMARY KEY, user TEXT NOT NULL, name TEXT NOT NULL,
        seen REAL NOT NULL, expires REAL, banned INTEGER NOT NULL
    ) WITHOUT ROWID;
    CREATE INDEX sessions_by_user ON sessions (user);
    CREATE TABLE rooms (
        number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, game TEXT NOT NULL, status TEXT NOT NULL,
        listed INTEGER NOT NULL, info BLOB NOT NULL, record BLOB NOT NULL
    );
    CREATE INDEX listed_rooms_by_game ON rooms (game, status, number) WHERE listed;
    CREATE INDEX listed_rooms_by_status ON rooms (status, number) WHERE listed;
    CREATE INDEX rooms_by_status ON rooms (status, number);
    CREATE TABLE members (
        user TEXT, room INTEGER, unfinished INTEGER NOT NULL, PRIMARY KEY (user, room)
    ) WITHOUT ROWID;
    CREATE INDEX open_seats ON members (user) WHERE unfinished;
    CREATE INDEX members_by_room ON members (room);
    -- What every move changes is apart from the rest, so that a move rewrites few pages.
    CREATE TABLE heads (
        room TEXT PRIMARY KEY, owner INTEGER NOT NULL, seq INTEGER NOT NULL, touched REAL NOT NULL,
        latest INTEGER, progress BLOB
    );
    CREATE TABLE boundaries (room TEXT PRIMARY KEY, seq INTEGER NOT NULL, state BLOB);
    -- A full index would cost each move a page of its own. An entry names its room's previous one instead,
    -- and reading walks back from a milestone or from the head's latest.
    CREATE TABLE entries (
        id INTEGER PRIMARY KEY, previous INTEGER, room TEXT NOT NULL, seq INTEGER NOT NULL,
        entry BLOB NOT NULL
    );
    CREATE INDEX milestones ON entries (room, seq) WHERE seq % 32 = 0;
    CREATE TABLE letters (
        id INTEGER PRIMARY KEY AUTOINCREMENT, sender TEXT NOT NULL, receiver TEXT NOT NULL, body BLOB NOT NULL
    );
    CREATE TABLE documents (owner TEXT, key TEXT, value BLOB NOT NULL, PRIMARY KEY (owner, key));
    CREATE TABLE features (room TEXT, name TEXT, state BLOB NOT NULL, PRIMARY KEY (room, name));
    """,
    """
    -- `seq` is the last entry in the pack, and `latest` an audience's last update in it.
    CREATE TABLE packs (room TEXT, seq INTEGER, entries BLOB NOT NULL, PRIMARY KEY (room, seq));
    CREATE TABLE pack_updates (
        room TEXT, audience INTEGER, latest INTEGER, seq INTEGER NOT NULL,
        PRIMARY KEY (room, audience, latest)
    ) WITHOUT ROWID;
    CREATE TABLE backlog (number INTEGER PRIMARY KEY);
    INSERT INTO backlog SELECT number FROM rooms WHERE status IN ('finished', 'closed');
    CREATE TRIGGER born_ended AFTER INSERT ON rooms WHEN new.status IN ('finished', 'closed') BEGIN
        INSERT INTO backlog VALUES (new.number) ON CONFLICT DO NOTHING;
    END;
    CREATE TRIGGER ended AFTER UPDATE OF status ON rooms WHEN new.status IN ('finished', 'closed') BEGIN
        INSERT INTO backlog VALUES (new.number) ON CONFLICT DO NOTHING;
    END;
    -- One row. Rooms with numbers up to `restored` came from a copy. `commits` is for the witness.
    CREATE TABLE origin (restored INTEGER NOT NULL, commits INTEGER NOT NULL);
    INSERT INTO origin VALUES (0, 0);
    """,
]
"""The format's version is the number of these that have been applied. Only ever append to it."""

# Python gives up the GIL for each statement, and may wait 5 ms to get it back from a busy event loop.
# Through this view, a whole batch of moves is one statement.
APPENDS = """
    CREATE TEMP VIEW appends (room, owner, seq, entry, progress, state, touched)
        AS SELECT 0, 0, 0, 0, 0, 0, 0;
    CREATE TEMP TRIGGER append INSTEAD OF INSERT ON appends BEGIN
        INSERT INTO entries
            VALUES (NULL, (SELECT latest FROM heads WHERE room = new.room), new.room, new.seq, new.entry);
        UPDATE heads
            SET seq = new.seq, latest = last_insert_rowid(), progress = coalesce(new.progress, progress),
                touched = coalesce(new.touched, touched)
            WHERE room = new.room AND owner = new.owner AND seq = new.seq - 1;
        SELECT raise(ROLLBACK, 'the room has another owner or has moved on') WHERE changes() = 0;
        UPDATE boundaries SET seq = new.seq, state = new.state
            WHERE new.state IS NOT NULL AND room = new.room;
    END;
"""
_WALK = """
    WITH RECURSIVE walk (id) AS (
        SELECT coalesce(
            (SELECT id FROM entries WHERE room = :room AND seq % 32 = 0 AND seq >= :last
                ORDER BY seq LIMIT 1),
            (SELECT latest FROM heads WHERE room = :room)
        )
        UNION ALL SELECT previous FROM walk JOIN entries USING (id) WHERE seq > :first AND previous < id
    )
"""
_WALKED = "FROM entries WHERE id IN walk AND +room = :room AND seq BETWEEN :first AND :last"
ENTRIES = f"{_WALK} SELECT seq, entry {_WALKED} ORDER BY id"
DROP_ENTRIES = f"{_WALK} DELETE {_WALKED}"
MARK_RESTORED = "UPDATE origin SET restored = (SELECT coalesce(max(number), 0) FROM rooms)"


class InUse(StoreError):
    """A server has the folder's lock."""


def lock(folder: Path, patience: float = LOCK_SECONDS) -> sqlite3.Connection:
    """Keep other servers out of the folder until the connection closes or the process dies."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    holder = sqlite3.connect(folder / LOCK, timeout=patience, isolation_level=None, check_same_thread=False)
    try:
        holder.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        holder.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise InUse(f"Another server is using {folder}.") from None
        raise
    return holder


def create(folder: Path) -> None:
    """The file gets its name only once it has its tables, so an empty one is always damage."""
    partial = folder / f"{FILE}.partial"
    partial.unlink(missing_ok=True)
    partial.touch(mode=0o600)
    with closing(_open(partial, "rw")) as database:
        database.executescript(
            f"""
            PRAGMA page_size = {PAGE_BYTES}; PRAGMA journal_mode = MEMORY;
            CREATE TABLE migrations (
                version INTEGER PRIMARY KEY, applied TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
            );
            """
        )
        _migrate(database, 0)
    partial.rename(folder / FILE)


def connect(folder: Path, *, migrate: bool = True) -> sqlite3.Connection:
    """Open the database in the current format. Only the holder of the lock may migrate it."""
    database = _open(folder / FILE, "rw")
    try:
        if (found := format_of(database, folder)) < len(MIGRATIONS) and not migrate:
            raise StoreError(f"{folder / FILE} is in the older format {found}. `lotcast serve` migrates it.")
        if database.execute("PRAGMA journal_mode").fetchone() != ("wal",):
            # Or a kill now would leave a journal, which only a writer could clear.
            database.execute("PRAGMA journal_mode = MEMORY")
        database.executescript(
            f"""
            PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
            PRAGMA temp_store = MEMORY; PRAGMA cache_size = -4096; PRAGMA wal_autocheckpoint = 250;
            PRAGMA secure_delete = ON; PRAGMA journal_size_limit = {LOG_BYTES};
            """
        )
        _migrate(database, found)
        database.executescript(APPENDS)
    except Exception:
        database.close()
        raise
    return database


def reader(folder: Path) -> sqlite3.Connection:
    """It sees a commit only once the log has been synced, and changes neither the file nor the log."""
    # A released backup is marked as having a log, for which SQLite would otherwise make files.
    read_only = not os.access(folder, os.W_OK) and not (folder / LOG).exists()
    database = _open(folder / FILE, "ro&immutable=1" if read_only else "ro")
    try:
        database.executescript("PRAGMA temp_store = MEMORY; PRAGMA cache_size = -1024")
    except Exception:
        database.close()
        raise
    return database


def format_of(database: sqlite3.Connection, folder: Path) -> int:
    found: int = database.execute("SELECT coalesce(max(version), 0) FROM migrations").fetchone()[0]
    if found > len(MIGRATIONS):
        raise StoreError(
            f"{folder / FILE} is in format {found}, and this server reads up to {len(MIGRATIONS)}."
        )
    return found


@contextmanager
def failures() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StoreError(str(error)) from error


def _open(path: Path, mode: str) -> sqlite3.Connection:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StoreError(
            "Lotcast needs SQLite {}.{} or later, and this Python has {}. ".format(
                *OLDEST_SQLITE, sqlite3.sqlite_version
            )
            + "Install a newer SQLite or Python, or give --database."
        )
    address = f"{path.absolute().as_uri()}?mode={mode}"
    return sqlite3.connect(
        address, uri=True, isolation_level=None, cached_statements=256, check_same_thread=False
    )


def _migrate(database: sqlite3.Connection, found: int) -> None:
    for version, script in enumerate(MIGRATIONS[found:], found + 1):
        note = f"INSERT INTO migrations (version) VALUES ({version})"
        database.executescript(f"BEGIN; {script}; {note}; COMMIT;")
