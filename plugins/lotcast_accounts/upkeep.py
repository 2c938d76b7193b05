"""Deletes the records that have run out."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from lotcast.hosting import Server
from lotcast_accounts.online import LAPSE_SECONDS
from lotcast_accounts.records import ADDRESSES, ATTENDANCE, BLOCKS, CLOSED_REPORTS, GUESSES, SANCTIONS
from lotcast_accounts.storage import RECORDS_PER_READ, Kind, Records, Transaction, transact

SECONDS = 3600
DAY = 86_400
ADDRESS_DAYS = 30
CLOSED_REPORT_DAYS = 365

T = TypeVar("T")


async def remove_old(server: Server) -> None:
    now = server.clock.now()
    await _remove(server, GUESSES, lambda paid_off: paid_off < now)
    await _remove(server, SANCTIONS, lambda it: it.until < now)
    await _remove(server, ATTENDANCE, lambda it: it.at < now - LAPSE_SECONDS)
    await _remove(server, ADDRESSES, lambda it: it.at < now - ADDRESS_DAYS * DAY)
    await _remove(server, CLOSED_REPORTS, lambda it: it.at < now - CLOSED_REPORT_DAYS * DAY)
    gone = [
        user async for user, _ in Records(server.store).each(BLOCKS) if not await server.store.sessions(user)
    ]
    await _delete(server, BLOCKS, gone, lambda _: True)


async def _remove(server: Server, kind: Kind[T], is_old: Callable[[T], bool]) -> None:
    await _delete(
        server, kind, [id async for id, it in Records(server.store).each(kind) if is_old(it)], is_old
    )


async def _delete(server: Server, kind: Kind[T], ids: list[str], is_old: Callable[[T], bool]) -> None:
    async def delete(some: list[str], transaction: Transaction) -> None:
        await transaction.load(*map(kind.key, some))
        for id in some:
            # It looks again, since the record may have been renewed.
            if (record := await transaction.get(kind, id)) is not None and is_old(record):
                transaction.put(kind, id, None)

    for start in range(0, len(ids), RECORDS_PER_READ):
        work = partial(delete, ids[start : start + RECORDS_PER_READ])
        await transact(server.store, server.journal.write, server.clock.now(), work)
