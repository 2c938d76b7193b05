"""Deletes all that a closed room stored, a little in each commit. Its record goes last."""

from functools import partial

from lotcast_sqlite import history
from lotcast_sqlite.sql import Run, Sql

ENTRIES_PER_STEP = 128
"""A multiple of 32, so that what is left ends at one of SQLite's milestones."""
PACKS_PER_STEP = 16
DOCUMENTS_PER_STEP = 256

# A room's documents have owners that begin with its id and a slash. "0" is the character after the slash.
DOCUMENTS = "SELECT owner, key FROM documents WHERE owner >= ?1 || '/' AND owner < ?1 || '0'"


async def step(run: Run, room: str) -> bool:
    """True once nothing is left."""
    return await run(partial(_step, room), atomic=True)


async def _step(room: str, sql: Sql) -> bool:
    packed, length = await history.extent(sql, room)
    if length > packed:
        left = (length - 1) // ENTRIES_PER_STEP * ENTRIES_PER_STEP
        await sql.drop_entries(room, left, ENTRIES_PER_STEP)
        await sql("UPDATE heads SET seq = ?2 WHERE room = ?1", room, left)
        if left > packed:
            return False
    some = "SELECT seq FROM packs WHERE room = ?1 ORDER BY seq LIMIT ?2"
    await sql(f"DELETE FROM packs WHERE room = ?1 AND seq IN ({some})", room, PACKS_PER_STEP)
    await sql(f"DELETE FROM documents WHERE (owner, key) IN ({DOCUMENTS} LIMIT ?2)", room, DOCUMENTS_PER_STEP)
    [(more,)] = await sql(f"SELECT EXISTS ({some}) OR EXISTS ({DOCUMENTS})", room, 1)
    if more:
        return False
    for (number,) in await sql("DELETE FROM rooms WHERE id = ?1 RETURNING number", room):
        await sql("DELETE FROM members WHERE room = ?1", number)
        await sql("DELETE FROM backlog WHERE number = ?1", number)
    for table in "heads", "boundaries", "features", "pack_updates":
        await sql(f"DELETE FROM {table} WHERE room = ?1", room)
    return True
