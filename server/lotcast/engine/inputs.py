"""What each kind of input does to a match. Live play and recovery both come through here."""

from typing import Any

from lotcast.engine.arguments import checked
from lotcast.engine.match import ASKED, DECLARING, SHOWN, Match
from lotcast.engine.records import Input, Output, Setup
from lotcast.engine.table import GameOver, placed
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.prompts import Prompt
from lotcast_protocol.updates import Narration, Result


def answer(match: Match, prompt: Prompt, given: Any, now: float) -> Output:
    given = prompt.check(given)
    # A copy, since the rules may use up the list that they are given.
    match.take(Input("answer", prompt.seat, now, given.copy() if type(given) is list else given))
    match.give(prompt.seat, given)
    return match.flush(prompt)


def forfeit(match: Match, seat: int, reason: str, now: float) -> Output:
    _break_in(match, Input("forfeit", seat, now, reason))
    match.table.dismiss(seat, reason)
    match.forfeit(seat, reason)
    if seat in match.prompts:
        match.give(seat, match.prompts[seat].default)
    return _settle(match)


def abandon(match: Match, reason: str, now: float) -> Output:
    _break_in(match, Input("abandon", None, now, reason))
    match.end(Result([], reason))
    return match.flush()


def read_command(match: Match, seat: int | None, name: str, arguments: Any) -> Any:
    known = match.kind.letters if seat is None else match.kind.commands
    if name not in known:
        raise Refused(Code.NOT_FOUND, f"{match.kind.title} has no such command.")
    return checked(arguments, known[name])


def command(match: Match, received: Input, typed: Any) -> Output:
    _break_in(match, received)
    try:
        match.game.command(received.seat, typed).send(None)
        raise RuntimeError("A command may not prompt.")
    except StopIteration:
        pass
    except GameOver as over:
        match.end(over.result)
    return _settle(match)


def admit(
    match: Match, seat: int, name: str, seed: bytes, entry: Any, now: float, most: int | None
) -> Output:
    table, outbox, old = match.table, match.outbox, match.outbox.setup
    _break_in(match, Input("admit", seat, now))
    table.fill_seat(seat, name, seed)
    seeds, audiences = placed(old.seeds, seat + 1, seed), placed(old.audiences, seat + 1, (seat,))
    outbox.setup = Setup(old.room, list(table.names), seeds, audiences)
    outbox.seqs = [*outbox.seqs, 0][: len(audiences)]
    match.game.admit(seat, entry)
    table.code = None
    if most is not None and len(table.names) - len(table.absent) > most:
        raise Refused(Code.FULL, "Every seat is taken.")
    return _settle(match)


def refresh(match: Match, notice: Narration | None) -> Output:
    """Send the whole view again, and say why. An action that could be cancelled still can."""
    match.take(Input("refresh", None, match.table.now, notice))
    match.outbox.resend, stage = True, match.stage
    output = match.flush(notice=notice)
    output.state = match.state
    if match.stage is SHOWN and stage is not SHOWN:
        match.stage = ASKED
    return output


def reprompt(match: Match) -> None:
    """Send the open prompts with the next output, whatever else it holds."""
    match.take(Input("reprompt", None, match.table.now))
    match.outbox.prompted.clear()


def _break_in(match: Match, received: Input) -> None:
    """Begin an input that answers no prompt."""
    if match.stage is DECLARING:
        # Showing the input's effect would show the private declaration with it.
        match.withdraw()
        match.mark_asked()
        reprompt(match)
    match.take(received)
    match.table.declaring, match.stage = None, SHOWN


def _settle(match: Match) -> Output:
    if not match.game.stepping and match.result is None:
        match.checkpoint()
    elif match.table.reopen:
        match.table.reopen = False
        match.close_action()
        match.run()
    return match.flush()
