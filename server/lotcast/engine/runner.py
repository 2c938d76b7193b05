"""Drives one game: checks an input, hands it to the match, and gives back what each audience learns."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Self

from lotcast.engine import inputs, recovery
from lotcast.engine.game import Audience, Game, GameType
from lotcast.engine.match import Match
from lotcast.engine.outbox import encode
from lotcast.engine.records import Input, Output, SavedTable, Setup
from lotcast.engine.table import Table
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.prompts import Prompt
from lotcast_protocol.updates import Narration, Result, Snapshot


class Runner:
    """Every method that takes an input either raises `Refused` and changes nothing, or returns `Output`."""

    def __init__(self, match: Match) -> None:
        self.kind = match.kind
        self._match = match

    @classmethod
    def start(
        cls,
        kind: GameType,
        setup: Setup,
        options: Mapping[str, Any],
        entries: Sequence[Any],
        now: float = 0.0,
    ) -> tuple[Self, Output]:
        """Begin a game. Its first update replaces the whole view."""
        match = Match(kind, setup)
        match.table.now = now
        match.game = kind.start(match.table, options, entries)
        match.run()
        return cls(match), match.flush()

    @classmethod
    def resume(
        cls, kind: GameType, setup: Setup, state: bytes, progress: bytes, *, upgraded: bool = False
    ) -> tuple[Self, Output | None]:
        """Run the open action again. There is output if plugins were `upgraded` or the action restarts."""
        match, output = recovery.resume(kind, setup, state, progress, upgraded=upgraded)
        return cls(match), output

    @property
    def setup(self) -> Setup:
        return self._match.outbox.setup

    @property
    def game(self) -> Game:
        return self._match.game

    @property
    def table(self) -> Table:
        return self._match.table

    @property
    def prompts(self) -> Mapping[int, Prompt]:
        """The open prompts, by seat."""
        return self._match.prompts

    @property
    def result(self) -> Result | None:
        return self._match.result

    @property
    def stalled(self) -> bool:
        """Whether the players are voting on an ability that keeps failing."""
        return self._match.faults.stalled is not None

    @property
    def seqs(self) -> list[int]:
        """The number of each audience's latest update."""
        return self._match.outbox.seqs

    @property
    def state(self) -> bytes:
        """The game as saved at the latest checkpoint."""
        return self._match.state

    @property
    def saved_table(self) -> SavedTable:
        """The table at that checkpoint."""
        return self._match.saved_table

    @property
    def inputs(self) -> Sequence[Input]:
        """What the game has taken in since that checkpoint."""
        return self._match.inputs

    def progress(self) -> bytes:
        """To be stored with each output, beside the latest `Output.state`. It holds secrets."""
        return recovery.progress_of(self._match)

    def snapshot(self, audience: Audience) -> bytes:
        """The encoded `Snapshot` that a newcomer to the audience starts from."""
        seq, waiting = self.seqs[self.setup.audiences.index(audience)], self._match.outbox.waiting
        prompt = self.prompts.get(audience[0]) if len(audience) == 1 else None
        return encode(Snapshot(self.setup.room, seq, self.game.shown(audience), waiting, prompt, self.result))

    def answer(self, seat: int, prompt_id: int, answer: Any, now: float = 0.0) -> Output:
        """Answer a seat's open prompt."""
        return inputs.answer(self._match, self._open_prompt(seat, prompt_id), answer, now)

    def cancel(self, seat: int, prompt_id: int, now: float = 0.0) -> Output:
        """Take back an action that is still being declared. Other audiences see nothing."""
        if not (prompt := self._open_prompt(seat, prompt_id)).cancellable:
            raise Refused(Code.ILLEGAL, "This action can no longer be cancelled.")
        self._match.withdraw()
        self.table.now = now
        return self._match.flush(prompt)

    def forfeit(self, seat: int, reason: str, now: float = 0.0) -> Output:
        """Take a seat out of the game for good."""
        with self._all_or_nothing(seat):
            return inputs.forfeit(self._match, seat, reason, now)

    def abandon(self, reason: str, now: float = 0.0) -> Output:
        """End the game with no result."""
        with self._all_or_nothing():
            return inputs.abandon(self._match, reason, now)

    def command(self, seat: int | None, name: str, arguments: Any, now: float = 0.0) -> Output:
        """Run a typed command. With no seat, it is one of the game's `letters`."""
        typed = self._read_command(seat, name, arguments)
        with self._all_or_nothing(seat):
            return inputs.command(self._match, Input("command", seat, now, (name, arguments)), typed)

    def needs(self, seat: int | None, name: str, arguments: Any) -> list[tuple[str, str]]:
        """The documents to put in `table.loaded` before that command runs."""
        return list(self.game.needs(seat, self._read_command(seat, name, arguments)))

    def admit(
        self,
        name: str,
        seed: bytes,
        entry: Any,
        now: float = 0.0,
        code: str | None = None,
        most: int | None = None,
        seat: int | None = None,
    ) -> Output:
        """Give a newcomer an absent `seat`, or a new one, in a room that only takes commands."""
        if self.game.stepping:
            raise Refused(Code.FULL, "The game has begun.")
        with self._all_or_nothing():
            self.table.code = code
            seat = len(self.table.names) if seat is None else seat
            return inputs.admit(self._match, seat, name, seed, entry, now, most)

    def rewind(self, state: bytes, notice: Narration, now: float = 0.0, version: int | None = None) -> Output:
        """Go back to an `Output.state` since the latest forfeit. Numbers and random streams move on."""
        with self._all_or_nothing():
            self.table.now = now
            self._match.go_back(state, notice, version)
            self._match.run()
            return self._match.flush()

    def release(self) -> None:
        """Free the game's memory at once. The runner is of no use afterwards."""
        self._match.close_action()
        self.game.release()

    @contextmanager
    def _all_or_nothing(self, seat: int | None = None) -> Iterator[None]:
        """If the block fails, a match recovered from just before it takes this one's place."""
        self._require_present(seat)
        before = self.setup, self.state, self.progress()
        try:
            yield
        except Exception as error:
            self._match, _ = recovery.resume(self.kind, *before)
            if isinstance(error, Refused):
                raise
            raise Refused(Code.FAULT, "That failed, and changed nothing.") from error

    def _read_command(self, seat: int | None, name: str, arguments: Any) -> Any:
        self._require_present(seat)
        return inputs.read_command(self._match, seat, name, arguments)

    def _require_present(self, seat: int | None) -> None:
        if self.result is not None:
            raise Refused(Code.FINISHED, "The game is over.")
        if seat in self.table.absent:
            raise Refused(Code.ILLEGAL, "That seat has already left the game.")

    def _open_prompt(self, seat: int, prompt_id: int) -> Prompt:
        prompt = self._match.prompts.get(seat)
        if prompt is not None and prompt.id == prompt_id:
            return prompt
        self._require_present(None)
        if 0 < prompt_id <= self.table.counters.get(f"prompt{seat}", 0):
            raise Refused(Code.LATE, "That prompt has been answered or withdrawn.")
        raise Refused(Code.OUT_OF_TURN, "You have not been asked that.")
