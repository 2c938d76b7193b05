"""Keeps what a match's dice were promised to be, to hold its replay to later."""

from hashlib import sha256
from pathlib import Path

import msgspec
import platformdirs

from lotcast_protocol.replays import Replay


class Kept(msgspec.Struct):
    """What the server committed to, and then what the players on this machine added."""

    commitments: list[str]
    randomness: list[str] = []


def keep(room: str, commitments: list[str]) -> Kept:
    """The first that were seen stand."""
    if (kept := recall(room)) is None:
        _write(room, kept := Kept(commitments))
    return kept


def keep_randomness(room: str, randomness: str) -> None:
    if (kept := recall(room)) is not None:
        kept.randomness.append(randomness)
        _write(room, kept)


def recall(room: str) -> Kept | None:
    path = _path(room)
    return msgspec.json.decode(path.read_bytes(), type=Kept) if path.exists() else None


def problem(kept: Kept, replay: Replay) -> str | None:
    if replay.info.commitments != kept.commitments:
        return "The replay's commitment is not the one that you were shown before the match."
    if not set(kept.randomness) <= set(replay.randomness):
        return "The replay lacks the randomness that you added to the dice."
    return None


def _write(room: str, kept: Kept) -> None:
    path = _path(room)
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.write_bytes(msgspec.json.encode(kept))


def _path(room: str) -> Path:
    return platformdirs.user_state_path("lotcast") / "commitments" / sha256(room.encode()).hexdigest()
