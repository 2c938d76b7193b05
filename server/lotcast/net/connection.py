"""One TCP connection on websockets' sans-I/O core. It has no task and no timer of its own."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from time import monotonic
from typing import Any, Protocol, cast

from websockets import http11
from websockets.frames import BINARY, CONT, TEXT, CloseCode, Frame
from websockets.http11 import Request, Response
from websockets.protocol import OPEN
from websockets.server import ServerProtocol

from lotcast.net.frames import text_frame
from lotcast.runtime.settings import Limits
from lotcast.runtime.shares import SERVER, Account

MAX_HEAD_BYTES = 32 * 1024
LAGGING_BYTES = 64 * 1024
"""Below this much unsent data, writes check no limit."""

http11.MAX_LINE_LENGTH = MAX_HEAD_BYTES  # Or the cookies of a host's other sites could pass its 8 KiB.

_logger = logging.getLogger("websockets.server")
_buffer = memoryview(bytearray(4 * 1024))
"""All connections read into it. It is small, so one read of tiny frames cannot hold up the event loop."""


class Receiver(Protocol):
    """Where a connection's messages go."""

    def receive(self, message: bytes) -> None: ...

    def read(self) -> None:
        """The client has caught up with what it was sent."""

    def disconnected(self) -> None: ...


class Owner(Protocol):
    """What a connection asks of its `Listener`."""

    limits: Limits
    deadlines: dict["Connection", float]
    throttled: set["Connection"]
    lagging: set["Connection"]
    accept: Callable[["Connection"], Receiver]
    respond: Callable[[Request], Response]

    def request(self, account: Account, work: Callable[..., Awaitable[None]], *arguments: Any) -> None: ...
    def enter(self, connection: "Connection") -> None: ...
    def objection(self, connection: "Connection", request: Request) -> tuple[HTTPStatus, str] | None: ...
    def signed_in(self, connection: "Connection", user: str) -> None: ...
    def leave(self, connection: "Connection") -> None: ...
    def may_queue(self, connection: "Connection", size: int) -> bool: ...
    def send_soon(self, connection: "Connection") -> None: ...
    def set_deadline(self, connection: "Connection") -> None: ...
    def drop(self, connection: "Connection", limit: str) -> None: ...
    def note(self, limit: str) -> None: ...


class Connection(asyncio.BufferedProtocol):
    """It begins as an HTTP request, which gets a page or becomes a WebSocket."""

    transport: asyncio.Transport

    def __init__(self, listener: Owner) -> None:
        self.is_open = False
        """Whether WebSocket messages can be sent."""
        self.address = ""
        """What its limits are counted by. Behind a proxy, it is known only from the handshake."""
        self.account = SERVER
        self.lagging = False
        self._listener = listener
        self._protocol = ServerProtocol(max_size=listener.limits.message_bytes, logger=_logger)
        self._receiver: Receiver | None = None
        self._fragments = bytearray()
        self._unsent: list[bytes] = []
        self._deferred = b""
        """What was read while its account was in debt."""
        self._silent_rounds = self._head_bytes = 0
        self._credit, self._credited = float(listener.limits.messages_per_second), monotonic()
        self._held = False

    def send(self, payload: bytes) -> None:
        """Send one message."""
        self.write(text_frame(payload))

    def write(self, frames: bytes) -> None:
        """Send WebSocket frames as they are, with any others of this turn of the event loop."""
        if self.is_open:
            if not self._unsent:
                self._listener.send_soon(self)
            self._unsent.append(frames)

    def send_now(self) -> None:
        frames, self._unsent = b"".join(self._unsent), []
        if (
            frames
            and not self.transport.is_closing()
            and (not self.lagging or self._listener.may_queue(self, len(frames)))
        ):
            self.transport.write(frames)

    def close(self, reason: str, code: CloseCode = CloseCode.SERVICE_RESTART) -> None:
        """With the usual code, the client reconnects."""
        if self.is_open:
            self._protocol.fail(code, reason)
            self._flush()
            self._listener.set_deadline(self)

    def abort(self) -> None:
        self.is_open = False
        self.transport.abort()

    def signed_in(self, user: str) -> None:
        self._listener.signed_in(self, user)

    def hold(self, held: bool) -> None:
        self._held = held
        self._pace()

    def refill(self) -> None:
        """Earn credit for the time gone by. Without any it is not read, so TCP slows the sender down."""
        now, rate = monotonic(), self._listener.limits.messages_per_second
        self._credit, self._credited = min(rate, self._credit + (now - self._credited) * rate), now
        if self._credit >= 0:
            self._listener.throttled.discard(self)
        elif self not in self._listener.throttled:
            self._listener.throttled.add(self)
            self._listener.note("messages_per_second")
        self._pace()

    def check_alive(self) -> None:
        """Called at intervals. Pings a silent peer, and drops one that stays silent."""
        self._silent_rounds += 1
        if self._silent_rounds > 2:
            self._listener.drop(self, "silence")
        elif self._silent_rounds == 2 and self.is_open:
            self._protocol.send_ping(b"")
            self._flush()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.transport.set_write_buffer_limits(LAGGING_BYTES)
        self._listener.enter(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self.is_open = self.lagging = False
        self._listener.leave(self)
        # The parser is in a reference cycle, and its buffer should not wait for the garbage collector.
        self._protocol.parser.close()
        receiver, self._receiver = self._receiver, None
        if receiver is not None:
            receiver.disconnected()

    def pause_writing(self) -> None:
        self.lagging = True
        self._listener.lagging.add(self)

    def resume_writing(self) -> None:
        self.lagging = False
        self._listener.lagging.discard(self)
        if self._receiver is not None:
            self._receiver.read()

    def get_buffer(self, sizehint: int) -> memoryview:
        return _buffer

    def buffer_updated(self, nbytes: int) -> None:
        if self.is_open:
            self._silent_rounds = 0
        elif self._receiver is None:
            self._head_bytes += nbytes
            if self._head_bytes > MAX_HEAD_BYTES:
                self._listener.drop(self, "head_bytes")
                return
        data = _buffer[:nbytes].tobytes()
        began, account = monotonic(), self.account
        if self._deferred:
            self._deferred += data
        elif account.in_debt(began):
            self._deferred = data
            self._pace()
            self._listener.request(self.account, self._parse_deferred)
        else:
            self._parse(data)
            account.charge_since(began)

    async def _parse_deferred(self) -> None:
        data, self._deferred = self._deferred, b""
        if not self.transport.is_closing():
            self._parse(data)
            self._pace()

    def _parse(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        events = self._protocol.events_received()
        for event in events:
            if self.is_open and type(event) is Frame:
                self._frame(event)
            elif type(event) is Request:
                self._handshake(event)
        self._flush()
        self._credit -= len(events) + len(data) / 1024  # Pings and fragments count, and so does each KiB.
        if self._credit < 0:
            self.refill()

    def _pace(self) -> None:
        if not self.transport.is_closing():
            paused = self._held or self._deferred or self._credit < 0
            (self.transport.pause_reading if paused else self.transport.resume_reading)()

    def _handshake(self, request: Request) -> None:
        listener, protocol = self._listener, self._protocol
        if protocol.eof_sent:
            return
        if request.path.partition("?")[0] != "/ws":
            listener.deadlines.pop(self, None)  # A page may take longer to arrive. `check_alive` bounds it.
            listener.request(self.account, self._send_page, request)
        elif objection := listener.objection(self, request):
            protocol.send_response(protocol.reject(*objection))
        else:
            protocol.send_response(protocol.accept(request))
            self._flush()
            self._receiver = listener.accept(self) if self.is_open else None

    async def _send_page(self, request: Request) -> None:
        if not self.transport.is_closing() and not self._protocol.eof_sent:
            self._protocol.send_response(self._listener.respond(request))
            self._flush()

    def _frame(self, frame: Frame) -> None:
        if frame.opcode is TEXT and frame.fin:
            self._message(bytes(frame.data))
        elif frame.opcode is BINARY:
            self.close("Send JSON in text frames.", CloseCode.UNSUPPORTED_DATA)
        elif frame.opcode is TEXT or frame.opcode is CONT:
            self._fragments += frame.data
            if frame.fin:
                self._message(bytes(self._fragments))
                self._fragments.clear()

    def _message(self, message: bytes) -> None:
        try:
            message.decode()
        except UnicodeDecodeError:
            self.close("A text frame must hold UTF-8.", CloseCode.INVALID_DATA)
        else:
            assert self._receiver is not None
            self._receiver.receive(message)

    def _flush(self) -> None:
        """The protocol never changes its state without having something to send."""
        if not (sent := self._protocol.data_to_send()):
            return
        if not self.transport.is_closing():
            self._unsent += sent  # Unread pongs count against the outbox too.
            self.send_now()
        if not sent[-1] and not self.transport.is_closing():
            try:
                self.transport.write_eof()
            except OSError:  # The client has reset the connection, and the loop has yet to notice.
                self.abort()
        self.is_open = self._protocol.state is OPEN and not self.transport.is_closing()
