"""`lotcast verify`: checks a replay's dice against the server's commitments, with no rules."""

from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from lotcast.options import JsonOption, print_json
from lotcast.testing import draw, mix
from lotcast_protocol.replays import Replay

commands = typer.Typer()


class Verdict(msgspec.Struct):
    verified: bool
    problems: list[str]
    rolls: int = 0
    commitment: str | None = None
    digest: str | None = None


@commands.command()
def verify(
    file: Annotated[Path, typer.Argument(metavar="REPLAY", help="A replay file.")], json: JsonOption = False
) -> None:
    """Check a replay's dice. Exits with 0 if they verify, 1 if not and 2 if the file is unreadable."""
    try:
        verdict = check(msgspec.json.decode(file.read_bytes(), type=Replay))
        status = 0 if verdict.verified else 1
    except (OSError, ValueError, RecursionError) as error:
        verdict, status = Verdict(False, [f"This is not a replay that can be read: {error}"]), 2
    if json:
        print_json(verdict)
    elif verdict.verified:
        typer.echo(f"All {verdict.rolls} rolls follow from the committed seed, and none is missing.")
        typer.echo(f"Commitment: {verdict.commitment}\nDigest:     {verdict.digest}")
    else:
        typer.echo("\n- ".join(["The replay does not verify:", *verdict.problems]))
    raise typer.Exit(status)


def check(replay: Replay) -> Verdict:
    problems = [*_commitment_problems(replay), *_update_problems(replay), *_roll_problems(replay)]
    if replay.digest != replay.fingerprint():
        problems.append("The file has been changed since the server wrote it.")
    rolls = sum(len(update.rolls) for update in replay.updates)
    return Verdict(not problems, problems, rolls, next(iter(replay.info.commitments), None), replay.digest)


def _commitment_problems(replay: Replay) -> Iterator[str]:
    if len(replay.secrets) != len(replay.info.commitments):
        yield "There is not one secret for each commitment."
    for at, (secret, commitment) in enumerate(zip(replay.secrets, replay.info.commitments, strict=False)):
        if secret is not None and sha256(bytes.fromhex(secret)).hexdigest() != commitment:
            whose = f"seat {at - 1}" if at else "the dice"
            yield f"The secret for {whose} is not the one that the server committed to."


def _update_problems(replay: Replay) -> Iterator[str]:
    yield from _gaps("Update", [update.seq for update in replay.updates])
    if not replay.updates or replay.updates[-1].result is None:
        yield "The replay stops before the end of the match."


def _roll_problems(replay: Replay) -> Iterator[str]:
    if not replay.secrets or replay.secrets[0] is None:
        yield "The secret for the dice is missing."
        return
    seed = mix(bytes.fromhex(replay.secrets[0]), replay.randomness)
    rolls = [roll for update in replay.updates for roll in update.rolls]
    yield from _gaps("Roll", [counter for counter, _, _ in rolls])
    for counter, size, result in rolls:
        if size < 1 or not 0 < counter < 2**64 or draw(seed, counter, size) != result:
            yield f"Roll {counter} does not follow from the seed."


def _gaps(what: str, numbers: list[int]) -> Iterator[str]:
    for before, number in zip([0, *numbers], numbers, strict=False):
        if number != before + 1:
            yield f"{what} {number} stands where {before + 1} should."
