"""What a runner is set up with, gives back, and needs in order to resume."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct, field

from lotcast.engine.game import Audience
from lotcast_protocol.updates import Result


class Setup(Struct):
    """Who plays a game, who watches it, and its seeds."""

    room: str
    names: list[str]
    seeds: list[bytes]
    """The dice's seed, then one a seat."""
    audiences: list[Audience]


InputKind = Literal[
    "answer", "cancel", "command", "forfeit", "abandon", "admit", "rewind", "refresh", "reprompt", "letter",
    "create", "join", "ready", "leave", "close", "restore", "call", "alarm", "attendance", "amend",
]  # fmt: skip


class Input(Struct, array_like=True):
    """Something that a room or its game took in, as the journal keeps it."""

    kind: InputKind
    seat: int | None
    now: float
    value: Any = None


class SavedTable(Struct, array_like=True):
    """The table at a checkpoint: as the open action found it."""

    now: float
    counters: dict[str, int]
    absent: Mapping[int, str]
    seqs: list[int]
    """The update numbers once the action's first prompts had gone out."""


class Progress(Struct):
    """With the latest saved state, all that is needed to bring a game back in mid-action."""

    version: int
    table: SavedTable = field(name="opening")
    inputs: list[Input]
    digest: int
    """Of the open action's output, to tell whether running it again gives the same."""
    counters: dict[str, int]
    absent: Mapping[int, str]
    seqs: list[int]
    faults: dict[str, int]
    disabled: list[str]
    stalled: tuple[str, str] | None
    result: Result | None


class Output(Struct):
    """What came of one input."""

    frames: list[bytes | None]
    """An encoded `Update` for each of the setup's audiences that has anything to learn."""
    state: bytes | None
    """The state at the latest checkpoint, if this input crossed one."""
    rolls: list[tuple[int, int, int]]
    """The counter, range and result of each public roll."""
    letters: list[tuple[str, Any]]
    revealed: bool
    faults: list[Exception]
    rewound: bool
    """The game went back to an earlier checkpoint, and what came after it is void."""
    writes: dict[tuple[str, str], bytes | None] = {}
    observing: list[tuple[str, int, str]] = []
    renew_code: bool = False
    listed: bool | None = None
