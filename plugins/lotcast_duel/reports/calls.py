"""Takes a player's report, and follows their account when it is exported, merged or deleted."""

import zlib
from hashlib import sha256
from typing import Annotated, Any

import structlog
from msgspec import Meta, json
from msgspec.structs import replace

from lotcast.features import PUBLIC, Desk, rate_limited
from lotcast_duel.reports import storing
from lotcast_duel.reports.storing import DAY, MAX_REPORTS, OWNER, Report
from lotcast_duel.state import saving
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Word
from lotcast_protocol.text import shows, unfit

MAX_TEXT = 1_000
MAX_STATE_BYTES = 32 * 1024
MAX_PER_DAY = 10
LOG_LINES = 40

log = structlog.get_logger()


@rate_limited(per_minute=3)
async def report(desk: Desk, *, room: Word, text: Annotated[str, Meta(max_length=MAX_TEXT)]) -> str:
    """Gives the report's id. Sending the same words again at the same moment of a match adds nothing."""
    text = text.replace("\r\n", "\n").replace("\t", " ").strip()
    if problem := unfit(text, keep="\n") or (None if shows(text) else "must say what went wrong"):
        raise Refused(Code.ILLEGAL, f"A report {problem}.")
    stored = await desk.store.read(room)
    seat = stored.record.seat_of(desk.user) if stored else None
    if stored is None or seat is None or stored.record.game != "duel" or stored.record.status == "closed":
        raise Refused(Code.NOT_FOUND, "You can report a problem only in a duel of your own.")
    if stored.record.status == "waiting":
        raise Refused(Code.OUT_OF_TURN, "The game has not begun.")
    report_id = sha256(json.encode((desk.user, room, stored.seq, text))).hexdigest()[:10]
    today = await storing.read(desk.store, desk.user, int(desk.now // DAY))
    if any(each.id == report_id for each in today):
        return report_id
    if len(today) >= MAX_PER_DAY:
        raise Refused(Code.LIMITED, f"You have sent {MAX_PER_DAY} reports today, which is the most.")
    if await desk.store.count(OWNER) >= MAX_REPORTS:
        raise Refused(Code.FULL, "The host has no room for another report.")
    state = stored.state and zlib.compress(stored.state)
    made = Report(
        id=report_id,
        time=desk.now,
        user=desk.user,
        text=text,
        room=room,
        entry=stored.seq,
        seat=seat,
        names=[each.name for each in stored.record.members],
        log=await _latest_lines(desk, room, stored.seq),
        plugins=stored.record.plugins,
        state=state if state and len(state) <= MAX_STATE_BYTES else None,
        version=json.decode(stored.progress)["version"] if stored.progress else saving.VERSION,
    )
    await desk.save(made.saved())
    log.info("problem reported", report=report_id, room=room)
    return report_id


async def _latest_lines(desk: Desk, room: str, entry: int) -> list[str]:
    [latest] = await desk.store.entries(room, entry - 1, 1)
    after = max(0, latest.seqs[PUBLIC] - LOG_LINES)
    updates = await desk.updates(room, PUBLIC, after, latest.seqs[PUBLIC] - after)
    return [event["text"] for each in updates for event in json.decode(each)["events"]][-LOG_LINES:]


async def export(desk: Desk, user: str, after: str | None) -> tuple[list[Any], None]:
    """Their own words, and never the position."""
    reports = await storing.read(desk.store, user)
    return [{"time": each.time, "room": each.room, "text": each.text} for each in reports], None


async def merge(desk: Desk, guest: str, user: str) -> None:
    for each in await storing.read(desk.store, guest):
        await desk.save(each.deleted(), replace(each, user=user).saved())


async def erase(desk: Desk, user: str) -> None:
    for each in await storing.read(desk.store, user):
        await desk.save(each.deleted())
