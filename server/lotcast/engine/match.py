"""A game in progress. It runs from one prompt to the next, and can go back to its latest checkpoint."""

from collections.abc import Coroutine, Sequence
from enum import Enum, auto
from typing import Any

from lotcast.engine.faults import FaultPolicy
from lotcast.engine.game import Game, GameType
from lotcast.engine.outbox import Outbox
from lotcast.engine.queue import Runaway
from lotcast.engine.records import Input, Output, SavedTable, Setup
from lotcast.engine.table import GameOver, Table
from lotcast.engine.watchdog import watched
from lotcast_protocol.prompts import Prompt
from lotcast_protocol.updates import Narration, Result

MAX_UNPROMPTED_STEPS = 1_000


class Stage(Enum):
    """How much of the open action has been shown."""

    OPENED = auto()
    """Nothing. It began within the input in hand."""
    ASKED = auto()
    """Its first prompts."""
    DECLARING = auto()
    """The same, though a seat has answered. What that has done is held back, and the seat may cancel."""
    SHOWN = auto()
    """More, so it can no longer be cancelled."""


OPENED, ASKED, DECLARING, SHOWN = Stage


class Match:
    """All that a `Runner` knows. An action is a paused coroutine, so checkpoints lie between actions."""

    game: Game
    state: bytes
    """The game as saved at the latest checkpoint."""
    saved_table: SavedTable

    def __init__(self, kind: GameType, setup: Setup) -> None:
        self.kind = kind
        self.table = Table(setup.names, setup.seeds)
        self.table.room = setup.room
        self.outbox = Outbox(setup)
        self.faults = FaultPolicy()
        self.stage = ASKED
        self.inputs: list[Input] = []
        """What the open action has taken in."""
        self.prompts: dict[int, Prompt] = {}
        self.result: Result | None = None
        self._action: Coroutine[Sequence[Prompt], Any, None] | None = None
        self._answers: dict[int, Any] = {}
        self._published: tuple[bytes, SavedTable] | None = None
        """The latest checkpoint whose views are known to work."""
        self._finished = (0, 0)
        """How many unsent events and letters belong to actions that have finished."""
        self._errors: list[Exception] = []
        self._rewound = False

    def take(self, received: Input) -> None:
        self.inputs.append(received)
        self.table.now = received.now

    def give(self, seat: int, answer: Any) -> None:
        """Answer a seat's prompt. The action goes on once every prompt has its answer."""
        del self.prompts[seat]
        self._answers[seat] = answer
        if not self.prompts:
            self.run(list(self._answers.values()))

    def run(self, answers: list[Any] | None = None) -> None:
        """Run actions until one pauses for a player or the game ends. One that raises is taken back."""
        # A server watches its whole tasks. This is for games that are played without one.
        steps, outer, watched[0] = 0, watched[0], object()
        try:
            while self.result is None:
                try:
                    if self._action is None:
                        answers = None
                        self.checkpoint()
                        if not self.game.stepping:
                            break
                        if (steps := steps + 1) > MAX_UNPROMPTED_STEPS:
                            steps = 0
                            raise Runaway("The game goes on without asking anyone anything.")
                        self._action = self._vote() if self.faults.stalled else self.game.step()
                    self._ask(self._action.send(answers))
                    if self.prompts:
                        break
                    answers = list(self._answers.values())
                except StopIteration:
                    self._action = self.table.declaring = None
                except GameOver as over:
                    self.end(over.result)
                except Exception as error:
                    if self._published is None and self.stage is not OPENED:
                        raise
                    self._roll_back(error)
        finally:
            watched[0] = outer

    def checkpoint(self) -> None:
        """Save the game, and open the next action."""
        table = self.table
        self.state = self.game.save()
        self.saved_table = SavedTable(table.now, table.counters.copy(), table.absent, self.outbox.seqs)
        self.inputs, self.stage = [], OPENED
        self._finished = (len(table.events), len(table.letters))

    def end(self, result: Result) -> None:
        self.close_action()
        self.result = result

    def close_action(self) -> None:
        if self._action is not None:
            self._action.close()
        self._action = self.table.declaring = None
        self.prompts = {}

    def withdraw(self) -> None:
        """Return to the action's first prompt. Nothing since was shown, so its numbers can be used again."""
        table = self.table
        prompt_ids = {name: count for name, count in table.counters.items() if name.startswith("prompt")}
        table.counters, table.now = self.saved_table.counters | prompt_ids, self.saved_table.now
        self.close_action()
        table.letters = []
        self._replace_game(self.kind.load(table, self.state, self.kind.version))
        self.run()
        self.game.patches(self.outbox.setup.audiences)
        table.events, table.rolls, table.revealed = [], [], False

    def go_back(self, state: bytes, notice: Narration, version: int | None = None) -> None:
        """Load a saved state, and tell everyone why."""
        game = self.kind.load(self.table, state, version or self.kind.version)
        self.close_action()
        self._replace_game(game)
        self.table.events, self.table.letters = [(None, notice)], []
        self.outbox.resend = True
        # An action that began within this input has no earlier output to void.
        self._rewound |= self.stage is not OPENED

    def forfeit(self, seat: int, reason: str) -> None:
        try:
            self.game.forfeit(seat, reason)
        except GameOver as over:
            self.end(over.result)

    def forfeit_again(self, since: SavedTable) -> None:
        """Going back to the start of an action does not bring back those who left during it."""
        for seat, reason in self.table.absent.items():
            if seat not in since.absent and self.result is None:
                self.forfeit(seat, reason)

    def flush(self, answered: Prompt | None = None, notice: Narration | None = None) -> Output:
        """Take all that the input in hand has led to. A `notice` goes out even while the rest is held."""
        table = self.table
        try:
            patches = self.outbox.patches(self.game, held := self._held())
        except Exception as error:
            self._roll_back_unshown(error)
            patches = self.outbox.patches(self.game, held := self._held())
        told: list[tuple[int | None, Narration]] = [(None, notice)] if notice else []
        letters: list[tuple[str, Any]] = []
        if not held:
            told, table.events = told + table.events, []
        if table.letters:
            # The open action may yet start again, and would then send its letters twice.
            ended = len(table.letters) if self.result is not None else self._finished[1]
            letters, table.letters = table.letters[:ended], table.letters[ended:]
        frames = self.outbox.publish(patches, told, self.prompts, self.result, table.rolls, answered)
        output = Output(frames, None, table.rolls, letters, table.revealed, self._errors, self._rewound)
        table.rolls, table.revealed, self._errors, self._rewound = [], False, [], False
        if self.stage is OPENED:
            output.state = self.state
            self.mark_asked()
        else:
            self.outbox.extend_digest(frames)
            self.stage = DECLARING if held else SHOWN
        if not self.game.stepping or table.writes or table.observing:
            output.writes, table.writes, table.loaded = table.writes, {}, {}
            output.observing, table.observing = table.observing, []
            output.renew_code, table.renew_code = table.renew_code, False
            output.listed, table.listed = table.listed, None
        return output

    def mark_asked(self) -> None:
        """Note that the open action's first prompts are out. Recovery compares output from here."""
        self.outbox.restart_digest(self.prompts)
        self.saved_table.seqs = self.outbox.seqs
        self._published = (self.state, self.saved_table)
        self.stage, self._finished = ASKED, (0, 0)

    def _held(self) -> bool:
        return self.table.declaring is not None and self.stage is not OPENED

    def _roll_back_unshown(self, error: Exception) -> None:
        """A view that raises is a fault of all that has happened since views last worked."""
        if self._published is None or not self.game.stepping:
            raise error
        self.state, self.saved_table = self._published
        self.result, self.stage, self._finished = None, SHOWN, (0, 0)
        self._roll_back(error)
        self.run()

    def _ask(self, prompts: Sequence[Prompt]) -> None:
        """Open the prompts. An absent seat's default answer stands."""
        table = self.table
        answers = self._answers = {}
        for prompt in prompts:
            seat = prompt.seat
            answers[seat] = prompt.default
            if seat != table.declaring or self.stage is SHOWN:
                table.declaring = None
            if seat not in table.absent:
                prompt.id = table.count(f"prompt{seat}")
                self.prompts[seat] = prompt
        if table.declaring is not None and self._held():
            prompts[0].cancellable = True

    def _roll_back(self, error: Exception) -> None:
        self._errors.append(error)
        table = self.table
        events, letters = table.events[: self._finished[0]], table.letters[: self._finished[1]]
        self.go_back(self.state, self.faults.note(error))
        table.events[:0], table.letters = events, letters
        self.forfeit_again(self.saved_table)

    async def _vote(self) -> None:
        await self.faults.vote(self.table)
        self._replace_game(self.kind.load(self.table, self.state, self.kind.version))
        self.outbox.resend = True
        self.forfeit_again(self.saved_table)

    def _replace_game(self, game: Game) -> None:
        self.game.release()
        self.game = game
