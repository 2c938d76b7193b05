"""Brings a match back in mid-action, by running the inputs since its latest checkpoint again."""

import msgspec

from lotcast.engine import inputs
from lotcast.engine.game import GameType
from lotcast.engine.match import Match
from lotcast.engine.outbox import encode
from lotcast.engine.records import Input, Output, Progress, Setup

RESTARTED = {"type": "restarted", "text": "The rules were updated, so this action starts again."}
UPDATED = {
    "type": "updated",
    "text": "The rules or scripts were updated, and may work differently from now on.",
}


def progress_of(match: Match) -> bytes:
    table, outbox, faults = match.table, match.outbox, match.faults
    progress = Progress(
        match.kind.version,
        match.saved_table,
        match.inputs,
        outbox.digest,
        table.counters,
        table.absent,
        outbox.seqs,
        faults.counts,
        sorted(table.disabled),
        faults.stalled,
        match.result,
    )
    return encode(progress)


def resume(
    kind: GameType, setup: Setup, state: bytes, progress: bytes, *, upgraded: bool = False
) -> tuple[Match, Output | None]:
    """If the inputs now give other output than was shown, the action starts again and the table is told."""
    saved, match = msgspec.json.decode(progress, type=Progress), Match(kind, setup)
    table, then = match.table, saved.table
    table.now, table.counters, table.absent = then.now, dict(then.counters), then.absent
    _restore_faults(match, saved)
    match.game = kind.load(table, state, saved.version)
    same = _replay(match, saved)
    if saved.result is not None:
        match.end(saved.result)
        match.outbox.seqs, match.outbox.waiting = saved.seqs, []
        return match, None
    if same:
        return match, inputs.refresh(match, UPDATED) if upgraded or saved.version != kind.version else None
    table.counters, table.absent = saved.counters, saved.absent
    match.outbox.seqs, match.result = saved.seqs, None
    _restore_faults(match, saved)
    match.go_back(state, RESTARTED, saved.version)
    match.forfeit_again(then)
    match.run()
    return match, match.flush()


def _restore_faults(match: Match, saved: Progress) -> None:
    match.table.disabled = frozenset(saved.disabled)
    match.faults.counts, match.faults.stalled = dict(saved.faults), saved.stalled


def _replay(match: Match, saved: Progress) -> bool:
    """Whether all came out as it did before."""
    match.run()
    match.flush()
    match.outbox.seqs = match.saved_table.seqs = saved.table.seqs
    try:
        for received in saved.inputs:
            _repeat(match, received)
    except Exception:
        return False
    replayed = (match.outbox.digest, match.table.counters, match.outbox.seqs, match.result)
    return replayed == (saved.digest, saved.counters, saved.seqs, saved.result)


def _repeat(match: Match, received: Input) -> None:
    match received:
        case Input("answer", int(seat), now, given):
            inputs.answer(match, match.prompts[seat], given, now)
        case Input("forfeit", int(seat), now, reason):
            inputs.forfeit(match, seat, reason, now)
        case Input("command", seat, _, (name, arguments)):
            inputs.command(match, received, inputs.read_command(match, seat, name, arguments))
        case Input("refresh", value=notice):
            inputs.refresh(match, notice)
        case Input("reprompt"):
            inputs.reprompt(match)
        case _:
            raise ValueError(f"{received.kind} cannot be run again.")
