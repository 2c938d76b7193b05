"""The log of what staff do, and the acts that the command line shares with them."""

from lotcast_accounts.directory import named, save
from lotcast_accounts.records import LOG, NOTICES, STAFF
from lotcast_accounts.storage import Transaction, timed_id
from lotcast_protocol.accounts import Act, ActName, Person, Role
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.text import checked_line

LONGEST_NOTICE = 500


async def set_role(transaction: Transaction, by: Person | None, name: str, role: Role, granted: bool) -> None:
    account = await named(transaction, name)
    if by and by.user == account.user and role == "administrator":
        raise Refused(Code.FORBIDDEN, "Only another administrator or the command line can change that.")
    if granted != (role in account.roles):
        account.roles = sorted({*account.roles} ^ {role})
        save(transaction, account)
        transaction.put(STAFF, account.user, True if account.roles else None)
        log(transaction, by, "grant" if granted else "revoke", account.person, role)


async def set_notice(transaction: Transaction, by: Person | None, text: str) -> None:
    if len(text := " ".join(text.split())) > LONGEST_NOTICE:
        raise Refused(Code.ILLEGAL, f"A notice may have at most {LONGEST_NOTICE} characters.")
    transaction.put(NOTICES, "lobby", checked_line(text, "A notice") if text else None)
    transaction.change.lobby = True
    log(transaction, by, "notice", None, text)


def log(transaction: Transaction, by: Person | None, act: ActName, about: Person | None, detail: str) -> None:
    """In the act's own commit, so that none goes unlogged."""
    transaction.put(LOG, id := timed_id(), Act(id, transaction.now, by, act, about, detail))
