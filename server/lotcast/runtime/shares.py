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

    def __init__(self, percent: float, most: float = inf) -> None:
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


UNLIMITED = Share(inf)


class Account:
    """Who pays for a piece of work: a user and their address, or nobody."""

    __slots__ = ("_common", "_own", "_unpaid", "address", "user")

    def __init__(self, user: str | None, address: str | None, own: Share, common: Share) -> None:
        self.user, self.address, self._own, self._common = user, address, own, common
        self._unpaid = 0.0

    def charge(self, seconds: float) -> None:
        """Pay for work in another thread or process. It held up nobody else at a user's address."""
        own = self._own
        own.paid_off = max(own.paid_off, monotonic() - seconds) + seconds / own.rate

    def charge_since(self, began: float) -> None:
        """Pay for a stretch of work on the event loop. The CPU's clock caps one that was preempted."""
        now = monotonic()
        seconds = now - began
        if now - _cpu[0] > SHORT_SECONDS:
            used = thread_time()
            seconds, _cpu[:] = min(seconds, used - _cpu[1]), (now, used)
        self._unpaid = unpaid = self._unpaid + seconds
        if unpaid > TRIFLING_SECONDS:
            self._unpaid = 0.0
            for share in self._own, self._common:
                share.paid_off = (began if share.paid_off < began else share.paid_off) + unpaid / share.rate

    def in_debt(self, now: float) -> bool:
        return self._own.paid_off > (due := now + BURST_SECONDS) or self._common.paid_off > due

    def enter_at_once(self) -> bool:
        """Begin a request, if it need not wait. `leave` must follow."""
        own = self._own
        if own.queued or own.open >= own.most or self._common.queued or self.in_debt(monotonic()):
            return False
        own.open += 1
        return True

    async def enter(self) -> None:
        await self._own.wait()
        self._own.open += 1
        await self._common.wait()

    def leave(self) -> None:
        own = self._own
        own.open -= 1
        if own.vacancy is not None:
            own.vacancy.set()


SERVER = Account(None, None, UNLIMITED, UNLIMITED)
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
        own = self._users.setdefault(key, Share(limits.cpu_percent_per_user, OPEN_PER_USER))
        if address is None:
            return Account(user, None, own, UNLIMITED)
        common = self._addresses.setdefault(address, Share(limits.cpu_percent_per_address))
        return Account(user, address, own, common)
