"""Claiming a name, signing in and out, passwords and sessions."""

from secrets import compare_digest

from lotcast.features import Desk, rate_limited
from lotcast.records import EndSession
from lotcast_accounts import directory, names, passwords
from lotcast_accounts.directory import account_of, session_id, sessions_of
from lotcast_accounts.gatekeeper import spend
from lotcast_accounts.identity import require_unmuted
from lotcast_accounts.passwords import Password
from lotcast_accounts.records import Account
from lotcast_accounts.service import Community
from lotcast_accounts.standing import require
from lotcast_accounts.storage import Records, Transaction
from lotcast_protocol.accounts import Device, Id, Profile, SessionInfo
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Name, Word

CLAIMS_PER_HOUR = 100
UNKNOWN = Device()


async def me(desk: Desk) -> Profile:
    connections = desk.service(Community).connections
    return connections.profile(connections.of(desk.follower))


async def follow(desk: Desk) -> None:
    connections = desk.service(Community).connections
    (connected := connections.of(desk.follower)).follows_account = True
    connections.tell(connected)


@rate_limited(per_minute=20)
async def claim(desk: Desk, *, name: Name, password: Password, device: Device = UNKNOWN) -> dict[str, str]:
    community, session = desk.service(Community), desk.follower.session
    if "account" in session.roles:
        raise Refused(Code.ILLEGAL, "You have an account already.")
    if (name := names.claimable(name)) != session.name:
        require_unmuted(desk)
    await directory.require_free(Records(desk.store), name, desk.user)
    password_hash = await community.gatekeeper.hash(desk.follower, password, name)
    spend(
        community.server,
        "new accounts from your address",
        desk.follower.sender.address,
        CLAIMS_PER_HOUR,
        3600,
    )

    async def work(transaction: Transaction) -> dict[str, str]:
        account = await directory.create(transaction, desk.user, name, password_hash)
        directory.note_device(account, session, device)
        code = directory.renew_code(account)
        directory.save(transaction, account)
        return {"code": code}

    return await community.commit(work)


@rate_limited(per_minute=20)
async def sign_in(desk: Desk, *, name: Name, password: Password, device: Device = UNKNOWN) -> dict[str, str]:
    community, found = desk.service(Community), await directory.named(Records(desk.store), name)
    key = passwords.digest(device.key or "")
    trust = key.hex()[:16] if key in found.device_keys else None
    await community.gatekeeper.check(desk.follower, found, password, trust)

    async def work(transaction: Transaction) -> dict[str, str]:
        account = await unchanged(transaction, found)
        token = await directory.begin_session(transaction, account, device)
        directory.save(transaction, account)
        return {"token": token}

    return await community.commit(work, reply_first=True)


@rate_limited(per_minute=20)
async def recover(
    desk: Desk, *, name: Name, code: Word, password: Password, device: Device = UNKNOWN
) -> dict[str, str]:
    """A code cannot be guessed, so wrong ones count against nothing that its owner needs."""

    async def opened(records: Records) -> Account:
        account = await directory.named(records, name)
        if not compare_digest(account.recovery, passwords.code_digest(code)):
            raise Refused(Code.FORBIDDEN, "That recovery code is wrong, or has been used or replaced.")
        return account

    community, found = desk.service(Community), await opened(Records(desk.store))
    password_hash = await community.gatekeeper.hash(desk.follower, password, found.name)

    async def work(transaction: Transaction) -> dict[str, str]:
        account = await opened(transaction)
        account.password, account.device_keys = password_hash, []
        await directory.end_sessions(transaction, account, keep=[])
        token = await directory.begin_session(transaction, account, device)
        renewed = directory.renew_code(account)
        directory.save(transaction, account)
        return {"token": token, "code": renewed}

    return await community.commit(work, reply_first=True)


@rate_limited(per_minute=20)
async def change_password(desk: Desk, *, password: Password, new: Password, device: Device = UNKNOWN) -> None:
    community, session, found = (
        desk.service(Community),
        desk.follower.session,
        await confirmed(desk, password),
    )
    password_hash = await community.gatekeeper.hash(desk.follower, new, found.name)

    async def work(transaction: Transaction) -> None:
        account = await unchanged(transaction, found)
        account.password, account.device_keys = password_hash, []
        await directory.end_sessions(transaction, account, keep=[session])
        directory.note_device(account, session, device)
        directory.save(transaction, account)

    await community.commit(work)


@rate_limited(per_minute=20)
async def new_code(desk: Desk, *, password: Password) -> dict[str, str]:
    found = await confirmed(desk, password)

    async def work(transaction: Transaction) -> dict[str, str]:
        code = directory.renew_code(account := await unchanged(transaction, found))
        directory.save(transaction, account)
        return {"code": code}

    return await desk.service(Community).commit(work)


async def sessions(desk: Desk) -> list[SessionInfo]:
    records, own = Records(desk.store), session_id(desk.follower.session)
    labels = (await account_of(records, desk.user)).labels
    found = {session_id(it): it for it in await sessions_of(records, desk.user) if it.expires is None}
    return [SessionInfo(id, labels.get(id, ""), it.seen, id == own) for id, it in found.items()]


@rate_limited(per_minute=60)
async def end_session(desk: Desk, *, id: Id) -> None:
    async def work(transaction: Transaction) -> None:
        account = await account_of(transaction, desk.user)
        keep = [each for each in await sessions_of(transaction, desk.user) if session_id(each) != id]
        # An unused pairing code goes too, since the session that is being ended may have made it.
        await directory.end_sessions(transaction, account, [each for each in keep if each.expires is None])
        directory.save(transaction, account)

    await desk.service(Community).commit(work, reply_first=id == session_id(desk.follower.session))


async def sign_out(desk: Desk) -> None:
    """Not for a guest, who could never get back in."""
    require(session := desk.follower.session, "account")

    async def work(transaction: Transaction) -> None:
        transaction.writes.append(EndSession(session.token_hash))
        transaction.change.users.add(session.user)

    await desk.service(Community).commit(work, reply_first=True)


async def confirmed(desk: Desk, password: str) -> Account:
    """The caller's account, if that is its password."""
    account = await account_of(Records(desk.store), desk.user)
    await desk.service(Community).gatekeeper.check(desk.follower, account, password, "signed in")
    return account


async def unchanged(transaction: Transaction, checked: Account) -> Account:
    """The account as it is now, if it still has the password that was checked."""
    account = await account_of(transaction, checked.user)
    if account.password != checked.password:
        raise Refused(Code.FORBIDDEN, "That password has just been changed.")
    return account
