"""This node's connections, kept true to the store."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from msgspec import json
from msgspec.structs import replace

from lotcast.hosting import Follower, Server
from lotcast.records import Session
from lotcast_accounts.standing import Standing, read_standing
from lotcast_accounts.storage import Change, Records
from lotcast_protocol.accounts import Mute, Profile, Requirement
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.messages import News

TIDIED_AT_ONCE = 1_000


@dataclass(slots=True)
class Connected:
    """A connection that has said `hello`, and the news that it has asked for."""

    follower: Follower
    user: str
    standing: Standing
    follows_account: bool = False
    follows_lobby: bool = False

    @property
    def welcomed(self) -> bool:
        """Another plugin may yet refuse its `hello`."""
        return self.follower.session.user == self.user

    def is_stale(self, change: Change) -> bool:
        return (
            self.user in change.users
            or self.follower.sender.address in change.addresses
            or not change.name_keys.isdisjoint(self.standing.name_keys)
        )


def news(topic: str, value: object) -> bytes:
    return json.encode(News(topic, value))


def standing_in(session: Session, standing: Standing, before: Standing | None = None) -> Session:
    """The session with a new standing. Roles that another plugin gave it stay."""
    others = [each for each in session.roles if each not in (before.roles if before else ())]
    roles = tuple(dict.fromkeys([*standing.roles, *others]))
    return replace(session, name=standing.name, roles=roles, badge=standing.badge)


class Connections:
    """Applies each change to the connections that it concerns."""

    def __init__(self, server: Server, requires: list[Requirement]) -> None:
        self.open: dict[Follower, Connected] = {}
        self.on_change: list[Callable[[Connected], None]] = [self.tell]
        self._server, self._requires = server, requires
        self._refreshes = 0

    def of(self, follower: Follower) -> Connected:
        """A request may outlast its connection."""
        if follower not in self.open:
            raise Refused(Code.FORBIDDEN, "The connection has closed.")
        return self.open[follower]

    async def admit(self, follower: Follower, session: Session) -> tuple[Standing, Records]:
        """Read a newcomer's standing, and from then on keep it up to date."""
        while True:
            refreshes, records = self._refreshes, Records(self._server.store)
            standing = await self._read(records, follower, session)
            if refreshes == self._refreshes:  # Or it may have missed a change that it was too new to be told.
                if standing.ban is None:
                    self.open[follower] = Connected(follower, session.user, standing)
                return standing, records

    async def refresh(self, change: Change | None) -> None:
        """None stands for any change at all."""
        if change is None or change.users or change.addresses or change.name_keys:
            self._refreshes += 1
            await self._refresh([it for it in self.open.values() if change is None or it.is_stale(change)])

    async def tidy(self) -> set[str]:
        """Forget those that have closed, and end the mutes that have run out. Gives the users who remain."""
        now, users, unmuted = self._server.clock.now(), set[str](), []
        for done, it in enumerate(list(self.open.values()), 1):
            if not it.follower.sender.is_open:
                self.open.pop(it.follower, None)
            else:
                users.add(it.user)
                if it.standing.mute and it.standing.mute.until <= now:
                    unmuted.append(it)
            if done % TIDIED_AT_ONCE == 0:
                await asyncio.sleep(0)
        await self._refresh(unmuted)
        return users

    def profile(self, connected: Connected) -> Profile:
        session, standing = connected.follower.session, connected.standing
        mute = Mute(standing.mute.until, standing.mute.reason) if standing.mute else None
        who = session.user, session.name, list(session.roles), session.badge
        return Profile(*who, standing.blocked, mute, self._requires)

    def tell(self, connected: Connected) -> None:
        if connected.follows_account:
            connected.follower.sender.send(news("account", self.profile(connected)))

    async def _refresh(self, stale: list[Connected]) -> None:
        store = self._server.store
        records, sessions = Records(store), dict[str, dict[bytes, Session]]()
        for connected in stale:
            follower, user = connected.follower, connected.user
            if not connected.welcomed:
                continue
            if user not in sessions:
                sessions[user] = {each.token_hash: each for each in await store.sessions(user)}
            stored = sessions[user].get(follower.session.token_hash)
            standing = None if stored is None else await self._read(records, follower, stored)
            if standing is None or standing.ban:
                follower.sender.close("This session has ended.")  # Its next `hello` is told why.
            elif standing != connected.standing:
                follower.session = standing_in(follower.session, standing, connected.standing)
                connected.standing = standing
                for listener in self.on_change:
                    listener(connected)

    async def _read(self, records: Records, follower: Follower, session: Session) -> Standing:
        now = self._server.clock.now()
        return await read_standing(records, session, follower.sender.address, now, self._requires)
