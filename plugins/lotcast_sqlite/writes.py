"""The writes of `Store`, for either database. Each has its own one statement for a batch of moves."""

from collections.abc import Sequence
from typing import Any

from msgspec import msgpack

from lotcast.hosting import StoreError
from lotcast.records import Append, Batch, Discard, Document, JournalEntry, Letter, RoomRecord, Write
from lotcast_sqlite import reads, sessions
from lotcast_sqlite.sql import Sql, insert

encode = msgpack.Encoder().encode


def is_move(write: Append) -> bool:
    """Whether the statement for moves stores all of it."""
    return write.record is None and not (write.letters or write.consumes or write.also)


def move_row(it: Append, entry: JournalEntry | None = None) -> tuple[Any, ...]:
    received = it.entry.input
    touched = None if received.seat is None else received.now
    return it.room, it.owner, it.seq, encode(entry or it.entry), it.progress, it.state, touched


def flattened(batch: Sequence[Write]) -> list[Write]:
    """The writes, and then those that go with them."""
    extra = [each for it in batch if isinstance(it, Append | Batch) for each in it.also]
    return [*batch, *(flattened(extra) if extra else ())]


async def all_but_moves(sql: Sql, batch: Sequence[Write]) -> list[Append]:
    """Within a transaction, which must go on to store the moves of the appends that this returns."""
    appends = []
    for write in flattened(batch):
        if isinstance(write, Append):
            appends.append(write)
            if not is_move(write):
                await _room(sql, write)
        elif isinstance(write, Document):
            await _document(sql, write)
        elif isinstance(write, Letter):
            await _post(sql, write.sender, [(write.receiver, write.body)])
        elif isinstance(write, Batch):
            continue
        elif not isinstance(write, Discard):
            await sessions.write(sql, write)
        elif await _take_letter(sql, write.letter):
            await _post(sql, "", write.replies)
    return appends


async def _room(sql: Sql, write: Append) -> None:
    if write.seq == 1:
        head = write.room, write.owner, 0, write.entry.input.now
        await insert(sql, "heads (room, owner, seq, touched)", [head])
        await sql("INSERT INTO boundaries VALUES (?1, 0, NULL)", write.room)
    if write.record is not None:
        await _record(sql, write.record)
    await _post(sql, write.room, write.letters)
    if write.consumes and not await _take_letter(sql, write.consumes):
        raise StoreError("That letter has been delivered already.")


async def _record(sql: Sql, record: RoomRecord) -> None:
    listed = record.code is None and record.status != "closed"
    [(number,)] = await sql(
        """INSERT INTO rooms (id, game, status, listed, info, record) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
        ON CONFLICT (id) DO UPDATE SET status = ?3, listed = ?4, info = ?5, record = ?6 RETURNING number""",
        *(record.id, record.game, record.status, listed, encode(record.info()), encode(record)),
    )
    await sql("DELETE FROM members WHERE room = ?1", number)
    unfinished = record.status in ("waiting", "playing")
    members = [(each.user, number, unfinished) for each in record.members if each.user and not each.gone]
    await insert(sql, "members", members)


async def _post(sql: Sql, sender: str, letters: Sequence[tuple[str, Any]]) -> None:
    await insert(sql, "letters (sender, receiver, body)", [(sender, to, encode(it)) for to, it in letters])


async def _take_letter(sql: Sql, letter: int) -> bool:
    return bool(await sql("DELETE FROM letters WHERE id = ?1 RETURNING id", letter))


async def _document(sql: Sql, document: Document) -> None:
    place = document.owner, document.key
    if document.expected is not None or document.most is not None:
        await sql.lock(document.owner)
    old = await sql("DELETE FROM documents WHERE owner = ?1 AND key = ?2 RETURNING value", *place)
    if document.expected not in (None, old[0][0] if old else b""):
        raise StoreError("That document has changed.")
    if document.value is not None:
        await sql("INSERT INTO documents VALUES (?1, ?2, ?3)", *place, document.value)
    if document.most is not None and await reads.count(sql, document.owner) > document.most:
        raise StoreError("That owner has too many documents.")
