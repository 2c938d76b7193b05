"""`lotcast verify`: checks a replay's dice against the server's commitments, with no rules."""

from collections.abc import Callable, Iterator
from hashlib import sha256
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from lotcast import Plugins
from lotcast.testing import draw, mix
from lotcast_ops.options import JsonOption, print_json
from lotcast_protocol.replays import Faces, Replay
from lotcast_protocol.text import cleaned

FaceCheck = Callable[[Replay], Faces]


class Verdict(msgspec.Struct):
    """What `verify` finds. `faces` counts the rolls that were compared with their dice's printed sides."""

    verified: bool
    problems: list[str]
    rolls: int = 0
    commitment: str | None = None
    digest: str | None = None
    faces: int = 0
    changed: list[str] = []


def command(plugins: Plugins) -> typer.Typer:
    commands = typer.Typer()

    @commands.command()
    def verify(
        file: Annotated[Path, typer.Argument(metavar="REPLAY", help="A replay file.")],
        commitment: Annotated[
            str | None, typer.Option(metavar="HEX", help="The one that was shown before the match.")
        ] = None,
        json: JsonOption = False,
    ) -> None:
        """Check a replay's dice. Exits with 0 if they verify, 1 if not and 2 if the file is unreadable."""
        face_checks = dict(pair for _, pair in plugins.collect("tables_face_checks"))
        try:
            replay = msgspec.json.decode(file.read_bytes(), type=Replay)
            verdict = check(replay, face_checks.get(replay.info.game), commitment)
            status = 0 if verdict.verified else 1
        except (OSError, ValueError, RecursionError) as error:
            verdict, status = Verdict(False, [f"This is not a replay that can be read: {error}"]), 2
        if json:
            print_json(verdict)
        else:
            typer.echo("\n".join(map(cleaned, _report(verdict))))
        raise typer.Exit(status)

    return commands


def check(replay: Replay, face_check: FaceCheck | None = None, commitment: str | None = None) -> Verdict:
    faces, committed = _faces(replay, face_check), next(iter(replay.info.commitments), None)
    problems = [
        *_commitment_problems(replay),
        *_update_problems(replay),
        *_roll_problems(replay),
        *faces.problems,
    ]
    if commitment is not None and commitment.lower() != committed:
        problems.append("The replay's commitment is not the one that was shown before the match.")
    if replay.digest != replay.fingerprint():
        problems.append("The file has been changed since the server wrote it.")
    rolls = sum(len(update.rolls) for update in replay.updates)
    return Verdict(not problems, problems, rolls, committed, replay.digest, faces.checked, faces.changed)


def _report(verdict: Verdict) -> Iterator[str]:
    if not verdict.verified:
        yield "The replay does not verify:"
        yield from (f"- {each}" for each in verdict.problems)
        return
    yield f"All {verdict.rolls} rolls follow from the committed seed, and none is missing."
    yield f"{verdict.faces} of them were compared with the printed sides of their dice."
    if verdict.changed:
        yield "A card's effect can change what a side counts as. See that one did here:"
        yield from (f"- {each}" for each in verdict.changed)
    yield f"Commitment: {verdict.commitment}"
    yield f"Digest:     {verdict.digest}"


def _faces(replay: Replay, face_check: FaceCheck | None) -> Faces:
    try:
        return face_check(replay) if face_check else Faces()
    except (LookupError, TypeError, ValueError, AttributeError):  # Views and events can be any JSON.
        return Faces(problems=["The updates do not fit the game's view, events and printed data."])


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
