"""The graph of chances, for any game."""

import pytest

from lotcast import hookimpl
from lotcast_protocol.errors import Code
from lotcast_protocol.updates import Result
from lotcast_tables import chances
from lotcast_tables import plugin as tables
from lotcast_tables.chances import Point, graph_of
from tests.support.hosting import GAMES, only
from tests.support.play import play_out, refusal


def by_score(game, view):
    assert (game.name, "secret" in repr(view)) == ("lots", False)
    scores = [seat["score"] + 1 for seat in view["seats"].values()]
    return [score / sum(scores) for score in scores]


class Estimates:
    @hookimpl
    def tables_chances(self):
        return [("lots", by_score)]


async def test_the_graph_follows_the_public_replay_over_pages_without_what_was_undone(host, monkeypatch):
    monkeypatch.setattr(chances, "UPDATES_PER_JOB", 3)
    await host.start(only(games=GAMES, tables=tables, estimates=Estimates()))
    client, stranger = await host.client(), await host.client()
    room = await client.create("lots", bots=[{"name": "random"}], table={"undo": True}, private=True)
    await room.until(lambda: room.prompt)
    while not room.features["undo"]["possible"]:  # An answer that changes nothing public gives no undo.
        await room.answer(room.prompt, room.prompt.default)
        await room.until(lambda: room.prompt)
    await room.call("undo.ask")
    assert await refusal(client.call("replay.chances", room=room.id)) is Code.OUT_OF_TURN
    await play_out(room)

    replay, graph = await client.replay(room.id), await client.call("replay.chances", room=room.id)
    [(first, last)], kind = replay.voided, host.server.plugins.registry.games["lots"]
    expected = {seq: by_score(kind, view) for seq, view in views(replay) if not first <= seq <= last}
    expected[len(replay.updates)] = [seat in room.result.winners for seat in range(2)]
    assert [each["step"] for each in graph["points"]] == list(expected)
    for point in graph["points"]:
        assert point["chances"] == pytest.approx(list(map(float, expected[point["step"]])), abs=0.001)

    assert await refusal(stranger.call("replay.chances", room=room.id)) is Code.NOT_FOUND
    assert await stranger.call("replay.chances", room=room.id, code=room.watch_code) == graph
    monkeypatch.setattr(chances, "MOST_UPDATES", len(replay.updates) - 1)
    assert await refusal(client.call("replay.chances", room=room.id)) is Code.FULL


def views(replay):
    view = {}
    for update in replay.updates:
        yield update.seq, (view := chances.patches.apply(view, update.ops))


async def test_a_game_that_makes_no_estimate_has_no_graph(host):
    client = await host.client()
    await play_out(room := await client.create("lots", bots=[{"name": "random"}]))
    assert await client.call("replay.chances", room=room.id) is None


def turning_points(shares, winners):
    points = [Point(step, [share, 1 - share]) for step, share in enumerate(shares, 1)]
    found = graph_of(points, Result(winners, "played"), len(points) + 1).turning_points
    return [(each.step, each.seat) for each in found]


def test_turning_points_are_the_five_largest_swings_in_order():
    shares = [0.5, 0.6, 0.3, 0.31, 0.6, 0.4, 0.9, 0.7, 0.72]
    assert turning_points(shares, [0]) == [(3, 1), (5, 0), (6, 1), (7, 0), (8, 1)]


@pytest.mark.parametrize(("winners", "found"), [([0], []), ([1], [(3, 1)]), ([], [])])
def test_the_end_is_a_turning_point_only_if_it_is_an_upset(winners, found):
    assert turning_points([0.6, 0.62], winners) == found
