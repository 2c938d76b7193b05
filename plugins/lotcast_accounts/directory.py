"""Accounts in the store: finding, making and changing them. The server and the command line share this."""

from math import inf

from lotcast.hosting import new_session
from lotcast.records import EndSession, Renaming, Session
from lotcast_accounts import names, passwords, seats
from lotcast_accounts.records import ACCOUNTS, NAMES, Account
from lotcast_accounts.storage import Records, Transaction
from lotcast_protocol.accounts import Device
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.text import cleaned

MOST_SESSIONS = 50


async def holder(records: Records, name: str) -> str | None:
    """The user whose account has that name, or one that looks like it."""
    return next(iter(await _holders(records, name.strip())), None)


async def named(records: Records, name: str) -> Account:
    user = await holder(records, name)
    if user is None or (account := await records.get(ACCOUNTS, user)) is None:
        raise Refused(Code.NOT_FOUND, "No account has that name.")
    return account


async def account_of(records: Records, user: str) -> Account:
    if (account := await records.get(ACCOUNTS, user)) is None:
        raise Refused(Code.FORBIDDEN, "That needs an account.")
    return account


async def require_free(records: Records, name: str, user: str) -> None:
    if set(await _holders(records, name)) - {user}:
        raise Refused(Code.ILLEGAL, "An account has that name, or one that looks like it. Choose another.")


async def _holders(records: Records, name: str) -> list[str]:
    await records.load(*map(NAMES.key, keys := names.keys(name)))
    return [user for each in keys if (user := await records.get(NAMES, each))]


async def create(transaction: Transaction, user: str, name: str, password_hash: str) -> Account:
    """The caller saves it."""
    if await transaction.get(ACCOUNTS, user):
        raise Refused(Code.ILLEGAL, "You have an account already.")
    # A user's documents go with their last session. No token opens this one, and it never expires.
    transaction.writes.append(Session(f"account {user}".encode(), user, name, inf))
    await rename(transaction, account := Account(user, name, [], transaction.now, password_hash), name)
    return account


def save(transaction: Transaction, account: Account) -> None:
    transaction.put(ACCOUNTS, account.user, account)
    transaction.change.users.add(account.user)


async def rename(transaction: Transaction, account: Account, name: str) -> None:
    await require_free(transaction, name := names.claimable(name), account.user)
    hold_keys(transaction, account, list(names.keys(name)))
    account.name = name
    await announce_name(transaction, account.user, name, "")


def hold_keys(transaction: Transaction, account: Account, keys: list[str]) -> None:
    for key in (changed := {*keys} ^ {*account.name_keys}):
        transaction.put(NAMES, key, account.user if key in keys else None)
    account.name_keys = keys
    transaction.change.name_keys |= changed


async def announce_name(transaction: Transaction, user: str, name: str, badge: str) -> None:
    """Have it reach the user's sessions, open connections and waiting tables."""
    transaction.writes.append(Renaming(user, name))
    transaction.change.users.add(user)
    await seats.rename(transaction, user, name, badge)


def renew_code(account: Account) -> str:
    account.recovery = passwords.code_digest(code := passwords.new_code())
    return code


def session_id(session: Session) -> str:
    return passwords.digest(session.token_hash.hex()).hex()[:16]


async def sessions_of(records: Records, user: str) -> list[Session]:
    """Those that a token or a pairing code opens, the last used first."""
    found = [each for each in await records.store.sessions(user) if each.seen != inf]
    return sorted(found, key=lambda each: -each.seen)


def note_device(account: Account, session: Session, device: Device) -> None:
    if device.label:
        account.labels[session_id(session)] = cleaned(device.label)
    if device.key is not None:
        key = passwords.digest(device.key)
        account.device_keys = [*(each for each in account.device_keys if each != key), key][-MOST_SESSIONS:]


async def begin_session(transaction: Transaction, account: Account, device: Device) -> str:
    """Gives its token."""
    others = await sessions_of(transaction, account.user)
    await end_sessions(transaction, account, keep=others[: MOST_SESSIONS - 1])
    token, session = new_session(account.user, account.name, transaction.now)
    transaction.writes.append(session)
    note_device(account, session, device)
    return token


async def end_sessions(transaction: Transaction, account: Account, keep: list[Session]) -> None:
    kept = set(map(session_id, keep))
    ended = [each for each in await sessions_of(transaction, account.user) if session_id(each) not in kept]
    transaction.writes += [EndSession(each.token_hash) for each in ended]
    account.labels = {id: label for id, label in account.labels.items() if id in kept}
