"""Finding a person, blocking them, and talking in the lobby."""

from lotcast.features import Desk, rate_limited
from lotcast_accounts import directory, lobby
from lotcast_accounts.gatekeeper import spend
from lotcast_accounts.identity import require_unmuted
from lotcast_accounts.records import ADDRESSES, BLOCKS
from lotcast_accounts.service import Community
from lotcast_accounts.storage import Records, Transaction, timed_id
from lotcast_protocol.accounts import ChatLine, Person, Seat, Who
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Name
from lotcast_protocol.text import checked_line
from lotcast_tables.chat import Text, require_voice

MOST_BLOCKED = 200
LINES_PER_MINUTE_BY_ADDRESS = 60


async def find(desk: Desk, *, name: Name) -> Person:
    return (await directory.named(Records(desk.store), name)).person


async def person(desk: Desk, who: Who) -> Person:
    if isinstance(who, Seat):
        members = (await desk.find(who.room, who.code)).members
        if who.seat >= len(members) or (user := members[who.seat].user) is None:
            raise Refused(Code.NOT_FOUND, "No person holds that seat.")
        return Person(user, members[who.seat].name)
    records, who = Records(desk.store), checked_line(who, "A name")
    if sessions := await desk.store.sessions(who):
        return Person(who, sessions[0].name)
    if await records.get(ADDRESSES, who):  # Deleting an account is no way out of a ban by address.
        return Person(who, "A deleted account")
    return (await directory.named(records, who)).person


def caller(desk: Desk) -> Person:
    return Person(desk.user, desk.follower.session.name)


async def someone_else(desk: Desk, who: Who) -> Person:
    if (found := await person(desk, who)).user == desk.user:
        raise Refused(Code.ILLEGAL, "That is you.")
    return found


@rate_limited(per_minute=30)
async def block(desk: Desk, *, who: Who, blocked: bool = True) -> None:
    listed = await Records(desk.store).get(BLOCKS, desk.user) or []
    # Someone on the list may have gone from the server.
    other = next((each for each in listed if each.user == who), None) or await someone_else(desk, who)

    async def work(transaction: Transaction) -> None:
        others = [each for each in await transaction.get(BLOCKS, desk.user) or () if each.user != other.user]
        if blocked and len(others) >= MOST_BLOCKED:
            raise Refused(Code.FULL, f"You have blocked {MOST_BLOCKED} people. Unblock one first.")
        transaction.put(BLOCKS, desk.user, [*others, other] if blocked else others or None)
        transaction.change.users.add(desk.user)

    await desk.service(Community).commit(work)


@rate_limited(per_minute=120)
async def follow(desk: Desk, *, on: bool = True) -> None:
    community = desk.service(Community)
    connected = community.connections.of(desk.follower)
    if on:
        await community.freshen()
    connected.follows_lobby = on
    community.lobby.greet(connected)


@rate_limited(per_minute=15)
async def say(desk: Desk, *, text: Text) -> None:
    community, session = desk.service(Community), desk.follower.session
    require_unmuted(desk)
    require_voice(session.roles)
    text, badge = (
        checked_line(text, "A line of chat"),
        "moderator" if "moderator" in session.roles else session.badge,
    )
    spend(
        community.server, "lines from your address", desk.follower.sender.address, LINES_PER_MINUTE_BY_ADDRESS
    )
    line = ChatLine(timed_id(), desk.now, desk.user, session.name, text, badge)
    await community.commit(lambda transaction: lobby.add_line(transaction, line), reply_first=True)
