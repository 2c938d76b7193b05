"""Tells one room how another ends, by letters that are committed with the change that they report."""

from typing import Any

import msgspec
from msgspec.structs import replace

from lotcast.engine.runner import Runner
from lotcast.records import Observer, RoomRecord
from lotcast.rooms.followers import no_such_room
from lotcast_protocol.errors import Code, Refused

MAX_OBSERVERS = 32

Letters = list[tuple[str, Any]]


def with_observer(record: RoomRecord, observer: Observer) -> tuple[RoomRecord, Letters]:
    if record.seat_of(observer.user) is None:
        raise no_such_room()
    if record.status != "waiting":
        raise Refused(Code.LATE, "That match has already begun.")
    if len(record.observers) >= MAX_OBSERVERS:
        raise Refused(Code.FULL, "Too many rooms are waiting for that match's result.")
    record = replace(record, observers=[*record.observers, observer])
    return record, [_letter(observer, "observing", game=record.game)]


def requests(record: RoomRecord, observing: list[tuple[str, int, str]]) -> Letters:
    """The letters that carry a game's calls of `Table.observe`."""
    return [
        (
            room,
            {
                "command": "observe",
                "observer": Observer(record.id, record.members[seat].user or "", reference),
            },
        )
        for room, seat, reference in observing
    ]


def unobserved(observer: Observer, reason: str) -> tuple[str, Any]:
    return _letter(observer, "unobserved", reason=reason)


def settled(record: RoomRecord, runner: Runner | None) -> tuple[RoomRecord, Letters]:
    """The record without the observers that this change answers, and their letters."""
    waiting, letters = [], []
    for observer in record.observers:
        seat = record.seat_of(observer.user)
        if seat is None or record.status == "closed":
            letters.append(unobserved(observer, "The player left, or the room closed, before a result."))
        elif record.ending is None or runner is None:
            waiting.append(observer)
        else:
            report = {
                "game": record.game,
                "title": runner.kind.title,
                "private": record.code is not None,
                "seat": seat,
                "players": [{"name": each.name, "bot": each.bot is not None} for each in record.members],
                "result": msgspec.structs.asdict(record.ending.result),
                "absent": dict(runner.table.absent),
            }
            letters.append(_letter(observer, "observed", **report))
    return replace(record, observers=waiting), letters


def _letter(observer: Observer, command: str, **arguments: Any) -> tuple[str, Any]:
    return observer.room, {"command": command, "arguments": {"reference": observer.reference, **arguments}}
