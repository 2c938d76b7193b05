"""Numbers and encodes what each audience of a game learns."""

from collections.abc import Mapping, Sequence
from typing import Any
from zlib import crc32

import msgspec
from msgspec import Raw

from lotcast.engine.game import Audience, Game
from lotcast.engine.records import Setup
from lotcast_protocol.patches import Op
from lotcast_protocol.prompts import Prompt
from lotcast_protocol.updates import Narration, Result, Update

encode = msgspec.json.Encoder().encode

Patches = Sequence[list[Op] | None]
"""For each audience, its changes, or None if it is sent nothing any more."""


class Outbox:
    """What one game's audiences have been sent, and what they are owed besides its changes."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.seqs = [0] * len(setup.audiences)
        """Each audience counts its own updates, so that a gap betrays nothing. Replaced, never changed."""
        self.waiting: list[int] = []
        self.prompted: dict[int, int] = {}
        """The id of the prompt that each audience saw last."""
        self.resend = False
        """The game has been loaded again, so the next update holds the whole view."""
        self.digest = 0
        """Of the open action's output, to tell whether running it again gives the same."""
        self._latest: tuple[Prompt | None, bytes] = None, b""
        """The prompt that was sent last, and its encoding."""

    def patches(self, game: Game, held: bool) -> Patches:
        """With `held`, the game's changes stay unseen for now."""
        audiences = self.setup.audiences
        if game.table.absent and not game.stepping:
            patches = _patches_of_present(game, audiences)
        else:
            patches = [[]] * len(audiences) if held else game.patches(audiences)
        if self.resend or 0 in self.seqs:
            patches = list(patches)
            for at, audience in enumerate(audiences):
                if patches[at] is not None and (self.resend or not self.seqs[at]):
                    patches[at] = [{"op": "replace", "path": "", "value": game.shown(audience)}]
        return patches

    def publish(
        self,
        patches: Patches,
        told: Sequence[tuple[int | None, Narration]],
        prompts: Mapping[int, Prompt],
        result: Result | None,
        rolls: list[tuple[int, int, int]],
        answered: Prompt | None,
    ) -> list[bytes | None]:
        """An encoded `Update` for each audience that has anything to learn."""
        room, first = self.setup.room, patches[0]
        public = [event for only, event in told if only is None] if told else []
        all_public = len(public) == len(told)
        # What most audiences get alike is encoded once.
        shared_ops: Any = first and Raw(encode(first))
        events: Any = public and Raw(encode(public))
        waiting = sorted(prompts)
        moved = waiting != self.waiting or result is not None or bool(rolls)
        self.waiting, self.resend = waiting, False
        seqs = self.seqs = self.seqs.copy()
        frames: list[bytes | None] = [None] * len(patches)
        for at, audience in enumerate(self.setup.audiences):
            if (ops := patches[at]) is None:
                continue
            if not all_public:
                events = [event for only, event in told if only is None or only in audience]
            asked: Any = None
            prompt = acked = None
            if len(audience) == 1:
                prompt = prompts.get(seat := audience[0])
                acked = answered.id if answered is not None and answered.seat == seat else None
            if moved or ops or events or acked or (prompt and prompt.id != self.prompted.get(at)):
                seq = seqs[at] = seqs[at] + 1
                if prompt is not None:
                    self.prompted[at], self._latest = prompt.id, (prompt, encoded := encode(prompt))
                    asked = Raw(encoded)
                ops = shared_ops if ops is first else ops
                frames[at] = encode(Update(room, seq, ops, events, waiting, asked, acked, result, rolls))
        return frames

    def extend_digest(self, frames: Sequence[bytes | None]) -> None:
        for frame in frames:
            if frame:
                self.digest = crc32(frame, self.digest)

    def restart_digest(self, prompts: Mapping[int, Prompt]) -> None:
        """An action's first frames end the previous one too, so only their prompts can be produced again."""
        (latest, encoded), asked = self._latest, list(prompts.values())
        self.digest = crc32(b"[%b]" % encoded if len(asked) == 1 and asked[0] is latest else encode(asked))


def _patches_of_present(game: Game, audiences: list[Audience]) -> Patches:
    """A drop-in room's former members follow it no more, and may far outnumber its present ones."""
    present = [at for at, its in enumerate(audiences) if len(its) != 1 or its[0] not in game.table.absent]
    some = game.patches([audiences[at] for at in present])
    return list(map(dict(zip(present, some, strict=True)).get, range(len(audiences))))
