"""Hashes and checks passwords for clients, within their limits."""

from contextlib import suppress
from functools import partial

from lotcast.hosting import Follower, Locks, Server, StoreError
from lotcast_accounts import guesses, passwords
from lotcast_accounts.records import Account
from lotcast_accounts.storage import transact
from lotcast_protocol.errors import Code, Refused

HASHES_PER_MINUTE = 60


def spend(server: Server, what: str, who: str, allowed: int, seconds: int = 60) -> None:
    """Count one use on this node, at a rate that the operator scales as they do every call's."""
    server.rates.spend(what, who, max(1, allowed * server.settings.limits.call_rate_percent // 100), seconds)


class Gatekeeper:
    """An address has one password in hand at a time, so no crowd there delays anyone elsewhere."""

    def __init__(self, server: Server) -> None:
        self._server, self._hashing, self._addresses = server, passwords.Hashing(), Locks()

    async def hash(self, follower: Follower, password: str, name: str) -> str:
        """The hash of a new password, or `Refused` if it is unfit."""
        passwords.check_new(password, name)
        async with self._addresses[address := follower.sender.address]:
            self._pay(address)
            return await self._hashing.run(passwords.hashed, password)

    async def check(self, follower: Follower, account: Account, password: str, trust: str | None) -> None:
        """Raise `Refused` unless that is the account's password."""
        server, address = self._server, follower.sender.address
        guesser = guesses.Guesser(account.user, follower.session.user, address, trust)
        commit = partial(transact, server.store, server.journal.write)
        async with self._addresses[address]:
            # Paid for first, so that guesses made at once on several nodes all count.
            spent = await commit(server.clock.now(), partial(guesses.spend, guesser=guesser))
            wrong = False
            try:
                self._pay(address)
                wrong = not await self._hashing.run(passwords.matches, account.password, password)
            finally:
                if not wrong:
                    with suppress(StoreError):
                        await commit(server.clock.now(), partial(guesses.refund, spent=spent))
        if wrong:
            raise Refused(Code.FORBIDDEN, "That password is wrong.")

    def _pay(self, address: str) -> None:
        spend(self._server, "passwords from your address", address, HASHES_PER_MINUTE)
