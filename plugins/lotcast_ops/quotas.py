"""Limits how much each user and each address adds to the store in a day.

A request is refused before it changes anything, and charged once its size is known.
"""

import asyncio
from collections import Counter, defaultdict

from msgspec import msgpack

from lotcast.hosting import Account, Server, payer
from lotcast.records import Append, Session, Write
from lotcast_ops.disk import MB
from lotcast_ops.expiry import DAY
from lotcast_protocol import requests
from lotcast_protocol.errors import Code, Refused

REFILL_SECONDS = 5
ROOMS_AT_ONCE = 200
ROW_BYTES = 64
CALL_BYTES = 2048
"""A call rewrites a feature's whole state, of which at most about this much is new."""
MOST_UNCHARGED = 32 * 1024
"""The bytes of one payer's moves in one room that may wait for the next refill."""
PACKED = 0.1
"""What is left of a match once it is packed. A duel comes to less."""

ALLOWED: dict[type, float] = {
    requests.Command: 1,
    requests.Save: 1,
    requests.Pair: 1,
    requests.Answer: 1.25,
    requests.Cancel: 1.25,
    requests.Ready: 1.25,
    requests.Call: 1.25,
    requests.Resume: 2,
}
"""The part of a quota at which each request that can add to the store is refused. New seats stop at 1."""

Payer = tuple[str | None, str | None]
"""A user and an address. The server's own work has neither, and a bot's has no address."""

_encode = msgpack.Encoder().encode


class Quotas:
    """Each payer has a debt in bytes, of which a day pays off one quota."""

    def __init__(self, server: Server) -> None:
        limits, self._server = server.settings.limits, server
        self._user_quota = limits.daily_mb_per_user * MB
        self._address_quota = limits.daily_mb_per_address * MB
        self._users: defaultdict[str | None, float] = defaultdict(float)
        self._addresses: defaultdict[str | None, float] = defaultdict(float)
        self._rooms: defaultdict[str, Counter[Payer]] = defaultdict(Counter)
        """What each room in memory has cost whom."""
        self._moves: defaultdict[str, dict[Account, int]] = defaultdict(dict)
        """By room and payer, the bytes of the latest moves, which are charged together."""
        self._step = min(MOST_UNCHARGED, self._user_quota / 100, self._address_quota / 100)
        self._any_over = False
        self._refilled = server.clock.steady()

    def watch(self) -> None:
        self._server.journal.on_write.append(self._charge)
        self._server.request_checks.append(self._check_request)
        self._server.seat_checks.append(lambda: self._check(1))
        self._server.every(REFILL_SECONDS, self.refill)

    async def refill(self, server: Server) -> None:
        for done, room in enumerate(list(self._moves), 1):
            self._settle(room)
            if done % ROOMS_AT_ONCE == 0:
                await asyncio.sleep(0)
        now = server.clock.steady()
        days, self._refilled = max(0, now - self._refilled) / DAY, now
        both = (self._users, self._user_quota), (self._addresses, self._address_quota)
        for debts, quota in both:
            for who in list(debts):
                debts[who] -= quota * days
                if debts[who] <= 0:
                    del debts[who]
        self._any_over = any(max(debts.values(), default=0) >= quota for debts, quota in both)
        for room in self._rooms.keys() - server.rooms.rooms.keys():
            del self._rooms[room]

    def _check_request(self, request: requests.Request, session: Session) -> None:
        allowed = self._any_over and ALLOWED.get(type(request))
        if allowed and not self._is_within(allowed) and not _adds_nothing(request):
            self._check(allowed)

    def _check(self, allowed: float) -> None:
        if not self._is_within(allowed):
            raise Refused(Code.LIMITED, "You, or others at your address, have stored a lot today. Try later.")

    def _is_within(self, allowed: float) -> bool:
        account = payer.get()
        return (account.user is None or self._users[account.user] < self._user_quota * allowed) and (
            account.address is None or self._addresses[account.address] < self._address_quota * allowed
        )

    def _charge(self, write: Write) -> None:
        account = payer.get()
        if type(write) is not Append:
            self._add(account, _size(write))
            return
        moves = self._moves[write.room]
        size = moves[account] = moves.get(account, 0) + _size(write)
        if write.record and write.record.status == "finished":
            self._settle(write.room)
            self._refund(write.room, write.record.game)
        elif size > self._step:
            self._settle(write.room)

    def _settle(self, room: str) -> None:
        for account, size in self._moves.pop(room, {}).items():
            self._add(account, size)
            self._rooms[room][account.user, account.address] += size

    def _add(self, account: Account, size: int) -> None:
        user, address = account.user, account.address
        self._users[user] += size
        self._addresses[address] += size
        self._any_over |= (
            self._users[user] >= self._user_quota or self._addresses[address] >= self._address_quota
        )

    def _refund(self, room: str, game: str) -> None:
        """Not for a drop-in game, where people write what they like, and it may not pack well."""
        kind = self._server.plugins.registry.games.get(game)
        for (user, address), size in self._rooms.pop(room).items():
            if kind is not None and not kind.drop_in:
                for debts, who in (self._users, user), (self._addresses, address):
                    debts[who] = max(0, debts[who] - size * (1 - PACKED))


def _size(write: Write) -> int:
    """About how much it adds. A game's state replaces the last, so it counts only with a new record."""
    if type(write) is not Append:
        return ROW_BYTES + len(_encode(write))
    entry = write.entry
    if entry.input.kind == "answer":  # It is a few numbers or a line, and so not worth encoding twice.
        size = 2 * ROW_BYTES + sum(map(len, filter(None, entry.frames)))
    else:
        size = ROW_BYTES + len(_encode(entry))
    if write.record is not None:
        size += len(_encode(write.record)) + len(write.state or b"")
    if write.features and write.entry.input.kind == "call":
        size += min(CALL_BYTES, sum(map(len, write.features.values())))
    return size + sum(map(_size, write.also)) if write.also else size


def _adds_nothing(request: requests.Request) -> bool:
    """A call outside a room, such as for a replay, is checked only if it takes a seat."""
    if isinstance(request, requests.Call):
        return request.room is None
    return isinstance(request, requests.Save) and request.value is None
