"""The SQLite file: its lock, tables and migrations."""

import sqlite3
from contextlib import closing
from pathlib import Path

from lotcast.hosting import StoreError

FILE = "lotcast.sqlite3"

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
        SELECT raise(FAIL, 'the room has another owner or has moved on') WHERE changes() = 0;
        UPDATE boundaries SET seq = new.seq, state = new.state
            WHERE new.state IS NOT NULL AND room = new.room;
    END;
"""
ENTRIES = """
    WITH RECURSIVE walk (id) AS (
        SELECT coalesce(
            (SELECT id FROM entries WHERE room = :room AND seq % 32 = 0 AND seq >= :last
                ORDER BY seq LIMIT 1),
            (SELECT latest FROM heads WHERE room = :room)
        )
        UNION ALL SELECT previous FROM walk JOIN entries USING (id) WHERE seq > :first
    )
    SELECT entry FROM entries WHERE id IN walk AND seq BETWEEN :first AND :last ORDER BY id
"""


def lock(folder: Path) -> sqlite3.Connection:
    """Keep other servers out of the folder until the connection closes or the process dies."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    holder = sqlite3.connect(folder / "server.lock", timeout=0, isolation_level=None)
    try:
        holder.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        holder.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise StoreError(f"Another server is using {folder}.") from None
        raise
    return holder


def connect(folder: Path, *, migrate: bool = True) -> sqlite3.Connection:
    """Open the database in the current format. Only the holder of the lock may make or migrate it."""
    path = folder / FILE
    if not path.exists():
        if not migrate:
            raise StoreError(f"There is no store in {folder}. Give the server's --data-dir.")
        path.touch(mode=0o600)
    database = sqlite3.connect(path, isolation_level=None, cached_statements=256)
    try:
        database.executescript(
            """
            PRAGMA page_size = 8192;
            PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
            PRAGMA temp_store = MEMORY; PRAGMA cache_size = -4096; PRAGMA wal_autocheckpoint = 250;
            CREATE TABLE IF NOT EXISTS migrations (
                version INTEGER PRIMARY KEY, applied TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
            );
            """
        )
        (found,) = database.execute("SELECT coalesce(max(version), 0) FROM migrations").fetchone()
        if found > len(MIGRATIONS):
            raise StoreError(f"{path} is in format {found}, and this server reads up to {len(MIGRATIONS)}.")
        if found < len(MIGRATIONS) and not migrate:
            raise StoreError(f"{path} is in the older format {found}. `lotcast serve` migrates it.")
        for version, script in enumerate(MIGRATIONS[found:], found + 1):
            note = f"INSERT INTO migrations (version) VALUES ({version})"
            database.executescript(f"BEGIN; {script}; {note}; COMMIT;")
        database.executescript(APPENDS)
    except Exception:
        database.close()
        raise
    return database


def reader(folder: Path) -> sqlite3.Connection:
    """A second connection. It sees a commit only once the log has been synced."""
    database = sqlite3.connect(
        folder / FILE, isolation_level=None, cached_statements=256, check_same_thread=False
    )
    database.executescript("PRAGMA query_only = ON; PRAGMA temp_store = MEMORY; PRAGMA cache_size = -1024")
    return database


def copy(database: sqlite3.Connection, folder: Path) -> None:
    """One read transaction, which holds up no writer. The file gets its name only once it is whole."""
    folder.mkdir(mode=0o700, parents=True)
    partial = folder / f"{FILE}.partial"
    partial.touch(mode=0o600)
    with closing(sqlite3.connect(partial)) as target:
        database.backup(target)
    partial.rename(folder / FILE)
