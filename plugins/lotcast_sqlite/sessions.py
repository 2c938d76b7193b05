"""The sessions table, in either database. Each change runs within its caller's transaction."""

from math import inf

from lotcast.hosting import StoreError
from lotcast.records import Ban, EndSession, Renaming, Session, Sighting, SignOut
from lotcast_sqlite.sql import ROWS_PER_STATEMENT, Sql, marks

Change = Session | EndSession | Sighting | Renaming | Ban | SignOut


async def find(sql: Sql, token_hash: bytes) -> Session | None:
    return next(iter(await _where(sql, "token_hash", token_hash)), None)


async def of_user(sql: Sql, user: str) -> list[Session]:
    return await _where(sql, '"user"', user)


async def _where(sql: Sql, column: str, value: object) -> list[Session]:
    query = f'SELECT token_hash, "user", name, seen, expires, banned FROM sessions WHERE {column} = ?1'
    return [
        Session(token_hash, user, name, seen, expires, banned=bool(banned))
        for token_hash, user, name, seen, expires, banned in await sql(query, value)
    ]


async def write(sql: Sql, change: Change) -> None:
    if isinstance(change, Session):
        await _add(sql, change)
    elif isinstance(change, EndSession):
        await sql("DELETE FROM sessions WHERE token_hash = ?1", change.token_hash)
    elif isinstance(change, Sighting):
        await sql("UPDATE sessions SET seen = ?1 WHERE token_hash = ?2", change.seen, change.token_hash)
    elif isinstance(change, Renaming):
        await sql('UPDATE sessions SET name = ?1 WHERE "user" = ?2', change.name, change.user)
    elif isinstance(change, SignOut):
        await _add(sql, change.leaving)
        query = 'DELETE FROM sessions WHERE "user" = ?1 AND expires IS NULL AND seen < ?2'
        await sql(query, change.leaving.user, inf)
    else:
        await sql.lock(change.user)
        query = 'UPDATE sessions SET banned = ?1 WHERE "user" = ?2 RETURNING 1'
        if not await sql(query, change.banned, change.user):
            raise StoreError("There is no such user.")


async def expire(sql: Sql, empty_before: float, before: float) -> None:
    seats = 'SELECT 1 FROM members WHERE members."user" = sessions."user"'
    gone = await sql(
        f"""DELETE FROM sessions WHERE seen < ?2 AND NOT EXISTS ({seats} AND unfinished)
            OR seen < ?1 AND NOT EXISTS ({seats})
                AND NOT EXISTS (SELECT 1 FROM documents WHERE owner = sessions."user")
        RETURNING "user" """,
        *(empty_before, before),
    )
    for start in range(0, len(gone), ROWS_PER_STATEMENT):
        users = [user for (user,) in gone[start : start + ROWS_PER_STATEMENT]]
        await sql(
            f"""DELETE FROM documents WHERE owner IN ({marks(len(users))})
            AND NOT EXISTS (SELECT 1 FROM sessions WHERE "user" = documents.owner)""",
            *users,
        )


async def _add(sql: Sql, session: Session) -> None:
    code = session.replaces
    if code is not None or session.expires is not None:
        await sql.lock(session.user)  # Or a ban that is being stored would miss this session.
    await sql(
        """INSERT INTO sessions
        VALUES (?1, ?2, ?3, ?4, ?5, EXISTS (SELECT 1 FROM sessions WHERE "user" = ?2 AND banned))""",
        *(session.token_hash, session.user, session.name, session.seen, session.expires),
    )
    if code is not None and not await sql("DELETE FROM sessions WHERE token_hash = ?1 RETURNING 1", code):
        raise StoreError("That pairing code has been used.")
    if session.expires is not None:
        query = 'DELETE FROM sessions WHERE "user" = ?1 AND expires IS NOT NULL AND token_hash != ?2'
        await sql(query, session.user, session.token_hash)
