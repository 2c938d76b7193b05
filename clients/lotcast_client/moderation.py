"""Reporting someone, and what moderators and administrators do."""

from collections.abc import AsyncIterator
from typing import Any, TypeVar

import msgspec

from lotcast_client.link import Link
from lotcast_protocol.accounts import Act, Report, Role, Sanction, Staff, Who

T = TypeVar("T")


class Moderation:
    """`who` is a user's id, an account's name or a `Seat`."""

    def __init__(self, link: Link) -> None:
        self._link = link

    async def report(self, who: Who, reason: str, *, at: str = "") -> None:
        """It takes the chat of the room that the invitation `at` is for, or else the lobby's."""
        room, _, code = at.partition("/")
        await self._link.call(
            "moderation.report", who=who, reason=reason, room=room or None, code=code or None
        )

    def reports(self, *, closed: bool = False) -> AsyncIterator[Report]:
        """Newest first, like the log."""
        return self._each("moderation.reports", Report, closed=closed)

    async def close_report(self, id: str) -> None:
        await self._link.call("moderation.close_report", id=id)

    async def mute(self, who: Who, minutes: int, reason: str = "", *, address: bool = False) -> None:
        await self._link.call("moderation.mute", who=who, minutes=minutes, reason=reason, address=address)

    async def ban(self, who: Who, minutes: int, reason: str = "", *, address: bool = False) -> None:
        await self._link.call("moderation.ban", who=who, minutes=minutes, reason=reason, address=address)

    async def sanctions(self) -> list[Sanction]:
        return msgspec.convert(await self._link.call("moderation.sanctions"), list[Sanction])

    async def lift(self, id: str) -> None:
        await self._link.call("moderation.lift", id=id)

    def log(self) -> AsyncIterator[Act]:
        return self._each("moderation.log", Act)

    async def staff(self) -> list[Staff]:
        return msgspec.convert(await self._link.call("moderation.staff"), list[Staff])

    async def grant(self, name: str, role: Role, *, granted: bool = True) -> None:
        await self._link.call("moderation.grant", name=name, role=role, granted=granted)

    async def _each(self, call: str, kind: type[T], **arguments: Any) -> AsyncIterator[T]:
        before = None
        while True:
            page = await self._link.call(call, before=before, **arguments)
            for item in page["items"]:
                yield msgspec.convert(item, kind)
            if (before := page["next"]) is None:
                return
