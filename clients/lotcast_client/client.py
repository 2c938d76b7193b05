"""A session on a Lotcast server."""

import os
import re
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, Self
from urllib.parse import quote, urljoin

import msgspec

from lotcast_client.account import Account
from lotcast_client.catalogue import fetch_catalogue
from lotcast_client.link import PASSING, Link
from lotcast_client.moderation import Moderation
from lotcast_client.room import Room
from lotcast_client.topics import Lobby
from lotcast_protocol import requests
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.messages import (
    Error,
    FeaturePatch,
    FeatureState,
    Left,
    Message,
    News,
    Ok,
    Presence,
    RoomInfo,
    RoomList,
    Welcome,
)
from lotcast_protocol.replays import Replay
from lotcast_protocol.requests import BotSeat, Status
from lotcast_protocol.updates import Snapshot, Update


class Client:
    """Use it with `async with`. If the connection drops, it tries for `patience` seconds to get back."""

    def __init__(
        self,
        url: str,
        name: str = "Guest",
        *,
        token: str | None = None,
        password: str | None = None,
        patience: float = 60,
    ) -> None:
        password = password or os.environ.get("LOTCAST_PASSWORD")
        hello = requests.Hello(
            protocol=requests.PROTOCOL_VERSION,
            name=name,
            token=token,
            password=password,
            feature_patches=True,
        )
        self.url, self._patience = url, patience
        self._rooms: dict[str, Room] = {}
        self._link = Link(url, hello, patience, self._receive, self._returning, self._fail)
        self.account, self.lobby = Account(self._link, self._become), Lobby(self._link)
        self.moderation = Moderation(self._link)
        self._topics = {each.name: each for each in (self.account, self.lobby)}

    async def __aenter__(self) -> Self:
        await self._link.open()
        return self

    async def __aexit__(self, *raised: object) -> None:
        await self._link.close()

    @property
    def welcome(self) -> Welcome:
        """Your `user` id, `name` and `token`, and the server's `games`."""
        return self._link.welcome

    @property
    def reconnects(self) -> int:
        return self._link.reconnects

    async def catalogue(self, game: str) -> Any:
        """A game's reference data, such as its cards and ready decks."""
        url = urljoin(re.sub("(?i)^ws", "http", self.url), f"games/{quote(game)}/catalogue.json")
        return await fetch_catalogue(url, self._patience)

    async def rename(self, name: str) -> None:
        self.welcome.name = await self._link.value(requests.Rename(name=name))

    async def pair(self) -> str:
        """A code that another device can use once, as its `token`, to become this user."""
        return str((await self._link.value(requests.Pair()))["code"])

    async def save(self, key: str, value: Any, *, expected: Any = msgspec.UNSET) -> None:
        """Keep a small document on the server, if it still has the `expected` value. None deletes it."""
        await self._link.value(requests.Save(key=key, value=value, expected=expected))

    async def documents(self, prefix: str = "") -> dict[str, Any]:
        return dict(await self._link.value(requests.GetDocuments(prefix=prefix)))

    async def query(self, game: str, name: str, /, **arguments: Any) -> Any:
        return await self._link.value(requests.Query(game=game, name=name, arguments=arguments))

    async def call(self, name: str, /, **arguments: Any) -> Any:
        """Make one of the plugins' calls that need no room."""
        return await self._link.call(name, **arguments)

    async def look(self, invitation: str) -> RoomInfo:
        room_id, _, code = invitation.partition("/")
        return msgspec.convert(
            await self._link.value(requests.Look(room=room_id, code=code or None)), RoomInfo
        )

    async def replay(self, invitation: str, seat: int | None = None) -> Replay:
        """A finished match in the public's view, or in a seat's that is yours or has been released."""
        room_id, _, code = invitation.partition("/")
        which = {"room": room_id, "code": code or None, "seat": seat}
        page = await self.call("replay.get", **which)
        replay = page["replay"]
        while page["next"] is not None:
            page = await self.call("replay.more", after=page["next"], **which)
            replay["updates"] += page["updates"]
        return msgspec.convert(replay, Replay)

    async def rooms(
        self, *, game: str | None = None, status: Status | list[Status] | None = None, mine: bool = False
    ) -> AsyncIterator[RoomInfo]:
        """The public rooms, or those where you have a seat, newest first."""
        before = None
        while True:
            query = requests.ListRooms(game=game, status=status, mine=mine, before=before)
            page = await self._link.request(query)
            assert isinstance(page, RoomList)
            for info in page.rooms:
                yield info
            if (before := page.next) is None:
                return

    async def create(
        self,
        game: str,
        entry: Any = None,
        *,
        options: Mapping[str, Any] | None = None,
        table: Mapping[str, Any] | None = None,
        seats: int | None = None,
        bots: Sequence[BotSeat] = (),
        private: bool = False,
        ready: bool = True,
    ) -> Room:
        """Open a room and sit down. Its game begins once every seat is taken."""
        request = requests.Create(
            game=game,
            entry=entry,
            options=dict(options or {}),
            table=dict(table or {}),
            seats=seats,
            bots=list(bots),
            private=private,
        )
        return await (self._sit if ready else self._enter)(request)

    async def join(self, invitation: str, entry: Any = None, *, ready: bool = True) -> Room:
        room_id, _, code = invitation.partition("/")
        request = requests.Join(room=room_id, code=code or None, entry=entry)
        return await (self._sit if ready else self._enter)(request)

    async def quick_match(
        self, game: str, entry: Any = None, *, options: Mapping[str, Any] | None = None, ready: bool = True
    ) -> Room:
        """Sit with whoever wants the same game and options, or wait for them."""
        found = await self.call("quick.match", game=game, entry=entry, options=options)
        room = self._rooms[found["room"]]
        return await self._get_ready(room) if ready else room

    async def sequel(self, room: Room, *, ready: bool = True) -> Room | None:
        """Wait for the game after a finished one, and enter it. None if a player declines."""
        await room.until(
            lambda: (state := room.features.get("series")) and (state["next"] or state["declined"])
        )
        if (found := room.features["series"]["next"]) is None:
            return None
        if room.seat is None:
            return await self.watch(f"{found['room']}/{found['code'] or ''}")
        return await self.resume(found["room"], ready=ready)

    async def resume(self, room_id: str, *, ready: bool = True) -> Room:
        """Return to a seat of this session's."""
        return await (self._sit if ready else self._enter)(requests.Resume(room=room_id))

    async def watch(self, invitation: str) -> Room:
        room_id, _, code = invitation.partition("/")
        room = await self._enter(requests.Watch(room=room_id, code=code or None))
        room.code = code or None
        return room

    async def _become(self, token: str) -> None:
        await self._link.become(token)
        self._rooms.clear()
        self._link.blocked = frozenset()
        for topic in self._topics.values():
            if topic.followed:
                await topic.follow()

    async def _enter(self, request: requests.Request) -> Room:
        reply = await self._link.request(request)
        assert isinstance(reply, Ok)
        return self._rooms[reply.room]

    async def _sit(self, request: requests.Request) -> Room:
        return await self._get_ready(await self._enter(request))

    async def _get_ready(self, room: Room) -> Room:
        if room.info.status == "waiting" and not room.info.parked:
            await room.ready()
        return room

    def _receive(self, message: Message) -> None:
        if isinstance(message, Update | Snapshot | FeatureState | FeaturePatch):
            self._rooms[message.room].receive(message)
        elif isinstance(message, Presence):
            if message.info.room in self._rooms:
                self._rooms[message.info.room].receive(message)
            else:
                self._rooms[message.info.room] = Room(self._link, message)
            if message.info.status == "closed":
                self._rooms[message.info.room].receive(Refused(Code.FINISHED, "The room was closed."))
        elif isinstance(message, Left):
            self._rooms.pop(message.room).receive(Refused(Code.FORBIDDEN, "You are no longer in that room."))
        elif isinstance(message, News) and message.topic in self._topics:
            self._topics[message.topic].receive(message.value)
        elif isinstance(message, Error):
            # Only the requests of `_returning` have no id, and a message that could not be read at all.
            refusal = Refused(message.code, message.message)
            if message.room is None:
                raise refusal
            if refusal.code in PASSING:
                self._rooms[message.room].attached = False
                self._link.send_later(partial(self._returning, message.room))
            else:
                self._rooms.pop(message.room).receive(refusal)

    def _returning(self, only: str | None = None) -> Iterator[requests.Request]:
        if only is None:  # Nothing waits for the reply to id 0.
            yield from (requests.Call(name=it.call, id=0) for it in self._topics.values() if it.followed)
        for room in self._rooms.values():
            if only is not None and (room.id != only or room.attached):
                continue
            if room.seat is None:
                yield requests.Watch(room=room.id, code=room.code, seq=room.seq)
            else:
                yield requests.Resume(room=room.id, seq=room.seq)

    def _fail(self, error: Exception) -> None:
        for room in self._rooms.values():
            room.receive(error)
        for topic in self._topics.values():
            topic.wake()
