"""Plays a match again from its journal, to find the positions before its last actions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec import json

from lotcast import Unavailable
from lotcast.features import PUBLIC, JournalEntry, RoomRecord
from lotcast.testing import Output, Runner, Setup, mix
from lotcast_duel.game_type import DuelType
from lotcast_protocol.errors import Refused


@dataclass
class Action:
    """Where an action began, and every answer from there until the next was offered."""

    setup: Setup
    state: bytes
    progress: bytes
    answers: list[tuple[int, Any]] = field(default_factory=list)
    told: list[str] = field(default_factory=list)
    """The type of each public event."""


def actions_of(kind: DuelType, record: RoomRecord, entries: Sequence[JournalEntry]) -> list[Action] | None:
    """Those that did more than pass, also if taken back. None if today's rules play the match differently."""
    randomness = [each.randomness for each in record.members if each.randomness]
    seeds = [mix(secret, randomness) for secret in record.secrets]
    setup = Setup(record.id, [each.name for each in record.members], seeds, [()])
    played = [(number, entry) for number, entry in enumerate(entries, 1) if entry.frames]
    (number, first), actions = played[0], list[Action]()
    try:
        decks = [each.entry for each in record.members]
        runner, _ = Runner.start(kind, setup, record.options, decks, first.input.now)
        states, action = {number: runner.state}, None
        for number, entry in played[1:]:
            if (output := _repeat(runner, entry, states)) is not None:
                if entry.void_after is None and _shown(output.frames) != _shown(entry.frames):
                    return None
                action = _follow(action, entry, output)
                if output.state is not None and any(it.purpose == "action" for it in runner.prompts.values()):
                    actions.append(action := Action(setup, runner.state, runner.progress()))
            states[number] = runner.state
    except (Refused, Unavailable, KeyError):
        return None
    return [each for each in actions if each.answers and each.told not in ([], ["passed"])]


def _repeat(runner: Runner, entry: JournalEntry, states: dict[int, bytes]) -> Output | None:
    received = entry.input
    match received.kind, received.seat, received.value:
        case "answer", int(seat), (_, answer):
            return runner.answer(seat, runner.prompts[seat].id, answer, received.now)
        case "cancel", int(seat), _:
            return runner.cancel(seat, runner.prompts[seat].id, received.now)
        case "forfeit", int(seat), reason:
            return runner.forfeit(seat, reason, received.now)
        case ("command", _, (name, arguments)) | (
            "letter",
            _,
            {"body": {"command": name, "arguments": arguments}},
        ):
            return runner.command(None, name, arguments, received.now)
        case _ if entry.void_after is not None:
            return runner.rewind(states[entry.void_after], {"type": "undone", "text": ""}, received.now)
    return None


def _follow(action: Action | None, entry: JournalEntry, output: Output) -> Action | None:
    """Gives the action, unless this input has broken it off."""
    received = entry.input
    if action is None or received.kind not in ("answer", "cancel"):
        return None
    if received.kind == "cancel":
        action.answers.clear()
    else:
        assert received.seat is not None
        action.answers.append((received.seat, received.value[1]))
        action.told += [event["type"] for event in _shown(output.frames)[1]]
    return action


def _shown(frames: Sequence[bytes | None]) -> tuple[list[Any], list[Any]]:
    update = json.decode(frames[PUBLIC] or b"{}")
    return update.get("ops", []), update.get("events", [])
