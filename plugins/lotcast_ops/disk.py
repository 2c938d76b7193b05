"""Keeps the last of the disk for the matches that are under way."""

from math import inf

import structlog

from lotcast.hosting import Server
from lotcast.records import Session
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Command, Request, Save

MB = 1_000_000
POLL_SECONDS = 0.5
MOST_SPARE = 0.1
"""Of the whole, so that a small disk is still of use."""

log = structlog.get_logger()


class Disk:
    """New seats are refused once only the spare space is left, and commands and saves at half of it."""

    def __init__(self) -> None:
        self._spare_left = inf
        """The free space, as a multiple of the spare."""

    def watch(self, server: Server) -> None:
        server.seat_checks.append(self._check_seat)
        server.request_checks.append(self._check_request)
        server.guard.background(self.measure, server)
        server.every(POLL_SECONDS, self.measure)

    async def measure(self, server: Server) -> None:
        limits, (used, free, size) = server.settings.limits, await server.store.space()
        allowed = limits.store_mb * MB
        free = min(free, allowed - used)
        left = free / min(limits.spare_mb * MB, min(size, allowed) * MOST_SPARE)
        if left < 1 <= self._spare_left:
            log.error("the store is nearly full, so new rooms are refused", free_mb=round(free / MB))
        elif self._spare_left < 1 <= left:
            log.info("the store has space again", free_mb=round(free / MB))
        self._spare_left = left

    def _check_seat(self) -> None:
        if self._spare_left < 1:
            raise Refused(Code.FULL, "The server's disk is nearly full. Only matches under way can go on.")

    def _check_request(self, request: Request, session: Session) -> None:
        if self._spare_left < 0.5 and (
            isinstance(request, Command) or (isinstance(request, Save) and request.value is not None)
        ):
            self._check_seat()
