"""How many users are connected, to this node or any other."""

from zlib import crc32

from lotcast.hosting import Server
from lotcast_accounts.records import ATTENDANCE, Attendance
from lotcast_accounts.storage import Records, Transaction, transact

RENEWAL_SECONDS = 15
LAPSE_SECONDS = 45
"""How long the users of a node that has died still count."""


class Online:
    """A cluster's nodes share who is there, so that a user with a tab on each counts once."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._node: str | None = getattr(server.store, "node", None)
        self._shared = Attendance(set(), 0)

    async def count(self, users: set[str]) -> int:
        if self._node is None:
            return len(users)
        server, node = self._server, self._node
        here = Attendance({crc32(each.encode()) for each in users}, now := server.clock.now())

        async def share(transaction: Transaction) -> None:
            transaction.put(ATTENDANCE, node, here if users else None)

        if here.users != self._shared.users or (users and now - self._shared.at > RENEWAL_SECONDS):
            await transact(server.store, server.journal.write, now, share)
            self._shared = here
        if not users:
            return 0  # There is nobody here to tell.
        nodes = [
            it.users async for _, it in Records(server.store).each(ATTENDANCE) if it.at > now - LAPSE_SECONDS
        ]
        return len(here.users.union(*nodes))
