"""The `lotcast_identity` function: who a connection is."""

from contextlib import suppress

from msgspec.structs import replace

from lotcast.features import Desk, Session
from lotcast.hosting import StoreError
from lotcast_accounts import directory
from lotcast_accounts.connections import standing_in
from lotcast_accounts.gatekeeper import spend
from lotcast_accounts.records import ACCOUNTS, ADDRESSES, LastAddress
from lotcast_accounts.service import Community
from lotcast_accounts.standing import GUEST, until
from lotcast_accounts.storage import Transaction
from lotcast_accounts.upkeep import DAY
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Hello, Rename

RENAMES_PER_MINUTE = 30


async def identify(desk: Desk, session: Session, request: Hello | Rename) -> Session:
    return await (_hello if isinstance(request, Hello) else _rename)(desk, session)


async def _hello(desk: Desk, session: Session) -> Session:
    connections, address = desk.service(Community).connections, desk.follower.sender.address
    standing, records = await connections.admit(desk.follower, session)
    if standing.ban:
        who = "Your address is" if standing.ban.address else "You are"
        raise Refused(Code.FORBIDDEN, f"{who} banned from this server {until(standing.ban)}")
    last = await records.get(ADDRESSES, session.user)
    if last is None or last.address != address or last.at < desk.now - DAY:
        transaction = Transaction(desk.store, desk.now)
        transaction.put(ADDRESSES, session.user, LastAddress(address, desk.now))
        with suppress(StoreError):  # A full disk should keep nobody from their replays.
            await desk.save(*transaction.writes)
    return standing_in(session, standing)


async def _rename(desk: Desk, session: Session) -> Session:
    community, user, name = desk.service(Community), session.user, session.name
    require_unmuted(desk)
    spend(community.server, "changes of name", user, RENAMES_PER_MINUTE)

    async def rename(transaction: Transaction) -> None:
        if account := await transaction.get(ACCOUNTS, user):
            await directory.rename(transaction, account, name)
            directory.save(transaction, account)
        else:
            await directory.require_free(transaction, name, user)
            await directory.announce_name(transaction, user, name, GUEST)

    await community.commit(rename)
    return replace(desk.follower.session, name=name)


def require_unmuted(desk: Desk) -> None:
    """A new name is a way to say something, too."""
    if mute := desk.service(Community).connections.of(desk.follower).standing.mute:
        raise Refused(Code.FORBIDDEN, f"A moderator has muted you {until(mute)}")
