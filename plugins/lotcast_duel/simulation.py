"""Plays whole games between bots, with no server."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from random import Random
from time import process_time
from typing import Literal

from lotcast import Bot
from lotcast.testing import Runner, Setup, derive_seeds
from lotcast_bots.api import bot_answer
from lotcast_duel.audit import Auditor, Broken
from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.random import random_deck
from lotcast_duel.game_type import DuelType
from lotcast_protocol.errors import Refused

MAX_DECISIONS = 20_000


@dataclass(frozen=True)
class Plan:
    """Decks are drawn from `decks` or, if there are none, built from `sets` around one of `including`."""

    decks: Sequence[Deck] = ()
    sets: Collection[str] | None = None
    including: Sequence[str] = ()
    bots: Sequence[str] = ("random", "random")
    audit: int = 0
    """Check the invariants after every so many inputs, or never."""
    pairing: Literal["random", "mirror", "given"] = "random"
    """`mirror` gives every bot the same deck, and `given` gives each the one at its own position."""
    format: str = "all"
    """Whose rules of play apply. The decks are not checked."""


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
    decks: Sequence[Deck] = ()
    """In the same order."""


def play(kind: DuelType, plan: Plan, seed: int) -> Outcome:
    """One game, which depends on nothing but the plan and its seed."""
    rng, seats = Random(seed), range(len(plan.bots))
    decks = plan.decks if plan.pairing == "given" else [_deck(kind, plan, rng) for _ in seats]
    outcome = Outcome(seed, decks=[decks[0] for _ in seats] if plan.pairing == "mirror" else decks)
    sitting = rng.sample(seats, len(seats))
    bots: list[Bot] = [kind.bots[plan.bots[at]] for at in sitting]
    names = [f"Player {seat + 1}" for seat in seats]
    setup = Setup(
        "simulation", names, derive_seeds(str(seed), len(seats)), [(), *((seat,) for seat in seats)]
    )
    digest, began = sha256(), process_time()
    runner, output = Runner.start(kind, setup, {"format": plan.format}, [outcome.decks[at] for at in sitting])
    auditor = Auditor(runner, plan.audit) if plan.audit else None
    try:
        while True:
            digest.update(b"".join(filter(None, output.frames)))
            outcome.errors += output.faults
            if auditor:
                auditor.check(output)
            if not (prompts := runner.prompts) and runner.result is not None:
                break
            if not prompts or outcome.decisions >= MAX_DECISIONS:
                raise Broken("The game is stuck.")
            seat, prompt = next(iter(prompts.items()))
            output = runner.answer(seat, prompt.id, bot_answer(bots[seat], runner, seat, rng))
            outcome.decisions += 1
        outcome.finished, outcome.winners = True, [sitting[seat] for seat in runner.result.winners]
    except (Broken, Refused) as error:
        outcome.errors.append(error)
    outcome.actions = runner.table.counters.get("actions", 0)
    runner.release()
    outcome.cpu_seconds, outcome.digest = process_time() - began, digest.digest()
    return outcome


def _deck(kind: DuelType, plan: Plan, rng: Random) -> Deck:
    if plan.decks:
        return rng.choice(plan.decks)
    return random_deck(
        rng, kind.library, plan.sets, including=rng.sample(plan.including, min(1, len(plan.including)))
    )
