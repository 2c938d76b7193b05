"""Turns a match, at one seat's prompt, into games in which all that the seat has not seen is dealt afresh."""

from collections.abc import Sequence
from random import Random
from typing import Any, Self

import msgspec
from msgspec.structs import replace

from lotcast import GameType
from lotcast.testing import Input, Runner, SavedTable, Setup
from lotcast_bots.imagined import ImaginedGame, ImaginedTable, Luck, Unimaginable
from lotcast_protocol.prompts import Prompt


class Moment(msgspec.Struct):
    """A match at one prompt, to send to a worker process. It holds every secret, so no bot is given it."""

    kind: GameType
    setup: Setup
    state: bytes
    table: SavedTable
    disabled: frozenset[str]
    inputs: list[Input]
    prompt: Prompt

    @classmethod
    def of(cls, runner: Runner, seat: int) -> Self:
        """At that seat's open prompt."""
        checkpoint = runner.state, runner.saved_table, runner.table.disabled
        return cls(runner.kind, runner.setup, *checkpoint, list(runner.inputs), runner.prompts[seat])


class Imagination:
    """Deals games that one seat could not tell from its match, each waiting at that seat's prompt."""

    def __init__(self, moment: Moment, rng: Random) -> None:
        self.prompt = moment.prompt
        self._moment = moment
        self._asked = replace(moment.prompt, id=0, cancellable=False)
        self._seed = rng.getrandbits(64)
        self._luck = Luck(Random(rng.getrandbits(64)))
        try:
            with self._load() as trial:
                self._repeat(trial)
                table = trial.table
                self._untouched = not (moment.inputs or table.events or table.rolls or table.revealed)
                self._redeal(trial, 0)
        except NotImplementedError:
            raise Unimaginable(f"{moment.kind.title} cannot deal its secrets afresh.") from None

    def deal(self, number: int) -> ImaginedGame:
        """A new game. Those with one number have the same hidden things and the same luck."""
        if self._untouched:
            # Dealing first lets the other seats be asked afresh, if they are asked at the same time.
            self._redeal(imagined := self._load(), number)
            imagined.begin()
            if self._asked in imagined.prompts:
                return imagined
            imagined.close()
        self._repeat(imagined := self._load())
        self._redeal(imagined, number)
        # What the others are being asked was worded from their real secrets.
        seat = self.prompt.seat
        imagined.settled = {each.seat: each.default for each in imagined.prompts if each.seat != seat}
        return imagined

    def _load(self) -> ImaginedGame:
        moment = self._moment
        table, then = ImaginedTable(moment.setup.names, moment.setup.seeds), moment.table
        table.room, table.disabled = moment.setup.room, moment.disabled
        table.now, table.counters, table.absent = then.now, dict(then.counters), then.absent
        return ImaginedGame(moment.kind.load(table, moment.state, moment.kind.version), table)

    def _redeal(self, imagined: ImaginedGame, number: int) -> None:
        rng = Random(self._seed + number)
        imagined.table.forget(self._luck, number, rng)
        imagined.game.redeal(self.prompt.seat, rng)
        imagined.answers = 0

    def _repeat(self, imagined: ImaginedGame) -> None:
        """Run the open action as it really went. Answers to the prompts that are still open are dropped."""
        table, given = imagined.table, dict[int, Any]()
        imagined.begin()
        _send_if_complete(imagined, given)
        for received in self._moment.inputs:
            table.now = received.now
            if received.kind == "answer" and received.seat is not None:
                given[received.seat] = (
                    received.value.copy() if type(received.value) is list else received.value
                )
            elif received.kind in ("forfeit", "command"):
                self._break_in(imagined, received)
            _send_if_complete(imagined, given)
        if self._asked not in imagined.prompts:
            raise Unimaginable("The open action does not lead to this prompt again.")

    def _break_in(self, imagined: ImaginedGame, received: Input) -> None:
        table, kind, seat = imagined.table, self._moment.kind, received.seat
        table.declaring, imagined.can_cancel = None, False
        if received.kind == "forfeit" and seat is not None:
            table.dismiss(seat, received.value)
            imagined.game.forfeit(seat, received.value)
        else:
            name, arguments = received.value
            command = msgspec.convert(arguments, (kind.letters if seat is None else kind.commands)[name])
            for _ in imagined.game.command(seat, command).__await__():
                raise Unimaginable("A command may not prompt.")


def _send_if_complete(imagined: ImaginedGame, given: dict[int, Any]) -> None:
    def complete(prompts: Sequence[Prompt]) -> bool:
        return all(each.seat in given or each.seat in imagined.table.absent for each in prompts)

    while imagined.prompts and complete(imagined.prompts):
        imagined.send([given.pop(each.seat, each.default) for each in imagined.prompts])


def play_at_random(imagination: Imagination, games: int, rng: Random) -> int:
    """Play that many deals to their end under random answers. Gives the number of answers."""
    answers = 0
    for number in range(games):
        with imagination.deal(number) as imagined:
            imagined.play_out(lambda prompt: prompt.random(rng))
            answers += imagined.answers
    return answers
