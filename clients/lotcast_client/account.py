"""A user's own account."""

from collections.abc import Awaitable, Callable
from typing import Any

import msgspec

from lotcast_client.link import Link
from lotcast_client.topics import Topic
from lotcast_protocol.accounts import Device, Holdings, Person, Profile, SessionInfo, Who


class Account(Topic):
    """While it is followed, `profile` and the name and roles in `Client.welcome` stay current."""

    name, call = "account", "accounts.follow"

    def __init__(self, link: Link, become: Callable[[str], Awaitable[None]]) -> None:
        super().__init__(link)
        self.profile: Profile | None = None
        self.device = Device("Python SDK")
        """Set it before claiming or signing in, to label the session or to give a key."""
        self.former_token: str | None = None
        """That of the guest whom this client was before it signed in. It still works."""
        self._become = become

    async def me(self) -> Profile:
        return self._take(await self._link.call("accounts.me"))

    async def claim(self, name: str, password: str) -> str:
        """Make this guest an account, with all that they have. Gives the recovery code."""
        made = await self._link.call("accounts.claim", name=name, password=password, device=self.device)
        await self.me()
        return str(made["code"])

    async def sign_in(self, name: str, password: str, *, merge: bool = True) -> None:
        """Become that account, and leave the rooms that were followed. A guest brings what they have."""
        found = await self._link.call("accounts.sign_in", name=name, password=password, device=self.device)
        await self.adopt(found["token"], merge=merge)

    async def recover(self, name: str, code: str, password: str) -> str:
        """Set a new password, end every session, and sign in. Gives the next recovery code."""
        given = {"name": name, "code": code, "password": password, "device": self.device}
        found = await self._link.call("accounts.recover", **given)
        await self.adopt(found["token"], merge=False)
        return str(found["code"])

    async def adopt(self, code: str, *, merge: bool = True) -> None:
        """Like `sign_in`, with a code from another device's `pair`."""
        before = self._link.welcome
        await self._become(code)
        if before.badge == "guest" and before.user != self._link.welcome.user:
            self.former_token = before.token
            if merge:
                await self.merge(before.token)

    async def merge(self, token: str) -> None:
        """Bring over the documents and history of the guest with that token. Their seats stay theirs."""
        await self._link.call("accounts.merge", token=token)

    async def holdings(self, token: str | None = None) -> Holdings:
        """What you have, or the guest with that token."""
        return msgspec.convert(await self._link.call("accounts.holdings", token=token), Holdings)

    async def sign_out(self) -> None:
        """End this session. The client is of no use afterwards."""
        await self._link.call("accounts.sign_out")

    async def sessions(self) -> list[SessionInfo]:
        return msgspec.convert(await self._link.call("accounts.sessions"), list[SessionInfo])

    async def end_session(self, id: str) -> None:
        await self._link.call("accounts.end_session", id=id)

    async def change_password(self, password: str, new: str) -> None:
        """It ends your other sessions."""
        await self._link.call("accounts.change_password", password=password, new=new, device=self.device)

    async def new_code(self, password: str) -> str:
        """A recovery code in place of the last."""
        return str((await self._link.call("accounts.new_code", password=password))["code"])

    async def export(self) -> dict[str, list[Any]]:
        """All that the server keeps about you, by part."""
        parts: dict[str, list[Any]] = {}
        wanted: dict[str, Any] | None = {}
        while wanted is not None:
            page = await self._link.call("accounts.export", **wanted)
            parts.setdefault(page["part"], []).extend(page["items"])
            wanted = page["next"]
        return parts

    async def delete(self, password: str) -> None:
        await self._link.call("accounts.delete", password=password)

    async def find(self, name: str) -> Person:
        return msgspec.convert(await self._link.call("accounts.find", name=name), Person)

    async def block(self, who: Who, *, blocked: bool = True) -> None:
        await self._link.call("accounts.block", who=who, blocked=blocked)
        await self.me()

    def receive(self, value: Any) -> None:
        self._take(value)
        self.wake()

    def _take(self, value: Any) -> Profile:
        self.profile = profile = msgspec.convert(value, Profile)
        self._link.blocked = frozenset(each.user for each in profile.blocked)
        welcome = self._link.welcome
        welcome.name, welcome.roles, welcome.badge = profile.name, profile.roles, profile.badge
        return profile
