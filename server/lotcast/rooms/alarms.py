"""Rings the features' alarms. A room has a timer only while one of them is set."""

import asyncio

from lotcast.engine.records import Input
from lotcast.plugins.guard import Guard, patiently
from lotcast.rooms.registry import RoomRegistry
from lotcast.rooms.room import Room
from lotcast_protocol.errors import Refused

RETRY_SECONDS = 1.0
"""The wait for an alarm that is overdue just after ringing, so that one that keeps failing does not spin."""


class Alarms:
    """The timers of all rooms."""

    def __init__(self, rooms: RoomRegistry, guard: Guard) -> None:
        self._rooms, self._guard = rooms, guard
        self._timers: dict[str, tuple[float, asyncio.TimerHandle]] = {}
        self._rang: dict[str, bool] = {}

    def set_timer(self, room: Room) -> bool:
        """Whether any alarm is set. A timer that is early is left to fire, so most moves touch none."""
        timer, rang = self._timers.get(room.id), self._rang.pop(room.id, False)
        if timer is None and not room.features.active:
            return False
        due = None if self._guard.closing else min(room.features.alarms().values(), default=None)
        if room.loaded and room.features.failed != room.record.failed_features:
            due = room.now()  # Asking has just switched one off, which the next turn stores.
        if timer is not None and (due is None or due < timer[0]):
            self._timers.pop(room.id)[1].cancel()
        if due is not None and room.id not in self._timers:
            wait = wait if (wait := due - room.now()) > 0 or not rang else RETRY_SECONDS
            self._timers[room.id] = due, asyncio.get_running_loop().call_later(wait, self._fire, room.id)
        return due is not None

    def close(self) -> None:
        for _, timer in self._timers.values():
            timer.cancel()

    def _fire(self, room_id: str) -> None:
        self._rang[room_id] = True
        del self._timers[room_id]
        self._guard.background(self._rooms.run, room_id, _ring)


async def _ring(room: Room) -> None:
    features = room.features
    for name in features.alarms():
        try:
            if features.alarms().get(name, float("inf")) <= room.now():  # An earlier one may have moved it.
                await patiently(features.active[name].ring(room.context()))
        except Exception as error:
            if room.unsure or isinstance(error, Refused):
                raise
            features.switch_off(name, error)
    if room.loaded:
        await room.save_features(Input("alarm", None, room.now()))
