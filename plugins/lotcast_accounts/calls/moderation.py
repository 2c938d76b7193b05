"""Reports, mutes and bans, roles, the notice and the log."""

from typing import Annotated, Any, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from lotcast.features import Desk, rate_limited
from lotcast_accounts import acts, lobby
from lotcast_accounts.calls.people import caller, someone_else
from lotcast_accounts.gatekeeper import spend
from lotcast_accounts.records import (
    ACCOUNTS,
    ADDRESSES,
    CLOSED_REPORTS,
    LOG,
    REPORTS,
    SANCTIONS,
    STAFF,
    sanction_id,
)
from lotcast_accounts.service import Community
from lotcast_accounts.standing import require, roles_of
from lotcast_accounts.storage import Kind, Records, Transaction, timed_id
from lotcast_protocol.accounts import ChatLine, Id, Penalty, Report, Role, Sanction, Seat, Staff, Who
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Name, Word
from lotcast_protocol.text import checked_line
from lotcast_tables.chat import Chat

REPORTS_PER_HOUR = 20
REPORTS_PER_PAGE = 10
ACTS_PER_PAGE = 50
LONGEST_MINUTES = 10 * 366 * 24 * 60

Reason = Annotated[str, Meta(max_length=500)]
Minutes = Annotated[int, Meta(ge=1, le=LONGEST_MINUTES)]
T = TypeVar("T")


@rate_limited(per_minute=5)
async def report(
    desk: Desk, *, who: Who, reason: Reason, room: Word | None = None, code: Word | None = None
) -> None:
    """The server takes the chat itself, so that none can be made up."""
    community, about = desk.service(Community), await someone_else(desk, who)
    reason = checked_line(" ".join(reason.split()), "A reason")
    if isinstance(who, Seat) and room is None:
        room, code = who.room, who.code
    chat = await (_table_chat(desk, room, code) if room else lobby.latest_lines(Records(desk.store)))
    spend(community.server, "reports from your address", desk.follower.sender.address, REPORTS_PER_HOUR, 3600)
    made = Report(timed_id(), desk.now, caller(desk), about, reason, room, chat)

    async def work(transaction: Transaction) -> None:
        transaction.put(REPORTS, made.id, made)

    await community.commit(work)


async def _table_chat(desk: Desk, room: str, code: str | None) -> list[ChatLine]:
    await desk.find(room, code)
    chat = await desk.feature(room, Chat) or Chat()
    lines = sorted(chat.table + chat.gallery, key=lambda line: line.at)
    return [ChatLine(str(at), it.at, it.user, it.name, it.text, it.badge) for at, it in enumerate(lines)]


async def reports(desk: Desk, *, closed: bool = False, before: Id | None = None) -> dict[str, Any]:
    page = await _page(desk, CLOSED_REPORTS if closed else REPORTS, REPORTS_PER_PAGE, before)
    for at, each in enumerate(page["items"]):
        record = each.room and await desk.record(each.room)
        # A moderator who is playing that match must not read what its spectators say.
        if record and record.status == "playing" and record.seat_of(desk.user) is not None:
            said = [line for line in each.chat if record.seat_of(line.user) is not None]
            page["items"][at] = replace(each, chat=said)
    return page


async def log(desk: Desk, *, before: Id | None = None) -> dict[str, Any]:
    return await _page(desk, LOG, ACTS_PER_PAGE, before)


async def _page(desk: Desk, kind: Kind[T], limit: int, before: str | None) -> dict[str, Any]:
    """Newest first."""
    require(desk.follower.session, "moderator")
    found = await Records(desk.store).page(kind, limit + 1, before, reverse=True)
    return {"items": list(found.values())[:limit], "next": list(found)[-2] if len(found) > limit else None}


async def close_report(desk: Desk, *, id: Id) -> None:
    require(desk.follower.session, "moderator")

    async def work(transaction: Transaction) -> None:
        if (found := await transaction.get(REPORTS, id)) is None:
            raise Refused(Code.NOT_FOUND, "There is no such open report. It may have been closed already.")
        if found.about.user == desk.user and "administrator" not in desk.follower.session.roles:
            raise Refused(Code.FORBIDDEN, "That report is about you, so someone else must close it.")
        transaction.put(REPORTS, id, None)
        transaction.put(CLOSED_REPORTS, id, found)
        acts.log(transaction, caller(desk), "close", found.about, f"{found.by.name}'s report: {found.reason}")

    await desk.service(Community).commit(work)


async def mute(desk: Desk, *, who: Who, minutes: Minutes, reason: Reason = "", address: bool = False) -> None:
    await _impose(desk, "mute", who, minutes, reason, address)


async def ban(desk: Desk, *, who: Who, minutes: Minutes, reason: Reason = "", address: bool = False) -> None:
    await _impose(desk, "ban", who, minutes, reason, address)


async def _impose(desk: Desk, penalty: Penalty, who: Who, minutes: int, reason: str, address: bool) -> None:
    """With `address` it is on both the person and their address, under one id."""
    require(desk.follower.session, "moderator")
    person = await someone_else(desk, who)
    reason = checked_line(reason, "A reason") if reason.strip() else ""

    async def work(transaction: Transaction) -> None:
        await _require_rank(desk, transaction, person.user)
        sanction = Sanction(timed_id(), penalty, person, False, transaction.now + 60 * minutes, reason)
        transaction.put(SANCTIONS, sanction_id(penalty, person.user), sanction)
        transaction.change.users.add(person.user)
        if address:
            if (last := await transaction.get(ADDRESSES, person.user)) is None:
                raise Refused(
                    Code.NOT_FOUND, "They have not connected lately, so their address is not known."
                )
            transaction.put(SANCTIONS, sanction_id(penalty, last.address), replace(sanction, address=True))
            transaction.change.addresses.add(last.address)
        await lobby.remove_lines(transaction, person.user)
        detail = f"for {_span(minutes)}{', with their address' * address}{f': {reason}' * bool(reason)}"
        acts.log(transaction, caller(desk), penalty, person, detail)

    await desk.service(Community).commit(work)


def _span(minutes: int) -> str:
    size, unit = next(it for it in ((1440, "day"), (60, "hour"), (1, "minute")) if minutes % it[0] == 0)
    return f"{minutes // size} {unit}{'s' * (minutes != size)}"


async def _require_rank(desk: Desk, records: Records, user: str) -> None:
    account = await records.get(ACCOUNTS, user)
    roles = roles_of(account) if account else []
    if "administrator" in roles:
        raise Refused(Code.FORBIDDEN, "An administrator cannot be muted or banned.")
    if "moderator" in roles:
        require(desk.follower.session, "administrator")


async def sanctions(desk: Desk) -> list[Sanction]:
    """Those in force, newest first."""
    require(desk.follower.session, "moderator")
    found = [each async for _, each in Records(desk.store).each(SANCTIONS) if each.until > desk.now]
    by_id = {each.id: each for each in sorted(found, key=lambda each: (each.id, each.address))}
    return [*reversed(by_id.values())]


async def lift(desk: Desk, *, id: Id) -> None:
    require(desk.follower.session, "moderator")

    async def work(transaction: Transaction) -> None:
        found = {key: each async for key, each in transaction.each(SANCTIONS) if each.id == id}
        if (sanction := next(iter(found.values()), None)) is None:
            raise Refused(Code.NOT_FOUND, "There is no such mute or ban. It may have been lifted already.")
        if "administrator" not in desk.follower.session.roles:
            await _require_rank(desk, transaction, sanction.person.user)
        for key, each in found.items():
            transaction.put(SANCTIONS, key, None)
            (transaction.change.addresses if each.address else transaction.change.users).add(key.split()[1])
        acts.log(transaction, caller(desk), "lift", sanction.person, sanction.penalty)

    await desk.service(Community).commit(work)


async def staff(desk: Desk) -> list[Staff]:
    require(desk.follower.session, "moderator")
    records = Records(desk.store)
    accounts = [await records.get(ACCOUNTS, user) async for user, _ in records.each(STAFF)]
    return sorted(
        (Staff(it.person, it.roles) for it in accounts if it), key=lambda it: it.person.name.casefold()
    )


async def grant(desk: Desk, *, name: Name, role: Role, granted: bool = True) -> None:
    require(desk.follower.session, "administrator")
    await desk.service(Community).commit(lambda it: acts.set_role(it, caller(desk), name, role, granted))


async def notice(desk: Desk, *, text: Reason) -> None:
    require(desk.follower.session, "administrator")
    await desk.service(Community).commit(lambda it: acts.set_notice(it, caller(desk), text))
