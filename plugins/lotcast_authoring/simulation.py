"""Plays one whole game between bots, with no server."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from random import Random
from time import process_time
from typing import Any

from lotcast import Bot, GameType, random_bot
from lotcast.testing import Output, Runner
from lotcast_authoring.audit import Auditor, Broken
from lotcast_authoring.moves import Documents, Move, start
from lotcast_authoring.random_commands import random_command
from lotcast_authoring.secrecy import SecrecyAuditor
from lotcast_bots.api import bot_answer
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.prompts import Prompt

MAX_DECISIONS = 20_000
COMMANDS_TRIED = 60
"""In a room that only takes commands, and so need never end."""
COMMAND_SHARE = 0.2
"""In a game that has both prompts and commands."""


@dataclass
class Outcome:
    """How one simulated game went."""

    seed: int
    finished: bool = False
    errors: list[Exception] = field(default_factory=list)
    actions: int = 0
    decisions: int = 0
    cpu_seconds: float = 0
    digest: bytes = b""
    winners: list[int] = field(default_factory=list)
    """By position in the plan's bots."""
    entries: Sequence[Any] = ()
    """What each bot brought, in the same order."""
    commands: Counter[str] = field(default_factory=Counter)
    """How many of each were accepted."""


@dataclass(frozen=True, kw_only=True)
class Plan:
    """How games are set up. It is sent to other processes. A game may subclass it."""

    bots: Sequence[str] = ("random", "random")
    audit: int = 0
    """Check the invariants after every so many inputs, or never."""
    options: Mapping[str, Any] = field(default_factory=dict)
    entries: Sequence[Any] = (None,)
    """Each bot brings one of these, drawn at random."""
    rotating: bool = False
    """Whether the bots move one seat along with each seed. Otherwise they sit at random."""
    concede_after: int | None = None
    """A random seat concedes after so many decisions."""
    caster: bool = False
    """Whether to add the audience that sees every seat's secrets."""

    def draw(self, kind: GameType, rng: Random) -> tuple[Mapping[str, Any], Sequence[Any]]:
        """One game's checked options, and a checked entry for each bot."""
        options = kind.check_options(self.options)
        return options, [kind.check_entry(rng.choice(self.entries), options) for _ in self.bots]

    def auditor(self, runner: Runner) -> Auditor:
        return SecrecyAuditor(runner, self.audit)

    def tally(self, outcome: Outcome) -> Counter[Any]:
        """What this game adds to the counts that `report` is given."""
        return Counter()

    def report(self, counts: Counter[Any]) -> tuple[dict[str, Any], list[str]]:
        """More keys for `lotcast simulate --json`, and more lines for its text."""
        return {}, []


def play(
    kind: GameType, plan: Plan, seed: int, auditor: Callable[[Runner], Auditor] | None = None
) -> Outcome:
    """One game, which depends on nothing but the plan and its seed. `auditor` replaces the plan's."""
    rng, seats = Random(seed), range(len(plan.bots))
    options, entries = plan.draw(kind, rng)
    outcome, known = Outcome(seed, entries=entries), bots_of(kind)
    sitting = (
        [(seat + seed) % len(seats) for seat in seats] if plan.rotating else rng.sample(seats, len(seats))
    )
    # The checks' messages speak of seats, and quote events that hold these names.
    bots, names = [known[plan.bots[at]] for at in sitting], [f"Seat {seat}" for seat in seats]
    digest, began, runner = sha256(), process_time(), None
    documents: Documents = {}

    def take(output: Output, move: Move | None) -> None:
        digest.update(b"".join(filter(None, output.frames)))
        outcome.errors += output.faults
        if checker and not outcome.errors:
            checker.check(output, move)
        if output.writes:
            documents.update(output.writes)

    try:
        runner, output, moves = start(
            kind, names, options, [entries[at] for at in sitting], seed, plan.caster
        )
        checker = (auditor or plan.auditor)(runner) if plan.audit else None
        take(output, None)
        for move in moves:
            if not (admitted := _try(move, runner, documents)):
                break
            take(admitted, move)
        stepping, commands, tries = runner.game.stepping, kind.commands, 0
        while runner.result is None and (stepping or (commands and tries < COMMANDS_TRIED)):
            if not stepping and len(runner.table.absent) == len(runner.table.names):
                break
            if commands and (not stepping or rng.random() < COMMAND_SHARE):
                tries += 1
                if commanded := _try(move := random_command(runner, rng), runner, documents):
                    outcome.commands[move.value[0]] += 1
                    take(commanded, move)
            elif outcome.decisions == plan.concede_after and not runner.table.absent:
                take((move := Move("forfeit", rng.choice(seats))).make(runner, documents), move)
            else:
                seat, prompt = next(iter(runner.prompts.items()))
                if outcome.decisions >= MAX_DECISIONS:
                    raise stuck(prompt)
                answer = bot_answer(bots[seat], runner, seat, rng)
                take(
                    runner.answer(seat, prompt.id, answer), Move("answer", seat, answer) if checker else None
                )
                outcome.decisions += 1
        outcome.finished = True
        outcome.winners = [sitting[seat] for seat in runner.result.winners] if runner.result else []
    except Exception as error:  # Any of a game's or a bot's code may raise.
        outcome.errors.append(error)
    if runner:
        outcome.actions = runner.table.counters.get("actions", outcome.decisions + outcome.commands.total())
        runner.release()
    outcome.cpu_seconds, outcome.digest = process_time() - began, digest.digest()
    return outcome


def bots_of(kind: GameType) -> dict[str, Bot]:
    """Any game can be played at random, even one that offers its players no bot."""
    return {"random": random_bot, **kind.bots}


def stuck(prompt: Prompt) -> Broken:
    return Broken(f"The game is stuck: after {MAX_DECISIONS} answers it still asks {prompt.text!r}.")


def _try(move: Move, runner: Runner, documents: Documents) -> Output | None:
    """A made-up command or a newcomer may well be refused, but must not fail."""
    try:
        return move.make(runner, documents)
    except Refused as refusal:
        if refusal.code == Code.FAULT:
            raise Broken(f"This {move.kind} for seat {move.seat} failed: {move.value}") from refusal.__cause__
        return None
