"""What a user is called and may do, as the store has it."""

from collections.abc import Collection
from datetime import UTC, datetime
from typing import NamedTuple

from lotcast.records import Session
from lotcast_accounts import names
from lotcast_accounts.records import ACCOUNTS, ADDRESSES, BLOCKS, NAMES, SANCTIONS, Account, sanction_id
from lotcast_accounts.storage import Records
from lotcast_protocol.accounts import Penalty, Person, Requirement, Sanction
from lotcast_protocol.errors import Code, Refused

GUEST = "guest"
PENALTIES: tuple[Penalty, ...] = ("mute", "ban")
NEEDS = {"account": "an account", "moderator": "a moderator", "administrator": "an administrator"}


class Standing(NamedTuple):
    """One connection's, since a sanction may be for an address."""

    name: str
    name_keys: tuple[str, ...]
    """A guest's, who gives way if the name is claimed."""
    roles: tuple[str, ...]
    badge: str
    blocked: list[Person]
    mute: Sanction | None
    ban: Sanction | None


async def read_standing(
    records: Records, session: Session, address: str, now: float, requires: Collection[Requirement]
) -> Standing:
    user, name, keys = session.user, session.name, names.keys(session.name)
    await records.load(
        *(kind.key(user) for kind in (ACCOUNTS, BLOCKS, ADDRESSES)),
        *(NAMES.key(each) for each in keys),
        *(SANCTIONS.key(sanction_id(penalty, each)) for penalty in PENALTIES for each in (user, address)),
    )
    if account := await records.get(ACCOUNTS, user):
        name, keys, badge, roles = account.name, (), "", [*roles_of(account), "entrant"]
    else:
        badge, roles = GUEST, ["entrant"] * ("events" not in requires)
        roles += ["listener"] * ("chat" in requires) + ["unlisted"] * ("public" in requires)
        if any([await records.get(NAMES, each) for each in keys]):
            name = names.as_guest(name)
    # Or moderators could shut themselves out with an address that they share.
    subjects = [user] if "moderator" in roles else [user, address]
    mute, ban = [await _in_force(records, penalty, subjects, now) for penalty in PENALTIES]
    blocked = await records.get(BLOCKS, user) or []
    return Standing(name, keys, (*roles, *["muted"] * bool(mute)), badge, blocked, mute, ban)


def roles_of(account: Account) -> list[str]:
    if "administrator" in account.roles:
        return ["account", "organiser", "moderator", "administrator"]
    return ["account", *account.roles]


async def _in_force(records: Records, penalty: Penalty, subjects: list[str], now: float) -> Sanction | None:
    found = [await records.get(SANCTIONS, sanction_id(penalty, each)) for each in subjects]
    return max((it for it in found if it and it.until > now), key=lambda it: it.until, default=None)


def require(session: Session, role: str) -> None:
    if role not in session.roles:
        raise Refused(Code.FORBIDDEN, f"That needs {NEEDS[role]}.")


def until(sanction: Sanction) -> str:
    """Its end and its reason, to finish a sentence."""
    end = f"until {datetime.fromtimestamp(sanction.until, UTC):%Y-%m-%d %H:%M} UTC."
    return f"{end} The reason: {sanction.reason}" if sanction.reason else end
