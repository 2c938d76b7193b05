"""Copies a whole store between SQLite and PostgreSQL."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path

import asyncpg

from lotcast.hosting import StoreError
from lotcast_cluster import schema
from lotcast_sqlite.api import backups, marks, sqlite_schema

TABLES = (
    *("sessions", "rooms", "members", "heads", "boundaries"),
    *("entries", "letters", "documents", "features", "packs", "pack_updates", "backlog"),
)
"""The backlog is last, since copying the rooms fills it with all that have ended."""
FLAGS = ("banned", "listed", "unfinished")
"""The columns that are integers in SQLite and booleans in PostgreSQL."""
ROWS_AT_ONCE = 1_000

LINKS = {("heads", "latest"), ("entries", "id"), ("entries", "previous")}
"""The columns by which SQLite chains a room's entries. All its other columns are in PostgreSQL too."""
RELINK = """
    UPDATE entries
        SET previous = (SELECT id FROM entries AS it WHERE id = entries.id - 1 AND room = entries.room);
    UPDATE heads SET latest = last.id FROM (SELECT room, max(id) AS id FROM entries GROUP BY room) AS last
        WHERE last.room = heads.room;
"""


async def from_sqlite(folder: Path, url: str, *, accept_loss: bool = False) -> dict[str, int]:
    """All or nothing, into an empty database. It gives the number of rows of each table."""
    async with (
        backups.checked_copy(folder, None, accept_loss=accept_loss) as copy,
        _connection(url) as target,
    ):
        await schema.migrate(target)
        with closing(sqlite_schema.reader(copy)) as source:
            async with target.transaction():
                return await _fill(source, target)


async def _fill(source: sqlite3.Connection, target: asyncpg.Connection) -> dict[str, int]:
    await target.execute(f"LOCK {', '.join(TABLES)}")
    for table in TABLES:
        if await target.fetchval(f"SELECT EXISTS (SELECT FROM {table})"):
            raise StoreError("That database holds a store already. Give an empty one.")
    counts = {}
    for table in TABLES:
        await target.execute(f"DELETE FROM {table}")
        columns = _columns(source, table)
        rows = (
            [bool(value) if name in FLAGS else value for name, value in zip(columns, row, strict=True)]
            for row in source.execute(f"SELECT {_listed(columns)} FROM {table}")
        )
        status = await target.copy_records_to_table(table, records=rows, columns=columns)
        counts[table] = int(status.removeprefix("COPY "))
    await target.execute(
        """SELECT setval('rooms_number_seq', max(number)) FROM rooms;
        SELECT setval('letters_id_seq', max(id)) FROM letters;
        UPDATE origin SET restored = (SELECT coalesce(max(number), 0) FROM rooms);
        ANALYZE """
        + ", ".join(TABLES)
    )
    return counts


async def to_sqlite(url: str, folder: Path) -> None:
    """One snapshot, which holds up no writer."""
    async with backups.new_backup(folder) as scratch, _connection(url) as source:
        await schema.require_current(source)
        sqlite_schema.create(scratch)
        with closing(sqlite_schema.connect(scratch)) as target:
            async with source.transaction(isolation="repeatable_read"):
                target.execute("BEGIN")
                for table in TABLES:
                    target.execute(f"DELETE FROM {table}")
                    columns = _columns(target, table)
                    order = "ORDER BY room, seq" if table == "entries" else ""
                    cursor = await source.cursor(f"SELECT {_listed(columns)} FROM {table} {order}")
                    statement = f"INSERT INTO {table} ({_listed(columns)}) VALUES ({marks(len(columns))})"
                    while rows := await cursor.fetch(ROWS_AT_ONCE):
                        target.executemany(statement, map(tuple, rows))
                target.execute("COMMIT")
            target.executescript(RELINK)


def _columns(database: sqlite3.Connection, table: str) -> list[str]:
    names = database.execute("SELECT name FROM pragma_table_info(?)", (table,))
    return [name for (name,) in names if (table, name) not in LINKS]


def _listed(columns: list[str]) -> str:
    return ", ".join(f'"{name}"' for name in columns)


@asynccontextmanager
async def _connection(url: str) -> AsyncIterator[asyncpg.Connection]:
    with schema.failures():
        connection = await schema.connect(url, "lotcast", patience=None)
        try:
            yield connection
        finally:
            connection.terminate()
