"""Checks that hold after every input of every game: legal prompts, true patches and saves that restore."""

from typing import Any

import orjson

from lotcast import Audience
from lotcast.testing import Output, Runner
from lotcast_authoring.moves import Documents, Move
from lotcast_protocol.errors import Refused
from lotcast_protocol.patches import apply, as_sent, diff
from lotcast_protocol.prompts import Prompt

THOROUGH_INPUTS = 2_000
THINNING = 50
"""A game longer than that is likely stuck, and is audited this many times less often."""
SAVE_ADVICE = "`save` must hold all of the state, and chance must come from the table."
SERVER_REASONS = "time", "away", "no_show", "awarded", "dropped", "cancelled", "closed", "abandoned"
"""Clients have their own sentence for each, such as that the host ended the game."""


class Broken(AssertionError):
    """Something that must hold of every game does not."""


class Auditor:
    """It applies every update, as a client would. The costly checks run `every` so many inputs.

    A subclass adds checks of its own in `observe` and `inspect`.
    """

    def __init__(self, runner: Runner, every: int = 1) -> None:
        self.runner = runner
        self.views: list[Any] = []
        """For each audience, the view that its patches add up to."""
        self.documents: Documents = {}
        """The stored documents as they were before the input that is being checked."""
        self.every = every
        self._inputs = 0
        self._restored: Runner | None = None

    def check(self, output: Output, move: Move | None = None) -> None:
        """Raise `Broken` if anything is wrong. Given the `move`, it also makes that in a restored game."""
        runner, due = self.runner, self._inputs % self.every == 0
        due &= self._inputs < THOROUGH_INPUTS or self._inputs % (self.every * THINNING) == 0
        self._inputs += 1
        self.views += [None] * (len(output.frames) - len(self.views))
        for at, frame in enumerate(output.frames):
            if frame is not None:
                self._patch(at, frame)
        for prompt in runner.prompts.values():
            _check_prompt(prompt, len(runner.table.names))
        if runner.result and runner.result.reason not in runner.table.absent.values():
            _check_reason(runner.result.reason)
        restored, self._restored = self._restored, None
        if restored and move:
            self._check_sequel(restored, move, output)
        self.observe(output, move)
        if due or runner.result is not None:
            self._check_views()
            self._restored = self._restore()
            self.inspect()
        self.documents.update(output.writes)

    def observe(self, output: Output, move: Move | None) -> None:
        """Called after every input."""

    def inspect(self) -> None:
        """Called whenever the costly checks run."""

    def describe(self, audience: Audience) -> str:
        if len(audience) == 1:
            return f"seat {audience[0]}"
        return "a caster" if audience else "a spectator"

    def followed(self) -> list[tuple[int, Audience]]:
        """Each audience that is still sent updates, with its position."""
        gone = () if self.runner.game.stepping else [(seat,) for seat in self.runner.table.absent]
        return [each for each in enumerate(self.runner.setup.audiences) if each[1] not in gone]

    def _patch(self, at: int, frame: bytes) -> None:
        try:
            self.views[at] = apply(self.views[at], orjson.loads(frame)["ops"])
        except (LookupError, TypeError, ValueError) as error:
            raise Broken(f"A patch does not fit the view before it: {error!r} in {frame!r:.400}") from None

    def _check_views(self) -> None:
        if self.runner.table.declaring is not None:
            return
        for at, audience in self.followed():
            view = self.runner.game.view(audience)
            if view != self.views[at] and (view := as_sent(view)) != self.views[at]:
                raise Broken(
                    f"Patches do not rebuild the view of {self.describe(audience)}: "
                    f"they miss {difference(self.views[at], view)}. "
                    "A view must share no list or dictionary with the state, so copy them."
                )

    def _restore(self) -> Runner:
        runner = self.runner
        try:
            twin, output = Runner.resume(runner.kind, runner.setup, runner.state, runner.progress())
        except Exception as error:
            raise Broken(f"The saved game does not load: {error!r}") from error
        if output is not None:
            raise Broken(f"The open action runs differently once restored. {SAVE_ADVICE}")
        self._compare(twin, "The restored game differs from the original")
        return twin

    def _check_sequel(self, restored: Runner, move: Move, output: Output) -> None:
        """A part of the state that no view shows is missed only when the game next needs it."""
        problem = "After one more move, the restored game differs from the original"
        try:
            repeated = move.make(restored, self.documents)
        except Refused as refusal:
            raise Broken(f"{problem}: it refuses the move. {SAVE_ADVICE}") from refusal
        if restored.result != self.runner.result:
            raise Broken(f"{problem}: it ends otherwise. {SAVE_ADVICE}")
        self._compare(restored, problem)
        if (told := _told(output)) != (retold := _told(repeated)):
            raise Broken(f"{problem}, at {difference(retold, told)}. {SAVE_ADVICE}")

    def _compare(self, twin: Runner, problem: str) -> None:
        for _, audience in self.followed() if self.runner.result is None else ():
            mine, its = (orjson.loads(each.snapshot(audience)) for each in (self.runner, twin))
            if mine != its:
                raise Broken(f"{problem}, at {difference(its, mine)}. {SAVE_ADVICE}")


def difference(wrong: Any, right: Any) -> str:
    """The first place where two JSON values differ, and what the second has there."""
    first = diff(wrong, right)[0]
    return f"{first['path'] or '/'} ({first.get('value', 'removed')!r:.200})"


def _told(output: Output) -> dict[str, Any]:
    events: list[Any] = [orjson.loads(frame)["events"] if frame else [] for frame in output.frames]
    writes = {"/".join(place): repr(value) for place, value in output.writes.items()}
    return {"events": events, "writes": writes}


def _check_prompt(prompt: Prompt, seats: int) -> None:
    stuck = f"The prompt {prompt.text!r} is stuck"
    if not 0 <= prompt.seat < seats:
        raise Broken(f"{stuck}: it asks seat {prompt.seat}, and the seats are 0 to {seats - 1}.")
    try:
        prompt.check(prompt.default)
    except Refused as refusal:
        raise Broken(f"{stuck}: its default answer, {prompt.default!r}, is refused. {refusal}") from None


def _check_reason(reason: str) -> None:
    if reason in SERVER_REASONS:
        raise Broken(
            f"The game ends with the reason {reason!r}, which players are told is the server's doing. "
            f"Choose a word other than {', '.join(SERVER_REASONS)}."
        )
