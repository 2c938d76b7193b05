"""Every request of the protocol, and what serves it."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NoReturn

from msgspec import Raw

from lotcast.engine.arguments import checked
from lotcast.engine.outbox import encode
from lotcast.plugins.guard import patiently
from lotcast.plugins.registry import Registry
from lotcast.records import Session
from lotcast.rooms import following, inputs
from lotcast.rooms.followers import NOBODY, Follower
from lotcast.rooms.registry import PARTLY_DONE, RoomRegistry
from lotcast.rooms.seating import Seating
from lotcast.runtime.rates import Rates
from lotcast.runtime.settings import Limits
from lotcast.sessions.auth import Sessions
from lotcast.sessions.desk import Desk
from lotcast.store.interface import Store
from lotcast_protocol import requests
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.messages import Ok, Reply, Value
from lotcast_protocol.requests import Answer, Call, Cancel, Command, Create, Hello, Join, Query, Request

MOVES = (Answer, Cancel, Command)
"""In a room that the connection follows, these count against no rate of requests."""

Handler = Callable[[Follower, Any], Awaitable[Reply | None]]
Joiner = Callable[[Join], Awaitable[None]]


class Handlers:
    """A handler asks for a room's turn before it waits for anything else, which keeps requests in order."""

    def __init__(
        self,
        *,
        registry: Registry,
        rooms: RoomRegistry,
        seating: Seating,
        sessions: Sessions,
        desk: Callable[[Follower, Joiner], Desk],
        store: Store,
        rates: Rates,
        limits: Limits,
    ) -> None:
        self._registry, self._rooms, self._seating, self._desk = registry, rooms, seating, desk
        self._rates, self._limits = rates, limits
        self.release = rooms.release
        self.checks: list[Callable[[Request, Session], None]] = []
        """Each may raise `Refused` before a request is served."""
        self.table: dict[type, Handler] = {
            Hello: partial(sessions.hello, self._identify),
            requests.Rename: _valued(partial(sessions.rename, self._identify)),
            requests.Pair: _valued(sessions.pair),
            requests.ListRooms: lambda follower, request: store.rooms(request, follower.session.user),
            Query: _valued(self._query),
            Create: self._create,
            requests.Look: _valued(partial(self._in_room, following.look)),
            Join: _acknowledged(partial(self._in_room, seating.join)),
            requests.Ready: _acknowledged(partial(self._in_room, seating.ready)),
            requests.Leave: _acknowledged(partial(self._in_room, seating.leave)),
            requests.Watch: _acknowledged(
                partial(self._in_room, partial(following.watch, limits.rooms_per_user))
            ),
            requests.Resume: _acknowledged(partial(self._in_room, seating.resume)),
            requests.GetHistory: partial(following.history, rooms),
            requests.Concede: _acknowledged(partial(self._in_room, inputs.concede)),
            Command: _acknowledged(partial(self._in_room, inputs.command)),
            Answer: partial(self._in_room, inputs.move),
            Cancel: partial(self._in_room, inputs.move),
        }

    def serve(self, follower: Follower, request: Request, join: Joiner) -> Awaitable[Reply | None]:
        """The reply, if the request has one. `join` seats the follower for a plugin's call."""
        if (
            not (isinstance(request, MOVES) and request.room in follower.following)
            and type(request) is not Hello
        ):
            if follower.session is NOBODY:
                raise Refused(Code.UNAUTHORIZED, "Send hello first.")
            self._rates.spend("requests", follower.session.user, self._limits.requests_per_minute)
        for check in self.checks:
            check(request, follower.session)
        if type(request) is Call:
            return self._call(follower, request, join)
        return self.table.get(type(request), _unserved)(follower, request)

    async def join(self, follower: Follower, request: Join) -> None:
        await self._in_room(self._seating.join, follower, request)

    async def _identify(self, follower: Follower, session: Session, request: Request) -> Session:
        desk = self._desk(follower, partial(self.join, follower))
        for identify in self._registry.identity:
            session = await patiently(identify(desk, session, request))
        return session

    def _in_room(
        self, work: Callable[..., Awaitable[Any]], follower: Follower, request: Any
    ) -> Awaitable[Any]:
        return self._rooms.run(request.room, work, follower, request)

    async def _create(self, follower: Follower, request: Create) -> Ok | None:
        room = await self._rooms.create(partial(self._seating.create, follower, request))
        return None if request.id is None else Ok(room)

    async def _query(self, follower: Follower, request: Query) -> Any:
        if request.room is not None:
            return await self._in_room(inputs.query, follower, request)
        game, rates, limits = self._registry.game(request.game or ""), self._rates, self._limits
        if request.name not in game.queries:
            raise Refused(Code.NOT_FOUND, f"{game.title} has no such query.")
        # Such a query may fetch a link, so new sessions must not be a way to make more.
        rates.spend("queries", follower.session.user, limits.queries_per_minute)
        rates.spend("queries from your address", follower.sender.address, limits.address_queries_per_minute)
        return _json(await patiently(game.query(checked(request.arguments, game.queries[request.name]))))

    async def _call(self, follower: Follower, request: Call, join: Joiner) -> Value:
        registry, name = self._registry, request.name
        in_room = registry.feature_calls.get(name)
        method = registry.calls.get(name) if request.room is None else in_room and in_room.method
        if method is not None and method.per_minute is not None:
            allowed = max(1, method.per_minute * self._limits.call_rate_percent // 100)
            self._rates.spend(f"uses of {name}", follower.session.user, allowed)
        if request.room is not None:
            return Value(await self._in_room(partial(inputs.call, registry), follower, request))
        if method is None:
            raise Refused(Code.NOT_FOUND, "This server takes no such call outside a room.")
        desk = self._desk(follower, join)
        try:
            return Value(_json(await patiently(method.run(request.arguments, desk))))
        except Exception as error:
            if desk.has_seated and not isinstance(error, Refused):
                raise Refused(Code.FAULT, PARTLY_DONE) from error
            raise


def _unserved(follower: Follower, request: Request) -> NoReturn:
    raise Refused(Code.UNSUPPORTED, "The plugin that serves that request is turned off.")


def _json(value: Any) -> Raw | None:
    """Encoded here, so that a plugin that gives something else fails its own request."""
    return None if value is None else Raw(encode(value))


def _valued(serve: Callable[[Follower, Any], Awaitable[Any]]) -> Handler:
    async def handler(follower: Follower, request: Any) -> Value:
        return Value(await serve(follower, request))

    return handler


def _acknowledged(serve: Callable[[Follower, Any], Awaitable[None]]) -> Handler:
    async def handler(follower: Follower, request: requests.RoomRequest) -> Ok | None:
        await serve(follower, request)
        return None if request.id is None else Ok(request.room)

    return handler
