"""Carries letters between rooms. The commit that handles a letter deletes it, so it counts only once."""

import asyncio
from contextlib import suppress
from typing import Any

import msgspec
import structlog

from lotcast.engine.records import Input
from lotcast.plugins.registry import Registry
from lotcast.records import Discard, Letter, Observer
from lotcast.rooms import inputs, observers
from lotcast.rooms.registry import RoomRegistry
from lotcast.rooms.room import Room
from lotcast.store.interface import Store, StoreError
from lotcast.store.journal import Journal
from lotcast_protocol.errors import Code, Refused

LETTERS_PER_READ = 200
RETRY_SECONDS = 10.0
PASSING = (Code.UNAVAILABLE, Code.OUT_OF_TURN, Code.FAULT)
"""The receiver is parked, has not begun or is broken: its letters wait for it."""

log = structlog.get_logger()


class _Body(msgspec.Struct):
    command: str = ""
    feature: str = ""
    arguments: dict[str, Any] = {}
    observer: Observer | None = None
    """Set if the letter is for the server, not for the receiver's game."""


class LetterDelivery:
    """It looks at start-up, whenever the journal says that there may be more, and again while any wait."""

    def __init__(self, rooms: RoomRegistry, store: Store, journal: Journal, registry: Registry) -> None:
        self._rooms, self._store, self._journal, self._features = rooms, store, journal, registry.features

    async def run(self) -> None:
        while True:
            self._journal.posted.clear()
            try:
                delivered = await self._round()
            except StoreError as error:
                log.error("letters delayed", error=str(error))
                delivered = False
            with suppress(TimeoutError):
                async with asyncio.timeout(None if delivered else RETRY_SECONDS):
                    await self._journal.posted.wait()

    async def _round(self) -> bool:
        """Try every stored letter, each receiver's in order. True if none is left."""
        blocked: set[str] = set()
        after = 0
        while letters := await self._store.letters(after, LETTERS_PER_READ):
            after = letters[-1].id
            for letter in letters:
                if letter.receiver in blocked or (refusal := await self._deliver(letter)) is None:
                    continue
                if refusal.code in PASSING:
                    blocked.add(letter.receiver)
                else:
                    log.warning("letter refused", room=letter.sender, to=letter.receiver, why=refusal.message)
                    await self._journal.write(Discard(letter.id))
        return not blocked

    async def _deliver(self, letter: Letter) -> Refused | None:
        try:
            body = msgspec.convert(letter.body, _Body)
        except msgspec.ValidationError as error:
            return Refused(Code.MALFORMED, str(error))

        async def receive(room: Room) -> None:
            await room.command(None, body.command, body.arguments, letter)

        async def receive_for_feature(room: Room) -> None:
            if body.feature not in self._features:
                raise Refused(Code.UNAVAILABLE, "That feature is not installed.")
            feature = room.features.begin(self._features[body.feature])
            room.journal.extra_writes.append(Discard(letter.id))
            await inputs.run_feature(room, feature.receive(room.context(), body.arguments))
            if room.loaded:
                await room.save_features(Input("letter", None, room.now(), letter))

        async def observe(room: Room) -> None:
            assert body.observer is not None
            record, replies = observers.with_observer(room.record, body.observer)
            await room.save(Input("letter", None, room.now(), letter), record, replies, letter.id)

        try:
            await self._rooms.run(
                letter.receiver,
                observe if body.observer else receive_for_feature if body.feature else receive,
            )
        except Refused as refusal:
            if body.observer is None or refusal.code in PASSING:
                return refusal
            reply = observers.unobserved(body.observer, refusal.message)
            await self._journal.write(Discard(letter.id, [reply]))
            self._journal.posted.set()
        return None
