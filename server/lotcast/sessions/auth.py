"""Sessions. The store holds only a hash of each token."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from hashlib import sha256
from secrets import compare_digest, token_urlsafe
from typing import Any

import structlog
from msgspec.structs import replace

from lotcast.records import Renaming, Session, Sighting
from lotcast.rooms.followers import NOBODY, Follower
from lotcast.rooms.seeds import new_id
from lotcast.runtime.clock import Clock
from lotcast.runtime.rates import HOUR, Rates
from lotcast.runtime.settings import Settings
from lotcast.store.interface import Store, StoreError
from lotcast.store.journal import Journal
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.messages import GameInfo, Welcome
from lotcast_protocol.requests import PROTOCOL_VERSION, Hello, Pair, Rename
from lotcast_protocol.text import checked_line

PAIRING_SECONDS = 600
SIGHTING_SECONDS = 12 * HOUR
"""Use of a token is noted at most this often, so that most reconnections write nothing."""

Identify = Callable[[Follower, Session, Hello | Rename], Awaitable[Session]]

log = structlog.get_logger()


class Sessions:
    """Decides who a connection is."""

    def __init__(
        self,
        store: Store,
        journal: Journal,
        rates: Rates,
        clock: Clock,
        settings: Settings,
        games: list[GameInfo],
    ) -> None:
        self._store, self._journal, self._rates, self._clock = store, journal, rates, clock
        self._settings, self._games = settings, games

    async def hello(self, identify: Identify, follower: Follower, hello: Hello) -> Welcome:
        if follower.session is not NOBODY:
            raise Refused(Code.ILLEGAL, "This connection already has a session.")
        if hello.protocol != PROTOCOL_VERSION:
            raise Refused(Code.UNSUPPORTED, f"This server speaks version {PROTOCOL_VERSION} of the protocol.")
        if hello.token is None:
            token, session = await self._begin(hello, follower.sender.address)
        else:
            token, session = await self._continue(hello.token)
        session = await identify(follower, session, hello)
        follower.session, follower.takes_patches = session, hello.feature_patches
        follower.sender.signed_in(session.user)
        who, url = (session.user, session.name, token), self._settings.public_url
        return Welcome(PROTOCOL_VERSION, *who, self._games, url, list(session.roles), session.badge)

    async def rename(self, identify: Identify, follower: Follower, request: Rename) -> str:
        wanted = replace(follower.session, name=checked_line(request.name, "A name"))
        session = await identify(follower, wanted, request)
        await self._journal.write(Renaming(session.user, session.name))
        follower.session = session
        return session.name

    async def pair(self, follower: Follower, request: Pair) -> dict[str, Any]:
        code, session = pairing(
            follower.session.user, follower.session.name, self._clock.now(), PAIRING_SECONDS
        )
        await self._journal.write(session)
        return {"code": code, "seconds": PAIRING_SECONDS}

    async def _begin(self, hello: Hello, address: str) -> tuple[str, Session]:
        self._check_password(hello.password, address)
        name = checked_line(hello.name, "A name")
        self._rates.spend(
            "new sessions from your address", address, self._settings.limits.sessions_per_hour, HOUR
        )
        token, session = new_session(new_id(), name, self._clock.now())
        await self._journal.write(session)
        log.info("new user", user=session.user, name=name, address=address)
        return token, session

    async def _continue(self, token: str) -> tuple[str, Session]:
        found, now = await self._store.session(_hash(token)), self._clock.now()
        if found is None or (found.expires is not None and found.expires < now):
            raise Refused(Code.UNAUTHORIZED, "This server does not know that token.")
        if found.banned:
            raise Refused(Code.FORBIDDEN, "You are banned from this server.")
        if found.expires is not None:
            token, found = new_session(found.user, found.name, now, found.token_hash)
            await self._journal.write(found)
        elif now - found.seen > SIGHTING_SECONDS:
            with suppress(StoreError):  # A full disk should keep nobody from their replays.
                await self._journal.write(Sighting(found.token_hash, now))
        return token, found

    def _check_password(self, given: str | None, address: str) -> None:
        if self._settings.password is None:
            return
        if given is None:
            raise Refused(Code.PASSWORD, "This server needs a password.")
        # Paid for first, so that beyond the limit a right guess looks like a wrong one.
        guess = (
            "wrong passwords from your address",
            address,
            self._settings.limits.wrong_passwords_per_minute,
        )
        self._rates.spend(*guess)
        if not compare_digest(_hash(given), _hash(self._settings.password)):
            raise Refused(Code.PASSWORD, "That password is wrong.")
        self._rates.refund(*guess)


def new_session(user: str, name: str, now: float, replaces: bytes | None = None) -> tuple[str, Session]:
    """A token for the user, and the write that makes it work."""
    token = token_urlsafe(32)
    return token, Session(_hash(token), user, name, now, replaces=replaces)


def pairing(user: str, name: str, now: float, seconds: float) -> tuple[str, Session]:
    """A code that signs one device in as the user, and the write that makes it work."""
    code = new_id()
    return code, Session(_hash(code), user, name, now, expires=now + seconds)


def _hash(token: str) -> bytes:
    return sha256(token.encode()).digest()
