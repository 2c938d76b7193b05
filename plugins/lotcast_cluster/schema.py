"""The PostgreSQL database: its connections, tables and migrations."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager

import asyncpg
from asyncpg.connect_utils import SessionAttribute

from lotcast.hosting import StoreError

PATIENCE_SECONDS = 10
"""The longest wait for the database, after which a write's fate is unknown."""
CHANNEL = "lotcast"
"""A notification only saves time. Whatever it announces, a node also finds by looking."""

MIGRATIONS = [
    f"""
    CREATE TABLE sessions (
        token_hash bytea PRIMARY KEY, "user" text COLLATE "C" NOT NULL, name text NOT NULL,
        seen float8 NOT NULL, expires float8, banned boolean NOT NULL
    );
    CREATE INDEX sessions_by_user ON sessions ("user");
    CREATE TABLE rooms (
        number bigserial PRIMARY KEY, id text COLLATE "C" NOT NULL UNIQUE, game text NOT NULL,
        status text NOT NULL, listed boolean NOT NULL, info bytea NOT NULL, record bytea NOT NULL
    );
    CREATE INDEX listed_rooms ON rooms (number) WHERE listed;
    CREATE INDEX listed_rooms_by_status ON rooms (status, number) WHERE listed;
    CREATE INDEX listed_rooms_by_game ON rooms (game, status, number) WHERE listed;
    CREATE INDEX rooms_by_status ON rooms (status, number);
    CREATE TABLE members (
        "user" text COLLATE "C", room bigint, unfinished boolean NOT NULL, PRIMARY KEY ("user", room)
    );
    CREATE INDEX open_seats ON members ("user") WHERE unfinished;
    CREATE INDEX members_by_room ON members (room);
    -- Half of each page is kept free, so that a move's new row stays in its page and touches no index.
    CREATE TABLE heads (
        room text COLLATE "C" PRIMARY KEY, owner bigint NOT NULL, seq bigint NOT NULL,
        touched float8 NOT NULL, progress bytea, node text COLLATE "C"
    ) WITH (fillfactor = 50);
    CREATE INDEX held_rooms ON heads (node) WHERE node IS NOT NULL;
    CREATE TABLE boundaries (
        room text COLLATE "C" PRIMARY KEY, seq bigint NOT NULL, state bytea COMPRESSION lz4
    ) WITH (fillfactor = 50);
    CREATE TABLE entries (
        room text COLLATE "C", seq bigint, entry bytea COMPRESSION lz4 NOT NULL, PRIMARY KEY (room, seq)
    );
    CREATE TABLE letters (
        id bigserial PRIMARY KEY, sender text NOT NULL, receiver text NOT NULL, body bytea NOT NULL
    );
    CREATE TABLE documents (
        owner text COLLATE "C", key text COLLATE "C", value bytea NOT NULL, PRIMARY KEY (owner, key)
    );
    CREATE TABLE features (
        room text COLLATE "C", name text COLLATE "C", state bytea NOT NULL, PRIMARY KEY (room, name)
    ) WITH (fillfactor = 50);

    CREATE TABLE nodes (
        id text COLLATE "C" PRIMARY KEY, host text NOT NULL, port integer NOT NULL, secret bytea NOT NULL,
        plugins text[] NOT NULL, expires timestamptz NOT NULL
    );
    CREATE TABLE dismissals (
        id bigserial PRIMARY KEY, "user" text NOT NULL, at timestamptz NOT NULL DEFAULT now()
    );
    CREATE FUNCTION announce() RETURNS trigger LANGUAGE plpgsql
        AS $$ BEGIN PERFORM pg_notify('{CHANNEL}', TG_TABLE_NAME); RETURN NULL; END $$;
    CREATE TRIGGER announce AFTER INSERT ON letters FOR EACH ROW EXECUTE FUNCTION announce();
    CREATE TRIGGER announce AFTER INSERT ON dismissals FOR EACH ROW EXECUTE FUNCTION announce();
    CREATE TRIGGER announce AFTER INSERT OR DELETE ON nodes FOR EACH ROW EXECUTE FUNCTION announce();
    """,
    """
    -- `seq` is the last entry in the pack, and `latest` an audience's last update in it.
    CREATE TABLE packs (room text COLLATE "C", seq bigint, entries bytea NOT NULL, PRIMARY KEY (room, seq));
    ALTER TABLE packs ALTER entries SET STORAGE EXTERNAL;
    CREATE TABLE pack_updates (
        room text COLLATE "C", audience bigint, latest bigint, seq bigint NOT NULL,
        PRIMARY KEY (room, audience, latest)
    );
    CREATE TABLE backlog (number bigint PRIMARY KEY);
    CREATE FUNCTION ended() RETURNS trigger LANGUAGE plpgsql
        AS $$ BEGIN INSERT INTO backlog VALUES (NEW.number) ON CONFLICT DO NOTHING; RETURN NULL; END $$;
    CREATE TRIGGER ended AFTER INSERT OR UPDATE OF status ON rooms
        FOR EACH ROW WHEN (NEW.status IN ('finished', 'closed')) EXECUTE FUNCTION ended();
    INSERT INTO backlog SELECT number FROM rooms WHERE status IN ('finished', 'closed');
    -- One row. Rooms with numbers up to `restored` came from a copy.
    CREATE TABLE origin (restored bigint NOT NULL);
    INSERT INTO origin VALUES (0);
    -- Any recovery empties an unlogged table: from a base backup or a disk's snapshot, or on a standby.
    CREATE UNLOGGED TABLE identity (identity text NOT NULL);
    ALTER TABLE nodes ADD format integer NOT NULL DEFAULT 1;
    """,
]
"""Only ever append to it, and only what the release before can work beside."""

# A dump is restored into new tables, or into another database or cluster that may reuse their numbers.
# A stopped database's files may have been put back, so every start counts too.
IDENTITY = """(
    SELECT concat_ws(' ', system_identifier, oid,
        pg_relation_filenode('rooms'), extract(epoch FROM pg_postmaster_start_time()))
    FROM pg_control_system(), pg_database WHERE datname = current_database()
)"""
NOTICE_A_COPY = f"""
    UPDATE origin SET restored = (SELECT coalesce(max(number), 0) FROM rooms)
        WHERE NOT EXISTS (SELECT FROM identity WHERE identity = {IDENTITY});
    DELETE FROM identity;
    INSERT INTO identity VALUES ({IDENTITY});
"""
# Not start-up parameters, which a pooler refuses. The time-out frees a paused process's locks.
SESSION = """
    SELECT set_config('idle_in_transaction_session_timeout', '{patience}s', false),
        set_config('synchronous_commit', CASE current_setting('synchronous_commit')
            WHEN 'remote_apply' THEN 'remote_apply' ELSE 'on' END, false)
"""


@contextmanager
def failures() -> Iterator[None]:
    try:
        yield
    except (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError) as error:
        raise StoreError(f"PostgreSQL: {str(error) or 'no answer in time'}") from error


async def connect(url: str, name: str, patience: float | None = PATIENCE_SECONDS) -> asyncpg.Connection:
    """`name` is what `pg_stat_activity` shows."""
    try:
        connection = await asyncpg.connect(
            url,
            timeout=PATIENCE_SECONDS,
            command_timeout=patience,
            server_settings={"application_name": name},
            target_session_attrs=SessionAttribute.primary,
        )
    except ValueError as error:
        raise StoreError(f"The database's URL cannot be read: {error}") from None
    try:
        await connection.execute(SESSION.format(patience=patience or 0))
        await connection.set_type_codec(
            "text", schema="pg_catalog", format="binary", encoder=_escape, decoder=_unescape
        )
    except BaseException:
        connection.terminate()
        raise
    return connection


async def migrate(connection: asyncpg.Connection) -> None:
    async with connection.transaction():
        await connection.execute(
            """SELECT pg_advisory_xact_lock(hashtextextended('lotcast/migrations', 0));
            CREATE TABLE IF NOT EXISTS migrations (
                version integer PRIMARY KEY, applied timestamptz NOT NULL DEFAULT now()
            )"""
        )
        found = await _format(connection)
        for version, script in enumerate(MIGRATIONS[found:], found + 1):
            await connection.execute(f"{script}; INSERT INTO migrations VALUES ({version})")
        await connection.execute(NOTICE_A_COPY)


async def require_current(connection: asyncpg.Connection) -> None:
    if await connection.fetchval("SELECT to_regclass('migrations') IS NULL"):
        raise StoreError("There is no store in that database. Give the server's --database.")
    if (found := await _format(connection)) < len(MIGRATIONS):
        raise StoreError(f"The database is in the older format {found}. `lotcast serve` migrates it.")


async def _format(connection: asyncpg.Connection) -> int:
    found: int = await connection.fetchval("SELECT coalesce(max(version), 0) FROM migrations")
    if found > len(MIGRATIONS):
        raise StoreError(f"The database is in format {found}, and this server reads up to {len(MIGRATIONS)}.")
    return found


def _escape(text: str) -> bytes:
    """PostgreSQL's text cannot hold a NUL, which a client's JSON can. This spelling sorts the same."""
    return text.encode().replace(b"\1", b"\1\2").replace(b"\0", b"\1\1")


def _unescape(stored: bytes) -> str:
    return re.sub(b"\1(.)", lambda found: bytes([found[1][0] - 1]), stored).decode()
