"""What `lotcast admin` does. It works on the store alone, beside any server that is running."""

import asyncio
import time
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from lotcast import GameType
from lotcast.features import RoomRecord
from lotcast.hosting import Store, pairing, survey
from lotcast.records import Ban, SignOut
from lotcast_ops import jobs
from lotcast_ops.api import write
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Status

PATIENCE_SECONDS = 3.0
REISSUE_SECONDS = 86_400


async def rooms(
    store: Store, statuses: Sequence[Status], limit: int, games: Mapping[str, GameType]
) -> list[dict[str, Any]]:
    """Private rooms too, but none of any room's secrets. Those `games` name the teams that have played."""
    listed: list[dict[str, Any]] = []
    async for _, record, touched in survey(store, statuses):
        game = games.get(record.game) if record.status != "waiting" else None
        result = record.ending.result if record.ending else None
        listed.append(
            {
                "room": record.id,
                "game": record.game,
                "format": record.options.get("format"),
                "status": record.status,
                "winners": result and result.winners,
                "reason": result and result.reason,
                "private": record.code is not None,
                "parked": record.parked,
                "touched": datetime.fromtimestamp(touched, UTC).isoformat(timespec="seconds"),
                "players": [
                    {
                        "seat": seat,
                        "name": each.name,
                        "user": each.user,
                        "team": game and game.summary(each.entry).get("team"),
                    }
                    for seat, each in enumerate(record.members)
                    if not each.gone
                ],
            }
        )
        if len(listed) == limit:
            break
    return listed


async def close(store: Store, room: str) -> bool:
    """Whether a server has closed it yet. If one tried and failed, that is `Refused`."""
    before = await _record(store, room)
    if not await _place(store, jobs.CloseRoom(room)):
        return False
    after = await store.read(room)
    if after and after.record.status in (before.status, "waiting", "playing"):
        raise Refused(Code.FAULT, "The server could not close that room. Its log says why.")
    deadline = time.monotonic() + PATIENCE_SECONDS
    while after and after.record.status == "closed" and time.monotonic() < deadline:
        await asyncio.sleep(0.05)  # So that, unless it is very long, its data has gone by the reply.
        after = await store.read(room)
    return True


async def ban(store: Store, user: str, *, banned: bool) -> bool:
    await write(store, Ban(user, banned))
    return await _place(store, jobs.Disconnect(user)) if banned else True


async def reissue(store: Store, room: str, seat: int) -> str:
    """Sign the seat's holder out everywhere, and give a code that makes one device that user again."""
    members = (await _record(store, room)).members
    if seat >= len(members) or (user := members[seat].user) is None or members[seat].gone:
        raise Refused(Code.NOT_FOUND, "No person holds that seat.")
    code, session = pairing(user, members[seat].name, time.time(), REISSUE_SECONDS)
    await write(store, SignOut(session))
    await _place(store, jobs.Disconnect(user))
    return code


async def _record(store: Store, room: str) -> RoomRecord:
    stored = await store.read(room)
    if stored is None or stored.record.status == "closed":
        raise Refused(Code.NOT_FOUND, "There is no such room.")
    return stored.record


async def _place(store: Store, job: jobs.Job) -> bool:
    """Whether a server carried it out in time. If not, it stays for the next that runs."""
    document = jobs.placed(job)
    await write(store, document)
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        await asyncio.sleep(0.05)
        if await store.get(document.owner, [document.key]) == [None]:
            return True
    return False
