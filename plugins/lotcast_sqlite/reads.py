"""The reads of `Store`, for either database."""

from collections.abc import Sequence
from typing import get_args

from msgspec import msgpack

from lotcast.records import Letter, StoredRoom, Surveyed
from lotcast_protocol.messages import RoomInfo, RoomList
from lotcast_protocol.requests import MAX_INTEGER, ListRooms, Status
from lotcast_sqlite.packs import record_from
from lotcast_sqlite.sql import ROWS_PER_STATEMENT, Sql, marks


async def get(sql: Sql, owner: str, keys: Sequence[str]) -> list[bytes | None]:
    found: dict[str, bytes] = {}
    for start in range(0, len(keys), ROWS_PER_STATEMENT):
        some = keys[start : start + ROWS_PER_STATEMENT]
        query = f"SELECT key, value FROM documents WHERE owner = ?1 AND key IN ({marks(len(some), 2)})"
        found.update(await sql(query, owner, *some))
    return [found.get(key) for key in keys]


async def page(
    sql: Sql, owner: str, after: str | None, before: str | None, limit: int, reverse: bool
) -> list[tuple[str, bytes]]:
    bounds = {sign: key for sign, key in ((">", after), ("<", before)) if key is not None}
    within = "".join(f" AND key {sign} ?{at}" for at, sign in enumerate(bounds, 3))
    order = "DESC" if reverse else "ASC"
    query = f"SELECT key, value FROM documents WHERE owner = ?1 {within} ORDER BY key {order} LIMIT ?2"
    return [(key, value) for key, value in await sql(query, owner, limit, *bounds.values())]


async def count(sql: Sql, owner: str) -> int:
    [(number,)] = await sql("SELECT count(*) FROM documents WHERE owner = ?1", owner)
    return int(number)


async def read(sql: Sql, room: str) -> StoredRoom | None:
    for owner, seq, record, checkpoint, state, progress, touched, restored in await sql(
        """SELECT owner, heads.seq, record, boundaries.seq, state, progress, touched,
            number <= (SELECT restored FROM origin)
        FROM rooms, heads, boundaries WHERE id = ?1 AND heads.room = ?1 AND boundaries.room = ?1""",
        room,
    ):
        features = dict(await sql("SELECT name, state FROM features WHERE room = ?1", room))
        record = record_from(record)
        return StoredRoom(owner, seq, record, checkpoint, state, progress, features, touched, bool(restored))
    return None


async def open_seats(sql: Sql, user: str) -> int:
    query = 'SELECT count(*) FROM members INDEXED BY open_seats WHERE "user" = ?1 AND unfinished'
    [(number,)] = await sql(query, user)
    return int(number)


async def records(sql: Sql, statuses: Sequence[Status], before: int, limit: int) -> list[Surveyed]:
    rows = await sql(
        f"""SELECT number, record, touched FROM rooms INDEXED BY rooms_by_status JOIN heads ON room = id
        WHERE number < ?1 AND status IN ({marks(len(statuses), 3)}) ORDER BY 1 DESC LIMIT ?2""",
        *(before, limit, *statuses),
    )
    return [Surveyed(number, record_from(record), at) for number, record, at in rows]


async def oldest(sql: Sql, status: Status, after: int, limit: int) -> list[Surveyed]:
    rows = await sql(
        """SELECT number, record, touched FROM rooms INDEXED BY rooms_by_status JOIN heads ON room = id
        WHERE status = ?1 AND number > ?2 ORDER BY 1 LIMIT ?3""",
        *(status, after, limit),
    )
    return [Surveyed(number, record_from(record), at) for number, record, at in rows]


async def rooms(sql: Sql, query: ListRooms, user: str) -> RoomList:
    arguments: list[object] = [MAX_INTEGER if query.before is None else query.before, query.limit + 1]

    def given(*values: object) -> str:
        arguments.extend(values)
        return marks(len(values), len(arguments) - len(values) + 1)

    statuses = [query.status] if isinstance(query.status, str) else query.status or get_args(Status)
    if query.mine:
        seats = "members CROSS JOIN rooms WHERE"
        if set(statuses) <= {"waiting", "playing"}:  # Or it would walk every match that the user has played.
            seats = "members INDEXED BY open_seats CROSS JOIN rooms WHERE unfinished AND"
        key, source = "room", f'{seats} number = room AND "user" = {given(user)}'
    else:
        index = "listed_rooms_by_status" if query.game is None else "listed_rooms_by_game"
        key, source = "number", f"rooms INDEXED BY {index} WHERE listed"
    if query.game is not None:
        source += f" AND game = {given(query.game)}"
    source += f" AND status IN ({given(*statuses)})"
    rows = await sql(f"SELECT {key}, info FROM {source} AND {key} < ?1 ORDER BY 1 DESC LIMIT ?2", *arguments)
    listed = [msgpack.decode(info, type=RoomInfo) for _, info in rows[: query.limit]]
    return RoomList(listed, rows[-2][0] if len(rows) > query.limit else None)


async def letters(sql: Sql, after: int, limit: int) -> list[Letter]:
    query = "SELECT id, sender, receiver, body FROM letters WHERE id > ?1 ORDER BY id LIMIT ?2"
    rows = await sql(query, after, limit)
    return [Letter(id, sender, receiver, msgpack.decode(body)) for id, sender, receiver, body in rows]
