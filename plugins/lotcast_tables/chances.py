"""Each seat's chance of winning through a finished match, worked out from its public replay."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

import msgspec
from msgspec import Struct

from lotcast import GameType, offload
from lotcast.features import PUBLIC, Desk, rate_limited
from lotcast_protocol import patches
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Word
from lotcast_protocol.updates import Result, Update
from lotcast_tables import replays
from lotcast_tables.hooks import Estimator

UPDATES_PER_JOB = 250
MOST_UPDATES = 5_000
TURNING_POINTS = 5
LEAST_SWING = 0.05

_decode_update = msgspec.json.Decoder(Update).decode


class Point(Struct):
    """The chances, by seat, after the public update `step`."""

    step: int
    chances: list[float]


class TurningPoint(Struct):
    """Between the steps `since` and `step`, that seat's chance rose more than any other's."""

    since: int
    step: int
    seat: int
    before: float
    after: float


class Graph(Struct):
    """What `replay.chances` gives."""

    points: list[Point]
    turning_points: list[TurningPoint]


class Chances:
    """The call, for the games that can estimate their chances."""

    def __init__(self, estimators: Mapping[str, Estimator]) -> None:
        self._estimators = estimators

    @rate_limited(per_minute=30)
    async def graph(self, desk: Desk, *, room: Word, code: Word | None = None) -> Graph | None:
        replay = await replays.public_replay(desk, room, code)
        if (estimator := self._estimators.get(replay.info.game)) is None:
            return None
        if await desk.updates(room, PUBLIC, MOST_UPDATES, 1):
            raise Refused(Code.FULL, f"A match of more than {MOST_UPDATES:,} steps has no graph of chances.")
        game, view, points, after = desk.game(replay.info.game), dict[str, Any](), list[Point](), 0
        while frames := await desk.updates(room, PUBLIC, after, UPDATES_PER_JOB):
            page = [bytes(frame) for frame in frames]
            view, found = await offload(trace, estimator, game, replay.voided, view, page)
            points, after = points + found, after + len(frames)
        return graph_of(points, replay.info.result, after)


def trace(
    estimator: Estimator,
    game: GameType,
    voided: Sequence[tuple[int, int]],
    view: Any,
    frames: Sequence[bytes],
) -> tuple[Any, list[Point]]:
    """The view after those updates, and their points. What was taken back, and the end, have none."""
    points = []
    for update in map(_decode_update, frames):
        view = patches.apply(view, update.ops)
        counts = update.result is None and not any(first <= update.seq <= last for first, last in voided)
        if counts and (chances := estimator(game, view)) is not None:
            points.append(Point(update.seq, [round(each, 3) for each in chances]))
    return view, points


def graph_of(points: list[Point], result: Result | None, last_step: int) -> Graph:
    """The result is the last point. It is a turning point only if it went against the favourite."""
    swings = [_swing(before, after) for before, after in pairwise(points)]
    if points and result and result.winners:
        latest = points[-1].chances
        shares = [(seat in result.winners) / len(result.winners) for seat in range(len(latest))]
        end = Point(last_step, shares)
        swings += [_swing(points[-1], end)] * (latest.index(max(latest)) not in result.winners)
        points = [*points, end]
    large = [each for each in swings if each.after - each.before >= LEAST_SWING]
    largest = sorted(large, key=lambda each: each.before - each.after)[:TURNING_POINTS]
    return Graph(points, sorted(largest, key=lambda each: each.step))


def _swing(before: Point, after: Point) -> TurningPoint:
    seat = max(range(len(after.chances)), key=lambda at: after.chances[at] - before.chances[at])
    return TurningPoint(before.step, after.step, seat, before.chances[seat], after.chances[seat])
