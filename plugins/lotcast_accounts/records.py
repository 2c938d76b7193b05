"""What the plugin stores, as MessagePack. A new field needs a default."""

from msgspec import Struct, field

from lotcast_accounts.storage import Kind
from lotcast_protocol.accounts import Act, ChatLine, Penalty, Person, Report, Role, Sanction


class Account(Struct):
    """A user who has claimed a name. Every secret in it is a hash."""

    user: str
    name: str
    name_keys: list[str]
    """Kept, so that they can be freed after Unicode's look-alikes have changed."""
    created: float
    password: str
    recovery: bytes = b""
    roles: list[Role] = field(default_factory=list)
    labels: dict[str, str] = field(default_factory=dict)
    """By session id."""
    device_keys: list[bytes] = field(default_factory=list)

    @property
    def person(self) -> Person:
        return Person(self.user, self.name)


class LastAddress(Struct):
    """Where a user last connected from, for a ban by address."""

    address: str
    at: float


class Attendance(Struct):
    """A checksum of each user who is connected to one node."""

    users: set[int]
    at: float


ACCOUNTS = Kind("account", Account)
"""By user, as are the next three."""
ADDRESSES = Kind("address", LastAddress)
BLOCKS = Kind("blocks", list[Person])
STAFF = Kind("staff", bool)
NAMES = Kind("name", str)
"""The user who holds each of `names.keys`."""
GUESSES = Kind("guesses", float)
"""When the wrong passwords that count against each allowance are paid off."""
SANCTIONS = Kind("sanction", Sanction)
REPORTS = Kind("report", Report)
CLOSED_REPORTS = Kind("closed", Report)
LOG = Kind("log", Act)
LINES = Kind("line", ChatLine)
NOTICES = Kind("notice", str)
ATTENDANCE = Kind("attendance", Attendance)


def sanction_id(penalty: Penalty, user_or_address: str) -> str:
    """A user's id has no dot or colon, and an address always has one."""
    return f"{penalty} {user_or_address}"
