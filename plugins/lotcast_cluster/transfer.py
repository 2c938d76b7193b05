"""Copies a whole store between SQLite and PostgreSQL."""

import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path

import asyncpg

from lotcast.hosting import StoreError
from lotcast_cluster import schema
from lotcast_sqlite.api import marks, sqlite_schema

TABLES = (
    *("sessions", "rooms", "members", "heads", "boundaries"),
    *("entries", "letters", "documents", "features"),
)
FLAGS = ("banned", "listed", "unfinished")
"""The columns that are integers in SQLite and booleans in PostgreSQL."""
ROWS_AT_ONCE = 1_000

LINKS = {("heads", "latest"), ("entries", "id"), ("entries", "previous")}
"""The columns by which SQLite chains a room's entries. All its other columns are in PostgreSQL too."""
RELINK = """
    UPDATE entries SET previous = id - 1 WHERE seq > 1;
    UPDATE heads SET latest = last.id FROM (SELECT room, max(id) AS id FROM entries GROUP BY room) AS last
        WHERE last.room = heads.room;
"""


async def from_sqlite(folder: Path, url: str) -> dict[str, int]:
    """All or nothing, into an empty database. It gives the number of rows of each table."""
    with _sqlite_failures():
        if not (folder / sqlite_schema.FILE).exists():
            raise StoreError(f"There is no store in {folder}. Give the server's --data-dir.")
        with closing(sqlite_schema.lock(folder)), closing(sqlite_schema.connect(folder)) as source:
            async with _connection(url) as target:
                await schema.migrate(target)
                async with target.transaction():
                    return await _fill(source, target)


async def _fill(source: sqlite3.Connection, target: asyncpg.Connection) -> dict[str, int]:
    await target.execute(f"LOCK {', '.join(TABLES)}")
    counts = {}
    for table in TABLES:
        if await target.fetchval(f"SELECT EXISTS (SELECT FROM {table})"):
            raise StoreError("That database holds a store already. Give an empty one.")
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
        ANALYZE """
        + ", ".join(TABLES)
    )
    return counts


async def to_sqlite(url: str, folder: Path) -> None:
    """One snapshot, which holds up no writer. The folder gets its name only once it is whole."""
    with _sqlite_failures():
        if folder.exists():
            raise StoreError(f"{folder} exists already.")
        partial = folder.with_name(f"{folder.name}.partial")
        partial.mkdir(mode=0o700, parents=True)
        with closing(sqlite_schema.connect(partial)) as target:
            async with _connection(url) as source, source.transaction(isolation="repeatable_read"):
                target.execute("BEGIN")
                for table in TABLES:
                    columns = _columns(target, table)
                    order = "ORDER BY room, seq" if table == "entries" else ""
                    cursor = await source.cursor(f"SELECT {_listed(columns)} FROM {table} {order}")
                    statement = f"INSERT INTO {table} ({_listed(columns)}) VALUES ({marks(len(columns))})"
                    while rows := await cursor.fetch(ROWS_AT_ONCE):
                        target.executemany(statement, map(tuple, rows))
                target.execute("COMMIT")
            target.executescript(RELINK)
        partial.rename(folder)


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


@contextmanager
def _sqlite_failures() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StoreError(str(error)) from error
