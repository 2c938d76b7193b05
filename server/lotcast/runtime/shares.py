"""Each user's and each address's share of the event loop. Work is charged by the CPU time that it took."""

import asyncio
from contextvars import ContextVar
from math import inf
from time import monotonic, thread_time
from weakref import WeakValueDictionary

from lotcast.runtime.settings import Limits

BURST_SECONDS = 0.02
"""How far ahead of its share anyone may run, and so about how long they can hold up everyone else."""
OPEN_PER_USER = 8
"""A request's cost is known only afterwards, so only this many may be under way.

An address has no such limit, or a few users' slow requests would hold up everyone else there.
"""
SHORT_SECONDS = 0.002
TRIFLING_SECONDS = 0.0001
"""An account adds up its work to this much before its shares are charged."""

_cpu = [0.0, 0.0]
"""A recent time, and the event loop's CPU time then. Reading that around every move cost a tenth of it."""


class Share:
    """A rate of CPU time and a number of open requests. Those who must wait for it keep their order."""

    __slots__ = ("__weakref__", "_door", "most", "open", "paid_off", "queued", "rate", "vacancy")

    def __init__(self, percent: int, most: float = inf) -> None:
        self.rate, self.most = percent / 100, most
        self.paid_off = 0.0
        self.open = self.queued = 0
        self._door = asyncio.Lock()
        self.vacancy: asyncio.Event | None = None

    async def wait(self) -> None:
        self.queued += 1
        try:
            async with self._door:
                while self.open >= self.most:
                    self.vacancy = asyncio.Event()
                    await self.vacancy.wait()
                while (owed := self.paid_off - monotonic() - BURST_SECONDS) > 0:
                    await asyncio.sleep(owed)
        finally:
            self.queued -= 1


class Account:
    """Who pays for a piece of work: a user and their address, or nobody."""

    __slots__ = ("address", "shares", "unpaid", "user")

    def __init__(self, user: str | None, address: str | None, shares: tuple[Share, ...]) -> None:
        self.user, self.address, self.shares = user, address, shares
        self.unpaid = 0.0

    def charge(self, seconds: float) -> None:
        """Pay for work in another thread or process. It held up nobody else at a user's address."""
        for share in self.shares[:1]:
            share.paid_off = max(share.paid_off, monotonic() - seconds) + seconds / share.rate

    def start(self) -> float:
        """Begin a stretch of work on the event loop. `stop` takes what this gives."""
        now = monotonic()
        if now - _cpu[0] > SHORT_SECONDS:
            _cpu[:] = now, thread_time()
        return now

    def stop(self, began: float) -> None:
        """Charge the stretch. A long one may have been preempted, so the CPU's clock checks it."""
        seconds = monotonic() - began
        if seconds > SHORT_SECONDS:
            seconds = min(seconds, thread_time() - _cpu[1])
        self.unpaid += seconds
        if self.unpaid > TRIFLING_SECONDS:
            for share in self.shares:
                share.paid_off = max(share.paid_off, began) + self.unpaid / share.rate
            self.unpaid = 0.0

    def in_debt(self, now: float) -> bool:
        for share in self.shares:  # noqa: SIM110
            if share.paid_off > now + BURST_SECONDS:
                return True
        return False

    def enter_at_once(self) -> bool:
        """Begin a request, if it need not wait. `leave` must follow."""
        due = monotonic() + BURST_SECONDS
        for share in self.shares:
            if share.queued or share.open >= share.most or share.paid_off > due:
                return False
        for share in self.shares:
            share.open += 1
        return True

    async def enter(self) -> None:
        for share in self.shares:
            await share.wait()
            share.open += 1

    def leave(self) -> None:
        for share in self.shares:
            share.open -= 1
            if share.vacancy is not None:
                share.vacancy.set()


SERVER = Account(None, None, ())
payer: ContextVar[Account] = ContextVar("payer", default=SERVER)
"""Whose work the running task is. What other threads and processes do for it is charged here too."""


class Accounts:
    """The shares of everyone who is connected or has work under way."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._users: WeakValueDictionary[str, Share] = WeakValueDictionary()
        self._addresses: WeakValueDictionary[str, Share] = WeakValueDictionary()

    def of(self, user: str | None = None, address: str | None = None) -> Account:
        """Those at an address who have no session count as one more user there."""
        limits, key = self._limits, user or f"visitors at {address}"
        shares = [self._users.setdefault(key, Share(limits.cpu_percent_per_user, OPEN_PER_USER))]
        if address is not None:
            shares.append(self._addresses.setdefault(address, Share(limits.cpu_percent_per_address)))
        return Account(user, address, tuple(shares))
