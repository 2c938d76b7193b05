"""The test kit for any game. A test plays as its players would, and every move is audited."""

from __future__ import annotations

import asyncio
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

import msgspec
import orjson

from lotcast import Audience, Game, GameType
from lotcast.testing import Output
from lotcast_authoring.audit import Broken
from lotcast_authoring.moves import Documents, Move, loading, start
from lotcast_authoring.secrecy import SecrecyAuditor
from lotcast_authoring.simulation import MAX_DECISIONS, stuck
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.patches import as_sent
from lotcast_protocol.prompts import Distribute, Order, Pick, Prompt
from lotcast_protocol.updates import Narration, Result

__all__ = ["Broken", "Playtest", "Seat", "Viewer"]


class Playtest:
    """One game with no server. Its players are named A, B, C and so on."""

    def __init__(
        self,
        kind: GameType,
        players: int | None = None,
        *,
        options: Mapping[str, Any] | None = None,
        entries: Sequence[Any] | None = None,
        seed: int = 0,
        state: Any = None,
    ) -> None:
        count = players or len(entries or ()) or kind.min_seats
        if not kind.min_seats <= count <= kind.max_seats:
            raise ValueError(
                f"{kind.title} has from {kind.min_seats} to {kind.max_seats} seats, not {count}."
            )
        self._kind, self._options, self._rng = kind, kind.check_options(options or {}), Random(seed)
        checked = [kind.check_entry(each, self._options) for each in entries or [None] * count]
        if state is not None:
            kind = loading(kind, state if isinstance(state, bytes) else msgspec.json.encode(state))
        self._runner, output, later = start(kind, [*map(_name, range(count))], self._options, checked, seed)
        self._auditor = SecrecyAuditor(self._runner)
        self.now = 0.0
        self.spectator = Viewer(self, ())
        self.seats = [Seat(self, seat) for seat in range(count)]
        self._take(output, None)
        for move in later:
            self._make(move)

    @property
    def game(self) -> Game:
        return self._runner.game

    @property
    def result(self) -> Result | None:
        return self._runner.result

    @property
    def documents(self) -> dict[tuple[str, str], bytes]:
        return {place: value for place, value in self._auditor.documents.items() if value is not None}

    def join(self, entry: Any = None) -> Seat:
        """Admit one more member to a drop-in room."""
        seat = Seat(self, number := len(self.seats))
        move = Move("admit", number, (_name(number), self._kind.check_entry(entry, self._options)))
        output = self._try(move)
        self.seats.append(seat)
        self._take(output, move)
        return seat

    def play_out(self) -> Result:
        """Give random answers until the game ends."""
        for answers in range(MAX_DECISIONS + 1):
            if self.result is not None:
                break
            if not self._runner.prompts:
                raise Broken("Nobody is being asked anything: this game only takes commands.")
            seat, prompt = next(iter(self._runner.prompts.items()))
            if answers == MAX_DECISIONS:
                raise stuck(prompt)
            self._make(Move("answer", seat, prompt.random(self._rng)))
        assert self.result is not None
        return self.result

    def _make(self, move: Move) -> None:
        move = move._replace(now=self.now)
        self._take(self._try(move), move)

    def _try(self, move: Move) -> Output:
        try:
            return move.make(self._runner, self._auditor.documents)
        except Refused as refusal:
            if refusal.code == Code.FAULT and refusal.__cause__:
                raise refusal.__cause__ from None
            raise

    def _take(self, output: Output, move: Move | None) -> None:
        for fault in output.faults:
            raise fault
        self._auditor.check(output, move)
        for viewer, frame in zip((self.spectator, *self.seats), output.frames, strict=False):
            viewer._updates += [orjson.loads(frame)] if frame else []


class Viewer:
    """What one audience has been sent."""

    def __init__(self, playtest: Playtest, audience: Audience) -> None:
        self._playtest, self._audience = playtest, audience
        self._updates: list[dict[str, Any]] = []

    @property
    def view(self) -> Any:
        """As a client has it, from the patches."""
        return as_sent(
            self._playtest._auditor.views[self._playtest._runner.setup.audiences.index(self._audience)]
        )

    @property
    def events(self) -> list[Narration]:
        return [event for update in self._updates for event in update["events"]]

    @property
    def log(self) -> list[str]:
        return [event["text"] for event in self.events if "text" in event]

    def was_sent(self, text: str) -> bool:
        """Whether the text has been anywhere in a view, an event or a prompt."""
        return orjson.dumps(text)[1:-1] in orjson.dumps(self._updates)

    def query(self, name: str, /, **arguments: Any) -> Any:
        """Ask one of the game's `room_queries`. Call it outside an event loop."""
        playtest = self._playtest
        query = msgspec.convert(arguments, playtest._kind.room_queries[name])
        shelves = _Shelves(playtest._auditor.documents)
        return as_sent(asyncio.run(playtest.game.query(self._audience, query, shelves)))


class Seat(Viewer):
    """One player."""

    def __init__(self, playtest: Playtest, number: int) -> None:
        super().__init__(playtest, (number,))
        self.number = number

    @property
    def prompt(self) -> Prompt | None:
        return self._playtest._runner.prompts.get(self.number)

    @property
    def options(self) -> list[str]:
        """The labels of the open prompt's options."""
        return [option["label"] for option in getattr(self.prompt, "options", ())]

    def answer(self, *choices: Any) -> None:
        """Give labels to pick or order, a dictionary of shares by label, a number, or text."""
        if (prompt := self.prompt) is None:
            waiting = {_name(seat): it.text for seat, it in self._playtest._runner.prompts.items()}
            raise Broken(f"{_name(self.number)} is not being asked anything. The open prompts are {waiting}.")
        if isinstance(prompt, Pick | Order):
            answer: Any = self._positions(choices)
        elif isinstance(prompt, Distribute):
            [by_label] = choices
            shares = dict(zip(self._positions(list(by_label)), by_label.values(), strict=True))
            answer = [shares.get(at, 0) for at in range(len(prompt.options))]
        else:
            [answer] = choices
        self._playtest._make(Move("answer", self.number, answer))

    def command(self, name: str, /, **arguments: Any) -> None:
        self._playtest._make(Move("command", self.number, (name, as_sent(arguments))))

    def concede(self) -> None:
        self._playtest._make(Move("forfeit", self.number))

    def _positions(self, labels: Sequence[str]) -> list[int]:
        positions: list[int] = []
        for label in labels:
            free = [at for at, each in enumerate(self.options) if each == label and at not in positions]
            if not free:
                raise Broken(f"{label!r} is not on offer. The options are {self.options}.")
            positions.append(free[0])
        return positions


class _Shelves:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    async def get(self, shelf: str, keys: Sequence[str]) -> list[bytes | None]:
        return [self._documents.get((shelf, key)) for key in keys]

    async def page(
        self,
        shelf: str,
        after: str | None = None,
        before: str | None = None,
        limit: int = 100,
        reverse: bool = False,
    ) -> list[tuple[str, bytes]]:
        found = [
            (key, value)
            for (its, key), value in self._documents.items()
            if its == shelf and value is not None
            if (after is None or key > after) and (before is None or key < before)
        ]
        return sorted(found, reverse=reverse)[:limit]


def _name(seat: int) -> str:
    return chr(ord("A") + seat) if seat < 26 else f"Player {seat + 1}"
